/* Graphs derived from another: an induced subgraph, and the undirected view. */
#include "core/memory.h"
#include "graph/draft.h"

#include <string.h>

/* position[v] becomes 1 + the place of v in `nodes`, and stays 0 for the others. */
static netgrow_status locate(netgrow_context *ctx, const netgrow_graph *graph, int32_t count,
                             const int32_t *nodes, int32_t *position)
{
    if (count < 0 || (count > 0 && !nodes))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a subgraph needs a list of 0 or more nodes");
    for (int32_t i = 0; i < count; i++) {
        if (nodes[i] < 0 || nodes[i] >= graph->nodes)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "there is no node %d: the %d nodes are numbered from 0", nodes[i],
                           graph->nodes);
        if (position[nodes[i]])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "node %d is listed twice", nodes[i]);
        position[nodes[i]] = i + 1;
    }
    return NETGROW_OK;
}

netgrow_status ng_graph_take_node_data(netgrow_context *ctx, const netgrow_graph *graph,
                                       const int32_t *nodes, bool with_names, netgrow_graph *part)
{
    part->needs_filter = graph->needs_filter;
    part->direction_assumed = graph->direction_assumed;
    part->file = graph->file;
    for (int32_t i = 0; with_names && i < part->nodes; i++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, nodes[i], &buffer);
        NG_PASS(ng_poll_at(ctx, i));
        NG_PASS(ng_names_add(ctx, &part->names, name, strlen(name)));
    }
    return ng_attributes_copy(ctx, &graph->attributes, part->nodes, nodes, &part->attributes);
}

netgrow_status netgrow_graph_subgraph(netgrow_context *ctx, const netgrow_graph *graph,
                                      int32_t count, const int32_t *nodes, netgrow_graph **subgraph)
{
    NG_CLEAR(subgraph);
    NG_ENTER(ctx, graph, subgraph);
    netgrow_status status;
    netgrow_graph *part = NULL;
    struct ng_draft draft = {0};
    int32_t *position;
    NG_TRY(NG_ZALLOC(ctx, position, graph->nodes));
    NG_TRY(locate(ctx, graph, count, nodes, position));
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        edge.source = position[edge.source] - 1;
        edge.target = position[edge.target] - 1;
        if (edge.source >= 0 && edge.target >= 0)
            NG_TRY(ng_draft_add(ctx, &draft, &edge));
    }
    NG_TRY(ng_draft_build(ctx, &draft, graph->directed, count, &part));
    NG_TRY(ng_graph_take_node_data(ctx, graph, nodes, true, part));
done:
    ng_free(position);
    ng_draft_free(&draft);
    return ng_graph_finish(status, part, subgraph);
}

/* The two edges of a mutual pair are one edge seen from both ends, not a repeat of it. */
static void absorb_reverse(const struct ng_edge_data *data, int64_t reverse, struct ng_edge *edge)
{
    if (data->sign)
        edge->sign = (int8_t)(edge->sign | data->sign[reverse]);
    if (data->weight)
        edge->weight = ng_stronger_weight(edge->weight, data->weight[reverse]);
    if (data->repeats)
        edge->repeats = NG_MAX(edge->repeats, data->repeats[reverse]);
}

netgrow_status netgrow_graph_undirected(netgrow_context *ctx, const netgrow_graph *graph,
                                        netgrow_graph **undirected)
{
    NG_CLEAR(undirected);
    NG_ENTER(ctx, graph, undirected);
    if (!graph->directed) {
        *undirected = ng_graph_share(graph);
        return NETGROW_OK;
    }
    netgrow_status status;
    netgrow_graph *view = NULL;
    struct ng_draft draft = {0};
    struct ng_edge edge;
    NG_TRY(ng_draft_reserve(ctx, &draft, graph->edges + graph->loops));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        int64_t back = ng_adjacency_find(&graph->out, edge.target, edge.source);
        if (back >= 0 && edge.source > edge.target)
            continue;
        if (back >= 0)
            absorb_reverse(&graph->data, back, &edge);
        NG_TRY(ng_draft_add(ctx, &draft, &edge));
    }
    NG_TRY(ng_draft_build(ctx, &draft, false, graph->nodes, &view));
    NG_TRY(ng_graph_copy_node_data(ctx, graph, view));
done:
    ng_draft_free(&draft);
    return ng_graph_finish(status, view, undirected);
}
