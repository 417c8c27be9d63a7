/* Tables with a row for each node. */
#include "core/table.h"
#include "measure/workspace.h"
#include "stats/degrees.h"

#include <netgrow/stats.h>

static netgrow_status add_node_value(const struct ng_workspace *w, enum ng_node_value which,
                                     const char *name, netgrow_table *table)
{
    int64_t *values;
    NG_PASS(ng_table_add_integers(w->ctx, table, name, &values));
    return ng_node_values(w->ctx, w->graph, which, values);
}

static netgrow_status add_levels(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *level;
    NG_PASS(ng_table_add_integers(w->ctx, table, "level", &level));
    for (int32_t v = 0; v < w->graph->nodes; v++)
        level[v] = w->hierarchy.level[w->hierarchy.component[v]];
    return NETGROW_OK;
}

netgrow_status netgrow_node_statistics(netgrow_context *ctx, const netgrow_graph *graph,
                                       netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_table *rows = NULL;
    struct ng_locals locals = {0};
    struct ng_workspace w = {.ctx = ctx, .graph = graph};
    struct ng_needs needs = {{[NG_NEEDS_COMMUNITIES] = true,
                              [NG_NEEDS_CORES] = true,
                              [NG_NEEDS_HIERARCHY] = graph->directed}};
    NG_TRY(ng_require_countable(ctx, graph));
    NG_TRY(ng_workspace_prepare(&w, needs));
    NG_TRY(netgrow_graph_nodes(ctx, graph, &rows));
    NG_TRY(ng_measure_locals_among(ctx, w.neighbors, NG_ALL_LOCALS, &locals));
    NG_TRY(ng_add_local_columns(ctx, &locals, rows));
    if (graph->directed) {
        NG_TRY(add_node_value(&w, NG_IN_DEGREE, "in_degree", rows));
        NG_TRY(add_node_value(&w, NG_OUT_DEGREE, "out_degree", rows));
        NG_TRY(add_node_value(&w, NG_DOWNLINK_PARTICIPATION, "downlinks", rows));
        NG_TRY(add_node_value(&w, NG_FFL_PARTICIPATION, "ffls", rows));
    }
    NG_TRY(ng_add_node_column(ctx, rows, "community", w.community));
    NG_TRY(ng_add_node_column(ctx, rows, "core", w.core));
    if (graph->directed)
        NG_TRY(add_levels(&w, rows));
done:
    ng_locals_free(&locals);
    ng_workspace_free(&w);
    return ng_table_finish(status, rows, table);
}

netgrow_status netgrow_communities(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                                   netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_table *rows = NULL;
    struct ng_workspace w = {.ctx = ctx, .graph = graph, .seed = seed};
    NG_TRY(ng_workspace_prepare(&w, (struct ng_needs){{[NG_NEEDS_COMMUNITIES] = true}}));
    NG_TRY(netgrow_graph_nodes(ctx, graph, &rows));
    NG_TRY(ng_add_node_column(ctx, rows, "community", w.community));
done:
    ng_workspace_free(&w);
    return ng_table_finish(status, rows, table);
}
