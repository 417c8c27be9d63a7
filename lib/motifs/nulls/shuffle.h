/* Null networks: shuffles that keep every degree. */
#ifndef NG_MOTIFS_NULLS_SHUFFLE_H
#define NG_MOTIFS_NULLS_SHUFFLE_H

#include "graph/graph.h"

/* Edges that swap only with each other. */
struct ng_stratum {
    int64_t first, count;
    bool links;     /* they stand for an undirected edge, or for a mutual pair that is kept */
    bool two_sided; /* either end may trade with either end of another; else only heads trade */
};

enum {
    NG_SIGNS = 4,
    NG_STRATA = NG_SIGNS + NG_SIGNS * NG_SIGNS /* arcs by their sign, and links by their two */
};

/*
 * A graph's edges, ready to be shuffled any number of times. Nodes go by labels, of which the TFs
 * have the lowest, so every pair of nodes that can be joined has a key below tfs * nodes. The
 * caller zeroes this before and frees it afterwards.
 */
struct ng_shuffler {
    const netgrow_graph *graph;
    bool by_pairs; /* whether an edge in either direction keeps another off its pair of nodes */
    bool by_signs;
    bool only_signs; /* the wiring stays; it then needs no field but the graph */
    int32_t tfs;
    int32_t *node; /* by label */
    int64_t edges;
    struct ng_stratum strata[NG_STRATA]; /* in each of arcs, the tails ascend */
    int32_t *ends;                       /* the tail and head of each edge */
    int8_t *sign; /* by end: of the edge that leaves it; NULL without signs */
};

/* Without `keep_signs`, signs play no part in the swaps, and each stays with its regulator. */
netgrow_status ng_shuffler_new(netgrow_context *ctx, const netgrow_graph *graph, bool keep_mutual,
                               bool keep_signs, struct ng_shuffler *shuffler);
void ng_shuffler_free(struct ng_shuffler *shuffler);

/* Tries `sweeps` swaps for each edge. The result has the self-loops and signs, but no names. */
netgrow_status ng_shuffle(netgrow_context *ctx, const struct ng_shuffler *shuffler, int64_t sweeps,
                          uint64_t seed, int64_t replicate, netgrow_graph **shuffled);

enum ng_freedom {
    NG_FREE,        /* a shuffle can change the network */
    NG_SEEMS_RIGID, /* no move was found, but there were too many to try them all */
    NG_RIGID
};

netgrow_status ng_shuffler_freedom(netgrow_context *ctx, const struct ng_shuffler *shuffler,
                                   enum ng_freedom *freedom);

/* What the two above do with `only_signs`, for a directed graph with signs. */
netgrow_status ng_shuffle_signs(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                                int64_t replicate, netgrow_graph **shuffled);
bool ng_can_shuffle_signs(const netgrow_graph *graph);

#endif
