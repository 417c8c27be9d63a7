#include "models/history/history.h"

#include "core/sort.h"

#include <inttypes.h>

netgrow_status ng_require_history(netgrow_context *ctx, const netgrow_model *model,
                                  const char *wanted)
{
    if (!model->kind->is_timeless)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "%s has no true history, and so no %s: it lays out a network of the final size, "
                   "and the order in which it makes the nodes is no order in time",
                   netgrow_model_name(model), wanted);
}

static int32_t last_birth(const netgrow_graph *graph)
{
    const int32_t *births = netgrow_graph_births(graph);
    int32_t last = 0;
    for (int32_t v = 0; births && v < graph->nodes; v++)
        last = NG_MAX(last, births[v]);
    return last;
}

netgrow_status ng_continue_births(netgrow_context *ctx, const netgrow_graph *substrate,
                                  netgrow_graph *graph, int32_t *start)
{
    const int32_t *earlier = netgrow_graph_births(substrate);
    int32_t *births = ng_attribute_named(&graph->attributes, NG_BIRTH)->integers;
    *start = earlier ? last_birth(substrate) : 0;
    if (earlier && last_birth(graph) >= INT32_MAX - 1 - *start)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "the substrate's last birth is at step %d, and steps end at %d", *start,
                       INT32_MAX - 1);
    for (int32_t v = 0; earlier && v < graph->nodes; v++)
        births[v] = v < substrate->nodes ? earlier[v] : *start + births[v];
    return NETGROW_OK;
}

/* A user's model need not give births. */
static netgrow_status add_births(netgrow_context *ctx, const struct ng_events *log,
                                 netgrow_graph *graph)
{
    int32_t *births = ng_attribute_named(&graph->attributes, NG_BIRTH)->integers;
    bool by_number = !births;
    if (by_number)
        NG_PASS(ng_add_integer_attribute(ctx, &graph->attributes, NG_BIRTH, graph->nodes, &births));
    for (int32_t v = 0; v < graph->nodes; v++) {
        births[v] = by_number ? v : births[v];
        if (births[v] < 0 || births[v] == INT32_MAX)
            return NG_FAIL(ctx, NETGROW_ERROR_DATA, "a birth must be a step from 0 to %d, not %d",
                           INT32_MAX - 1, births[v]);
        NG_PASS(ng_add_event(ctx, &graph->events, births[v], NG_BORN, v, NG_NO_PARENT));
    }
    for (const struct ng_event *e = log->of; log->count > 0 && e < log->of + log->count; e++)
        if (e->kind == NG_BORN)
            graph->events.of[e->a].b = e->b;
    return NETGROW_OK;
}

/* Self-loops are added to a finished network, and so are not in its log; nor is any edge in the log
 * of a model that keeps none. */
static netgrow_status add_links(netgrow_context *ctx, const struct ng_events *log, int32_t start,
                                netgrow_graph *graph)
{
    const int32_t *births = netgrow_graph_births(graph);
    bool has_loops = false;
    for (const struct ng_event *e = log->of; log->count > 0 && e < log->of + log->count; e++) {
        if (e->kind != NG_BORN)
            NG_PASS(ng_add_event(ctx, &graph->events, start + e->step, (enum ng_event_kind)e->kind,
                                 e->a, e->b));
        has_loops |= e->a == e->b;
    }
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        int32_t step = NG_MAX(births[edge.source], births[edge.target]);
        if (log->count == 0 || (edge.source == edge.target && !has_loops))
            NG_PASS(ng_add_event(ctx, &graph->events, NG_MAX(step, start), NG_LINKED, edge.source,
                                 edge.target));
    }
    return NETGROW_OK;
}

