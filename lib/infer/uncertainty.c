#include "infer/uncertainty.h"

#include "core/sample.h"
#include "models/regulation.h"

/* The odds of two optima are tempered by this power, since their evidence is only an estimate. */
#define TEMPERING 0.5

/* A number, whole or real, is not determined if its interval spans this much of the searched range,
 * where knowing nothing would give 0.95; a choice, if another has this chance. */
#define WIDE_INTERVAL (2.0 / 3)
#define OPEN_CHOICE 0.2

/* As a share of the width of an interval. */
#define NEAR_AN_END 0.03

/* As a share of the range: a narrow posterior that presses on an end has its mean this near. */
#define ON_AN_END 0.01

/* An optimum with less weight hardly moves a 95% interval, and is not counted. */
#define LEAST_WEIGHT 0.025

/* The shares of lost and of false edges within which a network counts as nearly free of them. */
#define SLIGHT_LOSS 0.02
#define FEW_FALSE_EDGES 0.01

/* The ridge that leads to no damage is bent, and the linear stand-in cuts its end short. So the
 * second posterior is moved on by this share of its distance from the first. */
#define BEND_OF_THE_RIDGE 0.5

/* With this correlation, knowing the one would remove a quarter of the variance of the other. */
#define CONFOUNDING 0.5

static double odds_of(const struct ng_search *search, int candidate)
{
    double lead = search->candidates[candidate].posterior.log_evidence -
                  search->candidates->posterior.log_evidence;
    return exp(TEMPERING * fmin(lead, 0)); /* a compromise need not have the most evidence */
}

/* Writes `count` values of each parameter, which the optima share by their odds. A parameter that
 * has no effect at an optimum is NaN there. `point` is scratch. */
static void mix_draws(struct ng_estimate *e, int64_t count, double *point, double *values)
{
    const struct ng_search *search = &e->search;
    double total = 0, reached = 0;
    for (int i = 0; i < search->count; i++)
        total += odds_of(search, i);
    e->optima = 0;
    for (int64_t draw = 0, i = 0; i < search->count; i++) {
        const struct ng_candidate *c = &search->candidates[i];
        const struct ng_subspace *subspace = &e->space.subspaces[c->subspace];
        reached += odds_of(search, (int)i);
        e->optima += odds_of(search, (int)i) >= LEAST_WEIGHT * total;
        for (; draw < count &&
               (i == search->count - 1 || (double)draw < reached / total * (double)count);
             draw++) {
            ng_subspace_values(subspace, c->posterior.draws + draw * subspace->dimensions, point);
            for (int p = 0; p < ng_parameter_count(e->model); p++)
                values[p * count + draw] = ng_model_applies(&subspace->model, p) ? point[p] : NAN;
        }
    }
}

/* Whether the truth could lie beyond an end of the searched range. A user's range bounds the
 * parameter only because it was declared so, but for 0, where a mechanism is switched off. */
static bool is_open_end(const netgrow_model *model, double end, double limit)
{
    return model->kind->custom ? end != 0 : end != limit;
}

static struct ng_interval interval_of(const netgrow_model *model,
                                      const struct ng_search_range *range,
                                      const struct ng_sample *sample,
                                      const struct ng_sample *unharmed)
{
    const struct ng_parameter *p = ng_parameter_of(model, range->parameter);
    double value = model->parameters.number[range->parameter];
    double bend = p->type == NG_PARAMETER_REAL
                      ? BEND_OF_THE_RIDGE * (ng_quantile(unharmed, 0.5) - ng_quantile(sample, 0.5))
                      : 0;
    double low = fmin(ng_quantile(sample, NG_LOW), ng_quantile(unharmed, NG_LOW) + bend),
           high = fmax(ng_quantile(sample, NG_HIGH), ng_quantile(unharmed, NG_HIGH) + bend);
    low = fmin(value, fmax(low, range->low));
    high = fmax(value, fmin(high, range->high));
    struct ng_interval interval = {
        .fitted = true, .error = sample->sd, .low = floor(low), .high = ceil(high)};
    if (p->type == NG_PARAMETER_CHOICE) {
        interval.error = 0;
        for (int64_t i = 0; i < sample->count; i++)
            interval.error += (sample->sorted[i] != value) / (double)sample->count;
        interval.determined = interval.error < OPEN_CHOICE;
        return interval;
    }
    double at = ng_coordinate_of(range, value);
    if (p->type == NG_PARAMETER_REAL) {
        /* An interval that nearly reaches an end takes it in: no data can rule out 0 and allow
         * 0.0001. Quantiles would always leave it out. */
        double from = ng_coordinate_of(range, low), to = ng_coordinate_of(range, high),
               margin = NEAR_AN_END * (to - from);
        interval.low = from < margin ? range->low : ng_rounded_within(range, low);
        interval.high = 1 - to < margin ? range->high : ng_rounded_within(range, high);
    }
    bool is_narrow =
        ng_coordinate_of(range, interval.high) - ng_coordinate_of(range, interval.low) <
        WIDE_INTERVAL;
    bool at_low = interval.low == range->low || at < ON_AN_END,
         at_high = interval.high == range->high || at > 1 - ON_AN_END;
    interval.at_edge = is_narrow && ((at_low && is_open_end(model, range->low, p->min)) ||
                                     (at_high && is_open_end(model, range->high, p->max)));
    interval.determined = is_narrow && !interval.at_edge;
    return interval;
}

