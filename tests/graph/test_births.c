/* Births and fitness in files. */
#include "io/cases.h"
#include "support/models.h"

#include <string.h>

START_TEST(they_come_back_with_their_nodes)
{
    netgrow_graph *whole = grown(_i / 2 == 1 ? "complexes" : "mm-fitness xi=0.1", 40, 1), *graph,
                  *back;
    netgrow_bytes *text;
    OK(_i / 2 == 2 ? netgrow_graph_without(ctx, whole, 1, (const char *[]){"n3"}, &graph)
                   : netgrow_graph_relabel(ctx, whole, 1, &graph, NULL));
    OK(write_text(graph, _i % 2 ? "format=graphml" : "", &text));
    OK(read_bytes(text, _i / 2 == 2 ? "merge_case=yes" : "", &back));
    assert_same_graph(graph, back);
    size_t nodes = netgrow_graph_node_count(graph);
    ck_assert_mem_eq(netgrow_graph_births(back), netgrow_graph_births(graph),
                     nodes * sizeof(int32_t));
    if (_i / 2 != 1)
        ck_assert_mem_eq(netgrow_graph_fitness(back), netgrow_graph_fitness(graph),
                         nodes * sizeof(double));
    else
        ck_assert_ptr_null(netgrow_graph_fitness(back));
    netgrow_bytes_free(text);
    netgrow_graph_free(whole);
    netgrow_graph_free(graph);
    netgrow_graph_free(back);
}

#define LIST                                                                                       \
    "# netgrow edge list 1\n# origin: model=kernel\n# nodes: 2 named\n# rows: 1\n# columns: "      \
    "source target\nb\ta\n# names:\ta\tb\n"
#define GRAPHML(a, b)                                                                              \
    "<graphml><key id='d0' for='node' attr.name='birth'/><graph><edge source='b' "                 \
    "target='a'/><node id='a'>" a "</node><node id='b'>" b "</node></graph></graphml>"
#define BORN(step) "<data key='d0'>" step "</data>"

static const struct {
    const char *text;
    int birth_of_a; /* -1 for no births */
    bool warns;
} files[] = {
    {LIST, -1, false}, /* as 0.1 and 0.2 wrote it */
    {LIST "# birth:\t4\t7\t\n", 4, false},
    {LIST "# birth:\t4\t7\nb\tc\n", -1, true},
    {LIST "# birth:\t4\t7\n# fitness:\t1\n", 4, true},
    {GRAPHML(BORN(" 4.0 "), BORN("7")), 4, false},
    {GRAPHML(BORN("4"), ""), -1, false},
    {GRAPHML(BORN("4"), BORN("1950-01-01")), -1, false},
};

START_TEST(a_file_has_them_for_all_its_nodes_or_for_none)
{
    netgrow_graph *graph;
    netgrow_table *report;
    int32_t a;
    OK(read_text(files[_i].text, "", &graph, &report));
    OK(netgrow_graph_find_node(ctx, graph, "a", &a));
    ck_assert_int_eq(netgrow_graph_births(graph) ? netgrow_graph_births(graph)[a] : -1,
                     files[_i].birth_of_a);
    ck_assert_int_eq(strstr(netgrow_table_texts(report, "warnings")[0], "are left out") != NULL,
                     files[_i].warns);
    netgrow_table_free(report);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, they_come_back_with_their_nodes, 0, 6);
    tcase_add_loop_test(tests, a_file_has_them_for_all_its_nodes_or_for_none, 0, NG_LENGTH(files));
}
