#include "ensemble/simulation.h"

#include "core/parallel.h"

struct run {
    const struct ng_simulation *simulation;
    struct ng_results *results;
};

static netgrow_status make_network(netgrow_context *ctx, const struct run *run, int64_t row,
                                   int64_t stream, netgrow_graph **graph)
{
    const struct ng_simulation *s = run->simulation;
    if (s->networks) {
        *graph = ng_graph_share(s->networks[stream]);
        return NETGROW_OK;
    }
    if (s->shuffler) {
        NG_PASS(ng_shuffle(ctx, s->shuffler, s->swaps, s->seed, stream, graph));
        /* A user's statistic may ask for nodes by name. */
        return run->results->selection->users > 0
                   ? ng_names_copy(ctx, &s->shuffler->graph->names, &(*graph)->names)
                   : NETGROW_OK;
    }
    int64_t point = row / run->results->replicates;
    netgrow_model model = ng_model_at(s->model, ng_results_parameters(run->results, point));
    struct ng_growth_request request = {.part = s->observation,
                                        .nodes = run->results->nodes[point],
                                        .seed = s->seed,
                                        .stream = stream,
                                        .max_edges = s->max_edges > 0 ? s->max_edges : INFINITY,
                                        .excess =
                                            s->expected_excess ? s->expected_excess[point] : 0};
    return ng_model_simulate(ctx, &model, &request, graph, s->excess ? &s->excess[row] : NULL);
}

static netgrow_status fill_row(netgrow_context *ctx, void *data, int64_t row, int worker)
{
    (void)worker;
    const struct run *run = data;
    const struct ng_simulation *s = run->simulation;
    const struct ng_results *results = run->results;
    int64_t stream = s->first_stream + (s->independent ? row : row % results->replicates);

    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct ng_workspace workspace = {
        .ctx = ctx, .seed = ng_derive_seed(s->seed, stream), .xmin = results->selection->xmin};
    NG_TRY(make_network(ctx, run, row, stream, &graph));
    workspace.graph = graph;
    struct ng_needs needs = ng_selection_needs(results->selection, graph);
    needs.has[s->observer_needs] = true;
    for (int need = 0; row >= s->costly_rows && need < NG_NEED_COUNT; need++)
        needs.has[need] &= !s->costly_needs.has[need];
    NG_TRY(ng_workspace_prepare(&workspace, needs));
    NG_TRY(ng_selection_measure(results->selection, &workspace, ng_results_row(results, row)));
    if (s->observe)
        NG_TRY(s->observe(s->observer_data, &workspace, row));
done:
    ng_workspace_free(&workspace);
    netgrow_graph_free(graph);
    results->abandoned[row] = status == NETGROW_ERROR_LIMIT && s->max_edges > 0;
    return results->abandoned[row] ? NETGROW_OK : status;
}

netgrow_status ng_simulate(netgrow_context *ctx, const struct ng_simulation *simulation,
                           struct ng_results *results)
{
    NG_CHECK(!!simulation->model + !!simulation->networks + !!simulation->shuffler == 1);
    struct run run = {simulation, results};
    return ng_parallel(ctx, simulation->stage, ng_results_rows(results), fill_row, &run);
}
