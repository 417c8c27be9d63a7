/* The inner loops of batches and of cells, for one width of vectors. All give the same bits. */
#ifndef NG_DYNAMICS_KERNELS_H
#define NG_DYNAMICS_KERNELS_H

#include "dynamics/batch.h"
#include "dynamics/cells.h"

struct ng_kernels {
    /* Each brings the levels and signals of the regulators to a steady state, or marks them. Unless
     * it `settles`, the second only follows the listed genes for that time. */
    netgrow_status (*iterate)(netgrow_context *ctx, struct ng_batch *batch);
    netgrow_status (*integrate)(netgrow_context *ctx, struct ng_batch *batch, double time,
                                bool settles);

    /* Gives each gene that is free and not unsettled the level that the signals ask for. */
    void (*follow_signals)(struct ng_batch *batch);

    /* Takes the steps from `first` up to `end`. */
    netgrow_status (*step_cells)(netgrow_context *ctx, struct ng_cells *cells, int32_t first,
                                 int32_t end);
    netgrow_status (*count_cells)(netgrow_context *ctx, struct ng_cells *cells, const double *scale,
                                  const ng_cell_lanes *library);
};

extern const struct ng_kernels ng_narrow_kernels, ng_wide_kernels, ng_widest_kernels;

const struct ng_kernels *ng_fastest_kernels(void);

static inline ng_lane_set ng_free_lanes(const struct ng_batch *batch, int32_t gene)
{
    return batch->moves[gene] & ~batch->held[gene];
}

/* Errors are relative to a level, but not to less than this, which no target tells from 0. */
static inline double ng_small_level(const struct ng_gene *gene)
{
    return 0.01 * NG_MIN(gene->threshold, gene->maximum);
}

#endif
