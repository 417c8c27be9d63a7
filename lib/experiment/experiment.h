/* One run of an experiment, as its steps share it. */
#ifndef NG_EXPERIMENT_EXPERIMENT_H
#define NG_EXPERIMENT_EXPERIMENT_H

#include "bundle/bundle.h"
#include "core/matrix.h"
#include "core/random.h"
#include "dynamics/cells.h"
#include "experiment/diagnostics.h"

/* Stages of the seed, after those of lib/dynamics. */
enum {
    NG_CONDITION_STAGE = 30,
    NG_SAMPLE_STAGE,
    NG_CELL_STAGE,
    NG_LIBRARY_STAGE,
    NG_PILOT_STAGE = 50,
    NG_SIGNAL_STAGE
};

/* A gene of the mean abundance stands this far above the background of an array. */
#define NG_SIGNAL_TO_BACKGROUND 256.0

/* What one thread keeps from task to task. All is made when it is first needed. */
struct ng_bench {
    struct ng_batch *batch;
    struct ng_cells *cells;
    struct ng_random *random[NG_BATCH];
    double *columns;
    ng_lanes *shift, *doses; /* by gene and by condition, in one block */
};

void ng_bench_free(struct ng_bench *bench);

struct ng_run {
    struct ng_protocol protocol;
    uint64_t seed;
    netgrow_kinetics k; /* a view of the caller's, with all the cell types that were asked for */
    netgrow_kinetics acting; /* a view of that, without the hidden shares of the weights */
    struct ng_pool pool;

    /* The units go round the perturbations and then the controls. */
    struct ng_adjacency perturbations;
    int64_t round;

    struct ng_state *states; /* of each cell type, and so first of the wild type */
    double *usual;           /* by gene: its mean level over those */
    double *scale;           /* by gene: its abundance over its usual level */
    struct ng_cell_plan plan;

    double *loadings; /* gene by gene: its shift at the dose 1 of each condition */
    double *hidden;   /* optional, by gene: the share of its signal that follows a hidden level */

    /* Optional, by gene: a measurement sees offset + gain log2(level + background). */
    double *gain, *offset, *mean;

    struct ng_diagnostics diagnostics;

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

static inline double ng_background(const struct ng_run *run, int32_t gene)
{
    return run->usual[gene] / NG_SIGNAL_TO_BACKGROUND;
}

double ng_normal(struct ng_random *random, double sd);

/* What a gene's own draws are scaled by: 1, but less for a hub. A hub stands for many promoters,
 * and its luck alone would decide how hard the data is. */
double ng_room_for_luck(const netgrow_kinetics *k, int32_t gene);

/* Gives the first lanes of bench->random the streams of these units. */
netgrow_status ng_start_streams(netgrow_context *ctx, const struct ng_run *run,
                                struct ng_bench *bench, int64_t first, int count);

/* Draws bench->shift, the change of each basal rate in these units, from their streams. */
netgrow_status ng_vary(netgrow_context *ctx, const struct ng_run *run, struct ng_bench *bench,
                       int64_t first, int count);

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

netgrow_status ng_prepare_conditions(netgrow_context *ctx, struct ng_run *run);
netgrow_status ng_prepare_cells(netgrow_context *ctx, struct ng_run *run);
netgrow_status ng_calibrate_genes(netgrow_context *ctx, struct ng_run *run);
ng_unit_maker ng_make_steady_samples, ng_make_series, ng_make_cells;

/* The name of the matrix's file; and a matrix with its names but without columns. */
const char *ng_matrix_file(const struct ng_run *run);
netgrow_status ng_frame_matrix(netgrow_context *ctx, const struct ng_run *run,
                               netgrow_matrix **matrix);

/* All parts but the matrix and the samples. */
netgrow_status ng_add_truth(netgrow_context *ctx, const struct ng_run *run, netgrow_bundle *bundle);

/* Fails if the folder would refuse the files that a run may have after its fit. */
netgrow_status ng_check_folder_before_fit(netgrow_context *ctx, const struct ng_run *run,
                                          const char *path);

netgrow_status ng_add_calibration(netgrow_context *ctx, const struct ng_run *run,
                                  netgrow_bundle *bundle);

netgrow_status ng_summarize_run(netgrow_context *ctx, const struct ng_run *run,
                                netgrow_table *record);

#endif
