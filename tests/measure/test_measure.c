#include "support/support.h"

#include "core/memory.h"
#include "measure/selection.h"

#include <string.h>

/* NaN stands for itself. */
static bool same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

START_TEST(a_statistic_alone_has_the_value_that_it_has_among_all)
{
    netgrow_graph *graph = random_graph(_i % 2, 60, 100 + 60 * _i, _i);
    netgrow_table *all, *one;
    OK(netgrow_measure(ctx, graph, "all", 1, &all));
    for (int32_t column = 0; column < netgrow_table_column_count(all); column++) {
        const char *name = netgrow_table_column_name(all, column);
        OK(netgrow_measure(ctx, graph, name, 1, &one));
        ck_assert_int_eq(netgrow_table_column_count(one), 1);
        ck_assert_msg(same(number_at(one, name, 0), number_at(all, name, 0)), "%s", name);
        netgrow_table_free(one);
    }
    netgrow_table_free(all);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(every_row_is_complete_and_listed_once)
{
    netgrow_table *list;
    OK(netgrow_statistics(ctx, &list));
    for (const struct ng_statistic *s = ng_statistics; s->name; s++) {
        ck_assert_int_eq(row_of(list, "name", s->name), s - ng_statistics);
        ck_assert_msg(strlen(s->help) > 10 && s->suits && s->tolerance > 0, "%s", s->name);
    }
    netgrow_table_free(list);
}
END_TEST

START_TEST(a_list_keeps_its_order_and_a_bad_one_is_refused)
{
    netgrow_graph *graph = small_graph(false, 3, "01 12");
    netgrow_table *record;
    OK(netgrow_measure(ctx, graph, "transitivity, edges,,edges", 0, &record));
    ck_assert_int_eq(netgrow_table_column_count(record), 2);
    ck_assert_str_eq(netgrow_table_column_name(record, 0), "transitivity");
    netgrow_table_free(record);
    FAILS(netgrow_measure(ctx, graph, "edge", 0, &record), NETGROW_ERROR_ARGUMENT, "nodes, edges");
    FAILS(netgrow_measure(ctx, graph, ",", 0, &record), NETGROW_ERROR_ARGUMENT, "names none");
    FAILS(netgrow_measure(ctx, graph, "ffls", 0, &record), NETGROW_ERROR_DATA, "directed");
    FAILS(netgrow_measure(ctx, graph, "ks_total_degree", 0, &record), NETGROW_ERROR_ARGUMENT,
          "two networks");
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_column_of_another_type_gives_a_message)
{
    netgrow_table *list;
    const double *reals;
    const int64_t *integers;
    const char *const *texts;
    OK(netgrow_statistics(ctx, &list));
    FAILS(netgrow_table_get_reals(ctx, list, "name", &reals), NETGROW_ERROR_ARGUMENT,
          "holds no reals, but texts");
    FAILS(netgrow_table_get_integers(ctx, list, "nam", &integers), NETGROW_ERROR_ARGUMENT,
          "it has name, kind");
    OK(netgrow_table_get_texts(ctx, list, "name", &texts));
    ck_assert_str_eq(texts[0], "nodes");
    netgrow_table_free(list);
}
END_TEST

START_TEST(the_version_macros_agree)
{
    char text[32];
    ng_format(text, sizeof text, "%d.%d.%d", NETGROW_VERSION_MAJOR, NETGROW_VERSION_MINOR,
              NETGROW_VERSION_PATCH);
    ck_assert_str_eq(text, netgrow_version());
    ck_assert(NETGROW_VERSION_AT_LEAST(0, 1) &&
              !NETGROW_VERSION_AT_LEAST(0, NETGROW_VERSION_MINOR + 1));
}
END_TEST

/* As docs/mimic.md gives them. */
START_TEST(one_tolerance_gives_the_gaps_of_refinement_and_of_a_match)
{
    static const struct {
        const char *name;
        double refined, matched;
    } gaps[] = {{"edges", 0.012, 0.05},        {"activation_share", 0.02, 0.1},
                {"ffls", 0.04, 0.2},           {"depth", 0.08, 0.2},
                {"ks_in_degree", 0.0195, 0.1}, {"ks_rich_club", 0.013, 0.07}};
    for (int i = 0; i < NG_LENGTH(gaps); i++) {
        const struct ng_statistic *s = ng_statistic_named(ng_span_of(gaps[i].name));
        ck_assert(ng_tolerance(s, NG_TO_FIT) == s->tolerance);
        ck_assert_double_eq_tol(ng_tolerance(s, NG_TO_REFINE), gaps[i].refined, 1e-12);
        ck_assert_double_eq_tol(ng_tolerance(s, NG_TO_MATCH), gaps[i].matched, 1e-12);
    }
}
END_TEST

START_TEST(a_statistic_follows_only_from_all_of_its_sources)
{
    static const char *const lists[] = {"downlinks_ttt downlinks_ttg downlinks",
                                        "downlinks downlinks_ttg", "downlinks_ttg downlinks_ttt"};
    struct ng_selection *selection;
    OK(ng_select(ctx, lists[_i], (struct ng_menu){NG_OF_DIRECTED, 0, true}, &selection));
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        ck_assert(ng_selection_implies(selection, s) ==
                  (_i == 0 && strcmp(s->name, "downlinks_tgg") == 0));
    ng_free(selection);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_statistic_alone_has_the_value_that_it_has_among_all, 0, 4);
    tcase_add_test(tests, every_row_is_complete_and_listed_once);
    tcase_add_test(tests, a_list_keeps_its_order_and_a_bad_one_is_refused);
    tcase_add_test(tests, a_column_of_another_type_gives_a_message);
    tcase_add_test(tests, the_version_macros_agree);
    tcase_add_test(tests, one_tolerance_gives_the_gaps_of_refinement_and_of_a_match);
    tcase_add_loop_test(tests, a_statistic_follows_only_from_all_of_its_sources, 0, 3);
}
