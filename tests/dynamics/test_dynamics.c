#include "dynamics/twin.h"

#include "dynamics/draw.h"
#include "dynamics/kernels.h"

#include "core/vectors.h"

#include <string.h>

enum {
    GENES = 8
};

/* Kinetics, with a batch at their wild type. */
static struct {
    netgrow_kinetics *k;
    struct ng_pool pool;
    struct ng_batch *batch;
    struct ng_state *wild_type;
    struct twin twin;
} at;

static void start(int lanes)
{
    const struct ng_state *from[NG_BATCH];
    for (int lane = 0; lane < NG_BATCH; lane++)
        from[lane] = at.wild_type;
    ng_batch_start(at.batch, lanes, from);
}

static void settle_wild_type(void)
{
    OK(ng_batch_new(ctx, at.k, &at.batch));
    OK(ng_settle_types(ctx, at.batch, 1, &at.pool, &at.wild_type));
    if (ng_gene_count(at.k) <= TWIN_GENES)
        at.twin = twin_of(at.k);
}

static void draw(int genes, int edges, enum ng_preset preset, bool guard, uint64_t seed)
{
    netgrow_graph *graph = signed_graph(true, genes, edges, seed);
    OK(ng_kinetics_draw(ctx, graph, &(struct ng_drawing){preset, NAN, .guard = guard}, seed,
                        &at.k));
    netgrow_graph_free(graph);
    settle_wild_type();
}

static void parse(const char *genes, const char *edges)
{
    OK(netgrow_kinetics_parse(ctx, genes, edges, &at.k));
    settle_wild_type();
}

static void finish(void)
{
    ng_batch_free(at.batch);
    ng_pool_free(&at.pool);
    netgrow_kinetics_free(at.k);
    memset(&at, 0, sizeof at);
}

/* Lane i has gene i knocked out, and the basal rate of the next gene raised. */
static void perturb_each(void)
{
    start(GENES);
    for (int gene = 0; gene < GENES; gene++) {
        ng_batch_hold(at.batch, gene, gene, 0);
        ng_batch_shift(at.batch, gene, (gene + 1) % GENES, 0.5);
    }
}

static struct twin perturbed_twin(int gene, double *x)
{
    struct twin twin = at.twin;
    memcpy(x, at.wild_type->level, GENES * sizeof *x);
    x[gene] = 0;
    twin.is_held[gene] = true;
    twin.basal[(gene + 1) % GENES] += 0.5;
    return twin;
}

START_TEST(steady_states_are_where_the_twin_ends)
{
    bool guard = _i % 2;
    double found[GENES][GENES], x[GENES];
    int compared = 0;
    draw(GENES, 40, _i % 3, guard, (uint64_t)_i);
    ck_assert(at.k->is_contractive == guard);
    perturb_each();
    OK(ng_batch_settle(ctx, at.batch));
    ng_lane_set unsettled = ng_batch_read(at.batch, true, found[0], GENES);
    ck_assert(!guard || !unsettled);
    for (int gene = 0; gene < GENES; gene++) {
        struct twin twin = perturbed_twin(gene, x);
        twin_advance(&twin, x, 100, 0.2);
        if (unsettled >> gene & 1)
            continue;
        ck_assert_double_lt(twin_speed(&twin, found[gene]), 1e-8);
        for (int i = 0; i < GENES; i++)
            ck_assert_double_eq_tol(found[gene][i], x[i], 1e-4);
        compared++;
    }
    ck_assert_int_gt(compared, GENES / 2);
    finish();
}
END_TEST

START_TEST(a_time_course_is_that_of_the_twin)
{
    double found[GENES][GENES], x[GENES];
    draw(GENES, 30, _i, false, 7);
    perturb_each();
    OK(ng_batch_advance(ctx, at.batch, 2));
    ng_batch_release(at.batch);
    OK(ng_batch_advance(ctx, at.batch, 1));
    ng_batch_read(at.batch, true, found[0], GENES);
    for (int gene = 0; gene < GENES; gene++) {
        struct twin twin = perturbed_twin(gene, x);
        twin_advance(&twin, x, 2, 0.01);
        twin_advance(&at.twin, x, 1, 0.01);
        for (int i = 0; i < GENES; i++)
            ck_assert_double_eq_tol(found[gene][i], x[i], 1e-7);
    }
    finish();
}
END_TEST

START_TEST(under_the_guard_every_start_leads_to_one_state)
{
    netgrow_graph *graph = random_graph(true, GENES, 50, (uint64_t)_i);
    double low[GENES] = {0}, high[GENES];
    for (int guard = 0; guard < 2; guard++) {
        OK(ng_kinetics_draw(ctx, graph, &(struct ng_drawing){.activation = 1, .guard = guard}, 1,
                            &at.k));
        settle_wild_type();
        memset(low, 0, sizeof low);
        memcpy(high, at.twin.maximum, sizeof high);
        twin_advance(&at.twin, low, 200, 0.5);
        twin_advance(&at.twin, high, 200, 0.5);
        ck_assert(guard ? fabs(high[0] - 1) + fabs(low[0] - 1) < 1e-4 : high[0] - low[0] > 0.5);
        finish();
    }
    netgrow_graph_free(graph);
}
END_TEST

