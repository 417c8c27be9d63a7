#include "io/stream/output.h"

#include "core/memory.h"
#include "core/text.h"
#include "io/stream/descriptor.h"
#include "io/text/numbers.h"

#include <math.h>

static netgrow_status deliver(struct ng_output *out, const char *data, size_t size)
{
    if (out->bytes)
        return ng_bytes_add(out->ctx, out->bytes, data, (int64_t)size);
    return ng_descriptor_write(out->ctx, out->file.fd, out->file.name, data, size);
}

static netgrow_status flush(struct ng_output *out, bool last)
{
    size_t used = out->used;
    out->used = 0;
    NG_PASS(out->status);
    NG_PASS(ng_poll(out->ctx));
    if (!out->gzipped)
        return deliver(out, out->buffer, used);
    z_stream *stream = &out->stream;
    stream->next_in = (const Bytef *)out->buffer;
    stream->avail_in = (uInt)used;
    do {
        stream->next_out = (Bytef *)out->packed;
        stream->avail_out = sizeof out->packed;
        deflate(stream, last ? Z_FINISH : Z_NO_FLUSH);
        NG_PASS(deliver(out, out->packed, sizeof out->packed - stream->avail_out));
    } while (stream->avail_out == 0);
    return NETGROW_OK;
}

netgrow_status ng_output_open(netgrow_context *ctx, const struct ng_sink *sink, bool gzipped,
                              struct ng_output **output)
{
    NG_PASS(NG_ZALLOC(ctx, *output, 1));
    struct ng_output *out = *output;
    out->ctx = ctx;
    out->bytes = sink->bytes;
    out->file.name = "the output";
    out->file.fd = sink->fd;
    out->gzipped = gzipped;
    out->status = gzipped ? ng_gzip_start(ctx, &out->stream, true) : NETGROW_OK;
    if (sink->path && out->status == NETGROW_OK)
        out->status = ng_atomic_file_open(ctx, sink->path, &out->file);
    *output = out->status == NETGROW_OK ? out : NULL;
    return *output ? NETGROW_OK : ng_output_close(out);
}

netgrow_status ng_output_close(struct ng_output *out)
{
    netgrow_status status = ng_atomic_file_close(out->ctx, &out->file, flush(out, true));
    if (out->gzipped)
        deflateEnd(&out->stream);
    ng_free(out);
    return status;
}

void ng_put_across_blocks(struct ng_output *out, struct ng_span span)
{
    while (span.length > 0 && out->status == NETGROW_OK) {
        size_t part = NG_MIN(span.length, NG_OUTPUT_BLOCK - out->used);
        memcpy(out->buffer + out->used, span.text, part);
        out->used += part;
        span = ng_span_after(span, part);
        if (out->used == NG_OUTPUT_BLOCK)
            out->status = flush(out, false);
    }
}

void ng_put_escaping_quotes(struct ng_output *out, const char *text, char escape)
{
    for (const char *quote; (quote = strchr(text, '"')); text = quote + 1) {
        ng_put_span(out, ng_span_between(text, quote));
        ng_put(out, (char[]){escape, '"', '\0'});
    }
    ng_put(out, text);
}

/* Puts `whole` with a point before its last `decimals` digits, and without zeros at the end. */
static NG_INLINE void put_decimal(struct ng_output *out, bool negative, uint64_t whole,
                                  int decimals)
{
    char text[32], *end = text + sizeof text, *first = end;
    for (; decimals > 0 && whole % 10 == 0; decimals--)
        whole /= 10;
    for (int i = 0; i < decimals; i++, whole /= 10)
        *--first = (char)('0' + whole % 10);
    if (decimals > 0)
        *--first = '.';
    do
        *--first = (char)('0' + whole % 10);
    while ((whole /= 10) > 0);
    if (negative)
        *--first = '-';
    ng_put_span(out, ng_span_between(first, end));
}

void ng_put_integer(struct ng_output *out, int64_t value)
{
    put_decimal(out, value < 0, value < 0 ? -(uint64_t)value : (uint64_t)value, 0);
}

/* Most weights are scores of a few decimals, which need no search for their digits: a quotient of
 * two exact integers is rounded just as the decimal that they spell. */
void ng_put_real(struct ng_output *out, double value)
{
    double size = fabs(value), millionths = rint(size * 1e6);
    if (size < 1e9 && millionths / 1e6 == size)
        put_decimal(out, signbit(value), (uint64_t)(int64_t)millionths, 6);
    else
        ng_put(out, ng_real_text(value).text);
}

void ng_put_rounded(struct ng_output *out, double value, int digits)
{
    const double *power = ng_powers_of_ten;
    const int most_zeros = 5; /* after the point; a smaller number is shorter with an exponent */
    double size = fabs(value);
    if (size < 1e15 && size == (double)(int64_t)size) {
        ng_put_integer(out, (int64_t)value);
    } else if (digits == 0 || isnan(value)) {
        ng_put(out, isnan(value) ? "NaN" : ng_real_text(value).text);
    } else if (size * power[most_zeros] < 1 || size >= power[digits]) {
        struct ng_number_text number;
        ng_format(number.text, sizeof number.text, "%.*g", digits, value);
        ng_put(out, number.text);
    } else {
        int decimals = digits - 1;
        while (size * power[decimals] >= power[digits])
            decimals--;
        while (size * power[decimals] < power[digits - 1])
            decimals++;
        put_decimal(out, value < 0, (uint64_t)(int64_t)rint(size * power[decimals]), decimals);
    }
}
