#include "support/models.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The networks here are complete, and the fit is told so unless the settings deny it. */
static netgrow_status try_fit(const netgrow_graph *graph, const char *model, const char *settings,
                              netgrow_fit **fit)
{
    netgrow_model *made = model ? model_of(model) : NULL;
    netgrow_options *options = options_of(netgrow_fit_options_new, settings);
    OK(netgrow_options_set_integer(ctx, options, "complete", !strstr(settings, "complete=no")));
    netgrow_status status = netgrow_fit_run(ctx, graph, made, options, 1, fit);
    netgrow_options_free(options);
    netgrow_model_free(made);
    return status;
}

/* Frees the graph. */
static netgrow_fit *fit_of(netgrow_graph *graph, const char *model, const char *settings)
{
    netgrow_fit *fit;
    OK(try_fit(graph, model, settings, &fit));
    netgrow_graph_free(graph);
    return fit;
}

static const char *reported(const netgrow_fit *fit, const char *parameter, const char *column)
{
    const netgrow_table *table = netgrow_fit_parameters(fit);
    return netgrow_table_texts(table, column)[row_of(table, "parameter", parameter)];
}

/* The estimate is within three of its standard errors of the truth, and that error is useful. */
static void assert_recovered(const netgrow_fit *fit, const char *parameter, double truth,
                             double most_error)
{
    const netgrow_table *table = netgrow_fit_parameters(fit);
    double error = number_at(table, "error", row_of(table, "parameter", parameter));
    double value = strtod(reported(fit, parameter, "value"), NULL);
    ck_assert_msg(fabs(value - truth) <= 3 * error && error < most_error, "%s = %g +- %g, not %g",
                  parameter, value, error, truth);
    ck_assert_double_lt(strtod(reported(fit, parameter, "low"), NULL), value);
    ck_assert_double_gt(strtod(reported(fit, parameter, "high"), NULL), value);
}

/* Whether the model's file, read and written again, has these words. */
static bool file_says(const netgrow_fit *fit, int32_t row, const char *words)
{
    netgrow_model *model, *read;
    netgrow_bytes *text, *again;
    OK(netgrow_fit_model(ctx, fit, row, &model));
    OK(netgrow_model_write_memory(ctx, model, &text));
    OK(netgrow_model_read_memory(ctx, netgrow_bytes_data(text), netgrow_bytes_size(text), &read));
    OK(netgrow_model_write_memory(ctx, read, &again));
    bool says = strstr(netgrow_bytes_data(again), words) != NULL;
    netgrow_bytes_free(text);
    netgrow_bytes_free(again);
    netgrow_model_free(model);
    netgrow_model_free(read);
    return says;
}

START_TEST(module_merging_is_recovered_and_ranked_first)
{
    netgrow_fit *fit = fit_of(grown("mm-fitness a=5 m=2 xi=7", 1000, 5), NULL, "budget=8000");
    ck_assert_str_eq(netgrow_table_texts(netgrow_fit_ranking(fit), "model")[0], "mm-fitness");
    ck_assert_int_eq(netgrow_table_row_count(netgrow_fit_ranking(fit)), 3);
    ck_assert_str_eq(reported(fit, "a", "value"), "5");
    ck_assert_str_eq(reported(fit, "m", "value"), "2");
    assert_recovered(fit, "xi", 7, 1.5);
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(fit), "clearly ahead of complexes"));
    ck_assert(!file_says(fit, 0, "# Does not fit") && file_says(fit, 2, "# Does not fit"));
    netgrow_fit_free(fit);
}

START_TEST(duplication_is_recovered)
{
    netgrow_fit *fit = fit_of(grown("duplication p=0.5 q=0.6", 1500, 5), "duplication", "");
    ck_assert_str_eq(reported(fit, "rule", "value"), "vazquez");
    assert_recovered(fit, "p", 0.5, 0.05);
    assert_recovered(fit, "q", 0.6, 0.04);
    netgrow_fit_free(fit);
}

static void follow_overall_progress(void *latest, const char *stage, int64_t done, int64_t total)
{
    (void)stage, (void)done, (void)total;
    double now = netgrow_context_overall_progress(ctx), before = *(double *)latest;
    if (isnan(now) && before == 0)
        return; /* the fit is being prepared */
    ck_assert_msg(now >= before && now <= fmin(1, before + 0.2), "%g after %g", now, before);
    *(double *)latest = now;
}

