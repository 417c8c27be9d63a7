/* Which part of a network is looked at. A real network and the simulations that it is held against
 * are always cut in the same way. */
#ifndef NG_ENSEMBLE_OBSERVATION_H
#define NG_ENSEMBLE_OBSERVATION_H

#include "core/bytes.h"
#include "models/model.h"

enum ng_observation {
    NG_WHOLE,
    NG_LINKED_NODES,
    NG_LARGEST_COMPONENT,
    NG_AUTOMATIC /* one of the last two, until ng_observe_real has chosen */
};

extern const char *const ng_observation_names[];

#define NG_OBSERVE_OPTION                                                                          \
    {                                                                                              \
        "observe", NG_PARAMETER_CHOICE,                                                            \
            "the part of your network, and of each grown one, that counts; auto is the largest "   \
            "component, unless that has under half of the linked nodes",                           \
            NG_AUTOMATIC, 0, 0, ng_observation_names                                               \
    }

/* The part of a real network. */
netgrow_status ng_observe_real(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_observation *observation, netgrow_graph **part);

/* Grows a checked model so far that the part has about `nodes` nodes, if the model can. */
netgrow_status ng_observe_growth(netgrow_context *ctx, const netgrow_model *model,
                                 enum ng_observation observation, int32_t nodes, uint64_t seed,
                                 int64_t stream, double max_edges, netgrow_graph **part);

/* Appends a sentence on what was looked at. `others` is such as "grown". */
netgrow_status ng_describe_observation(netgrow_context *ctx, const netgrow_graph *graph,
                                       enum ng_observation observation, const netgrow_graph *part,
                                       const char *others, netgrow_bytes *text);

#endif
