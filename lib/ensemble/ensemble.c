/* Growing and measuring the replicates of a sweep. */
#include "ensemble/ensemble.h"

#include "core/memory.h"
#include "ensemble/simulation.h"

#include <pthread.h>

enum {
    REPLICATES,
    FIRST_REPLICATE,
    SPECTRA,
    BINS_PER_OCTAVE,
    STATISTICS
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
    [STATISTICS] = NG_STATISTICS_OPTION("measure"),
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
                               const struct ng_ensemble_shape *shape, const char *statistics,
                               netgrow_ensemble **ensemble)
{
    if (shape->first + shape->replicates - 1 > INT32_MAX)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "replicates are numbered up to %d", INT32_MAX);
    netgrow_status status;
    netgrow_ensemble *e;
    NG_PASS(NG_ZALLOC(ctx, e, 1));
    e->shape = *shape;
    e->fingerprint = ng_sweep_fingerprint(sweep);
    struct ng_menu menu = {.defaults = NG_IN_SUMMARY};
    NG_TRY(netgrow_model_copy(ctx, sweep->model, &e->model));
    NG_TRY(NG_ZALLOC(ctx, e->shown, ng_parameter_count(e->model)));
    NG_TRY(ng_sweep_check(ctx, sweep, e->shown, &menu.networks));
    NG_TRY(ng_select(ctx, statistics, menu, &e->selection));
    NG_TRY(ng_ensemble_check_columns(ctx, e));
    e->results = (struct ng_results){.selection = e->selection,
                                     .points = sweep->points,
                                     .replicates = shape->replicates,
                                     .parameter_count = ng_parameter_count(e->model)};
    NG_TRY(ng_results_allocate(ctx, &e->results));
    NG_TRY(ng_sweep_lay_out(ctx, sweep, &e->results));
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
        ensemble->spectra ? ensemble->results.points * ng_spectra_a_point(&ensemble->shape) : 0;
    for (int64_t i = 0; i < spectra; i++)
        ng_spectra_free(&ensemble->spectra[i]);
    ng_free(ensemble->spectra);
    ng_results_free(&ensemble->results);
    ng_free(ensemble->selection);
    ng_free(ensemble->shown);
    netgrow_model_free(ensemble->model);
    ng_free(ensemble);
}

struct pooling {
    const netgrow_ensemble *ensemble;
    pthread_mutex_t lock;
};

static netgrow_status pool_spectra(void *data, const struct ng_workspace *workspace, int64_t row)
{
    struct pooling *pooling = data;
    int64_t replicates = pooling->ensemble->shape.replicates, replicate = row % replicates;
    struct ng_spectra *spectra = ng_ensemble_spectra(pooling->ensemble, row / replicates);
    if (replicate < NG_BAND_REPLICATES)
        NG_PASS(ng_spectra_merge(workspace->ctx, &spectra[1 + replicate], &workspace->spectra));
    pthread_mutex_lock(&pooling->lock);
    netgrow_status status = ng_spectra_merge(workspace->ctx, &spectra[0], &workspace->spectra);
    pthread_mutex_unlock(&pooling->lock);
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
    struct ng_ensemble_shape shape = {
        seed, (int64_t)ng_option(&o, FIRST_REPLICATE), (int64_t)ng_option(&o, REPLICATES),
        (int64_t)ng_option(&o, SPECTRA), (int64_t)ng_option(&o, BINS_PER_OCTAVE)};
    netgrow_ensemble *e;
    NG_PASS(ng_ensemble_new(ctx, sweep, &shape, ng_text_option(&o, STATISTICS), &e));
    struct pooling pooling = {e, PTHREAD_MUTEX_INITIALIZER};
    struct ng_simulation simulation = {.model = e->model,
                                       .observation = NG_AUTOMATIC,
                                       .seed = seed,
                                       .first_stream = shape.first,
                                       .stage = "replicates",
                                       .observe = shape.spectra ? pool_spectra : NULL,
                                       .observer_data = &pooling,
                                       .observer_needs = shape.spectra ? NG_NEEDS_SPECTRA : 0};
    netgrow_status status =
        NG_AS_PART(ctx, simulation.stage, 0, 1, ng_simulate(ctx, &simulation, &e->results));
    pthread_mutex_destroy(&pooling.lock);
    return ng_ensemble_finish(status, e, ensemble);
}
