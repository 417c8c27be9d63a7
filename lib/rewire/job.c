/* The options of rewire, its set of networks, and what it says of them. */
#include "bundle/folder.h"
#include "core/memory.h"
#include "core/parallel.h"
#include "core/spelling.h"
#include "rewire/rewire.h"

#include <netgrow/rewire.h>

enum {
    PLAN,
    COUNT = PLAN + NG_PLAN_OPTIONS,
    SWAPS,
    STATISTICS
};

#define REPLICATES "replicates.tsv"

/* With more of the input's edges than this, the networks are said to be poorly mixed. */
#define MOST_KEPT_SHARE 0.75

static const struct ng_parameter parameters[] = {
    [PLAN] = NG_PLAN_PARAMETERS,
    [COUNT] = {"count", NG_PARAMETER_INTEGER, "how many networks to make", 1, 1, 10000, NULL},
    [SWAPS] = {"swaps", NG_PARAMETER_REAL,
               "swaps for each edge that mix a network once it has its values; 0 changes little "
               "more than those need",
               1.5, 0, 1e4, NULL},
    [STATISTICS] =
        NG_STATISTICS_OPTION("show besides those set and held (all, unless you name some)"),
};

static const struct ng_parameter_table rewire_options = {"rewiring", parameters,
                                                         NG_LENGTH(parameters)};

netgrow_status netgrow_rewire_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &rewire_options, options);
}

struct job {
    const netgrow_graph *graph;
    struct ng_rewiring_plan plan;
    uint64_t seed;
    int32_t count;
    struct ng_aim *aims; /* those of each network in turn */
    netgrow_graph **networks;
};

struct name {
    char text[32];
};

static struct name file_of(int32_t index)
{
    struct name name;
    ng_format(name.text, sizeof name.text, "network_%d.tsv", index + 1);
    return name;
}

static struct ng_aim *aims_of(const struct job *job, int64_t index)
{
    return job->aims + index * job->plan.selection->numbers;
}

static netgrow_status make_one(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct job *job = data;
    return ng_rewire(ctx, &job->plan, job->graph, job->seed, (int32_t)index, aims_of(job, index),
                     &job->networks[index]);
}

static netgrow_status make_all(netgrow_context *ctx, struct job *job)
{
    const netgrow_graph *graph = job->graph;
    int rows = job->plan.selection->numbers;
    NG_PASS(ng_require_memory(ctx, job->count * (16.0 * graph->nodes + 8.0 * (double)graph->edges),
                              "making these networks"));
    NG_PASS(NG_ALLOC(ctx, job->aims, (int64_t)job->count * rows));
    /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
    NG_PASS(NG_ZALLOC(ctx, job->networks, job->count));
    NG_PASS(ng_plan_aims(ctx, &job->plan, graph, job->seed, job->aims));
    for (int32_t i = 1; i < job->count; i++)
        memcpy(aims_of(job, i), job->aims, rows * sizeof *job->aims);
    NG_PASS(ng_progress(ctx, "rewiring", 0, job->count));
    return NG_AS_PART(ctx, "rewiring", 0, 1,
                      ng_parallel(ctx, "rewiring", job->count, make_one, job));
}

/* Of two networks with the same degrees. */
static netgrow_status share_in_common(netgrow_context *ctx, const netgrow_graph *a,
                                      const netgrow_graph *b, double *share)
{
    int64_t common = 0, work = 0;
    for (int32_t v = 0; v < a->nodes; v++) {
        NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(&a->out, v)));
        for (const int32_t *w = ng_row(&a->out, v); w < ng_row(&a->out, v + 1); w++)
            common += ng_adjacent(&b->out, v, *w);
    }
    *share = (double)common / (double)a->out.start[a->nodes];
    return NETGROW_OK;
}

