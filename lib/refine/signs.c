/* A descent on the signs, which all edges have. An operon keeps one sign for each regulator. */
#include "refine/refine.h"

#include "core/memory.h"
#include "motifs/signed_ffls.h"
#include "stats/regulators.h"

enum {
    PLUS = NETGROW_SIGN_ACTIVATION,
    MINUS = NETGROW_SIGN_REPRESSION,
    LEAST_MOVES = 20000,
    MOVES_AN_EDGE = 4,
    WORK_A_MOVE = 100, /* a move uses up one more of them for each so many steps that it takes */

    /* One move in so many redraws a whole TF, which alone can change the purity of a large one. The
     * others turn the sign of one operon. */
    MOVES_A_WHOLE_TF = 8
};

/* Of a tolerance. A sign costs little to turn, and nothing in the wiring, so signs are held closer.
 */
#define CLOSER 0.5

/* Of a pure TF's operons, which making it mixed turns: well past the tenth that purity allows. */
#define MIXED_SHARE 0.3

enum {
    ACTIVATING,
    PURE,
    COHERENT,
    SHARES
};

struct signing {
    netgrow_graph *graph;
    struct ng_random *random;
    const int32_t *operon;
    struct ng_adjacency genes; /* of each operon */
    int32_t *activated;        /* by TF */
    int64_t *turned, turns;    /* the edges that the move has turned */
    int64_t work;
    double count[SHARES], cases[SHARES], target[SHARES], unit[SHARES];
};

/* 1 or -1, or 0 if there is no such edge. */
static int sign_of(const netgrow_graph *graph, int32_t a, int32_t b)
{
    int64_t edge = ng_adjacency_find(&graph->out, a, b);
    return edge < 0 ? 0 : graph->data.sign[edge] == PLUS ? 1 : -1;
}

/* The sum of the products of the other two signs, over the FFLs of an edge. An FFL is coherent if
 * the product of its three signs is 1. */
static int64_t sum_around(struct signing *s, int32_t a, int32_t c)
{
    const netgrow_graph *graph = s->graph;
    int32_t fewer = ng_degree(&graph->out, a) < ng_degree(&graph->out, c) ? a : c;
    int64_t sum = 0;
    for (const int32_t *b = ng_row(&graph->in, c); b < ng_row(&graph->in, c + 1); b++) {
        int64_t between = sign_of(graph, a, *b) + sign_of(graph, *b, a);
        sum += between ? between * sign_of(graph, *b, c) : 0;
    }
    for (const int32_t *b = ng_row(&graph->out, fewer); b < ng_row(&graph->out, fewer + 1); b++)
        sum += (int64_t)sign_of(graph, a, *b) * sign_of(graph, c, *b);
    s->work += ng_degree(&graph->in, c) + ng_degree(&graph->out, fewer);
    return sum;
}

static bool is_pure(const struct signing *s, int32_t tf)
{
    return ng_is_pure(s->activated[tf], ng_degree(&s->graph->out, tf));
}

/* Turning an edge turns the product of each of its FFLs, so the coherent ones gain the sum of those
 * products afterwards. */
static void turn(struct signing *s, int32_t tf, int64_t edge)
{
    int8_t *sign = &s->graph->data.sign[edge];
    int change = *sign == PLUS ? -1 : 1;
    s->count[COHERENT] += change * (double)sum_around(s, tf, s->graph->out.node[edge]);
    s->count[ACTIVATING] += change;
    s->count[PURE] -= is_pure(s, tf);
    s->activated[tf] += change;
    s->count[PURE] += is_pure(s, tf);
    *sign = change > 0 ? PLUS : MINUS;
}

static void turn_operon(struct signing *s, int32_t tf, int32_t v)
{
    const int32_t *genes = ng_row(&s->genes, s->operon[v]);
    for (int32_t i = 0; i < ng_degree(&s->genes, s->operon[v]); i++)
        turn(s, tf, s->turned[s->turns++] = ng_adjacency_find(&s->graph->out, tf, genes[i]));
}

/* Makes a pure TF mixed, and any other pure. */
static void redraw_tf(struct signing *s, int32_t tf)
{
    const struct ng_adjacency *out = &s->graph->out;
    bool mixing = is_pure(s, tf);
    int unwanted = ng_random_chance(s->random, s->target[ACTIVATING]) ? MINUS : PLUS;
    for (int64_t edge = out->start[tf]; edge < out->start[tf + 1]; edge++) {
        int32_t v = out->node[edge];
        if (*ng_row(&s->genes, s->operon[v]) == v &&
            (mixing ? ng_random_chance(s->random, MIXED_SHARE)
                    : s->graph->data.sign[edge] == unwanted))
            turn_operon(s, tf, v);
    }
}

