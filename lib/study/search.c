#include "study/search.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "study/sample.h"

#include <string.h>

enum {
    MAX_BATCH = 1024,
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

/* Simulating */

struct batch {
    const struct ng_search_run *run;
    const struct ng_cell_space *cell;
};

static netgrow_status run_trial(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct batch *batch = data;
    const struct ng_search_run *run = batch->run;
    struct ng_trial *trial = &run->trials[index];
    netgrow_model model = ng_cell_model(batch->cell, trial->at);
    netgrow_graph *graph = NULL;
    struct ng_profile profile = {0};
    netgrow_status status;
    NG_TRY(ng_model_simulate(ctx, &model, run->nodes, run->seed, 1 + run->simulations + index,
                             run->max_edges, &graph));
    NG_TRY(ng_profile_measure(ctx, graph, NG_FOR_SEARCH, &profile));
    ng_features_misses(run->features, &profile, trial->miss);
done:
    ng_profile_free(&profile);
    netgrow_graph_free(graph);
    trial->failed = status != NETGROW_OK;
    return status == NETGROW_ERROR_LIMIT ? NETGROW_OK : status;
}

/* Simulates `count` points, uniform within `width` of `centre` and inside the cube. */
static netgrow_status simulate(struct ng_search_run *run, const struct ng_cell_space *cell,
                               const double *centre, double width, int count)
{
    for (int t = 0; t < count; t++) {
        for (int i = 0; i < cell->dimensions; i++) {
            double low = fmax(0, centre[i] - width), high = fmin(1, centre[i] + width);
            run->trials[t].at[i] = low + (high - low) * ng_random_unit(run->random);
        }
    }
    struct batch batch = {run, cell};
    NG_PASS(ng_parallel(run->ctx, NULL, count, run_trial, &batch));
    run->simulations += count;
    return ng_progress(run->ctx, "fitting", run->progress_before + run->simulations,
                       run->progress_total);
}

static netgrow_status survey(struct ng_search_run *run, const struct ng_cell_space *cell, int count,
                             struct ng_position *position)
{
    NG_PASS(simulate(run, cell, position->at, 0, count));
    for (int f = 0; f < run->features->count; f++) {
        double misses[MAX_BATCH];
        for (int t = 0; t < count; t++)
            misses[t] = run->trials[t].failed ? NAN : run->trials[t].miss[f];
        struct ng_sample sample = ng_sample_of(misses, count);
        position->miss[f] = ng_quantile(&sample, 0.5);
        position->sd[f] = sample.sd;
        position->networks = 2 * sample.count > count ? (int)sample.count : 0;
    }
    return NETGROW_OK;
}

/* Climbing */

static double squared_misses(const struct ng_search_run *run, const double *miss)
{
    double sum = 0;
    for (int f = 0; f < run->features->count; f++)
        sum += run->weight[f] * miss[f] * miss[f];
    return sum;
}

static double loss_at(const struct ng_search_run *run, const struct ng_position *position)
{
    return position->networks > 0 ? squared_misses(run, position->miss) : INFINITY;
}

/* The standard error of loss_at. A median has pi/2 times the variance of a mean. */
static double loss_error(const struct ng_search_run *run, const struct ng_position *position)
{
    double variance = 0;
    for (int f = 0; f < run->features->count; f++) {
        double own = M_PI_2 * pow(position->sd[f], 2) / position->networks;
        variance += pow(run->weight[f], 2) * own * (4 * pow(position->miss[f], 2) + 2 * own);
    }
    return sqrt(variance);
}

/* Starts at the best of uniform points. */
static netgrow_status start(struct ng_search_run *run, struct ng_climber *climber, int count)
{
    struct ng_position *position = &climber->position;
    double best = INFINITY;
    NG_PASS(simulate(run, climber->cell, position->at, 1, count));
    for (const struct ng_trial *t = run->trials; t < run->trials + count; t++) {
        if (!t->failed && squared_misses(run, t->miss) < best) {
            best = squared_misses(run, t->miss);
            memcpy(position->at, t->at, sizeof t->at);
        }
    }
    return survey(run, climber->cell, NG_MAX(3, count / 4), position);
}

static void propose(const struct ng_search_run *run, const struct ng_climber *climber, double *to)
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
static netgrow_status step(struct ng_search_run *run, struct ng_climber *climber, int count,
                           double stride)
{
    struct ng_position *here = &climber->position, next = {0};
    int cloud = climber->cell->dimensions > 0 ? count / 2 : 0;
    NG_PASS(simulate(run, climber->cell, here->at, 0.06 + climber->radius / 4, cloud));
    ng_surface_learn(&climber->surface, run->trials, cloud, 1 - stride / 2);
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

static netgrow_status climb(struct ng_search_run *run, struct ng_climber *climber,
                            int64_t allowance, bool last_round)
{
    int64_t end = NG_MIN(run->budget, run->simulations + allowance);
    int steps = STEPS_A_ROUND * (last_round ? LAST_ROUND_SHARES : 1);
    int batch =
        (int)NG_MIN(MAX_BATCH, NG_MAX(2 * climber->cell->dimensions + 4, allowance / steps));
    if (climber->position.networks == 0 && run->simulations + INT64_C(2) * batch <= run->budget)
        NG_PASS(start(run, climber, batch));
    for (int taken = 0; climber->position.networks > 0 && run->simulations + batch <= end;
         taken++) {
        bool settling = last_round && 2 * taken >= steps;
        NG_PASS(step(run, climber, batch, settling ? 0.3 : 1));
    }
    return NETGROW_OK;
}

/* The tournament */

static void sort_climbers(const struct ng_search_run *run, int count)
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

/* A feature that the model meets, and that hardly varies between networks, pins the parameters
 * down best. It gets the weight of its precision, up to a hundredfold. */
static void sharpen_weights(struct ng_search_run *run, const struct ng_position *position)
{
    for (int f = 0; f < run->features->count; f++)
        run->weight[f] /= fmin(1, fmax(0.01, pow(position->sd[f], 2) + pow(position->miss[f], 2)));
}

static netgrow_status place_climbers(struct ng_search_run *run)
{
    const struct ng_space *space = run->space;
    int each = 1 + (int)NG_MIN(space->max_dimensions / 3, run->budget / 4000);
    run->climber_count = each * space->count;
    NG_PASS(NG_ZALLOC(run->ctx, run->climbers, run->climber_count));
    for (int i = 0; i < run->climber_count; i++) {
        struct ng_climber *climber = &run->climbers[i];
        climber->cell = &space->cells[i / each];
        climber->surface.dimensions = climber->cell->dimensions;
        climber->surface.features = run->features->count;
        climber->radius = MAX_RADIUS;
    }
    return NETGROW_OK;
}

netgrow_status ng_search(struct ng_search_run *run)
{
    NG_PASS(ng_random_new(run->ctx, run->seed, 0, &run->random));
    NG_PASS(NG_ZALLOC(run->ctx, run->trials, MAX_BATCH));
    NG_PASS(place_climbers(run));
    for (int f = 0; f < run->features->count; f++)
        run->weight[f] = run->features->of[f].worth;

    int rounds = 1;
    while (1 << rounds < run->climber_count)
        rounds++;
    for (int left = run->climber_count; rounds > 0; rounds--, left = (left + 1) / 2) {
        int64_t share = (run->budget - run->simulations) / (rounds + LAST_ROUND_SHARES);
        for (int i = 0; i < left; i++)
            NG_PASS(climb(run, &run->climbers[i], share / left, false));
        sort_climbers(run, left);
    }
    if (run->climbers->position.networks == 0)
        return NG_FAIL(run->ctx, NETGROW_ERROR_DATA,
                       "%s grew only networks that are far denser than this one",
                       netgrow_model_name(&run->climbers->cell->model));
    sharpen_weights(run, &run->climbers->position);
    return climb(run, run->climbers, run->budget - run->simulations, true);
}

void ng_search_free(struct ng_search_run *run)
{
    ng_free(run->random);
    ng_free(run->trials);
    ng_free(run->climbers);
}
