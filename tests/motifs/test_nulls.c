#include "stats/samples.h"

#include "graph/graph.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <string.h>

static netgrow_options *options_with(int64_t nulls, int64_t swaps, bool keep_mutual)
{
    netgrow_options *options;
    OK(netgrow_motif_options_new(ctx, &options));
    OK(netgrow_options_set_integer(ctx, options, "nulls", nulls));
    OK(netgrow_options_set_integer(ctx, options, "swaps", swaps));
    OK(netgrow_options_set_integer(ctx, options, "keep_mutual", keep_mutual));
    return options;
}

/* A graph of up to eight nodes is a word with a byte of targets for each. */
#define BIT(u, v) (UINT64_C(1) << (8 * (u) + (v)))
#define BOTH(u, v) (BIT(u, v) | BIT(v, u))

static uint64_t word_of(const netgrow_graph *graph)
{
    uint64_t word = 0;
    for (int32_t u = 0; u < graph->nodes; u++)
        for (int32_t i = 0; i < ng_degree(&graph->out, u); i++)
            word |= BIT(u, ng_row(&graph->out, u)[i]);
    return word;
}

enum {
    MAX_GRAPHS = 1000
};

struct space {
    int nodes, count;
    uint64_t graph[MAX_GRAPHS];
};

static int find_graph(const struct space *space, uint64_t graph)
{
    int i = 0;
    while (i < space->count && space->graph[i] != graph)
        i++;
    return i;
}

static void add_graph(struct space *space, uint64_t graph)
{
    if (find_graph(space, graph) == space->count && space->count < MAX_GRAPHS)
        space->graph[space->count++] = graph;
}

static int in_degree(uint64_t graph, int v)
{
    return __builtin_popcountll(graph & UINT64_C(0x0101010101010101) << v);
}

static uint64_t transposed(uint64_t graph)
{
    uint64_t result = 0;
    for (int i = 0; i < 64; i++)
        result |= (graph >> i & 1) * BIT(i % 8, i / 8);
    return result;
}

/* Every graph with the degrees of `model`, by choosing each node's targets in turn. */
static void list_by_degrees(struct space *space, uint64_t model, bool symmetric, int u,
                            uint64_t graph)
{
    for (int v = 0; v < space->nodes; v++)
        if (in_degree(graph, v) > in_degree(model, v))
            return;
    if (u == space->nodes) {
        if (!symmetric || graph == transposed(graph))
            add_graph(space, graph);
        return;
    }
    for (uint64_t row = 0; row < 1U << space->nodes; row++)
        if (!(row >> u & 1) &&
            __builtin_popcountll(row) == __builtin_popcountll(model >> 8 * u & 255))
            list_by_degrees(space, model, symmetric, u + 1, graph | row << 8 * u);
}

static void add_moves(struct space *space, uint64_t graph, int a, int b, int c, int d)
{
    if (a == b || a == c || b == c)
        return;
    uint64_t cycle = BIT(a, b) | BIT(b, c) | BIT(c, a), triangle = cycle | transposed(cycle);
    if ((graph & triangle) == cycle)
        add_graph(space, graph ^ triangle);
    if (d == a || d == b || d == c || graph & (BOTH(a, d) | BOTH(c, b)))
        return;
    uint64_t pairs = BOTH(a, b) | BOTH(c, d);
    if ((graph & pairs) == pairs)
        add_graph(space, graph ^ pairs ^ BOTH(a, d) ^ BOTH(c, b));
    if ((graph & pairs) == (BIT(a, b) | BIT(c, d)))
        add_graph(space, (graph & ~pairs) | BIT(a, d) | BIT(c, b));
}

/* Every graph that moves which keep mutual pairs can reach. */
static void list_by_moves(struct space *space, uint64_t model)
{
    int n = space->nodes;
    add_graph(space, model);
    for (int i = 0; i < space->count; i++)
        for (int j = 0; j < n * n * n * n; j++)
            add_moves(space, space->graph[i], j % n, j / n % n, j / n / n % n, j / n / n / n);
}