static netgrow_status sort_by_step(netgrow_context *ctx, struct ng_events *events)
{
    netgrow_status status;
    struct ng_keyed *order;
    struct ng_event *sorted = NULL;
    NG_TRY(NG_ALLOC(ctx, order, events->count));
    for (int64_t i = 0; i < events->count; i++)
        order[i] = (struct ng_keyed){events->of[i].step, i};
    NG_TRY(ng_sort_keyed(ctx, events->count, order, NULL));
    NG_TRY(NG_ALLOC(ctx, sorted, events->count));
    for (int64_t i = 0; i < events->count; i++)
        sorted[i] = events->of[order[i].value];
    ng_free(events->of);
    *events = (struct ng_events){sorted, events->count, events->count};
done:
    ng_free(order);
    return status;
}

/* Cutting cycles and observing act on a finished network, which is a step of its own. */
static netgrow_status add_last_step(netgrow_context *ctx, netgrow_graph *graph, netgrow_bytes *note)
{
    netgrow_status status = NETGROW_OK;
    struct ng_events *events = &graph->events;
    const int64_t count = events->count;
    const int32_t last = events->of[count - 1].step;
    netgrow_graph *grown = NULL;
    NG_TRY(ng_replay_edges(ctx, events, last, graph->directed, graph->nodes, NULL, &grown));
    for (int64_t i = 0; i < count; i++) {
        struct ng_event e = events->of[i];
        if (e.kind != NG_LINKED || e.last_step < last ||
            (e.a == e.b ? graph->loops > 0 : ng_adjacent(&graph->out, e.a, e.b)))
            continue;
        events->of[i].last_step = last;
        NG_TRY(ng_add_event(ctx, events, last + 1, NG_UNLINKED, e.a, e.b));
    }
    int64_t unlinked = events->count - count;
    struct ng_edge e;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &e) && e.source != e.target;)
        if (!ng_adjacent(&grown->out, e.source, e.target))
            NG_TRY(ng_add_event(ctx, events, last + 1, NG_LINKED, e.source, e.target));
    if (events->count > count)
        NG_TRY(ng_bytes_format(
            ctx, note,
            "%sstep %d is no growth: it removes %" PRId64
            " edges that are cut from cycles or not seen, and adds %" PRId64 " false ones",
            note->size > 0 ? "; " : "", last + 1, unlinked, events->count - count - unlinked));
done:
    netgrow_graph_free(grown);
    return status;
}

/* Only the seen nodes have a past. One whose parent is not seen has none. */
static void keep_seen_nodes(const int32_t *number, struct ng_events *log)
{
    int64_t kept = 0;
    for (int64_t i = 0; i < log->count; i++) {
        struct ng_event e = log->of[i];
        _Static_assert(NG_NO_PARENT == -1, "the number of an unseen node");
        e.a = number[e.a];
        e.b = e.b < 0 ? e.b : number[e.b];
        if (e.a >= 0 && (e.b >= 0 || e.kind == NG_BORN))
            log->of[kept++] = e;
    }
    log->count = kept;
}

netgrow_status ng_complete_events(netgrow_context *ctx, struct ng_observed_growth *growth,
                                  int32_t start, netgrow_graph *graph, netgrow_bytes *note)
{
    const struct ng_events *log = &growth->log;
    int64_t stray;
    if (growth->sighting.whole)
        keep_seen_nodes(growth->sighting.number, &growth->log);
    if (log->count == 0)
        NG_PASS(ng_bytes_format(
            ctx, note,
            "the model tells no events, so each edge is taken to be as old as its younger end%s; "
            "that is a false past if the model removes edges or links old nodes",
            netgrow_graph_births(graph)
                ? ""
                : ", and the nodes to arrive in the order of their numbers"));
    if (start > 0)
        NG_PASS(ng_bytes_format(
            ctx, note,
            "the past of the given network is not known, so all its edges are linked at step %d",
            start));
    NG_PASS(add_births(ctx, log, graph));
    NG_PASS(add_links(ctx, log, start, graph));
    NG_PASS(ng_pair_events(ctx, graph->directed, &graph->events, &stray));
    NG_CHECK(stray < 0);
    NG_PASS(sort_by_step(ctx, &graph->events));
    bool is_as_grown = graph == growth->whole && graph->cut_edges + graph->cut_loops == 0;
    return is_as_grown ? NETGROW_OK : add_last_step(ctx, graph, note);
}
