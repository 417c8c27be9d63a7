#include "infer/search.h"

#include "core/sort.h"
#include "infer/matrix.h"
#include "infer/search_settings.h"

#include <string.h>

static int dimensions_to_search(const struct ng_space *space)
{
    return space->guess ? space->max_dimensions * effort.percent_of_dimensions_after_a_guess / 100
                        : space->max_dimensions;
}

/* With several dimensions, uniform trials tell only roughly which of many subspaces is best. So
 * each gets more of them, and more get a candidate. */
static int64_t trials_for_subspaces(const struct ng_space *space)
{
    return effort.trials_a_subspace * (int64_t)space->count * (space->max_dimensions > 2 ? 2 : 1);
}

static int further_candidates(const struct ng_space *space)
{
    return space->max_dimensions > 2
               ? NG_MIN(space->count / candidates.subspaces_for_one_more, candidates.most_further)
               : 0;
}

int64_t ng_search_effort(const struct ng_space *space)
{
    int64_t n = dimensions_to_search(space);
    return effort.base_trials + trials_for_subspaces(space) +
           effort.trials_a_further_candidate * (int64_t)further_candidates(space) +
           effort.trials_a_dimension * n + effort.trials_a_squared_dimension * n * n;
}

/* Of the trials that a step by the tolerances could have. The budget loses the others. */
static int64_t cut_trials(struct ng_search *search, int64_t trials, int64_t steps)
{
    int64_t kept = (int64_t)ceil(search->trial_share * (double)trials);
    search->budget -= (trials - kept) * steps;
    search->simulator->progress->total -= (trials - kept) * steps;
    return kept;
}

/* Starting */

static double guessed_coordinate(const struct ng_space *space, const struct ng_search_range *axis)
{
    return ng_coordinate_of(axis, fmin(fmax(space->guess[axis->parameter], axis->low), axis->high));
}

static double draw_coordinate(const struct ng_simulator *s, const struct ng_search_range *axis)
{
    /* A little loss changes some networks greatly, so trials crowd where there is none. */
    if (ng_damage_along(s->space->subspaces, axis) == NG_EDGE_COVERAGE)
        return 1 - pow(ng_random_unit(s->random), 2);
    if (!s->space->guess)
        return ng_random_unit(s->random);
    double centre = guessed_coordinate(s->space, axis),
           low = fmax(0, centre - spread.around_a_guess);
    return low + ng_random_unit(s->random) * (fmin(1, centre + spread.around_a_guess) - low);
}

static netgrow_status explore(struct ng_simulator *s, int64_t each)
{
    netgrow_status status;
    double *points;
    NG_TRY(NG_ALLOC(s->ctx, points, each * s->space->max_dimensions));
    for (int subspace = 0; subspace < s->space->count; subspace++) {
        int n = s->space->subspaces[subspace].dimensions;
        for (int64_t i = 0; i < each * n; i++)
            points[i] = draw_coordinate(s, &s->space->subspaces[subspace].axis[i % n]);
        NG_TRY(ng_run_trials(s, subspace, each, points, NULL));
    }
done:
    ng_free(points);
    return status;
}

/* Whether a point lies in the first region of a candidate, or with `alone` in its subspace at all.
 */
static bool is_taken(const struct ng_search *search, int subspace, const double *point, bool alone)
{
    for (const struct ng_candidate *c = search->candidates; c < search->candidates + search->count;
         c++) {
        double farthest = 0;
        for (int i = 0; c->subspace == subspace && i < c->region.dimensions; i++)
            farthest = fmax(farthest, fabs(point[i] - c->region.mean[i]));
        if (c->subspace == subspace && (alone || farthest < spread.between_starts))
            return true;
    }
    return false;
}

