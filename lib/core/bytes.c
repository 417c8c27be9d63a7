#include "core/bytes.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

netgrow_status ng_bytes_new(netgrow_context *ctx, netgrow_bytes **bytes)
{
    netgrow_bytes *empty;
    *bytes = NULL;
    NG_PASS(NG_ZALLOC(ctx, empty, 1));
    return ng_bytes_finish(ng_bytes_add_text(ctx, empty, ""), empty, bytes);
}

netgrow_status ng_bytes_add(netgrow_context *ctx, netgrow_bytes *bytes, const char *data,
                            int64_t size)
{
    NG_PASS(NG_RESERVE(ctx, bytes->data, bytes->capacity, bytes->size + size + 1));
    memcpy(bytes->data + bytes->size, data, (size_t)size);
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
    return NETGROW_OK;
}

netgrow_status ng_bytes_add_text(netgrow_context *ctx, netgrow_bytes *bytes, const char *text)
{
    return ng_bytes_add(ctx, bytes, text, (int64_t)strlen(text));
}

netgrow_status ng_bytes_format(netgrow_context *ctx, netgrow_bytes *bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = ng_vformat(NULL, 0, format, arguments);
    va_end(arguments);
    NG_PASS(NG_RESERVE(ctx, bytes->data, bytes->capacity, bytes->size + length + 1));

    va_start(arguments, format);
    bytes->size += ng_vformat(bytes->data + bytes->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return NETGROW_OK;
}

netgrow_status netgrow_bytes_new(netgrow_context *ctx, const char *data, int64_t size,
                                 netgrow_bytes **bytes)
{
    NG_CLEAR(bytes);
    NG_ENTER(ctx, data, bytes);
    if (size < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the size must not be negative");
    netgrow_bytes *copy;
    NG_PASS(ng_bytes_new(ctx, &copy));
    return ng_bytes_finish(ng_bytes_add(ctx, copy, data, size), copy, bytes);
}

netgrow_status ng_bytes_finish(netgrow_status status, netgrow_bytes *bytes, netgrow_bytes **out)
{
    if (status == NETGROW_OK)
        *out = bytes;
    else
        netgrow_bytes_free(bytes);
    return status;
}

const char *netgrow_bytes_data(const netgrow_bytes *bytes)
{
    return bytes ? bytes->data : NULL;
}

int64_t netgrow_bytes_size(const netgrow_bytes *bytes)
{
    return bytes ? bytes->size : 0;
}

void netgrow_bytes_free(netgrow_bytes *bytes)
{
    if (!bytes)
        return;
    ng_free(bytes->data);
    ng_free(bytes);
}
