/* An output file that appears whole or not at all. */
#ifndef NG_IO_DESTINATION_H
#define NG_IO_DESTINATION_H

#include "core/context.h"

#include <limits.h>

struct ng_destination {
    const char *name;
    int fd;
    bool owned, replacing;
    char final[PATH_MAX];     /* the name, with its symbolic links followed */
    char temporary[PATH_MAX]; /* empty for a device or pipe, which is written in place */
};

/* Close the destination even on failure. */
netgrow_status ng_destination_open(netgrow_context *ctx, const char *path,
                                   struct ng_destination *destination);

/* Puts the file in its place if `status` is good, or else removes it. */
netgrow_status ng_destination_close(netgrow_context *ctx, struct ng_destination *destination,
                                    netgrow_status status);

#endif
