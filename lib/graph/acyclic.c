/* Cutting few edges to leave no cycle. The nodes are put in a row, and the edges that run backwards
 * within a strong component are cut. Then each of those goes back unless it would close a cycle. */
#include "core/memory.h"
#include "core/sort.h"
#include "core/table.h"
#include "graph/components.h"
#include "graph/draft.h"
#include "graph/eades.h"
#include "graph/growing_dag.h"

enum {
    SPACING =
        1 << 30,    /* between the places at first, so that a node can move in between two others */
    MOST_ROUNDS = 8 /* each gains less than the last, and a bound keeps the work near linear */
};

/* A whole search costs about the root of the nodes on cycles, for each cut edge. Past the genes of
 * a genome it is kept short, which still finds most of the edges that can go back. */
enum {
    FULLY_SEARCHED_NODES = 30000,
    SHORT_SEARCH = 64
};

struct cutting {
    const netgrow_graph *graph;
    int32_t *component;
    int64_t *place;
    struct ng_keyed *neighbors,
        *spare; /* their places, each with 1 for a target and -1 for a regulator */
};

static int64_t list_neighbors(const struct cutting *c, const struct ng_adjacency *rows, int32_t v,
                              int role, int64_t count)
{
    for (const int32_t *w = ng_row(rows, v); w < ng_row(rows, v + 1); w++)
        if (c->component[*w] == c->component[v])
            c->neighbors[count++] = (struct ng_keyed){c->place[*w], role};
    return count;
}

/* Moves a node to the gap between its neighbours where the fewest of its edges run backwards, if
 * that is fewer than now. Passing a target costs one, and passing a regulator gains one. */
static netgrow_status sift(netgrow_context *ctx, struct cutting *c, int32_t v, int64_t *gained)
{
    const struct ng_keyed *neighbor = c->neighbors;
    int64_t count =
        list_neighbors(c, &c->graph->in, v, -1, list_neighbors(c, &c->graph->out, v, 1, 0));
    int64_t cost = 0, present = 0, least = 0;
    if (count == 0)
        return NETGROW_OK;
    NG_PASS(ng_sort_keyed(ctx, count, c->neighbors, c->spare));
    int64_t best = neighbor[0].key - SPACING;
    for (int64_t i = 0; i < count; i++) {
        int64_t gap = i + 1 < count ? neighbor[i + 1].key - neighbor[i].key : SPACING;
        cost += neighbor[i].value;
        present = neighbor[i].key < c->place[v] ? cost : present;
        if (gap >= 2 && cost < least) {
            least = cost;
            best = neighbor[i].key + gap / 2;
        }
    }
    if (least < present) {
        c->place[v] = best;
        *gained += present - least;
    }
    return NETGROW_OK;
}

static netgrow_status order_nodes(netgrow_context *ctx, struct cutting *c)
{
    const netgrow_graph *graph = c->graph;
    int64_t widest = 0, work = 0, gained = 1;
    int32_t components;
    NG_PASS(NG_ALLOC(ctx, c->component, graph->nodes));
    NG_PASS(NG_ALLOC(ctx, c->place, graph->nodes));
    NG_PASS(ng_strong_components(ctx, graph, c->component, &components));
    NG_PASS(ng_eades_order(ctx, graph, c->place));
    for (int32_t v = 0; v < graph->nodes; v++) {
        c->place[v] *= SPACING;
        widest = NG_MAX(widest, (int64_t)ng_degree(&graph->out, v) + ng_degree(&graph->in, v));
    }
    NG_PASS(NG_ALLOC(ctx, c->neighbors, widest));
    NG_PASS(NG_ALLOC(ctx, c->spare, widest));
    for (int round = 0; round < MOST_ROUNDS && gained > 0; round++) {
        gained = 0;
        for (int32_t v = 0; v < graph->nodes; v++) {
            NG_PASS(ng_poll_after(ctx, &work, 1 + (int64_t)ng_degree(&graph->out, v)));
            if (ng_is_tf(graph, v))
                NG_PASS(sift(ctx, c, v, &gained));
        }
    }
    return NETGROW_OK;
}

