#include "core/pool.h"

void *ng_pool_allocate(netgrow_context *ctx, struct ng_pool *pool, int64_t count, size_t size,
                       bool zeroed)
{
    if (NG_RESERVE(ctx, pool->blocks, pool->capacity, pool->count + 1) != NETGROW_OK)
        return NULL;
    void *block = ng_allocate(ctx, count, size, zeroed);
    if (block)
        pool->blocks[pool->count++] = block;
    return block;
}

void ng_pool_free(struct ng_pool *pool)
{
    while (pool->count > 0)
        ng_free(pool->blocks[--pool->count]);
    ng_free(pool->blocks);
    *pool = (struct ng_pool){0};
}

void *ng_pool_allocate_aligned(netgrow_context *ctx, struct ng_pool *pool, int64_t count,
                               size_t size)
{
    const size_t line = 64;
    char *block = ng_pool_allocate(ctx, pool, count + (int64_t)(line / size) + 1, size, true);
    return block ? block + -(uintptr_t)block % line : NULL;
}
