#include "models/variety.h"

#include <gsl/gsl_cdf.h>

double ng_score_of(double share)
{
    return gsl_cdf_ugaussian_Qinv(share);
}

struct ng_count_law ng_count_law(double spread, struct ng_random *random)
{
    return (struct ng_count_law){spread, 1 / tgamma(1 + spread), ng_random_word(random)};
}

int32_t ng_draw_count(struct ng_count_law *law, struct ng_random *random, double mean, int32_t most)
{
    double real = mean * law->scale * pow(-log(ng_next_share(&law->state)), law->spread);
    return (int32_t)NG_MIN(real + ng_random_word(random) * 0x1p-32, (double)most);
}

netgrow_status ng_drum_fill(netgrow_context *ctx, struct ng_pool *pool, int32_t count,
                            const int32_t *order, const double *weight, int64_t tickets,
                            struct ng_drum *drum)
{
    double total = 0, reached = 0;
    int64_t given = 0;
    NG_PASS(NG_POOL_ALLOC(ctx, pool, drum->ticket, tickets));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, drum->first, count + INT64_C(1)));
    for (int32_t i = 0; i < count; i++)
        total += weight[i];
    for (int32_t i = 0; i < count; i++) {
        int32_t item = order ? order[i] : i;
        NG_PASS(ng_poll_at(ctx, i));
        reached += weight[item] * ((double)tickets / total);
        drum->first[i] = given;
        for (int64_t end = NG_MIN((int64_t)(reached + 0.5), tickets); given < end;)
            drum->ticket[given++] = item;
    }
    drum->first[count] = given;
    return NETGROW_OK;
}
