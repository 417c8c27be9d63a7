#include "support/support.h"

#include "graph/components.h"

#include <stdlib.h>

enum {
    NODES = 40
};

/* Entry u * NODES + v tells of a path from u to v, by Warshall's method. */
static bool *paths(const netgrow_graph *graph)
{
    bool *leads = adjacency_matrix(graph);
    for (int via = 0; via < NODES; via++)
        for (int u = 0; u < NODES; u++)
            for (int v = 0; v < NODES; v++)
                leads[u * NODES + v] |= leads[u * NODES + via] && leads[via * NODES + v];
    return leads;
}

START_TEST(strong_components_are_the_nodes_that_reach_each_other)
{
    netgrow_graph *graph = random_graph(true, NODES, 30 + 8 * _i, _i);
    bool *leads = paths(graph);
    int32_t component[NODES], count, highest = 0;
    OK(ng_strong_components(ctx, graph, component, &count));
    for (int u = 0; u < NODES; u++) {
        highest = NG_MAX(highest, component[u]);
        for (int v = 0; v < NODES; v++) {
            bool mutual = u == v || (leads[u * NODES + v] && leads[v * NODES + u]);
            ck_assert(mutual == (component[u] == component[v]));
            ck_assert(!leads[u * NODES + v] || component[v] <= component[u]);
        }
    }
    ck_assert_int_eq(count, highest + 1);
    free(leads);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(no_cycle_is_left_and_each_cut_edge_would_close_one)
{
    netgrow_graph *graph = random_graph(true, NODES, 30 + 8 * _i, _i), *acyclic;
    netgrow_table *cut;
    OK(netgrow_graph_acyclic(ctx, graph, &acyclic));
    OK(netgrow_graph_cut(ctx, acyclic, &cut));
    bool *had = adjacency_matrix(graph), *has = adjacency_matrix(acyclic);
    bool *leads = paths(acyclic);
    for (int u = 0; u < NODES; u++)
        for (int v = 0; v < NODES; v++) {
            int edge = u * NODES + v, back = v * NODES + u;
            ck_assert(!leads[edge] || !leads[back]);
            ck_assert(has[edge] == had[edge] || (had[edge] && leads[back]));
        }
    ck_assert_int_eq(acyclic->loops, 0);
    ck_assert(number_at(cut, "cut_edges", 0) == (double)(graph->edges - acyclic->edges));
    ck_assert(number_at(cut, "cut_self_loops", 0) == (double)graph->loops);
    free(had);
    free(has);
    free(leads);
    netgrow_table_free(cut);
    netgrow_graph_free(acyclic);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, strong_components_are_the_nodes_that_reach_each_other, 0, 12);
    tcase_add_loop_test(tests, no_cycle_is_left_and_each_cut_edge_would_close_one, 0, 60);
}
