/*
 * A network in which edges trade their targets, so that all degrees stay. An arc keeps its tail and
 * what it carries, such as its sign. An undirected edge is two arcs that move together, and so is a
 * mutual pair if those are kept.
 */
#ifndef NG_REWIRE_ARCS_H
#define NG_REWIRE_ARCS_H

#include "core/pool.h"
#include "core/random.h"
#include "graph/graph.h"
#include "motifs/nulls/edge_set.h"

/* The caller zeroes this before and frees it afterwards. */
struct ng_arcs {
    const netgrow_graph *original;
    netgrow_graph *graph; /* the original with its TFs first; arcs are the places of its `out` */
    int32_t *node;        /* by node of `graph`: that of the original */
    int32_t count, tfs;   /* without directions, `tfs` is 0 */
    bool keeps_mutual;

    int32_t *tail, *head;
    int32_t *twin;                 /* the arc that runs the other way and moves with it, or -1 */
    int32_t *edge;                 /* the edge of `graph` whose data it carries */
    int32_t *place;                /* in `arriving` */
    int32_t *arriving;             /* in the places of graph->in: the arcs that end at each node */
    int32_t *paired, paired_count; /* the arcs that have a twin */

    int32_t sources; /* the nodes that can be a tail */
    struct ng_edge_set taken;
    struct ng_pool pool;
};

netgrow_status ng_arcs_init(netgrow_context *ctx, const netgrow_graph *graph, bool keep_mutual,
                            struct ng_arcs *arcs);
void ng_arcs_free(struct ng_arcs *arcs);

static inline bool ng_is_taken(const struct ng_arcs *arcs, int32_t tail, int32_t head)
{
    return tail < arcs->sources &&
           ng_edge_set_has(&arcs->taken, (uint64_t)tail * arcs->graph->nodes + head);
}

/* Swaps among arcs that end at genes hardly change the cascades. Without directions all are such.
 */
enum ng_swap_kind {
    NG_SWAP_GENES,
    NG_SWAP_TFS
};

/* How many arcs a swap of this kind can begin with. */
int64_t ng_arcs_of_kind(const struct ng_arcs *arcs, enum ng_swap_kind kind);

/* Draws two arcs, of which the second may be -1. */
void ng_draw_swap(const struct ng_arcs *arcs, enum ng_swap_kind kind, struct ng_random *random,
                  int32_t *p, int32_t *q);

/* Whether they can trade their heads. */
bool ng_can_swap(const struct ng_arcs *arcs, enum ng_swap_kind kind, int32_t p, int32_t q);

/* Doing it again undoes it. */
void ng_swap_arcs(struct ng_arcs *arcs, int32_t p, int32_t q);

/* With the nodes, names and self-loops of the original. */
netgrow_status ng_arcs_build(netgrow_context *ctx, const struct ng_arcs *arcs,
                             netgrow_graph **graph);

#endif
