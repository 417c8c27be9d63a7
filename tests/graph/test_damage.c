#include "support/models.h"

#include "graph/sighting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static netgrow_status try_damage(const netgrow_graph *graph, const char *settings, uint64_t seed,
                                 netgrow_graph **damaged, netgrow_table **counts)
{
    netgrow_options *options = options_of(netgrow_damage_options_new, settings);
    netgrow_status status = netgrow_damage(ctx, graph, options, seed, damaged, counts);
    netgrow_options_free(options);
    return status;
}

/* The nodes of these graphs are named n0, n1, ... */
static int32_t original(const netgrow_graph *graph, int32_t v)
{
    struct ng_name_buffer buffer;
    return (int32_t)strtol(ng_graph_name(graph, v, &buffer) + 1, NULL, 10);
}

START_TEST(the_damage_is_what_was_asked_and_what_is_reported)
{
    enum {
        NODES = 300
    };
    netgrow_graph *whole = signed_graph(_i, NODES, 6000, 1), *damaged;
    netgrow_table *counts;
    OK(try_damage(whole, "edge_coverage=0.7 node_coverage=0.8 false_edges=0.2", 1, &damaged,
                  &counts));
    int *sign = sign_matrix(whole);
    bool is_seen[NODES] = {false};
    double among = 0, kept = 0, added = 0, added_signs = 0, loops = 0;
    struct ng_edge e;
    ck_assert_int_eq(damaged->nodes, 240);
    for (int32_t v = 0; v < damaged->nodes; v++)
        is_seen[original(damaged, v)] = true;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(whole, &at, &e);)
        *(e.source == e.target ? &loops : &among) += is_seen[e.source] && is_seen[e.target];
    for (struct ng_edge_cursor at = {0}; ng_next_edge(damaged, &at, &e) && e.source != e.target;) {
        int truth = sign[original(damaged, e.source) * NODES + original(damaged, e.target)];
        ck_assert(truth < 0 || truth == e.sign);
        *(truth < 0 ? &added : &kept) += 1;
        added_signs += truth < 0 && e.sign != NETGROW_SIGN_UNKNOWN;
    }
    ck_assert(damaged->loops == loops && loops > 0);
    ck_assert_double_eq_tol(kept, 0.7 * among, 4 * sqrt(among * 0.7 * 0.3));
    ck_assert_double_eq_tol(added, kept / 4, 1);
    ck_assert_double_gt(added_signs, added / 2);
    ck_assert_double_eq(number_at(counts, "unseen_nodes", 0), 60);
    ck_assert_double_eq(number_at(counts, "lost_edges", 0), (double)whole->edges - kept);
    ck_assert_double_eq(number_at(counts, "added_edges", 0), added);
    free(sign);
    netgrow_table_free(counts);
    netgrow_graph_free(whole);
    netgrow_graph_free(damaged);
}

START_TEST(every_node_and_unlinked_pair_has_the_same_chance)
{
    enum {
        DRAWS = 3000
    };
    netgrow_graph *whole = small_graph(_i, 5, "01 02 03"), *damaged;
    double seen[5] = {0}, linked[5][5] = {{0}}, unlinked = _i ? 17 : 7;
    for (int seed = 0; seed < DRAWS; seed++) {
        OK(try_damage(whole, "node_coverage=0.4", seed, &damaged, NULL));
        seen[original(damaged, 0)]++, seen[original(damaged, 1)]++;
        netgrow_graph_free(damaged);
        OK(try_damage(whole, "false_edges=0.5", seed, &damaged, NULL));
        for (int pair = 0; pair < 25; pair++)
            linked[pair / 5][pair % 5] += ng_adjacent(&damaged->out, pair / 5, pair % 5);
        netgrow_graph_free(damaged);
    }
    for (int32_t u = 0; u < 5; u++) {
        ck_assert_double_eq_tol(seen[u] / DRAWS, 0.4, 0.04);
        for (int32_t v = 0; v < 5; v++)
            ck_assert_double_eq_tol(linked[u][v] / DRAWS,
                                    u == v                           ? 0
                                    : ng_adjacent(&whole->out, u, v) ? 1
                                                                     : 3 / unlinked,
                                    0.04);
    }
    netgrow_graph_free(whole);
}

