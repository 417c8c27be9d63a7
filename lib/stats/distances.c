/* A breadth-first search carries 64 sources at once, one in each bit of a word. A small frontier
 * pushes them to its neighbours, and from a large one all nodes pull them (Beamer et al. 2012). */
#include "stats/distances.h"

#include "core/parallel.h"
#include "core/pool.h"
#include "core/random.h"

#include <math.h>
#include <string.h>

enum {
    SOURCES = 64,
    PULL_SHARE = 8, /* a push costs about so many pulls, which read in order and write little */
    SAMPLED_BATCHES = 16 /* about a thousand sources, which give the mean to some 0.5% */
};

struct scratch {
    uint64_t *seen, *arriving; /* by node: the sources that have reached it, and those about to */
    uint64_t *leaving;         /* by place in the frontier */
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

/* Makes a frontier of the touched nodes that a new source has reached. Gives the new pairs. */
static int64_t settle(const struct scratch *s, int32_t touched, int32_t *size)
{
    int64_t pairs = 0;
    *size = 0;
    for (int32_t i = 0; i < touched; i++) {
        int32_t v = s->frontier[*size] = s->touched[i];
        uint64_t fresh = s->leaving[*size] = s->arriving[v] & ~s->seen[v];
        s->arriving[v] = 0;
        s->seen[v] |= fresh;
        *size += fresh != 0;
        pairs += __builtin_popcountll(fresh);
    }
    return pairs;
}

static inline void touch(const struct scratch *s, int32_t v, uint64_t sources, int32_t *touched)
{
    s->touched[*touched] = v;
    *touched += s->arriving[v] == 0;
    s->arriving[v] |= sources;
}

static netgrow_status push(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                           const struct scratch *s, int32_t size, int32_t *touched, int64_t *work)
{
    int32_t count = 0;
    for (int32_t i = 0; i < size; i++) {
        const int32_t *w = ng_row(neighbors, s->frontier[i]),
                      *end = ng_row(neighbors, s->frontier[i] + 1);
        NG_PASS(ng_poll_after(ctx, work, 1 + (end - w)));
        for (uint64_t sources = s->leaving[i]; w < end; w++)
            touch(s, *w, sources, &count);
    }
    *touched = count;
    return NETGROW_OK;
}

static netgrow_status pull(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                           const struct scratch *s, int32_t *touched)
{
    int32_t count = 0;
    for (int32_t v = 0; v < neighbors->rows; v++) {
        NG_PASS(ng_poll_at(ctx, v + 1));
        uint64_t sources = s->seen[v];
        if (sources == UINT64_MAX)
            continue;
        for (const int32_t *w = ng_row(neighbors, v), *end = ng_row(neighbors, v + 1); w < end; w++)
            sources |= s->seen[*w];
        s->arriving[v] = sources ^ s->seen[v];
        s->touched[count] = v;
        count += sources != s->seen[v];
    }
    *touched = count;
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

static netgrow_status search_batch(netgrow_context *ctx, void *data, int64_t batch, int worker)
{
    const struct searches *job = data;
    const struct scratch s = job->scratch[worker];
    int32_t nodes = job->neighbors->rows, touched = 0, size;
    int64_t work = 0;
    struct sums sums = {0};
    memset(s.seen, 0, nodes * sizeof *s.seen);
    for (int64_t i = batch * SOURCES; i < (batch + 1) * SOURCES && (job->sample || i < nodes); i++)
        touch(&s, job->sample ? job->sample[i] : (int32_t)i, UINT64_C(1) << i % SOURCES, &touched);
    settle(&s, touched, &size);
    for (int32_t distance = 1; size > 0; distance++) {
        NG_PASS(is_large(job->neighbors, s.frontier, size)
                    ? pull(ctx, job->neighbors, &s, &touched)
                    : push(ctx, job->neighbors, &s, size, &touched, &work));
        double pairs = (double)settle(&s, touched, &size);
        sums.pairs += pairs;
        sums.length += pairs * distance;
    }
    job->sums[batch] = sums;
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
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->seen, nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, s->arriving, nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->leaving, nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->frontier, nodes));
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
    int workers = ng_worker_count(ctx, batches);
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.sums, batches));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.scratch, workers));
    for (int i = 0; i < workers; i++)
        NG_TRY(make_scratch(ctx, &pool, neighbors->rows, &job.scratch[i]));
    if (sampled)
        NG_TRY(draw_sample(ctx, &pool, seed, &job));
    NG_TRY(ng_parallel(ctx, "distances", batches, search_batch, &job));
    *distances = summarize(job.sums, batches, sampled);
done:
    ng_pool_free(&pool);
    return status;
}
