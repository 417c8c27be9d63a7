/* Counting motifs, and testing the counts against null networks. */
#include "ensemble/null_tests.h"

static const char *const class_names[] = {[NG_ALL_MOTIFS] = "all",
                                          [NG_TRIAD_MOTIFS] = "triads",
                                          [NG_QUAD_MOTIFS] = "quads",
                                          [NG_SIGNED_MOTIFS] = "signed",
                                          NULL};

static const struct ng_parameter parameters[] = {
    NG_NULL_PARAMETERS(0, 0),
    [NG_MOTIF_CLASSES] = {.name = "classes",
                          .type = NG_PARAMETER_CHOICE,
                          .help = "the usual motifs with the triads, only the triads, all "
                                  "connected subgraphs of four nodes, or the eight signed FFLs",
                          .choices = class_names},
};

const struct ng_parameter_table ng_motif_options = {"a motif test", parameters,
                                                    NG_LENGTH(parameters)};

netgrow_status netgrow_motif_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &ng_motif_options, options);
}

/* Records each count less the observed one, which keeps the sign exact however large the two are.
 */
static netgrow_status count_in_null(const void *test, const struct ng_workspace *workspace,
                                    double *excess)
{
    const struct ng_motif_test *t = test;
    ng_uint128 counted[NG_MAX_MOTIF_ROWS];
    NG_PASS(ng_count_motif_rows(workspace->ctx, workspace->graph, &t->rows, counted));
    for (int row = 0; row < t->rows.count; row++) {
        ng_uint128 count = counted[row], observed = t->observed[row];
        excess[row] = count >= observed ? (double)(count - observed) : -(double)(observed - count);
    }
    return NETGROW_OK;
}

static double null_mean(const struct ng_motif_test *t, int row)
{
    return fmax((double)t->observed[row] + t->answers[row].mean, 0);
}

/* What a row adds to the profile, as in Milo et al. (2004). With four nodes even scaled z-scores
 * depend on the size of the network, so they take a ratio, whose constant keeps rare classes small.
 * A count that differs from a constant one has no z. It takes the one that it would have if a
 * single null network had one more, which is the least spread that could have been seen. */
static double profile_term(const struct ng_motif_test *t, int row)
{
    static const double damping = 4;
    const struct ng_null_summary *s = &t->answers[row];
    if (row < t->rows.first_profiled)
        return NAN;
    if (t->rows.classes == NG_QUAD_MOTIFS)
        return (0 - s->mean) / ((double)t->observed[row] + null_mean(t, row) + damping);
    return s->sd == 0 && s->mean != 0 ? -s->mean * sqrt(s->count) : s->z;
}

static netgrow_status add_tests(netgrow_context *ctx, const struct ng_motif_test *t,
                                const struct ng_results *nulls, netgrow_table *table)
{
    double squares = 0;
    for (int row = 0; row < t->rows.count; row++) {
        double term = profile_term(t, row);
        squares += isnan(term) ? 0 : term * term;
    }
    int32_t first = table->column_count;
    NG_PASS(ng_table_add_columns(ctx, table,
                                 "null_mean:r null_sd:r z:r p:r p_fewer:r p_adjusted:r "
                                 "p_fewer_adjusted:r profile:r"));
    for (int row = 0; row < t->rows.count; row++) {
        const struct ng_null_summary *s = &t->answers[row];
        double profile = squares > 0 ? profile_term(t, row) / sqrt(squares) : NAN;
        const double cells[] = {null_mean(t, row),     s->sd,          s->z,
                                s->p[NG_ABOVE],        s->p[NG_BELOW], s->adjusted[NG_ABOVE],
                                s->adjusted[NG_BELOW], profile};
        for (int i = 0; i < NG_LENGTH(cells); i++)
            NG_PASS(ng_table_set(ctx, table, row, first + i, NG_REAL(cells[i])));
    }
    return ng_add_null_count(ctx, nulls, table);
}

netgrow_status ng_motif_test_start(netgrow_context *ctx, const netgrow_graph *graph,
                                   enum ng_motif_classes classes, struct ng_motif_test *test)
{
    NG_PASS(ng_motif_rows_init(ctx, graph, classes, &test->rows));
    test->question = (struct ng_null_question){.record = count_in_null,
                                               .test = test,
                                               .width = test->rows.count,
                                               .rows = test->rows.count,
                                               .answers = test->answers};
    return ng_count_motif_rows(ctx, graph, &test->rows, test->observed);
}

netgrow_status ng_motif_test_table(netgrow_context *ctx, const struct ng_motif_test *test,
                                   const struct ng_results *nulls, netgrow_table **table)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_motif_table(ctx, &test->rows, test->observed, &rows));
    if (nulls->replicates > 0)
        NG_TRY(add_tests(ctx, test, nulls, rows));
    NG_TRY(ng_add_motif_edges(ctx, &test->rows, rows));
done:
    return ng_table_finish(status, rows, table);
}

netgrow_status netgrow_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                              const netgrow_options *options, uint64_t seed, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    struct ng_motif_test test;
    struct ng_results nulls = {.selection = &ng_no_statistics};
    NG_TRY(ng_options_resolve(ctx, &ng_motif_options, options, &view));
    NG_TRY(ng_motif_test_start(ctx, graph,
                               (enum ng_motif_classes)ng_option(&view, NG_MOTIF_CLASSES), &test));
    if (ng_option(&view, NG_NULLS) != 0)
        NG_TRY(ng_simulate_nulls(ctx, graph, &view, seed, NG_QUESTIONS(&test.question), &nulls));
    NG_TRY(ng_motif_test_table(ctx, &test, &nulls, table));
done:
    ng_results_free(&nulls);
    return status;
}
