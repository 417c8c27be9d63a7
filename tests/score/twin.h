/* A naive twin of scoring, which lists and sorts every pair. */
#ifndef TESTS_SCORE_TWIN_H
#define TESTS_SCORE_TWIN_H

#include "support/support.h"

struct results {
    netgrow_table *rows, *curves, *motifs, *notes;
};

/* Frees the scorer too. */
struct results results_of(netgrow_scorer *scorer, const netgrow_matrix *expression);
void free_results(struct results *results);

netgrow_options *score_options(bool all_pairs, const char *rank_by);

/* Entry u * nodes + v of `score` is that of u -> v, or -INFINITY for an unranked pair. */
void assert_scores_as_twin(const struct results *results, const char *name,
                           const netgrow_graph *truth, bool all_pairs, const double *score);

/* Whether some note of this kind has these words. */
bool has_note(const struct results *results, bool is_warning, const char *words);

#endif
