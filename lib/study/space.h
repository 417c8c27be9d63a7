/* The parameters that a fit may move. A cell fixes the integers and choices, and its reals are the
 * coordinates of a unit cube. */
#ifndef NG_STUDY_SPACE_H
#define NG_STUDY_SPACE_H

#include "study/surface.h"

struct ng_cell_space {
    netgrow_model model; /* a view */
    int dimensions;
    const struct ng_search *axis[NG_MAX_DIMENSIONS];
};

/* The caller zeroes this before and frees `cells` afterwards. */
struct ng_space {
    uint32_t free; /* a bit for each parameter that is searched */
    int count, max_dimensions;
    struct ng_cell_space *cells;
};

/* Lists the cells in which the model can grow this many nodes and every fixed parameter applies. */
netgrow_status ng_space_list(netgrow_context *ctx, const netgrow_model *model, uint32_t fixed,
                             int32_t nodes, struct ng_space *space);

double ng_axis_value(const struct ng_search *axis, double coordinate);

/* A view of the model at a point of the cube. */
netgrow_model ng_cell_model(const struct ng_cell_space *cell, const double *at);

#endif
