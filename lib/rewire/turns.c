/* The chain whose moves turn signs. It keeps a move only for a gain, so most signs stay. */
#include "rewire/chains.h"

#include "core/memory.h"
#include "refine/sign_counts.h"

enum {
    /* Trades within a TF leave its share of activation as it was, so for so many rounds they are
     * the only move, unless that share is what must change. */
    ROUNDS_OF_TRADES = 3,
    LEAST_TRIALS = 1000,

    /* One in so many of the other moves turns many signs of a TF, which alone can change the purity
     * of a large one. */
    MOVES_A_WHOLE_TF = 50
};

/* Of one sign of a TF, what such a move turns if not all: well past the tenth that purity allows.
 */
#define MIXED_SHARE 0.3

/* A gain must be more than rounding. */
#define LEAST_GAIN 1e-9

struct turning {
    struct ng_chain chain;
    struct ng_sign_counts counts;
    int32_t *tail;       /* by edge, and then by self-loop */
    bool changes_shares; /* of activation, as what is set may demand; self-loops then turn too */
    bool wanders;        /* only a batch can tell what brings a slow aim nearer */
};

static void turn(struct turning *t, int64_t edge)
{
    ng_turn_sign(&t->counts, t->tail[edge], edge);
}

static netgrow_status turn_and_record(struct turning *t, int64_t edge)
{
    turn(t, edge);
    return ng_chain_record(&t->chain, (struct ng_chain_step){edge, 0});
}

static netgrow_status draw_and_turn(struct turning *t)
{
    const netgrow_graph *graph = t->counts.graph;
    const int8_t *sign = graph->data.sign;
    struct ng_random *random = t->chain.random;
    int64_t edge = ng_random_below(random, graph->edges + (t->changes_shares ? graph->loops : 0));
    if (!ng_is_signed(sign[edge]))
        return NETGROW_OK;
    if (edge >= graph->edges)
        return turn_and_record(t, edge);
    int64_t first = graph->out.start[t->tail[edge]], end = graph->out.start[t->tail[edge] + 1];
    if ((t->chain.round < ROUNDS_OF_TRADES && !t->changes_shares) ||
        ng_random_chance(random, 0.5)) {
        int64_t other = first + ng_random_below(random, end - first);
        if (!ng_is_signed(sign[other]) || sign[other] == sign[edge])
            return NETGROW_OK;
        NG_PASS(turn_and_record(t, other));
    } else if (ng_random_below(random, MOVES_A_WHOLE_TF) == 0) {
        double share = ng_random_chance(random, 0.5) ? 1 : MIXED_SHARE;
        for (int64_t other = first; other < end; other++)
            if (other != edge && sign[other] == sign[edge] && ng_random_chance(random, share))
                NG_PASS(turn_and_record(t, other));
    }
    return turn_and_record(t, edge);
}

static netgrow_status try_move(struct ng_chain *chain, int kind, bool *kept)
{
    struct turning *t = (struct turning *)chain;
    int64_t before = chain->steps;
    (void)kind;
    NG_PASS(draw_and_turn(t));
    /* Once plain gains are used up, the chain leaves a local minimum as any other does. */
    double allowance = t->wanders || chain->round >= 2 * ROUNDS_OF_TRADES
                           ? ng_draw_allowance(chain->random)
                           : -LEAST_GAIN;
    *kept = chain->steps > before && ng_chain_accepts(chain, allowance);
    while (!*kept && chain->steps > before)
        turn(t, chain->journal[--chain->steps].a);
    chain->work = t->counts.work;
    return NETGROW_OK;
}

static netgrow_status undo(struct ng_chain *chain, struct ng_chain_step step)
{
    turn((struct turning *)chain, step.a);
    return NETGROW_OK;
}

static void read_quick(struct ng_chain *chain)
{
    double cases;
    for (int i = 0; i < chain->quick; i++)
        chain->proposed[i] =
            ng_sign_value(&((struct turning *)chain)->counts, chain->aims[i]->statistic, &cases);
}

static netgrow_status measure_slow(struct ng_chain *chain, bool exactly)
{
    (void)exactly;
    return chain->count > chain->quick
               ? ng_chain_measure(chain, ((struct turning *)chain)->counts.graph)
               : NETGROW_OK;
}

static const struct ng_chain_methods methods = {try_move, undo, read_quick, measure_slow, NULL};

/* What the sums of a wiring tell cannot, nor can its components. */
static bool may_rest_on_signs(const struct ng_statistic *statistic)
{
    return !statistic->incremental.exists && statistic->needs != NG_NEEDS_COMPONENTS;
}

static void add_aims(struct turning *t, int count, struct ng_aim *aims)
{
    double cases;
    for (struct ng_aim *aim = aims; aim < aims + count; aim++) {
        enum ng_sign_recipe recipe = aim->statistic->of_signs;
        if (aim->treatment == NG_LEFT_FREE || !recipe)
            continue;
        ng_sign_value(&t->counts, aim->statistic, &cases);
        ng_allow_for_cases(aim, cases);
        ng_chain_add(&t->chain, aim, NG_QUICK);
        t->changes_shares |= ng_is_set(aim->treatment) &&
                             (recipe == NG_OF_ACTIVATING_EDGES || recipe == NG_OF_PURE_TFS);
    }
    for (struct ng_aim *aim = aims; aim < aims + count; aim++) {
        const struct ng_statistic *s = aim->statistic;
        if (aim->treatment == NG_LEFT_FREE || s->of_signs || !may_rest_on_signs(s))
            continue;
        ng_chain_add(&t->chain, aim, NG_MEASURED);
        t->wanders |= ng_aim_gap(aim, aim->value) > 1;
    }
    t->changes_shares |= t->wanders;
}

netgrow_status ng_steer_signs(const struct ng_chain *start, netgrow_graph *graph, int count,
                              struct ng_aim *aims)
{
    netgrow_status status;
    struct turning t = {.chain = *start};
    struct ng_edge edge;
    t.chain.methods = &methods;
    t.chain.kinds[0].trials = t.chain.kinds[0].moves = NG_MAX(graph->edges, LEAST_TRIALS);
    NG_TRY(ng_chain_init(&t.chain, count));
    NG_TRY(ng_sign_counts_init(start->ctx, graph, &t.counts));
    NG_TRY(NG_ALLOC(start->ctx, t.tail, graph->edges + graph->loops));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        t.tail[at.index - 1] = edge.source;
    add_aims(&t, count, aims);
    NG_TRY(ng_steer(&t.chain, 0));
done:
    ng_free(t.tail);
    ng_sign_counts_free(&t.counts);
    ng_chain_free(&t.chain);
    return status;
}
