/**
 * Results for another process, or for later. A table is made again from its columns. A graph, a
 * matrix, a bundle or kinetics come from the bytes that they were packed into.
 *
 * What is unpacked behaves as the original did, and writes the same files. Later releases unpack
 * these bytes too, on any machine with the same byte order. To give a network to another program,
 * write it as a file instead.
 */
#ifndef NETGROW_PACK_H
#define NETGROW_PACK_H

#include <netgrow/simulate.h>
#include <netgrow/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Makes a table from a copy of `count` columns of `rows` values each. `types` are values of
 * netgrow_column_type. A column is an array of int64_t, of double, or of strings, which for big
 * integers hold their decimal digits.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative size, another type, a NULL in an array, a name that
 * stands twice, or a big integer that is not from 0 to 2^128 - 1; NETGROW_ERROR_LIMIT for more than
 * 10,000 columns.
 * Cost: linear in the cells, and quadratic in the columns.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_table_new(netgrow_context *ctx, int64_t rows, int32_t count,
                                             const char *const *names, const int32_t *types,
                                             const void *const *columns, netgrow_table **table);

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
