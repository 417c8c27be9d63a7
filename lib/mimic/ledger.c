/* Every change is counted on the wiring without the edge, so adding and removing are one case. */
#include "mimic/ledger.h"

#include "stats/hierarchy.h"

enum {
    WORK_A_CHANGE = 40,
    WORK_A_CASCADE_STEP = 8
};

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

/* With the edge, v has `further` more neighbours and `closed` more triangles. */
static void count_node(struct ng_ledger *t, int32_t v, int further, int64_t closed, int change)
{
    double k = ng_wired_degree(&t->wiring, v), with_k = k + further;
    double without = (double)(t->triangles[v] - (change < 0 ? closed : 0)),
           with = without + (double)closed;
    t->triangles[v] += change * closed;
    double after = local_clustering(with, with_k), before = local_clustering(without, k);
    t->sums.clustering += change * (after - before);
    t->sums.weighted_clustering += change * (after * with_k - before * k);
    t->sums.tailed_triangles += change * (with * (with_k - 2) - without * (k - 2));
}

/* Sets the marks of v's neighbours to the bits of their links, or clears them. */
static void mark_neighbors(struct ng_wiring *w, int32_t v, int bits)
{
    const int32_t *links = ng_list_items(&w->links, v);
    for (int32_t i = 0, count = ng_wired_degree(w, v); i < count; i++)
        w->mark[links[i] >> NG_LINK_BITS] = (uint8_t)(links[i] & bits);
}

/* Of the neighbours of one end of an edge. */
struct end {
    int64_t degrees, greater; /* their sum, and how many are greater than its own */
    double reciprocals;
};

/* What the two ends of an edge have around them. The common neighbours are in the wiring's queue.
 */
struct surroundings {
    int32_t common;
    int64_t ffls;
    struct end end[2];
};

/* Also takes in the neighbours that the other end has marked. */
static NG_INLINE void look_from(struct ng_ledger *t, int32_t v, int side, struct surroundings *s)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t *links = ng_list_items(&w->links, v);
    struct end end = {0};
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

static struct surroundings look_around(struct ng_ledger *t, int32_t source, int32_t target)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t ends[] = {source, target};
    int small = ng_wired_degree(w, target) < ng_wired_degree(w, source);
    struct surroundings s = {0};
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
    for (int32_t i = 0, count = ng_wired_degree(w, v); i < count; i++)
        sum += w->mark[links[i] >> NG_LINK_BITS];
    w->work += ng_wired_degree(w, v);
    return sum;
}

/* How many marked neighbours the common neighbours have in all. */
static int64_t marks_around_common(struct ng_wiring *w, const struct surroundings *s)
{
    int64_t sum = 0;
    for (int32_t i = 0; i < s->common; i++)
        sum += marks_around(w, w->queue[i]);
    return sum;
}

/* The walks start from `near`, whose neighbours have the fewer neighbours. */
static void count_quads(struct ng_ledger *t, int32_t near, int32_t far,
                        const struct surroundings *s, int change)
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
    mark_neighbors(w, near, 1);
    sides += marks_around_common(w, s);
    mark_neighbors(w, near, 0);
    for (int32_t i = 0; i < s->common; i++)
        w->mark[w->queue[i]] = 1;
    t->sums.cliques += change * (double)(s->common > 1 ? marks_around_common(w, s) : 0) / 2;
    for (int32_t i = 0; i < s->common; i++)
        w->mark[w->queue[i]] = 0;
    t->sums.cycles += change * (double)cycles;
    t->sums.chorded_cycles += change * ((double)sides + s->common * (s->common - 1.0) / 2);
}

static void count_link(struct ng_ledger *t, int32_t a, int32_t b, const struct surroundings *s,
                       int change)
{
    struct ng_wiring *w = &t->wiring;
    const int32_t ends[] = {a, b};
    for (int i = 0; i < 2; i++) {
        double k = ng_wired_degree(w, ends[i]);
        count_degree(&t->total, (int32_t)k, change);
        count_node(t, ends[i], 1, s->common, change);
        t->links_above[(int32_t)k] += change * s->end[i].greater;
        t->sums.knn +=
            change * (s->end[i].reciprocals +
                      ((double)s->end[i].degrees + ng_wired_degree(w, ends[!i]) + 1) / (k + 1) -
                      (double)s->end[i].degrees * t->reciprocal[(int32_t)k]);
        t->sums.squares += change * (2 * k + 1);
        t->sums.cubes += change * (3 * k * (k + 1) + 1);
    }
    for (int32_t i = 0; i < s->common; i++)
        count_node(t, w->queue[i], 0, 1, change);
    for (int32_t k = NG_MIN(ng_wired_degree(w, a), ng_wired_degree(w, b)); k >= 0; k--)
        t->links_above[k] += change;
    t->sums.links += change;
    t->sums.triangles += change * (double)s->common;
    t->sums.products += change * ((double)(s->end[0].degrees + s->end[1].degrees) +
                                  (ng_wired_degree(w, a) + 1.0) * (ng_wired_degree(w, b) + 1.0));
    if (t->follow & NG_FOLLOW_QUADS && !t->undoing) {
        bool from_a = s->end[0].degrees < s->end[1].degrees;
        count_quads(t, from_a ? a : b, from_a ? b : a, s, change);
    }
}

/* Without directions, v stands in the multiset both with and without itself. No node can have a
 * twin of each kind. */
