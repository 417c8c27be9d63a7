#include "graph/graph.h"

#include "core/memory.h"

#include <string.h>

netgrow_status ng_graph_new(netgrow_context *ctx, bool directed, int32_t nodes,
                            netgrow_graph **graph)
{
    NG_PASS(NG_ALLOC(ctx, *graph, 1));
    **graph = (netgrow_graph){.references = 1, .directed = directed, .nodes = nodes};
    return NETGROW_OK;
}

static inline bool rows_ascend(const struct ng_adjacency *rows, bool directed)
{
    for (int32_t v = 0; v < rows->rows; v++)
        for (int32_t i = 0, previous = -1; i < ng_degree(rows, v); i++) {
            int32_t w = ng_row(rows, v)[i];
            if (w <= previous || w == v || w >= (directed ? rows->rows : v))
                return false;
            previous = w;
        }
    return true;
}

netgrow_status ng_graph_set_edges(netgrow_context *ctx, netgrow_graph *graph,
                                  struct ng_adjacency *rows)
{
    NG_CHECK(rows_ascend(rows, graph->directed));
    graph->edges = rows->start[graph->nodes];
    if (graph->directed) {
        graph->out = *rows;
        *rows = (struct ng_adjacency){0};
        return ng_adjacency_transpose(ctx, &graph->out, &graph->in);
    }
    NG_PASS(ng_adjacency_mirror(ctx, rows, &graph->out));
    graph->in = graph->out;
    ng_adjacency_free(rows);
    return NETGROW_OK;
}

netgrow_status ng_graph_finish(netgrow_status status, netgrow_graph *graph, netgrow_graph **out)
{
    if (status == NETGROW_OK)
        *out = graph;
    else
        netgrow_graph_free(graph);
    return status;
}

netgrow_graph *ng_graph_share(const netgrow_graph *graph)
{
    netgrow_graph *shared = (netgrow_graph *)graph;
    if (shared)
        atomic_fetch_add(&shared->references, 1);
    return shared;
}

netgrow_status netgrow_graph_copy(netgrow_context *ctx, const netgrow_graph *graph,
                                  netgrow_graph **copy)
{
    NG_CLEAR(copy);
    NG_ENTER(ctx, graph, copy);
    *copy = ng_graph_share(graph);
    return NETGROW_OK;
}

void ng_edge_data_free(struct ng_edge_data *data)
{
    ng_free(data->sign);
    ng_free(data->weight);
    ng_free(data->repeats);
    ng_free(data->way);
    *data = (struct ng_edge_data){0};
}

void netgrow_graph_free(netgrow_graph *graph)
{
    if (!graph || atomic_fetch_sub(&graph->references, 1) > 1)
        return;
    ng_adjacency_free(&graph->out);
    if (graph->directed)
        ng_adjacency_free(&graph->in);
    ng_free(graph->loop_node);
    ng_edge_data_free(&graph->data);
    ng_names_free(&graph->names);
    ng_free(graph->origin);
    ng_attributes_free(&graph->attributes);
    ng_free(graph->events.of);
    ng_free(graph);
}

netgrow_status ng_graph_copy_node_data(netgrow_context *ctx, const netgrow_graph *from,
                                       netgrow_graph *graph)
{
    graph->needs_filter = from->needs_filter;
    graph->direction_assumed = from->direction_assumed;
    graph->file = from->file;
    graph->cut_edges = from->cut_edges;
    graph->cut_loops = from->cut_loops;
    NG_PASS(ng_names_copy(ctx, &from->names, &graph->names));
    NG_PASS(NG_COPY_TEXT(ctx, graph->origin, from->origin));
    return ng_attributes_copy(ctx, &from->attributes, from->nodes, NULL, &graph->attributes);
}

const char *ng_graph_name(const netgrow_graph *graph, int32_t v, struct ng_name_buffer *buffer)
{
    if (graph->names.count > 0)
        return ng_names_at(&graph->names, v);
    char *first = buffer->text + sizeof buffer->text;
    *--first = '\0';
    do {
        *--first = (char)('0' + v % 10);
        v /= 10;
    } while (v > 0);
    *--first = 'n';
    return first;
}

