#include "injection.h"

#include "core/context.h"

#include <errno.h>
#include <execinfo.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ALL_UP_TO = 400,
    PATHS = 1 << 14,
    DEPTH = 32
};

static enum fault armed;
static int64_t chosen;
static _Atomic int64_t chances, blocks;

static uintptr_t paths[2 * PATHS];
static int64_t worthwhile[PATHS];
static int worthwhile_count;

static bool forking;
static struct children children;

static bool is_new_path(void)
{
    void *frames[DEPTH];
    uintptr_t hash = 0;
    for (int i = backtrace(frames, DEPTH) - 1; i >= 0; i--)
        hash = hash * 1000003 + (uintptr_t)frames[i];
    size_t slot = hash % (2 * PATHS - 1);
    while (paths[slot] && paths[slot] != hash)
        slot = (slot + 1) % (2 * PATHS - 1);
    bool fresh = !paths[slot];
    paths[slot] = hash;
    return fresh;
}

static void fork_at(int64_t chance)
{
    int status = 0;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        chosen = chance;
        return;
    }
    bool passed = child > 0 && waitpid(child, &status, 0) == child && status == 0;
    ++*(passed ? &children.passed : &children.failed);
}

static bool strikes(enum fault fault)
{
    if (fault != armed)
        return false;
    int64_t chance = chances++;
    if (chosen < 0 && worthwhile_count < PATHS &&
        (is_new_path() || chance < (fault == THREAD_START ? 4 : ALL_UP_TO))) {
        worthwhile[worthwhile_count++] = chance;
        if (forking)
            fork_at(chance);
    }
    return chance == chosen;
}

void arm(enum fault fault, int64_t at)
{
    if (at < 0) {
        memset(paths, 0, sizeof paths);
        worthwhile_count = 0;
    }
    forking = false;
    chances = 0;
    chosen = at;
    armed = fault;
}

void arm_forking(enum fault fault)
{
    arm(fault, -1);
    forking = true;
    children = (struct children){0};
}

int64_t forked_at(void)
{
    return forking ? chosen : -1;
}

struct children count_children(void)
{
    return children;
}

int64_t disarm(void)
{
    armed = NO_FAULT;
    return chances;
}

int64_t next_chance(int64_t previous)
{
    for (int i = 0; i < worthwhile_count; i++)
        if (worthwhile[i] > previous)
            return worthwhile[i];
    return -1;
}

int64_t live_blocks(void)
{
    return blocks;
}

/* Declares real_NAME and begins wrapped_NAME, under the names that the linker's --wrap gives. */
#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrapped_##name parameters __asm__("__wrap_" #name);                                       \
    type wrapped_##name parameters

static void *counted(void *block)
{
    blocks += block != NULL;
    return block;
}

WRAP(void *, malloc, (size_t size))
{
    return strikes(ALLOCATION) ? NULL : counted(real_malloc(size));
}

WRAP(void *, calloc, (size_t count, size_t size))
{
    return strikes(ALLOCATION) ? NULL : counted(real_calloc(count, size));
}

WRAP(void *, realloc, (void *block, size_t size))
{
    if (strikes(ALLOCATION))
        return NULL;
    return block ? real_realloc(block, size) : counted(real_realloc(block, size));
}

WRAP(void, free, (void *block))
{
    blocks -= block != NULL;
    real_free(block);
}

WRAP(int, pthread_create,
     (pthread_t * thread, const pthread_attr_t *attributes, void *(*run)(void *), void *data))
{
    return strikes(THREAD_START) ? EAGAIN : real_pthread_create(thread, attributes, run, data);
}

static netgrow_context *maybe_cancelled(netgrow_context *ctx)
{
    const netgrow_context *callers = ctx;
    if (ctx && strikes(CANCEL)) {
        while (callers->parent)
            callers = callers->parent;
        netgrow_context_cancel((netgrow_context *)callers);
    }
    return ctx;
}

WRAP(netgrow_status, ng_poll, (netgrow_context * ctx))
{
    return real_ng_poll(maybe_cancelled(ctx));
}

WRAP(netgrow_status, ng_progress,
     (netgrow_context * ctx, const char *stage, int64_t done, int64_t total))
{
    return real_ng_progress(maybe_cancelled(ctx), stage, done, total);
}

WRAP(netgrow_status, ng_enter,
     (netgrow_context * ctx, const char *function, const char *names, const void *const *pointers,
      int count))
{
    return real_ng_enter(maybe_cancelled(ctx), function, names, pointers, count);
}
