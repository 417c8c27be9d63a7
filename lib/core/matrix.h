/* The inside of a matrix. Whoever makes one may fill it in until it is handed out. */
#ifndef NG_CORE_MATRIX_H
#define NG_CORE_MATRIX_H

#include "core/table.h"

#include <netgrow/matrix.h>

/* Columns without names. Set `rows` and `sparse`, and zero the rest. */
struct ng_columns {
    int32_t rows, count;
    bool sparse;
    double *values;
    int64_t *start; /* if sparse: count + 1 places in `values` */
    int32_t *row;   /* if sparse: of each value */
    int64_t value_capacity, start_capacity, row_capacity;
};

/* Adds `count` columns to be filled in. They have `values` values in all if they are sparse, and
 * the caller then sets where each ends. */
netgrow_status ng_columns_extend(netgrow_context *ctx, struct ng_columns *columns, int32_t count,
                                 int64_t values);

/* Adds a copy of `count` dense columns, without their zeros if `columns` are sparse. */
netgrow_status ng_columns_add(netgrow_context *ctx, struct ng_columns *columns, int32_t count,
                              const double *values);

/* Adds a copy of sparse columns. */
netgrow_status ng_columns_append(netgrow_context *ctx, struct ng_columns *columns,
                                 const struct ng_columns *more);

static inline int64_t ng_column_start(const struct ng_columns *columns, int32_t column)
{
    return columns->sparse && column > 0 ? columns->start[column] : (int64_t)column * columns->rows;
}

void ng_columns_free(struct ng_columns *columns);

struct netgrow_matrix {
    struct ng_columns columns;
    netgrow_table *row_names, *column_names; /* each has one column */

    /* How its file shows it. */
    char corner[16]; /* the heading of the names of the rows */
    int digits;      /* significant ones of a value that is not whole; 0 for all */
    bool has_counts; /* every value is whole */
};

/* A matrix with copies of these names, whose columns are still to be added. */
netgrow_status ng_matrix_new(netgrow_context *ctx, int32_t rows, int32_t columns,
                             const char *const *row_names, const char *const *column_names,
                             bool sparse, netgrow_matrix **matrix);

#endif
