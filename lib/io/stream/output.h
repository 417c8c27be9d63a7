/* Buffered output to a file, a descriptor or memory, gzipped or not. The first failure stays in
 * `status` and later output is dropped, so that a writer need not check each piece. */
#ifndef NG_IO_STREAM_OUTPUT_H
#define NG_IO_STREAM_OUTPUT_H

#include "core/bytes.h"
#include "core/span.h"
#include "io/stream/atomic_file.h"
#include "io/stream/gzip.h"

enum {
    NG_OUTPUT_BLOCK = 1 << 17
};

/* Where output goes: to `path`; or else to the end of `bytes`; or else to `fd`. */
struct ng_sink {
    const char *path;
    netgrow_bytes *bytes;
    int fd;
};

struct ng_output {
    netgrow_context *ctx;
    netgrow_status status;
    netgrow_bytes *bytes;
    struct ng_atomic_file file;
    bool gzipped;
    z_stream stream;
    size_t used;
    char buffer[NG_OUTPUT_BLOCK], packed[NG_OUTPUT_BLOCK / 4];
};

/* On success the output must be closed. */
netgrow_status ng_output_open(netgrow_context *ctx, const struct ng_sink *sink, bool gzipped,
                              struct ng_output **output);

/* Completes the output or, after any failure, discards it. */
netgrow_status ng_output_close(struct ng_output *out);

void ng_put_across_blocks(struct ng_output *out, struct ng_span span);

static inline void ng_put_span(struct ng_output *out, struct ng_span span)
{
    if (span.length > NG_OUTPUT_BLOCK - out->used) {
        ng_put_across_blocks(out, span);
        return;
    }
    memcpy(out->buffer + out->used, span.text, span.length);
    out->used += span.length;
}

static inline void ng_put(struct ng_output *out, const char *text)
{
    ng_put_span(out, ng_span_of(text));
}

static inline void ng_put_char(struct ng_output *out, char c)
{
    ng_put_span(out, (struct ng_span){&c, 1});
}

/* With `escape` before each quote. */
void ng_put_escaping_quotes(struct ng_output *out, const char *text, char escape);

void ng_put_integer(struct ng_output *out, int64_t value);

/* Text that reads back as exactly `value`. */
void ng_put_real(struct ng_output *out, double value);

/* To `digits` significant digits, at most 15, or to all for 0. A count keeps all its digits. */
void ng_put_rounded(struct ng_output *out, double value, int digits);

#endif
