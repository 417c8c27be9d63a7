#include "stats/hierarchy.h"

#include "core/memory.h"
#include "core/text.h"
#include "graph/components.h"

netgrow_status ng_hierarchy(netgrow_context *ctx, const netgrow_graph *graph,
                            struct ng_hierarchy *hierarchy)
{
    struct ng_hierarchy *x = hierarchy;
    int64_t work = 0;
    NG_PASS(NG_ALLOC(ctx, x->component, graph->nodes));
    NG_PASS(ng_strong_components(ctx, graph, x->component, &x->components));
    NG_PASS(ng_adjacency_of_groups(ctx, x->components, graph->nodes, x->component, &x->members));
    NG_PASS(NG_ZALLOC(ctx, x->level, x->components));
    for (int32_t place = graph->nodes - 1; place >= 0; place--) {
        int32_t v = x->members.node[place], own = x->component[v];
        NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(&graph->out, v)));
        x->largest_scc = NG_MAX(x->largest_scc, ng_degree(&x->members, own));
        x->depth = NG_MAX(x->depth, x->level[own]);
        for (const int32_t *w = ng_row(&graph->out, v); w < ng_row(&graph->out, v + 1); w++) {
            int32_t below = x->component[*w];
            x->level[below] = NG_MAX(x->level[below], x->level[own] + (below != own));
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_typical_reach(netgrow_context *ctx, const netgrow_graph *graph,
                                const struct ng_hierarchy *hierarchy, double *mean, double *typical)
{
    netgrow_status status;
    int64_t *reach;
    double tfs = 0, sum = 0, logs = 0;
    NG_TRY(NG_ALLOC(ctx, reach, graph->nodes));
    NG_TRY(ng_reach(ctx, graph, hierarchy, reach));
    for (int32_t v = 0; v < graph->nodes; v++) {
        if (!ng_is_tf(graph, v))
            continue;
        tfs++;
        sum += (double)reach[v];
        logs += log((double)reach[v]);
    }
    *mean = tfs > 0 ? sum / tfs : NAN;
    *typical = tfs > 0 ? exp(logs / tfs) : NAN;
done:
    ng_free(reach);
    return status;
}

void ng_hierarchy_free(struct ng_hierarchy *hierarchy)
{
    ng_free(hierarchy->component);
    ng_free(hierarchy->level);
    ng_adjacency_free(&hierarchy->members);
    *hierarchy = (struct ng_hierarchy){0};
}
