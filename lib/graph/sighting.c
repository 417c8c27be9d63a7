/* Cutting what is seen to a part, and making a graph of it. */
#include "graph/sighting.h"

#include "core/memory.h"
#include "graph/components.h"

/* A spanning forest of the seen nodes. */
struct forest_node {
    int32_t degree;
    int32_t neighbors; /* their numbers' exclusive or, which for a leaf is its one neighbour */
};

/* Joins the seen nodes into trees of `parent` links, whose roots are their lowest nodes. `forest`
 * is optional. */
static netgrow_status join(netgrow_context *ctx, const struct ng_sighting *s, int32_t *parent,
                           struct forest_node *forest)
{
    for (int32_t v = 0; v < s->whole->nodes; v++)
        parent[v] = v;
    for (int64_t i = 0; i < s->edges.count; i++) {
        int32_t u = s->edges.source[i], v = s->edges.target[i];
        NG_PASS(ng_poll_at(ctx, i));
        if ((s->number[u] | s->number[v]) < 0)
            continue;
        int32_t a = ng_find_root(parent, u), b = ng_find_root(parent, v);
        parent[NG_MAX(a, b)] = NG_MIN(a, b);
        if (forest && a != b) {
            forest[u] = (struct forest_node){forest[u].degree + 1, forest[u].neighbors ^ v};
            forest[v] = (struct forest_node){forest[v].degree + 1, forest[v].neighbors ^ u};
        }
    }
    return NETGROW_OK;
}

netgrow_status ng_sighting_cut(netgrow_context *ctx, struct ng_sighting *sighting,
                               enum ng_observation part)
{
    if (part == NG_WHOLE || sighting->nodes == 0)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_sighting *s = sighting;
    const int32_t nodes = s->whole->nodes;
    int32_t *root, *size = NULL, largest = 0;
    NG_TRY(NG_ALLOC(ctx, root, nodes));
    NG_TRY(NG_ZALLOC(ctx, size, nodes));
    NG_TRY(join(ctx, s, root, NULL));
    for (int32_t v = 0; v < nodes; v++) {
        root[v] = root[root[v]];
        size[root[v]] += s->number[v] >= 0;
    }
    for (int32_t v = 0; v < nodes; v++)
        largest = size[v] > size[largest] ? v : largest;
    s->largest = size[largest];
    s->nodes = 0;
    for (int32_t v = 0; v < nodes; v++) {
        /* Where no node is linked one stays, so that there is a network to measure. */
        bool stays = root[v] == largest || (part == NG_LINKED_NODES && size[root[v]] > 1);
        s->number[v] = stays ? s->nodes++ : -1;
    }
done:
    ng_free(root);
    ng_free(size);
    return status;
}

/* A leaf of the forest can go without parting the others, unless it leaves its neighbour alone. A
 * neighbour that has been passed, and becomes a leaf, goes next. */
netgrow_status ng_sighting_trim(netgrow_context *ctx, struct ng_sighting *sighting, int32_t nodes)
{
    netgrow_status status;
    struct ng_sighting *s = sighting;
    int32_t *parent;
    struct forest_node *forest = NULL;
    NG_TRY(NG_ALLOC(ctx, parent, s->whole->nodes));
    NG_TRY(NG_ZALLOC(ctx, forest, s->whole->nodes));
    NG_TRY(join(ctx, s, parent, forest));
    for (int32_t last = s->whole->nodes - 1; last >= 0; last--) {
        for (int32_t v = last; v >= last && s->nodes > nodes && forest[v].degree == 1;) {
            struct forest_node *next = &forest[forest[v].neighbors];
            if (next->degree == 1)
                break;
            *next = (struct forest_node){next->degree - 1, next->neighbors ^ v};
            s->number[v] = -1;
            s->nodes--;
            v = forest[v].neighbors;
        }
    }
    for (int32_t v = 0, count = 0; v < s->whole->nodes; v++)
        s->number[v] = s->number[v] < 0 ? -1 : count++;
done:
    ng_free(parent);
    ng_free(forest);
    return status;
}

netgrow_status ng_sighting_build(netgrow_context *ctx, struct ng_sighting *sighting,
                                 bool keep_names, netgrow_graph **seen)
{
    struct ng_sighting *s = sighting;
    const netgrow_graph *whole = s->whole;
    if (s->nodes == whole->nodes && s->lost + s->false_edges == 0) {
        *seen = ng_graph_share(whole);
        return NETGROW_OK;
    }
    netgrow_status status;
    netgrow_graph *made = NULL;
    int32_t *nodes;
    int64_t kept = 0;
    NG_TRY(NG_ALLOC(ctx, nodes, s->nodes));
    for (int32_t v = 0; v < whole->nodes; v++)
        if (s->number[v] >= 0)
            nodes[s->number[v]] = v;
    for (int64_t i = 0; i < s->edges.count; i++) {
        struct ng_edge edge = ng_draft_edge(&s->edges, i);
        NG_TRY(ng_poll_at(ctx, i));
        edge.source = s->number[edge.source];
        edge.target = s->number[edge.target];
        ng_draft_set(&s->edges, kept, &edge);
        kept += (edge.source | edge.target) >= 0;
    }
    s->edges.count = kept;
    NG_TRY(ng_draft_build(ctx, &s->edges, whole->directed, s->nodes, &made));
    NG_TRY(ng_graph_take_node_data(ctx, whole, nodes, keep_names || whole->names.count > 0, made));
done:
    ng_free(nodes);
    return ng_graph_finish(status, made, seen);
}

void ng_sighting_free(struct ng_sighting *sighting)
{
    netgrow_graph_free(sighting->whole);
    ng_free(sighting->number);
    ng_draft_free(&sighting->edges);
    *sighting = (struct ng_sighting){0};
}
