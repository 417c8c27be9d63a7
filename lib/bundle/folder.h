/*
 * The one writer of folders, which decides what a run may replace. netgrow_bundle_write() is these
 * steps for a finished bundle. A long job takes them itself, to be refused before it works and to
 * stream a file that is too large to hold:
 *
 *     NG_TRY(ng_folder_open(ctx, path, bundle, &folder));
 *     NG_TRY(ng_folder_expect(folder, "large.tsv"));
 *     NG_TRY(ng_folder_check(folder));
 *     NG_TRY(ng_folder_output(folder, "large.tsv", &out));
 *     ...
 *     NG_TRY(ng_output_close(out));
 *     NG_TRY(ng_folder_commit(folder));
 * done:
 *     ng_folder_close(folder);
 */
#ifndef NG_BUNDLE_FOLDER_H
#define NG_BUNDLE_FOLDER_H

#include "bundle/bundle.h"
#include "io/stream/output.h"

struct ng_folder;

/* The bundle is borrowed, and may gain parts and fields until the commit. Close the folder even on
 * failure. */
netgrow_status ng_folder_open(netgrow_context *ctx, const char *path, const netgrow_bundle *bundle,
                              struct ng_folder **folder);

/* Announces a file that the bundle does not have yet, or that will be streamed. */
netgrow_status ng_folder_expect(struct ng_folder *folder, const char *name);

/* Fails if the commit of the bundle's parts and the announced files is sure to be refused. */
netgrow_status ng_folder_check(struct ng_folder *folder);

/* A file to stream, which is compressed if its name ends in .gz. */
netgrow_status ng_folder_output(struct ng_folder *folder, const char *name,
                                struct ng_output **output);

/* Writes the bundle's parts and the manifest, and puts all files in their places. */
netgrow_status ng_folder_commit(struct ng_folder *folder);

/* Without a commit, this leaves the folder as it was. It accepts NULL. */
void ng_folder_close(struct ng_folder *folder);

#endif
