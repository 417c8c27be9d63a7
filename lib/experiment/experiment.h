/* One run of an experiment, as its steps share it. */
#ifndef NG_EXPERIMENT_EXPERIMENT_H
#define NG_EXPERIMENT_EXPERIMENT_H

#include "bundle/bundle.h"
#include "core/matrix.h"
#include "core/random.h"
#include "dynamics/cells.h"
#include "experiment/protocol.h"

/* Stages of the seed, after those of lib/dynamics. */
enum {
    NG_CONDITION_STAGE = 30,
    NG_SAMPLE_STAGE,
    NG_CELL_STAGE,
    NG_LIBRARY_STAGE
};

/* What one thread keeps from task to task. All is made when it is first needed. */
struct ng_bench {
    struct ng_batch *batch;
    struct ng_cells *cells;
    struct ng_random *random[NG_BATCH];
    double *columns;
};

struct ng_run {
    struct ng_protocol protocol;
    uint64_t seed;
    netgrow_kinetics k; /* a view of the caller's, with all the cell types that were asked for */
    struct ng_pool pool;

    /* The units go round the perturbations and then the controls. */
    struct ng_adjacency perturbations;
    int64_t round;

    struct ng_state *states; /* of each cell type, and so first of the wild type */
    double *scale;           /* by gene: its abundance over its usual level */
    double *loadings;        /* condition by condition: the shift of each gene at the dose 1 */
    struct ng_cell_plan plan;

    /* The truth of each column. The tasks fill in these columns of it, where it has them. */
    netgrow_table *samples;
    int64_t *settled;
    double *library, **doses;
};

/* The genes that are held in a unit, whose number counts from the first of the whole experiment. */
struct ng_gene_set {
    const int32_t *gene;
    int32_t count;
};

struct ng_gene_set ng_held_in(const struct ng_run *run, int64_t unit);

static inline int32_t ng_type_of(const struct ng_run *run, int64_t unit)
{
    return (int32_t)(unit % run->protocol.types);
}

static inline double ng_time_of(const struct ng_run *run, int32_t point)
{
    return run->protocol.duration * point / (run->protocol.points - 1);
}

/* Starts a batch with these units, each in its cell type and with its genes held. */
netgrow_status ng_start_units(netgrow_context *ctx, const struct ng_run *run,
                              struct ng_bench *bench, int64_t first, int count);

/* Makes run->samples, which the bundle gets. */
netgrow_status ng_list_samples(netgrow_context *ctx, struct ng_run *run, netgrow_bundle *bundle);

/* Each kind of data is prepared once the states are known. It then fills the dense columns of a few
 * units at a time: up to NG_BATCH bulk samples or series, or NG_CELLS cells. */
typedef netgrow_status ng_unit_maker(netgrow_context *ctx, const struct ng_run *run,
                                     struct ng_bench *bench, int64_t first, int count,
                                     double *columns);

netgrow_status ng_prepare_bulk(netgrow_context *ctx, struct ng_run *run);
netgrow_status ng_prepare_cells(netgrow_context *ctx, struct ng_run *run);
ng_unit_maker ng_make_steady_samples, ng_make_series, ng_make_cells;

/* The name of the matrix's file; and a matrix with its names but without columns. */
const char *ng_matrix_file(const struct ng_run *run);
netgrow_status ng_frame_matrix(netgrow_context *ctx, const struct ng_run *run,
                               netgrow_matrix **matrix);

/* All parts but the matrix and the samples. */
netgrow_status ng_add_truth(netgrow_context *ctx, const struct ng_run *run, netgrow_bundle *bundle);

netgrow_status ng_summarize_run(netgrow_context *ctx, const struct ng_run *run,
                                netgrow_table *record);

#endif
