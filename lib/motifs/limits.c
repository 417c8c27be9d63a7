#include "motifs/limits.h"

#include <inttypes.h>

/* No count exceeds that of the pairs of edges, or three times that for sums over nodes. */
netgrow_status ng_require_countable(netgrow_context *ctx, const netgrow_graph *graph)
{
    if (graph->edges <= INT32_MAX)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                   "the network has %" PRId64 " edges, and motifs are counted up to %d",
                   graph->edges, INT32_MAX);
}

netgrow_status ng_require_motifs(netgrow_context *ctx, const netgrow_graph *graph, const char *job)
{
    NG_PASS(ng_require_directed(ctx, graph, job));
    return ng_require_countable(ctx, graph);
}
