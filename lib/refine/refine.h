/* Refining a grown network: its edges, and then their signs. */
#ifndef NG_REFINE_REFINE_H
#define NG_REFINE_REFINE_H

#include "core/random.h"
#include "refine/goals.h"

/* `grown` has the attributes that hierarchy or complexes give. The bare result has the same
 * components and TFs. Leaves its values in the goals, less those of TFs' partners if these are too
 * many to follow. */
netgrow_status ng_refine_wiring(netgrow_context *ctx, const netgrow_graph *grown,
                                const struct ng_constraints *constraints, struct ng_goals *goals,
                                struct ng_random *random, netgrow_graph **refined);

/* Whether a network has hubs so great that refining it would take quadratic time. */
bool ng_has_outsize_hubs(const netgrow_graph *graph);

/* Whether ng_refine_signs can follow it. */
static inline bool ng_is_of_signs(const struct ng_statistic *statistic)
{
    return statistic->of_signs || statistic->needs == NG_NEEDS_TF_SIZES;
}

/* Changes the signs of a directed network that has operons. Each goal needs only its statistic and
 * its target, and is zeroed otherwise. */
netgrow_status ng_refine_signs(netgrow_context *ctx, struct ng_goals *goals,
                               struct ng_random *random, netgrow_graph *graph);

/* Gives signs to an undirected network that has none. `balanced_share` may be NaN. */
netgrow_status ng_draw_balanced_signs(netgrow_context *ctx, double positive_share,
                                      double balanced_share, struct ng_random *random,
                                      netgrow_graph *graph);

#endif
