/* The files in inputs/ and the real networks give the counts that their tables list. */
#include "cases.h"

#include "core/text.h"
#include "graph/graph.h"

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

/* `expected` gives the nodes, edges and self-loops, or "" for any number. */
static void assert_counts(const char *name, const netgrow_graph *graph, const char *const *expected)
{
    const int64_t counts[] = {netgrow_graph_node_count(graph), netgrow_graph_edge_count(graph),
                              netgrow_graph_self_loop_count(graph)};
    for (int i = 0; i < NG_LENGTH(counts); i++)
        ck_assert_msg(!expected[i][0] || counts[i] == strtoll(expected[i], NULL, 10),
                      "%s gives %d and not %s", name, (int)counts[i], expected[i]);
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

/* As in "+7 -4 +-1", with the self-loops; or "none". */
static const char *count_signs(const netgrow_graph *graph)
{
    static char text[64];
    int count[4] = {0};
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        count[edge.sign]++;
    ng_format(text, sizeof text, count[3] ? "+%d -%d +-%d" : "+%d -%d", count[1], count[2],
              count[3]);
    return graph->data.sign ? text : "none";
}

static const char *remedy_for(const char *message)
{
    static const char *const remedies[][2] = {
        {"--sign-codes 1=+,2=-,3=+-", "sign_codes=1=+,2=-,3=+-"},
        {"--input-format adjlist", "format=adjlist"},
        {"--undirected", "direction=undirected"},
        {"--source-column", "source_column=1 target_column=3 target_lists=yes"},
    };
    for (int i = 0; i < NG_LENGTH(remedies); i++)
        if (strstr(message, remedies[i][0]))
            return remedies[i][1];
    ck_abort_msg("no advice in: %s", message);
    return NULL;
}

/* Where the table allows a refusal, the option that it names must lead to the table's network. */
START_TEST(layouts_give_their_results)
{
    enum {
        NAME,
        NODES,
        EDGES,
        LOOPS,
        DIRECTION,
        SIGNS,
        REFUSAL
    };
    struct listing listing;
    int checked = 0;
    for (open_listing(test_file("io/inputs/sources/expected.tsv"), &listing); next_entry(&listing);
         checked++) {
        const char *const *field = listing.field;
        char path[256];
        netgrow_graph *graph;
        ng_format(path, sizeof path, "io/inputs/sources/%s", field[NAME]);
        netgrow_status status = read_file(test_file(path), NULL, &graph);
        if (status != NETGROW_OK || strcmp(field[REFUSAL], "required") == 0) {
            ck_assert_msg(field[REFUSAL][0], "%s", netgrow_context_error(ctx));
            FAILS(status, NETGROW_ERROR_FORMAT, field[NAME]);
            if (!field[EDGES][0])
                continue;
            OK(read_file(test_file(path), remedy_for(netgrow_context_error(ctx)), &graph));
        }
        assert_counts(path, graph, field + NODES);
        ck_assert_str_eq(graph->directed ? "directed" : "undirected", field[DIRECTION]);
        if (field[SIGNS][0])
            ck_assert_str_eq(count_signs(graph), field[SIGNS]);
        netgrow_graph_free(graph);
    }
    fclose(listing.file);
    ck_assert_int_eq(checked, 57);
}
END_TEST

START_TEST(layouts_keep_their_weights)
{
    static const struct {
        const char *name, *edges;
    } files[] = {
        {"io/inputs/sources/default_all.graphml", "a>b+=2.5 a>c-=1"},
        {"io/inputs/sources/default_wins.graphml", "a>b+=1 a>c-=0.25"},
        {"io/inputs/sources/networkx_dict_weights.txt", "zabA>zabB=0.5 zabA>qorC=0.75 "},
        {"io/inputs/sources/dash_for_missing_score.tsv", "zabA~zabB zabA~qorC=-0.85 "},
        {"io/inputs/sources/mitab_negative_and_empty.txt", "uniprotkb:P1~uniprotkb:P2=0.5 "},
        {"io/inputs/sources/signs_stimulation_inhibition.tsv", "ZZ0010>ZZ0020+ ZZ0010>ZZ0030- "},
    };
    for (int i = 0; i < NG_LENGTH(files); i++) {
        netgrow_graph *graph;
        OK(read_file(test_file(files[i].name), NULL, &graph));
        ck_assert_msg(strstr(spell(graph), files[i].edges), "%s", spell(graph));
        netgrow_graph_free(graph);
    }
}
END_TEST

START_TEST(real_networks_keep_signs_directions_and_loops)
{
    static const struct {
        const char *name, *settings, *counts[3], *signs;
        int64_t ffls; /* 0 where the source gives none */
    } files[] = {
        {"mtb_trn.csv", NULL, {"3786", "24231", "60"}, "none", 28933},
        {"arabidopsis_atrm.csv", NULL, {"790", "1406", "25"}, "+998 -430 +-3", 0},
        {"cglutamicum_trn.csv", NULL, {"967", "1643", "59"}, "+588 -899", 0},
        {"galFiltered.sif", NULL, {"330", "609", "0"}, "none", 0},
        {"galFiltered.sif", "where=relation=pd", {"", "108", "0"}, "none", 2},
    };
    for (int i = 0; i < NG_LENGTH(files); i++) {
        netgrow_graph *graph;
        int64_t ffls;
        OK(read_file(reference_file(files[i].name), files[i].settings, &graph));
        assert_counts(files[i].name, graph, files[i].counts);
        ck_assert_str_eq(count_signs(graph), files[i].signs);
        OK(netgrow_ffl_count(ctx, graph, &ffls));
        ck_assert(files[i].ffls == 0 || ffls == files[i].ffls);
        netgrow_graph_free(graph);
    }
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

START_TEST(real_networks_show_their_direction)
{
    struct listing listing;
    for (open_listing(reference_file("SOURCES.tsv"), &listing); next_entry(&listing);) {
        const char *name = listing.field[0], *direction = listing.field[5];
        netgrow_graph *graph;
        if (!strstr(direction, "directed"))
            continue;
        netgrow_status status = read_file(reference_file(name), NULL, &graph);
        if (strcmp(name, "ecoli_metabolic_kegg.txt") == 0)
            FAILS(status, NETGROW_ERROR_FORMAT, "give --undirected or --directed");
        else
            ck_assert_msg(graph && graph->directed == (direction[0] == 'd'), "%s", name);
        netgrow_graph_free(graph);
    }
    fclose(listing.file);
}
END_TEST

START_TEST(real_networks_get_their_warnings)
{
    ck_assert(reports("coliInterFullVec.txt", "looks_reversed"));
    ck_assert(!reports("trrust_rawdata.human.tsv", "looks_reversed"));
    ck_assert(!reports("collectri.csv", "looks_undirected"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, inputs_give_their_results);
    tcase_add_test(tests, ids_beside_names_need_their_columns);
    tcase_add_test(tests, layouts_give_their_results);
    tcase_add_test(tests, layouts_keep_their_weights);
    if (have_reference_data()) {
        tcase_add_test(tests, real_networks_keep_signs_directions_and_loops);
        tcase_add_test(tests, real_networks_give_their_counts);
        tcase_add_test(tests, real_networks_show_their_direction);
        tcase_add_test(tests, real_networks_get_their_warnings);
    }
}