static const struct {
    bool directed, keep_mutual;
    int nodes;
    const char *edges;
} tiny[] = {
    {true, false, 4, "23 20 03 01 13 12"}, /* only a reversal leads to its other graph */
    {true, true, 4, "23 20 03 01 13 12"},
    {true, false, 4, "01 12 23 30"},
    {true, false, 5, "01 10 02 23 34 40 13"},
    {true, true, 5, "01 12 20 03 34 41"},
    {true, true, 6, "01 10 23 32 04 45 52 15"},
    {true, true, 6, "01 10 12 21 34 43 05 53"},
    {false, true, 4, "01 23"},
    {false, true, 6, "01 12 20 34 45 53"},
    {false, false, 6, "01 02 03 12 34 45 14"},
};

START_TEST(shuffles_are_uniform)
{
    netgrow_graph *graph = small_graph(tiny[_i].directed, tiny[_i].nodes, tiny[_i].edges);
    netgrow_options *options = options_with(0, 20, tiny[_i].keep_mutual);
    struct space space = {.nodes = graph->nodes};
    if (graph->directed && tiny[_i].keep_mutual)
        list_by_moves(&space, word_of(graph));
    else
        list_by_degrees(&space, word_of(graph), !graph->directed, 0, 0);
    ck_assert(space.count > 1 && space.count < MAX_GRAPHS);

    int draws = 3000 + 50 * space.count, seen[MAX_GRAPHS + 1] = {0};
    for (int replicate = 0; replicate < draws; replicate++) {
        netgrow_graph *shuffled;
        OK(netgrow_null_graph(ctx, graph, options, 1, replicate, &shuffled));
        seen[find_graph(&space, word_of(shuffled))]++;
        netgrow_graph_free(shuffled);
    }
    double expected = (double)draws / space.count, chi_square = 0;
    for (int i = 0; i < space.count; i++)
        chi_square += pow(seen[i] - expected, 2) / expected;
    ck_assert_int_eq(seen[space.count], 0);
    ck_assert_double_gt(gsl_cdf_chisq_Q(chi_square, space.count - 1), 0.001);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

static int32_t mutual_pairs_at(const netgrow_graph *graph, int32_t v)
{
    int32_t count = 0;
    for (int32_t i = 0; i < ng_degree(&graph->out, v); i++)
        count += ng_adjacent(&graph->in, v, ng_row(&graph->out, v)[i]);
    return count;
}

START_TEST(shuffles_keep_degrees_and_loops)
{
    bool keep_mutual = _i % 3 == 1;
    netgrow_graph *shuffled;
    netgrow_graph *graph =
        _i < SAMPLE_GRAPHS ? sample_graph(_i % 3, _i, 80) : random_graph(_i % 3, 20000, 40000, _i);
    netgrow_options *options = options_with(0, 5, keep_mutual);
    OK(netgrow_null_graph(ctx, graph, options, _i, 0, &shuffled));
    SAME(shuffled->directed, graph->directed);
    SAME(shuffled->loops, graph->loops);
    ck_assert_ptr_null(shuffled->data.repeats);
    for (int32_t v = 0; v < graph->nodes; v++) {
        SAME(ng_degree(&shuffled->out, v), ng_degree(&graph->out, v));
        SAME(ng_degree(&shuffled->in, v), ng_degree(&graph->in, v));
        if (keep_mutual)
            SAME(mutual_pairs_at(shuffled, v), mutual_pairs_at(graph, v));
    }
    netgrow_options_free(options);
    netgrow_graph_free(shuffled);
    netgrow_graph_free(graph);
}
END_TEST

/* Isolated nodes make a bit matrix too large, and change nothing else. */
START_TEST(the_hash_table_shuffles_like_the_bit_matrix)
{
    netgrow_graph *graph = random_graph(_i > 0, 40, 400, _i), *padded, *first, *second;
    netgrow_options *options = options_with(0, 20, _i == 1);
    int32_t sources[400], targets[400], count = 0;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge); count++) {
        sources[count] = edge.source;
        targets[count] = edge.target;
    }
    OK(netgrow_graph_new(ctx, graph->directed, 100000, count, sources, targets, &padded));
    OK(netgrow_null_graph(ctx, graph, options, 1, 0, &first));
    OK(netgrow_null_graph(ctx, padded, options, 1, 0, &second));
    size_t size = (size_t)graph->out.start[graph->nodes] * sizeof *graph->out.node;
    ck_assert(memcmp(first->out.node, second->out.node, size) == 0);
    ck_assert(memcmp(first->out.node, graph->out.node, size) != 0);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
    netgrow_graph_free(padded);
    netgrow_graph_free(first);
    netgrow_graph_free(second);
}
END_TEST

