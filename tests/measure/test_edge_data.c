/* The statistics of signs and weights, against plain counts. */
#include "support/support.h"

#include "graph/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES = 25
};

static void assert_value(const netgrow_graph *graph, const char *name, double expected)
{
    double value = statistic_of(graph, name, 0);
    ck_assert_msg(isnan(expected) ? isnan(value) : fabs(value - expected) < 1e-9,
                  "%s is %g, not %g", name, value, expected);
}

static netgrow_graph *graph_of(const char *text)
{
    netgrow_graph *graph;
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), NULL, &graph, NULL));
    return graph;
}

static int polarity(const int *sign, int a, int b)
{
    return (sign[a * NODES + b] == NETGROW_SIGN_ACTIVATION) -
           (sign[a * NODES + b] == NETGROW_SIGN_REPRESSION);
}

START_TEST(balance_agrees_with_all_triples)
{
    netgrow_graph *graph = signed_graph(false, NODES, 120, _i);
    int *sign = sign_matrix(graph);
    double balanced = 0, triangles = 0;
    for (int a = 0; a < NODES; a++) {
        for (int b = 0; b < a; b++) {
            for (int c = 0; c < b; c++) {
                int product = polarity(sign, c, a) * polarity(sign, c, b) * polarity(sign, b, a);
                triangles += product != 0;
                balanced += product > 0;
            }
        }
    }
    ck_assert(triangles > 0);
    assert_value(graph, "balanced_share", balanced / triangles);
    free(sign);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(tfs_are_sorted_by_the_edges_of_larger_ones)
{
    static const char *const names[] = {"top_tf_activation", "large_tf_activation",
                                        "medium_tf_activation", "small_tf_activation"};
    netgrow_graph *graph = signed_graph(true, NODES, 40 + 30 * _i, _i);
    int *sign = sign_matrix(graph), most = 0;
    double activating[4] = {0}, known[4] = {0};
    for (int v = 0; v < NODES; v++)
        most = ng_degree(&graph->out, v) > most ? ng_degree(&graph->out, v) : most;
    for (int tf = 0; tf < NODES; tf++) {
        int others = 0, larger = 0, own = ng_degree(&graph->out, tf);
        for (int v = 0; v < NODES; v++) {
            int targets = ng_degree(&graph->out, v);
            others += targets < most ? targets : 0;
            larger += targets < most && targets > own ? targets : 0;
        }
        for (int v = 0; own > 0 && v < NODES; v++) {
            int size = own == most || others == 0 ? 0 : 1 + 3 * larger / others;
            activating[size] += v != tf && polarity(sign, tf, v) > 0;
            known[size] += v != tf && polarity(sign, tf, v) != 0;
        }
    }
    for (int size = 0; size < 4; size++)
        assert_value(graph, names[size], activating[size] / known[size]);
    free(sign);
    netgrow_graph_free(graph);
}
END_TEST

/* A triangle with a tail. The ranks of the weights are 1 4 3 2, those of the products of degrees
 * 2 3.5 3.5 1, and those of the triangles 3 3 3 1. */
START_TEST(weights_are_ranked_by_their_size)
{
    netgrow_graph *graph = graph_of("TF\ttarget\tweight\na\tb\t0.5\na\tc\t-9\nb\tc\t4\nc\td\t2\n");
    assert_value(graph, "median_weight", 3);
    assert_value(graph, "weight_by_degrees", 3.5 / sqrt(5 * 4.5));
    assert_value(graph, "weight_by_triangles", 1 / sqrt(5 * 3.0));
    netgrow_graph_free(graph);
    graph = graph_of("TF\ttarget\na\tb\n");
    assert_value(graph, "median_weight", NAN);
    netgrow_graph_free(graph);
}
END_TEST

/* Two triangles and an edge between them. Each has 7 ends of links, of which one leads out. */
START_TEST(two_triangles_are_two_communities)
{
    netgrow_graph *graph = small_graph(false, 6, "01 02 12 23 34 35 45");
    assert_value(graph, "effective_communities", 2);
    assert_value(graph, "conductance", 1 / 7.0);
    assert_value(graph, "twin_class", (4 * 2 + 2) / 6.0);
    netgrow_graph_free(graph);
}
END_TEST

/* Three genes share two regulators, and a fourth has a third one too. */
START_TEST(an_operon_repeats_its_uplinks)
{
    netgrow_graph *graph = small_graph(true, 7, "03 13 04 14 05 15 06 16 26");
    assert_value(graph, "twin_uplink_share", 2 / 6.0);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, balance_agrees_with_all_triples, 0, 4);
    tcase_add_loop_test(tests, tfs_are_sorted_by_the_edges_of_larger_ones, 0, 4);
    tcase_add_test(tests, weights_are_ranked_by_their_size);
    tcase_add_test(tests, two_triangles_are_two_communities);
    tcase_add_test(tests, an_operon_repeats_its_uplinks);
}
