#include "rewire/steering.h"

#include "core/memory.h"
#include "ensemble/results.h"

enum {
    ROUNDS_A_CHECK = 5,         /* between exact measurements while it approaches */
    MIXING_ROUNDS_A_CHECK = 10, /* and while it mixes */
    MOST_ROUNDS = 2000,         /* of an approach */

    /* Mixing gets so many rounds for each move an edge that it should keep. It needs ten if moves
     * are easy. */
    MOST_ROUNDS_A_MOVE = 26,

    /* A round of one kind also ends with so many batches, or with so much work for each trial that
     * it has. That bounds the time whatever the statistics and the hubs. */
    MOST_BATCHES = 40,
    WORK_A_TRIAL = 400,

    LEAST_EDGES = 200 /* for the weights: in fewer, one move is a whole tolerance anyway */
};

/* A tolerance is some hundredths of what all edges make, and holding a statistic costs a few units
 * of energy for each edge's part in it. So weights go with the edges. One that is held yields in
 * the end to one that is set, as far as its tolerance allows. */
#define FIRST_WEIGHT_AN_EDGE 0.1
#define MOST_HELD_WEIGHT_AN_EDGE 3.0
#define LEAST_WEIGHT 2.0
#define MOST_WEIGHT 1e30

/* Factors of a weight, for one round. */
#define RELAXING 0.85
#define HOLDING 1.15
#define SETTLING 1.6

/* Of the weight of an aim that is set: a factor at the start, and one for each round in which it
 * lags. A hard pull arrives within a few rounds. A gentle one anneals, and so gets further. */
static const struct {
    double first, growth;
    int patience; /* rounds without progress */
} pulls[] = {{0.3, 1.25, 30}, {0.02, 1.05, 100}};

/* A gap that shrinks to this in a round needs no harder pull. */
#define BRISK 0.9

/* What counts as progress, of the way that is left or of that behind, whichever is shorter. */
#define PROGRESS 0.02

/* Factors of the size of a batch after it is kept and after it is undone. They balance where seven
 * batches in ten are kept, which wastes few moves; or, while a slow aim is off, one in three, since
 * no more than half can bring it nearer. */
static const struct {
    double kept, undone;
} batch_factors[] = {{1.15, 0.7}, {1.4, 0.85}};

netgrow_status ng_chain_init(struct ng_chain *chain, int most)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
    NG_PASS(NG_ALLOC(chain->ctx, chain->aims, most));
    NG_PASS(NG_ALLOC(chain->ctx, chain->proposed, most));
    return ng_selection_new(chain->ctx, &chain->measured);
}

void ng_chain_free(struct ng_chain *chain)
{
    ng_free(chain->aims);
    ng_free(chain->proposed);
    ng_free(chain->measured);
    ng_free(chain->journal);
}

void ng_chain_add(struct ng_chain *chain, struct ng_aim *aim, enum ng_pace pace)
{
    NG_CHECK(pace != NG_QUICK || chain->quick == chain->count);
    aim->weight = FIRST_WEIGHT_AN_EDGE * (double)NG_MAX(chain->edges, LEAST_EDGES);
    /* A target far above the present value has a tolerance to match, in which a move is nothing. */
    if (ng_is_set(aim->treatment) && aim->before != 0)
        aim->weight *= fmax(1, fabs(aim->target / aim->before));
    if (pace == NG_QUICK && ng_is_set(aim->treatment))
        aim->weight *= pulls[chain->is_patient].first;
    if (pace != NG_QUICK && !ng_is_set(aim->treatment))
        aim->weight = LEAST_WEIGHT;
    if (pace == NG_MEASURED)
        ng_selection_add(chain->measured, aim->statistic);
    chain->quick += pace == NG_QUICK;
    chain->aims[chain->count++] = aim;
}

netgrow_status ng_chain_measure(struct ng_chain *chain, const netgrow_graph *graph)
{
    netgrow_status status;
    struct ng_results measured = {0};
    NG_TRY(ng_results_observe(chain->ctx, chain->measured, graph, chain->seed, &measured));
    for (int i = chain->quick; i < chain->count; i++) {
        int place = ng_selection_find(chain->measured, chain->aims[i]->statistic);
        if (place >= 0)
            chain->proposed[i] = measured.numbers[place];
    }
done:
    ng_results_free(&measured);
    return status;
}

