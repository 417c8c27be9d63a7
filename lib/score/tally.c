#include "score/tally.h"

#include "core/memory.h"
#include "core/sort.h"

/* A key that true edges have, and the false pairs down to it. */
struct level {
    int64_t key;
    int64_t earlier_edges;
    int64_t above; /* and below the level before */
    int64_t tied;
};

/* The levels descend, and a last one without edges takes the pairs below them all. Keys from `top`
 * down fall into buckets of equal width, each of which knows its first level. */
struct levels {
    struct level *level;
    int64_t count, buckets, top;
    int64_t *first;
    int shift;
};

/* The best pairs so far, enough to fill `wanted` places. An entry stands for some pairs of one
 * kind and key. Those that tie at the threshold may be most of all pairs, and are only counted. */
struct leaders {
    struct ng_keyed *entry, *spare;
    int64_t count, capacity, wanted, threshold;
    int64_t at_threshold[NG_PAIR_KINDS];
};

struct tally {
    netgrow_context *ctx;
    struct levels levels;
    struct leaders leaders;
    ng_uint128 half_wins[NG_PAIR_KINDS]; /* 2 for an edge above a false pair, and 1 for a tie */
    int64_t *marks;
};

netgrow_status ng_pair_ranking_begin(netgrow_context *ctx, const struct ng_truth *truth,
                                     struct ng_pair_ranking *ranking)
{
    NG_PASS(NG_ALLOC(ctx, ranking->edge_key, truth->graph->edges));
    for (int64_t i = 0; i < truth->graph->edges; i++)
        ranking->edge_key[i] = NG_UNRANKED;
    return NG_ZALLOC(ctx, ranking->edge_sign, truth->graph->edges);
}

void ng_pair_ranking_free(struct ng_pair_ranking *ranking)
{
    ng_free(ranking->edge_key);
    ng_free(ranking->edge_sign);
}

static int64_t pairs_of(struct ng_keyed entry)
{
    return entry.value / NG_PAIR_KINDS;
}

/* Raises the threshold to the key at which the places run out. Fewer entries than places stay. */
static netgrow_status cut_leaders(netgrow_context *ctx, struct leaders *leaders)
{
    struct ng_keyed *entry = leaders->entry;
    NG_PASS(ng_sort_keyed(ctx, leaders->count, entry, leaders->spare));
    int64_t last = leaders->count, filled = 0, kept = 0;
    while (last > 0 && filled < leaders->wanted)
        filled += pairs_of(entry[--last]);
    if (filled < leaders->wanted)
        return NETGROW_OK;
    leaders->threshold = entry[last].key;
    memset(leaders->at_threshold, 0, sizeof leaders->at_threshold);
    for (int64_t i = 0; i < leaders->count; i++)
        if (entry[i].key == leaders->threshold)
            leaders->at_threshold[entry[i].value % NG_PAIR_KINDS] += pairs_of(entry[i]);
        else if (i > last)
            entry[kept++] = entry[i];
    leaders->count = kept;
    return NETGROW_OK;
}

static inline netgrow_status offer(netgrow_context *ctx, struct leaders *leaders, int64_t key,
                                   enum ng_pair_kind kind, int64_t pairs)
{
    if (key < leaders->threshold)
        return NETGROW_OK;
    if (key == leaders->threshold) {
        leaders->at_threshold[kind] += pairs;
        return NETGROW_OK;
    }
    leaders->entry[leaders->count++] = (struct ng_keyed){key, pairs * NG_PAIR_KINDS + kind};
    return leaders->count == leaders->capacity ? cut_leaders(ctx, leaders) : NETGROW_OK;
}

/* The pairs at the threshold share the places that are left. */
static netgrow_status share_places(netgrow_context *ctx, struct leaders *leaders,
                                   struct ng_scores *scores)
{
    NG_PASS(cut_leaders(ctx, leaders));
    int64_t left = leaders->wanted, tied = 0;
    for (int64_t i = 0; i < leaders->count; i++) {
        struct ng_keyed entry = leaders->entry[i];
        scores->kinds[entry.value % NG_PAIR_KINDS].early += (double)pairs_of(entry);
        left -= pairs_of(entry);
    }
    for (int kind = 0; kind < NG_PAIR_KINDS; kind++)
        tied += leaders->at_threshold[kind];
    for (int kind = 0; kind < NG_PAIR_KINDS; kind++)
        scores->kinds[kind].early +=
            (double)left * (double)leaders->at_threshold[kind] / (double)tied;
    return NETGROW_OK;
}

