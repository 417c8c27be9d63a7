/**
 * A network's past: the events of a growth, and the order of arrival where they are not known.
 *
 * An event is the birth of a node, or an edge that is gained or lost. Only a graph from
 * netgrow_grow_history(), netgrow_history_read() or netgrow_history_read_memory() has events, and
 * one that is made from it has none. A netgrow_grow_fn may hand over such a graph.
 */
#ifndef NETGROW_HISTORY_H
#define NETGROW_HISTORY_H

#include <netgrow/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Grows the network of netgrow_grow_replicate(), and records its events. If the graph of a custom
 * model has none, each edge is taken to be as old as its younger end, and the nodes to arrive in
 * the order of their births, or else of their numbers.
 *
 * `note` is optional. It says on one line where the events are not simply what happened, as in that
 * case, and is else empty.
 *
 * Result: the caller's graph and bytes.
 * Errors: those of netgrow_grow_replicate(); NETGROW_ERROR_ARGUMENT for a model that does not grow
 * in time, as "hierarchy" does not.
 * Cost: linear in the events.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_grow_history(netgrow_context *ctx, const netgrow_model *model,
                                                int32_t nodes, uint64_t seed, int64_t replicate,
                                                netgrow_graph **graph, netgrow_bytes **note);

/**
 * Lists the events in order. Columns: step; event ("born", "linked" or "unlinked"); a and b, which
 * are names. At a birth, b is the node that a was copied from, or "module" and the step if a came
 * as part of one, or else empty. An edge runs from a to b; without a direction, a is the end that
 * is listed as born later. An edge that is repeated is linked only once.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_DATA for a graph without events.
 * Cost: linear in the events.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_history_events(netgrow_context *ctx, const netgrow_graph *graph,
                                                  netgrow_table **table);

/**
 * Reads such a table, as TSV or CSV, and makes the network that it ends with. `directed` is 1 or 0,
 * or -1 to take it as undirected if every edge names the later of its ends first.
 *
 * Result: the caller's graph, with births and events.
 * Errors: NETGROW_ERROR_IO; NETGROW_ERROR_FORMAT, also for steps out of order, a node that is not
 * born once before its edges, or the loss of an edge that is not there; NETGROW_ERROR_LIMIT.
 * Cost: linear in the file.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_history_read(netgrow_context *ctx, const char *path,
                                                int32_t directed, netgrow_graph **graph);

/**
 * Reads the text of such a table from memory.
 *
 * Result: the caller's graph, with births and events.
 * Errors: those of netgrow_history_read(); NETGROW_ERROR_ARGUMENT for a negative size.
 * Cost: linear in the text.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_history_read_memory(netgrow_context *ctx, const char *data,
                                                       int64_t size, int32_t directed,
                                                       netgrow_graph **graph);

/**
 * The network as it was at the end of a step, with its names and births. Events tell nothing of
 * signs, weights, multiplicities and fitness, so it has none.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_DATA for a graph without events; NETGROW_ERROR_ARGUMENT for a step before
 * that of the first edge, or after the last.
 * Cost: linear in the events.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_history_at(netgrow_context *ctx, const netgrow_graph *graph,
                                              int32_t step, netgrow_graph **earlier);

/**
 * Makes the options of netgrow_history_series(): statistics, as for netgrow_measure(), and points.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_series_options_new(netgrow_context *ctx,
                                                      netgrow_options **options);

/**
 * Statistics against time, at evenly spaced steps from that of the first edge to the last. Columns:
 * step, and as reals nodes, edges and each statistic. `options` is optional.
 *
 * Result: the caller's table.
 * Errors: those of netgrow_measure(); NETGROW_ERROR_DATA for a graph without events.
 * Cost: one netgrow_history_at() and netgrow_measure() a point.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_history_series(netgrow_context *ctx, const netgrow_graph *graph,
                                                  const netgrow_options *options, uint64_t seed,
                                                  netgrow_table **table);

/**
 * Makes the options of netgrow_ages(): replicates and budget.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_ages_options_new(netgrow_context *ctx,
                                                    netgrow_options **options);

/**
 * Ranks the nodes by when they arrived, with a rule that is learned from networks of the model, on
 * the context's threads. Only the wiring counts, and never names, node order or known births.
 * `model` is optional: without it, that one of netgrow_fit_run() is taken which ranks first among
 * those that grow in time. `options` is optional.
 *
 * The rows have the oldest node first. Columns: name; rank (from 1; nodes that cannot be told apart
 * share their mean rank); low and high (the 95% interval of the true rank); node (its number).
 *
 * The summary is a record. Reals: expected_correlation (Spearman's, with the true order, judging by
 * further networks of the model); correlation_low and correlation_high (its 95% interval);
 * degree_correlation and onion_correlation (the mean on those networks for ranking by degree and by
 * onion layer). Integers: recoverable (0 if the expected correlation is below 0.2); model_fits (0
 * if the network is unlike those of the model, so that no figure need hold); replicates. Text:
 * model; parameters; method ("learned", or "degree" or "onion" if that did better); verdict, which
 * says all this.
 *
 * Result: the caller's tables.
 * Errors: those of netgrow_compare() and netgrow_fit_run(); NETGROW_ERROR_ARGUMENT for a model that
 * does not grow in time; NETGROW_ERROR_DATA for a network of fewer than 20 nodes or 10 edges.
 * Cost: that of the fit, if any, and of counting the triangles of each replicate.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_ages(netgrow_context *ctx, const netgrow_graph *graph,
                                        const netgrow_model *model, const netgrow_options *options,
                                        uint64_t seed, netgrow_table **rows,
                                        netgrow_table **summary);

#ifdef __cplusplus
}
#endif

#endif
