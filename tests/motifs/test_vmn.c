/* The implicit VMN against one in which every pair of downlinks is compared. */
#include "stats/samples.h"

#include "graph/graph.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NODES = 16,
    MAX_DOWNLINKS = MAX_NODES * MAX_NODES * MAX_NODES / 2
};

/* By the number that netgrow_vmn_find gives. */
struct naive {
    netgrow_graph *graph;
    netgrow_vmn *vmn;
    int64_t count, pairs[4];
    int32_t root[MAX_DOWNLINKS];
    unsigned members[MAX_DOWNLINKS]; /* a bit for each node */
    int64_t strength[MAX_DOWNLINKS], degree[MAX_DOWNLINKS];
};

static int shared(const struct naive *x, int64_t i, int64_t j)
{
    return i == j ? 0 : __builtin_popcount(x->members[i] & x->members[j]);
}

static void find_downlinks(struct naive *x, netgrow_downlink_type type)
{
    int32_t n = x->graph->nodes;
    bool *arc = adjacency_matrix(x->graph);
    for (int32_t i = 0; i < n * n * n; i++) {
        int32_t root = i / n / n, a = i / n % n, b = i % n;
        unsigned tf_leaves = ng_is_tf(x->graph, a) + ng_is_tf(x->graph, b);
        bool exists = a != b && arc[root * n + a] && arc[root * n + b] &&
                      (type == NETGROW_DOWNLINK_ALL || type == tf_leaves);
        int64_t number;
        SAME(netgrow_vmn_find(ctx, x->vmn, root, a, b, &number) == NETGROW_OK, exists);
        if (!exists)
            continue;
        x->count += a < b;
        x->root[number] = root;
        x->members[number] = 1U << root | 1U << a | 1U << b;
    }
    free(arc);
}

static struct naive *open_sample(int number)
{
    static struct naive x;
    x = (struct naive){.graph = sample_graph(true, number / 4, MAX_NODES)};
    OK(netgrow_vmn_new(ctx, x.graph, number % 4, &x.vmn));
    find_downlinks(&x, number % 4);
    SAME(netgrow_vmn_downlink_count(x.vmn), x.count);
    for (int64_t i = 0; i < x.count; i++) {
        for (int64_t j = 0; j < x.count; j++) {
            x.strength[i] += shared(&x, i, j);
            x.degree[i] += shared(&x, i, j) > 0;
            x.pairs[shared(&x, i, j)] += i < j;
        }
    }
    netgrow_graph_free(x.graph);
    return &x;
}

static void assert_row(const struct naive *x, const netgrow_table *list, int64_t i)
{
    static const char *const types[] = {"TGG", "TTG", "TTT"};
    int32_t root = (int32_t)number_at(list, "root_node", i);
    int32_t a = (int32_t)number_at(list, "leaf_1_node", i);
    int32_t b = (int32_t)number_at(list, "leaf_2_node", i);
    SAME(number_at(list, "downlink", i), i);
    SAME(root, x->root[i]);
    SAME(1U << root | 1U << a | 1U << b, x->members[i]);
    SAME(number_at(list, "strength", i), x->strength[i]);
    SAME(number_at(list, "degree", i), x->degree[i]);
    SAME(strtol(netgrow_table_texts(list, "leaf_2")[i] + 1, NULL, 10), b);
    SAME(strcmp(netgrow_table_texts(list, "type")[i],
                types[ng_is_tf(x->graph, a) + ng_is_tf(x->graph, b)]),
         0);
}

static void assert_links(const struct naive *x, int64_t i)
{
    netgrow_table *neighbors;
    int64_t value, row = 0;
    OK(netgrow_vmn_strength(ctx, x->vmn, i, &value));
    SAME(value, x->strength[i]);
    OK(netgrow_vmn_degree(ctx, x->vmn, i, &value));
    SAME(value, x->degree[i]);
    OK(netgrow_vmn_neighbors(ctx, x->vmn, i, &neighbors));
    SAME(netgrow_table_row_count(neighbors), x->degree[i]);
    for (int64_t j = 0; j < x->count; j++) {
        if (shared(x, i, j) == 0)
            continue;
        SAME(netgrow_table_integers(neighbors, "downlink")[row], j);
        SAME(netgrow_table_integers(neighbors, "weight")[row++], shared(x, i, j));
    }
    netgrow_table_free(neighbors);
}

START_TEST(downlinks_and_their_links_match)
{
    struct naive *x = open_sample(_i);
    netgrow_table *list, *record;
    OK(netgrow_vmn_downlinks(ctx, x->vmn, 0, INT64_MAX, &list));
    SAME(netgrow_table_row_count(list), x->count);
    for (int64_t i = 0; i < x->count; i++) {
        assert_row(x, list, i);
        if (i < 50 || i % 10 == 0)
            assert_links(x, i);
    }
    OK(netgrow_vmn_summary(ctx, x->vmn, &record));
    SAME(number_at(record, "downlinks", 0), x->count);
    SAME(number_at(record, "links", 0), x->pairs[1] + x->pairs[2] + x->pairs[3]);
    SAME(number_at(record, "pairs_sharing_1", 0), x->pairs[1]);
    SAME(number_at(record, "pairs_sharing_2", 0), x->pairs[2]);
    SAME(number_at(record, "pairs_sharing_3", 0), x->pairs[3]);
    netgrow_table_free(list);
    netgrow_table_free(record);
    netgrow_vmn_free(x->vmn);
}
END_TEST

