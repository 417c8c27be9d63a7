#include "models/extract/frontier.h"

#include "core/memory.h"

enum {
    AHEAD = 16 /* neighbours whose memory is on its way while one is moved */
};

netgrow_status ng_frontier_init(struct ng_frontier *f, netgrow_context *ctx,
                                const netgrow_graph *graph, double fraction, bool tfs_apart)
{
    *f = (struct ng_frontier){.ctx = ctx, .graph = graph};
    NG_PASS(ng_graph_neighbors(ctx, graph, &f->spare, &f->neighbors));
    NG_PASS(NG_ALLOC(ctx, f->node, graph->nodes));
    NG_PASS(NG_ZALLOC(ctx, f->first_group, graph->nodes));
    int64_t groups = 1;
    for (int32_t v = 0; v < graph->nodes; v++) {
        int32_t degree = ng_degree(f->neighbors, v);
        f->node[v] =
            (struct ng_frontier_node){.degree = degree, .apart = tfs_apart && ng_is_tf(graph, v)};
        if (!f->first_group[degree]) {
            f->first_group[degree] = groups;
            groups += degree;
        }
    }
    double arcs = (double)graph->out.start[graph->nodes];
    double links = (double)f->neighbors->start[graph->nodes] / 2;
    for (int i = 0; i <= tfs_apart; i++) {
        NG_PASS(ng_gain_ranking_init(ctx, &f->pools[i].ranking, groups, arcs, links, fraction));
        NG_PASS(ng_lists_init(ctx, &f->pools[i].members, groups));
    }
    return NETGROW_OK;
}

void ng_frontier_free(struct ng_frontier *f)
{
    ng_adjacency_free(&f->spare);
    ng_free(f->node);
    ng_free(f->first_group);
    for (int i = 0; i < NG_LENGTH(f->pools); i++) {
        ng_gain_ranking_free(&f->pools[i].ranking);
        ng_lists_free(&f->pools[i].members);
    }
}

static int64_t group_of(const struct ng_frontier *f, const struct ng_frontier_node *node)
{
    return f->first_group[node->degree] + node->links - 1;
}

static void leave_group(struct ng_frontier *f, const struct ng_frontier_node *node)
{
    if (node->links == 0)
        return;
    struct ng_frontier_pool *pool = &f->pools[node->apart];
    int64_t group = group_of(f, node);
    int32_t *members = ng_list_items(&pool->members, group);
    int32_t last = members[--pool->members.list[group].length];
    members[node->place] = last;
    f->node[last].place = node->place;
    ng_gain_ranking_remove(&pool->ranking, group);
}

static netgrow_status add_link(struct ng_frontier *f, int32_t v)
{
    struct ng_frontier_node *node = &f->node[v];
    struct ng_frontier_pool *pool = &f->pools[node->apart];
    leave_group(f, node);
    node->links++;
    int64_t group = group_of(f, node);
    node->place = (uint32_t)ng_list_length(&pool->members, group) & 0x7FFFFFFFU;
    NG_PASS(ng_gain_ranking_add(f->ctx, &pool->ranking, group, node->degree, node->links));
    return ng_list_push(f->ctx, &pool->members, group, v);
}

netgrow_status ng_frontier_take(struct ng_frontier *f, int32_t v)
{
    const int32_t *row = ng_row(f->neighbors, v);
    int32_t degree = f->node[v].degree;
    for (int32_t i = 0; i < NG_MIN(AHEAD, degree); i++)
        __builtin_prefetch(&f->node[row[i]]);
    leave_group(f, &f->node[v]);
    f->node[v].links = -1;
    f->degree_sum += degree;
    for (int32_t i = 0; i < degree; i++) {
        NG_PASS(ng_poll_at(f->ctx, i));
        if (i < degree - AHEAD)
            __builtin_prefetch(&f->node[row[i + AHEAD]]);
        if (!ng_is_inside(f, row[i]))
            NG_PASS(add_link(f, row[i]));
    }
    return NETGROW_OK;
}

void ng_frontier_reset(struct ng_frontier *f, int32_t count, const int32_t *nodes)
{
    for (int32_t i = 0; i < count; i++) {
        f->node[nodes[i]].links = 0;
        for (int32_t j = 0; j < ng_degree(f->neighbors, nodes[i]); j++)
            f->node[ng_row(f->neighbors, nodes[i])[j]].links = 0;
    }
    for (struct ng_frontier_pool *pool = f->pools; pool < f->pools + NG_LENGTH(f->pools); pool++) {
        for (int64_t i = 0; i < pool->ranking.count; i++)
            pool->members.list[pool->ranking.groups[i].id].length = 0;
        ng_gain_ranking_clear(&pool->ranking);
    }
    f->degree_sum = 0;
}

int32_t ng_frontier_draw(struct ng_frontier *f, struct ng_random *random, bool prefer_tfs)
{
    struct ng_frontier_pool *pool = &f->pools[prefer_tfs];
    if (pool->ranking.nodes == 0)
        pool = &f->pools[!prefer_tfs];
    int64_t group = ng_gain_ranking_draw(&pool->ranking, random, f->degree_sum);
    return ng_list_any(&pool->members, group, random);
}
