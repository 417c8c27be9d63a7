#include "graph/without.h"

#include "core/memory.h"

struct choice {
    struct ng_names names;
    struct ng_name_index index;
    int32_t *nodes; /* v at the place v, until it is dropped */
};

static netgrow_status start_choice(netgrow_context *ctx, const netgrow_graph *graph,
                                   struct choice *choice)
{
    NG_PASS(NG_ALLOC(ctx, choice->nodes, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, v, &buffer);
        NG_PASS(ng_poll_at(ctx, v));
        NG_PASS(ng_names_intern(ctx, &choice->names, &choice->index, name, strlen(name),
                                &choice->nodes[v]));
    }
    return NETGROW_OK;
}

/* Gives whether a node has that name. */
static bool drop(struct choice *choice, struct ng_span name)
{
    int32_t v = ng_names_find(&choice->names, &choice->index, name.text, name.length);
    if (v >= 0)
        choice->nodes[v] = -1;
    return v >= 0;
}

/* Makes the graph if `status` is good, and frees the choice in any case. */
static netgrow_status finish(netgrow_status status, netgrow_context *ctx,
                             const netgrow_graph *graph, struct choice *choice,
                             netgrow_graph **rest)
{
    int32_t kept = 0;
    for (int32_t v = 0; status == NETGROW_OK && v < graph->nodes; v++)
        if (choice->nodes[v] >= 0)
            choice->nodes[kept++] = v;
    if (status == NETGROW_OK)
        status = netgrow_graph_subgraph(ctx, graph, kept, choice->nodes, rest);
    ng_names_free(&choice->names);
    ng_name_index_free(&choice->index);
    ng_free(choice->nodes);
    return status;
}

netgrow_status ng_graph_without(netgrow_context *ctx, const netgrow_graph *graph, const char *list,
                                struct ng_strangers *strangers, netgrow_graph **rest)
{
    struct choice choice = {0};
    netgrow_status status = start_choice(ctx, graph, &choice);
    *strangers = (struct ng_strangers){0};
    for (struct ng_span lines = ng_span_of(list); status == NETGROW_OK && lines.text;) {
        struct ng_span line = ng_span_take_part(&lines, '\n');
        for (bool is_name = drop(&choice, line); !is_name && line.text;) {
            struct ng_span name = ng_span_take_part(&line, ',');
            if (name.length > 0 && !drop(&choice, name) && strangers->count++ == 0)
                strangers->first = ng_excerpt(name);
        }
    }
    return finish(status, ctx, graph, &choice, rest);
}

netgrow_status netgrow_graph_without(netgrow_context *ctx, const netgrow_graph *graph,
                                     int32_t count, const char *const *names, netgrow_graph **rest)
{
    NG_CLEAR(rest);
    NG_ENTER(ctx, graph, rest);
    if (count < 0 || (count > 0 && !names))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a list of 0 or more names is needed");
    struct choice choice = {0};
    netgrow_status status = start_choice(ctx, graph, &choice);
    for (int32_t i = 0; status == NETGROW_OK && i < count; i++) {
        struct ng_span name = ng_span_of(names[i] ? names[i] : "");
        if (!drop(&choice, name))
            status = NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "no node is named '%s'",
                             ng_excerpt(name).text);
    }
    return finish(status, ctx, graph, &choice, rest);
}
