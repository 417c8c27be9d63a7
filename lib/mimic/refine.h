/* Bringing a grown network nearer to the goals by as few small changes as will do. */
#ifndef NG_MIMIC_REFINE_H
#define NG_MIMIC_REFINE_H

#include "core/random.h"
#include "mimic/goals.h"

/* `grown` is connected, and comes from hierarchy or complexes. So is the bare result, with the same
 * TFs. Leaves its values in the goals. */
netgrow_status ng_refine_wiring(netgrow_context *ctx, const netgrow_graph *grown,
                                const struct ng_order *order, struct ng_goals *goals,
                                struct ng_random *random, netgrow_graph **refined);

/* Whether a network has hubs so great that refining it would take quadratic time. */
bool ng_has_outsize_hubs(const netgrow_graph *graph);

/* Changes signs of a network of hierarchy, toward the profile's and the share of activation. */
netgrow_status ng_refine_signs(netgrow_context *ctx, const struct ng_profile *profile, int32_t tfs,
                               double activation, struct ng_random *random, netgrow_graph *graph);

#endif
