#include "io/stream/input.h"

#include "core/memory.h"
#include "core/span.h"
#include "io/stream/descriptor.h"
#include "io/stream/gzip.h"

#include <math.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    RAW_BLOCK = 1 << 15
};

struct ng_input {
    netgrow_context *ctx;
    struct ng_source source;
    int64_t fetched; /* of source.size, which is 0 if unknown */
    int64_t start;   /* where a regular file stood when it was opened, or -1 */
    bool exhausted, gzipped, inside_member;
    z_stream stream; /* its input is what waits in `raw`, gzipped or not */
    char raw[RAW_BLOCK];
};

const char *ng_source_name(const struct ng_source *source)
{
    return source->path ? source->path : source->name ? source->name : "the input";
}

struct ng_file_id ng_source_file(const struct ng_source *source)
{
    struct stat file;
    bool found = source->path ? stat(source->path, &file) == 0
                              : !source->data && fstat(source->fd, &file) == 0;
    return found ? ng_file_id_of(&file) : (struct ng_file_id){0};
}

static netgrow_status fetch(struct ng_input *input, char *buffer, size_t size, size_t *got)
{
    const struct ng_source *source = &input->source;
    *got = 0;
    if (source->data) {
        *got = NG_MIN(size, (size_t)(source->size - input->fetched));
        memcpy(buffer, source->data + input->fetched, *got);
    } else if (!input->exhausted) {
        NG_PASS(
            ng_descriptor_read(input->ctx, source->fd, ng_source_name(source), buffer, size, got));
    }
    input->exhausted = *got == 0;
    input->fetched += (int64_t)*got;
    return ng_progress(input->ctx, "reading", input->fetched,
                       input->fetched <= source->size ? source->size : 0);
}

/* Fills `raw` with at least `least` bytes, if that many are left. */
static netgrow_status fetch_raw(struct ng_input *input, size_t least)
{
    size_t size = 0, got;
    do {
        NG_PASS(fetch(input, input->raw + size, RAW_BLOCK - size, &got));
        size += got;
    } while (got > 0 && size < least);
    input->stream.next_in = (const Bytef *)input->raw;
    input->stream.avail_in = (uInt)size;
    return NETGROW_OK;
}

static netgrow_status start(struct ng_input *input)
{
    struct ng_source *source = &input->source;
    struct stat file;
    if (source->path)
        NG_PASS(ng_descriptor_open(input->ctx, source->path, false, &source->fd));
    input->start = -1;
    if (!source->data && fstat(source->fd, &file) == 0 && S_ISREG(file.st_mode)) {
        source->size = file.st_size;
        input->start = lseek(source->fd, 0, SEEK_CUR);
    }
    NG_PASS(fetch_raw(input, 2));
    input->gzipped = input->stream.avail_in >= 2 && memcmp(input->raw, "\x1F\x8B", 2) == 0;
    return input->gzipped ? ng_gzip_start(input->ctx, &input->stream, false) : NETGROW_OK;
}

netgrow_status ng_input_open(netgrow_context *ctx, const struct ng_source *source,
                             struct ng_input **input)
{
    NG_PASS(NG_ZALLOC(ctx, *input, 1));
    (*input)->ctx = ctx;
    (*input)->source = *source;
    return start(*input);
}

double ng_input_share_read(const struct ng_input *input)
{
    int64_t size = input ? input->source.size : 0;
    return size > 0 ? fmin(1, (double)(input->fetched - input->stream.avail_in) / (double)size)
                    : NAN;
}

bool ng_input_can_restart(const struct ng_input *input)
{
    return input->source.data || input->start >= 0;
}

netgrow_status ng_input_restart(struct ng_input *input)
{
    if (!input->source.data && lseek(input->source.fd, input->start, SEEK_SET) < 0)
        return ng_system_error(input->ctx, "read", ng_source_name(&input->source));
    if (input->gzipped)
        inflateReset(&input->stream);
    input->fetched = input->stream.avail_in = 0;
    input->exhausted = input->inside_member = false;
    return NETGROW_OK;
}

static netgrow_status damaged(struct ng_input *input, const char *how)
{
    return NG_FAIL(input->ctx, NETGROW_ERROR_FORMAT,
                   "%.700s: the gzip data is %s; download or compress the file again",
                   ng_source_name(&input->source), how);
}

/* A gzip file is a series of members, which zeros may pad. */
static netgrow_status decompress(struct ng_input *input, char *buffer, size_t size, size_t *got)
{
    z_stream *stream = &input->stream;
    stream->next_out = (Bytef *)buffer;
    stream->avail_out = (uInt)size;
    while (stream->avail_out == size) {
        if (stream->avail_in == 0)
            NG_PASS(fetch_raw(input, 1));
        if (stream->avail_in == 0 && !input->inside_member)
            break;
        if (!input->inside_member && *stream->next_in == 0) {
            stream->next_in++;
            stream->avail_in--;
            continue;
        }
        int result = inflate(stream, Z_NO_FLUSH);
        input->inside_member = result != Z_STREAM_END;
        if (result == Z_STREAM_END)
            inflateReset(stream);
        else if (result == Z_MEM_ERROR)
            return NETGROW_ERROR_MEMORY;
        else if (result != Z_OK)
            return damaged(input, result == Z_BUF_ERROR ? "truncated" : "damaged");
    }
    *got = size - stream->avail_out;
    return ng_poll(input->ctx);
}

netgrow_status ng_input_read(struct ng_input *input, char *buffer, size_t size, size_t *got)
{
    z_stream *stream = &input->stream;
    if (input->gzipped)
        return decompress(input, buffer, size, got);
    if (stream->avail_in == 0)
        return fetch(input, buffer, size, got);
    *got = NG_MIN(size, stream->avail_in);
    memcpy(buffer, stream->next_in, *got);
    stream->next_in += *got;
    stream->avail_in -= (uInt)*got;
    return NETGROW_OK;
}

void ng_input_close(struct ng_input *input)
{
    if (!input)
        return;
    if (input->gzipped)
        inflateEnd(&input->stream);
    if (input->source.path && input->source.fd >= 0)
        close(input->source.fd);
    ng_free(input);
}
