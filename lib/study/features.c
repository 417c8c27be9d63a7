#include "study/features.h"

/* The relative miss that counts as 1; 0 where the statistic is held out. */
static const struct {
    double undirected, directed;
} units[NG_STATISTICS] = {
    [NG_EDGES] = {0.015, 0.015},   [NG_MEAN_CLUSTERING] = {0.08, 0.08},
    [NG_TRANSITIVITY] = {0.15, 0}, [NG_ASSORTATIVITY] = {0.08, 0.08},
    [NG_TFS] = {0, 0.015},         [NG_MUTUAL_PAIRS] = {0, 0.25},
    [NG_DOWNLINKS] = {0, 0.08},    [NG_UPLINKS] = {0, 0.08},
    [NG_FFLS] = {0, 0.08},         [NG_BIFANS] = {0, 0.08},
};

/* A distribution is matched at the values where the observed one passes these shares. */
static const double levels[] = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 0.99};

#define SHARE_UNIT 0.015
#define TF_SHARE_UNIT 0.025 /* there are fewer TFs to count */
#define SLIGHT_ASSORTATIVITY 0.15
#define SLIGHT_CLUSTERING 0.005

static double unit_of(enum ng_statistic statistic, bool directed)
{
    return directed ? units[statistic].directed : units[statistic].undirected;
}

bool ng_statistic_is_fitted(enum ng_statistic statistic, bool directed)
{
    return unit_of(statistic, directed) > 0;
}

static double value_of(const struct ng_feature *feature, const struct ng_profile *profile)
{
    if (feature->is_share)
        return ng_share_at_most(&profile->distribution[feature->which], feature->threshold);
    double x = isnan(profile->statistic[feature->which]) ? 0 : profile->statistic[feature->which];
    return feature->knee > 0 ? log(x + feature->knee) : x;
}

static void add(struct ng_features *features, struct ng_feature feature,
                const struct ng_profile *observed)
{
    feature.observed = value_of(&feature, observed);
    features->of[features->count++] = feature;
}

static void add_statistic(struct ng_features *features, enum ng_statistic statistic, double unit,
                          const struct ng_profile *observed)
{
    double x = observed->statistic[statistic];
    struct ng_feature feature = {.which = statistic, .unit = unit, .worth = 1};
    if (statistic == NG_ASSORTATIVITY) {
        feature.unit *= fmax(fabs(x), SLIGHT_ASSORTATIVITY);
    } else if (statistic == NG_MEAN_CLUSTERING || statistic == NG_TRANSITIVITY) {
        feature.knee = SLIGHT_CLUSTERING;
    } else {
        /* A small count cannot be met more closely than its graininess. */
        feature.knee = 1;
        feature.unit = hypot(unit, 1 / (x + 2));
    }
    add(features, feature, observed);
}

static void add_shares(struct ng_features *features, enum ng_node_value which,
                       const struct ng_profile *observed)
{
    const struct ng_distribution *d = &observed->distribution[which];
    struct ng_feature share = {.is_share = true,
                               .which = which,
                               .unit = which == NG_OUT_DEGREE ? TF_SHARE_UNIT : SHARE_UNIT};
    int first = features->count;
    share.threshold = d->steps[0].value - 1;
    if (share.threshold >= (which == NG_OUT_DEGREE))
        add(features, share, observed);
    const struct ng_step *step = d->steps;
    for (int i = 0; i < NG_LENGTH(levels); i++) {
        while (step->at_most < levels[i])
            step++;
        if (step->value > share.threshold) {
            share.threshold = step->value;
            add(features, share, observed);
        }
    }
    for (int f = first; f < features->count; f++)
        features->of[f].worth = fmin(1, 3.0 / (features->count - first));
}

void ng_features_choose(const struct ng_profile *observed, bool directed,
                        struct ng_features *features)
{
    features->count = 0;
    for (enum ng_statistic s = 0; s < NG_STATISTICS; s++)
        if (ng_statistic_is_fitted(s, directed))
            add_statistic(features, s, unit_of(s, directed), observed);
    for (enum ng_node_value which = 0; which < NG_NODE_VALUES; which++)
        if (ng_value_is_fitted(which, directed))
            add_shares(features, which, observed);
}

void ng_features_misses(const struct ng_features *features, const struct ng_profile *profile,
                        double *miss)
{
    for (int f = 0; f < features->count; f++) {
        const struct ng_feature *feature = &features->of[f];
        miss[f] = (value_of(feature, profile) - feature->observed) / feature->unit;
    }
}
