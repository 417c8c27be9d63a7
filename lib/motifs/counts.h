/* Counts of motifs in a directed graph. None is induced. */
#ifndef NG_MOTIFS_COUNTS_H
#define NG_MOTIFS_COUNTS_H

#include "motifs/downlinks.h"

struct ng_motif_counts {
    int64_t tfs, max_out_degree, max_in_degree, mutual_pairs;
    int64_t downlinks[NG_DOWNLINK_TYPES + 1]; /* by netgrow_downlink_type, so the last is all */
    int64_t uplinks, three_chains, ffls, bifans;
};

/* The functions here check ng_require_motifs themselves. */
netgrow_status ng_count_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                               struct ng_motif_counts *counts);

/* Writes, for every node, how many FFLs contain it. */
netgrow_status ng_ffl_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t *participation);

#endif
