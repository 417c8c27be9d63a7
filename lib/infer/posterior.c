#include "infer/posterior.h"

#include "infer/matrix.h"

#include <string.h>

enum {
    SIZES = 8, /* of the discrepancy that are tried, each three times the last */
    REWEIGHTINGS = 6
};

/* Of Student's law of the discrepancies: three still has a variance. */
#define DEGREES_OF_FREEDOM 3.0

/* In log likelihood, for each factor e by which the discrepancies grow. Chance alone seldom pays
 * it. */
#define PRICE_OF_DISCREPANCY 1.5

/* Standard deviations of a chi-square. Its tail is longer here, since residuals are not quite
 * normal. */
#define CLEAR_MISFIT 4.0

/* The slope of the log prior along the coverage of edges, whose axis is a log scale from a fifth to
 * all. The prior is thus in proportion to the coverage, and a loss that the network leaves open is
 * taken to be modest. */
#define PULL_TO_FULL_COVERAGE 3.2

struct inference {
    const struct ng_subspace *subspace;
    const struct ng_emulator *emulator;
    const struct ng_feature *feature;
    int64_t n, features;
    double *prior;     /* covariance */
    double *predicted; /* the covariance of the residuals under the prior, without discrepancies */
    double *residual;  /* at the centre of the prior */
    double size, *variance; /* of the discrepancies: their common one, and each one's */
    double *factor, *inverse,
        *column; /* scratch, as large as for the features or the coordinates */
};

static void residuals_at(const struct ng_emulator *e, const double *point, double *residual)
{
    for (int64_t f = 0; f < e->features; f++) {
        const double *slope = e->slope + f * e->dimensions;
        residual[f] = e->centre[e->dimensions + f] + ng_dot(e->dimensions, slope, point) -
                      ng_dot(e->dimensions, slope, e->centre);
    }
}

static void predict(const struct inference *x)
{
    const struct ng_emulator *e = x->emulator;
    for (int64_t f = 0; f < x->features; f++) {
        for (int64_t i = 0; i < x->n; i++)
            x->column[i] = ng_dot(x->n, x->prior + i * x->n, e->slope + f * x->n);
        for (int64_t g = 0; g < x->features; g++)
            x->predicted[f * x->features + g] =
                e->noise[f * x->features + g] + ng_dot(x->n, x->column, e->slope + g * x->n);
    }
}

/* Leaves in `factor` that of a covariance with the discrepancies added. */
static void factor_with_discrepancies(const struct inference *x, const double *covariance)
{
    memcpy(x->factor, covariance, x->features * x->features * sizeof *x->factor);
    for (int64_t f = 0; f < x->features; f++)
        x->factor[f * x->features + f] += x->variance[f] / x->feature[f].weight;
    ng_cholesky(x->features, x->factor);
}

static void set_size(struct inference *x, double size)
{
    x->size = size;
    for (int64_t f = 0; f < x->features; f++)
        x->variance[f] = size * size;
}

/* Of the residuals from what the prior predicts, with discrepancies of one size. */
static double squared_distance(struct inference *x, double size)
{
    set_size(x, size);
    factor_with_discrepancies(x, x->predicted);
    memcpy(x->column, x->residual, x->features * sizeof *x->column);
    return ng_whiten(x->features, x->factor, x->column);
}

static void choose_size(struct inference *x)
{
    double best = NG_LEAST_DISCREPANCY, most = -INFINITY;
    for (int i = 0; i < SIZES; i++) {
        double squares = squared_distance(x, NG_LEAST_DISCREPANCY * pow(3, i));
        double log_likelihood = -squares / 2 - ng_log_volume(x->features, x->factor) -
                                PRICE_OF_DISCREPANCY * i * log(3);
        best = log_likelihood > most ? x->size : best;
        most = fmax(most, log_likelihood);
    }
    set_size(x, best);
}

/* One step of expectation and maximisation for Student's law. */
static void reweight(struct inference *x)
{
    double precision = 0;
    factor_with_discrepancies(x, x->predicted);
    ng_invert(x->features, x->factor, x->inverse);
    for (int64_t f = 0; f < x->features; f++) {
        const double *row = x->inverse + f * x->features;
        double own = x->variance[f] / x->feature[f].weight,
               mean = own * ng_dot(x->features, row, x->residual);
        double square = (mean * mean + fmax(0, own - own * own * row[f])) * x->feature[f].weight;
        x->variance[f] =
            (DEGREES_OF_FREEDOM * x->size * x->size + square) / (DEGREES_OF_FREEDOM + 1);
        precision += 1 / x->variance[f];
    }
    x->size = fmax(NG_LEAST_DISCREPANCY, sqrt((double)x->features / precision));
}

static double log_prior_of_discrepancies(const struct inference *x)
{
    double sum = -PRICE_OF_DISCREPANCY * log(x->size / NG_LEAST_DISCREPANCY);
    for (int64_t f = 0; f < x->features; f++) {
        double ratio = x->size * x->size / x->variance[f];
        sum += DEGREES_OF_FREEDOM / 2 * (log(ratio) - ratio + 1);
    }
    return sum;
}

