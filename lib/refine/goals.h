/* What a network is steered toward, and how far it is from that. */
#ifndef NG_REFINE_GOALS_H
#define NG_REFINE_GOALS_H

#include "core/random.h"
#include "measure/selection.h"

enum {
    NG_MOST_GOALS = 256
};

/* What every network on the way must keep to. */
struct ng_constraints {
    int32_t nodes, tfs, most_regulators;
    bool directed, acyclic;
    int32_t deepest_core; /* that a move may add to; 0 for any */
    bool within_modules;  /* no edge may join two */
};

struct ng_goal {
    const struct ng_statistic *statistic;
    int64_t threshold; /* of a distribution, the goal is the share of the values up to this */
    double target;
    double spread;       /* among real networks of its kind, which widens the tolerance */
    double unit, offset; /* gaps are ratios of x + offset, or differences if that is 0 */
    double value;        /* of the network at hand */
    double play;         /* the share of the unit that is not due to counting in whole numbers */
    double lead;         /* in units: how far beyond the target it aims; see ng_goals_scatter */
};

/* Zeroed, there are none. */
struct ng_goals {
    unsigned upkeep; /* of enum ng_upkeep */
    bool scattered;
    int count;
    struct ng_goal of[NG_MOST_GOALS];
};

/* Adds a goal that has its statistic, which must have an incremental recipe, its threshold and its
 * target. `doubt` is how far off the target itself may be, and widens the tolerance. */
void ng_goals_add(struct ng_goals *goals, struct ng_goal goal, double doubt,
                  const struct ng_constraints *constraints);

/* Takes out the goals that need any of this upkeep. */
void ng_goals_drop(struct ng_goals *goals, unsigned upkeep);

/* NaN if there is no such goal. */
double ng_goal_target(const struct ng_goals *goals, const char *name);

/* A descent stops as soon as it is near enough, so every network would end on the side that the
 * model came from. This moves each target by chance, by up to about half a unit. From then on,
 * ng_goals_lead makes a goal that stays short of its target aim beyond it. It takes either the
 * surveyed goals or the others, since only a survey shows how far the first fall short. */
void ng_goals_scatter(struct ng_goals *goals, struct ng_random *random);
void ng_goals_lead(struct ng_goals *goals, bool surveyed);

/* Of their statistics. The caller frees it in any case. */
netgrow_status ng_goals_select(netgrow_context *ctx, const struct ng_goals *goals,
                               struct ng_selection **selection);

/* Sets each value. `selection` has the goals' statistics. */
void ng_goals_read(struct ng_goals *goals, const struct ng_selection *selection,
                   struct ng_measurement network);

/* A share up to a threshold is blind to a degree that is still far from it, so nothing would draw
 * that nearer. Where a distribution is far off, this adds to the value the steps that are missing.
 */
void ng_goals_add_shortfalls(struct ng_goals *goals, const struct ng_running *running);

/* 0 if all are within half a unit. */
double ng_goals_loss(const struct ng_goals *goals);
double ng_gap_loss(double gap);

/* The same from the targets themselves. A lead adds to the loss, although it tells of no fault. */
double ng_goals_distance(const struct ng_goals *goals);

enum {
    NG_UNMET_CASCADES = 1,
    NG_UNMET_OTHERS = 2
};

/* Which kinds of goal have one that is more than a unit off; 0 if all are met, or as good as. */
unsigned ng_goals_unmet(const struct ng_goals *goals);

#endif
