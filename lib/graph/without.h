/* A graph without the nodes that a user lists. */
#ifndef NG_GRAPH_WITHOUT_H
#define NG_GRAPH_WITHOUT_H

#include "core/span.h"
#include "graph/graph.h"

/* The listed names that no node has. */
struct ng_strangers {
    int64_t count;
    struct ng_excerpt first;
};

/* `list` has a name on each line, or several between commas where the line is no name. */
netgrow_status ng_graph_without(netgrow_context *ctx, const netgrow_graph *graph, const char *list,
                                struct ng_strangers *strangers, netgrow_graph **rest);

#endif