/* At the best trial that is not taken, if there is one. */
static netgrow_status add_candidate(struct ng_search *search, bool alone)
{
    struct ng_simulator *s = search->simulator;
    struct ng_candidate c = {.error = INFINITY};
    const double *best = NULL;
    for (int subspace = 0; subspace < s->space->count; subspace++) {
        const struct ng_trials *trials = &s->trials[subspace];
        int n = s->space->subspaces[subspace].dimensions;
        for (int64_t t = 0; t < trials->count; t++) {
            const double *row = trials->rows + t * trials->width;
            double error = ng_features_error(s->features, row + n);
            if (error < c.error && !is_taken(search, subspace, row, alone)) {
                c = (struct ng_candidate){
                    .subspace = subspace, .region.dimensions = n, .error = error};
                best = row;
            }
        }
    }
    if (!best)
        return NETGROW_OK;
    int64_t n = c.region.dimensions;
    NG_PASS(NG_SIMULATOR_ALLOC(s, c.region.mean, n));
    NG_PASS(NG_SIMULATOR_ALLOC(s, c.region.covariance, n * n));
    NG_PASS(ng_emulator_init(s, (int)n, &c.emulator));
    NG_PASS(ng_posterior_init(s, (int)n, counts.draws_at_last, &c.posterior));
    for (int64_t i = 0; i < n; i++) {
        c.region.mean[i] = best[i];
        c.region.covariance[i * n + i] = spread.first_region * spread.first_region;
    }
    search->candidates[search->count++] = c;
    return NETGROW_OK;
}

netgrow_status ng_search_start(struct ng_simulator *simulator, int64_t budget,
                               struct ng_search *search)
{
    const struct ng_space *space = simulator->space;
    int wanted = space->guess ? candidates.at_last
                              : candidates.at_first + further_candidates(space) +
                                    space->max_dimensions / candidates.dimensions_for_one_more;
    /* Many subspaces may take up to half the budget. */
    int64_t each = NG_MAX((int64_t)(effort.exploring_share * (double)budget),
                          NG_MIN(trials_for_subspaces(space),
                                 (int64_t)(effort.most_exploring_share * (double)budget))) /
                   space->count;
    *search = (struct ng_search){.simulator = simulator,
                                 .budget = budget,
                                 .rounds = effort.base_rounds + dimensions_to_search(space)};
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, search->candidates, wanted));
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, search->estimate, space->max_dimensions));
    /* A budget that is already short is not cut again. */
    search->trial_share =
        fmin(1, fmax(effort.least_trial_share, effort.precise_edges / simulator->edges) *
                    fmax(1, (double)ng_search_effort(space) / (double)budget));
    each = NG_MAX(each, 1);
    NG_PASS(explore(simulator,
                    further_candidates(space) > 0 ? each : cut_trials(search, each, space->count)));
    for (int i = 0; i < wanted; i++)
        NG_PASS(add_candidate(search, i < NG_MIN(space->count, wanted - 1)));
    search->started = search->count;
    if (search->count == 0)
        return NG_FAIL(simulator->ctx, NETGROW_ERROR_DATA,
                       "%s grew only networks that are far denser than this one, or none",
                       netgrow_model_name(&space->subspaces->model));
    return NETGROW_OK;
}

/* A round */

/* A compromise would drift along whatever the statistics leave open, into processes that meet them
 * for odd reasons. So it has a normal prior around the guess. */
static netgrow_status shrink_toward_guess(const struct ng_simulator *s, struct ng_candidate *c)
{
    const struct ng_normal *law = &c->posterior.moments;
    int64_t n = law->dimensions;
    double *factor;
    NG_PASS(NG_ALLOC(s->ctx, factor, n * n + n));
    double *pull = factor + n * n;
    memcpy(factor, law->covariance, n * n * sizeof *factor);
    for (int64_t i = 0; i < n; i++) {
        factor[i * n + i] += spread.prior * spread.prior;
        pull[i] =
            guessed_coordinate(s->space, &s->space->subspaces[c->subspace].axis[i]) - law->mean[i];
    }
    ng_cholesky(n, factor);
    ng_solve(n, factor, pull);
    for (int64_t i = 0; i < n; i++)
        law->mean[i] = fmin(fmax(law->mean[i] + ng_dot(n, law->covariance + i * n, pull), 0), 1);
    ng_free(factor);
    return NETGROW_OK;
}

/* `by_tolerance` asks where the typical network is as near as the tolerances want, and not which
 * parameters could have grown the observed one: chance is then no excuse for a residual. */
static netgrow_status infer(const struct ng_search *search, struct ng_candidate *c,
                            bool by_tolerance, double trust, int64_t draws)
{
    const struct ng_simulator *s = search->simulator;
    int64_t features = s->features->count;
    c->posterior.count = draws;
    NG_PASS(ng_emulator_fit(s->ctx, &s->trials[c->subspace], &c->region, &c->emulator));
    for (int64_t f = 0; by_tolerance && f < features; f++)
        for (int64_t g = 0; g < features; g++)
            c->emulator.noise[f * features + g] = f == g ? 1 / s->features->of[f].weight : 0;
    NG_PASS(ng_posterior_draw(s, &s->space->subspaces[c->subspace], &c->emulator, &c->region, trust,
                              &c->posterior));
    return by_tolerance && s->space->guess ? shrink_toward_guess(s, c) : NETGROW_OK;
}

