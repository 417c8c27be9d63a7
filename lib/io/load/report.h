/* What a read found and decided, for the caller's record and for people. */
#ifndef NG_IO_LOAD_REPORT_H
#define NG_IO_LOAD_REPORT_H

#include "core/span.h"
#include "graph/graph.h"

enum {
    NG_MOST_SKIP_REASONS = 12,
    NG_NOTES_SIZE = 4096
};

struct ng_report {
    const netgrow_context *ctx; /* for the spelling of options */
    const char *format, *description;
    const char *layout;          /* optional: the known layout that the file has */
    const char *direction_basis; /* stated, assumed, inferred or asked */
    struct ng_excerpt source_column, target_column, sign_column, weight_column;
    bool header, has_attributes, looks_reversed, looks_undirected;
    int64_t rows, filtered_rows, absent_edges, repeats, merged_names, case_twins;
    struct {
        const char *reason;
        int64_t count, first_line;
    } skips[NG_MOST_SKIP_REASONS];
    char unused_options[128], unused_columns[NG_NOTES_SIZE];
    char notes[NG_NOTES_SIZE], warnings[NG_NOTES_SIZE];
};

/* Adds a line for people: a note, or a warning of what may not be as the file's author meant it.
 * The format may name options, as in core/spelling.h. */
void ng_report_add(struct ng_report *report, bool doubtful, const char *format, ...)
    NG_PRINTF(3, 4);
#define ng_report_note(report, ...) ng_report_add(report, false, __VA_ARGS__)
#define ng_report_warn(report, ...) ng_report_add(report, true, __VA_ARGS__)

/* Counts a row that gives no edge. `reason` is static, and completes "line 3 ...". A row whose line
 * is no longer known has the line 0. */
void ng_report_skip(struct ng_report *report, int64_t line, const char *reason);

#define NG_EMPTY_END "has an empty end"
#define NG_NEGATIVE_ROW "is marked Negative, for a pair that does not interact"

/* Names a column or an attribute that gave nothing. */
void ng_report_unused(struct ng_report *report, const char *name, const char *remark);

netgrow_status ng_report_record(netgrow_context *ctx, const struct ng_report *report,
                                const netgrow_graph *graph, netgrow_table **record);

static inline const char *ng_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
