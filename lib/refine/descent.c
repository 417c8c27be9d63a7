/*
 * A move is kept only if it lowers the loss by an acceptance threshold for each edge that it
 * changes. The threshold follows the best few moves in a hundred, so most of the network stays as
 * it is.
 */
#include "refine/descent.h"

enum {
    /* A round draws moves in proportion to the edges, of which it counts no fewer than this. It
     * ends sooner if they take more than their share of work, which bounds the time whatever the
     * hubs. */
    LEAST_EDGES = 4000,
    WORK_A_MOVE = 4000,

    MOST_ROUNDS = 300,
    PATIENCE = 12, /* rounds in which the loss must fall to PROGRESS of what it was */
    MOST_KINDS = 8
};

#define PROGRESS 0.9
#define ACCEPTED_SHARE 0.02

/* Of the loss: more than nearly any one edge gains, so the threshold comes down to its level. */
#define FIRST_THRESHOLD 0.01

/* Of the log of the threshold, for each move: it finds its level within some tens of kept moves. */
#define THRESHOLD_STEP 0.3

/* Far below what one edge in a million can gain, and above rounding. */
#define LOWEST_THRESHOLD 1e-10

/* What a move may lose elsewhere while the cascades are wrong: one goal at a unit and a half. */
#define LOSS_FOR_CASCADES 1.0

struct descent {
    struct ng_incremental *statistics;
    struct ng_move_sampler *sampler;
    struct ng_goals *goals;
    double loss;
    unsigned unmet;
};

static double measure(struct descent *d)
{
    ng_incremental_read(d->statistics, d->goals);
    return ng_goals_loss(d->goals);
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

/* Cascades are costly, so they are measured only for a move that is otherwise good, or nearly so
 * while they are wrong. */
static netgrow_status try_move(struct descent *d, const struct ng_move *move, bool among_tfs,
                               double acceptance_threshold, bool *kept)
{
    double needed = d->loss - acceptance_threshold * move->count;
    NG_PASS(ng_incremental_try(d->statistics, move));
    double loss = measure(d);
    *kept =
        loss < (among_tfs && d->unmet & NG_UNMET_CASCADES ? d->loss + LOSS_FOR_CASCADES : needed) &&
        is_whole(&d->statistics->wiring, move);
    if (*kept && among_tfs) {
        NG_PASS(ng_incremental_cascades(d->statistics));
        *kept = (loss = measure(d)) < needed;
    }
    if (!*kept)
        return ng_incremental_undo(d->statistics, move);
    ng_incremental_keep(d->statistics);
    ng_move_sampler_follow(d->sampler, move);
    d->loss = loss;
    d->unmet = ng_goals_unmet(d->goals);
    return NETGROW_OK;
}

static netgrow_status measure_exactly(struct descent *d)
{
    NG_PASS(ng_incremental_refresh(d->statistics));
    d->loss = measure(d);
    d->unmet = ng_goals_unmet(d->goals);
    return NETGROW_OK;
}

static netgrow_status run_round(struct descent *d, const struct ng_move_kind *kind, int64_t moves,
                                double *acceptance_threshold)
{
    struct ng_wiring *w = &d->statistics->wiring;
    int64_t end = w->work + WORK_A_MOVE * moves, since_poll = 0;
    for (; d->unmet && moves > 0 && w->work < end; moves--) {
        struct ng_move move;
        int64_t before = w->work;
        bool kept;
        if (!kind->draw(d->sampler, &move))
            continue;
        NG_PASS(try_move(d, &move, kind->among_tfs, *acceptance_threshold, &kept));
        *acceptance_threshold =
            NG_MAX(*acceptance_threshold * (1 + THRESHOLD_STEP * (kept - ACCEPTED_SHARE)),
                   LOWEST_THRESHOLD);
        NG_PASS(ng_poll_after(w->ctx, &since_poll, w->work - before));
    }
    return measure_exactly(d);
}

netgrow_status ng_descend(struct ng_incremental *statistics, struct ng_move_sampler *sampler,
                          const struct ng_move_kind *kinds, struct ng_goals *goals)
{
    struct descent d = {.statistics = statistics, .sampler = sampler, .goals = goals};
    double edges = fmax(statistics->running.sums.edges, LEAST_EDGES), earlier = INFINITY;
    double acceptance_threshold[MOST_KINDS];
    NG_PASS(measure_exactly(&d));
    for (int i = 0; i < MOST_KINDS; i++)
        acceptance_threshold[i] = FIRST_THRESHOLD * d.loss;
    for (int round = 0; round < MOST_ROUNDS && d.unmet; round++) {
        if (round % PATIENCE == 0 && d.loss > PROGRESS * earlier)
            break;
        earlier = round % PATIENCE == 0 ? d.loss : earlier;
        for (int i = 0; kinds[i].draw; i++) {
            NG_CHECK(i < MOST_KINDS);
            if (kinds[i].among_tfs || d.unmet & NG_UNMET_OTHERS)
                NG_PASS(run_round(&d, &kinds[i], (int64_t)(kinds[i].moves_an_edge * edges),
                                  &acceptance_threshold[i]));
        }
    }
    return NETGROW_OK;
}
