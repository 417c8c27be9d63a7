/* Where the data of a delimited file starts. A row above it has none of the names below; it is a
 * header if its words name the ends or misfit their columns, and else a title. */
#include "io/table/layout.h"

#include "io/text/words.h"

enum {
    NEAR = 8,   /* the leftmost columns, in which names are looked for */
    RARELY = 50 /* once in so many rows */
};

/* As gene1 is with gene27, and geneA with geneC. */
static bool in_one_series(struct ng_span a, struct ng_span b)
{
    size_t stem = a.length - 1;
    int64_t number;
    if (b.length < a.length || memcmp(a.text, b.text, stem) != 0)
        return false;
    return ng_is_digit(a.text[stem]) ? ng_span_count(ng_span_after(b, stem), INT64_MAX, &number)
                                     : b.length == a.length;
}

/* Whether a cell's text, or if `serial` another of its series, stands in a later row that is no
 * copy of this one. The names of nodes do, and the words of a header do not. */
static bool recurs(const struct ng_preview *preview, int row, int column, bool serial)
{
    struct ng_span text = ng_preview_text(preview, row, column);
    bool may = text.length > 0 &&
               (serial || preview->of_text[ng_preview_id(preview, row, column)].uses > 1);
    for (int other = row + 1; may && other < preview->count; other++) {
        bool is_copy = ng_preview_id(preview, other, 0) == ng_preview_id(preview, row, 0) &&
                       ng_preview_id(preview, other, 1) == ng_preview_id(preview, row, 1);
        for (int i = 0; i < NEAR && !is_copy; i++)
            if (serial ? in_one_series(text, ng_preview_text(preview, other, i))
                       : ng_preview_id(preview, other, i) == ng_preview_id(preview, row, column))
                return true;
    }
    return false;
}

static bool has_known_name(const struct ng_preview *preview, int row)
{
    return recurs(preview, row, 0, false) || recurs(preview, row, 1, false);
}

/* A footer or a second header may put a little text among many values. */
static bool has_text_above_values(const struct ng_preview *preview, int row)
{
    for (int column = 0; column < NG_MIN(ng_preview_columns(preview, row), 256); column++) {
        if (ng_preview_kind(preview, row, column) != NG_CELL_TEXT ||
            ng_preview_is(preview, row, column, NG_CELL_WAY))
            continue;
        struct ng_column_profile below = ng_preview_profile(preview, row + 1, column);
        if ((below.filled > 1 && below.count[NG_CELL_WAY] == below.filled) ||
            (below.filled > 0 && 20 * below.count[NG_CELL_TEXT] <= below.count[below.kind]))
            return true;
    }
    return false;
}

static bool has_prose(const struct ng_preview *preview, int row)
{
    struct ng_span first = ng_preview_text(preview, row, 0);
    return ng_preview_is(preview, row, 0, NG_CELL_PHRASE) ||
           ng_preview_is(preview, row, 1, NG_CELL_PHRASE) ||
           (first.length > 0 && first.text[first.length - 1] == ':');
}

/* Whether a few rows from this one on are set off by a gap from rows that follow without gaps. */
static bool is_set_off(const struct ng_preview *preview, int row)
{
    for (int next = row + 1; next < NG_MIN(row + 6, preview->count); next++)
        if (preview->row[next].line > preview->row[next - 1].line + 1)
            return next + 1 == preview->count ||
                   preview->row[next + 1].line == preview->row[next].line + 1;
    return false;
}

static bool is_title(const struct ng_preview *preview, int row)
{
    int width = preview->row[row].width, usual = preview->width;
    if (row + 1 == preview->count || has_known_name(preview, row))
        return false;
    bool set_off = is_set_off(preview, row), misfits = has_text_above_values(preview, row);
    if (preview->separator != ' ') {
        int phrases = ng_preview_profile(preview, row + 1, 0).count[NG_CELL_PHRASE] +
                      ng_preview_profile(preview, row + 1, 1).count[NG_CELL_PHRASE];
        bool heads = width + 1 >= usual && usual > 2 && misfits;
        return has_prose(preview, row) &&
               (set_off ? width != usual || !heads
                        : width < usual && 10 * phrases < preview->count - row && !heads);
    }
    if (ng_preview_kind(preview, row, 0) == NG_CELL_NUMBER)
        return false;
    if (width == usual)
        return set_off && preview->count > row + 3 &&
               (ng_preview_kind(preview, preview->count - 1, 0) == NG_CELL_NUMBER || misfits ||
                (usual == 2 && preview->row[row + 1].line > preview->row[row].line + 1));
    bool ends_in_value = width == 3 && ng_preview_kind(preview, row, 2) != NG_CELL_TEXT;
    return set_off || (width > usual && !ends_in_value) ||
           (width + 1 < usual && preview->row[row + 1].width != width);
}

