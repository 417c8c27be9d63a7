#include "refine/refine.h"

#include "refine/descent.h"

enum {
    /* As in a star of twice as many nodes, which is more than any genome has. */
    MOST_DOWNLINKS_AN_EDGE = 30000,

    /* Each TF with each of its partners. They take up to some 500 MB. */
    MOST_PARTNERSHIPS = 4096 * 4096
};

bool ng_has_outsize_hubs(const netgrow_graph *graph)
{
    double pairs = 0;
    for (int32_t v = 0; v < graph->nodes; v++) {
        double k = ng_degree(&graph->out, v) + (graph->directed ? ng_degree(&graph->in, v) : 0.0);
        pairs += k * k / 2;
    }
    return pairs > MOST_DOWNLINKS_AN_EDGE * (double)graph->edges;
}

static bool has_outsize_promoters(const netgrow_graph *graph, double tfs)
{
    double partnerships = 0;
    for (int32_t v = 0; graph->directed && v < graph->nodes; v++)
        partnerships += ng_degree(&graph->in, v) * (ng_degree(&graph->in, v) - 1.0);
    return fmin(partnerships, tfs * tfs) > MOST_PARTNERSHIPS;
}

netgrow_status ng_refine_wiring(netgrow_context *ctx, const netgrow_graph *grown,
                                const struct ng_constraints *constraints, struct ng_goals *goals,
                                struct ng_random *random, netgrow_graph **refined)
{
    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct ng_incremental statistics = {0};
    struct ng_move_sampler sampler = {.wiring = &statistics.wiring,
                                      .constraints = constraints,
                                      .random = random,
                                      .pairs = &statistics.pairs};
    if (has_outsize_promoters(grown, constraints->tfs))
        ng_goals_drop(goals, NG_UPKEEP_TF_PAIRS);
    NG_TRY(ng_incremental_init(ctx, grown, constraints->tfs, goals->upkeep, &statistics));
    NG_TRY(ng_move_sampler_init(grown, &sampler));
    NG_TRY(ng_descend(&statistics, &sampler, grown->directed ? ng_promoter_moves : ng_link_moves,
                      goals));
    NG_TRY(ng_wiring_build(&statistics.wiring, &graph));
    NG_TRY(ng_attributes_copy(ctx, &grown->attributes, grown->nodes, NULL, &graph->attributes));
    ng_move_sampler_label(&sampler, graph);
done:
    ng_move_sampler_free(&sampler);
    ng_incremental_free(&statistics);
    return ng_graph_finish(status, graph, refined);
}
