/* The chain whose moves swap the targets of two edges. */
#include "rewire/chains.h"

#include "graph/components.h"
#include "rewire/forecast.h"

enum {
    /* A round makes so many trials for each arc, and ends sooner if it has kept one swap for so
     * many edges. Few arcs end at TFs, but each makes many loops, so those get more trials. */
    TRIALS_A_GENE_ARC = 2,
    TRIALS_A_TF_ARC = 8,
    TRIALS_A_NEEDED_TF_ARC = 80,
    EDGES_A_MOVE = 10,
    LEAST_TRIALS = 1000,
    LEAST_MOVES = 30,

    /* The table of their pairs can then take 1 GB. It is ten times as many as any organism has. */
    MOST_PAIRED_TFS = 16384
};

struct swapping {
    struct ng_chain chain;
    struct ng_arcs arcs;
    struct ng_incremental statistics;
    struct ng_forecast forecast;
    struct ng_goals *quick, *cascades; /* only to read their values, in the order of the aims */
    int32_t *community;                /* scratch, if modularity is followed */

    /* If their number is held, no swap cuts a component or joins two. */
    struct ng_aim *held_components;
    struct ng_components components;
};

static struct ng_move move_of(const struct ng_arcs *arcs, int32_t p, int32_t q)
{
    struct ng_move move;
    int32_t a = arcs->tail[p], b = arcs->head[p], c = arcs->tail[q], d = arcs->head[q];
    const struct ng_change changes[] = {{a, b, -1}, {a, d, 1}, {c, d, -1}, {c, b, 1}};
    bool both_ways = arcs->graph->directed && arcs->twin[p] >= 0;
    move.count = both_ways ? 8 : 4;
    move.leaver = move.host = -1;
    for (int i = 0; i < 4; i++) {
        move.of[i] = changes[i];
        move.of[4 + i] =
            (struct ng_change){changes[i].target, changes[i].source, changes[i].change};
    }
    return move;
}

static void read_quick(struct ng_chain *chain)
{
    struct swapping *s = (struct swapping *)chain;
    ng_incremental_read(&s->statistics, s->quick);
    for (int i = 0; i < chain->quick; i++)
        chain->proposed[i] = s->quick->of[i].value;
}

/* `made` tells whether the wiring has the swap. It has then joined a to d and c to b, so one path
 * from a to b keeps all four together. */
static bool keeps_components(struct swapping *s, int32_t p, int32_t q, bool made, bool helps)
{
    const int32_t *component = s->components.lowest, *tail = s->arcs.tail;
    if (!s->held_components ||
        (made ? ng_wiring_joins(&s->statistics.wiring, tail[p], s->arcs.head[p])
              : component[tail[p]] == component[tail[q]]))
        return true;
    s->held_components->objections += helps;
    return false;
}

static netgrow_status try_swap(struct swapping *s, enum ng_swap_kind kind, bool *kept)
{
    struct ng_chain *chain = &s->chain;
    int32_t p, q;
    ng_draw_swap(&s->arcs, kind, chain->random, &p, &q);
    if (!ng_can_swap(&s->arcs, kind, p, q))
        return NETGROW_OK;
    /* Mutual pairs have no forecast. */
    struct ng_cost_of_move cost = {0};
    if (kind == NG_SWAP_GENES || s->arcs.twin[p] < 0)
        cost = ng_forecast_cost(&s->forecast, p, q);
    double allowance = cost.total < NG_MOST_ALLOWANCE ? ng_draw_allowance(chain->random) : 0;
    if (!ng_can_afford(&cost, allowance) || !keeps_components(s, p, q, false, cost.helps))
        return NETGROW_OK;
    struct ng_move move = move_of(&s->arcs, p, q);
    NG_PASS(ng_incremental_try(&s->statistics, &move));
    *kept = keeps_components(s, p, q, true, cost.helps) && ng_chain_accepts(chain, allowance);
    if (!*kept)
        return ng_incremental_undo(&s->statistics, &move);
    ng_incremental_keep(&s->statistics);
    ng_swap_arcs(&s->arcs, p, q);
    return ng_chain_record(chain, (struct ng_chain_step){p, q});
}

