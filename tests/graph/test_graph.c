#include "support/support.h"

#include "core/memory.h"
#include "core/random.h"
#include "graph/graph.h"
#include "graph/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    N = 24
};

/* The naive twin of a graph: what each ordered pair carries. */
struct dense {
    bool directed;
    struct pair {
        int64_t multiplicity, sign;
        double weight;
    } of[N][N];
};

static void add_to(struct pair *pair, struct pair edge)
{
    if (pair->multiplicity == 0 || fabs(edge.weight) > fabs(pair->weight))
        pair->weight = edge.weight;
    pair->multiplicity += edge.multiplicity;
    pair->sign |= edge.sign;
}

static netgrow_graph *build_random(struct dense *dense, int edges, uint64_t seed)
{
    struct ng_random *random;
    netgrow_builder *builder;
    netgrow_graph *graph;
    OK(ng_random_new(ctx, seed, 0, &random));
    OK(netgrow_builder_new(ctx, dense->directed, N, NULL, &builder));
    for (int i = 0; i < edges; i++) {
        int32_t u = (int32_t)ng_random_below(random, N), v = (int32_t)ng_random_below(random, N);
        int32_t multiplicity = 1 + (int32_t)ng_random_below(random, 3);
        int8_t sign = (int8_t)ng_random_below(random, 3);
        double weight = ng_random_unit(random) - 0.5;
        OK(netgrow_builder_add_edges(ctx, builder, 1, &u, &v, &sign, &weight, &multiplicity));
        add_to(dense->directed || u < v ? &dense->of[u][v] : &dense->of[v][u],
               (struct pair){multiplicity, sign, weight});
    }
    OK(netgrow_builder_build(ctx, builder, &graph));
    netgrow_builder_free(builder);
    ng_free(random);
    return graph;
}

static void assert_edges(const netgrow_graph *graph, const struct dense *dense)
{
    netgrow_table *edges;
    int64_t pairs = 0, loops = 0;
    for (int i = 0; i < N * N; i++) {
        pairs += dense->of[i / N][i % N].multiplicity > 0;
        loops += dense->of[i / N][i % N].multiplicity > 0 && i / N == i % N;
    }
    OK(netgrow_graph_edges(ctx, graph, &edges));
    ck_assert_int_eq(netgrow_table_row_count(edges), pairs);
    ck_assert_int_eq(netgrow_graph_edge_count(graph), pairs - loops);
    ck_assert_int_eq(netgrow_graph_self_loop_count(graph), loops);
    for (int64_t row = 0; row < pairs; row++) {
        const struct pair *pair =
            &dense->of[(int)number_at(edges, "source", row)][(int)number_at(edges, "target", row)];
        ck_assert(number_at(edges, "multiplicity", row) == (double)pair->multiplicity &&
                  number_at(edges, "sign", row) == (double)pair->sign &&
                  number_at(edges, "weight", row) == pair->weight);
    }
    netgrow_table_free(edges);
}

static bool linked(const struct dense *dense, int u, int v)
{
    return u != v &&
           (dense->of[u][v].multiplicity || (!dense->directed && dense->of[v][u].multiplicity));
}

START_TEST(edges_and_adjacency_equal_a_dense_matrix)
{
    struct dense dense = {.directed = _i % 2};
    netgrow_graph *graph = build_random(&dense, 20 + 60 * _i, _i);
    assert_edges(graph, &dense);
    for (netgrow_direction way = NETGROW_DIRECTION_OUT; way <= NETGROW_DIRECTION_IN; way++) {
        const int64_t *offsets;
        const int32_t *neighbors;
        OK(netgrow_graph_adjacency(ctx, graph, way, &offsets, &neighbors));
        for (int u = 0, place = 0; u < N; u++) {
            for (int v = 0; v < N; v++)
                if (way == NETGROW_DIRECTION_OUT ? linked(&dense, u, v) : linked(&dense, v, u))
                    ck_assert_int_eq(neighbors[place++], v);
            ck_assert_int_eq(offsets[u + 1], place);
        }
    }
    netgrow_graph_free(graph);
}

START_TEST(the_undirected_view_joins_mutual_pairs)
{
    struct dense dense = {.directed = true}, folded = {.directed = false};
    netgrow_graph *graph = build_random(&dense, 300, _i), *view;
    for (int u = 0; u < N; u++) {
        for (int v = u; v < N; v++) {
            add_to(&folded.of[u][v], dense.of[u][v]);
            add_to(&folded.of[u][v], dense.of[v][u]);
            folded.of[u][v].multiplicity =
                NG_MAX(dense.of[u][v].multiplicity, dense.of[v][u].multiplicity);
        }
    }
    OK(netgrow_graph_undirected(ctx, graph, &view));
    netgrow_graph_free(graph);
    ck_assert(!netgrow_graph_is_directed(view));
    assert_edges(view, &folded);
    netgrow_graph_free(view);
}

