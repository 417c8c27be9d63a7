/* Tables as aligned text, TSV, CSV and JSON. */
#include "core/bytes.h"
#include "core/memory.h"
#include "core/span.h"
#include "core/table.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    HEADER = -1 /* as a row: the names of the columns */
};

struct writer {
    netgrow_context *ctx;
    const netgrow_table *table;
    netgrow_bytes *out;
    bool rounded;
    struct ng_number_text number;
};

static netgrow_status put(struct writer *w, const char *text)
{
    return ng_bytes_add_text(w->ctx, w->out, text);
}

static bool is_text(const struct writer *w, int64_t row, int32_t column)
{
    return row == HEADER || w->table->columns[column].type == NETGROW_COLUMN_TEXT;
}

/* Valid until the next cell is asked for. */
static const char *cell_text(struct writer *w, int64_t row, int32_t column)
{
    const struct ng_column *from = &w->table->columns[column];
    if (row == HEADER)
        return from->name;
    if (from->type == NETGROW_COLUMN_TEXT || from->type == NETGROW_COLUMN_BIG_INTEGER)
        return from->texts[row];
    char *text = w->number.text;
    if (from->type == NETGROW_COLUMN_INTEGER) {
        if (from->integers[row] >= 0) /* faster than printf */
            w->number = ng_count_text((ng_uint128)from->integers[row]);
        else
            ng_format(text, sizeof w->number.text, "%" PRId64, from->integers[row]);
        return text;
    }
    double value = from->reals[row];
    if (isnan(value))
        return "NaN";
    if (!w->rounded)
        w->number = ng_real_text(value);
    else if (fabs(value) >= 1e5 && fabs(value) < 1e15)
        ng_format(text, sizeof w->number.text, "%.0f", value);
    else
        ng_format(text, sizeof w->number.text, "%.6g", value);
    return text;
}

/* Aligned text */

static int width_of(const char *text)
{
    int characters = 0;
    for (; *text; text++)
        characters += (*text & 0xC0) != 0x80;
    return characters;
}

/* Control characters become '?', so that a name cannot steer the terminal. */
static netgrow_status put_printable(struct writer *w, const char *text)
{
    int64_t start = w->out->size;
    NG_PASS(put(w, text));
    ng_make_printable(w->out->data + start);
    return NETGROW_OK;
}

static netgrow_status put_aligned_row(struct writer *w, int64_t row, const int *widths)
{
    int blanks = 0;
    for (int32_t column = 0; column < w->table->column_count; column++) {
        const char *text = cell_text(w, row, column);
        int spare = widths[column] - width_of(text);
        int before = w->table->columns[column].type == NETGROW_COLUMN_TEXT ? 0 : spare;
        blanks += before;
        if (*text) {
            NG_PASS(ng_bytes_format(w->ctx, w->out, "%*s", blanks, ""));
            NG_PASS(put_printable(w, text));
            blanks = 0;
        }
        blanks += spare - before + 2;
    }
    return put(w, "\n");
}

static netgrow_status write_text(struct writer *w)
{
    netgrow_status status = NETGROW_OK;
    int *widths;
    NG_PASS(NG_ZALLOC(w->ctx, widths, w->table->column_count));
    w->rounded = true;
    for (int64_t row = HEADER; row < w->table->rows; row++) {
        NG_TRY(ng_poll(w->ctx));
        for (int32_t column = 0; column < w->table->column_count; column++) {
            int width = width_of(cell_text(w, row, column));
            widths[column] = NG_MAX(widths[column], width);
        }
    }
    for (int64_t row = HEADER; row < w->table->rows; row++) {
        NG_TRY(ng_poll(w->ctx));
        NG_TRY(put_aligned_row(w, row, widths));
    }
done:
    ng_free(widths);
    return status;
}

/* A line for each column, which begins with its name. */
static netgrow_status write_transposed(struct writer *w)
{
    netgrow_status status = NETGROW_OK;
    const int64_t rows = w->table->rows;
    int *widths;
    NG_PASS(NG_ZALLOC(w->ctx, widths, rows - HEADER));
    w->rounded = true;
    for (int64_t row = HEADER; row < rows; row++) {
        NG_TRY(ng_poll_at(w->ctx, row - HEADER + 1));
        for (int32_t column = 0; column < w->table->column_count; column++) {
            int width = width_of(cell_text(w, row, column));
            widths[row - HEADER] = NG_MAX(widths[row - HEADER], width);
        }
    }
    for (int32_t column = 0; column < w->table->column_count; column++) {
        for (int64_t row = HEADER; row < rows; row++) {
            const char *text = cell_text(w, row, column);
            int spare = widths[row - HEADER] - width_of(text);
            NG_TRY(ng_poll_at(w->ctx, row - HEADER + 1));
            NG_TRY(put_printable(w, text));
            NG_TRY(row + 1 < rows ? ng_bytes_format(w->ctx, w->out, "%*s", spare + 2, "")
                                  : put(w, "\n"));
        }
    }
done:
    ng_free(widths);
    return status;
}

/* TSV and CSV */

/* Control characters but tabs and line ends are spelled \xHH, since this may reach a terminal too.
 * Without quotes, a # would start a comment. */
