/* Failing, checking arguments, and noticing a cancel. */
#ifndef NG_CORE_CONTEXT_H
#define NG_CORE_CONTEXT_H

#include <netgrow/context.h>

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#define NG_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define NG_INLINE inline __attribute__((always_inline))
#define NG_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define NG_MIN(a, b) ((a) < (b) ? (a) : (b))
#define NG_MAX(a, b) ((a) > (b) ? (a) : (b))

/* An invariant. It is tested only in builds with a sanitizer or a fuzzer. */
#ifdef NG_CHECKS
#define NG_CHECK(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define NG_CHECK(condition) ((void)(0 && (condition)))
#endif

enum {
    NG_MESSAGE_SIZE = 1024,
    NG_MAX_THREADS = 1024,
    NG_POLL_INTERVAL = 1 << 16,
    NG_MAX_PARTS = 4 /* within one another */
};

/* A share of a job, which the reports of one stage move through. */
struct ng_job_part {
    const char *stage; /* NULL for one that only holds other parts */
    double from, to;   /* of the whole job */
};

struct netgrow_context {
    struct ng_budget *budget;
    const netgrow_context *parent; /* a worker's context obeys the cancel flags above it */
    atomic_bool cancelled;
    int32_t threads;
    bool spells_keywords; /* else flags; see core/spelling.h */
    netgrow_progress_fn progress;
    void *progress_user;
    struct ng_job_part parts[NG_MAX_PARTS]; /* that are under way, the outermost first */
    atomic_int part_count;
    _Atomic double overall;
    struct ng_user_statistics *statistics; /* one block; see measure/user_statistics.h */
    char message[NG_MESSAGE_SIZE];
};

/* A context for a step of a larger job: one thread, no progress, the parent's memory and cancel
 * flag, and a message of its own. It needs no cleanup. */
void ng_context_init_child(netgrow_context *child, const netgrow_context *parent);

/* What a job makes of the status that a user's callback gave with the child context `own`; see
 * netgrow/context.h. `what` and `name` are such as "the model" and "rings". It ends `own`. */
netgrow_status ng_callback_result(netgrow_context *ctx, const netgrow_context *own,
                                  netgrow_status status, const char *what, const char *name);

/* The format names options as core/spelling.h says. The arguments may include the present message,
 * to put a file name before it. */
void ng_set_message(netgrow_context *ctx, const char *format, ...) NG_PRINTF(2, 3);

/* Leaves a message and yields `status`. */
#define NG_FAIL(ctx, status, ...) (ng_set_message(ctx, __VA_ARGS__), (status))

/* For functions with a `status` variable and a `done` label. */
#define NG_TRY(call)                                                                               \
    do {                                                                                           \
        status = (call);                                                                           \
        if (status != NETGROW_OK)                                                                  \
            goto done;                                                                             \
    } while (0)

/* For functions with nothing to clean up. */
#define NG_PASS(call)                                                                              \
    do {                                                                                           \
        netgrow_status passed_ = (call);                                                           \
        if (passed_ != NETGROW_OK)                                                                 \
            return passed_;                                                                        \
    } while (0)

netgrow_status ng_enter(netgrow_context *ctx, const char *function, const char *names,
                        const void *const *pointers, int count);

/* Opens a public function: returns if a listed pointer is NULL or the context is cancelled. */
#define NG_ENTER(ctx, ...)                                                                         \
    do {                                                                                           \
        const void *const required_[] = {__VA_ARGS__};                                             \
        NG_PASS(ng_enter(ctx, __func__, #__VA_ARGS__, required_, NG_LENGTH(required_)));           \
    } while (0)

netgrow_status ng_require_pointers(netgrow_context *ctx, const char *function, const char *names,
                                   const void *const *pointers, int count);

/* NG_ENTER for a function that only reads a handle, which it does after a cancel too. */
#define NG_ENTER_GETTER(ctx, ...)                                                                  \
    do {                                                                                           \
        const void *const required_[] = {__VA_ARGS__};                                             \
        NG_PASS(                                                                                   \
            ng_require_pointers(ctx, __func__, #__VA_ARGS__, required_, NG_LENGTH(required_)));    \
    } while (0)

/* Goes before NG_ENTER for each handle that the function makes, so that it is NULL on failure. */
#define NG_CLEAR(out) ((out) ? (void)(*(out) = NULL) : (void)0)

/* Fails if the call has been cancelled. */
netgrow_status ng_poll(netgrow_context *ctx);

/* Reports progress, then polls. */
netgrow_status ng_progress(netgrow_context *ctx, const char *stage, int64_t done, int64_t total);

void ng_begin_part(netgrow_context *ctx, const char *stage, double from, double to);
netgrow_status ng_end_part(netgrow_context *ctx, netgrow_status status);

/* Yields the status of `call`, during which the reports of `stage` move the overall progress over
 * the share `from` to `to` of the enclosing part, or else of the job. */
#define NG_AS_PART(ctx, stage, from, to, call)                                                     \
    ng_end_part(ctx, (ng_begin_part(ctx, stage, from, to), (call)))

/* ng_poll for the i-th turn of a tight loop. */
static inline netgrow_status ng_poll_at(netgrow_context *ctx, int64_t i)
{
    return __builtin_expect(i % NG_POLL_INTERVAL != 0, 1) ? NETGROW_OK : ng_poll(ctx);
}

/* ng_poll for a loop whose turns differ in cost. `work` starts at 0 and gathers their steps. */
static inline netgrow_status ng_poll_after(netgrow_context *ctx, int64_t *work, int64_t steps)
{
    if (__builtin_expect((*work += steps) < NG_POLL_INTERVAL, 1))
        return NETGROW_OK;
    *work = 0;
    return ng_poll(ctx);
}

/* ng_progress for the i-th turn of a tight loop. */
static inline netgrow_status ng_progress_at(netgrow_context *ctx, const char *stage, int64_t i,
                                            int64_t total)
{
    return __builtin_expect(i % NG_POLL_INTERVAL != 0, 1) ? NETGROW_OK
                                                          : ng_progress(ctx, stage, i, total);
}

#endif