START_TEST(a_subgraph_keeps_its_edges_and_names)
{
    static const int32_t nodes[] = {20, 3, 7, 11, 0, 19, 4, 15, 16};
    struct dense dense = {.directed = true}, induced = {.directed = true};
    netgrow_graph *graph = build_random(&dense, 400, 1), *part;
    for (int i = 0; i < NG_LENGTH(nodes); i++)
        for (int j = 0; j < NG_LENGTH(nodes); j++)
            induced.of[i][j] = dense.of[nodes[i]][nodes[j]];
    OK(netgrow_graph_subgraph(ctx, graph, NG_LENGTH(nodes), nodes, &part));
    assert_edges(part, &induced);
    int32_t node;
    OK(netgrow_graph_find_node(ctx, part, "n11", &node));
    ck_assert_int_eq(node, 3);
    FAILS(netgrow_graph_find_node(ctx, part, "n1", &node), NETGROW_ERROR_ARGUMENT, "no node named");
    netgrow_graph_free(part);
    FAILS(netgrow_graph_subgraph(ctx, graph, 2, (int32_t[]){1, 1}, &part), NETGROW_ERROR_ARGUMENT,
          "twice");
    FAILS(netgrow_graph_subgraph(ctx, graph, 1, (int32_t[]){N}, &part), NETGROW_ERROR_ARGUMENT,
          "no node 24");
    netgrow_graph_free(graph);
}

START_TEST(components_equal_those_of_label_spreading)
{
    struct dense dense = {.directed = _i % 2};
    netgrow_graph *graph = build_random(&dense, 8 + _i, _i), *largest;
    int label[N], size[N] = {0}, count = 0, most = 0;
    for (int v = 0; v < N; v++)
        label[v] = v;
    for (int i = 0; i < N * N * N; i++)
        if (linked(&dense, i / N % N, i % N))
            label[i / N % N] = label[i % N] = NG_MIN(label[i / N % N], label[i % N]);
    for (int v = 0; v < N; v++) {
        count += size[label[v]]++ == 0;
        most = NG_MAX(most, size[label[v]]);
    }
    int64_t found;
    OK(netgrow_component_count(ctx, graph, &found));
    ck_assert_int_eq(found, count);
    OK(netgrow_graph_largest_component(ctx, graph, &largest));
    ck_assert_int_eq(netgrow_graph_node_count(largest), most);
    OK(netgrow_component_count(ctx, largest, &found));
    ck_assert_int_eq(found, 1);
    netgrow_graph_free(largest);
    netgrow_graph_free(graph);
}

START_TEST(nodes_have_names_types_and_history)
{
    netgrow_builder *builder;
    netgrow_graph *graph;
    netgrow_table *nodes;
    netgrow_bytes *text;
    OK(netgrow_builder_new(ctx, 1, 3, (const char *[]){"crp", "araB", "self"}, &builder));
    OK(netgrow_builder_add_edges(ctx, builder, 2, (int32_t[]){0, 2}, (int32_t[]){1, 2}, NULL, NULL,
                                 NULL));
    OK(netgrow_builder_set_history(ctx, builder, "by hand", (int32_t[]){0, 1, 2},
                                   (double[]){7, 0, 0.5}));
    OK(netgrow_builder_build(ctx, builder, &graph));
    OK(netgrow_graph_nodes(ctx, graph, &nodes));
    OK(netgrow_table_format(ctx, nodes, "csv", &text));
    ck_assert_str_eq(netgrow_bytes_data(text),
                     "name,type,birth,fitness\ncrp,TF,0,7\naraB,gene,1,0\nself,gene,2,0.5\n");
    ck_assert_str_eq(netgrow_graph_origin(graph), "by hand");
    netgrow_bytes_free(text);
    netgrow_table_free(nodes);
    netgrow_graph_free(graph);
    netgrow_builder_free(builder);
}

