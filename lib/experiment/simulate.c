/* The course of a simulation. Threads make a block of columns at a time, which joins the matrix or
 * goes to the disk. */
#include "experiment/experiment.h"

#include "bundle/folder.h"
#include "core/parallel.h"
#include "dynamics/draw.h"
#include "experiment/perturbations.h"

#include <inttypes.h>
#include <string.h>

#define STAGE "simulating"

/* Half a million cells of a whole genome, whose file has tens of gigabytes. */
#define MOST_VALUES 1e10
#define MOST_COLUMNS 1e8

/* The time of a series over that of the fastest gene or loop, which is about its steps. */
#define LONGEST_SERIES 1e6

enum {
    BLOCK_VALUES = 1 << 22, /* unless the memory limit or the number of threads asks otherwise */
    SAMPLE_BYTES = 150      /* of a column's names and truth */
};

struct job {
    struct ng_run run;
    netgrow_bundle *bundle;
    netgrow_matrix *matrix; /* until the bundle has it */
    struct ng_folder *folder;
    struct ng_matrix_stream *stream;

    ng_unit_maker *make;
    int per_task, workers;
    int64_t tasks_per_block;
    struct ng_bench *benches;

    /* The block at hand: dense columns in one piece, or sparse ones task by task. */
    int64_t first_unit, end_unit;
    double *dense;
    struct ng_columns *sparse, streamed;
};

static netgrow_status count_units(netgrow_context *ctx, struct ng_run *run)
{
    struct ng_protocol *r = &run->protocol;
    run->round = 1;
    if (r->genes) {
        NG_PASS(ng_list_perturbations(ctx, &run->k, r->genes, &run->perturbations));
        run->round = run->perturbations.rows +
                     (r->controls >= 0 ? r->controls : (run->perturbations.rows + 9) / 10);
    }
    if (r->units < 0 && r->first >= run->round)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "{first=%" PRId64 "} is past the %" PRId64 " samples; give {samples} too",
                       r->first + 1, run->round);
    if (r->units < 0)
        r->units = run->round - r->first;
    double columns = (double)r->units * r->points;
    if (columns > MOST_COLUMNS || columns * ng_gene_count(&run->k) > MOST_VALUES)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "%.0f samples of %d genes pass the limit of %g samples and %g values; make "
                       "them in parts, with {first} and {samples}",
                       columns, ng_gene_count(&run->k), MOST_COLUMNS, MOST_VALUES);
    if (r->experiment == NG_TIME_SERIES && r->duration * run->k.fastest_rate > LONGEST_SERIES)
        return NG_FAIL(
            ctx, NETGROW_ERROR_LIMIT,
            "the fastest gene or loop has the rate %.3g, so the {duration} can be at most %.3g",
            run->k.fastest_rate, LONGEST_SERIES / run->k.fastest_rate);
    return NETGROW_OK;
}

/* A sparse matrix is taken to keep a tenth of its values, which only effects may fall short of. */
static netgrow_status require_memory(netgrow_context *ctx, const struct ng_run *run, bool streams)
{
    const struct ng_protocol *r = &run->protocol;
    double columns = (double)r->units * r->points, genes = ng_gene_count(&run->k);
    double value_bytes = streams || r->layout == NG_EFFECTS_LAYOUT ? 0
                         : r->layout == NG_10X_LAYOUT && r->is_measured
                             ? fmin(1.2, 6 * r->depth / genes)
                             : 8;
    double bytes = columns * (SAMPLE_BYTES + 8.0 * r->conditions + genes * value_bytes) +
                   genes * 8 * (r->points + 2.0 * r->types + r->conditions);
    return ng_require_memory(
        ctx, bytes, streams ? "the simulation" : "a simulation that is not written to a folder");
}

/* A measurement sees a level relative to the gene's usual one, so that only the abundance, which is
 * drawn apart from the wiring, sets its mean. A gene that is all but off stays so. */
static netgrow_status find_scales(netgrow_context *ctx, struct ng_run *run)
{
    const double least_share = 1e-3;
    int32_t genes = ng_gene_count(&run->k), types = run->protocol.types;
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, run->scale, genes));
    for (int32_t type = 0; type < types; type++)
        for (int32_t gene = 0; gene < genes; gene++)
            run->scale[gene] += run->states[type].level[gene] / types;
    for (int32_t gene = 0; gene < genes; gene++)
        run->scale[gene] = run->k.genes[gene].abundance /
                           fmax(run->scale[gene], least_share * run->k.genes[gene].maximum);
    return NETGROW_OK;
}