static netgrow_status simulate_in_region(struct ng_simulator *s, struct ng_candidate *c,
                                         int64_t count)
{
    netgrow_status status;
    const struct ng_trials *trials = &s->trials[c->subspace];
    int64_t n = c->region.dimensions, first = trials->count;
    double *points, sum = 0;
    NG_TRY(NG_ALLOC(s->ctx, points, count * (n + 1)));
    NG_TRY(ng_draw_in_cube(s->ctx, &c->region, c->region.mean, count, s->random, points));
    double *excess = points + count * n;
    for (int64_t t = 0; t < count; t++)
        excess[t] = ng_emulator_excess(&c->emulator, points + t * n);
    NG_TRY(ng_run_trials(s, c->subspace, count, points, excess));
    for (int64_t t = first; t < trials->count; t++)
        sum += ng_features_error(s->features, trials->rows + t * trials->width + n);
    if (trials->count > first)
        c->error = sum / (double)(trials->count - first);
done:
    ng_free(points);
    return status;
}

static double lack_of_evidence(const void *candidate)
{
    return -((const struct ng_candidate *)candidate)->posterior.log_evidence;
}

static netgrow_status sort_candidates(const struct ng_search *search)
{
    return NG_SORT_BY(search->simulator->ctx, search->count, search->candidates, lack_of_evidence);
}

/* Whether the centre of one is a typical point of the other's posterior. */
static netgrow_status lies_within(netgrow_context *ctx, const struct ng_candidate *one,
                                  const struct ng_candidate *other, bool *within)
{
    const struct ng_normal *law = &other->posterior.moments;
    int64_t n = law->dimensions;
    double *factor;
    NG_PASS(NG_ALLOC(ctx, factor, n * n + n));
    double *offset = factor + n * n;
    memcpy(factor, law->covariance, n * n * sizeof *factor);
    ng_cholesky(n, factor);
    for (int64_t i = 0; i < n; i++)
        offset[i] = one->region.mean[i] - law->mean[i];
    *within = ng_whiten(n, factor, offset) <= (double)n + candidates.same_optimum_margin;
    ng_free(factor);
    return NETGROW_OK;
}

/* The field narrows evenly over the first rounds. */
static netgrow_status drop_candidates(struct ng_search *search)
{
    double left = fmax(0, 1 - search->round / (candidates.narrowing_share * search->rounds));
    int most = candidates.at_last + (int)ceil(left * (search->started - candidates.at_last)),
        kept = 1;
    struct ng_candidate *c = search->candidates;
    for (int i = 1; i < search->count && kept < most; i++) {
        bool drop = c[0].posterior.log_evidence - c[i].posterior.log_evidence >
                    candidates.most_lag * (1 + candidates.further_lag_at_first * left);
        for (int j = 0; !drop && j < kept; j++)
            if (c[j].subspace == c[i].subspace)
                NG_PASS(lies_within(search->simulator->ctx, &c[i], &c[j], &drop));
        if (drop)
            continue;
        struct ng_candidate going_on = c[i];
        c[i] = c[kept];
        c[kept++] = going_on;
    }
    search->count = kept;
    return NETGROW_OK;
}

netgrow_status ng_search_advance(struct ng_search *search)
{
    struct ng_simulator *s = search->simulator;
    int64_t left = (int64_t)((1 - effort.final_share) * (double)search->budget) - s->simulations;
    bool is_crowded = further_candidates(s->space) > 0 && search->count > candidates.at_first,
         exploring = is_crowded || search->rounds - search->round > counts.inferring_rounds;
    int64_t each = NG_MAX(left, 0) / (search->rounds - search->round) / search->count;
    if ((exploring || search->misspecified) && !is_crowded)
        each = cut_trials(search, each, search->count);
    for (struct ng_candidate *c = search->candidates; c < search->candidates + search->count; c++) {
        int64_t n = c->region.dimensions;
        NG_PASS(simulate_in_region(s, c, each));
        if (c == search->candidates && !exploring) {
            NG_PASS(infer(search, c, false, covariance.trusted_in_a_round, counts.draws_a_round));
            search->misspecified = c->posterior.misfit;
            search->misfit_rounds = search->misspecified ? search->misfit_rounds + 1 : 0;
        }
        if (c != search->candidates || exploring || search->misspecified)
            NG_PASS(infer(search, c, exploring || search->misspecified,
                          covariance.trusted_in_a_round, counts.draws_a_round));
        memcpy(c->region.mean, c->posterior.moments.mean, n * sizeof(double));
        for (int64_t i = 0; i < n * n; i++)
            c->region.covariance[i] = covariance.widening * c->posterior.moments.covariance[i];
    }
    search->round++;
    NG_PASS(sort_candidates(search));
    return drop_candidates(search);
}

