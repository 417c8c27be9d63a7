#include "study/cloud.h"

#define DEGREES_OF_FREEDOM 10.0

static double covariance(const struct ng_cloud *cloud, const struct ng_trial *trials, int count,
                         int f, int g)
{
    double sum = 0;
    for (const struct ng_trial *t = trials; t < trials + count; t++)
        sum += (t->miss[f] - cloud->mean[f]) * (t->miss[g] - cloud->mean[g]);
    /* Few trials make correlations look stronger than they are. */
    return f == g ? sum / (count - 1) : sum / count;
}

void ng_cloud_fit(struct ng_cloud *cloud, int features, const struct ng_trial *trials, int count,
                  double blur)
{
    cloud->features = features;
    for (int f = 0; f < features; f++) {
        cloud->mean[f] = 0;
        for (int t = 0; t < count; t++)
            cloud->mean[f] += trials[t].miss[f] / count;
        for (int g = 0; g <= f; g++) {
            double rest = covariance(cloud, trials, count, f, g) + (f == g ? blur * blur : 0);
            for (int h = 0; h < g; h++)
                rest -= cloud->factor[f][h] * cloud->factor[g][h];
            cloud->factor[f][g] = g < f ? rest / cloud->factor[g][g] : sqrt(rest);
        }
    }
}

double ng_cloud_whiten(const struct ng_cloud *cloud, const double *miss, double *white)
{
    double squares = 0;
    for (int f = 0; f < cloud->features; f++) {
        double rest = (miss ? miss[f] : 0) - cloud->mean[f];
        for (int g = 0; g < f; g++)
            rest -= cloud->factor[f][g] * white[g];
        white[f] = rest / cloud->factor[f][f];
        squares += white[f] * white[f];
    }
    return squares;
}

double ng_cloud_log_density(const struct ng_cloud *cloud)
{
    double white[NG_MAX_FEATURES], squares = ng_cloud_whiten(cloud, NULL, white);
    double density =
        -(DEGREES_OF_FREEDOM + cloud->features) / 2 * log1p(squares / DEGREES_OF_FREEDOM);
    for (int f = 0; f < cloud->features; f++)
        density -= log(cloud->factor[f][f]);
    return density;
}