netgrow_status ng_chain_record(struct ng_chain *chain, struct ng_chain_step step)
{
    NG_PASS(NG_RESERVE(chain->ctx, chain->journal, chain->capacity, chain->steps + 1));
    chain->journal[chain->steps++] = step;
    return NETGROW_OK;
}

static double gap_now(const struct ng_aim *aim)
{
    return ng_aim_gap(aim, aim->value);
}

static void take_values(struct ng_chain *chain, int first, int end)
{
    for (int i = first; i < end; i++)
        chain->aims[i]->value = chain->proposed[i];
}

static bool takes_values(struct ng_chain *chain, int first, int end, double allowance)
{
    struct ng_cost_of_move cost = {0};
    for (int i = first; i < end; i++)
        if (chain->proposed[i] != chain->aims[i]->value)
            ng_add_cost(&cost, chain->aims[i], chain->proposed[i]);
    if (!ng_can_afford(&cost, allowance))
        return false;
    take_values(chain, first, end);
    return true;
}

bool ng_chain_accepts(struct ng_chain *chain, double allowance)
{
    chain->methods->read_quick(chain);
    return takes_values(chain, 0, chain->quick, allowance);
}

static void update_quick(struct ng_chain *chain)
{
    chain->methods->read_quick(chain);
    take_values(chain, 0, chain->quick);
}

static double worst_gap(const struct ng_chain *chain, int first)
{
    double worst = 0;
    for (int i = first; i < chain->count; i++)
        worst = fmax(worst, gap_now(chain->aims[i]));
    return worst;
}

/* Adds the moves that it keeps to `*moves`. */
static netgrow_status judge_batch(struct ng_chain *chain, struct ng_chain_kind *kind, int64_t size,
                                  int64_t *moves)
{
    bool is_off = worst_gap(chain, chain->quick) > 1;
    NG_PASS(chain->methods->measure_slow(chain, false));
    bool kept = takes_values(chain, chain->quick, chain->count, ng_draw_allowance(chain->random));
    kind->batch = kept ? fmin(kind->batch * batch_factors[is_off].kept, (double)kind->moves)
                       : fmax(fmin(kind->batch, (double)size) * batch_factors[is_off].undone, 1);
    *moves += kept ? size : 0;
    while (!kept && chain->steps > 0) {
        NG_PASS(ng_poll_at(chain->ctx, chain->steps));
        NG_PASS(chain->methods->undo(chain, chain->journal[--chain->steps]));
    }
    update_quick(chain);
    return NETGROW_OK;
}

static netgrow_status run_kind(struct ng_chain *chain, int which)
{
    struct ng_chain_kind *kind = &chain->kinds[which];
    bool has_slow = chain->count > chain->quick;
    int64_t trials = 0, moves = 0, since_poll = 0, end = chain->work + WORK_A_TRIAL * kind->trials;
    if (kind->batch == 0)
        kind->batch = sqrt((double)kind->moves);
    for (int batches = 0; batches < MOST_BATCHES; batches++) {
        int64_t size = 0, most = kind->moves - moves;
        most = has_slow ? NG_MIN(most, (int64_t)kind->batch) : most;
        chain->steps = 0;
        for (; size < most && trials < kind->trials && chain->work < end; trials++) {
            int64_t before = chain->work;
            bool kept;
            NG_PASS(chain->methods->try_move(chain, which, &kept));
            size += kept;
            NG_PASS(ng_poll_after(chain->ctx, &since_poll, 1 + chain->work - before));
        }
        moves += has_slow ? 0 : size;
        if (size == 0 || !has_slow)
            break;
        NG_PASS(judge_batch(chain, kind, size, &moves));
    }
    chain->moves += moves;
    return NETGROW_OK;
}

