/* Bulk samples: means over so many cells that only the noise of measurement is left. */
#include "experiment/experiment.h"

#include <string.h>

/* A knockout's own log2 fold change would be infinite. */
#define LARGEST_EFFECT 30.0

static netgrow_status start_samples(netgrow_context *ctx, const struct ng_run *run,
                                    struct ng_bench *bench, int64_t first, int count)
{
    NG_PASS(ng_start_units(ctx, run, bench, first, count));
    if (run->protocol.varies || run->protocol.is_measured)
        NG_PASS(ng_start_streams(ctx, run, bench, first, count));
    if (!run->protocol.varies)
        return NETGROW_OK;
    NG_PASS(ng_vary(ctx, run, bench, first, count));
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++)
        for (int lane = 0; lane < count; lane++)
            ng_batch_shift(bench->batch, lane, gene, bench->shift[gene].of[lane]);
    return NETGROW_OK;
}

static void measure(const struct ng_run *run, struct ng_random *random, double *column)
{
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++) {
        double seen = run->gain
                          ? run->offset[gene] +
                                run->gain[gene] * log2(column[gene] + ng_background(run, gene))
                          : log2(1 + NG_SIGNAL_TO_BACKGROUND * run->scale[gene] * column[gene]);
        column[gene] = seen + ng_normal(random, run->protocol.settings.of[NG_NOISE_SD]);
    }
}

/* Most effects are too small to be kept, which shows without a logarithm. */
static void find_effects(const struct ng_run *run, double *column)
{
    double least = exp2(run->protocol.least_effect);
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++) {
        double level = column[gene], usual = run->states->level[gene];
        if (isnan(level) || run->states->is_unsettled[gene])
            column[gene] = NAN;
        else if (level == usual || (level < usual * least && level * least > usual))
            column[gene] = 0;
        else
            column[gene] = fmax(-LARGEST_EFFECT, fmin(log2(level / usual), LARGEST_EFFECT));
    }
}

netgrow_status ng_make_steady_samples(netgrow_context *ctx, const struct ng_run *run,
                                      struct ng_bench *bench, int64_t first, int count,
                                      double *columns)
{
    int64_t genes = ng_gene_count(&run->k);
    NG_PASS(start_samples(ctx, run, bench, first, count));
    NG_PASS(ng_batch_settle(ctx, bench->batch));
    ng_lane_set unsettled = ng_batch_read(bench->batch, true, columns, genes);
    for (int lane = 0; lane < count; lane++) {
        run->settled[first - run->protocol.first + lane] = !(unsettled >> lane & 1);
        if (run->protocol.is_measured)
            measure(run, bench->random[lane], columns + lane * genes);
        if (run->protocol.layout == NG_EFFECTS_LAYOUT)
            find_effects(run, columns + lane * genes);
    }
    return NETGROW_OK;
}

/* The first point is the wild type, just before the perturbation. */
netgrow_status ng_make_series(netgrow_context *ctx, const struct ng_run *run,
                              struct ng_bench *bench, int64_t first, int count, double *columns)
{
    const int64_t genes = ng_gene_count(&run->k), points = run->protocol.points;
    const double interval = ng_time_of(run, 1);
    NG_PASS(start_samples(ctx, run, bench, first, count));
    for (int lane = 0; lane < count; lane++)
        memcpy(columns + lane * points * genes, run->states->level,
               (size_t)genes * sizeof *columns);
    for (int64_t point = 1; point < points; point++) {
        /* Half time falls on the point before, or midway between that and this one. */
        double before_release = 2 * point == points ? interval / 2 : 0;
        if (before_release > 0)
            NG_PASS(ng_batch_advance(ctx, bench->batch, before_release));
        if (point == (points + 1) / 2)
            ng_batch_release(bench->batch);
        NG_PASS(ng_batch_advance(ctx, bench->batch, interval - before_release));
        ng_batch_read(bench->batch, false, columns + point * genes, points * genes);
    }
    for (int64_t column = 0; run->protocol.is_measured && column < count * points; column++)
        measure(run, bench->random[column / points], columns + column * genes);
    return NETGROW_OK;
}
