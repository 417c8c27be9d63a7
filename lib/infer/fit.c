/* Sharing out the budget of a fit among its models, and ranking them. */
#include "infer/fit.h"

#include "core/memory.h"
#include "core/sort.h"
#include "infer/damage_fit.h"
#include "infer/entry.h"

#include <string.h>

enum {
    BUDGET,
    FIXED,
    REPLICATES,
    SUBSTRATE_NODES,
    STATISTICS,
    OBSERVE,
    KEEP_UNFINISHED,
    COMPLETE
};

static const struct ng_parameter parameters[] = {
    [BUDGET] = {"budget", NG_PARAMETER_INTEGER, "most simulations to run, over all models", 60000,
                1000, 1e8, NULL},
    [FIXED] = {"fixed", NG_PARAMETER_TEXT, "parameters to keep at the model's values, with commas",
               0, 0, 0, NULL},
    [REPLICATES] = {"replicates", NG_PARAMETER_INTEGER,
                    "fresh networks on which each fitted model is judged", 200, 20, 10000, NULL},
    [SUBSTRATE_NODES] = {"substrate_nodes", NG_PARAMETER_INTEGER,
                         "size of the substrate extracted for a model that needs one", 10, 3, 10000,
                         NULL},
    [STATISTICS] = NG_STATISTICS_OPTION("fit"),
    [OBSERVE] = NG_OBSERVE_OPTION,
    [KEEP_UNFINISHED] = {"keep_unfinished", NG_PARAMETER_FLAG,
                         "let a cancelled fit give its best model so far", 0, 0, 1, NULL},
    [COMPLETE] = NG_OBSERVATION_OPTIONS,
};

static const struct ng_parameter_table fit_options = {"a fit", parameters, NG_LENGTH(parameters)};

enum {
    MOST_MODELS = 1000,
    LEAST_SEARCH = 100 /* trials that every model gets, whatever the budget */
};

struct plan {
    struct ng_fit_setting setting;
    netgrow_options options;
    struct ng_entry_rules rules;
    int64_t replicates; /* on which each model is judged */
    double scale;       /* of each search, to the effort that its space is worth */
    double spare;       /* simulations of the budget that no search has */
};

netgrow_status netgrow_fit_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &fit_options, options);
}

static int64_t share_of(const struct plan *plan, const struct ng_estimate *e)
{
    return LEAST_SEARCH + (int64_t)(plan->scale * (double)ng_search_effort(&e->space));
}

/* A budget above the default buys longer searches, and one below what they want shortens them. The
 * fresh networks take at most a fifth of it. */
static netgrow_status share_budget(netgrow_context *ctx, struct plan *plan, const netgrow_fit *fit)
{
    const int models = plan->setting.models = fit->count - 1;
    double budget = ng_option(&plan->options, BUDGET), wanted = 0;
    for (int i = 0; i < models; i++)
        wanted += fit->estimates[i].model ? (double)ng_search_effort(&fit->estimates[i].space) : 0;
    plan->replicates = (int64_t)fmin(ng_option(&plan->options, REPLICATES), budget / 5 / models);
    double spare = budget - (double)((plan->replicates + LEAST_SEARCH) * models);
    if (spare < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%d models need a {budget} of at least %d",
                       models, models * LEAST_SEARCH * 5 / 4);
    plan->scale = fmin(spare / wanted, fmax(1, budget / parameters[BUDGET].preset));
    plan->spare = spare - plan->scale * wanted;
    plan->setting.progress.total =
        (int64_t)fmin(plan->scale * wanted, spare) + (plan->replicates + LEAST_SEARCH) * models;
    return NETGROW_OK;
}

