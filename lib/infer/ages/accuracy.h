/* How well the order of arrival is recovered on the tested networks of a study. */
#ifndef NG_INFER_AGES_ACCURACY_H
#define NG_INFER_AGES_ACCURACY_H

#include "infer/ages/learning.h"

enum ng_age_method {
    NG_BY_LEARNING,
    NG_BY_DEGREE,
    NG_BY_ONION,
    NG_AGE_METHODS
};

enum {
    NG_AGE_GROUPS = 32
};

struct ng_age_accuracy {
    enum ng_age_method method; /* with the highest mean */

    /* Of Spearman's correlation with the true order. */
    double mean[NG_AGE_METHODS]; /* on the tested networks */
    double expected, low, high;  /* on the real one, with a 95% interval */

    /* Nodes fall into groups by their score. Of each group, the range of 95% of the true shares. */
    struct {
        double greatest_score, low, high;
    } group[NG_AGE_GROUPS];
};

/* Writes a score for each node, which is low for an old one. */
void ng_score_ages(const struct ng_clues *clues, enum ng_age_method method, int32_t *scores);

/* `fits` tells whether the real network is like the tested ones. */
netgrow_status ng_judge_ages(netgrow_context *ctx, const struct ng_age_study *study, bool fits,
                             struct ng_age_accuracy *accuracy);

static inline int ng_age_group(const struct ng_age_accuracy *accuracy, double score)
{
    int g = 0;
    while (score > accuracy->group[g].greatest_score)
        g++;
    return g;
}

#endif
