#include "experiment/diagnostics.h"

enum {
    FEWEST_COLUMNS = 3 /* two samples correlate fully */
};

netgrow_status ng_diagnostics_begin(netgrow_context *ctx, const netgrow_kinetics *k,
                                    const struct ng_protocol *protocol,
                                    const struct ng_subset *subset, struct ng_diagnostics *d)
{
    const double value_bytes = 20; /* which leaves most of a low limit to the run itself */
    int64_t columns = protocol->units * protocol->points;
    int32_t kept = (int32_t)NG_MIN(columns, NG_MOST_MEASURED_SAMPLES);
    if (columns < FEWEST_COLUMNS)
        return NETGROW_OK;
    if (!subset)
        NG_PASS(ng_choose_subset(ctx, k, NULL, false, &d->own));
    d->subset = subset ? subset : &d->own;
    while (!subset && kept >= 2 * FEWEST_COLUMNS &&
           !ng_has_memory(ctx, value_bytes * kept * d->own.genes))
        kept /= 2;
    d->is_counts = protocol->experiment == NG_SINGLE_CELLS && protocol->is_measured;
    d->is_partial = kept < columns;
    return ng_extract_begin(ctx, d->subset, kept, &d->extract);
}

static netgrow_status attach(netgrow_context *ctx, netgrow_bundle *bundle, const char *file,
                             const char *columns, netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, 0, table));
    NG_PASS(ng_bundle_add(ctx, bundle, file, &ng_table_part, *table));
    return ng_table_add_columns(ctx, *table, columns);
}

netgrow_status ng_diagnostics_attach(netgrow_context *ctx, struct ng_diagnostics *d,
                                     netgrow_bundle *bundle)
{
    if (!d->subset)
        return NETGROW_OK;
    NG_PASS(attach(ctx, bundle, "diagnostics.tsv", "figure:t simulated:r real:r fitted:t agrees:t",
                   &d->table));
    return attach(ctx, bundle, "distributions.tsv", "of:t at:r simulated:r real:r", &d->curves);
}

void ng_diagnostics_add(struct ng_diagnostics *d, const struct ng_columns *columns, int32_t first,
                        int32_t end)
{
    const struct ng_expression data = {.matrix = &(netgrow_matrix){.columns = *columns}};
    for (int32_t i = first; i < end && d->extract.matrix.columns.count < d->extract.room; i++)
        ng_extract_add(&d->extract, ng_expression_sample(&data, i), d->subset->place);
}

static double real_figure(const struct ng_diagnostics *d, int figure)
{
    return d->likeness ? d->likeness->real.of[figure] : NAN;
}

static bool was_fitted(const struct ng_diagnostics *d, int figure)
{
    return !isnan(real_figure(d, figure)) &&
           ng_applies(ng_figure_rows[figure].fitted, d->likeness->facts);
}

static double distance(const struct ng_diagnostics *d, int figure)
{
    return fabs(
        ng_figure_distance((enum ng_figure)figure, d->figures.of[figure], real_figure(d, figure)));
}

/* Further digits would be those of chance. */
static struct ng_cell shown(double value)
{
    return NG_REAL(isfinite(value) ? rint(value * 1e4) / 1e4 : NAN);
}

static netgrow_status list_figures(netgrow_context *ctx, const struct ng_diagnostics *d)
{
    for (int i = 0; i < NG_FIGURES; i++) {
        const char *agrees = isnan(distance(d, i)) ? "" : distance(d, i) <= 1 ? "yes" : "no";
        if (!isnan(d->figures.of[i]) || !isnan(real_figure(d, i)))
            NG_PASS(NG_ADD_ROW(ctx, d->table, NG_TEXT(ng_figure_rows[i].name),
                               shown(d->figures.of[i]), shown(real_figure(d, i)),
                               NG_TEXT(was_fitted(d, i) ? "yes" : "no"), NG_TEXT(agrees)));
    }
    return NETGROW_OK;
}

static netgrow_status add_point(netgrow_context *ctx, const struct ng_diagnostics *d,
                                const char *curve, double at, double simulated, double real)
{
    return isnan(simulated) && isnan(real) ? NETGROW_OK
                                           : NG_ADD_ROW(ctx, d->curves, NG_TEXT(curve), shown(at),
                                                        shown(simulated), shown(real));
}

