/* Where the nodes of few links are attached. A leaf is a node with one neighbour. */
#ifndef NG_STATS_FRINGE_H
#define NG_STATS_FRINGE_H

#include "graph/adjacency.h"

/* A star on the fringe has at least five neighbours, and four in five of them are leaves. */
static inline int ng_is_fringe_star(int64_t leaves, int64_t degree)
{
    return degree >= 5 && 5 * leaves >= 4 * degree;
}

/* What the leaves of one node add to the crowding of all. */
static inline double ng_crowding(int64_t leaves, int64_t degree)
{
    return leaves > 0 ? (double)(leaves * leaves) / (double)degree : 0;
}

/* A mean without cases is NaN. */
struct ng_fringe {
    int64_t stars;
    double crowding;     /* the mean over leaves of the share of leaves around their neighbour */
    double harmonic_knn; /* the harmonic mean over nodes of that of their neighbours' degrees */
};

netgrow_status ng_fringe(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                         struct ng_fringe *fringe);

#endif
