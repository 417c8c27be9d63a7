#include "support/support.h"

#include "graph/components.h"
#include "graph/growing_dag.h"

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

START_TEST(short_searches_leave_no_cycle_and_part_no_component)
{
    netgrow_graph *graph = random_graph(true, NODES, 30 + 4 * _i, _i);
    int64_t level[NODES], parts, parts_before, edges[3];
    for (int v = 0; v < NODES; v++)
        level[v] = v * 7 % NODES;
    for (int run = 0; run < 3; run++) {
        bool taken[NODES * NODES];
        int32_t sources[NODES * NODES], targets[NODES * NODES], component[NODES], count = 0;
        OK(ng_fill_dag(ctx, graph, level, (int64_t[]){0, 6, INT64_MAX}[run], taken));
        for (int u = 0; u < NODES; u++)
            for (int64_t i = graph->out.start[u]; i < graph->out.start[u + 1]; i++) {
                sources[count] = u;
                targets[count] = graph->out.node[i];
                count += taken[i];
            }
        netgrow_graph *dag;
        OK(netgrow_graph_new(ctx, true, NODES, edges[run] = count, sources, targets, &dag));
        OK(ng_strong_components(ctx, dag, component, &count));
        ck_assert_int_eq(count, NODES);
        OK(netgrow_component_count(ctx, dag, &parts));
        OK(netgrow_component_count(ctx, graph, &parts_before));
        ck_assert_int_eq(parts, parts_before);
        netgrow_graph_free(dag);
    }
    ck_assert(_i < 5 || (edges[0] < edges[1] && edges[0] < edges[2]));
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, strong_components_are_the_nodes_that_reach_each_other, 0, 12);
    tcase_add_loop_test(tests, no_cycle_is_left_and_each_cut_edge_would_close_one, 0, 60);
    tcase_add_loop_test(tests, short_searches_leave_no_cycle_and_part_no_component, 0, 20);
}
