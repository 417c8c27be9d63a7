/* A subgraph without cycles that takes further edges of its graph as long as they close none. */
#ifndef NG_GRAPH_GROWING_DAG_H
#define NG_GRAPH_GROWING_DAG_H

#include "graph/graph.h"

/* Begins with the edges that lead to a higher `level`, and offers each of the others once. Sets
 * `taken` for each edge, by its place in `graph->out`. An edge is also refused if `most_steps` from
 * either end do not show it to be safe, unless it is needed to keep a component whole. */
netgrow_status ng_fill_dag(netgrow_context *ctx, const netgrow_graph *graph, const int64_t *level,
                           int64_t most_steps, bool *taken);

#endif
