/* Likelihood ratios of a power law against other laws on the same tail. */
#ifndef NG_STATS_POWERLAW_RIVALS_H
#define NG_STATS_POWERLAW_RIVALS_H

#include "stats/powerlaw/tail.h"

enum ng_rival {
    NG_LOGNORMAL,
    NG_EXPONENTIAL,
    NG_RIVALS
};

/* Vuong's statistic, positive where the power law fits better, and its two-sided p. */
struct ng_ratio {
    double value, p;
};

netgrow_status ng_compare_rivals(netgrow_context *ctx, const struct ng_histogram *histogram,
                                 const struct ng_tail *tail, struct ng_ratio ratios[NG_RIVALS]);

#endif
