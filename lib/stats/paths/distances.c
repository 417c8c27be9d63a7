/* A breadth-first search carries 256 sources at once, one in each bit. A small frontier pushes them
 * to its neighbours, and with a large one they cross every edge in one sweep. Nodes go by their
 * rank, hubs first. A sweep takes each edge from its lesser end, so what it reads out of order is
 * mostly the few hubs, which stay in the cache. */
#include "stats/paths/distances.h"

#include "core/parallel.h"
#include "core/pool.h"
#include "core/random.h"
#include "core/vectors.h"
#include "graph/prefetch.h"
#include "stats/degrees.h"

#include <math.h>
#include <string.h>

enum {
    SOURCES = 64,         /* of a batch, which is one word */
    WORDS = 4,            /* the batches of one search */
    SAMPLED_BATCHES = 16, /* about a thousand sources, which give the mean to some 0.5% */
    SWEEP_SHARE = 8,      /* a push costs about so many entries of a sweep */
    AHEAD = 32            /* edges of a sweep that pass while one waits for memory */
};

/* It goes by pointer, since only the wide code could pass it in a register. */
typedef uint64_t sources __attribute__((vector_size(8 * WORDS), aligned(8)));

/* The sources that have reached a node, and those about to. They share a line of the cache. */
struct visits {
    sources seen, arriving;
};

struct scratch {
    struct visits *at;
    bool *is_touched; /* whether the node is listed as such */
    int32_t *frontier, *touched;
};

struct pairs {
    uint64_t of[WORDS]; /* by batch */
};

struct sums {
    double length, pairs;
};

struct searches {
    const struct ng_adjacency *neighbors;
    struct ng_ranking ranking;
    struct ng_adjacency superiors; /* by rank: the neighbours that outrank it, in no order */
    int32_t *sample;               /* NULL if every node is a source */
    struct scratch *scratch;       /* by worker */
    struct sums *sums;             /* by batch */
};

