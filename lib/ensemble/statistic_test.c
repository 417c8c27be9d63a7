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

static netgrow_status tabulate(netgrow_context *ctx, const struct ng_null_question *question,
                               const struct ng_results *nulls, netgrow_table *table)
{
    NG_PASS(ng_table_add_columns(
        ctx, table, "statistic:t observed:r null_mean:r null_sd:r z:r p:r p_adjusted:r"));
    for (int i = 0; i < question->rows; i++) {
        const struct ng_null_summary *s = &question->answers[i];
        double observed = question->observed[i];
        NG_PASS(NG_ADD_ROW(ctx, table, NG_TEXT(nulls->selection->of[i]->name), NG_REAL(observed),
                           NG_REAL(observed + s->mean), NG_REAL(s->sd), NG_REAL(s->z),
                           NG_REAL(s->p[NG_EITHER_SIDE]), NG_REAL(s->adjusted[NG_EITHER_SIDE])));
    }
    return ng_add_null_count(ctx, nulls, table);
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
    struct ng_null_question question = {.two_sided = true};
    struct ng_menu menu = {ng_network_kind(graph->directed), NG_IN_SUMMARY, false};
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    NG_TRY(ng_select(ctx, ng_text_option(&view, NG_NULL_STATISTICS), menu, &selection));
    question.rows = selection->numbers;
    NG_TRY(NG_ALLOC(ctx, question.answers, question.rows));
    if (verdict)
        ng_select_properties(selection);
    NG_TRY(ng_results_observe(ctx, selection, graph, seed, &real));
    question.observed = real.numbers;
    nulls.selection = selection;
    NG_TRY(ng_simulate_nulls(ctx, graph, &view, (struct ng_simulation){.seed = seed}, &question,
                             &nulls));
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(tabulate(ctx, &question, &nulls, rows));
    if (verdict)
        NG_TRY(ng_properties_verdict(ctx, graph, &view, &real, &nulls, seed, verdict));
done:
    ng_results_free(&real);
    ng_results_free(&nulls);
    ng_free(question.answers);
    ng_free(selection);
    return ng_table_finish(status, rows, table);
}
