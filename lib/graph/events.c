#include "graph/events.h"

#include "core/sort.h"
#include "core/table.h"
#include "graph/draft.h"

#include <netgrow/history.h>

#include <string.h>

const char *const ng_event_names[] = {
    [NG_BORN] = "born", [NG_LINKED] = "linked", [NG_UNLINKED] = "unlinked"};

enum {
    REPEAT = NG_EVENT_KINDS
};

static int64_t edge_key(bool directed, const struct ng_event *e)
{
    return directed || e->a > e->b ? (int64_t)e->a << 32 | e->b : (int64_t)e->b << 32 | e->a;
}

/* The sort is stable, so the events of each edge come together and stay in order. */
netgrow_status ng_pair_events(netgrow_context *ctx, bool directed, struct ng_events *events,
                              int64_t *stray)
{
    netgrow_status status;
    struct ng_keyed *by_edge;
    struct ng_event *present = NULL;
    int64_t count = 0, kept = 0;
    *stray = -1;
    NG_TRY(NG_ALLOC(ctx, by_edge, events->count));
    for (int64_t i = 0; i < events->count; i++)
        if (events->of[i].kind != NG_BORN)
            by_edge[count++] = (struct ng_keyed){edge_key(directed, &events->of[i]), i};
    NG_TRY(ng_sort_keyed(ctx, count, by_edge, NULL));
    for (int64_t i = 0; i < count; i++) {
        struct ng_event *e = &events->of[by_edge[i].value];
        NG_TRY(ng_poll_at(ctx, i));
        present = i > 0 && by_edge[i].key == by_edge[i - 1].key ? present : NULL;
        if (e->kind == NG_LINKED && present) {
            e->kind = REPEAT;
        } else if (e->kind == NG_LINKED) {
            present = e;
        } else if (present) {
            present->last_step = e->step - 1;
            present = NULL;
        } else {
            *stray = by_edge[i].value;
            goto done;
        }
    }
    for (int64_t i = 0; i < events->count; i++)
        if (events->of[i].kind != REPEAT)
            events->of[kept++] = events->of[i];
    events->count = kept;
done:
    ng_free(by_edge);
    return status;
}

netgrow_status ng_replay_edges(netgrow_context *ctx, const struct ng_events *events, int32_t step,
                               bool directed, int32_t nodes, const int32_t *number,
                               netgrow_graph **graph)
{
    netgrow_status status;
    struct ng_draft draft = {0};
    for (int64_t i = 0; i < events->count && events->of[i].step <= step; i++) {
        const struct ng_event *e = &events->of[i];
        NG_TRY(ng_poll_at(ctx, i));
        if (e->kind == NG_LINKED && e->last_step >= step)
            NG_TRY(ng_draft_link(ctx, &draft, number ? number[e->a] : e->a,
                                 number ? number[e->b] : e->b));
    }
    NG_TRY(ng_draft_build(ctx, &draft, directed, nodes, graph));
done:
    ng_draft_free(&draft);
    return status;
}

/* A growth that went on from a given network knows the births of its nodes, but not the past of its
 * edges. So nothing is told of the time before the first edge. */
netgrow_status ng_known_steps(netgrow_context *ctx, const netgrow_graph *graph, int32_t *first,
                              int32_t *last)
{
    const struct ng_events *events = &graph->events;
    if (events->count == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "the network has no events, since none were recorded as it grew");
    int64_t i = 0;
    while (i < events->count && events->of[i].kind == NG_BORN)
        i++;
    *first = events->of[i % events->count].step;
    *last = events->of[events->count - 1].step;
    return NETGROW_OK;
}

static netgrow_status take_nodes(netgrow_context *ctx, const netgrow_graph *graph,
                                 const int32_t *number, netgrow_graph *earlier)
{
    int32_t *birth;
    NG_PASS(ng_add_integer_attribute(ctx, &earlier->attributes, NG_BIRTH, earlier->nodes, &birth));
    const int32_t *births = netgrow_graph_births(graph);
    for (int32_t v = 0; v < graph->nodes; v++) {
        if (number[v] < 0)
            continue;
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, v, &buffer);
        birth[number[v]] = births[v];
        NG_PASS(ng_poll_at(ctx, v));
        NG_PASS(ng_names_add(ctx, &earlier->names, name, strlen(name)));
    }
    earlier->file = graph->file;
    return NETGROW_OK;
}

netgrow_status netgrow_history_at(netgrow_context *ctx, const netgrow_graph *graph, int32_t step,
                                  netgrow_graph **earlier)
{
    NG_CLEAR(earlier);
    NG_ENTER(ctx, graph, earlier);
    int32_t first, last, nodes = 0, *number;
    NG_PASS(ng_known_steps(ctx, graph, &first, &last));
    if (step < first || step > last)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the network is known from step %d to step %d, and not at step %d", first,
                       last, step);
    netgrow_status status;
    netgrow_graph *made = NULL;
    const int32_t *births = netgrow_graph_births(graph);
    NG_TRY(NG_ALLOC(ctx, number, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++)
        number[v] = births[v] <= step ? nodes++ : -1;
    NG_TRY(ng_replay_edges(ctx, &graph->events, step, graph->directed, nodes, number, &made));
    NG_TRY(take_nodes(ctx, graph, number, made));
done:
    ng_free(number);
    return ng_graph_finish(status, made, earlier);
}

/* Nodes of one step are listed by their numbers. */
static bool is_born_before(const int32_t *births, int32_t a, int32_t b)
{
    return births[a] != births[b] ? births[a] < births[b] : a < b;
}

/* A name is stored once, at its node's birth, and the later cells point to that. */
static netgrow_status list_events(netgrow_context *ctx, const netgrow_graph *graph,
                                  const char **names, netgrow_table *table)
{
    const int32_t *births = netgrow_graph_births(graph);
    int64_t *steps = table->columns[0].integers;
    const char **kinds = table->columns[1].texts, **a = table->columns[2].texts,
               **b = table->columns[3].texts;
    for (int64_t i = 0; i < table->rows; i++) {
        const struct ng_event *e = &graph->events.of[i];
        struct ng_name_buffer buffer;
        char module[32];
        NG_PASS(ng_poll_at(ctx, i));
        steps[i] = e->step;
        kinds[i] = ng_event_names[e->kind];
        if (e->kind != NG_BORN) {
            bool swaps = !graph->directed && is_born_before(births, e->a, e->b);
            a[i] = names[swaps ? e->b : e->a];
            b[i] = names[swaps ? e->a : e->b];
            continue;
        }
        NG_PASS(ng_table_set(ctx, table, i, 2, NG_TEXT(ng_graph_name(graph, e->a, &buffer))));
        names[e->a] = a[i];
        if (e->b >= 0) {
            b[i] = names[e->b];
        } else if (e->b == NG_FROM_MODULE) {
            ng_format(module, sizeof module, "module %d", e->step);
            NG_PASS(ng_table_set(ctx, table, i, 3, NG_TEXT(module)));
        }
    }
    return NETGROW_OK;
}

netgrow_status netgrow_history_events(netgrow_context *ctx, const netgrow_graph *graph,
                                      netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    int32_t first, last;
    NG_PASS(ng_known_steps(ctx, graph, &first, &last));
    netgrow_status status;
    netgrow_table *rows = NULL;
    const char **names;
    NG_TRY(NG_ALLOC(ctx, names, graph->nodes));
    NG_TRY(ng_table_new(ctx, graph->events.count, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, "step:i event:t a:t b:t"));
    NG_TRY(list_events(ctx, graph, names, rows));
done:
    ng_free(names);
    return ng_table_finish(status, rows, table);
}
