/* Compressed rows of node numbers, and the counting sorts that make them. */
#ifndef NG_GRAPH_ADJACENCY_H
#define NG_GRAPH_ADJACENCY_H

#include "core/context.h"

/* Row v is node[start[v]] .. node[start[v + 1] - 1]. Functions that fill one expect it zeroed,
 * and the caller frees it whether they succeed or not. */
struct ng_adjacency {
    int32_t rows;
    int64_t *start;
    int32_t *node;
    int64_t *tag; /* optional: for each entry, the index of the pair that it came from */
};

static inline int32_t ng_degree(const struct ng_adjacency *a, int32_t v)
{
    return (int32_t)(a->start[v + 1] - a->start[v]);
}

static inline const int32_t *ng_row(const struct ng_adjacency *a, int32_t v)
{
    return a->node + a->start[v];
}

/* The place in `node` of w in the ascending row v, or -1. */
int64_t ng_adjacency_find(const struct ng_adjacency *a, int32_t v, int32_t w);

static inline bool ng_adjacent(const struct ng_adjacency *a, int32_t v, int32_t w)
{
    return ng_adjacency_find(a, v, w) >= 0;
}

/* Row r lists column[i] for each i with row[i] == r, ascending and with its repeats. All values
 * are below `rows`. */
netgrow_status ng_adjacency_from_pairs(netgrow_context *ctx, int32_t rows, int64_t count,
                                       const int32_t *row, const int32_t *column, bool tagged,
                                       struct ng_adjacency *result);

/* The place of an edge among the rows of a graph: in that of its source, or without direction in
 * that of its higher end. Self-loops form one more row at the end. */
static inline int32_t ng_row_of_edge(int32_t nodes, bool directed, int32_t u, int32_t v)
{
    return u == v ? nodes : directed ? u : NG_MAX(u, v);
}

static inline int32_t ng_column_of_edge(bool directed, int32_t u, int32_t v)
{
    return directed ? v : NG_MIN(u, v);
}

/* ng_adjacency_from_pairs for these places, which it need not store. */
netgrow_status ng_adjacency_from_edges(netgrow_context *ctx, int32_t nodes, bool directed,
                                       int64_t count, const int32_t *source, const int32_t *target,
                                       bool tagged, struct ng_adjacency *result);

/* Row g lists, ascending, the items i below `count` that have group[i] == g. */
netgrow_status ng_adjacency_of_groups(netgrow_context *ctx, int32_t groups, int32_t count,
                                      const int32_t *group, struct ng_adjacency *result);

/* The rows of the result ascend, whether or not those of `a` do. */
netgrow_status ng_adjacency_transpose(netgrow_context *ctx, const struct ng_adjacency *a,
                                      struct ng_adjacency *result);

/* The symmetric adjacency of ascending rows that list only lower nodes. */
netgrow_status ng_adjacency_mirror(netgrow_context *ctx, const struct ng_adjacency *lower,
                                   struct ng_adjacency *result);

/* Row by row, the union of two adjacencies with ascending rows. */
netgrow_status ng_adjacency_union(netgrow_context *ctx, const struct ng_adjacency *a,
                                  const struct ng_adjacency *b, struct ng_adjacency *result);

void ng_adjacency_free(struct ng_adjacency *a);

#endif
