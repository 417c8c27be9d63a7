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

void ng_hierarchy_free(struct ng_hierarchy *hierarchy)
{
    ng_free(hierarchy->component);
    ng_free(hierarchy->level);
    ng_adjacency_free(&hierarchy->members);
    *hierarchy = (struct ng_hierarchy){0};
}
