/* Weakly connected components. */
#ifndef NG_GRAPH_COMPONENTS_H
#define NG_GRAPH_COMPONENTS_H

#include "graph/graph.h"

/* A component goes by its lowest node. The caller zeroes this before and frees it afterwards. */
struct ng_components {
    int32_t count;
    int32_t *lowest; /* by node */
    int32_t *size;   /* by lowest node; 0 for the other nodes */
};

netgrow_status ng_components_find(netgrow_context *ctx, const netgrow_graph *graph,
                                  struct ng_components *components);
void ng_components_free(struct ng_components *components);

#endif
