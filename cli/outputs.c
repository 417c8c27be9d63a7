#include "outputs.h"

#include "arguments.h"
#include "paths.h"
#include "progress.h"
#include "session.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LINE_WIDTH = 100,
    MOST_RESCUED_ROWS = 10000 /* longer tables are lists, which are quick to make again */
};

static struct piece {
    struct piece *next;
    const char *text;
    size_t length;
} * first, **last = &first;

static bool after_heading;
static const char *saving_error;

/* The text must last as long as the session. */
static void put_part(const char *text, size_t length)
{
    *last = allocate(1, sizeof **last);
    **last = (struct piece){NULL, text, length};
    last = &(*last)->next;
}

static void put(const char *text)
{
    put_part(text, strlen(text));
}

/* `key` is NULL where the text brings its own. */
static void begin_result(const char *key)
{
    if (!flag("json")) {
        put(first && !after_heading ? "\n" : "");
        after_heading = false;
        return;
    }
    put(first ? ", " : "{");
    if (key) {
        put("\"");
        put(key);
        put("\": ");
    }
}

static const netgrow_bytes *formatted(const netgrow_table *table, const char *format)
{
    netgrow_bytes *text;
    check(netgrow_table_format(context, table, format, &text));
    return KEEP(text);
}

/* Leaves out `head` bytes at the start and `tail` at the end. */
static void put_table(const netgrow_table *table, const char *format, size_t head, size_t tail)
{
    const netgrow_bytes *text = formatted(table, format);
    put_part(netgrow_bytes_data(text) + head, (size_t)netgrow_bytes_size(text) - head - tail);
}

void show_record(const netgrow_table *record)
{
    begin_result(NULL);
    if (flag("json"))
        put_table(record, "json-record", strlen("{"), strlen("}\n"));
    else
        put_table(record, flag("tsv") ? "tsv" : "text-record", 0, 0);
}

static void show_in(const char *text_format, const char *key, const netgrow_table *table)
{
    begin_result(key);
    if (flag("json"))
        put_table(table, "json", 0, strlen("\n"));
    else
        put_table(table, flag("tsv") ? "tsv" : text_format, 0, 0);
}

void show_table(const char *key, const netgrow_table *table)
{
    show_in("text", key, table);
}

static void put_json_string(const char *text)
{
    char *quoted = allocate(2 * strlen(text) + 3, 1), *end = quoted;
    for (*end++ = '"'; *text; *end++ = *text++)
        if (*text == '"' || *text == '\\')
            *end++ = '\\';
    *end = '"';
    put(quoted);
}

static void put_wrapped(const char *text)
{
    while (*text) {
        size_t length = strlen(text), blank = length > LINE_WIDTH ? LINE_WIDTH : 0;
        while (blank > 0 && text[blank] != ' ')
            blank--;
        length = blank ? blank : length;
        put_part(text, length);
        put("\n");
        text += length + (blank > 0);
    }
}

void show_sentence(const char *key, const char *text)
{
    if (flag("tsv")) {
        notice("%s", text);
        return;
    }
    begin_result(key);
    if (flag("json"))
        put_json_string(text);
    else
        put_wrapped(text);
}

void show_heading(const char *text)
{
    if (flag("json") || flag("tsv"))
        return;
    begin_result(NULL);
    put(text);
    put("\n");
    after_heading = true;
}

void show_seed(void)
{
    if (!flag("json"))
        return;
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, seed());
    begin_result("seed");
    put(copy_text(digits, sizeof digits));
}

/* Outside JSON, it follows its name. */
static const char *number_text(const char *name, double value)
{
    char text[80];
    if (flag("json"))
        snprintf(text, sizeof text, isfinite(value) ? "%.17g" : "null", value);
    else
        snprintf(text, sizeof text, "%s  %.6g", name, isnan(value) ? NAN : value);
    return copy_text(text, sizeof text);
}

void show_number(const char *key, double value)
{
    if (flag("json")) {
        begin_result(key);
        put(number_text(key, value));
    } else {
        show_sentence(key, number_text(key, value));
    }
}

