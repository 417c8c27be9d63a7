/**
 * Folders for simulators of gene expression, and for benchmarks of network inference.
 */
#ifndef NETGROW_EXPORT_H
#define NETGROW_EXPORT_H

#include <netgrow/graph.h>
#include <netgrow/options.h>
#include <netgrow/simulate.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Lists the tools that netgrow_export() writes for. Columns: name; files (all that it writes, with
 * spaces between them); help.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_export_tools(netgrow_context *ctx, netgrow_table **table);

/**
 * Makes the options of netgrow_export(): activation, max_regulators and cell_types.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_export_options_new(netgrow_context *ctx,
                                                      netgrow_options **options);

/**
 * Writes the input of a tool, such as "sergio", for a directed network, with gold_standard.tsv (the
 * signed edges of exactly that input), names.tsv (the original of each new, random name) and
 * changes.tsv (each edge and node that was changed). It writes as netgrow_bundle_write() does.
 *
 * The network is changed as the tool demands. Weights become strengths where the tool has those.
 * If some weights are negative, an edge without a sign takes that of its weight.
 *
 * The record `changes` has the fields tool; nodes, edges and self_loops, as written; drawn_signs
 * (of edges whose sign was unknown or dual) and activation (their chance of +); signs_from_weights;
 * strengths (weights, drawn or none); cut_edges and cut_self_loops; added_self_loops and
 * added_nodes; dropped_nodes (left without an edge); and notes, which says all that in sentences.
 * `options` and `changes` are optional.
 *
 * Result: the caller's record.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown tool, or an option that it has no use for;
 * NETGROW_ERROR_DATA for an undirected network, or one that is too small for the tool; and those
 * of netgrow_bundle_write(), also if the folder has expression data from another network.
 * Cost: that of netgrow_graph_acyclic() for "sergio", and else linear.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_export(netgrow_context *ctx, const netgrow_graph *graph,
                                          const char *tool, const char *folder,
                                          const netgrow_options *options, uint64_t seed,
                                          netgrow_table **changes);

/**
 * The same for kinetics. Every tool gets their signs, and their weights if it takes strengths. If
 * they have SERGIO's form, "sergio" also gets their cell types, decays, noise and Hill
 * coefficients.
 *
 * Result: the caller's record.
 * Errors: as for netgrow_export().
 * Cost: that of netgrow_export().
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_export_kinetics(netgrow_context *ctx,
                                                   const netgrow_kinetics *kinetics,
                                                   const char *tool, const char *folder,
                                                   const netgrow_options *options, uint64_t seed,
                                                   netgrow_table **changes);

#ifdef __cplusplus
}
#endif

#endif
