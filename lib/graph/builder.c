/* Graphs from a caller's arrays, which are checked here. */
#include "core/memory.h"
#include "graph/draft.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

struct netgrow_builder {
    netgrow_graph *nodes; /* everything but the edges */
    struct ng_draft edges;
};

static netgrow_status check_node_count(netgrow_context *ctx, int32_t count)
{
    if (count >= 0 && count <= NG_MAX_NODES)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the number of nodes must be from 0 to %d, not %d",
                   NG_MAX_NODES, count);
}

static netgrow_status check_ends(netgrow_context *ctx, int32_t nodes, int64_t count,
                                 const int32_t *sources, const int32_t *targets)
{
    if (count < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the number of edges must not be negative");
    if (count > 0 && (!sources || !targets))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "sources and targets must not be NULL");
    NG_PASS(ng_require_memory(ctx, 8.0 * (double)count, "this list of edges"));
    for (int64_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        if (sources[i] < 0 || sources[i] >= nodes || targets[i] < 0 || targets[i] >= nodes)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "edge %" PRId64 " joins %d and %d, but the %d nodes are numbered from 0",
                           i, sources[i], targets[i], nodes);
    }
    return NETGROW_OK;
}

netgrow_status netgrow_graph_new(netgrow_context *ctx, int32_t directed, int32_t node_count,
                                 int64_t edge_count, const int32_t *sources, const int32_t *targets,
                                 netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, graph);
    NG_PASS(check_node_count(ctx, node_count));
    NG_PASS(check_ends(ctx, node_count, edge_count, sources, targets));
    const struct ng_draft borrowed = {
        .count = edge_count, .source = (int32_t *)sources, .target = (int32_t *)targets};
    return ng_draft_build(ctx, &borrowed, directed, node_count, graph);
}

static netgrow_status name_nodes(netgrow_context *ctx, const char *const *names,
                                 netgrow_graph *graph)
{
    netgrow_status status = NETGROW_OK;
    struct ng_name_index index = {0};
    for (int32_t v = 0, first; v < graph->nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        if (!names[v] || !*names[v])
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the name of node %d is empty", v));
        NG_TRY(ng_names_intern(ctx, &graph->names, &index, names[v], strlen(names[v]), &first));
        if (first != v)
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "nodes %d and %d are both named '%.80s'",
                           first, v, names[v]));
    }
done:
    ng_name_index_free(&index);
    return status;
}

netgrow_status netgrow_builder_new(netgrow_context *ctx, int32_t directed, int32_t node_count,
                                   const char *const *names, netgrow_builder **builder)
{
    NG_CLEAR(builder);
    NG_ENTER(ctx, builder);
    netgrow_status status;
    netgrow_builder *made = NULL;
    NG_TRY(check_node_count(ctx, node_count));
    NG_TRY(NG_ZALLOC(ctx, made, 1));
    NG_TRY(ng_graph_new(ctx, directed, node_count, &made->nodes));
    if (names)
        NG_TRY(name_nodes(ctx, names, made->nodes));
    *builder = made;
    made = NULL;
done:
    netgrow_builder_free(made);
    return status;
}

