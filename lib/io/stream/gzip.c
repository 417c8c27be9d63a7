#include "io/stream/gzip.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    LEVEL = 1, /* on a matrix of counts, 3 takes nearly twice as long and saves 5% */
    MEMORY_LEVEL = 8
};

static void *allocate(void *ctx, unsigned count, unsigned size)
{
    return ng_allocate(ctx, count, size, false);
}

static void release(void *ctx, void *block)
{
    (void)ctx;
    ng_free(block);
}

netgrow_status ng_gzip_start(netgrow_context *ctx, z_stream *stream, bool compressing)
{
    stream->zalloc = allocate;
    stream->zfree = release;
    stream->opaque = ctx;
    int result = compressing ? deflateInit2(stream, LEVEL, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                                            Z_DEFAULT_STRATEGY)
                             : inflateInit2(stream, GZIP_WINDOW);
    if (result == Z_OK || result == Z_MEM_ERROR)
        return result == Z_OK ? NETGROW_OK : NETGROW_ERROR_MEMORY;
    return NG_FAIL(ctx, NETGROW_ERROR_IO, "zlib cannot start: %s", zError(result));
}

bool ng_is_gzip_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && ng_same_word(extension, ".gz");
}
