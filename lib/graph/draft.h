/* A growing list of edges, in any order and with repeats, and the graph that it becomes. */
#ifndef NG_GRAPH_DRAFT_H
#define NG_GRAPH_DRAFT_H

#include "graph/graph.h"

/* Zeroed, it is empty. */
struct ng_draft {
    int64_t count, capacity;
    int32_t *source, *target;
    struct ng_edge_data data;
};

/* Makes room for `total` edges in all. */
netgrow_status ng_draft_reserve(netgrow_context *ctx, struct ng_draft *draft, int64_t total);

netgrow_status ng_draft_add(netgrow_context *ctx, struct ng_draft *draft,
                            const struct ng_edge *edge);

static inline struct ng_edge ng_draft_edge(const struct ng_draft *draft, int64_t i)
{
    struct ng_edge edge = {.source = draft->source[i], .target = draft->target[i]};
    ng_edge_data_get(&draft->data, i, &edge);
    return edge;
}

/* The draft must have an array for all that the edge carries. */
static inline void ng_draft_set(struct ng_draft *draft, int64_t i, const struct ng_edge *edge)
{
    draft->source[i] = edge->source;
    draft->target[i] = edge->target;
    if (draft->data.sign)
        draft->data.sign[i] = edge->sign;
    if (draft->data.way)
        draft->data.way[i] = edge->way;
    if (draft->data.weight)
        draft->data.weight[i] = edge->weight;
    if (draft->data.repeats)
        draft->data.repeats[i] = edge->repeats;
}

/* For drafts in which no edge carries data. */
static inline netgrow_status ng_draft_link(netgrow_context *ctx, struct ng_draft *draft,
                                           int32_t source, int32_t target)
{
    if (draft->count == draft->capacity)
        NG_PASS(ng_draft_reserve(ctx, draft, draft->count + 1));
    draft->source[draft->count] = source;
    draft->target[draft->count++] = target;
    return NETGROW_OK;
}

/* A graph without names. Repeats of an edge add up their multiplicities, or their signs together,
 * and keep the weight of greatest magnitude. */
netgrow_status ng_draft_build(netgrow_context *ctx, const struct ng_draft *draft, bool directed,
                              int32_t nodes, netgrow_graph **graph);

/* Likewise without directions, but an edge that is listed from its other end is no repeat.
 * `returns` counts the pairs that are listed so. */
netgrow_status ng_draft_build_pairs(netgrow_context *ctx, const struct ng_draft *draft,
                                    int32_t nodes, int64_t *returns, netgrow_graph **graph);

/* Of two weights of one edge, the one that is kept, whichever comes first. */
double ng_stronger_weight(double a, double b);

void ng_draft_free(struct ng_draft *draft);

#endif
