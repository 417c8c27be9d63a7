/* The spectra of a network beside the band of its null networks. */
#include "core/memory.h"
#include "ensemble/null_tests.h"

#include <netgrow/summary.h>

static const char *const quantities[] = {"clustering", "knn", "knn_normalized"};

/* A number for each quantity and observed bin. */
static netgrow_status bin_null(const void *test, const struct ng_workspace *workspace,
                               double *number)
{
    const struct ng_spectrum_test *t = test;
    const int64_t *low = netgrow_table_integers(t->observed, "low");
    netgrow_table *spectrum;
    NG_PASS(ng_spectra_table(workspace->ctx, &workspace->spectra, t->bins_per_octave, &spectrum));
    for (int q = 0; q < NG_LENGTH(quantities); q++)
        for (int64_t bin = 0; bin < t->observed->rows; bin++)
            *number++ = ng_value_in_bin(spectrum, quantities[q], low[bin], NAN);
    netgrow_table_free(spectrum);
    return NETGROW_OK;
}

static netgrow_status add_band(netgrow_context *ctx, const struct ng_results *nulls, int first,
                               const char *quantity, double *scratch, netgrow_table *table)
{
    static const char *const endings[] = {"null", "low", "high"};
    double *column[NG_LENGTH(endings)];
    for (int i = 0; i < NG_LENGTH(endings); i++) {
        char name[32];
        ng_format(name, sizeof name, "%s_%s", quantity, endings[i]);
        NG_PASS(ng_table_add_reals(ctx, table, name, &column[i]));
    }
    for (int bin = 0; bin < table->rows; bin++) {
        NG_PASS(ng_poll(ctx));
        ng_results_column(nulls, 0, first + bin, scratch);
        struct ng_sample sample = ng_sample_of(scratch, nulls->replicates);
        column[0][bin] = sample.mean;
        column[1][bin] = ng_quantile(&sample, NG_LOW);
        column[2][bin] = ng_quantile(&sample, NG_HIGH);
    }
    return NETGROW_OK;
}

netgrow_status ng_spectrum_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                      const netgrow_options *options, struct ng_spectrum_test *test)
{
    netgrow_status status;
    struct ng_spectra spectra = {0};
    test->bins_per_octave = (int)ng_option(options, NG_NULL_BINS);
    NG_TRY(ng_spectra_add(ctx, &spectra, graph));
    NG_TRY(ng_spectra_table(ctx, &spectra, test->bins_per_octave, &test->observed));
    test->question =
        (struct ng_null_question){.record = bin_null,
                                  .test = test,
                                  .width = NG_LENGTH(quantities) * (int)test->observed->rows,
                                  .needs = NG_NEEDS_SPECTRA};
done:
    ng_spectra_free(&spectra);
    return status;
}

netgrow_status ng_spectrum_test_table(netgrow_context *ctx, const struct ng_spectrum_test *test,
                                      const struct ng_results *nulls, netgrow_table **table)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    double *scratch;
    NG_TRY(NG_ALLOC(ctx, scratch, nulls->replicates));
    NG_TRY(ng_table_copy(ctx, test->observed, &rows));
    for (int q = 0; q < NG_LENGTH(quantities); q++)
        NG_TRY(add_band(ctx, nulls, test->question.first + q * (int)rows->rows, quantities[q],
                        scratch, rows));
    NG_TRY(ng_add_null_count(ctx, nulls, rows));
done:
    ng_free(scratch);
    return ng_table_finish(status, rows, table);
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
    struct ng_spectrum_test test = {0};
    struct ng_results nulls = {.selection = &ng_no_statistics};
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    NG_TRY(ng_spectrum_test_start(ctx, graph, &view, &test));
    NG_TRY(ng_simulate_nulls(ctx, graph, &view, seed, NG_QUESTIONS(&test.question), &nulls));
    NG_TRY(ng_spectrum_test_table(ctx, &test, &nulls, table));
done:
    netgrow_table_free(test.observed);
    ng_results_free(&nulls);
    return status;
}
