/* One network, moved to the values of a plan. */
#ifndef NG_REWIRE_REWIRE_H
#define NG_REWIRE_REWIRE_H

#include "rewire/plan.h"

/* `aims` come from ng_plan_aims() with the same graph and seed, and get the values of the result,
 * as the registry measures them. Fails with what stood in the way unless all are met. */
netgrow_status ng_rewire(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                         const netgrow_graph *graph, uint64_t seed, int32_t index,
                         struct ng_aim *aims, netgrow_graph **rewired);

/* The table of netgrow_rewire(). `aims` has those of each network in turn. */
netgrow_status ng_tabulate_changes(netgrow_context *ctx, const struct ng_rewiring_plan *plan,
                                   int32_t count, const struct ng_aim *aims, netgrow_table **table);

#endif
