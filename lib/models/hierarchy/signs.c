/*
 * The self-loops and signs of `hierarchy`. A TF keeps to one sign or has one for each operon. TFs
 * take their turn by falling reach, and each makes up for the chance of those before it, so that
 * the share of activating edges is close to `activation` even where one TF has a tenth of them.
 */
#include "models/hierarchy/hierarchy.h"
#include "models/variety.h"

enum {
    PLUS = NETGROW_SIGN_ACTIVATION,
    MINUS = NETGROW_SIGN_REPRESSION
};

struct signing {
    const struct ng_growth *growth;
    netgrow_graph *graph;
    const int32_t *operon;
    int8_t *by_operon;         /* the signs of the TF whose turn it is, and else unknown */
    int8_t *over_tf;           /* the signs of its regulators at it, likewise */
    double activations, edges; /* that are left */
};

static netgrow_status add_loops(const struct ng_growth *growth, int32_t tfs, netgrow_graph *graph)
{
    const double *p = growth->parameter;
    struct ng_quota loops = {(int64_t)rint(p[NG_AUTOREGULATION] * tfs), 0};
    if (loops.wanted == 0 || p[NG_ACYCLIC] != 0)
        return NETGROW_OK;
    NG_PASS(NG_RESIZE(growth->ctx, graph->loop_node, loops.wanted));
    for (int32_t tf = 0; tf < tfs; tf++)
        loops.left += ng_degree(&graph->in, tf) < ng_most_regulators(p);
    for (int32_t tf = 0; tf < tfs; tf++)
        if (ng_degree(&graph->in, tf) < ng_most_regulators(p) &&
            ng_quota_takes(&loops, growth->random))
            graph->loop_node[graph->loops++] = tf;
    return NETGROW_OK;
}

/* The sign at v that makes an FFL of this TF coherent, if there is one whose other signs are set.
 */
static int8_t coherent_sign(const struct signing *s, int32_t tf, int32_t v)
{
    const netgrow_graph *graph = s->graph;
    for (const int32_t *other = ng_row(&graph->in, v);
         other < ng_row(&graph->in, v + 1) && *other < tf; other++) {
        if (s->over_tf[*other] == NETGROW_SIGN_UNKNOWN)
            continue;
        return s->over_tf[*other] == ng_sign_between(graph, *other, v) ? PLUS : MINUS;
    }
    return NETGROW_SIGN_UNKNOWN;
}

static int8_t draw_sign(const struct signing *s, double activation)
{
    return ng_random_chance(s->growth->random, activation) ? PLUS : MINUS;
}

static int8_t mixed_sign(const struct signing *s, int32_t tf, int32_t v, double activation)
{
    double coherence = s->growth->parameter[NG_COHERENCE];
    if (ng_random_chance(s->growth->random, fabs(coherence))) {
        int8_t coherent = coherent_sign(s, tf, v);
        if (coherent != NETGROW_SIGN_UNKNOWN)
            return (coherent == PLUS) == (coherence > 0) ? PLUS : MINUS;
    }
    return draw_sign(s, activation);
}

static void note_regulators(const struct signing *s, int32_t tf, bool known)
{
    const netgrow_graph *graph = s->graph;
    for (const int32_t *above = ng_row(&graph->in, tf); above < ng_row(&graph->in, tf + 1); above++)
        s->over_tf[*above] =
            (int8_t)(known ? ng_sign_between(graph, *above, tf) : NETGROW_SIGN_UNKNOWN);
}

static void sign_targets(struct signing *s, int32_t tf, bool pure)
{
    const struct ng_adjacency *out = &s->graph->out;
    double activation = s->activations / s->edges;
    int8_t own = draw_sign(s, activation);
    note_regulators(s, tf, !pure);
    for (int64_t e = out->start[tf]; e < out->start[tf + 1]; e++) {
        int8_t *shared = &s->by_operon[s->operon[out->node[e]]];
        if (*shared == NETGROW_SIGN_UNKNOWN)
            *shared = (int8_t)(pure ? own : mixed_sign(s, tf, out->node[e], activation));
        s->graph->data.sign[e] = *shared;
        s->activations -= *shared == PLUS;
        s->edges--;
    }
    for (int64_t e = out->start[tf]; e < out->start[tf + 1]; e++)
        s->by_operon[s->operon[out->node[e]]] = NETGROW_SIGN_UNKNOWN;
    note_regulators(s, tf, false);
}

netgrow_status ng_assign_signs(const struct ng_growth *growth, netgrow_graph *graph)
{
    _Static_assert(NETGROW_SIGN_UNKNOWN == 0, "zeroed memory must have no signs");
    netgrow_context *ctx = growth->ctx;
    const double *p = growth->parameter;
    int32_t tfs = ng_hierarchy_tfs(p, graph->nodes);
    NG_PASS(add_loops(growth, tfs, graph));
    if (isnan(p[NG_ACTIVATION]))
        return NETGROW_OK;

    netgrow_status status;
    int64_t work = 0;
    uint32_t state = ng_random_word(growth->random);
    struct ng_quota repressing = {(int64_t)rint(p[NG_LOOP_REPRESSION] * graph->loops),
                                  graph->loops};
    struct signing s = {.growth = growth,
                        .graph = graph,
                        .operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers,
                        .activations = p[NG_ACTIVATION] * (double)(graph->edges + graph->loops),
                        .edges = (double)graph->edges};
    NG_TRY(NG_ZALLOC(ctx, graph->data.sign, graph->edges + graph->loops));
    NG_TRY(NG_ZALLOC(ctx, s.by_operon, graph->nodes));
    NG_TRY(NG_ZALLOC(ctx, s.over_tf, tfs));
    for (int32_t i = 0; i < graph->loops; i++) {
        bool represses = ng_quota_takes(&repressing, growth->random);
        graph->data.sign[graph->edges + i] = represses ? MINUS : PLUS;
        s.activations -= !represses;
    }
    for (int32_t tf = 0; tf < tfs; tf++) {
        NG_TRY(ng_poll_after(ctx, &work, ng_degree(&graph->out, tf)));
        sign_targets(&s, tf, ng_next_share(&state) < p[NG_PURITY]);
    }
done:
    ng_free(s.by_operon);
    ng_free(s.over_tf);
    return status;
}
