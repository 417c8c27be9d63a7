#include "overview/lineup.h"

#include "core/memory.h"

#include <netgrow/motifs.h>

netgrow_status ng_line_up(netgrow_context *ctx, int32_t count, const netgrow_graph *const *networks,
                          struct ng_lineup *lineup)
{
    NG_PASS(NG_ZALLOC(ctx, lineup->views, count));
    NG_PASS(NG_ZALLOC(ctx, lineup->measured, count));
    NG_PASS(NG_ZALLOC(ctx, lineup->motifs, count));
    lineup->count = count;
    for (int32_t i = 0; i < count; i++) {
        NG_PASS(ng_require_measurable(ctx, networks[i]));
        lineup->dropped_directions |= networks[i]->directed != networks[0]->directed;
    }
    for (int32_t i = 0; i < count; i++) {
        if (lineup->dropped_directions)
            NG_PASS(netgrow_graph_undirected(ctx, networks[i], &lineup->views[i]));
        else
            lineup->views[i] = ng_graph_share(networks[i]);
    }
    return NETGROW_OK;
}

netgrow_status ng_lineup_measure(netgrow_context *ctx, const char *statistics, uint64_t seed,
                                 struct ng_lineup *lineup)
{
    struct ng_menu menu = {ng_network_kind(lineup->views[0]->directed),
                           NG_IN_SUMMARY | NG_IN_COMPARISON, true};
    NG_PASS(ng_select(ctx, statistics, menu, &lineup->selection));
    for (int32_t i = 0; i < lineup->count; i++)
        NG_PASS(ng_results_observe(ctx, lineup->selection, lineup->views[i], seed,
                                   &lineup->measured[i]));
    return NETGROW_OK;
}

static netgrow_status count_in_each(netgrow_context *ctx, const netgrow_options *options,
                                    uint64_t seed, struct ng_lineup *l)
{
    for (int32_t i = 0; i < l->count; i++) {
        netgrow_status status =
            NG_AS_PART(ctx, "null networks", (double)i / l->count, (i + 1.0) / l->count,
                       netgrow_motifs(ctx, l->views[i], options, seed, &l->motifs[i]));
        if (status == NETGROW_ERROR_DATA && l->names)
            return NG_FAIL(ctx, status, "%.200s: %s", l->names[i], ctx->message);
        NG_PASS(status);
    }
    return NETGROW_OK;
}

netgrow_status ng_lineup_count_motifs(netgrow_context *ctx, const netgrow_options *options,
                                      uint64_t seed, struct ng_lineup *lineup)
{
    return NG_AS_PART(ctx, NULL, 0, 1, count_in_each(ctx, options, seed, lineup));
}

void ng_lineup_free(struct ng_lineup *lineup)
{
    for (int32_t i = 0; i < lineup->count; i++) {
        ng_results_free(&lineup->measured[i]);
        netgrow_table_free(lineup->motifs[i]);
        netgrow_graph_free(lineup->views[i]);
    }
    ng_free(lineup->views);
    ng_free(lineup->measured);
    ng_free(lineup->motifs);
    ng_free(lineup->selection);
}

/* Profiles have length 1, so the sum of their products is the cosine of their angle. */
double ng_profile_similarity(const netgrow_table *first, const netgrow_table *second)
{
    const double *a = netgrow_table_reals(first, "profile"),
                 *b = netgrow_table_reals(second, "profile");
    double sum = NAN;
    for (int64_t row = 0; a && row < first->rows; row++)
        if (!isnan(a[row] * b[row]))
            sum = (isnan(sum) ? 0 : sum) + a[row] * b[row];
    return sum;
}
