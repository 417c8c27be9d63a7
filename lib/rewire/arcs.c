#include "rewire/arcs.h"

#include "graph/draft.h"

static netgrow_status put_tfs_first(netgrow_context *ctx, struct ng_arcs *arcs)
{
    const netgrow_graph *graph = arcs->original;
    int32_t filled = 0;
    NG_PASS(NG_POOL_ALLOC(ctx, &arcs->pool, arcs->node, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++)
        if (ng_is_tf(graph, v))
            arcs->node[filled++] = v;
    arcs->sources = filled;
    arcs->tfs = graph->directed ? filled : 0;
    for (int32_t v = 0; v < graph->nodes; v++)
        if (!ng_is_tf(graph, v))
            arcs->node[filled++] = v;
    return netgrow_graph_subgraph(ctx, graph, graph->nodes, arcs->node, &arcs->graph);
}

static void toggle(struct ng_arcs *arcs, int32_t arc)
{
    ng_edge_set_toggle(&arcs->taken,
                       (uint64_t)arcs->tail[arc] * arcs->graph->nodes + arcs->head[arc], true);
}

static void add_arc(struct ng_arcs *arcs, int32_t tail, int32_t head, int32_t edge, bool is_paired)
{
    const netgrow_graph *graph = arcs->graph;
    int32_t arc = (int32_t)ng_adjacency_find(&graph->out, tail, head);
    arcs->tail[arc] = tail;
    arcs->head[arc] = head;
    arcs->edge[arc] = edge;
    arcs->place[arc] = (int32_t)ng_adjacency_find(&graph->in, head, tail);
    arcs->arriving[arcs->place[arc]] = arc;
    arcs->twin[arc] = is_paired ? (int32_t)ng_adjacency_find(&graph->out, head, tail) : -1;
    if (arcs->twin[arc] >= 0)
        arcs->paired[arcs->paired_count++] = arc;
    toggle(arcs, arc);
}

netgrow_status ng_arcs_init(netgrow_context *ctx, const netgrow_graph *graph, bool keep_mutual,
                            struct ng_arcs *arcs)
{
    NG_CHECK(graph->edges <= INT32_MAX / 2);
    arcs->original = graph;
    arcs->keeps_mutual = keep_mutual;
    arcs->count = (int32_t)(graph->directed ? graph->edges : 2 * graph->edges);
    NG_PASS(put_tfs_first(ctx, arcs));
    int32_t **const arrays[] = {&arcs->tail,  &arcs->head,     &arcs->twin,  &arcs->edge,
                                &arcs->place, &arcs->arriving, &arcs->paired};
    for (int i = 0; i < NG_LENGTH(arrays); i++)
        NG_PASS(NG_POOL_ALLOC(ctx, &arcs->pool, *arrays[i], arcs->count));
    NG_PASS(ng_edge_set_new(ctx, arcs->count, (int64_t)arcs->sources * graph->nodes, &arcs->taken));
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; at.index < graph->edges;) {
        int32_t index = (int32_t)at.index;
        NG_PASS(ng_poll_at(ctx, index));
        ng_next_edge(arcs->graph, &at, &edge);
        add_arc(arcs, edge.source, edge.target, index, keep_mutual || !graph->directed);
        if (!graph->directed)
            add_arc(arcs, edge.target, edge.source, index, true);
    }
    return NETGROW_OK;
}

void ng_arcs_free(struct ng_arcs *arcs)
{
    netgrow_graph_free(arcs->graph);
    ng_free(arcs->taken.words);
    ng_pool_free(&arcs->pool);
}

int64_t ng_arcs_of_kind(const struct ng_arcs *arcs, enum ng_swap_kind kind)
{
    int64_t at_tfs = arcs->graph->in.start[arcs->tfs];
    return kind == NG_SWAP_TFS ? at_tfs : arcs->count - at_tfs;
}

/*
 * How the partner c -> d of an arc a -> b is found. Each letter is a step to a random arc:
 *
 *     T  with the same tail      U  that ends at the tail      A  any      K  any of the same kind
 *     H  with the same head
 *
 * Two arcs that are far apart can rarely trade without loss to the modules, the shared targets or
 * the triangles, and hardly ever make one. So most partners are near. Each walk is equally likely.
 */
static const char walks[][8][5] = {
    [NG_SWAP_GENES] = {"K",           /* anywhere, which alone reaches all networks */
                       "K", "THT",    /* c shares a target with a */
                       "HTH",         /* d shares a regulator with b */
                       "HTH", "THTH", /* a gains a target of its partner, which makes a bifan */
                       "UTH",         /* a gains a target of its regulator, which closes a loop */
                       "HUT"},        /* b gains a regulator of its regulator, which does so too */
    [NG_SWAP_TFS] = {"K", "A", "THT", "HTH", "UTH", "HUT",
                     "UU",   /* a gains its own regulator, which makes a mutual pair */
                     "UUU"}, /* a gains one further up, which closes a cycle */
};

static int32_t any_of_kind(const struct ng_arcs *arcs, enum ng_swap_kind kind,
                           struct ng_random *random)
{
    int64_t first = kind == NG_SWAP_TFS ? 0 : ng_arcs_of_kind(arcs, NG_SWAP_TFS);
    return arcs->arriving[first + ng_random_below(random, ng_arcs_of_kind(arcs, kind))];
}

