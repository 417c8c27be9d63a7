#include "samples.h"

#include "graph/graph.h"

#include <stdio.h>
#include <string.h>

static void follow_overall_progress(void *latest, const char *stage, int64_t done, int64_t total)
{
    (void)stage, (void)done, (void)total;
    double now = netgrow_context_overall_progress(ctx);
    ck_assert(isnan(now) || (now >= *(double *)latest && now <= 1));
    *(double *)latest = fmax(now, *(double *)latest);
}

/* Networks of another model, which these can only imitate. */
START_TEST(look_alikes_match_and_come_again_from_their_model_file)
{
    netgrow_graph *real = grown(_i ? "regulon tf_share=0.2 activation=0.6 autoregulation=0.3"
                                   : "mm-fitness a=3 m=2 xi=3",
                                100, 1);
    netgrow_options *options = options_of(netgrow_mimic_options_new, "count=2 budget=200");
    netgrow_mimic *first, *second;
    netgrow_model *model;
    netgrow_bytes *text;
    OK(netgrow_context_set_threads(ctx, 2));
    double overall = 0;
    netgrow_context_set_progress(ctx, follow_overall_progress, &overall);
    OK(netgrow_mimic_run(ctx, real, options, 1, &first));
    netgrow_context_set_progress(ctx, NULL, NULL);
    ck_assert(overall > 0.9);
    OK(netgrow_mimic_model(ctx, first, &model));
    OK(netgrow_model_write_memory(ctx, model, &text));
    OK(netgrow_context_set_threads(ctx, 1));
    OK(again(netgrow_bytes_data(text), "count=3", &second));
    const netgrow_table *realism = netgrow_mimic_realism(first);
    for (int32_t i = 0; i < 2; i++) {
        netgrow_graph *one = network_of(first, i), *same = network_of(second, i);
        assert_same_graph(one, same);
        ck_assert(statistic(one, "components") == 1 && one->nodes == real->nodes);
        ck_assert(fabs(statistic(one, "edges") / statistic(real, "edges") - 1) < 0.05);
        ck_assert(fabs(statistic(one, "mean_clustering") / statistic(real, "mean_clustering") - 1) <
                  0.1);
        ck_assert(number_at(realism, i ? "network_2" : "network_1",
                            row_of(realism, "statistic", "max_core")) ==
                  statistic(one, "max_core"));
        netgrow_graph_free(one);
        netgrow_graph_free(same);
    }
    ck_assert_str_eq(
        netgrow_table_texts(realism, "role")[row_of(realism, "statistic", "knn_slope")],
        "held out");
    netgrow_bytes_free(text);
    netgrow_model_free(model);
    netgrow_mimic_free(first);
    netgrow_mimic_free(second);
    netgrow_options_free(options);
    netgrow_graph_free(real);
}
END_TEST

START_TEST(held_out_statistics_take_no_part)
{
    char text[1024];
    netgrow_mimic *plain, *other;
    snprintf(text, sizeof text, "%sknn_slope = 3\nclustering_slope = 4\nks_ffls = 1000:0.1\n",
             regulatory);
    OK(again(regulatory, "", &plain));
    OK(again(text, "", &other));
    netgrow_graph *a = network_of(plain, 0), *b = network_of(other, 0);
    assert_same_graph(a, b);
    ck_assert_ptr_null(strstr(netgrow_mimic_verdict(plain), "Not matched"));
    ck_assert_ptr_nonnull(strstr(netgrow_mimic_verdict(other), "Not matched: knn_slope ("));
    netgrow_graph_free(a);
    netgrow_graph_free(b);
    netgrow_mimic_free(plain);
    netgrow_mimic_free(other);
}
END_TEST

START_TEST(ten_times_the_size_keeps_the_rates_and_the_operons)
{
    netgrow_mimic *mimic;
    OK(again(regulatory, "nodes=2000", &mimic));
    netgrow_graph *graph = network_of(mimic, 0);
    static const struct {
        const char *name;
        double value;
    } kept[] = {{"edges", 4200},          {"ffls", 1500},         {"tfs", 300},
                {"mean_clustering", 0.2}, {"pure_tf_share", 0.5}, {"coherent_ffl_share", 0.7}};
    for (int i = 0; i < NG_LENGTH(kept); i++)
        ck_assert_double_eq_tol(statistic(graph, kept[i].name), kept[i].value,
                                0.06 * kept[i].value);
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    ck_assert(isnan(number_at(realism, "expected", row_of(realism, "statistic", "bifans"))));

    const int32_t *operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers;
    int pairs = 0, early_tfs = 0;
    for (int32_t a = 0; a < graph->nodes; a++) {
        early_tfs += a < 1000 && ng_is_tf(graph, a);
        for (int32_t b = 0; b < a; b++) {
            if (operon[a] != operon[b])
                continue;
            pairs++;
            ck_assert_int_eq(ng_degree(&graph->in, a), ng_degree(&graph->in, b));
            for (const int32_t *tf = ng_row(&graph->in, a); tf < ng_row(&graph->in, a + 1); tf++)
                ck_assert(ng_adjacent(&graph->out, *tf, b) &&
                          graph->data.sign[ng_adjacency_find(&graph->out, *tf, a)] ==
                              graph->data.sign[ng_adjacency_find(&graph->out, *tf, b)]);
        }
    }
    ck_assert_int_gt(pairs, 300);
    ck_assert(abs(early_tfs - 150) < 35); /* four standard deviations of a random order */
    netgrow_graph_free(graph);
    netgrow_mimic_free(mimic);
}
END_TEST

