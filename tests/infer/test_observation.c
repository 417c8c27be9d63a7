/* Growing, comparing and fitting networks that are not seen whole. */
#include "support/models.h"

#include "graph/graph.h"

#include <math.h>
#include <string.h>

#define SEEN " edge_coverage=0.6 node_coverage=0.8 false_edges=0.1 seen_part=largest"

static const char *const seen_models[] = {
    "mm-fitness" SEEN, "duplication q=0.5" SEEN,
    "regulon activation=0.5 autoregulation=0.5 acyclic=yes tf_share=0.5" SEEN,
    "kernel autoregulation=0.5" SEEN, "hierarchy max_regulators=3" SEEN};

START_TEST(the_seen_part_has_the_size_and_keeps_the_promises_of_its_model)
{
    netgrow_model *model = model_of(seen_models[_i]);
    netgrow_table *summary = ensemble_summary(model, 150, 8);
    double edges = 0;
    for (int replicate = 0; replicate < 8; replicate++) {
        netgrow_graph *graph;
        OK(netgrow_grow_replicate(ctx, model, 150, 1, replicate, &graph));
        ck_assert(graph->nodes == 150 && statistic_of(graph, "components", 1) == 1);
        edges += (double)graph->edges / 8;
        if (strstr(seen_models[_i], "acyclic"))
            ck_assert(graph->loops == 0 && statistic_of(graph, "largest_scc", 1) <= 1);
        for (int32_t v = 0; strstr(seen_models[_i], "max_regulators") && v < graph->nodes; v++)
            ck_assert_int_le(ng_degree(&graph->in, v), 3);
        netgrow_graph_free(graph);
    }
    ck_assert_double_eq_tol(number_at(summary, "mean", row_of(summary, "statistic", "edges")),
                            edges, 1e-9);
    netgrow_table_free(summary);
    netgrow_model_free(model);
}

START_TEST(the_events_end_in_the_network_that_is_seen)
{
    netgrow_model *model = model_of(seen_models[_i]);
    netgrow_graph *plain = grown(seen_models[_i], 100, 3), *told, *before, *after;
    netgrow_bytes *note;
    OK(netgrow_grow_history(ctx, model, 100, 3, 0, &told, &note));
    assert_same_graph(plain, told);
    int32_t last = told->events.of[told->events.count - 1].step;
    OK(netgrow_history_at(ctx, told, last - 1, &before));
    OK(netgrow_history_at(ctx, told, last, &after));
    ck_assert(after->edges == told->edges && after->loops == told->loops);
    ck_assert_mem_eq(after->out.node, told->out.node, told->out.start[100] * sizeof(int32_t));
    ck_assert(before->nodes == 100 && before->edges > told->edges);
    ck_assert_ptr_nonnull(strstr(netgrow_bytes_data(note), "is no growth"));
    netgrow_graph *graphs[] = {plain, told, before, after};
    for (int i = 0; i < 4; i++)
        netgrow_graph_free(graphs[i]);
    netgrow_bytes_free(note);
    netgrow_model_free(model);
}

START_TEST(a_part_that_is_never_so_large_is_refused)
{
    netgrow_model *model = model_of("mm-fitness a=2 m=1 xi=0 edge_coverage=0.01 seen_part=largest");
    netgrow_graph *graph;
    FAILS(netgrow_grow(ctx, model, 100, 1, &graph), NETGROW_ERROR_DATA,
          "seen_part=largest) has 100");
    netgrow_model_free(model);
}

/* The model's network, damaged apart from it. */
static netgrow_graph *damaged(const char *model, int32_t nodes, const char *damage)
{
    netgrow_graph *whole = grown(model, nodes, 2), *graph;
    netgrow_options *options = options_of(netgrow_damage_options_new, damage);
    OK(netgrow_damage(ctx, whole, options, 2, &graph, NULL));
    netgrow_options_free(options);
    netgrow_graph_free(whole);
    return graph;
}

