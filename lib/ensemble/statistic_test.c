/* Testing statistics against null networks. */
#include "core/memory.h"
#include "ensemble/nulls.h"
#include "ensemble/properties.h"

#include <netgrow/summary.h>

static const struct ng_parameter parameters[] = {
    NG_NULL_PARAMETERS(1000, 1),
    [NG_NULL_STATISTICS] = NG_STATISTICS_OPTION("measure"),
    [NG_NULL_BINS] = {"bins_per_octave", NG_PARAMETER_INTEGER,
                      "bins of a spectrum for each doubling of the degree; 0 keeps each degree", 2,
                      0, NG_MAX_BINS_PER_OCTAVE, NULL},
};

const struct ng_parameter_table ng_null_test_options = {"a null test", parameters,
                                                        NG_LENGTH(parameters)};

netgrow_status netgrow_null_test_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &ng_null_test_options, options);
}

/* Of the first `count` statistics. */
static netgrow_status tabulate(netgrow_context *ctx, const struct ng_results *real,
                               const struct ng_results *nulls, int count, netgrow_table *table)
{
    netgrow_status status;
    struct ng_null_summary *summaries;
    NG_TRY(NG_ALLOC(ctx, summaries, count));
    NG_TRY(
        ng_table_add_columns(ctx, table, "statistic:t observed:r null_mean:r null_sd:r z:r p:r"));
    for (int i = 0; i < count; i++) {
        double observed = real->numbers[i];
        struct ng_null_summary s = summaries[i] = ng_null_summary(nulls, i, observed);
        NG_TRY(ng_poll(ctx));
        NG_TRY(NG_ADD_ROW(ctx, table, NG_TEXT(real->selection->of[i]->name), NG_REAL(observed),
                          NG_REAL(observed + s.mean), NG_REAL(s.sd), NG_REAL(s.z),
                          NG_REAL(ng_two_sided_p(&s))));
    }
    NG_TRY(ng_add_adjusted(ctx, table, summaries, "p", "p_adjusted"));
done:
    ng_free(summaries);
    return status;
}

netgrow_status netgrow_null_test(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, uint64_t seed,
                                 netgrow_table **table, netgrow_bytes **verdict)
{
    NG_CLEAR(table);
    NG_CLEAR(verdict);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    netgrow_table *rows = NULL;
    struct ng_selection *selection = NULL;
    struct ng_results real = {0}, nulls = {0};
    struct ng_menu menu = {ng_network_kind(graph->directed), NG_IN_SUMMARY, false};
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    NG_TRY(ng_select(ctx, ng_text_option(&view, NG_NULL_STATISTICS), menu, &selection));
    int asked = selection->numbers;
    if (verdict)
        ng_select_properties(selection);
    NG_TRY(ng_results_observe(ctx, selection, graph, seed, &real));
    nulls.selection = selection;
    NG_TRY(ng_simulate_nulls(ctx, graph, &view, (struct ng_simulation){.seed = seed}, &nulls));
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(tabulate(ctx, &real, &nulls, asked, rows));
    if (verdict)
        NG_TRY(ng_properties_verdict(ctx, graph, &real, &nulls, seed, verdict));
done:
    ng_results_free(&real);
    ng_results_free(&nulls);
    ng_free(selection);
    return ng_table_finish(status, rows, table);
}
