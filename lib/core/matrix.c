#include "core/matrix.h"

#include "core/memory.h"

#include <string.h>

netgrow_status ng_columns_extend(netgrow_context *ctx, struct ng_columns *columns, int32_t count,
                                 int64_t values)
{
    int64_t total = ng_column_start(columns, columns->count) +
                    (columns->sparse ? values : (int64_t)count * columns->rows);
    /* The arrays exist even if they are empty, since NULL tells that a matrix is dense. */
    NG_PASS(NG_RESERVE(ctx, columns->values, columns->value_capacity, NG_MAX(total, 1)));
    if (columns->sparse) {
        NG_PASS(NG_RESERVE(ctx, columns->row, columns->row_capacity, NG_MAX(total, 1)));
        NG_PASS(NG_RESERVE(ctx, columns->start, columns->start_capacity,
                           (int64_t)columns->count + count + 1));
        columns->start[0] = 0;
    }
    columns->count += count;
    return NETGROW_OK;
}

netgrow_status ng_columns_add(netgrow_context *ctx, struct ng_columns *columns, int32_t count,
                              const double *values)
{
    const int32_t rows = columns->rows;
    int64_t at = ng_column_start(columns, columns->count);
    if (!columns->sparse) {
        NG_PASS(ng_columns_extend(ctx, columns, count, 0));
        memcpy(columns->values + at, values, (size_t)rows * (size_t)count * sizeof *values);
        return NETGROW_OK;
    }
    /* Every value is stored, and a zero is then overwritten, since a branch would be a guess. */
    for (int32_t c = 0; c < count; c++, values += rows) {
        NG_PASS(ng_columns_extend(ctx, columns, 1, rows));
        double *value = columns->values;
        int32_t *row = columns->row;
        for (int32_t r = 0; r < rows; r++) {
            bool is_kept = values[r] != 0;
            value[at] = values[r];
            row[at] = r;
            at += is_kept;
        }
        columns->start[columns->count] = at;
    }
    return NETGROW_OK;
}

netgrow_status ng_columns_append(netgrow_context *ctx, struct ng_columns *columns,
                                 const struct ng_columns *more)
{
    NG_CHECK(columns->sparse && more->sparse);
    int32_t first = columns->count;
    int64_t before = ng_column_start(columns, first), added = ng_column_start(more, more->count);
    NG_PASS(ng_columns_extend(ctx, columns, more->count, added));
    memcpy(columns->values + before, more->values, (size_t)added * sizeof *more->values);
    memcpy(columns->row + before, more->row, (size_t)added * sizeof *more->row);
    for (int32_t c = 1; c <= more->count; c++)
        columns->start[first + c] = before + more->start[c];
    return NETGROW_OK;
}

void ng_columns_free(struct ng_columns *columns)
{
    ng_free(columns->values);
    ng_free(columns->start);
    ng_free(columns->row);
}

static netgrow_status copy_names(netgrow_context *ctx, int32_t count, const char *const *names,
                                 netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, count, table));
    NG_PASS(ng_table_add_column(ctx, *table, "name", NETGROW_COLUMN_TEXT));
    for (int32_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        if (!names[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "name %d of the matrix is NULL", i);
        NG_PASS(ng_table_set(ctx, *table, i, 0, NG_TEXT(names[i])));
    }
    return NETGROW_OK;
}

static netgrow_status finish(netgrow_status status, netgrow_matrix *made, netgrow_matrix **matrix)
{
    if (status == NETGROW_OK)
        *matrix = made;
    else
        netgrow_matrix_free(made);
    return status;
}

netgrow_status ng_matrix_new(netgrow_context *ctx, int32_t rows, int32_t columns,
                             const char *const *row_names, const char *const *column_names,
                             bool sparse, netgrow_matrix **matrix)
{
    netgrow_status status;
    netgrow_matrix *made;
    NG_PASS(NG_ZALLOC(ctx, made, 1));
    made->columns = (struct ng_columns){.rows = rows, .sparse = sparse};
    NG_TRY(copy_names(ctx, rows, row_names, &made->row_names));
    NG_TRY(copy_names(ctx, columns, column_names, &made->column_names));
done:
    return finish(status, made, matrix);
}

netgrow_status netgrow_matrix_new(netgrow_context *ctx, int32_t rows, int32_t columns,
                                  const char *const *row_names, const char *const *column_names,
                                  const double *values, netgrow_matrix **matrix)
{
    NG_CLEAR(matrix);
    NG_ENTER(ctx, row_names, column_names, values, matrix);
    if (rows < 0 || columns < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a matrix cannot have %d rows and %d columns",
                       rows, columns);
    netgrow_status status;
    netgrow_matrix *made = NULL;
    NG_TRY(ng_matrix_new(ctx, rows, columns, row_names, column_names, false, &made));
    NG_TRY(ng_columns_add(ctx, &made->columns, columns, values));
done:
    return finish(status, made, matrix);
}

int32_t netgrow_matrix_row_count(const netgrow_matrix *matrix)
{
    return matrix ? matrix->columns.rows : 0;
}

int32_t netgrow_matrix_column_count(const netgrow_matrix *matrix)
{
    return matrix ? matrix->columns.count : 0;
}

const char *const *netgrow_matrix_row_names(const netgrow_matrix *matrix)
{
    return matrix ? matrix->row_names->columns->texts : NULL;
}

const char *const *netgrow_matrix_column_names(const netgrow_matrix *matrix)
{
    return matrix ? matrix->column_names->columns->texts : NULL;
}

const double *netgrow_matrix_values(const netgrow_matrix *matrix)
{
    return matrix ? matrix->columns.values : NULL;
}

const int64_t *netgrow_matrix_column_starts(const netgrow_matrix *matrix)
{
    return matrix ? matrix->columns.start : NULL;
}

const int32_t *netgrow_matrix_value_rows(const netgrow_matrix *matrix)
{
    return matrix ? matrix->columns.row : NULL;
}

void netgrow_matrix_free(netgrow_matrix *matrix)
{
    if (!matrix)
        return;
    ng_columns_free(&matrix->columns);
    netgrow_table_free(matrix->row_names);
    netgrow_table_free(matrix->column_names);
    ng_free(matrix);
}