static netgrow_status try_move(struct ng_chain *chain, int kind, bool *kept)
{
    struct swapping *s = (struct swapping *)chain;
    *kept = false;
    NG_PASS(try_swap(s, kind, kept));
    chain->work = s->statistics.wiring.work;
    return NETGROW_OK;
}

static netgrow_status undo(struct ng_chain *chain, struct ng_chain_step step)
{
    struct swapping *s = (struct swapping *)chain;
    struct ng_move move = move_of(&s->arcs, (int32_t)step.a, (int32_t)step.b);
    NG_PASS(ng_incremental_try(&s->statistics, &move));
    ng_incremental_keep(&s->statistics);
    ng_swap_arcs(&s->arcs, (int32_t)step.a, (int32_t)step.b);
    return NETGROW_OK;
}

/* Modularity is followed for given communities, and better ones arise as the edges move. These are
 * found as the registry finds them, with the original numbers of the nodes. */
static netgrow_status renew_communities(struct swapping *s, const netgrow_graph *graph)
{
    netgrow_status status;
    struct ng_workspace workspace = {.ctx = s->chain.ctx, .graph = graph, .seed = s->chain.seed};
    NG_TRY(ng_workspace_prepare(&workspace, (struct ng_needs){.has[NG_NEEDS_COMMUNITIES] = true}));
    for (int32_t v = 0; v < graph->nodes; v++)
        s->community[v] = workspace.community[s->arcs.node[v]];
    NG_TRY(ng_incremental_partition(&s->statistics, s->community));
    s->statistics.partition.settles = true;
done:
    ng_workspace_free(&workspace);
    return status;
}

static netgrow_status measure_slow(struct ng_chain *chain, bool exactly)
{
    struct swapping *s = (struct swapping *)chain;
    netgrow_status status;
    netgrow_graph *graph = NULL;
    NG_TRY(exactly ? ng_incremental_refresh(&s->statistics)
                   : ng_incremental_cascades(&s->statistics));
    ng_incremental_read(&s->statistics, s->cascades);
    for (int i = 0; i < s->cascades->count; i++)
        chain->proposed[chain->quick + i] = s->cascades->of[i].value;
    if (chain->measured->numbers > 0 || (exactly && s->community))
        NG_TRY(ng_arcs_build(chain->ctx, &s->arcs, &graph));
    if (chain->measured->numbers > 0)
        NG_TRY(ng_chain_measure(chain, graph));
    if (exactly && s->community)
        NG_TRY(renew_communities(s, graph));
done:
    netgrow_graph_free(graph);
    return status;
}

/* Whether an aim is off that only the arcs among TFs can change. */
static bool needs_tf_swaps(const struct ng_chain *chain)
{
    for (int i = 0; i < chain->count; i++) {
        const struct ng_statistic *s = chain->aims[i]->statistic;
        if (ng_aim_excess(chain->aims[i]) > 0 &&
            (s->incremental.upkeep == NG_UPKEEP_CASCADES || s->needs == NG_NEEDS_DYADS))
            return true;
    }
    return false;
}

static void size_round(struct swapping *s)
{
    int64_t a_tf_arc = needs_tf_swaps(&s->chain) ? TRIALS_A_NEEDED_TF_ARC : TRIALS_A_TF_ARC;
    for (enum ng_swap_kind kind = NG_SWAP_GENES; kind <= NG_SWAP_TFS; kind++) {
        int64_t arcs = ng_arcs_of_kind(&s->arcs, kind),
                edges = s->arcs.graph->directed ? arcs : arcs / 2;
        int64_t trials = arcs * (kind == NG_SWAP_TFS ? a_tf_arc : TRIALS_A_GENE_ARC);
        s->chain.kinds[kind].trials = arcs > 0 ? NG_MAX(trials, LEAST_TRIALS) : 0;
        s->chain.kinds[kind].moves = NG_MAX(edges / EDGES_A_MOVE, LEAST_MOVES);
    }
}

static netgrow_status begin_round(struct ng_chain *chain)
{
    struct swapping *s = (struct swapping *)chain;
    size_round(s);
    ng_forecast_prepare(&s->forecast, chain->quick, chain->aims);
    return NETGROW_OK;
}

static const struct ng_chain_methods methods = {try_move, undo, read_quick, measure_slow,
                                                begin_round};

