/* Which part of a network is looked at. A real network and the simulations that it is held against
 * are always cut in the same way. */
#ifndef NG_ENSEMBLE_OBSERVATION_H
#define NG_ENSEMBLE_OBSERVATION_H

#include "core/bytes.h"
#include "models/model.h"

extern const char *const ng_observation_names[];

#define NG_OBSERVE_OPTION                                                                          \
    {                                                                                              \
        "observe", NG_PARAMETER_CHOICE,                                                            \
            "the part of your network, and of each grown one, that counts; auto is the largest "   \
            "component, unless that has under half of the linked nodes",                           \
            NG_AUTOMATIC, 0, 0, ng_observation_names                                               \
    }

/* The part of a real network. NG_AUTOMATIC becomes the linked nodes or the largest component. */
netgrow_status ng_observe_real(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_observation *observation, netgrow_graph **part);

/* Appends a sentence on what was looked at. `others` is such as "grown". */
netgrow_status ng_describe_observation(netgrow_context *ctx, const netgrow_graph *graph,
                                       enum ng_observation observation, const netgrow_graph *part,
                                       const char *others, netgrow_bytes *text);

#endif
