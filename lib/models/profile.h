/* The statistics of a real network, which a model carries so that look-alikes need no new fit. They
 * are some fifty numbers and a few points of each distribution, whatever the network's size. */
#ifndef NG_MODELS_PROFILE_H
#define NG_MODELS_PROFILE_H

#include "core/bytes.h"
#include "measure/statistics.h"

#define NG_PROFILE_MARK "[real network]"
#define NG_PROFILE_END "[end]"

enum {
    NG_PROFILE_ROWS = 256
};

/* What the network had that its statistics, which are those of its largest component, do not tell.
 */
enum ng_fact {
    NG_CUT_COMPONENTS,
    NG_CUT_NODES,
    NG_CUT_EDGES,
    NG_CUT_SELF_LOOPS,
    NG_DROPPED_WEIGHTS,
    NG_DROPPED_SIGNS, /* dual ones, and all of an undirected network */
    NG_FACTS
};

extern const char *const ng_fact_names[NG_FACTS];

/* Zeroed, it is empty. */
struct ng_profile {
    bool has_facts; /* the files of 0.2.0 have none */
    int64_t fact[NG_FACTS];
    bool has_end; /* its file had that mark */
    int count;
    struct ng_profile_row {
        const struct ng_statistic *statistic;
        int64_t threshold; /* of a distribution, `value` is the share of items up to this */
        double value;
        int64_t known, cases; /* of a share of signs, if only some of its cases are known */
    } rows[NG_PROFILE_ROWS];
};

netgrow_status ng_profile_add(netgrow_context *ctx, struct ng_profile *profile,
                              struct ng_profile_row row);

/* NULL, or NaN, if the profile lacks it. */
const struct ng_profile_row *ng_profile_row(const struct ng_profile *profile, const char *name);
double ng_profile_value(const struct ng_profile *profile, const char *name);

/* A line `name = value` for each fact and number, `name = value from known of cases` for a share
 * that is known in part, and `name = threshold:share ...` for a distribution; then the end mark. */
netgrow_status ng_profile_write(netgrow_context *ctx, const struct ng_profile *profile,
                                netgrow_bytes *text);

/* Takes in one such line, and cuts up `value`. Fails with NETGROW_ERROR_FORMAT. */
netgrow_status ng_profile_read(netgrow_context *ctx, const char *name, char *value,
                               struct ng_profile *profile);

/* Whether what has been read is only the beginning of a profile that netgrow wrote. */
bool ng_profile_is_cut(const struct ng_profile *profile, bool has_most_parameters);

#endif