static bool is_on_cycle(const struct cutting *c, const struct ng_edge *edge)
{
    return c->component[edge->source] == c->component[edge->target];
}

/* The searches need not look at edges that lie on no cycle, which are most. */
static netgrow_status keep_edges(netgrow_context *ctx, const struct cutting *c,
                                 struct ng_draft *draft)
{
    netgrow_status status;
    const netgrow_graph *graph = c->graph;
    netgrow_graph *cycles = NULL;
    struct ng_edge edge;
    bool *taken = NULL;
    NG_TRY(ng_draft_reserve(ctx, draft, graph->edges));
    for (struct ng_edge_cursor at = {0};
         at.index < graph->edges && ng_next_edge(graph, &at, &edge);)
        if (is_on_cycle(c, &edge))
            NG_TRY(ng_draft_link(ctx, draft, edge.source, edge.target));
    NG_TRY(ng_draft_build(ctx, draft, true, graph->nodes, &cycles));
    NG_TRY(NG_ALLOC(ctx, taken, cycles->edges));
    int32_t on_cycles = 0;
    for (int32_t v = 0; v < graph->nodes; v++)
        on_cycles += ng_is_tf(cycles, v);
    NG_TRY(ng_fill_dag(ctx, cycles, c->place,
                       on_cycles <= FULLY_SEARCHED_NODES ? INT64_MAX : SHORT_SEARCH, taken));
    draft->count = 0;
    const bool *next = taken; /* both graphs list their edges in the same order */
    for (struct ng_edge_cursor at = {0};
         at.index < graph->edges && ng_next_edge(graph, &at, &edge);) {
        NG_TRY(ng_poll_at(ctx, at.index));
        edge.way = NG_WAY_UNSTATED;
        if (!is_on_cycle(c, &edge) || *next++)
            NG_TRY(ng_draft_add(ctx, draft, &edge));
    }
done:
    ng_free(taken);
    netgrow_graph_free(cycles);
    return status;
}

netgrow_status netgrow_graph_acyclic(netgrow_context *ctx, const netgrow_graph *graph,
                                     netgrow_graph **acyclic)
{
    NG_CLEAR(acyclic);
    NG_ENTER(ctx, graph, acyclic);
    NG_PASS(ng_require_directed(ctx, graph, "cutting cycles"));
    netgrow_status status;
    struct cutting c = {.graph = graph};
    struct ng_draft draft = {0};
    netgrow_graph *cut = NULL;
    NG_TRY(order_nodes(ctx, &c));
    NG_TRY(keep_edges(ctx, &c, &draft));
    NG_TRY(ng_draft_build(ctx, &draft, true, graph->nodes, &cut));
    NG_TRY(ng_graph_copy_node_data(ctx, graph, cut));
    cut->cut_edges = graph->cut_edges + graph->edges - cut->edges;
    cut->cut_loops = graph->cut_loops + graph->loops;
done:
    ng_free(c.component);
    ng_free(c.place);
    ng_free(c.neighbors);
    ng_free(c.spare);
    ng_draft_free(&draft);
    return ng_graph_finish(status, cut, acyclic);
}

netgrow_status netgrow_graph_cut(netgrow_context *ctx, const netgrow_graph *graph,
                                 netgrow_table **record)
{
    NG_CLEAR(record);
    NG_ENTER(ctx, graph, record);
    netgrow_status status;
    netgrow_table *counts = NULL;
    NG_TRY(ng_table_new(ctx, 1, &counts));
    NG_TRY(ng_table_add_field(ctx, counts, "cut_edges", NG_INTEGER(graph->cut_edges)));
    NG_TRY(ng_table_add_field(ctx, counts, "cut_self_loops", NG_INTEGER(graph->cut_loops)));
done:
    return ng_table_finish(status, counts, record);
}
