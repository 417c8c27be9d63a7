#include "core/parallel.h"

#include "core/memory.h"

#include <pthread.h>
#include <string.h>

struct job {
    ng_task task;
    void *data;
    int64_t count;
    _Atomic int64_t next, finished;
};

struct worker {
    struct job *job;
    int number;
    pthread_t thread;
    netgrow_status status;
    int64_t failed_task;
    netgrow_context ctx;
};

int ng_worker_count(const netgrow_context *ctx, int64_t tasks)
{
    return (int)NG_MAX(1, NG_MIN(ctx->threads, tasks));
}

static void hand_out_no_more(struct job *job)
{
    atomic_store(&job->next, job->count);
}

static bool run_next_task(struct worker *worker)
{
    struct job *job = worker->job;
    int64_t index = atomic_fetch_add(&job->next, 1);
    if (index >= job->count)
        return false;
    worker->status = ng_poll(&worker->ctx);
    if (worker->status == NETGROW_OK)
        worker->status = job->task(&worker->ctx, job->data, index, worker->number);
    if (worker->status != NETGROW_OK) {
        worker->failed_task = index;
        hand_out_no_more(job);
        return false;
    }
    atomic_fetch_add(&job->finished, 1);
    return true;
}

static void *run_tasks(void *worker)
{
    while (run_next_task(worker))
        continue;
    return NULL;
}

static netgrow_status first_failure(netgrow_context *ctx, const struct worker *workers, int count)
{
    const struct worker *first = NULL;
    for (const struct worker *w = workers; w < workers + count; w++)
        if (w->status != NETGROW_OK && (!first || w->failed_task < first->failed_task))
            first = w;
    return first ? NG_FAIL(ctx, first->status, "%s", first->ctx.message) : NETGROW_OK;
}

netgrow_status ng_parallel(netgrow_context *ctx, const char *stage, int64_t count, ng_task task,
                           void *data)
{
    return ng_parallel_on(ctx, NG_MAX_THREADS, stage, count, task, data);
}

netgrow_status ng_parallel_on(netgrow_context *ctx, int threads, const char *stage, int64_t count,
                              ng_task task, void *data)
{
    netgrow_status status = NETGROW_OK;
    struct job job = {.task = task, .data = data, .count = count};
    int wanted = ng_worker_count(ctx, NG_MIN(count, threads)), running = 1;
    int64_t reported = 0;
    struct worker *workers;
    NG_PASS(NG_ZALLOC(ctx, workers, wanted));
    for (int w = 0; w < wanted; w++) {
        workers[w].job = &job;
        workers[w].number = w;
        ng_context_init_child(&workers[w].ctx, ctx);
    }

    for (; running < wanted; running++) {
        int error = pthread_create(&workers[running].thread, NULL, run_tasks, &workers[running]);
        if (error)
            NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_SYSTEM,
                           "cannot start thread %d of %d (%s); ask for fewer threads", running + 1,
                           wanted, strerror(error)));
    }
    while (run_next_task(&workers[0]))
        if (stage)
            NG_TRY(ng_progress(ctx, stage, reported = atomic_load(&job.finished), count));
done:
    hand_out_no_more(&job);
    for (int w = 1; w < running; w++)
        pthread_join(workers[w].thread, NULL);
    if (status == NETGROW_OK)
        status = first_failure(ctx, workers, running);
    ng_free(workers);
    /* Only this thread reports, and another may have finished last. */
    if (status == NETGROW_OK && stage && reported < count)
        status = ng_progress(ctx, stage, count, count);
    return status;
}
