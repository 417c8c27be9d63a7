/* Statistics against time. */
#include "core/bytes.h"
#include "core/table.h"
#include "measure/selection.h"

#include <netgrow/history.h>
#include <netgrow/summary.h>

enum {
    STATISTICS,
    POINTS
};

static const struct ng_parameter parameters[] = {
    [STATISTICS] = NG_STATISTICS_OPTION("follow"),
    [POINTS] = {"points", NG_PARAMETER_INTEGER,
                "evenly spaced steps at which to measure; at most each one", 21, 2, INT32_MAX,
                NULL},
};

static const struct ng_parameter_table series_options = {"a series", parameters,
                                                         NG_LENGTH(parameters)};

netgrow_status netgrow_series_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &series_options, options);
}

/* Each record has the same fields, which the first makes the columns. */
static netgrow_status enter_record(netgrow_context *ctx, const netgrow_table *record, int64_t row,
                                   netgrow_table *series)
{
    for (int32_t i = 0; i < record->column_count; i++) {
        const struct ng_column *field = &record->columns[i];
        if (row == 0)
            NG_PASS(ng_table_add_reals(ctx, series, field->name, NULL));
        series->columns[1 + i].reals[row] =
            field->reals ? field->reals[0] : (double)field->integers[0];
    }
    return NETGROW_OK;
}

static netgrow_status measure_at(netgrow_context *ctx, const netgrow_graph *graph,
                                 const char *statistics, uint64_t seed, int64_t row,
                                 netgrow_table *series)
{
    netgrow_status status;
    netgrow_graph *earlier;
    netgrow_table *record = NULL;
    NG_TRY(netgrow_history_at(ctx, graph, (int32_t)series->columns[0].integers[row], &earlier));
    NG_TRY(netgrow_measure(ctx, earlier, statistics, seed, &record));
    NG_TRY(enter_record(ctx, record, row, series));
done:
    netgrow_graph_free(earlier);
    netgrow_table_free(record);
    return status;
}

netgrow_status netgrow_history_series(netgrow_context *ctx, const netgrow_graph *graph,
                                      const netgrow_options *options, uint64_t seed,
                                      netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, table);
    netgrow_options o;
    int32_t first, last;
    NG_PASS(ng_options_resolve(ctx, &series_options, options, &o));
    NG_PASS(ng_known_steps(ctx, graph, &first, &last));
    netgrow_status status;
    netgrow_table *series = NULL;
    netgrow_bytes *statistics = NULL;
    const char *asked = ng_text_option(&o, STATISTICS);
    int64_t span = last - first, points = NG_MIN((int64_t)ng_option(&o, POINTS), span + 1), *steps;
    NG_TRY(ng_bytes_new(ctx, &statistics));
    NG_TRY(ng_bytes_format(ctx, statistics, "nodes,edges,%s", asked ? asked : "default"));
    NG_TRY(ng_table_new(ctx, points, &series));
    NG_TRY(ng_table_add_integers(ctx, series, "step", &steps));
    for (int64_t i = 0; i < points; i++) {
        steps[i] = first + (i > 0 ? (span * i + (points - 1) / 2) / (points - 1) : 0);
        NG_TRY(ng_progress(ctx, "replaying", i, points));
        NG_TRY(measure_at(ctx, graph, statistics->data, seed, i, series));
    }
    NG_TRY(ng_progress(ctx, "replaying", points, points));
done:
    netgrow_bytes_free(statistics);
    return ng_table_finish(status, series, table);
}
