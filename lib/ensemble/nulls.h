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
    [NG_NULLS] = {"nulls", NG_PARAMETER_INTEGER,                                                   \
                  "null networks to compare with; auto draws as many as the question needs",       \
                  preset_nulls, least_nulls, 1e6, ng_automatic},                                   \
    [NG_SWAPS] = {"swaps", NG_PARAMETER_INTEGER, "swap trials for each edge of a null network",    \
                  20, 1, 1e6, NULL},                                                               \
    [NG_KEEP_MUTUAL] = {"keep_mutual", NG_PARAMETER_FLAG,                                          \
                        "keep each node's number of mutual pairs, as well as its degrees",         \
                        1, 0, 1, NULL},                                                            \
    [NG_KEEP_SIGNS] = {"keep_signs", NG_PARAMETER_FLAG,                                            \
                       "keep how many edges of each sign every node sends and receives; with "     \
                       "none, the signed classes of motifs keep the wiring and shuffle the signs", \
                       NAN, 0, 1, NULL}
/* clang-format on */

extern const struct ng_parameter_table ng_motif_options, ng_null_test_options;

#define NG_NULL_SIGNIFICANCE 0.05

enum {
    NG_FIRST_NULLS = 200 /* that "auto" draws before it looks: z is then known to about 5% */
};

/* The options of either test serve. */
netgrow_status ng_resolve_null_options(netgrow_context *ctx, const netgrow_options *options,
                                       netgrow_options *view);
bool ng_keeps_signs(const netgrow_graph *graph, const netgrow_options *options);
bool ng_shuffles_only_signs(const netgrow_graph *graph, const netgrow_options *options);
netgrow_status ng_null_freedom(netgrow_context *ctx, const netgrow_graph *graph,
                               const netgrow_options *options, enum ng_freedom *freedom);

/* Where an observed value may lie from those of the null networks. */
enum ng_side {
    NG_ABOVE,
    NG_BELOW,
    NG_EITHER_SIDE,
    NG_SIDES
};

struct ng_null_summary {
    double count;       /* of the null networks in which the number is defined */
    double mean, sd, z; /* `mean` is measured from the observed value */
    double p[NG_SIDES]; /* with the observed network counted among the nulls */
    double adjusted[NG_SIDES];
};

/* Leaves `adjusted` alone. */
struct ng_null_summary ng_null_summary(const struct ng_results *nulls, int column, double observed);

/* What one test asks of each null network. */
struct ng_null_question {
    /* Writes the `width` numbers of a network. Without it, they are those of the selection. */
    netgrow_status (*record)(const void *test, const struct ng_workspace *workspace,
                             double *numbers);
    const void *test;
    int width;
    enum ng_need needs; /* only one question of a set may have any */

    int rows;               /* so many of the numbers are tested */
    const double *observed; /* NULL if they are recorded less the observed value */
    bool two_sided;         /* else each side is a question of its own */

    /* What ng_simulate_nulls fills in. */
    struct ng_null_summary *answers;
    int first; /* the column of the results at which its numbers begin */
};

#define NG_QUESTIONS(...) ((struct ng_null_question *[]){__VA_ARGS__, NULL})

/* Draws one set of null networks for all `questions`, a list that ends with NULL. It fills
 * `results`, of which the caller has set the selection, with a row for each, and then the answers.
 * Those of a question are adjusted for its number of rows by the method of Benjamini and Hochberg;
 * a row that every null network ties with is no test, and does not count. */
netgrow_status ng_simulate_nulls(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, uint64_t seed,
                                 struct ng_null_question *const *questions,
                                 struct ng_results *results);

/* Adds the column nulls, from which netgrow_null_describe_test() learns how many were drawn. */
netgrow_status ng_add_null_count(netgrow_context *ctx, const struct ng_results *nulls,
                                 netgrow_table *table);

#endif
