#include "dynamics/cells.h"

#include "core/random.h"
#include "core/sort.h"
#include "dynamics/kernels.h"

#include <string.h>

/* A step follows a gene's own decay exactly, and need only resolve how its regulators vary. Its
 * errors are of second order: with these they stay near 1% of a variance or a correlation. */
#define USUAL_STEP 0.2   /* of the usual lifetime */
#define LONGEST_STEP 0.6 /* of the time of the fastest gene or loop */

/* A gene that regulates none passes nothing on, so only its last few lifetimes matter. They leave
 * 0.03% of its own variance out, and 2% of what the noise adds to its mean. */
#define REMEMBERED_LIFETIMES 4.0

#define FORGOTTEN 0.005 /* the share of a variance that may still be owed to the start */
#define MOST_LIFETIMES 50.0

enum {
    MOST_STEPS = 1000000,
    TRIAL_STEPS = 4, /* between two looks */
    TILE = 32
};

netgrow_status ng_cells_new(netgrow_context *ctx, const struct ng_cell_plan *plan,
                            struct ng_cells **cells)
{
    NG_PASS(NG_ZALLOC(ctx, *cells, 1));
    struct ng_cells *c = *cells;
    int64_t genes = ng_gene_count(plan->k);
    c->plan = plan;
    c->kernels = ng_fastest_kernels();
    NG_PASS(NG_POOL_ALIGNED(ctx, &c->pool, c->level, 4 * genes + plan->k->regulators));
    c->goal = c->level + genes;
    c->signal = c->goal + genes;
    c->basal = c->signal + plan->k->regulators;
    c->start = c->basal + genes;
    return NG_POOL_ZALLOC(ctx, &c->pool, c->held, genes);
}

void ng_cells_free(struct ng_cells *cells)
{
    if (cells)
        ng_pool_free(&cells->pool);
    ng_free(cells);
}

void ng_cells_start(struct ng_cells *cells, int lanes, const struct ng_cell_start *starts)
{
    const struct ng_cell_plan *plan = cells->plan;
    const double *level[NG_CELLS];
    cells->lanes = lanes;
    for (int lane = 0; lane < NG_CELLS; lane++) {
        const struct ng_cell_start *start = &starts[lane < lanes ? lane : 0];
        level[lane] = start->level;
        /* SplitMix64 fills the state, as the generator's authors advise. */
        for (int word = 0; word < NG_LENGTH(cells->generator); word++)
            cells->generator[word].of[lane] = (uint32_t)ng_derive_seed(start->seed, (uint64_t)word);
    }
    for (int32_t gene = 0; gene < ng_gene_count(plan->k); gene++) {
        int32_t place = plan->place_of[gene];
        for (int lane = 0; lane < NG_CELLS; lane++)
            cells->level[place].of[lane] = (float)level[lane][gene];
        cells->goal[place] = cells->level[place];
        cells->held[place] = 0;
        for (int lane = 0; plan->genes[place].has_types && lane < NG_CELLS; lane++)
            cells->basal[place].of[lane] =
                (float)(plan->k->genes[gene].basal +
                        ng_type_shift(plan->k, starts[lane < lanes ? lane : 0].type, gene));
    }
}

void ng_cells_hold(struct ng_cells *cells, int lane, int32_t gene)
{
    int32_t place = cells->plan->place_of[gene];
    cells->held[place] |= UINT32_C(1) << lane;
    cells->start[place] = cells->level[place];
}

void ng_plan_shifts(struct ng_cell_plan *plan)
{
    for (int32_t place = 0; place < ng_gene_count(plan->k); place++)
        plan->genes[place].has_types = true;
}

void ng_cells_shift(struct ng_cells *cells, int first, const ng_lanes *shift)
{
    for (int32_t gene = 0; gene < ng_gene_count(cells->plan->k); gene++)
        for (int lane = 0; lane < NG_BATCH; lane++)
            cells->basal[cells->plan->place_of[gene]].of[first + lane] +=
                (float)shift[gene].of[lane];
}

void ng_cells_raise(struct ng_cells *cells, int32_t gene, double background, double power,
                    double offset)
{
    const float highest = 60;
    int32_t place = cells->plan->place_of[gene];
    float *level = cells->level[place].of;
    for (int lane = 0; lane < cells->lanes; lane++) {
        float exponent = (float)offset + (float)power * log2f(level[lane] + (float)background);
        if (!(cells->held[place] >> lane & 1))
            level[lane] = exp2f(NG_MIN(exponent, highest));
    }
}

