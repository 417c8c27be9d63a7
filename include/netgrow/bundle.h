/**
 * The result of a job that makes several files, and the writing of its folder.
 *
 * A bundle holds parts, each under the name of its file. Bundles are immutable, so threads may
 * share them.
 */
#ifndef NETGROW_BUNDLE_H
#define NETGROW_BUNDLE_H

#include <netgrow/matrix.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Named tables, matrices, graphs and texts, with a record of the run that made them. */
typedef struct netgrow_bundle netgrow_bundle;

/**
 * Lists the parts. Columns: name, which is that of its file; kind (table, matrix, graph or text).
 *
 * Result: borrowed from the bundle.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const netgrow_table *netgrow_bundle_contents(const netgrow_bundle *bundle);

/**
 * A record of what the job did, such as all that it cut or drew. Its field notes says that in
 * sentences, and the job lists the other fields.
 *
 * Result: borrowed from the bundle.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const netgrow_table *netgrow_bundle_summary(const netgrow_bundle *bundle);

/**
 * The table with this name.
 *
 * Result: borrowed from the bundle.
 * Errors: NULL if there is no such part of that kind.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API const netgrow_table *netgrow_bundle_table(const netgrow_bundle *bundle,
                                                      const char *name);

/**
 * The matrix with this name.
 *
 * Result: borrowed from the bundle.
 * Errors: NULL if there is no such part of that kind.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API const netgrow_matrix *netgrow_bundle_matrix(const netgrow_bundle *bundle,
                                                        const char *name);

/**
 * The graph with this name.
 *
 * Result: borrowed from the bundle.
 * Errors: NULL if there is no such part of that kind.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API const netgrow_graph *netgrow_bundle_graph(const netgrow_bundle *bundle,
                                                      const char *name);

/**
 * The text with this name.
 *
 * Result: borrowed from the bundle.
 * Errors: NULL if there is no such part of that kind.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API const netgrow_bytes *netgrow_bundle_text(const netgrow_bundle *bundle,
                                                     const char *name);

/**
 * Writes each part into the folder, and manifest.json with the release, the seed, the options, the
 * summary, and each file's size and checksum. It makes the folder if need be. Afterwards the folder
 * holds the whole run or, on failure, is as it was.
 *
 * It replaces only files that the manifest of an earlier run lists, and that have not changed
 * since. It leaves all others alone, and fails if one of them has the name of a part, or would pass
 * for a file of this run.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT if it would replace a file that the job's input was read from;
 * NETGROW_ERROR_IO, also for the files above, and while another run writes into the folder.
 * Cost: linear in the files, old and new.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_bundle_write(netgrow_context *ctx, const netgrow_bundle *bundle,
                                                const char *folder);

/**
 * Releases a bundle, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: linear in the parts.
 * Since: 0.3
 */
NETGROW_API void netgrow_bundle_free(netgrow_bundle *bundle);

#ifdef __cplusplus
}
#endif

#endif
