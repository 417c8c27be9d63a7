/* Comparing a network with a model, or with a set of ready networks. */
#include "core/memory.h"
#include "core/spelling.h"
#include "infer/damage_fit.h"

#include <netgrow/fit.h>

enum {
    REPLICATES,
    XMIN,
    STATISTICS,
    OBSERVE,
    COMPLETE
};

static const struct ng_parameter parameters[] = {
    [REPLICATES] = {"replicates", NG_PARAMETER_INTEGER, "networks to grow", 200, 2, 100000, NULL},
    [XMIN] = {"xmin", NG_PARAMETER_INTEGER, "least value of every power-law fit", 1, 1, INT32_MAX,
              NULL},
    [STATISTICS] = NG_STATISTICS_OPTION("compare"),
    [OBSERVE] = NG_OBSERVE_OPTION,
    [COMPLETE] = NG_OBSERVATION_OPTIONS,
};

static const struct ng_parameter_table compare_options = {"a comparison", parameters,
                                                          NG_LENGTH(parameters)};

netgrow_status netgrow_compare_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &compare_options, options);
}

static netgrow_status make_plan(netgrow_context *ctx, const netgrow_graph *graph,
                                const netgrow_options *options, uint64_t seed,
                                struct ng_comparison_plan *plan, netgrow_graph **part)
{
    netgrow_options o;
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_options_resolve(ctx, &compare_options, options, &o));
    *plan = (struct ng_comparison_plan){.statistics = ng_text_option(&o, STATISTICS),
                                        .observation = (enum ng_observation)ng_option(&o, OBSERVE),
                                        .replicates = (int64_t)ng_option(&o, REPLICATES),
                                        .xmin = (int64_t)ng_option(&o, XMIN),
                                        .seed = seed};
    if (graph->edges == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the network has no edge to compare");
    return ng_observe_real(ctx, graph, &plan->observation, part);
}

/* Nothing makes ready networks as large as the real one, and counts follow the size. */
static netgrow_status describe_set(netgrow_context *ctx, const struct ng_comparison_plan *plan,
                                   netgrow_bytes *text)
{
    int32_t least = NG_MAX_NODES, most = 0;
    for (int64_t i = 0; i < plan->replicates; i++) {
        least = NG_MIN(least, plan->networks[i]->nodes);
        most = NG_MAX(most, plan->networks[i]->nodes);
    }
    NG_PASS(ng_bytes_format(ctx, text, " In the %d given networks, that part has %d",
                            (int)plan->replicates, least));
    NG_PASS(least < most ? ng_bytes_format(ctx, text, " to %d", most) : NETGROW_OK);
    return ng_bytes_add_text(ctx, text, " nodes.");
}

/* `view` is the part of `graph` that counts, and `note` goes into `verdict`, which is optional. */
static netgrow_status compare(netgrow_context *ctx, const netgrow_graph *graph,
                              const netgrow_graph *view, const netgrow_model *model,
                              const struct ng_comparison_plan *plan, const char *note,
                              netgrow_table **table, netgrow_bytes **verdict)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    netgrow_bytes *text = NULL;
    struct ng_comparison c = {0};
    NG_TRY(ng_compare(ctx, view, model, plan, &c));
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, NG_COMPARISON_COLUMNS));
    for (int i = 0; i < c.row_count; i++) {
        struct ng_cell cells[NG_COMPARISON_CELLS];
        ng_comparison_cells(&c.rows[i], cells);
        NG_TRY(ng_table_add_row(ctx, rows, cells));
    }
    if (verdict) {
        NG_TRY(ng_bytes_new(ctx, &text));
        NG_TRY(ng_comparison_verdict(ctx, &c, text));
        NG_TRY(ng_bytes_add_text(ctx, text, note));
        NG_TRY(ng_describe_observation(ctx, graph, plan->observation, view,
                                       model ? "grown" : "given", text));
        NG_TRY(model ? NETGROW_OK : describe_set(ctx, plan, text));
        *verdict = text;
        text = NULL;
    }
done:
    netgrow_bytes_free(text);
    ng_comparison_free(&c);
    return ng_table_finish(status, rows, table);
}

