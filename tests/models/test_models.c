/* What holds for every model: seeds, substrates, signs, refusals and model files. */
#include "support/models.h"

#include "graph/graph.h"
#include "models/regulation.h"

#include <stdio.h>
#include <string.h>

static netgrow_graph *graph_of(const char *text)
{
    netgrow_graph *graph;
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), NULL, &graph, NULL));
    return graph;
}

static const char *const from_substrates[] = {"downlink", "kernel", "duplication rule=chung p=0.7"};

START_TEST(a_grown_network_keeps_its_substrate)
{
    netgrow_graph *substrate = graph_of("crp\tn1\t+\ncrp\taraB\t-\nn1\taraB\t+-\ncrp\tcrp\t-\n");
    netgrow_model *model = model_of(from_substrates[_i]);
    netgrow_graph *graph, *part;
    OK(netgrow_model_set_substrate(ctx, model, substrate));
    OK(netgrow_grow(ctx, model, 3, 1, &part));
    assert_same_graph(part, substrate);
    netgrow_graph_free(part);

    OK(netgrow_grow(ctx, model, 6, 1, &graph));
    static const char *const names[] = {"crp", "n1", "araB", "n0", "n2", "n3"};
    for (int32_t v = 0; v < 6; v++) {
        struct ng_name_buffer buffer;
        ck_assert_str_eq(ng_graph_name(graph, v, &buffer), names[v]);
        ck_assert_int_eq(netgrow_graph_births(graph)[v] > 0, v >= 3);
    }
    ck_assert_int_eq(graph->loops, 1);
    ck_assert_int_eq(graph->data.sign[ng_adjacency_find(&graph->out, 1, 2)], NETGROW_SIGN_DUAL);
    FAILS(netgrow_grow(ctx, model, 2, 1, &part), NETGROW_ERROR_ARGUMENT,
          "from 3 (the substrate's)");
    netgrow_graph_free(graph);
    netgrow_graph_free(substrate);
    netgrow_model_free(model);
}

START_TEST(the_origin_says_how_to_grow_the_network_again)
{
    netgrow_graph *graph = grown("mm-fitness xi=0.1", 100, UINT64_MAX);
    char expected[128];
    snprintf(expected, sizeof expected,
             "model=mm-fitness a=5 m=2 xi=0.1 nodes=100 seed=18446744073709551615 replicate=0 "
             "version=%s",
             netgrow_version());
    ck_assert_str_eq(netgrow_graph_origin(graph), expected);
    netgrow_graph_free(graph);
}

START_TEST(signs_and_autoregulation_come_at_their_rates)
{
    netgrow_graph *plain = grown("regulon", 20000, 1);
    netgrow_graph *graph = grown("regulon activation=0.7 autoregulation=0.4", 20000, 1);
    int64_t signed_edges, tfs;
    ck_assert_double_eq_tol(ng_activation_share(graph, &signed_edges), 0.7, 0.01);
    ck_assert_double_eq_tol(ng_autoregulation_share(graph, &tfs), 0.4, 0.05);
    ck_assert_int_eq(signed_edges, graph->edges + graph->loops);
    ck_assert_int_eq(graph->edges, plain->edges);
    ck_assert_mem_eq(graph->out.node, plain->out.node, graph->edges * sizeof(int32_t));
    ck_assert_ptr_null(plain->data.sign);
    netgrow_graph_free(plain);
    netgrow_graph_free(graph);
}

/* Peels off nodes without regulators for as long as there are any. */
static bool has_cycle(const netgrow_graph *graph)
{
    bool peeled[300] = {false};
    int32_t left = graph->nodes;
    for (int32_t i = 0; i < graph->nodes * graph->nodes; i++) {
        int32_t v = i % graph->nodes, regulators = 0;
        for (int32_t k = 0; k < ng_degree(&graph->in, v); k++)
            regulators += !peeled[ng_row(&graph->in, v)[k]];
        left -= !peeled[v] && regulators == 0;
        peeled[v] = regulators == 0;
    }
    return left > 0 || graph->loops > 0;
}

static const char *const cyclic[] = {"regulon feedback=0.3 autoregulation=1", "kernel",
                                     "downlink attachment=target sharing_2=1"};

START_TEST(acyclic_networks_have_no_cycle_and_stay_connected)
{
    char text[100];
    snprintf(text, sizeof text, "%s acyclic=yes", cyclic[_i]);
    netgrow_graph *before = grown(cyclic[_i], 300, 1), *after = grown(text, 300, 1);
    int64_t components;
    ck_assert(has_cycle(before));
    ck_assert(!has_cycle(after));
    OK(netgrow_component_count(ctx, after, &components));
    ck_assert_int_eq(components, 1);
    netgrow_graph_free(before);
    netgrow_graph_free(after);
}

