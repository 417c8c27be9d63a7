#include "infer/estimate.h"

#include "infer/uncertainty.h"

enum {
    TOO_DENSE = 8 /* times the observed edges: far from any fit, and costly to measure */
};

/* Stricter than the usual 0.05, since a wrong "no" would also change how the models are ranked. */
#define LEAST_P 0.02

bool ng_estimate_fits(const struct ng_estimate *estimate)
{
    /* With few replicates no p is that small, so lying beyond all of them counts too. */
    return estimate->agreement.p >
           fmax(LEAST_P, 1 / ((double)estimate->comparison.grown.replicates + 1));
}

/* A statistic that the network lacks, such as one of signs, cannot be fitted. */
static netgrow_status choose_features(netgrow_context *ctx, uint64_t seed, struct ng_estimate *e)
{
    netgrow_status status;
    struct ng_selection *wanted = e->fitted;
    struct ng_results observed = {0};
    e->fitted = NULL;
    NG_TRY(ng_results_observe(ctx, wanted, e->view, seed, &observed));
    NG_TRY(ng_selection_new(ctx, &e->fitted));
    for (int i = 0, kept = 0; i < ng_selection_size(wanted); i++) {
        if (i < wanted->numbers && isnan(observed.numbers[i]))
            continue;
        if (i < wanted->numbers)
            observed.numbers[kept++] = observed.numbers[i];
        ng_selection_add(e->fitted, wanted->of[i]);
    }
    if (ng_selection_size(e->fitted) == 0)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "none of the statistics to fit is defined for this network"));
    NG_TRY(ng_features_choose(ctx, e->fitted, ng_results_row(&observed, 0), &e->features));
done:
    ng_results_free(&observed);
    ng_free(wanted);
    return status;
}

netgrow_status ng_estimate_prepare(netgrow_context *ctx, const struct ng_fit_setting *setting,
                                   const char *statistics, struct ng_estimate *estimate)
{
    struct ng_estimate *e = estimate;
    NG_PASS(NG_ZALLOC(ctx, e->interval, ng_parameter_count(e->model)));
    NG_PASS(ng_view_for_model(ctx, setting->part, e->model, &e->view));
    if (e->view->directed)
        ng_count_regulation(e->view, e);
    struct ng_menu menu = {ng_network_kind(e->view->directed),
                           e->view->directed ? NG_IN_DIRECTED_FIT : NG_IN_UNDIRECTED_FIT, true};
    NG_PASS(ng_select(ctx, statistics, menu, &e->fitted));
    NG_PASS(choose_features(ctx, setting->seed, e));
    return ng_space_list(ctx, e->model, e->ranges, e->fixed, e->view, &e->space);
}

netgrow_status ng_estimate_start(netgrow_context *ctx, struct ng_fit_setting *setting,
                                 int64_t budget, struct ng_estimate *estimate)
{
    struct ng_estimate *e = estimate;
    e->simulator = (struct ng_simulator){
        .ctx = ctx,
        .selection = e->fitted,
        .features = &e->features,
        .space = &e->space,
        .observation = setting->observation,
        .nodes = e->view->nodes,
        .edges = (double)e->view->edges * setting->models,
        .max_edges = TOO_DENSE * (double)NG_MAX(e->view->edges, e->view->nodes),
        .seed = ng_derive_seed(setting->seed, NG_SEARCH_STAGE),
        .progress = &setting->progress,
    };
    NG_PASS(ng_simulator_start(&e->simulator));
    return ng_search_start(&e->simulator, budget, &e->search);
}

/* Takes over what the search has found. */
static netgrow_status adopt(netgrow_context *ctx, struct ng_estimate *e)
{
    const struct ng_candidate *best = e->search.candidates;
    const struct ng_subspace *subspace = &e->space.subspaces[best->subspace];
    ng_subspace_values(subspace, e->search.estimate, e->model->parameters.number);
    for (int i = 0; i < subspace->dimensions; i++) {
        double *value = &e->model->parameters.number[subspace->axis[i].parameter];
        *value = ng_rounded_within(&subspace->axis[i], *value);
    }
    e->abandoned = e->search.abandoned;
    e->agreement = (struct ng_agreement){NAN, NAN, best->error};
    NG_PASS(ng_posterior_log_volume(ctx, &best->posterior, &e->log_volume));
    e->log_volume -= log(e->space.count);
    return ng_set_intervals(ctx, e);
}

/* The networks of the comparison serve again. */
static netgrow_status measure_agreement(netgrow_context *ctx, struct ng_estimate *e)
{
    netgrow_status status;
    const struct ng_results *grown = &e->comparison.grown;
    double *residuals;
    NG_TRY(NG_ZALLOC(ctx, residuals, (grown->replicates + 1) * e->features.count));
    for (int64_t i = 0; i < grown->replicates; i++)
        ng_features_residuals(&e->features, grown->selection, ng_results_row(grown, i),
                              residuals + i * e->features.count);
    NG_TRY(ng_agreement(ctx, &e->features, grown->replicates, residuals, &e->agreement));
done:
    ng_free(residuals);
    return status;
}

netgrow_status ng_estimate_finish(netgrow_context *ctx, const struct ng_fit_setting *setting,
                                  int64_t replicates, struct ng_estimate *estimate)
{
    struct ng_comparison_plan plan = {.fitted = estimate->fitted,
                                      .observation = setting->observation,
                                      .replicates = replicates,
                                      .xmin = 1,
                                      .seed = ng_derive_seed(setting->seed, NG_FRESH_STAGE)};
    NG_PASS(ng_search_conclude(&estimate->search));
    NG_PASS(ng_search_refine_estimate(&estimate->search));
    NG_PASS(adopt(ctx, estimate));
    plan.excess =
        ng_emulator_excess(&estimate->search.candidates->emulator, estimate->search.estimate);
    NG_PASS(ng_compare(ctx, estimate->view, estimate->model, &plan, &estimate->comparison));
    estimate->comparison.model = estimate->name;
    estimate->simulations += replicates;
    NG_PASS(ng_count_simulations(&estimate->simulator, replicates));
    NG_PASS(measure_agreement(ctx, estimate));
    estimate->model->caveat = ng_estimate_fits(estimate) ? NG_NO_CAVEAT : NG_DOES_NOT_FIT;
    return NETGROW_OK;
}

netgrow_status ng_estimate_conclude_unfinished(netgrow_context *ctx, struct ng_estimate *estimate)
{
    estimate->simulator.ctx = ctx;
    estimate->model->caveat = NG_UNFINISHED;
    ng_comparison_free(&estimate->comparison);
    NG_PASS(ng_search_conclude(&estimate->search));
    return adopt(ctx, estimate);
}

void ng_estimate_free_search(struct ng_estimate *estimate)
{
    estimate->simulations += estimate->simulator.simulations;
    ng_simulator_free(&estimate->simulator);
    estimate->search = (struct ng_search){0};
}

void ng_estimate_free(struct ng_estimate *estimate)
{
    ng_estimate_free_search(estimate);
    ng_comparison_free(&estimate->comparison);
    ng_space_free(&estimate->space);
    ng_free(estimate->name);
    ng_free(estimate->fixed);
    ng_free(estimate->ranges);
    ng_free(estimate->fitted);
    ng_free(estimate->interval);
    ng_free(estimate->features.of);
    netgrow_graph_free(estimate->view);
    netgrow_model_free(estimate->model);
    *estimate = (struct ng_estimate){0};
}
