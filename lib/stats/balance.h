/* The signs of an undirected network. A triangle is balanced if the product of its signs is +. */
#ifndef NG_STATS_BALANCE_H
#define NG_STATS_BALANCE_H

#include "graph/graph.h"

/* The caller zeroes this before and frees it afterwards. */
struct ng_balance {
    int8_t *polarity; /* in the order of the graph's data: 1, -1 or 0; NULL without any signs */
    int64_t *first;   /* by node: where its edges to lower nodes begin in that order */
    int64_t positive, signed_edges; /* with the self-loops */
    int64_t balanced, signed_triangles, triangles;
};

/* A network without signs that has negative weights, as correlations do, has those for its signs.
 */
netgrow_status ng_balance(netgrow_context *ctx, const netgrow_graph *graph,
                          struct ng_balance *balance);
void ng_balance_free(struct ng_balance *balance);

/* Of the triangles on an edge: all, those whose other two edges have signs, and the sum of the
 * products of those two. */
struct ng_sides {
    int64_t all, with_signs, products;
};

struct ng_sides ng_sides_of(const netgrow_graph *graph, const struct ng_balance *balance, int32_t a,
                            int32_t b);

#endif
