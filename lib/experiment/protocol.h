/* The options of a simulation, with the defaults that depend on the experiment filled in. */
#ifndef NG_EXPERIMENT_PROTOCOL_H
#define NG_EXPERIMENT_PROTOCOL_H

#include "core/options.h"
#include "dynamics/kinetics.h"
#include "experiment/settings.h"
#include "expression/conventions.h"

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
    const char *experiment_name;
    enum ng_experiment experiment;
    enum ng_matrix_layout layout;
    int64_t first, units; /* `units` is -1 for one of each perturbation */
    int32_t points;       /* columns of a unit */
    int32_t types;

    const char *genes; /* NULL if none is perturbed */
    double fold;
    int64_t controls; /* -1 for a tenth of the perturbations, rounded up */
    double least_effect, duration, difficulty;

    const char *like; /* optional */
    enum ng_value_scale like_scale;
    enum ng_gene_side like_genes;
    bool is_like;     /* the settings are those of a fit */
    bool is_measured; /* else the levels are exact */
    bool refits, has_diagnostics;

    /* From ng_take_settings. */
    bool varies; /* else only its perturbation and noise set a unit apart */
    int32_t conditions;
    double depth;
    struct ng_settings settings;
};

/* With `has_real_data`, the caller has that in place of the option `like`. */
netgrow_status ng_read_protocol(netgrow_context *ctx, const netgrow_kinetics *k,
                                const netgrow_options *options, bool has_real_data,
                                struct ng_protocol *protocol);

/* Applies the difficulty, and then the options that state a setting. */
void ng_take_settings(struct ng_protocol *protocol, struct ng_settings settings, int32_t genes);

/* The same with a fit, whose data had that many samples. */
void ng_take_fit(struct ng_protocol *protocol, struct ng_settings settings, int64_t samples,
                 int32_t genes);

/* That of a fit's trials: the first samples, measured, and with nothing but the settings. */
struct ng_protocol ng_trial_protocol(const struct ng_protocol *protocol, int32_t samples);

/* Whether the genes get drawn means and variances. */
static inline bool ng_is_calibrated(const struct ng_protocol *protocol)
{
    return protocol->is_measured && (protocol->difficulty > 0 || protocol->is_like);
}

#endif
