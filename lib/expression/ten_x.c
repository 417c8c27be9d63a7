/* 10x's sparse matrix of features by cells, in Matrix Market, and its list of features. */
#include "expression/expression.h"

#include "core/memory.h"
#include "io/text/numbers.h"
#include "io/text/rows.h"
#include "io/text/words.h"

#include <inttypes.h>
#include <math.h>

enum {
    GENE,
    CELL,
    MOST_CELLS = 100000000 /* each costs memory even if it has no entry */
};

struct entries {
    int64_t count;
    int32_t *place[2]; /* from 0 */
    double *value;
};

struct reader {
    netgrow_context *ctx;
    struct ng_lines lines;
    int64_t size[2], stated;
    struct entries entries;
    bool in_order; /* by cell, and then by gene */
};

static netgrow_status allocate(netgrow_context *ctx, struct entries *entries, int64_t count)
{
    NG_PASS(ng_require_memory(ctx, (double)count * (2 * sizeof(int32_t) + sizeof(double)),
                              "the expression data"));
    NG_PASS(NG_ALLOC(ctx, entries->place[GENE], count));
    NG_PASS(NG_ALLOC(ctx, entries->place[CELL], count));
    return NG_ALLOC(ctx, entries->value, count);
}

static void free_entries(struct entries *entries)
{
    ng_free(entries->place[GENE]);
    ng_free(entries->place[CELL]);
    ng_free(entries->value);
}

/* A whole number and the blanks around it, or else -1. */
static inline int64_t take_count(const char **at)
{
    const int most_digits = 18;
    int64_t count = 0;
    const char *start = *at;
    while (*start == ' ' || *start == '\t')
        start++;
    const char *end = start;
    for (; ng_is_digit(*end) && end - start < most_digits; end++)
        count = 10 * count + (*end - '0');
    if (end == start || (*end && *end != ' ' && *end != '\t'))
        return -1;
    *at = end;
    return count;
}

static netgrow_status next_line(struct reader *r, struct ng_span *line)
{
    do
        NG_PASS(ng_lines_next(&r->lines, line));
    while (line->text && (line->length == 0 || line->text[0] == '%'));
    return NETGROW_OK;
}

static netgrow_status read_head(struct reader *r)
{
    struct ng_span line;
    NG_PASS(ng_lines_next(&r->lines, &line));
    if (!line.text || !ng_span_starts(line, "%%matrixmarket matrix coordinate") ||
        !strstr(line.text, "general"))
        return NG_LINE_FAIL(&r->lines, "it is no general coordinate matrix of Matrix Market");
    NG_PASS(next_line(r, &line));
    const char *at = line.text ? line.text : "";
    r->size[GENE] = take_count(&at);
    r->size[CELL] = take_count(&at);
    r->stated = take_count(&at);
    if (r->size[GENE] < 1 || r->size[CELL] < 1 || r->size[CELL] > MOST_CELLS || r->stated < 0)
        return NG_LINE_FAIL(
            &r->lines, "expected the numbers of genes, cells (up to %d) and entries", MOST_CELLS);
    return allocate(r->ctx, &r->entries, r->stated);
}

static netgrow_status read_entry(struct reader *r, struct ng_span line)
{
    struct entries *e = &r->entries;
    const char *at = line.text;
    int64_t gene = take_count(&at) - 1, cell = take_count(&at) - 1, count = take_count(&at);
    struct ng_span rest = ng_span_between(at, line.text + line.length);
    rest = rest.length > 0 ? ng_span_trim(rest) : rest;
    double value = count >= 0 ? (double)count : NAN;
    bool has_value =
        count >= 0 ? rest.length == 0
                   : ng_plain_number(rest, &value) || (rest.length > 0 && ng_is_missing(rest));
    if (gene < 0 || gene >= r->size[GENE] || cell < 0 || cell >= r->size[CELL] || !has_value)
        return NG_LINE_FAIL(&r->lines, "'%s' is no entry of a matrix of %" PRId64 " by %" PRId64,
                            ng_excerpt(line).text, r->size[GENE], r->size[CELL]);
    if (e->count == r->stated)
        return NG_LINE_FAIL(&r->lines, "there are more entries than the %" PRId64 " of its head",
                            r->stated);
    int64_t i = e->count++;
    if (i > 0)
        r->in_order &= cell == e->place[CELL][i - 1] ? gene > e->place[GENE][i - 1]
                                                     : cell > e->place[CELL][i - 1];
    e->place[GENE][i] = (int32_t)gene;
    e->place[CELL][i] = (int32_t)cell;
    e->value[i] = value;
    return NETGROW_OK;
}

