#include "motifs/bifans.h"

#include "core/memory.h"
#include "motifs/fans.h"
#include "stats/degrees.h"

static netgrow_status add_bifans(netgrow_context *ctx, void *total, const struct ng_fan *fan)
{
    (void)ctx;
    *(int64_t *)total += fan->bifans;
    return NETGROW_OK;
}

struct typed_count {
    const netgrow_graph *graph;
    int32_t *tfs_to; /* by end: the wedges so far with a TF in the middle; zero between fans */
    int64_t by_tf_targets[3];
};

static netgrow_status add_bifans_by_type(netgrow_context *ctx, void *data, const struct ng_fan *fan)
{
    struct typed_count *c = data;
    for (int64_t i = 0; i < fan->count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        c->tfs_to[fan->wedges[i].end] += ng_is_tf(c->graph, fan->wedges[i].middle);
    }
    /* A wedge pairs with each other one to its end, so every bifan is added twice. */
    for (int64_t i = 0; i < fan->count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        struct ng_wedge wedge = fan->wedges[i];
        int32_t others = fan->ending_at[wedge.end] - 1;
        if (fan->of_regulators) {
            bool tf = ng_is_tf(c->graph, wedge.middle);
            int32_t other_tfs = c->tfs_to[wedge.end] - tf;
            c->by_tf_targets[tf] += others - other_tfs;
            c->by_tf_targets[tf + 1] += other_tfs;
        } else {
            c->by_tf_targets[ng_is_tf(c->graph, fan->apex) + ng_is_tf(c->graph, wedge.end)] +=
                others;
        }
    }
    for (int64_t i = 0; i < fan->count; i++)
        c->tfs_to[fan->wedges[i].end] = 0;
    return NETGROW_OK;
}

netgrow_status ng_count_bifans(netgrow_context *ctx, const netgrow_graph *graph,
                               netgrow_downlink_type type, int64_t *bifans)
{
    *bifans = 0;
    if (type == NETGROW_DOWNLINK_ALL)
        return ng_visit_fans(ctx, &graph->out, &graph->in, add_bifans, bifans);

    netgrow_status status;
    struct typed_count count = {.graph = graph};
    NG_TRY(NG_ZALLOC(ctx, count.tfs_to, graph->nodes));
    NG_TRY(ng_visit_fans(ctx, &graph->out, &graph->in, add_bifans_by_type, &count));
    *bifans = count.by_tf_targets[type] / 2;
done:
    ng_free(count.tfs_to);
    return status;
}

/* The edges that are in no mutual pair, with ascending rows. */
static netgrow_status keep_one_way(netgrow_context *ctx, const netgrow_graph *graph,
                                   const struct ng_dyads *dyads, const struct ng_adjacency *rows,
                                   const struct ng_adjacency *opposite, struct ng_adjacency *result)
{
    result->rows = graph->nodes;
    NG_PASS(NG_ALLOC(ctx, result->start, graph->nodes + INT64_C(1)));
    NG_PASS(NG_ALLOC(ctx, result->node, graph->edges));
    int64_t kept = result->start[0] = 0;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        for (int64_t i = rows->start[v]; i < rows->start[v + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            int32_t w = rows->node[i];
            if (!dyads->mutual[v] || !dyads->mutual[w] || !ng_adjacent(opposite, v, w))
                result->node[kept++] = w;
        }
        result->start[v + 1] = kept;
    }
    return NETGROW_OK;
}

/* The middles of a fan are grouped by end. Between fans, `group_end` and `in_group` are zero. */
struct induced_count {
    const struct ng_adjacency *superiors;
    int32_t *middles, *group_end;
    bool *in_group;
    int64_t bifans, work;
};

