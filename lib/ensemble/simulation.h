/* The one loop that makes networks, by growing or by shuffling, and measures them. */
#ifndef NG_ENSEMBLE_SIMULATION_H
#define NG_ENSEMBLE_SIMULATION_H

#include "ensemble/observation.h"
#include "ensemble/results.h"
#include "models/observed_growth.h"
#include "motifs/nulls/shuffle.h"

/* Sees each network after it has been measured, on the thread that made it. */
typedef netgrow_status (*ng_observer)(void *data, const struct ng_workspace *workspace,
                                      int64_t row);

struct ng_simulation {
    /* Either a model, which grows with the checked parameters and the size of each point, */
    const netgrow_model *model;
    enum ng_observation observation; /* as for a ng_growth_request */
    double max_edges;                /* past which a network is abandoned; 0 for never */

    /* or ready networks, one for each replicate, */
    netgrow_graph *const *networks;

    /* or a network to shuffle. */
    const struct ng_shuffler *shuffler;
    int64_t swaps;

    /* Replicate i of every point has the stream first_stream + i, so that points differ by less
     * chance. With `independent`, it is row i that has it. */
    uint64_t seed;
    int64_t first_stream;
    bool independent;

    /* The rest is optional. */
    const char *stage;
    const double *expected_excess; /* by point: as for a ng_growth_request */
    double *excess;                /* by row: as it turns out */
    ng_observer observe;
    void *observer_data;
    enum ng_need observer_needs;
    struct ng_needs
        costly_needs; /* statistics with one of these are NaN from row `costly_rows` on */
    int64_t costly_rows;
};

/* Fills every row, on the context's threads. */
netgrow_status ng_simulate(netgrow_context *ctx, const struct ng_simulation *simulation,
                           struct ng_results *results);

#endif
