/* How a delimited file is laid out: its titles and header, and what each column holds.
 *
 * A known source, the caller, the headings or the cells propose a layout, from the preview. The
 * validator of verify.h then holds every row of the file to it. */
#ifndef NG_IO_TABLE_LAYOUT_H
#define NG_IO_TABLE_LAYOUT_H

#include "core/spelling.h"
#include "io/load/settle.h"
#include "io/load/signs.h"
#include "io/table/preview.h"
#include "io/text/headings.h"

enum {
    NG_NO_COLUMN = -1,
    NG_NO_HEADER = -2,
    NG_MOST_TITLES = 60,       /* rows above a header */
    NG_SEARCHED_COLUMNS = 256, /* for a meaning */
    NG_TELLING_ROWS = 8,       /* fewer do not show what the names of a file look like */
    NG_RULE_CELLS = 3,
    NG_MOST_NAMINGS = 4 /* columns for one end */
};

/* One row as an edge. */
struct ng_link {
    struct ng_span source, target;
    struct ng_edge edge;
    char (*room)[32]; /* two of them, for names that the row does not spell */
};

/* Amends a link by some further cells of its row. It gives NULL, or why the row is no edge. */
typedef const char *(*ng_row_rule)(const struct ng_span *cells, struct ng_link *link);

/* What a column beside the ends is used for. */
enum ng_use {
    NG_FOR_SIGN,
    NG_FOR_WEIGHT,
    NG_FOR_MULTIPLICITY,
    NG_FOR_DIRECTION,
    NG_FOR_STIMULATION, /* these three hold yes and no */
    NG_FOR_INHIBITION,
    NG_FOR_NEGATIVE,
    NG_USES
};

enum ng_direction_style {
    NG_AMONG_RELATIONS, /* words such as pp or "undirected", among others that say nothing */
    NG_IN_EVERY_CELL,   /* such words, or yes and no */
    NG_AS_ARROWS
};

struct ng_table_layout {
    struct ng_preview preview;
    const char *format; /* edgelist or matrix; or sif, gmt or adjlist, which list targets */
    int header;         /* a row of the preview, NG_COMMENT_ROW or NG_NO_HEADER */
    int first;          /* the row of the preview where the data starts */
    int shift; /* 1 if the header has no cell above a first column of row names, as R writes it */

    bool is_cut; /* the table ends where the preview does, and other rows follow */

    int source, target;
    bool lists;        /* every cell from `target` on is one, and a row without any is a node */
    bool target_lists; /* a cell may hold several */
    bool declared; /* a known layout has named the ends, so no value is taken for its place or looks
                    */

    int use[NG_USES]; /* a column each, or NG_NO_COLUMN */
    enum ng_trust sign_trust;
    enum ng_direction_style direction_style;
    enum ng_values values;
    int conditions[NG_MOST_CONDITIONS];

    ng_row_rule rule; /* optional */
    int rule_columns[NG_RULE_CELLS];
};

static inline bool ng_is_headed(const struct ng_table_layout *layout)
{
    return layout->header != NG_NO_HEADER;
}

static inline int ng_layout_rows(const struct ng_table_layout *layout)
{
    return layout->preview.count - layout->first;
}

static inline struct ng_column_profile ng_layout_profile(const struct ng_table_layout *layout,
                                                         int column)
{
    return ng_preview_profile(&layout->preview, layout->first, column);
}

static inline struct ng_column_match ng_layout_match(const struct ng_table_layout *layout,
                                                     int column, int other)
{
    return ng_preview_match(&layout->preview, layout->first, column, other);
}

/* columns.c */

/* Up to the last column that the header or a row fills. */
int ng_layout_width(const struct ng_table_layout *layout);

/* The header's text above a column of the data; empty if there is none. */
struct ng_span ng_layout_heading(const struct ng_table_layout *layout, int column);

#define ng_column_heading(layout, column) ng_heading(ng_layout_heading(layout, column))

/* The column that a name stands for in a row, or NG_NO_COLUMN. */
int ng_find_column(const struct ng_preview *preview, int row, struct ng_span name);

