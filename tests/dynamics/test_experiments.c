#include "support/support.h"

#include "core/span.h"

#include <math.h>

enum {
    GENES = 12
};

/* From "name=value name=value". */
static netgrow_status simulate(const char *settings, netgrow_bundle **result)
{
    netgrow_options *options;
    netgrow_kinetics *kinetics;
    netgrow_graph *graph = signed_graph(true, GENES, 40, 4);
    OK(netgrow_simulate_options_new(ctx, &options));
    for (struct ng_span rest = ng_span_of(settings); rest.length > 0;) {
        struct ng_span value = ng_span_take_word(&rest), name = ng_span_take_part(&value, '=');
        OK(netgrow_options_set_text(ctx, options, ng_excerpt(name).text, ng_excerpt(value).text));
    }
    OK(netgrow_kinetics_draw(ctx, graph, options, 1, &kinetics));
    netgrow_status status = netgrow_simulate(ctx, kinetics, options, 2, NULL, result);
    netgrow_kinetics_free(kinetics);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
    return status;
}

START_TEST(a_sample_depends_on_neither_the_threads_nor_the_other_samples)
{
    static const char *const experiments[] = {
        "experiment=samples",
        "experiment=samples guard=no noise=none",
        "experiment=knockdowns genes=all controls=2",
        "experiment=time-series time_points=3 duration=1",
        "experiment=cells layout=tsv cell_types=3 genes=n0,n1+n2 depth=500",
    };
    char settings[200];
    netgrow_bundle *whole, *part;
    ng_format(settings, sizeof settings, "%s first=30 samples=5", experiments[_i]);
    OK(simulate(settings, &part));
    OK(netgrow_context_set_threads(ctx, 3));
    ng_format(settings, sizeof settings, "%s samples=40", experiments[_i]);
    OK(simulate(settings, &whole));
    const netgrow_matrix *all = netgrow_bundle_matrix(whole, "expression.tsv"),
                         *some = netgrow_bundle_matrix(part, "expression.tsv");
    int64_t columns = netgrow_matrix_column_count(some), skipped = 29 * columns / 5;
    size_t bytes = (size_t)columns * GENES * sizeof(double);
    ck_assert_mem_eq(netgrow_matrix_values(all) + skipped * GENES, netgrow_matrix_values(some),
                     bytes);
    ck_assert_mem_ne(netgrow_matrix_values(all), netgrow_matrix_values(some), bytes);
    ck_assert_str_eq(netgrow_matrix_column_names(all)[skipped],
                     netgrow_matrix_column_names(some)[0]);
    netgrow_bundle_free(whole);
    netgrow_bundle_free(part);
}
END_TEST

START_TEST(a_wrong_request_is_refused_with_its_cause)
{
    static const struct {
        const char *settings;
        netgrow_status status;
        const char *words;
    } cases[] = {
        {"experiment=knockouts genes=n1,N2", NETGROW_ERROR_ARGUMENT,
         "no gene 'N2', but there is 'n2'"},
        {"experiment=knockouts genes=n1+", NETGROW_ERROR_ARGUMENT, "no gene ''"},
        {"experiment=knockouts genes=n1,n1+n2,n1", NETGROW_ERROR_ARGUMENT, "lists 'n1' twice"},
        {"experiment=knockouts genes=,", NETGROW_ERROR_ARGUMENT, "lists no gene"},
        {"experiment=knockouts first=13", NETGROW_ERROR_ARGUMENT, "is past the"},
        {"experiment=knockdowns fold=2", NETGROW_ERROR_ARGUMENT, "below 1"},
        {"layout=effects", NETGROW_ERROR_ARGUMENT, "is for knockouts"},
        {"experiment=time-series samples=1e7", NETGROW_ERROR_LIMIT, "in parts"},
        {"experiment=time-series duration=1e6", NETGROW_ERROR_LIMIT, "can be at most"},
        {"samples=1e6", NETGROW_ERROR_MEMORY, "not written to a folder"},
    };
    netgrow_bundle *result;
    OK(netgrow_context_set_memory_limit(ctx, 10000000));
    for (int i = 0; i < NG_LENGTH(cases); i++)
        FAILS(simulate(cases[i].settings, &result), cases[i].status, cases[i].words);
}
END_TEST

