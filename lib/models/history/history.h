/* The past of a grown network: what it takes over from its substrate, and its events. */
#ifndef NG_MODELS_HISTORY_HISTORY_H
#define NG_MODELS_HISTORY_HISTORY_H

#include "core/bytes.h"
#include "models/observed_growth.h"

/* Refuses a model whose steps are no order in time. `wanted` is such as "events". */
netgrow_status ng_require_history(netgrow_context *ctx, const netgrow_model *model,
                                  const char *wanted);

/* Gives the nodes of the substrate the births that they had, and counts the new steps on from the
 * last of those, which `start` gets. */
netgrow_status ng_continue_births(netgrow_context *ctx, const netgrow_graph *substrate,
                                  netgrow_graph *graph, int32_t *start);

/* Makes the events of the graph that is seen of a growth, at steps that count from `start`, and
 * says in `note` where they fall short. It changes the growth's log. */
netgrow_status ng_complete_events(netgrow_context *ctx, struct ng_observed_growth *growth,
                                  int32_t start, netgrow_graph *graph, netgrow_bytes *note);

#endif