START_TEST(a_fit_keeps_its_budget_and_ignores_the_threads)
{
    netgrow_graph *graph = grown("regulon", 80, 1);
    double overall = 0;
    netgrow_context_set_progress(ctx, follow_overall_progress, &overall);
    netgrow_fit *one = fit_of(graph, NULL, "budget=1500 complete=no");
    netgrow_context_set_progress(ctx, NULL, NULL);
    ck_assert(overall > 0.95 && isnan(netgrow_context_overall_progress(ctx)));
    OK(netgrow_context_set_threads(ctx, 3));
    netgrow_fit *three = fit_of(grown("regulon", 80, 1), NULL, "budget=1500 complete=no");
    assert_same_table(netgrow_fit_ranking(one), netgrow_fit_ranking(three));
    assert_same_table(netgrow_fit_parameters(one), netgrow_fit_parameters(three));
    assert_same_table(netgrow_fit_statistics(one), netgrow_fit_statistics(three));
    double simulations = 0;
    for (int row = 0; row < 4; row++)
        simulations += number_at(netgrow_fit_ranking(one), "simulations", row);
    ck_assert_double_le(simulations, 1500);
    const netgrow_table *statistics = netgrow_fit_statistics(one);
    const char *const *roles = netgrow_table_texts(statistics, "role");
    ck_assert_str_eq(roles[row_of(statistics, "statistic", "ffls")], "fitted");
    ck_assert_str_eq(roles[row_of(statistics, "statistic", "three_chains")], "held out");
    netgrow_fit_free(one);
    netgrow_fit_free(three);
}

START_TEST(fixed_parameters_stay_and_signs_are_counted)
{
    netgrow_fit *fit =
        fit_of(grown("kernel kernel=sigmoid f=0.5 activation=0.8 autoregulation=0.3", 500, 1),
               "kernel kernel=sigmoid f=0.1 m0=3", "fixed=kernel budget=1000");
    netgrow_model *model;
    double m0;
    ck_assert_int_eq(netgrow_table_row_count(netgrow_fit_parameters(fit)), 3);
    assert_recovered(fit, "f", 0.25, 0.05); /* the same ratio of sweeps as f = 0.5 at m0 = 2 */
    assert_recovered(fit, "activation", 0.8, 0.02);
    assert_recovered(fit, "autoregulation", 0.3, 0.04);
    OK(netgrow_fit_model(ctx, fit, 0, &model));
    OK(netgrow_model_get_real(ctx, model, "m0", &m0));
    ck_assert_double_eq(m0, 3);
    netgrow_model_free(model);
    FAILS(netgrow_fit_model(ctx, fit, 1, &model), NETGROW_ERROR_ARGUMENT, "rows 0 to 0");
    netgrow_fit_free(fit);
}

START_TEST(a_model_that_cannot_start_is_left_out)
{
    netgrow_fit *fit =
        fit_of(small_graph(true, 20, "01 12 23 34 45 56 67 78 89 9a ab bc"), NULL, "budget=1000");
    ck_assert_int_eq(netgrow_table_row_count(netgrow_fit_ranking(fit)), 4);
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(fit), "downlink was left out"));
    netgrow_fit_free(fit);
}

START_TEST(unfit_requests_are_refused)
{
    netgrow_graph *tiny = small_graph(true, 3, "01 02"),
                  *tree = grown("mm-fitness a=2 m=1", 400, 1);
    netgrow_fit *fit;
    FAILS(try_fit(tiny, NULL, "", &fit), NETGROW_ERROR_DATA, "at least 20 nodes");
    FAILS(try_fit(tree, "regulon", "", &fit), NETGROW_ERROR_DATA, "needs a directed");
    FAILS(try_fit(tree, NULL, "fixed=a", &fit), NETGROW_ERROR_ARGUMENT, "name the model");
    FAILS(try_fit(tree, "mm-fitness", "fixed=a,b", &fit), NETGROW_ERROR_ARGUMENT,
          "no parameter 'b'");
    FAILS(try_fit(tree, "mm-fitness a=2 m=2", "fixed=a,m", &fit), NETGROW_ERROR_ARGUMENT,
          "less than a");
    FAILS(try_fit(tree, "mm-fitness a=40", "fixed=a", &fit), NETGROW_ERROR_DATA, "far denser");
    netgrow_graph_free(tiny);
    netgrow_graph_free(tree);
}

