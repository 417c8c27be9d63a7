/* The inside of an ensemble. */
#ifndef NG_STUDY_ENSEMBLE_H
#define NG_STUDY_ENSEMBLE_H

#include "study/summary.h"
#include "study/sweep.h"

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
    netgrow_sweep *sweep;
    uint32_t shown; /* see ng_sweep_check */
    struct ng_ensemble_shape shape;
    double *values;
    struct ng_spectra *spectra;
};

/* With every measurement still to be filled in. */
netgrow_status ng_ensemble_new(netgrow_context *ctx, const netgrow_sweep *sweep,
                               const struct ng_ensemble_shape *shape, netgrow_ensemble **ensemble);

/* Ends a function that built `ensemble`: hands it over if `status` is good, or else frees it. */
netgrow_status ng_ensemble_finish(netgrow_status status, netgrow_ensemble *ensemble,
                                  netgrow_ensemble **out);

/* The NG_STATISTICS values of a network. `replicate` counts from the ensemble's first. */
static inline double *ng_ensemble_values(const netgrow_ensemble *e, int64_t point,
                                         int64_t replicate)
{
    return e->values + (point * e->shape.replicates + replicate) * NG_STATISTICS;
}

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
