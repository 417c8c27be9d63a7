/* The inside of a set of look-alikes. */
#ifndef NG_MIMIC_MIMIC_H
#define NG_MIMIC_MIMIC_H

#include "bundle/bundle.h"
#include "ensemble/results.h"
#include "mimic/expectations.h"
#include "models/model.h"
#include "rewire/plan.h"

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

enum {
    NG_LEAST_LOOK_ALIKE_NODES = 5
};

/* What all look-alikes of one run share. */
struct ng_plan {
    netgrow_model *model; /* with its profile, and parameters that suit the size and constraints */
    bool is_module;       /* they are so small that they imitate one */
    struct ng_profile_values module;
    const struct ng_profile_values *whole, *of_largest; /* that they are judged by, and made by */
    struct ng_constraints all, largest, others; /* the last without the nodes that are alone */
    int32_t components[NG_COMPONENT_SIZES];     /* how many of each size of the profile */
};

/* What the user asks for; NaN for what is left open. */
struct ng_mimic_request {
    double nodes, tfs, most_regulators;
    bool acyclic;
};

struct netgrow_mimic {
    netgrow_model *model; /* with its profile */
    struct ng_plan plan;
    struct ng_rewiring_plan rewiring; /* without a selection if nothing is set */
    bool tfs_are_chosen, direction_assumed;
    int32_t count;
    netgrow_graph **networks;
    netgrow_table *realism;
    netgrow_bytes *verdict;
    netgrow_bundle *bundle;
};

/* Learning from the real network */

/* The model of its look-alikes, with its profile. The caller frees it in any case. */
netgrow_status ng_learn_network(netgrow_context *ctx, const netgrow_graph *graph, double budget,
                                uint64_t seed, netgrow_model **model);

/* The numbers that are defined, and each distribution at the points at which a fit matches it. */
netgrow_status ng_list_values(netgrow_context *ctx, const struct ng_selection *selection,
                              struct ng_measurement network, struct ng_profile_values *values);

/* Also gives the largest component, and the other nodes that have a neighbour if there are any. The
 * caller frees both in any case. */
netgrow_status ng_learn_components(netgrow_context *ctx, const netgrow_graph *graph,
                                   struct ng_profile *profile, netgrow_graph **largest,
                                   netgrow_graph **others);
netgrow_status ng_learn_modules(netgrow_context *ctx, const netgrow_graph *largest,
                                const struct ng_selection *selection, uint64_t seed,
                                struct ng_profile *profile);
netgrow_status ng_learn_weights(netgrow_context *ctx, const netgrow_graph *graph,
                                struct ng_weight_law *law);

/* Fits the parameters of the wiring to the values of a connected network, starting from those that
 * the model has. `budget` may be NaN. */
netgrow_status ng_calibrate(netgrow_context *ctx, const struct ng_profile_values *real,
                            double budget, uint64_t seed, netgrow_model *model);

/* Planning */

/* Refuses a model whose profile is missing, or does not hold together. */
netgrow_status ng_check_profile(netgrow_context *ctx, const netgrow_model *model);

/* The caller zeroes the plan, and frees its model in any case. */
netgrow_status ng_make_plan(netgrow_context *ctx, const netgrow_model *model,
                            struct ng_mimic_request request, uint64_t seed, struct ng_plan *plan);

/* Those of a typical module of this size. False if that is not small, or the profile has none. */
bool ng_module_values(const struct ng_profile *profile, int32_t nodes,
                      struct ng_profile_values *values);

/* Shares out `plan->all` between the largest component and the others. `tfs` may be NaN. */
void ng_plan_components(const struct ng_profile *profile, double tfs, struct ng_plan *plan);

/* Making */

netgrow_status ng_make_look_alike(netgrow_context *ctx, const struct ng_plan *plan, uint64_t seed,
                                  int32_t index, netgrow_graph **graph);

/* The whole has the modules and operons of its nodes, and no other attributes. `goals` is scratch.
 */
netgrow_status ng_add_components(netgrow_context *ctx, const struct ng_plan *plan,
                                 const netgrow_graph *largest, struct ng_goals *goals,
                                 struct ng_random *random, netgrow_graph **whole);

/* Does nothing if the real network has no weights. */
netgrow_status ng_draw_weights(netgrow_context *ctx, const struct ng_profile *profile,
                               struct ng_random *random, netgrow_graph *graph);

/* As ng_plan_read(), but it leaves the plan empty if nothing is set. */
netgrow_status ng_read_look_alike_settings(netgrow_context *ctx, const netgrow_options *options,
                                           int first, bool directed, bool acyclic,
                                           struct ng_rewiring_plan *plan);

/* Rewires the networks to what is set, if anything, and adds the table of that to the bundle. */
netgrow_status ng_set_look_alikes(netgrow_context *ctx, uint64_t seed, netgrow_mimic *mimic);

/* Judging */

/* Measures the networks, and makes the table and the verdict. */
netgrow_status ng_judge_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic);

/* Makes the verdict, and puts it and its numbers into the summary of the bundle. */
netgrow_status ng_write_verdict(netgrow_context *ctx, int count,
                                const struct ng_judgement *judgements, netgrow_mimic *mimic);

/* Adds the parts of judged look-alikes to their bundle. */
netgrow_status ng_bundle_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic, bool node_tables);

/* Fails if the folder would refuse the parts that an empty bundle is going to get. */
netgrow_status ng_check_look_alike_folder(netgrow_context *ctx, const netgrow_bundle *bundle,
                                          int32_t count, bool node_tables, bool changes,
                                          const char *path);

#endif
