/* Fitting a law to the tail of a histogram, and choosing where the tail starts. */
#ifndef NG_STATS_POWERLAW_TAIL_H
#define NG_STATS_POWERLAW_TAIL_H

#include "stats/powerlaw/histogram.h"
#include "stats/powerlaw/law.h"

struct ng_tail {
    struct ng_law law;
    int64_t first; /* the first bin from xmin up */
    double ks;
};

/* Completes a law whose kind and limits are set. At least two bins must be from its xmin up. */
void ng_tail_estimate(const struct ng_histogram *histogram, int64_t first, struct ng_law *law);

/* `shape` gives the kind, the xmax and the xmin, which is 0 to take the best. At least two bins
 * must be from that xmin up. */
netgrow_status ng_tail_fit(netgrow_context *ctx, const struct ng_histogram *histogram,
                           struct ng_law shape, struct ng_tail *tail);

/* Whether ng_tail_fit would give a distance below `ks`, which is quicker to tell. */
netgrow_status ng_tail_fits_within(netgrow_context *ctx, const struct ng_histogram *histogram,
                                   struct ng_law shape, double ks, bool *within);

#endif