static netgrow_status compare_with_model(netgrow_context *ctx, const netgrow_graph *graph,
                                         const netgrow_graph *view, netgrow_model *model,
                                         const struct ng_comparison_plan *plan,
                                         netgrow_table **table, netgrow_bytes **verdict)
{
    const double fitting_share =
        0.5; /* of the time, between a search that ends early and a whole one */
    netgrow_status status;
    netgrow_bytes *note;
    const char *finding;
    NG_TRY(ng_bytes_new(ctx, &note));
    NG_TRY(ng_model_check(ctx, model, view->nodes));
    NG_TRY(NG_AS_PART(ctx, "fitting", 0, fitting_share,
                      ng_fit_damage(ctx, view, plan, model, &finding)));
    NG_TRY(ng_bytes_add_text(ctx, note, ng_spell(ctx, finding).text));
    NG_TRY(ng_describe_damage(ctx, model, NULL, note));
    NG_TRY(NG_AS_PART(ctx, "comparing", fitting_share, 1,
                      compare(ctx, graph, view, model, plan, note->data, table, verdict)));
done:
    netgrow_bytes_free(note);
    return status;
}

netgrow_status netgrow_compare(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_model *model, const netgrow_options *options,
                               uint64_t seed, netgrow_table **table, netgrow_bytes **verdict)
{
    NG_CLEAR(table);
    NG_CLEAR(verdict);
    NG_ENTER(ctx, graph, model, table);
    netgrow_status status;
    netgrow_graph *part = NULL, *view = NULL;
    netgrow_model *seen = NULL;
    struct ng_comparison_plan plan;
    NG_TRY(make_plan(ctx, graph, options, seed, &plan, &part));
    NG_TRY(ng_view_for_model(ctx, part, model, &view));
    NG_TRY(netgrow_model_copy(ctx, model, &seen));
    const struct ng_stated_damage stated = ng_stated_damage(
        options ? options : &(netgrow_options){.table = &compare_options}, COMPLETE);
    ng_state_damage(&stated, NULL, seen);
    NG_TRY(NG_AS_PART(ctx, NULL, 0, 1,
                      compare_with_model(ctx, graph, view, seen, &plan, table, verdict)));
done:
    netgrow_model_free(seen);
    netgrow_graph_free(part);
    netgrow_graph_free(view);
    return status;
}

/* Keeps `*directed` only if every network is. */
static netgrow_status check_set(netgrow_context *ctx, int32_t count,
                                const netgrow_graph *const *networks, bool *directed)
{
    const struct ng_parameter *replicates = &parameters[REPLICATES];
    if (count < replicates->min || count > replicates->max)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a set needs %.0f to %.0f networks, not %d",
                       replicates->min, replicates->max, count);
    for (int32_t i = 0; i < count; i++) {
        if (!networks[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "no network of a set may be NULL");
        netgrow_status status = networks[i]->edges > 0
                                    ? ng_require_measurable(ctx, networks[i])
                                    : NG_FAIL(ctx, NETGROW_ERROR_DATA, "it has no edge");
        if (status != NETGROW_OK)
            return NG_FAIL(ctx, status, "network %d of %d: %s", i + 1, count, ctx->message);
        *directed &= networks[i]->directed;
    }
    return NETGROW_OK;
}

/* `*part` stays the caller's on failure. */
static netgrow_status drop_directions(netgrow_context *ctx, netgrow_graph **part)
{
    netgrow_graph *view;
    NG_PASS(netgrow_graph_undirected(ctx, *part, &view));
    netgrow_graph_free(*part);
    *part = view;
    return NETGROW_OK;
}

netgrow_status netgrow_compare_set(netgrow_context *ctx, const netgrow_graph *graph, int32_t count,
                                   const netgrow_graph *const *networks,
                                   const netgrow_options *options, uint64_t seed,
                                   netgrow_table **table, netgrow_bytes **verdict)
{
    NG_CLEAR(table);
    NG_CLEAR(verdict);
    NG_ENTER(ctx, graph, networks, table);
    netgrow_status status;
    bool directed = graph->directed;
    struct ng_comparison_plan plan;
    netgrow_graph **parts; /* the real network's is the last */
    NG_PASS(check_set(ctx, count, networks, &directed));
    NG_PASS(ng_allocated(parts = ng_allocate(ctx, count + 1, sizeof(void *), true)));
    NG_TRY(make_plan(ctx, graph, options, seed, &plan, &parts[count]));
    for (int32_t i = 0; i < count; i++)
        NG_TRY(ng_observe_real(ctx, networks[i], &plan.observation, &parts[i]));
    for (int32_t i = 0; !directed && i <= count; i++)
        NG_TRY(drop_directions(ctx, &parts[i]));
    plan.networks = parts;
    plan.replicates = count;
    NG_TRY(NG_AS_PART(ctx, "comparing", 0, 1,
                      compare(ctx, graph, parts[count], NULL, &plan, "", table, verdict)));
done:
    for (int32_t i = 0; i <= count; i++)
        netgrow_graph_free(parts[i]);
    ng_free(parts);
    return status;
}
