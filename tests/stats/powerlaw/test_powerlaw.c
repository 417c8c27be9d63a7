#include "core/memory.h"
#include "core/random.h"
#include "stats/powerlaw/powerlaw.h"
#include "support/support.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    COUNT = 2000
};

/* `settings` is like "xmin=2 bootstrap=100". */
static netgrow_status try_fit(int64_t count, const double *values, const char *settings,
                              netgrow_table **fit)
{
    netgrow_options *options;
    char name[32], value[32];
    OK(netgrow_powerlaw_options_new(ctx, &options));
    for (int used; sscanf(settings, " %31[^=]=%31s%n", name, value, &used) == 2; settings += used)
        OK(netgrow_options_set_text(ctx, options, name, value));
    netgrow_status status = netgrow_powerlaw_fit(ctx, count, values, options, 1, fit);
    netgrow_options_free(options);
    return status;
}

static netgrow_table *fit_of(int64_t count, const double *values, const char *settings)
{
    netgrow_table *fit;
    OK(try_fit(count, values, settings, &fit));
    return fit;
}

#define NEAR(fit, name, expected, tolerance)                                                       \
    ck_assert_double_eq_tol(number_at(fit, name, 0), expected, tolerance)
#define EXACT(fit, name, expected) ck_assert_double_eq(number_at(fit, name, 0), expected)

static void assert_says(const netgrow_table *fit, const char *column, const char *words)
{
    const char *text = *netgrow_table_texts(fit, column);
    ck_assert_msg(strstr(text, words), "\"%s\" lacks \"%s\"", text, words);
}

static double pareto(double u)
{
    return pow(u, -1 / 1.5);
}

static double lognormal(double u)
{
    return gsl_cdf_lognormal_Qinv(u, 3, 0.8);
}

static double exponential(double u)
{
    return 1 - 20 * log(u);
}

static const double *sample(double (*quantile)(double), bool whole)
{
    static double values[COUNT];
    struct ng_random *random;
    OK(ng_random_new(ctx, 5, 0, &random));
    for (int i = 0; i < COUNT; i++) {
        values[i] = quantile(1 - ng_random_unit(random));
        values[i] = whole ? round(values[i]) : values[i];
    }
    ng_free(random);
    return values;
}

START_TEST(zeros_and_values_above_xmax_are_left_out_and_counted)
{
    const double values[] = {0, 0, 8, 8, 3, 1};
    netgrow_table *fit = fit_of(6, values, "xmin=1");
    assert_says(fit, "kind", "discrete");
    assert_says(fit, "verdict", "untested");
    EXACT(fit, "values", 6);
    EXACT(fit, "zeros", 2);
    EXACT(fit, "tail", 4);
    NEAR(fit, "alpha", 1.55517, 1e-5);
    ck_assert_int_eq(netgrow_table_column_type(fit, "p"), NETGROW_COLUMN_NONE);
    netgrow_table_free(fit);

    fit = fit_of(6, values, "xmax=5 bootstrap=50");
    EXACT(fit, "above_xmax", 2);
    assert_says(fit, "verdict", "the 2 values from 1 to 5");
    assert_says(fit, "verdict", "so few");
    netgrow_table_free(fit);
}

START_TEST(a_continuous_fit_has_its_closed_form)
{
    const double *values = sample(pareto, false);
    double sum = 0, tail = 0;
    for (int i = 0; i < COUNT; i++) {
        tail += values[i] >= 1.25;
        sum += fmax(0, log(values[i] / 1.25));
    }
    netgrow_table *fit = fit_of(COUNT, values, "xmin=1.25 bootstrap=200");
    assert_says(fit, "kind", "continuous");
    EXACT(fit, "tail", tail);
    NEAR(fit, "alpha", 1 + tail / sum, 1e-12);
    NEAR(fit, "alpha_error", sqrt(tail) / sum, 1e-12);
    assert_says(fit, "verdict", "is plausible");
    assert_says(fit, "verdict", "a lognormal fits about as well and an exponential fits worse.");
    netgrow_table_free(fit);
}

