#include "refine/partners.h"

/* Few pairs beat a best overlap, and a product rules out the others without a division. */
#define BELOW_ROUNDING 0.999F

netgrow_status ng_tf_pairs_init(struct ng_wiring *wiring, struct ng_tf_pairs *pairs)
{
    *pairs = (struct ng_tf_pairs){.tfs = wiring->tfs};
    NG_PASS(NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->shared,
                           (int64_t)wiring->tfs * wiring->tfs));
    NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, pairs->kept, wiring->tfs));
    NG_PASS(NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->is_renewed, wiring->tfs));
    return NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->best, wiring->tfs);
}

/* Two TFs with c common targets form (c choose 2) bifans, so one more common target makes c. */
void ng_tf_pairs_count(const struct ng_wiring *wiring, int32_t tf, int32_t target, int change,
                       struct ng_tf_pairs *pairs)
{
    const int32_t *others = ng_list_items(&wiring->regulators, target);
    int32_t *row = pairs->shared + (int64_t)tf * pairs->tfs;
    for (int32_t i = 0; i < ng_wired_inputs(wiring, target); i++) {
        int64_t besides = row[others[i]] - (change < 0);
        pairs->bifans += change * besides;
        pairs->coregulating += besides == 0 ? change : 0;
        pairs->shared[(int64_t)others[i] * pairs->tfs + tf] = row[others[i]] += change;
    }
}

static void set_best(struct ng_tf_pairs *pairs, int32_t tf, struct ng_best_partner best)
{
    const struct ng_best_partner old = pairs->best[tf];
    if (!pairs->is_renewed[tf])
        pairs->kept[pairs->renewed++] = (struct ng_kept_partner){tf, old};
    pairs->is_renewed[tf] = true;
    pairs->sum.plain += (double)best.overlap - old.overlap;
    pairs->sum.weighted += (double)best.overlap * best.targets - (double)old.overlap * old.targets;
    pairs->best[tf] = best;
}

/* Only the row of `tf` has changed. Jaccard's index is shared / (targets + targets - shared). */
void ng_tf_pairs_renew(struct ng_wiring *wiring, int32_t tf, struct ng_tf_pairs *pairs)
{
    const int32_t *row = pairs->shared + (int64_t)tf * pairs->tfs;
    struct ng_best_partner own = {tf, 0, wiring->targets[tf]};
    for (int32_t other = 0; other < pairs->tfs; other++) {
        const struct ng_best_partner *best = &pairs->best[other];
        float either = (float)(wiring->targets[tf] + wiring->targets[other] - row[other]);
        float least = NG_MIN(own.overlap, best->overlap);
        if ((float)row[other] <= BELOW_ROUNDING * least * either && best->tf != tf)
            continue;
        float overlap = (float)row[other] / NG_MAX(either, 1);
        if (overlap > own.overlap)
            own = (struct ng_best_partner){other, overlap, own.targets};
        if (overlap > best->overlap || best->tf == tf)
            set_best(pairs, other, (struct ng_best_partner){tf, overlap, wiring->targets[other]});
    }
    set_best(pairs, tf, own);
    wiring->work += pairs->tfs;
}

void ng_tf_pairs_refresh(struct ng_wiring *wiring, struct ng_tf_pairs *pairs)
{
    for (int32_t tf = 0; tf < pairs->tfs; tf++)
        ng_tf_pairs_renew(wiring, tf, pairs);
    ng_tf_pairs_settle(pairs, true);
}

void ng_tf_pairs_settle(struct ng_tf_pairs *pairs, bool keep)
{
    while (pairs->renewed > 0) {
        const struct ng_kept_partner *kept = &pairs->kept[--pairs->renewed];
        pairs->is_renewed[kept->of] = false;
        if (!keep)
            pairs->best[kept->of] = kept->best;
    }
    pairs->sum = pairs->kept_sum = keep ? pairs->sum : pairs->kept_sum;
}