/* The gain of a gene, from a grid of its inputs. */
static double steepest_slope(double maximum)
{
    double steepest = 0, before = 0;
    for (int i = -300; i < 300; i++) {
        double x = maximum / (1 + exp(-i / 100.0)), signal = x * x / (1 + x * x);
        steepest = i > -300 ? fmax(steepest, 100 * (signal - before)) : 0;
        before = signal;
    }
    return steepest;
}

START_TEST(the_guard_weakens_a_ring_just_enough_and_nothing_else)
{
    netgrow_graph *graph = small_graph(true, 5, "01 12 20 23 44 34");
    OK(ng_kinetics_draw(ctx, graph, &(struct ng_drawing){.activation = 0, .guard = true}, 5,
                        &at.k));
    settle_wild_type();
    double loop_gain = 1;
    for (int i = 0; i < 3; i++)
        loop_gain *= steepest_slope(at.twin.maximum[i]) * -at.twin.weight[i][(i + 2) % 3];
    ck_assert_double_eq_tol(cbrt(loop_gain), 0.8975, 0.003);
    for (int64_t e = at.k->inputs.start[3]; e < at.k->inputs.start[5]; e++)
        ck_assert_double_eq(at.k->kept[e], 1);
    netgrow_graph_free(graph);
    finish();
}
END_TEST

START_TEST(a_gene_that_is_not_downstream_keeps_its_bits)
{
    double found[GENES][GENES];
    netgrow_graph *graph = small_graph(true, GENES, "01 10 00 12 23 32 22 34 54 56 66 07");
    const char *const downstream[] = {"012347", "012347", "234", "234", "4", "456", "6", "7"};
    OK(ng_kinetics_draw(ctx, graph, &(struct ng_drawing){NG_SERGIO, 0.7, .guard = _i}, 3, &at.k));
    settle_wild_type();
    start(GENES);
    for (int gene = 0; gene < GENES; gene++)
        ng_batch_hold(at.batch, gene, gene, 0);
    OK(ng_batch_settle(ctx, at.batch));
    ng_batch_read(at.batch, true, found[0], GENES);
    for (int gene = 0; gene < GENES; gene++)
        for (int i = 0; i < GENES; i++)
            ck_assert((found[gene][i] != at.wild_type->level[i]) ==
                      !!strchr(downstream[gene], '0' + i));
    netgrow_graph_free(graph);
    finish();
}
END_TEST

/* X is switched on, and later off. With steep thresholds Y passes its own after -ln(1 - K). */
START_TEST(feed_forward_loops_delay_and_pulse)
{
    const double delay = -log(1 - 0.6);
    double x[4];
    parse("gene,basal,maximum,decay,threshold,hill,initial\nX,-50,1,1,0.5,400,0\nY,-50,1,1,0.6,400,"
          "0\n"
          "and,-150,1,1,1,2,0\npulse,-50,1,1,1,2,0\n",
          "source,target,weight\nX,Y,100\nX,and,100\nY,and,100\nX,pulse,100\nY,pulse,-100\n");
    start(1);
    ng_batch_hold(at.batch, 0, 0, 1);
    OK(ng_batch_advance(ctx, at.batch, delay));
    ng_batch_read(at.batch, true, x, 0);
    ck_assert_double_lt(x[2], 0.002);
    ck_assert_double_eq_tol(x[3], 1 - exp(-delay), 0.002);
    OK(ng_batch_advance(ctx, at.batch, 1));
    ng_batch_read(at.batch, true, x, 0);
    ck_assert_double_eq_tol(x[2], 1 - exp(-1), 0.002);
    ck_assert_double_eq_tol(x[3], (1 - exp(-delay)) * exp(-1), 0.002);
    ng_batch_hold(at.batch, 0, 0, 0);
    OK(ng_batch_advance(ctx, at.batch, 0.5));
    ck_assert_double_eq_tol(at.batch->level[2].of[0], x[2] * exp(-0.5), 1e-8);
    finish();
}
END_TEST

/* Both start exactly at a steady state that is not stable. */
START_TEST(a_switch_falls_to_one_side_and_an_oscillator_does_not_settle)
{
    double x[3][6];
    parse("gene basal maximum decay\na 6 2 1\nb 6 2 1\nc 6 2 1\nbelow 0 2 1\nleft 4 2 1\nright 4 2 "
          "1\n",
          "source target weight\na b -12\nb c -12\nc a -12\nc below 1\nleft right -8\nright left "
          "-8\n");
    const double *level = at.wild_type->level;
    ck_assert_mem_eq(at.wild_type->is_unsettled, ((bool[]){1, 1, 1, 1, 0, 0}), 6);
    ck_assert_double_gt(fabs(level[4] - level[5]), 1.5);
    start(2);
    ng_batch_hold(at.batch, 0, 0, 0);
    ng_batch_hold(at.batch, 1, 4, 0);
    OK(ng_batch_settle(ctx, at.batch));
    ck_assert_int_eq(ng_batch_read(at.batch, true, x[0], 6), 2);
    ck_assert_double_eq_tol(x[0][1], 2 / (1 + exp(-6)), 1e-9);
    ck_assert(isnan(x[1][0]) && isnan(x[1][3]) && x[1][5] > 1.9 && x[0][4] == level[4]);
    finish();
}
END_TEST