static netgrow_status list_replicates(netgrow_context *ctx, const struct job *job,
                                      netgrow_table **table)
{
    netgrow_status status;
    netgrow_table *rows = NULL;
    double *values;
    NG_TRY(ng_table_new(ctx, job->count, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, "network:i kept_edges:r"));
    for (int32_t i = 0; i < job->count; i++) {
        rows->columns[0].integers[i] = i + 1;
        NG_TRY(share_in_common(ctx, job->graph, job->networks[i], &rows->columns[1].reals[i]));
    }
    for (int place = 0; place < job->plan.selection->numbers; place++) {
        NG_TRY(ng_table_add_reals(ctx, rows, job->plan.selection->of[place]->name, &values));
        for (int32_t i = 0; i < job->count; i++)
            values[i] = aims_of(job, i)[place].value;
    }
done:
    return ng_table_finish(status, rows, table);
}

/* Names what was left free and moved further than a held statistic may. A read-out is left out,
 * since its change from the input would pass for the effect, and can have the opposite sign. */
static netgrow_status note_moved(netgrow_context *ctx, const struct job *job,
                                 const netgrow_table *changes, netgrow_bytes *notes)
{
    const char *const *roles = netgrow_table_texts(changes, "role");
    const double *change = netgrow_table_reals(changes, "change");
    int moved = 0, read_outs = 0;
    for (int i = 0; i < job->plan.selection->numbers; i++) {
        if (strcmp(roles[i], "free") != 0)
            continue;
        if (job->plan.selection->of[i]->default_in & NG_READ_OUT)
            read_outs++;
        else if (fabs(change[i]) > job->plan.hold_tolerance)
            NG_PASS(ng_bytes_format(ctx, notes, "%s%s (%+.0f%%)",
                                    moved++ ? ", " : " These were not held, and moved: ",
                                    job->plan.selection->of[i]->name, 100 * change[i]));
    }
    return ng_bytes_format(ctx, notes, "%s%s", moved ? "." : "",
                           read_outs ? " Mixing alone changes the read-outs: compare them with "
                                       "those of a control that is set to 1x, over several seeds."
                                     : "");
}

static netgrow_status write_notes(netgrow_context *ctx, const struct job *job,
                                  const netgrow_table *changes, double kept, double shared,
                                  netgrow_bytes *notes)
{
    const double *after = netgrow_table_reals(changes, "after");
    int held = 0;
    for (int i = 0; i < job->plan.selection->numbers; i++) {
        const struct ng_aim *aim = &job->aims[i];
        held += aim->treatment == NG_HELD;
        if (ng_is_set(aim->treatment))
            NG_PASS(ng_bytes_format(ctx, notes, "%s went from %.6g to %.6g. ", aim->statistic->name,
                                    aim->before, after[i]));
    }
    NG_PASS(ng_bytes_format(ctx, notes,
                            "Every node has its degrees, and %d other statistic%s held. A network "
                            "keeps %.0f%% of the input's edges",
                            held, held == 1 ? " is" : "s are", 100 * kept));
    if (job->count > 1)
        NG_PASS(ng_bytes_format(ctx, notes, " and shares %.0f%% with another", 100 * shared));
    NG_PASS(ng_bytes_add_text(ctx, notes, "."));
    if (kept > MOST_KEPT_SHARE && job->plan.swaps > 0)
        NG_PASS(ng_bytes_add_text(
            ctx, notes,
            ng_spell(ctx, " That is poorly mixed: give more {swaps}, or hold less.").text));
    return note_moved(ctx, job, changes, notes);
}

