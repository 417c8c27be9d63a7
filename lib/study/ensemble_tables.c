/* An ensemble's measurements as tables. */
#include "core/memory.h"
#include "study/ensemble.h"
#include "study/sample.h"

#include <string.h>

/* The rows of one point: each begins with the point's cells. */
struct rows {
    netgrow_context *ctx;
    const netgrow_ensemble *ensemble;
    netgrow_table *table;
    int64_t point;
    bool directed;
    int leading;
    struct ng_cell cells[NG_MAX_PARAMETERS + 2 + NG_STATISTICS];
    double *scratch; /* a value for each replicate */
};

static netgrow_status add_row(struct rows *r, const struct ng_cell *cells, int count)
{
    memcpy(r->cells + r->leading, cells, count * sizeof *cells);
    NG_PASS(ng_poll(r->ctx));
    return ng_table_add_row(r->ctx, r->table, r->cells);
}

static netgrow_status tabulate(netgrow_context *ctx, const netgrow_ensemble *e, const char *columns,
                               netgrow_status (*add_rows)(struct rows *), netgrow_table **table)
{
    netgrow_status status;
    struct rows r = {.ctx = ctx, .ensemble = e};
    NG_TRY(NG_ALLOC(ctx, r.scratch, e->shape.replicates));
    NG_TRY(ng_sweep_table(ctx, e->sweep, e->shown, &r.table));
    NG_TRY(ng_table_add_columns(ctx, r.table, columns));
    for (; r.point < e->sweep->points; r.point++) {
        struct ng_point point = ng_sweep_point(e->sweep, r.point);
        r.directed = ng_model_is_directed(&point.model);
        r.leading = ng_point_cells(&point, e->shown, r.cells);
        NG_TRY(add_rows(&r));
    }
done:
    ng_free(r.scratch);
    return ng_table_finish(status, r.table, table);
}

