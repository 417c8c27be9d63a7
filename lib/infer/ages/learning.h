/* Learning, from networks of a model, to guess when each node arrived. */
#ifndef NG_INFER_AGES_LEARNING_H
#define NG_INFER_AGES_LEARNING_H

#include "ensemble/observation.h"
#include "infer/ages/clues.h"

struct ng_dated_network {
    struct ng_clues clues;
    double *arrival; /* the true rank of each node, as from ng_rank_shares */
};

/* The caller sets all but `networks`, and frees the study whether it succeeds or not. */
struct ng_age_study {
    const netgrow_model *model; /* checked */
    enum ng_observation observation;
    uint64_t seed;
    int32_t taught, tested; /* networks to learn from, and to judge the rule on */

    /* The taught ones, the tested ones, and last the real one, whose arrivals are not known. */
    struct ng_dated_network *networks;
};

/* Leaves a learned guess in the clues of the tested networks and the real one. */
netgrow_status ng_learn_ages(netgrow_context *ctx, const netgrow_graph *real,
                             struct ng_age_study *study);
void ng_age_study_free(struct ng_age_study *study);

/* (rank - 1/2) / count of each value, where equal ones have their mean rank. */
netgrow_status ng_rank_shares(netgrow_context *ctx, int32_t count, const int32_t *values,
                              double *shares);

#endif
