/*
 * The fit of the model of look-alikes. Refinement follows and no interval is wanted, so it takes a
 * few hundred simulations, where lib/infer takes thousands. It needs only a profile, and no
 * network.
 *
 * The parameters are the coordinates of a unit cube. Each step grows networks around the present
 * point, regresses the residual of each goal on the coordinates, and goes to the nearby point at
 * which those lines give the least loss (Gauss and Newton's method, within a trust region).
 */
#include "ensemble/simulation.h"
#include "infer/matrix.h"
#include "infer/space.h"
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"

#include <gsl/gsl_randist.h>
#include <string.h>

enum {
    MOST_AXES = 24,
    STEPS = 14,
    FIRST_STEP = 3, /* it has the trials of so many, since it starts without any */
    SWEEPS = 30,    /* over the coordinates, to find the best point of a step */
    TOO_DENSE = 4,  /* times the wanted edges: far from any fit, and costly to measure */
    SEED_STAGE = 15
};

/* The default budget grows these edges in all. A large network varies less, and needs fewer. */
#define SIMULATED_EDGES 2.5e6
#define LEAST_SIMULATIONS 160.0
#define MOST_SIMULATIONS 800.0

/* Standard deviations, as shares of a parameter's range: of the first and the last trials, and of
 * a weak prior around the start, which decides what the statistics leave open. */
#define FIRST_SPREAD 0.14
#define LAST_SPREAD 0.05
#define PRIOR_SPREAD 0.25

#define TRUSTED_SPREADS 1.5 /* how far a step may go along one axis */

/* In tolerances. Beyond it a residual pulls no harder, so that a statistic which the model cannot
 * meet does not spoil the others. */
#define WIDE_RESIDUAL 2.0

/* The modules of complexes have sharp borders, which refinement cannot blur, while it can make
 * modules where there are too few. The fit does not see them, and would use them to make triangles.
 */
#define MOST_COHESION 0.3

/* The dozen points of a distribution overlap, and together count as three numbers. */
#define WEIGHT_OF_A_POINT 0.3

struct calibration {
    netgrow_context *ctx;
    struct ng_pool pool;
    struct ng_random *random;
    struct ng_goals *goals;
    struct ng_selection *selection;
    struct ng_simulation simulation;
    int32_t nodes;

    struct ng_search_range axis[MOST_AXES];
    struct ng_subspace cube;
    double start[MOST_AXES], at[MOST_AXES];

    int64_t trials, width;
    double *rows;  /* by trial: its coordinates, and then a residual for each goal */
    double *lines; /* by goal: a slope for each axis, and then the residual at the present point */
};

static double within_cube(double coordinate)
{
    return fmin(fmax(coordinate, 0), 1);
}

/* In the statistic's tolerances for a fit, which are wider for what rests on few cases. */
static double residual_of(const struct ng_goal *goal)
{
    const struct ng_statistic *s = goal->statistic;
    double value = isnan(goal->value) ? 0 : goal->value;
    double unit = fmax(ng_tolerance(s, NG_TO_FIT) * ng_magnitude(s, goal->target), goal->unit);
    return (goal->offset > 0 ? log((value + goal->offset) / (goal->target + goal->offset))
                             : value - goal->target) /
           unit;
}

