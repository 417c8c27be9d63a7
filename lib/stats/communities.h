/* Communities of high modularity, by the Leiden method (Traag, Waltman and van Eck 2019). igraph
 * has one too, but its global random state and error handler cannot be embedded. */
#ifndef NG_STATS_COMMUNITIES_H
#define NG_STATS_COMMUNITIES_H

#include "graph/adjacency.h"

struct ng_partition {
    int64_t communities;
    double modularity;  /* NaN without an edge */
    double effective;   /* exp of the entropy of their sizes */
    double conductance; /* the mean over nodes of the share of their community's links that leave */
};

/* Writes the community of each node, numbered from the largest down. Each is connected. */
netgrow_status ng_communities(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                              uint64_t seed, int32_t *community, struct ng_partition *partition);

#endif
