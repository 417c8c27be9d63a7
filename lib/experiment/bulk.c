/* Bulk samples: means over so many cells that only the noise of measurement is left. */
#include "experiment/experiment.h"

#include <gsl/gsl_randist.h>
#include <string.h>

/* A condition moves this share of the genes, each by its own normal amount. The strength of
 * condition c is 1 / sqrt(c) of the first's, so that the spectrum of the data decays. */
#define CONDITION_SHARE 0.3
#define CONDITION_STRENGTH 0.5

/* A gene of the mean abundance stands this far above the background of an array. */
#define SIGNAL_TO_BACKGROUND 256.0

/* A knockout's own log2 fold change would be infinite. */
#define LARGEST_EFFECT 30.0

static double normal(struct ng_random *random, double sd)
{
    return gsl_ran_gaussian_ziggurat(&random->gsl, sd);
}

netgrow_status ng_prepare_bulk(netgrow_context *ctx, struct ng_run *run)
{
    int64_t genes = ng_gene_count(&run->k);
    struct ng_random *random;
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, run->loadings, run->protocol.conditions * genes));
    NG_PASS(ng_random_new(ctx, ng_derive_seed(run->seed, NG_CONDITION_STAGE), 0, &random));
    for (int32_t c = 0; c < run->protocol.conditions; c++)
        for (int32_t gene = 0; gene < genes; gene++)
            if (ng_random_chance(random, CONDITION_SHARE))
                run->loadings[c * genes + gene] = normal(random, CONDITION_STRENGTH / sqrt(c + 1));
    ng_free(random);
    return NETGROW_OK;
}

/* `shift` is room for a value of each gene. */
static void vary(const struct ng_run *run, struct ng_bench *bench, int lane, int64_t unit,
                 double *shift)
{
    const struct ng_protocol *r = &run->protocol;
    int64_t genes = ng_gene_count(&run->k);
    for (int32_t gene = 0; gene < genes; gene++)
        shift[gene] = normal(bench->random[lane], r->variation);
    for (int32_t c = 0; c < r->conditions; c++) {
        double dose = normal(bench->random[lane], 1);
        for (int32_t point = 0; point < r->points; point++)
            run->doses[c][(unit - r->first) * r->points + point] = dose;
        for (int32_t gene = 0; gene < genes; gene++)
            shift[gene] += dose * run->loadings[c * genes + gene];
    }
    for (int32_t gene = 0; gene < genes; gene++)
        ng_batch_shift(bench->batch, lane, gene, shift[gene]);
}

static netgrow_status start_samples(netgrow_context *ctx, const struct ng_run *run,
                                    struct ng_bench *bench, int64_t first, int count, double *spare)
{
    bool varies = run->protocol.variation > 0 || run->protocol.conditions > 0;
    uint64_t seed = ng_derive_seed(run->seed, NG_SAMPLE_STAGE);
    NG_PASS(ng_start_units(ctx, run, bench, first, count));
    for (int lane = 0; lane < count && (varies || run->protocol.is_measured); lane++) {
        if (bench->random[lane])
            ng_random_restart(bench->random[lane], seed, first + lane);
        else
            NG_PASS(ng_random_new(ctx, seed, first + lane, &bench->random[lane]));
        if (varies)
            vary(run, bench, lane, first + lane, spare);
    }
    return NETGROW_OK;
}

static void measure(const struct ng_run *run, struct ng_random *random, double *column)
{
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++)
        column[gene] = log2(1 + SIGNAL_TO_BACKGROUND * run->scale[gene] * column[gene]) +
                       normal(random, run->protocol.noise_sd);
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
    NG_PASS(start_samples(ctx, run, bench, first, count, columns));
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
    NG_PASS(start_samples(ctx, run, bench, first, count, columns));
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
