/* A stand-in for the model within a region: the residuals are a linear function of the coordinates
 * plus normal noise. Whatever is not linear counts as noise, so a wide region claims little. */
#ifndef NG_INFER_EMULATOR_H
#define NG_INFER_EMULATOR_H

#include "infer/cube_normal.h"
#include "infer/trials.h"

struct ng_emulator {
    int64_t dimensions, features;
    double *centre; /* a point, and then the mean residuals at it */
    double *slope;  /* a row for each feature */
    double *noise;  /* its covariance */
};

/* The last column of the trials follows the features in `centre` and `slope`. */
double ng_emulator_excess(const struct ng_emulator *emulator, const double *point);

/* It lasts as long as the simulator. */
netgrow_status ng_emulator_init(struct ng_simulator *simulator, int dimensions,
                                struct ng_emulator *emulator);

/* To all trials so far that lie in the region, or else to the nearest. There must be one. */
netgrow_status ng_emulator_fit(netgrow_context *ctx, const struct ng_trials *trials,
                               const struct ng_normal *region, struct ng_emulator *emulator);

#endif
