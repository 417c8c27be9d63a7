/* Everything here is a sum or integral of weights (x / anchor)^-alpha, where the anchor is the
 * heavier end of the range. Scaled so, none overflows or vanishes, as the Hurwitz zeta function
 * does for the large exponents of short tails. */
#include "stats/powerlaw/law.h"

#include <float.h>
#include <math.h>

/* Sums of w, w t and w t^2 over weights w, where t = ln(x / anchor). */
struct moments {
    double mass, first, second;
};

double ng_log_ratio(double x, double base)
{
    double ratio = x / base;
    if (ratio > 0.9 && ratio < 1.1)
        return log1p((x - base) / base);
    return isnormal(ratio) ? log(ratio) : log(x) - log(base);
}

/* A continuous law weighs ln x rather than x, which takes 1 from its exponent. */
static double decay(const struct ng_law *law)
{
    return law->discrete ? law->alpha : law->alpha - 1;
}

static double anchor(const struct ng_law *law)
{
    return decay(law) >= 0 ? law->xmin : law->xmax;
}

static void add(struct moments *sum, double mass, double mean, double variance)
{
    sum->mass += mass;
    sum->first += mass * mean;
    sum->second += mass * (mean * mean + variance);
}

/* The integral of exp(-rate u) from 0 to `length`. */
static double exponential_mass(double rate, double length)
{
    if (isinf(length))
        return 1 / rate;
    return rate == 0 ? length : -expm1(-rate * length) / rate;
}

/* The mean and variance of u under those weights, for rate >= 0. */
static void exponential_spread(double rate, double length, double *mean, double *variance)
{
    double z = rate * length;
    if (z > 50) {
        *mean = 1 / rate;
        *variance = *mean * *mean;
    } else if (z > 0.02) {
        double excess = 1 / expm1(z);
        *mean = length * (1 / z - excess);
        *variance = length * length * (1 / (z * z) - excess * (1 + excess));
    } else {
        *mean = length * (0.5 - z / 12 + z * z * z / 720);
        *variance = length * length * (1.0 / 12 - z * z / 240);
    }
}

/* The integral from `from` to xmax, taken from its heavier end. */
static void add_integral(const struct ng_law *law, double from, struct moments *sum)
{
    double rate = law->alpha - 1, end = rate >= 0 ? from : law->xmax;
    double length = isinf(law->xmax) ? INFINITY : ng_log_ratio(law->xmax, from);
    double t = end == anchor(law) ? 0 : ng_log_ratio(end, anchor(law));
    double height = exp(-decay(law) * t) * (law->discrete ? end : 1), mean, variance;
    exponential_spread(fabs(rate), length, &mean, &variance);
    add(sum, height * exponential_mass(fabs(rate), length), rate >= 0 ? t + mean : t - mean,
        variance);
}

/* A function of alpha with its first two derivatives. */
struct jet {
    double value, slope, bend;
};

/* The product with (alpha + k) / x, given 1 / x. */
static struct jet rise(struct jet f, double alpha_plus_k, double inverse)
{
    return (struct jet){f.value * alpha_plus_k * inverse,
                        (f.slope * alpha_plus_k + f.value) * inverse,
                        (f.bend * alpha_plus_k + 2 * f.slope) * inverse};
}

/* What the Euler-Maclaurin formula adds to the integral at its lower (side 1) or upper (side -1)
 * end. Each derivative by alpha brings down a factor -t, which gives the moments. */
static void add_end(const struct ng_law *law, double x, double side, struct moments *sum)
{
    /* B(2j) / (2j)!, for Bernoulli numbers B. */
    static const double coefficient[] = {1.0 / 12,         -1.0 / 720,     1.0 / 30240,
                                         -1.0 / 1209600,   1.0 / 47900160, -691.0 / 1307674368000,
                                         1.0 / 74724249600};
    double inverse = 1 / x;
    struct jet c = {0.5, 0, 0}, term = rise((struct jet){side, 0, 0}, law->alpha, inverse);
    for (int j = 0; j < NG_LENGTH(coefficient); j++) {
        c.value += coefficient[j] * term.value;
        c.slope += coefficient[j] * term.slope;
        c.bend += coefficient[j] * term.bend;
        term = rise(rise(term, law->alpha + 2 * j + 1, inverse), law->alpha + 2 * j + 2, inverse);
    }
    double t = ng_log_ratio(x, anchor(law)), weight = exp(-law->alpha * t);
    sum->mass += weight * c.value;
    sum->first += weight * (t * c.value - c.slope);
    sum->second += weight * (t * t * c.value - 2 * t * c.slope + c.bend);
}

/* Term by term from the heavier end. A long range comes here only where the weights fall fast. */
static void add_terms(const struct ng_law *law, double from, double to, struct moments *sum)
{
    double heaviest = 0;
    for (int64_t k = 0; (double)k <= to - from; k++) {
        double t = ng_log_ratio(law->alpha >= 0 ? from + (double)k : to - (double)k, anchor(law));
        double weight = exp(-law->alpha * t);
        add(sum, weight, t, 0);
        heaviest = NG_MAX(heaviest, weight);
        if (!(weight > heaviest * 1e-25))
            break;
    }
}

