/*
 * An edge u -> v closes a cycle if v reaches u. No taken edge leads to a lower level, so such a
 * path stays between the levels of v and u. Two searches look for it in that band, one from each
 * end. If one runs dry there is no path, and giving all that it found the level of the other end
 * restores the invariant, with the new edge.
 */
#include "graph/growing_dag.h"

#include "core/pool.h"
#include "graph/components.h"

struct search {
    const struct ng_adjacency *rows;
    bool *taken; /* by place in `rows` */
    int way;     /* 1 along the edges, and -1 against them */
    int32_t *found, count, expanded;
    int64_t limit, mark, steps;
};

struct node {
    int64_t level, mark; /* that of the last search that found it */
};

/* What it will have cost once its next node is expanded. */
static int64_t steps_after_next(const struct search *s)
{
    return s->steps + 1 + ng_degree(s->rows, s->found[s->expanded]);
}

/* True once it meets the other search. */
static bool expand(struct search *s, struct node *node, int64_t other_mark)
{
    s->steps = steps_after_next(s);
    int32_t v = s->found[s->expanded++];
    for (int64_t i = s->rows->start[v]; i < s->rows->start[v + 1]; i++) {
        struct node *next = &node[s->rows->node[i]];
        if (!s->taken[i] || next->mark == s->mark || (next->level - s->limit) * s->way > 0)
            continue;
        if (next->mark == other_mark)
            return true;
        next->mark = s->mark;
        s->found[s->count++] = s->rows->node[i];
    }
    return false;
}

static void begin(struct search *s, struct node *node, int32_t from, int32_t toward)
{
    s->mark += 2;
    s->found[0] = from;
    s->count = 1;
    s->expanded = 0;
    s->steps = 0;
    s->limit = node[toward].level;
    node[from].mark = s->mark;
}

static bool make_room(struct search search[2], struct node *node, int32_t u, int32_t v,
                      int64_t most_steps)
{
    begin(&search[0], node, v, u);
    begin(&search[1], node, u, v);
    if (node[u].level < node[v].level)
        return true;
    for (;;) {
        int side = steps_after_next(&search[1]) < steps_after_next(&search[0]);
        struct search *s = &search[side];
        if (steps_after_next(s) > most_steps || expand(s, node, search[!side].mark))
            return false;
        if (s->expanded < s->count)
            continue;
        for (int32_t i = 0; i < s->count; i++)
            node[s->found[i]].level = s->limit;
        return true;
    }
}

/* Whether the two were apart. */
static bool join(int32_t *parent, int32_t u, int32_t v)
{
    int32_t a = ng_find_root(parent, u), b = ng_find_root(parent, v);
    parent[NG_MAX(a, b)] = NG_MIN(a, b);
    return a != b;
}

static netgrow_status join_taken(netgrow_context *ctx, const struct ng_adjacency *out,
                                 const bool *taken, int32_t *parent)
{
    for (int32_t v = 0; v < out->rows; v++)
        parent[v] = v;
    for (int32_t u = 0; u < out->rows; u++) {
        for (int64_t i = out->start[u]; i < out->start[u + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            if (taken[i])
                join(parent, u, out->node[i]);
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_fill_dag(netgrow_context *ctx, const netgrow_graph *graph, const int64_t *level,
                           int64_t most_steps, bool *taken)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct search search[2] = {{.rows = &graph->out, .taken = taken, .way = 1},
                               {.rows = &graph->in, .way = -1, .mark = 1}};
    struct node *node;
    int32_t *parent; /* a forest of the nodes that taken edges join */
    int64_t work = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, node, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, parent, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, search[1].taken, graph->edges));
    for (struct search *s = search; s < search + 2; s++) {
        NG_TRY(NG_POOL_ALLOC(ctx, &pool, s->found, graph->nodes));
        for (int32_t v = 0; v < graph->nodes; v++) {
            node[v] = (struct node){level[v], 0};
            for (int64_t i = s->rows->start[v]; i < s->rows->start[v + 1]; i++)
                s->taken[i] = (level[s->rows->node[i]] - level[v]) * s->way > 0;
        }
    }
    NG_TRY(join_taken(ctx, &graph->out, taken, parent));
    for (int32_t u = 0; u < graph->nodes; u++) {
        for (int64_t i = graph->out.start[u]; i < graph->out.start[u + 1]; i++) {
            int32_t v = graph->out.node[i];
            if (taken[i])
                continue;
            taken[i] = make_room(search, node, u, v, join(parent, u, v) ? INT64_MAX : most_steps);
            if (taken[i])
                search[1].taken[ng_adjacency_find(&graph->in, v, u)] = true;
            NG_TRY(ng_poll_after(ctx, &work, search[0].steps + search[1].steps));
        }
    }
done:
    ng_pool_free(&pool);
    return status;
}
