/* The baseline that ranks pairs by the size of Pearson's correlation, whose sign it predicts. */
#ifndef NG_SCORE_CORRELATION_H
#define NG_SCORE_CORRELATION_H

#include "core/pool.h"
#include "expression/expression.h"
#include "score/tally.h"

/* `number` is from ng_match_expression with the truth's genes. With the optional `factor` of
 * ng_library_factors, a count x is taken as log(1 + factor x). A gap is taken as the gene's mean,
 * and the pairs of a gene that does not vary, or has no data, are unranked. */
netgrow_status ng_score_correlation(netgrow_context *ctx, const struct ng_truth *truth,
                                    const struct ng_expression *data, const int32_t *number,
                                    const double *factor, struct ng_scores *scores);

/* Each gene's values, less their mean and scaled to the length 1, for the correlations of chosen
 * pairs. A gene that does not vary has the sd 0, and zeros as a gap has. */
struct ng_standard_scores {
    int32_t genes, samples;
    int64_t stride; /* of a gene's values, which end in zeros */
    float *value;
    double *mean, *sd;
};

/* Of dense data in which `number` leaves no gene out. The values are optional. All lives in the
 * pool. */
netgrow_status ng_standardize(netgrow_context *ctx, const struct ng_expression *data,
                              const int32_t *number, bool with_values, struct ng_pool *pool,
                              struct ng_standard_scores *z);

/* `count` is a stride. */
float ng_sum_of_products(const float *a, const float *b, int64_t count);

static inline double ng_correlation_of(const struct ng_standard_scores *z, int32_t u, int32_t v)
{
    return ng_sum_of_products(z->value + u * z->stride, z->value + v * z->stride, z->stride);
}

#endif
