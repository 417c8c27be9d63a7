/* What a rewiring sets and holds: first by name, and then in the numbers of one network. */
#ifndef NG_REWIRE_PLAN_H
#define NG_REWIRE_PLAN_H

#include "measure/selection.h"

/* A job's table of options has these rows one after the other, in this order. */
enum {
    NG_SET_OPTION,
    NG_HOLD_OPTION,
    NG_FREE_OPTION,
    NG_TOLERANCE_OPTION,
    NG_HOLD_TOLERANCE_OPTION,
    NG_PLAN_OPTIONS
};

/* clang-format off */
#define NG_PLAN_PARAMETERS                                                                         \
    {"set", NG_PARAMETER_TEXT,                                                                     \
     "statistics with their new values, with commas: ffls=900, or ffls=0.5x for a multiple",       \
     0, 0, 0, NULL},                                                                               \
    {"hold", NG_PARAMETER_TEXT,                                                                    \
     "the statistics to hold, with commas; `default`, `all` and `none` stand for those sets",      \
     0, 0, 0, NULL},                                                                               \
    {"free", NG_PARAMETER_TEXT, "statistics not to hold, with commas", 0, 0, 0, NULL},             \
    {"tolerance", NG_PARAMETER_REAL, "how far a value that is set may be off, as a share of it",   \
     0.02, 1e-4, 1, NULL},                                                                         \
    {"hold_tolerance", NG_PARAMETER_REAL, "how far a held value may move, as a share of it",       \
     0.05, 1e-4, 10, NULL}
/* clang-format on */

/* Of the table of each statistic before and after. */
#define NG_CHANGES_FILE "statistics.tsv"

enum ng_treatment {
    NG_LEFT_FREE,
    NG_HELD,
    NG_HELD_EXACTLY,
    NG_SET,
    NG_SET_TO_A_MULTIPLE
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_rewiring_plan {
    struct ng_selection *selection; /* all that is measured before and after */
    struct ng_instruction {
        enum ng_treatment treatment;
        double number;
    } * of; /* by place in the selection */
    double tolerance, hold_tolerance;
    double swaps; /* for each edge, to mix the network once it has its values */
};

/* From the rows of NG_PLAN_PARAMETERS, which begin at `first`. `shown` is an optional list of
 * further statistics to measure. An `acyclic` network stays so. */
netgrow_status ng_plan_read(netgrow_context *ctx, const netgrow_options *options, int first,
                            const char *shown, bool directed, bool acyclic,
                            struct ng_rewiring_plan *plan);
void ng_plan_free(struct ng_rewiring_plan *plan);

/* Of any statistic, also one that the plan does not measure. */
enum ng_treatment ng_treatment_of(const struct ng_rewiring_plan *plan,
                                  const struct ng_statistic *statistic);

/* Whether it is set, or counts the same thing as one that is, and so cannot stay as it was. */
bool ng_moves_with_plan(const struct ng_rewiring_plan *plan, const struct ng_statistic *statistic);

/* Appends the settings, as in "ffls=0.5x,modularity=0.4". */
void ng_append_settings(const struct ng_rewiring_plan *plan, char *text, size_t size);

/* One statistic of the plan, in one network. */
struct ng_aim {
    const struct ng_statistic *statistic;
    enum ng_treatment treatment; /* a value that the network lacks is left free */
    double before, target, tolerance, value;

    /* See steering.h. */
    double weight;
    int64_t objections;
};

static inline bool ng_is_set(enum ng_treatment treatment)
{
    return treatment == NG_SET || treatment == NG_SET_TO_A_MULTIPLE;
}

/* How far a value is from the target, in tolerances. A share of the loops that is held does not
 * keep them from all going. */
static inline double ng_aim_gap(const struct ng_aim *aim, double value)
{
    if (isnan(value))
        return aim->statistic->of_signs && !ng_is_set(aim->treatment) ? 0 : 1e6;
    return fabs(value - aim->target) / aim->tolerance;
}

/* How far its value is outside its tolerance; 0 if it is met. */
static inline double ng_aim_excess(const struct ng_aim *aim)
{
    return aim->treatment == NG_LEFT_FREE ? 0 : fmax(ng_aim_gap(aim, aim->value) - 1, 0);
}

/* Fills `aims`, one for each place of the selection, from the network's values. */
netgrow_status ng_plan_aims(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                            const netgrow_graph *graph, uint64_t seed, struct ng_aim *aims);

/* Lets a share that rests on so many cases be off by what one case makes, or half if it is set. */
void ng_allow_for_cases(struct ng_aim *aim, double cases);

#endif
