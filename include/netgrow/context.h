/**
 * A context holds the settings of calls and the message of the last failure.
 *
 * A context serves one thread at a time; only netgrow_context_cancel() and
 * netgrow_context_overall_progress() may be called from elsewhere. Contexts are cheap, so give each
 * thread its own.
 *
 * A model or a statistic of the caller's own is a callback. It gets a context that is made for that
 * one call, with one thread and the job's memory limit and cancel flag. It may pass the context to
 * any function, and must neither free nor keep it. It may run on several threads at once.
 *
 * A callback that returns an error ends the job. NETGROW_ERROR_MEMORY and NETGROW_ERROR_CANCELLED
 * reach the job's caller as they are. So does NETGROW_ERROR_LIMIT, which means "not for this
 * input", and which a fit answers by looking elsewhere. Any other becomes NETGROW_ERROR_CALLBACK.
 * The job's message names the callback, and ends with the message that the callback left in its
 * context.
 *
 * The library never reads or frees a callback's `user` pointer. It must stay valid for as long as a
 * call can run the callback, also through a copy of the handle that holds it.
 */
#ifndef NETGROW_CONTEXT_H
#define NETGROW_CONTEXT_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Told that `done` of `total` units of a stage such as "growing" are finished; `total` is 0 when it
 * is not known. It runs on the calling thread, may be called often, and may use the context only
 * to cancel and for netgrow_context_overall_progress().
 */
typedef void (*netgrow_progress_fn)(void *user, const char *stage, int64_t done, int64_t total);

/**
 * Makes a context with one thread, no progress callback, and the default memory limit.
 *
 * Result: the caller's context.
 * Errors: NULL when out of memory.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_context *netgrow_context_new(void);

/**
 * Releases a context, or does nothing with NULL. The handles that it made stay valid.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_context_free(netgrow_context *ctx);

/**
 * The message of the last failure: what was wrong, and what is allowed.
 *
 * Result: borrowed text, valid until the next call with this context; "" before any failure.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_context_error(const netgrow_context *ctx);

/**
 * Sets how many threads a call may use, from 1 to 1024, or 0 for every core that the process may
 * run on. No result depends on it.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT outside that range.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_context_set_threads(netgrow_context *ctx, int32_t threads);

/**
 * How many threads a call may use.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int32_t netgrow_context_threads(const netgrow_context *ctx);

/**
 * Limits the bytes held at once by this context's calls and by the live handles that they made. 0
 * restores the default: the machine's memory, or less where the process's control group (version
 * 1 or 2), its resource limits or its SLURM job allow less.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative limit.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_context_set_memory_limit(netgrow_context *ctx, int64_t bytes);

/**
 * The memory limit.
 *
 * Result: bytes.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_context_memory_limit(const netgrow_context *ctx);

/**
 * What counts against the memory limit now.
 *
 * Result: bytes.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_context_memory_used(const netgrow_context *ctx);

/**
 * Sets the progress callback, or removes it with NULL. `user` is optional and is passed on.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_context_set_progress(netgrow_context *ctx, netgrow_progress_fn callback,
                                              void *user);

/**
 * How far the running call has come, over all its stages. It never falls during a call. It counts
 * work, and so is only a rough guide to time. The progress callback may ask, or any other thread.
 *
 * Result: from 0 to 1; NaN between calls, and in a call that has only one stage or is brief.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API double netgrow_context_overall_progress(const netgrow_context *ctx);

/**
 * Sets the cancel flag, from any thread or from a signal handler. The running call, and every later
 * one, gives NETGROW_ERROR_CANCELLED until the flag is cleared. Those that only read a handle still
 * work: the functions with `_get_` in their names, netgrow_options_describe(),
 * netgrow_model_describe(), netgrow_model_copy() and netgrow_fit_model().
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_context_cancel(netgrow_context *ctx);

/**
 * Clears the cancel flag.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_context_clear_cancel(netgrow_context *ctx);

/**
 * Whether the job has been cancelled. A callback that takes long should ask now and then, and
 * return if so.
 *
 * Result: 1 or 0.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API int32_t netgrow_context_is_cancelled(const netgrow_context *ctx);

/**
 * Leaves a message, so that a callback can end with `return netgrow_context_fail(ctx,
 * NETGROW_ERROR_CALLBACK, "why")`. `message` is optional.
 *
 * Result: none.
 * Errors: `status`.
 * Cost: linear in the message, of which 1023 bytes are kept.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_context_fail(netgrow_context *ctx, netgrow_status status,
                                                const char *message);

/**
 * For the context of a callback, the context with which the job was started; else `ctx` itself. It
 * tells apart jobs that run one callback at the same time, and may be used only to cancel.
 *
 * Result: a borrowed context.
 * Errors: none.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_context *netgrow_context_caller(netgrow_context *ctx);

#ifdef __cplusplus
}
#endif

#endif
