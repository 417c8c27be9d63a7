/* Two real networks side by side. */
#include "core/bytes.h"
#include "overview/lineup.h"

#include <netgrow/fit.h>
#include <netgrow/motifs.h>

enum {
    BOTH = 2,
    PROFILE_NULLS = 200 /* enough for z-scores, and a profile needs no p */
};

static netgrow_status add_statistics(netgrow_context *ctx, const struct ng_results measured[BOTH],
                                     netgrow_table *table)
{
    const struct ng_selection *selection = measured->selection;
    NG_PASS(ng_table_add_columns(ctx, table, "statistic:t first:r second:r ratio:r distance:r"));
    for (int i = 0; i < selection->numbers; i++) {
        double a = measured[0].numbers[i], b = measured[1].numbers[i];
        NG_PASS(NG_ADD_ROW(ctx, table, NG_TEXT(selection->of[i]->name), NG_REAL(a), NG_REAL(b),
                           NG_REAL(a != 0 ? b / a : NAN), NG_REAL(NAN)));
    }
    for (int i = 0; i < selection->distributions; i++)
        NG_PASS(NG_ADD_ROW(
            ctx, table, NG_TEXT(selection->of[selection->numbers + i]->name), NG_REAL(NAN),
            NG_REAL(NAN), NG_REAL(NAN),
            NG_REAL(ng_ks_distance(&measured[0].distributions[i], &measured[1].distributions[i]))));
    return NETGROW_OK;
}

netgrow_status netgrow_compare_networks(netgrow_context *ctx, const netgrow_graph *first,
                                        const netgrow_graph *second, const char *statistics,
                                        uint64_t seed, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, first, second, statistics, table);
    netgrow_status status;
    struct ng_lineup lineup = {0};
    netgrow_table *rows = NULL;
    NG_TRY(ng_line_up(ctx, BOTH, (const netgrow_graph *[]){first, second}, &lineup));
    NG_TRY(ng_lineup_measure(ctx, statistics, seed, &lineup));
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(add_statistics(ctx, lineup.measured, rows));
done:
    ng_lineup_free(&lineup);
    return ng_table_finish(status, rows, table);
}

/* Does nothing if there is no such column. */
static netgrow_status copy_column(netgrow_context *ctx, const netgrow_table *from, const char *name,
                                  const char *prefix, netgrow_table *into)
{
    char new_name[32];
    const char *const *texts = netgrow_table_texts(from, name);
    const double *reals = netgrow_table_reals(from, name);
    if (!texts && !reals)
        return NETGROW_OK;
    ng_format(new_name, sizeof new_name, "%s%s", prefix, name);
    NG_PASS(ng_table_add_column(ctx, into, new_name,
                                reals ? NETGROW_COLUMN_REAL : NETGROW_COLUMN_TEXT));
    for (int64_t row = 0; row < into->rows; row++)
        NG_PASS(ng_table_set(ctx, into, row, into->column_count - 1,
                             reals ? NG_REAL(reals[row]) : NG_TEXT(texts[row])));
    return NETGROW_OK;
}

netgrow_status netgrow_compare_motifs(netgrow_context *ctx, const netgrow_graph *first,
                                      const netgrow_graph *second, const netgrow_options *options,
                                      uint64_t seed, netgrow_table **table, double *similarity)
{
    static const char *const paired[] = {"count", "z", "profile"}, *const prefixes[] = {"first_",
                                                                                        "second_"};
    NG_CLEAR(table);
    NG_ENTER(ctx, first, second, table, similarity);
    netgrow_status status;
    struct ng_lineup lineup = {0};
    netgrow_table *rows = NULL;
    NG_TRY(ng_line_up(ctx, BOTH, (const netgrow_graph *[]){first, second}, &lineup));
    NG_TRY(ng_lineup_count_motifs(ctx, options, seed, &lineup));
    netgrow_table *const *motifs = lineup.motifs;
    NG_TRY(ng_table_new(ctx, motifs[0]->rows, &rows));
    NG_TRY(copy_column(ctx, motifs[0], "motif", "", rows));
    NG_TRY(copy_column(ctx, motifs[0], "name", "", rows));
    for (int column = 0; column < NG_LENGTH(paired); column++)
        for (int i = 0; i < BOTH; i++)
            NG_TRY(copy_column(ctx, motifs[i], paired[column], prefixes[i], rows));
    NG_TRY(copy_column(ctx, motifs[0], "edges", "", rows));
    *similarity = ng_profile_similarity(motifs[0], motifs[1]);
done:
    ng_lineup_free(&lineup);
    return ng_table_finish(status, rows, table);
}

netgrow_status netgrow_pair_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    netgrow_status status;
    netgrow_options *made = NULL;
    NG_TRY(netgrow_motif_options_new(ctx, &made));
    NG_TRY(netgrow_options_set_integer(ctx, made, "nulls", PROFILE_NULLS));
    *options = made;
    made = NULL;
done:
    netgrow_options_free(made);
    return status;
}

netgrow_status netgrow_compare_pair(netgrow_context *ctx, const netgrow_graph *first,
                                    const netgrow_graph *second, const char *statistics,
                                    const netgrow_options *options, uint64_t seed,
                                    netgrow_table **table, netgrow_table **motifs,
                                    double *similarity, netgrow_bytes **note)
{
    NG_CLEAR(table);
    NG_CLEAR(motifs);
    NG_CLEAR(note);
    NG_ENTER(ctx, first, second, table, motifs, similarity, note);
    netgrow_status status;
    netgrow_options *defaults = NULL;
    netgrow_table *rows = NULL;
    netgrow_bytes *text = NULL;
    NG_TRY(options ? NETGROW_OK : netgrow_pair_options_new(ctx, &defaults));
    NG_TRY(ng_bytes_new(ctx, &text));
    if (first->directed != second->directed)
        NG_TRY(ng_bytes_add_text(
            ctx, text, "only one network is directed, so both are taken without directions"));
    NG_TRY(netgrow_compare_networks(ctx, first, second,
                                    statistics && *statistics ? statistics : "all", seed, &rows));
    NG_TRY(netgrow_compare_motifs(ctx, first, second, options ? options : defaults, seed, motifs,
                                  similarity));
done:
    netgrow_options_free(defaults);
    return ng_table_finish(ng_bytes_finish(status, text, note), rows, table);
}
