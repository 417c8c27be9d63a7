/* Hiding the wait for rows that are visited in no order. */
#ifndef NG_GRAPH_PREFETCH_H
#define NG_GRAPH_PREFETCH_H

#include "graph/adjacency.h"

enum {
    NG_CACHED_NODES = 20000 /* up to these, fetching more than rows costs more than it saves */
};

/* The rows of nodes[0] .. nodes[left - 1] will be visited in turn. This fetches the start of a late
 * one, and the entries of a nearer one, whose start has arrived by now. */
static NG_INLINE void ng_fetch_rows_ahead(const struct ng_adjacency *rows, const int32_t *nodes,
                                          int64_t left)
{
    const int near = 8, far = 2 * near;
    if (left > far) {
        __builtin_prefetch(&rows->start[nodes[far]]);
        __builtin_prefetch(ng_row(rows, nodes[near]));
    }
}

#endif