/* A random place of the row, or -1 if it is empty. */
static int64_t any_place(const struct ng_adjacency *rows, int32_t v, struct ng_random *random)
{
    int32_t degree = ng_degree(rows, v);
    return degree > 0 ? rows->start[v] + ng_random_below(random, degree) : -1;
}

/* -1 if the walk leads nowhere. */
static int32_t walk_from(const struct ng_arcs *arcs, int32_t arc, enum ng_swap_kind kind,
                         struct ng_random *random)
{
    const netgrow_graph *graph = arcs->graph;
    const char *step = walks[kind][ng_random_word(random) % NG_LENGTH(walks[0])];
    if (*step == 'K')
        return any_of_kind(arcs, kind, random);
    if (*step == 'A')
        return (int32_t)ng_random_below(random, arcs->count);
    for (; *step && arc >= 0; step++) {
        if (*step == 'T') {
            arc = (int32_t)any_place(&graph->out, arcs->tail[arc], random);
        } else {
            int64_t place =
                any_place(&graph->in, (*step == 'H' ? arcs->head : arcs->tail)[arc], random);
            arc = place < 0 ? -1 : arcs->arriving[place];
        }
    }
    return arc;
}

void ng_draw_swap(const struct ng_arcs *arcs, enum ng_swap_kind kind, struct ng_random *random,
                  int32_t *p, int32_t *q)
{
    *p = any_of_kind(arcs, kind, random);
    *q = walk_from(arcs, *p, kind, random);
    if (arcs->twin[*p] >= 0 && (*q < 0 || arcs->twin[*q] < 0))
        *q = arcs->paired[ng_random_below(random, arcs->paired_count)];
}

bool ng_can_swap(const struct ng_arcs *arcs, enum ng_swap_kind kind, int32_t p, int32_t q)
{
    if (q < 0 || (arcs->twin[p] >= 0) != (arcs->twin[q] >= 0))
        return false;
    int32_t a = arcs->tail[p], b = arcs->head[p], c = arcs->tail[q], d = arcs->head[q];
    if (a == d || c == b || (kind == NG_SWAP_GENES && d < arcs->tfs) || ng_is_taken(arcs, a, d) ||
        ng_is_taken(arcs, c, b))
        return false;
    return !arcs->keeps_mutual || kind == NG_SWAP_GENES ||
           !(ng_is_taken(arcs, d, a) || ng_is_taken(arcs, b, c));
}

static void exchange(int32_t *values, int32_t p, int32_t q)
{
    int32_t first = values[p];
    values[p] = values[q];
    values[q] = first;
}

static void trade_heads(struct ng_arcs *arcs, int32_t p, int32_t q)
{
    toggle(arcs, p);
    toggle(arcs, q);
    exchange(arcs->head, p, q);
    exchange(arcs->arriving, arcs->place[p], arcs->place[q]);
    exchange(arcs->place, p, q);
    toggle(arcs, p);
    toggle(arcs, q);
}

/* a - b and c - d become a - d and c - b. The arc from d, which led to c, then leads to a. */
void ng_swap_arcs(struct ng_arcs *arcs, int32_t p, int32_t q)
{
    int32_t from_b = arcs->twin[p], from_d = arcs->twin[q];
    trade_heads(arcs, p, q);
    if (from_b < 0)
        return;
    trade_heads(arcs, from_b, from_d);
    exchange(arcs->twin, p, q);
    exchange(arcs->twin, from_b, from_d);
    if (!arcs->graph->directed)
        exchange(arcs->edge, from_b, from_d);
}

static netgrow_status add_edge(netgrow_context *ctx, const struct ng_arcs *arcs, int32_t tail,
                               int32_t head, int64_t index, struct ng_draft *draft)
{
    struct ng_edge edge = {.source = arcs->node[tail], .target = arcs->node[head]};
    ng_edge_data_get(&arcs->graph->data, index, &edge);
    edge.way = NG_WAY_UNSTATED; /* which was said of the old pair of nodes */
    NG_PASS(ng_poll_at(ctx, draft->count));
    return ng_draft_add(ctx, draft, &edge);
}

netgrow_status ng_arcs_build(netgrow_context *ctx, const struct ng_arcs *arcs,
                             netgrow_graph **graph)
{
    netgrow_status status;
    const netgrow_graph *from = arcs->graph;
    netgrow_graph *built = NULL;
    struct ng_draft draft = {0};
    NG_TRY(ng_draft_reserve(ctx, &draft, from->edges + from->loops));
    for (int32_t arc = 0; arc < arcs->count; arc++)
        if (from->directed || arcs->tail[arc] < arcs->head[arc])
            NG_TRY(add_edge(ctx, arcs, arcs->tail[arc], arcs->head[arc], arcs->edge[arc], &draft));
    for (int32_t i = 0; i < from->loops; i++)
        NG_TRY(
            add_edge(ctx, arcs, from->loop_node[i], from->loop_node[i], from->edges + i, &draft));
    NG_TRY(ng_draft_build(ctx, &draft, from->directed, from->nodes, &built));
    NG_TRY(ng_graph_copy_node_data(ctx, arcs->original, built));
done:
    ng_draft_free(&draft);
    return ng_graph_finish(status, built, graph);
}
