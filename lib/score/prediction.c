/* The rows of a prediction, gathered by their source and scored. */
#include "score/prediction.h"

#include "core/memory.h"
#include "core/sort.h"

#include <inttypes.h>

/* A warning needs so many standard errors, since the edges of one regulator are not independent. */
#define BEYOND_CHANCE 4.0
#define POOR_AUROC 0.4

struct gathered {
    const struct ng_truth *truth;
    const struct ng_prediction *prediction;
    int32_t *number; /* in the truth, of each gene of the prediction */
    bool signs_scores;

    /* Gene u has the pairs from start[u] to end[u], also where they do not count. */
    struct ng_ranked_pair *pairs;
    int64_t *start, *end;
    int64_t unscored, repeats;

    int64_t *reverse_key; /* of each true edge */
    struct ng_pair_ranking ranking;
};

static inline bool goes_both_ways(const struct ng_prediction *p, int64_t i)
{
    return p->direction == NG_BOTH_WAYS || (p->way && p->way[i] & NG_TWO_WAY);
}

static inline bool lacks_score(const struct ng_prediction *p, int64_t i)
{
    return p->score && p->rank_by != NG_BY_ORDER && isnan(p->score[i]);
}

/* Adding 0 makes one key of 0 and -0. */
static inline int64_t key_of(const struct ng_prediction *p, int64_t i)
{
    if (p->rank_by == NG_BY_ORDER || !p->score)
        return ng_key_of_real(p->rank_by == NG_BY_ORDER ? (double)(p->count - i) : 0);
    double score = p->score[i];
    return ng_key_of_real((p->rank_by == NG_BY_SIZE      ? fabs(score)
                           : p->rank_by == NG_BY_LARGEST ? score
                                                         : -score) +
                          0.0);
}

/* Runs twice: without `pairs` it only moves the ends, and so counts. */
static netgrow_status distribute(netgrow_context *ctx, struct gathered *g)
{
    const struct ng_prediction *p = g->prediction;
    g->unscored = 0;
    for (int64_t i = 0; i < p->count; i++) {
        int32_t u = g->number[p->source[i]], v = g->number[p->target[i]];
        NG_PASS(ng_poll_at(ctx, i));
        if (u < 0 || v < 0 || u == v)
            continue;
        if (lacks_score(p, i)) {
            g->unscored++;
            continue;
        }
        bool both = goes_both_ways(p, i);
        int64_t at = g->end[u]++, back = both ? g->end[v]++ : 0;
        if (!g->pairs)
            continue;
        int8_t sign = (int8_t)(p->sign ? p->sign[i] : NETGROW_SIGN_UNKNOWN);
        if (g->signs_scores && sign == NETGROW_SIGN_UNKNOWN)
            sign = ng_sign_of_value(p->score[i]);
        g->pairs[at] = (struct ng_ranked_pair){key_of(p, i), v, sign};
        if (both)
            g->pairs[back] = (struct ng_ranked_pair){g->pairs[at].key, u, sign};
    }
    return NETGROW_OK;
}

/* Leaves the best row of each pair, and in place[v] where the pair of u and v stands. Places below
 * the start of u are those of earlier genes. Equal rows with opposite signs give none. */
static netgrow_status merge_repeats(netgrow_context *ctx, struct gathered *g, int32_t u,
                                    int64_t *place)
{
    int64_t kept = g->start[u];
    for (int64_t i = kept; i < g->end[u]; i++) {
        struct ng_ranked_pair pair = g->pairs[i];
        NG_PASS(ng_poll_at(ctx, i));
        if (place[pair.target] < g->start[u]) {
            g->pairs[place[pair.target] = kept++] = pair;
            continue;
        }
        struct ng_ranked_pair *earlier = &g->pairs[place[pair.target]];
        if (pair.key == earlier->key)
            earlier->sign = (int8_t)(earlier->sign | pair.sign);
        else if (pair.key > earlier->key)
            *earlier = pair;
    }
    g->repeats += g->end[u] - kept;
    g->end[u] = kept;
    return NETGROW_OK;
}

static void look_up_edges(struct gathered *g, int32_t u, const int64_t *place)
{
    const netgrow_graph *graph = g->truth->graph;
    for (int64_t e = graph->out.start[u]; e < graph->out.start[u + 1]; e++) {
        int64_t at = place[graph->out.node[e]];
        if (at >= g->start[u]) {
            g->ranking.edge_key[e] = g->pairs[at].key;
            g->ranking.edge_sign[e] = g->pairs[at].sign;
        }
    }
    for (const int32_t *w = ng_row(&graph->in, u); w < ng_row(&graph->in, u + 1); w++)
        g->reverse_key[ng_adjacency_find(&graph->out, *w, u)] =
            place[*w] >= g->start[u] ? g->pairs[place[*w]].key : NG_UNRANKED;
}

