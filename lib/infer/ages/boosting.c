/* Each feature is cut into bins once, so that the best split of a branch is read off a histogram.
 */
#include "infer/ages/boosting.h"

#include "core/pool.h"
#include "core/sort.h"

#include <string.h>

enum {
    BINS = 64,
    BINNED_SAMPLE = 2048, /* examples, whose quantiles are the edges of the bins */

    /* The splits of a tree are chosen on one of so many parts of the examples, in turn, and its
     * leaves are set from all. That is faster, and fits less of the noise. */
    PARTS = 4
};

/* The share of its residual that a leaf takes up. */
#define LEARNING_RATE 0.2F

/* A leaf counts as if it had so many further examples without a residual, which keeps small ones
 * from following the noise. */
#define PRIOR_EXAMPLES 200.0F

struct bin {
    float residual, count;
};

struct training {
    const struct ng_examples *examples;
    int32_t (*edges)[BINS]; /* by feature: the greatest value of each bin */
    uint8_t *bins;          /* as the features */
    uint8_t *place;         /* of each example in the tree in hand */
    float *residual;
    struct bin (*histograms)[BINS]; /* by the place in a level, and by feature */
};

static netgrow_status cut_into_bins(netgrow_context *ctx, struct training *t, int32_t feature)
{
    const struct ng_examples *x = t->examples;
    int32_t count = NG_MIN(x->count, BINNED_SAMPLE), sample[BINNED_SAMPLE], spare[BINNED_SAMPLE],
            *edges = t->edges[feature];
    for (int64_t i = 0; i < count; i++)
        sample[i] = x->features[i * x->count / count * x->width + feature];
    NG_PASS(ng_sort_nodes(ctx, count, sample, spare));
    for (int b = 0; b < BINS; b++)
        edges[b] = b + 1 < BINS ? sample[(b + 1) * count / BINS] : INT32_MAX;
    for (int64_t i = feature; i < (int64_t)x->count * x->width; i += x->width) {
        int b = 0;
        for (int half = BINS / 2; half > 0; half /= 2)
            b += half * (x->features[i] > edges[b + half - 1]);
        t->bins[i] = (uint8_t)b;
    }
    return ng_poll(ctx);
}

static void fill_histograms(const struct training *t, int first_place, int32_t begin, int32_t end)
{
    const int32_t width = t->examples->width;
    memset(t->histograms, 0, (size_t)first_place * width * sizeof *t->histograms);
    for (int64_t i = begin; i < end; i++) {
        struct bin(*restrict histograms)[BINS] =
            t->histograms + (int64_t)(t->place[i] - first_place) * width;
        const uint8_t *bins = t->bins + i * width;
        const float residual = t->residual[i];
        for (int32_t f = 0; f < width; f++) {
            histograms[f][bins[f]].residual += residual;
            histograms[f][bins[f]].count += 1;
        }
    }
}

/* By how much a leaf of these examples lessens the sum of squares. */
static float gain_of(struct bin sum)
{
    return sum.residual * sum.residual / (sum.count + PRIOR_EXAMPLES);
}

/* Where no split gains anything, all examples go one way. */
static void choose_split(const struct training *t, int first_place, int place, struct ng_tree *tree)
{
    struct bin(*histograms)[BINS] =
        t->histograms + (int64_t)(place - first_place) * t->examples->width,
           all = {0};
    for (int b = 0; b < BINS; b++)
        all = (struct bin){all.residual + histograms[0][b].residual,
                           all.count + histograms[0][b].count};
    float best = gain_of(all);
    tree->split[place].feature = 0;
    tree->split[place].threshold = INT32_MAX;
    for (int32_t f = 0; f < t->examples->width; f++) {
        struct bin low = {0};
        for (int b = 0; low.count < all.count; b++) {
            if (histograms[f][b].count == 0)
                continue;
            low = (struct bin){low.residual + histograms[f][b].residual,
                               low.count + histograms[f][b].count};
            float gain = gain_of(low) +
                         gain_of((struct bin){all.residual - low.residual, all.count - low.count});
            if (gain > best && low.count < all.count) {
                best = gain;
                tree->split[place].feature = f;
                tree->split[place].threshold = t->edges[f][b];
            }
        }
    }
}

static void choose_splits(const struct training *t, int32_t begin, int32_t end,
                          struct ng_tree *tree)
{
    const struct ng_examples *x = t->examples;
    memset(t->place + begin, 1, (size_t)(end - begin));
    for (int first = 1; first < NG_LEAVES; first *= 2) {
        fill_histograms(t, first, begin, end);
        for (int place = first; place < 2 * first; place++)
            choose_split(t, first, place, tree);
        for (int64_t i = begin; i < end; i++) {
            int place = t->place[i];
            t->place[i] =
                (uint8_t)(2 * place + (x->features[i * x->width + tree->split[place].feature] >
                                       tree->split[place].threshold));
        }
    }
}

static void set_leaves(const struct training *t, struct ng_tree *tree)
{
    const struct ng_examples *x = t->examples;
    struct bin sums[NG_LEAVES] = {0};
    for (int64_t i = 0; i < x->count; i++) {
        t->place[i] = (uint8_t)ng_leaf_of(tree, x->features + i * x->width);
        sums[t->place[i]].residual += t->residual[i];
        sums[t->place[i]].count += 1;
    }
    for (int j = 0; j < NG_LEAVES; j++)
        tree->leaf[j] = LEARNING_RATE * sums[j].residual / (sums[j].count + PRIOR_EXAMPLES);
    for (int32_t i = 0; i < x->count; i++)
        t->residual[i] -= tree->leaf[t->place[i]];
}

netgrow_status ng_boost(netgrow_context *ctx, const struct ng_examples *examples,
                        struct ng_forest *forest)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct training t = {.examples = examples};
    const int64_t count = examples->count;
    double sum = 0;
    NG_CHECK(count > 0 && count < 1 << 24); /* so that floats count exactly */
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, t.edges, examples->width));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, t.bins, count * examples->width));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, t.place, count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, t.residual, count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, t.histograms, (int64_t)examples->width * NG_LEAVES / 2));
    for (int32_t f = 0; f < examples->width; f++)
        NG_TRY(cut_into_bins(ctx, &t, f));
    for (int32_t i = 0; i < count; i++)
        sum += examples->target[i];
    forest->mean = (float)(sum / (double)count);
    for (int32_t i = 0; i < count; i++)
        t.residual[i] = examples->target[i] - forest->mean;
    for (int k = 0; k < NG_TREES; k++) {
        choose_splits(&t, (int32_t)(count * (k % PARTS) / PARTS),
                      (int32_t)(count * (k % PARTS + 1) / PARTS), &forest->trees[k]);
        set_leaves(&t, &forest->trees[k]);
        NG_TRY(ng_poll(ctx));
    }
done:
    ng_pool_free(&pool);
    return status;
}
