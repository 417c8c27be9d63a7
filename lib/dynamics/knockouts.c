/* The knockout of each TF: which genes respond, and how soon. */
#include "core/parallel.h"
#include "dynamics/batch.h"
#include "dynamics/read_outs.h"

/* The levels are looked at after steps that grow with the time, and a crossing between two looks is
 * interpolated. These give the mean time to about 0.3%. */
#define FIRST_STEP 0.1
#define STEP_GROWTH 0.25
#define LAST_LOOK 500.0
#define LEVEL_TOLERANCE 1e-4

/* A gene that responds in some lane. */
struct response {
    int32_t gene;
    ng_lane_set waiting; /* the lanes in which it is not halfway yet */
    ng_lanes end;
    float left[NG_BATCH]; /* the share of its way, at the last look */
};

struct worker {
    struct ng_batch *batch;
    struct response *responses;
    int64_t count, capacity;
};

struct times {
    double sum, count;
};

struct screen {
    const netgrow_kinetics *k;
    const struct ng_state *wild_type;
    int32_t *tfs, tf_count;
    int32_t *effect;
    struct worker *workers;
    struct times *times; /* by batch; NULL if they are not taken */
};

static void start_knockouts(const struct screen *job, struct ng_batch *batch, const int32_t *tfs,
                            int lanes)
{
    const struct ng_state *from[NG_BATCH];
    for (int lane = 0; lane < NG_BATCH; lane++)
        from[lane] = job->wild_type;
    ng_batch_start(batch, lanes, from);
    for (int lane = 0; lane < lanes; lane++)
        ng_batch_hold(batch, lane, tfs[lane], 0);
}

/* A gene that finds no steady state responds, but has no time. */
static netgrow_status find_responses(netgrow_context *ctx, const struct screen *job,
                                     const int32_t *tfs, struct worker *w)
{
    const struct ng_batch *b = w->batch;
    const double fold = exp2(NG_LEAST_RESPONSE);
    w->count = 0;
    for (int32_t gene = 0; gene < ng_gene_count(job->k); gene++) {
        unsigned moving = b->moves[gene] & ~b->held[gene], changed = 0;
        if (!moving)
            continue;
        double low = job->wild_type->level[gene] / fold, high = job->wild_type->level[gene] * fold;
        for (int lane = 0; lane < NG_BATCH; lane++)
            changed |=
                (unsigned)((b->level[gene].of[lane] <= low) | (b->level[gene].of[lane] >= high))
                << lane;
        for (unsigned lanes = moving & (changed | b->unsettled[gene]); lanes; lanes &= lanes - 1)
            job->effect[tfs[__builtin_ctz(lanes)]]++;
        changed &= moving & ~b->unsettled[gene];
        if (!job->times || !changed)
            continue;
        NG_PASS(NG_RESERVE(ctx, w->responses, w->capacity, w->count + 1));
        struct response *r = &w->responses[w->count++];
        *r = (struct response){gene, (ng_lane_set)changed, .end = b->level[gene]};
        for (int lane = 0; lane < NG_BATCH; lane++)
            r->left[lane] = 1;
    }
    return NETGROW_OK;
}

/* The share of a step after which half of the way was left. It is exact for a gene that relaxes to
 * a fixed goal; one that is far past the half is overshooting, and nearer to a straight line. */
static double crossing(double before, double after)
{
    return after > 0.25 ? log(2 * before) / log(before / after) : (before - 0.5) / (before - after);
}

/* Notes the crossings of the step, and keeps the responses that still wait. */
static void look(const struct screen *job, struct worker *w, double time, double step,
                 struct times *times)
{
    int64_t kept = 0;
    for (struct response *r = w->responses; r < w->responses + w->count; r++) {
        double start = job->wild_type->level[r->gene];
        for (unsigned lanes = r->waiting; lanes; lanes &= lanes - 1) {
            int lane = __builtin_ctz(lanes);
            double end = r->end.of[lane],
                   left = (w->batch->level[r->gene].of[lane] - end) / (start - end);
            if (left < 0.5) {
                times->sum += time + step * crossing(r->left[lane], left);
                times->count++;
                r->waiting &= (ng_lane_set) ~(1U << lane);
            }
            r->left[lane] = (float)left;
        }
        if (job->k->block_of[r->gene] < 0)
            w->batch->held[r->gene] = (ng_lane_set)~r->waiting;
        if (r->waiting)
            w->responses[kept++] = *r;
    }
    w->count = kept;
}

