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
    double *more_types;
    bool keeps_nothing; /* of the columns, as a trial of a fit does */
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
        if (!run->perturbations.start)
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
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, run->scale, 2 * (int64_t)genes));
    run->usual = run->scale + genes;
    for (int32_t type = 0; type < types; type++)
        for (int32_t gene = 0; gene < genes; gene++)
            run->usual[gene] += run->states[type].level[gene] / types;
    for (int32_t gene = 0; gene < genes; gene++) {
        run->usual[gene] = fmax(run->usual[gene], least_share * run->k.genes[gene].maximum);
        run->scale[gene] = run->k.genes[gene].abundance / run->usual[gene];
    }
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
    if (run->protocol.types > run->k.types) {
        NG_PASS(ng_draw_more_types(ctx, &run->k, run->protocol.types, run->seed, &job->more_types));
        run->k.types = run->protocol.types;
        run->k.type_shift = job->more_types;
    }
    run->acting = run->k;
    divide_work(ctx, job);
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, job->benches, job->workers));
    NG_PASS(NG_POOL_ZALLOC(ctx, &run->pool, job->sparse, job->tasks_per_block));
    NG_PASS(ng_batch_new(ctx, &run->acting, &job->benches->batch));
    NG_PASS(
        ng_settle_types(ctx, job->benches->batch, run->protocol.types, &run->pool, &run->states));
    NG_PASS(find_scales(ctx, run));
    NG_PASS(ng_prepare_conditions(ctx, run));
    if (job->make == ng_make_cells)
        NG_PASS(ng_prepare_cells(ctx, run));
    NG_PASS(ng_calibrate_genes(ctx, run));
    NG_PASS(ng_bundle_new(ctx, "simulate", run->seed, &run->protocol.options, &job->bundle));
    NG_PASS(ng_list_samples(ctx, run, job->bundle));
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
    bool passes = job->stream || job->keeps_nothing;
    struct ng_columns *into = passes ? &job->streamed : &job->matrix->columns;
    job->streamed =
        (struct ng_columns){job->matrix->columns.rows, .sparse = job->matrix->columns.sparse};
    if (!passes && !into->sparse)
        NG_PASS(ng_columns_extend(ctx, into, (int32_t)(r->units * r->points), 0));
    for (int64_t done = 0, count; done < r->units; done += count) {
        count = NG_MIN(r->units - done, job->tasks_per_block * job->per_task);
        int64_t tasks = (count + job->per_task - 1) / job->per_task;
        job->first_unit = r->first + done;
        job->end_unit = job->first_unit + count;
        if (passes)
            into->count = 0;
        if (passes && !into->sparse)
            NG_PASS(ng_columns_extend(ctx, into, (int32_t)(count * r->points), 0));
        if (!into->sparse)
            job->dense = into->values + (passes ? 0 : done * r->points * into->rows);
        NG_PASS(ng_parallel_on(ctx, job->workers, NULL, tasks, run_task, job));
        for (int64_t task = 0; into->sparse && task < tasks; task++)
            NG_PASS(ng_columns_append(ctx, into, &job->sparse[task]));
        int32_t first = passes ? 0 : (int32_t)(done * r->points);
        ng_diagnostics_add(&job->run.diagnostics, into, first,
                           first + (int32_t)(count * r->points));
        if (job->stream)
            NG_PASS(ng_matrix_stream_add(job->stream, into));
        NG_PASS(ng_progress(ctx, STAGE, done + count, r->units));
    }
    return ng_diagnostics_finish(ctx, &job->run.diagnostics);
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

void ng_bench_free(struct ng_bench *bench)
{
    ng_batch_free(bench->batch);
    ng_cells_free(bench->cells);
    ng_free(bench->columns);
    ng_free(bench->shift);
    for (int lane = 0; lane < NG_BATCH; lane++)
        ng_free(bench->random[lane]);
}

static void free_job(struct job *job)
{
    for (int worker = 0; job->benches && worker < job->workers; worker++)
        ng_bench_free(&job->benches[worker]);
    for (int64_t task = 0; job->sparse && task < job->tasks_per_block; task++)
        ng_columns_free(&job->sparse[task]);
    ng_columns_free(&job->streamed);
    ng_matrix_stream_free(job->stream);
    ng_folder_close(job->folder);
    netgrow_matrix_free(job->matrix);
    netgrow_bundle_free(job->bundle);
    ng_adjacency_free(&job->run.perturbations);
    ng_diagnostics_free(&job->run.diagnostics);
    ng_pool_free(&job->run.pool);
    ng_free(job->more_types);
}