netgrow_status ng_bytes_add_field(netgrow_context *ctx, netgrow_bytes *bytes, const char *text,
                                  char separator)
{
    const char *end = text;
    while (ng_is_letter(*end) ||
           (end > text && (ng_is_digit(*end) || *end == '_' || (*end == ' ' && separator != ' '))))
        end++;
    if (!*end) /* as most names are, and then nothing below applies */
        return ng_bytes_add(ctx, bytes, text, end - text);
    bool quoted = strpbrk(text, "\"\t\r\n;") || strchr(text, separator) || *text == '#';
    NG_PASS(ng_bytes_add_text(ctx, bytes, quoted ? "\"" : ""));
    NG_PASS(ng_bytes_add_text(ctx, bytes, ng_is_formula(text) ? "'" : ""));
    for (bool is_utf8 = ng_is_utf8(text); *text;) {
        const char *start = text;
        while (*text && *text != '"' &&
               (*text == '\t' || *text == '\n' || !ng_control_length(text, is_utf8)))
            text++;
        NG_PASS(ng_bytes_add(ctx, bytes, start, text - start));
        for (int left = *text ? ng_control_length(text, is_utf8) : 0; left > 0; left--)
            NG_PASS(ng_bytes_format(ctx, bytes, "\\x%02X", (unsigned char)*text++));
        if (*text == '"') {
            NG_PASS(ng_bytes_add_text(ctx, bytes, "\"\""));
            text++;
        }
    }
    return ng_bytes_add_text(ctx, bytes, quoted ? "\"" : "");
}

static netgrow_status write_delimited(struct writer *w, const char *separator)
{
    for (int64_t row = HEADER; row < w->table->rows; row++) {
        NG_PASS(ng_poll(w->ctx));
        for (int32_t column = 0; column < w->table->column_count; column++) {
            const char *text = cell_text(w, row, column);
            NG_PASS(is_text(w, row, column) ? ng_bytes_add_field(w->ctx, w->out, text, *separator)
                                            : put(w, text));
            NG_PASS(put(w, column + 1 < w->table->column_count ? separator : "\n"));
        }
    }
    return NETGROW_OK;
}

static netgrow_status write_tsv(struct writer *w)
{
    return write_delimited(w, "\t");
}

static netgrow_status write_csv(struct writer *w)
{
    return write_delimited(w, ",");
}

/* JSON */

static netgrow_status put_json_string(struct writer *w, const char *text)
{
    if (!ng_is_utf8(text))
        return NG_FAIL(w->ctx, NETGROW_ERROR_FORMAT,
                       "JSON cannot hold '%.80s', which is not UTF-8; save its file as UTF-8",
                       text);
    NG_PASS(put(w, "\""));
    for (; *text; text++) {
        int control = ng_control_length(text, true);
        if (control > 0) {
            text += control - 1;
            NG_PASS(ng_bytes_format(w->ctx, w->out, "\\u%04x", (unsigned char)*text));
            continue;
        }
        if (*text == '"' || *text == '\\')
            NG_PASS(put(w, "\\"));
        NG_PASS(ng_bytes_add(w->ctx, w->out, text, 1));
    }
    return put(w, "\"");
}

static netgrow_status put_json_object(struct writer *w, int64_t row)
{
    NG_PASS(put(w, "{"));
    for (int32_t column = 0; column < w->table->column_count; column++) {
        const struct ng_column *from = &w->table->columns[column];
        NG_PASS(put(w, column > 0 ? ", " : ""));
        NG_PASS(put_json_string(w, from->name));
        NG_PASS(put(w, ": "));
        if (is_text(w, row, column))
            NG_PASS(put_json_string(w, from->texts[row]));
        else if (from->type == NETGROW_COLUMN_REAL && !isfinite(from->reals[row]))
            NG_PASS(put(w, "null"));
        else
            NG_PASS(put(w, cell_text(w, row, column)));
    }
    return put(w, "}");
}

static netgrow_status write_json(struct writer *w)
{
    NG_PASS(put(w, "["));
    for (int64_t row = 0; row < w->table->rows; row++) {
        NG_PASS(ng_poll(w->ctx));
        NG_PASS(put(w, row > 0 ? ",\n  " : "\n  "));
        NG_PASS(put_json_object(w, row));
    }
    return put(w, "\n]\n");
}

static netgrow_status write_json_record(struct writer *w)
{
    NG_PASS(put_json_object(w, 0));
    return put(w, "\n");
}

static const struct format {
    const char *name;
    netgrow_status (*write)(struct writer *);
    bool record;
} formats[] = {
    {"text", write_text, false},
    {"text-record", write_transposed, true},
    {"json", write_json, false},
    {"json-record", write_json_record, true},
    {"tsv", write_tsv, false},
    {"csv", write_csv, false},
    {"text-transposed", write_transposed, false},
};

netgrow_status netgrow_table_format(netgrow_context *ctx, const netgrow_table *table,
                                    const char *format, netgrow_bytes **text)
{
    NG_CLEAR(text);
    NG_ENTER(ctx, table, format, text);
    for (const struct format *f = formats; f < formats + NG_LENGTH(formats); f++) {
        if (strcmp(f->name, format) != 0)
            continue;
        if (f->record && table->rows != 1)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s needs a table of one row, not %" PRId64,
                           format, table->rows);
        struct writer w = {.ctx = ctx, .table = table};
        NG_PASS(ng_bytes_new(ctx, &w.out));
        return ng_bytes_finish(f->write(&w), w.out, text);
    }
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "a table has no format '%.80s'; use text, tsv, csv, json, text-transposed, "
                   "text-record or json-record",
                   format);
}
