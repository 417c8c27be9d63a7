#include "support/models.h"

#include "core/memory.h"

#include <math.h>
#include <string.h>

static netgrow_sweep *kernel_sweep(void)
{
    netgrow_model *model = model_of("kernel");
    netgrow_sweep *sweep;
    OK(netgrow_sweep_new(ctx, model, 30, &sweep));
    OK(netgrow_sweep_vary(ctx, sweep, "kernel", "linear, power"));
    OK(netgrow_sweep_vary(ctx, sweep, "exponent", "0.5"));
    OK(netgrow_sweep_vary(ctx, sweep, "nodes", "20,40"));
    netgrow_model_free(model);
    return sweep;
}

static netgrow_ensemble *run(const netgrow_sweep *sweep, int first, int replicates, uint64_t seed)
{
    netgrow_options *options = options_of(netgrow_ensemble_options_new, "spectra=yes");
    netgrow_ensemble *ensemble;
    OK(netgrow_options_set_integer(ctx, options, "first_replicate", first));
    OK(netgrow_options_set_integer(ctx, options, "replicates", replicates));
    OK(netgrow_sweep_run(ctx, sweep, options, seed, &ensemble));
    netgrow_options_free(options);
    return ensemble;
}

static void assert_same_and_free(netgrow_ensemble *a, netgrow_ensemble *b)
{
    netgrow_status (*const views[])(netgrow_context *, const netgrow_ensemble *,
                                    netgrow_table **) = {
        netgrow_ensemble_summary, netgrow_ensemble_replicates, netgrow_ensemble_spectra};
    for (int i = 0; i < NG_LENGTH(views); i++) {
        netgrow_table *first, *second;
        OK(views[i](ctx, a, &first));
        OK(views[i](ctx, b, &second));
        assert_same_table(first, second);
        netgrow_table_free(first);
        netgrow_table_free(second);
    }
    netgrow_ensemble_free(a);
    netgrow_ensemble_free(b);
}

START_TEST(a_replicate_is_the_network_grown_alone)
{
    netgrow_sweep *sweep = kernel_sweep();
    netgrow_ensemble *ensemble = run(sweep, 5, 3, 9);
    netgrow_model *model = model_of("kernel kernel=power exponent=0.5");
    netgrow_table *rows, *alone;
    netgrow_graph *graph;
    OK(netgrow_ensemble_replicates(ctx, ensemble, &rows));
    OK(netgrow_grow_replicate(ctx, model, 20, 9, 6, &graph));
    OK(netgrow_summary(ctx, graph, &alone));
    ck_assert_int_eq(netgrow_table_row_count(rows), 12);
    ck_assert_str_eq(netgrow_table_texts(rows, "kernel")[7], "power");
    ck_assert_double_eq(number_at(rows, "replicate", 7), 6);
    ck_assert_double_nan(number_at(rows, "exponent", 0));
    for (int32_t c = 0; c < netgrow_table_column_count(alone); c++) {
        const char *name = netgrow_table_column_name(alone, c);
        ck_assert_double_eq(number_at(rows, name, 7), number_at(alone, name, 0));
    }
    netgrow_table_free(rows);
    netgrow_table_free(alone);
    netgrow_graph_free(graph);
    netgrow_model_free(model);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
}

START_TEST(threads_change_nothing)
{
    netgrow_sweep *sweep = kernel_sweep();
    netgrow_ensemble *one = run(sweep, 0, 60, 1);
    OK(netgrow_context_set_threads(ctx, 5));
    assert_same_and_free(one, run(sweep, 0, 60, 1));
    netgrow_sweep_free(sweep);
}

static netgrow_status join(const netgrow_sweep *sweep, netgrow_ensemble **parts, int count, int cut,
                           netgrow_ensemble **whole)
{
    netgrow_bytes *packed[3];
    const void *data[3];
    int64_t sizes[3];
    for (int i = 0; i < count; i++) {
        OK(netgrow_ensemble_pack(ctx, parts[i], &packed[i]));
        netgrow_ensemble_free(parts[i]);
        data[i] = netgrow_bytes_data(packed[i]);
        sizes[i] = netgrow_bytes_size(packed[i]) - cut;
    }
    netgrow_status status = netgrow_ensemble_join(ctx, sweep, count, data, sizes, whole);
    for (int i = 0; i < count; i++)
        netgrow_bytes_free(packed[i]);
    return status;
}

