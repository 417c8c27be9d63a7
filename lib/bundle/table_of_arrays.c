/* Tables from a caller's arrays, which are checked here. */
#include "core/table.h"

#include <string.h>

enum {
    MOST_COLUMNS = 10000
};

static bool parse_big(const char *digits, ng_uint128 *big)
{
    *big = 0;
    for (const char *c = digits; *c; c++) {
        unsigned digit = (unsigned)(*c - '0');
        if (digit > 9 || *big > (~(ng_uint128)0 - digit) / 10)
            return false;
        *big = 10 * *big + digit;
    }
    return *digits != '\0';
}

static netgrow_status add_array(netgrow_context *ctx, netgrow_table *table, const char *name,
                                int32_t type, const void *values)
{
    if (!name || !values || type < NETGROW_COLUMN_INTEGER || type > NETGROW_COLUMN_BIG_INTEGER)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "column %d lacks a name, values or a known type", table->column_count);
    if (netgrow_table_column_type(table, name) != NETGROW_COLUMN_NONE)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "two columns are named '%.80s'", name);
    NG_PASS(ng_table_add_column(ctx, table, name, (netgrow_column_type)type));
    const struct ng_column *column = &table->columns[table->column_count - 1];
    if (!column->texts) {
        memcpy(column->integers ? (void *)column->integers : (void *)column->reals, values,
               (size_t)table->rows * sizeof(double));
        return ng_poll(ctx);
    }
    const char *const *texts = values;
    for (int64_t row = 0; row < table->rows; row++) {
        struct ng_cell cell = {column->type, {.text = texts[row]}};
        if (!texts[row] || (column->reals && !parse_big(texts[row], &cell.big)))
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "row %.0f of the column '%.80s' is no %s",
                           (double)row, name, column->reals ? "count below 2^128" : "text");
        NG_PASS(ng_poll_at(ctx, row));
        NG_PASS(ng_table_set(ctx, table, row, table->column_count - 1, cell));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_table_new(netgrow_context *ctx, int64_t rows, int32_t count,
                                 const char *const *names, const int32_t *types,
                                 const void *const *columns, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, names, types, columns, table);
    if (rows < 0 || count < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the size of a table must not be negative");
    if (count > MOST_COLUMNS)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "a table has at most %d columns", MOST_COLUMNS);
    netgrow_status status;
    netgrow_table *made = NULL;
    NG_TRY(ng_table_new(ctx, rows, &made));
    for (int32_t i = 0; i < count; i++)
        NG_TRY(add_array(ctx, made, names[i], types[i], columns[i]));
done:
    return ng_table_finish(status, made, table);
}
