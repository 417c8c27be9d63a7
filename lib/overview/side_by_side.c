/* Any number of networks side by side. */
#include "bundle/bundle.h"
#include "overview/lineup.h"

#include <netgrow/fit.h>
#include <netgrow/overview.h>

#include <string.h>

enum {
    MOST_NETWORKS = 1000 /* which have half a million pairs */
};

static netgrow_status check_networks(netgrow_context *ctx, int32_t count,
                                     const netgrow_graph *const *networks, const char *const *names)
{
    if (count < 2 || count > MOST_NETWORKS)
        return NG_FAIL(ctx, count < 2 ? NETGROW_ERROR_ARGUMENT : NETGROW_ERROR_LIMIT,
                       "from 2 to %d networks can be set side by side, not %d", MOST_NETWORKS,
                       count);
    for (int32_t i = 0; i < count; i++) {
        if (!networks[i] || !names[i])
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "network or name %d is NULL", i);
        for (int32_t j = 0; j < i; j++)
            if (strcmp(names[i], names[j]) == 0)
                return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "two networks are named '%.200s'",
                               names[i]);
    }
    return NETGROW_OK;
}

static netgrow_status fill_statistics(netgrow_context *ctx, const struct ng_lineup *lineup,
                                      const char *const *names, netgrow_table *table)
{
    NG_PASS(ng_table_add_columns(ctx, table, "network:t"));
    for (int32_t i = 0; i < lineup->count; i++)
        NG_PASS(ng_table_set(ctx, table, i, 0, NG_TEXT(names[i])));
    for (int s = 0; s < lineup->selection->numbers; s++) {
        double *values;
        NG_PASS(ng_table_add_reals(ctx, table, lineup->selection->of[s]->name, &values));
        for (int32_t i = 0; i < lineup->count; i++)
            values[i] = lineup->measured[i].numbers[s];
    }
    return NETGROW_OK;
}

static netgrow_status fill_pairs(netgrow_context *ctx, const struct ng_lineup *lineup,
                                 const char *const *names, netgrow_table *table)
{
    enum {
        FIRST,
        SECOND,
        SIMILARITY,
        DISTANCES
    };
    const struct ng_selection *selection = lineup->selection;
    NG_PASS(ng_table_add_columns(ctx, table, "first:t second:t profile_similarity:r"));
    for (int d = 0; d < selection->distributions; d++)
        NG_PASS(ng_table_add_reals(ctx, table, selection->of[selection->numbers + d]->name, NULL));
    int64_t row = 0;
    for (int32_t a = 0; a < lineup->count; a++) {
        for (int32_t b = a + 1; b < lineup->count; b++, row++) {
            NG_PASS(ng_poll(ctx));
            NG_PASS(ng_table_set(ctx, table, row, FIRST, NG_TEXT(names[a])));
            NG_PASS(ng_table_set(ctx, table, row, SECOND, NG_TEXT(names[b])));
            table->columns[SIMILARITY].reals[row] =
                ng_profile_similarity(lineup->motifs[a], lineup->motifs[b]);
            for (int d = 0; d < selection->distributions; d++)
                table->columns[DISTANCES + d].reals[row] = ng_ks_distance(
                    &lineup->measured[a].distributions[d], &lineup->measured[b].distributions[d]);
        }
    }
    return NETGROW_OK;
}

/* The bundle owns each table from the start. */
static netgrow_status add_tables(netgrow_context *ctx, const struct ng_lineup *lineup,
                                 const char *const *names, netgrow_bundle *bundle)
{
    netgrow_table *table;
    int64_t count = lineup->count;
    NG_PASS(ng_table_new(ctx, count, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "statistics.tsv", &ng_table_part, table));
    NG_PASS(fill_statistics(ctx, lineup, names, table));
    NG_PASS(netgrow_table_stack(ctx, lineup->count, (const netgrow_table *const *)lineup->motifs,
                                names, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "motifs.tsv", &ng_table_part, table));
    NG_PASS(ng_table_new(ctx, count * (count - 1) / 2, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, "pairs.tsv", &ng_table_part, table));
    NG_PASS(fill_pairs(ctx, lineup, names, table));
    return ng_table_add_field(ctx, bundle->summary, "notes",
                              NG_TEXT(lineup->dropped_directions
                                          ? "Not all networks are directed, so all are taken "
                                            "without directions."
                                          : ""));
}

netgrow_status netgrow_side_by_side(netgrow_context *ctx, int32_t count,
                                    const netgrow_graph *const *networks, const char *const *names,
                                    const char *statistics, const netgrow_options *options,
                                    uint64_t seed, netgrow_bundle **bundle)
{
    NG_CLEAR(bundle);
    NG_ENTER(ctx, networks, names, bundle);
    NG_PASS(check_networks(ctx, count, networks, names));
    netgrow_status status;
    netgrow_options *defaults = NULL;
    netgrow_bundle *made = NULL;
    struct ng_lineup lineup = {.names = names};
    if (!options) {
        NG_TRY(netgrow_pair_options_new(ctx, &defaults));
        options = defaults;
    }
    NG_TRY(ng_line_up(ctx, count, networks, &lineup));
    NG_TRY(ng_lineup_measure(ctx, statistics && *statistics ? statistics : "all", seed, &lineup));
    NG_TRY(ng_lineup_count_motifs(ctx, options, seed, &lineup));
    NG_TRY(ng_bundle_new(ctx, "compare", seed, options, &made));
    NG_TRY(add_tables(ctx, &lineup, names, made));
    *bundle = made;
    made = NULL;
done:
    netgrow_bundle_free(made);
    ng_lineup_free(&lineup);
    netgrow_options_free(defaults);
    return status;
}