enum {
    NULLS = 30
};

static void assert_comparison(const netgrow_table *test, netgrow_table *const nulls[NULLS],
                              int64_t row)
{
    double count = number_at(test, "count", row), sum = 0, squares = 0, more = 1, fewer = 1;
    for (int i = 0; i < NULLS; i++) {
        double null = number_at(nulls[i], "count", row);
        sum += null;
        squares += null * null;
        more += null >= count;
        fewer += null <= count;
    }
    double sd = sqrt((NULLS * squares - sum * sum) / NULLS / (NULLS - 1));
    SAME(number_at(test, "null_mean", row), sum / NULLS);
    SAME(number_at(test, "null_sd", row), sd);
    SAME(number_at(test, "z", row), sd > 0 ? (count - sum / NULLS) / sd : NAN);
    SAME(number_at(test, "p", row), more / (NULLS + 1));
    SAME(number_at(test, "p_fewer", row), fewer / (NULLS + 1));
}

START_TEST(scores_come_from_the_null_graphs_on_any_threads)
{
    netgrow_graph *graph = random_graph(_i > 0, 30, 120, 5);
    netgrow_options *options = options_with(NULLS, 10, _i == 1);
    netgrow_table *test, *threaded, *nulls[NULLS];
    OK(netgrow_motifs(ctx, graph, options, 9, &test));
    OK(netgrow_context_set_threads(ctx, 3));
    OK(netgrow_motifs(ctx, graph, options, 9, &threaded));
    assert_same_table(test, threaded);
    for (int i = 0; i < NULLS; i++) {
        netgrow_graph *shuffled;
        OK(netgrow_null_graph(ctx, graph, options, 9, i, &shuffled));
        OK(netgrow_motifs(ctx, shuffled, NULL, 0, &nulls[i]));
        netgrow_graph_free(shuffled);
    }
    SAME(netgrow_table_row_count(test), _i > 0 ? 25 : 4);
    for (int64_t row = 0; row < netgrow_table_row_count(test); row++)
        assert_comparison(test, nulls, row);
    for (int i = 0; i < NULLS; i++)
        netgrow_table_free(nulls[i]);
    netgrow_table_free(test);
    netgrow_table_free(threaded);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_graph_without_a_swap_is_its_own_null)
{
    netgrow_graph *graph = hub_graph(true, _i, 50, false);
    netgrow_options *options = options_with(5, 10, true);
    netgrow_table *test;
    OK(netgrow_options_set_text(ctx, options, "classes", "triads"));
    OK(netgrow_motifs(ctx, graph, options, 1, &test));
    SAME(netgrow_table_row_count(test), 16);
    for (int64_t row = 0; row < 16; row++) {
        SAME(number_at(test, "null_mean", row), number_at(test, "count", row));
        SAME(number_at(test, "z", row), NAN);
        SAME(number_at(test, "p", row), 1);
    }
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(the_null_model_is_stated)
{
    netgrow_graph *graph = small_graph(true, 4, "01 23"), *shuffled;
    netgrow_options *options = options_with(200, 7, false);
    netgrow_table *record;
    OK(netgrow_null_describe(ctx, graph, options, UINT64_MAX, &record));
    ck_assert_str_eq(netgrow_table_texts(record, "description")[0],
                     "Null model: edge swaps that keep each node's in-degree and out-degree; 200 "
                     "networks, 7 swap trials an edge, seed 18446744073709551615.");
    FAILS(netgrow_null_graph(ctx, graph, options, 1, -1, &shuffled), NETGROW_ERROR_ARGUMENT,
          "replicate is -1");
    netgrow_table_free(record);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, shuffles_are_uniform, 0, NG_LENGTH(tiny));
    tcase_add_loop_test(tests, shuffles_keep_degrees_and_loops, 0, SAMPLE_GRAPHS + 3);
    tcase_add_loop_test(tests, the_hash_table_shuffles_like_the_bit_matrix, 0, 3);
    tcase_add_loop_test(tests, scores_come_from_the_null_graphs_on_any_threads, 0, 3);
    tcase_add_loop_test(tests, a_graph_without_a_swap_is_its_own_null, 0, 3);
    tcase_add_test(tests, the_null_model_is_stated);
}
