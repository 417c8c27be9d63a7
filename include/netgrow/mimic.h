/**
 * Look-alikes of a real network.
 *
 * netgrow_mimic_run() fits the model hierarchy to the largest component of a directed network, or
 * complexes to that of an undirected one. Each look-alike is grown on its own, chosen among a few
 * candidates, and refined by small changes toward the real statistics. It then gets components of
 * the sizes of the other real ones, signs and weights. One of at most half the size of the largest
 * component imitates a module of it. Its nodes are n0, n1, ... in a random order.
 */
#ifndef NETGROW_MIMIC_H
#define NETGROW_MIMIC_H

#include <netgrow/bundle.h>
#include <netgrow/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The immutable result: look-alikes, their model, and how like the real network they are. */
typedef struct netgrow_mimic netgrow_mimic;

/**
 * Makes the options of netgrow_mimic_run() and netgrow_mimic_again(): nodes, count, tfs,
 * max_regulators, acyclic, node_tables, and for the first only, budget. With set, and the options
 * hold, free, tolerance and hold_tolerance, each look-alike is then rewired as by netgrow_rewire(),
 * without mixing, and the bundle also has statistics.tsv.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_options_new(netgrow_context *ctx,
                                                     netgrow_options **options);

/**
 * Fits a network and makes its look-alikes, on the context's threads. `options` is optional. A
 * look-alike depends on the seed and its number, and not on how many are made.
 *
 * Result: the caller's result.
 * Errors: NETGROW_ERROR_DATA for fewer than 20 nodes, or 5 in the largest component;
 * NETGROW_ERROR_LIMIT for components of over 1,024 different sizes;
 * NETGROW_ERROR_ARGUMENT for options that no network can meet, or that need directions.
 * Cost: `budget` simulations, and for each look-alike time in proportion to its edges.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_run(netgrow_context *ctx, const netgrow_graph *graph,
                                             const netgrow_options *options, uint64_t seed,
                                             netgrow_mimic **mimic);

/**
 * The same without a fit, from the model of netgrow_mimic_model() or from its file. The same seed
 * gives the same look-alikes as it did there.
 *
 * Result: the caller's result.
 * Errors: NETGROW_ERROR_DATA for a model that does not hold the statistics of a real network;
 * NETGROW_ERROR_ARGUMENT as for netgrow_mimic_run().
 * Cost: for each look-alike, time in proportion to its edges.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_again(netgrow_context *ctx, const netgrow_model *model,
                                               const netgrow_options *options, uint64_t seed,
                                               netgrow_mimic **mimic);

/**
 * How many look-alikes there are, or 0 for NULL.
 *
 * Result: a count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API int32_t netgrow_mimic_count(const netgrow_mimic *mimic);

/**
 * A look-alike, counted from 0. netgrow_graph_nodes() gives each node's module and operon.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such one.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_network(netgrow_context *ctx, const netgrow_mimic *mimic,
                                                 int32_t index, netgrow_graph **graph);

/**
 * The fitted model, which also holds the statistics of the real network. It has none of the
 * constraints of the options.
 *
 * Result: the caller's model.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_model(netgrow_context *ctx, const netgrow_mimic *mimic,
                                               netgrow_model **model);

/**
 * Every statistic beside the real one. Columns: statistic; role ("fitted", "held out", or "derived"
 * if the fitted ones fix it); real; expected (the real value at the size of the look-alikes, or NaN
 * if one network cannot tell it there); network_1, network_2, ...; matches (how many of those
 * match); verdict ("matches" if all do, "partly", "misses", "constrained" if a constraint explains
 * the miss, or "not judged"); allowed_gap (how far from the expected value a match may be). For a
 * distribution, a look-alike has its greatest distance from the points that the model holds, and
 * the real value is 0.
 *
 * Result: borrowed from the result.
 * Errors: none.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API const netgrow_table *netgrow_mimic_realism(const netgrow_mimic *mimic);

/**
 * A few sentences: how many fitted and how many held-out statistics match, which do not, how many
 * were not judged, and what of the real network was lost or drawn.
 *
 * Result: borrowed from the result.
 * Errors: none.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API const char *netgrow_mimic_verdict(const netgrow_mimic *mimic);

/**
 * The files of the result: network_1.tsv, network_2.tsv, ..., fit.model and realism.tsv, and with
 * the option node_tables also nodes_1.tsv, ...
 *
 * Its summary has the numbers of the verdict: fitted_matched, fitted_judged, held_out_matched,
 * held_out_judged, constrained, not_judged; imitates ("whole", "modules" or "largest component");
 * dropped_signs (dual ones); drawn_signs and drawn_weights (in all look-alikes), activation (the
 * share of + that they aim at) and unknown_signs (real ones that are neither + nor -); and notes,
 * which is the verdict. What the model does not tell is NaN.
 *
 * Result: borrowed from the result.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const netgrow_bundle *netgrow_mimic_bundle(const netgrow_mimic *mimic);

/**
 * Tells before the fit, which takes a while, whether the folder would refuse the look-alikes that
 * these options ask for. It changes nothing. `options` is optional, and so is `input`, the path of
 * the network or model to imitate.
 *
 * Result: none.
 * Errors: those of netgrow_bundle_write().
 * Cost: linear in the files that would be replaced.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_mimic_check_folder(netgrow_context *ctx,
                                                      const netgrow_options *options,
                                                      const char *input, const char *folder);

/**
 * netgrow_bundle_write() of the result's bundle.
 *
 * Result: none.
 * Errors: those of netgrow_bundle_write().
 * Cost: linear.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_mimic_write(netgrow_context *ctx, const netgrow_mimic *mimic,
                                               const char *folder);

/**
 * Releases a result, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API void netgrow_mimic_free(netgrow_mimic *mimic);

#ifdef __cplusplus
}
#endif

#endif
