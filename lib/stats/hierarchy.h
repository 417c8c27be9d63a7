/* The order of a directed network once each strong component is one node. */
#ifndef NG_STATS_HIERARCHY_H
#define NG_STATS_HIERARCHY_H

#include "graph/graph.h"

/* The caller zeroes this before and frees it afterwards. */
struct ng_hierarchy {
    int64_t largest_scc, depth;
    int32_t components;
    int32_t *component; /* by node; every edge between two leads to the lower number */
    int32_t *level;     /* by component: the edges on the longest path that leads to it */
    struct ng_adjacency members;
};

netgrow_status ng_hierarchy(netgrow_context *ctx, const netgrow_graph *graph,
                            struct ng_hierarchy *hierarchy);
void ng_hierarchy_free(struct ng_hierarchy *hierarchy);

/* The mean and the geometric mean of the number of other nodes downstream of a TF; NaN without one.
 * The few TFs that reach nearly all decide the first, and the many small ones the second. */
netgrow_status ng_typical_reach(netgrow_context *ctx, const netgrow_graph *graph,
                                const struct ng_hierarchy *hierarchy, double *mean,
                                double *typical);

/* Writes that number for each node. */
netgrow_status ng_reach(netgrow_context *ctx, const netgrow_graph *graph,
                        const struct ng_hierarchy *hierarchy, int64_t *reach);

#endif
