#include "export/adapt.h"

#include "core/pool.h"
#include "graph/draft.h"
#include "models/variety.h"

enum {
    SIGN_STAGE = 1,
    CAP_STAGE
};

static bool is_definite(int sign)
{
    return sign == NETGROW_SIGN_ACTIVATION || sign == NETGROW_SIGN_REPRESSION;
}

/* It depends on the edge and not on the others, so each tool gets the same sign for it. */
static int8_t drawn_sign(const struct ng_adaptation *a, const struct ng_edge *edge)
{
    uint64_t word = ng_derive_seed(ng_derive_seed(a->seed, SIGN_STAGE),
                                   (uint64_t)edge->source << 32 | (uint64_t)edge->target);
    return (double)(word >> 11) * 0x1p-53 < a->activation ? NETGROW_SIGN_ACTIVATION
                                                          : NETGROW_SIGN_REPRESSION;
}

/* A self-loop stays, and takes one of the places. */
static netgrow_status list_edges(netgrow_context *ctx, const netgrow_graph *graph,
                                 struct ng_adaptation *a, struct ng_quota *places,
                                 struct ng_random *random, struct ng_draft *edges)
{
    struct ng_edge e;
    for (int32_t v = 0; v < graph->nodes; v++)
        places[v] = (struct ng_quota){a->most_regulators, ng_degree(&graph->in, v)};
    for (int32_t i = 0; i < graph->loops; i++)
        places[graph->loop_node[i]].wanted--;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &e);) {
        NG_PASS(ng_poll_at(ctx, at.index));
        if (e.source != e.target && !ng_quota_takes(&places[e.target], random)) {
            a->excess_edges++;
            continue;
        }
        a->drawn_signs += !is_definite(e.sign);
        NG_PASS(ng_draft_add(
            ctx, edges,
            &(struct ng_edge){.source = e.source,
                              .target = e.target,
                              .sign = (int8_t)(is_definite(e.sign) ? e.sign : drawn_sign(a, &e)),
                              .weight = NAN}));
    }
    return NETGROW_OK;
}

enum {
    REGULATES = 1,
    IS_REGULATED = 2
};

/* Lists the nodes that have an edge, and gives each root among them a self-loop if it needs one. */
static netgrow_status complete_nodes(netgrow_context *ctx, int32_t nodes, struct ng_adaptation *a,
                                     struct ng_draft *edges, int32_t *kept)
{
    int32_t *role = kept, count = 0; /* overwritten behind the place being read */
    for (int64_t i = 0; i < edges->count; i++) {
        role[edges->source[i]] |= REGULATES;
        role[edges->target[i]] |= IS_REGULATED;
    }
    for (int32_t v = 0; v < nodes; v++) {
        if (role[v] == REGULATES && a->tool->needs_regulator) {
            NG_PASS(ng_draft_add(
                ctx, edges,
                &(struct ng_edge){
                    .source = v, .target = v, .sign = NETGROW_SIGN_ACTIVATION, .weight = NAN}));
            a->added_loops++;
        }
        if (role[v])
            kept[count++] = v;
    }
    a->dropped_nodes = nodes - count;
    return NETGROW_OK;
}

netgrow_status ng_adapt(netgrow_context *ctx, const netgrow_graph *graph,
                        struct ng_adaptation *adaptation, netgrow_graph **adapted)
{
    netgrow_status status;
    struct ng_adaptation *a = adaptation;
    netgrow_graph *acyclic = NULL, *whole = NULL;
    struct ng_pool pool = {0};
    struct ng_draft edges = {0};
    struct ng_random *random = NULL;
    struct ng_quota *places;
    int32_t *kept;
    if (a->tool->acyclic) {
        NG_TRY(netgrow_graph_acyclic(ctx, graph, &acyclic));
        a->cycle_edges = graph->edges - acyclic->edges;
        a->cycle_loops = graph->loops;
    }
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, places, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, kept, graph->nodes));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(a->seed, CAP_STAGE), 0, &random));
    NG_TRY(list_edges(ctx, acyclic ? acyclic : graph, a, places, random, &edges));
    NG_TRY(complete_nodes(ctx, graph->nodes, a, &edges, kept));
    NG_TRY(ng_draft_build(ctx, &edges, true, graph->nodes, &whole));
    NG_TRY(ng_graph_copy_node_data(ctx, graph, whole));
    NG_TRY(netgrow_graph_subgraph(ctx, whole, graph->nodes - (int32_t)a->dropped_nodes, kept,
                                  adapted));
done:
    ng_free(random);
    ng_draft_free(&edges);
    ng_pool_free(&pool);
    netgrow_graph_free(whole);
    netgrow_graph_free(acyclic);
    return status;
}
