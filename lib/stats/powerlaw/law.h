/* One power law: its probabilities, its best exponent, and draws from it. */
#ifndef NG_STATS_POWERLAW_LAW_H
#define NG_STATS_POWERLAW_LAW_H

#include "core/random.h"

/* With an xmax, any real exponent gives a law; without one it is above 1. */
struct ng_law {
    bool discrete;
    double xmin, xmax; /* xmax may be INFINITY */
    double alpha;
    double mass; /* the sum or integral of the weights, which ng_law_set_alpha keeps */
};

/* The chances of at least some value, and of more than it. */
struct ng_survival {
    double from, beyond;
};

/* ln(x / base), without loss when the two are close or overflow when they are far apart. */
double ng_log_ratio(double x, double base);

void ng_law_set_alpha(struct ng_law *law, double alpha);

/* Sets the exponent of greatest likelihood for a sample with this mean of ln(x / xmin). */
void ng_law_estimate(struct ng_law *law, double mean_log);

/* The variance of ln x, which is the Fisher information of one value. */
double ng_law_information(const struct ng_law *law);

/* Of a density, if the law is continuous. */
double ng_law_log_probability(const struct ng_law *law, double x);

struct ng_survival ng_law_survival(const struct ng_law *law, double x);

/* Draws a value, given that it is at least `from`. */
double ng_law_draw(const struct ng_law *law, double from, struct ng_random *random);

#endif