START_TEST(each_rival_wins_on_its_own_samples)
{
    bool whole = _i & 1, is_lognormal = _i & 2;
    const double *values = sample(is_lognormal ? lognormal : exponential, whole);
    netgrow_table *fit =
        fit_of(COUNT, values, _i & 4 ? "xmin=4 xmax=90 bootstrap=50" : "xmin=4 bootstrap=50");
    ck_assert_double_lt(number_at(fit, is_lognormal ? "lognormal_ratio" : "exponential_ratio", 0),
                        -5);
    assert_says(fit, "verdict", "not plausible");
    assert_says(fit, "verdict", "(p < 0.02)");
    netgrow_table_free(fit);
}

START_TEST(a_tail_of_two_integers_does_not_win_the_scan)
{
    netgrow_table *fit = fit_of(COUNT, sample(pareto, true), "xmax=6");
    ck_assert_double_lt(number_at(fit, "xmin", 0), 5);
    netgrow_table_free(fit);
}

START_TEST(close_and_distant_values_keep_their_digits)
{
    /* This far out the law is geometric, and a mean excess of 1/3 gives it a ratio of 1/4. */
    const double close[] = {1e15, 1e15, 1e15 + 1}, distant[] = {1e-300, 1e300};
    netgrow_table *fit = fit_of(3, close, "bootstrap=100");
    NEAR(fit, "alpha", log(4) * 1e15, 1e6);
    netgrow_table_free(fit);
    fit = fit_of(2, distant, "bootstrap=100");
    NEAR(fit, "alpha", 1 + 1 / log(1e300), 1e-12);
    netgrow_table_free(fit);
}

START_TEST(p_is_the_same_on_any_number_of_threads)
{
    const double *values = sample(pareto, _i);
    netgrow_table *one = fit_of(COUNT, values, "bootstrap=200");
    OK(netgrow_context_set_threads(ctx, 3));
    netgrow_table *three = fit_of(COUNT, values, "bootstrap=200");
    EXACT(three, "p", number_at(one, "p", 0));
    netgrow_table_free(one);
    netgrow_table_free(three);
}

START_TEST(the_curve_sets_the_law_on_the_scale_of_the_sample)
{
    const double values[] = {1, 2, 2, 2, 2, 3, 4, 4, 0, 9};
    netgrow_table *fit = fit_of(10, values, "xmin=2 xmax=4"), *curve, *refused;
    OK(netgrow_powerlaw_curve(ctx, 10, values, fit, &curve));
    ck_assert_int_eq(netgrow_table_row_count(curve), 4);
    ck_assert_double_nan(number_at(curve, "fitted_survival", 0));
    ck_assert_double_eq(number_at(curve, "probability", 1), 0.5);
    ck_assert_double_eq(number_at(curve, "survival", 2), 0.375);
    const double *fitted = netgrow_table_reals(curve, "fitted_probability");
    ck_assert_double_eq_tol(fitted[1] + fitted[2] + fitted[3], 0.875, 1e-12);
    ck_assert_double_eq_tol(fitted[1] / fitted[3], pow(2, number_at(fit, "alpha", 0)), 1e-12);
    ck_assert_double_eq_tol(number_at(curve, "fitted_survival", 3), fitted[3], 1e-12);
    FAILS(netgrow_powerlaw_curve(ctx, 10, values, curve, &refused), NETGROW_ERROR_ARGUMENT,
          "not the record");
    netgrow_table_free(curve);
    netgrow_table_free(fit);
}

START_TEST(the_exponent_alone_is_that_of_the_fit)
{
    const double *values = sample(pareto, true);
    int64_t integers[COUNT];
    for (int i = 0; i < COUNT; i++)
        integers[i] = (int64_t)values[i];
    netgrow_table *fit = fit_of(COUNT, values, "xmin=2");
    double alpha;
    OK(ng_powerlaw_exponent(ctx, COUNT, integers, 2, &alpha));
    EXACT(fit, "alpha", alpha);
    OK(ng_powerlaw_exponent(ctx, 3, (int64_t[]){1, 4, 4}, 2, &alpha));
    ck_assert_double_nan(alpha);
    netgrow_table_free(fit);
}

