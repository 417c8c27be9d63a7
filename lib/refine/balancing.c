/* The signs of an undirected network: drawn, and then turned one by one toward two shares. */
#include "refine/refine.h"

#include "models/variety.h"
#include "stats/balance.h"

enum {
    MOST_SWEEPS = 30
};

/* Of either share. It is a tenth of what a verdict allows. */
#define UNIT 0.01

static double loss_of(const struct ng_balance *b, double positive_share, double balanced_share)
{
    double loss =
        ng_gap_loss(fabs((double)b->positive / (double)b->signed_edges - positive_share) / UNIT);
    if (b->triangles == 0 || isnan(balanced_share))
        return loss;
    return loss +
           ng_gap_loss(fabs((double)b->balanced / (double)b->triangles - balanced_share) / UNIT);
}

netgrow_status ng_draw_balanced_signs(netgrow_context *ctx, double positive_share,
                                      double balanced_share, struct ng_random *random,
                                      netgrow_graph *graph)
{
    netgrow_status status;
    const int64_t count = graph->edges + graph->loops;
    struct ng_quota positive = {(int64_t)rint(fmin(fmax(positive_share, 0), 1) * (double)count),
                                count};
    struct ng_balance b = {0};
    int64_t work = 0;
    NG_TRY(NG_ALLOC(ctx, graph->data.sign, count));
    for (int64_t i = 0; i < count; i++)
        graph->data.sign[i] =
            ng_quota_takes(&positive, random) ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
    NG_TRY(ng_balance(ctx, graph, &b));
    double loss = loss_of(&b, positive_share, balanced_share), earlier = INFINITY;
    for (int sweep = 0; sweep < MOST_SWEEPS && loss > 0 && loss < earlier; sweep++) {
        struct ng_edge e;
        earlier = loss;
        for (struct ng_edge_cursor at = {0};
             at.index < graph->edges && ng_next_edge(graph, &at, &e);) {
            /* Only some at a time, or the first edges would take all the changes. */
            if (sweep < MOST_SWEEPS / 3 && ng_random_chance(random, 0.7))
                continue;
            int8_t *own = &b.polarity[at.index - 1];
            struct ng_balance turned = b;
            turned.positive -= *own;
            turned.balanced -= *own * ng_sides_of(graph, &b, e.source, e.target).products;
            NG_TRY(ng_poll_after(ctx, &work, ng_degree(&graph->out, e.source)));
            if (!(loss_of(&turned, positive_share, balanced_share) < loss))
                continue;
            b = turned;
            loss = loss_of(&b, positive_share, balanced_share);
            *own = (int8_t) - *own;
            graph->data.sign[at.index - 1] =
                *own > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
        }
        earlier = sweep < MOST_SWEEPS / 3 ? INFINITY : earlier;
    }
done:
    ng_balance_free(&b);
    return status;
}
