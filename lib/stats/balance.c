#include "stats/balance.h"

#include "core/memory.h"
#include "core/text.h"

static int polarity_between(const netgrow_graph *graph, const struct ng_balance *balance, int32_t a,
                            int32_t b)
{
    int32_t high = NG_MAX(a, b);
    int64_t place = ng_adjacency_find(&graph->out, high, NG_MIN(a, b));
    return balance->polarity[balance->first[high] + place - graph->out.start[high]];
}

struct ng_sides ng_sides_of(const netgrow_graph *graph, const struct ng_balance *balance, int32_t a,
                            int32_t b)
{
    const struct ng_adjacency *rows = &graph->out;
    int32_t fewer = ng_degree(rows, a) < ng_degree(rows, b) ? a : b, more = fewer == a ? b : a;
    struct ng_sides sides = {0};
    for (const int32_t *v = ng_row(rows, fewer); v < ng_row(rows, fewer + 1); v++) {
        if (!ng_adjacent(rows, more, *v))
            continue;
        int product =
            polarity_between(graph, balance, a, *v) * polarity_between(graph, balance, b, *v);
        sides.all++;
        sides.with_signs += product != 0;
        sides.products += product;
    }
    return sides;
}

static int8_t polarity_of(const struct ng_edge_data *data, int64_t i)
{
    if (data->sign)
        return (int8_t)((data->sign[i] == NETGROW_SIGN_ACTIVATION) -
                        (data->sign[i] == NETGROW_SIGN_REPRESSION));
    return (int8_t)((data->weight[i] > 0) - (data->weight[i] < 0));
}

netgrow_status ng_balance(netgrow_context *ctx, const netgrow_graph *graph,
                          struct ng_balance *balance)
{
    const int64_t count = graph->edges + graph->loops;
    bool has_signs = graph->data.sign;
    for (int64_t i = 0; !has_signs && graph->data.weight && i < count; i++)
        has_signs = graph->data.weight[i] < 0;
    if (!has_signs)
        return NETGROW_OK;
    NG_PASS(NG_ALLOC(ctx, balance->polarity, count));
    NG_PASS(NG_ZALLOC(ctx, balance->first, graph->nodes + INT64_C(1)));
    for (int64_t i = 0; i < count; i++) {
        balance->polarity[i] = polarity_of(&graph->data, i);
        balance->positive += balance->polarity[i] > 0;
        balance->signed_edges += balance->polarity[i] != 0;
    }
    for (int32_t v = 0; v < graph->nodes; v++) {
        balance->first[v + 1] = balance->first[v];
        for (const int32_t *u = ng_row(&graph->out, v); u < ng_row(&graph->out, v + 1); u++)
            balance->first[v + 1] += *u < v;
    }
    struct ng_edge e;
    struct ng_sides sum = {0}; /* in which each triangle stands three times */
    int64_t work = 0;
    for (struct ng_edge_cursor at = {0}; at.index < graph->edges && ng_next_edge(graph, &at, &e);) {
        struct ng_sides sides = ng_sides_of(graph, balance, e.source, e.target);
        int own = (int)balance->polarity[at.index - 1];
        NG_PASS(ng_poll_after(ctx, &work, ng_degree(&graph->out, e.source)));
        sum.all += sides.all;
        sum.with_signs += own != 0 ? sides.with_signs : 0;
        sum.products += own * sides.products;
    }
    balance->triangles = sum.all / 3;
    balance->signed_triangles = sum.with_signs / 3;
    balance->balanced = (sum.with_signs + sum.products) / 6;
    return NETGROW_OK;
}

void ng_balance_free(struct ng_balance *balance)
{
    ng_free(balance->polarity);
    ng_free(balance->first);
}