int ng_first_after_titles(const struct ng_preview *preview, enum ng_answer header)
{
    int row = 0;
    while (row < preview->count &&
           (preview->row[row].filled < 2 ||
            (row < NG_MOST_TITLES && is_title(preview, row) &&
             (header != NG_NO || preview->row[row].width != preview->width))))
        row++;
    return row;
}

/* TF, SRC, TG and DST are human genes, and gene1 and gene2 are the nodes of many an example. */
static bool could_be_names(const struct ng_preview *preview, int row, int source, int target)
{
    struct ng_span a = ng_preview_text(preview, row, source),
                   b = ng_preview_text(preview, row, target);
    bool numbered = a.length == b.length && memcmp(a.text, b.text, a.length - 1) == 0;
    const char *capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool symbols = a.length <= 3 && b.length <= 3 && strspn(a.text, capitals) == a.length &&
                   strspn(b.text, capitals) == b.length;
    if (!numbered && !symbols)
        return false;
    for (int above = 0; above < row; above++)
        if (preview->row[above].width == preview->row[row].width && !has_prose(preview, above))
            return true;
    return NG_MAX(source, target) >= NEAR || recurs(preview, row, source, numbered) ||
           recurs(preview, row, target, numbered);
}

/* A sentence can hold "from" and "to", so words between spaces must also match the data's width. */
static bool is_named_header(const struct ng_preview *preview, int row)
{
    struct ng_end_choices choices = ng_named_ends(preview, row);
    int source = choices.end[0][0].column, target = choices.end[1][0].column,
        width = ng_preview_row(preview, row)->width;
    if (choices.count[0] == 0 ||
        (row + 1 < preview->count &&
         NG_MAX(source, target) >= NG_MAX(preview->width, preview->row[row + 1].width)))
        return false;
    if (preview->separator == ' ' && width != preview->width &&
        (row < 0 || row + 1 == preview->count ||
         (width + 1 != preview->width && width != preview->row[row + 1].width)))
        return false;
    return row == NG_COMMENT_ROW || !could_be_names(preview, row, source, target) ||
           (width > 2 && has_text_above_values(preview, row));
}

static bool has_asked_column(const struct ng_preview *preview, int row,
                             const struct ng_request *request)
{
    const char *const names[] = {request->source_column, request->target_column,
                                 request->sign_column, request->weight_column};
    int64_t number;
    for (int i = 0; i < NG_LENGTH(names); i++)
        if (names[i] && !ng_asks_for_none(names[i]) && ng_preview_row(preview, row)->filled > 1 &&
            !ng_span_count(ng_span_of(names[i]), INT64_MAX, &number) &&
            ng_find_column(preview, row, ng_span_of(names[i])) != NG_NO_COLUMN)
            return true;
    return false;
}

static int find_named_header(const struct ng_preview *preview, const struct ng_request *request)
{
    bool in_data = false;
    for (int row = 0; row < NG_MIN(preview->count, NG_MOST_TITLES); row++) {
        if (has_asked_column(preview, row, request) || (!in_data && is_named_header(preview, row)))
            return row;
        in_data =
            in_data || (preview->row[row].width == preview->width && has_known_name(preview, row));
    }
    return has_asked_column(preview, NG_COMMENT_ROW, request) ||
                   is_named_header(preview, NG_COMMENT_ROW)
               ? NG_COMMENT_ROW
               : NG_NO_HEADER;
}

/* R writes no heading above its row numbers, and a # may stand there. */
static bool lacks_first_heading(const struct ng_preview *preview, int row, int first)
{
    struct ng_column_profile third = ng_preview_profile(preview, first, 2);
    if (ng_preview_id(preview, row, 0) == 0 ||
        ng_preview_row(preview, row)->width + 1 != preview->width)
        return false;
    if (ng_preview_profile(preview, first, 1).kind == NG_CELL_TEXT)
        return third.kind == NG_CELL_TEXT &&
               ng_preview_profile(preview, first, 0).kind == NG_CELL_NUMBER;
    return ng_preview_counts_rows(preview, first, 0) && third.kind == NG_CELL_NUMBER &&
           third.count[NG_CELL_FRACTION] == 0 && third.count[NG_CELL_UNIT] < third.filled;
}

/* pandas leaves the cell above its row numbers empty, and numbers the columns that have no names.
 */
static bool misfits_as_header(const struct ng_preview *preview, int row)
{
    bool numbered = true;
    for (int column = 0; column < 2; column++)
        numbered &= ng_span_among(ng_preview_text(preview, row, column), column ? "1" : "0") &&
                    ng_preview_profile(preview, row + 1, column).count[NG_CELL_NUMBER] == 0;
    bool corner = ng_preview_id(preview, row, 0) == 0 && preview->row[row].width > 2;
    return row + 1 < preview->count &&
           (numbered || (corner && ng_preview_counts_rows(preview, row + 1, 0)) ||
            (ng_preview_kind(preview, row, 0) == NG_CELL_TEXT &&
             lacks_first_heading(preview, row, row + 1)) ||
            (has_text_above_values(preview, row) && (corner || !has_known_name(preview, row))));
}

