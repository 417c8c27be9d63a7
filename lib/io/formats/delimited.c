/* Delimited text, whose first rows tell what it is: a database's table, any other edge list, a
 * matrix, or lists of targets. */
#include "io/registry.h"
#include "io/sources/known_layout.h"
#include "io/table/verify.h"

/* The format of lists that the caller or else the file's name proposes, or "". */
static const char *hint_of(const struct ng_load *load)
{
    const struct ng_format *format =
        load->request.format ? load->request.format : ng_format_of_path(load->lines.name);
    return format && ng_span_among(ng_span_of(format->name), "sif gmt adjlist") ? format->name : "";
}

static netgrow_status propose(struct ng_load *load, int top, struct ng_table_layout *layout)
{
    const struct ng_request *request = &load->request;
    const char *hint = hint_of(load);
    bool placed = false, as_sets = hint[0] && !ng_same_word(hint, "sif");
    const struct ng_known_layout *known =
        as_sets ? NULL : ng_recognize_layout(load, layout, &placed);
    if (!placed)
        ng_find_header(request, top, as_sets || (hint[0] && request->format), layout);
    ng_cut_preview(layout);
    if (!placed && (hint[0] || !request->format) && !ng_asks_for_ends(request) &&
        (!request->weight_column || ng_asks_for_none(request->weight_column)))
        NG_PASS(ng_propose_lists(load, hint, layout));
    if (!layout->lists && top == layout->preview.count)
        return NG_FILE_FAIL(
            &load->lines, "no row has two cells, so this is no edge list%s",
            request->separator ? ng_spelled(load->ctx, " with this {separator}").text : "");
    if (!layout->lists && !placed)
        NG_PASS(ng_judge_first_row(load, layout));
    if (known)
        NG_PASS(ng_apply_layout(load, known, layout));
    if (!layout->lists && (!layout->declared || ng_asks_for_ends(request)))
        NG_PASS(ng_choose_ends(load, layout));
    NG_PASS(ng_propose_target_lists(load, layout));
    return ng_choose_uses(load, layout);
}

/* In SIF and GMT, names and descriptions may hold anything else if the file has tabs. */
static netgrow_status find_tab(struct ng_lines *lines, char *separator)
{
    struct ng_span line = {"", 0};
    for (size_t seen = 0; line.text && !*separator && seen < NG_MAX_LINE / 64;) {
        NG_PASS(ng_lines_next(lines, &line));
        seen += line.length + 1;
        if (line.text && !ng_is_comment(line, true) &&
            strchr(line.text + strspn(line.text, " \t"), '\t'))
            *separator = '\t';
    }
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}

static netgrow_status read_table(struct ng_load *load, struct ng_table_layout *layout,
                                 struct ng_rows *rows)
{
    const struct ng_request *request = &load->request;
    const struct ng_preview *preview = &layout->preview;
    const char *hint = hint_of(load);
    char separator = request->separator;
    if (ng_span_among(ng_span_of(hint), "sif gmt"))
        NG_PASS(find_tab(&load->lines, &separator));
    NG_PASS(ng_preview_read(&load->lines, separator, &layout->preview));
    if (preview->count == 0)
        return NG_FILE_FAIL(&load->lines, "the file is empty, or holds only comments");
    rows->separator = preview->separator;
    load->from_columns = true;
    int top = ng_first_after_titles(preview, request->header);
    bool open = !request->format && !ng_asks_for_ends(request);
    if (request->format ? ng_same_word(request->format->name, "matrix")
                        : open && !hint[0] && ng_is_matrix(preview, top, request->header))
        return ng_read_matrix_rows(load, preview, top, rows);
    if (!ng_asks_for_ends(request) && ng_span_among(ng_preview_text(preview, 0, 2), "{} {'*"))
        return ng_read_as(load, ng_format_named("networkx"));
    NG_PASS(propose(load, top, layout));
    load->report.format = layout->format;
    ng_format(load->description, sizeof load->description, "a %s-separated edge list",
              ng_separator_name(rows->separator));
    load->report.description = !layout->lists                        ? load->description
                               : layout->target == 1                 ? "an adjacency list"
                               : ng_same_word(layout->format, "sif") ? "SIF"
                                                                     : "GMT";
    return ng_read_edge_rows(load, layout, rows);
}

netgrow_status ng_read_delimited(struct ng_load *load)
{
    struct ng_table_layout layout = {.format = "edgelist"};
    struct ng_rows rows = {.lines = &load->lines};
    ng_lines_hold(&load->lines);
    netgrow_status status = read_table(load, &layout, &rows);
    ng_rows_free(&rows);
    ng_preview_free(&layout.preview);
    return status;
}