START_TEST(constraints_hold_in_any_combination)
{
    static const int tfs[] = {1, 9, 59}, caps[] = {1, 3};
    int wanted = tfs[_i % 3], cap = caps[_i / 3 % 2], acyclic = _i / 6;
    char settings[100];
    netgrow_mimic *mimic;
    snprintf(settings, sizeof settings, "nodes=60 tfs=%d max_regulators=%d acyclic=%s", wanted, cap,
             acyclic ? "yes" : "no");
    OK(again(regulatory, settings, &mimic));
    netgrow_graph *graph = network_of(mimic, 0);
    ck_assert(statistic(graph, "tfs") == wanted && statistic(graph, "components") == 1);
    ck_assert(statistic(graph, "max_in_degree") <= cap);
    for (int32_t i = 0; i < graph->loops; i++)
        ck_assert_int_lt(ng_degree(&graph->in, graph->loop_node[i]), cap);
    ck_assert(!acyclic || (statistic(graph, "largest_scc") == 1 && graph->loops == 0));
    netgrow_graph_free(graph);
    netgrow_mimic_free(mimic);
}
END_TEST

#define HEAD "netgrow model 1\nmodel = complexes\n"
#define REAL HEAD "[real network]\nnodes = 50\nedges = 80\n"

START_TEST(what_cannot_be_done_is_refused)
{
    netgrow_mimic *mimic;
    FAILS(again(regulatory, "tfs=200", &mimic), NETGROW_ERROR_ARGUMENT,
          "200 nodes cannot hold 200 TFs");
    FAILS(again(regulatory, "budget=200", &mimic), NETGROW_ERROR_ARGUMENT, "needs no fit");
    FAILS(again(REAL, "acyclic=yes", &mimic), NETGROW_ERROR_ARGUMENT, "is for directed networks");
    FAILS(again(HEAD, "", &mimic), NETGROW_ERROR_DATA, "does not come from mimic");
    FAILS(again(HEAD "[real network]\nedges = 3\n", "", &mimic), NETGROW_ERROR_DATA,
          "needs the nodes");
    FAILS(again(REAL "ffls = 3\n", "", &mimic), NETGROW_ERROR_DATA, "do not have ffls");
    FAILS(again(REAL "edges = 3\n", "", &mimic), NETGROW_ERROR_FORMAT,
          "line 6: edges is set twice");
    FAILS(again(REAL "paws = -1\n", "", &mimic), NETGROW_ERROR_FORMAT, "paws cannot be '-1'");
    FAILS(again(REAL "ks_rich_club = 3\n", "", &mimic), NETGROW_ERROR_FORMAT, "with their shares");
    FAILS(again(REAL "paw = 3\n", "", &mimic), NETGROW_ERROR_FORMAT, "no statistic 'paw'");
    FAILS(again(REAL "paws = 3 from 1 of 2\n", "", &mimic), NETGROW_ERROR_FORMAT, "paws cannot be");
    FAILS(again(REAL "twin_share = 0 from 3 of 2\n", "", &mimic), NETGROW_ERROR_FORMAT,
          "'0 from 3 of 2'");
    FAILS(again(REAL "known_signs = -1\n[end]", "", &mimic), NETGROW_ERROR_FORMAT,
          "known_signs cannot be");
    FAILS(again(REAL "other_components = 2 of 3 nodes 13 edges 0 tfs 0 self_loops\n", "", &mimic),
          NETGROW_ERROR_FORMAT, "what they can have in all");
    FAILS(again(REAL "largest.nodes = 9\nlargest.edges = 9\n"
                     "other_components = 2 of 3 nodes 4 edges 0 tfs 0 self_loops\n",
                "", &mimic),
          NETGROW_ERROR_DATA, "the components have 15 nodes");
    FAILS(again(REAL "modules_10.nodes = 12\nmodules_10.edges = 12\n", "", &mimic),
          NETGROW_ERROR_DATA, "the modules of 10 need that many nodes");
    FAILS(again(REAL "paws = 3 +- -1\n", "", &mimic), NETGROW_ERROR_FORMAT, "from 0 up after +-");
    FAILS(again(REAL "weights.sizes = 1 2\n", "", &mimic), NETGROW_ERROR_FORMAT,
          "takes 65 numbers");
    OK(netgrow_context_set_memory_limit(ctx, 100000000));
    FAILS(again(REAL, "nodes=10000000", &mimic), NETGROW_ERROR_MEMORY, "look-alikes");
    netgrow_graph *tiny = small_graph(true, 30, "01 12");
    FAILS(netgrow_mimic_run(ctx, tiny, NULL, 1, &mimic), NETGROW_ERROR_DATA, "and this has 3");
    netgrow_graph_free(tiny);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, look_alikes_match_and_come_again_from_their_model_file, 0, 2);
    tcase_add_test(tests, held_out_statistics_take_no_part);
    tcase_add_test(tests, ten_times_the_size_keeps_the_rates_and_the_operons);
    tcase_add_loop_test(tests, constraints_hold_in_any_combination, 0, 12);
    tcase_add_test(tests, what_cannot_be_done_is_refused);
}