/* Where the entries of each gene or cell start once they are sorted, and where the last end. */
static netgrow_status find_starts(struct reader *r, int side, int64_t **start)
{
    NG_PASS(NG_ZALLOC(r->ctx, *start, r->size[side] + 1));
    for (int64_t i = 0; i < r->entries.count; i++) {
        NG_PASS(ng_poll_at(r->ctx, i));
        (*start)[r->entries.place[side][i] + 1]++;
    }
    for (int64_t k = 0; k < r->size[side]; k++)
        (*start)[k + 1] += (*start)[k];
    return NETGROW_OK;
}

/* A counting sort, which keeps the order of ties. */
static netgrow_status sort_by(struct reader *r, int side)
{
    netgrow_status status;
    struct entries old = r->entries, *sorted = &r->entries;
    int64_t *next = NULL;
    status = find_starts(r, side, &next);
    *sorted = (struct entries){.count = old.count};
    NG_TRY(status);
    NG_TRY(allocate(r->ctx, sorted, old.count));
    for (int64_t i = 0; i < old.count; i++) {
        int64_t at = next[old.place[side][i]]++;
        NG_TRY(ng_poll_at(r->ctx, i));
        sorted->place[GENE][at] = old.place[GENE][i];
        sorted->place[CELL][at] = old.place[CELL][i];
        sorted->value[at] = old.value[i];
    }
done:
    ng_free(next);
    free_entries(&old);
    return status;
}

static netgrow_status put_in_order(struct reader *r)
{
    NG_PASS(sort_by(r, GENE));
    NG_PASS(sort_by(r, CELL));
    const int32_t *gene = r->entries.place[GENE], *cell = r->entries.place[CELL];
    for (int64_t i = 1; i < r->entries.count; i++)
        if (gene[i] == gene[i - 1] && cell[i] == cell[i - 1])
            return NG_FILE_FAIL(&r->lines, "gene %d has two entries for cell %d", gene[i] + 1,
                                cell[i] + 1);
    return NETGROW_OK;
}

static netgrow_status read_entries(struct reader *r, netgrow_matrix *matrix)
{
    struct ng_span line;
    netgrow_status status;
    while ((status = next_line(r, &line)) == NETGROW_OK && line.text)
        NG_PASS(read_entry(r, line));
    NG_PASS(status);
    if (r->entries.count < r->stated)
        return NG_FILE_FAIL(&r->lines,
                            "it is cut short, with %" PRId64 " of its %" PRId64 " entries",
                            r->entries.count, r->stated);
    if (!r->in_order)
        NG_PASS(put_in_order(r));
    struct ng_columns *columns = &matrix->columns;
    NG_PASS(find_starts(r, CELL, &columns->start));
    columns->rows = (int32_t)r->size[GENE];
    columns->row = r->entries.place[GENE];
    columns->values = r->entries.value;
    r->entries.place[GENE] = NULL;
    r->entries.value = NULL;
    for (; columns->count < r->size[CELL]; columns->count++) {
        NG_PASS(ng_poll_at(r->ctx, columns->count));
        NG_PASS(ng_add_label(r->ctx, matrix->column_names, ng_span_of("")));
    }
    return NETGROW_OK;
}

/* A feature has an id and a symbol. */
static netgrow_status read_features(netgrow_context *ctx, const char *path, int64_t count,
                                    struct ng_expression *data)
{
    netgrow_status status;
    struct ng_lines lines;
    struct ng_rows rows = {&lines, .separator = '\t', .started = true};
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &lines));
    NG_TRY(ng_table_new(ctx, 0, &data->symbols));
    NG_TRY(ng_table_add_columns(ctx, data->symbols, "symbol:t"));
    while ((status = ng_rows_next(&rows)) == NETGROW_OK && rows.count > 0) {
        NG_TRY(ng_add_label(ctx, data->own->row_names, rows.cell[0]));
        NG_TRY(ng_add_label(ctx, data->symbols, ng_rows_cell(&rows, 1)));
    }
    if (status == NETGROW_OK && (data->symbols->rows != count || count > INT32_MAX))
        status =
            NG_FILE_FAIL(&lines, "it has %" PRId64 " features, and the matrix %" PRId64 " rows",
                         data->symbols->rows, count);
done:
    ng_rows_free(&rows);
    ng_lines_close(&lines);
    return status;
}

netgrow_status ng_read_10x(netgrow_context *ctx, const struct ng_expression_files *files,
                           struct ng_expression *data)
{
    netgrow_status status;
    struct reader r = {ctx, .in_order = true};
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = files->path}, &r.lines));
    NG_TRY(read_head(&r));
    NG_TRY(read_features(ctx, files->features, r.size[GENE], data));
    NG_TRY(read_entries(&r, data->own));
done:
    ng_lines_close(&r.lines);
    free_entries(&r.entries);
    return status;
}
