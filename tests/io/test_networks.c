/* The files in inputs/ and the real networks give the counts that their tables list. */
#include "cases.h"

#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FIELDS = 16
};

struct listing {
    FILE *file;
    char line[2048];
    const char *field[MOST_FIELDS];
};

static bool next_entry(struct listing *listing)
{
    char *rest = fgets(listing->line, sizeof listing->line, listing->file);
    bool found = rest != NULL;
    for (int i = 0; i < MOST_FIELDS; i++)
        listing->field[i] = rest ? strsep(&rest, "\t\n") : "";
    return found;
}

static void open_listing(const char *path, struct listing *listing)
{
    listing->file = fopen(path, "r");
    ck_assert(listing->file && next_entry(listing));
}

static int64_t count_ffls(const netgrow_graph *graph)
{
    int64_t n = netgrow_graph_node_count(graph), count = 0;
    bool *edge = adjacency_matrix(graph);
    for (int64_t x = 0; x < n; x++)
        for (int64_t y = 0; y < n; y++)
            for (int64_t z = 0; z < n; z++)
                count += edge[x * n + y] && edge[y * n + z] && edge[x * n + z];
    free(edge);
    return count;
}

/* `expected` gives the nodes, edges and self-loops. */
static void assert_counts(const char *name, const netgrow_graph *graph, const char *const *expected)
{
    const int64_t counts[] = {netgrow_graph_node_count(graph), netgrow_graph_edge_count(graph),
                              netgrow_graph_self_loop_count(graph)};
    for (int i = 0; i < NG_LENGTH(counts); i++)
        ck_assert_msg(counts[i] == strtoll(expected[i], NULL, 10), "%s gives %d and not %s", name,
                      (int)counts[i], expected[i]);
}

START_TEST(inputs_give_their_results)
{
    enum {
        NAME,
        NODES,
        FFLS = 4,
        NOTE
    };
    struct listing listing;
    int checked = 0;
    for (open_listing(test_file("io/inputs/expected.tsv"), &listing); next_entry(&listing);) {
        const char *const *field = listing.field;
        char path[256];
        netgrow_graph *graph;
        ng_format(path, sizeof path, "io/inputs/%s", field[NAME]);
        if (!field[NODES][0]) {
            FAILS(read_file(test_file(path), NULL, &graph), NETGROW_ERROR_FORMAT, field[NAME]);
            continue;
        }
        OK(read_file(test_file(path), NULL, &graph));
        assert_counts(path, graph, field + NODES);
        ck_assert_int_eq(count_ffls(graph), strtoll(field[FFLS], NULL, 10));
        netgrow_graph_free(graph);
        checked++;
    }
    fclose(listing.file);
    ck_assert_int_eq(checked, 15);
}
END_TEST

START_TEST(ids_beside_names_need_their_columns)
{
    netgrow_graph *graph;
    const char *path = test_file("io/inputs/ids_beside_names.tsv");
    FAILS(read_file(path, NULL, &graph), NETGROW_ERROR_FORMAT, "an id and its name");
    OK(read_file(path, "source_column=2 target_column=4", &graph));
    assert_counts(path, graph, (const char *[]){"4", "4", "2"});
    ck_assert_int_eq(count_ffls(graph), 1);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(real_networks_give_their_counts)
{
    enum {
        NAME,
        DIRECTION = 5,
        OPTIONS,
        NODES
    };
    struct listing listing;
    int checked = 0;
    for (open_listing(reference_file("SOURCES.tsv"), &listing); next_entry(&listing);) {
        const char *const *field = listing.field;
        const char *settings = !field[OPTIONS][0] ? NULL
                               : strstr(field[OPTIONS], "--undirected")
                                   ? "direction=undirected"
                                   : "source_column=2 target_column=1";
        netgrow_graph *graph;
        if (!field[NODES][0])
            continue;
        OK(read_file(reference_file(field[NAME]), settings, &graph));
        assert_counts(field[NAME], graph, field + NODES);
        ck_assert_str_eq(netgrow_graph_is_directed(graph) ? "directed" : "undirected",
                         field[DIRECTION]);
        netgrow_graph_free(graph);
        checked++;
    }
    fclose(listing.file);
    ck_assert_int_ge(checked, 14);
}
END_TEST

static bool reports(const char *name, const char *column)
{
    netgrow_graph *graph;
    netgrow_table *report;
    OK(netgrow_graph_read(ctx, reference_file(name), NULL, &graph, &report));
    bool value = number_at(report, column, 0) != 0;
    netgrow_graph_free(graph);
    netgrow_table_free(report);
    return value;
}

START_TEST(real_networks_get_their_warnings)
{
    ck_assert(reports("coliInterFullVec.txt", "looks_reversed"));
    ck_assert(!reports("trrust_rawdata.human.tsv", "looks_reversed"));
    ck_assert(reports("yeast_ppi_jeong2001.edges", "looks_undirected"));
    ck_assert(!reports("collectri.csv", "looks_undirected"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, inputs_give_their_results);
    tcase_add_test(tests, ids_beside_names_need_their_columns);
    if (have_reference_data()) {
        tcase_add_test(tests, real_networks_give_their_counts);
        tcase_add_test(tests, real_networks_get_their_warnings);
    }
}
