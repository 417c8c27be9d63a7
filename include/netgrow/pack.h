/**
 * Results for another process, or for later. Graphs, matrices, bundles and kinetics are packed
 * into bytes; a table is made again from its columns, by netgrow_table_new().
 *
 * What is unpacked behaves as the original did, and writes the same files. Later releases unpack
 * these bytes too, on any machine with the same byte order. The bytes also identify the files that
 * were read, so that these are still never overwritten; so do not compare bytes to compare results.
 * To give a network to another program, write it as a file instead.
 */
#ifndef NETGROW_PACK_H
#define NETGROW_PACK_H

#include <netgrow/simulate.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Packs a graph with all that is known of it, except the events of its growth.
 *
 * Result: the caller's bytes.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_graph_pack(netgrow_context *ctx, const netgrow_graph *graph,
                                              netgrow_bytes **packed);

/**
 * The graph that netgrow_graph_pack() packed.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_FORMAT if the bytes are damaged, or are of something else.
 * Cost: O(n + e).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_graph_unpack(netgrow_context *ctx, const void *data,
                                                int64_t size, netgrow_graph **graph);

/**
 * Packs a matrix. A sparse one stays sparse.
 *
 * Result: the caller's bytes.
 * Errors: only the common ones.
 * Cost: linear in the stored values.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_matrix_pack(netgrow_context *ctx, const netgrow_matrix *matrix,
                                               netgrow_bytes **packed);

/**
 * The matrix that netgrow_matrix_pack() packed.
 *
 * Result: the caller's matrix.
 * Errors: NETGROW_ERROR_FORMAT if the bytes are damaged, or are of something else.
 * Cost: linear.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_matrix_unpack(netgrow_context *ctx, const void *data,
                                                 int64_t size, netgrow_matrix **matrix);

/**
 * Packs a bundle, with its parts and all that its manifest will say.
 *
 * Result: the caller's bytes.
 * Errors: only the common ones.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_bundle_pack(netgrow_context *ctx, const netgrow_bundle *bundle,
                                               netgrow_bytes **packed);

/**
 * The bundle that netgrow_bundle_pack() packed.
 *
 * Result: the caller's bundle.
 * Errors: NETGROW_ERROR_FORMAT if the bytes are damaged, or are of something else.
 * Cost: linear.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_bundle_unpack(netgrow_context *ctx, const void *data,
                                                 int64_t size, netgrow_bundle **bundle);

/**
 * Packs kinetics.
 *
 * Result: the caller's bytes.
 * Errors: only the common ones.
 * Cost: linear.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_pack(netgrow_context *ctx,
                                                 const netgrow_kinetics *kinetics,
                                                 netgrow_bytes **packed);

/**
 * The kinetics that netgrow_kinetics_pack() packed.
 *
 * Result: the caller's kinetics.
 * Errors: NETGROW_ERROR_FORMAT if the bytes are damaged, or are of something else.
 * Cost: that of netgrow_kinetics_parse().
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_kinetics_unpack(netgrow_context *ctx, const void *data,
                                                   int64_t size, netgrow_kinetics **kinetics);

#ifdef __cplusplus
}
#endif

#endif
