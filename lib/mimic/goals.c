#include "mimic/goals.h"

#include <string.h>

/* What a statistic changes with, so that a look-alike which differs in that need not meet it. */
enum {
    ON_SIZE = 1, /* the others are kept: a count for each node, and a share as it is */
    ON_TFS = 2,
    ON_CAP = 4,
    ON_CYCLES = 8,
    ON_CORE = 16 /* the largest set of cycles, which matters only if it is large */
};

/* The gaps that are near enough, as ratios and for a distribution as a share of its items. */
#define FINE 0.01
#define TIGHT 0.02
#define CLOSE 0.04
#define LOOSE 0.08

/* Past this log of the change in what a statistic depends on, the real value says nothing. */
#define MOST_STRETCH 0.7

/* In units. Within the first, a goal leaves room for the others. Beyond the second its pull stops
 * growing, so that one which cannot be met does not spoil the rest. */
#define FREE_GAP 0.5
#define WIDE_GAP 3.0

/* One goal at 1.3 units, and the rest met. Going on for that would change much and gain little. */
#define SLIGHT_LOSS 0.64

static const struct aim {
    const char *name;
    double tolerance;
    unsigned depends, follow;
} aims[NG_QUANTITIES] = {
    [NG_Q_EDGES] = {"edges", TIGHT, 0, 0},
    [NG_Q_MAX_DEGREE] = {"max_degree", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_MEAN_CLUSTERING] = {"mean_clustering", CLOSE, 0, 0},
    [NG_Q_TRANSITIVITY] = {"transitivity", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_ASSORTATIVITY] = {"assortativity", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_LEAF_SHARE] = {"leaf_share", CLOSE, 0, 0},
    [NG_Q_WEIGHTED_CLUSTERING] = {"weighted_clustering", LOOSE, ON_SIZE, 0},
    [NG_Q_MEAN_KNN] = {"mean_knn", CLOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_PATHS4] = {"paths4", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_STARS4] = {"stars4", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_CYCLES4] = {"cycles4", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_PAWS] = {"paws", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_DIAMONDS] = {"diamonds", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_CLIQUES4] = {"cliques4", LOOSE, ON_SIZE, NG_FOLLOW_QUADS},
    [NG_Q_TWIN_SHARE] = {"twin_share", LOOSE, 0, 0},
    [NG_Q_MAX_OUT_DEGREE] = {"max_out_degree", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_MAX_IN_DEGREE] = {"max_in_degree", LOOSE, ON_SIZE | ON_TFS | ON_CAP, 0},
    [NG_Q_MUTUAL_PAIRS] = {"mutual_pairs", LOOSE, ON_SIZE | ON_TFS | ON_CYCLES, 0},
    [NG_Q_DOWNLINKS] = {"downlinks", CLOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_DOWNLINKS_TTG] = {"downlinks_ttg", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_DOWNLINKS_TTT] = {"downlinks_ttt", LOOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_UPLINKS] = {"uplinks", CLOSE, ON_SIZE | ON_CAP, 0},
    [NG_Q_THREE_CHAINS] = {"three_chains", LOOSE, ON_SIZE | ON_TFS | ON_CAP, 0},
    [NG_Q_FFLS] = {"ffls", CLOSE, 0, 0},
    [NG_Q_ROOT_TF_SHARE] = {"root_tf_share", LOOSE, 0, 0},
    [NG_Q_TF_EDGE_SHARE] = {"tf_edge_share", LOOSE, ON_TFS, 0},
    [NG_Q_PROMOTER_SHARE] = {"promoter_share", LOOSE, ON_TFS, 0},
    [NG_Q_BIFANS] = {"bifans", CLOSE, ON_SIZE | ON_TFS | ON_CAP, NG_FOLLOW_TF_PAIRS},
    [NG_Q_COREGULATING_PAIRS] = {"coregulating_pairs", LOOSE, ON_SIZE | ON_TFS | ON_CAP,
                                 NG_FOLLOW_TF_PAIRS},
    [NG_Q_PARTNER_OVERLAP] = {"partner_overlap", LOOSE, ON_SIZE | ON_TFS, NG_FOLLOW_TF_PAIRS},
    [NG_Q_LARGEST_SCC] = {"largest_scc", LOOSE, ON_SIZE | ON_TFS | ON_CYCLES, NG_FOLLOW_CASCADES},
    [NG_Q_DEPTH] = {"depth", LOOSE, ON_SIZE | ON_TFS | ON_CORE, NG_FOLLOW_CASCADES},
    [NG_Q_MEAN_REACH] = {"mean_reach", LOOSE, ON_SIZE | ON_TFS | ON_CORE, NG_FOLLOW_CASCADES},
    [NG_Q_TOTAL_DEGREES] = {"ks_total_degree", TIGHT, ON_TFS, 0},
    [NG_Q_IN_DEGREES] = {"ks_in_degree", TIGHT, 0, 0},
    [NG_Q_OUT_DEGREES] = {"ks_out_degree", CLOSE, ON_SIZE | ON_TFS, 0},
    [NG_Q_LESSER_DEGREES] = {"ks_rich_club", FINE, ON_SIZE | ON_TFS | ON_CAP, 0},
};

