/* An adjacency matrix, with a row and a column of labels or with neither. */
#include "io/table/layout.h"

#include "io/text/relations.h"
#include "io/text/words.h"

#include <inttypes.h>

#define NO_LABELS                                                                                  \
    "this looks like a matrix without labels; add a row and a column of names or, if it "          \
    "is an edge list, give {source_column} and {target_column}"

struct matrix {
    struct ng_load *load;
    const struct ng_rows *rows;
    int columns;
    int32_t *node; /* of each column */
    int first;     /* the column where the values start: 0 if the rows have no labels */
    int64_t row_count;
    int64_t cells, zeros; /* off the diagonal */
    bool weighted, has_plus;
    int64_t dash_line; /* of the first cell that is a lone - */
    struct ng_numbers numbers;
};

/* Whether values fill the columns from the second on. A stray text is for the reader to name. */
static bool has_values(const struct ng_preview *preview, int first, bool *only_units)
{
    int values = 0;
    for (int column = 1; column < NG_MIN(preview->width, 64); column++) {
        struct ng_column_profile profile = ng_preview_profile(preview, first, column);
        if (profile.kind == NG_CELL_TEXT)
            return false;
        values += profile.filled;
        *only_units &= profile.count[NG_CELL_UNIT] == profile.filled;
    }
    return values > 0;
}

/* Headings such as V1 and V2 may label a matrix, but not a long table of numbered nodes. */
static bool heads_edges(const struct ng_preview *preview, int top)
{
    struct ng_end_choices ends = ng_named_ends(preview, top);
    struct ng_column_profile below = ng_preview_profile(preview, top + 1, ends.end[0][0].column);
    return !ends.paired ||
           (ends.count[0] > 0 && preview->count - top > preview->width + 1 &&
            preview->width <= 16 && ng_preview_kind(preview, top + 1, 0) == NG_CELL_NUMBER &&
            below.count[NG_CELL_FRACTION] == 0 && 2 * below.count[NG_CELL_UNIT] < below.filled);
}

/* The rows of a matrix have labels of their own, where an edge list repeats its regulators. */
static bool has_labels(const struct ng_preview *preview, int top)
{
    int width = ng_preview_widest(preview, top + 1), headings = preview->row[top].width;
    if (!has_values(preview, top + 1, &(bool){true}) || heads_edges(preview, top))
        return false;
    if (ng_preview_id(preview, top, 0) == 0)
        return true;
    if (10 * ng_preview_match(preview, top + 1, 0, 0).repeated >= preview->count - top)
        return false;
    bool text_labels = ng_preview_profile(preview, top + 1, 0).kind == NG_CELL_TEXT;
    if (headings + 1 == width)
        return text_labels ||
               (width > 3 && width == preview->width && preview->row[top + 1].width == width);
    return NG_MAX(width, headings) > 2 && text_labels &&
           ng_preview_kind(preview, top, 1) == NG_CELL_TEXT;
}

bool ng_is_matrix(const struct ng_preview *preview, int top, enum ng_answer header)
{
    if (top == preview->count || (header != NG_NO && has_labels(preview, top)))
        return top < preview->count;
    int first = top + (ng_preview_kind(preview, top, 1) == NG_CELL_TEXT), width = preview->width,
        rows = preview->count - first;
    struct ng_column_profile left = ng_preview_profile(preview, first, 0);
    bool units = true;
    if (width < 3 || rows < 2 || !has_values(preview, first, &units) || heads_edges(preview, top) ||
        preview->comment.width == width ||
        (first > top && rows != width && left.count[NG_CELL_UNIT] < rows))
        return false;
    bool no_loops = rows == width;
    for (int i = 0; no_loops && i < width; i++)
        no_loops = ng_preview_is(preview, first + i, i, NG_CELL_ZERO);
    return no_loops || width > 16 || (rows == width && left.count[NG_CELL_FRACTION] > 0) ||
           (units && (width > 3 || left.kind == NG_CELL_TEXT || left.count[NG_CELL_UNIT] == 3));
}

static netgrow_status add_label(struct ng_load *load, struct ng_span label, int32_t *node)
{
    if (ng_is_total(label))
        return NG_LINE_FAIL(&load->lines,
                            "'%s' would be read as a node; remove the totals from the matrix",
                            ng_excerpt(label).text);
    return ng_load_node_now(load, label, node);
}

static netgrow_status read_cell(struct matrix *matrix, struct ng_span cell, struct ng_edge *edge,
                                bool *present)
{
    const struct ng_rows *rows = matrix->rows;
    bool zeros_count = matrix->load->request.is_ranking;
    *present = (zeros_count || cell.length != 1 || cell.text[0] != '0') && !ng_is_missing(cell);
    if (!*present || ng_parse_sign(cell, &edge->sign)) {
        matrix->has_plus |= edge->sign == NETGROW_SIGN_ACTIVATION;
        if (ng_is_dash(cell) && matrix->dash_line == 0)
            matrix->dash_line = rows->line;
        return NETGROW_OK;
    }
    if (!ng_numbers_parse(&matrix->numbers, cell, rows->line, &edge->weight) &&
        !ng_parse_named_number(cell, zeros_count, &edge->weight))
        return NG_LINE_FAIL(rows->lines, "'%s' is no number or sign, as a matrix needs",
                            ng_excerpt(cell).text);
    *present = zeros_count || edge->weight != 0;
    matrix->weighted |= *present && fabs(edge->weight) != 1;
    return NETGROW_OK;
}

