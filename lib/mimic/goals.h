/* What a look-alike is steered toward, and how far it is from that. */
#ifndef NG_MIMIC_GOALS_H
#define NG_MIMIC_GOALS_H

#include "measure/selection.h"
#include "models/profile.h"

/* The statistics that can be followed while a network changes. */
enum ng_quantity {
    NG_Q_EDGES,
    NG_Q_MAX_DEGREE,
    NG_Q_MEAN_CLUSTERING,
    NG_Q_TRANSITIVITY,
    NG_Q_ASSORTATIVITY,
    NG_Q_LEAF_SHARE,
    NG_Q_WEIGHTED_CLUSTERING,
    NG_Q_MEAN_KNN,

    NG_Q_PATHS4,
    NG_Q_STARS4,
    NG_Q_CYCLES4,
    NG_Q_PAWS,
    NG_Q_DIAMONDS,
    NG_Q_CLIQUES4,
    NG_Q_TWIN_SHARE,

    NG_Q_MAX_OUT_DEGREE,
    NG_Q_MAX_IN_DEGREE,
    NG_Q_MUTUAL_PAIRS,
    NG_Q_DOWNLINKS,
    NG_Q_DOWNLINKS_TTG,
    NG_Q_DOWNLINKS_TTT,
    NG_Q_UPLINKS,
    NG_Q_THREE_CHAINS,
    NG_Q_FFLS,
    NG_Q_ROOT_TF_SHARE,
    NG_Q_TF_EDGE_SHARE,
    NG_Q_PROMOTER_SHARE,

    NG_Q_BIFANS,
    NG_Q_COREGULATING_PAIRS,
    NG_Q_PARTNER_OVERLAP,

    NG_Q_LARGEST_SCC,
    NG_Q_DEPTH,
    NG_Q_MEAN_REACH,

    NG_Q_TOTAL_DEGREES,
    NG_Q_IN_DEGREES,
    NG_Q_OUT_DEGREES,
    NG_Q_LESSER_DEGREES,

    NG_QUANTITIES
};

/* The parts that cost more than the neighbours of an edge, and are followed only for a goal. */
enum {
    NG_FOLLOW_QUADS = 1,
    NG_FOLLOW_TF_PAIRS = 2,
    NG_FOLLOW_CASCADES = 4
};

/* A table of all their pairs takes 64 MB. No organism has half as many TFs. */
#define NG_MOST_PAIRED_TFS 4096

/* What the user asks for. */
struct ng_order {
    int32_t nodes, tfs, most_regulators;
    bool directed, acyclic;
};

struct ng_goal {
    enum ng_quantity quantity;
    const struct ng_statistic *statistic;
    int64_t threshold;
    double target, unit;
    double offset; /* gaps are ratios of x + offset, or differences if this is 0 */
    double value;  /* of the network at hand */
};

struct ng_goals {
    unsigned follow;
    int count;
    struct ng_goal of[NG_PROFILE_ROWS];
};

void ng_goals_choose(const struct ng_profile *profile, const struct ng_order *order,
                     struct ng_goals *goals);

/* Whether a goal may rest on the statistic, or the model has it from the real network. */
bool ng_is_steered(const struct ng_statistic *statistic);

/* The real value at this many times the size; NaN for what is not kept at another size. */
double ng_expected(const struct ng_profile_row *row, double scale);

/* Sets each value. `selection` has the goals' statistics. */
void ng_goals_read(struct ng_goals *goals, const struct ng_selection *selection,
                   struct ng_measurement network);

/* 0 if all are within half a unit. */
double ng_goals_loss(const struct ng_goals *goals);
double ng_gap_loss(double gap);

enum {
    NG_UNMET_CASCADES = 1,
    NG_UNMET_OTHERS = 2
};

/* Which kinds of goal have one that is more than a unit off; 0 if all are met, or as good as. */
unsigned ng_goals_unmet(const struct ng_goals *goals);

#endif
