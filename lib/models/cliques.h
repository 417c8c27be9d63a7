/* The graph of a sequence of cliques, each of which shares some nodes with those before it. */
#ifndef NG_MODELS_CLIQUES_H
#define NG_MODELS_CLIQUES_H

#include "graph/graph.h"

/* The first clique is nodes 0 .. a - 1. Each of `steps` more has m hosts and the next a - m nodes.
 */
struct ng_cliques {
    int32_t a, m, steps;
    const int32_t *hosts; /* m for each step, ascending */
    int32_t *picks;       /* zeros; it gets how often each node is a host */
};

/* Gives an undirected graph without adjacency its edges and multiplicities. */
netgrow_status ng_connect_cliques(netgrow_context *ctx, const struct ng_cliques *cliques,
                                  netgrow_graph *graph);

#endif