static netgrow_status read_row(struct matrix *matrix)
{
    const struct ng_rows *rows = matrix->rows;
    struct ng_load *load = matrix->load;
    if (rows->count == 1 || (matrix->first > 0 && rows->cell[0].length == 0)) {
        ng_report_skip(&load->report, rows->line, "lacks a label or values");
        return NETGROW_OK;
    }
    int values = rows->count - matrix->first;
    while (values > matrix->columns && rows->cell[values + matrix->first - 1].length == 0)
        values--;
    if (values != matrix->columns)
        return NG_LINE_FAIL(rows->lines, "this row has %d values, and the matrix has %d columns",
                            values, matrix->columns);
    int32_t node = matrix->node[NG_MIN(matrix->row_count, values - 1)];
    NG_PASS(matrix->first > 0 ? add_label(load, rows->cell[0], &node) : NETGROW_OK);
    for (int i = 0; i < values; i++) {
        struct ng_edge edge = {.source = node, .target = matrix->node[i], .weight = NAN};
        bool present;
        NG_PASS(ng_poll_at(load->ctx, i + 1));
        NG_PASS(read_cell(matrix, rows->cell[matrix->first + i], &edge, &present));
        if (present)
            NG_PASS(ng_load_numbered_edge(load, &edge));
        matrix->cells += edge.source != edge.target;
        matrix->zeros += edge.source != edge.target && !present;
    }
    matrix->row_count++;
    return NETGROW_OK;
}

static netgrow_status conclude(struct matrix *matrix)
{
    struct ng_load *load = matrix->load;
    NG_PASS(ng_numbers_check(&matrix->numbers, &load->lines, NG_DECIMAL_ADVICE));
    if (matrix->first == 0 && matrix->row_count != matrix->columns)
        return NG_FILE_FAIL(&load->lines, NO_LABELS);
    if (matrix->dash_line > 0 && load->draft.data.weight && !matrix->has_plus)
        return NG_FAIL_AT(
            &load->lines, matrix->dash_line, NETGROW_ERROR_FORMAT,
            "among numbers, '-' may mean repression or no edge; write -1 or 0 for it");
    /* A table of correlations has the same labels on both sides, and is measured with a filter. */
    bool is_square = load->names.count == matrix->columns;
    if (matrix->weighted && 10 * matrix->zeros < matrix->cells && !load->request.format &&
        !is_square && !load->request.is_ranking)
        return NG_FILE_FAIL(&load->lines,
                            "this matrix has almost no zeros (%" PRId64 " of %" PRId64
                            "), so it looks like an expression table and not a network; give "
                            "{input_format=matrix} to make an edge of every other cell",
                            matrix->zeros, matrix->cells);
    load->lists_nodes = true;
    load->is_curated = !is_square;
    load->headings = NG_ORDERED_HEADINGS;
    load->way = is_square ? NG_WAY_UNSTATED : NG_ONE_WAY;
    bool by_column = matrix->row_count > matrix->columns;
    if (by_column)
        ng_load_reverse(load);
    if (!load->request.transpose)
        ng_report_note(&load->report,
                       "the matrix has %" PRId64 " rows and %d columns, and its %s are taken as "
                       "the regulators; {transpose=true} takes the others",
                       matrix->row_count, matrix->columns, by_column ? "columns" : "rows");
    load->report.rows = matrix->row_count;
    return ng_settle_values(load, NG_VALUES_LINKS);
}

/* Numbers are labels if they rise, unless the row is needed to make a square of numbers. */
static bool heads_columns(const struct ng_preview *preview, int top)
{
    int width = ng_preview_columns(preview, top);
    bool rising = width > 2 && (preview->count - top != width ||
                                ng_preview_kind(preview, top, 0) == NG_CELL_TEXT);
    for (int64_t column = 1, previous = -1, number = 0; column < width; column++, previous = number)
        rising &= ng_span_count(ng_preview_text(preview, top, (int)column), INT64_MAX, &number) &&
                  number > previous && number >= column - (width > 3);
    return rising || ng_preview_kind(preview, top, 1) == NG_CELL_TEXT;
}

netgrow_status ng_read_matrix_rows(struct ng_load *load, const struct ng_preview *preview, int top,
                                   struct ng_rows *rows)
{
    struct matrix matrix = {.load = load, .rows = rows, .numbers.mark = load->request.decimal};
    if (top == preview->count)
        return NG_FILE_FAIL(&load->lines, "no row has two cells, so this is no matrix");
    int width = preview->row[top].width, rows_below = preview->count - top - 1;
    bool corner = ng_preview_id(preview, top, 0) == 0,
         shifted = !corner && width + 1 == ng_preview_widest(preview, top + 1);
    bool headed = load->request.header == NG_AUTO ? corner || shifted || heads_columns(preview, top)
                                                  : load->request.header == NG_YES;
    matrix.first = ng_preview_profile(preview, top + 1, 0).kind == NG_CELL_TEXT ||
                   (headed && (corner || shifted ||
                               (rows_below != width && !ng_preview_repeats(preview, top + 1, 0))));
    if (matrix.first > 0 && !headed)
        return NG_FILE_FAIL(&load->lines, NO_LABELS);
    matrix.columns = width - (matrix.first && !shifted);
    load->report.format = "matrix";
    load->report.description = "an adjacency matrix";
    load->report.header = headed;
    NG_PASS(ng_pass_titles(load, top, top, rows));
    NG_PASS(NG_SCRATCH(load, matrix.node, matrix.columns));
    for (int i = 0; i < matrix.columns; i++)
        NG_PASS(add_label(load,
                          headed ? rows->cell[width - matrix.columns + i]
                                 : ng_span_of(ng_count_text(i + 1).text),
                          &matrix.node[i]));
    for (bool is_header = headed; rows->count > 0; is_header = false) {
        NG_PASS(is_header ? NETGROW_OK : read_row(&matrix));
        NG_PASS(ng_rows_next(rows));
    }
    return conclude(&matrix);
}
