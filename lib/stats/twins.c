#include "stats/twins.h"

#include "core/pool.h"

#include <math.h>

enum {
    BATCH = 32 /* rows whose slots are fetched together */
};

static inline uint64_t scatter(int32_t v)
{
    uint64_t x = (v + UINT64_C(1)) * UINT64_C(0x9E3779B97F4A7C15);
    return (x ^ x >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

/* Closed rows are the same if the two nodes are linked, and agree in all other neighbours. */
static bool have_same_row(const struct ng_adjacency *rows, bool closed, int32_t u, int32_t v)
{
    const int32_t *a = ng_row(rows, u), *b = ng_row(rows, v);
    int32_t length = ng_degree(rows, u);
    if (length != ng_degree(rows, v) || (closed && !ng_adjacent(rows, u, v)))
        return false;
    for (int32_t others = length - closed; others > 0; others--) {
        a += closed && *a == v;
        b += closed && *b == u;
        if (*a++ != *b++)
            return false;
    }
    return true;
}

/* A sum, so that v needs no place in the order of a closed row. */
static uint64_t hash_row(const struct ng_adjacency *rows, bool closed, int32_t v)
{
    uint64_t hash = closed ? scatter(v) : 0;
    for (const int32_t *w = ng_row(rows, v); w < ng_row(rows, v + 1); w++)
        hash += scatter(*w);
    return hash;
}

netgrow_status ng_first_twins(netgrow_context *ctx, const struct ng_adjacency *rows, bool closed,
                              int32_t *first)
{
    struct slot {
        uint32_t check; /* the low half of the hash */
        int32_t node;   /* plus one; 0 while free */
    } * slots;
    int bits = 1;
    while (INT64_C(1) << bits < 2 * (int64_t)rows->rows)
        bits++;
    netgrow_status status;
    int64_t work = 0, mask = (INT64_C(1) << bits) - 1;
    uint64_t hashes[BATCH] = {0};
    NG_TRY(NG_ZALLOC(ctx, slots, mask + 1));
    for (int32_t v = 0; v < rows->rows; v++) {
        for (int i = 0; v % BATCH == 0 && i < NG_MIN(BATCH, rows->rows - v); i++) {
            hashes[i] = hash_row(rows, closed, v + i);
            __builtin_prefetch(&slots[hashes[i] >> (64 - bits)]);
        }
        NG_TRY(ng_poll_after(ctx, &work, 1 + ng_degree(rows, v)));
        uint64_t hash = hashes[v % BATCH];
        int64_t at = (int64_t)(hash >> (64 - bits));
        while (slots[at].node && !(slots[at].check == (uint32_t)hash &&
                                   have_same_row(rows, closed, slots[at].node - 1, v)))
            at = (at + 1) & mask;
        if (!slots[at].node)
            slots[at] = (struct slot){(uint32_t)hash, v + 1};
        first[v] = slots[at].node - 1;
    }
done:
    ng_free(slots);
    return status;
}

/* No node has a twin of each kind, so the two kinds add up. */
netgrow_status ng_twins(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                        struct ng_twins *twins)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    int32_t nodes = neighbors->rows, *first, *size;
    int64_t with_twin = 0, branching = 0, their_twins = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, first, nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, size, nodes));
    for (int closed = 0; closed < 2; closed++) {
        NG_TRY(ng_first_twins(ctx, neighbors, closed, first));
        for (int32_t v = 0; v < nodes; v++)
            size[first[v]] = first[v] == v ? 1 : size[first[v]] + 1;
        for (int32_t v = 0; v < nodes; v++) {
            with_twin += size[first[v]] > 1;
            branching += closed && ng_degree(neighbors, v) > 1;
            their_twins += ng_degree(neighbors, v) > 1 ? size[first[v]] - 1 : 0;
        }
    }
    twins->share = nodes > 0 ? (double)with_twin / nodes : NAN;
    twins->class_size = branching > 0 ? 1 + (double)their_twins / (double)branching : NAN;
done:
    ng_pool_free(&pool);
    return status;
}