static netgrow_status summarize(netgrow_context *ctx, const struct job *job, netgrow_bundle *bundle)
{
    netgrow_status status;
    netgrow_bytes *notes = NULL;
    const double *each =
        netgrow_table_reals(netgrow_bundle_table(bundle, REPLICATES), "kept_edges");
    double kept = each[0], shared = 0, share;
    for (int32_t i = 1; i < job->count; i++) {
        NG_TRY(share_in_common(ctx, job->networks[i - 1], job->networks[i], &share));
        kept += each[i];
        shared += share;
    }
    kept /= job->count;
    shared = job->count > 1 ? shared / (job->count - 1) : NAN;
    NG_TRY(ng_bytes_new(ctx, &notes));
    NG_TRY(
        write_notes(ctx, job, netgrow_bundle_table(bundle, NG_CHANGES_FILE), kept, shared, notes));
    NG_TRY(ng_table_add_field(ctx, bundle->summary, "networks", NG_INTEGER(job->count)));
    NG_TRY(ng_table_add_field(ctx, bundle->summary, "kept_edges", NG_REAL(kept)));
    NG_TRY(ng_table_add_field(ctx, bundle->summary, "shared_edges", NG_REAL(shared)));
    NG_TRY(ng_table_add_field(ctx, bundle->summary, "notes", NG_TEXT(notes->data)));
done:
    netgrow_bytes_free(notes);
    return status;
}

static netgrow_status fill_bundle(netgrow_context *ctx, const struct job *job,
                                  netgrow_bundle *bundle)
{
    netgrow_table *table;
    for (int32_t i = 0; i < job->count; i++)
        NG_PASS(ng_bundle_add(ctx, bundle, file_of(i).text, &ng_graph_part,
                              ng_graph_share(job->networks[i])));
    NG_PASS(ng_tabulate_changes(ctx, &job->plan, job->count, job->aims, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, NG_CHANGES_FILE, &ng_table_part, table));
    NG_PASS(list_replicates(ctx, job, &table));
    NG_PASS(ng_bundle_add(ctx, bundle, REPLICATES, &ng_table_part, table));
    return summarize(ctx, job, bundle);
}

static netgrow_status open_folder(netgrow_context *ctx, const char *path,
                                  const netgrow_bundle *bundle, int32_t count,
                                  struct ng_folder **folder)
{
    NG_PASS(ng_folder_open(ctx, path, bundle, folder));
    for (int32_t i = 0; i < count; i++)
        NG_PASS(ng_folder_expect(*folder, file_of(i).text));
    NG_PASS(ng_folder_expect(*folder, NG_CHANGES_FILE));
    NG_PASS(ng_folder_expect(*folder, REPLICATES));
    return ng_folder_check(*folder);
}

netgrow_status netgrow_rewire(netgrow_context *ctx, const netgrow_graph *graph,
                              const netgrow_options *options, uint64_t seed, const char *folder,
                              netgrow_bundle **result)
{
    NG_CLEAR(result);
    NG_ENTER(ctx, graph, options, result);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    netgrow_bundle *bundle = NULL;
    struct ng_folder *opened = NULL;
    struct job job = {.graph = graph, .seed = seed};
    NG_TRY(ng_options_resolve(ctx, &rewire_options, options, &view));
    const char *shown = ng_text_option(&view, STATISTICS);
    NG_TRY(
        ng_plan_read(ctx, &view, PLAN, shown ? shown : "all", graph->directed, false, &job.plan));
    job.plan.swaps = ng_option(&view, SWAPS);
    job.count = (int32_t)ng_option(&view, COUNT);
    NG_TRY(ng_bundle_new(ctx, "rewire", seed, &view, &bundle));
    bundle->inputs[0] = graph->file;
    if (folder)
        NG_TRY(open_folder(ctx, folder, bundle, job.count, &opened));
    NG_TRY(make_all(ctx, &job));
    NG_TRY(fill_bundle(ctx, &job, bundle));
    if (opened)
        NG_TRY(ng_folder_commit(opened));
    *result = bundle;
    bundle = NULL;
done:
    ng_folder_close(opened);
    netgrow_bundle_free(bundle);
    for (int32_t i = 0; job.networks && i < job.count; i++)
        netgrow_graph_free(job.networks[i]);
    ng_free(job.networks);
    ng_free(job.aims);
    ng_plan_free(&job.plan);
    return status;
}
