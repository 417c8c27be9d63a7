/* The equations of the manual, written plainly in double precision from the public tables. */
#ifndef TESTS_DYNAMICS_TWIN_H
#define TESTS_DYNAMICS_TWIN_H

#include "support/support.h"

enum {
    TWIN_GENES = 12
};

struct twin {
    int genes;
    double basal[TWIN_GENES], maximum[TWIN_GENES], decay[TWIN_GENES], noise[TWIN_GENES];
    double threshold[TWIN_GENES], hill[TWIN_GENES], initial[TWIN_GENES];
    bool is_linear[TWIN_GENES], is_held[TWIN_GENES];
    double weight[TWIN_GENES][TWIN_GENES]; /* by target and source */
};

struct twin twin_of(const netgrow_kinetics *kinetics);

/* By the classical Runge-Kutta method. */
void twin_advance(const struct twin *twin, double *x, double time, double step);

/* The largest |dx/dt|. */
double twin_speed(const struct twin *twin, const double *x);

/* At small noise, around the steady state x: the solution of J S + S J' + D = 0. */
void twin_covariance(const struct twin *twin, const double *x, double s[TWIN_GENES][TWIN_GENES]);

#endif
