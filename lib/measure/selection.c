#include "measure/selection.h"

#include "core/memory.h"
#include "core/span.h"
#include "core/spelling.h"

#include <netgrow/summary.h>

#include <string.h>

const struct ng_selection ng_no_statistics = {0};

netgrow_status ng_selection_new(netgrow_context *ctx, struct ng_selection **selection)
{
    int users = ng_user_statistic_count(ctx), rows = users;
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        rows++;
    size_t size =
        sizeof **selection + rows * sizeof(void *) + users * sizeof(struct ng_user_statistic);
    NG_PASS(ng_allocated(*selection = ng_allocate(ctx, 1, size, true)));
    (*selection)->xmin = 1;
    (*selection)->copies = (struct ng_user_statistic *)((*selection)->of + rows);
    return NETGROW_OK;
}

int ng_selection_find(const struct ng_selection *selection, const struct ng_statistic *statistic)
{
    for (int i = 0; i < ng_selection_size(selection); i++)
        if (selection->of[i] == statistic ||
            (statistic->recipe.callback && strcmp(selection->of[i]->name, statistic->name) == 0))
            return i;
    return -1;
}

bool ng_selection_implies(const struct ng_selection *selection,
                          const struct ng_statistic *statistic)
{
    if (!statistic->follows_from)
        return false;
    struct ng_span rest = ng_span_of(statistic->follows_from), name;
    while ((name = ng_span_take_word(&rest)).length > 0)
        if (ng_selection_find(selection, ng_statistic_named(name)) < 0)
            return false;
    return true;
}

void ng_selection_add(struct ng_selection *selection, const struct ng_statistic *statistic)
{
    if (ng_selection_find(selection, statistic) >= 0)
        return;
    if (statistic->recipe.callback) {
        ng_user_statistic_copy(statistic, &selection->copies[selection->users]);
        statistic = &selection->copies[selection->users++].row;
    }
    int place = ng_selection_size(selection);
    for (; !ng_is_distribution(statistic) && place > selection->numbers; place--)
        selection->of[place] = selection->of[place - 1];
    selection->of[place] = statistic;
    ++*(ng_is_distribution(statistic) ? &selection->distributions : &selection->numbers);
}

static bool is_in_set(const struct ng_statistic *s, struct ng_span set, struct ng_menu menu)
{
    if (ng_span_among(set, "default"))
        return s->default_in & menu.defaults;
    return ((s->default_in & NG_READ_OUT) != 0) == ng_span_among(set, NG_READ_OUTS);
}

static void add_set(struct ng_selection *selection, struct ng_menu menu, struct ng_span set)
{
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        if (is_in_set(s, set, menu) && s->suits & menu.networks &&
            (menu.has_distributions || !ng_is_distribution(s)))
            ng_selection_add(selection, s);
}

static netgrow_status add_named(netgrow_context *ctx, struct ng_span name, struct ng_menu menu,
                                struct ng_selection *selection)
{
    const struct ng_statistic *s = ng_statistic_named(name);
    s = s ? s : ng_user_statistic_named(ctx, name);
    if (!s) {
        char names[NG_MESSAGE_SIZE] = "all, default, " NG_READ_OUTS;
        for (int i = 0; i < ng_user_statistic_count(ctx); i++)
            ng_append(names, sizeof names, ", %s", ng_user_statistic(ctx, i)->name);
        for (s = ng_statistics; s->name; s++)
            if (s->suits & menu.networks && (menu.has_distributions || !ng_is_distribution(s)))
                ng_append(names, sizeof names, ", %s", s->name);
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there is no statistic '%s'; there are %s",
                       ng_excerpt(name).text, names);
    }
    if (ng_is_distribution(s) && !menu.has_distributions)
        return NG_FAIL(
            ctx, NETGROW_ERROR_ARGUMENT,
            "%s is a distance between two networks, so only a comparison or a fit has it", s->name);
    if (!(s->suits & menu.networks))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "%s is a statistic of %s", s->name,
                       ng_spell(ctx, s->suits == NG_OF_DIRECTED
                                         ? "directed networks, and this is undirected"
                                         : "undirected networks; use {undirected}")
                           .text);
    ng_selection_add(selection, s);
    return NETGROW_OK;
}

