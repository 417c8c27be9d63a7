/* Counting the triangles at each node of an undirected graph. */
#ifndef NG_STATS_TRIANGLES_H
#define NG_STATS_TRIANGLES_H

#include "graph/adjacency.h"

/* `degree` has the length of each row, and `triangles` gets a count for each. */
netgrow_status ng_count_triangles(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                                  const int32_t *degree, int64_t *triangles);

#endif
