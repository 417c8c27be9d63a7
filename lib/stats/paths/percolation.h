/* The largest component of a network whose nodes are removed one after another. */
#ifndef NG_STATS_PERCOLATION_H
#define NG_STATS_PERCOLATION_H

#include "graph/adjacency.h"

enum ng_removal {
    NG_ATTACK,  /* by falling degree in the whole network, and at random among equals */
    NG_FAILURE, /* at random; the curve is the mean over many orders */
    NG_REMOVALS
};

/* Writes nodes + 1 values: curve[i] is the share of all nodes that the largest component has once i
 * are removed. There must be a node. */
netgrow_status ng_removal_curve(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                                enum ng_removal removal, uint64_t seed, double *curve);

/* The mean of that curve from the first removal on: R of Schneider et al. (2011). */
netgrow_status ng_robustness(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                             enum ng_removal removal, uint64_t seed, double *robustness);

#endif