static void divide_work(netgrow_context *ctx, struct job *job)
{
    const struct ng_protocol *r = &job->run.protocol;
    const double held_bytes = 80; /* of a value on its way into a file */
    int64_t unit_values = (int64_t)r->points * ng_gene_count(&job->run.k), values = BLOCK_VALUES;
    while (values > 1 && !ng_has_memory(ctx, held_bytes * (double)values))
        values /= 2;
    job->make = r->experiment == NG_SINGLE_CELLS  ? ng_make_cells
                : r->experiment == NG_TIME_SERIES ? ng_make_series
                                                  : ng_make_steady_samples;
    job->per_task = r->experiment == NG_SINGLE_CELLS ? NG_CELLS : NG_BATCH;
    if (r->experiment == NG_TIME_SERIES)
        job->per_task = (int)NG_MIN(1 + values / unit_values, NG_BATCH);
    int64_t tasks = (r->units + job->per_task - 1) / job->per_task;
    job->workers = ng_worker_count(ctx, tasks);
    job->tasks_per_block =
        NG_MIN(tasks, job->workers * (1 + values / (job->workers * unit_values * job->per_task)));
}

static netgrow_status prepare(netgrow_context *ctx, struct job *job)
{
    struct ng_run *run = &job->run;
    divide_work(ctx, job);
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, job->benches, job->workers));
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, job->sparse, job->tasks_per_block));
    NG_PASS(ng_batch_new(ctx, &run->k, &job->benches->batch));
    NG_PASS(
        ng_settle_types(ctx, job->benches->batch, run->protocol.types, &run->pool, &run->states));
    NG_PASS(find_scales(ctx, run));
    NG_PASS(job->make == ng_make_cells ? ng_prepare_cells(ctx, run) : ng_prepare_bulk(ctx, run));
    NG_PASS(ng_list_samples(ctx, run, job->bundle));
    NG_PASS(ng_add_truth(ctx, run, job->bundle));
    return ng_frame_matrix(ctx, run, &job->matrix);
}

static netgrow_status run_task(netgrow_context *ctx, void *data, int64_t task, int worker)
{
    struct job *job = data;
    const struct ng_run *run = &job->run;
    struct ng_bench *bench = &job->benches[worker];
    int64_t first = job->first_unit + task * job->per_task;
    int64_t values = (int64_t)job->per_task * run->protocol.points * ng_gene_count(&run->k);
    int count = (int)NG_MIN(job->per_task, job->end_unit - first);
    if (job->dense)
        return job->make(ctx, run, bench, first, count, job->dense + task * values);
    if (!bench->columns)
        NG_PASS(NG_ALLOC(ctx, bench->columns, values));
    NG_PASS(job->make(ctx, run, bench, first, count, bench->columns));
    struct ng_columns *own = &job->sparse[task];
    own->rows = ng_gene_count(&run->k);
    own->sparse = true;
    own->count = 0;
    return ng_columns_add(ctx, own, count, bench->columns);
}

static netgrow_status make_blocks(netgrow_context *ctx, struct job *job)
{
    const struct ng_protocol *r = &job->run.protocol;
    struct ng_columns *into = job->stream ? &job->streamed : &job->matrix->columns;
    job->streamed =
        (struct ng_columns){job->matrix->columns.rows, .sparse = job->matrix->columns.sparse};
    if (!job->stream && !into->sparse)
        NG_PASS(ng_columns_extend(ctx, into, (int32_t)(r->units * r->points), 0));
    for (int64_t done = 0, count; done < r->units; done += count) {
        count = NG_MIN(r->units - done, job->tasks_per_block * job->per_task);
        int64_t tasks = (count + job->per_task - 1) / job->per_task;
        job->first_unit = r->first + done;
        job->end_unit = job->first_unit + count;
        if (job->stream)
            into->count = 0;
        if (job->stream && !into->sparse)
            NG_PASS(ng_columns_extend(ctx, into, (int32_t)(count * r->points), 0));
        if (!into->sparse)
            job->dense = into->values + (job->stream ? 0 : done * r->points * into->rows);
        NG_PASS(ng_parallel_on(ctx, job->workers, NULL, tasks, run_task, job));
        for (int64_t task = 0; into->sparse && task < tasks; task++)
            NG_PASS(ng_columns_append(ctx, into, &job->sparse[task]));
        if (job->stream)
            NG_PASS(ng_matrix_stream_add(job->stream, into));
        NG_PASS(ng_progress(ctx, STAGE, done + count, r->units));
    }
    return NETGROW_OK;
}

