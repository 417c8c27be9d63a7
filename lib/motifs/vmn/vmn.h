/* Closed forms for the VMN, which need no handle. */
#ifndef NG_MOTIFS_VMN_VMN_H
#define NG_MOTIFS_VMN_VMN_H

#include "core/text.h"
#include "motifs/counts.h"

/* pairs[i] gets the number of pairs of downlinks of the type that share i + 1 nodes. */
netgrow_status ng_vmn_pairs(netgrow_context *ctx, const netgrow_graph *graph,
                            netgrow_downlink_type type, ng_uint128 pairs[3]);

/* The strength of a downlink among those that ng_downlink_participation counted. */
static inline int64_t ng_vmn_strength(const int64_t *participation, int32_t root, int32_t leaf_1,
                                      int32_t leaf_2)
{
    return participation[root] + participation[leaf_1] + participation[leaf_2] - 3;
}

/* Adds, for every node, the strengths of the downlinks that contain it. `participation` is that in
 * downlinks of all types. */
netgrow_status ng_add_vmn_strengths(netgrow_context *ctx, const netgrow_graph *graph,
                                    const int64_t *participation, double *strength);

#endif