START_TEST(the_explicit_graph_matches)
{
    struct naive *x = open_sample(_i);
    netgrow_graph *graph;
    OK(netgrow_vmn_graph(ctx, x->vmn, NULL, &graph));
    SAME(graph->nodes, x->count);
    SAME(graph->edges, x->pairs[1] + x->pairs[2] + x->pairs[3]);
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        SAME(edge.weight, shared(x, edge.source, edge.target));
    netgrow_graph_free(graph);
    netgrow_vmn_free(x->vmn);
}
END_TEST

static void assert_distribution(const netgrow_table *list, const char *name, netgrow_table *table)
{
    const int64_t *values = netgrow_table_integers(list, name);
    int64_t count = netgrow_table_row_count(list), below = 0;
    for (int64_t row = 0; row < netgrow_table_row_count(table); row++) {
        int64_t value = netgrow_table_integers(table, name)[row], equal = 0, less = 0;
        for (int64_t i = 0; i < count; i++) {
            equal += values[i] == value;
            less += values[i] < value;
        }
        SAME(equal > 0 && less == below, true);
        SAME(number_at(table, "downlinks", row), equal);
        below += equal;
    }
    SAME(below, count);
    netgrow_table_free(table);
}

/* The tests above vouch for the list. These graphs are larger, and so have twins. */
START_TEST(distributions_match_the_list)
{
    netgrow_graph *graph =
        _i / 4 % 2 ? random_graph(true, 150, 60 + 2 * _i, _i) : sample_graph(true, _i / 4, 25);
    netgrow_vmn *vmn;
    netgrow_table *list, *table;
    OK(netgrow_vmn_new(ctx, graph, _i % 4, &vmn));
    OK(netgrow_vmn_downlinks(ctx, vmn, 0, INT64_MAX, &list));
    OK(netgrow_vmn_strength_distribution(ctx, vmn, &table));
    assert_distribution(list, "strength", table);
    OK(netgrow_vmn_degree_distribution(ctx, vmn, &table));
    assert_distribution(list, "degree", table);
    netgrow_table_free(list);
    netgrow_vmn_free(vmn);
    netgrow_graph_free(graph);
}
END_TEST

static netgrow_vmn *vmn_of(netgrow_graph *graph)
{
    netgrow_vmn *vmn;
    OK(netgrow_vmn_new(ctx, graph, NETGROW_DOWNLINK_ALL, &vmn));
    netgrow_graph_free(graph);
    return vmn;
}

/* Every two downlinks of a star share its root, and C(999999, 2) pairs share each leaf. */
START_TEST(a_star_of_a_million_is_exact)
{
    netgrow_vmn *vmn = vmn_of(hub_graph(true, 1, 1000000, false));
    const int64_t count = INT64_C(499999500000);
    netgrow_table *table;
    netgrow_graph *explicit;
    OK(netgrow_vmn_summary(ctx, vmn, &table));
    ck_assert_str_eq(netgrow_table_texts(table, "pairs_sharing_1")[0], "124999250001374999250000");
    ck_assert_str_eq(netgrow_table_texts(table, "pairs_sharing_2")[0], "499998500001000000");
    netgrow_table_free(table);
    OK(netgrow_vmn_downlinks(ctx, vmn, count - 1, 5, &table));
    SAME(netgrow_table_row_count(table), 1);
    SAME(number_at(table, "leaf_1_node", 0), 999999);
    SAME(number_at(table, "leaf_2_node", 0), 1000000);
    netgrow_table_free(table);
    OK(netgrow_vmn_degree_distribution(ctx, vmn, &table));
    SAME(number_at(table, "degree", 0), count - 1);
    SAME(number_at(table, "downlinks", 0), count);
    netgrow_table_free(table);
    FAILS(netgrow_vmn_graph(ctx, vmn, NULL, &explicit), NETGROW_ERROR_LIMIT,
          "499999500000 downlinks");
    FAILS(netgrow_vmn_downlinks(ctx, vmn, 0, count, &table), NETGROW_ERROR_MEMORY, "listing 4999");
    FAILS(netgrow_vmn_neighbors(ctx, vmn, 0, &table), NETGROW_ERROR_MEMORY, "neighbours");
    netgrow_vmn_free(vmn);
}
END_TEST

