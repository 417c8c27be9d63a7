/* The sums, the estimate, the draws and the scan, each against a plain way to the same number. */
#include "core/memory.h"
#include "stats/powerlaw/bootstrap.h"
#include "support/support.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_zeta.h>
#include <math.h>

static struct ng_law law_with(bool discrete, double xmin, double xmax, double alpha)
{
    struct ng_law law = {.discrete = discrete, .xmin = xmin, .xmax = xmax};
    ng_law_set_alpha(&law, alpha);
    return law;
}

START_TEST(an_unbounded_law_follows_the_hurwitz_zeta_function)
{
    static const double alphas[] = {1.01, 1.5, 2, 2.5, 4, 9.5, 30},
                        starts[] = {1, 2, 7, 13, 1e3, 1e9};
    for (int i = 0; i < NG_LENGTH(alphas); i++)
        for (int j = 0; j < NG_LENGTH(starts); j++) {
            double alpha = alphas[i], xmin = starts[j], zeta = gsl_sf_hzeta(alpha, xmin);
            struct ng_law law = law_with(true, xmin, INFINITY, alpha);
            ck_assert_double_eq_tol(ng_law_log_probability(&law, xmin + 2),
                                    -alpha * log(xmin + 2) - log(zeta), 1e-11);
            struct ng_survival survival = ng_law_survival(&law, xmin + 5);
            ck_assert_double_eq_tol(survival.from, gsl_sf_hzeta(alpha, xmin + 5) / zeta, 1e-11);
            ck_assert_double_eq_tol(survival.beyond, gsl_sf_hzeta(alpha, xmin + 6) / zeta, 1e-11);
        }
}

/* Among them are laws too steep for gsl_sf_hzeta, flat ones and rising ones. */
static const struct {
    double xmin, xmax, alpha;
} bounded[] = {{1, 5, 2},      {1, 3000, 2.5},   {4, 900, 1},      {2, 700, 0.4}, {1, 60, 0},
               {3, 400, -1.5}, {10, 2000, -300}, {500, 4000, 900}, {1, 40, 1.001}};

START_TEST(a_bounded_law_matches_its_sum_term_by_term)
{
    double xmin = bounded[_i].xmin, xmax = bounded[_i].xmax, alpha = bounded[_i].alpha;
    double middle = xmin + 2, mass = 0, upper = 0, first = 0, second = 0;
    for (int x = (int)xmin; x <= xmax; x++) {
        double weight = pow(x / (alpha < 0 ? xmax : xmin), -alpha), t = log(x / xmin);
        mass += weight;
        upper += x >= middle ? weight : 0;
        first += weight * t;
        second += weight * t * t;
    }
    double mean = first / mass, variance = second / mass - mean * mean;
    struct ng_law law = law_with(true, xmin, xmax, alpha);
    ck_assert_double_eq_tol(ng_law_survival(&law, middle).from, upper / mass, 1e-11);
    ck_assert_double_eq_tol(ng_law_information(&law) / variance, 1, 1e-6);
    ng_law_estimate(&law, mean);
    ck_assert_double_eq_tol(law.alpha, alpha, 1e-7 * (1 + fabs(alpha)));
}

START_TEST(a_continuous_law_matches_its_integral)
{
    enum {
        STEPS = 200000
    };
    double xmin = bounded[_i].xmin, xmax = bounded[_i].xmax, alpha = bounded[_i].alpha;
    struct ng_law law = law_with(false, xmin, xmax, alpha);
    double step = log(xmax / xmin) / STEPS, mass = 0, mean = 0, upper = 0;
    for (int i = 0; i < STEPS; i++) {
        double t = (i + 0.5) * step, x = xmin * exp(t);
        double share = exp(ng_law_log_probability(&law, x)) * x * step;
        mass += share;
        mean += share * t;
        upper += i >= STEPS / 2 ? share : 0;
    }
    ck_assert_double_eq_tol(mass, 1, 1e-5);
    ck_assert_double_eq_tol(ng_law_survival(&law, sqrt(xmin * xmax)).from, upper, 1e-5);
    ng_law_estimate(&law, mean / mass);
    ck_assert_double_eq_tol(law.alpha, alpha, 1e-4 * (1 + fabs(alpha)));
}

static struct ng_histogram sample_of(const struct ng_law *law, int64_t count, bool singly,
                                     uint64_t seed)
{
    struct ng_random *random;
    struct ng_histogram histogram = {0};
    double *values;
    OK(ng_random_new(ctx, seed, 0, &random));
    OK(NG_ALLOC(ctx, values, count));
    for (int64_t i = 0; singly && i < count; i++)
        values[i] = ng_law_draw(law, law->xmin, random);
    if (singly)
        OK(ng_histogram_of_reals(ctx, count, values, INFINITY, &histogram));
    else
        OK(ng_sample_law(ctx, law, count, random, &histogram));
    OK(ng_histogram_seal(ctx, &histogram));
    ng_free(values);
    ng_free(random);
    return histogram;
}

