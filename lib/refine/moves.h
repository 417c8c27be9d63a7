/* Small changes of a network, drawn as its model would draw them. */
#ifndef NG_REFINE_MOVES_H
#define NG_REFINE_MOVES_H

#include "refine/goals.h"
#include "refine/partners.h"

struct ng_move_sampler {
    struct ng_wiring *wiring;
    const struct ng_constraints *constraints;
    struct ng_random *random;
    const struct ng_tf_pairs *pairs; /* optional */
    int32_t *module;                 /* by node */
    struct ng_adjacency members;     /* of each module: its TFs, or without directions all nodes */
    int32_t *next;                   /* by node: round its operon, whose genes have one promoter */
};

/* The caller zeroes the sampler, sets the first four, and frees it in any case. `grown` has the
 * attributes of its model. */
netgrow_status ng_move_sampler_init(const netgrow_graph *grown, struct ng_move_sampler *sampler);
void ng_move_sampler_free(struct ng_move_sampler *sampler);

struct ng_move_kind {
    /* Gives false if the draw leads nowhere. A move keeps to the constraints, but may cut the
     * network or leave a TF without a target. */
    bool (*draw)(const struct ng_move_sampler *sampler, struct ng_move *move);
    double moves_an_edge; /* in one round of a descent */
    bool among_tfs;       /* so it can change the cascades much */
};

/* For directed and for undirected networks. Each ends with a NULL `draw`. */
extern const struct ng_move_kind ng_promoter_moves[], ng_link_moves[];

/* After a move has been accepted. */
void ng_move_sampler_follow(struct ng_move_sampler *sampler, const struct ng_move *move);

/* Brings the modules and operons of a graph with this wiring up to date. */
void ng_move_sampler_label(const struct ng_move_sampler *sampler, netgrow_graph *graph);

#endif