/* A gene that regulates none is held unless its crossing is awaited, which spares most of the work.
 */
static netgrow_status time_responses(netgrow_context *ctx, const struct screen *job,
                                     struct worker *w, struct times *times)
{
    const netgrow_kinetics *k = job->k;
    for (int32_t place = k->regulators; place < ng_gene_count(k); place++)
        w->batch->held[k->order[place]] = (ng_lane_set)~0U;
    w->batch->tolerance = LEVEL_TOLERANCE;
    look(job, w, 0, 0, times);
    double time = 0;
    while (w->count > 0 && time < LAST_LOOK) {
        double step = FIRST_STEP + STEP_GROWTH * time;
        NG_PASS(ng_batch_advance(ctx, w->batch, step));
        look(job, w, time, step, times);
        time += step;
    }
    return NETGROW_OK;
}

static netgrow_status knock_out_batch(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    const struct screen *job = data;
    struct worker *w = &job->workers[worker];
    const int32_t *tfs = job->tfs + index * NG_BATCH;
    int lanes = (int)NG_MIN(NG_BATCH, job->tf_count - index * NG_BATCH);
    if (!w->batch)
        NG_PASS(ng_batch_new(ctx, job->k, &w->batch));
    start_knockouts(job, w->batch, tfs, lanes);
    NG_PASS(ng_batch_settle(ctx, w->batch));
    NG_PASS(find_responses(ctx, job, tfs, w));
    if (!job->times)
        return NETGROW_OK;
    start_knockouts(job, w->batch, tfs, lanes);
    return time_responses(ctx, job, w, &job->times[index]);
}

static void summarize(const struct screen *job, int64_t batches, struct ng_knockouts *knockouts)
{
    double effects = 0;
    struct times all = {0};
    for (int32_t i = 0; i < job->tf_count; i++)
        effects += job->effect[job->tfs[i]];
    for (int64_t i = 0; job->times && i < batches; i++)
        all = (struct times){all.sum + job->times[i].sum, all.count + job->times[i].count};
    knockouts->mean_effect = job->tf_count > 0 ? effects / job->tf_count : NAN;
    knockouts->response_time = all.count > 0 ? all.sum / all.count : NAN;
}

netgrow_status ng_knock_out_each(netgrow_context *ctx, const netgrow_kinetics *k, bool is_timed,
                                 struct ng_knockouts *knockouts)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct screen job = {.k = k};
    struct ng_state *wild_type;
    int workers = 0;
    NG_TRY(NG_ZALLOC(ctx, knockouts->effect, ng_gene_count(k)));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.tfs, k->regulators));
    /* In this order the TFs of a batch have much the same genes downstream. */
    for (const int32_t *gene = k->order; gene < k->order + k->regulators; gene++)
        if (ng_is_tf(k->graph, *gene))
            job.tfs[job.tf_count++] = *gene;
    int64_t batches = ((int64_t)job.tf_count + NG_BATCH - 1) / NG_BATCH;
    if (is_timed)
        NG_TRY(NG_POOL_ZALLOC(ctx, &pool, job.times, batches));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, job.workers, ng_worker_count(ctx, batches)));
    workers = ng_worker_count(ctx, batches);
    NG_TRY(ng_batch_new(ctx, k, &job.workers->batch));
    NG_TRY(ng_settle_types(ctx, job.workers->batch, 1, &pool, &wild_type));
    job.wild_type = wild_type;
    job.effect = knockouts->effect;
    NG_TRY(ng_parallel(ctx, "knockouts", batches, knock_out_batch, &job));
    summarize(&job, batches, knockouts);
done:
    for (int i = 0; i < workers; i++) {
        ng_batch_free(job.workers[i].batch);
        ng_free(job.workers[i].responses);
    }
    ng_pool_free(&pool);
    return status;
}