static inline int64_t bucket_of(const struct levels *levels, int64_t key)
{
    uint64_t depth = ((uint64_t)levels->top - (uint64_t)NG_MIN(key, levels->top)) >> levels->shift;
    return (int64_t)NG_MIN(depth, (uint64_t)levels->buckets - 1);
}

/* The outermost levels are left out of the range, since an infinite score, a zero and the unranked
 * lie far from all others. */
static netgrow_status make_buckets(netgrow_context *ctx, struct levels *levels)
{
    int64_t outermost = NG_MIN(2, (levels->count - 1) / 2), at = 0;
    levels->top = levels->level[outermost].key;
    levels->buckets = 4 * levels->count;
    uint64_t range =
        (uint64_t)levels->top - (uint64_t)levels->level[levels->count - 1 - outermost].key;
    while (range >> levels->shift >= (uint64_t)levels->buckets)
        levels->shift++;
    NG_PASS(NG_ALLOC(ctx, levels->first, levels->buckets + 1));
    for (int64_t bucket = 0; bucket <= levels->buckets; bucket++) {
        while (at < levels->count && bucket_of(levels, levels->level[at].key) < bucket)
            at++;
        levels->first[bucket] = at;
    }
    return NETGROW_OK;
}

/* `sorted` holds the true edges. One more level closes the last, so that each knows its edges. */
static netgrow_status make_levels(netgrow_context *ctx, const struct ng_keyed *sorted,
                                  int64_t edges, struct levels *levels)
{
    NG_PASS(NG_ALLOC(ctx, levels->level, edges + 2));
    for (int64_t i = edges - 1; i >= 0; i--)
        if (i == edges - 1 || sorted[i].key != sorted[i + 1].key)
            levels->level[levels->count++] = (struct level){sorted[i].key, edges - 1 - i, 0, 0};
    levels->level[levels->count] = levels->level[levels->count + 1] =
        (struct level){NG_UNRANKED, edges, 0, 0};
    return make_buckets(ctx, levels);
}

static inline int64_t edges_at(const struct level *level)
{
    return level[1].earlier_edges - level->earlier_edges;
}

/* The first level that is not above the key. */
static inline struct level *level_of(const struct levels *levels, int64_t key)
{
    const int64_t *first = &levels->first[bucket_of(levels, key)];
    struct level *level = &levels->level[first[0]];
    for (int64_t length = first[1] - first[0], half; (half = length / 2) > 0; length -= half)
        level += level[half - 1].key > key ? half : 0;
    return level + (level->key > key);
}

static inline netgrow_status count_false(struct tally *tally, int64_t key, enum ng_pair_kind kind,
                                         int64_t pairs)
{
    struct level *level = level_of(&tally->levels, key);
    bool ties = level->key == key;
    *(ties ? &level->tied : &level->above) += pairs;
    tally->half_wins[kind] +=
        (ng_uint128)(uint64_t)pairs * (uint64_t)(level->earlier_edges + level[ties].earlier_edges);
    return offer(tally->ctx, &tally->leaders, key, kind, pairs);
}

static netgrow_status count_row(struct tally *tally, const struct ng_truth *truth, int32_t source,
                                struct ng_ranked_row row, struct ng_scores *scores)
{
    int32_t u = truth->sources[source], left[NG_PAIR_KINDS];
    memcpy(left, truth->kind_count[source], sizeof left);
    for (int kind = 0; kind < NG_PAIR_KINDS; kind++)
        scores->kinds[kind].pairs += left[kind];
    scores->ranked_pairs += row.rest == NG_UNRANKED ? row.count : truth->graph->nodes - 1;
    if (row.count > 0)
        NG_PASS(ng_mark_kinds(tally->ctx, truth->graph, u, tally->marks, left));
    for (int32_t i = 0; i < row.count; i++) {
        enum ng_pair_kind kind = ng_marked_kind(tally->marks, u, row.pairs[i].target);
        left[kind]--;
        NG_PASS(ng_poll_at(tally->ctx, i + 1));
        if (kind != NG_TRUE_EDGE)
            NG_PASS(count_false(tally, row.pairs[i].key, kind, 1));
    }
    for (enum ng_pair_kind kind = NG_REVERSED; kind < NG_PAIR_KINDS; kind++)
        if (left[kind] > 0)
            NG_PASS(count_false(tally, row.rest, kind, left[kind]));
    return NETGROW_OK;
}

/*
 * A group of n tied pairs, t of them true, follows k pairs of which TP were true. After x of its
 * pairs, TP + r x are true with r = t / n, so the precision is (TP + r x) / (k + x). Its integral
 * over the r dx true pairs is r (t + (TP - r k) ln((k + n) / k)).
 */
