/* A node has a - 1 neighbours in each of its cliques, so every row can be laid out at once and
 * written in place, with one visit for each pick and not for each edge. */
#include "models/cliques.h"

#include "core/memory.h"
#include "core/sort.h"

enum {
    AHEAD = 128 /* picks, for prefetching */
};

/* start[v + 1] is left at the beginning of row v, as its cursor. */
static netgrow_status lay_out(netgrow_context *ctx, const struct ng_cliques *c,
                              struct ng_adjacency *rows, int32_t *most_picks)
{
    int64_t count = (int64_t)c->steps * c->m, size = 0;
    for (int64_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        __builtin_prefetch(&c->picks[c->hosts[NG_MIN(i + AHEAD, count - 1)]]);
        c->picks[c->hosts[i]]++;
    }
    NG_PASS(NG_ALLOC(ctx, rows->start, rows->rows + INT64_C(1)));
    rows->start[0] = *most_picks = 0;
    for (int32_t v = 0; v < rows->rows; v++) {
        rows->start[v + 1] = size;
        size += (c->picks[v] + INT64_C(1)) * (c->a - 1);
        *most_picks = NG_MAX(*most_picks, c->picks[v]);
    }
    return NG_ALLOC(ctx, rows->node, size);
}

/* Appends to v's row the rest of a clique: its hosts, and then its new nodes from `first` on. */
static NG_INLINE void append_clique(const struct ng_adjacency *rows, int32_t v,
                                    const int32_t *hosts, int32_t host_count, int32_t first,
                                    int32_t end)
{
    int32_t *next = rows->node + rows->start[v + 1];
    for (int32_t i = 0; i < host_count; i++)
        if (hosts[i] != v)
            *next++ = hosts[i];
    for (int32_t w = first; w < end; w++)
        if (w != v)
            *next++ = w;
    rows->start[v + 1] = next - rows->node;
}

/* Inlined, so that the loops of a tree's cliques of two vanish. */
static NG_INLINE netgrow_status write_cliques(netgrow_context *ctx, const struct ng_cliques *c,
                                              const int32_t a, const int32_t m,
                                              const struct ng_adjacency *rows)
{
    const int64_t *cursor = rows->start + 1, last = (int64_t)c->steps * m - 1;
    int64_t work = 0;
    for (int32_t v = 0; v < a; v++)
        append_clique(rows, v, NULL, 0, 0, a);
    for (int32_t step = 0, first = a; step < c->steps; step++, first += a - m) {
        const int64_t pick = (int64_t)step * m;
        NG_PASS(ng_poll_after(ctx, &work, (int64_t)a * a));
        for (int64_t i = pick; i < pick + m; i++) {
            __builtin_prefetch(&cursor[c->hosts[NG_MIN(i + AHEAD, last)]]);
            __builtin_prefetch(&rows->node[cursor[c->hosts[NG_MIN(i + AHEAD / 2, last)]]]);
            append_clique(rows, c->hosts[i], c->hosts + pick, m, first, first + a - m);
        }
        for (int32_t v = first; v < first + a - m; v++)
            append_clique(rows, v, c->hosts + pick, m, first, first + a - m);
    }
    return NETGROW_OK;
}

/* Rows are rewritten towards the front as repeats drop out. */
struct tidying {
    const struct ng_cliques *cliques;
    netgrow_graph *graph;
    int32_t *ordered, *fellows; /* scratch, each with room for a row and an end mark */
    int64_t size, edges;        /* written so far: entries, and edges to lower nodes */
};

/* Only a node's fellow hosts are out of order in its row, and only they can repeat an edge. */
static netgrow_status tidy_row(netgrow_context *ctx, struct tidying *t, int32_t v,
                               const int32_t *row)
{
    const int32_t a = t->cliques->a, m = t->cliques->m, picks = t->cliques->picks[v];
    int32_t *ordered = t->ordered, *fellows = t->fellows, *node = t->graph->out.node;
    for (int32_t i = 0; i < picks; i++)
        for (int32_t k = 0; k < m - 1; k++)
            *fellows++ = row[(i + INT64_C(1)) * (a - 1) + k];
    if (fellows - t->fellows > 1)
        NG_PASS(ng_sort_nodes(ctx, fellows - t->fellows, t->fellows, t->ordered));
    for (int64_t i = 0; i <= picks; i++)
        for (int32_t k = i == 0 ? 0 : m - 1; k < a - 1; k++)
            *ordered++ = row[i * (a - 1) + k];
    *ordered = *fellows = INT32_MAX;

    ordered = t->ordered;
    fellows = t->fellows;
    int64_t size = t->size, edges = t->edges;
    for (int64_t left = (picks + INT64_C(1)) * (a - 1), previous = -1; left > 0; left--) {
        bool from_fellows = *fellows < *ordered;
        int32_t next = NG_MIN(*fellows, *ordered);
        fellows += from_fellows;
        ordered += !from_fellows;
        if (next != previous) {
            previous = node[size++] = next;
            edges += next < v;
        } else if (next < v) {
            t->graph->data.repeats[edges - 1]++;
        }
    }
    t->size = size;
    t->edges = edges;
    return NETGROW_OK;
}

static netgrow_status tidy_rows(netgrow_context *ctx, const struct ng_cliques *c,
                                int32_t most_picks, netgrow_graph *graph)
{
    netgrow_status status;
    struct ng_adjacency *rows = &graph->out;
    struct tidying t = {.cliques = c, .graph = graph};
    int64_t longest = (most_picks + INT64_C(1)) * (c->a - 1), from = 0, work = 0;
    NG_TRY(NG_ALLOC(ctx, t.ordered, longest + 1));
    NG_TRY(NG_ALLOC(ctx, t.fellows, longest + 1));
    NG_TRY(NG_ZALLOC(ctx, graph->data.repeats, rows->start[rows->rows] / 2));
    ng_expect_sparse(graph->data.repeats);
    for (int32_t v = 0; v < rows->rows; v++) {
        NG_TRY(ng_poll_after(ctx, &work, rows->start[v + 1] - from));
        if (c->picks[v] > 0) {
            NG_TRY(tidy_row(ctx, &t, v, rows->node + from));
        } else {
            for (int64_t i = from; i < from + c->a - 1; i++)
                t.edges += (rows->node[t.size++] = rows->node[i]) < v;
        }
        from = rows->start[v + 1];
        rows->start[v + 1] = t.size;
    }
done:
    ng_free(t.ordered);
    ng_free(t.fellows);
    return status;
}

netgrow_status ng_connect_cliques(netgrow_context *ctx, const struct ng_cliques *cliques,
                                  netgrow_graph *graph)
{
    int32_t most_picks;
    graph->out.rows = graph->nodes;
    NG_PASS(lay_out(ctx, cliques, &graph->out, &most_picks));
    NG_PASS(cliques->a == 2 ? write_cliques(ctx, cliques, 2, 1, &graph->out)
                            : write_cliques(ctx, cliques, cliques->a, cliques->m, &graph->out));
    if (cliques->m > 1)
        NG_PASS(tidy_rows(ctx, cliques, most_picks, graph));
    graph->in = graph->out;
    graph->edges = graph->out.start[graph->nodes] / 2;
    return NETGROW_OK;
}