bool ng_has_both_ways(const netgrow_graph *graph)
{
    const struct ng_adjacency *out = &graph->out, *in = &graph->in;
    return graph->edges > 0 &&
           memcmp(out->start, in->start, (size_t)graph->nodes * sizeof *in->start) == 0 &&
           memcmp(out->node, in->node, (size_t)graph->edges * sizeof *in->node) == 0;
}

netgrow_status ng_require_directed(netgrow_context *ctx, const netgrow_graph *graph,
                                   const char *job)
{
    if (graph->directed)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_DATA, "%s needs a directed network, and this is undirected",
                   job);
}

netgrow_status ng_require_measurable(netgrow_context *ctx, const netgrow_graph *graph)
{
    if (!graph->needs_filter)
        return NETGROW_OK;
    return NG_FAIL(
        ctx, NETGROW_ERROR_DATA,
        "the file gives a weight to nearly every pair, as an inferred ranking does, and "
        "statistics ignore weights; "
        "read it with {top=N} or {min_weight=X} to choose the edges, or with {keep_all=true} "
        "if every pair is one");
}

netgrow_status ng_graph_neighbors(netgrow_context *ctx, const netgrow_graph *graph,
                                  struct ng_adjacency *spare, const struct ng_adjacency **result)
{
    *result = graph->directed ? spare : &graph->out;
    return graph->directed ? ng_adjacency_union(ctx, &graph->out, &graph->in, spare) : NETGROW_OK;
}

bool ng_next_edge(const netgrow_graph *graph, struct ng_edge_cursor *cursor, struct ng_edge *edge)
{
    const struct ng_adjacency *out = &graph->out;
    int64_t index = cursor->index;
    if (index == graph->edges + graph->loops)
        return false;
    if (index >= graph->edges) {
        edge->source = edge->target = graph->loop_node[index - graph->edges];
    } else {
        while (cursor->place == out->start[cursor->row + 1] ||
               (!graph->directed && out->node[cursor->place] > cursor->row))
            cursor->place = out->start[++cursor->row];
        int32_t other = out->node[cursor->place++];
        edge->source = graph->directed ? cursor->row : other;
        edge->target = graph->directed ? other : cursor->row;
    }
    ng_edge_data_get(&graph->data, index, edge);
    cursor->index++;
    return true;
}

int32_t netgrow_graph_is_directed(const netgrow_graph *graph)
{
    return graph && graph->directed;
}

int32_t netgrow_graph_node_count(const netgrow_graph *graph)
{
    return graph ? graph->nodes : 0;
}

int64_t netgrow_graph_edge_count(const netgrow_graph *graph)
{
    return graph ? graph->edges : 0;
}

int64_t netgrow_graph_self_loop_count(const netgrow_graph *graph)
{
    return graph ? graph->loops : 0;
}

const char *netgrow_graph_origin(const netgrow_graph *graph)
{
    return graph ? graph->origin : NULL;
}

const int32_t *netgrow_graph_births(const netgrow_graph *graph)
{
    return graph ? ng_attribute_named(&graph->attributes, NG_BIRTH)->integers : NULL;
}

const double *netgrow_graph_fitness(const netgrow_graph *graph)
{
    return graph ? ng_attribute_named(&graph->attributes, NG_FITNESS)->reals : NULL;
}

netgrow_status netgrow_graph_adjacency(netgrow_context *ctx, const netgrow_graph *graph,
                                       netgrow_direction direction, const int64_t **offsets,
                                       const int32_t **neighbors)
{
    NG_ENTER(ctx, graph, offsets, neighbors);
    if (direction != NETGROW_DIRECTION_OUT && direction != NETGROW_DIRECTION_IN &&
        (direction != NETGROW_DIRECTION_TOTAL || graph->directed))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the direction must be out or in, or total in an undirected network");
    const struct ng_adjacency *rows = direction == NETGROW_DIRECTION_IN ? &graph->in : &graph->out;
    *offsets = rows->start;
    *neighbors = rows->node;
    return NETGROW_OK;
}

netgrow_status netgrow_graph_find_node(netgrow_context *ctx, const netgrow_graph *graph,
                                       const char *name, int32_t *node)
{
    NG_ENTER(ctx, graph, name, node);
    struct ng_name_buffer buffer;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        if (strcmp(ng_graph_name(graph, v, &buffer), name) == 0) {
            *node = v;
            return NETGROW_OK;
        }
    }
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the network has no node named '%.80s'", name);
}