START_TEST(bad_arrays_are_refused_and_change_nothing)
{
    const netgrow_status refused = NETGROW_ERROR_ARGUMENT;
    const int32_t zeros[] = {0, 0}, ones[] = {1, 1};
    netgrow_builder *b;
    netgrow_graph *graph;
    FAILS(netgrow_graph_new(ctx, 1, -1, 0, NULL, NULL, &graph), refused, "not -1");
    FAILS(netgrow_graph_new(ctx, 1, 1, -1, NULL, NULL, &graph), refused, "negative");
    FAILS(netgrow_graph_new(ctx, 1, 1, 1, zeros, ones, &graph), refused, "joins 0 and 1");
    FAILS(netgrow_builder_new(ctx, 1, 2, (const char *[]){"a", "a"}, &b), refused,
          "both named 'a'");
    FAILS(netgrow_builder_new(ctx, 1, 2, (const char *[]){"a", ""}, &b), refused, "empty");
    OK(netgrow_builder_new(ctx, 1, 2, NULL, &b));
    FAILS(netgrow_builder_add_edges(ctx, b, 2, zeros, ones, (int8_t[]){1, -1}, NULL, NULL), refused,
          "edge 1: its sign");
    FAILS(netgrow_builder_add_edges(ctx, b, 2, zeros, ones, NULL, (double[]){1, INFINITY}, NULL),
          refused, "finite");
    FAILS(netgrow_builder_add_edges(ctx, b, 2, zeros, ones, NULL, NULL, zeros), refused,
          "at least 1");
    FAILS(netgrow_builder_set_history(ctx, b, "two\nlines", NULL, NULL), refused, "one line");
    OK(netgrow_builder_build(ctx, b, &graph));
    ck_assert_int_eq(netgrow_graph_edge_count(graph), 0);
    netgrow_graph_free(graph);
    OK(netgrow_builder_add_edges(ctx, b, 2, zeros, ones, NULL, NULL, (int32_t[]){INT32_MAX, 1}));
    FAILS(netgrow_builder_build(ctx, b, &graph), NETGROW_ERROR_LIMIT, "multiplicity");
    netgrow_builder_free(b);
}

/* The first name sets a stem. The others differ from it in a few bytes, or a little in length. */
START_TEST(names_with_a_common_stem_stay_apart)
{
    enum {
        DRAWS = 600
    };
    static char seen[DRAWS][40];
    struct ng_names names = {0};
    struct ng_name_index index = {0};
    struct ng_random *random;
    OK(ng_random_new(ctx, _i, 0, &random));
    for (int32_t draw = 0, count = 0, v; draw < DRAWS; draw++) {
        size_t length =
            draw > 0 && draw % 5 == 0 ? 1 + (size_t)ng_random_below(random, 30) : (size_t)_i;
        char *name = memset(memset(seen[count], 0, sizeof seen[count]), 'E', length);
        for (int changes = draw % 3; changes > 0; changes--)
            name[ng_random_below(random, (int64_t)length)] = '0';
        int32_t first = 0;
        while (strcmp(seen[first], name) != 0)
            first++;
        ck_assert_int_eq(ng_names_find(&names, &index, name, length), first < count ? first : -1);
        OK(ng_names_intern(ctx, &names, &index, name, length, &v));
        ck_assert_int_eq(v, first);
        ck_assert_str_eq(ng_names_at(&names, v), name);
        count += first == count;
    }
    ng_free(random);
    ng_name_index_free(&index);
    ng_names_free(&names);
}
END_TEST

START_TEST(relabelling_makes_each_order_equally_likely)
{
    enum {
        EACH = 100
    };
    netgrow_graph *graph = small_graph(true, 3, "01"), *relabelled;
    int seen[3][3] = {{0}}; /* by the new numbers of the edge's two ends */
    for (int seed = 0; seed < 6 * EACH; seed++) {
        struct ng_edge edge;
        OK(netgrow_graph_relabel(ctx, graph, seed, &relabelled, NULL));
        ck_assert(ng_next_edge(relabelled, &(struct ng_edge_cursor){0}, &edge));
        seen[edge.source][edge.target]++;
        netgrow_graph_free(relabelled);
    }
    for (int i = 0; i < 9; i++)
        ck_assert_int_le(abs(seen[i / 3][i % 3] - (i / 3 != i % 3) * EACH), 40);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, relabelling_makes_each_order_equally_likely);
    tcase_add_loop_test(tests, names_with_a_common_stem_stay_apart, 11, 30);
    tcase_add_loop_test(tests, edges_and_adjacency_equal_a_dense_matrix, 0, 12);
    tcase_add_loop_test(tests, the_undirected_view_joins_mutual_pairs, 0, 4);
    tcase_add_test(tests, a_subgraph_keeps_its_edges_and_names);
    tcase_add_loop_test(tests, components_equal_those_of_label_spreading, 0, 20);
    tcase_add_test(tests, nodes_have_names_types_and_history);
    tcase_add_test(tests, bad_arrays_are_refused_and_change_nothing);
}
