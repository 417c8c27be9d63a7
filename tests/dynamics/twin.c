#include "dynamics/twin.h"

#include <math.h>
#include <string.h>

struct twin twin_of(const netgrow_kinetics *kinetics)
{
    netgrow_table *genes, *edges;
    OK(netgrow_kinetics_tables(ctx, kinetics, &genes, &edges));
    struct twin t = {.genes = (int)netgrow_table_row_count(genes)};
    ck_assert_int_le(t.genes, TWIN_GENES);
    for (int i = 0; i < t.genes; i++) {
        t.basal[i] = number_at(genes, "basal", i);
        t.maximum[i] = number_at(genes, "maximum", i);
        t.decay[i] = number_at(genes, "decay", i);
        t.noise[i] = number_at(genes, "noise", i);
        t.threshold[i] = number_at(genes, "threshold", i);
        t.hill[i] = number_at(genes, "hill", i);
        t.initial[i] = number_at(genes, "initial", i);
        t.is_linear[i] = strcmp(netgrow_table_texts(genes, "response")[i], "linear") == 0;
    }
    for (int64_t e = 0; e < netgrow_table_row_count(edges); e++)
        t.weight[row_of(genes, "gene", netgrow_table_texts(edges, "target")[e])]
                [row_of(genes, "gene", netgrow_table_texts(edges, "source")[e])] =
            number_at(edges, "weight", e);
    netgrow_table_free(genes);
    netgrow_table_free(edges);
    return t;
}

static void find_drift(const struct twin *t, const double *x, double *drift)
{
    double signal[TWIN_GENES];
    for (int j = 0; j < t->genes; j++) {
        double ratio = x[j] / t->threshold[j];
        double power = t->hill[j] == 2 ? ratio * ratio : pow(fmax(ratio, 0), t->hill[j]);
        signal[j] = t->hill[j] == 0 ? ratio : power / (1 + power);
    }
    for (int i = 0; i < t->genes; i++) {
        double input = t->basal[i];
        for (int j = 0; j < t->genes; j++)
            input += t->weight[i][j] * signal[j];
        double response = t->is_linear[i] ? fmax(input, 0) : 1 / (1 + exp(-input));
        drift[i] = t->is_held[i] ? 0 : t->decay[i] * (t->maximum[i] * response - x[i]);
    }
}

void twin_advance(const struct twin *twin, double *x, double time, double step)
{
    static const double ahead[] = {0, 0.5, 0.5, 1}, share[] = {1, 2, 2, 1};
    for (long left = lround(time / step); left > 0; left--) {
        double slope[TWIN_GENES] = {0}, sum[TWIN_GENES] = {0}, y[TWIN_GENES];
        for (int stage = 0; stage < 4; stage++) {
            for (int i = 0; i < twin->genes; i++)
                y[i] = x[i] + ahead[stage] * step * slope[i];
            find_drift(twin, y, slope);
            for (int i = 0; i < twin->genes; i++)
                sum[i] += share[stage] * slope[i];
        }
        for (int i = 0; i < twin->genes; i++)
            x[i] += step * sum[i] / 6;
    }
}

double twin_speed(const struct twin *twin, const double *x)
{
    double drift[TWIN_GENES], speed = 0;
    find_drift(twin, x, drift);
    for (int i = 0; i < twin->genes; i++)
        speed = fmax(speed, fabs(drift[i]));
    return speed;
}

/* dS/dt = J S + S J' + D is followed until it rests. */
void twin_covariance(const struct twin *twin, const double *x, double s[TWIN_GENES][TWIN_GENES])
{
    const double nudge = 1e-6, step = 0.05;
    const int n = twin->genes;
    double by_source[TWIN_GENES][TWIN_GENES] = {{0}}, y[TWIN_GENES],
           product[TWIN_GENES][TWIN_GENES];
    for (int j = 0; j < n; j++) {
        memcpy(y, x, (size_t)n * sizeof *x);
        y[j] += nudge;
        find_drift(twin, y, by_source[j]);
    }
    memset(s, 0, sizeof product);
    for (int left = 1000; left > 0; left--) {
        memset(product, 0, sizeof product);
        for (int i = 0; i < n * n * n; i++)
            product[i / n / n][i % n] +=
                by_source[i / n % n][i / n / n] / nudge * s[i / n % n][i % n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                s[i][j] += step * (product[i][j] + product[j][i]);
            s[i][i] += step * twin->noise[i] * twin->noise[i] * 2 * twin->decay[i] * x[i];
        }
    }
}
