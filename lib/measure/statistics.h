/* The registry of statistics. A row is all that `stats`, sweeps, nulls, comparisons and fits know
 * of one. */
#ifndef NG_MEASURE_STATISTICS_H
#define NG_MEASURE_STATISTICS_H

#include "core/span.h"
#include "core/table.h"
#include "measure/workspace.h"

enum ng_suits {
    NG_OF_UNDIRECTED = 1,
    NG_OF_DIRECTED = 2,
    NG_OF_ANY = NG_OF_UNDIRECTED | NG_OF_DIRECTED
};

static inline enum ng_suits ng_network_kind(bool directed)
{
    return directed ? NG_OF_DIRECTED : NG_OF_UNDIRECTED;
}

/* The jobs that take a statistic by default. */
enum ng_default_in {
    NG_ON_REQUEST = 0,
    NG_IN_SUMMARY = 1, /* also sweeps and nulls */
    NG_IN_COMPARISON = 2,
    NG_IN_UNDIRECTED_FIT = 4,
    NG_IN_DIRECTED_FIT = 8,
    NG_CHECKS_A_FIT = 16 /* it is shown beside a fit, as a check on the mechanism */
};

/* How a fit measures the distance between two values. */
enum ng_scale {
    NG_COUNT_SCALE,       /* the ratio, for whole numbers and others from about 1 up */
    NG_SHARE_SCALE,       /* the ratio, for numbers from 0 to 1 */
    NG_CORRELATION_SCALE, /* the difference, for numbers of either sign */
    NG_DISTRIBUTION_SCALE /* the differences of cumulative shares; such a row has no one number */
};

/* Where the value comes from: a field of the workspace, or else a function of it. */
struct ng_recipe {
    netgrow_column_type type;
    size_t offset;
    netgrow_status (*compute)(const struct ng_workspace *workspace, int variant,
                              struct ng_cell *value);
    int variant; /* for the function; of a distribution, the ng_node_value */
};

struct ng_statistic {
    const char *name, *help;
    enum ng_suits suits;
    unsigned needs;      /* of enum ng_need; they also tell its cost */
    unsigned default_in; /* of enum ng_default_in */
    enum ng_scale scale;
    double tolerance; /* the distance that a fit takes as a modest one */
    struct ng_recipe recipe;
};

/* Ends with a NULL name. */
extern const struct ng_statistic ng_statistics[];

/* NULL if there is none. */
const struct ng_statistic *ng_statistic_named(struct ng_span name);

static inline bool ng_is_distribution(const struct ng_statistic *statistic)
{
    return statistic->scale == NG_DISTRIBUTION_SCALE;
}

/* The variant of the one distribution that goes over edges. */
#define NG_LESSER_DEGREE NG_NODE_VALUES

/* Genes have no targets, so the out-degrees are those of the TFs; and an edge's ends have it. */
static inline int64_t ng_least_value(const struct ng_statistic *distribution)
{
    return distribution->recipe.variant == NG_OUT_DEGREE ||
           distribution->recipe.variant == NG_LESSER_DEGREE;
}

/* NaN if it does not suit the network, or the workspace has not been prepared for it. */
netgrow_status ng_statistic_value(const struct ng_statistic *statistic,
                                  const struct ng_workspace *workspace, struct ng_cell *value);

#endif
