#include "support/models.h"

#include "core/text.h"
#include "graph/graph.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NODES = 30
};

START_TEST(signed_ffls_equal_those_of_every_triple)
{
    static const char *const types[][2] = {{"c1", "+++"}, {"c2", "-+-"}, {"c3", "+--"},
                                           {"c4", "--+"}, {"i1", "+-+"}, {"i2", "---"},
                                           {"i3", "++-"}, {"i4", "-++"}};
    netgrow_graph *graph = signed_graph(true, NODES, 150 + 50 * _i, _i);
    int *sign = sign_matrix(graph);
    netgrow_options *options;
    netgrow_table *counts, *list, *record;
    double coherent = 0, all = 0;
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "classes", "signed"));
    OK(netgrow_motifs(ctx, graph, options, 0, &counts));
    OK(netgrow_ffls(ctx, graph, &list));
    for (int type = 0; type < 8; type++) {
        int expected = 0, listed = 0;
        for (int i = 0; i < NODES * NODES * NODES; i++) {
            int a = i % NODES, b = i / NODES % NODES, c = i / NODES / NODES;
            const char *symbol = &" ?+-*"[1];
            const char found[] = {symbol[sign[a * NODES + b]], symbol[sign[b * NODES + c]],
                                  symbol[sign[a * NODES + c]], '\0'};
            expected += a != b && b != c && a != c && strcmp(found, types[type][1]) == 0;
        }
        for (int64_t row = 0; row < netgrow_table_row_count(list); row++)
            listed += strcmp(netgrow_table_texts(list, "type")[row], types[type][0]) == 0;
        ck_assert_str_eq(netgrow_table_texts(counts, "motif")[type] + strlen("ffl_"),
                         types[type][0]);
        ck_assert(number_at(counts, "count", type) == expected && listed == expected);
        coherent += type < 4 ? expected : 0;
        all += expected;
    }
    OK(netgrow_measure(ctx, graph, "coherent_ffl_share", 0, &record));
    ck_assert(number_at(record, "coherent_ffl_share", 0) == coherent / all);
    free(sign);
    netgrow_options_free(options);
    netgrow_table_free(counts);
    netgrow_table_free(list);
    netgrow_table_free(record);
    netgrow_graph_free(graph);
}
END_TEST

/* By node and sign: the edges that it sends, receives, and has as a self-loop. */
struct signed_degrees {
    int sent[NODES][4], received[NODES][4], loops[NODES][4], all[4];
};

static struct signed_degrees degrees_of(const netgrow_graph *graph)
{
    struct signed_degrees d = {0};
    int *sign = sign_matrix(graph);
    for (int u = 0; u < NODES; u++) {
        for (int v = 0; v < NODES; v++) {
            int s = sign[u * NODES + v];
            if (s < 0)
                continue;
            (u == v ? d.loops : d.sent)[u][s]++;
            d.received[v][s] += u != v;
            d.all[s]++;
        }
    }
    free(sign);
    return d;
}

#define KEPT(field) (memcmp(before.field, after.field, sizeof before.field) == 0)

START_TEST(a_shuffle_keeps_signs_with_their_regulators_or_at_both_ends)
{
    bool directed = _i % 2, keep_signs = _i / 2 % 2, keep_mutual = _i / 4 % 2;
    netgrow_graph *graph = signed_graph(directed, NODES, 260, _i), *null;
    netgrow_options *options;
    int64_t mutual[2] = {0};
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_integer(ctx, options, "keep_signs", keep_signs));
    OK(netgrow_options_set_integer(ctx, options, "keep_mutual", keep_mutual));
    OK(netgrow_null_graph(ctx, graph, options, 1, 0, &null));
    struct signed_degrees before = degrees_of(graph), after = degrees_of(null);
    ck_assert(KEPT(all) && KEPT(loops));
    ck_assert(KEPT(sent) == (directed || keep_signs));
    ck_assert(KEPT(received) == keep_signs);
    ck_assert(memcmp(graph->out.node, null->out.node, graph->edges * sizeof(int32_t)) != 0);
    if (directed && keep_mutual) {
        OK(netgrow_mutual_pair_count(ctx, graph, &mutual[0]));
        OK(netgrow_mutual_pair_count(ctx, null, &mutual[1]));
        ck_assert(mutual[0] == mutual[1] && mutual[0] > 0);
    }
    netgrow_options_free(options);
    netgrow_graph_free(null);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(by_default_signs_do_not_change_the_wiring_of_a_seed)
{
    netgrow_graph *graph[] = {signed_graph(_i, NODES, 200, 1), random_graph(_i, NODES, 200, 1)},
                  *null[2];
    for (int i = 0; i < 2; i++)
        OK(netgrow_null_graph(ctx, graph[i], NULL, 1, 0, &null[i]));
    ck_assert_mem_eq(null[0]->out.node, null[1]->out.node,
                     null[0]->out.start[NODES] * sizeof(int32_t));
    for (int i = 0; i < 2; i++) {
        netgrow_graph_free(null[i]);
        netgrow_graph_free(graph[i]);
    }
}
END_TEST

