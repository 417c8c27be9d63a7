/* Every count that a test against null networks looks at. */
#ifndef NG_MOTIFS_PROFILE_H
#define NG_MOTIFS_PROFILE_H

#include "motifs/census.h"

enum {
    NG_MAX_PROFILE = 9 + NG_TRIADS
};

/* Graphs of one kind, directed or not, have the same rows. */
struct ng_profile {
    int rows;
    struct ng_motif_label label[NG_MAX_PROFILE];
    ng_uint128 count[NG_MAX_PROFILE];
};

netgrow_status ng_measure_profile(netgrow_context *ctx, const netgrow_graph *graph,
                                  bool triads_only, struct ng_profile *profile);

#endif
