/* Every change is counted on the wiring without the edge, so adding and removing are one case: each
 * formula is what the edge adds, and `change` gives it its sign. */
#include "refine/incremental_statistics.h"

#include "stats/degrees.h"
#include "stats/fringe.h"
#include "stats/hierarchy.h"

/* In looks at one neighbour, which is the unit of a wiring's work. */
enum {
    WORK_A_CHANGE = 40,
    WORK_A_CASCADE_STEP = 4
};

/* A node that goes from k to k + 1 is newly above k, and above nothing else. */
static void count_degree(struct ng_degree_counts *counts, int32_t without, int change)
{
    counts->above[without] += change;
    if (change > 0)
        counts->most = NG_MAX(counts->most, without + 1);
    else if (counts->above[counts->most - 1] == 0)
        counts->most--;
}

static double local_clustering(double triangles, double degree)
{
    return degree > 1 ? 2 * triangles / (degree * (degree - 1)) : 0;
}

/* With the edge, v has `further` more neighbours and `closed` more triangles. The three sums have
 * one term for each node, so each gains v's new term less its old one. */
static void count_node(struct ng_incremental *t, int32_t v, int further, int64_t closed, int change)
{
    double k = ng_wired_degree(&t->wiring, v), with_k = k + further;
    double without = (double)(t->triangles[v] - (change < 0 ? closed : 0)),
           with = without + (double)closed;
    t->triangles[v] += change * closed;
    double after = local_clustering(with, with_k), before = local_clustering(without, k);
    t->running.sums.clustering += change * (after - before);
    t->running.sums.tf_clustering += v < t->wiring.tfs ? change * (after - before) : 0;
    t->running.sums.weighted_clustering += change * (after * with_k - before * k);
    t->running.sums.tailed_triangles += change * (with * (with_k - 2) - without * (k - 2));
}

/* With the edge, v has `further` more neighbours and `gained` more leaves among them. */
static void count_leaves(struct ng_incremental *t, int32_t v, int further, int gained, int change)
{
    int32_t k = ng_wired_degree(&t->wiring, v), without = t->leaves[v] - (change < 0 ? gained : 0);
    t->leaves[v] += change * gained;
    t->running.sums.crowding +=
        change * (ng_crowding(without + gained, k + further) - ng_crowding(without, k));
    t->running.sums.fringe_stars +=
        change * (ng_is_fringe_star(without + gained, k + further) - ng_is_fringe_star(without, k));
}

/* Sets the marks of v's neighbours to the bits of their links, or clears them. */
static void mark_neighbors(struct ng_wiring *w, int32_t v, int bits)
{
    const int32_t *links = ng_list_items(&w->links, v);
    for (int32_t i = 0, count = ng_wired_degree(w, v); i < count; i++)
        w->mark[links[i] >> NG_LINK_BITS] = (uint8_t)(links[i] & bits);
}

/* Also takes in the neighbours that the other end has marked. The edge s -> t and such a common
 * neighbour u form an FFL in three ways: s -> u -> t; s -> u <- t; and s <- u -> t. */
static NG_INLINE void look_from(struct ng_incremental *t, int32_t v, int side,
                                struct ng_surroundings *s)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t *links = ng_list_items(&w->links, v);
    struct ng_end end = {0};
    for (int32_t i = 0, own = ng_wired_degree(w, v); i < own; i++) {
        int32_t u = links[i] >> NG_LINK_BITS, degree = ng_wired_degree(w, u);
        end.degrees += degree;
        end.greater += degree > own;
        end.reciprocals += t->reciprocal[degree];
        if (w->mark[u] == 0)
            continue;
        int a = side ? w->mark[u] : links[i], c = side ? links[i] : w->mark[u];
        s->ffls += (a & NG_LINK_OUT && c & NG_LINK_IN) + (a & NG_LINK_OUT && c & NG_LINK_OUT) +
                   (a & NG_LINK_IN && c & NG_LINK_IN);
        w->queue[s->common++] = u;
    }
    s->end[side] = end;
}

static struct ng_surroundings look_around(struct ng_incremental *t, int32_t source, int32_t target)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t ends[] = {source, target};
    int small = ng_wired_degree(w, target) < ng_wired_degree(w, source);
    struct ng_surroundings s = {0};
    look_from(t, ends[small], small, &s);
    mark_neighbors(w, ends[small], NG_LINK_BOTH);
    look_from(t, ends[!small], !small, &s);
    mark_neighbors(w, ends[small], 0);
    w->work += WORK_A_CHANGE + 3 * (int64_t)ng_wired_degree(w, ends[small]) +
               ng_wired_degree(w, ends[!small]);
    return s;
}