static void count_member(struct ng_ledger *t, int32_t v, int32_t member, int change)
{
    uint64_t before = t->key[v];
    t->key[v] += (uint64_t)change * t->code[member];
    ng_multiset_change(&t->equals, before, t->key[v]);
    if (!t->wiring.directed)
        ng_multiset_change(&t->equals, before + t->code[v], t->key[v] + t->code[v]);
}

static void count_regulation(struct ng_ledger *t, int32_t tf, int32_t target, int change)
{
    const struct ng_wiring *w = &t->wiring;
    int32_t inputs = ng_wired_inputs(w, target);
    count_degree(&t->out, w->targets[tf], change);
    count_degree(&t->in, inputs, change);
    t->sums.downlinks += change * (double)w->targets[tf];
    t->sums.uplinks += change * (double)inputs;
    t->sums.through_nodes += change * (double)ng_wired_inputs(w, tf);
    int32_t fellows = t->tf_targets[tf] -= target < w->tfs && change < 0;
    t->sums.downlinks_ttg +=
        change * (double)(target < w->tfs ? w->targets[tf] - fellows : fellows);
    if (target < w->tfs) {
        t->tf_targets[tf] += change > 0;
        t->sums.downlinks_ttt += change * (double)fellows;
        t->sums.through_nodes += change * (double)w->targets[target];
        t->sums.at_tfs += change;
        t->sums.regulated_tfs += inputs == 0 ? change : 0;
    }
    if (t->follow & NG_FOLLOW_TF_PAIRS)
        ng_tf_pairs_count(w, tf, target, change, &t->pairs);
}

netgrow_status ng_ledger_change(struct ng_ledger *ledger, int32_t source, int32_t target,
                                int change)
{
    struct ng_wiring *w = &ledger->wiring;
    if (change < 0)
        ng_wiring_remove(w, source, target);
    struct surroundings s = look_around(ledger, source, target);
    if (target >= w->tfs || !ng_wiring_link(w, source, target))
        count_link(ledger, source, target, &s, change);
    ledger->sums.edges += change;
    ledger->sums.ffls += change * (double)s.ffls;
    count_member(ledger, target, source, change);
    if (w->directed)
        count_regulation(ledger, source, target, change);
    else
        count_member(ledger, source, target, change);
    return change > 0 ? ng_wiring_add(w, source, target) : NETGROW_OK;
}

netgrow_status ng_ledger_cascades(struct ng_ledger *ledger)
{
    struct ng_wiring *w = &ledger->wiring;
    if (!(ledger->follow & NG_FOLLOW_CASCADES))
        return NETGROW_OK;
    netgrow_status status;
    struct ng_hierarchy levels = {0};
    double reach;
    NG_PASS(ng_wiring_targets(w, &ledger->targets, &ledger->capacity));
    const netgrow_graph view = {.directed = true, .nodes = w->nodes, .out = ledger->targets};
    NG_TRY(ng_hierarchy(w->ctx, &view, &levels));
    NG_TRY(ng_mean_reach(w->ctx, &view, &levels, &reach));
    ledger->cascades =
        (struct ng_cascades){(double)levels.largest_scc, (double)levels.depth, reach};
    w->work += WORK_A_CASCADE_STEP * (w->nodes + (int64_t)ledger->sums.edges) * (1 + w->tfs / 512);
done:
    ng_hierarchy_free(&levels);
    return status;
}

netgrow_status ng_ledger_init(netgrow_context *ctx, const netgrow_graph *graph, int32_t tfs,
                              unsigned follow, struct ng_ledger *ledger)
{
    struct ng_ledger *t = ledger;
    struct ng_pool *pool = &t->wiring.pool;
    int32_t nodes = graph->nodes;
    t->follow = follow;
    t->targets.rows = nodes;
    NG_PASS(ng_wiring_init(ctx, graph->directed, nodes, tfs, &t->wiring));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->total.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->in.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->out.above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->triangles, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->links_above, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->tf_targets, tfs));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, t->reciprocal, nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, t->code, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, t->key, nodes));
    NG_PASS(ng_multiset_init(ctx, pool, graph->directed ? nodes : 2 * (int64_t)nodes, &t->equals));
    if (follow & NG_FOLLOW_CASCADES)
        NG_PASS(NG_ALLOC(ctx, t->targets.start, nodes + 1));
    if (follow & NG_FOLLOW_TF_PAIRS)
        NG_PASS(ng_tf_pairs_init(&t->wiring, &t->pairs));
    for (int32_t v = 0; v < nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        t->reciprocal[v] = v > 0 ? 1.0 / v : 0;
        t->code[v] = ng_derive_seed(0, v);
        ng_multiset_add(&t->equals, 0);
        if (!graph->directed)
            ng_multiset_add(&t->equals, t->code[v]);
    }
    struct ng_edge edge;
    int64_t since_poll = 0;
    for (struct ng_edge_cursor at = {0}; at.index < graph->edges;) {
        int64_t before = t->wiring.work;
        ng_next_edge(graph, &at, &edge);
        NG_PASS(ng_ledger_change(t, edge.source, edge.target, 1));
        NG_PASS(ng_poll_after(ctx, &since_poll, t->wiring.work - before));
    }
    return NETGROW_OK;
}

void ng_ledger_free(struct ng_ledger *ledger)
{
    ng_wiring_free(&ledger->wiring);
    ng_adjacency_free(&ledger->targets);
}
