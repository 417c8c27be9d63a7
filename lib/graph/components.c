#include "graph/components.h"

#include "core/memory.h"

static int32_t find_root(int32_t *parent, int32_t v)
{
    while (parent[v] != v)
        v = parent[v] = parent[parent[v]];
    return v;
}

/* Union-find in which a parent is never above its child, so one ascending pass flattens it. */
netgrow_status ng_components_find(netgrow_context *ctx, const netgrow_graph *graph,
                                  struct ng_components *components)
{
    NG_PASS(NG_ALLOC(ctx, components->lowest, graph->nodes));
    NG_PASS(NG_ZALLOC(ctx, components->size, graph->nodes));
    int32_t *parent = components->lowest;
    for (int32_t v = 0; v < graph->nodes; v++)
        parent[v] = v;
    for (int32_t v = 0; v < graph->nodes; v++) {
        int32_t root = find_root(parent, v);
        for (int64_t i = graph->in.start[v]; i < graph->in.start[v + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            if (!graph->directed && graph->in.node[i] > v)
                break;
            int32_t other = find_root(parent, graph->in.node[i]);
            parent[NG_MAX(root, other)] = NG_MIN(root, other);
            root = NG_MIN(root, other);
        }
    }
    for (int32_t v = 0; v < graph->nodes; v++) {
        parent[v] = parent[parent[v]];
        components->count += components->size[parent[v]]++ == 0;
    }
    return NETGROW_OK;
}

void ng_components_free(struct ng_components *components)
{
    ng_free(components->lowest);
    ng_free(components->size);
}

netgrow_status netgrow_component_count(netgrow_context *ctx, const netgrow_graph *graph,
                                       int64_t *count)
{
    NG_ENTER(ctx, graph, count);
    struct ng_components components = {0};
    netgrow_status status = ng_components_find(ctx, graph, &components);
    if (status == NETGROW_OK)
        *count = components.count;
    ng_components_free(&components);
    return status;
}

netgrow_status netgrow_graph_largest_component(netgrow_context *ctx, const netgrow_graph *graph,
                                               netgrow_graph **component)
{
    NG_CLEAR(component);
    NG_ENTER(ctx, graph, component);
    netgrow_status status;
    struct ng_components components = {0};
    NG_TRY(ng_components_find(ctx, graph, &components));
    if (components.count <= 1) {
        *component = ng_graph_share(graph);
        goto done;
    }
    int32_t largest = 0, count = 0;
    for (int32_t v = 0; v < graph->nodes; v++)
        if (components.size[v] > components.size[largest])
            largest = v;
    int32_t *members = components.lowest; /* overwritten behind the place being read */
    for (int32_t v = 0; v < graph->nodes; v++)
        if (components.lowest[v] == largest)
            members[count++] = v;
    NG_TRY(netgrow_graph_subgraph(ctx, graph, count, members, component));
done:
    ng_components_free(&components);
    return status;
}
