/**
 * The vertex-based motif network (VMN) of Abdelzaher et al. (2015).
 *
 * The VMN has a node for each downlink. Two downlinks that share nodes are linked, and the number
 * that they share is the link's weight. A downlink's degree is its number of links, and its
 * strength their total weight. The handle is implicit: it holds O(n + e) numbers however many links
 * there are.
 *
 * Downlinks are numbered from 0, in the order of their roots. In costs, t is as in motifs.h, and d
 * is the sum of the degrees of one downlink's nodes.
 */
#ifndef NETGROW_VMN_H
#define NETGROW_VMN_H

#include <netgrow/motifs.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The VMN of all downlinks of a graph, or of one type. It is immutable, so threads may share it.
 */
typedef struct netgrow_vmn netgrow_vmn;

/**
 * Makes the VMN of the downlinks of a type, which may be NETGROW_DOWNLINK_ALL.
 *
 * Result: the caller's VMN.
 * Errors: NETGROW_ERROR_DATA for an undirected graph; NETGROW_ERROR_ARGUMENT for an unknown type;
 * NETGROW_ERROR_LIMIT for more than 2^31 - 1 edges.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_new(netgrow_context *ctx, const netgrow_graph *graph,
                                           netgrow_downlink_type type, netgrow_vmn **vmn);

/**
 * Releases a VMN, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_vmn_free(netgrow_vmn *vmn);

/**
 * The number of downlinks.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_vmn_downlink_count(const netgrow_vmn *vmn);

/**
 * The size of the VMN, as a record. Columns: downlinks; and as big integers links, pairs_sharing_1,
 * pairs_sharing_2 and pairs_sharing_3, the links of each weight.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_summary(netgrow_context *ctx, const netgrow_vmn *vmn,
                                               netgrow_table **record);

/**
 * Lists `count` downlinks from number `first` on, or as many as there are. Columns: downlink, its
 * number; root, leaf_1 and leaf_2, which are names; type ("TGG", "TTG" or "TTT"); strength; degree;
 * root_node, leaf_1_node and leaf_2_node, which are numbers.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative `first` or `count`.
 * Cost: for each row, the in-degrees of its nodes.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_downlinks(netgrow_context *ctx, const netgrow_vmn *vmn,
                                                 int64_t first, int64_t count,
                                                 netgrow_table **table);

/**
 * Finds the downlink with this root and these leaves, in either order.
 *
 * Result: its number.
 * Errors: NETGROW_ERROR_ARGUMENT if the VMN has no such downlink.
 * Cost: O(log n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_find(netgrow_context *ctx, const netgrow_vmn *vmn,
                                            int32_t root, int32_t leaf_1, int32_t leaf_2,
                                            int64_t *downlink);

/**
 * The total weight of a downlink's links.
 *
 * Result: the strength.
 * Errors: NETGROW_ERROR_ARGUMENT for a number that is no downlink's.
 * Cost: O(log n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_strength(netgrow_context *ctx, const netgrow_vmn *vmn,
                                                int64_t downlink, int64_t *strength);

/**
 * The number of a downlink's links.
 *
 * Result: the degree.
 * Errors: NETGROW_ERROR_ARGUMENT for a number that is no downlink's.
 * Cost: O(d log n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_degree(netgrow_context *ctx, const netgrow_vmn *vmn,
                                              int64_t downlink, int64_t *degree);

/**
 * The downlinks that share a node with this one, ascending. Columns: downlink, weight.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for a number that is no downlink's.
 * Cost: O(d log n), and sorting the rows.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_neighbors(netgrow_context *ctx, const netgrow_vmn *vmn,
                                                 int64_t downlink, netgrow_table **table);

/**
 * The strengths that occur, ascending. Columns: strength; downlinks; probability, the share of
 * downlinks with that strength; at_least, the share with that strength or more.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_LIMIT if it would take more than 10^9 steps.
 * Cost: for each root, a step for each pair of distinct participations among its targets.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_strength_distribution(netgrow_context *ctx,
                                                             const netgrow_vmn *vmn,
                                                             netgrow_table **table);

/**
 * The degrees that occur, ascending. Columns: degree, and the others as for strengths.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_LIMIT if it would take more than 10^9 steps.
 * Cost: as for strengths, and at most a step for each downlink; genes with the same regulators
 * count as one, and a leaf's largest regulator costs nothing.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_degree_distribution(netgrow_context *ctx,
                                                           const netgrow_vmn *vmn,
                                                           netgrow_table **table);

/**
 * Makes the options of netgrow_vmn_graph(): max_links, 50 million by default.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_options_new(netgrow_context *ctx, netgrow_options **options);

/**
 * Builds the VMN as an undirected graph with weights. Node i is downlink i, and is named
 * root:leaf:leaf, or by its number where such names would be ambiguous or too long. `options` is
 * optional.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_LIMIT, with the size, for more links than max_links or more than 2^31 - 2
 * downlinks; NETGROW_ERROR_ARGUMENT for the options of another job.
 * Cost: t, and linear in the VMN.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_vmn_graph(netgrow_context *ctx, const netgrow_vmn *vmn,
                                             const netgrow_options *options, netgrow_graph **graph);

#ifdef __cplusplus
}
#endif

#endif
