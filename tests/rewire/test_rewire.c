/* Rewiring through its public function. Every value is measured again on the network itself. */
#include "support/models.h"

#include "graph/graph.h"

#include <stdio.h>

#define REGULONS "regulon tf_share=0.2 activation=0.6 feedforward=0.3 autoregulation=0.3"

enum {
    SEED = 3
};

static netgrow_status try_rewire(const netgrow_graph *graph, const char *settings,
                                 netgrow_bundle **result)
{
    netgrow_options *options = options_of(netgrow_rewire_options_new, settings);
    netgrow_status status = netgrow_rewire(ctx, graph, options, SEED, NULL, result);
    netgrow_options_free(options);
    return status;
}

static netgrow_bundle *rewired(const netgrow_graph *graph, const char *settings)
{
    netgrow_bundle *result;
    OK(try_rewire(graph, settings, &result));
    return result;
}

static const netgrow_graph *first_of(const netgrow_bundle *result)
{
    return netgrow_bundle_graph(result, "network_1.tsv");
}

static double measured(const netgrow_graph *graph, const char *name)
{
    return statistic_of(graph, name, SEED);
}

static const char *role_of(const netgrow_bundle *result, const char *name)
{
    const netgrow_table *table = netgrow_bundle_table(result, "statistics.tsv");
    return netgrow_table_texts(table, "role")[row_of(table, "statistic", name)];
}

static void assert_same_nodes(const netgrow_graph *a, const netgrow_graph *b)
{
    ck_assert(a->nodes == b->nodes && a->loops == b->loops);
    for (int32_t v = 0; v < a->nodes; v++) {
        struct ng_name_buffer first, second;
        ck_assert(ng_degree(&a->out, v) == ng_degree(&b->out, v) &&
                  ng_degree(&a->in, v) == ng_degree(&b->in, v) &&
                  strcmp(ng_graph_name(a, v, &first), ng_graph_name(b, v, &second)) == 0);
    }
}

/* Each row is true, and each that is held is within 5% or one case. Gives how many those are. */
static int assert_holds(const netgrow_graph *before, const netgrow_bundle *result)
{
    const netgrow_table *table = netgrow_bundle_table(result, "statistics.tsv");
    int held = 0;
    assert_same_nodes(before, first_of(result));
    for (int64_t row = 0; row < netgrow_table_row_count(table); row++) {
        const char *name = netgrow_table_texts(table, "statistic")[row];
        if (strcmp(role_of(result, name), "held") != 0)
            continue;
        double old = measured(before, name), new = measured(first_of(result), name);
        double least = old == floor(old) && old > 0         ? 1
                       : strcmp(name, "assortativity") == 0 ? 0.0075
                       : strcmp(name, "pure_tf_share") == 0 ? 0.15
                                                            : 0;
        ck_assert(number_at(table, "before", row) == old && number_at(table, "after", row) == new);
        ck_assert_msg(fabs(new - old) <= fmax(0.05 * fabs(old), least), "%s moved", name);
        held++;
    }
    return held;
}

static const struct {
    const char *model, *statistic;
    double factor;
    int held;
    const char *more;
} cases[] = {
    {REGULONS, "ffls", 0.5, 16, ""},
    {REGULONS, "ffls", 1.3, 16, ""},
    {REGULONS, "bifans", 1.3, 14, ""},
    {REGULONS, "modularity", 1.08, 18, ""},
    {REGULONS, "largest_scc", 0.6, 16, "free=mean_reach"},
    {REGULONS, "activation_share", 1.3, 17, ""},
    {REGULONS, "coherent_ffl_share", 0.3, 18, ""},
    {REGULONS, "ffl_i1", 2, 18, ""},
    {"complexes", "mean_clustering", 0.5, 4, ""},
    {"complexes", "assortativity", 0.5, 4, ""},
    {"complexes", "cycles4", 0.5, 4, ""},
};