static int64_t marks_around(struct ng_wiring *w, int32_t v)
{
    const int32_t *links = ng_list_items(&w->links, v);
    int64_t sum = 0;
    int32_t i = 0, count = ng_wired_degree(w, v);
    for (; i + 4 <= count; i += 4) /* a fifth of a refinement without directions is spent here */
        sum += w->mark[links[i] >> NG_LINK_BITS] + w->mark[links[i + 1] >> NG_LINK_BITS] +
               w->mark[links[i + 2] >> NG_LINK_BITS] + w->mark[links[i + 3] >> NG_LINK_BITS];
    for (; i < count; i++)
        sum += w->mark[links[i] >> NG_LINK_BITS];
    w->work += ng_wired_degree(w, v);
    return sum;
}

/* How many marked neighbours the common neighbours have in all. */
static int64_t marks_around_common(struct ng_wiring *w, const struct ng_surroundings *s)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < s->common; i++)
        sum += marks_around(w, w->queue[i]);
    return sum;
}

/*
 * The subgraphs of four nodes that the link near-far completes:
 *
 * - A cycle for each path near-v-u-far, so for each neighbour v of near, its neighbours in common
 *   with far.
 * - A chorded cycle, which is two triangles on one link. As the chord, the new link joins any two
 *   common neighbours. As a side, it closes a triangle with a common neighbour v, and the chord is
 *   v-far or v-near; each other triangle on that chord gives one.
 * - A clique for each link between two common neighbours, which is met from both of its ends.
 *
 * The walks start from `near`, whose neighbours have the fewer neighbours.
 */
static void count_quads(struct ng_incremental *t, int32_t near, int32_t far,
                        const struct ng_surroundings *s, int change)
{
    struct ng_wiring *w = &t->wiring;
    int64_t cycles = 0, sides = 0;
    mark_neighbors(w, far, 1);
    for (int32_t i = 0; i < ng_wired_degree(w, near); i++) {
        int32_t v = ng_list_items(&w->links, near)[i] >> NG_LINK_BITS;
        int64_t paths = marks_around(w, v);
        cycles += paths;
        sides += w->mark[v] * paths;
    }
    mark_neighbors(w, far, 0);
    if (s->common > 0) {
        mark_neighbors(w, near, 1);
        sides += marks_around_common(w, s);
        mark_neighbors(w, near, 0);
    }
    for (int32_t i = 0; i < s->common; i++)
        w->mark[w->queue[i]] = 1;
    t->running.sums.cliques += change * (double)(s->common > 1 ? marks_around_common(w, s) : 0) / 2;
    for (int32_t i = 0; i < s->common; i++)
        w->mark[w->queue[i]] = 0;
    t->running.sums.cycles += change * (double)cycles;
    t->running.sums.chorded_cycles += change * ((double)sides + s->common * (s->common - 1.0) / 2);
}

/* A node stands in the multiset both with and without itself. No node can have a twin of each kind,
 * and twins have the same degree. The closed sets get a link first and lose it last, so that none
 * ever equals an open one. */
static void count_twins(struct ng_incremental *t, const int32_t *ends, int change)
{
    bool directed = t->wiring.directed;
    uint64_t *key = directed ? t->link_key : t->key;
    for (int turn = 0; turn < 4; turn++) {
        int32_t v = ends[turn % 2], degree = ng_wired_degree(&t->wiring, v) + (change < 0);
        uint64_t before = key[v] + ((turn < 2) == (change > 0) ? t->code[v] : 0);
        struct ng_equals equals =
            ng_multiset_change(directed ? &t->twins : &t->equals, before,
                               before + (uint64_t)change * t->code[ends[!(turn % 2)]]);
        t->running.sums.twin_pairs +=
            (double)((degree + change > 1) * equals.joined - (degree > 1) * equals.left);
    }
    for (int i = 0; i < 2; i++)
        key[ends[i]] += (uint64_t)change * t->code[ends[!i]];
}

