/* The inside of a set of look-alikes. */
#ifndef NG_MIMIC_MIMIC_H
#define NG_MIMIC_MIMIC_H

#include "bundle/bundle.h"
#include "ensemble/results.h"
#include "mimic/expectations.h"
#include "models/model.h"

#include <netgrow/mimic.h>

enum ng_role {
    NG_FITTED,
    NG_HELD_OUT,
    NG_DERIVED, /* from fitted ones, so it is no further check */
    NG_ROLES
};

enum ng_outcome {
    NG_MATCHES, /* in every look-alike */
    NG_MATCHES_PARTLY,
    NG_MISSES,
    NG_CONSTRAINED,
    NG_NOT_JUDGED,
    NG_OUTCOMES
};

/* Of one statistic. */
struct ng_judgement {
    const char *name;
    enum ng_role role;
    enum ng_outcome outcome;
    int32_t missing; /* look-alikes */
    double expected, farthest;
};

struct netgrow_mimic {
    netgrow_model *model; /* with its profile */
    struct ng_constraints constraints;
    bool tfs_are_chosen, direction_assumed;
    int32_t count;
    netgrow_graph **networks;
    netgrow_table *realism;
    netgrow_bytes *verdict;
    netgrow_bundle *bundle;
};

/* Fits the parameters of the wiring to the profile of a connected network, starting from the values
 * that the model has. `budget` may be NaN. */
netgrow_status ng_calibrate(netgrow_context *ctx, const struct ng_profile *profile, double budget,
                            uint64_t seed, netgrow_model *model);

/* That model for `part`, the largest component of `whole`, with its profile. The caller frees it in
 * any case. */
netgrow_status ng_learn_network(netgrow_context *ctx, const netgrow_graph *whole,
                                const netgrow_graph *part, double budget, uint64_t seed,
                                netgrow_model **model);

/* `model` has a profile, and parameters that follow the constraints. */
netgrow_status ng_make_look_alike(netgrow_context *ctx, const netgrow_model *model,
                                  const struct ng_constraints *constraints, uint64_t seed,
                                  int32_t index, netgrow_graph **graph);

/* Measures the networks, and makes the table and the verdict. */
netgrow_status ng_judge_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic);

/* Makes the verdict, and puts it and its numbers into the summary of the bundle. */
netgrow_status ng_write_verdict(netgrow_context *ctx, int count,
                                const struct ng_judgement *judgements, netgrow_mimic *mimic);

/* Adds the parts of judged look-alikes to their bundle. */
netgrow_status ng_bundle_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic, bool node_tables);

/* Fails if the folder would refuse the parts that an empty bundle is going to get. */
netgrow_status ng_check_look_alike_folder(netgrow_context *ctx, const netgrow_bundle *bundle,
                                          int32_t count, bool node_tables, const char *path);

#endif
