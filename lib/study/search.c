#include "study/search.h"

#include "core/memory.h"
#include "study/sample.h"

#include <string.h>

enum {
    STEPS_A_ROUND = 10,
    LAST_ROUND_SHARES = 2
};

#define MAX_RADIUS 0.3
#define MIN_RADIUS 0.02

int64_t ng_search_effort(const struct ng_space *space)
{
    int64_t size = space->max_dimensions + 1;
    return 150 * (int64_t)space->count + 250 * size * size;
}

static netgrow_status simulate(struct ng_climb *run, const struct ng_cell_space *cell,
                               const double *centre, double distance, int count)
{
    struct ng_box box = ng_box_around(centre, distance);
    return ng_simulate(run->simulator, cell, &box, count);
}

static netgrow_status survey(struct ng_climb *run, const struct ng_cell_space *cell, int count,
                             struct ng_position *position)
{
    NG_PASS(simulate(run, cell, position->at, 0, count));
    for (int f = 0; f < run->simulator->features->count; f++) {
        double misses[NG_MAX_BATCH];
        for (int t = 0; t < count; t++)
            misses[t] = run->simulator->trials[t].failed ? NAN : run->simulator->trials[t].miss[f];
        struct ng_sample sample = ng_sample_of(misses, count);
        position->miss[f] = ng_quantile(&sample, 0.5);
        position->sd[f] = sample.sd;
        position->networks = 2 * sample.count > count ? (int)sample.count : 0;
    }
    return NETGROW_OK;
}

/* Climbing */

static double squared_misses(const struct ng_climb *run, const double *miss)
{
    double sum = 0;
    for (int f = 0; f < run->simulator->features->count; f++)
        sum += run->weight[f] * miss[f] * miss[f];
    return sum;
}

static double loss_at(const struct ng_climb *run, const struct ng_position *position)
{
    return position->networks > 0 ? squared_misses(run, position->miss) : INFINITY;
}

/* The standard error of loss_at. A median has pi/2 times the variance of a mean. */
static double loss_error(const struct ng_climb *run, const struct ng_position *position)
{
    double variance = 0;
    for (int f = 0; f < run->simulator->features->count; f++) {
        double own = M_PI_2 * pow(position->sd[f], 2) / position->networks;
        variance += pow(run->weight[f], 2) * own * (4 * pow(position->miss[f], 2) + 2 * own);
    }
    return sqrt(variance);
}

/* Starts at the best of uniform points. */
static netgrow_status start(struct ng_climb *run, struct ng_climber *climber, int count)
{
    struct ng_position *position = &climber->position;
    double best = INFINITY;
    NG_PASS(simulate(run, climber->cell, position->at, 1, count));
    for (const struct ng_trial *t = run->simulator->trials; t < run->simulator->trials + count;
         t++) {
        if (!t->failed && squared_misses(run, t->miss) < best) {
            best = squared_misses(run, t->miss);
            memcpy(position->at, t->at, sizeof t->at);
        }
    }
    return survey(run, climber->cell, NG_MAX(3, count / 4), position);
}

static void propose(const struct ng_climb *run, const struct ng_climber *climber, double *to)
{
    const struct ng_position *from = &climber->position;
    double farthest = INFINITY;
    for (int doublings = 0; farthest > climber->radius; doublings++) {
        ng_surface_descend(&climber->surface, run->weight, from->miss, from->at, from->at,
                           ldexp(1, doublings), to);
        farthest = 0;
        for (int i = 0; i < climber->cell->dimensions; i++)
            farthest = fmax(farthest, fabs(to[i] - from->at[i]));
    }
}

