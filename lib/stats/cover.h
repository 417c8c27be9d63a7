/* A small set of nodes that touches every edge: the baits from which a screen could have found the
 * whole network. The others, its prey, have no link among them. */
#ifndef NG_STATS_COVER_H
#define NG_STATS_COVER_H

#include "graph/adjacency.h"

/* Greedily: a node with the fewest open neighbours becomes prey, and those become baits. That is
 * exact for trees, and near the least on sparse networks. `is_prey` may be NULL. */
netgrow_status ng_vertex_cover(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                               bool *is_prey, int64_t *baits);

#endif
