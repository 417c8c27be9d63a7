/* What look-alikes say of themselves. */
#include "samples.h"

#include "mimic/mimic.h"

#include <stdio.h>
#include <string.h>

static const char *cell_of(const netgrow_mimic *mimic, const char *name, const char *column)
{
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    return netgrow_table_texts(realism, column)[row_of(realism, "statistic", name)];
}

static double value_of(const netgrow_mimic *mimic, const char *name, const char *column)
{
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    return number_at(realism, column, row_of(realism, "statistic", name));
}

static double summary(const netgrow_mimic *mimic, const char *field)
{
    return number_at(netgrow_bundle_summary(netgrow_mimic_bundle(mimic)), field, 0);
}

static void assert_says(const netgrow_mimic *mimic, const char *words)
{
    const char *verdict = netgrow_mimic_verdict(mimic);
    ck_assert_msg(strstr(verdict, words), "no '%s' in: %s", words, verdict);
}

/* The statistics that have this word in a column, each after a space. */
static void assert_rows(const netgrow_mimic *mimic, const char *column, const char *word,
                        const char *expected)
{
    const netgrow_table *realism = netgrow_mimic_realism(mimic);
    char names[1024] = "";
    for (int64_t row = 0; row < netgrow_table_row_count(realism); row++)
        if (strcmp(netgrow_table_texts(realism, column)[row], word) == 0)
            ng_append(names, sizeof names, " %s", netgrow_table_texts(realism, "statistic")[row]);
    ck_assert_str_eq(names, expected);
}

static netgrow_mimic *with_lines(const char *lines, const char *settings)
{
    char text[1024];
    netgrow_mimic *mimic;
    snprintf(text, sizeof text, "%s%s", regulatory, lines);
    OK(again(text, settings, &mimic));
    return mimic;
}

START_TEST(what_is_held_out_is_neither_fitted_nor_fixed_by_what_is)
{
    bool directed = _i;
    netgrow_graph *real =
        grown(directed ? "hierarchy tf_share=0.25 activation=0.6" : "complexes", 24, 1);
    netgrow_mimic *mimic = imitate(real);
    assert_rows(mimic, "role", "derived",
                directed
                    ? " degree_entropy downlinks_tgg communities alpha_in alpha_out alpha_total"
                    : " degree_entropy communities alpha_total");
    assert_rows(mimic, "role", "held out",
                directed ? " clustering_slope knn_slope alpha_downlinks ks_downlinks ks_ffls"
                         : " clustering_slope knn_slope");
    ck_assert(summary(mimic, "held_out_judged") == (directed ? 5 : 2));
    ck_assert(summary(mimic, "fitted_judged") ==
              (double)netgrow_table_row_count(mimic->realism) - (directed ? 11 : 5));
    netgrow_mimic_free(mimic);
    netgrow_graph_free(real);
}
END_TEST

/* The real exponent is set where only the look-alike with the greater one reaches it. */
START_TEST(a_statistic_matches_only_if_it_does_in_every_look_alike)
{
    char words[200];
    netgrow_mimic *mimic = with_lines("alpha_downlinks = 1\n", "count=2");
    double a = value_of(mimic, "alpha_downlinks", "network_1"),
           b = value_of(mimic, "alpha_downlinks", "network_2"),
           real = (fmax(a, b) - fabs(a - b) / 2) / 0.95;
    netgrow_mimic_free(mimic);
    snprintf(words, sizeof words, "alpha_downlinks = %.17g\n", real);
    mimic = with_lines(words, "count=2");
    ck_assert_double_eq_tol(value_of(mimic, "alpha_downlinks", "allowed_gap"), real / 20, 1e-9);
    ck_assert(value_of(mimic, "alpha_downlinks", "matches") == 1);
    ck_assert_str_eq(cell_of(mimic, "alpha_downlinks", "verdict"), "partly");
    ck_assert(summary(mimic, "held_out_matched") == 0 && summary(mimic, "fitted_matched") == 11);
    assert_says(mimic, "Every look-alike matches 11 of 11 fitted statistics, and 0 of 1 held-out");
    snprintf(words, sizeof words,
             "Not matched: alpha_downlinks (in 1 of 2, at worst %.3g for %.3g).", fmin(a, b), real);
    assert_says(mimic, words);
    netgrow_mimic_free(mimic);
}
END_TEST

