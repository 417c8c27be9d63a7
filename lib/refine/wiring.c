#include "refine/wiring.h"

#include "graph/draft.h"

netgrow_status ng_wiring_init(netgrow_context *ctx, bool directed, int32_t nodes, int32_t tfs,
                              struct ng_wiring *wiring)
{
    NG_CHECK(nodes <= NG_MOST_WIRED_NODES);
    *wiring = (struct ng_wiring){.ctx = ctx, .directed = directed, .nodes = nodes, .tfs = tfs};
    NG_PASS(ng_lists_init(ctx, &wiring->links, nodes));
    NG_PASS(ng_lists_init(ctx, &wiring->regulators, directed ? nodes : 0));
    NG_PASS(NG_POOL_ZALLOC(ctx, &wiring->pool, wiring->targets, tfs));
    NG_PASS(NG_POOL_ZALLOC(ctx, &wiring->pool, wiring->mark, nodes));
    return NG_POOL_ALLOC(ctx, &wiring->pool, wiring->queue, nodes);
}

void ng_wiring_free(struct ng_wiring *wiring)
{
    ng_lists_free(&wiring->links);
    ng_lists_free(&wiring->regulators);
    ng_pool_free(&wiring->pool);
}

/* From the end, where an edge that was just tried stands. NULL if there is none. */
static int32_t *find_link(const struct ng_wiring *wiring, int32_t from, int32_t to)
{
    int32_t *links = ng_list_items(&wiring->links, from);
    for (int32_t i = ng_wired_degree(wiring, from) - 1; i >= 0; i--)
        if (links[i] >> NG_LINK_BITS == to)
            return links + i;
    return NULL;
}

static int reversed(int bits)
{
    return (bits & NG_LINK_OUT ? NG_LINK_IN : 0) | (bits & NG_LINK_IN ? NG_LINK_OUT : 0);
}

int ng_wiring_link(const struct ng_wiring *wiring, int32_t a, int32_t b)
{
    bool from_a = ng_wired_degree(wiring, a) <= ng_wired_degree(wiring, b);
    const int32_t *link = from_a ? find_link(wiring, a, b) : find_link(wiring, b, a);
    if (!link)
        return 0;
    return from_a ? *link & NG_LINK_BOTH : reversed(*link);
}

netgrow_status ng_wiring_add(struct ng_wiring *wiring, int32_t source, int32_t target)
{
    struct ng_wiring *w = wiring;
    int bits = w->directed ? NG_LINK_OUT : NG_LINK_BOTH;
    if (w->directed) {
        NG_PASS(ng_list_push(w->ctx, &w->regulators, target, source));
        w->targets[source]++;
    }
    if (target < w->tfs && ng_wiring_link(w, source, target)) {
        *find_link(w, source, target) |= NG_LINK_OUT;
        *find_link(w, target, source) |= NG_LINK_IN;
        return NETGROW_OK;
    }
    NG_PASS(ng_list_push(w->ctx, &w->links, source, target << NG_LINK_BITS | bits));
    return ng_list_push(w->ctx, &w->links, target, source << NG_LINK_BITS | reversed(bits));
}

static void drop_item(struct ng_lists *lists, int32_t which, int32_t *item)
{
    *item = ng_list_items(lists, which)[--lists->list[which].length];
}

static void drop_bits(struct ng_wiring *wiring, int32_t from, int32_t to, int bits)
{
    int32_t *link = find_link(wiring, from, to);
    if (((*link &= ~bits) & NG_LINK_BOTH) == 0)
        drop_item(&wiring->links, from, link);
}

void ng_wiring_remove(struct ng_wiring *wiring, int32_t source, int32_t target)
{
    struct ng_lists *regulators = &wiring->regulators;
    int bits = wiring->directed ? NG_LINK_OUT : NG_LINK_BOTH;
    if (wiring->directed) {
        drop_item(regulators, target,
                  ng_list_items(regulators, target) + ng_list_find(regulators, target, source));
        wiring->targets[source]--;
    }
    drop_bits(wiring, source, target, bits);
    drop_bits(wiring, target, source, reversed(bits));
}

/* A search from each end, which fill the queue from its two ends. The one that has done less goes
 * on, so a small part that is cut off is found at its own cost. */
bool ng_wiring_joins(struct ng_wiring *wiring, int32_t a, int32_t b)
{
    int32_t *const queue[] = {wiring->queue, wiring->queue + wiring->nodes - 1};
    const int64_t way[] = {1, -1};
    int64_t head[] = {0, 0}, tail[] = {1, 1}, work[] = {0, 0};
    bool met = false;
    wiring->mark[*queue[0] = a] = 1;
    wiring->mark[*queue[1] = b] = 2;
    while (!met && head[0] < tail[0] && head[1] < tail[1]) {
        int32_t next[] = {queue[0][head[0]], queue[1][-head[1]]};
        int side =
            work[1] + ng_wired_degree(wiring, next[1]) < work[0] + ng_wired_degree(wiring, next[0]);
        const int32_t *links = ng_list_items(&wiring->links, next[side]);
        head[side]++;
        for (int32_t i = 0; !met && i < ng_wired_degree(wiring, next[side]); i++, work[side]++) {
            int32_t v = links[i] >> NG_LINK_BITS;
            met = wiring->mark[v] == 2 - side;
            if (wiring->mark[v] == 0)
                wiring->mark[queue[side][way[side] * tail[side]++] = v] = (uint8_t)(1 + side);
        }
    }
    for (int side = 0; side < 2; side++)
        for (int64_t i = 0; i < tail[side]; i++)
            wiring->mark[queue[side][way[side] * i]] = 0;
    wiring->work += work[0] + work[1];
    return met;
}

netgrow_status ng_wiring_targets(const struct ng_wiring *wiring, struct ng_adjacency *out,
                                 int64_t *capacity)
{
    int64_t count = 0;
    for (int32_t v = 0; v < wiring->tfs; v++) {
        const int32_t *links = ng_list_items(&wiring->links, v);
        int32_t degree = ng_wired_degree(wiring, v);
        NG_PASS(NG_RESERVE(wiring->ctx, out->node, *capacity, count + degree + 1));
        out->start[v] = count;
        for (int32_t i = 0; i < degree; i++) {
            out->node[count] = links[i] >> NG_LINK_BITS;
            count += links[i] & NG_LINK_OUT;
        }
    }
    for (int32_t v = wiring->tfs; v <= wiring->nodes; v++)
        out->start[v] = count;
    return NETGROW_OK;
}

netgrow_status ng_wiring_build(const struct ng_wiring *wiring, netgrow_graph **graph)
{
    netgrow_status status;
    struct ng_draft edges = {0};
    for (int32_t v = 0; v < wiring->nodes; v++) {
        const int32_t *links = ng_list_items(&wiring->links, v);
        NG_TRY(ng_poll_at(wiring->ctx, v));
        for (int32_t i = 0; i < ng_wired_degree(wiring, v); i++)
            if (wiring->directed ? links[i] & NG_LINK_OUT : links[i] >> NG_LINK_BITS < v)
                NG_TRY(ng_draft_link(wiring->ctx, &edges, v, links[i] >> NG_LINK_BITS));
    }
    NG_TRY(ng_draft_build(wiring->ctx, &edges, wiring->directed, wiring->nodes, graph));
done:
    ng_draft_free(&edges);
    return status;
}
