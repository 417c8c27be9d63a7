/* What look-alikes have besides the wiring of one component at its real size. */
#include "samples.h"

#include "graph/components.h"
#include "graph/draft.h"
#include "mimic/mimic.h"

#include <stdio.h>
#include <string.h>

static void assert_near(const netgrow_graph *made, const netgrow_graph *real, const char *name,
                        double gap)
{
    double a = statistic(made, name), b = statistic(real, name);
    ck_assert_msg(fabs(a - b) <= gap, "%s is %g for %g", name, a, b);
}

static int components_of_size(const netgrow_graph *graph, int32_t size)
{
    struct ng_components found = {0};
    int count = 0;
    OK(ng_components_find(ctx, graph, &found));
    for (int32_t v = 0; v < graph->nodes; v++)
        count += found.size[v] == size;
    ng_components_free(&found);
    return count;
}

/* A star of 12, four cliques of 5, six pairs, and three nodes alone, of which two have a loop. */
static netgrow_graph *scattered(bool directed)
{
    struct ng_draft edges = {0};
    netgrow_graph *graph;
    for (int32_t v = 1; v < 12; v++)
        OK(ng_draft_link(ctx, &edges, 0, v));
    for (int32_t v = 12; v < 32; v++)
        for (int32_t u = v - (v - 12) % 5; u < v; u++)
            OK(ng_draft_link(ctx, &edges, u, v));
    for (int32_t v = 32; v < 44; v += 2)
        OK(ng_draft_link(ctx, &edges, v, v + 1));
    for (int32_t v = 44; v < 46; v++)
        OK(ng_draft_link(ctx, &edges, v, v));
    OK(ng_draft_build(ctx, &edges, directed, 47, &graph));
    ng_draft_free(&edges);
    return graph;
}

START_TEST(every_component_has_its_size_also_in_a_larger_network)
{
    static const int sizes[][2] = {{5, 4}, {2, 6}, {1, 3}};
    netgrow_graph *real = scattered(_i);
    netgrow_mimic *first = imitate(real), *same = further(first, ""),
                  *twice = further(first, "nodes=94");
    assert_same_graph(first->networks[0], same->networks[0]);
    for (int i = 0; i < NG_LENGTH(sizes); i++) {
        ck_assert_int_eq(components_of_size(first->networks[0], sizes[i][0]), sizes[i][1]);
        ck_assert(components_of_size(twice->networks[0], sizes[i][0]) == 2 * sizes[i][1]);
    }
    ck_assert_int_eq(components_of_size(twice->networks[0], 24), 1);
    assert_near(first->networks[0], real, "self_loops", 0);
    assert_near(first->networks[0], real, "edges", 1);
    assert_near(first->networks[0], real, _i ? "ffls" : "cliques4", 1);
    ck_assert_ptr_nonnull(strstr(netgrow_mimic_verdict(first), "47 nodes and 57 edges in 14 comp"));
    netgrow_mimic_free(first);
    netgrow_mimic_free(same);
    netgrow_mimic_free(twice);
    netgrow_graph_free(real);
}
END_TEST

START_TEST(constraints_hold_across_components)
{
    static const int tfs[] = {1, 10, 23, 46};
    netgrow_graph *real = scattered(true);
    netgrow_mimic *first = imitate(real);
    for (int i = 0; i < NG_LENGTH(tfs); i++) {
        char settings[100];
        snprintf(settings, sizeof settings, "tfs=%d max_regulators=%d acyclic=yes", tfs[i],
                 1 + i % 2);
        netgrow_mimic *mimic = further(first, settings);
        const netgrow_graph *graph = mimic->networks[0];
        ck_assert(graph->nodes == 47 && graph->loops == 0 && statistic(graph, "tfs") == tfs[i]);
        ck_assert(statistic(graph, "max_in_degree") <= 1 + i % 2);
        ck_assert(statistic(graph, "largest_scc") == 1);
        netgrow_mimic_free(mimic);
    }
    netgrow_mimic_free(first);
    netgrow_graph_free(real);
}
END_TEST

/* As in correlations between two camps: an edge is negative if it joins them, so every triangle is
 * balanced. Weights are whole numbers that grow with the common neighbours. */