static netgrow_status list_curves(netgrow_context *ctx, const struct ng_diagnostics *d)
{
    static const char *const names[NG_CURVES] = {[NG_MEAN_CURVE] = "mean",
                                                 [NG_SD_CURVE] = "sd",
                                                 [NG_SD_BY_MEAN_CURVE] = "sd_by_mean",
                                                 [NG_BACKGROUND_CURVE] = "background_r",
                                                 [NG_SIBLING_CURVE] = "sibling_r",
                                                 [NG_EDGE_CURVE] = "edge_r",
                                                 [NG_LIBRARY_CURVE] = "depth_per_gene",
                                                 [NG_ZERO_CURVE] = "zeros"};
    const struct ng_figures *real = d->likeness ? &d->likeness->real : NULL;
    for (int c = 0; c < NG_CURVES; c++)
        for (int i = 0; i < NG_CURVE_POINTS; i++)
            NG_PASS(add_point(ctx, d, names[c], ng_curve_share(i), d->figures.curve[c][i],
                              real ? real->curve[c][i] : NAN));
    for (int i = 0; i < NG_COMPONENTS; i++)
        NG_PASS(add_point(ctx, d, "component", i + 1, d->figures.component[i],
                          real ? real->component[i] : NAN));
    return NETGROW_OK;
}

netgrow_status ng_diagnostics_finish(netgrow_context *ctx, struct ng_diagnostics *d)
{
    if (!d->subset)
        return NETGROW_OK;
    NG_PASS(ng_measure_figures(ctx, d->subset, &d->extract, d->is_counts, &d->figures));
    if (!d->table)
        return NETGROW_OK;
    NG_PASS(list_figures(ctx, d));
    return list_curves(ctx, d);
}

struct phrase {
    char text[64];
};

static struct phrase phrase_of(const struct ng_diagnostics *d, enum ng_figure figure, int decimals,
                               bool in_percent)
{
    struct phrase phrase;
    double factor = in_percent ? 100 : 1;
    const char *unit = in_percent ? "%" : "";
    ng_format(phrase.text, sizeof phrase.text, "%.*f%s", decimals, factor * d->figures.of[figure],
              unit);
    if (!isnan(real_figure(d, figure)))
        ng_append(phrase.text, sizeof phrase.text, " (real: %.*f%s)", decimals,
                  factor * real_figure(d, figure), unit);
    return phrase;
}

static netgrow_status note_misses(netgrow_context *ctx, const struct ng_diagnostics *d,
                                  netgrow_bytes *notes)
{
    char missed[NG_MESSAGE_SIZE] = "";
    int fitted = 0, agreeing = 0;
    for (int i = 0; i < NG_FIGURES; i++) {
        if (!was_fitted(d, i))
            continue;
        fitted++;
        agreeing += distance(d, i) <= 1;
        if (!(distance(d, i) <= 1))
            ng_append(missed, sizeof missed, "%s%s", *missed ? ", " : ", but not ",
                      ng_figure_rows[i].name);
    }
    return ng_bytes_format(ctx, notes,
                           " %d of the %d fitted figures agree with the real ones%s; "
                           "diagnostics.tsv marks which were fitted.",
                           agreeing, fitted, missed);
}

netgrow_status ng_note_diagnostics(netgrow_context *ctx, const struct ng_diagnostics *d,
                                   netgrow_bytes *notes)
{
    if (d->likeness)
        NG_PASS(ng_bytes_add_text(ctx, notes, d->likeness->notes.data));
    if (!d->table)
        return NETGROW_OK;
    if (d->likeness)
        NG_PASS(note_misses(ctx, d, notes));
    if (!isnan(d->figures.of[NG_AUROC] + d->figures.of[NG_VARIANCE_ORDER]))
        NG_PASS(ng_bytes_format(
            ctx, notes,
            " Correlation finds the edges with an AUROC of %s, and an AUPR of %s times chance. A "
            "target has more variance than its regulator in %s of the edges, a higher mean in %s "
            "and a higher R2 in %s, where 50%% would not betray their direction.",
            phrase_of(d, NG_AUROC, 2, false).text, phrase_of(d, NG_AUPR_RATIO, 1, false).text,
            phrase_of(d, NG_VARIANCE_ORDER, 0, true).text,
            phrase_of(d, NG_MEAN_ORDER, 0, true).text, phrase_of(d, NG_R2_ORDER, 0, true).text));
    if (d->is_partial || d->subset->is_thinned)
        NG_PASS(ng_bytes_format(ctx, notes,
                                " The diagnostics are of %d genes in the first %d columns.",
                                d->subset->genes, d->extract.room));
    return NETGROW_OK;
}

void ng_diagnostics_free(struct ng_diagnostics *d)
{
    ng_subset_free(&d->own);
    ng_extract_free(&d->extract);
}