/* A comment with a word above each of several columns heads them, whatever the words. */
static bool comment_is_header(const struct ng_preview *preview, int first)
{
    const struct ng_preview_row *comment = &preview->comment;
    if (preview->separator == ' ' || comment->width < 3 || comment->width < preview->width ||
        comment->filled + 1 < comment->width || comment->line + 1 != preview->row[first].line ||
        comment->width > ng_preview_widest(preview, first) + 1 + comment->width / 4)
        return false;
    for (int column = 0; column < NG_MIN(comment->width, NEAR); column++)
        if (ng_preview_is(preview, NG_COMMENT_ROW, column, NG_CELL_NUMBER) ||
            ng_preview_is(preview, NG_COMMENT_ROW, column, NG_CELL_DASH) ||
            ng_preview_is(preview, NG_COMMENT_ROW, column, NG_CELL_SIGN_SYMBOL) ||
            recurs(preview, NG_COMMENT_ROW, column, false))
            return false;
    return true;
}

void ng_place_header(struct ng_table_layout *layout, int header, int first)
{
    layout->header = header;
    layout->first = first;
    layout->shift = ng_is_headed(layout) && lacks_first_heading(&layout->preview, header, first);
}

void ng_find_header(const struct ng_request *request, int top, bool only_named,
                    struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    bool open = request->header != NG_NO && top < preview->count;
    int header = open ? find_named_header(preview, request) : NG_NO_HEADER;
    if (open && header == NG_NO_HEADER)
        header = request->header == NG_YES || (!only_named && misfits_as_header(preview, top)) ? top
                 : !only_named && comment_is_header(preview, top) ? NG_COMMENT_ROW
                                                                  : NG_NO_HEADER;
    ng_place_header(layout, header, header >= 0 ? header + 1 : top);
}

/* Whether a word differs from nearly all below it: in its kinds of letter, in its length, or in
 * standing once in a column of a few recurring values. */
static bool stands_out(const struct ng_preview *preview, int row, int column)
{
    uint64_t traits = ng_preview_traits(preview, row, column);
    struct ng_column_profile below = ng_preview_profile(preview, row + 1, column);
    if (!ng_has_trait(traits, NG_CELL_WORD) || !ng_has_trait(traits, NG_CELL_TEXT) ||
        below.filled == 0 || recurs(preview, row, column, false))
        return false;
    return RARELY * below.count[ng_pattern_trait(traits)] < below.filled ||
           (ng_preview_text(preview, row, column).length > 6 && below.count[NG_CELL_LONG] == 0) ||
           (column > 1 && below.filled >= NG_TELLING_ROWS &&
            5 * ng_preview_match(preview, row + 1, column, column).repeated >= 4 * below.filled);
}

netgrow_status ng_judge_first_row(struct ng_load *load, struct ng_table_layout *layout)
{
    const struct ng_preview *preview = &layout->preview;
    int row = layout->first, odd = 0, known = 0, rows = preview->count - row - 1;
    bool is_long = false; /* some odd word is, for a symbol */
    if (ng_is_headed(layout) || load->request.header == NG_NO || rows <= 0 ||
        has_known_name(preview, row))
        return NETGROW_OK;
    for (int column = 0; column < NG_MIN(ng_preview_columns(preview, row), NEAR); column++) {
        struct ng_span text = ng_preview_text(preview, row, column);
        bool is_odd = stands_out(preview, row, column);
        known += column < 2 && text.length > 3 &&
                 (ng_as_end(ng_heading(text), NG_SOURCE).rank > 0 ||
                  ng_as_end(ng_heading(text), NG_TARGET).rank > 0);
        odd += is_odd;
        is_long |= is_odd && ng_preview_is(preview, row, column, NG_CELL_LONG);
    }
    struct ng_span a = ng_preview_text(preview, row, 0), b = ng_preview_text(preview, row, 1);
    bool words = ng_is_wordlike(a) && ng_is_wordlike(b), telling = rows >= NG_TELLING_ROWS;
    if (words && is_long && odd + known >= 2 && (telling || known > 0))
        layout->header = layout->first++;
    else if (known > 0 || (words && (telling ? odd > 0 : odd > 1 && is_long)))
        return NG_FAIL_AT(&load->lines, preview->row[row].line, NETGROW_ERROR_FORMAT,
                          "'%s' and '%s' may be a header or an edge; give {header=true} or "
                          "{header=false}",
                          ng_excerpt(a).text, ng_excerpt(b).text);
    return NETGROW_OK;
}

netgrow_status ng_pass_titles(struct ng_load *load, int titles, int last, struct ng_rows *rows)
{
    ng_lines_rewind(&load->lines, false);
    for (int row = 0; row <= last; row++) {
        NG_PASS(ng_rows_next(rows));
        if (row < titles)
            ng_report_skip(&load->report, rows->line, "stands above the data");
    }
    return NETGROW_OK;
}
