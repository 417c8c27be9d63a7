/**
 * Matrices of reals with named rows and columns, such as genes by samples.
 *
 * A matrix is stored column by column, and is dense or sparse. Matrices are immutable, so threads
 * may share them.
 */
#ifndef NETGROW_MATRIX_H
#define NETGROW_MATRIX_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** An immutable matrix. */
typedef struct netgrow_matrix netgrow_matrix;

/**
 * Makes a dense matrix from a copy of `values`, in which row r of column c is at c * rows + r.
 *
 * Result: the caller's matrix.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative size, or a name that is NULL.
 * Cost: linear in the cells.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_matrix_new(netgrow_context *ctx, int32_t rows, int32_t columns,
                                              const char *const *row_names,
                                              const char *const *column_names, const double *values,
                                              netgrow_matrix **matrix);

/**
 * The number of rows.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API int32_t netgrow_matrix_row_count(const netgrow_matrix *matrix);

/**
 * The number of columns.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API int32_t netgrow_matrix_column_count(const netgrow_matrix *matrix);

/**
 * The names of the rows.
 *
 * Result: one string a row, borrowed from the matrix.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const char *const *netgrow_matrix_row_names(const netgrow_matrix *matrix);

/**
 * The names of the columns.
 *
 * Result: one string a column, borrowed from the matrix.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const char *const *netgrow_matrix_column_names(const netgrow_matrix *matrix);

/**
 * The values that are stored, column after column. A dense matrix has row r of column c at
 * c * rows + r. A sparse one leaves out zeros.
 *
 * Result: an array that is borrowed from the matrix.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const double *netgrow_matrix_values(const netgrow_matrix *matrix);

/**
 * Where each column of a sparse matrix starts among the values. One more entry gives their number.
 *
 * Result: an array that is borrowed from the matrix; NULL if the matrix is dense.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const int64_t *netgrow_matrix_column_starts(const netgrow_matrix *matrix);

/**
 * The row of each value of a sparse matrix. They ascend within a column.
 *
 * Result: an array that is borrowed from the matrix; NULL if the matrix is dense.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API const int32_t *netgrow_matrix_value_rows(const netgrow_matrix *matrix);

/**
 * Releases a matrix, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: linear in the names.
 * Since: 0.3
 */
NETGROW_API void netgrow_matrix_free(netgrow_matrix *matrix);

#ifdef __cplusplus
}
#endif

#endif