/* Over every bin, and for a discrete law over the next integer too. */
static double plain_distance(const struct ng_histogram *h, int64_t first, const struct ng_law *law)
{
    double total = (double)h->bins[first].at_least, left = total, worst = 0;
    for (const struct ng_bin *bin = h->bins + first; bin < h->bins + h->size; bin++) {
        double next = bin->value + law->discrete;
        worst = fmax(worst, fabs(ng_law_survival(law, bin->value).from - left / total));
        left -= (double)bin->count;
        double beyond = next > law->xmax ? 0 : ng_law_survival(law, next).from;
        worst = fmax(worst, fabs(beyond - left / total));
    }
    return worst;
}

START_TEST(draws_follow_the_law)
{
    enum {
        COUNT = 40000
    };
    for (int variant = 0; variant < 8; variant++) {
        bool open = variant & 4;
        struct ng_law law =
            law_with(variant & 1, bounded[_i].xmin, open ? INFINITY : bounded[_i].xmax,
                     open ? 1.2 + fabs(bounded[_i].alpha) : bounded[_i].alpha);
        struct ng_histogram h = sample_of(&law, COUNT, variant & 2, 8 * _i + variant);
        ck_assert_int_eq(h.bins[0].at_least, COUNT);
        ck_assert(h.bins[0].value >= law.xmin && h.bins[h.size - 1].value <= law.xmax);
        /* A true sample is this far off about once in 10^4 times. */
        ck_assert_double_lt(plain_distance(&h, 0, &law) * sqrt(COUNT), 2.2);
        ng_free(h.bins);
    }
}

START_TEST(the_scan_finds_what_trying_every_xmin_finds)
{
    bool discrete = _i & 1;
    struct ng_law source = law_with(discrete, 1, _i & 4 ? 300 : INFINITY, 1.4 + 0.05 * _i);
    struct ng_histogram h = sample_of(&source, discrete ? 3000 : 700, false, _i);
    struct ng_law shape = {.discrete = discrete,
                           .xmax = _i & 2 ? 2 * h.bins[h.size - 1].value : INFINITY};
    struct ng_tail best = {.ks = INFINITY}, found;
    for (int64_t first = 0; first < h.size - 1; first++) {
        struct ng_law law = shape;
        law.xmin = h.bins[first].value;
        double sum = 0;
        for (int64_t i = first; i < h.size; i++)
            sum += (double)h.bins[i].count * log(h.bins[i].value / law.xmin);
        ng_law_estimate(&law, sum / (double)h.bins[first].at_least);
        double ks = plain_distance(&h, first, &law);
        if (ks < best.ks)
            best = (struct ng_tail){law, first, ks};
    }
    OK(ng_tail_fit(ctx, &h, shape, &found));
    ck_assert_int_eq(found.first, best.first);
    ck_assert_double_eq_tol(found.law.alpha, best.law.alpha, 1e-9);
    ck_assert_double_eq_tol(found.ks, best.ks, 1e-9);

    bool within;
    OK(ng_tail_fits_within(ctx, &h, shape, found.ks, &within));
    ck_assert(!within);
    OK(ng_tail_fits_within(ctx, &h, shape, found.ks + 1e-9, &within));
    ck_assert(within);
    ng_free(h.bins);
}

START_TEST(bootstrap_p_is_about_uniform_on_true_power_laws)
{
    enum {
        SAMPLES = 200,
        PARTS = 5
    };
    struct ng_law law = law_with(_i & 1, 1, INFINITY, 2.2), shape = law;
    shape.xmin = _i & 2 ? 1 : 0;
    int seen[PARTS] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        struct ng_histogram h = sample_of(&law, law.discrete ? 500 : 100, true, 1000 + i);
        struct ng_tail tail;
        double p;
        OK(ng_tail_fit(ctx, &h, shape, &tail));
        OK(ng_bootstrap(ctx, &h, shape, &tail, 39, i, &p));
        seen[(int)(p * PARTS * 0.999)]++;
        ng_free(h.bins);
    }
    double expected = (double)SAMPLES / PARTS, chi_squared = 0;
    for (int i = 0; i < PARTS; i++)
        chi_squared += pow(seen[i] - expected, 2) / expected;
    ck_assert_msg(gsl_cdf_chisq_Q(chi_squared, PARTS - 1) > 0.001, "%d %d %d %d %d", seen[0],
                  seen[1], seen[2], seen[3], seen[4]);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_unbounded_law_follows_the_hurwitz_zeta_function);
    tcase_add_loop_test(tests, a_bounded_law_matches_its_sum_term_by_term, 0, NG_LENGTH(bounded));
    tcase_add_loop_test(tests, a_continuous_law_matches_its_integral, 0, NG_LENGTH(bounded));
    tcase_add_loop_test(tests, draws_follow_the_law, 0, NG_LENGTH(bounded));
    tcase_add_loop_test(tests, the_scan_finds_what_trying_every_xmin_finds, 0, 24);
    tcase_add_loop_test(tests, bootstrap_p_is_about_uniform_on_true_power_laws, 0, 4);
}
