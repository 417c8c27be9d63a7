#include "dynamics/batch.h"

#include "dynamics/kernels.h"

#include <string.h>

enum {
    TILE = 64, /* genes whose lanes stay in the first-level cache while they become columns */
    NUDGE_STAGE = 20
};

netgrow_status ng_batch_new(netgrow_context *ctx, const netgrow_kinetics *k,
                            struct ng_batch **batch)
{
    NG_PASS(NG_ZALLOC(ctx, *batch, 1));
    struct ng_batch *b = *batch;
    int64_t genes = ng_gene_count(k);
    b->k = k;
    b->tolerance = 1e-9;
    b->kernels = ng_fastest_kernels();
    NG_PASS(NG_POOL_ALIGNED(ctx, &b->pool, b->level, 3 * genes));
    b->signal = b->level + genes;
    b->shift = b->signal + genes;
    NG_PASS(NG_POOL_ZALLOC(ctx, &b->pool, b->shifted, 4 * genes));
    b->held = b->shifted + genes;
    b->moves = b->held + genes;
    b->unsettled = b->moves + genes;
    return NETGROW_OK;
}

void ng_batch_free(struct ng_batch *batch)
{
    if (batch)
        ng_pool_free(&batch->pool);
    ng_free(batch);
}

void ng_batch_start(struct ng_batch *batch, int lanes, const struct ng_state *const *from)
{
    int32_t genes = ng_gene_count(batch->k);
    bool is_one_state = true;
    batch->lanes = lanes;
    ng_batch_release(batch);
    memset(batch->unsettled, 0, (size_t)genes * sizeof *batch->unsettled);
    for (int lane = 1; lane < lanes; lane++)
        is_one_state &= from[lane] == from[0];
    for (int32_t gene = 0; gene < genes; gene++) {
        double level = from[0]->level[gene];
        for (int lane = 0; lane < NG_BATCH; lane++)
            batch->level[gene].of[lane] = level;
        batch->moves[gene] =
            (ng_lane_set)(from[0]->is_unsettled[gene] * (is_one_state ? (1 << lanes) - 1 : 1));
        for (int lane = 1; !is_one_state && lane < lanes; lane++) {
            batch->level[gene].of[lane] = from[lane]->level[gene];
            batch->moves[gene] |= (ng_lane_set)(from[lane]->is_unsettled[gene] << lane);
        }
    }
}

void ng_batch_hold(struct ng_batch *batch, int lane, int32_t gene, double level)
{
    batch->level[gene].of[lane] = level;
    batch->held[gene] |= (ng_lane_set)(1 << lane);
    batch->moves[gene] |= (ng_lane_set)(1 << lane);
}

void ng_batch_shift(struct ng_batch *batch, int lane, int32_t gene, double amount)
{
    if (amount == 0)
        return;
    if (!batch->shifted[gene])
        batch->shift[gene] = (ng_lanes){{0}};
    batch->shift[gene].of[lane] += amount;
    batch->shifted[gene] |= (ng_lane_set)(1 << lane);
    batch->moves[gene] |= (ng_lane_set)(1 << lane);
}

void ng_batch_set_type(struct ng_batch *batch, int lane, int32_t type)
{
    for (int32_t gene = 0; type > 0 && gene < ng_gene_count(batch->k); gene++)
        ng_batch_shift(batch, lane, gene, ng_type_shift(batch->k, type, gene));
}

void ng_batch_release(struct ng_batch *batch)
{
    memset(batch->shifted, 0, (size_t)ng_gene_count(batch->k) * sizeof *batch->shifted);
    memset(batch->held, 0, (size_t)ng_gene_count(batch->k) * sizeof *batch->held);
}

/* Adds to the set of each gene those of all genes upstream. */
static void spread(const struct ng_batch *batch, ng_lane_set *set, bool stops_at_held)
{
    const netgrow_kinetics *k = batch->k;
    for (const struct ng_block *block = k->blocks; block < k->blocks + k->block_count; block++) {
        ng_lane_set lanes = 0;
        for (const int32_t *gene = k->order + block->first; gene < k->order + block->end; gene++)
            lanes |= set[*gene] & ~(stops_at_held ? batch->held[*gene] : 0);
        for (int32_t place = block->first; lanes && place < block->end; place++) {
            const int32_t gene = k->order[place], *target = ng_row(&k->graph->out, gene);
            for (int32_t i = ng_degree(&k->graph->out, gene) - 1; i >= 0; i--)
                set[target[i]] |= lanes;
        }
    }
}

/* Lists those among the first `count` genes of the order. */
static netgrow_status list_moving(netgrow_context *ctx, struct ng_batch *b, int32_t count)
{
    int64_t genes = ng_gene_count(b->k);
    if (!b->start) {
        NG_PASS(NG_POOL_ALLOC(ctx, &b->pool, b->moving, genes));
        NG_PASS(NG_POOL_ALIGNED(ctx, &b->pool, b->start, (1 + NG_STAGES) * genes));
    }
    b->moving_count = 0;
    for (const int32_t *gene = b->k->order; gene < b->k->order + count; gene++)
        if (ng_free_lanes(b, *gene))
            b->moving[b->moving_count++] = *gene;
    for (int stage = 0; stage < NG_STAGES; stage++)
        b->slope[stage] = b->start + (int64_t)(1 + stage) * b->moving_count;
    return NETGROW_OK;
}

