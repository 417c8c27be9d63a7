/*
 * What differs from one sample or cell to the next.
 *
 * Conditions shift the basal rates of all genes together, and each rate also varies by itself. A
 * regulator has a hidden level too, as ligands and phosphorylation make it, which is moved in the
 * same two ways. With the hidden share p, its targets see
 *
 *     (1 - p) signal(level) + p signal(hidden level).
 *
 * The first term is a smaller weight and the second a shift of the basal rate, so the solvers need
 * to know nothing of it. It only lowers the regulator's gain, so the proof of feedback.h holds.
 */
#include "experiment/experiment.h"

#include "core/vectors.h"

#include <gsl/gsl_randist.h>
#include <string.h>

double ng_normal(struct ng_random *random, double sd)
{
    return gsl_ran_gaussian_ziggurat(&random->gsl, sd);
}

double ng_room_for_luck(const netgrow_kinetics *k, int32_t gene)
{
    const double hub = 0.03; /* the share of all edges at which the variance is halved */
    double size = ng_degree(&k->graph->out, gene) / (hub * (double)NG_MAX(k->graph->edges, 1000));
    return 1 / sqrt(1 + size * size);
}

/* The rows of the loadings and shifts are the genes, and then the hidden levels of the regulators.
 */
static int64_t count_rows(const struct ng_run *run)
{
    return (int64_t)ng_gene_count(&run->k) + (run->hidden ? run->k.regulators : 0);
}

static bool is_regulator(const struct ng_run *run, int64_t row)
{
    return row >= ng_gene_count(&run->k) || run->k.block_of[row] >= 0;
}

static double strength_of(const double *setting, int32_t condition)
{
    return condition == 0 ? setting[NG_FIRST_STRENGTH]
                          : pow(condition + 1, -setting[NG_STRENGTH_DECAY]);
}

static netgrow_status draw_loadings(netgrow_context *ctx, struct ng_run *run,
                                    struct ng_random *random)
{
    const double *setting = run->protocol.settings.of;
    const int64_t rows = count_rows(run), conditions = run->protocol.conditions;
    double total = 0;
    NG_PASS(NG_POOL_ALLOC(ctx, &run->pool, run->loadings, rows * conditions));
    for (int32_t c = 0; c < conditions; c++)
        total += pow(strength_of(setting, c), 2);
    for (int32_t c = 0; c < conditions; c++) {
        double *loading = run->loadings + c, squares = 0;
        NG_PASS(ng_poll(ctx));
        for (int64_t row = 0; row < rows; row++) {
            double z = ng_normal(random, 1) + (c == 0 ? setting[NG_SHIFT_BIAS] : 0);
            loading[row * conditions] = copysign(pow(fabs(z), setting[NG_SHIFT_SHAPE]), z);
            squares += pow(loading[row * conditions], 2) / (double)rows;
        }
        double scale = squares > 0 ? strength_of(setting, c) / sqrt(total * squares) : 0;
        for (int64_t row = 0; row < rows; row++) {
            double size =
                setting[is_regulator(run, row) ? NG_REGULATOR_STRENGTH : NG_TARGET_STRENGTH];
            loading[row * conditions] = rint(1e5 * size * scale * loading[row * conditions]) / 1e5;
        }
    }
    return NETGROW_OK;
}

