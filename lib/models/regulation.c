#include "models/regulation.h"

#include "core/memory.h"
#include "graph/draft.h"

struct dressing {
    const struct ng_growth *growth;
    const netgrow_graph *bare;
    double activation, autoregulation;
    int32_t *finished; /* if acyclic: when a depth-first search left each node */
    struct ng_draft edges;
};

/* An edge closes a cycle of the search exactly if its target is left after its source. Its ends
 * are joined by the search's own path, so leaving it out disconnects nothing. */
static netgrow_status search_depth_first(netgrow_context *ctx, const netgrow_graph *graph,
                                         int32_t *finished)
{
    netgrow_status status;
    int32_t *path = NULL, *followed = NULL, clock = 0;
    int64_t moves = 0;
    NG_TRY(NG_ALLOC(ctx, path, graph->nodes));
    NG_TRY(NG_ZALLOC(ctx, followed, graph->nodes));
    for (int32_t root = 0; root < graph->nodes; root++) {
        int32_t depth = 0;
        if (!finished[root])
            path[depth++] = root;
        while (depth > 0) {
            NG_TRY(ng_poll_at(ctx, moves++));
            int32_t v = path[depth - 1];
            if (followed[v] == ng_degree(&graph->out, v)) {
                finished[path[--depth]] = ++clock;
                continue;
            }
            int32_t next = ng_row(&graph->out, v)[followed[v]++];
            if (!finished[next] && followed[next] == 0)
                path[depth++] = next;
        }
    }
done:
    ng_free(path);
    ng_free(followed);
    return status;
}

static netgrow_status keep(struct dressing *d, const struct ng_edge *edge)
{
    NG_PASS(ng_poll_at(d->growth->ctx, d->edges.count));
    if (d->finished && d->finished[edge->source] <= d->finished[edge->target])
        return NETGROW_OK;
    return ng_draft_add(d->growth->ctx, &d->edges, edge);
}

static netgrow_status keep_new(struct dressing *d, struct ng_edge edge)
{
    if (!isnan(d->activation))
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

netgrow_status ng_add_regulation(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_context *ctx = growth->ctx;
    netgrow_graph *bare = *graph, *dressed;
    bool acyclic = growth->directed && growth->parameter[NG_ACYCLIC] != 0;
    struct dressing d = {
        .growth = growth,
        .bare = bare,
        .activation = growth->directed ? growth->parameter[NG_ACTIVATION] : NAN,
        .autoregulation = growth->directed ? growth->parameter[NG_AUTOREGULATION] : 0,
    };
    if (!acyclic && isnan(d.activation) && d.autoregulation == 0 &&
        !carries_more_than_edges(growth->substrate))
        return NETGROW_OK;

    netgrow_status status;
    if (acyclic) {
        NG_TRY(NG_ZALLOC(ctx, d.finished, bare->nodes));
        NG_TRY(search_depth_first(ctx, bare, d.finished));
    }
    NG_TRY(ng_draft_reserve(ctx, &d.edges, bare->edges));
    NG_TRY(list_edges(&d));
    NG_TRY(ng_draft_build(ctx, &d.edges, bare->directed, bare->nodes, &dressed));
    dressed->birth = bare->birth;
    dressed->fitness = bare->fitness;
    bare->birth = NULL;
    bare->fitness = NULL;
    netgrow_graph_free(bare);
    *graph = dressed;
done:
    ng_free(d.finished);
    ng_draft_free(&d.edges);
    return status;
}

double ng_activation_share(const netgrow_graph *graph, int64_t *signed_edges)
{
    int64_t count[NETGROW_SIGN_DUAL + 1] = {0};
    for (int64_t i = 0; graph->data.sign && i < graph->edges + graph->loops; i++)
        count[graph->data.sign[i]]++;
    *signed_edges = count[NETGROW_SIGN_ACTIVATION] + count[NETGROW_SIGN_REPRESSION];
    return *signed_edges ? (double)count[NETGROW_SIGN_ACTIVATION] / (double)*signed_edges : NAN;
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
