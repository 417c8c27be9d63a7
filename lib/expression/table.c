/* A table of expression. Each row of the file becomes a column of the matrix, so that no value has
 * to move, and is taken for a gene. */
#include "expression/expression.h"

#include "core/memory.h"
#include "io/table/preview.h"
#include "io/text/numbers.h"
#include "io/text/words.h"

#include <math.h>

struct reader {
    netgrow_context *ctx;
    struct ng_expression *data;
    struct ng_lines lines;
    struct ng_rows rows;
    struct ng_numbers numbers;
};

/* Up to the last cell that is filled. */
static int width_of(const struct ng_rows *rows)
{
    int width = rows->count;
    while (width > 0 && rows->cell[width - 1].length == 0)
        width--;
    return width;
}

/* Goes to the first row below any titles. */
static netgrow_status start(struct reader *r, bool hold)
{
    ng_lines_rewind(&r->lines, hold);
    r->rows.started = false;
    do
        NG_PASS(ng_rows_next(&r->rows));
    while (width_of(&r->rows) == 1);
    return r->rows.count > 0 ? NETGROW_OK
                             : NG_FILE_FAIL(&r->lines, "it has no row with two or more values");
}

/* R's header has no cell above the names. NumPy writes neither header nor names. */
static netgrow_status read_header(struct reader *r)
{
    netgrow_matrix *matrix = r->data->own;
    double number;
    ng_lines_hold(&r->lines);
    NG_PASS(ng_guess_separator(&r->lines, &r->rows.separator));
    NG_PASS(start(r, true));
    int cells = r->rows.count, width = width_of(&r->rows);
    NG_PASS(ng_rows_next(&r->rows));
    bool lacks_corner = r->rows.count == cells + 1;
    NG_PASS(start(r, false));
    lacks_corner = lacks_corner && r->rows.cell[0].length > 0;
    bool is_bare = r->data->is_bare = !lacks_corner && ng_any_number(r->rows.cell[0], &number);
    for (int i = lacks_corner || is_bare ? 0 : 1; i < width; i++, matrix->columns.rows++)
        NG_PASS(
            ng_add_label(r->ctx, matrix->row_names, is_bare ? ng_span_of("") : r->rows.cell[i]));
    return is_bare ? NETGROW_OK : ng_rows_next(&r->rows);
}

static netgrow_status read_row(struct reader *r)
{
    netgrow_matrix *matrix = r->data->own;
    struct ng_columns *columns = &matrix->columns;
    int labels = !r->data->is_bare;
    if (r->rows.count - labels < columns->rows || width_of(&r->rows) - labels > columns->rows)
        return NG_LINE_FAIL(&r->lines, "this row has %d values, and the table has %d columns",
                            width_of(&r->rows) - labels, columns->rows);
    if (columns->count == INT32_MAX)
        return NG_FAIL_AT(&r->lines, r->rows.line, NETGROW_ERROR_LIMIT, "there are too many rows");
    NG_PASS(ng_add_label(r->ctx, matrix->column_names, labels ? r->rows.cell[0] : ng_span_of("")));
    NG_PASS(ng_columns_extend(r->ctx, columns, 1, 0));
    double *value = columns->values + ng_column_start(columns, columns->count - 1);
    const struct ng_span *cell = r->rows.cell + labels;
    for (int32_t i = 0; i < columns->rows; i++) {
        if (ng_numbers_parse(&r->numbers, cell[i], r->rows.line, &value[i]))
            continue;
        if (!ng_is_missing(cell[i]))
            return NG_LINE_FAIL(&r->lines,
                                "'%s' is no finite number; after one column of names, a table of "
                                "expression has only numbers and gaps",
                                ng_excerpt(cell[i]).text);
        value[i] = NAN;
    }
    return NETGROW_OK;
}

netgrow_status ng_read_expression_table(netgrow_context *ctx, const char *path,
                                        struct ng_expression *data)
{
    netgrow_status status;
    struct reader r = {ctx, data, .rows = {.lines = &r.lines}};
    data->genes_in_columns = true;
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &r.lines));
    NG_TRY(read_header(&r));
    if (r.rows.count == 0)
        NG_TRY(NG_FILE_FAIL(&r.lines, "it has a header and no values"));
    while (r.rows.count > 0) {
        NG_TRY(read_row(&r));
        NG_TRY(ng_rows_next(&r.rows));
    }
    NG_TRY(ng_numbers_check(&r.numbers, &r.lines, "save the numbers without marks for thousands"));
done:
    ng_rows_free(&r.rows);
    ng_lines_close(&r.lines);
    return status;
}
