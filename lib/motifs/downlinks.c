#include "motifs/downlinks.h"

#include "core/memory.h"

#include <string.h>

netgrow_status ng_require_downlink_type(netgrow_context *ctx, netgrow_downlink_type type)
{
    if ((unsigned)type <= NETGROW_DOWNLINK_ALL)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "%d is no type of downlink; use NETGROW_DOWNLINK_TGG, _TTG, _TTT or _ALL",
                   (int)type);
}

/* Most targets are genes, so the rows of the TFs' regulators are the shorter way. */
netgrow_status ng_count_targets(netgrow_context *ctx, const netgrow_graph *graph,
                                struct ng_targets **targets)
{
    NG_PASS(NG_ZALLOC(ctx, *targets, graph->nodes));
    struct ng_targets *of = *targets;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        if (!ng_is_tf(graph, v))
            continue;
        of[v].genes += ng_degree(&graph->out, v);
        for (int64_t i = graph->in.start[v]; i < graph->in.start[v + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            of[graph->in.node[i]].tfs++;
            of[graph->in.node[i]].genes--;
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_downlink_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                         netgrow_downlink_type type, int64_t *participation)
{
    netgrow_status status;
    struct ng_targets *targets = NULL;
    NG_TRY(ng_require_motifs(ctx, graph, "counting downlinks"));
    NG_TRY(ng_count_targets(ctx, graph, &targets));
    memset(participation, 0, (size_t)graph->nodes * sizeof *participation);
    for (int32_t root = 0; root < graph->nodes; root++) {
        NG_TRY(ng_poll_at(ctx, root));
        if (ng_degree(&graph->out, root) < 2)
            continue;
        participation[root] += ng_rooted_downlinks(targets[root], type);
        const int64_t as_leaf[] = {ng_leaf_downlinks(targets[root], false, type),
                                   ng_leaf_downlinks(targets[root], true, type)};
        for (int64_t i = graph->out.start[root], end = graph->out.start[root + 1]; i < end; i++) {
            NG_TRY(ng_poll_at(ctx, i));
            int32_t leaf = graph->out.node[i];
            participation[leaf] += as_leaf[ng_is_tf(graph, leaf)];
        }
    }
done:
    ng_free(targets);
    return status;
}
