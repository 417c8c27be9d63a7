/* Lanczos's method on Z'Z, which has a row for each sample. Each step reads Z once. */
#include "score/spectrum.h"

#include "core/pool.h"
#include "core/random.h"
#include "core/vectors.h"
#include "infer/matrix.h"

#include <string.h>

enum {
    STEPS = 2 * NG_COMPONENTS + 10,
    MOST_SWEEPS = 30
};

struct lanczos {
    const struct ng_standard_scores *z;
    int steps;
    double *basis;          /* STEPS + 1 vectors */
    float *in, *out;        /* of a product */
    float (*along)[STEPS];  /* by gene: its product with each vector */
    double (*small)[STEPS]; /* Z'Z in the basis, until only its eigenvalues are left */
    double (*turn)[STEPS];  /* whose rows become its eigenvectors */
};

static void multiply(const struct lanczos *l, const double *vector, double *product)
{
    const struct ng_standard_scores *z = l->z;
    for (int64_t i = 0; i < z->stride; i++) {
        l->in[i] = (float)vector[i];
        l->out[i] = 0;
    }
    for (int64_t gene = 0; gene < z->genes; gene++) {
        const float *row = z->value + gene * z->stride;
        float along = l->along[gene][l->steps] = ng_sum_of_products(row, l->in, z->stride);
        NG_UNROLLED
        for (int64_t i = 0; i < z->stride; i += NG_FLOATS)
            *(ng_floats *)&l->out[i] += along * *(const ng_floats *)&row[i];
    }
    for (int64_t i = 0; i < z->stride; i++)
        product[i] = l->out[i];
}

/* Makes the next vector orthogonal to the basis, twice as rounding asks, and gives its length. */
static double orthonormalize(const struct lanczos *l)
{
    int64_t n = l->z->stride;
    double *next = l->basis + l->steps * n;
    for (int i = 0; i < 2 * l->steps; i++) {
        const double *earlier = l->basis + i % l->steps * n;
        double along = ng_dot(n, earlier, next);
        for (int64_t j = 0; j < n; j++)
            next[j] -= along * earlier[j];
    }
    double length = sqrt(ng_dot(n, next, next));
    for (int64_t j = 0; length > 0 && j < n; j++)
        next[j] /= length;
    return length;
}

static netgrow_status span(netgrow_context *ctx, struct lanczos *l)
{
    const double exhausted = 1e-6 * l->z->genes; /* the rounding of a product */
    int64_t n = l->z->stride;
    for (int32_t sample = 0; sample < l->z->samples; sample++)
        l->basis[sample] = (double)ng_derive_seed(0, (uint64_t)sample) * 0x1p-64 - 0.5;
    double length = orthonormalize(l);
    do {
        NG_PASS(ng_poll(ctx));
        int j = l->steps;
        multiply(l, l->basis + j * n, l->basis + (j + 1) * n);
        l->small[j][j] = ng_dot(n, l->basis + j * n, l->basis + (j + 1) * n);
        if (j > 0)
            l->small[j][j - 1] = l->small[j - 1][j] = length;
        l->turn[j][j] = 1;
        l->steps++;
    } while (l->steps < STEPS && (length = orthonormalize(l)) > exhausted);
    return NETGROW_OK;
}

static void rotate(double *a, double *b, double cosine, double sine)
{
    double old = *a;
    *a = cosine * old - sine * *b;
    *b = sine * old + cosine * *b;
}

/* One sweep of Jacobi's method, which tells whether anything was left to do. */
static bool sweep(const struct lanczos *l)
{
    bool has_turned = false;
    for (int p = 0; p < l->steps; p++) {
        for (int q = p + 1; q < l->steps; q++) {
            if (fabs(l->small[p][q]) < 1e-5)
                continue;
            double ratio = (l->small[q][q] - l->small[p][p]) / (2 * l->small[p][q]);
            double tangent = copysign(1, ratio) / (fabs(ratio) + hypot(1, ratio));
            double cosine = 1 / hypot(1, tangent), sine = tangent * cosine;
            for (int i = 0; i < l->steps; i++)
                rotate(&l->small[i][p], &l->small[i][q], cosine, sine);
            for (int i = 0; i < l->steps; i++) {
                rotate(&l->small[p][i], &l->small[q][i], cosine, sine);
                rotate(&l->turn[p][i], &l->turn[q][i], cosine, sine);
            }
            has_turned = true;
        }
    }
    return has_turned;
}

/* Gives the largest eigenvalue that is left, and adds what its component explains to an optional
 * sum. */
static double take_largest(const struct lanczos *l, double *explained)
{
    int best = 0;
    for (int j = 1; j < l->steps; j++)
        best = l->small[j][j] > l->small[best][best] ? j : best;
    double value = fmax(l->small[best][best], 0);
    l->small[best][best] = 0;
    for (int32_t gene = 0; explained && value > 0 && gene < l->z->genes; gene++) {
        double along = 0;
        for (int j = 0; j < l->steps; j++)
            along += l->turn[best][j] * l->along[gene][j];
        explained[gene] += along * along;
    }
    return value;
}

netgrow_status ng_find_components(netgrow_context *ctx, const struct ng_standard_scores *z,
                                  double share[NG_COMPONENTS], double *explained)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct lanczos l = {.z = z};
    int32_t varying = 0;
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, l.basis, (STEPS + 1) * z->stride));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, l.in, 2 * z->stride));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, l.along, z->genes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, l.small, (int64_t)2 * STEPS));
    l.out = l.in + z->stride;
    l.turn = l.small + STEPS;
    NG_TRY(span(ctx, &l));
    for (int sweeps = 0; sweeps < MOST_SWEEPS && sweep(&l);)
        sweeps++;
    for (int32_t gene = 0; gene < z->genes; gene++) {
        varying += z->sd[gene] > 0;
        explained[gene] = 0;
    }
    for (int i = 0; i < NG_COMPONENTS; i++)
        share[i] = varying > 0
                       ? take_largest(&l, i < NG_MAIN_COMPONENTS ? explained : NULL) / varying
                       : NAN;
done:
    ng_pool_free(&pool);
    return status;
}
