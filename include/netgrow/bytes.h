/**
 * Text or file contents that the library wrote to memory. Threads may share them.
 */
#ifndef NETGROW_BYTES_H
#define NETGROW_BYTES_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The contents, followed by a NUL that the size does not count.
 *
 * Result: borrowed from `bytes`.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_bytes_data(const netgrow_bytes *bytes);

/**
 * The size of the contents.
 *
 * Result: a count of bytes.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_bytes_size(const netgrow_bytes *bytes);

/**
 * Releases the bytes, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_bytes_free(netgrow_bytes *bytes);

/**
 * Copies the caller's data, which netgrow_bytes_write() can then write whole or not at all.
 *
 * Result: the caller's bytes.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative size.
 * Cost: linear.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_bytes_new(netgrow_context *ctx, const char *data, int64_t size,
                                             netgrow_bytes **bytes);

#ifdef __cplusplus
}
#endif

#endif