/* The normal law of the coordinates, before it is cut to the cube. Leaves the noise in `factor`. */
static void combine(const struct inference *x, const double *centre, double *white,
                    const struct ng_normal *law)
{
    int64_t n = x->n, features = x->features;
    double *precision = x->inverse;
    ng_cholesky(n, x->prior);
    ng_invert(n, x->prior, precision);
    factor_with_discrepancies(x, x->emulator->noise);
    ng_whiten(features, x->factor, x->residual);
    for (int64_t i = 0; i < n; i++) {
        double *slope = white + i * features;
        for (int64_t f = 0; f < features; f++)
            slope[f] = x->emulator->slope[f * n + i];
        ng_whiten(features, x->factor, slope);
        for (int64_t j = 0; j <= i; j++)
            precision[i * n + j] += ng_dot(features, slope, white + j * features);
        law->mean[i] = -ng_dot(features, slope, x->residual);
        if (ng_damage_along(x->subspace, &x->subspace->axis[i]) == NG_EDGE_COVERAGE)
            law->mean[i] += PULL_TO_FULL_COVERAGE;
    }
    ng_cholesky(n, precision);
    ng_solve(n, precision, law->mean);
    ng_invert(n, precision, law->covariance);
    for (int64_t i = 0; i < n; i++)
        law->mean[i] += centre[i];
}

netgrow_status ng_posterior_init(struct ng_simulator *simulator, int dimensions, int64_t count,
                                 struct ng_posterior *posterior)
{
    *posterior = (struct ng_posterior){.count = count, .moments.dimensions = dimensions};
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, posterior->draws, count * dimensions));
    NG_PASS(NG_SIMULATOR_ALLOC(simulator, posterior->moments.mean, dimensions));
    return NG_SIMULATOR_ALLOC(simulator, posterior->moments.covariance,
                              (int64_t)dimensions * dimensions);
}

netgrow_status ng_posterior_log_volume(netgrow_context *ctx, const struct ng_posterior *posterior,
                                       double *volume)
{
    const double uniform_variance = 1.0 / 12;
    int64_t n = posterior->moments.dimensions;
    double *factor;
    NG_PASS(ng_allocated(
        factor = ng_duplicate(ctx, posterior->moments.covariance, n * n, sizeof *factor)));
    ng_cholesky(n, factor);
    *volume = fmin(0, ng_log_volume(n, factor) - (double)n * log(uniform_variance) / 2);
    ng_free(factor);
    return NETGROW_OK;
}

netgrow_status ng_posterior_draw(const struct ng_simulator *simulator,
                                 const struct ng_subspace *subspace,
                                 const struct ng_emulator *emulator, const struct ng_normal *region,
                                 double trust, struct ng_posterior *posterior)
{
    netgrow_context *ctx = simulator->ctx;
    netgrow_status status;
    struct ng_pool pool = {0};
    int64_t n = emulator->dimensions, features = emulator->features, larger = NG_MAX(n, features);
    struct inference x = {.subspace = subspace,
                          .emulator = emulator,
                          .feature = simulator->features->of,
                          .n = n,
                          .features = features};
    struct ng_normal law = {.dimensions = (int)n};
    double *white, volume;
    double **matrices[] = {&x.prior, &x.predicted, &x.factor, &x.inverse, &white, &law.covariance};
    double **vectors[] = {&x.residual, &x.variance, &x.column, &law.mean};
    for (int i = 0; i < NG_LENGTH(matrices); i++)
        NG_TRY(NG_POOL_ALLOC(ctx, &pool, *matrices[i], larger * larger));
    for (int i = 0; i < NG_LENGTH(vectors); i++)
        NG_TRY(NG_POOL_ALLOC(ctx, &pool, *vectors[i], larger));

    for (int64_t i = 0; i < n * n; i++)
        x.prior[i] = trust * region->covariance[i];
    residuals_at(emulator, region->mean, x.residual);
    predict(&x);
    posterior->misfit = squared_distance(&x, NG_LEAST_DISCREPANCY) >
                        (double)features + CLEAR_MISFIT * sqrt(2 * (double)features);
    choose_size(&x);
    for (int i = 0; i < REWEIGHTINGS; i++)
        reweight(&x);
    combine(&x, region->mean, white, &law);
    NG_TRY(ng_draw_in_cube(ctx, &law, region->mean, posterior->count, simulator->random,
                           posterior->draws));
    ng_moments(n, posterior->count, posterior->draws, NULL, posterior->moments.mean,
               posterior->moments.covariance);

    NG_TRY(ng_posterior_log_volume(ctx, posterior, &volume));
    residuals_at(emulator, posterior->moments.mean, x.residual);
    posterior->log_evidence = volume + log_prior_of_discrepancies(&x) -
                              ng_log_volume(features, x.factor) -
                              ng_whiten(features, x.factor, x.residual) / 2;
done:
    ng_pool_free(&pool);
    return status;
}
