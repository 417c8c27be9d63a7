#include "stats/weights.h"

#include "core/sort.h"
#include "core/text.h"

/* In place, with the mean rank for ties. Leaves `order` sorted by the old values. */
static netgrow_status standardize_ranks(netgrow_context *ctx, int64_t count, double *values,
                                        struct ng_keyed *order)
{
    double squares = 0;
    for (int64_t i = 0; i < count; i++)
        order[i] = (struct ng_keyed){ng_key_of_real(values[i]), i};
    NG_PASS(ng_sort_keyed(ctx, count, order, NULL));
    for (int64_t first = 0, end = 0; first < count; first = end) {
        while (end < count && order[end].key == order[first].key)
            end++;
        double rank = (double)(first + end - count) / 2;
        for (int64_t i = first; i < end; i++)
            values[order[i].value] = rank;
        squares += (double)(end - first) * rank * rank;
    }
    for (int64_t i = 0; squares > 0 && i < count; i++)
        values[i] *= sqrt((double)count / squares);
    return NETGROW_OK;
}

static netgrow_status list_traits(netgrow_context *ctx, const netgrow_graph *graph,
                                  const struct ng_adjacency *neighbors, struct ng_weighted_edges *w)
{
    struct ng_edge e;
    int64_t work = 0;
    for (struct ng_edge_cursor at = {0}; at.index < graph->edges && ng_next_edge(graph, &at, &e);) {
        int32_t fewer = ng_degree(neighbors, e.source) < ng_degree(neighbors, e.target) ? e.source
                                                                                        : e.target,
                more = fewer == e.source ? e.target : e.source, common = 0;
        NG_PASS(ng_poll_after(ctx, &work, ng_degree(neighbors, fewer)));
        if (isnan(e.weight))
            continue;
        for (const int32_t *v = ng_row(neighbors, fewer); v < ng_row(neighbors, fewer + 1); v++)
            common += ng_adjacent(neighbors, more, *v);
        w->rank[NG_BY_DEGREES][w->count] =
            (double)ng_degree(neighbors, fewer) * ng_degree(neighbors, more);
        w->rank[NG_BY_TRIANGLES][w->count] = common;
        w->index[w->count++] = at.index - 1;
    }
    return NETGROW_OK;
}

netgrow_status ng_weighted_edges(netgrow_context *ctx, const netgrow_graph *graph,
                                 struct ng_weighted_edges *edges)
{
    if (!graph->data.weight)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_adjacency spare = {0};
    const struct ng_adjacency *neighbors;
    NG_TRY(NG_POOL_ALLOC(ctx, &edges->pool, edges->index, graph->edges));
    NG_TRY(NG_POOL_ALLOC(ctx, &edges->pool, edges->scratch, graph->edges));
    NG_TRY(NG_POOL_ALLOC(ctx, &edges->pool, edges->order, graph->edges));
    for (int trait = 0; trait < NG_EDGE_TRAITS; trait++)
        NG_TRY(NG_POOL_ALLOC(ctx, &edges->pool, edges->rank[trait], graph->edges));
    NG_TRY(ng_graph_neighbors(ctx, graph, &spare, &neighbors));
    NG_TRY(list_traits(ctx, graph, neighbors, edges));
    for (int trait = 0; trait < NG_EDGE_TRAITS; trait++)
        NG_TRY(standardize_ranks(ctx, edges->count, edges->rank[trait], edges->order));
done:
    ng_adjacency_free(&spare);
    return status;
}

netgrow_status ng_describe_weights(netgrow_context *ctx, const netgrow_graph *graph,
                                   const struct ng_weighted_edges *edges,
                                   struct ng_weights *weights)
{
    const int64_t count = edges->count;
    double *rank = edges->scratch;
    *weights = (struct ng_weights){NAN, {NAN, NAN}};
    if (count == 0)
        return NETGROW_OK;
    for (int64_t i = 0; i < count; i++)
        rank[i] = fabs(graph->data.weight[edges->index[i]]);
    NG_PASS(standardize_ranks(ctx, count, rank, edges->order));
    weights->median = 0;
    for (int half = 0; half < 2; half++)
        weights->median +=
            fabs(graph->data.weight[edges->index[edges->order[(count - half) / 2].value]]) / 2;
    for (int trait = 0; trait < NG_EDGE_TRAITS; trait++) {
        double products = 0, own = 0, other = 0;
        for (int64_t i = 0; i < count; i++) {
            products += rank[i] * edges->rank[trait][i];
            own += rank[i] * rank[i];
            other += edges->rank[trait][i] * edges->rank[trait][i];
        }
        weights->correlation[trait] = own * other > 0 ? products / sqrt(own * other) : NAN;
    }
    return NETGROW_OK;
}
