/* The peak of a smooth function of one or two variables. GSL's minimizers abort without memory. */
#ifndef NG_STATS_POWERLAW_MAXIMIZE_H
#define NG_STATS_POWERLAW_MAXIMIZE_H

#include "core/context.h"

/* Variables and value should be of order 1. Outside its domain the value is -INFINITY or NaN. */
typedef netgrow_status (*ng_objective)(netgrow_context *ctx, const void *data, const double at[2],
                                       double *value);

struct ng_peak {
    double at[2];
    double value;
    double xx, xy, yy; /* the second derivatives */
};

/* Climbs from peak->at, moving only its first `dimensions` variables. */
netgrow_status ng_maximize(netgrow_context *ctx, ng_objective objective, const void *data,
                           int dimensions, struct ng_peak *peak);

#endif
