/* A network whose edges can come and go. If it is directed, its TFs are the first nodes. */
#ifndef NG_REFINE_WIRING_H
#define NG_REFINE_WIRING_H

#include "core/pool.h"
#include "graph/graph.h"
#include "models/growing_lists.h"

/* An item of `links` is a neighbour, and below it these bits. Without directions it has both. */
enum {
    NG_LINK_OUT = 1,
    NG_LINK_IN = 2,
    NG_LINK_BOTH = 3,
    NG_LINK_BITS = 2
};

#define NG_MOST_WIRED_NODES (INT32_MAX >> NG_LINK_BITS)

enum {
    NG_MOST_CHANGES = 64
};

/* Edges that come (1) and go (-1) together. No edge stands in it twice. */
struct ng_move {
    int count;
    struct ng_change {
        int32_t source, target;
        int change;
    } of[NG_MOST_CHANGES];
    int32_t leaver, host; /* a gene that leaves its operon, and one whose operon it joins; or -1 */
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_wiring {
    netgrow_context *ctx;
    bool directed;
    int32_t nodes, tfs;
    struct ng_lists links;
    struct ng_lists regulators; /* empty without directions */
    int32_t *targets;           /* how many each TF has */
    int64_t work;               /* about the steps taken on it so far */

    uint8_t *mark;  /* by node: scratch, which is all 0 between calls */
    int32_t *queue; /* scratch */
    struct ng_pool pool;
};

/* Without edges. */
netgrow_status ng_wiring_init(netgrow_context *ctx, bool directed, int32_t nodes, int32_t tfs,
                              struct ng_wiring *wiring);
void ng_wiring_free(struct ng_wiring *wiring);

static inline int32_t ng_wired_degree(const struct ng_wiring *wiring, int32_t v)
{
    return ng_list_length(&wiring->links, v);
}

static inline int32_t ng_wired_inputs(const struct ng_wiring *wiring, int32_t v)
{
    return ng_list_length(&wiring->regulators, v);
}

/* The bits of the link from a to b, or 0. */
int ng_wiring_link(const struct ng_wiring *wiring, int32_t a, int32_t b);

/* The edge must be missing, or be there. */
netgrow_status ng_wiring_add(struct ng_wiring *wiring, int32_t source, int32_t target);
void ng_wiring_remove(struct ng_wiring *wiring, int32_t source, int32_t target);

/* Whether a path joins them, without regard to directions. */
bool ng_wiring_joins(struct ng_wiring *wiring, int32_t a, int32_t b);

/* The targets of each TF, in no order. `out` has room for the nodes and `capacity` edges, and
 * grows.
 */
netgrow_status ng_wiring_targets(const struct ng_wiring *wiring, struct ng_adjacency *out,
                                 int64_t *capacity);

/* A bare graph. */
netgrow_status ng_wiring_build(const struct ng_wiring *wiring, netgrow_graph **graph);

#endif
