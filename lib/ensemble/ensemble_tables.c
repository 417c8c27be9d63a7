/* An ensemble's measurements as tables. */
#include "core/memory.h"
#include "core/sample.h"
#include "ensemble/ensemble.h"

#include <string.h>

/* After those of the parameters and the size. */
#define SUMMARY_COLUMNS "statistic:t replicates:i mean:r sd:r low:r q1:r median:r q3:r high:r"
#define REPLICATE_COLUMNS "replicate:i" /* and one for each statistic */
#define SPECTRUM_COLUMNS                                                                           \
    "degree:r low:i high:i nodes:i probability:r probability_low:r probability_high:r "            \
    "clustering:r clustering_low:r clustering_high:r knn:r knn_low:r knn_high:r "                  \
    "knn_normalized:r knn_normalized_low:r knn_normalized_high:r"

/* The rows of one point: each begins with the point's cells. */
struct rows {
    netgrow_context *ctx;
    const netgrow_ensemble *ensemble;
    netgrow_table *table;
    int64_t point;
    bool directed;
    int leading;
    struct ng_cell *cells; /* one for each column */
    double *scratch;       /* a value for each replicate */
};

static struct ng_cell parameter_cell(const netgrow_model *model, int index)
{
    const struct ng_parameter *p = ng_parameter_of(model, index);
    double value = model->parameters.number[index];
    if (p->type == NG_PARAMETER_REAL)
        return NG_REAL(ng_model_applies(model, index) ? value : NAN);
    if (p->type == NG_PARAMETER_INTEGER)
        return NG_INTEGER((int64_t)value);
    struct ng_number_text unused; /* words are static */
    return NG_TEXT(ng_number_as_typed(p, value, &unused));
}

/* A table that begins with the columns of the shown parameters and the size. With `by_statistic`,
 * a real column for each follows `columns`. */
static netgrow_status start_table(netgrow_context *ctx, const netgrow_ensemble *e,
                                  const char *columns, bool by_statistic, netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, 0, table));
    for (int i = 0; i < ng_parameter_count(e->model); i++)
        if (e->shown[i])
            NG_PASS(ng_table_add_column(ctx, *table, ng_parameter_of(e->model, i)->name,
                                        parameter_cell(e->model, i).type));
    NG_PASS(ng_table_add_columns(ctx, *table, "size:i"));
    NG_PASS(ng_table_add_columns(ctx, *table, columns));
    for (int i = 0; by_statistic && i < e->selection->numbers; i++)
        NG_PASS(ng_table_add_reals(ctx, *table, e->selection->of[i]->name, NULL));
    return NETGROW_OK;
}

static netgrow_status check_columns(netgrow_context *ctx, const netgrow_ensemble *e,
                                    const char *columns, bool by_statistic)
{
    netgrow_status status;
    netgrow_table *table = NULL;
    NG_TRY(start_table(ctx, e, columns, by_statistic, &table));
    for (int i = 0; i < table->column_count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(table->columns[i].name, table->columns[earlier].name) == 0)
                NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                               "this sweep has a column %s already; give your statistic or "
                               "parameter another name",
                               table->columns[i].name));
done:
    netgrow_table_free(table);
    return status;
}

netgrow_status ng_ensemble_check_columns(netgrow_context *ctx, const netgrow_ensemble *e)
{
    if (!e->model->kind->custom && e->selection->users == 0)
        return NETGROW_OK;
    NG_PASS(check_columns(ctx, e, SUMMARY_COLUMNS, false));
    NG_PASS(check_columns(ctx, e, REPLICATE_COLUMNS, true));
    return e->shape.spectra ? check_columns(ctx, e, SPECTRUM_COLUMNS, false) : NETGROW_OK;
}

static void start_point(struct rows *r)
{
    const netgrow_ensemble *e = r->ensemble;
    netgrow_model model = ng_model_at(e->model, ng_results_parameters(&e->results, r->point));
    r->directed = ng_model_is_directed(&model);
    r->leading = 0;
    for (int i = 0; i < ng_parameter_count(&model); i++)
        if (e->shown[i])
            r->cells[r->leading++] = parameter_cell(&model, i);
    r->cells[r->leading++] = NG_INTEGER(e->results.nodes[r->point]);
}

static netgrow_status add_row(struct rows *r, const struct ng_cell *cells, int count)
{
    memcpy(r->cells + r->leading, cells, count * sizeof *cells);
    NG_PASS(ng_poll(r->ctx));
    return ng_table_add_row(r->ctx, r->table, r->cells);
}

static netgrow_status tabulate(netgrow_context *ctx, const netgrow_ensemble *e, const char *columns,
                               bool by_statistic, netgrow_status (*add_rows)(struct rows *),
                               netgrow_table **table)
{
    netgrow_status status;
    struct rows r = {.ctx = ctx, .ensemble = e};
    NG_TRY(NG_ALLOC(ctx, r.scratch, e->shape.replicates));
    NG_TRY(start_table(ctx, e, columns, by_statistic, &r.table));
    NG_TRY(NG_ALLOC(ctx, r.cells, r.table->column_count));
    for (; r.point < e->results.points; r.point++) {
        start_point(&r);
        NG_TRY(add_rows(&r));
    }
done:
    ng_free(r.cells);
    ng_free(r.scratch);
    return ng_table_finish(status, r.table, table);
}

static netgrow_status add_statistics(struct rows *r)
{
    const struct ng_selection *selection = r->ensemble->selection;
    for (int s = 0; s < selection->numbers; s++) {
        if (!(selection->of[s]->suits & ng_network_kind(r->directed)))
            continue;
        ng_results_column(&r->ensemble->results, r->point, s, r->scratch);
        struct ng_sample sample = ng_sample_of(r->scratch, r->ensemble->shape.replicates);
        const struct ng_cell cells[] = {
            NG_TEXT(selection->of[s]->name),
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
    return tabulate(ctx, ensemble, SUMMARY_COLUMNS, false, add_statistics, table);
}

static netgrow_status add_replicates(struct rows *r)
{
    const netgrow_ensemble *e = r->ensemble;
    for (int64_t i = 0; i < e->shape.replicates; i++) {
        const double *numbers =
            ng_results_row(&e->results, r->point * e->shape.replicates + i).number;
        for (int s = 0; s < e->selection->numbers; s++)
            r->cells[r->leading + 1 + s] = NG_REAL(numbers[s]);
        NG_PASS(add_row(r, &NG_INTEGER(e->shape.first + i), 1));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_ensemble_replicates(netgrow_context *ctx, const netgrow_ensemble *ensemble,
                                           netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, ensemble, table);
    return tabulate(ctx, ensemble, REPLICATE_COLUMNS, true, add_replicates, table);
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
                r->scratch[i - 1] = ng_value_in_bin(spectra[i], banded[c], low, c == 0 ? 0 : NAN);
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
    return tabulate(ctx, ensemble, SPECTRUM_COLUMNS, false, add_spectra, table);
}
