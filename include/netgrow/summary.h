/**
 * The main statistics of a network in one call, and the values that power laws are fitted to.
 */
#ifndef NETGROW_SUMMARY_H
#define NETGROW_SUMMARY_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Measures a network. The record has nodes, edges, self_loops, components, max_degree,
 * degree_entropy, mean_clustering, transitivity and assortativity; if directed, also tfs,
 * max_out_degree, max_in_degree, mutual_pairs, downlinks, downlinks_tgg, downlinks_ttg,
 * downlinks_ttt, uplinks, three_chains, ffls and bifans.
 *
 * Result: the caller's record.
 * Errors: only the common ones.
 * Cost: O(n + e) on sparse networks, and O(e^1.5) at worst.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_summary(netgrow_context *ctx, const netgrow_graph *graph,
                                           netgrow_table **record);

/**
 * One value for each node, in the real column "value". `of` is "in", "out" or "total" for degrees,
 * or "downlinks" or "ffls" for the number of those motifs that contain the node.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for another word; NETGROW_ERROR_DATA for anything but "total" in
 * an undirected network.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_node_values(netgrow_context *ctx, const netgrow_graph *graph,
                                               const char *of, netgrow_table **table);

/**
 * The statistics that can be selected by name. Columns: name; kind ("number", or "distribution" for
 * one that only a comparison or a fit can use); networks ("directed", "undirected" or "both"); cost
 * (how the time grows at worst); summary and compared (1 if netgrow_summary() or netgrow_compare()
 * has it by default); fitted (the networks whose fit uses it by default, or "none"); readout (1 for
 * a read-out of behaviour); tolerance (the relative gap that a fit takes as a modest one); help.
 * Those of netgrow_context_add_statistic() come last.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_statistics(netgrow_context *ctx, netgrow_table **table);

/**
 * Measures a selection of statistics, and does only the work that they need. `statistics` has names
 * from netgrow_statistics() with commas between them; "default" stands for those of
 * netgrow_summary(); "readouts" for the read-outs of behaviour that suit the network, such as
 * knockout_effects; and "all" for every other built-in number that does. The option statistics of
 * sweeps, null tests, comparisons and fits takes the same list. The seed serves the statistics that
 * use chance.
 *
 * Result: the caller's record, with a field for each statistic.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name; NETGROW_ERROR_DATA for a statistic that does
 * not suit the direction of the network.
 * Cost: that of the costliest statistic.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_measure(netgrow_context *ctx, const netgrow_graph *graph,
                                           const char *statistics, uint64_t seed,
                                           netgrow_table **record);

/**
 * A statistic of your own. It writes one finite number for `graph`, or NaN where it is undefined.
 * The graph is borrowed for the call; see netgrow_graph_copy(). The rules for
 * callbacks in netgrow/context.h hold: it may run on several threads at once, and can fail.
 *
 * Since: 0.3
 */
typedef netgrow_status (*netgrow_statistic_fn)(netgrow_context *ctx, void *user,
                                               const netgrow_graph *graph, double *value);

/**
 * Gives the context a statistic, in the place of any that it was given under this name. Every list
 * of statistics may then name it: in netgrow_measure(), null tests, sweeps, comparisons and fits.
 * "all" and "default" do not include it. `user` must live as long as such a call runs; its result
 * never calls the function again.
 *
 * `scale` and `tolerance` matter only to a fit. `scale` is optional, and says how two values are
 * compared: "real" (the default) by their difference over the real value; "count" and "share" by
 * their ratio, for numbers from about 1 up and from 0 to 1; "correlation" by their difference.
 * `tolerance` is the relative gap that counts as modest, and 0 stands for 0.08.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for a name that is built in, has a comma or a space, or has more
 * than 63 bytes, for another scale, and for a tolerance outside 1e-6 to 1e6; NETGROW_ERROR_LIMIT
 * for more than 1000 statistics.
 * Cost: O(the context's statistics).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_context_add_statistic(netgrow_context *ctx, const char *name,
                                                         const char *scale, double tolerance,
                                                         netgrow_statistic_fn function, void *user);

/**
 * Removes the statistics that the context was given. Results that have them stay whole.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API void netgrow_context_clear_statistics(netgrow_context *ctx);

/**
 * Makes the options of netgrow_null_test() and netgrow_null_spectrum(): statistics,
 * bins_per_octave, and nulls, swaps, keep_mutual and keep_signs as for netgrow_motifs(). They also
 * serve netgrow_null_graph() and netgrow_null_describe().
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_null_test_options_new(netgrow_context *ctx,
                                                         netgrow_options **options);

/**
 * Holds statistics against null networks with the same degrees, on the context's threads. Columns:
 * statistic; observed; null_mean and null_sd; z (NaN where the degrees fix the value); p (two-
 * sided, with the observed network counted among the nulls); p_adjusted (by Benjamini and Hochberg,
 * for the number of rows that vary).
 *
 * `options` is optional. So is `verdict`, which gets a few sentences: whether the network is
 * hierarchical and disassortative beyond what its degrees explain, and whether it is scale-free.
 *
 * Result: the caller's table and bytes.
 * Errors: those of netgrow_measure().
 * Cost: one netgrow_null_graph() and netgrow_measure() a null network.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_null_test(netgrow_context *ctx, const netgrow_graph *graph,
                                             const netgrow_options *options, uint64_t seed,
                                             netgrow_table **table, netgrow_bytes **verdict);

/**
 * The table of netgrow_spectrum() beside that of null networks, on the context's threads. Each of
 * clustering, knn and knn_normalized also has a column _null, their mean, and the columns _low and
 * _high, the band that holds 95% of them. `options` is optional.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: one netgrow_null_graph() and netgrow_spectrum() a null network.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_null_spectrum(netgrow_context *ctx, const netgrow_graph *graph,
                                                 const netgrow_options *options, uint64_t seed,
                                                 netgrow_table **table);

#ifdef __cplusplus
}
#endif

#endif
