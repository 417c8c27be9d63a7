#include "io/report.h"

#include "core/table.h"

#include <inttypes.h>

enum {
    TELLING_COUNT = 10 /* fewer regulators than this say little about a file */
};

void ng_report_note(struct ng_report *report, const char *format, ...)
{
    ng_append(report->notes, sizeof report->notes, "\n");
    size_t used = strlen(report->notes);
    va_list arguments;
    va_start(arguments, format);
    ng_vformat(report->notes + used, sizeof report->notes - used, format, arguments);
    va_end(arguments);
}

void ng_report_skip(struct ng_report *report, int64_t line, const char *reason)
{
    if (report->skipped_rows++ == 0) {
        report->first_skipped_line = line;
        report->first_skipped_reason = reason;
    }
}

static bool is_symmetric(const netgrow_graph *graph)
{
    const struct ng_adjacency *out = &graph->out, *in = &graph->in;
    return memcmp(out->start, in->start, (size_t)graph->nodes * sizeof *in->start) == 0 &&
           memcmp(out->node, in->node, (size_t)graph->edges * sizeof *in->node) == 0;
}

netgrow_status ng_report_shape(netgrow_context *ctx, struct ng_report *report,
                               const netgrow_graph *graph, bool from_columns)
{
    if (!graph->directed || graph->edges == 0)
        return NETGROW_OK;
    report->looks_undirected = is_symmetric(graph);
    if (report->looks_undirected)
        ng_report_note(report, "every edge is listed both ways, so the network looks undirected; "
                               "if it is, give --undirected");
    if (!from_columns)
        return NETGROW_OK;

    int32_t regulators = 0, targets = 0, both = graph->loops;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        bool regulates = ng_is_tf(graph, v), regulated = ng_degree(&graph->in, v) > 0;
        regulators += regulates;
        targets += regulated;
        both |= regulates && regulated;
    }
    if (regulators < TELLING_COUNT)
        return NETGROW_OK;
    report->looks_reversed = regulators / 2 >= targets;
    if (report->looks_reversed)
        ng_report_note(report,
                       "%d regulators act on only %d target%s, so the columns may be reversed; if "
                       "they are, give --transpose, or --source-column and --target-column",
                       regulators, targets, ng_plural(targets));
    if (!both)
        ng_report_note(report, "no regulator is also a target; if the file names them in different "
                               "ways, as in Abf1p and ABF1, all chains and loops are lost");
    return NETGROW_OK;
}

static void add_count(char *line, size_t size, int64_t count, const char *noun)
{
    if (count > 0)
        ng_append(line, size, ", %" PRId64 " %s%s", count, noun, ng_plural(count));
}

static void summarize(const struct ng_report *report, const netgrow_graph *graph, char *text,
                      size_t size)
{
    ng_append(text, size, "read %s", report->description);
    if (report->source_column.text[0]) {
        ng_append(text, size, " (columns %s %s %s", report->source_column.text,
                  graph->directed ? "->" : "and", report->target_column.text);
        if (report->sign_column.text[0])
            ng_append(text, size, ", signs from %s", report->sign_column.text);
        if (report->weight_column.text[0])
            ng_append(text, size, ", weights from %s", report->weight_column.text);
        ng_append(text, size, ")");
    }
    ng_append(text, size, ": %d node%s, %" PRId64 " %s edge%s", graph->nodes,
              ng_plural(graph->nodes), graph->edges, graph->directed ? "directed" : "undirected",
              ng_plural(graph->edges));
    add_count(text, size, graph->loops, "self-loop");
    add_count(text, size, report->repeats, "repeat");
    if (report->skipped_rows > 0)
        ng_append(text, size, "\nskipped %" PRId64 " row%s: line %" PRId64 " %s%s",
                  report->skipped_rows, ng_plural(report->skipped_rows), report->first_skipped_line,
                  report->first_skipped_reason, report->skipped_rows > 1 ? ", for one" : "");
    ng_append(text, size, "%s", report->notes);
}

netgrow_status ng_report_record(netgrow_context *ctx, const struct ng_report *report,
                                const netgrow_graph *graph, netgrow_table **record)
{
    char notes[sizeof report->notes + NG_MESSAGE_SIZE] = "";
    summarize(report, graph, notes, sizeof notes);
    const struct {
        const char *name;
        struct ng_cell cell;
    } fields[] = {
        {"format", NG_TEXT(report->format)},
        {"header", NG_INTEGER(report->header)},
        {"source_column", NG_TEXT(report->source_column.text)},
        {"target_column", NG_TEXT(report->target_column.text)},
        {"sign_column", NG_TEXT(report->sign_column.text)},
        {"weight_column", NG_TEXT(report->weight_column.text)},
        {"rows", NG_INTEGER(report->rows)},
        {"skipped_rows", NG_INTEGER(report->skipped_rows)},
        {"absent_edges", NG_INTEGER(report->absent_edges)},
        {"repeats", NG_INTEGER(report->repeats)},
        {"self_loops", NG_INTEGER(graph->loops)},
        {"merged_names", NG_INTEGER(report->merged_names)},
        {"case_twins", NG_INTEGER(report->case_twins)},
        {"looks_reversed", NG_INTEGER(report->looks_reversed)},
        {"looks_undirected", NG_INTEGER(report->looks_undirected)},
        {"notes", NG_TEXT(notes)},
    };
    netgrow_status status;
    netgrow_table *table = NULL;
    NG_TRY(ng_table_new(ctx, 1, &table));
    for (int i = 0; i < NG_LENGTH(fields); i++)
        NG_TRY(ng_table_add_field(ctx, table, fields[i].name, fields[i].cell));
done:
    return ng_table_finish(status, table, record);
}