/* `stride` is the share of the proposed step to take: short steps average out the noise. */
static netgrow_status step(struct ng_climb *run, struct ng_climber *climber, int count,
                           double stride)
{
    struct ng_position *here = &climber->position, next = {0};
    int cloud = climber->cell->dimensions > 0 ? count / 2 : 0;
    NG_PASS(simulate(run, climber->cell, here->at, 0.06 + climber->radius / 4, cloud));
    ng_surface_learn(&climber->surface, run->simulator->trials, cloud, 1 - stride / 2);
    propose(run, climber, next.at);
    for (int i = 0; i < climber->cell->dimensions; i++)
        next.at[i] = here->at[i] + stride * (next.at[i] - here->at[i]);
    NG_PASS(survey(run, climber->cell, count - cloud, &next));

    double change = loss_at(run, &next) - loss_at(run, here);
    climber->radius =
        fmin(MAX_RADIUS, fmax(MIN_RADIUS, climber->radius * (change < 0 ? 1.4 : 0.6)));
    if (next.networks > 0 && change < 2 * loss_error(run, here))
        *here = next;
    return NETGROW_OK;
}

static netgrow_status climb(struct ng_climb *run, struct ng_climber *climber, int64_t allowance,
                            bool last_round)
{
    int64_t end = NG_MIN(run->budget, run->simulator->simulations + allowance);
    int steps = STEPS_A_ROUND * (last_round ? LAST_ROUND_SHARES : 1);
    int batch =
        (int)NG_MIN(NG_MAX_BATCH, NG_MAX(2 * climber->cell->dimensions + 4, allowance / steps));
    if (climber->position.networks == 0 &&
        run->simulator->simulations + INT64_C(2) * batch <= run->budget)
        NG_PASS(start(run, climber, batch));
    for (int taken = 0;
         climber->position.networks > 0 && run->simulator->simulations + batch <= end; taken++) {
        bool settling = last_round && 2 * taken >= steps;
        NG_PASS(step(run, climber, batch, settling ? 0.3 : 1));
    }
    return NETGROW_OK;
}

/* The tournament */

static void sort_climbers(const struct ng_climb *run, int count)
{
    struct ng_climber *c = run->climbers;
    for (int i = 1; i < count; i++) {
        struct ng_climber moving = c[i];
        int j = i;
        for (; j > 0 && loss_at(run, &c[j - 1].position) > loss_at(run, &moving.position); j--)
            c[j] = c[j - 1];
        c[j] = moving;
    }
}

static netgrow_status place_climbers(struct ng_climb *run, const struct ng_space *space)
{
    int each = 1 + (int)NG_MIN(space->max_dimensions / 3, run->budget / 4000);
    run->count = each * space->count;
    NG_PASS(NG_ZALLOC(run->simulator->ctx, run->climbers, run->count));
    for (int i = 0; i < run->count; i++) {
        struct ng_climber *climber = &run->climbers[i];
        climber->cell = &space->cells[i / each];
        climber->surface.dimensions = climber->cell->dimensions;
        climber->surface.features = run->simulator->features->count;
        climber->radius = MAX_RADIUS;
    }
    return NETGROW_OK;
}

netgrow_status ng_search(struct ng_simulator *simulator, const struct ng_space *space,
                         int64_t budget, struct ng_climb *run)
{
    run->simulator = simulator;
    run->budget = budget;
    NG_PASS(place_climbers(run, space));
    for (int f = 0; f < run->simulator->features->count; f++)
        run->weight[f] = run->simulator->features->of[f].worth;

    int rounds = 1;
    while (1 << rounds < run->count)
        rounds++;
    for (int left = run->count; rounds > 0; rounds--, left = (left + 1) / 2) {
        int64_t share = (run->budget - run->simulator->simulations) / (rounds + LAST_ROUND_SHARES);
        for (int i = 0; i < left; i++)
            NG_PASS(climb(run, &run->climbers[i], share / left, false));
        sort_climbers(run, left);
    }
    if (run->climbers->position.networks == 0)
        return NG_FAIL(run->simulator->ctx, NETGROW_ERROR_DATA,
                       "%s grew only networks that are far denser than this one",
                       netgrow_model_name(&run->climbers->cell->model));
    return climb(run, run->climbers, run->budget - run->simulator->simulations, true);
}
