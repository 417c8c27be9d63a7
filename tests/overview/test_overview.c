/* What is done for many tests or networks at once equals what is done for each alone. */
#include "support/models.h"

#include <string.h>

static netgrow_bundle *findings_of(const netgrow_graph *graph, const char *settings)
{
    netgrow_options *options = options_of(netgrow_null_test_options_new, settings);
    netgrow_bundle *bundle;
    OK(netgrow_findings(ctx, graph, options, 7, &bundle));
    netgrow_options_free(options);
    return bundle;
}

static netgrow_table *motifs_of(const netgrow_graph *graph, const char *settings)
{
    netgrow_options *options = options_of(netgrow_motif_options_new, settings);
    netgrow_table *table;
    OK(netgrow_motifs(ctx, graph, options, 7, &table));
    netgrow_options_free(options);
    return table;
}

/* Frees `alone`. */
static void assert_part(const netgrow_bundle *bundle, const char *name, netgrow_table *alone)
{
    assert_same_table(netgrow_bundle_table(bundle, name), alone);
    netgrow_table_free(alone);
}

static const char *finding(const netgrow_bundle *bundle, const char *topic)
{
    const netgrow_table *table = netgrow_bundle_table(bundle, "findings.tsv");
    return netgrow_table_texts(table, "finding")[row_of(table, "topic", topic)];
}

