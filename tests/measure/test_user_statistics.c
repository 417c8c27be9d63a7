#include "support/support.h"

#include <math.h>
#include <stdatomic.h>

/* The edges times a factor, so that the built-in row tells the right value. */
struct probe {
    double factor;
    atomic_int calls;
    int fails_at; /* the call that does, from 1 */
    netgrow_status status;
    netgrow_context *cancels;
};

static netgrow_status scaled_edges(netgrow_context *own, void *user, const netgrow_graph *graph,
                                   double *value)
{
    struct probe *probe = user;
    if (++probe->calls == probe->fails_at) {
        netgrow_context_cancel(probe->cancels);
        return netgrow_context_fail(own, probe->status, "on purpose");
    }
    netgrow_table *record;
    netgrow_status status = netgrow_measure(own, graph, "edges", 0, &record);
    if (status == NETGROW_OK)
        *value = probe->factor * (double)netgrow_table_integers(record, "edges")[0];
    netgrow_table_free(record);
    return status;
}

static netgrow_options *with_statistics(netgrow_status (*make)(netgrow_context *,
                                                               netgrow_options **),
                                        const char *list, const char *effort, int64_t amount)
{
    netgrow_options *options;
    OK(make(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "statistics", list));
    OK(netgrow_options_set_integer(ctx, options, effort, amount));
    return options;
}

