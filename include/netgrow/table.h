/**
 * Tables of named, typed columns, which hold every tabular result.
 *
 * A record is a table of one row. Look columns up by name: later releases may add some. Tables are
 * immutable, so threads may share them.
 */
#ifndef NETGROW_TABLE_H
#define NETGROW_TABLE_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a column holds. */
typedef enum netgrow_column_type {
    NETGROW_COLUMN_NONE = 0,       /**< there is no such column */
    NETGROW_COLUMN_INTEGER = 1,    /**< read with netgrow_table_integers() */
    NETGROW_COLUMN_REAL = 2,       /**< read with netgrow_table_reals(); undefined values are NaN */
    NETGROW_COLUMN_TEXT = 3,       /**< read with netgrow_table_texts() */
    NETGROW_COLUMN_BIG_INTEGER = 4 /**< may pass 2^63: rounded as reals, exact as decimal texts */
} netgrow_column_type;

/**
 * Makes a table from a copy of `count` columns of `rows` values each. `types` are values of
 * netgrow_column_type. A column is an array of int64_t, of double, or of strings, which for big
 * integers hold their decimal digits.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative size, another type, a NULL in an array, a name that
 * stands twice, or a big integer that is not from 0 to 2^128 - 1; NETGROW_ERROR_LIMIT for more than
 * 10,000 columns.
 * Cost: linear in the cells, and quadratic in the columns.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_table_new(netgrow_context *ctx, int64_t rows, int32_t count,
                                             const char *const *names, const int32_t *types,
                                             const void *const *columns, netgrow_table **table);

/**
 * The number of rows.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_table_row_count(const netgrow_table *table);

/**
 * The number of columns.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int32_t netgrow_table_column_count(const netgrow_table *table);

/**
 * The name of a column, counted from 0.
 *
 * Result: borrowed from the table.
 * Errors: NULL if there is no such column.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_table_column_name(const netgrow_table *table, int32_t column);

/**
 * The type of the column with this name.
 *
 * Result: the type.
 * Errors: NETGROW_COLUMN_NONE if there is no such column.
 * Cost: linear in the columns.
 * Since: 0.1
 */
NETGROW_API netgrow_column_type netgrow_table_column_type(const netgrow_table *table,
                                                          const char *name);

/**
 * The values of an integer column.
 *
 * Result: one value a row, borrowed from the table.
 * Errors: NULL if there is no such column of that type.
 * Cost: linear in the columns.
 * Since: 0.1
 */
NETGROW_API const int64_t *netgrow_table_integers(const netgrow_table *table, const char *name);

/**
 * The values of a real or big integer column.
 *
 * Result: one value a row, borrowed from the table.
 * Errors: NULL if there is no such column of those types.
 * Cost: linear in the columns.
 * Since: 0.1
 */
NETGROW_API const double *netgrow_table_reals(const netgrow_table *table, const char *name);

/**
 * The values of a text or big integer column.
 *
 * Result: one string a row, borrowed from the table.
 * Errors: NULL if there is no such column of those types.
 * Cost: linear in the columns.
 * Since: 0.1
 */
NETGROW_API const char *const *netgrow_table_texts(const netgrow_table *table, const char *name);

/**
 * The rows whose text column `name` holds `value`, without that column.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such text column.
 * Cost: linear in the cells.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_table_where(netgrow_context *ctx, const netgrow_table *table,
                                               const char *name, const char *value,
                                               netgrow_table **rows);

/**
 * The rows in the order of the column `name`: numbers from the greatest down, and texts from A to Z
 * whatever their letter case. If `reverse` is not 0, it is the other way round. NaN comes last in
 * both, and equal rows keep their order. `name` is optional; without it no row moves. Only the
 * first `top` rows are kept, or all if it is negative.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such column.
 * Cost: linear in the cells, and O(r log r) to sort r texts.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_table_sorted(netgrow_context *ctx, const netgrow_table *table,
                                                const char *name, int32_t reverse, int64_t top,
                                                netgrow_table **sorted);

/**
 * The rows of `count` tables, one table after the other. The first column is network, and holds the
 * one of `names` that goes with the row's table. The others are all that any table has. Where a
 * table lacks one, its cells are NaN or empty. A column of numbers is real unless it has one type
 * in every table.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for a count below 1, a NULL in either list, a table that has a
 * column network, or a column that is text in one table and numbers in another.
 * Cost: linear in the cells, and quadratic in the columns of each table.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_table_stack(netgrow_context *ctx, int32_t count,
                                               const netgrow_table *const *tables,
                                               const char *const *names, netgrow_table **stacked);

/**
 * Writes a table as text. `format` is "text" (aligned and rounded, for reading), "tsv", "csv" or
 * "json" (an array of objects, with exact integers and NaN as null). "text-transposed", since
 * 0.3, is text with a line for each column. For a record there are also "text-record" (the same)
 * and "json-record" (one object). In TSV and CSV, text that a spreadsheet would run as a formula
 * gets an apostrophe in front.
 *
 * Result: the caller's bytes.
 * Errors: NETGROW_ERROR_ARGUMENT for another format, or a record format without exactly one row;
 * NETGROW_ERROR_FORMAT for JSON of text that is not UTF-8.
 * Cost: linear in the cells.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_table_format(netgrow_context *ctx, const netgrow_table *table,
                                                const char *format, netgrow_bytes **text);

/**
 * Releases a table, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: linear in the columns.
 * Since: 0.1
 */
NETGROW_API void netgrow_table_free(netgrow_table *table);

/**
 * netgrow_table_integers(), with a message in place of a bare NULL.
 *
 * Result: an array that is borrowed from the table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such column, or it has another type.
 * Cost: linear in the columns.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_table_get_integers(netgrow_context *ctx,
                                                      const netgrow_table *table, const char *name,
                                                      const int64_t **values);

/**
 * netgrow_table_reals(), with a message in place of a bare NULL.
 *
 * Result: an array that is borrowed from the table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such column, or it has another type.
 * Cost: linear in the columns.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_table_get_reals(netgrow_context *ctx, const netgrow_table *table,
                                                   const char *name, const double **values);

/**
 * One cell of any column of numbers, as a real. A count is exact up to 2^53.
 *
 * Result: the value.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such column or row, or the column holds texts.
 * Cost: linear in the columns.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_table_get_number(netgrow_context *ctx,
                                                    const netgrow_table *table, const char *name,
                                                    int64_t row, double *value);

/**
 * netgrow_table_texts(), with a message in place of a bare NULL.
 *
 * Result: an array that is borrowed from the table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such column, or it has another type.
 * Cost: linear in the columns.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_table_get_texts(netgrow_context *ctx, const netgrow_table *table,
                                                   const char *name, const char *const **values);

#ifdef __cplusplus
}
#endif

#endif