static void run_cells(struct ng_cells *cells, int lanes, int first)
{
    struct ng_cell_start starts[NG_CELLS];
    for (int lane = 0; lane < lanes; lane++)
        starts[lane] = (struct ng_cell_start){at.wild_type->level, 0, (uint64_t)(first + lane)};
    ng_cells_start(cells, lanes, starts);
    OK(ng_cells_run(ctx, cells));
}

/* tests/python has the same oracle with many more cells. */
START_TEST(at_small_noise_the_covariance_solves_the_lyapunov_equation)
{
    enum {
        CELLS = 100 * NG_CELLS
    };
    double expected[TWIN_GENES][TWIN_GENES], found[GENES][GENES] = {{0}}, x[NG_CELLS][GENES];
    struct ng_cell_plan plan;
    struct ng_cells *cells;
    draw(GENES, 16, NG_DEFAULT_KINETICS, true, 11);
    for (int i = 0; i < GENES; i++)
        at.k->genes[i].noise = at.twin.noise[i] = 0.01;
    twin_covariance(&at.twin, at.wild_type->level, expected);
    OK(ng_plan_cells(ctx, at.k, at.wild_type, 1, &at.pool, &plan));
    OK(ng_cells_new(ctx, &plan, &cells));
    for (int first = 0; first < CELLS; first += NG_CELLS) {
        run_cells(cells, NG_CELLS, first);
        ng_cells_read(cells, x[0]);
        for (int lane = 0; lane < NG_CELLS; lane++)
            for (int i = 0; i < GENES * GENES; i++)
                found[i / GENES][i % GENES] +=
                    (x[lane][i / GENES] - 1) * (x[lane][i % GENES] - 1) / CELLS;
    }
    for (int i = 0; i < GENES; i++)
        for (int j = 0; j < GENES; j++)
            ck_assert_double_eq_tol(found[i][j], expected[i][j],
                                    0.08 * sqrt(expected[i][i] * expected[j][j]));
    ng_cells_free(cells);
    finish();
}
END_TEST

struct outcome {
    double steady[GENES][GENES], levels[NG_CELLS][GENES], counts[NG_CELLS][GENES];
};

static void compute(const struct ng_kernels *kernels, struct ng_cells *cells,
                    struct outcome *outcome)
{
    double scale[GENES], library[NG_CELLS];
    for (int i = 0; i < NG_CELLS; i++)
        scale[i % GENES] = library[i] = i + 0.1;
    at.batch->kernels = cells->kernels = kernels;
    perturb_each();
    OK(ng_batch_settle(ctx, at.batch));
    ng_batch_read(at.batch, false, outcome->steady[0], GENES);
    run_cells(cells, NG_CELLS, 0);
    ng_cells_read(cells, outcome->levels[0]);
    OK(ng_cells_count(ctx, cells, scale, library));
    ng_cells_read(cells, outcome->counts[0]);
}

START_TEST(every_width_of_vectors_gives_the_same_bits)
{
    struct ng_cell_plan plan;
    struct ng_cells *cells;
    struct outcome narrow, wide;
    draw(GENES, 30, _i, _i != NG_AGUIRRE, 2);
    at.k->genes[0].hill = 2.5;
    OK(ng_plan_cells(ctx, at.k, at.wild_type, 1, &at.pool, &plan));
    OK(ng_cells_new(ctx, &plan, &cells));
    compute(&ng_narrow_kernels, cells, &narrow);
    compute(ng_has_wide_vectors() ? &ng_wide_kernels : &ng_narrow_kernels, cells, &wide);
    ck_assert_mem_eq(&narrow, &wide, sizeof wide);
    compute(ng_fastest_kernels(), cells, &wide);
    ck_assert_mem_eq(&narrow, &wide, sizeof wide);
    ng_cells_free(cells);
    finish();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, steady_states_are_where_the_twin_ends, 0, 6);
    tcase_add_loop_test(tests, a_time_course_is_that_of_the_twin, 0, 3);
    tcase_add_loop_test(tests, under_the_guard_every_start_leads_to_one_state, 1, 3);
    tcase_add_test(tests, the_guard_weakens_a_ring_just_enough_and_nothing_else);
    tcase_add_loop_test(tests, a_gene_that_is_not_downstream_keeps_its_bits, 0, 2);
    tcase_add_test(tests, feed_forward_loops_delay_and_pulse);
    tcase_add_test(tests, a_switch_falls_to_one_side_and_an_oscillator_does_not_settle);
    tcase_add_test(tests, at_small_noise_the_covariance_solves_the_lyapunov_equation);
    tcase_add_loop_test(tests, every_width_of_vectors_gives_the_same_bits, 0, 3);
}
