/* Matrix Market: a banner, the sizes, and then entries by coordinates or all of them by columns.
 * Each entry but 0 is an edge from its row to its column. */
#include "io/load/settle.h"
#include "io/registry.h"

#include <inttypes.h>

struct reader {
    struct ng_load *load;
    bool is_array, is_pattern, is_symmetric, is_skew;
    int64_t rows, columns, entries; /* as the file states them */
    int64_t taken, row, column;     /* so many entries, and the place of an array's next */
};

static netgrow_status read_banner(struct reader *reader)
{
    struct ng_lines *lines = &reader->load->lines;
    struct ng_span line, word[5];
    NG_PASS(ng_lines_next_filled(lines, "", &line));
    for (int i = 0; i < NG_LENGTH(word); i++)
        word[i] = line.text ? ng_span_take_word(&line) : ng_span_of("");
    /* The Network Repository writes one per cent sign. */
    if (!ng_span_among(word[0], "%%matrixmarket %matrixmarket") ||
        !ng_span_among(word[1], "matrix") || !ng_span_among(word[2], "coordinate array") ||
        !ng_span_among(word[3], "pattern integer real double") ||
        !ng_span_among(word[4], "general symmetric skew-symmetric"))
        return NG_LINE_FAIL(
            lines, "a Matrix Market file of a network starts as in '%%%%MatrixMarket matrix "
                   "coordinate real general', with real, integer or pattern entries");
    reader->is_array = ng_span_among(word[2], "array");
    reader->is_pattern = ng_span_among(word[3], "pattern") && !reader->is_array;
    reader->is_symmetric = ng_span_among(word[4], "symmetric");
    reader->is_skew = ng_span_among(word[4], "skew-symmetric");
    return NETGROW_OK;
}

static netgrow_status read_sizes(struct reader *reader)
{
    struct ng_load *load = reader->load;
    struct ng_span line;
    NG_PASS(ng_lines_next_filled(&load->lines, "%", &line));
    if (!line.text || !ng_span_count(ng_span_take_word(&line), NG_MAX_NODES, &reader->rows) ||
        !ng_span_count(ng_span_take_word(&line), NG_MAX_NODES, &reader->columns) ||
        (!reader->is_array &&
         !ng_span_count(ng_span_take_word(&line), INT64_MAX, &reader->entries)))
        return NG_LINE_FAIL(
            &load->lines,
            "the numbers of rows and columns, up to %d, and of entries must stand here",
            NG_MAX_NODES);
    bool is_square = reader->rows == reader->columns,
         has_half = reader->is_symmetric || reader->is_skew;
    if (has_half && !is_square)
        return NG_LINE_FAIL(&load->lines, "a symmetric matrix must be square");
    if (reader->is_array)
        reader->entries = has_half ? reader->rows * (reader->rows + (reader->is_skew ? -1 : 1)) / 2
                                   : reader->rows * reader->columns;
    reader->row = reader->is_skew;
    load->way = reader->is_symmetric            ? NG_TWO_WAY
                : is_square && !reader->is_skew ? NG_WAY_UNSTATED
                                                : NG_ONE_WAY;
    if (is_square)
        return ng_load_numbered_nodes(load, "", 1, reader->rows);
    ng_report_note(&load->report, "the matrix is not square, so its rows r1, r2, ... regulate its "
                                  "columns c1, c2, ...; {transpose=true} takes the other side");
    NG_PASS(ng_load_numbered_nodes(load, "r", 1, reader->rows));
    return ng_load_numbered_nodes(load, "c", 1, reader->columns);
}

static netgrow_status read_entry(struct reader *reader, struct ng_span line)
{
    struct ng_load *load = reader->load;
    struct ng_edge edge = NG_BARE_EDGE;
    int64_t row = reader->row, column = reader->column;
    if (reader->taken++ == reader->entries)
        return NG_LINE_FAIL(&load->lines,
                            "there are more entries than the %" PRId64 " that the file states",
                            reader->entries);
    /* An array of half a matrix lists the lower triangle. */
    if (reader->is_array && ++reader->row == reader->rows) {
        reader->column++;
        reader->row = reader->is_symmetric || reader->is_skew ? column + 1 + reader->is_skew : 0;
    }
    if (!reader->is_array && (!ng_span_count(ng_span_take_word(&line), reader->rows, &row) ||
                              !ng_span_count(ng_span_take_word(&line), reader->columns, &column) ||
                              --row < 0 || --column < 0))
        return NG_LINE_FAIL(&load->lines,
                            "an entry needs a row from 1 to %d and a column from 1 to %d",
                            (int)reader->rows, (int)reader->columns);
    struct ng_span value = ng_span_trim(line);
    if ((!reader->is_pattern || value.length > 0) && !ng_plain_number(value, &edge.weight))
        return NG_LINE_FAIL(&load->lines, "an entry needs one finite number, not '%s'",
                            ng_excerpt(value).text);
    load->report.rows++;
    load->report.absent_edges += edge.weight == 0;
    if (edge.weight == 0)
        return NETGROW_OK;
    edge.source = (int32_t)row;
    edge.target = (int32_t)(column + (reader->rows == reader->columns ? 0 : reader->rows));
    NG_PASS(ng_load_numbered_edge(load, &edge));
    struct ng_edge mirrored = {
        .source = edge.target, .target = edge.source, .weight = -edge.weight};
    return reader->is_skew && row != column ? ng_load_numbered_edge(load, &mirrored) : NETGROW_OK;
}

netgrow_status ng_read_matrix_market(struct ng_load *load)
{
    struct reader reader = {.load = load};
    load->lists_nodes = true;
    NG_PASS(read_banner(&reader));
    NG_PASS(read_sizes(&reader));
    netgrow_status status;
    struct ng_span line;
    while ((status = ng_lines_next_filled(&load->lines, "%", &line)) == NETGROW_OK && line.text)
        NG_PASS(read_entry(&reader, line));
    NG_PASS(status);
    if (reader.taken < reader.entries)
        return NG_LINE_FAIL(&load->lines,
                            "the file is cut short: it has %" PRId64 " of its %" PRId64 " entries",
                            reader.taken, reader.entries);
    NG_PASS(ng_load_flush(load));
    return ng_settle_values(load, NG_VALUES_LINKS);
}