START_TEST(one_set_of_nulls_gives_what_each_test_gives_alone)
{
    static const char settings[] = "nulls=12 statistics=max_core,transitivity";
    netgrow_graph *graph = random_graph(_i, 30, 90, 3);
    netgrow_bundle *bundle = findings_of(graph, settings);
    netgrow_options *options = options_of(netgrow_null_test_options_new, settings);
    netgrow_table *alone;
    OK(netgrow_null_test(ctx, graph, options, 7, &alone, NULL));
    assert_part(bundle, "statistics.tsv", alone);
    OK(netgrow_null_spectrum(ctx, graph, options, 7, &alone));
    assert_part(bundle, "spectrum.tsv", alone);
    assert_part(bundle, "quads.tsv", motifs_of(graph, "nulls=12 classes=quads"));
    if (_i)
        assert_part(bundle, "triads.tsv", motifs_of(graph, "nulls=12 classes=triads"));
    ck_assert_int_eq(netgrow_bundle_table(bundle, "power_law_out.tsv") != NULL, _i);
    ck_assert_int_eq(netgrow_bundle_table(bundle, "power_law_total.tsv") != NULL, !_i);
    ck_assert(strstr(finding(bundle, "nulls"), "39 null networks or more"));
    ck_assert(strstr(netgrow_table_texts(netgrow_bundle_summary(bundle), "notes")[0],
                     finding(bundle, _i ? "in_degree" : "degree")));
    netgrow_options_free(options);
    netgrow_bundle_free(bundle);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(auto_draws_what_the_neediest_test_needs)
{
    netgrow_graph *graph = random_graph(true, 14, 40, 2);
    netgrow_bundle *bundle = findings_of(graph, "nulls=auto statistics=edges swaps=3");
    netgrow_table *alone = motifs_of(graph, "nulls=auto classes=quads swaps=3");
    ck_assert_double_gt(number_at(alone, "nulls", 0), 200);
    ck_assert_double_ge(number_at(netgrow_bundle_summary(bundle), "nulls", 0),
                        number_at(alone, "nulls", 0));
    netgrow_table_free(alone);
    netgrow_bundle_free(bundle);
    netgrow_graph_free(graph);
}
END_TEST

/* 40 null networks give a plain p of 0.049, which any row that is no finding pushes over 0.05. */
START_TEST(a_finding_agrees_with_the_adjusted_p)
{
    netgrow_graph *graph = grown("mm-fitness a=4 m=2", 150, 1);
    netgrow_bundle *bundle = findings_of(graph, "nulls=40");
    const netgrow_table *rows = netgrow_bundle_table(bundle, "statistics.tsv");
    int64_t row = row_of(rows, "statistic", "mean_clustering");
    ck_assert(number_at(rows, "p", row) < 0.05 && number_at(rows, "p_adjusted", row) > 0.05);
    ck_assert(strstr(finding(bundle, "clustering"), "too few to tell"));
    netgrow_bundle_free(bundle);
    netgrow_graph_free(graph);
}
END_TEST

static const char *const names[] = {"a", "b", "c"};

START_TEST(each_two_of_several_networks_compare_as_a_pair_does)
{
    netgrow_graph *graphs[] = {random_graph(true, 20, 60, 1), random_graph(true, 25, 70, 2),
                               random_graph(_i, 30, 60, 3)};
    netgrow_options *options = options_of(netgrow_pair_options_new, "nulls=9");
    netgrow_bundle *all;
    netgrow_table *rows, *motifs;
    netgrow_bytes *note;
    double similarity;
    OK(netgrow_side_by_side(ctx, 3, (const netgrow_graph **)graphs, names, NULL, options, 5, &all));
    OK(netgrow_compare_pair(ctx, graphs[1], graphs[2], NULL, options, 5, &rows, &motifs,
                            &similarity, &note));
    const netgrow_table *pairs = netgrow_bundle_table(all, "pairs.tsv");
    ck_assert_int_eq(netgrow_table_row_count(pairs), 3);
    ck_assert_str_eq(netgrow_table_texts(pairs, "first")[2], "b");
    ck_assert_double_eq(number_at(pairs, "profile_similarity", 2), similarity);
    ck_assert_double_eq(number_at(pairs, "ks_total_degree", 2),
                        number_at(rows, "distance", row_of(rows, "statistic", "ks_total_degree")));
    ck_assert_double_eq(number_at(netgrow_bundle_table(all, "statistics.tsv"), "edges", 1),
                        number_at(rows, "first", row_of(rows, "statistic", "edges")));
    ck_assert_int_eq(netgrow_table_row_count(netgrow_bundle_table(all, "motifs.tsv")),
                     3 * netgrow_table_row_count(motifs));
    ck_assert_int_eq(!*netgrow_table_texts(netgrow_bundle_summary(all), "notes")[0], _i);
    netgrow_bundle_free(all);
    FAILS(netgrow_side_by_side(ctx, 2, (const netgrow_graph **)graphs, (const char *[]){"a", "a"},
                               NULL, NULL, 5, &all),
          NETGROW_ERROR_ARGUMENT, "two networks are named 'a'");
    FAILS(netgrow_side_by_side(ctx, 1, (const netgrow_graph **)graphs, names, NULL, NULL, 5, &all),
          NETGROW_ERROR_ARGUMENT, "from 2 to 1000");
    OK(netgrow_options_set_text(ctx, options, "classes", "signed"));
    FAILS(netgrow_side_by_side(ctx, 2, (const netgrow_graph **)graphs, names, "edges", options, 5,
                               &all),
          NETGROW_ERROR_DATA, "a: counting signed FFLs needs signs");
    netgrow_bytes_free(note);
    netgrow_table_free(motifs);
    netgrow_table_free(rows);
    netgrow_options_free(options);
    for (int i = 0; i < 3; i++)
        netgrow_graph_free(graphs[i]);
}
END_TEST

START_TEST(a_stack_has_every_column_and_keeps_the_types_that_agree)
{
    netgrow_graph *path = small_graph(true, 3, "01 12"), *star = small_graph(false, 4, "01 02 03");
    netgrow_table *tables[2], *stack, *again;
    netgrow_bytes *text;
    OK(netgrow_measure(ctx, path, "edges tfs", 0, &tables[0]));
    OK(netgrow_measure(ctx, star, "stars4 edges", 0, &tables[1]));
    OK(netgrow_table_stack(ctx, 2, (const netgrow_table **)tables, names, &stack));
    ck_assert_int_eq(netgrow_table_column_type(stack, "edges"), NETGROW_COLUMN_INTEGER);
    OK(netgrow_table_format(ctx, stack, "text-transposed", &text));
    ck_assert_str_eq(netgrow_bytes_data(text),
                     "network  a    b\nedges    2    3\ntfs      2    NaN\nstars4   NaN  1\n");
    FAILS(netgrow_table_stack(ctx, 1, (const netgrow_table *[]){stack}, names, &again),
          NETGROW_ERROR_ARGUMENT, "column network already");
    netgrow_bytes_free(text);
    netgrow_table_free(stack);
    netgrow_table_free(tables[0]);
    netgrow_table_free(tables[1]);
    netgrow_graph_free(path);
    netgrow_graph_free(star);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, one_set_of_nulls_gives_what_each_test_gives_alone, 0, 2);
    tcase_add_test(tests, auto_draws_what_the_neediest_test_needs);
    tcase_add_test(tests, a_finding_agrees_with_the_adjusted_p);
    tcase_add_loop_test(tests, each_two_of_several_networks_compare_as_a_pair_does, 0, 2);
    tcase_add_test(tests, a_stack_has_every_column_and_keeps_the_types_that_agree);
}
