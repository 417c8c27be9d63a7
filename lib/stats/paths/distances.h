/* The mean length of shortest paths, over the pairs of nodes that have one. */
#ifndef NG_STATS_DISTANCES_H
#define NG_STATS_DISTANCES_H

#include "graph/adjacency.h"

enum {
    NG_EXACT_DISTANCE_NODES = 30000 /* above the genes of a mammal; past it, sources are sampled */
};

struct ng_distances {
    double mean;
    double error; /* the standard error of a sample; 0 if exact */
};

netgrow_status ng_distances(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                            int32_t most_exact_nodes, uint64_t seed,
                            struct ng_distances *distances);

#endif