/*
 * A new link a-b. An end has k links without it, and S is the sum of the degrees of its neighbours.
 *
 * - squares and cubes gain (k + 1)^2 - k^2 and (k + 1)^3 - k^3 at each end.
 * - products: each old link of an end gains the degree of its other node, which is S in all, and
 *   the new link brings (k_a + 1)(k_b + 1).
 * - reciprocal_products: likewise, with 1 / k for each k.
 * - knn: each neighbour u of an end sees a degree rise by 1, and gains 1 / k_u. The mean of a
 *   itself goes from S / k to (S + k_b + 1) / (k + 1), and likewise that of b.
 * - links_above: an end's links to nodes of more than k now have both ends above k. The new link
 *   has both above every degree up to the lesser k.
 * - Each common neighbour closes a triangle, which counts there and at both ends.
 */
static void count_link(struct ng_incremental *t, int32_t a, int32_t b,
                       const struct ng_surroundings *s, int change)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t ends[] = {a, b};
    for (int i = 0; i < 2; i++) {
        double k = ng_wired_degree(w, ends[i]);
        count_degree(&t->running.total, (int32_t)k, change);
        count_node(t, ends[i], 1, s->common, change);
        count_leaves(t, ends[i], 1, ng_wired_degree(w, ends[!i]) == 0, change);
        if (k == 1)
            count_leaves(t, *ng_list_items(&w->links, ends[i]) >> NG_LINK_BITS, 0, -1, change);
        t->running.links_above[(int32_t)k] += change * s->end[i].greater;
        t->running.sums.knn +=
            change * (s->end[i].reciprocals +
                      ((double)s->end[i].degrees + ng_wired_degree(w, ends[!i]) + 1) / (k + 1) -
                      (double)s->end[i].degrees * t->reciprocal[(int32_t)k]);
        t->running.sums.reciprocal_products +=
            change * s->end[i].reciprocals *
            (t->reciprocal[(int32_t)k + 1] - t->reciprocal[(int32_t)k]);
        t->running.sums.squares += change * (2 * k + 1);
        t->running.sums.cubes += change * (3 * k * (k + 1) + 1);
    }
    for (int32_t i = 0; i < s->common; i++)
        count_node(t, w->queue[i], 0, 1, change);
    for (int32_t k = NG_MIN(ng_wired_degree(w, a), ng_wired_degree(w, b)); k >= 0; k--)
        t->running.links_above[k] += change;
    t->running.sums.links += change;
    t->running.sums.reciprocal_products += change * t->reciprocal[ng_wired_degree(w, a) + 1] *
                                           t->reciprocal[ng_wired_degree(w, b) + 1];
    t->running.sums.triangles += change * (double)s->common;
    t->running.sums.products +=
        change * ((double)(s->end[0].degrees + s->end[1].degrees) +
                  (ng_wired_degree(w, a) + 1.0) * (ng_wired_degree(w, b) + 1.0));
    if (!w->directed || t->upkeep & NG_UPKEEP_TWINS)
        count_twins(t, ends, change);
    if (t->partition.community)
        ng_partition_count(&t->partition, a, b, change, &t->running.sums);
    ng_survey_count(&t->survey, a, b, s->common, w->queue, change, &t->running.sums);
    if (t->upkeep & NG_UPKEEP_QUADS && !t->undoing) {
        bool from_a = s->end[0].degrees < s->end[1].degrees;
        count_quads(t, from_a ? a : b, from_a ? b : a, s, change);
    }
}

static void count_promoter(struct ng_incremental *t, int32_t v, int32_t tf, int change)
{
    uint64_t before = t->key[v];
    t->key[v] += (uint64_t)change * t->code[tf];
    struct ng_equals equals = ng_multiset_change(&t->equals, before, t->key[v]);
    int32_t inputs = ng_wired_inputs(&t->wiring, v) + (change < 0);
    t->running.sums.twin_uplinks += (double)((equals.joined > 0) * ng_pairs_of(inputs + change) -
                                             (equals.left > 0) * ng_pairs_of(inputs));
}

/*
 * A new edge tf -> target, with `in` and `out` as they are without it.
 *
 * - Downlinks sum (out choose 2), so they gain out; uplinks likewise gain the target's in.
 * - Of the old targets, let f be TFs. A new TF pairs with those f into TTT downlinks and with the
 *   out - f genes into TTG ones; a new gene pairs with the f into TTG ones.
 * - two_steps sums in times out, so it gains the in of the TF and the out of the target.
 */