static void abandon_those_far_behind(struct plan *plan, netgrow_fit *fit)
{
    struct ng_estimate *end = fit->estimates + fit->count;
    double least_error = INFINITY;
    for (struct ng_estimate *e = fit->estimates; e < end; e++)
        least_error = e->model ? fmin(least_error, e->search.candidates->error) : least_error;
    for (struct ng_estimate *e = fit->estimates; e < end; e++) {
        if (e->search.abandoned || !ng_search_is_far_behind(&e->search, least_error))
            continue;
        e->search.abandoned = true;
        plan->setting.progress.total -= NG_MAX(e->search.budget - e->simulator.simulations, 0);
    }
}

static bool is_searching(const struct ng_estimate *e)
{
    return e->search.round < e->search.rounds && !e->search.abandoned;
}

/* A search that has ended at the highest value of an integer begins again with a wider range, if
 * the budget allows. The better of the two stays, and gets the wider range. */
static netgrow_status widen(netgrow_context *ctx, struct plan *plan, netgrow_fit *fit,
                            struct ng_estimate *e, bool *has_moved)
{
    struct ng_estimate *wider = fit->estimates;
    while (wider->model)
        wider++;
    netgrow_status status;
    struct ng_estimate *worse = wider;
    NG_TRY(ng_enter_wider(ctx, &plan->rules, e, wider));
    if (!wider->model || (double)share_of(plan, wider) > plan->spare)
        goto done;
    plan->spare -= (double)share_of(plan, wider);
    plan->setting.progress.total += share_of(plan, wider);
    NG_TRY(ng_estimate_start(ctx, &plan->setting, share_of(plan, wider), wider));
    for (; is_searching(wider); abandon_those_far_behind(plan, fit))
        NG_TRY(ng_search_advance(&wider->search));
    memcpy(e->ranges, wider->ranges, ng_range_count(e->model) * sizeof *e->ranges);
    *has_moved |= wider->search.candidates->error < e->search.candidates->error;
    worse = wider->search.candidates->error < e->search.candidates->error ? e : wider;
    (worse == e ? wider : e)->simulations += worse->simulations + worse->simulator.simulations;
    plan->setting.progress.total -=
        worse->search.abandoned ? 0
                                : NG_MAX(worse->search.budget - worse->simulator.simulations, 0);
done:
    ng_estimate_free(worse);
    return status == NETGROW_ERROR_DATA ? NETGROW_OK : status; /* no start in the wider range */
}

/* The models take turns, so that all have come equally far whenever the fit is cancelled. */
static netgrow_status search_all(netgrow_context *ctx, struct plan *plan, netgrow_fit *fit)
{
    struct ng_estimate *end = fit->estimates + fit->count;
    for (struct ng_estimate *e = fit->estimates; e < end; e++)
        if (e->model)
            NG_PASS(ng_leave_out_if_unsuited(
                ctx, &plan->rules, ng_estimate_start(ctx, &plan->setting, share_of(plan, e), e),
                fit, e));
    for (bool searching = true; searching;) {
        for (struct ng_estimate *e = fit->estimates; e < end; e++)
            if (is_searching(e))
                NG_PASS(ng_search_advance(&e->search));
        abandon_those_far_behind(plan, fit);
        searching = false;
        for (struct ng_estimate *e = fit->estimates; e < end; e++)
            if (e->model && !is_searching(e))
                NG_PASS(widen(ctx, plan, fit, e, &searching));
        for (struct ng_estimate *e = fit->estimates; e < end; e++)
            searching |= is_searching(e);
    }
    return NETGROW_OK;
}

/* The estimate of a user's model may lie among values for which it gives no network. That costs the
 * other models nothing. */
static netgrow_status finish(netgrow_context *ctx, const struct plan *plan, netgrow_fit *fit,
                             struct ng_estimate *e)
{
    netgrow_status status = ng_estimate_finish(ctx, &plan->setting, plan->replicates, e);
    if (status != NETGROW_ERROR_LIMIT || plan->rules.alone)
        return status;
    return ng_leave_out_if_unsuited(ctx, &plan->rules, NETGROW_ERROR_DATA, fit, e);
}

