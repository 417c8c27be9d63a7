/* The models hierarchy and complexes, and the even laws that they share. */
#include "support/models.h"

#include "models/variety.h"

#include "graph/graph.h"

#include <gsl/gsl_cdf.h>
#include <stdio.h>

static double mean_of(const char *model, const char *name)
{
    enum {
        NETWORKS = 6
    };
    double sum = 0;
    for (int seed = 0; seed < NETWORKS; seed++) {
        netgrow_graph *graph = grown(model, 1000, seed);
        netgrow_table *record;
        OK(netgrow_measure(ctx, graph, name, 0, &record));
        sum += number_at(record, name, 0);
        netgrow_table_free(record);
        netgrow_graph_free(graph);
    }
    return sum / NETWORKS;
}

/* The manual's table: going from the first value to the second raises the statistic. */
static const struct effect {
    const char *setting, *low, *high, *statistic;
} effects[] = {
    {"hierarchy gene_inputs", "2", "4", "edges"},
    {"hierarchy tf_inputs", "1.5", "4", "tf_edge_share"},
    {"hierarchy input_spread", "0.3", "1.8", "max_in_degree"},
    {"hierarchy roots", "0.2", "0.7", "root_tf_share"},
    {"hierarchy feedback=1 hub_inputs", "-0.5", "1", "three_chains"},
    {"hierarchy reach_spread", "0.5", "3", "downlinks"},
    {"hierarchy reach_cap", "0.5", "4", "max_out_degree"},
    {"hierarchy solo_reach", "0", "2", "mean_knn"},
    {"hierarchy master_reach", "0", "2", "downlinks_ttt"},
    {"hierarchy operon", "0.8", "0.1", "promoter_share"},
    {"hierarchy operon_trend", "-1.5", "0.5", "bifans"},
    {"hierarchy feedforward=0 coregulation=0 operon=0 reach_spread=0.5 module_size=8 cohesion", "0",
     "1", "modularity"},
    {"hierarchy feedforward=0 coregulation=0 operon=0 reach_spread=0.5 cohesion=1 module_size", "6",
     "50", "coregulating_pairs"},
    {"complexes partners=5 cohesion=1 module_size", "1000", "40", "modularity"},
    {"hierarchy feedforward", "0", "0.9", "ffls"},
    {"hierarchy coregulation", "0", "0.9", "bifans"},
    {"hierarchy feedback", "0", "1", "largest_scc"},
    {"hierarchy mutual", "0", "0.4", "mutual_pairs"},
    {"hierarchy activation=0.5 purity", "0.1", "0.9", "pure_tf_share"},
    {"hierarchy activation=0.5 purity=0 coherence", "-1", "1", "coherent_ffl_share"},
    {"hierarchy activation=0.5 autoregulation=0.5 loop_repression", "0.2", "0.8",
     "repressing_loop_share"},
    {"complexes partners", "1", "4", "edges"},
    {"complexes partners=4 partner_spread", "0.2", "2", "leaf_share"},
    {"complexes pathways", "0", "0.8", "mean_distance"},
    {"complexes old_links", "0", "2", "edges"},
    {"complexes fitness_spread", "0", "2.5", "stars4"},
    {"complexes fitness_spread=2.5 fitness_cap", "0.5", "4", "max_degree"},
    {"complexes seniority", "-0.8", "0.8", "max_degree"},
    {"complexes partners=3 triangles", "0", "0.9", "mean_clustering"},
    {"complexes partners=3 squares", "0", "0.9", "cycles4"},
    {"complexes partners=5 cohesion", "0", "1", "modularity"},
    {"complexes merging", "0", "0.5", "cliques4"},
    {"complexes newcomers", "1", "6", "cliques4"},
    {"complexes hosts", "1", "6", "cliques4"},
    {"complexes newcomers=4 size_spread", "0", "1.5", "cliques4"},
    {"complexes merging=0.3 density", "0.3", "1", "transitivity"},
    {"complexes retention=0.8 parent_link=0 copying", "0", "0.6", "twin_share"},
    {"complexes copying=0.6 retention", "0", "0.8", "cycles4"},
    {"complexes copying=0.6 parent_link", "0", "1", "mean_clustering"},
    {"complexes self_binding", "0.1", "0.3", "self_loops"},
};

START_TEST(each_parameter_has_its_effect)
{
    const struct effect *e = &effects[_i];
    char low[200], high[200];
    snprintf(low, sizeof low, "%s=%s", e->setting, e->low);
    snprintf(high, sizeof high, "%s=%s", e->setting, e->high);
    double from = mean_of(low, e->statistic), to = mean_of(high, e->statistic);
    ck_assert_msg(to > 1.15 * from, "%s takes %s from %g to %g", e->setting, e->statistic, from,
                  to);
}
END_TEST

