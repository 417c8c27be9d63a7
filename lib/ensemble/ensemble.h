/* The inside of an ensemble. */
#ifndef NG_ENSEMBLE_ENSEMBLE_H
#define NG_ENSEMBLE_ENSEMBLE_H

#include "ensemble/sweep.h"

/* A band needs the spectra of single networks. It comes from this many, so that memory stays
 * bounded however many are pooled. */
enum {
    NG_BAND_REPLICATES = 200
};

struct ng_ensemble_shape {
    uint64_t seed;
    int64_t first, replicates;
    int64_t spectra, bins_per_octave;
};

struct netgrow_ensemble {
    netgrow_model *model;
    uint64_t fingerprint; /* of the sweep */
    bool *shown;          /* by parameter: whether the tables have a column for it */
    struct ng_ensemble_shape shape;
    struct ng_selection *selection;
    struct ng_results results;
    struct ng_spectra *spectra;
};

/* With every measurement still to be filled in. `statistics` is as for ng_select. */
netgrow_status ng_ensemble_new(netgrow_context *ctx, const netgrow_sweep *sweep,
                               const struct ng_ensemble_shape *shape, const char *statistics,
                               netgrow_ensemble **ensemble);

/* Refuses a user's parameter or statistic that would head a second column of one name. */
netgrow_status ng_ensemble_check_columns(netgrow_context *ctx, const netgrow_ensemble *e);

/* Tells sweeps, and releases of netgrow, apart. */
uint64_t ng_sweep_fingerprint(const netgrow_sweep *sweep);

/* Ends a function that built `ensemble`: hands it over if `status` is good, or else frees it. */
netgrow_status ng_ensemble_finish(netgrow_status status, netgrow_ensemble *ensemble,
                                  netgrow_ensemble **out);

/* How many spectra a point has: the pooled one, and then those of the band. */
static inline int64_t ng_spectra_a_point(const struct ng_ensemble_shape *shape)
{
    return shape->spectra ? 1 + NG_MIN(shape->replicates, NG_BAND_REPLICATES) : 0;
}

static inline struct ng_spectra *ng_ensemble_spectra(const netgrow_ensemble *e, int64_t point)
{
    return e->spectra + point * ng_spectra_a_point(&e->shape);
}

#endif
