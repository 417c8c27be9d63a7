/* Choosing the models of a fit, sharing out its budget, and ranking them. */
#include "infer/fit.h"

#include "core/memory.h"
#include "core/sort.h"
#include "models/regulation.h"

#include <string.h>

enum {
    BUDGET,
    FIXED,
    REPLICATES,
    SUBSTRATE_NODES,
    STATISTICS,
    OBSERVE,
    KEEP_UNFINISHED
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
};

static const struct ng_parameter_table fit_options = {"a fit", parameters, NG_LENGTH(parameters)};

enum {
    EXTRACTION_STAGE = 2,
    LEAST_SEARCH = 100 /* trials that every model gets, whatever the budget */
};

struct plan {
    struct ng_fit_setting setting;
    netgrow_options options;
    bool named; /* one model was asked for, so its failure is the fit's */
};

netgrow_status netgrow_fit_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &fit_options, options);
}

static netgrow_status find_fixed(netgrow_context *ctx, const char *list, struct ng_estimate *e)
{
    NG_PASS(NG_ZALLOC(ctx, e->fixed, ng_parameter_count(e->model)));
    while (list && *(list += strspn(list, ", "))) {
        char name[80];
        size_t length = strcspn(list, ", ");
        int index;
        ng_format(name, sizeof name, "%.*s", (int)NG_MIN(length, sizeof name - 1), list);
        NG_PASS(ng_options_find(ctx, &e->model->parameters, name, &index));
        e->fixed[index] = true;
        list += length;
    }
    return NETGROW_OK;
}

static netgrow_status prepare(netgrow_context *ctx, const struct plan *plan, struct ng_estimate *e)
{
    const netgrow_graph *graph = plan->setting.part;
    netgrow_model *model = e->model;
    double *p = model->parameters.number;
    model->unfinished = false;
    ng_free(model->profile); /* which is another network's */
    model->profile = NULL;
    NG_PASS(find_fixed(ctx, ng_text_option(&plan->options, FIXED), e));
    if (model->kind->networks == NG_BOTH && isnan(p[NG_DIRECTED_FLAG]))
        p[NG_DIRECTED_FLAG] = model->substrate ? model->substrate->directed : graph->directed;
    if (ng_model_is_directed(model))
        NG_PASS(ng_require_directed(ctx, graph, netgrow_model_name(model)));
    if (model->kind->substrate == NG_EXTRACTED_SUBSTRATE && !model->substrate) {
        int32_t nodes = NG_MIN((int32_t)ng_option(&plan->options, SUBSTRATE_NODES),
                               NG_MAX(graph->nodes / 2, 3));
        NG_PASS(netgrow_extract(ctx, graph, nodes, NULL,
                                ng_derive_seed(plan->setting.seed, EXTRACTION_STAGE),
                                &model->substrate));
    }
    bool directed = ng_model_is_directed(model);
    struct ng_menu menu = {ng_network_kind(directed),
                           directed ? NG_IN_DIRECTED_FIT : NG_IN_UNDIRECTED_FIT, true};
    NG_PASS(ng_select(ctx, ng_text_option(&plan->options, STATISTICS), menu, &e->fitted));
    return ng_estimate_prepare(ctx, &plan->setting, e);
}

/* Among several models, one that does not suit the data is left out with a note. */
static netgrow_status leave_out_if_unsuited(netgrow_context *ctx, const struct plan *plan,
                                            netgrow_status status, netgrow_fit *fit,
                                            struct ng_estimate *e)
{
    if (status != NETGROW_ERROR_DATA || plan->named)
        return status;
    NG_PASS(ng_bytes_format(ctx, fit->left_out, " %s was left out (%s).",
                            netgrow_model_name(e->model), ctx->message));
    ng_estimate_free(e);
    return NETGROW_OK;
}

/* With the defaults of its kind, if `model` is NULL. */
static netgrow_status enter(netgrow_context *ctx, const struct plan *plan,
                            const struct ng_model_kind *kind, const netgrow_model *model,
                            netgrow_fit *fit)
{
    NG_PASS(NG_RESIZE(ctx, fit->estimates, fit->count + 1));
    struct ng_estimate *e = &fit->estimates[fit->count++];
    *e = (struct ng_estimate){0};
    NG_PASS(model ? netgrow_model_copy(ctx, model, &e->model) : ng_model_new(ctx, kind, &e->model));
    return leave_out_if_unsuited(ctx, plan, prepare(ctx, plan, e), fit, e);
}

