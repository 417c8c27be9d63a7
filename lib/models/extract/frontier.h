/* The outside neighbours of a growing set of nodes, ranked by their gain in modularity. */
#ifndef NG_MODELS_EXTRACT_FRONTIER_H
#define NG_MODELS_EXTRACT_FRONTIER_H

#include "graph/graph.h"
#include "models/extract/ranking.h"
#include "models/growing_lists.h"

/* The caller zeroes this before and frees it afterwards. */
struct ng_frontier {
    netgrow_context *ctx;
    const netgrow_graph *graph;
    struct ng_adjacency spare;
    const struct ng_adjacency *neighbors;
    int64_t degree_sum; /* of the set */
    struct ng_frontier_node {
        int32_t degree, links; /* in all, and into the set; `links` is -1 for a node of the set */
        uint32_t place : 31;   /* among the members of its group */
        bool apart : 1;        /* the index of its pool */
    } * node;
    int64_t *first_group; /* by degree */
    struct ng_frontier_pool {
        struct ng_gain_ranking ranking;
        struct ng_lists members; /* by group */
    } pools[2];
};

static inline bool ng_is_inside(const struct ng_frontier *f, int32_t v)
{
    return f->node[v].links < 0;
}

/* With `tfs_apart`, the TFs are ranked apart from the other nodes. */
netgrow_status ng_frontier_init(struct ng_frontier *f, netgrow_context *ctx,
                                const netgrow_graph *graph, double fraction, bool tfs_apart);
void ng_frontier_free(struct ng_frontier *f);

/* Moves a node into the set. */
netgrow_status ng_frontier_take(struct ng_frontier *f, int32_t v);

/* Empties the set, whose nodes these are. */
void ng_frontier_reset(struct ng_frontier *f, int32_t count, const int32_t *nodes);

/* A uniform one of the best `fraction` of the frontier, which must not be empty. If TFs are ranked
 * apart, only they or only the others take part, as long as there is any of the preferred kind. */
int32_t ng_frontier_draw(struct ng_frontier *f, struct ng_random *random, bool prefer_tfs);

#endif
