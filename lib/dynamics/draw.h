/* Drawing the kinetics of a network. A draw depends on the seed and on its gene's or edge's
 * numbers in the network, so the order of the rows changes none, and an export has the same. */
#ifndef NG_DYNAMICS_DRAW_H
#define NG_DYNAMICS_DRAW_H

#include "dynamics/kinetics.h"

enum ng_preset {
    NG_DEFAULT_KINETICS,
    NG_SERGIO,
    NG_AGUIRRE
};

enum {
    NG_SERGIO_CELL_TYPES = 9 /* as in its own data sets */
};

enum ng_naming {
    NG_SAME_ORDER,
    NG_NEW_ORDER,
    NG_NEW_NAMES /* and a new order */
};

struct ng_drawing {
    enum ng_preset preset;
    double activation;  /* as for ng_survey_edges */
    int32_t cell_types; /* 0 for the preset's */
    bool guard;
    enum ng_naming naming;
};

netgrow_status ng_kinetics_draw(netgrow_context *ctx, const netgrow_graph *graph,
                                const struct ng_drawing *drawing, uint64_t seed,
                                netgrow_kinetics **kinetics);

/* The type_shift of `k` with further types, up to `types` in all. Release it with ng_free. */
netgrow_status ng_draw_more_types(netgrow_context *ctx, const netgrow_kinetics *k, int32_t types,
                                  uint64_t seed, double **type_shift);

/* What all genes of SERGIO have in common. */
extern const struct ng_gene ng_sergio_gene;

/* The size of an edge's weight in SERGIO, and the production of a master regulator in a type. */
double ng_sergio_strength(uint64_t seed, int32_t source, int32_t target);
double ng_sergio_rate(uint64_t seed, int32_t gene, int32_t type);

#endif
