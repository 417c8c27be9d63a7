#include "stats/shares.h"

netgrow_status ng_add_shares(netgrow_context *ctx, netgrow_table *distribution)
{
    double *probability, *at_least;
    NG_PASS(ng_table_add_reals(ctx, distribution, "probability", &probability));
    NG_PASS(ng_table_add_reals(ctx, distribution, "at_least", &at_least));
    const int64_t *count = distribution->columns[1].integers;
    int64_t total = 0;
    for (int64_t row = 0; row < distribution->rows; row++)
        total += count[row];
    for (int64_t row = 0, remaining = total; row < distribution->rows; remaining -= count[row++]) {
        NG_PASS(ng_poll_at(ctx, row));
        probability[row] = (double)count[row] / (double)total;
        at_least[row] = (double)remaining / (double)total;
    }
    return NETGROW_OK;
}

double ng_likely_activation(double share, double known)
{
    return ((known > 0 ? share * known : 0) + NG_PRIOR_ACTIVATION * NG_PRIOR_SIGNS) /
           (known + NG_PRIOR_SIGNS);
}