bool ng_search_is_far_behind(const struct ng_search *search, double least_error)
{
    return search->round < search->rounds && search->misfit_rounds >= giving_up.misfit_rounds &&
           search->candidates->error > giving_up.error_ratio * least_error;
}

/* Ending */

netgrow_status ng_search_conclude(struct ng_search *search)
{
    double trust =
        search->round < search->rounds ? covariance.trusted_in_a_round : covariance.trusted_at_last;
    for (int i = 0; i < search->count; i++)
        NG_PASS(infer(search, &search->candidates[i], false, trust, counts.draws_at_last));
    if (!search->misspecified)
        NG_PASS(sort_candidates(search));
    const struct ng_candidate *best = search->candidates;
    const struct ng_normal *found = search->misspecified ? &best->region : &best->posterior.moments;
    memcpy(search->estimate, found->mean, found->dimensions * sizeof *found->mean);
    return NETGROW_OK;
}

/* The mean of a posterior that presses against no damage lies beside that, and would lose a few
 * edges for no reason. So the region is held there, and its other axes follow. */
static void rule_out_needless_damage(const struct ng_subspace *subspace,
                                     const struct ng_normal *posterior,
                                     const struct ng_normal *region)
{
    const int n = region->dimensions;
    double *mean = region->mean, *of = region->covariance;
    for (int d = 0; d < n; d++) {
        int damage = ng_damage_along(subspace, &subspace->axis[d]);
        double none = damage == NG_EDGE_COVERAGE, shift = none - mean[d], own = of[d * n + d];
        if (damage < 0 || fabs(none - posterior->mean[d]) >
                              spread.pressing * sqrt(posterior->covariance[d * n + d]))
            continue;
        for (int i = 0; i < n; i++) {
            mean[i] = fmin(fmax(mean[i] + of[i * n + d] / own * shift, 0), 1);
            for (int j = 0; i != d && j < n; j++)
                of[i * n + j] -= j == d ? 0 : of[i * n + d] * of[d * n + j] / own;
        }
        for (int i = 0; i < n; i++)
            of[i * n + d] = of[d * n + i] = i == d ? spread.held * spread.held : 0;
    }
}

/* Where the posterior is a curved ridge, its mean lies beside it. So the search goes on in a small
 * region of fixed shape, which follows the slopes at the estimate itself. */
netgrow_status ng_search_refine_estimate(struct ng_search *search)
{
    struct ng_simulator *s = search->simulator;
    const struct ng_candidate *best = search->candidates;
    int n = best->region.dimensions,
        steps = counts.base_final_steps + (s->space->guess ? n / 2 : n);
    int64_t each = NG_MAX(search->budget - s->simulations, 0) / steps;
    if (!search->abandoned)
        each = cut_trials(search, each, steps);
    struct ng_candidate c = {.subspace = best->subspace,
                             .region = {n, search->estimate, NULL},
                             .emulator = best->emulator};
    NG_PASS(ng_posterior_init(s, n, counts.draws_a_round, &c.posterior));
    NG_PASS(NG_SIMULATOR_ALLOC(s, c.region.covariance, (int64_t)n * n));
    for (int i = 0; i < n * n; i++)
        c.region.covariance[i] = best->region.covariance[i] / covariance.final_narrowing;
    if (!search->abandoned)
        rule_out_needless_damage(&s->space->subspaces[best->subspace], &best->posterior.moments,
                                 &c.region);
    for (int taken = 0; n > 0 && !search->abandoned && taken < steps; taken++) {
        NG_PASS(simulate_in_region(s, &c, each));
        NG_PASS(infer(search, &c, search->misspecified, covariance.final_narrowing,
                      counts.draws_a_round));
        int averaged = NG_MAX(taken + 1 - (steps - counts.averaged_final_steps), 1);
        for (int i = 0; i < n; i++)
            search->estimate[i] += (c.posterior.moments.mean[i] - search->estimate[i]) / averaged;
    }
    return NETGROW_OK;
}