START_TEST(one_value_moves_and_the_rest_is_held)
{
    char settings[200];
    const char *name = cases[_i].statistic;
    netgrow_graph *graph = grown(cases[_i].model, 150, 1);
    snprintf(settings, sizeof settings, "set=%s=%gx swaps=0.5 %s", name, cases[_i].factor,
             cases[_i].more);
    netgrow_bundle *result = rewired(graph, settings);
    double old = measured(graph, name), target = cases[_i].factor * old;
    double least = old == floor(old) ? 0.5 : strcmp(name, "assortativity") == 0 ? 0.003 : 0.01;
    ck_assert_double_gt(fabs(target - old), 2 * least);
    ck_assert_double_le(fabs(measured(first_of(result), name) - target),
                        fmax(0.02 * fabs(target), least));
    ck_assert_str_eq(role_of(result, name), "set");
    ck_assert_int_eq(assert_holds(graph, result), cases[_i].held);
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(several_are_set_at_once_and_the_user_chooses_what_is_held)
{
    netgrow_graph *graph = grown(REGULONS, 150, 1);
    netgrow_bundle *result = rewired(
        graph, "set=ffls=20,mutual_pairs=3,activation_share=0.3 hold=bifans,max_core swaps=0.2");
    ck_assert(measured(first_of(result), "ffls") == 20 &&
              measured(first_of(result), "mutual_pairs") == 3);
    ck_assert_double_eq_tol(measured(first_of(result), "activation_share"), 0.3, 0.006);
    ck_assert_int_eq(assert_holds(graph, result), 2);
    ck_assert_str_eq(role_of(result, "transitivity"), "follows");
    ck_assert_str_eq(role_of(result, "modularity"), "free");
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

static double share_in_common(const netgrow_graph *a, const netgrow_graph *b)
{
    struct ng_edge edge;
    double common = 0;
    for (struct ng_edge_cursor at = {0}; at.index < a->edges && ng_next_edge(a, &at, &edge);)
        common += ng_adjacent(&b->out, edge.source, edge.target);
    return common / (double)a->edges;
}

START_TEST(replicates_are_mixed_and_depend_only_on_the_seed_and_their_number)
{
    netgrow_graph *graph = grown(REGULONS, 150, 1);
    OK(netgrow_context_set_threads(ctx, 2));
    netgrow_bundle *two = rewired(graph, "set=ffls=1x count=2"),
                   *one = rewired(graph, "set=ffls=1x");
    const netgrow_graph *second = netgrow_bundle_graph(two, "network_2.tsv");
    assert_same_graph(first_of(one), first_of(two));
    double kept = (share_in_common(graph, first_of(two)) + share_in_common(graph, second)) / 2;
    double shared = share_in_common(first_of(two), second);
    ck_assert_double_eq_tol(number_at(netgrow_bundle_summary(two), "kept_edges", 0), kept, 1e-12);
    ck_assert_double_eq_tol(number_at(netgrow_bundle_summary(two), "shared_edges", 0), shared,
                            1e-12);
    ck_assert(kept < 0.5 && shared < 0.5);
    netgrow_bundle_free(one);
    netgrow_bundle_free(two);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(without_mixing_a_change_of_signs_leaves_the_wiring_and_each_tfs_share)
{
    netgrow_graph *graph = grown(REGULONS, 150, 1);
    netgrow_bundle *result = rewired(graph, "set=coherent_ffl_share=0.8x swaps=0");
    const netgrow_graph *after = first_of(result);
    ck_assert(share_in_common(graph, after) == 1);
    ck_assert_mem_ne(graph->data.sign, after->data.sign, graph->edges);
    for (int64_t v = 0, balance = 0; v < graph->nodes; v++) {
        for (int64_t edge = graph->out.start[v]; edge < graph->out.start[v + 1]; edge++)
            balance += graph->data.sign[edge] - after->data.sign[edge];
        ck_assert_int_eq(balance, 0);
    }
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(components_are_neither_cut_nor_joined)
{
    netgrow_graph *graph = random_graph(_i, 120, 80, 1);
    netgrow_bundle *result = rewired(graph, "set=assortativity=1x hold=components");
    ck_assert(measured(graph, "components") == measured(first_of(result), "components"));
    ck_assert_double_lt(share_in_common(graph, first_of(result)), 0.6);
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

/* The edges between two nodes of the same parity, or with `user` those of them that repress. */
static netgrow_status like_edges(netgrow_context *own, void *user, const netgrow_graph *graph,
                                 double *value)
{
    struct ng_edge edge;
    (void)own;
    *value = 0;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        *value += user ? edge.source % 2 && edge.sign == NETGROW_SIGN_REPRESSION
                       : edge.source % 2 == edge.target % 2;
    return NETGROW_OK;
}

START_TEST(a_users_statistic_is_set_by_swaps_or_by_signs)
{
    netgrow_graph *graph = grown(REGULONS, 60, 1);
    OK(netgrow_context_add_statistic(ctx, "own", "count", 0, like_edges, _i ? graph : NULL));
    netgrow_bundle *result = rewired(graph, "set=own=1.4x hold=ffls,bifans swaps=0.2");
    ck_assert_double_eq_tol(measured(first_of(result), "own") / measured(graph, "own"), 1.4, 0.04);
    ck_assert_int_eq(assert_holds(graph, result), 2);
    netgrow_context_clear_statistics(ctx);
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_value_out_of_reach_tells_the_range_and_the_obstacle)
{
    netgrow_bundle *result;
    /* Two triangles, and two paths that can close none. */
    netgrow_graph *graph = small_graph(false, 12, "01 12 02 34 45 35 67 78 9a ab");
    FAILS(try_rewire(graph, "set=transitivity=2 hold=none", &result), NETGROW_ERROR_DATA,
          "transitivity cannot be brought to 2: the range reached is 0.75 to 0.75. No swap");
    FAILS(try_rewire(graph, "set=transitivity=0 hold=mean_clustering", &result), NETGROW_ERROR_DATA,
          "is 0.75 to 0.75. What is held stands in the way; try --free mean_clustering");
    result = rewired(graph, "set=transitivity=0 hold=none");
    netgrow_bundle_free(result);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(shared_targets_among_too_many_tfs_are_refused)
{
    netgrow_bundle *result;
    netgrow_graph *graph = random_graph(true, 40000, 40000, 1);
    FAILS(try_rewire(graph, "set=ffls=0 hold=bifans statistics=edges", &result),
          NETGROW_ERROR_LIMIT, "try --free bifans");
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_request_that_makes_no_sense_is_refused)
{
    static const char *const refusals[][2] = {
        {"count=2", "--set must give a statistic"},
        {"set=ffls", "not 'ffls'"},
        {"set=ffls=half", "not 'ffls=half'"},
        {"set=ffls=nan", "not 'ffls=nan'"},
        {"set=ffls=x", "not 'ffls=x'"},
        {"set=loops=3", "there is no statistic 'loops'"},
        {"set=all=3", "one statistic for each value"},
        {"set=ffls=1,ffls=2", "ffls is set twice"},
        {"set=ffls=1 hold=ffls", "both set and held"},
        {"set=ffls=1 hold=bifans free=bifans", "both held and free"},
        {"set=ks_ffls=1", "distance between two networks"}};
    netgrow_bundle *result;
    netgrow_graph *graph = small_graph(true, 4, "01 12 02 23"), *lone = small_graph(true, 2, "01");
    for (int i = 0; i < NG_LENGTH(refusals); i++)
        FAILS(try_rewire(graph, refusals[i][0], &result), NETGROW_ERROR_ARGUMENT, refusals[i][1]);
    FAILS(try_rewire(graph, "set=ffl_c1=1", &result), NETGROW_ERROR_DATA, "has no signs");
    FAILS(try_rewire(lone, "set=ffls=1", &result), NETGROW_ERROR_DATA, "at least two edges");
    netgrow_graph_free(lone);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, one_value_moves_and_the_rest_is_held, 0, NG_LENGTH(cases));
    tcase_add_test(tests, several_are_set_at_once_and_the_user_chooses_what_is_held);
    tcase_add_test(tests, replicates_are_mixed_and_depend_only_on_the_seed_and_their_number);
    tcase_add_test(tests, without_mixing_a_change_of_signs_leaves_the_wiring_and_each_tfs_share);
    tcase_add_loop_test(tests, components_are_neither_cut_nor_joined, 0, 2);
    tcase_add_loop_test(tests, a_users_statistic_is_set_by_swaps_or_by_signs, 0, 2);
    tcase_add_test(tests, a_value_out_of_reach_tells_the_range_and_the_obstacle);
    tcase_add_test(tests, shared_targets_among_too_many_tfs_are_refused);
    tcase_add_test(tests, a_request_that_makes_no_sense_is_refused);
}