START_TEST(false_edges_can_keep_to_the_tfs_and_births_and_origin_stay)
{
    netgrow_graph *whole = grown("regulon", 200, 1), *any, *of_tfs;
    OK(try_damage(whole, "false_edges=0.3", 7, &any, NULL));
    OK(try_damage(whole, "false_edges=0.3 false_sources=tfs", 7, &of_tfs, NULL));
    ck_assert_double_gt(statistic_of(any, "tfs", 1), 2 * statistic_of(whole, "tfs", 1));
    ck_assert_double_eq(statistic_of(of_tfs, "tfs", 1), statistic_of(whole, "tfs", 1));
    ck_assert_int_eq(of_tfs->edges, any->edges);
    ck_assert_mem_eq(netgrow_graph_births(any), netgrow_graph_births(whole), 200 * sizeof(int32_t));
    ck_assert_ptr_nonnull(strstr(any->origin, "; then damaged false_edges=0.3 damage_seed=7"));
    netgrow_graph_free(whole);
    netgrow_graph_free(any);
    netgrow_graph_free(of_tfs);
}

START_TEST(what_cannot_be_done_is_refused_and_nothing_is_no_harm)
{
    netgrow_graph *full = small_graph(false, 4, "01 02 03 12 13 23"),
                  *empty = small_graph(true, 0, ""), *made;
    FAILS(try_damage(full, "", 1, &made, NULL), NETGROW_ERROR_ARGUMENT, "say which damage");
    FAILS(try_damage(full, "false_edges=0.5", 1, &made, NULL), NETGROW_ERROR_DATA, "over half");
    FAILS(try_damage(full, "false_edges=0.1 false_sources=tfs", 1, &made, NULL), NETGROW_ERROR_DATA,
          "needs a directed");
    OK(try_damage(full, "edge_coverage=1 false_edges=0", 1, &made, NULL));
    assert_same_graph(made, full);
    netgrow_graph_free(made);
    OK(try_damage(empty, "edge_coverage=0.5 node_coverage=0.5 false_edges=0.5", 1, &made, NULL));
    ck_assert_int_eq(made->nodes, 0);
    netgrow_graph_free(made);
    netgrow_graph_free(full);
    netgrow_graph_free(empty);
}

/* With `nodes` above 0 it is trimmed to so many. */
static netgrow_graph *part_of(const netgrow_graph *whole, enum ng_observation part, int32_t nodes)
{
    struct ng_sighting s = {0};
    netgrow_graph *seen;
    OK(ng_sight(ctx, whole, NULL, 0, 0, &s));
    OK(ng_sighting_cut(ctx, &s, part));
    if (nodes > 0)
        OK(ng_sighting_trim(ctx, &s, nodes));
    OK(ng_sighting_build(ctx, &s, true, &seen));
    ng_sighting_free(&s);
    return seen;
}

START_TEST(a_part_is_the_plain_subgraph_and_trimming_parts_nothing)
{
    netgrow_graph *whole = signed_graph(_i % 2, 120, 100, _i), *expected;
    int32_t nodes[120], count = 0;
    for (int32_t v = 0; v < whole->nodes; v++)
        if (ng_degree(&whole->out, v) + ng_degree(&whole->in, v) > 0)
            nodes[count++] = v;
    enum ng_observation part = _i % 4 < 2 ? NG_LINKED_NODES : NG_LARGEST_COMPONENT;
    OK(part == NG_LINKED_NODES ? netgrow_graph_subgraph(ctx, whole, count, nodes, &expected)
                               : netgrow_graph_largest_component(ctx, whole, &expected));
    netgrow_graph *seen = part_of(whole, part, 0),
                  *trimmed = part_of(whole, part, 2 * expected->nodes / 3);
    assert_same_graph(seen, expected);
    ck_assert_int_eq(trimmed->nodes, 2 * expected->nodes / 3);
    ck_assert_double_eq(statistic_of(trimmed, "components", 1),
                        statistic_of(seen, "components", 1));
    for (int32_t v = 0; v < trimmed->nodes; v++)
        ck_assert_int_gt(ng_degree(&trimmed->out, v) + ng_degree(&trimmed->in, v), 0);
    netgrow_graph_free(whole);
    netgrow_graph_free(expected);
    netgrow_graph_free(seen);
    netgrow_graph_free(trimmed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_damage_is_what_was_asked_and_what_is_reported, 0, 2);
    tcase_add_loop_test(tests, every_node_and_unlinked_pair_has_the_same_chance, 0, 2);
    tcase_add_test(tests, false_edges_can_keep_to_the_tfs_and_births_and_origin_stay);
    tcase_add_test(tests, what_cannot_be_done_is_refused_and_nothing_is_no_harm);
    tcase_add_loop_test(tests, a_part_is_the_plain_subgraph_and_trimming_parts_nothing, 0, 20);
}
