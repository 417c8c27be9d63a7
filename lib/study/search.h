/*
 * Finding the parameters whose median network is nearest to the observed one.
 *
 * Each cell has one or more climbers. A climber simulates around its point, fits a linear surface,
 * and takes a damped Gauss-Newton step, which it keeps unless the medians at the new point are
 * clearly worse. After each round the worse half of the climbers stop.
 */
#ifndef NG_STUDY_SEARCH_H
#define NG_STUDY_SEARCH_H

#include "study/simulator.h"

/* The median misses of the networks at a point, and their spread. */
struct ng_position {
    double at[NG_MAX_DIMENSIONS];
    double miss[NG_MAX_FEATURES], sd[NG_MAX_FEATURES];
    int networks; /* 0 if most were too dense, or none has been grown */
};

struct ng_climber {
    const struct ng_cell_space *cell;
    struct ng_position position;
    struct ng_surface surface;
    double radius; /* how far a step may go in any coordinate */
};

/* The caller zeroes this before and frees `climbers` afterwards. */
struct ng_climb {
    struct ng_simulator *simulator;
    int64_t budget;
    double weight[NG_MAX_FEATURES];
    int count;
    struct ng_climber *climbers; /* in the end, the best is first */
};

/* How many simulations a search of this space can put to good use. */
int64_t ng_search_effort(const struct ng_space *space);

/* Fails with NETGROW_ERROR_DATA if every point that it tried was too dense. */
netgrow_status ng_search(struct ng_simulator *simulator, const struct ng_space *space,
                         int64_t budget, struct ng_climb *run);

#endif
