/* The options of a simulation, with the defaults that depend on the experiment filled in. */
#ifndef NG_EXPERIMENT_PROTOCOL_H
#define NG_EXPERIMENT_PROTOCOL_H

#include "core/options.h"
#include "dynamics/kinetics.h"

enum ng_experiment {
    NG_BULK_SAMPLES,
    NG_KNOCKOUTS,
    NG_KNOCKDOWNS,
    NG_OVEREXPRESSION,
    NG_TIME_SERIES,
    NG_SINGLE_CELLS
};

enum ng_matrix_layout {
    NG_TSV_LAYOUT = 1,
    NG_10X_LAYOUT,
    NG_BEELINE_LAYOUT,
    NG_EFFECTS_LAYOUT
};

/* A unit is what has a number and a stream of its own: a sample, a cell, or a whole series. */
struct ng_protocol {
    netgrow_options options;
    enum ng_experiment experiment;
    const char *experiment_name;
    enum ng_matrix_layout layout;
    int64_t first, units; /* `units` is -1 for one of each perturbation */
    int32_t points;       /* columns of a unit */

    const char *genes; /* NULL if none is perturbed */
    double fold;
    int64_t controls; /* -1 for a tenth of the perturbations, rounded up */

    bool is_measured; /* else the levels are exact */
    double noise_sd, depth, least_effect;

    int32_t conditions;
    double variation, duration;
    int32_t types;
};

netgrow_status ng_read_protocol(netgrow_context *ctx, const netgrow_kinetics *k,
                                const netgrow_options *options, struct ng_protocol *protocol);

#endif
