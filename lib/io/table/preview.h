/* The first rows of a delimited file, from which its layout is judged. */
#ifndef NG_IO_TABLE_PREVIEW_H
#define NG_IO_TABLE_PREVIEW_H

#include "graph/names.h"
#include "io/text/rows.h"

enum {
    NG_PREVIEW_ROWS = 1000,
    NG_PREVIEW_COLUMNS = 4096, /* cells further right read as empty */
    NG_COMMENT_ROW = -1        /* as the row above row 0: the comment likeliest to be a header */
};

/* A cell is of one of the first four kinds, and may have any of the other traits. */
enum ng_cell_kind {
    NG_CELL_MISSING,
    NG_CELL_NUMBER,
    NG_CELL_SIGN,
    NG_CELL_TEXT,
    NG_CELL_UNIT, /* 0, 1 or -1 */
    NG_CELL_ZERO,
    NG_CELL_NEGATIVE,
    NG_CELL_SERIAL, /* a year, or a whole number as large as times and ids are */
    NG_CELL_CODE,   /* 2 or 3 */
    NG_CELL_FRACTION,
    NG_CELL_FLAG,
    NG_CELL_DASH,
    NG_CELL_SIGN_WORD,   /* not "unknown" */
    NG_CELL_SIGN_SYMBOL, /* not ? or a dash */
    NG_CELL_CAUSAL,      /* a sign word that tells of a cause, unlike "positive" */
    NG_CELL_LETTER,      /* A, R, I or D */
    NG_CELL_LETTER_A,
    NG_CELL_LETTER_R, /* or I */
    NG_CELL_LETTER_U,
    NG_CELL_WAY,
    NG_CELL_RELATION,
    NG_CELL_ARROW,
    NG_CELL_PHRASE, /* it has a space */
    NG_CELL_LINK,
    NG_CELL_WORD,         /* it could stand in a header, to judge by its letters */
    NG_CELL_LONG,         /* for the symbol of a gene */
    NG_CELL_HEADING,      /* a word of the field's headers */
    NG_CELL_FOOTER,       /* a total, or a remark such as "Source: ..." */
    NG_CELL_PATTERN = 32, /* and the next 31: which kinds of character it has */
    NG_CELL_TRAITS = 64
};

/* A bit for the kind of a cell, and one for each other trait. */
uint64_t ng_traits_of(struct ng_span text);

static inline bool ng_has_trait(uint64_t traits, enum ng_cell_kind trait)
{
    return traits >> trait & 1;
}

static inline int ng_pattern_trait(uint64_t traits)
{
    return 63 - __builtin_clzll(traits);
}

struct ng_preview_row {
    int64_t line;
    int64_t first; /* its place in `cell` */
    int width;     /* up to its last filled cell */
    int filled;
};

struct ng_preview {
    char separator;
    int count;
    int width; /* the commonest of the rows that have several cells */
    struct ng_preview_row comment, *row;
    int32_t *cell; /* numbers of `texts`, in which 0 is the empty one */
    int64_t cell_count, cell_capacity;
    struct ng_names texts;
    struct ng_name_index index;
    struct ng_preview_text {
        uint64_t traits;
        int32_t uses;
        int16_t first_in_column, first_in_other, last_in_other; /* for ng_preview_match, from 1 */
    } * of_text;
    char comments[8192]; /* the start of those above the first row, in lower case, a line each */
};

/* Looks ahead in held lines and rewinds them. A `separator` of 0 is guessed. Free the preview even
 * on failure. */
netgrow_status ng_preview_read(struct ng_lines *lines, char separator, struct ng_preview *preview);
void ng_preview_free(struct ng_preview *preview);

/* Forgets the rows from `count` on. */
void ng_preview_shorten(struct ng_preview *preview, int count);

int ng_preview_widest(const struct ng_preview *preview, int first_row);

static inline const struct ng_preview_row *ng_preview_row(const struct ng_preview *preview, int row)
{
    return row == NG_COMMENT_ROW ? &preview->comment : &preview->row[row];
}

/* The columns of a row that are kept. */
static inline int ng_preview_columns(const struct ng_preview *preview, int row)
{
    return NG_MIN(ng_preview_row(preview, row)->width, NG_PREVIEW_COLUMNS);
}

/* Equal for cells of equal text, and 0 for an empty one. */
static inline int32_t ng_preview_id(const struct ng_preview *preview, int row, int column)
{
    return column < ng_preview_columns(preview, row)
               ? preview->cell[ng_preview_row(preview, row)->first + column]
               : 0;
}

static inline struct ng_span ng_preview_text(const struct ng_preview *preview, int row, int column)
{
    return ng_span_of(ng_names_at(&preview->texts, ng_preview_id(preview, row, column)));
}

static inline uint64_t ng_preview_traits(const struct ng_preview *preview, int row, int column)
{
    return preview->of_text[ng_preview_id(preview, row, column)].traits;
}

#define ng_preview_is(preview, row, column, trait)                                                 \
    ng_has_trait(ng_preview_traits(preview, row, column), trait)
#define ng_preview_kind(preview, row, column)                                                      \
    ((enum ng_cell_kind)__builtin_ctzll(ng_preview_traits(preview, row, column)))

/* What a column holds from some row on. Rows of a single cell are left out. Among numbers or text
 * without other signs, a dash counts as missing. */
struct ng_column_profile {
    int count[NG_CELL_TRAITS];
    int filled;             /* the cells that are not missing */
    enum ng_cell_kind kind; /* text if half of those are, or else the commonest */
};

static inline void ng_profile_add(struct ng_column_profile *profile, uint64_t traits)
{
    for (; traits; traits &= traits - 1)
        profile->count[__builtin_ctzll(traits)]++;
}

struct ng_column_profile ng_preview_profile(const struct ng_preview *preview, int first_row,
                                            int column);

/* How two columns go together from some row on, where both are filled. */
struct ng_column_match {
    int rows;
    int equal;    /* rows with one text in both */
    int shared;   /* rows whose first text stands in the second column of another row */
    int repeated; /* rows that repeat an earlier pair of texts */
    int broken;   /* rows that give an earlier text another partner */
};

struct ng_column_match ng_preview_match(const struct ng_preview *preview, int first_row, int column,
                                        int other);

/* Whether some text stands twice in a column. */
static inline bool ng_preview_repeats(const struct ng_preview *preview, int first_row, int column)
{
    return ng_preview_match(preview, first_row, column, column).repeated > 0;
}

/* Whether a column counts the rows from `first_row` on, starting at 0 or 1. */
bool ng_preview_counts_rows(const struct ng_preview *preview, int first_row, int column);

/* The separator that most of the first held lines suggest. It rewinds them. */
netgrow_status ng_guess_separator(struct ng_lines *lines, char *separator);

/* The separator that a line suggests, or 0; and the cells that it makes. */
char ng_separator_of(struct ng_span line, int *cells);

/* As the separator option names it. */
const char *ng_separator_name(char separator);

#endif
