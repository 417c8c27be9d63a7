/*
 * Independent cells with the noise of expression, one in each lane of a vector, in single
 * precision:
 *
 *     ng_cells_start(cells, lanes, starts);
 *     ng_cells_hold(cells, lane, gene);             for any genes
 *     NG_PASS(ng_cells_run(ctx, cells));
 *     NG_PASS(ng_cells_count(ctx, cells, scale, library));      or not
 *     ng_cells_read(cells, columns);
 *
 * A cell starts at a steady state and runs until it has forgotten that. No lane depends on another.
 */
#ifndef NG_DYNAMICS_CELLS_H
#define NG_DYNAMICS_CELLS_H

#include "dynamics/batch.h"

enum {
    NG_CELLS = 32
};

typedef struct {
    float of[NG_CELLS];
} ng_cell_lanes;

/* The kinetics as the steps take them. A gene's place is that in the order of the kinetics, except
 * that those which regulate none are sorted by their first step. */
struct ng_cell_plan {
    const netgrow_kinetics *k;
    double step;
    int32_t steps;
    bool forgets; /* false if the cells still depend on their start after the most steps allowed */

    int32_t *gene_at, *place_of;
    struct ng_cell_gene {
        float basal, maximum, threshold, hill;
        float lasting;  /* the share of a level that outlasts a step */
        float late;     /* the share of a change of the goal, spread over a step, that is reached */
        float variance; /* that a step adds, over the sum of level and goal */
        int32_t first_step, input_count;
        bool is_linear, is_cyclic, has_types;
    } * genes;
    struct ng_cell_input {
        int32_t place;
        float weight;
    } * inputs; /* of one gene after another */
};

struct ng_cell_start {
    const double *level;
    int32_t type;
    uint64_t seed;
};

struct ng_cells {
    const struct ng_cell_plan *plan;
    const struct ng_kernels *kernels;
    struct ng_pool pool;
    int lanes;

    /* By place. `basal` is set only for a gene that has types, and `start` only for a held one. */
    ng_cell_lanes *level, *goal, *signal, *basal, *start;
    uint32_t *held;

    struct ng_generators {
        uint32_t of[NG_CELLS];
    } generator[4]; /* the words of a xoshiro128+ for each lane */
};

/* Chooses the step, and the number of steps by a trial with the steady states of the first `types`
 * types. The plan lives in the pool. */
netgrow_status ng_plan_cells(netgrow_context *ctx, const netgrow_kinetics *k,
                             const struct ng_state *states, int32_t types, struct ng_pool *pool,
                             struct ng_cell_plan *plan);

/* For cells that ng_cells_shift will be used on. */
void ng_plan_shifts(struct ng_cell_plan *plan);

/* Free it even on failure. */
netgrow_status ng_cells_new(netgrow_context *ctx, const struct ng_cell_plan *plan,
                            struct ng_cells **cells);
void ng_cells_free(struct ng_cells *cells);

void ng_cells_start(struct ng_cells *cells, int lanes, const struct ng_cell_start *starts);

/* The gene stays at the level that it starts with. */
void ng_cells_hold(struct ng_cells *cells, int lane, int32_t gene);

/* Adds to the basal rate of each gene in NG_BATCH lanes, from `first` on. */
void ng_cells_shift(struct ng_cells *cells, int first, const ng_lanes *shift);

netgrow_status ng_cells_run(netgrow_context *ctx, struct ng_cells *cells);

/* Replaces each level of the gene that is not held by 2^offset (level + background)^power. */
void ng_cells_raise(struct ng_cells *cells, int32_t gene, double background, double power,
                    double offset);

/* Replaces each level by a Poisson count with the mean level * scale[gene] * library[lane]. */
netgrow_status ng_cells_count(netgrow_context *ctx, struct ng_cells *cells, const double *scale,
                              const double *library);

/* Lane i becomes column i. */
void ng_cells_read(const struct ng_cells *cells, double *columns);

#endif