/* These follow from the model's parameters or from the signs, and are kept at any size. */
static const char *const given[] = {"nodes",
                                    "components",
                                    "tfs",
                                    "self_loops",
                                    "activation_share",
                                    "pure_tf_share",
                                    "coherent_ffl_share",
                                    "repressing_loop_share"};

static const struct aim *aim_of(const struct ng_statistic *statistic)
{
    for (const struct aim *aim = aims; aim < aims + NG_QUANTITIES; aim++)
        if (strcmp(aim->name, statistic->name) == 0)
            return aim;
    return NULL;
}

bool ng_is_steered(const struct ng_statistic *statistic)
{
    for (int i = 0; i < NG_LENGTH(given); i++)
        if (strcmp(given[i], statistic->name) == 0)
            return true;
    return aim_of(statistic) != NULL;
}

static double in_proportion(const struct ng_profile_row *row, double scale)
{
    bool grows =
        row->statistic->scale == NG_COUNT_SCALE && row->statistic->needs != NG_NEEDS_COMPONENTS;
    return grows ? row->value * scale : row->value;
}

double ng_expected(const struct ng_profile_row *row, double scale)
{
    const struct aim *aim = aim_of(row->statistic);
    bool kept = aim ? !(aim->depends & ON_SIZE) : ng_is_steered(row->statistic);
    return kept || scale == 1 ? in_proportion(row, scale) : NAN;
}

/* The log of the greatest change in what the aim depends on. */
static double stretch_of(const struct aim *aim, const struct ng_profile *profile,
                         const struct ng_order *order)
{
    double scale = order->nodes / ng_profile_value(profile, "nodes");
    double stretch = aim->depends & ON_SIZE ? fabs(log(scale)) : 0;
    if (order->directed && aim->depends & ON_TFS)
        stretch = fmax(stretch, fabs(log(order->tfs / scale / ng_profile_value(profile, "tfs"))));
    if (order->directed && aim->depends & ON_CAP)
        stretch =
            fmax(stretch, log(ng_profile_value(profile, "max_in_degree") / order->most_regulators));
    if (order->acyclic && aim->depends & ON_CORE) /* of TFs in a core, all reach as far */
        stretch = fmax(stretch, 4 * (ng_profile_value(profile, "largest_scc") - 1) /
                                    ng_profile_value(profile, "tfs"));
    return order->acyclic && aim->depends & ON_CYCLES ? INFINITY : stretch;
}

/* No unit is much finer than one case more or less. */
static void set_unit(struct ng_goal *goal, double tolerance, const struct ng_order *order)
{
    bool of_tfs = goal->quantity == NG_Q_OUT_DEGREES || goal->quantity == NG_Q_ROOT_TF_SHARE;
    double one_node = 1.0 / (of_tfs ? order->tfs : order->nodes);
    switch (goal->statistic->scale) {
    case NG_COUNT_SCALE:
        goal->offset = 1;
        goal->unit = fmax(tolerance, 0.8 / (goal->target + 1));
        break;
    case NG_SHARE_SCALE:
        goal->offset = 0.002;
        goal->unit = fmax(tolerance, fmin(one_node / (goal->target + goal->offset), 0.5));
        break;
    case NG_CORRELATION_SCALE:
    case NG_REAL_SCALE:
        goal->unit = tolerance * fmax(fabs(goal->target), 0.15);
        break;
    case NG_DISTRIBUTION_SCALE: /* the tails are held more closely, as a binomial share would be */
        goal->unit =
            fmax(2 * tolerance * sqrt(fmax(goal->target * (1 - goal->target), 0.01)), one_node);
    }
}

void ng_goals_choose(const struct ng_profile *profile, const struct ng_order *order,
                     struct ng_goals *goals)
{
    double scale = order->nodes / ng_profile_value(profile, "nodes");
    goals->count = 0;
    goals->follow = 0;
    for (const struct ng_profile_row *row = profile->rows; row < profile->rows + profile->count;
         row++) {
        const struct aim *aim = aim_of(row->statistic);
        if (!aim || !(row->statistic->suits & ng_network_kind(order->directed)))
            continue;
        double stretch = stretch_of(aim, profile, order);
        struct ng_goal goal = {.quantity = (enum ng_quantity)(aim - aims),
                               .statistic = row->statistic,
                               .threshold = row->threshold,
                               .target = in_proportion(row, scale)};
        if (stretch > MOST_STRETCH || row->threshold >= order->nodes ||
            (goal.quantity == NG_Q_IN_DEGREES && row->threshold >= order->most_regulators) ||
            (aim->follow == NG_FOLLOW_TF_PAIRS && order->tfs > NG_MOST_PAIRED_TFS))
            continue;
        set_unit(&goal,
                 hypot(aim->tolerance, ng_is_distribution(row->statistic) ? stretch / 4 : stretch),
                 order);
        goals->follow |= aim->follow;
        goals->of[goals->count++] = goal;
    }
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
            unmet |= aims[goal->quantity].follow == NG_FOLLOW_CASCADES ? NG_UNMET_CASCADES
                                                                       : NG_UNMET_OTHERS;
    return unmet && ng_goals_loss(goals) > SLIGHT_LOSS ? unmet : 0;
}