static netgrow_status estimate_all(netgrow_context *ctx, struct plan *plan, netgrow_fit *fit)
{
    NG_PASS(share_budget(ctx, plan, fit));
    fit->effort = plan->scale;
    NG_PASS(search_all(ctx, plan, fit));
    for (struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++)
        if (e->model)
            NG_PASS(finish(ctx, plan, fit, e));
    fit->finished = true;
    return NETGROW_OK;
}

/* `uncancelled` is not cancelled. Fails as cancelled if no search had started. */
static netgrow_status conclude_unfinished(netgrow_context *uncancelled, netgrow_fit *fit)
{
    bool any = false;
    for (struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++) {
        any |= e->search.count > 0;
        if (e->search.count > 0)
            NG_PASS(ng_estimate_conclude_unfinished(uncancelled, e));
        else
            ng_estimate_free(e);
    }
    return any ? NETGROW_OK : NG_FAIL(uncancelled, NETGROW_ERROR_CANCELLED, "cancelled");
}

static double score_of(const void *estimate)
{
    return ((const struct ng_estimate *)estimate)->score;
}

static double is_rejected(const void *estimate)
{
    return !ng_estimate_fits(estimate);
}

/* The models that fit come first, and the evidence orders each group. Where none fits, a likelihood
 * would only tell which model is vague enough to reach the network, so the error of a single grown
 * network decides, which vagueness makes worse. Also drops the models that were left out. */
static netgrow_status rank(netgrow_context *ctx, netgrow_fit *fit)
{
    bool some_fit = false;
    int kept = 0;
    for (int i = 0; i < fit->count; i++) {
        ng_estimate_free_search(&fit->estimates[i]);
        if (fit->estimates[i].model)
            fit->estimates[kept++] = fit->estimates[i];
    }
    fit->count = kept;
    if (kept == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "no model suits the network.%s",
                       fit->left_out->data);
    for (int i = 0; i < kept; i++)
        some_fit |= ng_estimate_fits(&fit->estimates[i]);
    for (struct ng_estimate *e = fit->estimates; e < fit->estimates + kept; e++)
        e->score =
            some_fit ? -e->agreement.log_likelihood - e->log_volume : 100 * e->agreement.error;
    NG_PASS(NG_SORT_BY(ctx, kept, fit->estimates, score_of));
    return NG_SORT_BY(ctx, kept, fit->estimates, is_rejected); /* which keeps the order of equals */
}

static netgrow_status conclude(netgrow_context *ctx, const netgrow_graph *graph,
                               const struct plan *plan, netgrow_fit *fit)
{
    NG_PASS(fit->finished ? NETGROW_OK : conclude_unfinished(ctx, fit));
    NG_PASS(rank(ctx, fit));
    return ng_fit_report(ctx, graph, plan->setting.observation, fit);
}

/* The last steps take a moment, so with keep_unfinished no cancel stops them. */
static netgrow_status run(netgrow_context *ctx, const netgrow_graph *graph, struct plan *plan,
                          netgrow_fit *fit)
{
    netgrow_status status = estimate_all(ctx, plan, fit);
    if (ng_option(&plan->options, KEEP_UNFINISHED) == 0)
        return status == NETGROW_OK ? conclude(ctx, graph, plan, fit) : status;
    if (status != NETGROW_OK && status != NETGROW_ERROR_CANCELLED)
        return status;
    netgrow_context uncancelled;
    ng_context_init_child(&uncancelled, ctx);
    uncancelled.parent = NULL;
    status = conclude(&uncancelled, graph, plan, fit);
    return status == NETGROW_OK ? status : NG_FAIL(ctx, status, "%s", uncancelled.message);
}