static const struct {
    const char *model;
    int32_t nodes;
    netgrow_status status;
    const char *words;
} refusals[] = {
    {"mm-fitness a=3 m=3", 10, NETGROW_ERROR_ARGUMENT, "m must be less than a"},
    {"mm-fitness", -5, NETGROW_ERROR_ARGUMENT, "not -5"},
    {"mm-fitness a=1000", INT32_MAX - 1, NETGROW_ERROR_LIMIT, "last module"},
    {"kernel", 7, NETGROW_ERROR_ARGUMENT, "from 8"},
    {"kernel exponent=0.5", 10, NETGROW_ERROR_ARGUMENT, "no effect without kernel=power"},
    {"downlink ttg=1", 10, NETGROW_ERROR_ARGUMENT, "no effect without attachment=target"},
    {"duplication activation=1", 10, NETGROW_ERROR_ARGUMENT, "no effect without directed=yes"},
    {"duplication rule=chung q=0.1", 10, NETGROW_ERROR_ARGUMENT, "no effect without rule=vazquez"},
    {"mm-fitness", 2000000000, NETGROW_ERROR_MEMORY, "the limit is 1 GB"},
    {"downlink", 2000000000, NETGROW_ERROR_MEMORY, "growing 2000000000 nodes"},
    {"kernel", 2000000000, NETGROW_ERROR_MEMORY, "growing 2000000000 nodes"},
    {"duplication", 2000000000, NETGROW_ERROR_MEMORY, "growing 2000000000 nodes"},
    {"regulon", 2000000000, NETGROW_ERROR_MEMORY, "growing 2000000000 nodes"},
    /* Here the parameters do not tell the number of edges, but the pace of growth soon does. */
    {"complexes old_links=100", 1000000, NETGROW_ERROR_MEMORY, "growing 1000000 nodes and some"},
    {"complexes merging=1 hosts=30 newcomers=1", 1000000, NETGROW_ERROR_MEMORY,
     "growing 1000000 nodes and some"},
    {"hierarchy operon=0.9 operon_trend=0.7 gene_inputs=6 input_spread=2.5", 3000000,
     NETGROW_ERROR_MEMORY, "growing 3000000 nodes and some"},
};

START_TEST(bad_requests_are_refused)
{
    netgrow_model *model = model_of(refusals[_i].model);
    netgrow_graph *graph;
    OK(netgrow_context_set_memory_limit(ctx, 1000000000));
    FAILS(netgrow_grow(ctx, model, refusals[_i].nodes, 1, &graph), refusals[_i].status,
          refusals[_i].words);
    netgrow_model_free(model);
}

START_TEST(a_model_takes_only_the_networks_that_it_uses)
{
    netgrow_model *merging = model_of("mm-fitness"), *kernel = model_of("kernel"), *none;
    netgrow_graph *empty = small_graph(true, 3, "00"), *graph;
    FAILS(netgrow_model_new(ctx, "ba", &none), NETGROW_ERROR_ARGUMENT, "are mm-fitness, downlink");
    OK(netgrow_model_set_substrate(ctx, merging, empty));
    FAILS(netgrow_grow(ctx, merging, 10, 1, &graph), NETGROW_ERROR_DATA, "an undirected substrate");
    FAILS(netgrow_model_set_target(ctx, kernel, empty), NETGROW_ERROR_ARGUMENT, "takes no target");
    OK(netgrow_model_set_substrate(ctx, kernel, empty));
    FAILS(netgrow_grow(ctx, kernel, 10, 1, &graph), NETGROW_ERROR_DATA, "without an edge");
    FAILS(netgrow_grow_replicate(ctx, merging, 10, 1, -1, &graph), NETGROW_ERROR_ARGUMENT,
          "from 0");
    netgrow_graph_free(empty);
    netgrow_model_free(merging);
    netgrow_model_free(kernel);
}

static void assert_same_growth(const netgrow_model *a, const netgrow_model *b)
{
    netgrow_graph *first, *second;
    OK(netgrow_grow(ctx, a, 200, 1, &first));
    OK(netgrow_grow(ctx, b, 200, 1, &second));
    assert_same_graph(first, second);
    ck_assert_str_eq(netgrow_graph_origin(first), netgrow_graph_origin(second));
    netgrow_graph_free(first);
    netgrow_graph_free(second);
}