static const struct extreme {
    const char *model;
    int32_t nodes, tfs;
} extremes[] = {
    {"hierarchy", 1500, 150},
    {"hierarchy", 2, 1},
    {"hierarchy tf_share=0 operon=0.99", 500, 1},
    {"hierarchy tf_share=1 roots=1 max_regulators=1", 500, 499},
    {"hierarchy tf_share=0.7 roots=1 gene_inputs=1 operon=0.9", 500, 350},
    {"hierarchy tf_share=0.5 max_regulators=2 feedback=1 mutual=1 cohesion=1 module_size=1", 500,
     250},
    {"hierarchy gene_inputs=500 tf_inputs=500 input_spread=0 feedback=1 feedforward=1", 500, 50},
    {"hierarchy input_spread=4 reach_spread=6 reach_cap=6 solo_reach=4 hub_inputs=-2 "
     "operon_trend=3",
     500, 50},
    {"complexes", 2, 0},
    {"complexes merging=1 density=0 hosts=30 newcomers=30 size_spread=4", 500, 0},
    {"complexes partners=500 partner_spread=0 old_links=20 triangles=1", 200, 0},
    {"complexes copying=0.6 retention=0 fitness_spread=6 fitness_cap=6 seniority=-1 module_size=1",
     500, 0},
};

START_TEST(they_are_connected_and_simple_at_any_setting)
{
    netgrow_graph *graph = grown(extremes[_i].model, extremes[_i].nodes, 1);
    int64_t components;
    int32_t tfs = 0;
    OK(netgrow_component_count(ctx, graph, &components));
    ck_assert_int_eq(components, 1);
    ck_assert_int_eq(graph->nodes, extremes[_i].nodes);
    ck_assert_int_eq(graph->loops, 0);
    ck_assert_ptr_null(graph->data.repeats);
    ck_assert_ptr_nonnull(ng_attribute_named(&graph->attributes, NG_MODULE)->integers);
    for (int32_t v = 0; graph->directed && v < graph->nodes; v++)
        tfs += ng_is_tf(graph, v);
    ck_assert_int_eq(tfs, extremes[_i].tfs);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_drum_draws_by_the_weights)
{
    static const double weight[] = {5, 0.5, 2, 2.5};
    static const int32_t order[] = {3, 0, 1, 2};
    struct ng_pool pool = {0};
    struct ng_drum drum;
    struct ng_random *random;
    double drawn[4] = {0};
    OK(ng_random_new(ctx, 1, 0, &random));
    OK(ng_drum_fill(ctx, &pool, 4, order, weight, 100, &drum));
    for (int i = 0; i < 30000; i++)
        drawn[ng_drum_draw(&drum, random, 1, 4)] += 7.5 / 30000;
    for (int item = 0; item < 4; item++)
        ck_assert_double_eq_tol(drawn[item], item == 3 ? 0 : weight[item], 0.1);
    ck_assert_int_eq(ng_drum_draw(&drum, random, 2, 2), -1);
    ng_pool_free(&pool);
    ng_free(random);
}
END_TEST

/* A count is at most k if its real value, plus a uniform number, is below k + 1. */
START_TEST(counts_follow_weibulls_law)
{
    const double spread = 0.5 + 0.6 * _i, mean = 3;
    double at_most[5] = {0}, sum = 0;
    struct ng_random *random;
    OK(ng_random_new(ctx, 1, 0, &random));
    struct ng_count_law law = ng_count_law(spread, random);
    for (int i = 0; i < 50000; i++) {
        int32_t count = ng_draw_count(&law, random, mean, INT32_MAX);
        sum += count / 50000.0;
        for (int k = 0; k < NG_LENGTH(at_most); k++)
            at_most[k] += (count <= k) / 50000.0;
    }
    ck_assert_double_eq_tol(sum, mean, 0.03);
    for (int k = 0; k < NG_LENGTH(at_most); k++) {
        double expected = 0;
        for (int u = 0; u < 200; u++)
            expected +=
                gsl_cdf_weibull_P(k + (u + 0.5) / 200, mean / tgamma(1 + spread), 1 / spread) / 200;
        ck_assert_double_eq_tol(at_most[k], expected, 0.005);
    }
    ng_free(random);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_parameter_has_its_effect, 0, NG_LENGTH(effects));
    tcase_add_loop_test(tests, they_are_connected_and_simple_at_any_setting, 0,
                        NG_LENGTH(extremes));
    tcase_add_test(tests, a_drum_draws_by_the_weights);
    tcase_add_loop_test(tests, counts_follow_weibulls_law, 0, 3);
}