/* A downlink meets all others of its root, and 2 (leaves - 2) + 1 of the other root. */
START_TEST(twins_are_counted_together)
{
    const int64_t leaves = 200000, each = leaves * (leaves - 1) / 2;
    netgrow_vmn *vmn = vmn_of(hub_graph(true, 2, (int32_t)leaves, false));
    netgrow_table *table;
    OK(netgrow_vmn_degree_distribution(ctx, vmn, &table));
    SAME(number_at(table, "degree", 0), each - 1 + 2 * (leaves - 2) + 1);
    SAME(number_at(table, "downlinks", 0), 2 * each);
    netgrow_table_free(table);
    netgrow_vmn_free(vmn);
}
END_TEST

/* Targets that are TFs are no twins, so every pair of them would be corrected. */
START_TEST(a_quadratic_distribution_is_refused)
{
    enum {
        LEAVES = 50000
    };
    static int32_t sources[3 * LEAVES], targets[3 * LEAVES];
    for (int32_t i = 0; i < 3 * LEAVES; i++) {
        sources[i] = i % 3 < 2 ? i % 3 : 3 + i / 3;
        targets[i] = i % 3 < 2 ? 3 + i / 3 : 2;
    }
    netgrow_graph *graph;
    netgrow_table *table;
    OK(netgrow_graph_new(ctx, 1, 3 + LEAVES, NG_LENGTH(sources), sources, targets, &graph));
    netgrow_vmn *vmn = vmn_of(graph);
    FAILS(netgrow_vmn_degree_distribution(ctx, vmn, &table), NETGROW_ERROR_LIMIT, "steps");
    netgrow_vmn_free(vmn);
}
END_TEST

START_TEST(explicit_nodes_are_named_unless_that_is_ambiguous)
{
    const char *names[2][5] = {{"r", "a", "b", "c", "d"}, {"r", "a", "b:c", "a:b", "c"}};
    const int32_t sources[] = {0, 0, 0, 0}, targets[] = {1, 2, 3, 4};
    netgrow_builder *builder;
    netgrow_graph *graph;
    struct ng_name_buffer buffer;
    OK(netgrow_builder_new(ctx, 1, 5, names[_i], &builder));
    OK(netgrow_builder_add_edges(ctx, builder, 4, sources, targets, NULL, NULL, NULL));
    OK(netgrow_builder_build(ctx, builder, &graph));
    netgrow_vmn *vmn = vmn_of(graph);
    OK(netgrow_vmn_graph(ctx, vmn, NULL, &graph));
    const char *name = ng_graph_name(graph, 5, &buffer);
    ck_assert_str_eq(name, _i ? "n5" : "r:c:d");
    netgrow_graph_free(graph);
    netgrow_vmn_free(vmn);
    netgrow_builder_free(builder);
}
END_TEST

START_TEST(bad_requests_are_refused)
{
    netgrow_graph *graph = small_graph(false, 2, "01");
    netgrow_vmn *vmn;
    netgrow_table *table;
    netgrow_options *options;
    int64_t value;
    FAILS(netgrow_vmn_new(ctx, graph, NETGROW_DOWNLINK_ALL, &vmn), NETGROW_ERROR_DATA, "directed");
    netgrow_graph_free(graph);
    SAME(netgrow_vmn_downlink_count(vmn), 0);

    vmn = vmn_of(small_graph(true, 4, "01 02 03"));
    FAILS(netgrow_vmn_degree(ctx, vmn, 3, &value), NETGROW_ERROR_ARGUMENT, "the VMN has 3");
    FAILS(netgrow_vmn_strength(ctx, vmn, -1, &value), NETGROW_ERROR_ARGUMENT, "no downlink -1");
    FAILS(netgrow_vmn_find(ctx, vmn, 0, 1, 4, &value), NETGROW_ERROR_ARGUMENT, "no downlink");
    FAILS(netgrow_vmn_find(ctx, vmn, -7, 1, 2, &value), NETGROW_ERROR_ARGUMENT, "no downlink");
    FAILS(netgrow_vmn_downlinks(ctx, vmn, -1, 1, &table), NETGROW_ERROR_ARGUMENT, "negative");
    OK(netgrow_vmn_options_new(ctx, &options));
    OK(netgrow_options_set_integer(ctx, options, "max_links", 2));
    FAILS(netgrow_vmn_graph(ctx, vmn, options, &graph), NETGROW_ERROR_LIMIT, "has 3 links");
    netgrow_options_free(options);
    netgrow_vmn_free(vmn);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, downlinks_and_their_links_match, 0, 4 * SAMPLE_GRAPHS);
    tcase_add_loop_test(tests, the_explicit_graph_matches, 0, 3 * SAMPLE_GRAPHS);
    tcase_add_loop_test(tests, distributions_match_the_list, 0, 4 * SAMPLE_GRAPHS);
    tcase_add_test(tests, a_star_of_a_million_is_exact);
    tcase_add_test(tests, twins_are_counted_together);
    tcase_add_test(tests, a_quadratic_distribution_is_refused);
    tcase_add_loop_test(tests, explicit_nodes_are_named_unless_that_is_ambiguous, 0, 2);
    tcase_add_test(tests, bad_requests_are_refused);
}
