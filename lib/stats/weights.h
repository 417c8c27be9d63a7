/* How the sizes of weights go with the wiring. */
#ifndef NG_STATS_WEIGHTS_H
#define NG_STATS_WEIGHTS_H

#include "core/pool.h"
#include "graph/graph.h"

enum ng_edge_trait {
    NG_BY_DEGREES,   /* the product of the degrees of its ends */
    NG_BY_TRIANGLES, /* their common neighbours */
    NG_EDGE_TRAITS
};

/* The edges that have a weight, without the self-loops. The caller zeroes this before and frees the
 * pool afterwards. */
struct ng_weighted_edges {
    int64_t count;
    int64_t *index;               /* in the graph's data */
    double *rank[NG_EDGE_TRAITS]; /* with a mean of 0 and a variance of 1, or all 0 */
    double *scratch;
    struct ng_keyed *order;
    struct ng_pool pool;
};

netgrow_status ng_weighted_edges(netgrow_context *ctx, const netgrow_graph *graph,
                                 struct ng_weighted_edges *edges);

/* Of the absolute weights. NaN where there are none, or all are equal in either respect. */
struct ng_weights {
    double median;
    double correlation[NG_EDGE_TRAITS]; /* Spearman's */
};

netgrow_status ng_describe_weights(netgrow_context *ctx, const netgrow_graph *graph,
                                   const struct ng_weighted_edges *edges,
                                   struct ng_weights *weights);

#endif
