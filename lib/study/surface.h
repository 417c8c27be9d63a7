/* A linear model of how the misses of a fit change with its real parameters, near one point. Each
 * parameter is a coordinate from 0 to 1. */
#ifndef NG_STUDY_SURFACE_H
#define NG_STUDY_SURFACE_H

#include "study/features.h"

enum {
    NG_MAX_DIMENSIONS = 16
};

/* One simulation. */
struct ng_trial {
    double at[NG_MAX_DIMENSIONS];
    double miss[NG_MAX_FEATURES];
    bool failed; /* the network grew far too dense to measure */
};

/* Zeroed but for the two sizes, it is flat. */
struct ng_surface {
    int dimensions, features;
    double xx[NG_MAX_DIMENSIONS][NG_MAX_DIMENSIONS], xy[NG_MAX_FEATURES][NG_MAX_DIMENSIONS];
    double slope[NG_MAX_FEATURES][NG_MAX_DIMENSIONS];
};

/* Refits the slopes to a cloud of trials, and to the earlier ones with their weight times `keep`.
 */
void ng_surface_learn(struct ng_surface *surface, const struct ng_trial *trials, int count,
                      double keep);

/*
 * The point `to` of the unit cube with the least sum of weight * miss^2, plus stiffness times its
 * squared distance from `anchor`, if the misses at `from` are `miss`. Gives that first sum.
 */
double ng_surface_descend(const struct ng_surface *surface, const double *weight,
                          const double *miss, const double *from, const double *anchor,
                          double stiffness, double *to);

#endif
