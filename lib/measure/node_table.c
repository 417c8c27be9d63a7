/* Tables with a row for each node. */
#include "core/memory.h"
#include "measure/statistics.h"
#include "motifs/vmn/vmn.h"
#include "stats/degrees.h"
#include "stats/paths/betweenness.h"

#include <netgrow/motifs.h>
#include <netgrow/stats.h>

static netgrow_status add_locals(const struct ng_workspace *w, netgrow_table *table)
{
    netgrow_status status;
    struct ng_locals locals = {0};
    NG_TRY(w->neighbors ? ng_measure_locals_among(w->ctx, w->neighbors, NG_ALL_LOCALS, &locals)
                        : ng_measure_locals(w->ctx, w->graph, NG_ALL_LOCALS, &locals));
    NG_TRY(ng_add_local_columns(w->ctx, &locals, table));
done:
    ng_locals_free(&locals);
    return status;
}

static netgrow_status add_degrees(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *in, *out;
    NG_PASS(ng_table_add_integers(w->ctx, table, "in_degree", &in));
    NG_PASS(ng_table_add_integers(w->ctx, table, "out_degree", &out));
    NG_PASS(ng_node_values(w->ctx, w->graph, NG_IN_DEGREE, in));
    return ng_node_values(w->ctx, w->graph, NG_OUT_DEGREE, out);
}

static netgrow_status add_downlinks(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *downlinks;
    double *strength;
    NG_PASS(ng_table_add_integers(w->ctx, table, "downlinks", &downlinks));
    NG_PASS(ng_table_add_reals(w->ctx, table, "vmn_strength", &strength));
    NG_PASS(ng_node_values(w->ctx, w->graph, NG_DOWNLINK_PARTICIPATION, downlinks));
    return ng_add_vmn_strengths(w->ctx, w->graph, downlinks, strength);
}

static netgrow_status add_ffls(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *ffls, *as[NG_FFL_ROLES];
    NG_PASS(ng_table_add_integers(w->ctx, table, "ffls", &ffls));
    NG_PASS(ng_table_add_integers(w->ctx, table, "ffl_regulator", &as[NG_REGULATOR]));
    NG_PASS(ng_table_add_integers(w->ctx, table, "ffl_intermediate", &as[NG_INTERMEDIATE]));
    NG_PASS(ng_table_add_integers(w->ctx, table, "ffl_target", &as[NG_TARGET]));
    NG_PASS(ng_add_ffl_roles(w->ctx, w->graph, as));
    for (int32_t v = 0; v < w->graph->nodes; v++)
        ffls[v] = as[NG_REGULATOR][v] + as[NG_INTERMEDIATE][v] + as[NG_TARGET][v];
    return NETGROW_OK;
}

static netgrow_status add_communities(const struct ng_workspace *w, netgrow_table *table)
{
    return ng_add_node_column(w->ctx, table, "community", w->community);
}

static netgrow_status add_cores(const struct ng_workspace *w, netgrow_table *table)
{
    return ng_add_node_column(w->ctx, table, "core", w->core);
}

static netgrow_status add_levels(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *level;
    NG_PASS(ng_table_add_integers(w->ctx, table, "level", &level));
    for (int32_t v = 0; v < w->graph->nodes; v++)
        level[v] = w->hierarchy.level[w->hierarchy.component[v]];
    return NETGROW_OK;
}

static netgrow_status add_reach(const struct ng_workspace *w, netgrow_table *table)
{
    int64_t *reach;
    NG_PASS(ng_table_add_integers(w->ctx, table, "reach", &reach));
    return ng_reach(w->ctx, w->graph, &w->hierarchy, reach);
}

static netgrow_status add_betweenness(const struct ng_workspace *w, netgrow_table *table)
{
    double *betweenness;
    NG_PASS(ng_table_add_reals(w->ctx, table, "betweenness", &betweenness));
    return ng_betweenness(w->ctx, w->graph, betweenness);
}

static netgrow_status add_knockout_effects(const struct ng_workspace *w, netgrow_table *table)
{
    return ng_add_node_column(w->ctx, table, "knockout_effect", w->knockouts.effect);
}