static void count_regulation(struct ng_incremental *t, int32_t tf, int32_t target, int change)
{
    const struct ng_wiring *w = &t->wiring;
    int32_t inputs = ng_wired_inputs(w, target);
    count_promoter(t, target, tf, change);
    count_degree(&t->running.out, w->targets[tf], change);
    count_degree(&t->running.in, inputs, change);
    t->running.sums.downlinks += change * (double)w->targets[tf];
    t->running.sums.uplinks += change * (double)inputs;
    t->running.sums.two_steps += change * (double)ng_wired_inputs(w, tf);
    int32_t fellows = t->tf_targets[tf] -= target < w->tfs && change < 0;
    t->running.sums.downlinks_ttg +=
        change * (double)(target < w->tfs ? w->targets[tf] - fellows : fellows);
    if (target < w->tfs) {
        t->tf_targets[tf] += change > 0;
        t->running.sums.downlinks_ttt += change * (double)fellows;
        t->running.sums.two_steps += change * (double)w->targets[target];
        t->running.sums.edges_at_tfs += change;
        t->running.sums.regulated_tfs += inputs == 0 ? change : 0;
    }
}

static netgrow_status look_or_recall(struct ng_incremental *t, int32_t source, int32_t target,
                                     struct ng_surroundings *s)
{
    int32_t *queue = t->wiring.queue;
    if (t->undoing) {
        for (int32_t i = 0; i < s->common; i++)
            queue[i] = t->commons[--t->common_count];
        return NETGROW_OK;
    }
    *s = look_around(t, source, target);
    NG_PASS(NG_RESERVE(t->wiring.ctx, t->commons, t->common_capacity, t->common_count + s->common));
    for (int32_t i = 0; i < s->common; i++)
        t->commons[t->common_count++] = queue[i];
    return NETGROW_OK;
}

static netgrow_status change_edge(struct ng_incremental *statistics, int32_t source, int32_t target,
                                  int change, struct ng_surroundings *s)
{
    struct ng_wiring *w = &statistics->wiring;
    if (change < 0)
        ng_wiring_remove(w, source, target);
    NG_PASS(look_or_recall(statistics, source, target, s));
    if (target >= w->tfs || !ng_wiring_link(w, source, target))
        count_link(statistics, source, target, s, change);
    statistics->running.sums.edges += change;
    statistics->running.sums.ffls += change * (double)s->ffls;
    if (w->directed)
        count_regulation(statistics, source, target, change);
    if (statistics->upkeep & NG_UPKEEP_TF_PAIRS)
        NG_PASS(ng_tf_pairs_count(w, source, target, change, &statistics->pairs));
    return change > 0 ? ng_wiring_add(w, source, target) : NETGROW_OK;
}

static bool follows_overlaps(const struct ng_incremental *t)
{
    return (t->upkeep & NG_UPKEEP_OVERLAPS) == NG_UPKEEP_OVERLAPS;
}

netgrow_status ng_incremental_try(struct ng_incremental *statistics, const struct ng_move *move)
{
    struct ng_incremental *t = statistics;
    t->before = t->running.sums;
    t->common_count = 0;
    for (const struct ng_change *c = move->of; c < move->of + move->count; c++)
        NG_PASS(change_edge(t, c->source, c->target, c->change, &t->seen[c - move->of]));
    if (follows_overlaps(t))
        ng_tf_pairs_renew(&t->wiring, move, &t->pairs);
    ng_partition_settle(&t->wiring, move, &t->partition, &t->running.sums);
    return NETGROW_OK;
}

void ng_incremental_keep(struct ng_incremental *statistics)
{
    if (statistics->upkeep & NG_UPKEEP_TF_PAIRS)
        ng_tf_pairs_settle(&statistics->pairs, true);
}

netgrow_status ng_incremental_undo(struct ng_incremental *statistics, const struct ng_move *move)
{
    struct ng_incremental *t = statistics;
    if (t->upkeep & NG_UPKEEP_TF_PAIRS)
        ng_tf_pairs_settle(&t->pairs, false);
    ng_partition_unsettle(&t->wiring, &t->partition, &t->running.sums);
    t->undoing = true;
    for (int i = move->count - 1; i >= 0; i--)
        NG_PASS(change_edge(t, move->of[i].source, move->of[i].target, -move->of[i].change,
                            &t->seen[i]));
    t->undoing = false;
    t->running.sums = t->before;
    return NETGROW_OK;
}