static void show_of_each(const char *key, const char *const *texts, void (*put_json)(const char *))
{
    if (flag("json")) {
        begin_result(key);
        for (int i = 0; i < arguments.operand_count; i++) {
            put(i > 0 ? ", " : "[");
            put_json(texts[i]);
        }
        put("]");
        return;
    }
    for (int i = 0; i < arguments.operand_count; i++) {
        const char *name = arguments.operands[i];
        char *line = allocate(strlen(name) + strlen(": ") + strlen(texts[i]) + 1, 1);
        stpcpy(stpcpy(stpcpy(line, name), ": "), texts[i]);
        make_printable(line);
        show_sentence(key, line);
    }
}

void show_sentence_of_each(const char *key, const char *const *texts)
{
    show_of_each(key, texts, put_json_string);
}

void show_number_of_each(const char *key, const char *name, const double *values)
{
    const char **texts = allocate(arguments.operand_count, sizeof(void *));
    for (int i = 0; i < arguments.operand_count; i++)
        texts[i] = number_text(name, values[i]);
    show_of_each(key, texts, put);
}

static const char *file_or_standard_output(const char *path)
{
    return is_file(path) ? path : "/dev/stdout";
}

const char *table_format(const char *path)
{
    netgrow_bytes *format;
    check(netgrow_table_format_of_path(context, path ? path : "", &format));
    return netgrow_bytes_data(KEEP(format));
}

static bool is_saved(netgrow_status status)
{
    if (status != NETGROW_ERROR_IO && status != NETGROW_ERROR_FORMAT)
        check(status);
    if (status != NETGROW_OK)
        saving_error = copy_text(netgrow_context_error(context), SIZE_MAX);
    return status == NETGROW_OK;
}

bool save_table(const netgrow_table *table, const char *path)
{
    if (!path)
        return false;
    const netgrow_bytes *text = formatted(table, table_format(path));
    return is_saved(netgrow_bytes_write(context, text, file_or_standard_output(path)));
}

static const netgrow_table *arranged(const netgrow_table *table)
{
    netgrow_table *rows;
    if (!flag("sort") && !flag("head"))
        return table;
    check(netgrow_table_sorted(context, table, flag("sort"), flag("reverse") != NULL,
                               flag_count("head", -1), &rows));
    return KEEP(rows);
}

static void show_or_save_in(const char *text_format, const char *key, const netgrow_table *table)
{
    bool to_file = is_file(flag("output"));
    bool lost = to_file && !save_table(table, flag("output"));
    if (flag("json") || !to_file || (lost && netgrow_table_row_count(table) <= MOST_RESCUED_ROWS))
        show_in(text_format, key, table);
}

void show_or_save(const char *key, const netgrow_table *table)
{
    show_or_save_in("text", key, arranged(table));
}

void show_or_save_networks(const char *key, const netgrow_table *table)
{
    table = arranged(table);
    bool is_wide = netgrow_table_column_count(table) > netgrow_table_row_count(table);
    show_or_save_in(is_wide ? "text-transposed" : "text", key, table);
}

void check_model_output(void)
{
    netgrow_bytes *format;
    if (!flag("output"))
        return;
    if (netgrow_table_format_of_path(context, flag("output"), &format) != NETGROW_OK ||
        strcmp(netgrow_bytes_data(KEEP(format)), "tsv") != 0)
        fail_usage("-o writes a model file, and %s is named like something else; end the name in "
                   ".model",
                   flag("output"));
}

void save_model(const netgrow_model *model, const char *path)
{
    is_saved(netgrow_model_write(context, model, file_or_standard_output(path)));
}

void finish_output(void)
{
    if (flag("json"))
        put(first ? "}\n" : "{}\n");
    clear_progress();
    for (const struct piece *piece = first; piece; piece = piece->next)
        fwrite(piece->text, 1, piece->length, stdout);
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write to standard output: %s", strerror(errno));
    if (saving_error)
        fail("%s", saving_error);
}
