#include "refine/partners.h"

#include "stats/regulators.h"

#include <string.h>

/* Few pairs beat a best overlap, and a product rules out the others without a division. */
#define BELOW_ROUNDING 0.999F

enum {
    FIRST_PLACES = 8,
    MOST_PLACES_MET = 160,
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

/* With room for as many again. */
static netgrow_status rebuild_row(netgrow_context *ctx, struct ng_tf_pairs *pairs, int32_t tf)
{
    const struct ng_partner_row old = pairs->row[tf];
    struct ng_partner_row row = {.places = FIRST_PLACES};
    int64_t partners = 0;
    for (int32_t i = 0; i < old.places; i++)
        partners += old.shared[i] > 0;
    while (row.places < 3 * partners)
        row.places *= 2;
    bool is_dense = (int64_t)DENSE_SHARE * row.places > pairs->tfs;
    row.places = is_dense ? pairs->tfs : row.places;
    NG_PASS(NG_ZALLOC(ctx, row.shared, (is_dense ? 1 : 2) * (int64_t)row.places));
    if (!is_dense)
        row.partner = memset(row.shared + row.places, -1, row.places * sizeof *row.partner);
    for (int32_t i = 0; i < old.places; i++)
        if (old.shared[i] > 0)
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
    NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, pairs->best, wiring->tfs));
    NG_PASS(NG_POOL_ALLOC(wiring->ctx, &wiring->pool, pairs->ring, 2 * (int64_t)wiring->tfs));
    for (int32_t tf = 0; tf < pairs->tfs; tf++) {
        NG_PASS(ng_poll_at(wiring->ctx, tf));
        NG_PASS(rebuild_row(wiring->ctx, pairs, tf));
        pairs->best[tf] = (struct ng_best_partner){.tf = tf};
        pairs->ring[tf] = (struct ng_follower){pairs->tfs + tf, pairs->tfs + tf};
        pairs->ring[pairs->tfs + tf] = (struct ng_follower){tf, tf};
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

static void join_ring(struct ng_tf_pairs *pairs, int32_t tf, int32_t partner)
{
    struct ng_follower *ring = pairs->ring;
    int32_t head = pairs->tfs + partner;
    ring[ring[tf].previous].next = ring[tf].next;
    ring[ring[tf].next].previous = ring[tf].previous;
    ring[tf] = (struct ng_follower){head, ring[head].next};
    ring[ring[tf].next].previous = tf;
    ring[head].next = tf;
}

static void put_best(struct ng_tf_pairs *pairs, int32_t tf, struct ng_best_partner best)
{
    if (best.tf != pairs->best[tf].tf)
        join_ring(pairs, tf, best.tf);
    pairs->best[tf] = best;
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
    put_best(pairs, tf, best);
}

/* Jaccard's index is shared / (targets + targets - shared). Takes it for `own` and for the other
 * TF, where it beats their best or, with `follows`, is what has become of the other's. */
static NG_INLINE void meet(const struct ng_wiring *wiring, int32_t tf, int32_t other,
                           int32_t shared, bool follows, struct ng_best_partner *own,
                           struct ng_tf_pairs *pairs)
{
    float either = (float)(wiring->targets[tf] + wiring->targets[other] - shared),
          theirs = pairs->best[other].overlap;
    if (!follows && (float)shared <= BELOW_ROUNDING * NG_MIN(own->overlap, theirs) * either)
        return;
    float overlap = (float)shared / NG_MAX(either, 1);
    if (overlap > own->overlap)
        *own = (struct ng_best_partner){other, overlap, own->targets};
    if (follows || overlap > theirs)
        set_best(pairs, other, (struct ng_best_partner){tf, overlap, wiring->targets[other]});
}

/* Of many partners, only the best and those of the changed targets are met. With the others the
 * overlap of so large a TF hardly moves. Without changes, all are met. */
static void renew_tf(struct ng_wiring *wiring, int32_t tf, const struct ng_change *changes,
                     int count, struct ng_tf_pairs *pairs)
{
    const struct ng_partner_row row = pairs->row[tf];
    const int32_t head = pairs->tfs + tf, last = pairs->best[tf].tf;
    const bool meets_all = count == 0 || row.places <= MOST_PLACES_MET;
    struct ng_best_partner own = {tf, 0, wiring->targets[tf]};
    for (int32_t other = pairs->ring[head].next; other != head; other = pairs->ring[other].next)
        meet(wiring, tf, other, ng_shared_with(&row, other), true, &own, pairs);
    meet(wiring, tf, last, ng_shared_with(&row, last), false, &own, pairs);
    for (int32_t i = 0; meets_all && i < row.places; i++)
        if (!row.partner || row.partner[i] >= 0)
            meet(wiring, tf, row.partner ? row.partner[i] : i, row.shared[i], false, &own, pairs);
    for (const struct ng_change *c = changes; !meets_all && c < changes + count; c++) {
        const int32_t *others = ng_list_items(&wiring->regulators, c->target);
        for (int32_t i = 0; c->change > 0 && i < ng_wired_inputs(wiring, c->target); i++)
            meet(wiring, tf, others[i], ng_shared_with(&row, others[i]), false, &own, pairs);
    }
    set_best(pairs, tf, own);
    wiring->work += meets_all ? row.places : MOST_PLACES_MET;
}

void ng_tf_pairs_renew(struct ng_wiring *wiring, const struct ng_move *move,
                       struct ng_tf_pairs *pairs)
{
    for (int first = 0, end = 0; first < move->count; first = end) {
        while (end < move->count && move->of[end].source == move->of[first].source)
            end++;
        renew_tf(wiring, move->of[first].source, move->of + first, end - first, pairs);
    }
}

void ng_tf_pairs_refresh(struct ng_wiring *wiring, struct ng_tf_pairs *pairs)
{
    const struct ng_change none = {0};
    for (int32_t tf = 0; tf < pairs->tfs; tf++)
        renew_tf(wiring, tf, &none, 0, pairs);
    ng_tf_pairs_settle(pairs, true);
}

void ng_tf_pairs_settle(struct ng_tf_pairs *pairs, bool keep)
{
    while (pairs->renewed > 0) {
        const struct ng_kept_partner *kept = &pairs->kept[--pairs->renewed];
        pairs->is_renewed[kept->of] = false;
        if (!keep)
            put_best(pairs, kept->of, kept->best);
    }
    pairs->sum = pairs->kept_sum = keep ? pairs->sum : pairs->kept_sum;
}
