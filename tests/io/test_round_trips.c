/* Seeded networks with awkward names come back from each format with all that it claims to keep. */
#include "cases.h"

#include "core/memory.h"
#include "core/random.h"
#include "graph/graph.h"

#include <math.h>
#include <string.h>

enum {
    SEEDS = 150,
    MOST_NODES = 24,
    LONGEST = 64
};

static const char *const formats[] = {"tsv",   "csv", "sif", "graphml", "gml",
                                      "pajek", "dot", "gnw", "dream"};

/* Later pieces suit fewer formats. */
static const char *const pieces[] = {"a",
                                     "crp",
                                     "7",
                                     "007",
                                     "NA",
                                     "1.5",
                                     "=SUM(A1)",
                                     "+",
                                     "-",
                                     "@",
                                     "'",
                                     ",",
                                     ";",
                                     "|",
                                     "<b>",
                                     "&",
                                     "&amp;",
                                     "&#34;",
                                     "\\",
                                     "\\x41",
                                     "[",
                                     "]",
                                     "*",
                                     "x y",
                                     "\xCE\xB2",
                                     "\xF0\x9F\xA7\xAC",
                                     "a_rather_long_name",
                                     "x\"y",
                                     "x#",
                                     "\"",
                                     "#",
                                     "%",
                                     " ",
                                     "\xC2\xA0",
                                     "\xEF\xBB\xBF",
                                     "\t",
                                     "\n",
                                     "\r",
                                     "\x01",
                                     "\xFF"};

static void draw_names(struct ng_random *random, int32_t nodes, char (*names)[LONGEST])
{
    int64_t choices = NG_LENGTH(pieces) - ng_random_below(random, 12);
    for (int32_t v = 0; v < nodes;) {
        names[v][0] = '\0';
        for (int64_t count = 1 + ng_random_below(random, 3); count > 0; count--)
            ng_append(names[v], LONGEST, "%s", pieces[ng_random_below(random, choices)]);
        int32_t twin = 0;
        while (strcmp(names[twin], names[v]) != 0)
            twin++;
        v += twin == v;
    }
}

static double draw_weight(struct ng_random *random)
{
    double unit = ng_random_unit(random);
    const double weights[] = {NAN, unit, -1e300 * unit, round(1e4 * unit) / 1e3 + 2, 1e-20};
    return weights[ng_random_below(random, NG_LENGTH(weights))];
}

static netgrow_graph *awkward_graph(uint64_t seed)
{
    struct ng_random *random;
    OK(ng_random_new(ctx, seed, 0, &random));
    int32_t nodes = 2 + (int32_t)ng_random_below(random, MOST_NODES - 1);
    char names[MOST_NODES][LONGEST];
    const char *list[MOST_NODES];
    draw_names(random, nodes, names);
    for (int32_t v = 0; v < nodes; v++)
        list[v] = names[v];

    netgrow_builder *builder;
    netgrow_graph *graph;
    OK(netgrow_builder_new(ctx, seed % 2, nodes, seed % 5 ? list : NULL, &builder));
    OK(netgrow_builder_set_history(ctx, builder, "model x=\"<\\&>\" # \xCE\xB2", NULL, NULL));
    for (int32_t i = 0; i < nodes; i++) {
        int32_t source = (int32_t)ng_random_below(random, nodes),
                target = (int32_t)ng_random_below(random, nodes);
        int8_t sign = (int8_t)ng_random_below(random, 4);
        double weight = draw_weight(random);
        OK(netgrow_builder_add_edges(ctx, builder, 1, &source, &target, seed % 3 ? &sign : NULL,
                                     seed % 7 < 4 ? &weight : NULL, NULL));
    }
    OK(netgrow_builder_build(ctx, builder, &graph));
    netgrow_builder_free(builder);
    ng_free(random);
    return graph;
}

static int32_t node_in(const netgrow_graph *copy, const netgrow_graph *graph, int32_t v)
{
    struct ng_name_buffer buffer;
    int32_t node;
    OK(netgrow_graph_find_node(ctx, copy, ng_graph_name(graph, v, &buffer), &node));
    return node;
}

static struct ng_edge edge_in(const netgrow_graph *copy, int32_t u, int32_t v, bool either_way)
{
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(copy, &at, &edge);)
        if ((edge.source == u && edge.target == v) ||
            (either_way && edge.source == v && edge.target == u))
            return edge;
    ck_abort_msg("an edge is lost: %s", spell(copy));
    return edge;
}

static void assert_keeps(const char *keeps, const netgrow_graph *graph, const netgrow_graph *copy)
{
    ck_assert(!strstr(keeps, "direction") || copy->directed == graph->directed);
    ck_assert_int_eq(copy->nodes, graph->nodes);
    ck_assert(copy->edges == graph->edges || copy->directed != graph->directed);
    bool loops = strstr(keeps, "self-loops");
    ck_assert_int_eq(copy->loops, loops ? graph->loops : 0);
    for (int32_t v = 0; strstr(keeps, "node order") && v < graph->nodes; v++)
        ck_assert_int_eq(node_in(copy, graph, v), v);
    if (strstr(keeps, "origin"))
        ck_assert_pstr_eq(copy->origin, graph->origin);

    bool signs = strstr(keeps, "signs") && (graph->directed || !strstr(keeps, "signs if"));
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        if (!loops && edge.source == edge.target)
            continue;
        struct ng_edge same = edge_in(copy, node_in(copy, graph, edge.source),
                                      node_in(copy, graph, edge.target), !graph->directed);
        ck_assert(!signs || same.sign == edge.sign);
        ck_assert(!strstr(keeps, "weights") || isnan(edge.weight) || same.weight == edge.weight);
        ck_assert(!strstr(keeps, "multiplicities") || same.repeats == edge.repeats);
    }
}

