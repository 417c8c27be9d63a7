#include "study/estimate.h"

#include "core/memory.h"
#include "models/regulation.h"
#include "study/sample.h"
#include "study/search.h"

enum {
    SEARCH_STAGE,
    FRESH_STAGE
};

enum {
    TOO_DENSE = 8,        /* times the observed edges */
    PRIOR_STIFFNESS = 12, /* the precision of a uniform coordinate */
    DIGITS = 4
};

#define LEAST_SPREAD 0.1
#define COST_OF_A_PARAMETER 1.0

static double rounded(double value)
{
    struct ng_number_text digits;
    ng_format(digits.text, sizeof digits.text, "%.*g", DIGITS, value);
    ng_parse_real(digits.text, &value);
    return value;
}

/* The misses of the fresh networks, and room to sort one number of each. */
struct fresh {
    int64_t count;
    double (*miss)[NG_MAX_FEATURES];
    double (*refit)[NG_MAX_PARAMETERS];
    double *scratch;
    double median[NG_MAX_FEATURES], spread[NG_MAX_FEATURES];
};

static void measure_fresh(const struct ng_features *features,
                          const struct ng_comparison *comparison, struct fresh *fresh)
{
    for (int64_t i = 0; i < fresh->count; i++)
        ng_features_misses(features, &comparison->profiles[i], fresh->miss[i]);
    for (int f = 0; f < features->count; f++) {
        for (int64_t i = 0; i < fresh->count; i++)
            fresh->scratch[i] = fresh->miss[i][f];
        struct ng_sample sample = ng_sample_of(fresh->scratch, fresh->count);
        fresh->median[f] = ng_quantile(&sample, 0.5);
        fresh->spread[f] = fmax(LEAST_SPREAD, sample.sd);
    }
}

/* Minus the log likelihood of the observed features, each under a Student t law of 3 degrees of
 * freedom with the fresh networks' median and spread. The long tails keep one bad miss from
 * deciding, and the spread's own term keeps a model from winning by being vague. */
static double score(const struct ng_features *features, const struct fresh *fresh, int parameters)
{
    double sum = COST_OF_A_PARAMETER * parameters;
    for (int f = 0; f < features->count; f++) {
        double z = fresh->median[f] / fresh->spread[f];
        sum += features->of[f].worth * (2 * log1p(z * z / 3) + log(fresh->spread[f]));
    }
    return sum;
}

/*
 * A parametric bootstrap on the climbers' surfaces: what the fit would have found if this fresh
 * network had been the observed one. The reals are drawn gently towards a uniform point, so that
 * one which the features do not determine gets a wide interval and not a narrow one.
 */
static void refit(const struct ng_search_run *run, const struct fresh *fresh, int64_t network)
{
    const struct ng_climber *best = run->climbers, *chosen = best;
    double anchor[NG_MAX_DIMENSIONS], at[NG_MAX_DIMENSIONS], miss[NG_MAX_FEATURES],
        least = INFINITY;
    for (int i = 0; i < NG_MAX_DIMENSIONS; i++)
        anchor[i] = ng_random_unit(run->random);
    for (const struct ng_climber *c = best + run->climber_count - 1; c >= best; c--) {
        if (c->position.networks == 0 || (c != best && c->cell == best->cell))
            continue;
        for (int f = 0; f < run->features->count; f++)
            miss[f] = (c == best ? fresh->median : c->position.miss)[f] - fresh->miss[network][f];
        double loss = ng_surface_descend(&c->surface, run->weight, miss, c->position.at, anchor,
                                         PRIOR_STIFFNESS, at);
        if (loss <= least) {
            least = loss;
            chosen = c;
        }
    }
    /* The loop ends with the best climber, whose reals are the ones to report. */
    netgrow_model reals = ng_cell_model(best->cell, at);
    for (int p = 0; p < reals.kind->parameters.count; p++) {
        bool real = reals.kind->parameters.parameters[p].type == NG_PARAMETER_REAL;
        fresh->refit[network][p] = (real ? &reals : &chosen->cell->model)->parameters.number[p];
    }
}

