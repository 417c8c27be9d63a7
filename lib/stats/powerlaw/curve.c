/* A sample beside the law that was fitted to it. */
#include "core/memory.h"
#include "core/table.h"
#include "stats/powerlaw/tail.h"

#include <netgrow/powerlaw.h>

#include <math.h>
#include <string.h>

static netgrow_status law_of(netgrow_context *ctx, const netgrow_table *fit, struct ng_law *law)
{
    const char *const *kind = netgrow_table_texts(fit, "kind");
    const double *xmin = netgrow_table_reals(fit, "xmin"), *xmax = netgrow_table_reals(fit, "xmax");
    const double *alpha = netgrow_table_reals(fit, "alpha");
    if (fit->rows != 1 || !kind || !xmin || !xmax || !alpha)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "this table is not the record of a power law");
    *law = (struct ng_law){.discrete = strcmp(*kind, "discrete") == 0,
                           .xmin = *xmin,
                           .xmax = isnan(*xmax) ? INFINITY : *xmax};
    ng_law_set_alpha(law, *alpha);
    return NETGROW_OK;
}

static netgrow_status add_rows(netgrow_context *ctx, const struct ng_histogram *histogram,
                               const struct ng_law *law, netgrow_table *table)
{
    int64_t first = ng_histogram_find(histogram, law->xmin);
    for (int64_t i = 0; i < histogram->size; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        const struct ng_bin *bin = &histogram->bins[i];
        double total = (double)histogram->bins[0].at_least, probability = NAN, survival = NAN;
        if (i >= first) {
            double share = (double)histogram->bins[first].at_least / total;
            probability = share * exp(ng_law_log_probability(law, bin->value));
            survival = share * ng_law_survival(law, bin->value).from;
        }
        NG_PASS(NG_ADD_ROW(ctx, table, NG_REAL(bin->value), NG_INTEGER(bin->count),
                           NG_REAL((double)bin->count / total),
                           NG_REAL((double)bin->at_least / total), NG_REAL(probability),
                           NG_REAL(survival)));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_powerlaw_curve(netgrow_context *ctx, int64_t count, const double *values,
                                      const netgrow_table *fit, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, fit, table);
    netgrow_status status;
    netgrow_table *rows = NULL;
    struct ng_histogram histogram = {0};
    struct ng_law law;
    NG_TRY(law_of(ctx, fit, &law));
    NG_TRY(ng_histogram_of_reals(ctx, count, values, law.xmax, &histogram));
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(
        ctx, rows,
        "value:r count:i probability:r survival:r fitted_probability:r fitted_survival:r"));
    NG_TRY(add_rows(ctx, &histogram, &law, rows));
done:
    ng_free(histogram.bins);
    return ng_table_finish(status, rows, table);
}
