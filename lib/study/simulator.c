#include "study/simulator.h"

#include "core/memory.h"
#include "core/parallel.h"

netgrow_status ng_simulator_start(struct ng_simulator *simulator)
{
    NG_PASS(ng_random_new(simulator->ctx, simulator->seed, 0, &simulator->random));
    return NG_ZALLOC(simulator->ctx, simulator->trials, NG_MAX_BATCH);
}

void ng_simulator_free(struct ng_simulator *simulator)
{
    ng_free(simulator->random);
    ng_free(simulator->trials);
}

struct ng_box ng_box_around(const double *centre, double distance)
{
    struct ng_box box;
    for (int i = 0; i < NG_MAX_DIMENSIONS; i++) {
        box.low[i] = fmax(0, centre[i] - distance);
        box.high[i] = fmin(1, centre[i] + distance);
    }
    return box;
}

struct batch {
    const struct ng_simulator *simulator;
    const struct ng_cell_space *cell;
};

static netgrow_status run_trial(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct batch *batch = data;
    const struct ng_simulator *s = batch->simulator;
    struct ng_trial *trial = &s->trials[index];
    netgrow_model model = ng_cell_model(batch->cell, trial->at);
    netgrow_graph *graph = NULL;
    struct ng_profile profile = {0};
    netgrow_status status;
    NG_TRY(ng_model_simulate(ctx, &model, s->nodes, s->seed, 1 + s->simulations + index,
                             s->max_edges, &graph));
    NG_TRY(ng_profile_measure(ctx, graph, NG_FOR_SEARCH, &profile));
    ng_features_misses(s->features, &profile, trial->miss);
done:
    ng_profile_free(&profile);
    netgrow_graph_free(graph);
    trial->failed = status != NETGROW_OK;
    return status == NETGROW_ERROR_LIMIT ? NETGROW_OK : status;
}

netgrow_status ng_simulate(struct ng_simulator *simulator, const struct ng_cell_space *cell,
                           const struct ng_box *box, int count)
{
    struct ng_simulator *s = simulator;
    for (int t = 0; t < count; t++)
        for (int i = 0; i < cell->dimensions; i++)
            s->trials[t].at[i] =
                box->low[i] + (box->high[i] - box->low[i]) * ng_random_unit(s->random);
    struct batch batch = {s, cell};
    NG_PASS(ng_parallel(s->ctx, NULL, count, run_trial, &batch));
    s->simulations += count;
    return ng_progress(s->ctx, "fitting", s->progress_before + s->simulations, s->progress_total);
}
