/* Models and sets so simple that the right intervals, scores and verdicts can be worked out. */
#include "support/models.h"

#include <math.h>
#include <string.h>

enum {
    NODES = 40,
    MOST_EDGES = 19 * NODES,
    MIDDLE = 400, /* edges */
    NOISE = 10    /* their standard deviation */
};

/* Nodes on a ring, linked to the next, then to the next but one, and so on. */
static netgrow_status ring(netgrow_context *own, int32_t nodes, int edges, netgrow_graph **graph)
{
    int32_t from[MOST_EDGES], to[MOST_EDGES];
    for (int e = 0; e < edges; e++) {
        from[e] = e % NODES;
        to[e] = (e + 1 + e / NODES) % NODES;
    }
    return netgrow_graph_new(own, 0, nodes, edges, from, to, graph);
}

/* The number of edges is normal, with a mean of MIDDLE + slope x. */
static netgrow_status grow_noisy(netgrow_context *own, void *slope, int32_t nodes, const double *x,
                                 netgrow_random *random, netgrow_graph **graph)
{
    double normal = -6;
    for (int i = 0; i < 12; i++)
        normal += netgrow_random_real(random);
    return ring(own, nodes, (int)lrint(MIDDLE + *(double *)slope * *x + NOISE * normal), graph);
}

/* Given MIDDLE edges, x is normal about 0, with a standard deviation of NOISE / slope. So the steep
 * model had to be tuned three times as finely, and has a third of the evidence. */
START_TEST(intervals_and_scores_are_those_of_a_normal_posterior)
{
    static const char *const names[] = {"gentle", "steep"};
    double slopes[] = {60, 180};
    netgrow_model *models[2];
    for (int i = 0; i < 2; i++)
        OK(netgrow_model_new_custom(ctx, names[i], 0, 1, (const char *[]){"x"}, (double[]){-1},
                                    (double[]){1}, NULL, grow_noisy, &slopes[i], &models[i]));
    netgrow_options *options = options_of(netgrow_fit_options_new, "statistics=edges complete=yes");
    netgrow_graph *graph;
    netgrow_fit *fit;
    OK(ring(ctx, NODES, MIDDLE, &graph));
    OK(netgrow_fit_run_models(ctx, graph, 2, (const netgrow_model *const *)models, NULL, options, 1,
                              &fit));
    const netgrow_table *found = netgrow_fit_parameters(fit), *ranking = netgrow_fit_ranking(fit);
    for (int i = 0; i < 2; i++) {
        double sd = NOISE / slopes[i];
        ck_assert_int_eq(row_of(ranking, "model", names[i]), i);
        ck_assert_double_eq_tol(number_at(found, "error", i) / sd, 1, 0.25);
        ck_assert_double_eq_tol(number_at(found, "low_number", i) / sd, -1.96, 0.5);
        ck_assert_double_eq_tol(number_at(found, "high_number", i) / sd, 1.96, 0.5);
        netgrow_model_free(models[i]);
    }
    ck_assert_double_eq_tol(number_at(ranking, "score", 1) - number_at(ranking, "score", 0), log(3),
                            0.4);
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
    netgrow_options_free(options);
}

static const struct {
    int edges;
    double p;
    const char *verdict;
} observations[] = {
    {100, 4 / 82.0, "too high"}, {101, 6 / 82.0, "fits"},    {140, 1, "fits"},
    {179, 6 / 82.0, "fits"},     {180, 4 / 82.0, "too low"}, {200, 2 / 82.0, "too low"}};

/* The networks have 100, 101, ..., 180 edges. */
START_TEST(a_set_gives_its_quantiles_and_a_two_sided_verdict)
{
    enum {
        COUNT = 81
    };
    netgrow_graph *set[COUNT], *graph;
    for (int i = 0; i < COUNT; i++)
        OK(ring(ctx, NODES, 100 + i, &set[i]));
    OK(ring(ctx, NODES, observations[_i].edges, &graph));
    netgrow_options *options = options_of(netgrow_compare_options_new, "statistics=edges");
    netgrow_table *table;
    OK(netgrow_compare_set(ctx, graph, COUNT, (const netgrow_graph *const *)set, options, 1, &table,
                           NULL));
    ck_assert_double_eq_tol(number_at(table, "low", 0), 102, 1e-9);
    ck_assert_double_eq_tol(number_at(table, "median", 0), 140, 1e-9);
    ck_assert_double_eq_tol(number_at(table, "high", 0), 178, 1e-9);
    ck_assert_double_eq_tol(number_at(table, "p", 0), observations[_i].p, 1e-12);
    ck_assert_str_eq(netgrow_table_texts(table, "verdict")[0], observations[_i].verdict);
    netgrow_table_free(table);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
    for (int i = 0; i < COUNT; i++)
        netgrow_graph_free(set[i]);
}

