/* Small changes of a network, drawn as its model would draw them. */
#ifndef NG_MIMIC_MOVES_H
#define NG_MIMIC_MOVES_H

#include "mimic/goals.h"
#include "mimic/wiring.h"

enum {
    NG_MOST_CHANGES = 64
};

/* No edge comes twice. */
struct ng_move {
    int count;
    struct ng_change {
        int32_t source, target;
        int change;
    } of[NG_MOST_CHANGES];
    int32_t leaver, host; /* a gene that leaves its operon, and one whose operon it joins; or -1 */
};

struct ng_mover {
    struct ng_wiring *wiring;
    const struct ng_order *order;
    struct ng_random *random;
    int32_t *module;             /* by node */
    struct ng_adjacency members; /* of each module: its TFs, or without directions all nodes */
    int32_t *next;               /* by node: round its operon, whose genes have one promoter */
};

/* The caller zeroes the mover, sets the first three, and frees it in any case. `grown` has the
 * attributes of its model. */
netgrow_status ng_mover_init(const netgrow_graph *grown, struct ng_mover *mover);
void ng_mover_free(struct ng_mover *mover);

/* Each gives false if its draw leads nowhere. A move keeps to the order, but may cut the network or
 * leave a TF without a target. */
bool ng_draw_link_move(const struct ng_mover *mover, struct ng_move *move);
bool ng_draw_gene_move(const struct ng_mover *mover, struct ng_move *move);
bool ng_draw_tf_move(const struct ng_mover *mover, struct ng_move *move);

/* After a move has been accepted. */
void ng_mover_follow(struct ng_mover *mover, const struct ng_move *move);

/* Brings the modules and operons of a graph with this wiring up to date. */
void ng_mover_label(const struct ng_mover *mover, netgrow_graph *graph);

#endif
