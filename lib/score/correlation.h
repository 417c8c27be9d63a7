/* The baseline that ranks pairs by the size of Pearson's correlation, whose sign it predicts. */
#ifndef NG_SCORE_CORRELATION_H
#define NG_SCORE_CORRELATION_H

#include "expression/expression.h"
#include "score/tally.h"

/* `number` is from ng_match_expression with the truth's genes. With the optional `factor` of
 * ng_library_factors, a count x is taken as log(1 + factor x). A gap is taken as the gene's mean,
 * and the pairs of a gene that does not vary, or has no data, are unranked. */
netgrow_status ng_score_correlation(netgrow_context *ctx, const struct ng_truth *truth,
                                    const struct ng_expression *data, const int32_t *number,
                                    const double *factor, struct ng_scores *scores);

#endif
