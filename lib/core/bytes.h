/* Building text in memory. */
#ifndef NG_CORE_BYTES_H
#define NG_CORE_BYTES_H

#include "core/context.h"

#include <netgrow/bytes.h>

struct netgrow_bytes {
    char *data; /* always followed by a NUL */
    int64_t size, capacity;
};

netgrow_status ng_bytes_new(netgrow_context *ctx, netgrow_bytes **bytes);
netgrow_status ng_bytes_add(netgrow_context *ctx, netgrow_bytes *bytes, const char *data,
                            int64_t size);
netgrow_status ng_bytes_add_text(netgrow_context *ctx, netgrow_bytes *bytes, const char *text);
netgrow_status ng_bytes_format(netgrow_context *ctx, netgrow_bytes *bytes, const char *format, ...)
    NG_PRINTF(3, 4);

/* Adds a text as a cell of TSV or CSV, in such a way that it stays text. */
netgrow_status ng_bytes_add_field(netgrow_context *ctx, netgrow_bytes *bytes, const char *text,
                                  char separator);

/* Ends a function that built `bytes`: hands them over if `status` is good, or else frees them. */
netgrow_status ng_bytes_finish(netgrow_status status, netgrow_bytes *bytes, netgrow_bytes **out);

#endif
