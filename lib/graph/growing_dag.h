/* A subgraph without cycles that takes further edges of its graph as long as they close none. */
#ifndef NG_GRAPH_GROWING_DAG_H
#define NG_GRAPH_GROWING_DAG_H

#include "graph/graph.h"

/* Begins with the edges that lead to a higher `level`, and offers each of the others once. Sets
 * `taken` for each edge, by its place in `graph->out`. */
netgrow_status ng_fill_dag(netgrow_context *ctx, const netgrow_graph *graph, const int64_t *level,
                           bool *taken);

#endif
