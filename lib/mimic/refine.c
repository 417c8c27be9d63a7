/*
 * A descent: a move is kept only if it lowers the loss by enough for each edge that it changes.
 * That bar follows the best few moves in a hundred, so most of what the model grew stays as it is.
 */
#include "mimic/refine.h"

#include "mimic/ledger.h"
#include "mimic/moves.h"

enum {
    /* A round draws a move for each edge, and no fewer than this. It ends sooner if they take more
     * than their share of work, which bounds the time whatever the hubs. */
    LEAST_MOVES = 4000,
    WORK_A_MOVE = 4000,

    MOST_ROUNDS = 300,
    PATIENCE = 12, /* rounds in which the loss must fall to PROGRESS of what it was */

    MOST_DOWNLINKS_AN_EDGE =
        30000 /* as in a star of twice as many nodes, more than any genome has */
};

#define PROGRESS 0.9
#define KEPT_SHARE 0.02

/* Of the log of the bar, for each move: it finds its level within some tens of kept moves. */
#define BAR_STEP 0.3

/* Far below what one edge in a million can gain, and above rounding. */
#define LOWEST_BAR 1e-10

typedef bool (*draw_move)(const struct ng_mover *, struct ng_move *);

struct descent {
    struct ng_ledger ledger;
    struct ng_mover mover;
    struct ng_goals *goals;
    double loss;
    unsigned unmet;
};

static double measure(struct descent *d)
{
    ng_ledger_read(&d->ledger, d->goals);
    return ng_goals_loss(d->goals);
}

static netgrow_status apply(struct ng_ledger *t, const struct ng_move *move)
{
    for (int i = 0; i < move->count; i++)
        NG_PASS(ng_ledger_change(t, move->of[i].source, move->of[i].target, move->of[i].change));
    for (int i = 0; t->follow & NG_FOLLOW_TF_PAIRS && i < move->count; i++)
        if (i == 0 || move->of[i].source != move->of[i - 1].source)
            ng_tf_pairs_renew(&t->wiring, move->of[i].source, &t->pairs);
    return NETGROW_OK;
}

static netgrow_status undo(struct ng_ledger *t, const struct ng_move *move)
{
    t->undoing = true;
    for (int i = move->count - 1; i >= 0; i--)
        NG_PASS(ng_ledger_change(t, move->of[i].source, move->of[i].target, -move->of[i].change));
    t->undoing = false;
    return NETGROW_OK;
}

/* Whether the network is still connected, and has all its TFs. */
static bool is_whole(struct ng_wiring *w, const struct ng_move *move)
{
    for (const struct ng_change *c = move->of; c < move->of + move->count; c++)
        if (c->change < 0 && ((w->directed && w->targets[c->source] == 0) ||
                              !ng_wiring_joins(w, c->source, c->target)))
            return false;
    return true;
}

/* Cascades are costly, so while they are right they are measured only for a move that is otherwise
 * good. While they are not, a move may also lose a little elsewhere. */
static netgrow_status try_move(struct descent *d, const struct ng_move *move, bool among_tfs,
                               double bar, bool *kept)
{
    struct ng_ledger *t = &d->ledger;
    const struct ng_sums sums = t->sums;
    const struct ng_cascades cascades = t->cascades;
    double needed = d->loss - bar * move->count;
    NG_PASS(apply(t, move));
    double loss = measure(d);
    *kept = loss < (among_tfs && d->unmet & NG_UNMET_CASCADES ? d->loss + 1 : needed) &&
            is_whole(&t->wiring, move);
    if (*kept && among_tfs) {
        NG_PASS(ng_ledger_cascades(t));
        *kept = (loss = measure(d)) < needed;
    }
    if (t->follow & NG_FOLLOW_TF_PAIRS)
        ng_tf_pairs_settle(&t->pairs, *kept);
    if (*kept) {
        d->loss = loss;
        d->unmet = ng_goals_unmet(d->goals);
        ng_mover_follow(&d->mover, move);
        return NETGROW_OK;
    }
    NG_PASS(undo(t, move));
    t->sums = sums;
    t->cascades = cascades;
    return NETGROW_OK;
}

/* Makes all values exact. */
static netgrow_status take_stock(struct descent *d)
{
    if (d->ledger.follow & NG_FOLLOW_TF_PAIRS)
        ng_tf_pairs_refresh(&d->ledger.wiring, &d->ledger.pairs);
    NG_PASS(ng_ledger_cascades(&d->ledger));
    d->loss = measure(d);
    d->unmet = ng_goals_unmet(d->goals);
    return NETGROW_OK;
}

static netgrow_status run_round(struct descent *d, draw_move draw, int64_t moves, double *bar)
{
    struct ng_wiring *w = &d->ledger.wiring;
    int64_t end = w->work + WORK_A_MOVE * moves, since_poll = 0;
    for (; d->unmet && moves > 0 && w->work < end; moves--) {
        struct ng_move move;
        int64_t before = w->work;
        bool kept;
        if (!draw(&d->mover, &move))
            continue;
        NG_PASS(try_move(d, &move, draw == ng_draw_tf_move, *bar, &kept));
        *bar = NG_MAX(*bar * (1 + BAR_STEP * (kept - KEPT_SHARE)), LOWEST_BAR);
        NG_PASS(ng_poll_after(w->ctx, &since_poll, w->work - before));
    }
    return take_stock(d);
}

static netgrow_status descend(struct descent *d)
{
    const struct ng_wiring *w = &d->ledger.wiring;
    int64_t moves = NG_MAX((int64_t)d->ledger.sums.edges, LEAST_MOVES);
    NG_PASS(take_stock(d));
    double bar = d->loss / 100, tf_bar = bar, earlier = INFINITY;
    for (int round = 0; round < MOST_ROUNDS && d->unmet; round++) {
        if (round % PATIENCE == 0 && d->loss > PROGRESS * earlier)
            break;
        earlier = round % PATIENCE == 0 ? d->loss : earlier;
        if (w->directed)
            NG_PASS(run_round(d, ng_draw_tf_move, moves / 2, &tf_bar));
        if (d->unmet & NG_UNMET_OTHERS)
            NG_PASS(run_round(d, w->directed ? ng_draw_gene_move : ng_draw_link_move, moves, &bar));
    }
    return NETGROW_OK;
}

bool ng_has_outsize_hubs(const netgrow_graph *graph)
{
    double pairs = 0;
    for (int32_t v = 0; v < graph->nodes; v++) {
        double k = ng_degree(&graph->out, v) + (graph->directed ? ng_degree(&graph->in, v) : 0.0);
        pairs += k * k / 2;
    }
    return pairs > MOST_DOWNLINKS_AN_EDGE * (double)graph->edges;
}

netgrow_status ng_refine_wiring(netgrow_context *ctx, const netgrow_graph *grown,
                                const struct ng_order *order, struct ng_goals *goals,
                                struct ng_random *random, netgrow_graph **refined)
{
    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct descent d = {.mover = {.wiring = &d.ledger.wiring, .order = order, .random = random},
                        .goals = goals};
    NG_TRY(ng_ledger_init(ctx, grown, order->tfs, goals->follow, &d.ledger));
    NG_TRY(ng_mover_init(grown, &d.mover));
    NG_TRY(descend(&d));
    NG_TRY(ng_wiring_build(&d.ledger.wiring, &graph));
    NG_TRY(ng_attributes_copy(ctx, &grown->attributes, grown->nodes, NULL, &graph->attributes));
    ng_mover_label(&d.mover, graph);
done:
    ng_mover_free(&d.mover);
    ng_ledger_free(&d.ledger);
    return ng_graph_finish(status, graph, refined);
}