START_TEST(joined_parts_equal_one_run)
{
    netgrow_sweep *s = kernel_sweep();
    netgrow_ensemble *whole, *parts[] = {run(s, 3, 1, 1), run(s, 4, 220, 1), run(s, 224, 9, 1)};
    OK(join(s, parts, 3, 0, &whole));
    assert_same_and_free(whole, run(s, 3, 230, 1));

    const netgrow_status refused = NETGROW_ERROR_FORMAT;
    FAILS(join(s, (netgrow_ensemble *[]){run(s, 0, 2, 1), run(s, 3, 2, 1)}, 2, 0, &whole), refused,
          "does not begin");
    FAILS(join(s, (netgrow_ensemble *[]){run(s, 0, 2, 1), run(s, 2, 2, 2)}, 2, 0, &whole), refused,
          "another sweep, seed");
    FAILS(join(s, (netgrow_ensemble *[]){run(s, 0, 2, 1)}, 1, 8, &whole), refused, "not a whole");
    parts[0] = run(s, 0, 2, 1);
    OK(netgrow_sweep_vary(ctx, s, "f", "0.3"));
    FAILS(join(s, parts, 1, 0, &whole), refused, "another sweep");
    netgrow_sweep_free(s);
}

START_TEST(the_summary_describes_the_replicates)
{
    enum {
        COUNT = 41
    };
    netgrow_sweep *sweep = kernel_sweep();
    netgrow_ensemble *ensemble = run(sweep, 0, COUNT, 1);
    netgrow_table *rows, *summary;
    OK(netgrow_ensemble_replicates(ctx, ensemble, &rows));
    OK(netgrow_ensemble_summary(ctx, ensemble, &summary));
    const double *x = netgrow_table_reals(rows, "assortativity");
    int64_t row = row_of(summary, "statistic", "assortativity");
    double sum = 0, squares = 0, sorted[COUNT] = {0};
    for (int i = 0; i < COUNT; i++) {
        int rank = 0;
        for (int j = 0; j < COUNT; j++)
            rank += x[j] < x[i] || (x[j] == x[i] && j < i);
        sorted[rank] = x[i];
        sum += x[i];
        squares += x[i] * x[i];
    }
    ck_assert_double_eq_tol(number_at(summary, "mean", row), sum / COUNT, 1e-12);
    ck_assert_double_eq_tol(number_at(summary, "sd", row),
                            sqrt((squares - sum * sum / COUNT) / (COUNT - 1)), 1e-12);
    static const char *const quantiles[] = {"low", "q1", "median", "q3", "high"};
    static const int places[] = {1, 10, 20, 30, 39};
    for (int i = 0; i < NG_LENGTH(places); i++)
        ck_assert_double_eq_tol(number_at(summary, quantiles[i], row), sorted[places[i]], 1e-12);
    netgrow_table_free(rows);
    netgrow_table_free(summary);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
}

/* With m = 1, C(k) is (a - 2) / (k - 1) for every node, and the first bin holds only k = 4. */
START_TEST(spectra_pool_every_node_inside_their_band)
{
    netgrow_model *model = model_of("mm-fitness m=1");
    netgrow_sweep *sweep;
    netgrow_table *spectra;
    OK(netgrow_sweep_new(ctx, model, 401, &sweep));
    netgrow_ensemble *ensemble = run(sweep, 0, 50, 1);
    OK(netgrow_ensemble_spectra(ctx, ensemble, &spectra));
    double nodes = 0;
    for (int64_t row = 0; row < netgrow_table_row_count(spectra); row++)
        nodes += number_at(spectra, "nodes", row);
    ck_assert_double_eq(nodes, 50 * 401);
    ck_assert_double_eq_tol(number_at(spectra, "clustering", 0), 1, 1e-12);
    ck_assert_double_eq_tol(number_at(spectra, "clustering_low", 1), 3 / 7.0, 1e-12);
    ck_assert_double_lt(number_at(spectra, "probability_low", 1),
                        number_at(spectra, "probability", 1));
    ck_assert_double_gt(number_at(spectra, "knn_high", 1), number_at(spectra, "knn", 1));
    netgrow_table_free(spectra);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_model_free(model);
}