START_TEST(keeps_what_it_claims)
{
    netgrow_table *list;
    OK(netgrow_formats(ctx, &list));
    const char *keeps = netgrow_table_texts(list, "keeps")[row_of(list, "name", formats[_i])];
    char writing[64], reading[64];
    int written = 0;
    ng_format(reading, sizeof reading, "format=%s", formats[_i]);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        netgrow_graph *graph = awkward_graph(seed), *copy;
        netgrow_bytes *bytes;
        ng_format(writing, sizeof writing, "%s compress=%s", reading, seed % 4 ? "no" : "yes");
        netgrow_status status = write_text(graph, writing, &bytes);
        if (status == NETGROW_OK) {
            bool recognized = strstr("tsv csv graphml gml pajek dot", formats[_i]);
            OK(read_bytes(bytes, recognized ? NULL : reading, &copy));
            assert_keeps(keeps, graph, copy);
            if (strstr(keeps, "node order") && strstr(keeps, "multiplicities"))
                assert_same_graph(graph, copy);
            netgrow_graph_free(copy);
            written++;
        } else {
            FAILS(status, NETGROW_ERROR_FORMAT, "cannot hold");
        }
        netgrow_bytes_free(bytes);
        netgrow_graph_free(graph);
    }
    ck_assert_int_ge(written, _i == 0 ? SEEDS : strstr(keeps, "isolated") ? SEEDS / 3 : 3);
    netgrow_table_free(list);
}
END_TEST

START_TEST(markup_survives_every_format)
{
    netgrow_graph *graph, *copy;
    netgrow_bytes *bytes;
    char settings[64];
    ng_format(settings, sizeof settings, "format=%s", formats[_i]);
    OK(read_file(test_file("io/inputs/markup_in_names.tsv"), NULL, &graph));
    OK(write_text(graph, settings, &bytes));
    OK(read_bytes(bytes, settings, &copy));
    assert_same_graph(graph, copy);
    netgrow_bytes_free(bytes);
    netgrow_graph_free(graph);
    netgrow_graph_free(copy);
}
END_TEST

START_TEST(dot_escapes_quotes_and_refuses_backslashes)
{
    netgrow_graph *quoted = graph_of("a\"\tb\n"), *slashed = graph_of("a\\\tb\n");
    netgrow_bytes *bytes;
    FAILS(write_text(slashed, "format=dot", &bytes), NETGROW_ERROR_FORMAT, "it has a backslash");
    OK(write_text(quoted, "format=dot", &bytes));
    ck_assert_ptr_nonnull(strstr(netgrow_bytes_data(bytes), "\"a\\\"\" -> \"b\";"));
    netgrow_bytes_free(bytes);
    netgrow_graph_free(quoted);
    netgrow_graph_free(slashed);
}
END_TEST

/* Enough names, of every length, to cross the blocks of input and to enlarge the index often. */
START_TEST(large_network_keeps_its_names_apart)
{
    enum {
        NODES = 6000
    };
    static char names[NODES][LONGEST];
    static const char *list[NODES];
    static int32_t sources[NODES], targets[NODES];
    for (int32_t v = 0; v < NODES; v++) {
        ng_format(names[v], LONGEST, "%.*s%d", v % 30, "abcdefghijklmnopqrstuvwxyzabcd", v / 30);
        list[v] = names[v];
        sources[v] = v;
        targets[v] = (v + 1) % NODES;
    }
    netgrow_builder *builder;
    netgrow_graph *graph, *copy;
    netgrow_bytes *bytes;
    OK(netgrow_builder_new(ctx, true, NODES, list, &builder));
    OK(netgrow_builder_add_edges(ctx, builder, NODES, sources, targets, NULL, NULL, NULL));
    OK(netgrow_builder_build(ctx, builder, &graph));
    for (int i = 0; i < 7; i++) {
        char settings[64];
        ng_format(settings, sizeof settings, "format=%s", formats[i]);
        OK(write_text(graph, settings, &bytes));
        OK(read_bytes(bytes, settings, &copy));
        assert_same_graph(graph, copy);
        netgrow_bytes_free(bytes);
        netgrow_graph_free(copy);
    }
    netgrow_builder_free(builder);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_CASES(tests, keeps_what_it_claims, formats);
    ADD_CASES(tests, markup_survives_every_format, formats);
    tcase_add_test(tests, dot_escapes_quotes_and_refuses_backslashes);
    tcase_add_test(tests, large_network_keeps_its_names_apart);
}
