/* Reading a table of events. */
#include "graph/graph.h"
#include "io/text/rows.h"

#include <netgrow/history.h>

enum {
    STEP,
    EVENT,
    A,
    B,
    COLUMNS
};

struct reader {
    struct ng_lines lines;
    struct ng_rows rows;
    int column[COLUMNS];
    struct ng_names names;
    struct ng_name_index index;
    struct ng_events events;
    bool names_earlier_end_first; /* some edge does */
    char name[NG_MAX_NAME + 2];
};

static netgrow_status read_header(struct reader *r)
{
    static const char *const headings[COLUMNS] = {"step", "event", "a", "b"};
    r->rows = (struct ng_rows){.lines = &r->lines};
    struct ng_span line;
    ng_lines_hold(&r->lines);
    do
        NG_PASS(ng_lines_next(&r->lines, &line));
    while (line.text && (ng_span_trim(line).length == 0 || ng_is_comment(line, false)));
    const char *mark = line.text ? strpbrk(line.text, "\t,;") : NULL;
    r->rows.separator = *(mark ? mark : " ");
    ng_lines_rewind(&r->lines, false);
    NG_PASS(ng_rows_next(&r->rows));
    for (int c = 0; c < COLUMNS; c++) {
        while (r->column[c] < r->rows.count &&
               !ng_span_among(r->rows.cell[r->column[c]], headings[c]))
            r->column[c]++;
        if (r->column[c] == r->rows.count)
            return NG_LINE_FAIL(
                &r->lines,
                "a table of events starts with the header step, event, a, b, and this has no '%s'",
                headings[c]);
    }
    return NETGROW_OK;
}

/* A table puts an apostrophe before a name that would start a formula. */
static struct ng_span cell(struct reader *r, int column)
{
    struct ng_span text = ng_rows_cell(&r->rows, r->column[column]);
    if (text.length < 2 || text.text[0] != '\'')
        return text;
    ng_format(r->name, sizeof r->name, "%.*s", (int)text.length - 1, text.text + 1);
    return ng_is_formula(r->name) ? ng_span_after(text, 1) : text;
}

static netgrow_status find_node(struct reader *r, struct ng_span name, int32_t *v)
{
    *v = ng_names_find(&r->names, &r->index, name.text, name.length);
    return *v >= 0 ? NETGROW_OK
                   : NG_LINE_FAIL(&r->lines, "no node '%s' has been born by this line",
                                  ng_excerpt(name).text);
}

static netgrow_status read_birth(struct reader *r, int32_t step)
{
    struct ng_span name = cell(r, A), from = cell(r, B);
    int32_t v, known = r->names.count, parent = from.length > 0 ? NG_FROM_MODULE : NG_NO_PARENT;
    if (name.length == 0 || name.length > NG_MAX_NAME)
        return NG_LINE_FAIL(&r->lines, "a name must have 1 to %d bytes", NG_MAX_NAME);
    if (from.length > 0 && !ng_span_starts(from, "module "))
        NG_PASS(find_node(r, from, &parent));
    NG_PASS(ng_names_intern(r->lines.ctx, &r->names, &r->index, name.text, name.length, &v));
    if (v < known)
        return NG_LINE_FAIL(&r->lines, "'%s' is born a second time", ng_excerpt(name).text);
    return ng_add_event(r->lines.ctx, &r->events, step, NG_BORN, v, parent);
}

static netgrow_status read_event(struct reader *r)
{
    int64_t step, least = r->events.count > 0 ? r->events.of[r->events.count - 1].step : 0;
    int32_t a, b, kind = 0;
    if (!ng_span_count(cell(r, STEP), INT32_MAX - 1, &step) || step < least)
        return NG_LINE_FAIL(
            &r->lines,
            "steps are whole numbers that never fall, so this must be %d or more, not '%s'",
            (int)least, ng_excerpt(cell(r, STEP)).text);
    while (kind < NG_EVENT_KINDS && !ng_span_among(cell(r, EVENT), ng_event_names[kind]))
        kind++;
    if (kind == NG_EVENT_KINDS)
        return NG_LINE_FAIL(&r->lines, "an event is born, linked or unlinked, not '%s'",
                            ng_excerpt(cell(r, EVENT)).text);
    if (kind == NG_BORN)
        return read_birth(r, (int32_t)step);
    NG_PASS(find_node(r, cell(r, A), &a));
    NG_PASS(find_node(r, cell(r, B), &b));
    r->names_earlier_end_first |= kind == NG_LINKED && a < b;
    return ng_add_event(r->lines.ctx, &r->events, (int32_t)step, (enum ng_event_kind)kind, a, b);
}

/* The graph takes over the names and the events. */
static netgrow_status make_graph(struct reader *r, bool directed, netgrow_graph **graph)
{
    netgrow_context *ctx = r->lines.ctx;
    int64_t stray;
    int32_t *birth;
    if (r->events.count == 0)
        return NG_FILE_FAIL(&r->lines, "the table has no event");
    NG_PASS(ng_pair_events(ctx, directed, &r->events, &stray));
    if (stray >= 0) {
        const struct ng_event *e = &r->events.of[stray];
        return NG_FILE_FAIL(&r->lines,
                            "step %d unlinks '%s' and '%s', which then have no such edge", e->step,
                            ng_excerpt(ng_span_of(ng_names_at(&r->names, e->a))).text,
                            ng_excerpt(ng_span_of(ng_names_at(&r->names, e->b))).text);
    }
    NG_PASS(ng_replay_edges(ctx, &r->events, INT32_MAX, directed, r->names.count, NULL, graph));
    NG_PASS(ng_add_integer_attribute(ctx, &(*graph)->attributes, NG_BIRTH, r->names.count, &birth));
    for (const struct ng_event *e = r->events.of; e < r->events.of + r->events.count; e++)
        if (e->kind == NG_BORN)
            birth[e->a] = e->step;
    (*graph)->names = r->names;
    (*graph)->events = r->events;
    r->names = (struct ng_names){0};
    r->events = (struct ng_events){0};
    return NETGROW_OK;
}

static netgrow_status read_events(netgrow_context *ctx, const struct ng_source *source,
                                  int32_t directed, netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_graph *read = NULL;
    struct reader r = {0};
    NG_TRY(ng_lines_open(ctx, source, &r.lines));
    NG_TRY(read_header(&r));
    for (;;) {
        NG_TRY(ng_rows_next(&r.rows));
        if (r.rows.count == 0)
            break;
        NG_TRY(read_event(&r));
    }
    NG_TRY(make_graph(&r, directed < 0 ? r.names_earlier_end_first : directed > 0, &read));
    read->file = ng_source_file(source);
done:
    ng_lines_close(&r.lines);
    ng_rows_free(&r.rows);
    ng_names_free(&r.names);
    ng_name_index_free(&r.index);
    ng_free(r.events.of);
    return ng_graph_finish(status, read, graph);
}

netgrow_status netgrow_history_read(netgrow_context *ctx, const char *path, int32_t directed,
                                    netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, path, graph);
    return read_events(ctx, &(struct ng_source){.path = path}, directed, graph);
}

netgrow_status netgrow_history_read_memory(netgrow_context *ctx, const char *data, int64_t size,
                                           int32_t directed, netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, data, graph);
    if (size < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the size of the data must not be negative");
    return read_events(ctx, &(struct ng_source){.data = data, .size = size}, directed, graph);
}
