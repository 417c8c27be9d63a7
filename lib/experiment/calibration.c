/*
 * Giving each gene a mean and a variance as real genes have them.
 *
 * The wiring would otherwise show in both, since a gene with many regulators varies more, and falls
 * further than it can rise. So a pilot of a few samples finds the mean and the sd of each gene's
 * logarithm, and the measurement gets the gain and offset that turn these into drawn ones.
 */
#include "experiment/experiment.h"

#include "core/sample.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <string.h>

enum {
    PILOT = 2 * NG_CELLS /* which leaves an error of 9% in an sd */
};

/* A gene that hardly varies is not made to. */
#define LARGEST_GAIN 30.0

struct calibration {
    netgrow_context *ctx;
    struct ng_run *run;
    int32_t genes;
    struct ng_pool pool;
    struct ng_random *random;
    double *pilot; /* sample by sample */
    double *score; /* by gene: the normal score of its mean */
};

static netgrow_status to_normal_scores(const struct calibration *c, double *values)
{
    NG_PASS(ng_rank_reals(c->ctx, c->genes, values));
    for (int32_t gene = 0; gene < c->genes; gene++)
        values[gene] = gsl_cdf_ugaussian_Qinv(1 - values[gene]);
    return NETGROW_OK;
}

/* The genes keep the order of their abundances, but for what a fit says of regulators and of their
 * targets. */
static netgrow_status order_means(struct calibration *c)
{
    const netgrow_kinetics *k = &c->run->k;
    const double *setting = c->run->protocol.settings.of;
    double pull = setting[NG_MEAN_BY_INPUTS], *inputs;
    NG_PASS(NG_POOL_ALLOC(c->ctx, &c->pool, c->score, c->genes));
    for (int32_t gene = 0; gene < c->genes; gene++)
        c->score[gene] = k->genes[gene].abundance;
    NG_PASS(to_normal_scores(c, c->score));
    if (!c->run->protocol.is_like)
        return NETGROW_OK;
    NG_PASS(NG_POOL_ALLOC(c->ctx, &c->pool, inputs, c->genes));
    for (int32_t gene = 0; gene < c->genes; gene++)
        inputs[gene] = ng_degree(&k->graph->in, gene);
    NG_PASS(to_normal_scores(c, inputs));
    for (int32_t gene = 0; gene < c->genes; gene++)
        c->score[gene] = ng_room_for_luck(k, gene) *
                             (pull * inputs[gene] + sqrt(1 - pull * pull) * c->score[gene]) +
                         (ng_is_tf(k->graph, gene) ? setting[NG_REGULATOR_MEAN] : 0);
    return to_normal_scores(c, c->score);
}

/* The means follow a shifted log-normal law. With t^2 = exp(bend^2) - 1, its skewness is t^3 + 3 t.
 */
static void draw_means(const struct calibration *c)
{
    const double *setting = c->run->protocol.settings.of;
    double skew = setting[NG_MEAN_SKEW], *mean = c->run->mean;
    double root = pow(skew / 2 + sqrt(1 + skew * skew / 4), 1.0 / 3), t = root - 1 / root;
    double bend = copysign(fmax(sqrt(log1p(t * t)), 1e-6), t), squares = 0;
    for (int32_t gene = 0; gene < c->genes; gene++)
        mean[gene] = expm1(bend * c->score[gene]) / bend;
    double center = gsl_stats_mean(mean, 1, (size_t)c->genes);
    for (int32_t gene = 0; gene < c->genes; gene++)
        squares += (mean[gene] - center) * (mean[gene] - center) / c->genes;
    double scale = squares > 1e-12 ? setting[NG_MEAN_SD] / sqrt(squares) : 0;
    for (int32_t gene = 0; gene < c->genes; gene++)
        mean[gene] = setting[NG_MEAN] + scale * (mean[gene] - center);
}

/* Of cells, a mean is the logarithm of a count at the mean library size. */
static void share_libraries(const struct calibration *c)
{
    struct ng_run *run = c->run;
    double total = 0, highest = -INFINITY;
    for (int32_t gene = 0; gene < c->genes; gene++)
        highest = fmax(highest, run->mean[gene]);
    for (int32_t gene = 0; gene < c->genes; gene++)
        total += exp2(run->mean[gene] - highest);
    for (int32_t gene = 0; gene < c->genes; gene++)
        run->scale[gene] = exp2(run->mean[gene] - highest) / total / run->usual[gene];
}

static netgrow_status set_means(struct calibration *c)
{
    struct ng_run *run = c->run;
    bool of_cells = run->protocol.experiment == NG_SINGLE_CELLS;
    NG_PASS(order_means(c));
    if (run->protocol.is_like)
        draw_means(c);
    if (run->protocol.is_like && of_cells)
        share_libraries(c);
    for (int32_t gene = 0; gene < c->genes; gene++) {
        if (of_cells)
            run->mean[gene] = log2(run->protocol.depth * run->scale[gene] * run->usual[gene]);
        else if (!run->protocol.is_like)
            run->mean[gene] = log2(1 + NG_SIGNAL_TO_BACKGROUND * run->k.genes[gene].abundance);
    }
    return NETGROW_OK;
}

