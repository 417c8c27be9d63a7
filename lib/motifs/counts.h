/* Counts of motifs in a directed graph. None is induced. */
#ifndef NG_MOTIFS_COUNTS_H
#define NG_MOTIFS_COUNTS_H

#include "motifs/dyads.h"

#include <netgrow/motifs.h>

enum {
    NG_DOWNLINK_TYPES = 3
};

struct ng_motif_counts {
    int64_t tfs, max_out_degree, max_in_degree, mutual_pairs;
    int64_t downlinks[NG_DOWNLINK_TYPES + 1]; /* by netgrow_downlink_type, so the last is all */
    int64_t uplinks, three_chains, ffls, bifans;
};

/* Fails unless the graph is small enough for counts of 64 bits. */
netgrow_status ng_require_countable(netgrow_context *ctx, const netgrow_graph *graph);

/* Fails unless it is also directed. The functions below check this themselves. */
netgrow_status ng_require_motifs(netgrow_context *ctx, const netgrow_graph *graph, const char *job);

netgrow_status ng_count_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                               struct ng_motif_counts *counts);

/* Each writes, for every node, how many of the motifs contain it. */
netgrow_status ng_downlink_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                         netgrow_downlink_type type, int64_t *participation);
netgrow_status ng_ffl_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t *participation);

#endif
