#include "core/memory.h"

#include "core/limits.h"
#include "core/platform.h"
#include "core/text.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* The context holds one byte of `used`, so the count of bytes is also the count of references. */
struct ng_budget {
    _Atomic int64_t used;
    int64_t limit;
};

/* Stands before each block, so that a handle can be freed without its context. */
struct header {
    alignas(max_align_t) struct ng_budget *budget;
    int64_t bytes;
};

enum {
    HUGE_PAGES_FROM = 4 << 20,
    SMALLEST_CAPACITY = 16
};

struct ng_budget *ng_budget_new(void)
{
    struct ng_budget *budget = malloc(sizeof *budget);
    if (budget) {
        atomic_init(&budget->used, 1);
        budget->limit = ng_allowed_memory("");
    }
    return budget;
}

static void refund(struct ng_budget *budget, int64_t bytes)
{
    if (atomic_fetch_sub(&budget->used, bytes) == bytes)
        free(budget);
}

void ng_budget_release(struct ng_budget *budget)
{
    refund(budget, 1);
}

netgrow_status netgrow_context_set_memory_limit(netgrow_context *ctx, int64_t bytes)
{
    NG_ENTER(ctx, ctx);
    if (bytes < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the memory limit must be positive, or 0 for what the system allows");
    ctx->budget->limit = bytes ? bytes : ng_allowed_memory("");
    return NETGROW_OK;
}

int64_t netgrow_context_memory_limit(const netgrow_context *ctx)
{
    return ctx ? ctx->budget->limit : 0;
}

int64_t netgrow_context_memory_used(const netgrow_context *ctx)
{
    return ctx ? atomic_load(&ctx->budget->used) - 1 : 0;
}

struct size_text {
    char text[40];
};

static struct size_text in_units(double bytes)
{
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB", "PB"};
    struct size_text size;
    int unit = 0;
    for (; bytes >= 999.5 && unit + 1 < NG_LENGTH(units); unit++)
        bytes /= 1000;
    ng_format(size.text, sizeof size.text, "%.3g %s", bytes, units[unit]);
    return size;
}

/* No address space is as large as 2^60, so sums of sizes that pass cannot overflow. */
static double limit_of(const netgrow_context *ctx)
{
    return NG_MIN((double)ctx->budget->limit, 0x1p60);
}

bool ng_has_memory(const netgrow_context *ctx, double bytes)
{
    return bytes + (double)netgrow_context_memory_used(ctx) <= limit_of(ctx);
}

netgrow_status ng_refuse_memory(netgrow_context *ctx, double bytes, const char *job)
{
    double total = bytes + (double)netgrow_context_memory_used(ctx);
    return NG_FAIL(ctx, NETGROW_ERROR_MEMORY, "%s needs about %s of memory, and the limit is %s",
                   job, in_units(total).text, in_units(limit_of(ctx)).text);
}

netgrow_status ng_require_memory(netgrow_context *ctx, double bytes, const char *job)
{
    return ng_has_memory(ctx, bytes) ? NETGROW_OK : ng_refuse_memory(ctx, bytes, job);
}

/* A fresh small page costs several times what filling it does, so large blocks ask for huge ones.
 */
static void advise(struct header *block, bool huge)
{
    if (block->bytes >= HUGE_PAGES_FROM)
        ng_advise_pages(block, (size_t)block->bytes, huge);
}

void ng_expect_sparse(void *block)
{
    advise((struct header *)block - 1, false);
}

static void *reallocate(netgrow_context *ctx, void *block, int64_t count, size_t size, bool zeroed)
{
    struct header *old = block ? (struct header *)block - 1 : NULL;
    struct header was = old ? *old : (struct header){0};
    double wanted = count < 0 ? 0x1p63 : (double)count * (double)size + sizeof was;
    double growth = wanted - (old && was.budget == ctx->budget ? (double)was.bytes : 0);
    /* What one block passes the limit by says nothing about the whole job's need. */
    if (growth > 0 && !ng_has_memory(ctx, growth)) {
        ng_set_message(ctx,
                       "this job needs more memory than the limit of %s; how much more is not "
                       "known at this point",
                       in_units(limit_of(ctx)).text);
        return NULL;
    }

    size_t bytes = (size_t)count * size + sizeof was;
    struct header *fresh = old ? realloc(old, bytes) : zeroed ? calloc(1, bytes) : malloc(bytes);
    if (!fresh) {
        ng_set_message(ctx, "out of memory: the system refused %s", in_units(wanted).text);
        return NULL;
    }
    *fresh = (struct header){ctx->budget, (int64_t)bytes};
    atomic_fetch_add(&ctx->budget->used, fresh->bytes);
    if (was.budget)
        refund(was.budget, was.bytes);
    advise(fresh, true);
    return fresh + 1;
}

void *ng_allocate(netgrow_context *ctx, int64_t count, size_t size, bool zeroed)
{
    return reallocate(ctx, NULL, count, size, zeroed);
}

void *ng_duplicate(netgrow_context *ctx, const void *items, int64_t count, size_t size)
{
    void *copy = ng_allocate(ctx, count, size, false);
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

char *ng_duplicate_text(netgrow_context *ctx, const char *text)
{
    return ng_duplicate(ctx, text, (int64_t)strlen(text) + 1, 1);
}

netgrow_status ng_resize(netgrow_context *ctx, void *block, int64_t count, size_t size)
{
    void *pointer;
    memcpy(&pointer, block, sizeof pointer);
    NG_PASS(ng_allocated(pointer = reallocate(ctx, pointer, count, size, false)));
    memcpy(block, &pointer, sizeof pointer);
    return NETGROW_OK;
}

netgrow_status ng_enlarge(netgrow_context *ctx, void *block, int64_t *capacity, int64_t needed,
                          size_t size)
{
    int64_t larger = NG_MAX(needed, NG_MAX(2 * *capacity, SMALLEST_CAPACITY));
    NG_PASS(ng_resize(ctx, block, larger, size));
    *capacity = larger;
    return NETGROW_OK;
}

void ng_free(void *block)
{
    if (!block)
        return;
    struct header *header = (struct header *)block - 1;
    refund(header->budget, header->bytes);
    free(header);
}
