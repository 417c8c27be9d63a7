/* Standard errors and intervals of fitted parameters. */
#ifndef NG_INFER_UNCERTAINTY_H
#define NG_INFER_UNCERTAINTY_H

#include "infer/estimate.h"

/* From the posteriors of all the optima of a concluded search, whose result the model has. */
netgrow_status ng_set_intervals(netgrow_context *ctx, struct ng_estimate *estimate);

/* Sets activation and autoregulation, which are counted and not searched. */
void ng_count_regulation(const netgrow_graph *graph, struct ng_estimate *estimate);

#endif
