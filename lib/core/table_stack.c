/* The tables of several networks as one. */
#include "core/table.h"

#include <math.h>
#include <string.h>

#define LABEL "network"

static netgrow_status common_type(netgrow_context *ctx, int32_t count,
                                  const netgrow_table *const *tables, const struct ng_column *first,
                                  netgrow_column_type *type)
{
    bool is_text = first->type == NETGROW_COLUMN_TEXT;
    *type = first->type;
    for (int32_t i = 0; i < count; i++) {
        netgrow_column_type own = netgrow_table_column_type(tables[i], first->name);
        if (own != NETGROW_COLUMN_NONE && (own == NETGROW_COLUMN_TEXT) != is_text)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "the column '%.80s' holds text in one table, and numbers in another",
                           first->name);
        if (own != first->type && !is_text)
            *type = NETGROW_COLUMN_REAL;
    }
    return NETGROW_OK;
}

/* Into the last column of `stack`, from the row `at` on. */
static netgrow_status append_cells(netgrow_context *ctx, const netgrow_table *from, int64_t at,
                                   netgrow_table *stack)
{
    struct ng_column *to = &stack->columns[stack->column_count - 1];
    const int64_t *integers = netgrow_table_integers(from, to->name);
    const double *reals = netgrow_table_reals(from, to->name);
    const char *const *texts = netgrow_table_texts(from, to->name);
    for (int64_t row = 0; row < from->rows; row++) {
        NG_PASS(ng_poll_at(ctx, row));
        if (to->integers)
            to->integers[at + row] = integers[row];
        if (to->reals)
            to->reals[at + row] = reals ? reals[row] : integers ? (double)integers[row] : NAN;
        if (to->texts && texts)
            NG_PASS(ng_table_keep_text(ctx, stack, texts[row], &to->texts[at + row]));
    }
    return NETGROW_OK;
}

static netgrow_status stack_column(netgrow_context *ctx, int32_t count,
                                   const netgrow_table *const *tables,
                                   const struct ng_column *first, netgrow_table *stack)
{
    netgrow_column_type type;
    if (strcmp(first->name, LABEL) == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a table has a column " LABEL " already");
    if (netgrow_table_column_type(stack, first->name) != NETGROW_COLUMN_NONE)
        return NETGROW_OK;
    NG_PASS(common_type(ctx, count, tables, first, &type));
    NG_PASS(ng_table_add_column(ctx, stack, first->name, type));
    for (int64_t i = 0, at = 0; i < count; at += tables[i++]->rows)
        NG_PASS(append_cells(ctx, tables[i], at, stack));
    return NETGROW_OK;
}

static netgrow_status add_labels(netgrow_context *ctx, int32_t count,
                                 const netgrow_table *const *tables, const char *const *names,
                                 netgrow_table *stack)
{
    NG_PASS(ng_table_add_column(ctx, stack, LABEL, NETGROW_COLUMN_TEXT));
    const char **cell = stack->columns[0].texts, *name;
    for (int32_t i = 0; i < count; i++) {
        NG_PASS(ng_table_keep_text(ctx, stack, names[i], &name));
        for (int64_t row = 0; row < tables[i]->rows; row++)
            *cell++ = name;
    }
    return NETGROW_OK;
}

netgrow_status netgrow_table_stack(netgrow_context *ctx, int32_t count,
                                   const netgrow_table *const *tables, const char *const *names,
                                   netgrow_table **stacked)
{
    NG_CLEAR(stacked);
    NG_ENTER(ctx, tables, names, stacked);
    if (count < 1)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there is no table to stack");
    int64_t rows = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!tables[i] || !names[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "table or name %d is NULL", i);
        rows += tables[i]->rows;
    }
    netgrow_status status;
    netgrow_table *stack = NULL;
    NG_TRY(ng_table_new(ctx, rows, &stack));
    NG_TRY(add_labels(ctx, count, tables, names, stack));
    for (int32_t i = 0; i < count; i++)
        for (int32_t column = 0; column < tables[i]->column_count; column++)
            NG_TRY(stack_column(ctx, count, tables, &tables[i]->columns[column], stack));
done:
    return ng_table_finish(status, stack, stacked);
}
