/* Counts of motifs in a directed graph. None is induced. */
#ifndef NG_MOTIFS_COUNTS_H
#define NG_MOTIFS_COUNTS_H

#include "motifs/downlinks.h"

struct ng_motif_counts {
    int64_t tfs, max_out_degree, max_in_degree, mutual_pairs;
    int64_t downlinks[NG_DOWNLINK_TYPES + 1]; /* by netgrow_downlink_type, so the last is all */
    int64_t uplinks, three_chains, ffls, bifans;
};

/* How far to count. Each depth includes the ones before it. */
enum ng_count_depth {
    NG_TO_DEGREES,
    NG_TO_DYADS,     /* mutual pairs and three-chains */
    NG_TO_TRIANGLES, /* FFLs */
    NG_TO_BIFANS
};

/* The functions here check ng_require_motifs themselves. */
netgrow_status ng_count_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_count_depth depth, struct ng_motif_counts *counts);

/* Writes, for every node, how many FFLs contain it. */
netgrow_status ng_ffl_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                    int64_t *participation);

enum ng_ffl_role {
    NG_REGULATOR,
    NG_INTERMEDIATE,
    NG_TARGET,
    NG_FFL_ROLES
};

/* Adds, for every node, the FFLs in which it has each role. Roles may share an array. */
netgrow_status ng_add_ffl_roles(netgrow_context *ctx, const netgrow_graph *graph,
                                int64_t *const counts[NG_FFL_ROLES]);

#endif