netgrow_status ng_incremental_cascades(struct ng_incremental *statistics)
{
    struct ng_wiring *w = &statistics->wiring;
    if (!(statistics->upkeep & NG_UPKEEP_CASCADES))
        return NETGROW_OK;
    netgrow_status status;
    struct ng_hierarchy levels = {0};
    struct ng_running_sums *sums = &statistics->running.sums;
    NG_PASS(ng_wiring_targets(w, &statistics->targets, &statistics->capacity));
    const netgrow_graph view = {.directed = true, .nodes = w->nodes, .out = statistics->targets};
    NG_TRY(ng_hierarchy(w->ctx, &view, &levels));
    NG_TRY(ng_typical_reach(w->ctx, &view, &levels, &sums->mean_reach, &sums->typical_reach));
    sums->largest_scc = (double)levels.largest_scc;
    sums->depth = (double)levels.depth;
    /* Reach takes a pass over the network for each few hundred TFs. */
    w->work += WORK_A_CASCADE_STEP * (w->nodes + (int64_t)sums->edges) * (1 + w->tfs / 512);
done:
    ng_hierarchy_free(&levels);
    return status;
}

netgrow_status ng_incremental_partition(struct ng_incremental *statistics, const int32_t *community)
{
    return ng_partition_set(&statistics->wiring, community, &statistics->partition,
                            &statistics->running.sums);
}

netgrow_status ng_incremental_refresh(struct ng_incremental *statistics)
{
    if (follows_overlaps(statistics))
        ng_tf_pairs_refresh(&statistics->wiring, &statistics->pairs);
    return ng_incremental_cascades(statistics);
}

void ng_incremental_read(struct ng_incremental *statistics, struct ng_goals *goals)
{
    struct ng_incremental *t = statistics;
    t->running.sums.distinct_sets = (double)t->equals.distinct;
    t->running.sums.repeated_sets = (double)t->equals.repeated;
    t->running.sums.bifans = (double)t->pairs.bifans;
    t->running.sums.coregulating_pairs = (double)t->pairs.coregulating;
    t->running.sums.overlaps = t->pairs.sum;
    for (struct ng_goal *goal = goals->of; goal < goals->of + goals->count; goal++)
        goal->value = ng_incremental_value(goal->statistic, &t->running, goal->threshold);
}

netgrow_status ng_incremental_init(netgrow_context *ctx, const netgrow_graph *graph, int32_t tfs,
                                   unsigned upkeep, struct ng_incremental *statistics)
{
    struct ng_incremental *t = statistics;
    struct ng_pool *pool = &t->wiring.pool;
    int32_t nodes = graph->nodes;
    t->upkeep = upkeep;
    t->running.nodes = nodes;
    t->running.tfs = tfs;
    t->targets.rows = nodes;
    NG_PASS(ng_wiring_init(ctx, graph->directed, nodes, tfs, &t->wiring));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->running.total.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->running.in.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->running.out.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->triangles, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->leaves, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->running.links_above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->tf_targets, tfs));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, t->reciprocal, nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, t->code, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->key, nodes));
    NG_PASS(ng_multiset_init(ctx, pool, graph->directed ? nodes : 2 * (int64_t)nodes, &t->equals));
    if (graph->directed) {
        NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->link_key, nodes));
        NG_PASS(ng_multiset_init(ctx, pool, 2 * (int64_t)nodes, &t->twins));
    }
    if (upkeep & NG_UPKEEP_CASCADES)
        NG_PASS(NG_ALLOC(ctx, t->targets.start, nodes + 1));
    if (upkeep & NG_UPKEEP_TF_PAIRS)
        NG_PASS(ng_tf_pairs_init(&t->wiring, &t->pairs));
    for (int32_t v = 0; v < nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        t->reciprocal[v] = v > 0 ? 1.0 / v : 0;
        t->code[v] = ng_derive_seed(0, v);
        ng_multiset_add(&t->equals, 0);
        if (graph->directed)
            ng_multiset_add(&t->twins, 0);
        ng_multiset_add(graph->directed ? &t->twins : &t->equals, t->code[v]);
    }
    struct ng_edge edge;
    int64_t since_poll = 0;
    for (struct ng_edge_cursor at = {0}; at.index < graph->edges;) {
        int64_t before = t->wiring.work;
        ng_next_edge(graph, &at, &edge);
        t->common_count = 0;
        NG_PASS(change_edge(t, edge.source, edge.target, 1, t->seen));
        NG_PASS(ng_poll_after(ctx, &since_poll, t->wiring.work - before));
    }
    return NETGROW_OK;
}

void ng_incremental_free(struct ng_incremental *statistics)
{
    ng_tf_pairs_free(&statistics->pairs);
    ng_wiring_free(&statistics->wiring);
    ng_adjacency_free(&statistics->targets);
    ng_free(statistics->commons);
}
