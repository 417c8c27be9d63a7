/* A descent on the signs, which all edges have. An operon keeps one sign for each regulator. */
#include "mimic/refine.h"

#include "core/memory.h"
#include "models/regulation.h"
#include "motifs/signed_ffls.h"
#include "stats/regulators.h"

enum {
    PLUS = NETGROW_SIGN_ACTIVATION,
    MINUS = NETGROW_SIGN_REPRESSION,
    LEAST_MOVES = 20000,
    MOVES_AN_EDGE = 4,
    MOVES_A_REPAINTING = 8 /* of a whole TF, which alone can change the purity of a large one */
};

/* The gap that is near enough, as a share of the share; and the least, for small shares. */
#define TOLERANCE 0.04
#define LEAST_UNIT 0.004

/* Of a pure TF's operons, which repainting turns: well past the tenth that purity allows. */
#define MIXED_SHARE 0.3

enum {
    ACTIVATING,
    PURE,
    COHERENT,
    SHARES
};

struct painter {
    netgrow_graph *graph;
    struct ng_random *random;
    const int32_t *operon;
    struct ng_adjacency genes; /* of each operon */
    int32_t *activated;        /* by TF */
    int64_t *turned, turns;    /* the edges that the move has turned */
    int64_t work;
    double count[SHARES], cases[SHARES], target[SHARES];
};

/* 1 or -1, or 0 if there is no such edge. */
static int sign_of(const netgrow_graph *graph, int32_t a, int32_t b)
{
    int64_t edge = ng_adjacency_find(&graph->out, a, b);
    return edge < 0 ? 0 : graph->data.sign[edge] == PLUS ? 1 : -1;
}

/* The sum of the products of the other two signs, over the FFLs of an edge. An FFL is coherent if
 * the product of its three signs is 1. */
static int64_t sum_around(struct painter *p, int32_t a, int32_t c)
{
    const netgrow_graph *graph = p->graph;
    int32_t fewer = ng_degree(&graph->out, a) < ng_degree(&graph->out, c) ? a : c;
    int64_t sum = 0;
    for (const int32_t *b = ng_row(&graph->in, c); b < ng_row(&graph->in, c + 1); b++) {
        int64_t between = sign_of(graph, a, *b) + sign_of(graph, *b, a);
        sum += between ? between * sign_of(graph, *b, c) : 0;
    }
    for (const int32_t *b = ng_row(&graph->out, fewer); b < ng_row(&graph->out, fewer + 1); b++)
        sum += (int64_t)sign_of(graph, a, *b) * sign_of(graph, c, *b);
    p->work += ng_degree(&graph->in, c) + ng_degree(&graph->out, fewer);
    return sum;
}

static bool is_pure(const struct painter *p, int32_t tf)
{
    return ng_is_pure(p->activated[tf], ng_degree(&p->graph->out, tf));
}

static void turn(struct painter *p, int32_t tf, int64_t edge)
{
    int8_t *sign = &p->graph->data.sign[edge];
    int change = *sign == PLUS ? -1 : 1;
    p->count[COHERENT] += change * (double)sum_around(p, tf, p->graph->out.node[edge]);
    p->count[ACTIVATING] += change;
    p->count[PURE] -= is_pure(p, tf);
    p->activated[tf] += change;
    p->count[PURE] += is_pure(p, tf);
    *sign = change > 0 ? PLUS : MINUS;
}

static void turn_operon(struct painter *p, int32_t tf, int32_t v)
{
    const int32_t *genes = ng_row(&p->genes, p->operon[v]);
    for (int32_t i = 0; i < ng_degree(&p->genes, p->operon[v]); i++)
        turn(p, tf, p->turned[p->turns++] = ng_adjacency_find(&p->graph->out, tf, genes[i]));
}

/* Makes a pure TF mixed, and any other pure. */
static void repaint(struct painter *p, int32_t tf)
{
    const struct ng_adjacency *out = &p->graph->out;
    bool mixing = is_pure(p, tf);
    int unwanted = ng_random_chance(p->random, p->target[ACTIVATING]) ? MINUS : PLUS;
    for (int64_t edge = out->start[tf]; edge < out->start[tf + 1]; edge++) {
        int32_t v = out->node[edge];
        if (*ng_row(&p->genes, p->operon[v]) == v &&
            (mixing ? ng_random_chance(p->random, MIXED_SHARE)
                    : p->graph->data.sign[edge] == unwanted))
            turn_operon(p, tf, v);
    }
}

