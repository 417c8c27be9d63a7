/* The simulations of a fit. All are kept, as points of the cube with their residuals. */
#ifndef NG_INFER_TRIALS_H
#define NG_INFER_TRIALS_H

#include "ensemble/observation.h"
#include "infer/features.h"
#include "infer/space.h"

/* Those of one subspace. A row has the coordinates, the residuals, and the log of how many nodes
 * had to grow for each one seen. */
struct ng_trials {
    int64_t count, capacity, width;
    double *rows;
};

/* The caller fills in the first group and zeroes the rest, and frees it in any case. */
struct ng_simulator {
    netgrow_context *ctx;
    const struct ng_selection *selection;
    const struct ng_features *features;
    const struct ng_space *space;
    enum ng_observation observation;
    int32_t nodes;
    double edges;     /* of the observed network, once for each model of the fit */
    double max_edges; /* of a network that is worth measuring */
    uint64_t seed;
    struct ng_fit_progress {
        int64_t done, total;
    } * progress; /* of the whole fit */

    int64_t simulations;
    struct ng_random *random;
    struct ng_trials *trials; /* by subspace */
    struct ng_pool pool;      /* for all that lasts as long as the fit of this model */
};

netgrow_status ng_simulator_start(struct ng_simulator *simulator);
void ng_simulator_free(struct ng_simulator *simulator);

/* Zeroed, and from the simulator's pool. */
#define NG_SIMULATOR_ALLOC(simulator, pointer, count)                                              \
    NG_POOL_ZALLOC((simulator)->ctx, &(simulator)->pool, pointer, count)

/* Reports that the fit has come so much further. */
netgrow_status ng_count_simulations(const struct ng_simulator *simulator, int64_t count);

/* Simulates at each of `count` points, and appends those whose networks were not abandoned.
 * `excess` is optional, and has a guess for each as in a ng_growth_request. */
netgrow_status ng_run_trials(struct ng_simulator *simulator, int subspace, int64_t count,
                             const double *points, const double *excess);

#endif
