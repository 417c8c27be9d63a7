/* What the rest of the library needs of power laws. */
#ifndef NG_STATS_POWERLAW_POWERLAW_H
#define NG_STATS_POWERLAW_POWERLAW_H

#include "core/context.h"

/* The exponent of the discrete power law that best fits the values from `xmin` >= 1 up; NaN if
 * fewer than two of those are distinct. */
netgrow_status ng_powerlaw_exponent(netgrow_context *ctx, int64_t count, const int64_t *values,
                                    int64_t xmin, double *alpha);

#endif
