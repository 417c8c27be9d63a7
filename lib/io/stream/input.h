/* The bytes of a file, a descriptor or memory, decompressed if they are gzipped. */
#ifndef NG_IO_STREAM_INPUT_H
#define NG_IO_STREAM_INPUT_H

#include "core/context.h"
#include "core/file_id.h"

/* Where input comes from: `path`; or else `size` bytes of `data`; or else `fd`. */
struct ng_source {
    const char *path;
    const char *data;
    int64_t size;
    int fd;
    const char *name; /* optional: for messages, if there is no path */
};

const char *ng_source_name(const struct ng_source *source);
struct ng_file_id ng_source_file(const struct ng_source *source);

struct ng_input;

netgrow_status ng_input_open(netgrow_context *ctx, const struct ng_source *source,
                             struct ng_input **input);

/* Reads up to `size` bytes, and none only at the end. It reports progress and polls. */
netgrow_status ng_input_read(struct ng_input *input, char *buffer, size_t size, size_t *got);

/* From 0 to 1, or NaN if its size is unknown. */
double ng_input_share_read(const struct ng_input *input);

/* Memory and regular files can be read again from their start, and a pipe cannot. */
bool ng_input_can_restart(const struct ng_input *input);
netgrow_status ng_input_restart(struct ng_input *input);

void ng_input_close(struct ng_input *input);

#endif