/* No node is in as many FFLs, so a look-alike has a share of 1 at both points. */
START_TEST(a_distribution_is_judged_by_its_worst_point)
{
    netgrow_mimic *mimic =
        with_lines(_i ? "ks_ffls = 100000:0.7 200000:1\n" : "ks_ffls = 100000:1 200000:0.7\n", "");
    ck_assert_double_eq_tol(value_of(mimic, "ks_ffls", "network_1"), 0.3, 1e-12);
    assert_rows(mimic, "verdict", "misses", " ks_ffls");
    netgrow_mimic_free(mimic);
}
END_TEST

START_TEST(all_is_judged_near_the_real_size_and_the_rest_is_counted)
{
    static const struct {
        const char *settings;
        bool near;
    } sizes[] = {{"nodes=201", true},
                 {"nodes=181", true},
                 {"nodes=220", true},
                 {"nodes=170", false},
                 {"nodes=230", false}};
    netgrow_mimic *mimic = with_lines("knn_slope = 9\n", sizes[_i].settings);
    assert_rows(mimic, "verdict", "not judged",
                sizes[_i].near ? "" : " bifans max_in_degree largest_scc knn_slope");
    assert_says(mimic,
                sizes[_i].near
                    ? "11 of 11 fitted statistics, and 0 of 1 held-out ones. Not matched: knn_slope"
                    : "8 of 8 fitted statistics. No held-out one could be judged. 4 of the 12 "
                      "statistics change with the size, and were not judged.");
    ck_assert(summary(mimic, "not_judged") == (sizes[_i].near ? 0 : 4));
    netgrow_mimic_free(mimic);
}
END_TEST

/* The model's own share is 0.6. */
START_TEST(the_share_of_activation_is_checked)
{
    netgrow_mimic *mimic =
        with_lines(_i ? "activation_share = 0.5\n" : "activation_share = 0.6\n", "");
    ck_assert_str_eq(cell_of(mimic, "activation_share", "verdict"), _i ? "misses" : "matches");
    ck_assert_double_eq_tol(value_of(mimic, "activation_share", "network_1"), 0.6, 0.015);
    netgrow_mimic_free(mimic);
}
END_TEST

/* The slope is out of reach under any constraint or none, and stays a miss. */
START_TEST(what_a_constraint_forces_is_no_miss)
{
    static const struct {
        const char *settings, *forced;
    } cases[] = {{"", NULL},
                 {"tfs=30", NULL},
                 {"tfs=12", "tfs"},
                 {"acyclic=yes", "largest_scc"},
                 {"max_regulators=4", "max_in_degree"}};
    netgrow_mimic *mimic = with_lines("knn_slope = 9\n", cases[_i].settings);
    assert_rows(mimic, "verdict", "misses", " knn_slope");
    if (cases[_i].forced) {
        ck_assert_str_eq(cell_of(mimic, cases[_i].forced, "verdict"), "constrained");
        assert_says(mimic, "Not counted, since the constraints change them: ");
    }
    ck_assert((summary(mimic, "constrained") > 0) == (cases[_i].forced != NULL));
    ck_assert(summary(mimic, "fitted_judged") + summary(mimic, "constrained") == 11);
    netgrow_mimic_free(mimic);
}
END_TEST

START_TEST(a_constraint_that_changes_nothing_excuses_nothing)
{
    netgrow_mimic *mimic = with_lines("ks_downlinks = 100000:0.5\nalpha_downlinks = 12345.4\n",
                                      "tfs=30 max_regulators=8");
    assert_rows(mimic, "verdict", "misses", " ks_downlinks alpha_downlinks");
    assert_says(mimic, " for 12345).");
    netgrow_mimic_free(mimic);
}
END_TEST

