#include "refine/sign_counts.h"

#include "core/memory.h"

netgrow_status ng_sign_counts_init(netgrow_context *ctx, netgrow_graph *graph,
                                   struct ng_sign_counts *counts)
{
    struct ng_sign_counts *c = counts;
    c->graph = graph;
    NG_PASS(NG_ZALLOC(ctx, c->activated, graph->nodes));
    NG_PASS(NG_ZALLOC(ctx, c->signed_targets, graph->nodes));
    NG_PASS(ng_count_signed_ffls(ctx, graph, c->ffls));
    for (int type = 0; type < NG_FFL_TYPES; type++)
        c->signed_ffls += c->ffls[type];
    for (int64_t edge = 0; edge < graph->edges + graph->loops; edge++) {
        c->activating += graph->data.sign[edge] == NETGROW_SIGN_ACTIVATION;
        c->signed_edges += ng_is_signed(graph->data.sign[edge]);
    }
    for (int32_t tf = 0; tf < graph->nodes; tf++) {
        for (int64_t edge = graph->out.start[tf]; edge < graph->out.start[tf + 1]; edge++) {
            c->activated[tf] += graph->data.sign[edge] == NETGROW_SIGN_ACTIVATION;
            c->signed_targets[tf] += ng_is_signed(graph->data.sign[edge]);
        }
        c->pure_tfs += ng_is_pure(c->activated[tf], c->signed_targets[tf]);
        c->judged_tfs += c->signed_targets[tf] >= NG_LEAST_SIGNED_TARGETS;
    }
    return NETGROW_OK;
}

void ng_sign_counts_free(struct ng_sign_counts *counts)
{
    ng_free(counts->activated);
    ng_free(counts->signed_targets);
}

static int sign_of(const netgrow_graph *graph, int32_t a, int32_t b)
{
    int64_t edge = ng_adjacency_find(&graph->out, a, b);
    return edge < 0 ? NETGROW_SIGN_UNKNOWN : graph->data.sign[edge];
}

/* An edge that is missing counts as one without a sign, so the three need not be a loop at all. */
static void change_type(struct ng_sign_counts *c, int before, int after)
{
    if (before >= 0) {
        c->ffls[before]--;
        c->ffls[after]++;
    }
}

/* The edge a -> c is the direct edge of a loop a -> b -> c, the second of b -> a -> c, and the
 * first of a -> c -> b. In the first two b regulates c, and in the last it is a common target. */
static void turn_loops(struct ng_sign_counts *counts, int32_t a, int32_t c, int old, int new)
{
    const netgrow_graph *graph = counts->graph;
    for (const int32_t *b = ng_row(&graph->in, c); b < ng_row(&graph->in, c + 1); b++) {
        int ab = sign_of(graph, a, *b), ba = sign_of(graph, *b, a);
        if (!ng_is_signed(ab) && !ng_is_signed(ba))
            continue;
        int bc = sign_of(graph, *b, c);
        change_type(counts, ng_ffl_type(ab, bc, old), ng_ffl_type(ab, bc, new));
        change_type(counts, ng_ffl_type(ba, old, bc), ng_ffl_type(ba, new, bc));
    }
    int32_t fewer = ng_degree(&graph->out, a) < ng_degree(&graph->out, c) ? a : c;
    for (int64_t edge = graph->out.start[fewer]; edge < graph->out.start[fewer + 1]; edge++) {
        int own = (int)graph->data.sign[edge],
            other = sign_of(graph, a + c - fewer, graph->out.node[edge]);
        int ab = fewer == a ? own : other, cb = fewer == a ? other : own;
        change_type(counts, ng_ffl_type(old, cb, ab), ng_ffl_type(new, cb, ab));
    }
    counts->work += ng_degree(&graph->in, c) + ng_degree(&graph->out, fewer);
}

void ng_turn_sign(struct ng_sign_counts *counts, int32_t tf, int64_t edge)
{
    struct ng_sign_counts *c = counts;
    int8_t *sign = &c->graph->data.sign[edge];
    NG_CHECK(ng_is_signed(*sign));
    int change = *sign == NETGROW_SIGN_ACTIVATION ? -1 : 1;
    int8_t turned = change > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
    int8_t old = *sign;
    *sign = turned;
    c->activating += change;
    if (edge >= c->graph->edges)
        return;
    turn_loops(c, tf, c->graph->out.node[edge], old, turned);
    c->pure_tfs -= ng_is_pure(c->activated[tf], c->signed_targets[tf]);
    c->activated[tf] += change;
    c->pure_tfs += ng_is_pure(c->activated[tf], c->signed_targets[tf]);
}

double ng_sign_value(const struct ng_sign_counts *counts, const struct ng_statistic *statistic,
                     double *cases)
{
    int64_t part = 0, whole = 1;
    switch (statistic->of_signs) {
    case NG_OF_ACTIVATING_EDGES:
        part = counts->activating;
        whole = counts->signed_edges;
        break;
    case NG_OF_PURE_TFS:
        part = counts->pure_tfs;
        whole = counts->judged_tfs;
        break;
    case NG_OF_COHERENT_FFLS:
        for (int type = 0; type < NG_COHERENT_TYPES; type++)
            part += counts->ffls[type];
        whole = counts->signed_ffls;
        break;
    default:
        NG_CHECK(statistic->of_signs == NG_OF_ONE_FFL_TYPE);
        part = counts->ffls[statistic->recipe.variant];
    }
    *cases = (double)whole;
    return whole > 0 ? (double)part / (double)whole : NAN;
}
