/* Scratch arrays that are freed together. */
#ifndef NG_CORE_POOL_H
#define NG_CORE_POOL_H

#include "core/memory.h"

/* Zeroed, it is empty. */
struct ng_pool {
    void **blocks;
    int64_t count, capacity;
};

/* NULL, with a message, on failure. */
void *ng_pool_allocate(netgrow_context *ctx, struct ng_pool *pool, int64_t count, size_t size,
                       bool zeroed);
void ng_pool_free(struct ng_pool *pool);

#define NG_POOL_ALLOC(ctx, pool, pointer, count)                                                   \
    ng_allocated((pointer) = ng_pool_allocate(ctx, pool, count, sizeof *(pointer), false))
#define NG_POOL_ZALLOC(ctx, pool, pointer, count)                                                  \
    ng_allocated((pointer) = ng_pool_allocate(ctx, pool, count, sizeof *(pointer), true))

/* Zeroed, and at the start of a cache line, for vector code. */
void *ng_pool_allocate_aligned(netgrow_context *ctx, struct ng_pool *pool, int64_t count,
                               size_t size);
#define NG_POOL_ALIGNED(ctx, pool, pointer, count)                                                 \
    ng_allocated((pointer) = ng_pool_allocate_aligned(ctx, pool, count, sizeof *(pointer)))

#endif