/* NULL unless it is held. */
static struct ng_aim *held_aim(int count, struct ng_aim *aims, const char *name)
{
    for (int i = 0; i < count; i++)
        if (aims[i].treatment == NG_HELD && strcmp(aims[i].statistic->name, name) == 0)
            return &aims[i];
    return NULL;
}

static enum ng_pace pace_of(const struct ng_statistic *statistic)
{
    enum ng_upkeep upkeep = statistic->incremental.upkeep;
    /* Other statistics of a survey are only estimates between two of them. */
    bool is_estimate =
        ng_is_surveyed(statistic) && statistic->incremental.formula != ng_running_modularity;
    if (!statistic->incremental.exists || is_estimate)
        return NG_MEASURED;
    return upkeep == NG_UPKEEP_CASCADES ? NG_SLOW : NG_QUICK;
}

/* Signs come afterwards, and the moves themselves keep the components. */
static void add_aims(struct swapping *s, int count, struct ng_aim *aims)
{
    for (enum ng_pace pace = NG_QUICK; pace <= NG_MEASURED; pace++) {
        struct ng_goals *goals = pace == NG_QUICK ? s->quick : s->cascades;
        for (struct ng_aim *aim = aims; aim < aims + count; aim++) {
            const struct ng_statistic *row = aim->statistic;
            if (aim->treatment == NG_LEFT_FREE || row->of_signs || pace_of(row) != pace ||
                aim == s->held_components)
                continue;
            ng_chain_add(&s->chain, aim, pace);
            if (pace == NG_MEASURED)
                continue;
            goals->of[goals->count++].statistic = row;
            goals->upkeep |= row->incremental.upkeep;
        }
    }
}

static netgrow_status check_tfs(const struct swapping *s)
{
    char names[NG_MESSAGE_SIZE / 4] = "";
    for (int i = 0; s->arcs.tfs > MOST_PAIRED_TFS && i < s->quick->count; i++)
        if (s->quick->of[i].statistic->incremental.upkeep & NG_UPKEEP_TF_PAIRS)
            ng_append(names, sizeof names, "%s%s", *names ? "," : "",
                      s->quick->of[i].statistic->name);
    if (!*names)
        return NETGROW_OK;
    return NG_FAIL(s->chain.ctx, NETGROW_ERROR_LIMIT,
                   "shared targets can be set or held for at most %d TFs, and this network has %d; "
                   "try {free=%s}",
                   MOST_PAIRED_TFS, s->arcs.tfs, names);
}

netgrow_status ng_steer_wiring(const struct ng_chain *start, const netgrow_graph *graph, int count,
                               struct ng_aim *aims, double swaps, netgrow_graph **rewired)
{
    netgrow_status status;
    netgrow_context *ctx = start->ctx;
    struct swapping s = {.chain = *start,
                         .forecast = {.arcs = &s.arcs, .statistics = &s.statistics}};
    s.chain.methods = &methods;
    NG_TRY(ng_chain_init(&s.chain, count));
    NG_TRY(NG_ZALLOC(ctx, s.quick, 1));
    NG_TRY(NG_ZALLOC(ctx, s.cascades, 1));
    NG_TRY(ng_arcs_init(ctx, graph, held_aim(count, aims, "mutual_pairs") != NULL, &s.arcs));
    if ((s.held_components = held_aim(count, aims, "components")))
        NG_TRY(ng_components_find(ctx, s.arcs.graph, &s.components));
    add_aims(&s, count, aims);
    NG_TRY(check_tfs(&s));
    NG_TRY(ng_incremental_init(ctx, s.arcs.graph, s.arcs.tfs, s.quick->upkeep | s.cascades->upkeep,
                               &s.statistics));
    if (s.quick->upkeep & NG_UPKEEP_PARTITION)
        NG_TRY(NG_ALLOC(ctx, s.community, graph->nodes));
    NG_TRY(ng_steer(&s.chain, swaps));
    NG_TRY(ng_arcs_build(ctx, &s.arcs, rewired));
done:
    ng_free(s.community);
    ng_components_free(&s.components);
    ng_free(s.quick);
    ng_free(s.cascades);
    ng_incremental_free(&s.statistics);
    ng_arcs_free(&s.arcs);
    ng_chain_free(&s.chain);
    return status;
}
