/* A prediction as it was given, and the judging of what its rows mean. */
#ifndef NG_SCORE_PREDICTION_H
#define NG_SCORE_PREDICTION_H

#include "score/notes.h"
#include "score/tally.h"

/* In the order of the option's choices. */
enum ng_rank_by {
    NG_BY_EVIDENCE,
    NG_BY_SIZE,
    NG_BY_LARGEST,
    NG_BY_SMALLEST,
    NG_BY_ORDER
};

enum ng_pair_direction {
    NG_DIRECTION_OPEN, /* the pairs may show that they have none */
    NG_AS_LISTED,
    NG_BOTH_WAYS
};

/* All of it is borrowed. */
struct ng_prediction {
    const char *name;
    const struct ng_names *genes;
    int64_t count;
    const int32_t *source, *target;
    const double *score; /* optional; NaN for an unranked pair */
    const int8_t *sign;  /* optional */
    const int8_t *way;   /* optional: NG_TWO_WAY for a row that stands for both pairs */
    const char *heading; /* optional: of the scores */
    enum ng_pair_direction direction;
    bool is_matrix, has_order;

    enum ng_rank_by rank_by;
    bool skips_unknown;
    netgrow_table *notes;
};

#define NG_NOTE(ctx, p, ...) ng_add_note(ctx, (p)->notes, (p)->name, false, __VA_ARGS__)
#define NG_WARN(ctx, p, ...) ng_add_note(ctx, (p)->notes, (p)->name, true, __VA_ARGS__)

static inline void ng_turn_round(struct ng_prediction *p)
{
    const int32_t *source = p->source;
    p->source = p->target;
    p->target = source;
}

/* meaning.c. Each settles one question, and notes what a user could not take for granted. */

/* Fills in the truth's number of each gene, or -1 for one that is skipped. */
netgrow_status ng_match_genes(netgrow_context *ctx, const struct ng_truth *truth,
                              const struct ng_prediction *p, int32_t *number);
netgrow_status ng_settle_sides(netgrow_context *ctx, const struct ng_truth *truth,
                               struct ng_prediction *p, const int32_t *number);
netgrow_status ng_settle_symmetry(netgrow_context *ctx, const struct ng_truth *truth,
                                  struct ng_prediction *p, const int32_t *number);

/* `signs_scores` tells whether the sign of a score is that of its edge. */
netgrow_status ng_settle_order(netgrow_context *ctx, struct ng_prediction *p, bool *signs_scores);

/* prediction.c */

netgrow_status ng_score_prediction(netgrow_context *ctx, const struct ng_truth *truth,
                                   struct ng_prediction *p, struct ng_scores *scores);

#endif