netgrow_status ng_select(netgrow_context *ctx, const char *list, struct ng_menu menu,
                         struct ng_selection **selection)
{
    NG_PASS(ng_selection_new(ctx, selection));
    for (struct ng_span rest = ng_span_of(list ? list : "default"); rest.text;) {
        struct ng_span part = ng_span_take_part(&rest, ',');
        for (struct ng_span name; (name = ng_span_take_word(&part)).length > 0;) {
            if (ng_span_among(name, "all default " NG_READ_OUTS))
                add_set(*selection, menu, name);
            else
                NG_PASS(add_named(ctx, name, menu, *selection));
        }
    }
    if (ng_selection_size(*selection) == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the list of statistics names none");
    return NETGROW_OK;
}

struct ng_needs ng_selection_needs(const struct ng_selection *selection, const netgrow_graph *graph)
{
    struct ng_needs needs = {0};
    for (int i = 0; i < ng_selection_size(selection); i++)
        if (selection->of[i]->suits & ng_network_kind(graph->directed))
            needs.has[selection->of[i]->needs] = true;
    return needs;
}

double ng_measured(const struct ng_selection *selection, struct ng_measurement network,
                   const struct ng_statistic *statistic, int64_t threshold)
{
    int place = ng_selection_find(selection, statistic);
    NG_CHECK(place >= 0);
    return ng_is_distribution(statistic)
               ? ng_share_at_most(&network.distribution[place - selection->numbers], threshold)
               : network.number[place];
}

netgrow_status ng_selection_measure(const struct ng_selection *selection,
                                    const struct ng_workspace *workspace,
                                    struct ng_measurement into)
{
    for (int i = 0; i < selection->numbers; i++) {
        struct ng_cell value;
        NG_PASS(ng_statistic_value(selection->of[i], workspace, &value));
        into.number[i] = value.type == NETGROW_COLUMN_REAL      ? value.real
                         : value.type == NETGROW_COLUMN_INTEGER ? (double)value.integer
                                                                : (double)value.big;
    }
    for (int i = 0; i < selection->distributions; i++) {
        const struct ng_statistic *s = selection->of[selection->numbers + i];
        bool of_edges = s->recipe.variant == NG_LESSER_DEGREE;
        if (s->suits & ng_network_kind(workspace->graph->directed))
            NG_PASS(ng_distribution_of(
                workspace->ctx, of_edges ? workspace->links : workspace->nodes,
                of_edges ? workspace->lesser_degrees : workspace->node_values[s->recipe.variant],
                ng_least_value(s), &into.distribution[i]));
    }
    return NETGROW_OK;
}

netgrow_status ng_selection_record(netgrow_context *ctx, const struct ng_selection *selection,
                                   const netgrow_graph *graph, uint64_t seed,
                                   netgrow_table **record)
{
    netgrow_status status;
    netgrow_table *fields = NULL;
    struct ng_workspace workspace = {
        .ctx = ctx, .graph = graph, .seed = seed, .xmin = selection->xmin};
    NG_TRY(ng_workspace_prepare(&workspace, ng_selection_needs(selection, graph)));
    NG_TRY(ng_table_new(ctx, 1, &fields));
    for (int i = 0; i < selection->numbers; i++) {
        struct ng_cell value;
        NG_TRY(ng_statistic_value(selection->of[i], &workspace, &value));
        NG_TRY(ng_table_add_field(ctx, fields, selection->of[i]->name, value));
    }
done:
    ng_workspace_free(&workspace);
    return ng_table_finish(status, fields, record);
}

netgrow_status netgrow_measure(netgrow_context *ctx, const netgrow_graph *graph,
                               const char *statistics, uint64_t seed, netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, statistics, record);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    struct ng_selection *selection = NULL;
    NG_TRY(ng_select(ctx, statistics,
                     (struct ng_menu){ng_network_kind(graph->directed), NG_IN_SUMMARY, false},
                     &selection));
    NG_TRY(ng_selection_record(ctx, selection, graph, seed, record));
done:
    ng_free(selection);
    return status;
}

netgrow_status netgrow_summary(netgrow_context *ctx, const netgrow_graph *graph,
                               netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, record);
    return netgrow_measure(ctx, graph, "default", 0, record);
}
