/* A hidden folder in which the files of a run wait, so that all take their places or none. Only
 * one run at a time has it. */
#ifndef NG_BUNDLE_STAGING_H
#define NG_BUNDLE_STAGING_H

#include "bundle/manifest.h"

#include <limits.h>

struct ng_staging {
    netgrow_context *ctx;
    char folder[PATH_MAX];
    size_t made_from; /* the length of the path of the first folder that we made; or 0 */
    int lock;         /* -1 unless the hidden folder is ours */
    bool keep;        /* it holds files that could not be put back */
};

/* Returned by value, so that it can stand in an argument list. */
struct ng_path {
    char text[PATH_MAX];
};

/* Where the file of this name belongs, and where it waits. */
struct ng_path ng_final_path(const struct ng_staging *staging, const char *name);
struct ng_path ng_staged_path(const struct ng_staging *staging, const char *name);

/* Makes the folder and those above it, if need be, and undoes what a killed run left half done.
 * Close it even on failure. */
netgrow_status ng_staging_open(netgrow_context *ctx, const char *folder,
                               struct ng_staging *staging);

/* Moves the listed files and the manifest to their places, or else none of them. */
netgrow_status ng_staging_commit(struct ng_staging *staging, const struct ng_file_list *files);

/* Removes the hidden folder, and the folders that were made for nothing. */
void ng_staging_close(struct ng_staging *staging);

#endif
