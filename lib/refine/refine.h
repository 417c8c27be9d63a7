/* Refining a grown network: its edges, and then their signs. */
#ifndef NG_REFINE_REFINE_H
#define NG_REFINE_REFINE_H

#include "core/random.h"
#include "refine/goals.h"

/* `grown` is connected, and comes from hierarchy or complexes. So is the bare result, with the same
 * TFs. Leaves its values in the goals. */
netgrow_status ng_refine_wiring(netgrow_context *ctx, const netgrow_graph *grown,
                                const struct ng_constraints *constraints, struct ng_goals *goals,
                                struct ng_random *random, netgrow_graph **refined);

/* Whether a network has hubs so great that refining it would take quadratic time. */
bool ng_has_outsize_hubs(const netgrow_graph *graph);

/* The targets of the statistics of these names; NaN for none. */
struct ng_sign_targets {
    double activation_share, pure_tf_share, coherent_ffl_share;
};

/* Changes the signs of a network whose first `tfs` nodes are its TFs, and which has operons. */
netgrow_status ng_refine_signs(netgrow_context *ctx, struct ng_sign_targets targets, int32_t tfs,
                               struct ng_random *random, netgrow_graph *graph);

#endif