/* Three TFs with 30 edges in all, of which one represses and two are dual; and two small parts. */
static netgrow_graph *few_signs(bool directed)
{
    char text[2048];
    netgrow_graph *graph;
    ng_format(text, sizeof text,
              "source\ttarget\tsign\tweight\na\tb\t+\t1\nb\tb\t+\t1\nc\td\t+\t1\nd\te\t+\t1\n");
    for (int i = 0; i < 30; i++)
        ng_append(text, sizeof text, "t%d\tg%d\t%s\t%s\n", i % 3, i % 26,
                  i == 0  ? "-"
                  : i < 3 ? "+-"
                          : "unknown",
                  i < 7 ? "2.5" : "NA");
    netgrow_options *options = options_of(netgrow_read_options_new,
                                          directed ? "direction=directed" : "direction=undirected");
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), options, &graph, NULL));
    netgrow_options_free(options);
    return graph;
}

START_TEST(all_that_is_lost_or_drawn_is_told_also_by_the_model_file)
{
    bool directed = _i;
    netgrow_graph *real = few_signs(directed);
    netgrow_mimic *first = imitate(real), *mimic = further(first, "");
    ck_assert_str_eq(netgrow_mimic_verdict(first), netgrow_mimic_verdict(mimic));
    const netgrow_graph *made = mimic->networks[0];
    double all = (double)(made->edges + made->loops), expected = (4 + 29 * (9.0 / 15)) / 34;
    ck_assert(summary(mimic, "dropped_signs") == 2 && summary(mimic, "unknown_signs") == 29);
    ck_assert(summary(mimic, "drawn_signs") == all);
    ck_assert(summary(mimic, "drawn_weights") == rint(all * 11 / 34));
    assert_says(mimic, "of 34 nodes and 33 edges in 3 components");
    assert_says(mimic, "All weights were drawn. The real network has dual signs (2)");
    const char *share = directed ? "activation_share" : "positive_share";
    ck_assert_double_eq_tol(summary(mimic, "activation"), expected, 1e-12);
    ck_assert_double_eq_tol(value_of(mimic, share, "expected"), expected, 1e-12);
    ck_assert_double_eq_tol(statistic(made, share), expected, 0.1);
    assert_says(mimic, "5 of 34 are + or -, and 80% of those");
    assert_says(mimic, "For the others a share of 0.60");
    netgrow_mimic_free(mimic);
    netgrow_mimic_free(first);
    netgrow_graph_free(real);
}
END_TEST

START_TEST(damage_in_a_model_file_changes_no_look_alike)
{
    netgrow_graph *real = grown("hierarchy tf_share=0.25", 60, 1);
    netgrow_mimic *first = imitate(real), *plain = further(first, "nodes=20");
    OK(netgrow_model_set_real(ctx, first->model, "edge_coverage", 0.5));
    netgrow_mimic *damaged = further(first, "nodes=20");
    assert_says(damaged, "typical modules");
    assert_same_graph(plain->networks[0], damaged->networks[0]);
    netgrow_mimic_free(first);
    netgrow_mimic_free(plain);
    netgrow_mimic_free(damaged);
    netgrow_graph_free(real);
}
END_TEST