static void set_intervals(const struct ng_search_run *run, const struct fresh *fresh,
                          struct ng_estimate *e)
{
    for (int64_t i = 0; i < fresh->count; i++)
        refit(run, fresh, i);
    for (int p = 0; p < e->model->kind->parameters.count; p++) {
        if (!(e->space.free >> p & 1) || !ng_model_applies(e->model, p))
            continue;
        enum ng_parameter_type type = e->model->kind->parameters.parameters[p].type;
        double value = e->model->parameters.number[p], others = 0;
        for (int64_t i = 0; i < fresh->count; i++)
            others += (fresh->scratch[i] = fresh->refit[i][p]) != value;
        struct ng_sample sample = ng_sample_of(fresh->scratch, fresh->count);
        double low = fmin(value, ng_quantile(&sample, NG_LOW));
        double high = fmax(value, ng_quantile(&sample, NG_HIGH));
        e->interval[p] = (struct ng_interval){
            .fitted = true,
            .error = type == NG_PARAMETER_CHOICE ? others / (double)fresh->count : sample.sd,
            .low = type == NG_PARAMETER_REAL ? rounded(low) : floor(low),
            .high = type == NG_PARAMETER_REAL ? rounded(high) : ceil(high),
        };
        e->fitted_count++;
    }
}

static netgrow_status assess(const struct ng_search_run *run, struct ng_estimate *e)
{
    netgrow_status status;
    struct fresh fresh = {.count = e->comparison.replicates};
    NG_TRY(NG_ALLOC(run->ctx, fresh.miss, fresh.count));
    NG_TRY(NG_ALLOC(run->ctx, fresh.refit, fresh.count));
    NG_TRY(NG_ALLOC(run->ctx, fresh.scratch, fresh.count));
    measure_fresh(run->features, &e->comparison, &fresh);
    set_intervals(run, &fresh, e);
    e->score = score(run->features, &fresh, e->fitted_count);
done:
    ng_free(fresh.miss);
    ng_free(fresh.refit);
    ng_free(fresh.scratch);
    return status;
}

/* Wilson's interval, for a share that is counted and not searched. */
static void set_share(struct ng_estimate *e, int parameter, double share, int64_t count)
{
    if (e->fixed >> parameter & 1)
        return;
    e->model->parameters.number[parameter] = isnan(share) ? NAN : rounded(share);
    if (isnan(share))
        return;
    const double z = 1.96, n = (double)count, centre = (n * share + z * z / 2) / (n + z * z);
    double half = z * sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z);
    e->interval[parameter] = (struct ng_interval){true, sqrt(share * (1 - share) / n),
                                                  rounded(share == 0 ? 0 : centre - half),
                                                  rounded(share == 1 ? 1 : centre + half)};
}

static void adopt(const struct ng_climber *best, const netgrow_graph *graph, struct ng_estimate *e)
{
    e->model->parameters = ng_cell_model(best->cell, best->position.at).parameters;
    for (int i = 0; i < best->cell->dimensions; i++) {
        double *value = &e->model->parameters.number[best->cell->axis[i]->parameter];
        *value = rounded(*value);
    }
    if (!graph->directed)
        return;
    int64_t count;
    double share = ng_activation_share(graph, &count);
    set_share(e, NG_ACTIVATION, share, count);
    share = ng_autoregulation_share(graph, &count);
    set_share(e, NG_AUTOREGULATION, share, count);
}

netgrow_status ng_estimate(netgrow_context *ctx, const netgrow_graph *graph,
                           const struct ng_effort *effort, uint64_t seed,
                           struct ng_estimate *estimate)
{
    netgrow_status status;
    netgrow_graph *view = NULL;
    struct ng_profile observed = {0};
    struct ng_features features;
    struct ng_search_run run = {
        .ctx = ctx,
        .space = &estimate->space,
        .features = &features,
        .nodes = graph->nodes,
        .max_edges = TOO_DENSE * (double)NG_MAX(graph->edges, graph->nodes),
        .seed = ng_derive_seed(seed, SEARCH_STAGE),
        .budget = effort->search,
        .progress_before = effort->progress_before,
        .progress_total = effort->progress_total,
    };
    NG_TRY(ng_view_for_model(ctx, graph, estimate->model, &view));
    NG_TRY(ng_profile_measure(ctx, view, NG_FOR_SEARCH, &observed));
    ng_features_choose(&observed, view->directed, &features);
    NG_TRY(ng_search(&run));
    adopt(run.climbers, view, estimate);
    NG_TRY(ng_compare(ctx, view, estimate->model, effort->replicates, 1,
                      ng_derive_seed(seed, FRESH_STAGE), &estimate->comparison));
    NG_TRY(assess(&run, estimate));
    estimate->simulations = run.simulations + effort->replicates;
done:
    ng_search_free(&run);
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
