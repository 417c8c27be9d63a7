#include "stats/cores.h"

#include "core/pool.h"
#include "stats/degrees.h"
#include "stats/locals.h"

/* Each round looks at the nodes that are left. A node is left for no more rounds than it has
 * neighbours, so the whole is linear. */
netgrow_status ng_cores(netgrow_context *ctx, const struct ng_adjacency *neighbors, int32_t *core,
                        int64_t *max_core)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    int32_t count = neighbors->rows, *degree, *left, *queue;
    int64_t work = 0;
    *max_core = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, degree, count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, left, count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, queue, count + INT64_C(1)));
    for (int32_t v = 0; v < count; v++) {
        degree[v] = ng_degree(neighbors, v);
        left[v] = v;
    }
    for (int32_t k = 0; count > 0; k++) {
        /* The degree of a node that has been removed is below k, and only falls. */
        int32_t kept = 0, queued = 0;
        NG_TRY(ng_poll_after(ctx, &work, count));
        for (int32_t i = 0; i < count; i++) {
            int32_t v = left[kept] = queue[queued] = left[i];
            kept += degree[v] > k;
            queued += degree[v] == k;
        }
        count = kept;
        for (int32_t i = 0; i < queued; i++) {
            const int32_t *w = ng_row(neighbors, queue[i]), *end = ng_row(neighbors, queue[i] + 1);
            *max_core = core[queue[i]] = k;
            NG_TRY(ng_poll_after(ctx, &work, 1 + (end - w)));
            for (; w < end; w++) {
                queue[queued] = *w;
                queued += --degree[*w] == k;
            }
        }
    }
done:
    ng_pool_free(&pool);
    return status;
}

netgrow_status ng_core_paths(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                             const int32_t *core, int64_t least, int32_t *degree,
                             struct ng_core_paths *paths)
{
    netgrow_status status;
    struct ng_adjacency inner = {.rows = neighbors->rows};
    struct ng_locals locals = {0};
    int64_t ends = 0;
    *paths = (struct ng_core_paths){0};
    NG_TRY(NG_ZALLOC(ctx, inner.start, inner.rows + INT64_C(1)));
    NG_TRY(NG_ALLOC(ctx, inner.node, neighbors->start[inner.rows]));
    for (int32_t v = 0; v < inner.rows; inner.start[++v] = ends) {
        NG_TRY(ng_poll_at(ctx, v));
        for (int32_t i = 0; core[v] >= least && i < ng_degree(neighbors, v); i++)
            if (core[ng_row(neighbors, v)[i]] >= least)
                inner.node[ends++] = ng_row(neighbors, v)[i];
    }
    NG_TRY(ng_measure_locals_among(ctx, &inner, NG_TRIANGLES, &locals));
    for (int32_t v = 0; v < inner.rows; v++) {
        paths->all += (double)ng_pairs_of(locals.degree[v]);
        paths->closed += (double)locals.triangles[v];
        if (degree)
            degree[v] = locals.degree[v];
    }
done:
    ng_adjacency_free(&inner);
    ng_locals_free(&locals);
    return status;
}

netgrow_status ng_onion_layers(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                               const int32_t *core, int32_t *layer)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct ng_adjacency shells = {0};
    int32_t count = neighbors->rows, *degree, *queue, queued = 0, removed = 0;
    int64_t work = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, degree, count));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, queue, count));
    NG_TRY(ng_adjacency_of_groups(ctx, count, count, core, &shells));
    for (int32_t v = 0; v < count; v++)
        degree[v] = ng_degree(neighbors, v);
    for (int32_t k = 0; k < count; k++) {
        int32_t first = queued > 0 ? layer[queue[queued - 1]] + 1 : 1;
        for (const int32_t *v = ng_row(&shells, k); v < ng_row(&shells, k + 1); v++)
            if (degree[*v] <= k)
                layer[queue[queued++] = *v] = first;
        for (; removed < queued; removed++) {
            int32_t v = queue[removed];
            NG_TRY(ng_poll_after(ctx, &work, 1 + ng_degree(neighbors, v)));
            for (const int32_t *w = ng_row(neighbors, v); w < ng_row(neighbors, v + 1); w++)
                if (--degree[*w] == k && core[*w] == k)
                    layer[queue[queued++] = *w] = layer[v] + 1;
        }
    }
done:
    ng_adjacency_free(&shells);
    ng_pool_free(&pool);
    return status;
}