static netgrow_status run_into_memory(netgrow_context *ctx, struct job *job)
{
    NG_PASS(NG_AS_PART(ctx, STAGE, 0, 1, make_blocks(ctx, job)));
    netgrow_matrix *matrix = job->matrix;
    job->matrix = NULL;
    NG_PASS(ng_bundle_add(ctx, job->bundle, ng_matrix_file(&job->run), &ng_matrix_part, matrix));
    return ng_summarize_run(ctx, &job->run, job->bundle->summary);
}

static netgrow_status fill_stream(netgrow_context *ctx, struct job *job)
{
    double share = job->matrix->columns.sparse ? 0.98 : 0.6;
    NG_PASS(NG_AS_PART(ctx, STAGE, 0, share, make_blocks(ctx, job)));
    ng_columns_free(&job->streamed);
    job->streamed = (struct ng_columns){0};
    return NG_AS_PART(ctx, "writing", share, 1, ng_matrix_stream_finish(job->stream));
}

static netgrow_status run_into_folder(netgrow_context *ctx, struct job *job, const char *path)
{
    NG_PASS(ng_folder_open(ctx, path, job->bundle, &job->folder));
    NG_PASS(ng_folder_stream(job->folder, ng_matrix_file(&job->run), job->matrix, &job->stream));
    NG_PASS(ng_folder_check(job->folder));
    NG_PASS(NG_AS_PART(ctx, NULL, 0, 1, fill_stream(ctx, job)));
    NG_PASS(ng_summarize_run(ctx, &job->run, job->bundle->summary));
    return ng_folder_commit(job->folder);
}

static void free_job(struct job *job)
{
    for (int worker = 0; job->benches && worker < job->workers; worker++) {
        struct ng_bench *bench = &job->benches[worker];
        ng_batch_free(bench->batch);
        ng_cells_free(bench->cells);
        ng_free(bench->columns);
        for (int lane = 0; lane < NG_BATCH; lane++)
            ng_free(bench->random[lane]);
    }
    for (int64_t task = 0; job->sparse && task < job->tasks_per_block; task++)
        ng_columns_free(&job->sparse[task]);
    ng_columns_free(&job->streamed);
    ng_matrix_stream_free(job->stream);
    ng_folder_close(job->folder);
    netgrow_matrix_free(job->matrix);
    netgrow_bundle_free(job->bundle);
    ng_adjacency_free(&job->run.perturbations);
    ng_pool_free(&job->run.pool);
}

netgrow_status netgrow_simulate(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                const netgrow_options *options, uint64_t seed, const char *folder,
                                netgrow_bundle **result)
{
    NG_CLEAR(result);
    NG_ENTER(ctx, kinetics, result);
    netgrow_status status;
    struct job job = {.run = {.seed = seed, .k = *kinetics}};
    struct ng_run *run = &job.run;
    double *more_types = NULL;
    NG_TRY(ng_read_protocol(ctx, kinetics, options, &run->protocol));
    NG_TRY(count_units(ctx, run));
    NG_TRY(require_memory(ctx, run, folder));
    if (run->protocol.types > kinetics->types) {
        NG_TRY(ng_draw_more_types(ctx, kinetics, run->protocol.types, seed, &more_types));
        run->k.types = run->protocol.types;
        run->k.type_shift = more_types;
    }
    NG_TRY(ng_bundle_new(ctx, "simulate", seed, &run->protocol.options, &job.bundle));
    memcpy(job.bundle->inputs, kinetics->files, sizeof kinetics->files);
    NG_TRY(prepare(ctx, &job));
    NG_TRY(folder ? run_into_folder(ctx, &job, folder) : run_into_memory(ctx, &job));
    *result = job.bundle;
    job.bundle = NULL;
done:
    free_job(&job);
    ng_free(more_types);
    return status;
}
