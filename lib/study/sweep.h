/* A grid of models and sizes. */
#ifndef NG_STUDY_SWEEP_H
#define NG_STUDY_SWEEP_H

#include "core/table.h"
#include "models/model.h"

#include <netgrow/ensemble.h>

enum {
    NG_SIZE_AXIS = NG_MAX_PARAMETERS
};

struct netgrow_sweep {
    netgrow_model *model;
    int32_t nodes;
    int64_t points;
    int axis_count;
    struct ng_axis {
        int parameter; /* or NG_SIZE_AXIS */
        int64_t count;
        double *values;
    } axes[NG_MAX_PARAMETERS + 1];
};

/* The model is a view into the sweep. */
struct ng_point {
    netgrow_model model;
    int32_t nodes;
};

struct ng_point ng_sweep_point(const netgrow_sweep *sweep, int64_t index);

netgrow_status ng_sweep_copy(netgrow_context *ctx, const netgrow_sweep *sweep,
                             netgrow_sweep **copy);

/* Checks every point, and sets a bit for each parameter that has a value and applies at one. */
netgrow_status ng_sweep_check(netgrow_context *ctx, const netgrow_sweep *sweep, uint32_t *shown);

/* A table that begins with the columns of the shown parameters and the size. */
netgrow_status ng_sweep_table(netgrow_context *ctx, const netgrow_sweep *sweep, uint32_t shown,
                              netgrow_table **table);

/* Writes a point's cells for those columns, and gives their number. */
int ng_point_cells(const struct ng_point *point, uint32_t shown, struct ng_cell *cells);

#endif