static netgrow_status run_trials(struct calibration *c, int64_t count, double spread)
{
    netgrow_status status;
    int axes = c->cube.dimensions;
    double *const first = c->rows + c->trials * c->width;
    struct ng_results batch = {.selection = c->selection,
                               .points = count,
                               .replicates = 1,
                               .parameter_count = ng_parameter_count(&c->cube.model)};
    NG_TRY(ng_results_allocate(c->ctx, &batch));
    for (int64_t t = 0; t < count; t++) {
        double *point = first + t * c->width;
        for (int i = 0; i < axes; i++)
            point[i] = within_cube(c->at[i] + gsl_ran_gaussian_ziggurat(&c->random->gsl, spread));
        ng_subspace_values(&c->cube, point, ng_results_parameters(&batch, t));
        batch.nodes[t] = c->nodes;
    }
    NG_TRY(ng_simulate(c->ctx, &c->simulation, &batch));
    c->simulation.first_stream += count;
    for (int64_t t = 0; t < count; t++) {
        if (batch.abandoned[t])
            continue;
        double *row = c->rows + c->trials++ * c->width;
        memmove(row, first + t * c->width, axes * sizeof *row);
        ng_goals_read(c->goals, c->selection, ng_results_row(&batch, t));
        for (int g = 0; g < c->goals->count; g++)
            row[axes + g] = residual_of(&c->goals->of[g]);
    }
done:
    ng_results_free(&batch);
    return status;
}

/* By least squares, in which a trial counts the less, the further off it lies. A ridge of one trial
 * keeps the slopes small while there are too few. */
static void fit_lines(struct calibration *c, double spread)
{
    const int64_t axes = c->cube.dimensions, n = axes + 1;
    double moments[(MOST_AXES + 1) * (MOST_AXES + 1)] = {0}, x[MOST_AXES + 1];
    memset(c->lines, 0, c->goals->count * n * sizeof *c->lines);
    for (const double *row = c->rows; row < c->rows + c->trials * c->width; row += c->width) {
        for (int i = 0; i < axes; i++)
            x[i] = row[i] - c->at[i];
        x[axes] = 1;
        double far = ng_dot(axes, x, x) / (2 * (double)axes * spread * spread),
               weight = 1 / (1 + far * far * far);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                moments[i * n + j] += weight * x[i] * x[j];
        for (int g = 0; g < c->goals->count; g++)
            for (int i = 0; i < n; i++)
                c->lines[g * n + i] += weight * row[axes + g] * x[i];
    }
    for (int i = 0; i < axes; i++)
        moments[i * n + i] += spread * spread;
    ng_cholesky(n, moments);
    for (int g = 0; g < c->goals->count; g++)
        ng_solve(n, moments, c->lines + g * n);
}

/* One coordinate at a time, which keeps to the bounds. The lines follow the point. */
static void take_step(struct calibration *c, double reach)
{
    const int64_t axes = c->cube.dimensions, n = axes + 1;
    double from[MOST_AXES];
    memcpy(from, c->at, sizeof from);
    for (int64_t turn = 0; turn < SWEEPS * axes; turn++) {
        int64_t i = turn % axes;
        double curvature = 1 / (PRIOR_SPREAD * PRIOR_SPREAD),
               slope = curvature * (c->at[i] - c->start[i]);
        for (int g = 0; g < c->goals->count; g++) {
            const double *line = c->lines + g * n;
            double weight =
                (ng_is_distribution(c->goals->of[g].statistic) ? WEIGHT_OF_A_POINT : 1) *
                WIDE_RESIDUAL / NG_MAX(fabs(line[axes]), WIDE_RESIDUAL);
            slope += weight * line[i] * line[axes];
            curvature += weight * line[i] * line[i];
        }
        double to =
            within_cube(fmin(fmax(c->at[i] - slope / curvature, from[i] - reach), from[i] + reach));
        for (int g = 0; g < c->goals->count; g++)
            c->lines[g * n + axes] += c->lines[g * n + i] * (to - c->at[i]);
        c->at[i] = to;
    }
}

static netgrow_status search(struct calibration *c, int64_t budget)
{
    for (int64_t step = FIRST_STEP, done = 0; step < FIRST_STEP + STEPS; step++) {
        int64_t end = budget * step / (FIRST_STEP + STEPS - 1);
        double spread = FIRST_SPREAD *
                        pow(LAST_SPREAD / FIRST_SPREAD, (double)(step - FIRST_STEP) / (STEPS - 1));
        NG_PASS(run_trials(c, end - done, spread));
        NG_PASS(ng_progress(c->ctx, "fitting", done = end, budget));
        if (c->trials == 0)
            continue;
        fit_lines(c, spread);
        take_step(c, TRUSTED_SPREADS * spread);
    }
    return NETGROW_OK;
}

