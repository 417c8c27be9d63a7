/* The limit laws of module merging with fitness. */
#include "core/table.h"

#include <netgrow/theory.h>

#include <math.h>

static netgrow_status check_module(netgrow_context *ctx, int32_t a)
{
    if (a < 2)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a must be at least 2, not %d", a);
    return NETGROW_OK;
}

netgrow_status netgrow_theory_exponent(netgrow_context *ctx, int32_t a, int32_t m, double xi,
                                       double *gamma)
{
    NG_ENTER(ctx, gamma);
    NG_PASS(check_module(ctx, a));
    if (m < 1 || m >= a)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "m must be from 1 to a - 1 = %d, not %d", a - 1,
                       m);
    if (!(xi >= 0) || isinf(xi))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "xi must be a number >= 0, not %s",
                       ng_real_text(xi).text);
    /* Eq. 11, arranged so that no xi overflows. */
    *gamma = 2 + (a - 1.0) * (a - m) / m / (a - 1 + xi);
    return NETGROW_OK;
}

netgrow_status netgrow_theory_degrees(netgrow_context *ctx, int32_t a, int32_t m, double xi,
                                      int32_t max_degree, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    double gamma;
    NG_PASS(netgrow_theory_exponent(ctx, a, m, xi, &gamma));
    if (max_degree < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the largest degree must be at least 0, not %d",
                       max_degree);
    netgrow_status status;
    netgrow_table *law = NULL;
    int64_t rows = max_degree / (a - 1), *degree;
    double *probability, *survival;
    NG_TRY(ng_table_new(ctx, rows, &law));
    NG_TRY(ng_table_add_integers(ctx, law, "degree", &degree));
    NG_TRY(ng_table_add_reals(ctx, law, "probability", &probability));
    NG_TRY(ng_table_add_reals(ctx, law, "survival", &survival));
    double d = (a - 1) / (a - 1 + xi), left = 1;
    for (int64_t picks = 0; picks < rows; picks++) {
        NG_TRY(ng_poll_at(ctx, picks));
        /* The odds of another pick against none are (picks + d) to (gamma - 1). */
        double again = (double)picks + d, all = again + (gamma - 1);
        degree[picks] = (a - 1) * (picks + 1);
        survival[picks] = left;
        probability[picks] = left * (gamma - 1) / all;
        left *= again / all;
    }
done:
    return ng_table_finish(status, law, table);
}

netgrow_status netgrow_theory_clustering(netgrow_context *ctx, int32_t a, double degree,
                                         double *clustering)
{
    NG_ENTER(ctx, clustering);
    NG_PASS(check_module(ctx, a));
    if (!(degree >= 0))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "a degree must be at least 0, not %s",
                       ng_real_text(degree).text);
    if (degree < 2)
        *clustering = 0;
    else
        *clustering = degree < a - 1 ? NAN : (a - 2) / (degree - 1);
    return NETGROW_OK;
}