/* The dynamics would rest for ever on a steady state that is not stable, as the level 1 may be. */
static void nudge(struct ng_batch *b)
{
    const double size = 1e-6;
    for (const int32_t *gene = b->moving; gene < b->moving + b->moving_count; gene++) {
        double share = size * ng_keyed_unit(0, NUDGE_STAGE, *gene, 0);
        for (int lane = 0; lane < NG_BATCH; lane++)
            if (ng_free_lanes(b, *gene) >> lane & 1)
                b->level[*gene].of[lane] +=
                    share * (b->level[*gene].of[lane] + ng_small_level(&b->k->genes[*gene]));
    }
}

netgrow_status ng_batch_settle(netgrow_context *ctx, struct ng_batch *batch)
{
    const double most_lifetimes = 500;
    spread(batch, batch->moves, false);
    if (batch->k->is_contractive) {
        NG_PASS(batch->kernels->iterate(ctx, batch));
    } else {
        NG_PASS(list_moving(ctx, batch, batch->k->regulators));
        nudge(batch);
        NG_PASS(
            batch->kernels->integrate(ctx, batch, most_lifetimes / batch->k->slowest_decay, true));
    }
    batch->kernels->follow_signals(batch);
    spread(batch, batch->unsettled, true);
    return NETGROW_OK;
}

netgrow_status ng_batch_advance(netgrow_context *ctx, struct ng_batch *batch, double time)
{
    spread(batch, batch->moves, false);
    NG_PASS(list_moving(ctx, batch, ng_gene_count(batch->k)));
    return batch->kernels->integrate(ctx, batch, time, false);
}

ng_lane_set ng_batch_read(const struct ng_batch *batch, bool only_settled, double *columns,
                          int64_t stride)
{
    int32_t genes = ng_gene_count(batch->k);
    ng_lane_set all_unsettled = 0;
    for (int32_t first = 0; first < genes; first += NG_MIN(TILE, genes - first))
        for (int lane = 0; lane < batch->lanes; lane++)
            for (int32_t gene = first, end = first + NG_MIN(TILE, genes - first); gene < end;
                 gene++)
                columns[lane * stride + gene] = batch->level[gene].of[lane];
    for (int32_t gene = 0; gene < genes; gene++) {
        ng_lane_set unsettled = batch->unsettled[gene] & ~batch->held[gene];
        all_unsettled |= unsettled;
        for (int lane = 0; only_settled && unsettled >> lane; lane++)
            if (unsettled >> lane & 1)
                columns[lane * stride + gene] = NAN;
    }
    return all_unsettled;
}

/* A level that stays where it started keeps that very value, which by default is 1. */
static netgrow_status settle_from_first(netgrow_context *ctx, struct ng_batch *batch,
                                        struct ng_state *states, int32_t first, int lanes)
{
    const netgrow_kinetics *k = batch->k;
    const struct ng_state *from[NG_BATCH];
    for (int lane = 0; lane < NG_BATCH; lane++)
        from[lane] = states;
    ng_batch_start(batch, lanes, from);
    for (int lane = 0; lane < lanes; lane++)
        ng_batch_set_type(batch, lane, first + lane);
    NG_PASS(ng_batch_settle(ctx, batch));
    for (int lane = 0; lane < lanes; lane++) {
        for (int32_t gene = 0; gene < ng_gene_count(k); gene++) {
            double level = batch->level[gene].of[lane], start = states->level[gene];
            states[first + lane].level[gene] = fabs(level - start) < 1e-9 * start ? start : level;
            states[first + lane].is_unsettled[gene] = batch->unsettled[gene] >> lane & 1;
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_settle_types(netgrow_context *ctx, struct ng_batch *batch, int32_t types,
                               struct ng_pool *pool, struct ng_state **states)
{
    int64_t genes = ng_gene_count(batch->k);
    struct ng_state all;
    NG_PASS(NG_POOL_ALLOC(ctx, pool, *states, types));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, all.level, types * genes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, all.is_unsettled, types * genes));
    for (int32_t type = 0; type < types; type++)
        (*states)[type] =
            (struct ng_state){all.level + type * genes, all.is_unsettled + type * genes};
    for (int32_t gene = 0; gene < genes; gene++) {
        all.level[gene] = batch->k->genes[gene].initial;
        all.is_unsettled[gene] = true;
    }
    NG_PASS(settle_from_first(ctx, batch, *states, 0, 1));
    for (int32_t first = 1; first < types; first += NG_BATCH)
        NG_PASS(settle_from_first(ctx, batch, *states, first, NG_MIN(NG_BATCH, types - first)));
    return NETGROW_OK;
}
