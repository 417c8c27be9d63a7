#include "infer/features.h"

#include "core/memory.h"

/* A distribution is matched at the values where the observed one passes these shares: the deciles,
 * and two points of the tail. */
static const double levels[] = {0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 0.99};

/* Together, the shares of a distribution count as this many numbers: its place, spread and tail. */
#define WEIGHT_OF_A_DISTRIBUTION 3.0

static double value_of(const struct ng_feature *feature, const struct ng_selection *selection,
                       struct ng_measurement network)
{
    double x = ng_measured(selection, network, feature->statistic, feature->threshold);
    x = isnan(x) ? 0 : x;
    return feature->offset > 0 ? log(fmax(x, 0) + feature->offset) : x;
}

static struct ng_feature number_feature(const struct ng_statistic *statistic, double observed)
{
    struct ng_feature feature = {.statistic = statistic,
                                 .offset = ng_ratio_offset(statistic),
                                 .unit = ng_tolerance(statistic, NG_TO_FIT) *
                                         ng_magnitude(statistic, observed),
                                 .weight = 1};
    /* A small count cannot be met more closely than one case more or less changes its log. */
    if (statistic->scale == NG_COUNT_SCALE)
        feature.unit = hypot(feature.unit, 1 / (fmax(observed, 0) + 2));
    return feature;
}

static void add_shares(struct ng_features *features, const struct ng_statistic *statistic,
                       const struct ng_distribution *observed)
{
    struct ng_feature share = {.statistic = statistic, .unit = ng_tolerance(statistic, NG_TO_FIT)};
    const struct ng_step *step = observed->steps;
    int first = features->count;
    /* If a model can have smaller values than were observed, their share must be held to 0. */
    share.threshold = step->value - 1;
    if (share.threshold >= ng_least_value(statistic))
        features->of[features->count++] = share;
    for (int i = 0; i < NG_LENGTH(levels); i++) {
        while (step->at_most < levels[i])
            step++;
        if (step->value > share.threshold) {
            share.threshold = step->value;
            features->of[features->count++] = share;
        }
    }
    for (int f = first; f < features->count; f++)
        features->of[f].weight = fmin(1, WEIGHT_OF_A_DISTRIBUTION / (features->count - first));
}

netgrow_status ng_features_choose(netgrow_context *ctx, const struct ng_selection *fitted,
                                  struct ng_measurement observed, struct ng_features *features)
{
    NG_PASS(NG_ALLOC(ctx, features->of,
                     fitted->numbers + fitted->distributions * (NG_LENGTH(levels) + 1)));
    for (int i = 0; i < fitted->numbers; i++)
        features->of[features->count++] = number_feature(fitted->of[i], observed.number[i]);
    for (int i = 0; i < fitted->distributions; i++)
        add_shares(features, fitted->of[fitted->numbers + i], &observed.distribution[i]);
    for (int f = 0; f < features->count; f++)
        features->of[f].observed = value_of(&features->of[f], fitted, observed);
    return NETGROW_OK;
}

void ng_features_residuals(const struct ng_features *features, const struct ng_selection *selection,
                           struct ng_measurement network, double *residual)
{
    for (int f = 0; f < features->count; f++) {
        const struct ng_feature *feature = &features->of[f];
        residual[f] = (value_of(feature, selection, network) - feature->observed) / feature->unit;
    }
}

double ng_features_error(const struct ng_features *features, const double *residual)
{
    double sum = 0, weights = 0;
    for (int f = 0; f < features->count; f++) {
        const struct ng_feature *feature = &features->of[f];
        double gap =
            fabs(residual[f]) * feature->unit / ng_magnitude(feature->statistic, feature->observed);
        sum += feature->weight * (ng_is_distribution(feature->statistic) ? gap : -expm1(-gap));
        weights += feature->weight;
    }
    return sum / weights;
}
