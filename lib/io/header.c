/* Finding where the data of a delimited file starts, and whether a header stands above it. */
#include "io/layout.h"

enum {
    MOST_TITLES = 60, /* rows above a header */
    NEAR = 8          /* the leftmost columns, in which names are looked for */
};

static bool starts_alike(const struct ng_head *head, int a, int b)
{
    return ng_head_id(head, a, 0) == ng_head_id(head, b, 0) &&
           ng_head_id(head, a, 1) == ng_head_id(head, b, 1);
}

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
static bool recurs(const struct ng_head *head, int row, int column, bool serial)
{
    struct ng_span text = ng_head_text(head, row, column);
    for (int other = row + 1; text.length > 0 && other < head->count; other++)
        for (int i = 0; i < NEAR && !starts_alike(head, row, other); i++)
            if (serial ? in_one_series(text, ng_head_text(head, other, i))
                       : ng_head_id(head, other, i) == ng_head_id(head, row, column))
                return true;
    return false;
}

static bool has_known_name(const struct ng_head *head, int row)
{
    return recurs(head, row, 0, false) || recurs(head, row, 1, false);
}

static bool has_text_above_values(const struct ng_head *head, int row)
{
    for (int column = 0; column < NG_MIN(ng_head_columns(head, row), 256); column++) {
        if (ng_head_kind(head, row, column) != NG_CELL_TEXT)
            continue;
        struct ng_profile below = ng_head_profile(head, row + 1, column);
        /* A footer or a second header may put a little text among many values. */
        if (below.kind != NG_CELL_MISSING &&
            20 * below.count[NG_CELL_TEXT] <= below.count[below.kind])
            return true;
    }
    return false;
}

static bool has_prose(const struct ng_head *head, int row)
{
    for (int column = 0; column < NG_MIN(ng_head_columns(head, row), 2); column++) {
        struct ng_span text = ng_head_text(head, row, column);
        if (text.length > 0 && (strchr(text.text, ' ') || text.text[text.length - 1] == ':'))
            return true;
    }
    return false;
}

/* Whether a few rows from this one on are set off by a gap from rows that follow without gaps. */
static bool is_set_off(const struct ng_head *head, int row)
{
    for (int next = row + 1; next < NG_MIN(row + 6, head->count); next++)
        if (head->row[next].line > head->row[next - 1].line + 1)
            return next + 1 == head->count || head->row[next + 1].line == head->row[next].line + 1;
    return false;
}

static bool names_have_spaces(const struct ng_head *head, int first)
{
    int count = 0;
    for (int row = first; row < head->count; row++)
        count += head->row[row].width >= head->width && has_prose(head, row);
    return 10 * count > head->count - first;
}

static bool is_unlike_last_row(const struct ng_head *head, int row)
{
    for (int column = 0; column < 3; column++) {
        enum ng_cell_kind kind = ng_head_kind(head, row, column);
        if (kind != NG_CELL_MISSING && kind != ng_head_kind(head, head->count - 1, column))
            return true;
    }
    return false;
}

static bool is_title(const struct ng_head *head, int row)
{
    const struct ng_head_row *cells = &head->row[row];
    if (cells->filled < 2)
        return true;
    if (row + 1 == head->count || has_known_name(head, row))
        return false;
    if (head->separator != ' ') {
        bool too_short = cells->width < head->width && !names_have_spaces(head, row + 1);
        bool is_header =
            cells->width + 1 >= head->width && head->width > 2 && has_text_above_values(head, row);
        return has_prose(head, row) &&
               (is_set_off(head, row) ? cells->width != head->width || !is_header
                                      : too_short && !is_header);
    }
    bool ends_in_value = cells->width == 3 && ng_head_kind(head, row, 2) != NG_CELL_TEXT;
    if (ng_head_kind(head, row, 0) == NG_CELL_NUMBER)
        return false;

    bool two_words_alone = head->width == 2 && head->row[row + 1].line > cells->line + 1;
    if (cells->width == head->width)
        return (two_words_alone || is_unlike_last_row(head, row)) && is_set_off(head, row) &&
               head->count > row + 3;
    return is_set_off(head, row) || (cells->width > head->width && !ends_in_value) ||
           (cells->width + 1 < head->width && head->row[row + 1].width != cells->width);
}

