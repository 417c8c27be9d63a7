#include "io/load/report.h"

#include "core/spelling.h"
#include "core/table.h"

#include <inttypes.h>

void ng_report_add(struct ng_report *report, bool doubtful, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct ng_spelled line = ng_vspelled(report->ctx, format, arguments);
    va_end(arguments);
    ng_append(report->notes, sizeof report->notes, "\n%s", line.text);
    if (doubtful)
        ng_append(report->warnings, sizeof report->warnings, "\n%s", line.text);
}

void ng_report_skip(struct ng_report *report, int64_t line, const char *reason)
{
    int i = 0;
    while (i + 1 < NG_MOST_SKIP_REASONS && report->skips[i].reason &&
           strcmp(report->skips[i].reason, reason) != 0)
        i++;
    if (report->skips[i].count++ == 0) {
        report->skips[i].reason = reason;
        report->skips[i].first_line = line;
    }
}

void ng_report_unused(struct ng_report *report, const char *name, const char *remark)
{
    ng_append(report->unused_columns, sizeof report->unused_columns, "%s%s%s",
              report->unused_columns[0] ? ", " : "", name, remark);
}

static void summarize(const struct ng_report *report, const netgrow_graph *graph, char *text,
                      size_t size)
{
    ng_append(text, size, "read %s", report->description);
    if (report->layout)
        ng_append(text, size, " in the layout of %s", report->layout);
    if (report->source_column.text[0]) {
        ng_append(text, size, " (columns %s %s %s", report->source_column.text,
                  graph->directed ? "->" : "and", report->target_column.text);
        if (graph->data.sign && report->sign_column.text[0])
            ng_append(text, size, ", signs from %s", report->sign_column.text);
        if (graph->data.weight && report->weight_column.text[0])
            ng_append(text, size, ", weights from %s", report->weight_column.text);
        ng_append(text, size, ")");
    }
    ng_append(text, size, ": %d node%s, %" PRId64 " %s edge%s", graph->nodes,
              ng_plural(graph->nodes), graph->edges, graph->directed ? "directed" : "undirected",
              ng_plural(graph->edges));
    if (graph->loops > 0)
        ng_append(text, size, ", %d self-loop%s", graph->loops, ng_plural(graph->loops));
    if (report->repeats > 0)
        ng_append(text, size, ", %" PRId64 " repeat%s", report->repeats,
                  ng_plural(report->repeats));
}

/* Writes a line for each reason, and gives the number of rows. */
static int64_t list_skips(const struct ng_report *report, char *text, size_t size)
{
    int64_t total = 0;
    for (int i = 0; i < NG_MOST_SKIP_REASONS && report->skips[i].count > 0; i++) {
        int64_t count = report->skips[i].count, line = report->skips[i].first_line;
        ng_append(text, size, "\nskipped %" PRId64 " row%s: ", count, ng_plural(count));
        if (line > 0)
            ng_append(text, size, "line %" PRId64 " %s%s", line, report->skips[i].reason,
                      count > 1 ? ", for one" : "");
        else
            ng_append(text, size, "each %s", report->skips[i].reason);
        total += count;
    }
    return total;
}

netgrow_status ng_report_record(netgrow_context *ctx, const struct ng_report *report,
                                const netgrow_graph *graph, netgrow_table **record)
{
    char notes[3 * NG_NOTES_SIZE] = "", warnings[2 * NG_NOTES_SIZE] = "";
    int64_t skipped_rows = list_skips(report, warnings, sizeof warnings);
    summarize(report, graph, notes, sizeof notes);
    ng_append(notes, sizeof notes, "%s%s", warnings, report->notes);
    if (report->unused_columns[0])
        ng_append(notes, sizeof notes, "\n%s not used: %s",
                  report->has_attributes ? "attributes" : "columns", report->unused_columns);
    ng_append(warnings, sizeof warnings, "%s", report->warnings);
    const struct {
        const char *name;
        struct ng_cell cell;
    } fields[] = {
        {"format", NG_TEXT(report->format)},
        {"layout", NG_TEXT(report->layout ? report->layout : "")},
        {"direction_basis", NG_TEXT(report->direction_basis)},
        {"header", NG_INTEGER(report->header)},
        {"source_column", NG_TEXT(report->source_column.text)},
        {"target_column", NG_TEXT(report->target_column.text)},
        {"sign_column", NG_TEXT(graph->data.sign ? report->sign_column.text : "")},
        {"weight_column", NG_TEXT(graph->data.weight ? report->weight_column.text : "")},
        {"rows", NG_INTEGER(report->rows)},
        {"skipped_rows", NG_INTEGER(skipped_rows)},
        {"filtered_rows", NG_INTEGER(report->filtered_rows)},
        {"absent_edges", NG_INTEGER(report->absent_edges)},
        {"repeats", NG_INTEGER(report->repeats)},
        {"self_loops", NG_INTEGER(graph->loops)},
        {"merged_names", NG_INTEGER(report->merged_names)},
        {"case_twins", NG_INTEGER(report->case_twins)},
        {"looks_reversed", NG_INTEGER(report->looks_reversed)},
        {"looks_undirected", NG_INTEGER(report->looks_undirected)},
        {"unused_options", NG_TEXT(report->unused_options)},
        {"notes", NG_TEXT(notes)},
        {"warnings", NG_TEXT(warnings + (warnings[0] == '\n'))},
        {"unused_columns", NG_TEXT(report->unused_columns)},
    };
    netgrow_status status;
    netgrow_table *table = NULL;
    NG_TRY(ng_table_new(ctx, 1, &table));
    for (int i = 0; i < NG_LENGTH(fields); i++)
        NG_TRY(ng_table_add_field(ctx, table, fields[i].name, fields[i].cell));
done:
    return ng_table_finish(status, table, record);
}
