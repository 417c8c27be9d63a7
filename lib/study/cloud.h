/* The mean and covariance of the misses of some trials: how near to the observed network they come,
 * given that their misses go together. */
#ifndef NG_STUDY_CLOUD_H
#define NG_STUDY_CLOUD_H

#include "study/surface.h"

struct ng_cloud {
    int features;
    double mean[NG_MAX_FEATURES];
    double factor[NG_MAX_FEATURES][NG_MAX_FEATURES]; /* Cholesky's, of the covariance */
};

/* Keeps a feature that never varies, or that repeats another, from counting without limit. */
#define NG_LEAST_BLUR 0.1

/* Of two or more trials, none of them failed, with noise of spread `blur` added to each feature. */
void ng_cloud_fit(struct ng_cloud *cloud, int features, const struct ng_trial *trials, int count,
                  double blur);

/* Writes a point's coordinates in which the cloud is round and of unit spread, and gives their sum
 * of squares. NULL stands for the observed network, which misses by nothing. */
double ng_cloud_whiten(const struct ng_cloud *cloud, const double *miss, double *white);

/* At the observed network, up to a constant. The law is Student's, whose long tails keep one bad
 * miss from deciding; a vague cloud loses through its volume. */
double ng_cloud_log_density(const struct ng_cloud *cloud);

#endif