netgrow_status ng_cells_run(netgrow_context *ctx, struct ng_cells *cells)
{
    return cells->kernels->step_cells(ctx, cells, 0, cells->plan->steps);
}

netgrow_status ng_cells_count(netgrow_context *ctx, struct ng_cells *cells, const double *scale,
                              const double *library)
{
    ng_cell_lanes factors = {{0}};
    for (int lane = 0; lane < cells->lanes; lane++)
        factors.of[lane] = (float)library[lane];
    return cells->kernels->count_cells(ctx, cells, scale, &factors);
}

void ng_cells_read(const struct ng_cells *cells, double *columns)
{
    int64_t genes = ng_gene_count(cells->plan->k);
    ng_cell_lanes tile[TILE];
    for (int64_t first = 0; first < genes; first += TILE) {
        int64_t count = NG_MIN(TILE, genes - first);
        for (int64_t i = 0; i < count; i++)
            tile[i] = cells->level[cells->plan->place_of[first + i]];
        for (int lane = 0; lane < cells->lanes; lane++)
            for (int64_t i = 0; i < count; i++)
                columns[lane * genes + first + i] = tile[i].of[lane];
    }
}

/* Planning */

static int32_t remembered_steps(const struct ng_cell_plan *plan, int32_t gene)
{
    return (int32_t)ceil(REMEMBERED_LIFETIMES / (plan->k->genes[gene].decay * plan->step));
}

/* Genes with the same number of inputs stand together, so that the loop over them is foreseen. */
static netgrow_status place_genes(netgrow_context *ctx, struct ng_cell_plan *plan)
{
    const netgrow_kinetics *k = plan->k;
    int32_t genes = ng_gene_count(k);
    struct ng_keyed *sorted;
    NG_PASS(NG_ALLOC(ctx, sorted, genes));
    for (int32_t place = 0; place < genes; place++) {
        int32_t gene = k->order[place];
        int64_t late = MOST_STEPS - remembered_steps(plan, gene);
        sorted[place] = (struct ng_keyed){late << 32 | ng_degree(&k->inputs, gene), gene};
    }
    netgrow_status status = ng_sort_keyed(ctx, genes - k->regulators, sorted + k->regulators, NULL);
    for (int32_t place = 0; place < genes; place++)
        plan->place_of[plan->gene_at[place] = (int32_t)sorted[place].value] = place;
    ng_free(sorted);
    return status;
}

static void describe_genes(struct ng_cell_plan *plan, int32_t types)
{
    const netgrow_kinetics *k = plan->k;
    struct ng_cell_input *input = plan->inputs;
    for (int32_t place = 0; place < ng_gene_count(k); place++) {
        int32_t i = plan->gene_at[place];
        const struct ng_gene *gene = &k->genes[i];
        double lifetimes = gene->decay * plan->step;
        plan->genes[place] = (struct ng_cell_gene){
            (float)gene->basal,
            (float)gene->maximum,
            (float)gene->threshold,
            (float)gene->hill,
            .lasting = (float)exp(-lifetimes),
            .late = (float)(1 + expm1(-lifetimes) / lifetimes),
            .variance = (float)(gene->noise * gene->noise * -expm1(-2 * lifetimes) / 2),
            .first_step = place < k->regulators ? 0 : INT32_MAX,
            .input_count = ng_degree(&k->inputs, i),
            .is_linear = gene->is_linear,
            .is_cyclic = place < k->regulators && k->blocks[k->block_of[i]].is_cyclic};
        for (int32_t type = 1; type < types; type++)
            plan->genes[place].has_types |= ng_type_shift(k, type, i) != 0;
        for (int64_t e = k->inputs.start[i]; e < k->inputs.start[i + 1]; e++)
            *input++ =
                (struct ng_cell_input){plan->place_of[k->inputs.node[e]], (float)k->weight[e]};
    }
}

static double square_distance(const ng_cell_lanes *a, const ng_cell_lanes *b)
{
    double sum = 0;
    for (int lane = 0; lane < NG_CELLS; lane++)
        sum += (double)(a->of[lane] - b->of[lane]) * (a->of[lane] - b->of[lane]);
    return sum;
}