static struct moments moments_from(const struct ng_law *law, double from)
{
    struct moments sum = {0};
    if (!law->discrete) {
        add_integral(law, from, &sum);
        return sum;
    }
    /* From here on the formula is good to about 12 digits. */
    double smooth = NG_MAX(from, ceil(fabs(law->alpha)) + 9);
    if (smooth > from)
        add_terms(law, from, NG_MIN(smooth - 1, law->xmax), &sum);
    if (smooth <= law->xmax) {
        add_integral(law, smooth, &sum);
        add_end(law, smooth, 1, &sum);
        if (isfinite(law->xmax))
            add_end(law, law->xmax, -1, &sum);
    }
    return sum;
}

static double variance_of(struct moments m)
{
    double mean = m.first / m.mass;
    return m.second / m.mass - mean * mean;
}

void ng_law_set_alpha(struct ng_law *law, double alpha)
{
    law->alpha = alpha;
    law->mass = moments_from(law, law->xmin).mass;
}

double ng_law_information(const struct ng_law *law)
{
    return variance_of(moments_from(law, law->xmin));
}

/* For when Newton's step leaves the bracket. */
static double fall_back(double low, double high)
{
    if (isinf(low))
        return high - 1 - fabs(high);
    return isinf(high) ? low + 1 + fabs(low) : (low + high) / 2;
}

/* The likelihood peaks where the law's mean of ln(x / xmin) is the sample's. That mean falls as
 * alpha rises, and its logarithm is nearly straight, so Newton's method takes two or three steps.
 */
void ng_law_estimate(struct ng_law *law, double mean_log)
{
    bool bounded = isfinite(law->xmax);
    if (!law->discrete && !bounded) {
        /* Not through ng_law_set_alpha: a continuous scan comes here once for every value. */
        law->alpha = 1 + 1 / mean_log;
        law->mass = 1 / (law->alpha - 1);
        return;
    }
    double length = bounded ? ng_log_ratio(law->xmax, law->xmin) : INFINITY;
    double tolerance = 1e-7 * NG_MIN(mean_log, length - mean_log);
    double low = bounded ? -INFINITY : 1, high = INFINITY;
    law->alpha = 1 + 1 / (mean_log + (law->discrete ? -log1p(-0.5 / law->xmin) : 0));
    for (int step = 0; step < 200; step++) {
        struct moments m = moments_from(law, law->xmin);
        double mean = m.first / m.mass + (decay(law) >= 0 ? 0 : length);
        *(mean > mean_log ? &low : &high) = law->alpha;
        double next = law->alpha + log(mean / mean_log) * mean / variance_of(m);
        bool inside = next > low && next < high;
        if (fabs(mean - mean_log) <= tolerance) {
            law->alpha = inside ? next : law->alpha;
            break;
        }
        law->alpha = inside ? next : fall_back(low, high);
    }
    ng_law_set_alpha(law, law->alpha);
}

double ng_law_log_probability(const struct ng_law *law, double x)
{
    double log_weight = -decay(law) * ng_log_ratio(x, anchor(law));
    return log_weight - log(law->mass) - (law->discrete ? 0 : log(x));
}

struct ng_survival ng_law_survival(const struct ng_law *law, double x)
{
    double weight = exp(-decay(law) * ng_log_ratio(x, anchor(law)));
    if (!law->discrete && isinf(law->xmax))
        return (struct ng_survival){weight, weight};
    double from = moments_from(law, x).mass / law->mass;
    return (struct ng_survival){from, law->discrete ? from - weight / law->mass : from};
}

/* A value from `from` to `to` with density x^-alpha, less `from`. */
static double draw_excess(double alpha, double from, double to, struct ng_random *random)
{
    double rate = fabs(alpha - 1), length = ng_log_ratio(to, from);
    double share = ng_random_unit(random) * exponential_mass(rate, length);
    double u = rate == 0 ? share : -log1p(-rate * share) / rate;
    return from * expm1(alpha >= 1 ? u : NG_MAX(0, length - u));
}

/* The mean weight from x to x + 1, over the weight at x. It is monotonic in x. */
static double step_weight(double alpha, double x)
{
    return x * exponential_mass(alpha - 1, log1p(1 / x));
}

/* A discrete draw is a continuous one rounded down, with the bias of rounding rejected away. */
double ng_law_draw(const struct ng_law *law, double from, struct ng_random *random)
{
    double largest = NG_MIN(law->xmax, DBL_MAX);
    if (!law->discrete)
        return fmin(from + draw_excess(law->alpha, from, law->xmax, random), largest);
    double least = step_weight(law->alpha, law->alpha >= 0 ? from : law->xmax);
    for (;;) {
        double x =
            fmin(from + floor(draw_excess(law->alpha, from, law->xmax + 1, random)), largest);
        if (!(ng_random_unit(random) * step_weight(law->alpha, x) > least))
            return x;
    }
}