START_TEST(weights_and_undirected_signs_carry_over)
{
    bool has_signs = _i;
    netgrow_graph *bare = grown("complexes partners=3 merging=0.3", 80, 1), *real;
    struct ng_draft edges = {0};
    struct ng_edge e;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(bare, &at, &e);) {
        bool negative = (e.source % 4 == 0) != (e.target % 4 == 0);
        e.weight = 1 + (double)(at.index % 3);
        for (int32_t v = 0; v < bare->nodes; v++)
            e.weight +=
                ng_adjacent(&bare->out, e.source, v) && ng_adjacent(&bare->out, e.target, v);
        e.weight *= negative && !has_signs ? -1 : 1;
        if (has_signs)
            e.sign = negative ? NETGROW_SIGN_REPRESSION : NETGROW_SIGN_ACTIVATION;
        OK(ng_draft_add(ctx, &edges, &e));
    }
    OK(ng_draft_build(ctx, &edges, false, bare->nodes, &real));
    ck_assert(statistic(real, "balanced_share") == 1 &&
              statistic(real, "weight_by_triangles") > 0.8);
    netgrow_mimic *first = imitate(real), *same = further(first, "");
    const netgrow_graph *made = first->networks[0];
    assert_same_graph(made, same->networks[0]);
    ck_assert((made->data.sign != NULL) == has_signs);
    assert_near(made, real, "positive_share", 0.02);
    assert_near(made, real, "balanced_share", 0.1);
    assert_near(made, real, "median_weight", 0.5);
    assert_near(made, real, "weight_by_triangles", 0.04);
    assert_near(made, real, "weight_by_degrees", 0.04);
    for (int64_t i = 0; i < made->edges; i++)
        ck_assert(made->data.weight[i] == rint(made->data.weight[i]) && made->data.weight[i] != 0);
    ng_draft_free(&edges);
    netgrow_mimic_free(first);
    netgrow_mimic_free(same);
    netgrow_graph_free(bare);
    netgrow_graph_free(real);
}
END_TEST

/* The model's own signs would give the top TF either sign, and all types of loop alike. */
START_TEST(signs_go_by_the_size_of_the_tf_and_the_type_of_loop)
{
    char text[1024];
    netgrow_mimic *mimic;
    snprintf(text, sizeof text, "%stop_tf_activation = %d\n%s", regulatory, _i,
             _i ? "ffl_c1 = 40\nffl_c2 = 20\nffl_c3 = 5\nffl_c4 = 40\n"
                  "ffl_i1 = 15\nffl_i2 = 10\nffl_i3 = 5\nffl_i4 = 15\n"
                : "");
    OK(again(text, "", &mimic));
    ck_assert_double_eq_tol(statistic(mimic->networks[0], "top_tf_activation"), _i, 0.1);
    ck_assert(!_i || fabs(statistic(mimic->networks[0], "ffl_c4") - 40) < 8);
    ck_assert(!_i || fabs(statistic(mimic->networks[0], "ffl_i3") - 5) < 3);
    netgrow_mimic_free(mimic);
}
END_TEST

/* Half way from 30 to 100 nodes, in the log, is 55. */
START_TEST(a_small_look_alike_resembles_a_module)
{
    char text[1024];
    netgrow_mimic *mimic;
    snprintf(text, sizeof text,
             "%smodules_10.nodes = 10\nmodules_10.edges = 10\nmodules_10.tfs = 3\n"
             "modules_30.nodes = 30\nmodules_30.edges = 35\nmodules_30.tfs = 8\n"
             "modules_30.modularity = 0.6 +- 0.1\n"
             "modules_100.nodes = 100\nmodules_100.edges = 143\nmodules_100.tfs = 24\n"
             "modules_100.modularity = 0.6 +- 0.1\n",
             regulatory);
    OK(again(text, "nodes=55", &mimic));
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    int64_t row = row_of(realism, "statistic", "modularity");
    ck_assert(statistic(mimic->networks[0], "tfs") == 14);
    ck_assert_double_eq_tol(statistic(mimic->networks[0], "edges"), 71, 2.5);
    ck_assert_double_eq_tol(number_at(realism, "network_1", row), 0.6, 0.05);
    ck_assert_double_eq_tol(number_at(realism, "allowed_gap", row), 0.1, 1e-9);
    ck_assert_ptr_nonnull(strstr(netgrow_mimic_verdict(mimic), "typical modules of 55 nodes"));
    netgrow_mimic_free(mimic);
}
END_TEST

