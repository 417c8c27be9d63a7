/* A breadth-first search carries 256 sources at once, one in each bit. A small frontier pushes them
 * to its neighbours, and from a large one all nodes pull them (Beamer et al. 2012). */
#include "stats/distances.h"

#include "core/parallel.h"
#include "core/pool.h"
#include "core/random.h"
#include "graph/prefetch.h"

#include <math.h>
#include <string.h>

enum {
    SOURCES = 64,         /* of a batch, which is one word */
    WORDS = 4,            /* the batches of one search */
    SAMPLED_BATCHES = 16, /* about a thousand sources, which give the mean to some 0.5% */
    PULL_SHARE = 8, /* a push costs about so many pulls, which read in order and write little */
    AHEAD = 24      /* pulls that pass while one waits for memory */
};

struct sources {
    uint64_t word[WORDS];
};

struct scratch {
    struct sources *seen, *arriving; /* by node: those that have reached it, and those about to */
    bool *is_touched;                /* by node: whether it is listed as such */
    int32_t *frontier, *touched;
};

struct sums {
    double length, pairs;
};

struct searches {
    const struct ng_adjacency *neighbors;
    int32_t *sample;         /* NULL if every node is a source */
    struct scratch *scratch; /* by worker */
    struct sums *sums;       /* by batch */
};

static inline void unite(struct sources *restrict set, const struct sources *restrict other)
{
    for (int i = 0; i < WORDS; i++)
        set->word[i] |= other->word[i];
}

static inline bool adds_to(const struct sources *set, const struct sources *other)
{
    uint64_t fresh = 0;
    for (int i = 0; i < WORDS; i++)
        fresh |= set->word[i] & ~other->word[i];
    return fresh != 0;
}

/* In each word. Without a newer instruction set, the builtin would be a call for each. */
static inline void count_bits(struct sources *set)
{
    for (int i = 0; i < WORDS; i++) {
        uint64_t x = set->word[i] - (set->word[i] >> 1 & 0x5555555555555555);
        x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
        x = (x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F;
        x += x >> 8;
        x += x >> 16;
        set->word[i] = (x + (x >> 32)) & 0x7F;
    }
}

/* Lets the sources arrive at the touched nodes, and gives the new pairs of each batch. */
static struct sources settle(const struct scratch *s, int32_t touched)
{
    struct sources pairs = {{0}};
    for (const int32_t *v = s->touched; v < s->touched + touched; v++) {
        struct sources fresh;
        for (int i = 0; i < WORDS; i++)
            fresh.word[i] = s->arriving[*v].word[i] & ~s->seen[*v].word[i];
        unite(&s->seen[*v], &fresh);
        s->is_touched[*v] = false;
        count_bits(&fresh);
        for (int i = 0; i < WORDS; i++)
            pairs.word[i] += fresh.word[i];
    }
    return pairs;
}

/* Lists v if the sources are news to it. What arrived there earlier has been seen, and may stay. */
static inline void touch(const struct scratch *s, int32_t v, const struct sources *sources,
                         int32_t *touched)
{
    bool is_new = adds_to(sources, &s->seen[v]) & !s->is_touched[v];
    unite(&s->arriving[v], sources);
    s->is_touched[v] |= is_new;
    s->touched[*touched] = v;
    *touched += is_new;
}

/* `size` is that of the frontier, and becomes the number of touched nodes. */
static netgrow_status push(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                           const struct scratch *s, int32_t *size, int64_t *work)
{
    int32_t touched = 0;
    for (const int32_t *v = s->frontier; v < s->frontier + *size; v++) {
        ng_fetch_rows_ahead(neighbors, v, s->frontier + *size - v);
        const int32_t *w = ng_row(neighbors, *v), *end = ng_row(neighbors, *v + 1);
        NG_PASS(ng_poll_after(ctx, work, 1 + (end - w)));
        for (const struct sources sources = s->seen[*v]; w < end; w++)
            touch(s, *w, &sources, &touched);
    }
    *size = touched;
    return NETGROW_OK;
}

static netgrow_status pull(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                           const struct scratch *s, int32_t *size)
{
    const int32_t *node = neighbors->node;
    const int64_t last = neighbors->start[neighbors->rows] - 1;
    struct sources all;
    int32_t touched = 0;
    memset(&all, -1, sizeof all);
    for (int32_t v = 0; v < neighbors->rows; v++) {
        NG_PASS(ng_poll_at(ctx, v + 1));
        if (!adds_to(&all, &s->seen[v]))
            continue;
        struct sources sources = {{0}};
        for (int64_t i = neighbors->start[v]; i < neighbors->start[v + 1]; i++) {
            __builtin_prefetch(&s->seen[node[NG_MIN(i + AHEAD, last)]]);
            unite(&sources, &s->seen[node[i]]);
        }
        s->arriving[v] = sources;
        s->touched[touched] = v;
        touched += adds_to(&sources, &s->seen[v]);
    }
    *size = touched;
    return NETGROW_OK;
}

static bool is_large(const struct ng_adjacency *neighbors, const int32_t *frontier, int32_t size)
{
    int64_t steps = size,
            enough = (neighbors->rows + neighbors->start[neighbors->rows]) / PULL_SHARE;
    for (int32_t i = 0; i < size && steps <= enough; i++)
        steps += ng_degree(neighbors, frontier[i]);
    return steps > enough;
}

static netgrow_status search(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    const struct searches *job = data;
    struct scratch s = job->scratch[worker];
    int32_t nodes = job->neighbors->rows, size = 0;
    int64_t work = 0, first = index * WORDS * SOURCES;
    struct sums *sums = job->sums + index * WORDS;
    memset(s.seen, 0, nodes * sizeof *s.seen);
    memset(s.arriving, 0, nodes * sizeof *s.arriving);
    for (int i = 0; i < WORDS * SOURCES && (job->sample || first + i < nodes); i++) {
        struct sources own = {{0}};
        own.word[i / SOURCES] = UINT64_C(1) << i % SOURCES;
        touch(&s, job->sample ? job->sample[first + i] : (int32_t)(first + i), &own, &size);
    }
    settle(&s, size);
    for (int32_t distance = 1; size > 0; distance++) {
        int32_t *spare = s.frontier;
        s.frontier = s.touched;
        s.touched = spare;
        NG_PASS(is_large(job->neighbors, s.frontier, size)
                    ? pull(ctx, job->neighbors, &s, &size)
                    : push(ctx, job->neighbors, &s, &size, &work));
        struct sources pairs = settle(&s, size);
        for (int i = 0; i < WORDS; i++) {
            sums[i].pairs += (double)(int64_t)pairs.word[i];
            sums[i].length += (double)(int64_t)pairs.word[i] * distance;
        }
    }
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
    NG_PASS(NG_POOL_ALIGNED(ctx, pool, s->seen, nodes));
    NG_PASS(NG_POOL_ALIGNED(ctx, pool, s->arriving, nodes));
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
    NG_TRY(ng_parallel(ctx, "distances", searches, search, &job));
    *distances = summarize(job.sums, batches, sampled);
done:
    ng_pool_free(&pool);
    return status;
}