static netgrow_status fit_models(netgrow_context *ctx, const netgrow_graph *graph, int32_t count,
                                 const netgrow_model *const *models, const char *const *fixed,
                                 const netgrow_options *options, uint64_t seed, netgrow_fit **fit)
{
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_fit *made = NULL;
    netgrow_graph *part = NULL;
    struct plan plan = {.setting.seed = seed};
    NG_TRY(ng_options_resolve(ctx, &fit_options, options, &plan.options));
    plan.setting.observation = (enum ng_observation)ng_option(&plan.options, OBSERVE);
    NG_TRY(ng_observe_real(ctx, graph, &plan.setting.observation, &part));
    plan.setting.part = part;
    if (graph->nodes < NG_LEAST_FITTED_NODES || part->edges < NG_LEAST_FITTED_EDGES)
        NG_TRY(
            NG_FAIL(ctx, NETGROW_ERROR_DATA,
                    "a fit needs at least %d nodes and %d edges, and the network has %d and %.0f%s",
                    NG_LEAST_FITTED_NODES, NG_LEAST_FITTED_EDGES, graph->nodes, (double)part->edges,
                    part->edges < graph->edges ? " in its largest component" : ""));
    NG_TRY(NG_ZALLOC(ctx, made, 1));
    NG_TRY(ng_bytes_new(ctx, &made->left_out));
    const struct ng_stated_damage stated = ng_stated_damage(&plan.options, COMPLETE);
    plan.rules = (struct ng_entry_rules){.setting = &plan.setting,
                                         .fixed = ng_text_option(&plan.options, FIXED),
                                         .statistics = ng_text_option(&plan.options, STATISTICS),
                                         .substrate_nodes =
                                             (int32_t)ng_option(&plan.options, SUBSTRATE_NODES),
                                         .damage = &stated,
                                         .alone = count == 1};
    NG_TRY(ng_enter_models(ctx, &plan.rules, count, models, fixed, made));
    NG_TRY(NG_AS_PART(ctx, "fitting", 0, 1, run(ctx, graph, &plan, made)));
    *fit = made;
    made = NULL;
done:
    netgrow_graph_free(part);
    netgrow_fit_free(made);
    return status;
}

netgrow_status netgrow_fit_run(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_model *model, const netgrow_options *options,
                               uint64_t seed, netgrow_fit **fit)
{
    NG_CLEAR(fit);
    NG_ENTER(ctx, graph, fit);
    return fit_models(ctx, graph, model != NULL, model ? &model : NULL, NULL, options, seed, fit);
}

netgrow_status netgrow_fit_run_models(netgrow_context *ctx, const netgrow_graph *graph,
                                      int32_t count, const netgrow_model *const *models,
                                      const char *const *fixed, const netgrow_options *options,
                                      uint64_t seed, netgrow_fit **fit)
{
    NG_CLEAR(fit);
    NG_ENTER(ctx, graph, models, fit);
    if (count < 1 || count > MOST_MODELS)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a fit takes 1 to %d models, not %d",
                       MOST_MODELS, count);
    for (int32_t i = 0; i < count; i++)
        if (!models[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "model %d must not be NULL", i);
    return fit_models(ctx, graph, count, models, fixed, options, seed, fit);
}

netgrow_status netgrow_fit_model(netgrow_context *ctx, const netgrow_fit *fit, int32_t row,
                                 netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER_GETTER(ctx, fit, model);
    if (row < 0 || row >= fit->count)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the ranking has the rows 0 to %d, not %d",
                       fit->count - 1, row);
    return netgrow_model_copy(ctx, fit->estimates[row].model, model);
}

void netgrow_fit_free(netgrow_fit *fit)
{
    if (!fit)
        return;
    for (int i = 0; i < fit->count; i++)
        ng_estimate_free(&fit->estimates[i]);
    ng_free(fit->estimates);
    netgrow_table_free(fit->ranking);
    netgrow_table_free(fit->parameters);
    netgrow_table_free(fit->statistics);
    netgrow_table_free(fit->summary);
    netgrow_bytes_free(fit->left_out);
    netgrow_bytes_free(fit->verdict);
    ng_free(fit);
}
