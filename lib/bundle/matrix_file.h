/*
 * The file of a matrix. A sparse one is Matrix Market, which has no names. A dense one is a table
 * with a header and a first column of names: CSV if its name ends in .csv, and else TSV. A further
 * .gz compresses either.
 */
#ifndef NG_BUNDLE_MATRIX_FILE_H
#define NG_BUNDLE_MATRIX_FILE_H

#include "core/matrix.h"

netgrow_status ng_matrix_write(netgrow_context *ctx, const netgrow_matrix *matrix,
                               const char *path);

/* The same file from columns that arrive a block at a time. A table runs by rows and Matrix Market
 * begins with its count of entries, so the blocks wait in a scratch file beside the path. */
struct ng_matrix_stream;

/* `frame` is borrowed, and has the names but no columns. A stream that the disk is sure to have no
 * room for is refused. Free it even on failure. */
netgrow_status ng_matrix_stream_open(netgrow_context *ctx, const netgrow_matrix *frame,
                                     const char *path, struct ng_matrix_stream **stream);
netgrow_status ng_matrix_stream_add(struct ng_matrix_stream *stream,
                                    const struct ng_columns *block);

/* After the last column. It takes about as much memory as the largest block. */
netgrow_status ng_matrix_stream_finish(struct ng_matrix_stream *stream);
void ng_matrix_stream_free(struct ng_matrix_stream *stream);

#endif