#define HEAD "gene\tbasal\tmaximum\tdecay"
#define TWO_GENES HEAD "\na\t0\t2\t1\nb\t0\t2\t1\n"
#define EDGES "source\ttarget\tweight\n"

START_TEST(faulty_tables_are_refused_with_their_line)
{
    static const char *const cases[][3] = {
        {"", EDGES, "genes: the table is empty"},
        {HEAD "\n", EDGES, "has no gene"},
        {"gene\tbasal\tmaximum\n", EDGES, "'decay' is missing"},
        {HEAD "\thil\n", EDGES, "no column 'hil'"},
        {HEAD "\tDecay\n", EDGES, "two columns 'Decay'"},
        {TWO_GENES "a\t0\t2\t1\n", EDGES, "line 4: the gene 'a' has a second row"},
        {TWO_GENES "c\t0\t2\t0\n", EDGES, "decay must be from 1e-06"},
        {TWO_GENES "c\t\t2\t1\n", EDGES, "basal must be a number"},
        {TWO_GENES "c\t0\t2\t1\t5\n", EDGES, "has 5 cells"},
        {HEAD "\thill\tresponse\na\t0\t2\t1\t0\tlinear\n", EDGES, "hill must be at least 1"},
        {HEAD "\tresponse\na\t0\t2\t1\tsteep\n", EDGES, "logistic, linear, not 'steep'"},
        {TWO_GENES, EDGES "a\tc\t1\n", "line 2: the target 'c' has no row"},
        {TWO_GENES, EDGES "a\tb\tnan\n", "weight must be a number"},
    };
    netgrow_kinetics *kinetics;
    for (int i = 0; i < NG_LENGTH(cases); i++)
        FAILS(netgrow_kinetics_parse(ctx, cases[i][0], cases[i][1], &kinetics),
              NETGROW_ERROR_FORMAT, cases[i][2]);
    FAILS(netgrow_kinetics_parse(ctx, TWO_GENES, EDGES "a\tb\t1\nb\ta\t1\na\tb\t2\n", &kinetics),
          NETGROW_ERROR_DATA, "edges: the edge from 'a' to 'b' is listed twice");
}
END_TEST

START_TEST(tables_read_as_a_spreadsheet_or_r_saves_them)
{
    netgrow_kinetics *kinetics;
    netgrow_table *genes, *edges;
    OK(netgrow_kinetics_parse(
        ctx,
        "\xEF\xBB\xBF"
        "Decay;Gene;Basal;Maximum;Type_3;Hill\r\n0,5;'=a;-1,25;2;1,5;\r\n1;b;0;2;;4\r\n;;;;;\r\n",
        "\"\",\"source\",\"target\",\"weight\"\n\"1\",\"'=a\",\"b\",-2.5\n\"2\",\"b\",\"b\",0\n",
        &kinetics));
    OK(netgrow_kinetics_tables(ctx, kinetics, &genes, &edges));
    ck_assert(number_at(genes, "basal", row_of(genes, "gene", "=a")) == -1.25);
    ck_assert(number_at(genes, "hill", 0) == 2 && number_at(genes, "hill", 1) == 4);
    ck_assert(number_at(genes, "type_2", 0) == 0 && number_at(genes, "type_3", 0) == 1.5);
    ck_assert(netgrow_table_row_count(edges) == 1 && number_at(edges, "weight", 0) == -2.5);
    netgrow_table_free(genes);
    netgrow_table_free(edges);
    netgrow_kinetics_free(kinetics);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sample_depends_on_neither_the_threads_nor_the_other_samples, 0, 5);
    tcase_add_test(tests, a_wrong_request_is_refused_with_its_cause);
    tcase_add_test(tests, faulty_tables_are_refused_with_their_line);
    tcase_add_test(tests, tables_read_as_a_spreadsheet_or_r_saves_them);
}
