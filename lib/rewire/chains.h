/* The two chains of a rewiring. Each steers those of the `count` aims that its moves can change,
 * leaves their values in them, and gives the network at which it ends, met or not. */
#ifndef NG_REWIRE_CHAINS_H
#define NG_REWIRE_CHAINS_H

#include "rewire/steering.h"

/* Both copy the first group of fields from `start`. */
netgrow_status ng_steer_wiring(const struct ng_chain *start, const netgrow_graph *graph, int count,
                               struct ng_aim *aims, double swaps, netgrow_graph **rewired);

/* Of a directed graph with signs, which it changes. */
netgrow_status ng_steer_signs(const struct ng_chain *start, netgrow_graph *graph, int count,
                              struct ng_aim *aims);

#endif
