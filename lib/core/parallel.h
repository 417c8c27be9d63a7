/* Running independent tasks on threads that live only as long as the call, so fork stays safe. */
#ifndef NG_CORE_PARALLEL_H
#define NG_CORE_PARALLEL_H

#include "core/context.h"

/* `ctx` is the worker's own context. `worker` is below ng_worker_count, and no two running tasks
 * have the same one, so it can pick scratch space. */
typedef netgrow_status (*ng_task)(netgrow_context *ctx, void *data, int64_t index, int worker);

int ng_worker_count(const netgrow_context *ctx, int64_t tasks);

/* Runs tasks 0 .. count - 1 and reports them as the progress of `stage`, unless that is NULL.
 * If several fail, the error is that of the lowest, as it would be on one thread. */
netgrow_status ng_parallel(netgrow_context *ctx, const char *stage, int64_t count, ng_task task,
                           void *data);

/* The same on at most `threads` threads, for a job that more would not serve. */
netgrow_status ng_parallel_on(netgrow_context *ctx, int threads, const char *stage, int64_t count,
                              ng_task task, void *data);

#endif
