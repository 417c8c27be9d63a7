/* Whether a network is scale-free, hierarchical and disassortative, as Takemoto and Oosawa find
 * biological networks to be, beyond what its degrees explain. */
#ifndef NG_ENSEMBLE_PROPERTIES_H
#define NG_ENSEMBLE_PROPERTIES_H

#include "core/bytes.h"
#include "ensemble/results.h"

/* Adds the statistics that the verdict needs. */
void ng_select_properties(struct ng_selection *selection);

netgrow_status ng_properties_verdict(netgrow_context *ctx, const netgrow_graph *graph,
                                     const netgrow_options *options, const struct ng_results *real,
                                     const struct ng_results *nulls, uint64_t seed,
                                     netgrow_bytes **verdict);

#endif