static netgrow_status add_unlinked_pairs(netgrow_context *ctx, struct induced_count *c,
                                         const int32_t *group, int32_t size)
{
    const struct ng_adjacency superiors = *c->superiors;
    bool *in_group = c->in_group;
    int64_t linked = 0;
    for (int32_t i = 0; i < size; i++)
        in_group[group[i]] = true;
    for (int32_t i = 0; i < size; i++) {
        const int32_t *row = ng_row(&superiors, group[i]);
        int32_t count = ng_degree(&superiors, group[i]);
        NG_PASS(ng_poll_after(ctx, &c->work, 1 + count));
        for (int32_t j = 0; j < count; j++)
            linked += in_group[row[j]];
    }
    for (int32_t i = 0; i < size; i++)
        in_group[group[i]] = false;
    c->bifans += ng_pairs_of(size) - linked;
    return NETGROW_OK;
}

static netgrow_status add_induced_bifans(netgrow_context *ctx, void *data, const struct ng_fan *fan)
{
    struct induced_count *c = data;
    int32_t used = 0;
    for (int64_t i = 0; i < fan->count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        int32_t end = fan->wedges[i].end;
        if (c->group_end[end] == 0) {
            c->group_end[end] = used;
            used += fan->ending_at[end];
        }
        c->middles[c->group_end[end]++] = fan->wedges[i].middle;
    }
    for (int64_t i = 0; i < fan->count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        int32_t end = fan->wedges[i].end, size = fan->ending_at[end], stop = c->group_end[end];
        c->group_end[end] = 0;
        if (stop > 0 && size > 1 && !ng_adjacent(c->superiors, fan->apex, end) &&
            !ng_adjacent(c->superiors, end, fan->apex))
            NG_PASS(add_unlinked_pairs(ctx, c, c->middles + stop - size, size));
    }
    return NETGROW_OK;
}

/* An induced bifan is one of one-way edges in which neither pair is linked. */
netgrow_status ng_count_induced_bifans(netgrow_context *ctx, const netgrow_graph *graph,
                                       const struct ng_dyads *dyads, int64_t *bifans)
{
    netgrow_status status;
    struct ng_adjacency out = {0}, in = {0};
    struct induced_count count = {.superiors = &dyads->superiors};
    NG_TRY(keep_one_way(ctx, graph, dyads, &graph->out, &graph->in, &out));
    NG_TRY(keep_one_way(ctx, graph, dyads, &graph->in, &graph->out, &in));
    NG_TRY(NG_ALLOC(ctx, count.middles, graph->edges));
    NG_TRY(NG_ZALLOC(ctx, count.group_end, graph->nodes));
    NG_TRY(NG_ZALLOC(ctx, count.in_group, graph->nodes));
    NG_TRY(ng_visit_fans(ctx, &out, &in, add_induced_bifans, &count));
    *bifans = count.bifans;
done:
    ng_adjacency_free(&out);
    ng_adjacency_free(&in);
    ng_free(count.middles);
    ng_free(count.group_end);
    ng_free(count.in_group);
    return status;
}

struct marking {
    const struct ng_adjacency *out;
    bool *marks;
};

static void mark_edge(const struct marking *m, const struct ng_fan *fan, int32_t outer,
                      int32_t middle)
{
    m->marks[fan->of_regulators ? ng_adjacency_find(m->out, outer, middle)
                                : ng_adjacency_find(m->out, middle, outer)] = true;
}

static netgrow_status mark_edges(netgrow_context *ctx, void *marking, const struct ng_fan *fan)
{
    for (int64_t i = 0, marked_middle = -1; i < fan->count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        struct ng_wedge wedge = fan->wedges[i];
        if (fan->ending_at[wedge.end] < 2)
            continue;
        mark_edge(marking, fan, wedge.end, wedge.middle);
        if (wedge.middle != marked_middle)
            mark_edge(marking, fan, fan->apex, wedge.middle);
        marked_middle = wedge.middle;
    }
    return NETGROW_OK;
}

netgrow_status ng_mark_bifan_edges(netgrow_context *ctx, const netgrow_graph *graph, bool *marks)
{
    return ng_visit_fans(ctx, &graph->out, &graph->in, mark_edges,
                         &(struct marking){&graph->out, marks});
}