static netgrow_status enter_all_that_suit(netgrow_context *ctx, const struct plan *plan,
                                          netgrow_fit *fit)
{
    if (ng_text_option(&plan->options, FIXED))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "to fix parameters, name the model");
    for (const struct ng_model_kind *const *kind = ng_model_kinds; *kind; kind++)
        if ((*kind)->networks != (plan->setting.part->directed ? NG_UNDIRECTED : NG_DIRECTED))
            NG_PASS(enter(ctx, plan, *kind, NULL, fit));
    return NETGROW_OK;
}

/* A budget above the default buys longer searches, and one below what they want shortens them. */
static netgrow_status start_all(netgrow_context *ctx, struct plan *plan, int64_t replicates,
                                netgrow_fit *fit)
{
    double budget = ng_option(&plan->options, BUDGET), wanted = 0;
    for (int i = 0; i < fit->count; i++)
        wanted += fit->estimates[i].model ? (double)ng_search_effort(&fit->estimates[i].space) : 0;
    double spare = budget - (double)((replicates + LEAST_SEARCH) * fit->count);
    double scale = fmin(spare / wanted, fmax(1, budget / parameters[BUDGET].preset));
    plan->setting.progress.total =
        (int64_t)fmin(scale * wanted, spare) + (int64_t)LEAST_SEARCH * fit->count;
    for (struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++) {
        if (!e->model)
            continue;
        int64_t share = LEAST_SEARCH + (int64_t)(scale * (double)ng_search_effort(&e->space));
        NG_PASS(leave_out_if_unsuited(ctx, plan, ng_estimate_start(ctx, &plan->setting, share, e),
                                      fit, e));
    }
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

/* The models take turns, so that all have come equally far whenever the fit is cancelled. */
static netgrow_status estimate_all(netgrow_context *ctx, struct plan *plan, netgrow_fit *fit)
{
    struct ng_estimate *end = fit->estimates + fit->count;
    /* The fresh networks take at most a fifth of the budget. */
    int64_t replicates = (int64_t)fmin(ng_option(&plan->options, REPLICATES),
                                       ng_option(&plan->options, BUDGET) / 5 / fit->count);
    NG_PASS(start_all(ctx, plan, replicates, fit));
    for (bool searching = true; searching;) {
        searching = false;
        for (struct ng_estimate *e = fit->estimates; e < end; e++) {
            if (e->search.round == e->search.rounds || e->search.abandoned)
                continue;
            NG_PASS(ng_search_advance(&e->search));
            searching = true;
        }
        abandon_those_far_behind(plan, fit);
    }
    for (struct ng_estimate *e = fit->estimates; e < end; e++)
        if (e->model)
            NG_PASS(ng_estimate_finish(ctx, &plan->setting, replicates, e));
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

/* Where some model fits, the evidence decides. Where none does, a likelihood would only tell which
 * model is vague enough to reach the network, so the error of a single grown network decides, which
 * vagueness makes worse. Also drops the models that were left out. */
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
    return NG_SORT_BY(ctx, kept, fit->estimates, score_of);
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

netgrow_status netgrow_fit_run(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_model *model, const netgrow_options *options,
                               uint64_t seed, netgrow_fit **fit)
{
    NG_CLEAR(fit);
    NG_ENTER(ctx, graph, fit);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_fit *made = NULL;
    netgrow_graph *part = NULL;
    struct plan plan = {.setting.seed = seed, .named = model != NULL};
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
    NG_TRY(model ? enter(ctx, &plan, model->kind, model, made)
                 : enter_all_that_suit(ctx, &plan, made));
    NG_TRY(run(ctx, graph, &plan, made));
    *fit = made;
    made = NULL;
done:
    netgrow_graph_free(part);
    netgrow_fit_free(made);
    return status;
}

netgrow_status netgrow_fit_model(netgrow_context *ctx, const netgrow_fit *fit, int32_t row,
                                 netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, fit, model);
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