START_TEST(the_range_of_an_integer_widens_or_its_edge_is_named)
{
    const char *settings[] = {"fixed=m statistics=edges,max_core budget=3500",
                              "fixed=m statistics=edges,max_core budget=1000"};
    netgrow_fit *fit = fit_of(grown("mm-fitness a=12", 60, 1), "mm-fitness", settings[_i]);
    ck_assert_str_eq(reported(fit, "a", "value"), _i ? "8" : "12");
    ck_assert_double_eq(number_at(netgrow_fit_parameters(fit), "determined", 0), !_i);
    ck_assert_int_eq(strstr(netgrow_fit_verdict(fit), "a is at the edge of the searched") != 0, _i);
    ck_assert_double_le(number_at(netgrow_fit_ranking(fit), "simulations", 0), _i ? 1000 : 3500);
    netgrow_fit_free(fit);
}

START_TEST(an_integer_is_determined_by_the_rule_for_reals)
{
    netgrow_fit *fit = fit_of(grown("duplication p=0.9 q=0.4", 22, 2), "mm-fitness", "budget=1500");
    ck_assert_str_eq(reported(fit, "a", "low"), "4");
    ck_assert_str_eq(reported(fit, "a", "high"), "5");
    ck_assert_double_eq(number_at(netgrow_fit_parameters(fit), "determined", 0), 1);
    netgrow_fit_free(fit);
}

static void cancel_midway(void *calls, const char *stage, int64_t done, int64_t total)
{
    if (strcmp(stage, "fitting") == 0 && done > total / 2 && ++*(int *)calls == 1)
        netgrow_context_cancel(ctx);
}

START_TEST(a_cancelled_fit_keeps_its_best_model_only_if_asked)
{
    netgrow_graph *graph = grown("kernel f=0.6", 300, 1);
    netgrow_fit *fit;
    netgrow_model *model;
    netgrow_bytes *text;
    int calls = 0;
    netgrow_context_set_progress(ctx, cancel_midway, &calls);
    FAILS(try_fit(graph, NULL, "budget=4000", &fit), NETGROW_ERROR_CANCELLED, "cancelled");
    netgrow_context_clear_cancel(ctx);
    calls = 0;
    OK(try_fit(graph, NULL, "budget=4000 keep_unfinished=yes", &fit));
    double value;
    netgrow_table *table;
    OK(netgrow_fit_model(ctx, fit, 0, &model));
    OK(netgrow_model_get_real(ctx, model, "f", &value));
    OK(netgrow_model_describe(ctx, model, &table));
    OK(netgrow_table_get_number(ctx, netgrow_fit_summary(fit), "nodes", 0, &value));
    ck_assert_double_eq(value, 300);
    FAILS(netgrow_table_get_number(ctx, table, "name", 0, &value), NETGROW_ERROR_ARGUMENT,
          "holds no numbers, but texts");
    FAILS(netgrow_table_get_number(ctx, netgrow_fit_summary(fit), "nodes", 1, &value),
          NETGROW_ERROR_ARGUMENT, "no row 1");
    netgrow_table_free(table);
    ck_assert(netgrow_context_is_cancelled(ctx));
    netgrow_context_clear_cancel(ctx);
    ck_assert(number_at(netgrow_fit_summary(fit), "finished", 0) == 0);
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(fit), "The fit is unfinished"));
    OK(netgrow_model_write_memory(ctx, model, &text));
    ck_assert_ptr_nonnull(strstr(netgrow_bytes_data(text), "model = kernel\n\n# Unfinished"));
    netgrow_bytes_free(text);
    netgrow_model_free(model);
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, module_merging_is_recovered_and_ranked_first);
    tcase_add_test(tests, duplication_is_recovered);
    tcase_add_test(tests, a_fit_keeps_its_budget_and_ignores_the_threads);
    tcase_add_test(tests, fixed_parameters_stay_and_signs_are_counted);
    tcase_add_test(tests, a_model_that_cannot_start_is_left_out);
    tcase_add_test(tests, a_cancelled_fit_keeps_its_best_model_only_if_asked);
    tcase_add_loop_test(tests, the_range_of_an_integer_widens_or_its_edge_is_named, 0, 2);
    tcase_add_test(tests, an_integer_is_determined_by_the_rule_for_reals);
    tcase_add_test(tests, unfit_requests_are_refused);
}
