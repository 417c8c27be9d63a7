/*
 * A Metropolis chain that brings some statistics to their targets, and then wanders among the
 * networks that meet them all. ng_descend() would not do: it changes as little as it can, and
 * stops where it first arrives.
 *
 * The energy is the sum over the aims of weight times loss. A weight grows while its aim is off
 * and shrinks while it is near, so each aim is held no more tightly than it must be. A value that
 * is within its tolerance never leaves it by a move.
 *
 * Quick aims are known after every move. Slow ones are measured after a batch of moves, which is
 * then kept or undone as one (Liu's surrogate transitions).
 */
#ifndef NG_REWIRE_STEERING_H
#define NG_REWIRE_STEERING_H

#include "core/random.h"
#include "rewire/plan.h"

enum {
    NG_MOST_CHAIN_KINDS = 2
};

/* Of a move: what its chain needs to undo it. */
struct ng_chain_step {
    int64_t a, b;
};

struct ng_chain;

struct ng_chain_methods {
    /* Draws a move of this kind, and keeps it if ng_chain_accepts() it. It records the steps of a
     * move that it keeps, and adds to `work`. */
    netgrow_status (*try_move)(struct ng_chain *chain, int kind, bool *kept);
    netgrow_status (*undo)(struct ng_chain *chain, struct ng_chain_step step);

    /* Each sets its part of `proposed`. With `exactly`, the second also corrects the quick aims. */
    void (*read_quick)(struct ng_chain *chain);
    netgrow_status (*measure_slow)(struct ng_chain *chain, bool exactly);

    netgrow_status (*begin_round)(struct ng_chain *chain); /* optional */
};

/* Its owner has it as a first member, sets the first group, adds the aims, and frees it in any
 * case. */
struct ng_chain {
    netgrow_context *ctx;
    const struct ng_chain_methods *methods;
    struct ng_random *random;
    uint64_t seed; /* for the statistics that use chance */
    int64_t edges;
    bool is_patient;
    struct ng_chain_kind {
        int64_t trials, moves; /* a round ends with either */
        double batch;
    } kinds[NG_MOST_CHAIN_KINDS];

    int count, quick; /* the quick aims come first */
    struct ng_aim **aims;
    double *proposed;              /* by aim */
    struct ng_selection *measured; /* the slow aims that only the registry can tell */

    int round;
    int64_t work, moves;           /* about the steps taken so far, and the moves kept */
    struct ng_chain_step *journal; /* of the present batch */
    int64_t steps, capacity;
};

/* With room for `most` aims. */
netgrow_status ng_chain_init(struct ng_chain *chain, int most);
void ng_chain_free(struct ng_chain *chain);

enum ng_pace {
    NG_QUICK, /* all of these are added first */
    NG_SLOW,
    NG_MEASURED /* slow, and told by ng_chain_measure() */
};

void ng_chain_add(struct ng_chain *chain, struct ng_aim *aim, enum ng_pace pace);
netgrow_status ng_chain_measure(struct ng_chain *chain, const netgrow_graph *graph);
netgrow_status ng_chain_record(struct ng_chain *chain, struct ng_chain_step step);

/* In tolerances. The loss is a parabola up to here and a line beyond, and weights adapt to keep
 * gaps about here. */
#define NG_NEAR_GAP 0.3

static inline double ng_gap_energy(double gap)
{
    return gap < NG_NEAR_GAP ? gap * gap * (0.5 / NG_NEAR_GAP) : gap - 0.5 * NG_NEAR_GAP;
}

/* The energy that a move costs. Zeroed, it has no aim's part yet. */
struct ng_cost_of_move {
    double total, dearest;
    struct ng_aim *objector; /* of the aims that are held, the one with the dearest part */
    bool helps;              /* an aim that is set and has not arrived */
};

/* Only an aim that is set and has not yet arrived may lose ground outside its tolerance. */
static inline void ng_add_cost(struct ng_cost_of_move *cost, struct ng_aim *aim, double value)
{
    double from = ng_aim_gap(aim, aim->value), to = ng_aim_gap(aim, value);
    bool is_set = ng_is_set(aim->treatment), is_on_its_way = is_set && from > 1;
    double part = to > 1 && to > from && !is_on_its_way
                      ? INFINITY
                      : aim->weight * (ng_gap_energy(to) - ng_gap_energy(from));
    cost->total += part;
    cost->helps |= is_on_its_way && to < from;
    if (!is_set && part > cost->dearest) {
        cost->dearest = part;
        cost->objector = aim;
    }
}

/* A move that would have helped and is refused counts as an objection of the aim that minded most,
 * which tells afterwards what stood in the way. */
static inline bool ng_can_afford(const struct ng_cost_of_move *cost, double allowance)
{
    if (cost->total < allowance)
        return true;
    if (cost->helps && cost->objector)
        cost->objector->objections++;
    return false;
}

/* The energy that the next move may cost. It is below this, which is log(2^33). */
#define NG_MOST_ALLOWANCE 23.0

static inline double ng_draw_allowance(struct ng_random *random)
{
    return -log((ng_random_word(random) + 0.5) * 0x1p-32);
}

/* Reads the quick aims, and takes their new values if those cost less than the allowance. */
bool ng_chain_accepts(struct ng_chain *chain, double allowance);

/* Approaches the targets, mixes by so many moves for each edge, and settles near them. It gives up
 * where it makes no progress, and leaves the exact values in the aims either way. */
netgrow_status ng_steer(struct ng_chain *chain, double moves);

#endif
