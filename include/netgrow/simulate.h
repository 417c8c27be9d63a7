/**
 * Expression data from a regulatory network.
 *
 * Kinetics are drawn for a network once, or read from tables, and any experiment then runs on them.
 * The manual's page on simulating has the equations and the files. Kinetics are immutable, so
 * threads may share them.
 */
#ifndef NETGROW_SIMULATE_H
#define NETGROW_SIMULATE_H

#include <netgrow/bundle.h>
#include <netgrow/graph.h>
#include <netgrow/options.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The parameters of every gene and edge of a network. */
typedef struct netgrow_kinetics netgrow_kinetics;

/**
 * Makes the options of netgrow_kinetics_draw() and netgrow_simulate(). The first uses kinetics,
 * activation, guard, relabel and cell_types; the second uses cell_types and the rest.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_simulate_options_new(netgrow_context *ctx,
                                                        netgrow_options **options);

/**
 * Draws kinetics for a directed network, with all its cycles and self-loops. Signs that are unknown
 * are drawn too. The genes come in a random order, and by default under new names. `options` is
 * optional.
 *
 * Result: the caller's kinetics.
 * Errors: NETGROW_ERROR_DATA for a network that is undirected or empty.
 * Cost: linear, with some hundred passes over the edges that lie on cycles.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_draw(netgrow_context *ctx, const netgrow_graph *graph,
                                                 const netgrow_options *options, uint64_t seed,
                                                 netgrow_kinetics **kinetics);

/**
 * Reads genes.tsv and edges.tsv of a folder, such as that of a simulation. Nothing is weakened,
 * renamed or put in another order.
 *
 * Result: the caller's kinetics.
 * Errors: NETGROW_ERROR_IO; NETGROW_ERROR_FORMAT, with the file and line; NETGROW_ERROR_DATA for an
 * edge that is listed twice.
 * Cost: that of netgrow_kinetics_draw().
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_read(netgrow_context *ctx, const char *folder,
                                                 netgrow_kinetics **kinetics);

/**
 * The same from the text of the two tables.
 *
 * Result: the caller's kinetics.
 * Errors: as for netgrow_kinetics_read().
 * Cost: that of netgrow_kinetics_draw().
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_parse(netgrow_context *ctx, const char *genes,
                                                  const char *edges, netgrow_kinetics **kinetics);

/**
 * Lists the kinetics. Columns of `genes`: gene, basal, maximum, decay, noise, threshold, hill,
 * initial, abundance and response; type_2 and so on, if there are cell types; original, if the
 * genes have new names. Columns of `edges`: source, target, weight, sign_from (given, weight or
 * drawn), feedback (1 on a cycle) and kept (the share of the weight that the guard left).
 *
 * Result: the caller's two tables.
 * Errors: only the common ones.
 * Cost: linear.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_tables(netgrow_context *ctx,
                                                   const netgrow_kinetics *kinetics,
                                                   netgrow_table **genes, netgrow_table **edges);

/**
 * The true network, with a sign on every edge. Its nodes are the rows of the expression data.
 *
 * Result: borrowed from the kinetics.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const netgrow_graph *netgrow_kinetics_graph(const netgrow_kinetics *kinetics);

/**
 * Releases kinetics, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API void netgrow_kinetics_free(netgrow_kinetics *kinetics);

/**
 * Runs an experiment. A sample depends only on the kinetics, the options, the seed and its number.
 *
 * The bundle has one matrix of genes by samples, whose name depends on the layout, and the truth:
 * gold_standard.tsv, regulators.txt, samples.tsv, genes.tsv and edges.tsv. With a `folder`, all of
 * it is written as by netgrow_bundle_write(), and the matrix goes there in bounded memory and is
 * not in the bundle. `options` and `folder` are optional.
 *
 * Unless the option diagnostics is off, diagnostics.tsv has the figures of the data's difficulty,
 * with the columns figure, simulated, real, fitted and agrees, and distributions.tsv has quantiles
 * for plots.
 *
 * The option like is the path of real data, as a table or a folder of 10x, to which samples or
 * cells are first fitted. The bundle then has the text expression.fit. That text, or the path of
 * its file, may be given as like too, with any kinetics; it is adjusted to them unless refit is
 * off.
 *
 * The summary has the fields experiment, genes, regulators, edges, self_loops, samples,
 * drawn_signs, feedback_edges, weakened_edges, kept (the geometric mean over the feedback edges),
 * unique (1 if every steady state is proven to be), unsettled_samples, step and steps (of a cell),
 * difficulty and notes. A gene that reaches no steady state has the value NaN in such a sample.
 *
 * Result: the caller's bundle.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown gene; NETGROW_ERROR_LIMIT for more than 10^10
 * values; those of netgrow_bundle_write(); NETGROW_ERROR_IO, NETGROW_ERROR_FORMAT and
 * NETGROW_ERROR_DATA for real data that cannot be read, or leaves a doubt.
 * Cost: the samples times the genes and edges, times some tens for the edges on cycles and for
 * cells. A fit costs up to 150 runs of at most 1,000 samples. It uses threads.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_simulate(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                            const netgrow_options *options, uint64_t seed,
                                            const char *folder, netgrow_bundle **result);

/**
 * The same with real data in memory, in place of the option like. The matrix may be either way
 * round, and NaN is a gap.
 *
 * Result: the caller's bundle.
 * Errors: as for netgrow_simulate().
 * Cost: that of netgrow_simulate() with a fit.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_simulate_like(netgrow_context *ctx,
                                                 const netgrow_kinetics *kinetics,
                                                 const netgrow_matrix *real,
                                                 const netgrow_options *options, uint64_t seed,
                                                 const char *folder, netgrow_bundle **result);

#ifdef __cplusplus
}
#endif

#endif