/* TF, SRC, TG and DST are human genes, and gene1 and gene2 are the nodes of many an example. */
static bool could_be_names(const struct ng_head *head, int row, int source, int target)
{
    struct ng_span a = ng_head_text(head, row, source), b = ng_head_text(head, row, target);
    bool numbered = a.length == b.length && memcmp(a.text, b.text, a.length - 1) == 0;
    const char *capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool symbols = a.length <= 3 && b.length <= 3 && strspn(a.text, capitals) == a.length &&
                   strspn(b.text, capitals) == b.length;
    if (!numbered && !symbols)
        return false;
    for (int above = 0; above < row; above++)
        if (head->row[above].width == head->row[row].width && !has_prose(head, above))
            return true;
    return recurs(head, row, source, numbered) || recurs(head, row, target, numbered);
}

/* A sentence can hold "from" and "to", so words between spaces must also match the data's width. */
static bool is_named_header(const struct ng_head *head, int row)
{
    int source, target, width = ng_head_row(head, row)->width;
    if (!ng_names_ends(head, row, &source, &target) || NG_MAX(source, target) >= head->width)
        return false;
    if (head->separator == ' ' && width != head->width && (row < 0 || width + 1 != head->width))
        return false;
    return row == NG_COMMENT_ROW || !could_be_names(head, row, source, target) ||
           (width > 2 && has_text_above_values(head, row));
}

static int find_named_header(const struct ng_head *head)
{
    for (int row = 0; row < NG_MIN(head->count, MOST_TITLES); row++) {
        if (is_named_header(head, row))
            return row;
        if (head->row[row].width == head->width && has_known_name(head, row))
            break;
    }
    return is_named_header(head, NG_COMMENT_ROW) ? NG_COMMENT_ROW : NG_NO_HEADER;
}

static int find_requested_header(const struct ng_head *head, const struct ng_request *request)
{
    const char *const names[] = {request->source_column, request->target_column,
                                 request->sign_column, request->weight_column};
    int64_t number;
    for (int i = 0; i < NG_LENGTH(names); i++) {
        if (!names[i] || strcmp(names[i], "none") == 0 ||
            ng_span_count(ng_span_of(names[i]), INT64_MAX, &number))
            continue;
        for (int row = 0; row < NG_MIN(head->count, MOST_TITLES); row++)
            if (head->row[row].filled > 1 && ng_find_column(head, row, names[i]) != NG_NO_COLUMN)
                return row;
        if (ng_find_column(head, NG_COMMENT_ROW, names[i]) != NG_NO_COLUMN)
            return NG_COMMENT_ROW;
    }
    return NG_NO_HEADER;
}

/* A stray text does not make a matrix something else; its reader will name the cell. */
static bool has_values_after_labels(const struct ng_head *head, int first)
{
    int values = 0;
    for (int column = 1; column < NG_MIN(head->width, 64); column++) {
        enum ng_cell_kind kind = ng_head_profile(head, first, column).kind;
        if (kind == NG_CELL_TEXT)
            return false;
        values += kind != NG_CELL_MISSING;
    }
    return values > 0;
}

static bool repeats_labels(const struct ng_head *head, int first)
{
    int repeats = 0;
    for (int row = first; row < head->count; row++) {
        int above = row - 1;
        while (above >= first && ng_head_id(head, above, 0) != ng_head_id(head, row, 0))
            above--;
        repeats += above >= first;
    }
    return 10 * repeats > head->count - first;
}

static int widest_row(const struct ng_head *head, int first)
{
    int width = 0;
    for (int row = first; row < head->count; row++)
        width = NG_MAX(width, head->row[row].width);
    return width;
}

/* The rows of a matrix have labels of their own, where an edge list repeats its regulators. */
static bool is_matrix(const struct ng_head *head, int row)
{
    int source, target, width = widest_row(head, row + 1);
    if (!has_values_after_labels(head, row + 1) || ng_names_roles(head, row, &source, &target))
        return false;
    if (ng_head_id(head, row, 0) == 0)
        return true;
    if (repeats_labels(head, row + 1))
        return false;
    bool text_labels = ng_head_profile(head, row + 1, 0).kind == NG_CELL_TEXT;
    if (head->row[row].width + 1 == width)
        return text_labels ||
               (width > 3 && width == head->width && head->row[row + 1].width == width);
    return NG_MAX(width, head->row[row].width) > 2 && text_labels &&
           ng_head_kind(head, row, 1) == NG_CELL_TEXT;
}