netgrow_status netgrow_builder_add_edges(netgrow_context *ctx, netgrow_builder *builder,
                                         int64_t count, const int32_t *sources,
                                         const int32_t *targets, const int8_t *signs,
                                         const double *weights, const int32_t *multiplicities)
{
    NG_ENTER(ctx, builder);
    netgrow_status status;
    int64_t before = builder->edges.count;
    NG_TRY(check_ends(ctx, builder->nodes->nodes, count, sources, targets));
    NG_TRY(ng_draft_reserve(ctx, &builder->edges, before + count));
    for (int64_t i = 0; i < count; i++) {
        const char *fault = NULL;
        if (signs && (signs[i] < NETGROW_SIGN_UNKNOWN || signs[i] > NETGROW_SIGN_DUAL))
            fault = "sign must be 0 (unknown), 1 (activation), 2 (repression) or 3 (dual)";
        else if (weights && isinf(weights[i]))
            fault = "weight must be finite, or NaN for none";
        else if (multiplicities && multiplicities[i] < 1)
            fault = "multiplicity must be at least 1";
        if (fault)
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "edge %" PRId64 ": its %s", i, fault));

        struct ng_edge edge = {sources[i],
                               targets[i],
                               (int8_t)(signs ? signs[i] : 0),
                               NG_WAY_UNSTATED,
                               multiplicities ? multiplicities[i] - 1 : 0,
                               weights ? weights[i] : NAN};
        NG_TRY(ng_poll_at(ctx, i));
        NG_TRY(ng_draft_add(ctx, &builder->edges, &edge));
    }
done:
    if (status != NETGROW_OK)
        builder->edges.count = before;
    return status;
}

netgrow_status netgrow_builder_set_history(netgrow_context *ctx, netgrow_builder *builder,
                                           const char *origin, const int32_t *births,
                                           const double *fitness)
{
    NG_ENTER(ctx, builder);
    for (const char *c = origin; c && *c; c++)
        if ((unsigned char)*c < ' ')
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "the origin must be one line without control characters");

    netgrow_status status;
    netgrow_graph *old = builder->nodes, *fresh = NULL;
    NG_TRY(ng_graph_new(ctx, old->directed, old->nodes, &fresh));
    NG_TRY(ng_names_copy(ctx, &old->names, &fresh->names));
    NG_TRY(NG_COPY_TEXT(ctx, fresh->origin, origin));
    struct ng_node_attribute given[] = {{NG_BIRTH, (int32_t *)births, NULL},
                                        {NG_FITNESS, NULL, (double *)fitness}};
    struct ng_node_attributes present = {(births != NULL) + (fitness != NULL),
                                         births ? given : given + 1};
    NG_TRY(ng_attributes_copy(ctx, &present, old->nodes, NULL, &fresh->attributes));
    netgrow_graph_free(old);
done:
    return ng_graph_finish(status, fresh, &builder->nodes);
}

netgrow_status netgrow_builder_set_groups(netgrow_context *ctx, netgrow_builder *builder,
                                          const int32_t *modules, const int32_t *operons)
{
    NG_ENTER(ctx, builder, modules);
    netgrow_graph *nodes = builder->nodes;
    if (ng_attribute_named(&nodes->attributes, NG_MODULE)->name)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the builder has its modules already");
    struct ng_node_attribute given[] = {{NG_MODULE, (int32_t *)modules, NULL},
                                        {NG_OPERON, (int32_t *)operons, NULL}};
    struct ng_node_attributes all = {0};
    netgrow_status status;
    NG_TRY(ng_attributes_copy(ctx, &nodes->attributes, nodes->nodes, NULL, &all));
    NG_TRY(ng_attributes_copy(ctx, &(struct ng_node_attributes){operons ? 2 : 1, given},
                              nodes->nodes, NULL, &all));
    ng_attributes_free(&nodes->attributes);
    nodes->attributes = all;
    return NETGROW_OK;
done:
    ng_attributes_free(&all);
    return status;
}

netgrow_status netgrow_builder_build(netgrow_context *ctx, const netgrow_builder *builder,
                                     netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, builder, graph);
    const netgrow_graph *nodes = builder->nodes;
    netgrow_graph *built;
    NG_PASS(ng_draft_build(ctx, &builder->edges, nodes->directed, nodes->nodes, &built));
    return ng_graph_finish(ng_graph_copy_node_data(ctx, nodes, built), built, graph);
}

void netgrow_builder_free(netgrow_builder *builder)
{
    if (!builder)
        return;
    netgrow_graph_free(builder->nodes);
    ng_draft_free(&builder->edges);
    ng_free(builder);
}