/* The acting kinetics have the hidden levels at those of the wild type, so they keep its state. */
static netgrow_status hide_activities(netgrow_context *ctx, struct ng_run *run,
                                      struct ng_random *random)
{
    const netgrow_kinetics *k = &run->k;
    const double *setting = run->protocol.settings.of;
    netgrow_kinetics *acting = &run->acting;
    int32_t genes = ng_gene_count(k);
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, run->hidden, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, &run->pool, acting->genes, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, &run->pool, acting->weight, k->inputs.start[genes]));
    for (int32_t gene = 0; gene < genes; gene++) {
        double odds = setting[NG_HIDDEN_ODDS] *
                      exp(setting[NG_HIDDEN_SPREAD] * ng_normal(random, ng_room_for_luck(k, gene)));
        run->hidden[gene] = is_regulator(run, gene) ? odds / (1 + odds) : 0;
    }
    for (int32_t gene = 0; gene < genes; gene++) {
        NG_PASS(ng_poll_at(ctx, gene));
        acting->genes[gene] = k->genes[gene];
        for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++) {
            int32_t source = k->inputs.node[e];
            acting->weight[e] = (1 - run->hidden[source]) * k->weight[e];
            acting->genes[gene].basal += run->hidden[source] * k->weight[e] *
                                         ng_signal(&k->genes[source], run->states->level[source]);
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_prepare_conditions(netgrow_context *ctx, struct ng_run *run)
{
    netgrow_status status;
    struct ng_random *random;
    run->acting = run->k;
    if (!run->protocol.varies)
        return NETGROW_OK;
    NG_PASS(ng_random_new(ctx, ng_derive_seed(run->seed, NG_CONDITION_STAGE), 0, &random));
    if (run->protocol.settings.of[NG_HIDDEN_ODDS] > 0)
        NG_TRY(hide_activities(ctx, run, random));
    NG_TRY(draw_loadings(ctx, run, random));
done:
    ng_free(random);
    return status;
}

/* Samples */

enum {
    PARTS = NG_BATCH / NG_DOUBLES
};

static void add_multiple(ng_lanes *restrict sum, double factor, const ng_lanes *restrict lanes)
{
    NG_UNROLLED
    for (int v = 0; v < PARTS; v++)
        ((ng_doubles *)sum->of)[v] += factor * ((const ng_doubles *)lanes->of)[v];
}

static void draw_doses(const struct ng_run *run, struct ng_bench *bench, int64_t first, int count)
{
    const struct ng_protocol *p = &run->protocol;
    for (int32_t c = 0; c < p->conditions; c++) {
        for (int lane = 0; lane < count; lane++) {
            double dose = bench->doses[c].of[lane] = ng_normal(bench->random[lane], 1);
            for (int32_t point = 0; run->doses && point < p->points; point++)
                run->doses[c][(first + lane - p->first) * p->points + point] = dose;
        }
    }
}

static ng_lanes draw_shift(const struct ng_run *run, struct ng_bench *bench, int64_t row, int count)
{
    const struct ng_protocol *p = &run->protocol;
    double sd =
        p->settings.of[is_regulator(run, row) ? NG_REGULATOR_VARIATION : NG_TARGET_VARIATION];
    ng_lanes own = {{0}}, sum = {{0}};
    for (int lane = 0; sd > 0 && lane < count; lane++)
        own.of[lane] = ng_normal(bench->random[lane], 1);
    for (int32_t c = 0; c < p->conditions; c++)
        add_multiple(&sum, run->loadings[row * p->conditions + c], &bench->doses[c]);
    add_multiple(&sum, sd, &own);
    return sum;
}

/* Leaves in `excess`, by gene, what a regulator's hidden level adds to its signal. A perturbation
 * holds both of a gene's levels. */
static void vary_hidden_levels(const struct ng_run *run, struct ng_bench *bench, int64_t first,
                               int count, ng_lanes *excess)
{
    const netgrow_kinetics *k = &run->k;
    const double coupling = run->protocol.settings.of[NG_HIDDEN_COUPLING], farthest = 30;
    for (int32_t place = 0; place < k->regulators; place++) {
        int32_t gene = k->order[place];
        ng_lanes own = draw_shift(run, bench, (int64_t)ng_gene_count(k) + place, count);
        for (int lane = 0; lane < count; lane++)
            excess[gene].of[lane] = exp(fmin(coupling * bench->shift[gene].of[lane] +
                                                 sqrt(1 - coupling * coupling) * own.of[lane],
                                             farthest));
    }
    for (int lane = 0; lane < count; lane++) {
        struct ng_gene_set held = ng_held_in(run, first + lane);
        const double *usual = run->states[ng_type_of(run, first + lane)].level;
        for (int32_t i = 0; i < held.count; i++)
            excess[held.gene[i]].of[lane] = run->protocol.fold;
        for (const int32_t *gene = k->order; gene < k->order + k->regulators; gene++) {
            double *value = &excess[*gene].of[lane];
            *value = run->hidden[*gene] * (ng_signal(&k->genes[*gene], *value * usual[*gene]) -
                                           ng_signal(&k->genes[*gene], run->states->level[*gene]));
        }
    }
}

netgrow_status ng_start_streams(netgrow_context *ctx, const struct ng_run *run,
                                struct ng_bench *bench, int64_t first, int count)
{
    uint64_t seed = ng_derive_seed(run->seed, NG_SAMPLE_STAGE);
    for (int lane = 0; lane < count; lane++) {
        if (bench->random[lane])
            ng_random_restart(bench->random[lane], seed, first + lane);
        else
            NG_PASS(ng_random_new(ctx, seed, first + lane, &bench->random[lane]));
    }
    return NETGROW_OK;
}

netgrow_status ng_vary(netgrow_context *ctx, const struct ng_run *run, struct ng_bench *bench,
                       int64_t first, int count)
{
    const netgrow_kinetics *k = &run->k;
    const int64_t genes = ng_gene_count(k);
    if (!bench->shift)
        NG_PASS(NG_ZALLOC(ctx, bench->shift, 2 * genes + run->protocol.conditions));
    ng_lanes *excess = bench->shift + genes;
    bench->doses = excess + genes;
    draw_doses(run, bench, first, count);
    for (int32_t gene = 0; gene < genes; gene++) {
        NG_PASS(ng_poll_at(ctx, (int64_t)gene * NG_BATCH));
        bench->shift[gene] = draw_shift(run, bench, gene, count);
    }
    if (!run->hidden)
        return NETGROW_OK;
    vary_hidden_levels(run, bench, first, count, excess);
    for (int32_t gene = 0; gene < genes; gene++)
        for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++)
            add_multiple(&bench->shift[gene], k->weight[e], &excess[k->inputs.node[e]]);
    return NETGROW_OK;
}
