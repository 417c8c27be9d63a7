#include "study/profile.h"

#include "core/memory.h"
#include "stats/powerlaw/powerlaw.h"

netgrow_status ng_profile_measure(netgrow_context *ctx, const netgrow_graph *graph, int64_t xmin,
                                  struct ng_profile *profile)
{
    netgrow_status status;
    struct ng_spectra spectra = {0};
    int64_t *values = NULL;
    NG_TRY(ng_summarize(ctx, graph, &spectra, profile->statistic));
    NG_TRY(NG_ALLOC(ctx, values, graph->nodes));
    for (enum ng_node_value which = 0; which < NG_NODE_VALUES; which++) {
        profile->alpha[which] = NAN;
        if (xmin == NG_FOR_SEARCH ? !ng_value_is_fitted(which, graph->directed)
                                  : !ng_value_applies(which, graph->directed))
            continue;
        NG_TRY(ng_node_values(ctx, graph, which, values));
        NG_TRY(ng_distribution_of(ctx, graph->nodes, values, which == NG_OUT_DEGREE,
                                  &profile->distribution[which]));
        if (xmin != NG_FOR_SEARCH && which != NG_FFL_PARTICIPATION)
            NG_TRY(ng_powerlaw_exponent(ctx, graph->nodes, values, xmin, &profile->alpha[which]));
    }
done:
    ng_free(values);
    ng_spectra_free(&spectra);
    return status;
}

void ng_profile_free(struct ng_profile *profile)
{
    for (int which = 0; which < NG_NODE_VALUES; which++)
        ng_free(profile->distribution[which].steps);
}

netgrow_status ng_view_for_model(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_model *model, netgrow_graph **view)
{
    if (!ng_model_is_directed(model))
        return netgrow_graph_undirected(ctx, graph, view);
    NG_PASS(ng_require_directed(ctx, graph, netgrow_model_name(model)));
    *view = ng_graph_share(graph);
    return NETGROW_OK;
}