static netgrow_status add_statistics(struct rows *r)
{
    for (int s = 0; s < ng_statistic_count(r->directed); s++) {
        for (int64_t i = 0; i < r->ensemble->shape.replicates; i++)
            r->scratch[i] = ng_ensemble_values(r->ensemble, r->point, i)[s];
        struct ng_sample sample = ng_sample_of(r->scratch, r->ensemble->shape.replicates);
        const struct ng_cell cells[] = {
            NG_TEXT(ng_statistic_names[s]),
            NG_INTEGER(sample.count),
            NG_REAL(sample.mean),
            NG_REAL(sample.sd),
            NG_REAL(ng_quantile(&sample, NG_LOW)),
            NG_REAL(ng_quantile(&sample, 0.25)),
            NG_REAL(ng_quantile(&sample, 0.5)),
            NG_REAL(ng_quantile(&sample, 0.75)),
            NG_REAL(ng_quantile(&sample, NG_HIGH)),
        };
        NG_PASS(add_row(r, cells, NG_LENGTH(cells)));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_ensemble_summary(netgrow_context *ctx, const netgrow_ensemble *ensemble,
                                        netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, ensemble, table);
    return tabulate(ctx, ensemble,
                    "statistic:t replicates:i mean:r sd:r low:r q1:r median:r q3:r high:r",
                    add_statistics, table);
}

static netgrow_status add_replicates(struct rows *r)
{
    for (int64_t i = 0; i < r->ensemble->shape.replicates; i++) {
        struct ng_cell cells[1 + NG_STATISTICS] = {NG_INTEGER(r->ensemble->shape.first + i)};
        for (int s = 0; s < NG_STATISTICS; s++)
            cells[1 + s] = NG_REAL(ng_ensemble_values(r->ensemble, r->point, i)[s]);
        NG_PASS(add_row(r, cells, NG_LENGTH(cells)));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_ensemble_replicates(netgrow_context *ctx, const netgrow_ensemble *ensemble,
                                           netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, ensemble, table);
    bool directed = false;
    for (int64_t point = 0; point < ensemble->sweep->points; point++)
        directed |= !isnan(ng_ensemble_values(ensemble, point, 0)[NG_TFS]);
    char columns[32 * NG_STATISTICS] = "replicate:i";
    for (int s = 0; s < ng_statistic_count(directed); s++)
        ng_append(columns, sizeof columns, " %s:r", ng_statistic_names[s]);
    return tabulate(ctx, ensemble, columns, add_replicates, table);
}

/* A column of the bin that starts at `low`, or `absent` if the spectrum has no node there. */
static double value_in_bin(const netgrow_table *spectrum, const char *column, int64_t low,
                           double absent)
{
    const int64_t *lows = netgrow_table_integers(spectrum, "low");
    int64_t row = 0;
    for (int64_t count = spectrum->rows, half; (half = count / 2) > 0; count -= half)
        row += lows[row + half] <= low ? half : 0;
    return row < spectrum->rows && lows[row] == low ? netgrow_table_reals(spectrum, column)[row]
                                                    : absent;
}

/* spectra[0] is the pooled one, and the rest are of single networks. */
static netgrow_status add_bins(struct rows *r, netgrow_table *const *spectra, int64_t count)
{
    static const char *const banded[] = {"probability", "clustering", "knn", "knn_normalized"};
    const netgrow_table *pooled = spectra[0];
    for (int64_t row = 0; row < pooled->rows; row++) {
        int64_t low = netgrow_table_integers(pooled, "low")[row];
        struct ng_cell cells[4 + 3 * NG_LENGTH(banded)] = {
            NG_REAL(netgrow_table_reals(pooled, "degree")[row]),
            NG_INTEGER(low),
            NG_INTEGER(netgrow_table_integers(pooled, "high")[row]),
            NG_INTEGER(netgrow_table_integers(pooled, "nodes")[row]),
        };
        for (int c = 0; c < NG_LENGTH(banded); c++) {
            for (int64_t i = 1; i < count; i++)
                r->scratch[i - 1] = value_in_bin(spectra[i], banded[c], low, c == 0 ? 0 : NAN);
            struct ng_sample sample = ng_sample_of(r->scratch, count - 1);
            cells[4 + 3 * c] = NG_REAL(netgrow_table_reals(pooled, banded[c])[row]);
            cells[5 + 3 * c] = NG_REAL(ng_quantile(&sample, NG_LOW));
            cells[6 + 3 * c] = NG_REAL(ng_quantile(&sample, NG_HIGH));
        }
        NG_PASS(add_row(r, cells, NG_LENGTH(cells)));
    }
    return NETGROW_OK;
}

static netgrow_status add_spectra(struct rows *r)
{
    netgrow_status status;
    const netgrow_ensemble *e = r->ensemble;
    netgrow_table *spectra[1 + NG_BAND_REPLICATES] = {0};
    int64_t count = ng_spectra_a_point(&e->shape);
    const struct ng_spectra *sums = ng_ensemble_spectra(e, r->point);
    NG_TRY(ng_spectra_table(r->ctx, sums, (int)e->shape.bins_per_octave, spectra));
    for (int64_t i = 1; i < count; i++)
        NG_TRY(ng_spectra_table(r->ctx, &sums[i], (int)e->shape.bins_per_octave, &spectra[i]));
    NG_TRY(add_bins(r, spectra, count));
done:
    for (int64_t i = 0; i < count; i++)
        netgrow_table_free(spectra[i]);
    return status;
}

netgrow_status netgrow_ensemble_spectra(netgrow_context *ctx, const netgrow_ensemble *ensemble,
                                        netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, ensemble, table);
    if (!ensemble->shape.spectra)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "this ensemble kept no spectra; run it with the option spectra");
    return tabulate(ctx, ensemble,
                    "degree:r low:i high:i nodes:i "
                    "probability:r probability_low:r probability_high:r "
                    "clustering:r clustering_low:r clustering_high:r knn:r knn_low:r knn_high:r "
                    "knn_normalized:r knn_normalized_low:r knn_normalized_high:r",
                    add_spectra, table);
}