/* Cells that have long been running, and fresh ones, get the same noise from now on. Once their
 * regulators agree, the start is forgotten, however deep the cascades and slow the loops. */
static netgrow_status count_steps(netgrow_context *ctx, struct ng_cell_plan *plan,
                                  struct ng_cells *old, struct ng_cells *fresh, double *allowed)
{
    const netgrow_kinetics *k = plan->k;
    const double rounding = 1e-10; /* of a square, in single precision */
    double lifetime = 1 / (k->slowest_decay * plan->step);
    NG_PASS(old->kernels->step_cells(ctx, old, 0, (int32_t)(REMEMBERED_LIFETIMES * lifetime)));
    memcpy(fresh->generator, old->generator, sizeof old->generator);
    for (int32_t place = 0; place < k->regulators; place++)
        allowed[place] = FORGOTTEN * square_distance(&old->level[place], &fresh->level[place]) +
                         rounding * square_distance(&old->level[place], &(ng_cell_lanes){{0}});
    for (; !plan->forgets && plan->steps < MOST_LIFETIMES * lifetime; plan->steps += TRIAL_STEPS) {
        NG_PASS(old->kernels->step_cells(ctx, old, 0, TRIAL_STEPS));
        NG_PASS(old->kernels->step_cells(ctx, fresh, 0, TRIAL_STEPS));
        plan->forgets = true;
        for (int32_t place = 0; plan->forgets && place < k->regulators; place++)
            plan->forgets =
                square_distance(&old->level[place], &fresh->level[place]) <= allowed[place];
    }
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++)
        plan->steps = NG_MAX(plan->steps, remembered_steps(plan, gene));
    for (int32_t place = k->regulators; place < ng_gene_count(k); place++)
        plan->genes[place].first_step = plan->steps - remembered_steps(plan, plan->gene_at[place]);
    return NETGROW_OK;
}

static netgrow_status run_trial(netgrow_context *ctx, struct ng_cell_plan *plan,
                                const struct ng_state *states, int32_t types)
{
    netgrow_status status;
    struct ng_cells *old = NULL, *fresh = NULL;
    struct ng_cell_start starts[NG_CELLS];
    double *allowed = NULL;
    for (int lane = 0; lane < NG_CELLS; lane++)
        starts[lane] =
            (struct ng_cell_start){states[lane % types].level, lane % types, (uint64_t)lane};
    NG_TRY(NG_ALLOC(ctx, allowed, plan->k->regulators));
    NG_TRY(ng_cells_new(ctx, plan, &old));
    NG_TRY(ng_cells_new(ctx, plan, &fresh));
    ng_cells_start(old, NG_CELLS, starts);
    ng_cells_start(fresh, NG_CELLS, starts);
    NG_TRY(count_steps(ctx, plan, old, fresh, allowed));
done:
    ng_cells_free(old);
    ng_cells_free(fresh);
    ng_free(allowed);
    return status;
}

netgrow_status ng_plan_cells(netgrow_context *ctx, const netgrow_kinetics *k,
                             const struct ng_state *states, int32_t types, struct ng_pool *pool,
                             struct ng_cell_plan *plan)
{
    int32_t genes = ng_gene_count(k);
    double log_decay = 0;
    for (int32_t gene = 0; gene < genes; gene++)
        log_decay += log(k->genes[gene].decay) / genes;
    *plan = (struct ng_cell_plan){
        k, .step = fmin(USUAL_STEP / exp(log_decay), LONGEST_STEP / k->fastest_rate)};
    if (MOST_LIFETIMES / (k->slowest_decay * plan->step) > MOST_STEPS)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "the fastest gene or loop has the rate %.3g and the slowest gene the decay "
                       "%.3g; for cells they can be at most %.0f-fold apart",
                       k->fastest_rate, k->slowest_decay, MOST_STEPS * USUAL_STEP / MOST_LIFETIMES);
    NG_PASS(NG_POOL_ALLOC(ctx, pool, plan->gene_at, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, plan->place_of, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, plan->genes, genes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, plan->inputs, k->inputs.start[genes]));
    NG_PASS(place_genes(ctx, plan));
    describe_genes(plan, types);
    return run_trial(ctx, plan, states, types);
}
