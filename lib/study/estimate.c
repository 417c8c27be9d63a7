#include "study/estimate.h"

#include "core/memory.h"
#include "study/cloud.h"
#include "study/posterior.h"
#include "study/search.h"
#include "study/uncertainty.h"

enum {
    SEARCH_STAGE,
    FRESH_STAGE
};

enum {
    TOO_DENSE = 8, /* times the observed edges */
    MOST_BLUR_DOUBLINGS = 10
};

/* In log likelihood. A model with many parameters can come near to anything. */
#define COST_OF_A_PARAMETER 1.0

struct estimation {
    struct ng_features features;
    struct ng_simulator simulator;
    struct ng_climb climb;
    int posterior_count;
    struct ng_posterior *posteriors; /* the plausible ones, most probable first */
    struct ng_trial *fresh;
};

static int64_t posterior_effort(const struct ng_space *space)
{
    if (space->max_dimensions > NG_POSTERIOR_DIMENSIONS)
        return 0;
    return INT64_C(2) * NG_POSTERIOR_BATCH * NG_MIN(space->count, NG_POSTERIOR_CELLS);
}

int64_t ng_estimate_effort(const struct ng_space *space)
{
    return ng_search_effort(space) + posterior_effort(space);
}

/* The posterior needs whole batches. It gets them as long as that leaves the search a fifth. */
static int cells_to_infer(const struct ng_space *space, int64_t budget)
{
    return (int)(NG_MIN(posterior_effort(space), budget * 4 / 5) /
                 (INT64_C(2) * NG_POSTERIOR_BATCH));
}

static bool repeats_a_cell(const struct ng_climb *climb, int i)
{
    for (int j = 0; j < i; j++)
        if (climb->climbers[j].cell == climb->climbers[i].cell)
            return true;
    return false;
}

static netgrow_status infer_best_cells(struct estimation *x, int cells)
{
    NG_PASS(NG_ALLOC(x->simulator.ctx, x->posteriors, cells + 1));
    for (int i = 0; i < x->climb.count && cells > 0; i++) {
        const struct ng_climber *climber = &x->climb.climbers[i];
        if (climber->position.networks == 0 || repeats_a_cell(&x->climb, i))
            continue;
        struct ng_posterior *next = &x->posteriors[x->posterior_count], *spare = next + 1;
        NG_PASS(ng_posterior_near(&x->simulator, climber->cell, climber->position.at, next));
        cells--;
        x->posterior_count += next->plausible;
        if (next->plausible && next->log_evidence > x->posteriors->log_evidence) {
            *spare = *next;
            *next = *x->posteriors;
            *x->posteriors = *spare;
        }
    }
    return NETGROW_OK;
}

static void adopt(const struct ng_cell_space *cell, const double *at, netgrow_model *model)
{
    model->parameters = ng_cell_model(cell, at).parameters;
    for (int i = 0; i < cell->dimensions; i++) {
        double *value = &model->parameters.number[cell->axis[i]->parameter];
        *value = ng_rounded(*value);
    }
}

/* No model is true of a real network. Each may claim the blur that suits it best, or else a vague
 * model would beat a precise one that is slightly off. */
static double log_likelihood(const struct estimation *x, int count)
{
    double best = -INFINITY;
    for (int doublings = 0; doublings <= MOST_BLUR_DOUBLINGS; doublings++) {
        struct ng_cloud cloud;
        ng_cloud_fit(&cloud, x->features.count, x->fresh, count, ldexp(NG_LEAST_BLUR, doublings));
        best = fmax(best, ng_cloud_log_density(&cloud));
    }
    return best;
}

static netgrow_status assess(struct estimation *x, struct ng_estimate *e)
{
    netgrow_context *ctx = x->simulator.ctx;
    int count = (int)e->comparison.replicates;
    NG_PASS(NG_ALLOC(ctx, x->fresh, count));
    for (int i = 0; i < count; i++)
        ng_features_misses(&x->features, &e->comparison.profiles[i], x->fresh[i].miss);
    NG_PASS(x->posterior_count > 0
                ? ng_intervals_from_posteriors(&x->simulator, x->posteriors, x->posterior_count, e)
                : ng_intervals_by_bootstrap(&x->climb, x->fresh, count, e));
    e->score = COST_OF_A_PARAMETER * e->fitted_count - log_likelihood(x, count);
    return NETGROW_OK;
}

netgrow_status ng_estimate(netgrow_context *ctx, const netgrow_graph *graph,
                           const struct ng_effort *effort, uint64_t seed,
                           struct ng_estimate *estimate)
{
    netgrow_status status;
    netgrow_graph *view = NULL;
    struct ng_profile observed = {0};
    struct estimation x = {.simulator = {
                               .ctx = ctx,
                               .features = &x.features,
                               .nodes = graph->nodes,
                               .max_edges = TOO_DENSE * (double)NG_MAX(graph->edges, graph->nodes),
                               .seed = ng_derive_seed(seed, SEARCH_STAGE),
                               .progress_before = effort->progress_before,
                               .progress_total = effort->progress_total,
                           }};
    int cells = cells_to_infer(&estimate->space, effort->search);
    NG_TRY(ng_view_for_model(ctx, graph, estimate->model, &view));
    NG_TRY(ng_profile_measure(ctx, view, NG_FOR_SEARCH, &observed));
    ng_features_choose(&observed, view->directed, &x.features);
    NG_TRY(ng_simulator_start(&x.simulator));
    NG_TRY(ng_search(&x.simulator, &estimate->space,
                     effort->search - INT64_C(2) * NG_POSTERIOR_BATCH * cells, &x.climb));
    NG_TRY(infer_best_cells(&x, cells));
    if (x.posterior_count > 0)
        adopt(x.posteriors->cell, x.posteriors->at, estimate->model);
    else
        adopt(x.climb.climbers->cell, x.climb.climbers->position.at, estimate->model);
    if (view->directed)
        ng_count_regulation(view, estimate);
    NG_TRY(ng_compare(ctx, view, estimate->model, effort->replicates, 1,
                      ng_derive_seed(seed, FRESH_STAGE), &estimate->comparison));
    NG_TRY(assess(&x, estimate));
    estimate->simulations = x.simulator.simulations + effort->replicates;
done:
    ng_free(x.fresh);
    ng_free(x.posteriors);
    ng_free(x.climb.climbers);
    ng_simulator_free(&x.simulator);
    ng_profile_free(&observed);
    netgrow_graph_free(view);
    return status;
}

void ng_estimate_free(struct ng_estimate *estimate)
{
    ng_comparison_free(&estimate->comparison);
    ng_free(estimate->space.cells);
    netgrow_model_free(estimate->model);
    *estimate = (struct ng_estimate){0};
}