static bool has_row_names(const struct ng_head *head, int first)
{
    struct ng_profile labels = ng_head_profile(head, first, 0);
    struct ng_profile second = ng_head_profile(head, first, 1);
    struct ng_profile third = ng_head_profile(head, first, 2);
    if (second.kind == NG_CELL_TEXT)
        return third.kind == NG_CELL_TEXT && labels.kind == NG_CELL_NUMBER;
    return ng_head_counts_rows(head, first, 0) && third.kind == NG_CELL_NUMBER &&
           third.fractions == 0 && third.units < third.count[NG_CELL_NUMBER];
}

/* pandas numbers the columns that have no names. */
static bool has_numbers_above_text(const struct ng_head *head, int row)
{
    for (int column = 0; column < 2; column++) {
        struct ng_profile below = ng_head_profile(head, row + 1, column);
        int64_t number;
        if (!ng_span_count(ng_head_text(head, row, column), column, &number) || number != column ||
            below.kind != NG_CELL_TEXT || below.count[NG_CELL_NUMBER] > 0)
            return false;
    }
    return true;
}

/* R and pandas leave the cell above their row numbers empty. */
static bool is_unnamed_header(const struct ng_head *head, int row)
{
    if (row + 1 == head->count)
        return false;
    if (ng_head_id(head, row, 0) == 0 && head->row[row].width > 2 &&
        (ng_head_counts_rows(head, row + 1, 0) || has_text_above_values(head, row)))
        return true;
    if (head->row[row].width + 1 == head->width && ng_head_kind(head, row, 0) == NG_CELL_TEXT &&
        has_row_names(head, row + 1))
        return true;
    return has_numbers_above_text(head, row) ||
           (has_text_above_values(head, row) && !has_known_name(head, row));
}

/* One of the field's words is too little for a header, and too much for an edge. */
static netgrow_status refuse_half_header(struct ng_load *load, const struct ng_head *head, int row)
{
    for (int column = 0; column < 2; column++) {
        struct ng_heading heading = ng_heading_at(head, row, column);
        if (ng_head_text(head, row, column).length > 3 && !has_known_name(head, row) &&
            row + 1 < head->count && (ng_source_rank(&heading) || ng_target_rank(&heading)))
            return NG_FAIL_AT(&load->lines, head->row[row].line, NETGROW_ERROR_FORMAT,
                              "'%s' and '%s' may be a header or an edge; give --header or "
                              "--no-header",
                              ng_excerpt(ng_head_text(head, row, 0)).text,
                              ng_excerpt(ng_head_text(head, row, 1)).text);
    }
    return NETGROW_OK;
}

static int first_after_titles(const struct ng_head *head, enum ng_answer header)
{
    int row = 0;
    while (row < head->count && (head->row[row].filled < 2 ||
                                 (row < MOST_TITLES && is_title(head, row) &&
                                  (header != NG_NO || head->row[row].width != head->width))))
        row++;
    return row;
}

netgrow_status ng_find_header(struct ng_load *load, bool as_matrix, struct ng_layout *layout)
{
    const struct ng_request *request = &load->request;
    const struct ng_head *head = &layout->head;
    int top = first_after_titles(head, request->header), header = NG_NO_HEADER;
    if (top == head->count)
        return NG_FILE_FAIL(&load->lines, "no row has two cells, so this is no edge list%s",
                            request->separator ? " with this --separator" : "");
    bool free_choice = request->header != NG_NO && !request->source_column &&
                       !request->target_column && !request->format;
    layout->is_matrix = as_matrix || (free_choice && is_matrix(head, top));

    if (layout->is_matrix) {
        header = top;
    } else if (request->header != NG_NO) {
        header = find_requested_header(head, request);
        if (header == NG_NO_HEADER)
            header = find_named_header(head);
        if (header == NG_NO_HEADER && (request->header == NG_YES || is_unnamed_header(head, top)))
            header = top;
        if (header == NG_NO_HEADER)
            NG_PASS(refuse_half_header(load, head, top));
    }
    layout->header = header;
    layout->first = header >= 0 ? header + 1 : top;
    if (header >= 0 && ng_head_id(head, header, 0) != 0)
        layout->shift =
            layout->is_matrix
                ? head->row[header].width + 1 == widest_row(head, header + 1)
                : head->row[header].width + 1 == head->width && has_row_names(head, header + 1);
    for (int row = 0; row < (header >= 0 ? header : top); row++)
        ng_report_skip(&load->report, head->row[row].line, "stands above the data");
    load->report.header = header != NG_NO_HEADER;
    return NETGROW_OK;
}
