#include "refine/goals.h"

#include <string.h>

/* In units. Within the first, a goal leaves room for the others. Beyond the second its pull stops
 * growing, so that one which cannot be met does not spoil the rest. */
#define FREE_GAP 0.5
#define WIDE_GAP 3.0

/* One goal at 1.3 units, and the rest met. Going on for that would change much and gain little. */
#define SLIGHT_LOSS 0.64

/* In units: how far a target is scattered, and how far a goal may aim beyond it. With that lead,
 * the last goal of a descent is met about when it reaches its target. */
#define SCATTER 0.6
#define MOST_LEAD 1.3

/* Where real networks differ, a unit takes in this share of their spread, but no more than that. */
#define OF_THE_SPREAD 0.25
#define MOST_SPREAD 0.15

/* Of the gap that a round has left. */
#define LEAD_A_ROUND 0.5

/* In a shortfall, a node that lacks a quarter of a degree counts as much as one more node. */
#define WEIGHT_OF_STEPS 4

/* The variance of a share of 1%, beyond which a tail is held no more closely. */
#define LEAST_VARIANCE 0.01

/* No unit is much finer than one case more or less. */
static double unit_of(const struct ng_goal *goal, double tolerance, double one_node)
{
    switch (goal->statistic->scale) {
    case NG_COUNT_SCALE:
        return fmax(tolerance, (ng_is_whole_number(goal->statistic) ? 0.8 : one_node) /
                                   (goal->target + goal->offset));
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
    double one_node = 1.0 / (s->traits & NG_COUNTS_TFS ? constraints->tfs : constraints->nodes);
    double magnitude = ng_is_distribution(s) ? 1
                       : goal.offset > 0     ? goal.target + goal.offset
                                             : ng_magnitude(s, goal.target);
    double tolerance = hypot(ng_tolerance(s, NG_TO_REFINE),
                             fmin(OF_THE_SPREAD * goal.spread / magnitude, MOST_SPREAD));
    goal.unit = unit_of(&goal, hypot(tolerance, doubt), one_node);
    goal.play = doubt > 0 ? 0 : 1 - unit_of(&goal, 0, one_node) / goal.unit;
    goals->upkeep |= s->incremental.upkeep;
    goals->of[goals->count++] = goal;
}

void ng_goals_drop(struct ng_goals *goals, unsigned upkeep)
{
    const struct ng_goal *const end = goals->of + goals->count;
    goals->count = 0;
    goals->upkeep = NG_UPKEEP_NONE;
    for (const struct ng_goal *goal = goals->of; goal < end; goal++) {
        if (goal->statistic->incremental.upkeep & upkeep)
            continue;
        goals->upkeep |= goal->statistic->incremental.upkeep;
        goals->of[goals->count++] = *goal;
    }
}

double ng_goal_target(const struct ng_goals *goals, const char *name)
{
    for (const struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        if (strcmp(goal->statistic->name, name) == 0)
            return goal->target;
    return NAN;
}

netgrow_status ng_goals_select(netgrow_context *ctx, const struct ng_goals *goals,
                               struct ng_selection **selection)
{
    NG_PASS(ng_selection_new(ctx, selection));
    for (int i = 0; i < goals->count; i++)
        ng_selection_add(*selection, goals->of[i].statistic);
    return NETGROW_OK;
}

void ng_goals_read(struct ng_goals *goals, const struct ng_selection *selection,
                   struct ng_measurement network)
{
    for (struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        goal->value = ng_measured(selection, network, goal->statistic, goal->threshold);
}

/* Not of the lesser degrees of the links: a small node that gains one only adds to those. */
void ng_goals_add_shortfalls(struct ng_goals *goals, const struct ng_running *running)
{
    for (struct ng_goal *g = goals->of; g < goals->of + goals->count; g++) {
        if (!ng_is_distribution(g->statistic) || g->statistic->recipe.variant == NG_LESSER_DEGREE ||
            !(fabs(g->value - g->target) > WIDE_GAP * g->unit))
            continue;
        int way = g->value > g->target ? 1 : -1;
        double bound = g->target + way * WIDE_GAP * g->unit;
        for (int64_t k = g->threshold - way; k >= 0 && (double)k < running->nodes; k -= way) {
            double beyond = ng_incremental_value(g->statistic, running, k) - bound;
            if (!(way * beyond > 0))
                break;
            g->value += beyond * fmin(1, WEIGHT_OF_STEPS / (double)(g->threshold + 1));
        }
    }
}

/* In units. The ratio is as symmetric as its log, and cheaper. */
static double excess_of(const struct ng_goal *goal)
{
    double value = isnan(goal->value) ? 0 : goal->value, unit = goal->unit;
    if (goal->offset > 0)
        unit *= sqrt(fabs((value + goal->offset) * (goal->target + goal->offset)));
    return (value - goal->target) / unit;
}

static double gap_of(const struct ng_goal *goal)
{
    return fabs(excess_of(goal) - goal->lead);
}

/* The points of one distribution move together, as do the statistics that rest on one partition,
 * of which the modularity falls as the conductance rises. */
void ng_goals_scatter(struct ng_goals *goals, struct ng_random *random)
{
    double shift = 0, of_partition = SCATTER * (2 * ng_random_unit(random) - 1);
    goals->scattered = true;
    for (struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++) {
        const struct ng_incremental_recipe *recipe = &goal->statistic->incremental;
        if (recipe->formula == ng_running_modularity || recipe->formula == ng_running_conductance)
            shift = recipe->formula == ng_running_modularity ? of_partition : -of_partition;
        else if (goal == goals->of || goal->statistic != goal[-1].statistic)
            shift = SCATTER * (2 * ng_random_unit(random) - 1);
        goal->target += shift * goal->play * goal->unit * (goal->offset > 0 ? goal->target : 1);
    }
}

void ng_goals_lead(struct ng_goals *goals, bool surveyed)
{
    for (struct ng_goal *g = goals->of; goals->scattered && g < goals->of + goals->count; g++) {
        double most = MOST_LEAD * g->play;
        if (ng_is_surveyed(g->statistic) == surveyed)
            g->lead = fmin(fmax(g->lead - LEAD_A_ROUND * excess_of(g), -most), most);
    }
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

double ng_goals_distance(const struct ng_goals *goals)
{
    double distance = 0;
    for (const struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        distance += ng_gap_loss(fabs(excess_of(goal)));
    return distance;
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
