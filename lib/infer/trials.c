#include "infer/trials.h"

#include "ensemble/simulation.h"

#include <string.h>

enum {
    MOST_AT_ONCE = 256 /* enough to keep many threads busy, and few enough to show progress */
};

netgrow_status ng_simulator_start(struct ng_simulator *simulator)
{
    NG_PASS(ng_random_new(simulator->ctx, simulator->seed, 0, &simulator->random));
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, simulator->trials, simulator->space->count));
    for (int i = 0; i < simulator->space->count; i++)
        simulator->trials[i].width =
            simulator->space->subspaces[i].dimensions + simulator->features->count + 1;
    return NETGROW_OK;
}

void ng_simulator_free(struct ng_simulator *simulator)
{
    for (int i = 0; simulator->trials && i < simulator->space->count; i++)
        ng_free(simulator->trials[i].rows);
    ng_free(simulator->random);
    ng_pool_free(&simulator->pool);
    *simulator = (struct ng_simulator){0};
}

netgrow_status ng_count_simulations(const struct ng_simulator *simulator, int64_t count)
{
    struct ng_fit_progress *progress = simulator->progress;
    return ng_progress(simulator->ctx, "fitting", progress->done += count, progress->total);
}

static netgrow_status run_batch(struct ng_simulator *s, int which, int64_t count,
                                const double *points, const double *expected_excess)
{
    netgrow_status status;
    const struct ng_subspace *subspace = &s->space->subspaces[which];
    struct ng_trials *trials = &s->trials[which];
    struct ng_results batch = {.selection = s->selection,
                               .points = count,
                               .replicates = 1,
                               .parameter_count = ng_parameter_count(&subspace->model)};
    double excess[MOST_AT_ONCE];
    /* Stream 0 draws the points. */
    struct ng_simulation simulation = {.model = &subspace->model,
                                       .observation = s->observation,
                                       .max_edges = s->max_edges,
                                       .seed = s->seed,
                                       .first_stream = 1 + s->simulations,
                                       .independent = true,
                                       .expected_excess = expected_excess,
                                       .excess = excess};
    NG_TRY(ng_results_allocate(s->ctx, &batch));
    NG_TRY(NG_RESERVE(s->ctx, trials->rows, trials->capacity,
                      (trials->count + count) * trials->width));
    for (int64_t t = 0; t < count; t++) {
        ng_subspace_values(subspace, points + t * subspace->dimensions,
                           ng_results_parameters(&batch, t));
        batch.nodes[t] = s->nodes;
    }
    NG_TRY(ng_simulate(s->ctx, &simulation, &batch));
    for (int64_t t = 0; t < count; t++) {
        if (batch.abandoned[t])
            continue;
        double *row = trials->rows + trials->count++ * trials->width;
        memcpy(row, points + t * subspace->dimensions, subspace->dimensions * sizeof *row);
        ng_features_residuals(s->features, s->selection, ng_results_row(&batch, t),
                              row + subspace->dimensions);
        row[trials->width - 1] = log(excess[t]);
    }
    s->simulations += count;
    NG_TRY(ng_count_simulations(s, count));
done:
    ng_results_free(&batch);
    return status;
}

netgrow_status ng_run_trials(struct ng_simulator *simulator, int subspace, int64_t count,
                             const double *points, const double *excess)
{
    int dimensions = simulator->space->subspaces[subspace].dimensions;
    for (int64_t first = 0; first < count; first += MOST_AT_ONCE)
        NG_PASS(run_batch(simulator, subspace, NG_MIN(MOST_AT_ONCE, count - first),
                          points + first * dimensions, excess ? excess + first : NULL));
    return NETGROW_OK;
}
