/* The first rows of a delimited file, from which its layout is judged. */
#ifndef NG_IO_HEAD_H
#define NG_IO_HEAD_H

#include "graph/names.h"
#include "io/rows.h"

enum {
    NG_HEAD_ROWS = 1000,
    NG_HEAD_COLUMNS = 4096, /* cells further right read as empty */
    NG_COMMENT_ROW = -1     /* as a row: the comment that is likeliest to be a header */
};

enum ng_cell_kind {
    NG_CELL_MISSING,
    NG_CELL_NUMBER,
    NG_CELL_SIGN,
    NG_CELL_TEXT
};

struct ng_head_row {
    int64_t line;
    int64_t first; /* its place in `cell` */
    int width;     /* up to its last filled cell */
    int filled;
};

struct ng_head {
    char separator;
    int count;
    int width; /* the commonest of the rows that have several cells */
    struct ng_head_row comment, *row;
    int32_t *cell; /* numbers of `texts`, in which 0 is the empty one */
    int64_t cell_count, cell_capacity;
    struct ng_names texts;
    struct ng_name_index index;
    uint8_t *kind; /* of each text */
};

/* Looks ahead in held lines and rewinds them. A `separator` of 0 is guessed. Free the head even on
 * failure. */
netgrow_status ng_head_read(struct ng_lines *lines, char separator, struct ng_head *head);
void ng_head_free(struct ng_head *head);

static inline const struct ng_head_row *ng_head_row(const struct ng_head *head, int row)
{
    return row == NG_COMMENT_ROW ? &head->comment : &head->row[row];
}

/* The columns of a row that are kept. */
static inline int ng_head_columns(const struct ng_head *head, int row)
{
    return NG_MIN(ng_head_row(head, row)->width, NG_HEAD_COLUMNS);
}

/* Equal for cells of equal text, and 0 for an empty one. */
static inline int32_t ng_head_id(const struct ng_head *head, int row, int column)
{
    return column < ng_head_columns(head, row) ? head->cell[ng_head_row(head, row)->first + column]
                                               : 0;
}

static inline struct ng_span ng_head_text(const struct ng_head *head, int row, int column)
{
    return ng_span_of(ng_names_at(&head->texts, ng_head_id(head, row, column)));
}

static inline enum ng_cell_kind ng_head_kind(const struct ng_head *head, int row, int column)
{
    return head->kind[ng_head_id(head, row, column)];
}

/* What a column holds from some row on. Rows of a single cell are left out. */
struct ng_profile {
    int count[4];           /* by ng_cell_kind */
    int units, fractions;   /* numbers that are 0, 1 or -1, and those that are not whole */
    enum ng_cell_kind kind; /* text if half the cells that are not missing are, or the commonest */
};

struct ng_profile ng_head_profile(const struct ng_head *head, int first_row, int column);

/* Whether a column counts the rows from `first_row` on, starting at 0 or 1. */
bool ng_head_counts_rows(const struct ng_head *head, int first_row, int column);

/* The separator that most of the first held lines suggest. It rewinds them. */
netgrow_status ng_guess_separator(struct ng_lines *lines, char *separator);

/* The separator that a line suggests, or 0; and the cells that it makes. */
char ng_separator_of(struct ng_span line, int *cells);

/* As the separator option names it. */
const char *ng_separator_name(char separator);

#endif