START_TEST(it_is_measured_and_listed_when_named)
{
    struct probe probe = {.factor = -2}, other = {.factor = 3};
    netgrow_graph *graph = small_graph(_i, 4, "01 12 23");
    netgrow_table *table;
    OK(netgrow_context_add_statistic(ctx, "mine", NULL, 0, scaled_edges, &other));
    OK(netgrow_context_add_statistic(ctx, "mine", NULL, 0, scaled_edges, &probe));
    OK(netgrow_measure(ctx, graph, "all, default", 0, &table));
    ck_assert_int_eq(probe.calls, 0);
    netgrow_table_free(table);
    OK(netgrow_measure(ctx, graph, "mine, nodes, mine", 0, &table));
    ck_assert(number_at(table, "mine", 0) == -6 && probe.calls == 1);
    netgrow_table_free(table);
    OK(netgrow_statistics(ctx, &table));
    ck_assert(number_at(table, "tolerance", row_of(table, "name", "mine")) == 0.08);
    netgrow_table_free(table);
    FAILS(netgrow_measure(ctx, graph, "min", 0, &table), NETGROW_ERROR_ARGUMENT, "readouts, mine");
    netgrow_context_clear_statistics(ctx);
    FAILS(netgrow_measure(ctx, graph, "mine", 0, &table), NETGROW_ERROR_ARGUMENT, "no statistic");
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_bad_definition_or_value_is_refused)
{
    static const char *const names[] = {
        "",      "a b", "a,b",
        "edges", "All", "a234567890123456789012345678901234567890123456789012345678901234"};
    struct probe probe = {.factor = -1};
    netgrow_graph *graph = small_graph(false, 2, "01");
    netgrow_table *table;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        FAILS(netgrow_context_add_statistic(ctx, names[i], NULL, 0, scaled_edges, NULL),
              NETGROW_ERROR_ARGUMENT, "name");
    FAILS(netgrow_context_add_statistic(ctx, "a", "log", 0, scaled_edges, NULL),
          NETGROW_ERROR_ARGUMENT, "scale");
    FAILS(netgrow_context_add_statistic(ctx, "a", NULL, NAN, scaled_edges, NULL),
          NETGROW_ERROR_ARGUMENT, "tolerance");
    FAILS(netgrow_context_add_statistic(ctx, "a", NULL, 0, NULL, NULL), NETGROW_ERROR_ARGUMENT,
          "NULL");
    OK(netgrow_context_add_statistic(ctx, "a", "count", 0, scaled_edges, &probe));
    FAILS(netgrow_measure(ctx, graph, "a", 0, &table), NETGROW_ERROR_CALLBACK, "negative");
    probe.factor = INFINITY;
    FAILS(netgrow_measure(ctx, graph, "a", 0, &table), NETGROW_ERROR_CALLBACK, "finite");
    netgrow_context_clear_statistics(ctx);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_failure_or_a_cancel_on_any_thread_ends_the_job)
{
    struct probe probe = {.fails_at = 7, .status = NETGROW_ERROR_DATA, .cancels = _i ? ctx : NULL};
    netgrow_graph *graph = random_graph(true, 30, 60, 1);
    netgrow_options *options =
        with_statistics(netgrow_null_test_options_new, "mine", "nulls", 5000);
    netgrow_table *table;
    OK(netgrow_context_set_threads(ctx, 2));
    OK(netgrow_context_add_statistic(ctx, "mine", NULL, 0, scaled_edges, &probe));
    FAILS(netgrow_null_test(ctx, graph, options, 1, &table, NULL),
          _i ? NETGROW_ERROR_CANCELLED : NETGROW_ERROR_CALLBACK,
          _i ? "cancelled" : "the statistic mine failed: on purpose");
    netgrow_context_clear_statistics(ctx);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(an_ensemble_outlives_the_definition_and_is_joined_without_it)
{
    struct probe probe = {.factor = 0.5};
    netgrow_model *model;
    netgrow_sweep *sweep;
    netgrow_ensemble *ensemble, *joined;
    netgrow_bytes *packed;
    netgrow_table *table;
    netgrow_options *options =
        with_statistics(netgrow_ensemble_options_new, "mine, edges", "replicates", 4);
    OK(netgrow_model_new(ctx, "duplication", &model));
    OK(netgrow_sweep_new(ctx, model, 60, &sweep));
    OK(netgrow_context_add_statistic(ctx, "mine", NULL, 0, scaled_edges, &probe));
    OK(netgrow_context_add_statistic(ctx, "size", NULL, 0, scaled_edges, &probe));
    OK(netgrow_sweep_run(ctx, sweep, options, 1, &ensemble));
    OK(netgrow_options_set_text(ctx, options, "statistics", "size"));
    FAILS(netgrow_sweep_run(ctx, sweep, options, 1, &joined), NETGROW_ERROR_ARGUMENT,
          "a column size");
    netgrow_context_clear_statistics(ctx);
    OK(netgrow_ensemble_pack(ctx, ensemble, &packed));
    const void *part = netgrow_bytes_data(packed);
    OK(netgrow_ensemble_join(ctx, sweep, 1, &part, &(int64_t){netgrow_bytes_size(packed)},
                             &joined));
    OK(netgrow_ensemble_replicates(ctx, joined, &table));
    for (int i = 0; i < 4; i++)
        ck_assert(number_at(table, "mine", i) == number_at(table, "edges", i) / 2);
    netgrow_table_free(table);
    netgrow_bytes_free(packed);
    netgrow_ensemble_free(joined);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_model_free(model);
    netgrow_options_free(options);
}
END_TEST

/* On the default scale, neither the unit nor the sign of a statistic may matter. */
START_TEST(a_fit_to_it_alone_finds_the_real_value)
{
    struct probe probe = {.factor = _i ? -1e6 : 1e-9};
    netgrow_model *model;
    netgrow_graph *graph;
    netgrow_fit *fit;
    netgrow_options *options = with_statistics(netgrow_fit_options_new, "mine", "budget", 1000);
    OK(netgrow_options_set_integer(ctx, options, "replicates", 40));
    OK(netgrow_model_new(ctx, "mm-fitness", &model));
    graph = random_graph(false, 60, 300, 1);
    OK(netgrow_context_add_statistic(ctx, "mine", NULL, 0, scaled_edges, &probe));
    OK(netgrow_fit_run(ctx, graph, model, options, 1, &fit));
    netgrow_context_clear_statistics(ctx);
    const netgrow_table *rows = netgrow_fit_statistics(fit);
    int64_t mine = row_of(rows, "statistic", "mine"), edges = row_of(rows, "statistic", "edges");
    ck_assert_str_eq(netgrow_table_texts(rows, "role")[mine], "fitted");
    ck_assert_double_eq_tol(number_at(rows, "median", edges) / number_at(rows, "observed", edges),
                            1, 0.15);
    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
    netgrow_model_free(model);
    netgrow_options_free(options);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_is_measured_and_listed_when_named, 0, 2);
    tcase_add_test(tests, a_bad_definition_or_value_is_refused);
    tcase_add_loop_test(tests, a_failure_or_a_cancel_on_any_thread_ends_the_job, 0, 2);
    tcase_add_test(tests, an_ensemble_outlives_the_definition_and_is_joined_without_it);
    tcase_add_loop_test(tests, a_fit_to_it_alone_finds_the_real_value, 0, 2);
}