/* Columns that share their work have one function, which adds them all. */
static const struct column {
    const char *name;
    enum ng_suits suits;
    enum ng_need needs;
    netgrow_status (*add)(const struct ng_workspace *, netgrow_table *);
    bool is_read_out; /* as a statistic can be: it is left out unless it is asked for */
} known[] = {
    {"degree", NG_OF_ANY, NG_NEEDS_NOTHING, add_locals, false},
    {"clustering", NG_OF_ANY, NG_NEEDS_NOTHING, add_locals, false},
    {"knn", NG_OF_ANY, NG_NEEDS_NOTHING, add_locals, false},
    {"in_degree", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_degrees, false},
    {"out_degree", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_degrees, false},
    {"downlinks", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_downlinks, false},
    {"ffls", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_ffls, false},
    {"community", NG_OF_ANY, NG_NEEDS_COMMUNITIES, add_communities, false},
    {"core", NG_OF_ANY, NG_NEEDS_CORES, add_cores, false},
    {"level", NG_OF_DIRECTED, NG_NEEDS_HIERARCHY, add_levels, false},
    {"ffl_regulator", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_ffls, false},
    {"ffl_intermediate", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_ffls, false},
    {"ffl_target", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_ffls, false},
    {"vmn_strength", NG_OF_DIRECTED, NG_NEEDS_NOTHING, add_downlinks, false},
    {"reach", NG_OF_DIRECTED, NG_NEEDS_HIERARCHY, add_reach, true},
    {"betweenness", NG_OF_ANY, NG_NEEDS_NOTHING, add_betweenness, true},
    {"knockout_effect", NG_OF_DIRECTED, NG_NEEDS_KNOCKOUTS, add_knockout_effects, true},
};

struct choice {
    int count;
    const struct column *of[NG_LENGTH(known)];
};

static void choose(struct choice *choice, const struct column *column)
{
    for (int i = 0; i < choice->count; i++)
        if (choice->of[i] == column)
            return;
    choice->of[choice->count++] = column;
}

/* The place of a column from `first` on, or -1. */
static int32_t find_column(const netgrow_table *table, int32_t first, struct ng_span name)
{
    for (int32_t i = first; i < table->column_count; i++)
        if (ng_span_equal(name, ng_span_of(table->columns[i].name)))
            return i;
    return -1;
}

/* `table` has the columns that are always there. */
static netgrow_status choose_named(netgrow_context *ctx, const netgrow_graph *graph,
                                   const netgrow_table *table, struct ng_span name,
                                   struct choice *choice)
{
    char names[NG_MESSAGE_SIZE] = "default, " NG_READ_OUTS;
    bool is_set = ng_span_among(name, "default " NG_READ_OUTS);
    for (const struct column *c = known; c < known + NG_LENGTH(known); c++) {
        bool suits = c->suits & ng_network_kind(graph->directed);
        if (ng_span_equal(name, ng_span_of(c->name))) {
            choose(choice, c);
            return suits ? NETGROW_OK : ng_require_directed(ctx, graph, c->name);
        }
        if (suits && is_set && c->is_read_out == ng_span_among(name, NG_READ_OUTS))
            choose(choice, c);
        if (suits)
            ng_append(names, sizeof names, ", %s", c->name);
    }
    if (is_set || find_column(table, 0, name) >= 0)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the nodes have no column '%s'; there are %s",
                   ng_excerpt(name).text, names);
}

/* Each chosen column is made if need be, and moved behind the one before it. */
static netgrow_status add_chosen(const struct ng_workspace *w, const struct choice *choice,
                                 netgrow_table *table)
{
    int32_t placed = table->column_count;
    for (int i = 0; i < choice->count; i++) {
        struct ng_span name = ng_span_of(choice->of[i]->name);
        if (find_column(table, placed, name) < 0)
            NG_PASS(choice->of[i]->add(w, table));
        struct ng_column *found = &table->columns[find_column(table, placed, name)],
                         column = *found;
        *found = table->columns[placed];
        table->columns[placed++] = column;
    }
    ng_table_keep_columns(table, placed);
    return NETGROW_OK;
}

netgrow_status netgrow_node_table(netgrow_context *ctx, const netgrow_graph *graph,
                                  const char *columns, uint64_t seed, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, columns, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_table *rows = NULL;
    struct ng_workspace w = {.ctx = ctx, .graph = graph, .seed = seed};
    struct choice choice = {0};
    struct ng_needs needs = {0};
    NG_TRY(ng_require_countable(ctx, graph));
    NG_TRY(netgrow_graph_nodes(ctx, graph, &rows));
    for (struct ng_span rest = ng_span_of(columns), name; rest.text;)
        for (struct ng_span part = ng_span_take_part(&rest, ',');
             (name = ng_span_take_word(&part)).length > 0;)
            NG_TRY(choose_named(ctx, graph, rows, name, &choice));
    for (int i = 0; i < choice.count; i++)
        needs.has[choice.of[i]->needs] = true;
    NG_TRY(ng_workspace_prepare(&w, needs));
    NG_TRY(add_chosen(&w, &choice, rows));
done:
    ng_workspace_free(&w);
    return ng_table_finish(status, rows, table);
}

netgrow_status netgrow_node_statistics(netgrow_context *ctx, const netgrow_graph *graph,
                                       netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    return netgrow_node_table(ctx, graph, "default", 0, table);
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
    NG_TRY(add_communities(&w, rows));
done:
    ng_workspace_free(&w);
    return ng_table_finish(status, rows, table);
}
