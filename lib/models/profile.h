/* The statistics of a real network, which a model carries so that look-alikes need no new fit. They
 * are some fifty numbers and a few points of each distribution, whatever the network's size. */
#ifndef NG_MODELS_PROFILE_H
#define NG_MODELS_PROFILE_H

#include "core/bytes.h"
#include "measure/statistics.h"

#define NG_PROFILE_MARK "[real network]"

enum {
    NG_PROFILE_ROWS = 256
};

struct ng_profile {
    int count;
    struct ng_profile_row {
        const struct ng_statistic *statistic;
        int64_t threshold; /* of a distribution, `value` is the share of items up to this */
        double value;
    } rows[NG_PROFILE_ROWS];
};

netgrow_status ng_profile_add(netgrow_context *ctx, struct ng_profile *profile,
                              struct ng_profile_row row);

/* NaN if the profile lacks it. */
double ng_profile_value(const struct ng_profile *profile, const char *name);

/* A line `name = value` for each number, and `name = threshold:share ...` for a distribution. */
netgrow_status ng_profile_write(netgrow_context *ctx, const struct ng_profile *profile,
                                netgrow_bytes *text);

/* Takes in one such line, and cuts up `value`. Fails with NETGROW_ERROR_FORMAT. */
netgrow_status ng_profile_read(netgrow_context *ctx, const char *name, char *value,
                               struct ng_profile *profile);

#endif
