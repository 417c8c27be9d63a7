/* A grid of models and sizes. */
#ifndef NG_ENSEMBLE_SWEEP_H
#define NG_ENSEMBLE_SWEEP_H

#include "ensemble/results.h"
#include "models/model.h"

#include <netgrow/ensemble.h>

enum {
    NG_SIZE_AXIS = -1
};

struct netgrow_sweep {
    netgrow_model *model;
    int32_t nodes;
    int64_t points;
    int axis_count;
    struct ng_axis {
        int parameter; /* or NG_SIZE_AXIS */
        int64_t count;
        double *values;
    } * axes; /* with room for every parameter and the size */
};

/* Checks every point. `shown` gets, by parameter, whether it has a value and applies at one, and
 * `networks` the ng_suits of what the points grow. */
netgrow_status ng_sweep_check(netgrow_context *ctx, const netgrow_sweep *sweep, bool *shown,
                              unsigned *networks);

/* Writes the parameters and the size of every point. */
netgrow_status ng_sweep_lay_out(netgrow_context *ctx, const netgrow_sweep *sweep,
                                struct ng_results *results);

#endif
