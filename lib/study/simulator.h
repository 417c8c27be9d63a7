/* Running the trials of a fit, in batches and within its budget. */
#ifndef NG_STUDY_SIMULATOR_H
#define NG_STUDY_SIMULATOR_H

#include "study/space.h"

enum {
    NG_MAX_BATCH = 1024
};

struct ng_simulator {
    netgrow_context *ctx;
    const struct ng_features *features;
    int32_t nodes;
    double max_edges;
    uint64_t seed;
    int64_t progress_before, progress_total;

    int64_t simulations;
    struct ng_random *random;
    struct ng_trial *trials; /* of the last batch */
};

/* The caller fills in the first group and zeroes the rest, and frees it in any case. */
netgrow_status ng_simulator_start(struct ng_simulator *simulator);
void ng_simulator_free(struct ng_simulator *simulator);

/* The part of the unit cube within some distance of a point. */
struct ng_box {
    double low[NG_MAX_DIMENSIONS], high[NG_MAX_DIMENSIONS];
};

struct ng_box ng_box_around(const double *centre, double distance);

/* Simulates at `count` uniform points of the box. */
netgrow_status ng_simulate(struct ng_simulator *simulator, const struct ng_cell_space *cell,
                           const struct ng_box *box, int count);

#endif
