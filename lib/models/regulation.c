#include "models/regulation.h"

#include "core/memory.h"
#include "graph/draft.h"

struct dressing {
    const struct ng_growth *growth;
    const netgrow_graph *bare;
    double activation, autoregulation;
    struct ng_draft edges;
};

static netgrow_status keep(struct dressing *d, const struct ng_edge *edge)
{
    NG_PASS(ng_poll_at(d->growth->ctx, d->edges.count));
    return ng_draft_add(d->growth->ctx, &d->edges, edge);
}

static netgrow_status keep_new(struct dressing *d, struct ng_edge edge)
{
    if (!isnan(d->activation) && edge.sign == NETGROW_SIGN_UNKNOWN)
        edge.sign = ng_random_chance(d->growth->random, d->activation) ? NETGROW_SIGN_ACTIVATION
                                                                       : NETGROW_SIGN_REPRESSION;
    return keep(d, &edge);
}

static netgrow_status list_edges(struct dressing *d)
{
    const netgrow_graph *substrate = d->growth->substrate, *bare = d->bare;
    int32_t old = substrate ? substrate->nodes : 0;
    struct ng_edge e;
    for (struct ng_edge_cursor at = {0}; substrate && ng_next_edge(substrate, &at, &e);)
        if (e.source == e.target || ng_adjacent(&bare->out, e.source, e.target))
            NG_PASS(keep(d, &e));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(bare, &at, &e);)
        if (!substrate || e.source >= old || !ng_adjacent(&substrate->out, e.source, e.target))
            NG_PASS(keep_new(d, e));
        else if (e.repeats-- > 0) /* growth has repeated an edge of the substrate */
            NG_PASS(keep(d, &e));
    for (int32_t v = old; d->autoregulation > 0 && v < bare->nodes; v++)
        if (ng_is_tf(bare, v) && ng_random_chance(d->growth->random, d->autoregulation))
            NG_PASS(keep_new(d, (struct ng_edge){.source = v, .target = v, .weight = NAN}));
    return NETGROW_OK;
}

static bool carries_more_than_edges(const netgrow_graph *graph)
{
    return graph &&
           (graph->loops > 0 || graph->data.sign || graph->data.weight || graph->data.repeats);
}

/* A user's model may have given signs, self-loops and names of its own, which stay. */
static netgrow_status dress(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_context *ctx = growth->ctx;
    netgrow_graph *bare = *graph, *dressed;
    struct dressing d = {
        .growth = growth,
        .bare = bare,
        .activation = growth->directed ? growth->parameter[NG_ACTIVATION] : NAN,
        .autoregulation =
            growth->directed && bare->loops == 0 ? growth->parameter[NG_AUTOREGULATION] : 0,
    };
    if (isnan(d.activation) && d.autoregulation == 0 && !carries_more_than_edges(growth->substrate))
        return NETGROW_OK;

    netgrow_status status;
    NG_TRY(ng_draft_reserve(ctx, &d.edges, bare->edges));
    NG_TRY(list_edges(&d));
    NG_TRY(ng_draft_build(ctx, &d.edges, bare->directed, bare->nodes, &dressed));
    dressed->attributes = bare->attributes;
    dressed->names = bare->names;
    bare->attributes = (struct ng_node_attributes){0};
    bare->names = (struct ng_names){0};
    netgrow_graph_free(bare);
    *graph = dressed;
done:
    ng_draft_free(&d.edges);
    return status;
}

netgrow_status ng_add_regulation(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_graph *acyclic;
    NG_PASS(dress(growth, graph));
    if (!growth->directed || growth->parameter[NG_ACYCLIC] == 0)
        return NETGROW_OK;
    NG_PASS(netgrow_graph_acyclic(growth->ctx, *graph, &acyclic));
    netgrow_graph_free(*graph);
    *graph = acyclic;
    return NETGROW_OK;
}

double ng_autoregulation_share(const netgrow_graph *graph, int64_t *tfs)
{
    int64_t looped = 0;
    *tfs = 0;
    for (int32_t v = 0; v < graph->nodes; v++)
        *tfs += ng_is_tf(graph, v);
    for (int32_t i = 0; i < graph->loops; i++)
        looped += ng_is_tf(graph, graph->loop_node[i]);
    return *tfs ? (double)looped / (double)*tfs : 0;
}
