/* Lines split into cells, without their quotes and padding. */
#ifndef NG_IO_TEXT_ROWS_H
#define NG_IO_TEXT_ROWS_H

#include "io/stream/lines.h"

enum {
    NG_MAX_CELLS = 1 << 22 /* in a row */
};

#define NG_OPEN_QUOTE "a cell opens with a quote that its row does not close; close or remove it"

/* Set `lines` and `separator`, and zero the rest. */
struct ng_rows {
    struct ng_lines *lines;
    char separator;     /* a space stands for any run of spaces and tabs */
    bool with_comments; /* gives comment lines too, split after their mark */

    struct ng_span *cell; /* valid until the next row is read */
    int count;            /* 0 after the last row */
    int64_t line;         /* where the row starts */
    bool is_comment;
    bool has_stray_quote; /* a cell of this row starts with a quote that nothing closes */

    bool started;
    int previous_count;
    int64_t cell_capacity, text_size, text_capacity;
    char *text;
};

/* Reads the next row that has text in some cell and is no comment. */
netgrow_status ng_rows_next(struct ng_rows *rows);

/* The cell of any column, which is empty if the row lacks it. */
static inline struct ng_span ng_rows_cell(const struct ng_rows *rows, int column)
{
    return column >= 0 && column < rows->count ? rows->cell[column] : (struct ng_span){"", 0};
}

/* A comment starts with #, or before the first row also with %, // or a lone !. #N/A starts none.
 */
bool ng_is_comment(struct ng_span line, bool started);

void ng_rows_free(struct ng_rows *rows);

#endif
