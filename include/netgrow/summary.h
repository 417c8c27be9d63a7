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

#ifdef __cplusplus
}
#endif

#endif
