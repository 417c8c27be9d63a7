#include "core/context.h"
#include "support/support.h"

#include <gsl/gsl_sf_gamma.h>
#include <math.h>

static const struct point {
    int32_t a, m;
    double xi;
} points[] = {{5, 1, 0}, {5, 1, 7}, {5, 1, 15}, {5, 2, 0}, {5, 2, 7}, {5, 2, 15}, {2, 1, 0}};

static double equation_11(struct point p)
{
    return ((p.a + p.m) * (p.a - 1) + 2 * p.m * p.xi) / (p.m * (p.a - 1 + p.xi));
}

static netgrow_graph *grown(struct point p, int32_t nodes, uint64_t seed)
{
    netgrow_model *model;
    netgrow_graph *graph;
    OK(netgrow_model_new(ctx, "mm-fitness", &model));
    OK(netgrow_model_set_integer(ctx, model, "a", p.a));
    OK(netgrow_model_set_integer(ctx, model, "m", p.m));
    OK(netgrow_model_set_real(ctx, model, "xi", p.xi));
    OK(netgrow_grow(ctx, model, nodes, seed, &graph));
    netgrow_model_free(model);
    return graph;
}

START_TEST(the_degree_law_is_a_ratio_of_beta_functions)
{
    struct point p = points[_i];
    netgrow_table *law;
    double gamma, d = (p.a - 1) / (p.a - 1 + p.xi), left = 1;
    OK(netgrow_theory_exponent(ctx, p.a, p.m, p.xi, &gamma));
    ck_assert_double_eq_tol(gamma, equation_11(p), 1e-14);
    OK(netgrow_theory_degrees(ctx, p.a, p.m, p.xi, 50 * (p.a - 1), &law));
    ck_assert_int_eq(netgrow_table_row_count(law), 50);
    for (int picks = 0; picks < 50; picks++) {
        double probability = gsl_sf_beta(picks + d, gamma) / gsl_sf_beta(d, gamma - 1);
        ck_assert_double_eq(number_at(law, "degree", picks), (p.a - 1) * (picks + 1));
        ck_assert_double_eq_tol(number_at(law, "probability", picks) / probability, 1, 1e-11);
        ck_assert_double_eq_tol(number_at(law, "survival", picks), left, 1e-12);
        left -= probability;
    }
    netgrow_table_free(law);
}

START_TEST(the_waring_estimate_is_within_3_percent_of_the_exponent)
{
    enum {
        SEEDS = 10
    };
    struct point p = points[_i];
    double mean = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        netgrow_graph *graph = grown(p, 50000, seed);
        netgrow_table *fit;
        OK(netgrow_waring_fit_graph(ctx, graph, 0, &fit));
        double gamma = number_at(fit, "gamma", 0);
        ck_assert_double_eq(number_at(fit, "a", 0), p.a);
        ck_assert_double_lt(number_at(fit, "ks", 0), 0.005);
        ck_assert_double_eq_tol(gamma, equation_11(p), 4 * number_at(fit, "gamma_error", 0));
        mean += gamma / SEEDS;
        netgrow_table_free(fit);
        netgrow_graph_free(graph);
    }
    ck_assert_double_eq_tol(mean / equation_11(p), 1, 0.03);
}

START_TEST(clustering_is_exact_for_every_node_when_m_is_1)
{
    struct point p = {2 + _i, 1, 3};
    netgrow_graph *graph = grown(p, 500, 1);
    netgrow_table *record, *nodes;
    OK(netgrow_structure(ctx, graph, &record, &nodes));
    for (int64_t v = 0; v < netgrow_table_row_count(nodes); v++) {
        double expected;
        OK(netgrow_theory_clustering(ctx, p.a, number_at(nodes, "degree", v), &expected));
        ck_assert_double_eq_tol(number_at(nodes, "clustering", v), expected, 1e-14);
    }
    netgrow_table_free(record);
    netgrow_table_free(nodes);
    netgrow_graph_free(graph);
}

START_TEST(what_the_model_cannot_give_is_refused)
{
    double x;
    netgrow_table *table;
    const netgrow_status argument = NETGROW_ERROR_ARGUMENT, data = NETGROW_ERROR_DATA;
    FAILS(netgrow_theory_exponent(ctx, 1, 1, 0, &x), argument, "a must be at least 2");
    FAILS(netgrow_theory_exponent(ctx, 5, 5, 0, &x), argument, "m must be from 1 to a - 1 = 4");
    FAILS(netgrow_theory_exponent(ctx, 5, 2, NAN, &x), argument, "xi");
    FAILS(netgrow_theory_degrees(ctx, 5, 2, 7, -1, &table), argument, "largest degree");
    FAILS(netgrow_theory_clustering(ctx, 5, -1, &x), argument, "at least 0");
    OK(netgrow_theory_clustering(ctx, 5, 3, &x));
    ck_assert_double_nan(x);
    FAILS(netgrow_waring_fit(ctx, 2, (int64_t[]){4, 8}, 1, &table), argument, "at least 2");
    FAILS(netgrow_waring_fit(ctx, 2, (int64_t[]){4, 7}, 5, &table), data, "degree 7 is not");
    FAILS(netgrow_waring_fit(ctx, 2, (int64_t[]){0, 4}, 5, &table), data, "at least 1");
    FAILS(netgrow_waring_fit(ctx, 3, (int64_t[]){4, 8, 4}, 5, &table), data, "too light");
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_degree_law_is_a_ratio_of_beta_functions, 0, NG_LENGTH(points));
    tcase_add_loop_test(tests, the_waring_estimate_is_within_3_percent_of_the_exponent, 0,
                        NG_LENGTH(points));
    tcase_add_loop_test(tests, clustering_is_exact_for_every_node_when_m_is_1, 0, 4);
    tcase_add_test(tests, what_the_model_cannot_give_is_refused);
}
