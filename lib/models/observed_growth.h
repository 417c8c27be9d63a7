/* Growing a network as it would be seen: damaged as its model says, and cut to a part that has the
 * size asked for. */
#ifndef NG_MODELS_OBSERVED_GROWTH_H
#define NG_MODELS_OBSERVED_GROWTH_H

#include "models/model.h"

struct ng_growth_request {
    /* NG_AUTOMATIC asks for the model's own part, with exactly `nodes` nodes. Any other part gets
     * about as many, if the model can. */
    enum ng_observation part;
    int32_t nodes;
    uint64_t seed;
    int64_t stream;
    double max_edges; /* of what is seen; past that it fails with NETGROW_ERROR_LIMIT */
    double excess;    /* a guess at how many nodes must grow for each in the part; else 0 */
    bool logs;
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_observed_growth {
    netgrow_graph *whole;
    struct ng_events log;        /* of the whole */
    struct ng_sighting sighting; /* zeroed, if the whole is seen as it is */
    double excess;               /* as it has turned out */
};

/* Of a checked model. */
netgrow_status ng_observe_growth(netgrow_context *ctx, const netgrow_model *model,
                                 const struct ng_growth_request *request,
                                 struct ng_observed_growth *growth);

/* Makes the graph that is seen, once. */
netgrow_status ng_observed_graph(netgrow_context *ctx, const netgrow_model *model,
                                 struct ng_observed_growth *growth, netgrow_graph **graph);

void ng_observed_growth_free(struct ng_observed_growth *growth);

/* Those three in one, without the names and origin that only a user needs. `excess` is optional. */
netgrow_status ng_model_simulate(netgrow_context *ctx, const netgrow_model *model,
                                 const struct ng_growth_request *request, netgrow_graph **graph,
                                 double *excess);

#endif
