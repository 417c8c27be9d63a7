/* Module merging that goes on from a given network. */
#ifndef NG_MODELS_MERGING_ONWARD_H
#define NG_MODELS_MERGING_ONWARD_H

#include "models/model.h"

/* `growth` has a substrate, and a size that whole steps reach. */
netgrow_status ng_merge_onward(const struct ng_growth *growth, int32_t a, int32_t m, double xi,
                               netgrow_graph **graph);

/* Refuses a substrate with a negative fitness, or with too few nodes to pick. */
netgrow_status ng_check_hosts(netgrow_context *ctx, const netgrow_graph *substrate, int32_t m);

#endif
