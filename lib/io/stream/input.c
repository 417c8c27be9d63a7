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
    z_stream stream; /* its input is what waits in `raw` */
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

netgrow_status ng_input_open(netgrow_context *ctx, const struct ng_source *source,
                             struct ng_input **input)
{
    struct stat file;
    NG_PASS(NG_ZALLOC(ctx, *input, 1));
    struct ng_input *in = *input;
    in->ctx = ctx;
    in->source = *source;
    NG_PASS(source->path ? ng_descriptor_open(ctx, source->path, false, &in->source.fd)
                         : NETGROW_OK);
    bool is_file = !source->data && fstat(in->source.fd, &file) == 0 && S_ISREG(file.st_mode);
    in->source.size = is_file ? file.st_size : source->size;
    in->start = is_file ? lseek(in->source.fd, 0, SEEK_CUR) : -1;
    return NETGROW_OK;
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

/* A gzip file is a series of members, which zeros may pad. */
static netgrow_status decompress(struct ng_input *input, char *buffer, size_t size, size_t *got)
{
    z_stream *stream = &input->stream;
    stream->next_out = (Bytef *)buffer;
    stream->avail_out = (uInt)size;
    while (stream->avail_out == size) {
        if (stream->avail_in == 0) {
            NG_PASS(fetch(input, input->raw, RAW_BLOCK, got));
            stream->next_in = (const Bytef *)input->raw;
            stream->avail_in = (uInt)*got;
        }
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
            return NG_FAIL(input->ctx, NETGROW_ERROR_FORMAT,
                           "%.700s: the gzip data is %s; download or compress the file again",
                           ng_source_name(&input->source),
                           result == Z_BUF_ERROR ? "truncated" : "damaged");
    }
    *got = size - stream->avail_out;
    return ng_poll(input->ctx);
}

netgrow_status ng_input_read(struct ng_input *input, char *buffer, size_t size, size_t *got)
{
    if (input->gzipped || input->fetched > 0)
        return (input->gzipped ? decompress : fetch)(input, buffer, size, got);
    /* The first two bytes tell, and a pipe may give them one by one. */
    while (input->fetched < 2 && !input->exhausted)
        NG_PASS(
            fetch(input, buffer + input->fetched, NG_MIN(size, RAW_BLOCK) - input->fetched, got));
    *got = (size_t)input->fetched;
    if (!(input->gzipped = *got >= 2 && memcmp(buffer, "\x1F\x8B", 2) == 0))
        return NETGROW_OK;
    NG_PASS(ng_gzip_start(input->ctx, &input->stream, false));
    input->stream.next_in = memcpy(input->raw, buffer, *got);
    input->stream.avail_in = (uInt)*got;
    return decompress(input, buffer, size, got);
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