netgrow_status ng_run_trial(netgrow_context *ctx, const netgrow_kinetics *k,
                            const struct ng_protocol *protocol, uint64_t seed,
                            const struct ng_subset *subset, struct ng_figures *figures)
{
    netgrow_status status;
    struct job job = {.run = {*protocol, seed, .k = *k}, .keeps_nothing = true};
    NG_TRY(count_units(ctx, &job.run));
    NG_TRY(ng_diagnostics_begin(ctx, k, protocol, subset, &job.run.diagnostics));
    NG_TRY(prepare(ctx, &job));
    NG_TRY(make_blocks(ctx, &job));
    *figures = job.run.diagnostics.figures;
done:
    free_job(&job);
    return status;
}

static netgrow_status run_job(netgrow_context *ctx, struct job *job, const char *folder)
{
    struct ng_run *run = &job->run;
    const struct ng_likeness *likeness = run->diagnostics.likeness;
    NG_PASS(prepare(ctx, job));
    memcpy(job->bundle->inputs, run->k.files, sizeof run->k.files);
    if (likeness)
        job->bundle->inputs[NG_LENGTH(run->k.files)] = likeness->file;
    NG_PASS(ng_add_truth(ctx, run, job->bundle));
    if (run->protocol.has_diagnostics)
        NG_PASS(ng_diagnostics_begin(ctx, &run->k, &run->protocol,
                                     likeness ? &likeness->subset : NULL, &run->diagnostics));
    NG_PASS(ng_diagnostics_attach(ctx, &run->diagnostics, job->bundle));
    return folder ? run_into_folder(ctx, job, folder) : run_into_memory(ctx, job);
}

static netgrow_status check_size(netgrow_context *ctx, struct ng_run *run, bool streams)
{
    NG_PASS(count_units(ctx, run));
    return require_memory(ctx, run, streams);
}

/* The size and the folder are checked before a fit too, so that a refusal comes at once. */
static netgrow_status simulate(netgrow_context *ctx, const netgrow_kinetics *k,
                               const netgrow_matrix *real, const netgrow_options *options,
                               uint64_t seed, const char *folder, netgrow_bundle **result)
{
    netgrow_status status;
    struct job job = {.run = {.seed = seed, .k = *k}};
    struct ng_protocol *protocol = &job.run.protocol;
    struct ng_likeness likeness = {0};
    NG_TRY(ng_read_protocol(ctx, k, options, real != NULL, protocol));
    NG_TRY(check_size(ctx, &job.run, folder));
    double share = protocol->is_like ? 0.9 : 0;
    if (protocol->is_like) {
        if (folder)
            NG_TRY(ng_check_folder_before_fit(ctx, &job.run, folder));
        NG_TRY(NG_AS_PART(ctx, NULL, 0, share,
                          ng_find_likeness(ctx, k, protocol, real, seed, &likeness)));
        ng_take_fit(protocol, likeness.settings, likeness.samples, ng_gene_count(k));
        job.run.diagnostics.likeness = &likeness;
        NG_TRY(check_size(ctx, &job.run, folder));
    }
    NG_TRY(NG_AS_PART(ctx, NULL, share, 1, run_job(ctx, &job, folder)));
    *result = job.bundle;
    job.bundle = NULL;
done:
    free_job(&job);
    ng_likeness_free(&likeness);
    return status;
}

netgrow_status netgrow_simulate(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                const netgrow_options *options, uint64_t seed, const char *folder,
                                netgrow_bundle **result)
{
    NG_CLEAR(result);
    NG_ENTER(ctx, kinetics, result);
    return simulate(ctx, kinetics, NULL, options, seed, folder, result);
}

netgrow_status netgrow_simulate_like(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                     const netgrow_matrix *real, const netgrow_options *options,
                                     uint64_t seed, const char *folder, netgrow_bundle **result)
{
    NG_CLEAR(result);
    NG_ENTER(ctx, kinetics, real, result);
    return simulate(ctx, kinetics, real, options, seed, folder, result);
}