START_TEST(bad_samples_and_limits_are_refused)
{
    const double good[] = {1, 2, 3};
    netgrow_table *fit;
    FAILS(try_fit(2, (double[]){1, -2}, "", &fit), NETGROW_ERROR_DATA, "value 2 is -2");
    FAILS(try_fit(2, (double[]){NAN, 1}, "", &fit), NETGROW_ERROR_DATA, "finite");
    FAILS(try_fit(2, (double[]){1, INFINITY}, "", &fit), NETGROW_ERROR_DATA, "finite");
    FAILS(try_fit(3, (double[]){0, 4, 4}, "", &fit), NETGROW_ERROR_DATA, "only one");
    FAILS(try_fit(0, NULL, "", &fit), NETGROW_ERROR_DATA, "none");
    FAILS(try_fit(3, good, "xmin=3 xmax=8", &fit), NETGROW_ERROR_DATA,
          "from xmin = 3 up to xmax = 8");
    FAILS(try_fit(2, (double[]){1, 2.5}, "kind=discrete", &fit), NETGROW_ERROR_DATA, "not 2.5");
    FAILS(try_fit(3, good, "xmin=1.5", &fit), NETGROW_ERROR_ARGUMENT, "continuous");
    FAILS(try_fit(3, good, "xmin=2 xmax=2", &fit), NETGROW_ERROR_ARGUMENT, "above xmin");
    FAILS(try_fit(-1, good, "", &fit), NETGROW_ERROR_ARGUMENT, "0 or more");
    FAILS(try_fit(1, NULL, "", &fit), NETGROW_ERROR_ARGUMENT, "0 or more");
    FAILS(try_fit(INT64_C(1) << 31, good, "bootstrap=1", &fit), NETGROW_ERROR_LIMIT, "at most");
    ck_assert_ptr_null(fit);
}

static netgrow_table *fit_of_column(netgrow_table *values, const char *settings)
{
    netgrow_table *fit =
        fit_of(netgrow_table_row_count(values), netgrow_table_reals(values, "value"), settings);
    netgrow_table_free(values);
    return fit;
}

START_TEST(the_samples_of_clauset_shalizi_and_newman_give_their_fits)
{
    netgrow_table *values;
    OK(netgrow_sample_read(ctx, reference_file("csn_words.txt"), &values));
    netgrow_table *fit = fit_of_column(values, "bootstrap=500");
    EXACT(fit, "xmin", 7);
    EXACT(fit, "tail", 2958);
    NEAR(fit, "alpha", 1.95273, 1e-5);
    NEAR(fit, "ks", 0.00825, 1e-5);
    NEAR(fit, "p", 0.6, 0.15);
    NEAR(fit, "exponential_ratio", 9.09, 0.06);
    /* The published 0.395 is that of a lognormal with mu near -1000, short of the best one. */
    NEAR(fit, "lognormal_ratio", 0.056, 0.002);
    netgrow_table_free(fit);

    OK(netgrow_sample_read(ctx, reference_file("clauset_discrete_data.txt"), &values));
    fit = fit_of_column(values, "");
    EXACT(fit, "xmin", 2);
    EXACT(fit, "tail", 5457);
    NEAR(fit, "alpha", 2.58330, 1e-5);
    netgrow_table_free(fit);
}

START_TEST(in_e_coli_only_the_out_degree_passes)
{
    static const char *const kinds[] = {"out", "in", "total", "downlinks"};
    netgrow_graph *graph;
    netgrow_table *values;
    OK(netgrow_graph_read(ctx, reference_file("gnw_ecoli_regulondb_6_7.tsv"), NULL, &graph, NULL));
    OK(netgrow_node_values(ctx, graph, kinds[_i], &values));
    netgrow_table *fit = fit_of_column(values, "bootstrap=200");
    assert_says(fit, "verdict", _i == 0 ? "is plausible" : "is not plausible");
    netgrow_table_free(fit);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, zeros_and_values_above_xmax_are_left_out_and_counted);
    tcase_add_test(tests, a_continuous_fit_has_its_closed_form);
    tcase_add_loop_test(tests, each_rival_wins_on_its_own_samples, 0, 8);
    tcase_add_test(tests, a_tail_of_two_integers_does_not_win_the_scan);
    tcase_add_test(tests, close_and_distant_values_keep_their_digits);
    tcase_add_loop_test(tests, p_is_the_same_on_any_number_of_threads, 0, 2);
    tcase_add_test(tests, the_curve_sets_the_law_on_the_scale_of_the_sample);
    tcase_add_test(tests, the_exponent_alone_is_that_of_the_fit);
    tcase_add_test(tests, bad_samples_and_limits_are_refused);
    if (have_reference_data()) {
        tcase_add_test(tests, the_samples_of_clauset_shalizi_and_newman_give_their_fits);
        tcase_add_loop_test(tests, in_e_coli_only_the_out_degree_passes, 0, 4);
    }
}
