/* The bands of an ensemble's spectra, against its networks grown one by one. */
#include "support/models.h"

#include "core/sample.h"

#include <math.h>
#include <string.h>

enum {
    REPLICATES = 30,
    NODES = 80
};

/* A network without a node in the bin has a probability of 0 there, and no clustering or knn. */
static double value_in_bin(const netgrow_table *spectrum, const char *column, double low)
{
    for (int64_t row = 0; row < netgrow_table_row_count(spectrum); row++)
        if (number_at(spectrum, "low", row) == low)
            return number_at(spectrum, column, row);
    return strcmp(column, "probability") == 0 ? 0 : NAN;
}

START_TEST(a_band_holds_the_middle_95_percent_of_the_networks)
{
    static const char *const columns[][3] = {{"probability", "probability_low", "probability_high"},
                                             {"clustering", "clustering_low", "clustering_high"},
                                             {"knn", "knn_low", "knn_high"}};
    netgrow_model *model = model_of("mm-fitness xi=20");
    netgrow_options *binning = options_of(netgrow_spectrum_options_new, "bins_per_octave=2");
    netgrow_options *options =
        options_of(netgrow_ensemble_options_new, "spectra=yes bins_per_octave=2");
    netgrow_sweep *sweep;
    netgrow_ensemble *ensemble;
    netgrow_table *bands, *spectra[REPLICATES];
    OK(netgrow_options_set_integer(ctx, options, "replicates", REPLICATES));
    OK(netgrow_sweep_new(ctx, model, NODES, &sweep));
    OK(netgrow_sweep_run(ctx, sweep, options, 1, &ensemble));
    OK(netgrow_ensemble_spectra(ctx, ensemble, &bands));
    for (int i = 0; i < REPLICATES; i++) {
        netgrow_graph *graph;
        OK(netgrow_grow_replicate(ctx, model, NODES, 1, i, &graph));
        OK(netgrow_spectrum(ctx, graph, binning, &spectra[i]));
        netgrow_graph_free(graph);
    }
    int64_t bins = netgrow_table_row_count(bands);
    ck_assert_double_eq(number_at(bands, "probability_low", bins - 1), 0);
    for (int64_t bin = 0; bin < bins; bin++) {
        double values[REPLICATES];
        for (int i = 0; i < REPLICATES; i++)
            values[i] = value_in_bin(spectra[i], columns[_i][0], number_at(bands, "low", bin));
        struct ng_sample sample = ng_sample_of(values, REPLICATES);
        ck_assert_double_eq_tol(number_at(bands, columns[_i][1], bin), ng_quantile(&sample, 0.025),
                                1e-12);
        ck_assert_double_eq_tol(number_at(bands, columns[_i][2], bin), ng_quantile(&sample, 0.975),
                                1e-12);
    }
    for (int i = 0; i < REPLICATES; i++)
        netgrow_table_free(spectra[i]);
    netgrow_table_free(bands);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_options_free(options);
    netgrow_options_free(binning);
    netgrow_model_free(model);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_band_holds_the_middle_95_percent_of_the_networks, 0, 3);
}
