#include "refine/goals.h"

/* In units. Within the first, a goal leaves room for the others. Beyond the second its pull stops
 * growing, so that one which cannot be met does not spoil the rest. */
#define FREE_GAP 0.5
#define WIDE_GAP 3.0

/* One goal at 1.3 units, and the rest met. Going on for that would change much and gain little. */
#define SLIGHT_LOSS 0.64

/* The variance of a share of 1%, beyond which a tail is held no more closely. */
#define LEAST_VARIANCE 0.01

/* No unit is much finer than one case more or less. */
static double unit_of(const struct ng_goal *goal, double tolerance, double one_node)
{
    switch (goal->statistic->scale) {
    case NG_COUNT_SCALE:
        return fmax(tolerance, 0.8 / (goal->target + goal->offset));
    case NG_SHARE_SCALE:
        return fmax(tolerance, fmin(one_node / (goal->target + goal->offset), 0.5));
    case NG_DISTRIBUTION_SCALE: /* the tails are held more closely, as a binomial share would be */
        return fmax(2 * tolerance * sqrt(fmax(goal->target * (1 - goal->target), LEAST_VARIANCE)),
                    one_node);
    default:
        return tolerance * ng_magnitude(goal->statistic, goal->target);
    }
}

void ng_goals_add(struct ng_goals *goals, struct ng_goal goal, double doubt,
                  const struct ng_constraints *constraints)
{
    const struct ng_statistic *s = goal.statistic;
    NG_CHECK(s->incremental.exists && goals->count < NG_MOST_GOALS);
    goal.offset = ng_ratio_offset(s);
    goal.unit = unit_of(&goal, hypot(ng_tolerance(s, NG_TO_REFINE), doubt),
                        1.0 / (s->traits & NG_COUNTS_TFS ? constraints->tfs : constraints->nodes));
    goals->upkeep |= s->incremental.upkeep;
    goals->of[goals->count++] = goal;
}

void ng_goals_read(struct ng_goals *goals, const struct ng_selection *selection,
                   struct ng_measurement network)
{
    for (struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        goal->value = ng_measured(selection, network, goal->statistic, goal->threshold);
}

/* In units. The ratio is as symmetric as its log, and cheaper. */
static double gap_of(const struct ng_goal *goal)
{
    double value = isnan(goal->value) ? 0 : goal->value, unit = goal->unit;
    if (goal->offset > 0)
        unit *= sqrt(fabs((value + goal->offset) * (goal->target + goal->offset)));
    return fabs(value - goal->target) / unit;
}

double ng_gap_loss(double gap)
{
    double beyond = NG_MAX(gap - FREE_GAP, 0), pull = NG_MIN(beyond, WIDE_GAP);
    return pull * (2 * beyond - pull);
}

double ng_goals_loss(const struct ng_goals *goals)
{
    double loss = 0;
    for (const struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        loss += ng_gap_loss(gap_of(goal));
    return loss;
}

unsigned ng_goals_unmet(const struct ng_goals *goals)
{
    unsigned unmet = 0;
    for (const struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        if (gap_of(goal) > 1)
            unmet |= goal->statistic->incremental.upkeep == NG_UPKEEP_CASCADES ? NG_UNMET_CASCADES
                                                                               : NG_UNMET_OTHERS;
    return unmet && ng_goals_loss(goals) > SLIGHT_LOSS ? unmet : 0;
}