/* Compilers turn this into one instruction where there is one. The builtin would else be a call. */
static inline uint64_t count_bits(uint64_t x)
{
    x -= x >> 1 & 0x5555555555555555;
    x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
    return ((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
}

static NG_INLINE bool has_any(const sources *set)
{
    _Static_assert(WORDS == 4, "all are looked at");
    return ((*set)[0] | (*set)[1] | (*set)[2] | (*set)[3]) != 0;
}

/* Lets the sources arrive, and adds the new pairs to those of each batch. True if there are any. */
static NG_INLINE bool arrive(struct visits *at, const sources *arriving, struct pairs *pairs)
{
    sources fresh = *arriving & ~at->seen;
    at->seen |= fresh;
    NG_UNROLLED
    for (int i = 0; i < WORDS; i++)
        pairs->of[i] += count_bits(fresh[i]);
    return has_any(&fresh);
}

static NG_INLINE struct pairs settle(const struct scratch *s, int32_t touched)
{
    struct pairs pairs = {{0}};
    for (const int32_t *v = s->touched; v < s->touched + touched; v++) {
        arrive(&s->at[*v], &s->at[*v].arriving, &pairs);
        s->is_touched[*v] = false;
    }
    return pairs;
}

/* Lists v if the sources are news to it. What arrived there earlier has been seen, and may stay. */
static NG_INLINE void touch(const struct scratch *s, int32_t v, const sources *set,
                            int32_t *touched)
{
    sources fresh = *set & ~s->at[v].seen;
    bool is_new = has_any(&fresh) & !s->is_touched[v];
    s->at[v].arriving |= fresh;
    s->is_touched[v] |= is_new;
    s->touched[*touched] = v;
    *touched += is_new;
}

/* Both kinds of step give the new `pairs`. `size` is that of the frontier, and becomes the number
 * of touched nodes. */
static NG_INLINE netgrow_status push(netgrow_context *ctx, const struct searches *job,
                                     const struct scratch *s, int32_t *size, struct pairs *pairs)
{
    int32_t touched = 0;
    int64_t work = 0;
    for (int32_t i = 0; i < *size; i++) {
        int32_t v = job->ranking.node[s->frontier[i]];
        const int32_t *w = ng_row(job->neighbors, v), *end = ng_row(job->neighbors, v + 1);
        NG_PASS(ng_poll_after(ctx, &work, 1 + (end - w)));
        for (const sources set = s->at[s->frontier[i]].seen; w < end; w++)
            touch(s, job->ranking.rank[*w], &set, &touched);
    }
    *size = touched;
    *pairs = settle(s, touched);
    return NETGROW_OK;
}

/* From the last rank up, so that no one reads a node after its turn, and it can settle at once. */
static NG_INLINE netgrow_status sweep(netgrow_context *ctx, const struct searches *job,
                                      const struct scratch *s, int32_t *size, struct pairs *pairs)
{
    const struct ng_adjacency rows = job->superiors;
    struct visits *at = s->at;
    struct pairs new_pairs = {{0}};
    int32_t *list = s->touched, touched = 0;
    for (int32_t v = rows.rows - 1; v >= 0; v--) {
        NG_PASS(ng_poll_at(ctx, v + 1));
        sources seen = at[v].seen, arriving = at[v].arriving;
        for (int64_t i = rows.start[v + 1] - 1, first = rows.start[v]; i >= first; i--) {
            struct visits *other = &at[rows.node[i]];
            __builtin_prefetch(&at[rows.node[i - AHEAD]]);
            arriving |= other->seen;
            other->arriving |= seen;
        }
        list[touched] = v;
        touched += arrive(&at[v], &arriving, &new_pairs);
    }
    *size = touched;
    *pairs = new_pairs;
    return NETGROW_OK;
}

static bool is_large(const struct searches *job, const int32_t *frontier, int32_t size)
{
    const struct ng_adjacency *neighbors = job->neighbors;
    int64_t steps = size,
            enough = (neighbors->rows + neighbors->start[neighbors->rows]) / SWEEP_SHARE;
    for (int32_t i = 0; i < size && steps <= enough; i++)
        steps += ng_degree(neighbors, job->ranking.node[frontier[i]]);
    return steps > enough;
}

static NG_INLINE netgrow_status search(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    const struct searches *job = data;
    struct scratch s = job->scratch[worker];
    int32_t nodes = job->neighbors->rows, size = 0;
    int64_t first = index * WORDS * SOURCES;
    struct sums *sums = job->sums + index * WORDS;
    memset(s.at, 0, nodes * sizeof *s.at);
    for (int i = 0; i < WORDS * SOURCES && (job->sample || first + i < nodes); i++) {
        sources own = {0};
        own[i / SOURCES] = UINT64_C(1) << i % SOURCES;
        touch(&s, job->ranking.rank[job->sample ? job->sample[first + i] : first + i], &own, &size);
    }
    struct pairs pairs = settle(&s, size);
    for (int32_t distance = 1; size > 0; distance++) {
        int32_t *spare = s.frontier;
        s.frontier = s.touched;
        s.touched = spare;
        NG_PASS(ng_poll(ctx));
        NG_PASS(is_large(job, s.frontier, size) ? sweep(ctx, job, &s, &size, &pairs)
                                                : push(ctx, job, &s, &size, &pairs));
        for (int i = 0; i < WORDS; i++) {
            sums[i].pairs += (double)(int64_t)pairs.of[i];
            sums[i].length += (double)(int64_t)pairs.of[i] * distance;
        }
    }
    return NETGROW_OK;
}

static netgrow_status search_plainly(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    return search(ctx, data, index, worker);
}

NG_WITH_WIDE_VECTORS static netgrow_status search_widely(netgrow_context *ctx, void *data,
                                                         int64_t index, int worker)
{
    return search(ctx, data, index, worker);
}

/* The rows begin AHEAD entries in, for the sweep to fetch, and have one to spare at the end. */
static netgrow_status list_superiors(netgrow_context *ctx, struct ng_pool *pool,
                                     struct searches *job)
{
    const struct ng_adjacency *neighbors = job->neighbors;
    struct ng_adjacency *rows = &job->superiors;
    int32_t nodes = rows->rows = neighbors->rows, *degree = job->scratch->frontier;
    int64_t place = AHEAD, work = 0;
    for (int32_t v = 0; v < nodes; v++)
        degree[v] = ng_degree(neighbors, v);
    NG_PASS(ng_rank_by_degree(ctx, nodes, degree, &job->ranking));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, rows->start, nodes + INT64_C(1)));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, rows->node, AHEAD + neighbors->start[nodes] / 2 + 1));
    for (int32_t rank = 0; rank < nodes; rank++) {
        int32_t v = job->ranking.node[rank];
        ng_fetch_rows_ahead(neighbors, job->ranking.node + rank, nodes - rank);
        NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(neighbors, v)));
        rows->start[rank] = place;
        for (const int32_t *w = ng_row(neighbors, v), *end = ng_row(neighbors, v + 1); w < end;
             w++) {
            int32_t other = rows->node[place] = job->ranking.rank[*w];
            place += other < rank;
        }
    }
    rows->start[nodes] = place;
    return NETGROW_OK;
}

