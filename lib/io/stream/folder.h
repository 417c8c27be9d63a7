/* Files that belong together. They take their names only once all are written. */
#ifndef NG_IO_STREAM_FOLDER_H
#define NG_IO_STREAM_FOLDER_H

#include "core/bytes.h"

#include <netgrow/table.h>

#include <limits.h>

struct ng_folder {
    netgrow_context *ctx;
    char path[PATH_MAX];
    char staging[PATH_MAX]; /* a hidden folder within; empty until it is made */
    char file[PATH_MAX];    /* the result of the last ng_folder_file */
    netgrow_bytes *names;   /* each ends with a NUL */
};

/* Makes the folder and those above it, if need be. Close it even on failure. */
netgrow_status ng_folder_open(netgrow_context *ctx, const char *path, struct ng_folder *folder);

/* Leaves in folder->file the path at which to write the file of this name. */
netgrow_status ng_folder_file(struct ng_folder *folder, const char *name);

netgrow_status ng_folder_add_table(struct ng_folder *folder, const char *name,
                                   const netgrow_table *table);

bool ng_folder_has(struct ng_folder *folder, const char *name);

/* Fails if the folder has this file, which an earlier run left and this one would not replace. */
netgrow_status ng_folder_refuse(struct ng_folder *folder, const char *name);

/* Puts the files in their places if `status` is good, or else removes them. */
netgrow_status ng_folder_close(struct ng_folder *folder, netgrow_status status);

#endif
