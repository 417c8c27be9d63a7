#include "ensemble/results.h"

#include "core/memory.h"

netgrow_status ng_results_allocate(netgrow_context *ctx, struct ng_results *results)
{
    struct ng_results *r = results;
    double bytes_a_row = 1 + (double)(ng_results_width(r) * sizeof *r->numbers +
                                      r->selection->distributions * sizeof *r->distributions);
    NG_PASS(ng_require_memory(ctx, bytes_a_row * (double)r->points * (double)r->replicates,
                              "keeping the measurements"));
    NG_PASS(NG_ALLOC(ctx, r->parameters, r->points * r->parameter_count));
    NG_PASS(NG_ZALLOC(ctx, r->nodes, r->points));
    NG_PASS(NG_ALLOC(ctx, r->numbers, ng_results_rows(r) * ng_results_width(r)));
    NG_PASS(NG_ZALLOC(ctx, r->distributions, ng_results_rows(r) * r->selection->distributions));
    return NG_ZALLOC(ctx, r->abandoned, ng_results_rows(r));
}

void ng_results_free(struct ng_results *results)
{
    int64_t count =
        results->distributions ? ng_results_rows(results) * results->selection->distributions : 0;
    for (int64_t i = 0; i < count; i++)
        ng_free(results->distributions[i].steps);
    ng_free(results->parameters);
    ng_free(results->nodes);
    ng_free(results->numbers);
    ng_free(results->distributions);
    ng_free(results->abandoned);
    *results = (struct ng_results){0};
}

void ng_results_column(const struct ng_results *results, int64_t point, int column, double *values)
{
    for (int64_t i = 0; i < results->replicates; i++)
        values[i] = ng_results_row(results, point * results->replicates + i).number[column];
}

netgrow_status ng_results_observe(netgrow_context *ctx, const struct ng_selection *selection,
                                  const netgrow_graph *graph, uint64_t seed,
                                  struct ng_results *results)
{
    netgrow_status status;
    struct ng_workspace workspace = {
        .ctx = ctx, .graph = graph, .seed = seed, .xmin = selection->xmin};
    *results = (struct ng_results){.selection = selection, .points = 1, .replicates = 1};
    NG_TRY(ng_results_allocate(ctx, results));
    NG_TRY(ng_workspace_prepare(&workspace, ng_selection_needs(selection, graph)));
    NG_TRY(ng_selection_measure(selection, &workspace, ng_results_row(results, 0)));
done:
    ng_workspace_free(&workspace);
    return status;
}
