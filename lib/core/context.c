#include "core/context.h"

#include "core/limits.h"
#include "core/memory.h"
#include "core/spelling.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *netgrow_version(void)
{
    return NETGROW_VERSION;
}

const char *netgrow_status_name(netgrow_status status)
{
#define NAME(status)                                                                               \
    case status:                                                                                   \
        return #status
    switch (status) {
        NAME(NETGROW_OK);
        NAME(NETGROW_ERROR_ARGUMENT);
        NAME(NETGROW_ERROR_DATA);
        NAME(NETGROW_ERROR_FORMAT);
        NAME(NETGROW_ERROR_IO);
        NAME(NETGROW_ERROR_MEMORY);
        NAME(NETGROW_ERROR_LIMIT);
        NAME(NETGROW_ERROR_CANCELLED);
        NAME(NETGROW_ERROR_SYSTEM);
        NAME(NETGROW_ERROR_CALLBACK);
    }
#undef NAME
    return "unknown";
}

netgrow_context *netgrow_context_new(void)
{
    netgrow_context *ctx = calloc(1, sizeof *ctx);
    if (!ctx)
        return NULL;
    ctx->threads = 1;
    ctx->budget = ng_budget_new();
    if (!ctx->budget) {
        free(ctx);
        return NULL;
    }
    return ctx;
}

void netgrow_context_free(netgrow_context *ctx)
{
    if (!ctx)
        return;
    ng_free(ctx->statistics);
    ng_budget_release(ctx->budget);
    free(ctx);
}

void ng_context_init_child(netgrow_context *child, const netgrow_context *parent)
{
    *child = (netgrow_context){.budget = parent->budget,
                               .parent = parent,
                               .threads = 1,
                               .spells_keywords = parent->spells_keywords};
}

const char *netgrow_context_error(const netgrow_context *ctx)
{
    return ctx ? ctx->message : "the context is NULL";
}

netgrow_status netgrow_context_set_threads(netgrow_context *ctx, int32_t threads)
{
    NG_ENTER(ctx, ctx);
    if (threads < 0 || threads > NG_MAX_THREADS)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "threads must be from 1 to %d, or 0 for all cores, not %d", NG_MAX_THREADS,
                       threads);
    ctx->threads = threads ? threads : ng_allowed_cores("");
    return NETGROW_OK;
}

int32_t netgrow_context_threads(const netgrow_context *ctx)
{
    return ctx ? ctx->threads : 0;
}

void netgrow_context_set_progress(netgrow_context *ctx, netgrow_progress_fn callback, void *user)
{
    if (!ctx)
        return;
    ctx->progress = callback;
    ctx->progress_user = user;
}

void netgrow_context_cancel(netgrow_context *ctx)
{
    if (ctx)
        atomic_store(&ctx->cancelled, true);
}

void netgrow_context_clear_cancel(netgrow_context *ctx)
{
    if (ctx)
        atomic_store(&ctx->cancelled, false);
}

int32_t netgrow_context_is_cancelled(const netgrow_context *ctx)
{
    while (ctx && !atomic_load_explicit(&ctx->cancelled, memory_order_relaxed))
        ctx = ctx->parent;
    return ctx != NULL;
}

netgrow_status netgrow_context_fail(netgrow_context *ctx, netgrow_status status,
                                    const char *message)
{
    NG_ENTER(ctx, ctx);
    return NG_FAIL(ctx, status, "%s", message ? message : "");
}

netgrow_context *netgrow_context_caller(netgrow_context *ctx)
{
    while (ctx && ctx->parent)
        ctx = (netgrow_context *)ctx->parent;
    return ctx;
}

netgrow_status ng_callback_result(netgrow_context *ctx, const netgrow_context *own,
                                  netgrow_status status, const char *what, const char *name)
{
    ng_free(own->statistics);
    NG_PASS(ng_poll(ctx));
    if (status == NETGROW_OK)
        return NETGROW_OK;
    bool is_kept = status == NETGROW_ERROR_MEMORY || status == NETGROW_ERROR_CANCELLED ||
                   status == NETGROW_ERROR_LIMIT;
    return NG_FAIL(ctx, is_kept ? status : NETGROW_ERROR_CALLBACK, "%s %.80s failed: %s", what,
                   name, *own->message ? own->message : netgrow_status_name(status));
}

void ng_set_message(netgrow_context *ctx, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct ng_spelled message = ng_vspelled(ctx, format, arguments);
    va_end(arguments);
    ng_make_printable(message.text);
    memcpy(ctx->message, message.text, strlen(message.text) + 1);
}

netgrow_status ng_require_pointers(netgrow_context *ctx, const char *function, const char *names,
                                   const void *const *pointers, int count)
{
    if (!ctx)
        return NETGROW_ERROR_ARGUMENT;
    for (int i = 0; i < count; i++) {
        if (pointers[i])
            continue;
        while (i-- > 0)
            names = strchr(names, ',') + 2;
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s: %.*s must not be NULL", function,
                       (int)strcspn(names, ","), names);
    }
    return NETGROW_OK;
}

netgrow_status ng_enter(netgrow_context *ctx, const char *function, const char *names,
                        const void *const *pointers, int count)
{
    NG_PASS(ng_require_pointers(ctx, function, names, pointers, count));
    return ng_poll(ctx);
}

netgrow_status ng_poll(netgrow_context *ctx)
{
    return netgrow_context_is_cancelled(ctx) ? NG_FAIL(ctx, NETGROW_ERROR_CANCELLED, "cancelled")
                                             : NETGROW_OK;
}

void ng_begin_part(netgrow_context *ctx, const char *stage, double from, double to)
{
    int depth = ctx->part_count;
    NG_CHECK(depth < NG_MAX_PARTS);
    struct ng_job_part outer = depth > 0 ? ctx->parts[depth - 1] : (struct ng_job_part){NULL, 0, 1};
    double width = outer.to - outer.from;
    ctx->parts[depth] =
        (struct ng_job_part){stage, outer.from + from * width, outer.from + to * width};
    ctx->overall = fmax(depth > 0 ? ctx->overall : 0, ctx->parts[depth].from);
    ctx->part_count++;
}

netgrow_status ng_end_part(netgrow_context *ctx, netgrow_status status)
{
    ctx->overall = ctx->parts[--ctx->part_count].to;
    return status;
}

double netgrow_context_overall_progress(const netgrow_context *ctx)
{
    return ctx && ctx->part_count > 0 ? ctx->overall : NAN;
}

netgrow_status ng_progress(netgrow_context *ctx, const char *stage, int64_t done, int64_t total)
{
    const struct ng_job_part *part = ctx->part_count > 0 ? &ctx->parts[ctx->part_count - 1] : NULL;
    if (part && part->stage && total > 0 && strcmp(part->stage, stage) == 0) {
        double share = fmin(1, (double)done / (double)total);
        ctx->overall = fmax(ctx->overall, part->from + share * (part->to - part->from));
    }
    if (ctx->progress)
        ctx->progress(ctx->progress_user, stage, done, total);
    return ng_poll(ctx);
}
