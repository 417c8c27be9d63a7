/* The scores of one ranking. Only the true edges are sorted, and every other pair is counted
 * between or beside them, so the pairs that a ranking leaves out are never listed. */
#ifndef NG_SCORE_TALLY_H
#define NG_SCORE_TALLY_H

#include "score/truth.h"

/* A higher key stands earlier in a ranking. */
#define NG_UNRANKED INT64_MIN

enum {
    NG_CURVE_STEPS = 1000
};

struct ng_ranked_pair {
    int64_t key;
    int32_t target;
    int8_t sign;
};

/* The pairs of one source: those that are listed, each once, and the key of all the others. */
struct ng_ranked_row {
    const struct ng_ranked_pair *pairs;
    int32_t count;
    int64_t rest;
};

struct ng_pair_ranking {
    /* Of each true edge, in the order of the truth's `out`. They agree with the rows. */
    int64_t *edge_key;
    int8_t *edge_sign;

    /* The row stays valid until the next call. */
    struct ng_ranked_row (*row)(void *data, int32_t source);
    void *data;
};

/* Gives a zeroed ranking its arrays, with every edge unranked. Free it even on failure. */
netgrow_status ng_pair_ranking_begin(netgrow_context *ctx, const struct ng_truth *truth,
                                     struct ng_pair_ranking *ranking);
void ng_pair_ranking_free(struct ng_pair_ranking *ranking);

struct ng_scores {
    double aupr, auroc, sign_accuracy;
    int64_t signed_edges, ranked_pairs;

    /* The same area among the ranked pairs alone, and its standard error under chance. */
    double ranked_auroc, ranked_auroc_error;

    struct {
        int64_t pairs;
        double early; /* how many are expected among as many first pairs as there are true edges */
        double auroc; /* of the true edges against these */
    } kinds[NG_PAIR_KINDS];

    double curve[NG_CURVE_STEPS + 1]; /* the pairs that it takes to reach each step of recall */
    double first_precision;           /* the limit at no recall */
};

netgrow_status ng_tally(netgrow_context *ctx, const struct ng_truth *truth,
                        const struct ng_pair_ranking *ranking, struct ng_scores *scores);

#endif
