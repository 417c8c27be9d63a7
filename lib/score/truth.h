/* The true network, the pairs that count, and what each pair is to the network. */
#ifndef NG_SCORE_TRUTH_H
#define NG_SCORE_TRUTH_H

#include "core/span.h"
#include "graph/graph.h"

/* A pair u, v is of the first kind that fits it. */
enum ng_pair_kind {
    NG_TRUE_EDGE,
    NG_REVERSED, /* v -> u */
    NG_INDIRECT, /* u -> w -> v */
    NG_SIBLINGS, /* u <- w -> v */
    NG_UNRELATED,
    NG_PAIR_KINDS
};

enum {
    NG_SOURCE_STEPS = 1024 /* what the pairs of one source count for, between two polls */
};

struct ng_truth {
    netgrow_graph *graph; /* without names, self-loops or dual signs */
    struct ng_names genes;
    struct ng_name_index index;
    bool has_order; /* a folder has listed the genes as its data has them */

    int32_t source_count;
    int32_t *sources;                     /* the genes at which pairs start, ascending */
    int32_t *source_of;                   /* a gene's place among them, or -1 */
    int32_t (*kind_count)[NG_PAIR_KINDS]; /* of the pairs of each source */
};

/* Takes a zeroed truth, or one whose first genes are interned to fix their order. Free it even on
 * failure. */
netgrow_status ng_truth_set(netgrow_context *ctx, const netgrow_graph *graph, bool all_pairs,
                            struct ng_truth *truth);
void ng_truth_free(struct ng_truth *truth);

/* The number of a gene, or -1. */
static inline int32_t ng_truth_find(const struct ng_truth *truth, struct ng_span name)
{
    return ng_names_find(&truth->genes, &truth->index, name.text, name.length);
}

static inline int64_t ng_truth_pairs(const struct ng_truth *truth)
{
    return (int64_t)truth->source_count * (truth->graph->nodes - 1);
}

/* Marks what each gene is to u, and counts the kinds. `marks` has an entry for each gene, starts
 * zeroed, and needs no clearing, since the marks of one u are below those of any higher u. So u
 * must ascend from call to call. */
netgrow_status ng_mark_kinds(netgrow_context *ctx, const netgrow_graph *graph, int32_t u,
                             int64_t *marks, int32_t count[NG_PAIR_KINDS]);

static inline int64_t ng_first_mark(int32_t u)
{
    return ((int64_t)u + 1) * NG_PAIR_KINDS;
}

static inline enum ng_pair_kind ng_marked_kind(const int64_t *marks, int32_t u, int32_t v)
{
    return (enum ng_pair_kind)NG_MIN((uint64_t)(marks[v] - ng_first_mark(u)),
                                     (uint64_t)NG_UNRELATED);
}

static inline int8_t ng_sign_of_value(double value)
{
    return value > 0   ? NETGROW_SIGN_ACTIVATION
           : value < 0 ? NETGROW_SIGN_REPRESSION
                       : NETGROW_SIGN_UNKNOWN;
}

#endif