static netgrow_fit *fit_of(const netgrow_graph *graph, const char *name, const char *settings)
{
    netgrow_model *model = model_of(name);
    netgrow_options *options = options_of(netgrow_fit_options_new, settings);
    netgrow_fit *fit;
    OK(netgrow_fit_run(ctx, graph, model, options, 1, &fit));
    netgrow_options_free(options);
    netgrow_model_free(model);
    return fit;
}

static double reported(const netgrow_fit *fit, const char *parameter, const char *column)
{
    const netgrow_table *table = netgrow_fit_parameters(fit);
    return number_at(table, column, row_of(table, "parameter", parameter));
}

static bool covers(const netgrow_fit *fit, const char *parameter, double truth)
{
    return reported(fit, parameter, "low_number") <= truth &&
           truth <= reported(fit, parameter, "high_number");
}

START_TEST(module_merging_is_found_through_the_damage_and_its_file_keeps_that)
{
    netgrow_graph *graph = damaged("mm-fitness", 200, "edge_coverage=0.7 false_edges=0.1"), *made;
    netgrow_fit *fit = fit_of(graph, "mm-fitness", "");
    ck_assert(reported(fit, "a", "value_number") == 5 && reported(fit, "m", "value_number") == 2);
    ck_assert(covers(fit, "xi", 7) && covers(fit, "edge_coverage", 0.7) &&
              covers(fit, "false_edges", 0.1));
    ck_assert(!covers(fit, "edge_coverage", 0.85) && !covers(fit, "false_edges", 0));
    ck_assert_double_eq(number_at(netgrow_fit_ranking(fit), "fits", 0), 1);
    ck_assert_ptr_null(strstr(netgrow_fit_verdict(fit), "The budget cut"));

    netgrow_model *model, *read;
    netgrow_bytes *text;
    OK(netgrow_fit_model(ctx, fit, 0, &model));
    OK(netgrow_model_write_memory(ctx, model, &text));
    OK(netgrow_model_read_memory(ctx, netgrow_bytes_data(text), netgrow_bytes_size(text), &read));
    OK(netgrow_grow(ctx, read, 200, 1, &made));
    ck_assert_double_eq_tol((double)made->edges / (double)graph->edges, 1, 0.1);
    ck_assert_double_eq(statistic_of(made, "components", 1), 1);
    netgrow_graph_free(made);
    netgrow_model_clear_observation(read);
    OK(netgrow_grow(ctx, read, 200, 1, &made));
    ck_assert_double_gt(statistic_of(made, "mean_clustering", 1), 0.8);
    netgrow_graph_free(made);
    netgrow_bytes_free(text);
    netgrow_model_free(model);
    netgrow_model_free(read);
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
}

START_TEST(what_is_confounded_is_named_and_narrows_once_the_damage_is_known)
{
    netgrow_graph *graph = damaged("duplication q=0.5", 250, "edge_coverage=0.7");
    netgrow_fit *open = fit_of(graph, "duplication", "fixed=rule,p budget=1200"),
                *known = fit_of(graph, "duplication",
                                "fixed=rule,p budget=1000 edge_coverage=0.7 false_edges=0"),
                *trusting = fit_of(graph, "duplication", "fixed=rule,p budget=1000 complete=yes");
    ck_assert(covers(open, "q", 0.5) && covers(known, "q", 0.5) && !covers(trusting, "q", 0.5));
    ck_assert_double_gt(reported(open, "q", "error"), 1.2 * reported(known, "q", "error"));
    ck_assert_str_eq(netgrow_table_texts(netgrow_fit_parameters(open), "confounded_with")[0],
                     "edge_coverage");
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(open), "edges seen is confounded with q;"));
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(known), "70% of the true edges are seen."));
    ck_assert_ptr_nonnull(
        strstr(netgrow_fit_verdict(trusting), "hold only if the network has every"));
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(open), "The budget cut the search"));
    ck_assert_int_eq(netgrow_table_row_count(netgrow_fit_parameters(known)), 1);
    netgrow_fit_free(open);
    netgrow_fit_free(known);
    netgrow_fit_free(trusting);
    netgrow_graph_free(graph);
}