/* Four nodes can be paired in three ways, of which a swap of fixed ends would reach only two. */
START_TEST(links_of_one_sign_pair_up_in_every_way)
{
    enum {
        EACH = 100
    };
    const char *text = _i ? "a b +\nb a +\nc d +\nd c +\n" : "a b +\nc d +\n";
    netgrow_options *reading =
        options_of(netgrow_read_options_new, _i ? "direction=directed" : "direction=undirected");
    netgrow_options *options = options_of(netgrow_motif_options_new, "keep_signs=yes");
    netgrow_graph *graph, *null;
    int partner_of_first[4] = {0};
    OK(netgrow_graph_read_memory(ctx, text, strlen(text), reading, &graph, NULL));
    for (int replicate = 0; replicate < 3 * EACH; replicate++) {
        OK(netgrow_null_graph(ctx, graph, options, 1, replicate, &null));
        partner_of_first[*ng_row(&null->out, 0)]++;
        netgrow_graph_free(null);
    }
    for (int v = 1; v < 4; v++)
        ck_assert_int_le(abs(partner_of_first[v] - EACH), 35);
    netgrow_options_free(options);
    netgrow_options_free(reading);
    netgrow_graph_free(graph);
}
END_TEST

static netgrow_options *signed_options(int64_t nulls)
{
    netgrow_options *options;
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "classes", "signed"));
    OK(netgrow_options_set_integer(ctx, options, "nulls", nulls));
    return options;
}

static bool is_plain(int sign)
{
    return sign == NETGROW_SIGN_ACTIVATION || sign == NETGROW_SIGN_REPRESSION;
}

/* Each plain edge activates as often as its regulator's do, and all else stays as it is. */
START_TEST(signed_nulls_shuffle_plain_signs_within_each_regulator)
{
    enum {
        NULLS = 400
    };
    netgrow_graph *graph = signed_graph(true, NODES, 200, _i), *null;
    netgrow_options *options = signed_options(0);
    struct signed_degrees before = degrees_of(graph);
    int *sign = sign_matrix(graph), activations[NODES * NODES] = {0}, moved = 0;
    for (int replicate = 0; replicate < NULLS; replicate++) {
        OK(netgrow_null_graph(ctx, graph, options, 1, replicate, &null));
        struct signed_degrees after = degrees_of(null);
        int *shuffled = sign_matrix(null);
        ck_assert(KEPT(sent) && KEPT(loops));
        for (int i = 0; i < NODES * NODES; i++) {
            moved += is_plain(sign[i]) ? !is_plain(shuffled[i]) : shuffled[i] != sign[i];
            activations[i] += shuffled[i] == NETGROW_SIGN_ACTIVATION;
        }
        free(shuffled);
        netgrow_graph_free(null);
    }
    ck_assert_int_eq(moved, 0);
    for (int i = 0; i < NODES * NODES; i++) {
        if (!is_plain(sign[i]) || i / NODES == i % NODES)
            continue;
        const int *sent = before.sent[i / NODES];
        double p = (double)sent[NETGROW_SIGN_ACTIVATION] /
                   (sent[NETGROW_SIGN_ACTIVATION] + sent[NETGROW_SIGN_REPRESSION]);
        ck_assert(fabs(activations[i] - NULLS * p) <= 4.5 * sqrt(NULLS * p * (1 - p)));
    }
    free(sign);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(signed_types_share_the_same_loops_in_every_null)
{
    netgrow_graph *graph = signed_graph(true, NODES, 200, 1);
    netgrow_options *options = signed_options(20);
    netgrow_table *test, *record;
    double excess = 0;
    if (_i)
        OK(netgrow_options_set_integer(ctx, options, "keep_signs", 1));
    OK(netgrow_motifs(ctx, graph, options, 1, &test));
    for (int type = 0; type < 8; type++)
        excess += number_at(test, "count", type) - number_at(test, "null_mean", type);
    ck_assert((fabs(excess) < 1e-9) == !_i);
    OK(netgrow_null_describe_test(ctx, graph, options, 1, test, &record));
    ck_assert(strstr(netgrow_table_texts(record, "description")[0],
                     _i ? "edge swaps" : "the real wiring, with activation and repression"));
    netgrow_table_free(record);
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(regulators_of_one_sign_leave_nothing_to_shuffle)
{
    static const char edges[] = "a\tb\t+\na\tc\t+\nb\tc\t-\nd\te\t-\nd\td\t+\nd\tc\t?\n";
    netgrow_graph *graph;
    netgrow_options *options = signed_options(5);
    netgrow_table *record;
    OK(netgrow_graph_read_memory(ctx, edges, strlen(edges), NULL, &graph, NULL));
    OK(netgrow_null_describe(ctx, graph, options, 1, &record));
    ck_assert(strstr(netgrow_table_texts(record, "notes")[0], "No regulator both activates"));
    netgrow_table_free(record);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, signed_ffls_equal_those_of_every_triple, 0, 4);
    tcase_add_loop_test(tests, a_shuffle_keeps_signs_with_their_regulators_or_at_both_ends, 0, 16);
    tcase_add_loop_test(tests, by_default_signs_do_not_change_the_wiring_of_a_seed, 0, 2);
    tcase_add_loop_test(tests, signed_nulls_shuffle_plain_signs_within_each_regulator, 0, 2);
    tcase_add_loop_test(tests, signed_types_share_the_same_loops_in_every_null, 0, 2);
    tcase_add_loop_test(tests, links_of_one_sign_pair_up_in_every_way, 0, 2);
    tcase_add_test(tests, regulators_of_one_sign_leave_nothing_to_shuffle);
}
