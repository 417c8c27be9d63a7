/*
 * The one writer of folders, which decides what a run may replace. netgrow_bundle_write() is these
 * steps for a finished bundle. A long job takes them itself, to be refused before it works and to
 * stream a matrix that is too large to hold:
 *
 *     NG_TRY(ng_folder_open(ctx, path, bundle, &folder));
 *     NG_TRY(ng_folder_expect(folder, "large.tsv"));
 *     NG_TRY(ng_folder_check(folder));
 *     NG_TRY(ng_folder_stream(folder, "large.tsv", frame, &stream));
 *     ...
 *     NG_TRY(ng_matrix_stream_finish(stream));
 *     NG_TRY(ng_folder_commit(folder));
 * done:
 *     ng_matrix_stream_free(stream);
 *     ng_folder_close(folder);
 */
#ifndef NG_BUNDLE_FOLDER_H
#define NG_BUNDLE_FOLDER_H

#include "bundle/bundle.h"
#include "bundle/matrix_file.h"

struct ng_folder;

/* The bundle is borrowed, and may gain parts and fields until the commit. Close the folder even on
 * failure. */
netgrow_status ng_folder_open(netgrow_context *ctx, const char *path, const netgrow_bundle *bundle,
                              struct ng_folder **folder);

/* Announces a file that the bundle does not have yet, or that will be streamed. */
netgrow_status ng_folder_expect(struct ng_folder *folder, const char *name);

/* Fails if the commit of the bundle's parts and the announced files is sure to be refused. */
netgrow_status ng_folder_check(struct ng_folder *folder);

/* As ng_matrix_stream_open, for the file of this name. */
netgrow_status ng_folder_stream(struct ng_folder *folder, const char *name,
                                const netgrow_matrix *frame, struct ng_matrix_stream **stream);

/* Writes the bundle's parts and the manifest, and puts all files in their places. */
netgrow_status ng_folder_commit(struct ng_folder *folder);

/* Without a commit, this leaves the folder as it was. It accepts NULL. */
void ng_folder_close(struct ng_folder *folder);

#endif
