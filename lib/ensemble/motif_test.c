/* Counting motifs, and testing the counts against null networks. */
#include "core/memory.h"
#include "motifs/motif_rows.h"
#include "ensemble/nulls.h"

static const char *const classes[] = {[NG_ALL_MOTIFS] = "all",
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
                          .choices = classes},
};

const struct ng_parameter_table ng_motif_options = {"a motif test", parameters,
                                                    NG_LENGTH(parameters)};

netgrow_status netgrow_motif_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &ng_motif_options, options);
}

struct test {
    struct ng_motif_rows rows;
    ng_uint128 observed[NG_MAX_MOTIF_ROWS];
    struct ng_results nulls;
};

/* Records each count less the observed one, which keeps the sign exact however large the two are.
 */
static netgrow_status count_in_null(void *test, const struct ng_workspace *workspace, int64_t null)
{
    const struct test *t = test;
    ng_uint128 counted[NG_MAX_MOTIF_ROWS];
    double *excess = ng_results_row(&t->nulls, null).number;
    NG_PASS(ng_count_motif_rows(workspace->ctx, workspace->graph, &t->rows, counted));
    for (int row = 0; row < t->rows.count; row++) {
        ng_uint128 count = counted[row], observed = t->observed[row];
        excess[row] = count >= observed ? (double)(count - observed) : -(double)(observed - count);
    }
    return NETGROW_OK;
}

/* The z-scores scaled to length 1, so that networks of different sizes compare (Milo et al. 2004).
 */
static netgrow_status add_profile(netgrow_context *ctx, const struct test *t,
                                  const struct ng_null_summary *summaries, netgrow_table *table)
{
    double *profile, squares = 0;
    NG_PASS(ng_table_add_reals(ctx, table, "profile", &profile));
    for (int row = t->rows.first_profiled; row < t->rows.count; row++)
        squares += isnan(summaries[row].z) ? 0 : summaries[row].z * summaries[row].z;
    for (int row = 0; row < t->rows.count; row++)
        profile[row] =
            row >= t->rows.first_profiled && squares > 0 ? summaries[row].z / sqrt(squares) : NAN;
    return NETGROW_OK;
}

static netgrow_status add_tests(netgrow_context *ctx, const struct test *t, netgrow_table *table)
{
    struct ng_null_summary summaries[NG_MAX_MOTIF_ROWS];
    int32_t first = table->column_count;
    NG_PASS(ng_table_add_columns(ctx, table, "null_mean:r null_sd:r z:r p:r p_fewer:r"));
    for (int row = 0; row < t->rows.count; row++) {
        NG_PASS(ng_poll(ctx));
        struct ng_null_summary s = summaries[row] = ng_null_summary(&t->nulls, row, 0);
        const double cells[] = {fmax((double)t->observed[row] + s.mean, 0), s.sd, s.z, s.p_more,
                                s.p_fewer};
        for (int i = 0; i < NG_LENGTH(cells); i++)
            NG_PASS(ng_table_set(ctx, table, row, first + i, NG_REAL(cells[i])));
    }
    NG_PASS(ng_add_adjusted(ctx, table, summaries, "p", "p_adjusted"));
    NG_PASS(ng_add_adjusted(ctx, table, summaries, "p_fewer", "p_fewer_adjusted"));
    return add_profile(ctx, t, summaries, table);
}

netgrow_status netgrow_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                              const netgrow_options *options, uint64_t seed, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    netgrow_table *rows = NULL;
    struct test t = {.nulls.selection = &ng_no_statistics};
    NG_TRY(ng_options_resolve(ctx, &ng_motif_options, options, &view));
    NG_TRY(ng_motif_rows_init(ctx, graph, (enum ng_motif_classes)ng_option(&view, NG_MOTIF_CLASSES),
                              &t.rows));
    NG_TRY(ng_count_motif_rows(ctx, graph, &t.rows, t.observed));
    NG_TRY(ng_motif_table(ctx, &t.rows, t.observed, &rows));
    if (ng_option(&view, NG_NULLS) > 0) {
        struct ng_simulation simulation = {
            .seed = seed, .observe = count_in_null, .observer_data = &t};
        t.nulls.extra_numbers = t.rows.count;
        NG_TRY(ng_simulate_nulls(ctx, graph, &view, simulation, &t.nulls));
        NG_TRY(add_tests(ctx, &t, rows));
    }
    NG_TRY(ng_add_motif_edges(ctx, &t.rows, rows));
done:
    ng_results_free(&t.nulls);
    return ng_table_finish(status, rows, table);
}