static double loss_of(const struct painter *p)
{
    double loss = 0;
    for (int i = 0; i < SHARES; i++)
        if (p->cases[i] > 0 && !isnan(p->target[i]))
            loss += ng_gap_loss(fabs(p->count[i] / p->cases[i] - p->target[i]) /
                                fmax(fmax(TOLERANCE * p->target[i], LEAST_UNIT), 1 / p->cases[i]));
    return loss;
}

static netgrow_status count_signs(netgrow_context *ctx, int32_t tfs, struct painter *p)
{
    const netgrow_graph *graph = p->graph;
    int64_t ffls[NG_FFL_TYPES], signed_edges;
    NG_PASS(ng_count_signed_ffls(ctx, graph, ffls));
    for (int type = 0; type < NG_FFL_TYPES; type++) {
        p->count[COHERENT] += type < NG_COHERENT_TYPES ? (double)ffls[type] : 0;
        p->cases[COHERENT] += (double)ffls[type];
    }
    p->count[ACTIVATING] = ng_activation_share(graph, &signed_edges);
    p->count[ACTIVATING] *= p->cases[ACTIVATING] = (double)signed_edges;
    for (int32_t tf = 0; tf < tfs; tf++) {
        for (int64_t edge = graph->out.start[tf]; edge < graph->out.start[tf + 1]; edge++)
            p->activated[tf] += graph->data.sign[edge] == PLUS;
        p->count[PURE] += is_pure(p, tf);
        p->cases[PURE] += ng_degree(&graph->out, tf) >= NG_LEAST_SIGNED_TARGETS;
    }
    return NETGROW_OK;
}

static void draw_move(struct painter *p, int32_t tfs, bool whole_tf, int32_t *tf)
{
    const netgrow_graph *graph = p->graph;
    int32_t v = graph->out.node[ng_random_below(p->random, graph->edges)];
    *tf = whole_tf ? (int32_t)ng_random_below(p->random, tfs)
                   : ng_row(&graph->in, v)[ng_random_below(p->random, ng_degree(&graph->in, v))];
    p->turns = 0;
    if (whole_tf)
        repaint(p, *tf);
    else
        turn_operon(p, *tf, v);
}

netgrow_status ng_refine_signs(netgrow_context *ctx, const struct ng_profile *profile, int32_t tfs,
                               double activation, struct ng_random *random, netgrow_graph *graph)
{
    netgrow_status status;
    struct painter p = {.graph = graph,
                        .random = random,
                        .operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers,
                        .target = {activation, ng_profile_value(profile, "pure_tf_share"),
                                   ng_profile_value(profile, "coherent_ffl_share")}};
    NG_TRY(ng_adjacency_of_groups(ctx, graph->nodes, graph->nodes, p.operon, &p.genes));
    NG_TRY(NG_ZALLOC(ctx, p.activated, tfs));
    NG_TRY(NG_ALLOC(ctx, p.turned, graph->nodes));
    NG_TRY(count_signs(ctx, tfs, &p));
    double loss = loss_of(&p);
    int64_t since_poll = 0, moves = LEAST_MOVES + MOVES_AN_EDGE * graph->edges;
    /* A move uses up one more of them for each hundred steps that it takes. */
    for (int64_t move = 0; loss > ng_gap_loss(1) && moves > 0; move++, moves -= 1 + p.work / 100) {
        int32_t tf;
        p.work = 0;
        draw_move(&p, tfs, move % MOVES_A_REPAINTING == 0, &tf);
        double changed = loss_of(&p);
        while (changed >= loss && p.turns > 0)
            turn(&p, tf, p.turned[--p.turns]);
        loss = fmin(loss, changed);
        NG_TRY(ng_poll_after(ctx, &since_poll, 1 + p.work));
    }
done:
    ng_adjacency_free(&p.genes);
    ng_free(p.activated);
    ng_free(p.turned);
    return status;
}
