/* What the tests of motifs and of statistics against null networks share. */
#ifndef NG_ENSEMBLE_NULLS_H
#define NG_ENSEMBLE_NULLS_H

#include "core/options.h"
#include "ensemble/simulation.h"

/* The first options of both tests. */
enum {
    NG_NULLS,
    NG_SWAPS,
    NG_KEEP_MUTUAL,
    NG_KEEP_SIGNS,
    NG_NULL_OPTIONS,
    NG_MOTIF_CLASSES = NG_NULL_OPTIONS,   /* of a test of motifs */
    NG_NULL_STATISTICS = NG_NULL_OPTIONS, /* this and the next: of a test of statistics */
    NG_NULL_BINS
};

/* 20 trials an edge are several times what the counts of real networks need to settle. */
/* clang-format off */
#define NG_NULL_PARAMETERS(preset_nulls, least_nulls)                                              \
    [NG_NULLS] = {"nulls", NG_PARAMETER_INTEGER, "null networks to compare with",                  \
                  preset_nulls, least_nulls, 1e6, NULL},                                           \
    [NG_SWAPS] = {"swaps", NG_PARAMETER_INTEGER, "swap trials for each edge of a null network",    \
                  20, 1, 1e6, NULL},                                                               \
    [NG_KEEP_MUTUAL] = {"keep_mutual", NG_PARAMETER_FLAG,                                          \
                        "keep each node's number of mutual pairs, as well as its degrees",         \
                        1, 0, 1, NULL},                                                            \
    [NG_KEEP_SIGNS] = {"keep_signs", NG_PARAMETER_FLAG,                                            \
                       "keep how many edges of each sign every node sends and receives; none "     \
                       "does so only for the signed classes of motifs",                            \
                       NAN, 0, 1, NULL}
/* clang-format on */

extern const struct ng_parameter_table ng_motif_options, ng_null_test_options;

/* Fills `results`, of which the caller has set the selection and any extra numbers, with a row for
 * each null network. Of `simulation`, the caller sets the seed and any observer. */
netgrow_status ng_simulate_nulls(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, struct ng_simulation simulation,
                                 struct ng_results *results);

struct ng_null_summary {
    double mean, sd, z;
    double p_more, p_fewer; /* one-sided, with the observed network counted among the nulls */
};

/* Of the nulls in which the number is defined. `mean` is measured from `observed`. */
struct ng_null_summary ng_null_summary(const struct ng_results *nulls, int column, double observed);

static inline double ng_two_sided_p(const struct ng_null_summary *summary)
{
    return isnan(summary->p_more) ? NAN : fmin(1, 2 * fmin(summary->p_more, summary->p_fewer));
}

/* Adds the column `adjusted`, which corrects the column `of` for the number of rows by the method
 * of Benjamini and Hochberg. A row that every null network ties with is no test, and does not
 * count. */
netgrow_status ng_add_adjusted(netgrow_context *ctx, netgrow_table *table,
                               const struct ng_null_summary *summaries, const char *of,
                               const char *adjusted);

#endif
