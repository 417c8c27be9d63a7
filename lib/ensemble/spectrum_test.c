/* The spectra of a network beside the band of its null networks. */
#include "core/memory.h"
#include "ensemble/nulls.h"

#include <netgrow/summary.h>

static const char *const quantities[] = {"clustering", "knn", "knn_normalized"};

struct test {
    int bins_per_octave;
    netgrow_table *observed;
    struct ng_results nulls; /* a number for each quantity and observed bin */
};

static netgrow_status bin_null(void *test, const struct ng_workspace *workspace, int64_t null)
{
    const struct test *t = test;
    const int64_t *low = netgrow_table_integers(t->observed, "low");
    double *number = ng_results_row(&t->nulls, null).number;
    netgrow_table *spectrum;
    NG_PASS(ng_spectra_table(workspace->ctx, &workspace->spectra, t->bins_per_octave, &spectrum));
    for (int q = 0; q < NG_LENGTH(quantities); q++)
        for (int64_t bin = 0; bin < t->observed->rows; bin++)
            *number++ = ng_value_in_bin(spectrum, quantities[q], low[bin], NAN);
    netgrow_table_free(spectrum);
    return NETGROW_OK;
}

static netgrow_status add_band(netgrow_context *ctx, const struct test *t, int q, double *scratch)
{
    static const char *const endings[] = {"null", "low", "high"};
    double *column[NG_LENGTH(endings)];
    for (int i = 0; i < NG_LENGTH(endings); i++) {
        char name[32];
        ng_format(name, sizeof name, "%s_%s", quantities[q], endings[i]);
        NG_PASS(ng_table_add_reals(ctx, t->observed, name, &column[i]));
    }
    for (int bins = (int)t->observed->rows, bin = 0; bin < bins; bin++) {
        NG_PASS(ng_poll(ctx));
        ng_results_column(&t->nulls, 0, q * bins + bin, scratch);
        struct ng_sample sample = ng_sample_of(scratch, t->nulls.replicates);
        column[0][bin] = sample.mean;
        column[1][bin] = ng_quantile(&sample, NG_LOW);
        column[2][bin] = ng_quantile(&sample, NG_HIGH);
    }
    return NETGROW_OK;
}

netgrow_status netgrow_null_spectrum(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, uint64_t seed,
                                     netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    struct ng_spectra spectra = {0};
    struct test t = {.nulls.selection = &ng_no_statistics};
    struct ng_simulation simulation = {
        .seed = seed, .observe = bin_null, .observer_data = &t, .observer_needs = NG_NEEDS_SPECTRA};
    double *scratch = NULL;
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    t.bins_per_octave = (int)ng_option(&view, NG_NULL_BINS);
    NG_TRY(ng_spectra_add(ctx, &spectra, graph));
    NG_TRY(ng_spectra_table(ctx, &spectra, t.bins_per_octave, &t.observed));
    t.nulls.extra_numbers = NG_LENGTH(quantities) * (int)t.observed->rows;
    NG_TRY(
        ng_simulate_nulls(ctx, graph, &view, simulation, &(struct ng_null_question){0}, &t.nulls));
    NG_TRY(NG_ALLOC(ctx, scratch, t.nulls.replicates));
    for (int q = 0; q < NG_LENGTH(quantities); q++)
        NG_TRY(add_band(ctx, &t, q, scratch));
    NG_TRY(ng_add_null_count(ctx, &t.nulls, t.observed));
done:
    ng_free(scratch);
    ng_spectra_free(&spectra);
    ng_results_free(&t.nulls);
    return ng_table_finish(status, t.observed, table);
}
