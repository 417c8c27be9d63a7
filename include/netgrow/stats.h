/**
 * Degrees, clustering and degree correlations.
 *
 * These statistics ignore self-loops, multiplicities and weights. Except for in- and out-degrees
 * they are those of the undirected simple graph, so a node's total degree is its number of
 * neighbours and a mutual pair counts once. An undefined value is NaN.
 *
 * In costs, t stands for the search for triangles: O(n + e) on trees, stars and other graphs of
 * bounded arboricity, and O(e^1.5) at worst (Chiba and Nishizeki 1985).
 */
#ifndef NETGROW_STATS_H
#define NETGROW_STATS_H

#include <netgrow/graph.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The degree of each node, in order. Column: degree.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown direction.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_degrees(netgrow_context *ctx, const netgrow_graph *graph,
                                           netgrow_direction direction, netgrow_table **table);

/**
 * The degrees that occur, ascending. Columns: degree; nodes; probability, the share of nodes with
 * that degree; at_least, the share with that degree or more.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown direction.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_degree_distribution(netgrow_context *ctx,
                                                       const netgrow_graph *graph,
                                                       netgrow_direction direction,
                                                       netgrow_table **table);

/**
 * The largest degree.
 *
 * Result: the degree; 0 without nodes.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown direction.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_max_degree(netgrow_context *ctx, const netgrow_graph *graph,
                                              netgrow_direction direction, int32_t *degree);

/**
 * The entropy of the total degree, -sum P(k) ln P(k).
 *
 * Result: nats; NaN without nodes.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_degree_entropy(netgrow_context *ctx, const netgrow_graph *graph,
                                                  double *entropy);

/**
 * For each node in order, the share of the pairs of its neighbours that are linked (Watts and
 * Strogatz 1998), or 0 below degree 2. Columns: triangles, clustering.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_local_clustering(netgrow_context *ctx,
                                                    const netgrow_graph *graph,
                                                    netgrow_table **table);

/**
 * The mean of the local clustering over all nodes, those of degree below 2 included.
 *
 * Result: the mean; NaN without nodes.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_mean_clustering(netgrow_context *ctx, const netgrow_graph *graph,
                                                   double *clustering);

/**
 * The share of the paths of two edges that a third edge closes.
 *
 * Result: the share; NaN without such a path.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_transitivity(netgrow_context *ctx, const netgrow_graph *graph,
                                                double *transitivity);

/**
 * For each node in order, the mean degree of its neighbours, or NaN if it has none. Column: knn.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_knn(netgrow_context *ctx, const netgrow_graph *graph,
                                       netgrow_table **table);

/**
 * The correlation between the degrees at the two ends of an edge (Newman 2002).
 *
 * Result: the coefficient; NaN if all ends have one degree.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_assortativity(netgrow_context *ctx, const netgrow_graph *graph,
                                                 double *assortativity);

/**
 * Clustering, knn and assortativity together, for less than the separate calls cost. The record has
 * max_degree, degree_entropy, mean_clustering, transitivity and assortativity. `nodes` is optional
 * and gets a row for each node, with columns degree, clustering and knn.
 *
 * Result: the caller's tables.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_structure(netgrow_context *ctx, const netgrow_graph *graph,
                                             netgrow_table **record, netgrow_table **nodes);

/**
 * Makes the options of a spectrum: bins_per_octave, which is 0 for a row for each degree.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_spectrum_options_new(netgrow_context *ctx,
                                                        netgrow_options **options);

/**
 * P(k), C(k) and knn(k), with a row for each degree or logarithmic bin that has a node. `options`
 * is optional. Columns: degree, the mean over the row's nodes; low and high, the least and greatest
 * degree that the row covers; nodes; probability, the share of nodes divided by the number of
 * degrees covered; clustering and knn, means over the row's nodes; knn_normalized, which is knn
 * divided by <k^2>/<k>, its value without correlations.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for the options of another job.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_spectrum(netgrow_context *ctx, const netgrow_graph *graph,
                                            const netgrow_options *options, netgrow_table **table);

/**
 * The least-squares slope of the logarithm of a real column of a spectrum, such as "clustering" or
 * "knn", against that of degree. It takes the rows with a positive value and a positive degree from
 * `min_degree` to `max_degree`, which may be infinite.
 *
 * Result: the slope; NaN with fewer than two such rows.
 * Errors: NETGROW_ERROR_ARGUMENT for a table without those two columns, or an empty range.
 * Cost: linear in the rows.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_spectrum_slope(netgrow_context *ctx,
                                                  const netgrow_table *spectrum, const char *column,
                                                  double min_degree, double max_degree,
                                                  double *slope);

/**
 * Finds connected communities of high modularity by the Leiden method, without directions. Columns:
 * those of netgrow_graph_nodes(), and community, numbered from 0 for the largest. The statistic
 * modularity of netgrow_measure() with the same seed is theirs.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_LIMIT past 2^30 edges.
 * Cost: some tens of passes over the edges.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_communities(netgrow_context *ctx, const netgrow_graph *graph,
                                               uint64_t seed, netgrow_table **table);

/**
 * The largest component, without directions, as the nodes are removed one by one. With `removal` =
 * "attack" they go by falling degree in the whole network, and at random among equals. With
 * "failure" they go at random, and the curve is the mean over up to 1024 orders. There is a row for
 * each number from 0 to all nodes, or none without nodes. Columns: removed; removed_share and
 * largest_share, both of all nodes. The statistics attack_robustness and failure_robustness with
 * the same seed are the mean of largest_share after the first row.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for another word.
 * Cost: O(n + e) for each order.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_robustness_curve(netgrow_context *ctx,
                                                    const netgrow_graph *graph, const char *removal,
                                                    uint64_t seed, netgrow_table **table);

#ifdef __cplusplus
}
#endif

#endif