START_TEST(a_clean_network_gets_a_model_without_damage)
{
    netgrow_graph *graph = grown("mm-fitness", 100, 2);
    netgrow_fit *fit = fit_of(graph, "mm-fitness", "fixed=a,m budget=1500");
    ck_assert_double_eq(reported(fit, "edge_coverage", "value_number"), 1);
    ck_assert_double_eq(reported(fit, "false_edges", "value_number"), 0);
    ck_assert(covers(fit, "xi", 7) && reported(fit, "edge_coverage", "low_number") < 1);
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
}

/* Asserts that the verdict has these words. */
static netgrow_table *compared(const netgrow_graph *graph, const char *name, const char *settings,
                               const char *words)
{
    netgrow_model *model = model_of(name);
    netgrow_options *options = options_of(netgrow_compare_options_new, settings);
    netgrow_table *table;
    netgrow_bytes *verdict;
    OK(netgrow_compare(ctx, graph, model, options, 1, &table, &verdict));
    ck_assert_msg(strstr(netgrow_bytes_data(verdict), words), "%s", netgrow_bytes_data(verdict));
    netgrow_bytes_free(verdict);
    netgrow_options_free(options);
    netgrow_model_free(model);
    return table;
}

START_TEST(a_comparison_takes_the_damage_that_is_needed_and_that_helps)
{
    netgrow_graph *clean = grown("mm-fitness", 200, 2),
                  *thinned = damaged("mm-fitness", 200, "edge_coverage=0.95");
    netgrow_table *tables[] = {
        compared(clean, "mm-fitness", "", "fits all 9 statistics. This rests"),
        compared(clean, "mm-fitness", "complete=yes", "fits all"),
        compared(thinned, "mm-fitness a=3", "", "No share of lost or false edges"),
        compared(thinned, "mm-fitness a=3", "complete=yes", "does not fit"),
        compared(thinned, "mm-fitness", "", "fits all 9 statistics. If the model is true"),
        compared(thinned, "mm-fitness", "complete=yes", "too high in edges"),
        compared(thinned, "mm-fitness edge_coverage=0.95 false_edges=0", "",
                 "statistics. In the grown networks, 95%"),
        compared(thinned, "mm-fitness", "replicates=10", "too small to fit")};
    assert_same_table(tables[0], tables[1]);
    assert_same_table(tables[2], tables[3]);
    for (int i = 0; i < 8; i++)
        netgrow_table_free(tables[i]);
    netgrow_graph_free(clean);
    netgrow_graph_free(thinned);
}

START_TEST(one_known_repression_does_not_make_every_edge_repress)
{
    netgrow_graph *graph = grown("kernel activation=0", 30, 1);
    memset(graph->data.sign + 1, NETGROW_SIGN_UNKNOWN, graph->edges - 1);
    netgrow_fit *fit = fit_of(graph, "kernel", "budget=1000 complete=yes");
    ck_assert_double_gt(reported(fit, "activation", "value_number"), 0.25);
    ck_assert(covers(fit, "activation", 0) && covers(fit, "activation", 0.7));
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_seen_part_has_the_size_and_keeps_the_promises_of_its_model, 0,
                        5);
    tcase_add_loop_test(tests, the_events_end_in_the_network_that_is_seen, 0, 4);
    tcase_add_test(tests, a_part_that_is_never_so_large_is_refused);
    tcase_add_test(tests, module_merging_is_found_through_the_damage_and_its_file_keeps_that);
    tcase_add_test(tests, what_is_confounded_is_named_and_narrows_once_the_damage_is_known);
    tcase_add_test(tests, a_clean_network_gets_a_model_without_damage);
    tcase_add_test(tests, a_comparison_takes_the_damage_that_is_needed_and_that_helps);
    tcase_add_test(tests, one_known_repression_does_not_make_every_edge_repress);
}
