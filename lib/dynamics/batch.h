/*
 * The noise-free dynamics of a few samples at once, one in each lane of a vector:
 *
 *     ng_batch_start(batch, lanes, from);
 *     ng_batch_hold(batch, lane, gene, 0);          any number of holds and shifts
 *     NG_PASS(ng_batch_settle(ctx, batch));         or ng_batch_advance
 *     ng_batch_read(batch, true, columns, genes);
 *
 * No lane depends on another, and a gene that is not downstream of a change keeps its very bits.
 */
#ifndef NG_DYNAMICS_BATCH_H
#define NG_DYNAMICS_BATCH_H

#include "core/pool.h"
#include "dynamics/kinetics.h"

enum {
    NG_BATCH = 16,
    NG_STAGES = 7 /* of a step of the integrator */
};

typedef struct {
    double of[NG_BATCH];
} ng_lanes;

typedef uint16_t ng_lane_set;

/* The levels of one sample. */
struct ng_state {
    double *level;
    bool *is_unsettled; /* by gene: its level is only where the integration ended */
};

struct ng_batch {
    const netgrow_kinetics *k;
    const struct ng_kernels *kernels;
    struct ng_pool pool;
    int lanes;
    double tolerance; /* of ng_batch_advance: the relative error for each unit of time */

    /* By gene. */
    ng_lanes *level, *signal, *shift;
    ng_lane_set *shifted, *held, *moves, *unsettled;

    /* For the integrator, by place in the list of genes that are free to move in some lane. */
    int32_t *moving, moving_count;
    ng_lanes *start, *slope[NG_STAGES];
};

/* Free it even on failure. */
netgrow_status ng_batch_new(netgrow_context *ctx, const netgrow_kinetics *k,
                            struct ng_batch **batch);
void ng_batch_free(struct ng_batch *batch);

/* Puts a state into each of the first `lanes` lanes, with nothing held or shifted. A state is taken
 * to be steady, but for its unsettled genes. */
void ng_batch_start(struct ng_batch *batch, int lanes, const struct ng_state *const *from);

void ng_batch_hold(struct ng_batch *batch, int lane, int32_t gene, double level);

/* Adds to the gene's basal rate. */
void ng_batch_shift(struct ng_batch *batch, int lane, int32_t gene, double amount);

/* Gives the lane the shifts of a cell type. */
void ng_batch_set_type(struct ng_batch *batch, int lane, int32_t type);

/* Ends all holds and shifts. */
void ng_batch_release(struct ng_batch *batch);

/* Goes to the steady state that the dynamics reach, to about nine digits, and marks the genes that
 * reach none. Contractive kinetics are iterated, and others are integrated. */
netgrow_status ng_batch_settle(netgrow_context *ctx, struct ng_batch *batch);

netgrow_status ng_batch_advance(netgrow_context *ctx, struct ng_batch *batch, double time);

/* The levels of lane i go to columns + i * stride. With `only_settled`, the others are NaN. It
 * gives the lanes that have an unsettled gene. */
ng_lane_set ng_batch_read(const struct ng_batch *batch, bool only_settled, double *columns,
                          int64_t stride);

/* The steady states of the first `types` cell types, in memory of the pool. The first is the wild
 * type, which is reached from the initial levels, and the others are reached from it. */
netgrow_status ng_settle_types(netgrow_context *ctx, struct ng_batch *batch, int32_t types,
                               struct ng_pool *pool, struct ng_state **states);

#endif