/* By a fair coin, whatever the size, the largest component has two nodes or NODES. */
static netgrow_status grow_or_die_out(netgrow_context *own, void *user, int32_t nodes,
                                      const double *values, netgrow_random *random,
                                      netgrow_graph **graph)
{
    (void)user, (void)values;
    return ring(own, nodes, netgrow_random_below(random, 2) ? NODES : 1, graph);
}

START_TEST(a_network_that_dies_out_is_drawn_again)
{
    netgrow_options *options =
        options_of(netgrow_compare_options_new, "statistics=nodes replicates=20");
    netgrow_model *model;
    netgrow_graph *graph;
    netgrow_table *table;
    OK(netgrow_model_new_custom(ctx, "fickle", 0, 0, NULL, NULL, NULL, NULL, grow_or_die_out, NULL,
                                &model));
    OK(ring(ctx, NODES, NODES, &graph));
    OK(netgrow_compare(ctx, graph, model, options, 1, &table, NULL));
    ck_assert_double_eq(number_at(table, "difference", 0), 0);
    netgrow_table_free(table);
    netgrow_graph_free(graph);
    netgrow_model_free(model);
    netgrow_options_free(options);
}

static netgrow_status grow_off(netgrow_context *own, void *off, int32_t nodes, const double *x,
                               netgrow_random *random, netgrow_graph **graph)
{
    (void)x, (void)random;
    return ring(own, nodes, MIDDLE + *(int *)off, graph);
}

/* A model that is always one edge off is sharp enough for the best evidence, and is rejected. */
START_TEST(a_model_that_fits_comes_before_one_with_a_better_score)
{
    netgrow_model *models[3];
    OK(netgrow_model_new_custom(ctx, "far", 0, 0, NULL, NULL, NULL, NULL, grow_off, &(int){100},
                                &models[0]));
    OK(netgrow_model_new_custom(ctx, "near", 0, 0, NULL, NULL, NULL, NULL, grow_off, &(int){1},
                                &models[1]));
    OK(netgrow_model_new_custom(ctx, "vague", 0, 1, (const char *[]){"x"}, (double[]){-1},
                                (double[]){1}, NULL, grow_noisy, &(double){60}, &models[2]));
    netgrow_options *options =
        options_of(netgrow_fit_options_new, "statistics=edges complete=yes budget=1000");
    netgrow_graph *graph;
    netgrow_fit *fit;
    OK(ring(ctx, NODES, MIDDLE, &graph));
    OK(netgrow_fit_run_models(ctx, graph, 3, (const netgrow_model *const *)models, NULL, options, 1,
                              &fit));
    const netgrow_table *ranking = netgrow_fit_ranking(fit);
    ck_assert(row_of(ranking, "model", "vague") == 0 && row_of(ranking, "model", "near") == 1);
    ck_assert(number_at(ranking, "fits", 0) == 1 && number_at(ranking, "fits", 1) == 0);
    ck_assert_double_gt(number_at(ranking, "score", 0), number_at(ranking, "score", 1));
    ck_assert_double_lt(number_at(ranking, "score", 1), number_at(ranking, "score", 2));
    ck_assert_ptr_nonnull(
        strstr(netgrow_fit_verdict(fit), "near has a better score but does not fit"));
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
    netgrow_options_free(options);
    for (int i = 0; i < 3; i++)
        netgrow_model_free(models[i]);
}

/* Nodes 0 to 3 regulate the rest. Node 0 also regulates itself, and so do two genes. */
START_TEST(autoregulation_is_counted_among_the_tfs)
{
    netgrow_graph *graph =
        small_graph(true, 20, "01 12 23 04 05 06 07 18 19 1a 1b 2c 2d 2e 2f 3g 3h 3i 3j 00 44 55");
    netgrow_options *options = options_of(netgrow_fit_options_new, "statistics=edges budget=1000");
    netgrow_model *model = model_of("kernel");
    netgrow_fit *fit;
    OK(netgrow_fit_run(ctx, graph, model, options, 1, &fit));
    const netgrow_table *found = netgrow_fit_parameters(fit);
    int64_t row = row_of(found, "parameter", "autoregulation");
    ck_assert_double_eq(number_at(found, "value_number", row), 0.25);
    ck_assert_double_eq_tol(number_at(found, "low_number", row), 0.0456, 1e-4); /* by Wilson */
    ck_assert_double_eq_tol(number_at(found, "high_number", row), 0.6994, 1e-4);
    netgrow_fit_free(fit);
    netgrow_model_free(model);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, intervals_and_scores_are_those_of_a_normal_posterior);
    tcase_add_loop_test(tests, a_set_gives_its_quantiles_and_a_two_sided_verdict, 0,
                        NG_LENGTH(observations));
    tcase_add_test(tests, a_network_that_dies_out_is_drawn_again);
    tcase_add_test(tests, a_model_that_fits_comes_before_one_with_a_better_score);
    tcase_add_test(tests, autoregulation_is_counted_among_the_tfs);
}