/* Ends by adapting each weight. While `settling`, none shrinks. */
static netgrow_status run_round(struct ng_chain *chain, double *gaps, bool settling)
{
    if (chain->methods->begin_round)
        NG_PASS(chain->methods->begin_round(chain));
    update_quick(chain);
    for (int i = 0; i < chain->count; i++)
        gaps[i] = gap_now(chain->aims[i]);
    for (int kind = 0; kind < NG_MOST_CHAIN_KINDS; kind++)
        NG_PASS(run_kind(chain, kind));
    chain->round++;
    for (int i = 0; i < chain->count; i++) {
        struct ng_aim *aim = chain->aims[i];
        double gap = gap_now(aim), most = MOST_WEIGHT;
        if (!ng_is_set(aim->treatment))
            most = MOST_HELD_WEIGHT_AN_EDGE * (double)NG_MAX(chain->edges, LEAST_EDGES);
        if (ng_is_set(aim->treatment) && gap > 1)
            aim->weight *= gap < BRISK * gaps[i] ? 1 : pulls[chain->is_patient].growth;
        else if (!settling)
            aim->weight *= gap > NG_NEAR_GAP ? HOLDING : RELAXING;
        aim->weight = fmin(fmax(aim->weight * (settling ? SETTLING : 1), LEAST_WEIGHT), most);
    }
    return ng_poll(chain->ctx);
}

static netgrow_status measure_exactly(struct ng_chain *chain)
{
    NG_PASS(chain->methods->measure_slow(chain, true));
    take_values(chain, chain->quick, chain->count);
    update_quick(chain);
    return NETGROW_OK;
}

static double distance_left(const struct ng_chain *chain)
{
    double sum = 0;
    for (int i = 0; i < chain->count; i++)
        sum += ng_aim_excess(chain->aims[i]);
    return sum;
}

/* The values are exact before and after. */
static netgrow_status approach(struct ng_chain *chain, double *gaps)
{
    double first = distance_left(chain), least = first;
    int end = chain->round + MOST_ROUNDS, last_progress = chain->round;
    while (least > 0 &&
           chain->round < NG_MIN(end, last_progress + pulls[chain->is_patient].patience)) {
        for (int round = 0; round < ROUNDS_A_CHECK && worst_gap(chain, 0) > NG_NEAR_GAP; round++)
            NG_PASS(run_round(chain, gaps, false));
        NG_PASS(measure_exactly(chain));
        double left = distance_left(chain);
        if (left == 0 || left < least - PROGRESS * fmin(least, first - least)) {
            least = left;
            last_progress = chain->round;
        }
    }
    return NETGROW_OK;
}

static netgrow_status mix(struct ng_chain *chain, double *gaps, double moves_an_edge)
{
    int64_t rounds = (int64_t)ceil(MOST_ROUNDS_A_MOVE * moves_an_edge);
    double enough = (double)chain->moves + moves_an_edge * (double)chain->edges;
    for (int64_t round = 1; round <= rounds && (double)chain->moves < enough; round++) {
        NG_PASS(ng_progress(chain->ctx, "mixing", round - 1, rounds));
        NG_PASS(run_round(chain, gaps, false));
        if (round % MIXING_ROUNDS_A_CHECK == 0 || round == rounds || (double)chain->moves >= enough)
            NG_PASS(measure_exactly(chain));
    }
    return NETGROW_OK;
}

/* Entropy keeps each value on one side of its target while the network mixes. A few rounds with
 * growing weights take that bias out. */
static netgrow_status settle(struct ng_chain *chain, double *gaps)
{
    for (int round = 0; round < ROUNDS_A_CHECK && worst_gap(chain, 0) > NG_NEAR_GAP / 3; round++)
        NG_PASS(run_round(chain, gaps, true));
    return measure_exactly(chain);
}

netgrow_status ng_steer(struct ng_chain *chain, double moves)
{
    netgrow_status status;
    double *gaps;
    NG_TRY(NG_ALLOC(chain->ctx, gaps, chain->count));
    NG_TRY(measure_exactly(chain));
    NG_TRY(approach(chain, gaps));
    if (distance_left(chain) > 0)
        goto done;
    NG_TRY(mix(chain, gaps, moves));
    NG_TRY(settle(chain, gaps));
    NG_TRY(approach(chain, gaps));
done:
    ng_free(gaps);
    return status;
}
