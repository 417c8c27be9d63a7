/**
 * Comparing a network with a model, and fitting models to it by simulation.
 *
 * The real network and the grown ones are always cut alike, by the option observe: to the "largest"
 * component, to the "linked" nodes, or not at all ("whole"). By default it is the largest
 * component, unless that has under half of the linked nodes. A model grows until its part has the
 * size of the real one. A model of undirected networks is held against the undirected view of a
 * directed network.
 *
 * Before it is cut, each grown network is damaged as by netgrow_damage(), whose four options both
 * jobs have. edge_coverage and false_edges are fitted unless they are given. The option complete
 * says that nothing is lost or false.
 */
#ifndef NETGROW_FIT_H
#define NETGROW_FIT_H

#include <netgrow/model.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The immutable result of fitting one or more models. */
typedef struct netgrow_fit netgrow_fit;

/**
 * Makes the options of netgrow_compare(): replicates, xmin, observe, statistics, complete, and
 * those of netgrow_damage().
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_compare_options_new(netgrow_context *ctx,
                                                       netgrow_options **options);

/**
 * Compares a network with an ensemble of the model at the same size, on the context's threads.
 *
 * Rows, unless the option statistics lists others: the statistics of netgrow_summary() but nodes
 * and self_loops; the power-law exponents alpha_in, alpha_out, alpha_total and alpha_downlinks; and
 * the Kolmogorov-Smirnov distances of grown networks from the observed one, ks_in_degree,
 * ks_out_degree (of TFs), ks_total_degree, ks_downlinks and ks_ffls (participation), whose observed
 * value is 0. An undirected network has only the rows that apply.
 *
 * What neither the options nor the model say of edge_coverage and false_edges is fitted first, if
 * there are at least 40 replicates. It is used only if the network needs it and the model then
 * fits, and the verdict says so.
 *
 * Columns: statistic; observed; median, low and high (the 95% interval); p; difference and
 * difference_sd (mean and sd of the absolute difference from the observed value); and verdict
 * ("fits", "too low", "too high", "differs" or "undefined"). `options` is optional, and so is
 * `verdict`, which gets a sentence that says where the model does not fit.
 *
 * Result: the caller's table and bytes.
 * Errors: those of netgrow_grow(); NETGROW_ERROR_DATA for an undirected network and a directed
 * model, or a network without an edge.
 * Cost: one netgrow_grow() and netgrow_summary() a replicate, and up to three times as many, but at
 * most 600, to fit the damage.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_compare(netgrow_context *ctx, const netgrow_graph *graph,
                                           const netgrow_model *model,
                                           const netgrow_options *options, uint64_t seed,
                                           netgrow_table **table, netgrow_bytes **verdict);

/**
 * As netgrow_compare(), with `count` ready networks, from 2 to 100,000, in place of a model's. Any
 * outside generator can so be judged. They are cut like `graph`, but keep their sizes, which the
 * verdict gives. Unless all are directed, all are taken without directions. The option replicates
 * and those of damage are not used, and `seed` serves only statistics that need chance.
 *
 * Result: the caller's table and bytes.
 * Errors: NETGROW_ERROR_DATA for a network without an edge.
 * Cost: one netgrow_summary() a network.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_compare_set(netgrow_context *ctx, const netgrow_graph *graph,
                                               int32_t count, const netgrow_graph *const *networks,
                                               const netgrow_options *options, uint64_t seed,
                                               netgrow_table **table, netgrow_bytes **verdict);

/**
 * Makes the options of netgrow_fit_run(): budget, fixed, replicates, substrate_nodes, observe,
 * keep_unfinished, complete, those of netgrow_damage(), and statistics, which lists those to fit as
 * for netgrow_measure().
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_fit_options_new(netgrow_context *ctx, netgrow_options **options);

/**
 * Fits a model to a network, on the context's threads. `model` is optional: without it, every model
 * that suits the network is fitted. With it, its substrate and the parameters named in the option
 * fixed are kept. `options` is optional.
 *
 * With the option keep_unfinished, a cancel ends the fit early but not in vain: once the search has
 * begun, the call succeeds with the best models so far, and netgrow_fit_summary() marks the fit as
 * unfinished. Its table of statistics is then empty. The cancel flag stays set.
 *
 * Result: the caller's fit.
 * Errors: NETGROW_ERROR_DATA for a network of fewer than 20 nodes or 10 edges, or one that the
 * model cannot grow; NETGROW_ERROR_ARGUMENT for a budget that is too small, or an unknown name in
 * fixed.
 * Cost: at most `budget` simulations, each a netgrow_grow() and a netgrow_measure().
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_fit_run(netgrow_context *ctx, const netgrow_graph *graph,
                                           const netgrow_model *model,
                                           const netgrow_options *options, uint64_t seed,
                                           netgrow_fit **fit);

/**
 * As netgrow_fit_run(), for `count` chosen models, from 1 to 1000, which are ranked by one score. A
 * name in the option fixed holds in each model that has it. `fixed` is optional: for each model it
 * has NULL, or a further such list for that model alone. One that is given twice, as with other
 * fixed values, is named "NAME (2)" in the tables. Of several models, one that cannot grow the
 * network is left out, and the verdict says so.
 *
 * Result: the caller's fit.
 * Errors: those of netgrow_fit_run(); NETGROW_ERROR_DATA for models of directed and of undirected
 * networks together; NETGROW_ERROR_ARGUMENT for different custom models of one name.
 * Cost: that of netgrow_fit_run().
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_fit_run_models(netgrow_context *ctx, const netgrow_graph *graph,
                                                  int32_t count, const netgrow_model *const *models,
                                                  const char *const *fixed,
                                                  const netgrow_options *options, uint64_t seed,
                                                  netgrow_fit **fit);

/**
 * The fitted models: first those that fit, and in each group the best first. Columns: model; score
 * (lower is better); fitted_error and held_out_error (the mean relative error of the median, over
 * the statistics that the fit used and did not use, but for those that the fitted ones imply);
 * parameters (how many were fitted); simulations; p (of all fitted statistics together) and fits (1
 * if p is above 0.02); optima (how many separate ones the intervals span).
 *
 * Result: borrowed from the fit.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const netgrow_table *netgrow_fit_ranking(const netgrow_fit *fit);

/**
 * The fitted parameters of each model. Columns: model; parameter; value (text); error (the standard
 * error; for a choice, the chance of another); low and high (text: the 95% interval); value_number,
 * low_number and high_number (the same as reals, or NaN for a choice); determined (0 if the network
 * says little about the parameter, or it is at the edge); at_edge (1 if a narrow interval reaches
 * an end of the searched range, beyond which the truth may lie); confounded_with (text: those of
 * edge_coverage and false_edges with which it has a correlation above 0.5). These two have rows of
 * their own, unless they were given.
 *
 * Result: borrowed from the fit.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const netgrow_table *netgrow_fit_parameters(const netgrow_fit *fit);

/**
 * Each fitted model against the network, on fresh simulations. Columns: model; role ("fitted" or
 * "held out"); and those of netgrow_compare().
 *
 * Result: borrowed from the fit.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const netgrow_table *netgrow_fit_statistics(const netgrow_fit *fit);

/**
 * A few sentences: whether any model fits, which ranks first and where it is off, how much of the
 * network was seen and what is confounded with that, what the network does not determine, what was
 * fitted, and which models were left out and why.
 *
 * Result: borrowed from the fit.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_fit_verdict(const netgrow_fit *fit);

/**
 * The fitted model of a row of the ranking; row 0 is the best. It grows networks as yours was seen,
 * until netgrow_model_clear_observation().
 *
 * Result: the caller's model.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such row.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_fit_model(netgrow_context *ctx, const netgrow_fit *fit,
                                             int32_t row, netgrow_model **model);

/**
 * Releases a fit, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_fit_free(netgrow_fit *fit);

/**
 * Two networks side by side. If only one is directed, both are taken without directions.
 * `statistics` is a list as for netgrow_measure(), and may name distributions too. Columns:
 * statistic; for a number, first, second and ratio (the second over the first); for a distribution,
 * distance (Kolmogorov-Smirnov). The others are NaN.
 *
 * Result: the caller's table.
 * Errors: those of netgrow_measure().
 * Cost: two netgrow_measure().
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_compare_networks(netgrow_context *ctx,
                                                    const netgrow_graph *first,
                                                    const netgrow_graph *second,
                                                    const char *statistics, uint64_t seed,
                                                    netgrow_table **table);

/**
 * The motifs of two networks side by side, taken as netgrow_compare_networks() takes them.
 * `options` is optional, and is that of netgrow_motifs(). Columns: motif, name and edges;
 * first_count and second_count, as reals; and with nulls first_z, second_z, first_profile and
 * second_profile. `similarity` gets the cosine of the two profiles, from -1 to 1, or NaN without
 * nulls.
 *
 * Result: the caller's table.
 * Errors: those of netgrow_motifs().
 * Cost: two netgrow_motifs().
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_compare_motifs(netgrow_context *ctx, const netgrow_graph *first,
                                                  const netgrow_graph *second,
                                                  const netgrow_options *options, uint64_t seed,
                                                  netgrow_table **table, double *similarity);

/**
 * Makes the options of netgrow_compare_pair(): those of netgrow_motifs(), with nulls set to 200.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_pair_options_new(netgrow_context *ctx,
                                                    netgrow_options **options);

/**
 * The whole comparison of two networks: `table` as from netgrow_compare_networks(), and `motifs`
 * and `similarity` as from netgrow_compare_motifs(). `statistics` is optional, and is all by
 * default. `options` is optional. `note` says if directions were dropped, and is else empty.
 *
 * Result: the caller's tables and bytes.
 * Errors: those of the two functions.
 * Cost: that of the two functions.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_compare_pair(netgrow_context *ctx, const netgrow_graph *first,
                                                const netgrow_graph *second, const char *statistics,
                                                const netgrow_options *options, uint64_t seed,
                                                netgrow_table **table, netgrow_table **motifs,
                                                double *similarity, netgrow_bytes **note);

/**
 * What was fitted, as a record. Fields: finished (0 if the fit was cancelled under the option
 * keep_unfinished); observed ("largest", "linked" or "whole"); nodes and edges of that part;
 * direction ("directed" or "undirected"); direction_basis ("assumed" if neither the file nor its
 * reader said that it is directed, and else "stated").
 *
 * Result: borrowed from the fit.
 * Errors: none.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API const netgrow_table *netgrow_fit_summary(const netgrow_fit *fit);

#ifdef __cplusplus
}
#endif

#endif
