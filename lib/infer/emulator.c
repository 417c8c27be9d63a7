#include "infer/emulator.h"

#include "core/sort.h"
#include "infer/matrix.h"

#include <string.h>

/* So few trials make correlations look stronger, and the noise smaller, than they are. These bound
 * the corrections for that. */
#define LEAST_CORRELATION_KEPT 0.5
#define MOST_INFLATION 2.0

netgrow_status ng_emulator_init(struct ng_simulator *simulator, int dimensions,
                                struct ng_emulator *emulator)
{
    int64_t features = simulator->features->count;
    *emulator = (struct ng_emulator){.dimensions = dimensions, .features = features};
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, emulator->centre, dimensions + features + 1));
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, emulator->slope, (features + 1) * dimensions));
    return NG_SIMULATOR_ALLOC(simulator, emulator->noise, features * features);
}

/* Lists the trials by their distance from the region's centre, and gives how many to use. */
static netgrow_status choose_trials(netgrow_context *ctx, struct ng_pool *pool,
                                    const struct ng_trials *trials, const struct ng_normal *region,
                                    int64_t *order, int64_t *count)
{
    int64_t n = region->dimensions, inside = 0;
    /* About 99% of the draws from the region lie within this squared distance. */
    double reach = (double)n + 3 * sqrt(2 * (double)n) + 1, *factor, *offset;
    struct ng_keyed *keys;
    NG_PASS(NG_POOL_ALLOC(ctx, pool, keys, trials->count));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, factor, n * n));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, offset, n));
    memcpy(factor, region->covariance, n * n * sizeof *factor);
    ng_cholesky(n, factor);
    for (int64_t t = 0; t < trials->count; t++) {
        for (int64_t i = 0; i < n; i++)
            offset[i] = trials->rows[t * trials->width + i] - region->mean[i];
        double squares = ng_whiten(n, factor, offset);
        inside += squares <= reach;
        keys[t] = (struct ng_keyed){ng_key_of_real(squares), t};
    }
    NG_PASS(ng_sort_keyed(ctx, trials->count, keys, NULL));
    *count = NG_MIN(trials->count,
                    NG_MAX(inside, 3 * n + 10)); /* the least that tells slopes from noise */
    for (int64_t t = 0; t < *count; t++)
        order[t] = keys[t].value;
    return NETGROW_OK;
}

/* `joint` is the covariance of the coordinates and residuals of `count` trials. */
static void regress(const double *joint, double count, const struct ng_normal *region,
                    double *factor, const struct ng_emulator *e)
{
    int64_t n = e->dimensions, features = e->features, width = n + features + 1;
    /* A slight ridge keeps the equations solvable. */
    for (int64_t i = 0; i < n * n; i++)
        factor[i] = joint[i / n * width + i % n] + region->covariance[i] / (count * count);
    ng_cholesky(n, factor);
    double free = fmax(count - 1 - (double)n, 1);
    double kept = fmax(LEAST_CORRELATION_KEPT, 1 - pow((double)features / count, 2));
    double inflation =
        fmax(count - 1, 1) / free *
        fmin(MOST_INFLATION, (free + (double)(n + features)) / fmax(free - (double)features, 1));
    for (int64_t f = 0; f <= features; f++) {
        const double *row = joint + (n + f) * width;
        memcpy(e->slope + f * n, row, n * sizeof *row);
        ng_solve(n, factor, e->slope + f * n);
        for (int64_t g = 0; f < features && g <= f; g++)
            e->noise[f * features + g] = e->noise[g * features + f] =
                (row[n + g] - ng_dot(n, row, e->slope + g * n)) * inflation * (f == g ? 1 : kept);
    }
}

netgrow_status ng_emulator_fit(netgrow_context *ctx, const struct ng_trials *trials,
                               const struct ng_normal *region, struct ng_emulator *emulator)
{
    NG_CHECK(trials->count > 0);
    netgrow_status status;
    struct ng_pool pool = {0};
    int64_t *order, count;
    double *joint, *factor;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, order, trials->count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, joint, trials->width * trials->width));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, factor, emulator->dimensions * emulator->dimensions));
    NG_TRY(choose_trials(ctx, &pool, trials, region, order, &count));
    ng_moments(trials->width, count, trials->rows, order, emulator->centre, joint);
    regress(joint, (double)count, region, factor, emulator);
done:
    ng_pool_free(&pool);
    return status;
}

double ng_emulator_excess(const struct ng_emulator *emulator, const double *point)
{
    const int64_t n = emulator->dimensions;
    const double *slope = emulator->slope + emulator->features * n;
    return exp(emulator->centre[n + emulator->features] + ng_dot(n, slope, point) -
               ng_dot(n, slope, emulator->centre));
}