static double weight_of_draw(const double *coverage, const double *false_edges, int64_t i)
{
    return 1 /
           ((1 - fmin(coverage[i], 1) + SLIGHT_LOSS) * (fmax(false_edges[i], 0) + FEW_FALSE_EDGES));
}

/* A network may well be complete, or have no false edge. Its truth then lies at the very end of
 * whatever ridge the posterior has, which quantiles always cut off. So the intervals also span the
 * posterior under a prior that crowds there, for which this chooses `count` draws again. */
static void favour_little_damage(const double *coverage, const double *false_edges, int64_t count,
                                 int64_t *chosen)
{
    double total = 0, reached = 0;
    for (int64_t i = 0; i < count; i++)
        total += weight_of_draw(coverage, false_edges, i);
    for (int64_t i = 0, next = 0; i < count; i++) {
        reached += weight_of_draw(coverage, false_edges, i);
        while (next < count &&
               (i == count - 1 || (double)next + 0.5 < reached / total * (double)count))
            chosen[next++] = i;
    }
}

/* Over the draws in which both have an effect. The sums are about their first values, so that one
 * which never varies has no variance at all. */
static bool are_confounded(const double *x, const double *y, int64_t count)
{
    double n = 0, x0 = 0, y0 = 0, sx = 0, sy = 0, xx = 0, yy = 0, xy = 0;
    for (int64_t i = 0; i < count; i++) {
        if (isnan(x[i] + y[i]))
            continue;
        if (n++ == 0)
            x0 = x[i], y0 = y[i];
        double a = x[i] - x0, b = y[i] - y0;
        sx += a, sy += b, xx += a * a, yy += b * b, xy += a * b;
    }
    return fabs(n * xy - sx * sy) > CONFOUNDING * sqrt((n * xx - sx * sx) * (n * yy - sy * sy));
}

netgrow_status ng_set_intervals(netgrow_context *ctx, struct ng_estimate *estimate)
{
    struct ng_estimate *e = estimate;
    int64_t count = e->search.candidates->posterior.count,
            parameters = ng_parameter_count(e->model);
    netgrow_status status;
    double *values;
    int64_t *chosen = NULL;
    NG_TRY(NG_ALLOC(ctx, values, count * (parameters + 2) + parameters));
    NG_TRY(NG_ALLOC(ctx, chosen, count));
    double *plain = values + count * parameters, *unharmed = plain + count;
    const double *damage = values + count * ng_first_of_observation(e->model);
    mix_draws(e, count, unharmed + count, values);
    favour_little_damage(damage + count * NG_EDGE_COVERAGE, damage + count * NG_FALSE_EDGES, count,
                         chosen);
    e->fitted_count = 0;
    for (int i = 0; i < ng_range_count(e->model); i++) {
        const struct ng_search_range *range = &e->ranges[i];
        int p = range->parameter;
        e->interval[p].fitted = false;
        if (!e->space.searched[p] || !ng_model_applies(e->model, p))
            continue;
        for (int64_t draw = 0; draw < count; draw++) {
            plain[draw] = values[p * count + draw];
            unharmed[draw] = values[p * count + chosen[draw]];
        }
        struct ng_sample samples[] = {ng_sample_of(plain, count), ng_sample_of(unharmed, count)};
        e->interval[p] = interval_of(e->model, range, &samples[0], &samples[1]);
        for (int d = 0; p < ng_first_of_observation(e->model) && d < NG_DAMAGE_COUNT; d++)
            e->interval[p].is_confounded_with[d] =
                are_confounded(values + p * count, damage + d * count, count);
        e->fitted_count++;
    }
done:
    ng_free(values);
    ng_free(chosen);
    return status;
}

/* With Wilson's interval for a share of `count` cases. */
static void set_share(struct ng_estimate *e, int parameter, double value, double share,
                      int64_t count)
{
    const struct ng_search_range *all = &(struct ng_search_range){parameter, 0, 1, 0};
    if (e->fixed[parameter])
        return;
    e->model->parameters.number[parameter] = isnan(share) ? NAN : ng_rounded_within(all, value);
    if (isnan(share))
        return;
    const double z = 1.96, n = (double)count, centre = (n * share + z * z / 2) / (n + z * z);
    double half = z * sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z);
    e->interval[parameter] = (struct ng_interval){
        .fitted = true,
        .determined = 2 * half < WIDE_INTERVAL,
        .error = sqrt(share * (1 - share) / n),
        .low = ng_rounded_within(all, share == 0 ? 0 : fmin(centre - half, value)),
        .high = ng_rounded_within(all, share == 1 ? 1 : fmax(centre + half, value))};
}

void ng_count_regulation(const netgrow_graph *graph, struct ng_estimate *estimate)
{
    int64_t count;
    double share = ng_activation_share(graph, &count);
    set_share(estimate, NG_ACTIVATION,
              ng_completed_share(share, (double)count, (double)graph->edges), share, count);
    share = ng_autoregulation_share(graph, &count);
    set_share(estimate, NG_AUTOREGULATION, share, share, count);
}