/* The share of TFs is taken as it is, and the signs are settled after the wiring. */
static netgrow_status choose_axes(struct calibration *c, const netgrow_model *model)
{
    const struct ng_model_kind *kind = model->kind;
    bool directed = ng_model_is_directed(model);
    double *values;
    NG_PASS(NG_POOL_ALLOC(c->ctx, &c->pool, values, ng_parameter_count(model)));
    memcpy(values, model->parameters.number, ng_parameter_count(model) * sizeof *values);
    if (directed)
        values[NG_ACTIVATION] = NAN;
    c->cube = (struct ng_subspace){ng_model_at(model, values), 0, c->axis};
    NG_CHECK(kind->search_count <= MOST_AXES);
    for (const struct ng_search_range *r = kind->search; r < kind->search + kind->search_count;
         r++) {
        if (directed && r->parameter <= NG_TF_SHARE)
            continue;
        int i = c->cube.dimensions++;
        c->axis[i] = *r;
        c->axis[i].high = fmax(r->high, values[r->parameter]); /* as a dense network asks */
        if (!directed && strcmp(ng_parameter_of(model, r->parameter)->name, "cohesion") == 0)
            c->axis[i].high = MOST_COHESION;
        c->at[i] = c->start[i] = within_cube(ng_coordinate_of(&c->axis[i], values[r->parameter]));
    }
    return NETGROW_OK;
}

netgrow_status ng_calibrate(netgrow_context *ctx, const struct ng_profile_values *real,
                            double budget, uint64_t seed, netgrow_model *model)
{
    netgrow_status status;
    double *p = model->parameters.number, edges = ng_profile_value(real, "edges");
    struct ng_constraints none = {.nodes = (int32_t)ng_profile_value(real, "nodes"),
                                  .most_regulators = INT32_MAX,
                                  .directed = ng_model_is_directed(model)};
    struct calibration c = {.ctx = ctx, .nodes = none.nodes};
    if (none.directed) {
        p[NG_TF_SHARE] = ng_profile_value(real, "tfs") / none.nodes;
        none.tfs = ng_hierarchy_tfs(p, none.nodes);
    }
    if (isnan(budget))
        budget = fmin(fmax(SIMULATED_EDGES / edges, LEAST_SIMULATIONS), MOST_SIMULATIONS);
    NG_TRY(choose_axes(&c, model));
    NG_TRY(NG_POOL_ZALLOC(ctx, &c.pool, c.goals, 1));
    ng_choose_goals(real, &none, NG_UPKEEP_SURVEYED, c.goals);
    NG_TRY(ng_goals_select(ctx, c.goals, &c.selection));
    c.simulation = (struct ng_simulation){.model = &c.cube.model,
                                          .max_edges = TOO_DENSE * edges,
                                          .seed = ng_derive_seed(seed, SEED_STAGE),
                                          .first_stream = 1,
                                          .independent = true};
    c.width = c.cube.dimensions + c.goals->count;
    NG_TRY(ng_random_new(ctx, c.simulation.seed, 0, &c.random));
    NG_TRY(NG_POOL_ALLOC(ctx, &c.pool, c.rows, (int64_t)budget * c.width));
    NG_TRY(NG_POOL_ALLOC(ctx, &c.pool, c.lines, c.goals->count * (c.cube.dimensions + INT64_C(1))));
    NG_TRY(search(&c, (int64_t)budget));
    ng_subspace_values(&c.cube, c.at, c.rows);
    for (const struct ng_search_range *axis = c.axis; axis < c.axis + c.cube.dimensions; axis++)
        p[axis->parameter] = ng_rounded_within(axis, c.rows[axis->parameter]);
done:
    ng_free(c.random);
    ng_free(c.selection);
    ng_pool_free(&c.pool);
    return status;
}
