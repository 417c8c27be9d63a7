/* What a user says of the damage to a network, and fitting the rest of it under a given model. */
#ifndef NG_INFER_DAMAGE_FIT_H
#define NG_INFER_DAMAGE_FIT_H

#include "infer/compare.h"

/* The last options of a fit and of a comparison. */
/* clang-format off */
#define NG_OBSERVATION_OPTIONS \
    {"complete", NG_PARAMETER_FLAG, \
     "your network has every true edge and no false one, so neither is fitted", 0, 0, 1, NULL}, \
    NG_DAMAGE_PARAMETERS(ng_automatic)
/* clang-format on */

/* NaN where nothing was said. */
struct ng_stated_damage {
    double of[NG_DAMAGE_COUNT];
};

/* Those options begin at `first`. */
struct ng_stated_damage ng_stated_damage(const netgrow_options *options, int first);

/* Sets what was stated. `fixed` is optional, and goes by parameter: those stay as they are, and the
 * ones that are set join them. */
void ng_state_damage(const struct ng_stated_damage *stated, bool *fixed, netgrow_model *model);

/* Where the checked model leaves the coverage of edges or the false ones open, this fits them to
 * the part of a network, at three times the cost of the comparison that is planned. It sets only
 * those that the network needs, and only if the model then fits. `finding` gets a static sentence
 * on that, for ng_spell. */
netgrow_status ng_fit_damage(netgrow_context *ctx, const netgrow_graph *part,
                             const struct ng_comparison_plan *plan, netgrow_model *model,
                             const char **finding);

/* Appends a sentence on those of the model's values that are set and do damage, if any. `fitted` is
 * optional, and has the parameters to leave out. */
netgrow_status ng_describe_damage(netgrow_context *ctx, const netgrow_model *model,
                                  const bool *fitted, netgrow_bytes *text);

#endif
