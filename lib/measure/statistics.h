/* The registry of statistics. A row is all that `stats`, sweeps, nulls, comparisons, fits and
 * look-alikes know of one. */
#ifndef NG_MEASURE_STATISTICS_H
#define NG_MEASURE_STATISTICS_H

#include "core/span.h"
#include "core/table.h"
#include "measure/running.h"
#include "measure/workspace.h"

#include <netgrow/summary.h>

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
    NG_CHECKS_A_FIT = 16,       /* it is shown beside a fit, as a check on the mechanism */
    NG_SET_IN_LOOK_ALIKES = 64, /* they meet it through their model or their signs */
    NG_HELD_IN_REWIRING = 128,
    NG_READ_OUT = 256 /* not even `all` has it, so no job pays for it or is fitted to it unasked */
};

/* In a list, this stands for all read-outs. */
#define NG_READ_OUTS "readouts"

/* How the distance between two values is measured. */
enum ng_scale {
    NG_COUNT_SCALE,       /* the ratio, for whole numbers and others from about 1 up */
    NG_SHARE_SCALE,       /* the ratio, for numbers from 0 to 1 */
    NG_CORRELATION_SCALE, /* the difference, for numbers from about -1 to 1 */
    NG_REAL_SCALE,        /* the difference over the real value, for numbers of any sign and size */
    NG_DISTRIBUTION_SCALE /* the differences of cumulative shares; such a row has no one number */
};

/* Where the value comes from: a field of the workspace, or else a function of it. */
struct ng_recipe {
    netgrow_column_type type;
    size_t offset;
    netgrow_status (*compute)(const struct ng_workspace *workspace, int variant,
                              struct ng_cell *value);
    int variant;                   /* for the function; of a distribution, the ng_node_value */
    netgrow_statistic_fn callback; /* of a user's statistic, which has none of the above */
    void *user;
};

/* Its value while edges come and go: one of the running sums, or else a formula of them. */
struct ng_incremental_recipe {
    bool exists;
    enum ng_upkeep upkeep;
    size_t offset;
    ng_running_formula *formula;
};

/* Its value while signs turn, from the counts of refine/sign_counts.h. */
enum ng_sign_recipe {
    NG_NOT_OF_SIGNS,
    NG_OF_ACTIVATING_EDGES,
    NG_OF_PURE_TFS,
    NG_OF_COHERENT_FFLS,
    NG_OF_ONE_FFL_TYPE /* which is the variant of its recipe */
};

/* What becomes of a value in a network that is like the real one, but for its size or a constraint.
 * Without one of the first two, it changes with the size in a way that one network cannot tell. */
enum ng_trait {
    NG_KEPT_AS_IT_IS = 1,
    NG_KEPT_BY_NODE = 2,
    NG_KEPT_WHEN_LARGER = 1024, /* as it is, since copies of the network would keep it */
    NG_VARIES_WITH_TFS = 4,
    NG_VARIES_WITH_CAP = 8, /* on the regulators of a node */
    NG_RESTS_ON_CYCLES = 16,
    NG_VARIES_WITH_CORE = 32,  /* the largest set of cycles, which matters only if it is large */
    NG_BOUNDED_BY_INPUTS = 64, /* too few TFs or too low a cap can put it out of reach */
    NG_COUNTS_TFS = 128        /* it is a share of the TFs, and not of all nodes or edges */
};

struct ng_statistic {
    const char *name, *help;
    enum ng_suits suits;
    enum ng_need needs;  /* which also tells its cost */
    unsigned default_in; /* of enum ng_default_in */
    enum ng_scale scale;
    double tolerance; /* a modest distance on that scale; see ng_tolerance */
    struct ng_recipe recipe;

    /* The rest is optional. */
    const char *follows_from; /* the names of the rows that fix its value, with spaces */
    struct ng_incremental_recipe incremental;
    enum ng_sign_recipe of_signs;
    unsigned traits; /* of enum ng_trait */
};

/* Ends with a NULL name. */
extern const struct ng_statistic ng_statistics[];

/* Of those. NULL if there is none. */
const struct ng_statistic *ng_statistic_named(struct ng_span name);

static inline bool ng_is_distribution(const struct ng_statistic *statistic)
{
    return statistic->scale == NG_DISTRIBUTION_SCALE;
}

static inline bool ng_is_whole_number(const struct ng_statistic *statistic)
{
    return statistic->scale == NG_COUNT_SCALE &&
           (statistic->recipe.compute ? statistic->of_signs || statistic->incremental.exists
                                      : statistic->recipe.type != NETGROW_COLUMN_REAL);
}

/* Whether look-alikes are made to meet it. Any other takes no part in their making. */
static inline bool ng_is_steered(const struct ng_statistic *statistic)
{
    return statistic->incremental.exists || statistic->default_in & NG_SET_IN_LOOK_ALIKES;
}

/* Whether its incremental value is only an estimate between surveys. */
static inline bool ng_is_surveyed(const struct ng_statistic *statistic)
{
    return statistic->incremental.upkeep & NG_UPKEEP_SURVEYED;
}

/* Of a row with an incremental recipe. */
static inline double ng_incremental_value(const struct ng_statistic *statistic,
                                          const struct ng_running *running, int64_t threshold)
{
    const struct ng_incremental_recipe *recipe = &statistic->incremental;
    return recipe->formula ? recipe->formula(running, threshold)
                           : *(const double *)((const char *)&running->sums + recipe->offset);
}

enum ng_tolerance_use {
    NG_TO_FIT,    /* the unit of a model's residuals */
    NG_TO_REFINE, /* the gap at which the refinement of one network stops */
    NG_TO_MATCH   /* the gap up to which a verdict says that a network matches */
};

/* Each use takes a fixed multiple of the row's tolerance. */
double ng_tolerance(const struct ng_statistic *statistic, enum ng_tolerance_use use);

/* Gaps are those of log(x + offset), or plain differences if the offset is 0. */
double ng_ratio_offset(const struct ng_statistic *statistic);

/* What a tolerance is a share of, in a plain difference from this real value. */
double ng_magnitude(const struct ng_statistic *statistic, double real);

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
