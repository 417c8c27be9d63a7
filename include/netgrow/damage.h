/**
 * Damaging a network as an imperfect experiment does, to test a method on it.
 */
#ifndef NETGROW_DAMAGE_H
#define NETGROW_DAMAGE_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Makes the options of netgrow_damage(): edge_coverage, node_coverage, false_edges and
 * false_sources.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_damage_options_new(netgrow_context *ctx,
                                                      netgrow_options **options);

/**
 * The network as an imperfect experiment would show it. The share node_coverage of its nodes stay,
 * and each edge among them with the chance edge_coverage. Random pairs of them that have no true
 * edge are then linked, until the share false_edges of all edges are false. Those take the signs
 * and weights of true ones. Nodes keep their names, births and self-loops.
 *
 * `counts` is optional, and gets a record of unseen_nodes, lost_edges (with those of the unseen
 * nodes) and added_edges.
 *
 * Result: the caller's graph and table.
 * Errors: NETGROW_ERROR_ARGUMENT if none of the three shares is set; NETGROW_ERROR_DATA if the
 * false edges would fill over half of the unlinked pairs, or are to start at the TFs of an
 * undirected network.
 * Cost: O(n + e), with the false edges.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_damage(netgrow_context *ctx, const netgrow_graph *graph,
                                          const netgrow_options *options, uint64_t seed,
                                          netgrow_graph **damaged, netgrow_table **counts);

#ifdef __cplusplus
}
#endif

#endif
