/* The k-cores: what is left when nodes with fewer than k neighbours are removed again and again. */
#ifndef NG_STATS_CORES_H
#define NG_STATS_CORES_H

#include "graph/adjacency.h"

/* Writes, for each node, the greatest k whose core has it, and gives the greatest of all. */
netgrow_status ng_cores(netgrow_context *ctx, const struct ng_adjacency *neighbors, int32_t *core,
                        int64_t *max_core);

/* Within the nodes whose core is at least `least`. */
struct ng_core_paths {
    double all, closed; /* paths of two edges, and those that a third one closes */
};

/* `degree` is optional, and gets each node's neighbours there. */
netgrow_status ng_core_paths(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                             const int32_t *core, int64_t least, int32_t *degree,
                             struct ng_core_paths *paths);

/* Writes the onion layer of each node, from 1: all that can be removed at once form a layer
 * (Hebert-Dufresne, Grochow and Allard 2016). `core` is as ng_cores has left it. */
netgrow_status ng_onion_layers(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                               const int32_t *core, int32_t *layer);

#endif