static void follow_curve(const struct levels *levels, int64_t edges, struct ng_scores *scores)
{
    double k = 0, area = 0;
    int step = 1;
    for (const struct level *level = levels->level; level < levels->level + levels->count;
         level++) {
        double found = (double)level->earlier_edges, t = (double)edges_at(level),
               n = t + (double)level->tied, r = t / n;
        k += (double)level->above;
        if (k == 0)
            scores->first_precision = r;
        area += r * (t + (k > 0 ? (found - r * k) * log1p(n / k) : 0));
        for (; step * edges <= level[1].earlier_edges * NG_CURVE_STEPS; step++)
            scores->curve[step] = k + ((double)(step * edges) / NG_CURVE_STEPS - found) / r;
        k += n;
    }
    scores->aupr = area / (double)edges;
}

static void find_areas(const struct tally *tally, int64_t edges, struct ng_scores *scores)
{
    double wins = 0, false_pairs = 0;
    for (int kind = NG_REVERSED; kind < NG_PAIR_KINDS; kind++) {
        double pairs = (double)scores->kinds[kind].pairs, own = (double)tally->half_wins[kind] / 2;
        scores->kinds[kind].auroc = pairs > 0 ? own / pairs / (double)edges : NAN;
        wins += own;
        false_pairs += pairs;
    }
    scores->auroc = false_pairs > 0 ? wins / false_pairs / (double)edges : NAN;

    const struct level *last = &tally->levels.level[tally->levels.count - 1];
    double missed = last->key == NG_UNRANKED ? (double)edges_at(last) : 0,
           ranked_edges = (double)edges - missed,
           ranked_false = (double)scores->ranked_pairs - ranked_edges;
    wins -= (false_pairs - ranked_false) * (ranked_edges + missed / 2);
    scores->ranked_auroc = wins / ranked_edges / ranked_false;
    scores->ranked_auroc_error = sqrt((1 / ranked_edges + 1 / ranked_false) / 12);
}

static void compare_signs(const netgrow_graph *graph, const int8_t *predicted,
                          struct ng_scores *scores)
{
    int64_t right = 0;
    for (int64_t i = 0; graph->data.sign && i < graph->edges; i++) {
        if (graph->data.sign[i] == NETGROW_SIGN_UNKNOWN || predicted[i] == NETGROW_SIGN_UNKNOWN ||
            predicted[i] == NETGROW_SIGN_DUAL)
            continue;
        scores->signed_edges++;
        right += predicted[i] == graph->data.sign[i];
    }
    scores->sign_accuracy =
        scores->signed_edges > 0 ? (double)right / (double)scores->signed_edges : NAN;
}

netgrow_status ng_tally(netgrow_context *ctx, const struct ng_truth *truth,
                        const struct ng_pair_ranking *ranking, struct ng_scores *scores)
{
    netgrow_status status;
    int64_t edges = truth->graph->edges, work = 0;
    struct tally tally = {ctx, .leaders = {.capacity = 2 * edges, .wanted = edges}};
    struct leaders *leaders = &tally.leaders;
    *scores = (struct ng_scores){0};
    NG_TRY(NG_ZALLOC(ctx, tally.marks, truth->graph->nodes));
    NG_TRY(NG_ALLOC(ctx, leaders->entry, leaders->capacity));
    NG_TRY(NG_ALLOC(ctx, leaders->spare, leaders->capacity));
    for (; leaders->count < edges; leaders->count++)
        leaders->entry[leaders->count] =
            (struct ng_keyed){ranking->edge_key[leaders->count], NG_PAIR_KINDS + NG_TRUE_EDGE};
    NG_TRY(ng_sort_keyed(ctx, edges, leaders->entry, leaders->spare));
    NG_TRY(make_levels(ctx, leaders->entry, edges, &tally.levels));
    NG_TRY(cut_leaders(ctx, leaders));
    for (int32_t source = 0; source < truth->source_count; source++) {
        struct ng_ranked_row row = ranking->row(ranking->data, truth->sources[source]);
        NG_TRY(ng_poll_after(ctx, &work, NG_SOURCE_STEPS + row.count));
        NG_TRY(count_row(&tally, truth, source, row, scores));
    }
    NG_TRY(share_places(ctx, leaders, scores));
    follow_curve(&tally.levels, edges, scores);
    find_areas(&tally, edges, scores);
    compare_signs(truth->graph, ranking->edge_sign, scores);
done:
    ng_free(tally.marks);
    ng_free(leaders->entry);
    ng_free(leaders->spare);
    ng_free(tally.levels.level);
    ng_free(tally.levels.first);
    return status;
}
