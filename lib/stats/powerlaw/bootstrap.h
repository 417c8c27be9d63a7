/* The goodness-of-fit test of Clauset, Shalizi and Newman. */
#ifndef NG_STATS_POWERLAW_BOOTSTRAP_H
#define NG_STATS_POWERLAW_BOOTSTRAP_H

#include "stats/powerlaw/tail.h"

/* Adds `count` draws of a law to a histogram whose values are all below its xmin. */
netgrow_status ng_sample_law(netgrow_context *ctx, const struct ng_law *law, int64_t count,
                             struct ng_random *random, struct ng_histogram *histogram);

/* The share of synthetic samples that fit no better than the real one when they are fitted in the
 * same way: `shape` is what ng_tail_fit was given. */
netgrow_status ng_bootstrap(netgrow_context *ctx, const struct ng_histogram *histogram,
                            struct ng_law shape, const struct ng_tail *tail, int64_t replicates,
                            uint64_t seed, double *p);

#endif