/* frozen-0.2.model is as 0.2.0 wrote it, and is never changed. */
static void read_frozen(char *text, size_t size)
{
    FILE *file = fopen(test_file("mimic/frozen-0.2.model"), "rb");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

START_TEST(a_model_file_of_the_last_release_gives_look_alikes)
{
    char text[8192];
    netgrow_mimic *mimic;
    read_frozen(text, sizeof text);
    OK(again(text, "", &mimic));
    ck_assert(summary(mimic, "fitted_judged") == 40 && summary(mimic, "held_out_judged") == 6);
    ck_assert(summary(mimic, "fitted_matched") >= 34 && isnan(summary(mimic, "dropped_signs")));
    assert_says(mimic, "this model file does not tell of them");
    assert_says(mimic, "no real share of activation, so that was not checked");
    netgrow_mimic_free(mimic);
}
END_TEST

/* Every line of the statistics is cut at its end, in its middle, and before its last character. */
START_TEST(a_model_file_that_is_cut_short_is_refused)
{
    char text[8192];
    netgrow_model *model;
    netgrow_bytes *written;
    read_frozen(text, sizeof text);
    OK(netgrow_model_read_memory(ctx, text, (int64_t)strlen(text), &model));
    model->profile->has_facts = true;
    OK(netgrow_model_write_memory(ctx, model, &written));
    netgrow_model_free(model);
    const char *whole = _i ? netgrow_bytes_data(written) : text;
    const char *line = strchr(strstr(whole, NG_PROFILE_MARK), '\n') + 1;
    for (const char *end; (end = strchr(line, '\n')); line = end + 1) {
        const char *const cuts[] = {line, line + (end - line) / 2, end - 1};
        for (int i = 0; i < NG_LENGTH(cuts); i++)
            FAILS(netgrow_model_read_memory(ctx, whole, cuts[i] - whole, &model),
                  NETGROW_ERROR_FORMAT, "the file is cut short");
    }
    OK(netgrow_model_read_memory(ctx, whole, line - 1 - whole, &model));
    netgrow_model_free(model);
    netgrow_bytes_free(written);
}
END_TEST

START_TEST(a_fault_within_a_whole_file_is_not_called_a_cut)
{
    char text[8192];
    netgrow_mimic *mimic;
    read_frozen(text, sizeof text);
    strstr(text, "bifans = 90")[0] = 'B';
    FAILS(again(text, "", &mimic), NETGROW_ERROR_FORMAT, "line 51: there is no statistic 'Bifans'");
}
END_TEST

/* Known are one of six TFs, which is pure; one of two FFLs, which is coherent; and three of six
 * self-loops, which repress. */
START_TEST(each_share_of_few_known_signs_is_completed)
{
    char text[2048] = "TF\ttarget\tsign\n";
    netgrow_graph *real;
    for (int tf = 0; tf < 6; tf++) {
        ng_append(text, sizeof text, "t%d\tt%d\t%s\n", tf, tf, tf < 3 ? "-" : "unknown");
        for (int gene = 3 * tf; gene < 3 * tf + 5; gene++)
            ng_append(text, sizeof text, "t%d\tg%d\t%s\n", tf, gene,
                      tf == 0 || gene == 3 ? "+" : "unknown");
    }
    ng_append(text, sizeof text, "t0\tt1\t+\n");
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), NULL, &real, NULL));
    netgrow_mimic *mimic = imitate(real);
    ck_assert_double_eq_tol(value_of(mimic, "ffl_c1", "expected"), 1 + (1 + 10 / 8.0) / 11, 1e-12);
    double repressing = (3 + 3 * 8.0 / 13) / 6, parameter;
    ck_assert_double_eq_tol(value_of(mimic, "pure_tf_share", "expected"), (1 + 5 * 6.0 / 11) / 6,
                            1e-12);
    ck_assert_double_eq_tol(value_of(mimic, "coherent_ffl_share", "expected"), (1 + 6.0 / 11) / 2,
                            1e-12);
    ck_assert_double_eq_tol(value_of(mimic, "repressing_loop_share", "expected"), repressing,
                            1e-12);
    OK(netgrow_model_get_real(ctx, mimic->model, "loop_repression", &parameter));
    ck_assert_double_eq_tol(parameter, repressing, 1e-12);
    netgrow_mimic_free(mimic);
    netgrow_graph_free(real);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_is_held_out_is_neither_fitted_nor_fixed_by_what_is, 0, 2);
    tcase_add_test(tests, a_statistic_matches_only_if_it_does_in_every_look_alike);
    tcase_add_loop_test(tests, a_distribution_is_judged_by_its_worst_point, 0, 2);
    tcase_add_loop_test(tests, all_is_judged_near_the_real_size_and_the_rest_is_counted, 0, 5);
    tcase_add_loop_test(tests, the_share_of_activation_is_checked, 0, 2);
    tcase_add_loop_test(tests, what_a_constraint_forces_is_no_miss, 0, 5);
    tcase_add_test(tests, a_constraint_that_changes_nothing_excuses_nothing);
    tcase_add_loop_test(tests, all_that_is_lost_or_drawn_is_told_also_by_the_model_file, 0, 2);
    tcase_add_test(tests, damage_in_a_model_file_changes_no_look_alike);
    tcase_add_test(tests, a_model_file_of_the_last_release_gives_look_alikes);
    tcase_add_loop_test(tests, a_model_file_that_is_cut_short_is_refused, 0, 2);
    tcase_add_test(tests, a_fault_within_a_whole_file_is_not_called_a_cut);
    tcase_add_test(tests, each_share_of_few_known_signs_is_completed);
}
