/* The rows of a labelled adjacency matrix. */
#include "io/table/layout.h"

#include "io/text/relations.h"
#include "io/text/words.h"

#include <inttypes.h>

struct matrix {
    struct ng_load *load;
    const struct ng_rows *rows;
    int columns; /* their nodes are the load's declared ones */
    int64_t row_count;
    int64_t cells, zeros; /* off the diagonal */
    bool weighted, has_plus;
    int64_t dash_line; /* of the first cell that is a lone - */
    struct ng_numbers numbers;
};

static netgrow_status check_label(const struct matrix *matrix, struct ng_span label)
{
    if (ng_is_total(label))
        return NG_LINE_FAIL(matrix->rows->lines,
                            "'%s' would be read as a node; remove the totals from the matrix",
                            ng_excerpt(label).text);
    return ng_load_check_name(matrix->load, label);
}

static netgrow_status read_labels(struct matrix *matrix, int first)
{
    const struct ng_rows *rows = matrix->rows;
    int end = rows->count;
    while (end > first && rows->cell[end - 1].length == 0)
        end--;
    for (int i = first; i < end; i++) {
        NG_PASS(check_label(matrix, rows->cell[i]));
        NG_PASS(ng_load_declare(matrix->load, rows->cell[i]));
    }
    matrix->columns = end - first;
    return ng_load_flush(matrix->load);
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
        !ng_parse_truth(cell, &edge->weight))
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
    if (rows->count == 1 || rows->cell[0].length == 0) {
        ng_report_skip(&load->report, rows->line, "lacks a label or values");
        return NETGROW_OK;
    }
    int values = rows->count - 1;
    while (values > matrix->columns && rows->cell[values].length == 0)
        values--;
    if (values != matrix->columns)
        return NG_LINE_FAIL(rows->lines, "this row has %d values, and the matrix has %d columns",
                            values, matrix->columns);
    int32_t node;
    NG_PASS(check_label(matrix, rows->cell[0]));
    NG_PASS(ng_names_intern(load->ctx, &load->names, &load->index, rows->cell[0].text,
                            rows->cell[0].length, &node));
    for (int i = 0; i < values; i++) {
        struct ng_edge edge = {.source = node, .target = load->declared[i], .weight = NAN};
        bool present;
        NG_PASS(ng_poll_at(load->ctx, i + 1));
        NG_PASS(read_cell(matrix, rows->cell[i + 1], &edge, &present));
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
    NG_PASS(ng_numbers_check(&matrix->numbers, &load->lines,
                             "give --decimal comma or --decimal point"));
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
                            "--input-format matrix to make an edge of every other cell",
                            matrix->zeros, matrix->cells);
    load->lists_nodes = true;
    load->is_curated = !is_square;
    load->way = is_square ? NG_WAY_UNSTATED : NG_ONE_WAY;
    bool by_column = matrix->row_count > matrix->columns;
    if (by_column)
        ng_load_reverse(load);
    if (!load->request.transpose)
        ng_report_note(&load->report,
                       "the matrix has %" PRId64 " rows and %d columns, and its %s are taken as "
                       "the regulators; --transpose takes the others",
                       matrix->row_count, matrix->columns, by_column ? "columns" : "rows");
    load->report.rows = matrix->row_count;
    return ng_settle_values(load, NG_VALUES_LINKS);
}

netgrow_status ng_read_matrix_rows(struct ng_load *load, const struct ng_table_layout *layout,
                                   struct ng_rows *rows)
{
    struct matrix matrix = {.load = load, .rows = rows, .numbers.mark = load->request.decimal};
    NG_PASS(read_labels(&matrix, 1 - layout->shift));
    for (;;) {
        NG_PASS(ng_rows_next(rows));
        if (rows->count == 0)
            return conclude(&matrix);
        NG_PASS(read_row(&matrix));
    }
}
