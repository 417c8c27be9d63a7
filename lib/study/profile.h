/* What comparing and fitting need to know of one network. */
#ifndef NG_STUDY_PROFILE_H
#define NG_STUDY_PROFILE_H

#include "models/model.h"
#include "study/distribution.h"
#include "study/summary.h"

/* The caller zeroes this before and frees it afterwards. What does not apply is NaN or empty. */
struct ng_profile {
    double statistic[NG_STATISTICS];
    double alpha[NG_NODE_VALUES];
    struct ng_distribution distribution[NG_NODE_VALUES]; /* of out-degrees: the TFs' */
};

/* As `xmin`: measure no exponent, and only the distributions that a fit uses. */
enum {
    NG_FOR_SEARCH = 0
};

static inline bool ng_value_applies(enum ng_node_value which, bool directed)
{
    return directed || which == NG_TOTAL_DEGREE;
}

static inline bool ng_value_is_fitted(enum ng_node_value which, bool directed)
{
    return directed ? which == NG_IN_DEGREE || which == NG_OUT_DEGREE : which == NG_TOTAL_DEGREE;
}

netgrow_status ng_profile_measure(netgrow_context *ctx, const netgrow_graph *graph, int64_t xmin,
                                  struct ng_profile *profile);
void ng_profile_free(struct ng_profile *profile);

/* The network as a model can be held against it: the undirected view for an undirected model. */
netgrow_status ng_view_for_model(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_model *model, netgrow_graph **view);

#endif
