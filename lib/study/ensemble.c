/* Growing and measuring the replicates of a sweep. */
#include "study/ensemble.h"

#include "core/memory.h"
#include "core/parallel.h"

#include <pthread.h>

enum {
    REPLICATES,
    FIRST_REPLICATE,
    SPECTRA,
    BINS_PER_OCTAVE
};

static const struct ng_parameter parameters[] = {
    [REPLICATES] = {"replicates", NG_PARAMETER_INTEGER, "networks to grow at each point", 100, 1,
                    INT32_MAX, NULL},
    [FIRST_REPLICATE] = {"first_replicate", NG_PARAMETER_INTEGER,
                         "number of the first, to split an ensemble among jobs", 0, 0, INT32_MAX,
                         NULL},
    [SPECTRA] = {"spectra", NG_PARAMETER_FLAG, "also pool P(k), C(k) and knn(k)", 0, 0, 1, NULL},
    [BINS_PER_OCTAVE] = {"bins_per_octave", NG_PARAMETER_INTEGER,
                         "bins of the spectra for each doubling of the degree; 0 keeps each degree",
                         2, 0, NG_MAX_BINS_PER_OCTAVE, NULL},
};

static const struct ng_parameter_table ensemble_options = {"an ensemble", parameters,
                                                           NG_LENGTH(parameters)};

netgrow_status netgrow_ensemble_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &ensemble_options, options);
}

netgrow_status ng_ensemble_new(netgrow_context *ctx, const netgrow_sweep *sweep,
                               const struct ng_ensemble_shape *shape, netgrow_ensemble **ensemble)
{
    if (shape->first + shape->replicates - 1 > INT32_MAX)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "replicates are numbered up to %d", INT32_MAX);
    netgrow_status status;
    netgrow_ensemble *e;
    NG_PASS(NG_ZALLOC(ctx, e, 1));
    e->shape = *shape;
    NG_TRY(ng_sweep_check(ctx, sweep, &e->shown));
    NG_TRY(ng_sweep_copy(ctx, sweep, &e->sweep));
    NG_TRY(NG_ALLOC(ctx, e->values, sweep->points * shape->replicates * NG_STATISTICS));
    NG_TRY(NG_ZALLOC(ctx, e->spectra, sweep->points * ng_spectra_a_point(shape)));
done:
    return ng_ensemble_finish(status, e, ensemble);
}

netgrow_status ng_ensemble_finish(netgrow_status status, netgrow_ensemble *ensemble,
                                  netgrow_ensemble **out)
{
    if (status == NETGROW_OK)
        *out = ensemble;
    else
        netgrow_ensemble_free(ensemble);
    return status;
}

void netgrow_ensemble_free(netgrow_ensemble *ensemble)
{
    if (!ensemble)
        return;
    int64_t spectra =
        ensemble->spectra ? ensemble->sweep->points * ng_spectra_a_point(&ensemble->shape) : 0;
    for (int64_t i = 0; i < spectra; i++)
        ng_spectra_free(&ensemble->spectra[i]);
    ng_free(ensemble->spectra);
    ng_free(ensemble->values);
    netgrow_sweep_free(ensemble->sweep);
    ng_free(ensemble);
}

struct run {
    netgrow_ensemble *ensemble;
    pthread_mutex_t pooling;
};

static netgrow_status pool(netgrow_context *ctx, struct run *run, int64_t point, int64_t replicate,
                           const struct ng_spectra *own)
{
    struct ng_spectra *spectra = ng_ensemble_spectra(run->ensemble, point);
    if (replicate < NG_BAND_REPLICATES)
        NG_PASS(ng_spectra_merge(ctx, &spectra[1 + replicate], own));
    pthread_mutex_lock(&run->pooling);
    netgrow_status status = ng_spectra_merge(ctx, &spectra[0], own);
    pthread_mutex_unlock(&run->pooling);
    return status;
}

static netgrow_status run_replicate(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    struct run *run = data;
    const netgrow_ensemble *e = run->ensemble;
    int64_t at = index / e->shape.replicates, replicate = index % e->shape.replicates;
    struct ng_point point = ng_sweep_point(e->sweep, at);

    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct ng_spectra spectra = {0};
    NG_TRY(ng_model_simulate(ctx, &point.model, point.nodes, e->shape.seed,
                             e->shape.first + replicate, INFINITY, &graph));
    NG_TRY(ng_summarize(ctx, graph, &spectra, ng_ensemble_values(e, at, replicate)));
    if (e->shape.spectra)
        NG_TRY(pool(ctx, run, at, replicate, &spectra));
done:
    ng_spectra_free(&spectra);
    netgrow_graph_free(graph);
    return status;
}

netgrow_status netgrow_sweep_run(netgrow_context *ctx, const netgrow_sweep *sweep,
                                 const netgrow_options *options, uint64_t seed,
                                 netgrow_ensemble **ensemble)
{
    NG_CLEAR(ensemble);
    NG_ENTER(ctx, sweep, ensemble);
    netgrow_options o;
    NG_PASS(ng_options_resolve(ctx, &ensemble_options, options, &o));
    struct ng_ensemble_shape shape = {seed, (int64_t)o.number[FIRST_REPLICATE],
                                      (int64_t)o.number[REPLICATES], (int64_t)o.number[SPECTRA],
                                      (int64_t)o.number[BINS_PER_OCTAVE]};
    struct run run = {.pooling = PTHREAD_MUTEX_INITIALIZER};
    NG_PASS(ng_ensemble_new(ctx, sweep, &shape, &run.ensemble));
    netgrow_status status =
        ng_parallel(ctx, "replicates", sweep->points * shape.replicates, run_replicate, &run);
    pthread_mutex_destroy(&run.pooling);
    return ng_ensemble_finish(status, run.ensemble, ensemble);
}
