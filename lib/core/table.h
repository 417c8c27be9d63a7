/* Building result tables: row by row, column by column, or field by field for a record. */
#ifndef NG_CORE_TABLE_H
#define NG_CORE_TABLE_H

#include "core/text.h"

#include <netgrow/table.h>

/* A big integer column has both reals and texts. */
struct ng_column {
    const char *name;
    netgrow_column_type type;
    int64_t *integers;
    double *reals;
    const char **texts;
};

struct netgrow_table {
    struct ng_column *columns;
    int32_t column_count;
    int64_t rows, row_capacity;
    struct ng_text_block *text; /* names and cells, in blocks that never move */
};

struct ng_cell {
    netgrow_column_type type;
    union {
        int64_t integer;
        double real;
        const char *text; /* copied into the table */
        ng_uint128 big;
    };
};

#define NG_INTEGER(value) ((struct ng_cell){NETGROW_COLUMN_INTEGER, {.integer = (value)}})
#define NG_REAL(value) ((struct ng_cell){NETGROW_COLUMN_REAL, {.real = (value)}})
#define NG_TEXT(value) ((struct ng_cell){NETGROW_COLUMN_TEXT, {.text = (value)}})
#define NG_BIG(value) ((struct ng_cell){NETGROW_COLUMN_BIG_INTEGER, {.big = (value)}})

/* A table without columns: of 0 rows to add rows to, or of its final length to fill by column. */
netgrow_status ng_table_new(netgrow_context *ctx, int64_t rows, netgrow_table **table);

/* Each adds a column of zeros or empty texts. `values` is optional and gets the array to fill,
 * which moves only when a row is added. */
netgrow_status ng_table_add_integers(netgrow_context *ctx, netgrow_table *table, const char *name,
                                     int64_t **values);
netgrow_status ng_table_add_reals(netgrow_context *ctx, netgrow_table *table, const char *name,
                                  double **values);
netgrow_status ng_table_add_column(netgrow_context *ctx, netgrow_table *table, const char *name,
                                   netgrow_column_type type);

/* Adds columns from a list such as "name:t count:i mean:r pairs:b". */
netgrow_status ng_table_add_columns(netgrow_context *ctx, netgrow_table *table, const char *list);

/* A copy that lasts as long as the table, and may stand in any number of its cells. */
netgrow_status ng_table_keep_text(netgrow_context *ctx, netgrow_table *table, const char *text,
                                  const char **kept);

/* A cell must have its column's type. */
netgrow_status ng_table_set(netgrow_context *ctx, netgrow_table *table, int64_t row, int32_t column,
                            struct ng_cell cell);
netgrow_status ng_table_add_row(netgrow_context *ctx, netgrow_table *table,
                                const struct ng_cell *cells);
#define NG_ADD_ROW(ctx, table, ...) ng_table_add_row(ctx, table, (struct ng_cell[]){__VA_ARGS__})

/* Adds a column and its value to a record. */
netgrow_status ng_table_add_field(netgrow_context *ctx, netgrow_table *record, const char *name,
                                  struct ng_cell cell);

netgrow_status ng_table_copy(netgrow_context *ctx, const netgrow_table *table,
                             netgrow_table **copy);

/* A table of `count` of the rows: those listed, or without a list the first. */
netgrow_status ng_table_of_rows(netgrow_context *ctx, const netgrow_table *table, int64_t count,
                                const int64_t *rows, netgrow_table **result);

/* If there is none of that name, the message lists those that there are. */
netgrow_status ng_table_require_column(netgrow_context *ctx, const netgrow_table *table,
                                       const char *name, const struct ng_column **column);

/* Drops all but the first `count`. */
void ng_table_keep_columns(netgrow_table *table, int32_t count);

/* Ends a function that built `table`: hands it over if `status` is good, or else frees it. */
netgrow_status ng_table_finish(netgrow_status status, netgrow_table *table, netgrow_table **out);

#endif