static const char *const saved[] = {"mm-fitness xi=0.30000000000000004", "regulon activation=0.5",
                                    "kernel kernel=power exponent=1.1", "downlink",
                                    "duplication rule=chung p_in=0.5 directed=yes"};

START_TEST(a_model_file_grows_the_same_network)
{
    netgrow_model *model = model_of(saved[_i]), *read;
    netgrow_graph *substrate = graph_of("a b\t[substrate]\t+\na b\tx#1\t-\nx#1\tx#1\t+\n");
    netgrow_bytes *text;
    if (_i >= 2)
        OK(netgrow_model_set_substrate(ctx, model, substrate));
    OK(netgrow_model_write_memory(ctx, model, &text));
    OK(netgrow_model_read_memory(ctx, netgrow_bytes_data(text), netgrow_bytes_size(text), &read));
    assert_same_growth(model, read);
    netgrow_bytes_free(text);
    netgrow_graph_free(substrate);
    netgrow_model_free(read);
    netgrow_model_free(model);
}

START_TEST(a_file_of_version_1_opens_whole)
{
    netgrow_model *read, *model = model_of("downlink activation=0.6 autoregulation=0.25 "
                                           "attachment=target tgg=10 ttg=2.5 sharing_2=0.125");
    netgrow_graph *substrate =
        graph_of("crp\taraC\t+\ncrp\taraB\t+\naraC\taraB\t+-\naraC\taraC\t-\n");
    OK(netgrow_model_set_substrate(ctx, model, substrate));
    OK(netgrow_model_read(ctx, test_file("models/frozen-1.model"), &read));
    assert_same_growth(model, read);
    netgrow_graph_free(substrate);
    netgrow_model_free(read);
    netgrow_model_free(model);
}

START_TEST(a_typed_file_equals_a_clean_one)
{
    const char *typed = "\xEF\xBB\xBF# mine\r\n\r\n netgrow model 1 \r\nmodel=kernel\r\n"
                        "\tf : 5e-1# more\r\nkernel = Power";
    netgrow_model *read, *model = model_of("kernel f=0.5 kernel=power");
    OK(netgrow_model_read_memory(ctx, typed, (int64_t)strlen(typed), &read));
    assert_same_growth(model, read);
    netgrow_model_free(read);
    netgrow_model_free(model);
}

#define KERNEL "netgrow model 1\nmodel = kernel\n"

static const char *const bad_files[][2] = {
    {"a\tb\n", "begins with the line 'netgrow model 1'"},
    {"netgrow model 2\n", "not '2'"},
    {"netgrow model 1\n", "'model = NAME' is missing"},
    {"netgrow model 1\nf = 1\n", "must come before 'f'"},
    {KERNEL "f = 0,5\n", "3: kernel: f must be a number from 0 to 0.95, not '0,5'"},
    {KERNEL "f = 0.1\nf = 0.2\n", "4: f is set twice"},
    {KERNEL "g = 1\n", "no parameter 'g'"},
    {KERNEL "f 0.1\n", "name = value"},
    {KERNEL "[substrate]\n", "3: in the substrate"},
    {"netgrow model 1\nmodel = regulon\n[substrate]\na b\n", "does not grow from a substrate"},
};

START_TEST(a_bad_file_gets_its_cause_and_line)
{
    netgrow_model *model;
    FAILS(
        netgrow_model_read_memory(ctx, bad_files[_i][0], (int64_t)strlen(bad_files[_i][0]), &model),
        NETGROW_ERROR_FORMAT, bad_files[_i][1]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_grown_network_keeps_its_substrate, 0, NG_LENGTH(from_substrates));
    tcase_add_test(tests, the_origin_says_how_to_grow_the_network_again);
    tcase_add_test(tests, signs_and_autoregulation_come_at_their_rates);
    tcase_add_loop_test(tests, acyclic_networks_have_no_cycle_and_stay_connected, 0,
                        NG_LENGTH(cyclic));
    tcase_add_loop_test(tests, bad_requests_are_refused, 0, NG_LENGTH(refusals));
    tcase_add_test(tests, a_model_takes_only_the_networks_that_it_uses);
    tcase_add_loop_test(tests, a_model_file_grows_the_same_network, 0, NG_LENGTH(saved));
    tcase_add_test(tests, a_file_of_version_1_opens_whole);
    tcase_add_test(tests, a_typed_file_equals_a_clean_one);
    tcase_add_loop_test(tests, a_bad_file_gets_its_cause_and_line, 0, NG_LENGTH(bad_files));
}
