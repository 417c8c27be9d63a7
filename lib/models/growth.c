#include "models/growth.h"

#include "core/memory.h"

enum {
    STEPS_A_REPORT = 256,

    /* A pace is taken over at least this much growth, so that no single step decides it. */
    NODES_A_PACE = 64,
    EDGES_A_PACE = 1 << 14,

    LEAST_BYTES_AN_EDGE = 20 /* in the draft, and to sort it into a graph */
};

/* Models state the least that they need, so that nothing which fits is refused. Arrays that double
 * take up to this much more. */
#define ROOM_TO_GROW 1.4

netgrow_status ng_growth_check_density(const struct ng_growth *growth, double edges)
{
    if (edges <= growth->max_edges)
        return NETGROW_OK;
    return NG_FAIL(growth->ctx, NETGROW_ERROR_LIMIT, "the network would pass %.0f edges",
                   growth->max_edges);
}

static netgrow_status check_memory(const struct ng_growth *growth, double edges, double bytes)
{
    if (ng_has_memory(growth->ctx, bytes))
        return NETGROW_OK;
    char job[80];
    ng_format(job, sizeof job, "growing %d nodes and some %.2g edges", growth->nodes, edges);
    return ng_refuse_memory(growth->ctx, ROOM_TO_GROW * bytes, job);
}

netgrow_status ng_growth_expect(const struct ng_growth *growth, double edges, double bytes_per_node,
                                double bytes_per_edge)
{
    NG_PASS(ng_growth_check_density(growth, edges));
    return check_memory(growth, edges, growth->nodes * bytes_per_node + edges * bytes_per_edge);
}

netgrow_status ng_sketch_start(struct ng_sketch *sketch, const struct ng_growth *growth,
                               const int32_t *own_start)
{
    *sketch = (struct ng_sketch){.growth = growth};
    NG_PASS(ng_add_integer_attribute(growth->ctx, &sketch->attributes, NG_BIRTH, growth->nodes,
                                     &sketch->birth));
    NG_PASS(ng_draft_reserve(growth->ctx, &sketch->edges, growth->nodes));
    if (!growth->substrate) {
        for (const int32_t *pair = own_start; *pair >= 0; pair += 2) {
            NG_PASS(ng_sketch_link(sketch, pair[0], pair[1]));
            sketch->nodes = NG_MAX(sketch->nodes, 1 + NG_MAX(pair[0], pair[1]));
        }
        return NETGROW_OK;
    }
    sketch->nodes = growth->substrate->nodes;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(growth->substrate, &at, &edge);) {
        NG_PASS(ng_poll_at(growth->ctx, at.index));
        if (edge.source != edge.target)
            NG_PASS(ng_sketch_link(sketch, edge.source, edge.target));
    }
    return NETGROW_OK;
}

/* The parameters tell only the least that a model will grow, since many of its attempts at an edge
 * may fail. So the pace is measured too, each time that the edges have doubled. The slower of the
 * last two counts; the first mark has none, and thus a substrate is part of none. */
static netgrow_status forecast(struct ng_sketch *sketch)
{
    int64_t edges = NG_MAX(sketch->edges.count, sketch->deferred_edges);
    int32_t gained = sketch->nodes - sketch->mark.nodes;
    if (edges < 2 * sketch->mark.edges + EDGES_A_PACE || gained < NODES_A_PACE)
        return NETGROW_OK;
    double pace = sketch->mark.nodes > 0 ? (double)(edges - sketch->mark.edges) / gained : 0;
    double to_come = fmin(pace, sketch->mark.pace) * (sketch->growth->nodes - sketch->nodes);
    sketch->mark.nodes = sketch->nodes;
    sketch->mark.edges = edges;
    sketch->mark.pace = pace;
    /* What is in use may be room for the edges to come, or be freed before they are sorted. */
    double total = (double)edges + to_come,
           bytes = total * LEAST_BYTES_AN_EDGE -
                   (double)netgrow_context_memory_used(sketch->growth->ctx);
    return to_come > 0 ? check_memory(sketch->growth, total, bytes) : NETGROW_OK;
}

static netgrow_status log_new_edges(struct ng_sketch *sketch)
{
    const struct ng_draft *edges = &sketch->edges;
    for (int64_t e = sketch->logged_edges; e < edges->count; e++)
        NG_PASS(ng_add_event(sketch->growth->ctx, sketch->growth->log, sketch->step, NG_LINKED,
                             edges->source[e], edges->target[e]));
    sketch->logged_edges = edges->count;
    return NETGROW_OK;
}

netgrow_status ng_sketch_next_step(struct ng_sketch *sketch)
{
    const struct ng_growth *growth = sketch->growth;
    if (growth->log)
        NG_PASS(log_new_edges(sketch));
    if (!sketch->has_own_forecast)
        NG_PASS(forecast(sketch));
    sketch->step += sketch->step < INT32_MAX;
    if (sketch->step % STEPS_A_REPORT != 1)
        return NETGROW_OK;
    NG_PASS(ng_growth_check_density(growth, (double)sketch->edges.count));
    return sketch->step % (64 * STEPS_A_REPORT) == 1
               ? ng_progress(growth->ctx, "growing", sketch->nodes, growth->nodes)
               : ng_poll(growth->ctx);
}

netgrow_status ng_sketch_finish(netgrow_status status, struct ng_sketch *sketch,
                                netgrow_graph **graph)
{
    const struct ng_growth *growth = sketch->growth;
    if (status != NETGROW_OK)
        goto done;
    NG_TRY(ng_growth_check_density(growth, (double)sketch->edges.count));
    if (growth->log)
        NG_TRY(log_new_edges(sketch));
    NG_TRY(ng_draft_build(growth->ctx, &sketch->edges, growth->directed, sketch->nodes, graph));
    (*graph)->attributes = sketch->attributes;
    sketch->attributes = (struct ng_node_attributes){0};
done:
    ng_attributes_free(&sketch->attributes);
    ng_draft_free(&sketch->edges);
    return status;
}
