/* The one table of results: what each simulated network was made from, and its raw statistics. */
#ifndef NG_ENSEMBLE_RESULTS_H
#define NG_ENSEMBLE_RESULTS_H

#include "core/sample.h"
#include "measure/selection.h"

/* A point is a model's parameters and a size. Its replicates are rows that follow one another. The
 * caller sets the first group and zeroes the rest, and frees it in any case. */
struct ng_results {
    const struct ng_selection *selection; /* borrowed */
    int64_t points, replicates;
    int parameter_count; /* 0 for shuffled and observed networks */
    int extra_numbers;   /* that an observer writes after those of the selection */

    double *parameters;                    /* by point */
    int32_t *nodes;                        /* by point */
    double *numbers;                       /* by row */
    struct ng_distribution *distributions; /* by row */
    bool *abandoned; /* by row: the network grew too dense, and has no values */
};

netgrow_status ng_results_allocate(netgrow_context *ctx, struct ng_results *results);
void ng_results_free(struct ng_results *results);

static inline int64_t ng_results_rows(const struct ng_results *results)
{
    return results->points * results->replicates;
}

static inline int ng_results_width(const struct ng_results *results)
{
    return results->selection->numbers + results->extra_numbers;
}

static inline double *ng_results_parameters(const struct ng_results *results, int64_t point)
{
    NG_CHECK(point >= 0 && point < results->points);
    return results->parameters + point * results->parameter_count;
}

static inline struct ng_measurement ng_results_row(const struct ng_results *results, int64_t row)
{
    NG_CHECK(row >= 0 && row < ng_results_rows(results));
    return (struct ng_measurement){results->numbers + row * ng_results_width(results),
                                   results->distributions +
                                       row * results->selection->distributions};
}

/* Copies one number of each replicate of a point into `values`. */
void ng_results_column(const struct ng_results *results, int64_t point, int column, double *values);

/* Makes a table of one row, for a network that is given. */
netgrow_status ng_results_observe(netgrow_context *ctx, const struct ng_selection *selection,
                                  const netgrow_graph *graph, uint64_t seed,
                                  struct ng_results *results);

#endif
