#include "study/posterior.h"

#include "study/cloud.h"
#include "study/sample.h"

#include <string.h>

enum {
    KEPT = NG_POSTERIOR_DRAWS
};

#define FIRST_REACH 0.3
#define LEAST_REACH 0.01
#define SECOND_REACH 3.5 /* standard deviations of the first posterior */

/* How far out the observed network may lie, against the farthest trial, in squared distance. */
#define PLAUSIBLE 2.0
#define WORTH_A_CLOSER_LOOK 6.0

/* Moves the KEPT nearest trials to the front, or gives false if too many failed. */
static bool keep_nearest(struct ng_trial *trials, int features)
{
    double distance[NG_POSTERIOR_BATCH] = {0}, values[NG_POSTERIOR_BATCH];
    for (int f = 0; f < features; f++) {
        for (int t = 0; t < NG_POSTERIOR_BATCH; t++)
            values[t] = trials[t].failed ? NAN : fabs(trials[t].miss[f]);
        struct ng_sample sample = ng_sample_of(values, NG_POSTERIOR_BATCH);
        if (sample.count < KEPT)
            return false;
        double typical = fmax(1, ng_quantile(&sample, 0.5));
        for (int t = 0; t < NG_POSTERIOR_BATCH; t++)
            distance[t] += trials[t].failed ? NAN : pow(trials[t].miss[f] / typical, 2);
    }
    memcpy(values, distance, sizeof values);
    double limit = ng_sample_of(values, NG_POSTERIOR_BATCH).sorted[KEPT - 1];
    for (int t = 0, kept = 0; t < NG_POSTERIOR_BATCH; t++)
        if (distance[t] <= limit)
            trials[kept++] = trials[t];
    return true;
}

static double dot(const double *a, const double *b, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* The trials' misses have been whitened, so each slope is a plain covariance. A draw is what is
 * left of a trial's parameter once its misses are moved to the observed network's. */
static void regress(const struct ng_trial *trials, int features, const double *observed, int i,
                    struct ng_posterior *posterior)
{
    double mean = 0, slope[NG_MAX_FEATURES] = {0};
    for (int t = 0; t < KEPT; t++)
        mean += trials[t].at[i] / KEPT;
    for (int t = 0; t < KEPT; t++)
        for (int f = 0; f < features; f++)
            slope[f] += trials[t].miss[f] * (trials[t].at[i] - mean) / KEPT;
    double centre = mean + dot(slope, observed, features);
    double overfit = sqrt((KEPT + dot(observed, observed, features)) / (KEPT - features - 1));
    for (int t = 0; t < KEPT; t++) {
        double residual = trials[t].at[i] - mean - dot(slope, trials[t].miss, features);
        posterior->draws[t][i] = fmin(1, fmax(0, centre + overfit * residual));
    }
    posterior->at[i] = fmin(1, fmax(0, centre));
}

/* `outlying` gets the squared distance of the observed network over that of the farthest trial. */
static netgrow_status infer(struct ng_simulator *simulator, const struct ng_box *box,
                            struct ng_posterior *posterior, double *outlying)
{
    struct ng_trial *trials = simulator->trials;
    int features = simulator->features->count;
    *outlying = INFINITY;
    NG_PASS(ng_simulate(simulator, posterior->cell, box, NG_POSTERIOR_BATCH));
    if (!keep_nearest(trials, features))
        return NETGROW_OK;

    struct ng_cloud cloud;
    double observed[NG_MAX_FEATURES], farthest = 1;
    ng_cloud_fit(&cloud, features, trials, KEPT, NG_LEAST_BLUR);
    for (int t = 0; t < KEPT; t++)
        farthest = fmax(farthest, ng_cloud_whiten(&cloud, trials[t].miss, trials[t].miss));
    *outlying = ng_cloud_whiten(&cloud, NULL, observed) / farthest;
    posterior->log_evidence = ng_cloud_log_density(&cloud);
    for (int i = 0; i < posterior->cell->dimensions; i++) {
        regress(trials, features, observed, i, posterior);
        posterior->log_evidence += log(box->high[i] - box->low[i]);
    }
    return NETGROW_OK;
}

netgrow_status ng_posterior_near(struct ng_simulator *simulator, const struct ng_cell_space *cell,
                                 const double *at, struct ng_posterior *posterior)
{
    struct ng_box box = ng_box_around(at, FIRST_REACH);
    double outlying;
    *posterior = (struct ng_posterior){.cell = cell};
    NG_PASS(infer(simulator, &box, posterior, &outlying));
    if (cell->dimensions > 0 && outlying <= WORTH_A_CLOSER_LOOK) {
        for (int i = 0; i < cell->dimensions; i++) {
            double draws[KEPT];
            for (int t = 0; t < KEPT; t++)
                draws[t] = posterior->draws[t][i];
            double reach = fmax(LEAST_REACH, SECOND_REACH * ng_sample_of(draws, KEPT).sd);
            box.low[i] = fmax(0, posterior->at[i] - reach);
            box.high[i] = fmin(1, posterior->at[i] + reach);
        }
        NG_PASS(infer(simulator, &box, posterior, &outlying));
    }
    posterior->plausible = outlying <= PLAUSIBLE;
    return NETGROW_OK;
}
