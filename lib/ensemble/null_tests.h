/* The three tests against null networks, in parts, so that one set of those can serve several. A
 * test is started, its question goes to ng_simulate_nulls, and it then gives its table. It must not
 * move in between. */
#ifndef NG_ENSEMBLE_NULL_TESTS_H
#define NG_ENSEMBLE_NULL_TESTS_H

#include "ensemble/nulls.h"
#include "motifs/motif_rows.h"

/* The caller zeroes this before and frees it afterwards. The nulls take its selection. */
struct ng_statistic_test {
    struct ng_null_question question;
    struct ng_selection *selection;
    struct ng_results real;
};

/* `for_properties` also measures what ng_judge_properties needs, without a row for it. */
netgrow_status ng_statistic_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                       const char *list, bool for_properties, uint64_t seed,
                                       struct ng_statistic_test *test);
netgrow_status ng_statistic_test_table(netgrow_context *ctx, const struct ng_statistic_test *test,
                                       const struct ng_results *nulls, netgrow_table **table);
void ng_statistic_test_free(struct ng_statistic_test *test);

/* The caller zeroes this before and frees `observed` afterwards. */
struct ng_spectrum_test {
    struct ng_null_question question;
    int bins_per_octave;
    netgrow_table *observed;
};

netgrow_status ng_spectrum_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                      const netgrow_options *options,
                                      struct ng_spectrum_test *test);
netgrow_status ng_spectrum_test_table(netgrow_context *ctx, const struct ng_spectrum_test *test,
                                      const struct ng_results *nulls, netgrow_table **table);

struct ng_motif_test {
    struct ng_null_question question;
    struct ng_motif_rows rows;
    ng_uint128 observed[NG_MAX_MOTIF_ROWS];
    struct ng_null_summary answers[NG_MAX_MOTIF_ROWS];
};

netgrow_status ng_motif_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                   enum ng_motif_classes classes, struct ng_motif_test *test);

/* If no null network was drawn, it has only the counts. */
netgrow_status ng_motif_test_table(netgrow_context *ctx, const struct ng_motif_test *test,
                                   const struct ng_results *nulls, netgrow_table **table);

#endif
