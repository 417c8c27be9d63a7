/* An output file that appears whole or not at all. */
#ifndef NG_IO_STREAM_ATOMIC_FILE_H
#define NG_IO_STREAM_ATOMIC_FILE_H

#include "core/context.h"

#include <limits.h>
#include <sys/stat.h>

struct ng_atomic_file {
    const char *name;
    int fd;
    bool owned, replacing;
    char final[PATH_MAX];     /* the name, with its symbolic links followed */
    char temporary[PATH_MAX]; /* empty for a device or pipe, which is written in place */
};

/* Close the file even on failure. */
netgrow_status ng_atomic_file_open(netgrow_context *ctx, const char *path,
                                   struct ng_atomic_file *file);

/* Puts the file in its place if `status` is good, or else removes it. */
netgrow_status ng_atomic_file_close(netgrow_context *ctx, struct ng_atomic_file *file,
                                    netgrow_status status);

/* Gives a file the owner, group and permissions of the one that it replaces. A group that cannot be
 * kept gets no permissions. False if those cannot be set. */
bool ng_inherit_access(int fd, const struct stat *old);

#endif