/* The column of the data that has this heading, or this number from 1; or NG_NO_COLUMN. */
int ng_layout_column(const struct ng_table_layout *layout, struct ng_span name);

/* Likewise, but it fails in the name of `option` if there is none, unless the name is "none". A
 * name whose text is NULL leaves `column` alone. */
netgrow_status ng_take_asked(struct ng_load *load, const struct ng_table_layout *layout,
                             const char *option, struct ng_span name, int *column);

/* For people, and for the options: the heading, or else the number. */
struct ng_excerpt ng_column_name(const struct ng_table_layout *layout, int column);

struct ng_spelled ng_list_columns(const struct ng_table_layout *layout);

/* For a load whose signs are settled: says which columns gave what, and which gave nothing. */
void ng_report_columns(struct ng_load *load, const struct ng_table_layout *layout);

/* Whether a column holds text that could name nodes, to judge by its heading too. */
bool ng_holds_names(const struct ng_table_layout *layout, int column);

/* Whether two columns go together one to one, as an id and its name do. */
bool ng_name_one_thing(const struct ng_table_layout *layout, int column, int other);

/* header.c */

/* The first row that is no title, or the number of rows. */
int ng_first_after_titles(const struct ng_preview *preview, enum ng_answer header);

void ng_place_header(struct ng_table_layout *layout, int header, int first);

/* Finds a header at or above `top` that the caller or its words name; unless `only_named`, also one
 * that does not fit the rows below it. */
void ng_find_header(const struct ng_request *request, int top, bool only_named,
                    struct ng_table_layout *layout);

/* Reads the file from its start to row `last`, and counts the first rows as titles. */
netgrow_status ng_pass_titles(struct ng_load *load, int titles, int last, struct ng_rows *rows);

/* Takes a first row of odd words as a header, or refuses it if it may be an edge too. */
netgrow_status ng_judge_first_row(struct ng_load *load, struct ng_table_layout *layout);

/* ends.c and survey.c */

/* The columns that may hold the source, at 0, and the target, at 1. */
struct ng_end_choices {
    int count[2];
    struct ng_end_column {
        int column;
        struct ng_end_heading heading;
    } end[2][NG_MOST_NAMINGS];
    bool paired; /* as node1 and node2 are: a source goes only with the target at its place */
};

/* Those that a row names in the field's words; none for either end unless it names both. */
struct ng_end_choices ng_named_ends(const struct ng_preview *preview, int row);

/* Sets the ends, by the caller, the headings or the cells. */
netgrow_status ng_choose_ends(struct ng_load *load, struct ng_table_layout *layout);

/* Takes the columns whose names prove to be of one scheme, after a pass over the file if there is a
 * choice. It fails if two such pairs give different networks. */
netgrow_status ng_take_confirmed(struct ng_load *load, struct ng_table_layout *layout,
                                 const struct ng_end_choices *choices);

/* propose.c */

/* Whether column 2 says how columns 1 and 3 are related, from a row on. */
bool ng_has_relations_between_names(const struct ng_preview *preview, int first);

/* Sets `lists`, the format and the ends if the rows list targets. `hint` is the format that the
 * caller or the file's name suggests, or "". */
netgrow_status ng_propose_lists(struct ng_load *load, const char *hint,
                                struct ng_table_layout *layout);

/* Sets the ends where no heading names them. A doubt is an error only if `strict`. */
netgrow_status ng_propose_ends(struct ng_load *load, bool strict, struct ng_table_layout *layout);

netgrow_status ng_propose_target_lists(struct ng_load *load, struct ng_table_layout *layout);

/* uses.c */
netgrow_status ng_choose_uses(struct ng_load *load, struct ng_table_layout *layout);

/* edge_rows.c and matrix.c. The readers start at the first row of the file. */
netgrow_status ng_read_edge_rows(struct ng_load *load, const struct ng_table_layout *layout,
                                 struct ng_rows *rows);
bool ng_is_matrix(const struct ng_preview *preview, int top, enum ng_answer header);
netgrow_status ng_read_matrix_rows(struct ng_load *load, const struct ng_preview *preview, int top,
                                   struct ng_rows *rows);

#endif
