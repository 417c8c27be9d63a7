/* The statistics that a job measures, and their values for one network. */
#ifndef NG_MEASURE_SELECTION_H
#define NG_MEASURE_SELECTION_H

#include "core/options.h"
#include "measure/distribution.h"
#include "measure/user_statistics.h"

/* Release it with ng_free. The numbers come first in `of`, and then the distributions. It has
 * its own copies of a user's rows, so that it can outlive their context. */
struct ng_selection {
    int numbers, distributions;
    int64_t xmin; /* of exponents; 1 until it is set */
    int users;
    struct ng_user_statistic *copies; /* in the same block, behind `of` */
    const struct ng_statistic *of[];
};

extern const struct ng_selection ng_no_statistics;

/* What a job can use. */
struct ng_menu {
    unsigned networks; /* of enum ng_suits */
    unsigned defaults; /* of enum ng_default_in */
    bool has_distributions;
};

/* The option `statistics` of a job. */
#define NG_STATISTICS_OPTION(purpose)                                                              \
    {                                                                                              \
        "statistics", NG_PARAMETER_TEXT,                                                           \
            "the statistics to " purpose                                                           \
            ", with commas; `default`, `all` and `readouts` stand for those sets",                 \
            0, 0, 0, NULL                                                                          \
    }

/* From a list of names, which is optional and then stands for "default". The caller frees the
 * selection whether this succeeds or not. */
netgrow_status ng_select(netgrow_context *ctx, const char *list, struct ng_menu menu,
                         struct ng_selection **selection);

/* With room for every statistic that the context knows. */
netgrow_status ng_selection_new(netgrow_context *ctx, struct ng_selection **selection);

/* Does nothing if it is there already. */
void ng_selection_add(struct ng_selection *selection, const struct ng_statistic *statistic);

/* The place in `of`, or -1. */
int ng_selection_find(const struct ng_selection *selection, const struct ng_statistic *statistic);

/* Whether the selected statistics fix the value of this one, which is then no check on them. */
bool ng_selection_implies(const struct ng_selection *selection,
                          const struct ng_statistic *statistic);

static inline int ng_selection_size(const struct ng_selection *selection)
{
    return selection->numbers + selection->distributions;
}

/* Of those that suit the graph. */
struct ng_needs ng_selection_needs(const struct ng_selection *selection,
                                   const netgrow_graph *graph);

/* Where the values of one network go. Distributions start empty, and stay so if they do not suit.
 */
struct ng_measurement {
    double *number;
    struct ng_distribution *distribution;
};

/* Of a selected statistic: its number, or its distribution's share up to the threshold. */
double ng_measured(const struct ng_selection *selection, struct ng_measurement network,
                   const struct ng_statistic *statistic, int64_t threshold);

/* From a workspace that has been prepared for the selection. */
netgrow_status ng_selection_measure(const struct ng_selection *selection,
                                    const struct ng_workspace *workspace,
                                    struct ng_measurement into);

/* The numbers as a record, in which counts are exact. */
netgrow_status ng_selection_record(netgrow_context *ctx, const struct ng_selection *selection,
                                   const netgrow_graph *graph, uint64_t seed,
                                   netgrow_table **record);

#endif
