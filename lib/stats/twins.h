/* Nodes that have the same neighbours. */
#ifndef NG_STATS_TWINS_H
#define NG_STATS_TWINS_H

#include "graph/adjacency.h"

/* Writes, for each node, the lowest node whose row is the same. With `closed`, each row also counts
 * its own node. */
netgrow_status ng_first_twins(netgrow_context *ctx, const struct ng_adjacency *rows, bool closed,
                              int32_t *first);

/* Twins have the same open or closed neighbourhood. */
struct ng_twins {
    double share;      /* of the nodes that have one */
    double class_size; /* a node and its twins: the mean over nodes of two or more neighbours */
};

netgrow_status ng_twins(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                        struct ng_twins *twins);

#endif
