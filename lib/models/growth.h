/* Steps that the models share. */
#ifndef NG_MODELS_GROWTH_H
#define NG_MODELS_GROWTH_H

#include "graph/draft.h"
#include "models/model.h"

/* Gives up, with NETGROW_ERROR_LIMIT, on a network of more than growth->max_edges. */
netgrow_status ng_growth_check_density(const struct ng_growth *growth, double edges);

/* Refuses at once a network of about this many edges that would not fit. `bytes_per_node` and
 * `bytes_per_edge` are the least that growing it takes. */
netgrow_status ng_growth_expect(const struct ng_growth *growth, double edges, double bytes_per_node,
                                double bytes_per_edge);

/* A network in the making, for models that add nodes and edges one by one. */
struct ng_sketch {
    const struct ng_growth *growth;
    int32_t nodes, step;
    struct ng_node_attributes attributes; /* a model may add its own */
    int32_t *birth;                       /* among them */
    struct ng_draft edges;
    int64_t deferred_edges; /* that the model has settled, and links only at the end */
    int64_t logged_edges;   /* the first of `edges`; those of a step are logged when it ends */

    /* Where growth stood when its pace, in edges a node, was last taken. */
    struct {
        int32_t nodes;
        int64_t edges;
        double pace;
    } mark;
    bool has_own_forecast; /* for a model whose pace may fall */
};

/* Starts with the substrate or, without one, with the model's own edges: pairs of nodes that end
 * with -1. The caller frees the sketch whether this succeeds or not. */
netgrow_status ng_sketch_start(struct ng_sketch *sketch, const struct ng_growth *growth,
                               const int32_t *own_start);

/* Reports progress now and then. It gives up past growth->max_edges, and as soon as the pace of
 * growth shows that the network will not fit. */
netgrow_status ng_sketch_next_step(struct ng_sketch *sketch);

static inline int32_t ng_sketch_add_node(struct ng_sketch *sketch)
{
    sketch->birth[sketch->nodes] = sketch->step;
    return sketch->nodes++;
}

static inline netgrow_status ng_sketch_link(struct ng_sketch *sketch, int32_t source,
                                            int32_t target)
{
    return ng_draft_link(sketch->growth->ctx, &sketch->edges, source, target);
}

/* Logs where a new node comes from: a node, or NG_FROM_MODULE. */
static inline netgrow_status ng_sketch_descends(struct ng_sketch *sketch, int32_t v, int32_t parent)
{
    const struct ng_growth *growth = sketch->growth;
    return growth->log ? ng_add_event(growth->ctx, growth->log, sketch->step, NG_BORN, v, parent)
                       : NETGROW_OK;
}

/* Gives edge e, which is of an earlier step, other ends. */
static inline netgrow_status ng_sketch_move(struct ng_sketch *sketch, int64_t e, int32_t source,
                                            int32_t target)
{
    const struct ng_growth *growth = sketch->growth;
    if (growth->log) {
        NG_PASS(ng_add_event(growth->ctx, growth->log, sketch->step, NG_UNLINKED,
                             sketch->edges.source[e], sketch->edges.target[e]));
        NG_PASS(ng_add_event(growth->ctx, growth->log, sketch->step, NG_LINKED, source, target));
    }
    sketch->edges.source[e] = source;
    sketch->edges.target[e] = target;
    return NETGROW_OK;
}

/* Ends growth: makes the graph if `status` is good, and frees the sketch in any case. */
netgrow_status ng_sketch_finish(netgrow_status status, struct ng_sketch *sketch,
                                netgrow_graph **graph);

#endif