/* The first row of a tree's spectra is that of its leaves. */
START_TEST(a_band_is_the_interval_of_the_summary)
{
    netgrow_model *model = model_of("mm-fitness a=2 m=1");
    netgrow_options *options =
        options_of(netgrow_ensemble_options_new, "spectra=yes replicates=41 statistics=leaf_share");
    netgrow_sweep *sweep;
    netgrow_ensemble *ensemble;
    netgrow_table *spectra, *summary;
    OK(netgrow_sweep_new(ctx, model, 200, &sweep));
    OK(netgrow_sweep_run(ctx, sweep, options, 1, &ensemble));
    OK(netgrow_ensemble_spectra(ctx, ensemble, &spectra));
    OK(netgrow_ensemble_summary(ctx, ensemble, &summary));
    ck_assert_double_eq_tol(number_at(spectra, "probability_low", 0), number_at(summary, "low", 0),
                            1e-12);
    ck_assert_double_eq_tol(number_at(spectra, "probability_high", 0),
                            number_at(summary, "high", 0), 1e-12);
    netgrow_table_free(spectra);
    netgrow_table_free(summary);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_options_free(options);
    netgrow_model_free(model);
}

START_TEST(measured_networks_are_not_kept)
{
    netgrow_model *model = model_of("mm-fitness");
    netgrow_graph *graph = grown("mm-fitness", 3000, 1);
    OK(netgrow_context_set_memory_limit(ctx, 6 * netgrow_context_memory_used(ctx)));
    netgrow_graph_free(graph);
    netgrow_table *summary = ensemble_summary(model, 3000, 200);
    ck_assert_double_eq(number_at(summary, "replicates", 0), 200);
    netgrow_table_free(summary);
    netgrow_model_free(model);
}

START_TEST(bad_grids_are_refused)
{
    const netgrow_status refused = NETGROW_ERROR_ARGUMENT;
    netgrow_sweep *sweep = kernel_sweep();
    netgrow_ensemble *ensemble;
    char many[600000] = "";
    for (size_t i = 0; i + 1 < sizeof many; i++)
        many[i] = i % 2 ? ',' : '0';
    FAILS(netgrow_sweep_vary(ctx, sweep, "f", many), NETGROW_ERROR_LIMIT, "at most 1000000 points");
    FAILS(netgrow_sweep_vary(ctx, sweep, "kernel", "power"), refused, "given twice");
    FAILS(netgrow_sweep_vary(ctx, sweep, "f", "0.1,,0.2"), refused, "not ''");
    FAILS(netgrow_sweep_vary(ctx, sweep, "xi", "1"), refused, "no parameter 'xi'");
    netgrow_sweep_free(sweep);

    netgrow_model *model = model_of("kernel");
    OK(netgrow_sweep_new(ctx, model, 30, &sweep));
    OK(netgrow_sweep_vary(ctx, sweep, "exponent", "0.5,1"));
    FAILS(netgrow_sweep_run(ctx, sweep, NULL, 1, &ensemble), refused, "without kernel=power");
    netgrow_sweep_free(sweep);
    netgrow_model_free(model);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_replicate_is_the_network_grown_alone);
    tcase_add_test(tests, threads_change_nothing);
    tcase_add_test(tests, joined_parts_equal_one_run);
    tcase_add_test(tests, the_summary_describes_the_replicates);
    tcase_add_test(tests, spectra_pool_every_node_inside_their_band);
    tcase_add_test(tests, a_band_is_the_interval_of_the_summary);
    tcase_add_test(tests, measured_networks_are_not_kept);
    tcase_add_test(tests, bad_grids_are_refused);
}
