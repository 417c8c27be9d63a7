#include "motifs/motif_rows.h"

#include "motifs/bifans.h"
#include "motifs/counts.h"
#include "motifs/quads/census.h"
#include "motifs/signed_ffls.h"

static const struct ng_motif_label loose_motifs[] = {
    {"downlinks", "two targets of one TF", "a->b a->c"},
    {"downlinks_tgg", "downlink to two genes", "a->b a->c"},
    {"downlinks_ttg", "downlink to a TF and a gene", "a->b a->c"},
    {"downlinks_ttt", "downlink to two TFs", "a->b a->c"},
    {"uplinks", "two regulators of one node", "a->c b->c"},
    {"three_chains", "path of two edges", "a->b b->c"},
    {"ffls", "feed-forward loop, other edges allowed", "a->b a->c b->c"},
    {"bifans", "bifan, other edges allowed", "a->c a->d b->c b->d"},
    {"induced_bifans", "bifan", "a->c a->d b->c b->d"},
};

static const enum ng_triad undirected_triads[] = {NG_TRIAD_003, NG_TRIAD_102, NG_TRIAD_201,
                                                  NG_TRIAD_300};

_Static_assert(NG_LENGTH(loose_motifs) + NG_TRIADS <= NG_MAX_MOTIF_ROWS, "the rows must fit");

static int rows_before_triads(const struct ng_motif_rows *rows)
{
    return rows->classes == NG_ALL_MOTIFS && rows->directed ? NG_LENGTH(loose_motifs) : 0;
}

static enum ng_triad triad_of(const struct ng_motif_rows *rows, int row)
{
    return rows->directed ? (enum ng_triad)(row - rows_before_triads(rows))
                          : undirected_triads[row];
}

netgrow_status ng_motif_rows_init(netgrow_context *ctx, const netgrow_graph *graph,
                                  enum ng_motif_classes classes, struct ng_motif_rows *rows)
{
    rows->classes = classes;
    rows->directed = graph->directed;
    rows->first_profiled = 0;
    if (classes == NG_QUAD_MOTIFS) {
        ng_quad_classes_init(&rows->quads, graph->directed);
        rows->count = rows->quads.count;
    } else if (classes == NG_SIGNED_MOTIFS) {
        NG_PASS(ng_require_directed(ctx, graph, "counting signed FFLs"));
        if (!graph->data.sign)
            return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                           "counting signed FFLs needs signs, and this network has none; if the "
                           "file has them, give {sign_column}");
        rows->count = NG_FFL_TYPES;
    } else {
        rows->count =
            rows_before_triads(rows) + (graph->directed ? NG_TRIADS : NG_LENGTH(undirected_triads));
        while (rows->first_profiled < rows_before_triads(rows) ||
               triad_of(rows, rows->first_profiled) < NG_TRIAD_021D)
            rows->first_profiled++;
    }
    return NETGROW_OK;
}

/* Takes the census too, from the same dyads. */
static netgrow_status count_loose_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                                         ng_uint128 *count, ng_uint128 census[NG_TRIADS])
{
    netgrow_status status;
    struct ng_dyads dyads = {0};
    struct ng_motif_counts c;
    int64_t triangles[NG_PATTERNS] = {0}, induced_bifans;
    NG_TRY(ng_count_motifs(ctx, graph, NG_TO_BIFANS, &c));
    NG_TRY(ng_dyads_build(ctx, graph, &dyads));
    NG_TRY(ng_count_patterns(ctx, &dyads, triangles));
    NG_TRY(ng_census_from(ctx, graph, &dyads, triangles, census));
    NG_TRY(ng_count_induced_bifans(ctx, graph, &dyads, &induced_bifans));
    const int64_t counts[NG_LENGTH(loose_motifs)] = {c.downlinks[NETGROW_DOWNLINK_ALL],
                                                     c.downlinks[NETGROW_DOWNLINK_TGG],
                                                     c.downlinks[NETGROW_DOWNLINK_TTG],
                                                     c.downlinks[NETGROW_DOWNLINK_TTT],
                                                     c.uplinks,
                                                     c.three_chains,
                                                     c.ffls,
                                                     c.bifans,
                                                     induced_bifans};
    for (int row = 0; row < NG_LENGTH(counts); row++)
        count[row] = counts[row];
done:
    ng_dyads_free(&dyads);
    return status;
}

netgrow_status ng_count_motif_rows(netgrow_context *ctx, const netgrow_graph *graph,
                                   const struct ng_motif_rows *rows, ng_uint128 *count)
{
    if (rows->classes == NG_QUAD_MOTIFS)
        return ng_quad_census(ctx, graph, &rows->quads, count);
    if (rows->classes == NG_SIGNED_MOTIFS) {
        int64_t ffls[NG_FFL_TYPES];
        NG_PASS(ng_count_signed_ffls(ctx, graph, ffls));
        for (int type = 0; type < NG_FFL_TYPES; type++)
            count[type] = ffls[type];
        return NETGROW_OK;
    }
    ng_uint128 census[NG_TRIADS];
    NG_PASS(rows_before_triads(rows) > 0 ? count_loose_motifs(ctx, graph, count, census)
                                         : ng_census(ctx, graph, census));
    for (int row = rows_before_triads(rows); row < rows->count; row++)
        count[row] = census[triad_of(rows, row)];
    return NETGROW_OK;
}

/* The label may live in `quad`. */
static struct ng_motif_label label_of(const struct ng_motif_rows *rows, int row,
                                      struct ng_quad_label *quad)
{
    if (rows->classes == NG_SIGNED_MOTIFS)
        return ng_ffl_label(row);
    if (rows->classes != NG_QUAD_MOTIFS)
        return row < rows_before_triads(rows) ? loose_motifs[row]
                                              : ng_triad_label(triad_of(rows, row), rows->directed);
    *quad = ng_quad_label(&rows->quads, row);
    return (struct ng_motif_label){quad->motif, quad->name ? quad->name : quad->edges, quad->edges};
}

netgrow_status ng_motif_table(netgrow_context *ctx, const struct ng_motif_rows *rows,
                              const ng_uint128 *count, netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, 0, table));
    NG_PASS(ng_table_add_columns(ctx, *table, "motif:t name:t count:b"));
    for (int row = 0; row < rows->count; row++) {
        struct ng_quad_label quad;
        struct ng_motif_label label = label_of(rows, row, &quad);
        NG_PASS(
            NG_ADD_ROW(ctx, *table, NG_TEXT(label.motif), NG_TEXT(label.name), NG_BIG(count[row])));
    }
    return NETGROW_OK;
}

netgrow_status ng_add_motif_edges(netgrow_context *ctx, const struct ng_motif_rows *rows,
                                  netgrow_table *table)
{
    NG_PASS(ng_table_add_columns(ctx, table, "edges:t"));
    for (int row = 0; row < rows->count; row++) {
        struct ng_quad_label quad;
        NG_PASS(ng_table_set(ctx, table, row, table->column_count - 1,
                             NG_TEXT(label_of(rows, row, &quad).edges)));
    }
    return NETGROW_OK;
}
