/* How many shortest paths lead through each node. */
#ifndef NG_STATS_BETWEENNESS_H
#define NG_STATS_BETWEENNESS_H

#include "graph/graph.h"

/* Writes, for each node, the sum over pairs of other nodes of the share of their shortest paths
 * that it lies on. In a directed graph the pairs are ordered, and paths follow the edges. */
netgrow_status ng_betweenness(netgrow_context *ctx, const netgrow_graph *graph,
                              double *betweenness);

#endif
