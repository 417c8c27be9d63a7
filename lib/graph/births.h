/* The births and the fitness of nodes, as files keep them. */
#ifndef NG_GRAPH_BIRTHS_H
#define NG_GRAPH_BIRTHS_H

#include "core/span.h"
#include "graph/graph.h"

/* The fitness that mm-fitness has raised and goes on from, which files therefore keep; or NULL.
 * That of complexes, which comes with modules, is inborn and means something else. */
const double *ng_gained_fitness(const netgrow_graph *graph);

/* Zeroed, there are none. */
struct ng_listed_births {
    struct ng_listed_values {
        double *values; /* NaN where the file has no number */
        int64_t count, capacity;
    } of[2]; /* the births, and the fitness */
};

/* 1 for the name of the births, 2 for that of the fitness, and else 0. */
int ng_birth_column(struct ng_span name);

/* Gives the node at a place in the file's list its value in such a column. */
netgrow_status ng_list_birth(netgrow_context *ctx, struct ng_listed_births *listed, int column,
                             int64_t place, struct ng_span text);

/* Other programs may mean something else by these names. So the graph gets births only if each node
 * has a whole number from 0, and a fitness only with them. `is_whole` tells whether it has got all
 * that was listed. `nodes` has the node at each place, or is NULL if they are in order. */
netgrow_status ng_attach_births(netgrow_context *ctx, const struct ng_listed_births *listed,
                                const int32_t *nodes, netgrow_graph *graph, bool *is_whole);

void ng_listed_births_free(struct ng_listed_births *listed);

#endif
