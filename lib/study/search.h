/*
 * Finding the parameters whose median network is nearest to the observed one.
 *
 * Each cell has one or more climbers. A climber simulates a cloud around its point, fits a linear
 * surface to it, and takes a damped Gauss-Newton step, which it keeps unless the medians at the new
 * point are clearly worse. After each round the worse half of the climbers stop.
 */
#ifndef NG_STUDY_SEARCH_H
#define NG_STUDY_SEARCH_H

#include "study/space.h"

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

/* The caller fills in the first group, zeroes the rest, and frees it afterwards. */
struct ng_search_run {
    netgrow_context *ctx;
    const struct ng_space *space;
    const struct ng_features *features;
    int32_t nodes;
    double max_edges;
    uint64_t seed;
    int64_t budget;
    int64_t progress_before, progress_total;

    int64_t simulations;
    double weight[NG_MAX_FEATURES];
    struct ng_random *random;
    struct ng_trial *trials;
    int climber_count;
    struct ng_climber *climbers; /* in the end, the best is first */
};

/* How many simulations a search of this space can put to good use. */
int64_t ng_search_effort(const struct ng_space *space);

/* Fails with NETGROW_ERROR_DATA if every point that it tried was too dense. */
netgrow_status ng_search(struct ng_search_run *run);
void ng_search_free(struct ng_search_run *run);

#endif
