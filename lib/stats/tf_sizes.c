#include "stats/tf_sizes.h"

#include "core/memory.h"
#include "core/text.h"

netgrow_status ng_tf_sizes(netgrow_context *ctx, const netgrow_graph *graph,
                           struct ng_tf_sizes *sizes)
{
    netgrow_status status;
    int32_t *tfs, most = 0; /* by their number of targets */
    NG_TRY(NG_ZALLOC(ctx, tfs, graph->nodes + INT64_C(1)));
    for (int32_t v = 0; v < graph->nodes; v++) {
        tfs[ng_degree(&graph->out, v)]++;
        most = NG_MAX(most, ng_degree(&graph->out, v));
    }
    int64_t others = graph->edges - (int64_t)most * tfs[most], of_larger = 0;
    for (int size = NG_TOP_TF; size < NG_TF_SIZES; size++)
        sizes->least_targets[size] = most;
    for (int32_t targets = most - 1; targets > 0 && of_larger < others; targets--) {
        for (int64_t size = NG_LARGE_TFS + 3 * of_larger / others; size < NG_TF_SIZES; size++)
            sizes->least_targets[size] = targets;
        of_larger += (int64_t)targets * tfs[targets];
    }
    for (int32_t v = 0; v < graph->nodes; v++) {
        enum ng_tf_size size = ng_size_of_tf(sizes, ng_degree(&graph->out, v));
        NG_TRY(ng_poll_at(ctx, v));
        sizes->edges[size] += ng_degree(&graph->out, v);
        for (int64_t e = graph->out.start[v]; graph->data.sign && e < graph->out.start[v + 1];
             e++) {
            bool activates = graph->data.sign[e] == NETGROW_SIGN_ACTIVATION;
            sizes->activating[size] += activates;
            sizes->signed_edges[size] +=
                activates || graph->data.sign[e] == NETGROW_SIGN_REPRESSION;
        }
    }
done:
    ng_free(tfs);
    return status;
}
