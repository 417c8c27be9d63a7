/* The inside of a set of look-alikes. */
#ifndef NG_MIMIC_MIMIC_H
#define NG_MIMIC_MIMIC_H

#include "bundle/bundle.h"
#include "mimic/goals.h"
#include "models/model.h"
#include "ensemble/results.h"

#include <netgrow/mimic.h>

struct netgrow_mimic {
    netgrow_model *model; /* with its profile */
    struct ng_order order;
    int32_t count;
    netgrow_graph **networks;
    netgrow_table *realism;
    netgrow_bytes *verdict;
    netgrow_bundle *bundle;
};

/* The model that imitates a connected network, with its profile. `budget` may be NaN. */
netgrow_status ng_fit_look_alike(netgrow_context *ctx, const netgrow_graph *graph, double budget,
                                 uint64_t seed, netgrow_model **model);

/* `model` has a profile, and parameters that follow the order. */
netgrow_status ng_make_look_alike(netgrow_context *ctx, const netgrow_model *model,
                                  const struct ng_order *order, uint64_t seed, int32_t index,
                                  netgrow_graph **graph);

/* Measures the networks, and makes the table and the verdict. */
netgrow_status ng_judge_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic);

/* Adds the parts of judged look-alikes to their bundle, and their verdict to its summary. */
netgrow_status ng_bundle_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic, bool node_tables);

/* Fails if the folder would refuse the parts that an empty bundle is going to get. */
netgrow_status ng_check_look_alike_folder(netgrow_context *ctx, const netgrow_bundle *bundle,
                                          int32_t count, bool node_tables, const char *path);

#endif
