#include "ensemble/nulls.h"

#include "core/memory.h"
#include "core/sort.h"
#include "motifs/motif_rows.h"

#include <inttypes.h>

static bool keeps_signs(const netgrow_graph *graph, const netgrow_options *options)
{
    double given = ng_option(options, NG_KEEP_SIGNS);
    bool counts_signs = options->table == &ng_motif_options &&
                        ng_option(options, NG_MOTIF_CLASSES) == NG_SIGNED_MOTIFS;
    return graph->data.sign && (isnan(given) ? counts_signs : given != 0);
}

static netgrow_status start_shuffler(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, struct ng_shuffler *shuffler)
{
    NG_PASS(ng_require_countable(ctx, graph));
    if (ng_option(options, NG_KEEP_SIGNS) == 1 && !graph->data.sign)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "{keep_signs} has no effect on a network without signs");
    return ng_shuffler_new(ctx, graph, ng_option(options, NG_KEEP_MUTUAL) != 0,
                           keeps_signs(graph, options), shuffler);
}

netgrow_status ng_simulate_nulls(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, struct ng_simulation simulation,
                                 struct ng_results *results)
{
    netgrow_status status;
    struct ng_shuffler shuffler = {0};
    simulation.shuffler = &shuffler;
    simulation.swaps = (int64_t)ng_option(options, NG_SWAPS);
    simulation.stage = "null networks";
    results->points = 1;
    results->replicates = (int64_t)ng_option(options, NG_NULLS);
    NG_TRY(ng_results_allocate(ctx, results));
    NG_TRY(start_shuffler(ctx, graph, options, &shuffler));
    NG_TRY(ng_simulate(ctx, &simulation, results));
done:
    ng_shuffler_free(&shuffler);
    return status;
}

struct ng_null_summary ng_null_summary(const struct ng_results *nulls, int column, double observed)
{
    double count = 0, mean = 0, squares = 0, at_least = 0, at_most = 0;
    for (int64_t row = 0; row < nulls->replicates; row++) {
        double excess = ng_results_row(nulls, row).number[column] - observed, step = excess - mean;
        if (isnan(excess))
            continue;
        mean += step / ++count;
        squares += step * (excess - mean);
        at_least += excess >= 0;
        at_most += excess <= 0;
    }
    if (count == 0)
        return (struct ng_null_summary){NAN, NAN, NAN, NAN, NAN};
    double sd = count > 1 ? sqrt(squares / (count - 1)) : NAN;
    return (struct ng_null_summary){mean, sd, sd > 0 ? (0 - mean) / sd : NAN,
                                    (1 + at_least) / (1 + count), (1 + at_most) / (1 + count)};
}

netgrow_status ng_add_adjusted(netgrow_context *ctx, netgrow_table *table,
                               const struct ng_null_summary *summaries, const char *of,
                               const char *adjusted)
{
    netgrow_status status;
    const double *p = netgrow_table_reals(table, of);
    double *corrected, least = 1;
    struct ng_keyed *tests;
    int64_t count = 0;
    NG_TRY(NG_ALLOC(ctx, tests, table->rows));
    NG_TRY(ng_table_add_reals(ctx, table, adjusted, &corrected));
    for (int64_t row = 0; row < table->rows; row++) {
        corrected[row] = p[row];
        if (summaries[row].p_more < 1 || summaries[row].p_fewer < 1)
            tests[count++] = (struct ng_keyed){ng_key_of_real(p[row]), row};
    }
    NG_TRY(ng_sort_keyed(ctx, count, tests, NULL));
    for (int64_t rank = count; rank > 0; rank--) {
        int64_t row = tests[rank - 1].value;
        corrected[row] = least = fmin(least, p[row] * ((double)count / (double)rank));
    }
done:
    ng_free(tests);
    return status;
}

/* The options of either test serve. */
static netgrow_status resolve(netgrow_context *ctx, const netgrow_options *options,
                              netgrow_options *view)
{
    bool of_statistics = options && options->table == &ng_null_test_options;
    return ng_options_resolve(ctx, of_statistics ? &ng_null_test_options : &ng_motif_options,
                              options, view);
}

netgrow_status netgrow_null_graph(netgrow_context *ctx, const netgrow_graph *graph,
                                  const netgrow_options *options, uint64_t seed, int64_t replicate,
                                  netgrow_graph **shuffled)
{
    NG_CLEAR(shuffled);
    NG_ENTER(ctx, graph, shuffled);
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_check_replicate(ctx, replicate));
    netgrow_status status;
    netgrow_options view;
    struct ng_shuffler shuffler = {0};
    netgrow_graph *made = NULL;
    NG_TRY(resolve(ctx, options, &view));
    NG_TRY(start_shuffler(ctx, graph, &view, &shuffler));
    NG_TRY(ng_shuffle(ctx, &shuffler, (int64_t)ng_option(&view, NG_SWAPS), seed, replicate, &made));
    NG_TRY(ng_names_copy(ctx, &graph->names, &made->names));
done:
    ng_shuffler_free(&shuffler);
    return ng_graph_finish(status, made, shuffled);
}

netgrow_status netgrow_null_describe(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, uint64_t seed,
                                     netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, record);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_options view;
    NG_PASS(resolve(ctx, options, &view));
    int64_t nulls = (int64_t)ng_option(&view, NG_NULLS),
            swaps = (int64_t)ng_option(&view, NG_SWAPS);
    const char *degrees = !graph->directed ? "degree"
                          : ng_option(&view, NG_KEEP_MUTUAL) != 0
                              ? "in-degree, out-degree and mutual pairs"
                              : "in-degree and out-degree";
    char kept[96], sentence[256];
    ng_format(kept, sizeof kept, "%s%s", degrees,
              keeps_signs(graph, &view) ? ", for each sign" : "");
    ng_format(sentence, sizeof sentence,
              "Null model: edge swaps that keep each node's %s; %" PRId64 " network%s, %" PRId64
              " swap trial%s an edge, seed %" PRIu64 ".",
              kept, nulls, nulls == 1 ? "" : "s", swaps, swaps == 1 ? "" : "s", seed);

    netgrow_status status;
    netgrow_table *fields = NULL;
    NG_TRY(ng_table_new(ctx, 0, &fields));
    NG_TRY(ng_table_add_columns(ctx, fields, "null_model:t nulls:i swaps:i seed:b description:t"));
    NG_TRY(NG_ADD_ROW(ctx, fields, NG_TEXT(kept), NG_INTEGER(nulls), NG_INTEGER(swaps),
                      NG_BIG(seed), NG_TEXT(sentence)));
done:
    return ng_table_finish(status, fields, record);
}