/* Every module of a star is a star. */
START_TEST(the_model_holds_the_modules_of_the_real_network)
{
    struct ng_draft edges = {0};
    netgrow_graph *real;
    for (int32_t v = 1; v < 61; v++)
        OK(ng_draft_link(ctx, &edges, 0, v));
    OK(ng_draft_build(ctx, &edges, true, 61, &real));
    netgrow_mimic *mimic = imitate(real);
    const struct ng_profile_values *modules = &mimic->model->profile->of[NG_FIRST_MODULES];
    ck_assert(ng_profile_value(&modules[0], "downlinks") == 36);
    ck_assert(ng_profile_value(&modules[1], "max_degree") == 29 && modules[2].count == 0);
    ng_draft_free(&edges);
    netgrow_mimic_free(mimic);
    netgrow_graph_free(real);
}
END_TEST

/* Two nodes in three are leaves of one hub, and the others form a path, so most extractions of ten
 * nodes give a star. */
START_TEST(stars_are_passed_over_where_there_are_modules)
{
    struct ng_draft edges = {0};
    netgrow_graph *real;
    for (int32_t v = 1; v < 58; v++)
        OK(ng_draft_link(ctx, &edges, v < 38 ? 0 : v - 1, v));
    OK(ng_draft_build(ctx, &edges, false, 58, &real));
    netgrow_mimic *mimic = imitate(real);
    ck_assert(ng_profile_value(&mimic->model->profile->of[NG_FIRST_MODULES], "max_degree") <= 5);
    ng_draft_free(&edges);
    netgrow_mimic_free(mimic);
    netgrow_graph_free(real);
}
END_TEST

START_TEST(modules_and_the_core_are_steered_and_bounded_in_a_larger_network)
{
    netgrow_mimic *mimic;
    OK(again("netgrow model 1\nmodel = complexes\npartners = 3\n[real network]\nnodes = 100\n"
             "edges = 250\nmodularity = 0.62\ncommunities = 10\nmax_core = 3\n",
             _i ? "nodes=400" : "", &mimic));
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    double expected = _i ? 0.62 + 0.75 / 10 / 2 : 0.62;
    ck_assert_double_eq_tol(
        number_at(realism, "expected", row_of(realism, "statistic", "modularity")), expected, 1e-9);
    ck_assert_double_eq_tol(statistic(mimic->networks[0], "modularity"), expected, 0.025);
    ck_assert(statistic(mimic->networks[0], "max_core") <= 4);
    netgrow_mimic_free(mimic);
}
END_TEST

/* The model has few loops and long operons, to which the cheapest moves would add regulators. */
START_TEST(a_larger_network_gets_its_loops_without_a_dense_block)
{
    netgrow_mimic *mimic;
    OK(again(
        "netgrow model 1\nmodel = hierarchy\ntf_share = 0.3\noperon = 0.9\nfeedforward = 0.05\n"
        "[real network]\nnodes = 100\ntfs = 30\nedges = 300\nffls = 700\nmax_core = 4\n",
        "nodes=500", &mimic));
    ck_assert_double_eq_tol(statistic(mimic->networks[0], "ffls"), 3500, 175);
    ck_assert(statistic(mimic->networks[0], "max_core") <= 6);
    netgrow_mimic_free(mimic);
}
END_TEST

/* The model gives far fewer edges, so every descent comes from below. */
START_TEST(look_alikes_scatter_around_the_real_value)
{
    netgrow_mimic *mimic;
    int above = 0, below = 0;
    OK(again("netgrow model 1\nmodel = complexes\n[real network]\nnodes = 100\nedges = 600\n",
             "count=24", &mimic));
    for (int i = 0; i < 24; i++) {
        above += mimic->networks[i]->edges > 600;
        below += mimic->networks[i]->edges < 600;
        ck_assert_double_eq_tol((double)mimic->networks[i]->edges, 600, 18);
    }
    ck_assert_msg(above >= 4 && below >= 4, "%d above, %d below", above, below);
    netgrow_mimic_free(mimic);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_component_has_its_size_also_in_a_larger_network, 0, 2);
    tcase_add_test(tests, constraints_hold_across_components);
    tcase_add_loop_test(tests, weights_and_undirected_signs_carry_over, 0, 2);
    tcase_add_loop_test(tests, signs_go_by_the_size_of_the_tf_and_the_type_of_loop, 0, 2);
    tcase_add_test(tests, a_small_look_alike_resembles_a_module);
    tcase_add_test(tests, the_model_holds_the_modules_of_the_real_network);
    tcase_add_loop_test(tests, modules_and_the_core_are_steered_and_bounded_in_a_larger_network, 0,
                        2);
    tcase_add_test(tests, stars_are_passed_over_where_there_are_modules);
    tcase_add_test(tests, a_larger_network_gets_its_loops_without_a_dense_block);
    tcase_add_test(tests, look_alikes_scatter_around_the_real_value);
}
