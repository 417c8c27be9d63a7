#include "study/uncertainty.h"

#include "core/memory.h"
#include "models/regulation.h"
#include "study/sample.h"

enum {
    PRIOR_STIFFNESS = 12 /* the precision of a uniform coordinate */
};

double ng_rounded(double value)
{
    struct ng_number_text digits;
    ng_format(digits.text, sizeof digits.text, "%.4g", value);
    ng_parse_real(digits.text, &value);
    return value;
}

/* Other values that the parameters might have had: `count` of the first, then of the next. */
struct draws {
    int count;
    double *values;
};

/* The reals are always those of the fitted cell, since in another they mean something else. */
static void record(const struct draws *draws, int draw, const struct ng_cell_space *fitted,
                   const double *at, const struct ng_cell_space *drawn)
{
    netgrow_model reals = ng_cell_model(fitted, at);
    for (int p = 0; p < reals.kind->parameters.count; p++) {
        bool real = reals.kind->parameters.parameters[p].type == NG_PARAMETER_REAL;
        draws->values[p * draws->count + draw] =
            (real ? &reals : &drawn->model)->parameters.number[p];
    }
}

/* Frees the draws. */
static void set_intervals(const struct draws *draws, struct ng_estimate *e)
{
    for (int p = 0; p < e->model->kind->parameters.count; p++) {
        if (!(e->space.free >> p & 1) || !ng_model_applies(e->model, p))
            continue;
        enum ng_parameter_type type = e->model->kind->parameters.parameters[p].type;
        struct ng_sample sample =
            ng_sample_of(draws->values + (int64_t)p * draws->count, draws->count);
        double value = e->model->parameters.number[p], others = 0;
        for (int i = 0; i < draws->count; i++)
            others += sample.sorted[i] != value;
        double low = fmin(value, ng_quantile(&sample, NG_LOW));
        double high = fmax(value, ng_quantile(&sample, NG_HIGH));
        e->interval[p] = (struct ng_interval){
            .fitted = true,
            .error = type == NG_PARAMETER_CHOICE ? others / draws->count : sample.sd,
            .low = type == NG_PARAMETER_REAL ? ng_rounded(low) : floor(low),
            .high = type == NG_PARAMETER_REAL ? ng_rounded(high) : ceil(high),
        };
        e->fitted_count++;
    }
    ng_free(draws->values);
}

netgrow_status ng_intervals_from_posteriors(struct ng_simulator *simulator,
                                            const struct ng_posterior *posteriors, int count,
                                            struct ng_estimate *estimate)
{
    struct draws draws = {.count = NG_POSTERIOR_DRAWS};
    NG_PASS(NG_ALLOC(simulator->ctx, draws.values, (int64_t)draws.count * NG_MAX_PARAMETERS));
    for (int draw = 0; draw < draws.count; draw++) {
        const struct ng_posterior *drawn = posteriors;
        double total = 1;
        for (const struct ng_posterior *other = posteriors + 1; other < posteriors + count;
             other++) {
            double odds = exp(other->log_evidence - posteriors->log_evidence);
            total += odds;
            drawn = ng_random_chance(simulator->random, odds / total) ? other : drawn;
        }
        record(&draws, draw, posteriors->cell, posteriors->draws[draw], drawn->cell);
    }
    set_intervals(&draws, estimate);
    return NETGROW_OK;
}

/*
 * What the search would have found if this fresh network had been the observed one, by the
 * climbers' surfaces. The reals are drawn gently towards a uniform point, so that one which the
 * features do not determine gets a wide interval and not a narrow one.
 */
static void refit(const struct ng_climb *climb, const struct ng_trial *network,
                  const struct draws *draws, int draw)
{
    const struct ng_climber *best = climb->climbers, *chosen = best;
    double anchor[NG_MAX_DIMENSIONS], at[NG_MAX_DIMENSIONS], miss[NG_MAX_FEATURES],
        least = INFINITY;
    for (int i = 0; i < NG_MAX_DIMENSIONS; i++)
        anchor[i] = ng_random_unit(climb->simulator->random);
    for (const struct ng_climber *c = best + climb->count; c-- > best;) {
        if (c->position.networks == 0 || (c != best && c->cell == best->cell))
            continue;
        for (int f = 0; f < c->surface.features; f++)
            miss[f] = c->position.miss[f] - network->miss[f];
        double loss = ng_surface_descend(&c->surface, climb->weight, miss, c->position.at, anchor,
                                         PRIOR_STIFFNESS, at);
        if (loss <= least) {
            least = loss;
            chosen = c;
        }
    }
    record(draws, draw, best->cell, at, chosen->cell); /* the loop ended with the best climber */
}

netgrow_status ng_intervals_by_bootstrap(const struct ng_climb *climb, const struct ng_trial *fresh,
                                         int count, struct ng_estimate *estimate)
{
    struct draws draws = {.count = count};
    NG_PASS(NG_ALLOC(climb->simulator->ctx, draws.values, (int64_t)count * NG_MAX_PARAMETERS));
    for (int draw = 0; draw < count; draw++)
        refit(climb, &fresh[draw], &draws, draw);
    set_intervals(&draws, estimate);
    return NETGROW_OK;
}

/* With Wilson's interval. */
static void set_share(struct ng_estimate *e, int parameter, double share, int64_t count)
{
    if (e->fixed >> parameter & 1)
        return;
    e->model->parameters.number[parameter] = isnan(share) ? NAN : ng_rounded(share);
    if (isnan(share))
        return;
    const double z = 1.96, n = (double)count, centre = (n * share + z * z / 2) / (n + z * z);
    double half = z * sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z);
    e->interval[parameter] = (struct ng_interval){true, sqrt(share * (1 - share) / n),
                                                  ng_rounded(share == 0 ? 0 : centre - half),
                                                  ng_rounded(share == 1 ? 1 : centre + half)};
}

void ng_count_regulation(const netgrow_graph *graph, struct ng_estimate *estimate)
{
    int64_t count;
    double share = ng_activation_share(graph, &count);
    set_share(estimate, NG_ACTIVATION, share, count);
    share = ng_autoregulation_share(graph, &count);
    set_share(estimate, NG_AUTOREGULATION, share, count);
}