/* Exact levels of all cell types without perturbations, on streams that no sample has. */
static netgrow_status run_pilot(struct calibration *c)
{
    netgrow_status status = NETGROW_OK;
    struct ng_run pilot = *c->run;
    struct ng_bench bench = {0};
    int64_t settled[PILOT];
    bool of_cells = pilot.protocol.experiment == NG_SINGLE_CELLS;
    int count = of_cells ? NG_CELLS : NG_BATCH;
    pilot.seed = ng_derive_seed(pilot.seed, NG_PILOT_STAGE);
    pilot.protocol.is_measured = false;
    pilot.protocol.first = 0;
    pilot.perturbations.rows = 0;
    pilot.settled = settled;
    pilot.doses = NULL;
    NG_TRY(NG_POOL_ALLOC(c->ctx, &c->pool, c->pilot, (int64_t)PILOT * c->genes));
    for (int64_t first = 0; first < PILOT; first += count)
        NG_TRY((of_cells ? ng_make_cells : ng_make_steady_samples)(
            c->ctx, &pilot, &bench, first, count, c->pilot + first * c->genes));
done:
    ng_bench_free(&bench);
    return status;
}

static double draw_signal_sd(const struct calibration *c, int32_t gene)
{
    const netgrow_kinetics *k = &c->run->k;
    const double *setting = c->run->protocol.settings.of;
    return setting[NG_SIGNAL_SD] * (ng_is_tf(k->graph, gene) ? setting[NG_REGULATOR_SIGNAL] : 1) *
           exp2(setting[NG_SIGNAL_SPREAD] * ng_normal(c->random, ng_room_for_luck(k, gene)) +
                setting[NG_SIGNAL_BY_MEAN] * c->score[gene]);
}

/* A bulk sample keeps the mean of the logarithm, and a cell that of the level. */
static void calibrate_gene(const struct calibration *c, int32_t gene)
{
    struct ng_run *run = c->run;
    double logs[PILOT] = {0}, sd = 0, total = 0, goal = draw_signal_sd(c, gene);
    size_t count = 0;
    for (int64_t sample = 0; sample < PILOT; sample++)
        if (!isnan(c->pilot[sample * c->genes + gene]))
            logs[count++] = log2(c->pilot[sample * c->genes + gene] + ng_background(run, gene));
    if (count == 0)
        logs[count++] = log2(run->usual[gene]);
    double center = gsl_stats_mean(logs, 1, count);
    for (size_t i = 0; i < count; i++)
        sd += (logs[i] - center) * (logs[i] - center) / (double)count;
    double gain =
        pow(goal / fmax(sqrt(sd), goal / LARGEST_GAIN), fmin(run->protocol.difficulty, 1));
    run->gain[gene] = gain;
    run->offset[gene] = -gain * center;
    if (run->protocol.experiment != NG_SINGLE_CELLS) {
        run->offset[gene] += run->mean[gene];
        return;
    }
    for (size_t i = 0; i < count; i++)
        total += exp2(gain * (logs[i] - center)) / (double)count;
    run->offset[gene] += log2(run->usual[gene] / total);
}

netgrow_status ng_calibrate_genes(netgrow_context *ctx, struct ng_run *run)
{
    netgrow_status status;
    struct calibration c = {ctx, run, .genes = ng_gene_count(&run->k)};
    if (!ng_is_calibrated(&run->protocol))
        return NETGROW_OK;
    NG_TRY(NG_POOL_ALLOC(ctx, &run->pool, run->mean, 3 * (int64_t)c.genes));
    NG_TRY(set_means(&c));
    NG_TRY(run_pilot(&c));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(run->seed, NG_SIGNAL_STAGE), 0, &c.random));
    run->gain = run->mean + c.genes;
    run->offset = run->gain + c.genes;
    for (int32_t gene = 0; gene < c.genes; gene++) {
        NG_TRY(ng_poll_at(ctx, (int64_t)gene * PILOT));
        calibrate_gene(&c, gene);
    }
done:
    ng_free(c.random);
    ng_pool_free(&c.pool);
    return status;
}

netgrow_status ng_add_calibration(netgrow_context *ctx, const struct ng_run *run,
                                  netgrow_bundle *bundle)
{
    netgrow_table *table;
    if (!run->hidden && !run->gain)
        return NETGROW_OK;
    NG_PASS(ng_table_new(ctx, 0, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "calibration.tsv", &ng_table_part, table));
    NG_PASS(ng_table_add_columns(ctx, table, "gene:t hidden:r mean:r gain:r"));
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++) {
        NG_PASS(ng_poll_at(ctx, gene));
        NG_PASS(NG_ADD_ROW(ctx, table, NG_TEXT(ng_gene_name(&run->k, gene)),
                           NG_REAL(run->hidden ? run->hidden[gene] : 0),
                           NG_REAL(run->gain ? run->mean[gene] : NAN),
                           NG_REAL(run->gain ? run->gain[gene] : 1)));
    }
    return NETGROW_OK;
}
