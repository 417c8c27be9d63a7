/* Testing statistics against null networks. */
#include "core/memory.h"
#include "ensemble/null_tests.h"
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

netgrow_status ng_statistic_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                       const char *list, bool for_properties, uint64_t seed,
                                       struct ng_statistic_test *test)
{
    struct ng_menu menu = {ng_network_kind(graph->directed), NG_IN_SUMMARY, false};
    NG_PASS(ng_select(ctx, list, menu, &test->selection));
    test->question = (struct ng_null_question){.rows = test->selection->numbers, .two_sided = true};
    NG_PASS(NG_ALLOC(ctx, test->question.answers, test->question.rows));
    if (for_properties)
        ng_select_properties(test->selection);
    NG_PASS(ng_results_observe(ctx, test->selection, graph, seed, &test->real));
    test->question.observed = test->real.numbers;
    return NETGROW_OK;
}

netgrow_status ng_statistic_test_table(netgrow_context *ctx, const struct ng_statistic_test *test,
                                       const struct ng_results *nulls, netgrow_table **table)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(
        ctx, rows, "statistic:t observed:r null_mean:r null_sd:r z:r p:r p_adjusted:r"));
    for (int i = 0; i < test->question.rows; i++) {
        const struct ng_null_summary *s = &test->question.answers[i];
        double observed = test->real.numbers[i];
        NG_TRY(NG_ADD_ROW(ctx, rows, NG_TEXT(test->selection->of[i]->name), NG_REAL(observed),
                          NG_REAL(observed + s->mean), NG_REAL(s->sd), NG_REAL(s->z),
                          NG_REAL(s->p[NG_EITHER_SIDE]), NG_REAL(s->adjusted[NG_EITHER_SIDE])));
    }
    NG_TRY(ng_add_null_count(ctx, nulls, rows));
done:
    return ng_table_finish(status, rows, table);
}

void ng_statistic_test_free(struct ng_statistic_test *test)
{
    ng_results_free(&test->real);
    ng_free(test->question.answers);
    ng_free(test->selection);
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
    struct ng_statistic_test test = {0};
    struct ng_results nulls = {0};
    struct ng_properties properties = {0};
    NG_TRY(ng_options_resolve(ctx, &ng_null_test_options, options, &view));
    NG_TRY(ng_statistic_test_start(ctx, graph, ng_text_option(&view, NG_NULL_STATISTICS),
                                   verdict != NULL, seed, &test));
    nulls.selection = test.selection;
    NG_TRY(ng_simulate_nulls(ctx, graph, &view, seed, NG_QUESTIONS(&test.question), &nulls));
    NG_TRY(ng_statistic_test_table(ctx, &test, &nulls, &rows));
    if (verdict) {
        struct ng_evidence evidence = {.real = &test.real, .nulls = &nulls};
        NG_TRY(ng_judge_properties(ctx, graph, &view, &evidence, seed, &properties));
        NG_TRY(ng_properties_verdict(ctx, &properties, verdict));
    }
done:
    ng_properties_free(&properties);
    ng_results_free(&nulls);
    ng_statistic_test_free(&test);
    return ng_table_finish(status, rows, table);
}
