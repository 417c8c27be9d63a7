#include "refine/partners.h"

#include "stats/regulators.h"

#include <string.h>

/* Few pairs beat a best overlap, and a product rules out the others without a division. */
#define BELOW_ROUNDING 0.999F

enum {
    FIRST_PLACES = 8,
    DENSE_SHARE = 4 /* a table that would have a place for one TF in so many gives way to a row */
};

static inline int32_t *take_place(struct ng_partner_row *row, int32_t tf)
{
    int32_t place = ng_partner_place(row, tf);
    if (row->partner) {
        row->taken += row->partner[place] < 0;
        row->partner[place] = tf;
    }
    return &row->shared[place];
}

/* A former partner must still be met in ng_tf_pairs_renew, if it has this TF as its best. */
static bool is_needed(const struct ng_tf_pairs *pairs, int32_t tf, int32_t place)
{
    const struct ng_partner_row *row = &pairs->row[tf];
    return row->partner[place] >= 0 &&
           (row->shared[place] > 0 || pairs->best[row->partner[place]].tf == tf);
}

/* With room for as many again. */
static netgrow_status rebuild_row(netgrow_context *ctx, struct ng_tf_pairs *pairs, int32_t tf)
{
    const struct ng_partner_row old = pairs->row[tf];
    struct ng_partner_row row = {.places = FIRST_PLACES};
    int64_t partners = 0;
    for (int32_t i = 0; i < old.places; i++)
        partners += is_needed(pairs, tf, i);
    while (row.places < 3 * partners)
        row.places *= 2;
    bool is_dense = (int64_t)DENSE_SHARE * row.places > pairs->tfs;
    row.places = is_dense ? pairs->tfs : row.places;
    NG_PASS(NG_ZALLOC(ctx, row.shared, (is_dense ? 1 : 2) * (int64_t)row.places));
    if (!is_dense)
        row.partner = memset(row.shared + row.places, -1, row.places * sizeof *row.partner);
    for (int32_t i = 0; i < old.places; i++)
        if (is_needed(pairs, tf, i))
            *take_place(&row, old.partner[i]) = old.shared[i];
    ng_free(old.shared);
    pairs->row[tf] = row;
    return NETGROW_OK;
}

netgrow_status ng_tf_pairs_init(struct ng_wiring *wiring, struct ng_tf_pairs *pairs)
{
    NG_PASS(NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->row, wiring->tfs));
    pairs->tfs = wiring->tfs;
    NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, pairs->kept, wiring->tfs));
    NG_PASS(NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->is_renewed, wiring->tfs));
    NG_PASS(NG_POOL_ZALLOC(wiring->ctx, &wiring->pool, pairs->best, wiring->tfs));
    for (int32_t tf = 0; tf < pairs->tfs; tf++) {
        NG_PASS(ng_poll_at(wiring->ctx, tf));
        NG_PASS(rebuild_row(wiring->ctx, pairs, tf));
    }
    return NETGROW_OK;
}

void ng_tf_pairs_free(struct ng_tf_pairs *pairs)
{
    for (int32_t tf = 0; tf < pairs->tfs; tf++)
        ng_free(pairs->row[tf].shared);
}

static NG_INLINE netgrow_status set_shared(netgrow_context *ctx, struct ng_tf_pairs *pairs,
                                           int32_t tf, int32_t other, int32_t shared)
{
    struct ng_partner_row *row = &pairs->row[tf];
    if (row->partner && 3 * row->taken >= 2 * row->places)
        NG_PASS(rebuild_row(ctx, pairs, tf));
    *take_place(row, other) = shared;
    return NETGROW_OK;
}

/* Two TFs with c common targets form (c choose 2) bifans, so one more common target makes c. */
netgrow_status ng_tf_pairs_count(const struct ng_wiring *wiring, int32_t tf, int32_t target,
                                 int change, struct ng_tf_pairs *pairs)
{
    const int32_t *others = ng_list_items(&wiring->regulators, target);
    for (int32_t i = 0; i < ng_wired_inputs(wiring, target); i++) {
        int32_t shared = ng_shared_with(&pairs->row[tf], others[i]),
                besides = shared - (change < 0);
        pairs->bifans += (int64_t)change * besides;
        pairs->coregulating += besides == 0 ? change : 0;
        NG_PASS(set_shared(wiring->ctx, pairs, tf, others[i], shared + change));
        NG_PASS(set_shared(wiring->ctx, pairs, others[i], tf, shared + change));
    }
    return NETGROW_OK;
}

static void set_best(struct ng_tf_pairs *pairs, int32_t tf, struct ng_best_partner best)
{
    const struct ng_best_partner old = pairs->best[tf];
    if (!pairs->is_renewed[tf])
        pairs->kept[pairs->renewed++] = (struct ng_kept_partner){tf, old};
    pairs->is_renewed[tf] = true;
    pairs->sum.by_tf += (double)best.overlap - old.overlap;
    pairs->sum.by_edge += (double)best.overlap * best.targets - (double)old.overlap * old.targets;
    pairs->sum.by_hub +=
        best.overlap * ng_hub_weight(best.targets) - old.overlap * ng_hub_weight(old.targets);
    pairs->sum.hub_weights += ng_hub_weight(best.targets) - ng_hub_weight(old.targets);
    pairs->best[tf] = best;
}

/* Only the row of `tf` has changed. Jaccard's index is shared / (targets + targets - shared). */
void ng_tf_pairs_renew(struct ng_wiring *wiring, int32_t tf, struct ng_tf_pairs *pairs)
{
    const struct ng_partner_row row = pairs->row[tf];
    struct ng_best_partner own = {tf, 0, wiring->targets[tf]};
    for (int32_t i = 0; i < row.places; i++) {
        int32_t other = row.partner ? row.partner[i] : i, shared = row.shared[i];
        if (other < 0)
            continue;
        const struct ng_best_partner *best = &pairs->best[other];
        float either = (float)(wiring->targets[tf] + wiring->targets[other] - shared);
        float least = NG_MIN(own.overlap, best->overlap);
        if ((float)shared <= BELOW_ROUNDING * least * either && best->tf != tf)
            continue;
        float overlap = (float)shared / NG_MAX(either, 1);
        if (overlap > own.overlap)
            own = (struct ng_best_partner){other, overlap, own.targets};
        if (overlap > best->overlap || best->tf == tf)
            set_best(pairs, other, (struct ng_best_partner){tf, overlap, wiring->targets[other]});
    }
    set_best(pairs, tf, own);
    wiring->work += row.places;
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