/* Nodes without an edge lie on no path, so they are not drawn. The graph must have an edge. */
static netgrow_status draw_sample(netgrow_context *ctx, struct ng_pool *pool, uint64_t seed,
                                  struct searches *job)
{
    struct ng_random *random;
    int32_t *linked = job->scratch->frontier, count = 0;
    for (int32_t v = 0; v < job->neighbors->rows; v++)
        if (ng_degree(job->neighbors, v) > 0)
            linked[count++] = v;
    NG_PASS(NG_POOL_ALLOC(ctx, pool, job->sample, (int64_t)SAMPLED_BATCHES * SOURCES));
    NG_PASS(ng_random_new(ctx, seed, 0, &random));
    for (int i = 0; i < SAMPLED_BATCHES * SOURCES; i++)
        job->sample[i] = linked[ng_random_below(random, count)];
    ng_free(random);
    return NETGROW_OK;
}

static netgrow_status make_scratch(netgrow_context *ctx, struct ng_pool *pool, int64_t nodes,
                                   struct scratch *s)
{
    NG_PASS(NG_POOL_ALIGNED(ctx, pool, s->at, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, s->is_touched, nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->frontier, nodes + 1));
    return NG_POOL_ALLOC(ctx, pool, s->touched, nodes + 1);
}

/* The error is that of a ratio, from the spread among the batches. */
static struct ng_distances summarize(const struct sums *sums, int64_t batches, bool sampled)
{
    struct sums all = {0};
    for (int64_t i = 0; i < batches; i++)
        all = (struct sums){all.length + sums[i].length, all.pairs + sums[i].pairs};
    double mean = all.length / all.pairs, squares = 0;
    for (int64_t i = 0; sampled && i < batches; i++)
        squares += pow(sums[i].length - mean * sums[i].pairs, 2);
    return (struct ng_distances){mean, sqrt(squares * SAMPLED_BATCHES / (SAMPLED_BATCHES - 1)) /
                                           all.pairs};
}

netgrow_status ng_distances(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                            int32_t most_exact_nodes, uint64_t seed, struct ng_distances *distances)
{
    *distances = (struct ng_distances){NAN, NAN};
    if (neighbors->start[neighbors->rows] == 0)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_pool pool = {0};
    struct searches job = {.neighbors = neighbors};
    bool sampled = neighbors->rows > most_exact_nodes;
    int64_t batches = sampled ? SAMPLED_BATCHES : (neighbors->rows - 1) / SOURCES + 1;
    int64_t searches = (batches - 1) / WORDS + 1;
    int workers = ng_worker_count(ctx, searches);
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, job.sums, searches * WORDS));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.scratch, workers));
    for (int i = 0; i < workers; i++)
        NG_TRY(make_scratch(ctx, &pool, neighbors->rows, &job.scratch[i]));
    if (sampled)
        NG_TRY(draw_sample(ctx, &pool, seed, &job));
    NG_TRY(list_superiors(ctx, &pool, &job));
    NG_TRY(ng_parallel(ctx, "distances", searches,
                       ng_has_wide_vectors() ? search_widely : search_plainly, &job));
    *distances = summarize(job.sums, batches, sampled);
done:
    ng_ranking_free(&job.ranking);
    ng_pool_free(&pool);
    return status;
}
