/* The statistics of a directed graph's signs, kept up to date as single signs turn. */
#ifndef NG_REFINE_SIGN_COUNTS_H
#define NG_REFINE_SIGN_COUNTS_H

#include "measure/statistics.h"

/* The caller zeroes this before and frees it afterwards. An edge is signed if it is + or -. */
struct ng_sign_counts {
    netgrow_graph *graph;
    int32_t *activated, *signed_targets; /* by node */
    int64_t activating, signed_edges;    /* with the self-loops */
    int64_t pure_tfs, judged_tfs;
    int64_t ffls[NG_FFL_TYPES], signed_ffls;
    int64_t work; /* about the steps taken so far */
};

/* The graph has signs, and is borrowed. */
netgrow_status ng_sign_counts_init(netgrow_context *ctx, netgrow_graph *graph,
                                   struct ng_sign_counts *counts);
void ng_sign_counts_free(struct ng_sign_counts *counts);

/* Makes + of -, or - of +, in the graph too. `edge` is a place in graph->out, in the row of `tf`,
 * or else that of a self-loop among the graph's signs.
 */
void ng_turn_sign(struct ng_sign_counts *counts, int32_t tf, int64_t edge);

/* Of a row that has `of_signs`. A share has `*cases`, and is NaN if there are none; a count has 1.
 */
double ng_sign_value(const struct ng_sign_counts *counts, const struct ng_statistic *statistic,
                     double *cases);

static inline bool ng_is_signed(int sign)
{
    return sign == NETGROW_SIGN_ACTIVATION || sign == NETGROW_SIGN_REPRESSION;
}

#endif