static netgrow_status gather(netgrow_context *ctx, struct gathered *g)
{
    netgrow_status status;
    int32_t genes = g->truth->genes.count;
    int64_t total = 0, *place;
    NG_TRY(NG_ALLOC(ctx, place, genes));
    NG_TRY(NG_ALLOC(ctx, g->start, genes));
    NG_TRY(NG_ZALLOC(ctx, g->end, genes));
    NG_TRY(distribute(ctx, g));
    for (int32_t u = 0; u < genes; u++) {
        g->start[u] = total;
        total += g->end[u];
        g->end[u] = g->start[u];
        place[u] = -1;
    }
    NG_TRY(NG_ALLOC(ctx, g->pairs, total));
    NG_TRY(distribute(ctx, g));
    NG_TRY(NG_ALLOC(ctx, g->reverse_key, g->truth->graph->edges));
    NG_TRY(ng_pair_ranking_begin(ctx, g->truth, &g->ranking));
    for (int32_t u = 0; u < genes; u++) {
        NG_TRY(ng_poll_at(ctx, u));
        NG_TRY(merge_repeats(ctx, g, u, place));
        look_up_edges(g, u, place);
    }
done:
    ng_free(place);
    return status;
}

static struct ng_ranked_row row_of(void *data, int32_t u)
{
    const struct gathered *g = data;
    return (struct ng_ranked_row){g->pairs + g->start[u], (int32_t)(g->end[u] - g->start[u]),
                                  NG_UNRANKED};
}

static netgrow_status note_rows(netgrow_context *ctx, const struct gathered *g,
                                const struct ng_scores *scores)
{
    const struct ng_prediction *p = g->prediction;
    int64_t outside = -scores->ranked_pairs;
    for (int32_t u = 0; u < g->truth->genes.count; u++)
        outside += g->end[u] - g->start[u];
    if (g->unscored > 0)
        NG_PASS(ng_add_note(ctx, p->notes, p->name, !p->is_matrix,
                            "pairs without a score are unranked (%" PRId64 ")", g->unscored));
    if (g->repeats > 0 && p->direction != NG_BOTH_WAYS && !p->way)
        NG_PASS(NG_NOTE(ctx, p, "a repeated pair keeps its best score (%" PRId64 " repeats)",
                        g->repeats));
    if (outside > 0)
        NG_PASS(NG_NOTE(ctx, p,
                        "pairs that start at no regulator do not count (%" PRId64 " of %" PRId64
                        "); {pairs=all} counts them",
                        outside, outside + scores->ranked_pairs));
    return scores->ranked_pairs == 0 ? NG_WARN(ctx, p, "it ranks none of the pairs that count")
                                     : NETGROW_OK;
}

/* The two ways in which a ranking may have been read backwards. */
static netgrow_status warn_of_reversal(netgrow_context *ctx, const struct gathered *g,
                                       const struct ng_scores *scores)
{
    const struct ng_prediction *p = g->prediction;
    int64_t forward = 0, backward = 0;
    for (int64_t e = 0; e < g->truth->graph->edges; e++) {
        forward += g->ranking.edge_key[e] > g->reverse_key[e];
        backward += g->ranking.edge_key[e] < g->reverse_key[e];
    }
    if (backward > 2 * forward &&
        (double)(backward - forward) > BEYOND_CHANCE * sqrt((double)(backward + forward)))
        NG_PASS(NG_WARN(ctx, p,
                        "%" PRId64 " true edges rank below their reverse, and only %" PRId64
                        " above it; if targets and regulators have changed places, give or drop "
                        "{transpose=true}",
                        backward, forward));
    if (scores->ranked_auroc < fmin(POOR_AUROC, 0.5 - BEYOND_CHANCE * scores->ranked_auroc_error))
        NG_PASS(NG_WARN(ctx, p,
                        "among the pairs that it ranks, the true edges come late (AUROC %.2f); if "
                        "its scores run the other way, give {rank_by=%s}",
                        scores->ranked_auroc,
                        p->rank_by == NG_BY_SMALLEST || g->signs_scores ? "largest" : "smallest"));
    return NETGROW_OK;
}

netgrow_status ng_score_prediction(netgrow_context *ctx, const struct ng_truth *truth,
                                   struct ng_prediction *p, struct ng_scores *scores)
{
    netgrow_status status;
    struct gathered g = {truth, p, .ranking = {.row = row_of, .data = &g}};
    NG_TRY(NG_ALLOC(ctx, g.number, p->genes->count));
    NG_TRY(ng_match_genes(ctx, truth, p, g.number));
    NG_TRY(ng_settle_sides(ctx, truth, p, g.number));
    NG_TRY(ng_settle_symmetry(ctx, truth, p, g.number));
    NG_TRY(ng_settle_order(ctx, p, &g.signs_scores));
    NG_TRY(gather(ctx, &g));
    NG_TRY(ng_tally(ctx, truth, &g.ranking, scores));
    NG_TRY(note_rows(ctx, &g, scores));
    NG_TRY(warn_of_reversal(ctx, &g, scores));
done:
    ng_free(g.number);
    ng_free(g.pairs);
    ng_free(g.start);
    ng_free(g.end);
    ng_free(g.reverse_key);
    ng_pair_ranking_free(&g.ranking);
    return status;
}