static double loss_of(const struct signing *s)
{
    double loss = 0;
    for (int i = 0; i < SHARES; i++)
        if (s->cases[i] > 0 && !isnan(s->target[i]))
            loss += ng_gap_loss(fabs(s->count[i] / s->cases[i] - s->target[i]) / s->unit[i]);
    return loss;
}

static netgrow_status count_signs(netgrow_context *ctx, int32_t tfs, struct signing *s)
{
    const netgrow_graph *graph = s->graph;
    int64_t ffls[NG_FFL_TYPES], signed_edges;
    NG_PASS(ng_count_signed_ffls(ctx, graph, ffls));
    for (int type = 0; type < NG_FFL_TYPES; type++) {
        s->count[COHERENT] += type < NG_COHERENT_TYPES ? (double)ffls[type] : 0;
        s->cases[COHERENT] += (double)ffls[type];
    }
    s->count[ACTIVATING] = ng_activation_share(graph, &signed_edges);
    s->count[ACTIVATING] *= s->cases[ACTIVATING] = (double)signed_edges;
    for (int32_t tf = 0; tf < tfs; tf++) {
        for (int64_t edge = graph->out.start[tf]; edge < graph->out.start[tf + 1]; edge++)
            s->activated[tf] += graph->data.sign[edge] == PLUS;
        s->count[PURE] += is_pure(s, tf);
        s->cases[PURE] += ng_degree(&graph->out, tf) >= NG_LEAST_SIGNED_TARGETS;
    }
    return NETGROW_OK;
}

/* No unit is finer than one case more or less. */
static void set_units(struct signing *s)
{
    static const char *const names[] = {[ACTIVATING] = "activation_share",
                                        [PURE] = "pure_tf_share",
                                        [COHERENT] = "coherent_ffl_share"};
    for (int i = 0; i < SHARES; i++) {
        const struct ng_statistic *row = ng_statistic_named(ng_span_of(names[i]));
        s->unit[i] = fmax(CLOSER * ng_tolerance(row, NG_TO_REFINE) * s->target[i],
                          fmax(ng_ratio_offset(row), 1 / s->cases[i]));
    }
}

static void draw_move(struct signing *s, int32_t tfs, bool whole_tf, int32_t *tf)
{
    const netgrow_graph *graph = s->graph;
    int32_t v = graph->out.node[ng_random_below(s->random, graph->edges)];
    *tf = whole_tf ? (int32_t)ng_random_below(s->random, tfs)
                   : ng_row(&graph->in, v)[ng_random_below(s->random, ng_degree(&graph->in, v))];
    s->turns = 0;
    if (whole_tf)
        redraw_tf(s, *tf);
    else
        turn_operon(s, *tf, v);
}

netgrow_status ng_refine_signs(netgrow_context *ctx, struct ng_sign_targets targets, int32_t tfs,
                               struct ng_random *random, netgrow_graph *graph)
{
    netgrow_status status;
    struct signing s = {
        .graph = graph,
        .random = random,
        .operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers,
        .target = {targets.activation_share, targets.pure_tf_share, targets.coherent_ffl_share}};
    NG_TRY(ng_adjacency_of_groups(ctx, graph->nodes, graph->nodes, s.operon, &s.genes));
    NG_TRY(NG_ZALLOC(ctx, s.activated, tfs));
    NG_TRY(NG_ALLOC(ctx, s.turned, graph->nodes));
    NG_TRY(count_signs(ctx, tfs, &s));
    set_units(&s);
    double loss = loss_of(&s);
    int64_t since_poll = 0, moves = LEAST_MOVES + MOVES_AN_EDGE * graph->edges;
    for (int64_t move = 0; loss > ng_gap_loss(1) && moves > 0;
         move++, moves -= 1 + s.work / WORK_A_MOVE) {
        int32_t tf;
        s.work = 0;
        draw_move(&s, tfs, move % MOVES_A_WHOLE_TF == 0, &tf);
        double changed = loss_of(&s);
        while (changed >= loss && s.turns > 0)
            turn(&s, tf, s.turned[--s.turns]);
        loss = fmin(loss, changed);
        NG_TRY(ng_poll_after(ctx, &since_poll, 1 + s.work));
    }
done:
    ng_adjacency_free(&s.genes);
    ng_free(s.activated);
    ng_free(s.turned);
    return status;
}
