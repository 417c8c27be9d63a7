/*
 * The method of Brandes (2001): a search from each source counts the shortest paths to every node,
 * and a pass back along their edges sums what depends on each.
 *
 * Trees that hang on an undirected network are first folded into the node that they hang on, whose
 * mass is then the number of nodes that it stands for. A search works on flat lists of edges, since
 * a processor cannot foresee the end of a short row, nor whether a node is new.
 */
#include "stats/paths/betweenness.h"

#include "core/parallel.h"
#include "core/pool.h"
#include "core/text.h"
#include "graph/components.h"

#include <string.h>

enum {
    COPIED = 8,         /* arcs at a time, past the end of a row if need be */
    LEAST_SOURCES = 32, /* of a task, which ends with a pass over all nodes */
    MOST_TASKS = 1024
};

/* Tasks add their sums as whole numbers of this unit, so the total does not depend on threads. */
#define UNIT 0x1p-60

struct arc {
    int32_t from, to;
};

/* Of one search, and 0 outside it. */
struct tally {
    double paths;  /* shortest ones from the source; on the way back, the mass over that */
    double beyond; /* over the nodes further on: their mass, times the share of their paths that
                      continue any one path to here */
};

struct scratch {
    struct tally *tally;
    bool *is_seen;
    int32_t *queue;
    struct arc *onward;  /* the arcs of shortest paths, nearest first */
    double *paths, *sum; /* by place in the queue; by node */
    ng_uint128 *total;
};

struct searches {
    int32_t nodes, *mass;
    int64_t *start; /* of the arcs of each node that is not folded */
    struct arc *arcs;
    int32_t *sources, source_count, tasks;
    struct scratch *scratch; /* by worker */
};

/* Folding u into v parts its mass from all of the component but v and what v holds already. The
 * mass of a folded node becomes 0. */
static netgrow_status fold_trees(netgrow_context *ctx, const netgrow_graph *graph, int32_t *mass,
                                 double *betweenness)
{
    netgrow_status status;
    struct ng_components parts = {0};
    int32_t *degree = NULL;
    NG_TRY(ng_components_find(ctx, graph, &parts));
    NG_TRY(NG_ALLOC(ctx, degree, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++)
        degree[v] = ng_degree(&graph->out, v);
    for (int32_t first = 0; first < graph->nodes; first++) {
        NG_TRY(ng_poll_at(ctx, first));
        for (int32_t u = first; degree[u] == 1;) {
            const int32_t *v = ng_row(&graph->out, u);
            while (mass[*v] == 0)
                v++;
            betweenness[*v] += (double)mass[u] * (parts.size[parts.lowest[u]] - mass[u] - mass[*v]);
            mass[*v] += mass[u];
            mass[u] = degree[u] = 0;
            degree[u = *v]--;
        }
    }
done:
    ng_free(degree);
    ng_components_free(&parts);
    return status;
}

static netgrow_status list_arcs(netgrow_context *ctx, const struct ng_adjacency *out,
                                struct searches *job)
{
    int64_t count = 0, work = 0;
    for (int32_t v = 0; v < job->nodes; v++) {
        NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(out, v)));
        for (const int32_t *w = ng_row(out, v); job->mass[v] > 0 && w < ng_row(out, v + 1); w++)
            if (job->mass[*w] > 0)
                job->arcs[count++] = (struct arc){v, *w};
        job->start[v + 1] = count;
        if (count > job->start[v])
            job->sources[job->source_count++] = v;
    }
    return NETGROW_OK;
}

/* Lists the arcs from these nodes to those that are not seen, and gives their end. */
static struct arc *list_onward(const struct searches *job, const bool *is_seen,
                               const int32_t *level, const int32_t *level_end, struct arc *onward)
{
    struct arc *end = onward;
    for (; level < level_end; level++) {
        const struct arc *row = job->arcs + job->start[*level];
        int64_t length = job->start[*level + 1] - job->start[*level], i = 0;
        do
            memcpy(end + i, row + i, COPIED * sizeof *row);
        while ((i += COPIED) < length);
        end += length;
    }
    for (const struct arc *next = onward; next < end; next++) {
        struct arc arc = *onward = *next;
        onward += !is_seen[arc.to];
    }
    return onward;
}

static netgrow_status search_from(netgrow_context *ctx, const struct searches *job,
                                  const struct scratch *s, int32_t source)
{
    struct tally *tally = s->tally;
    struct arc *end = s->onward;
    int32_t *queue = s->queue, reached = 1;
    bool *is_seen = s->is_seen;
    queue[0] = source;
    is_seen[source] = true;
    tally[source].paths = 1;
    for (int32_t first = 0; first < reached;) {
        const struct arc *arc = end;
        end = list_onward(job, is_seen, queue + first, queue + reached, end);
        for (first = reached; arc < end; arc++) {
            int32_t to = queue[reached] = arc->to;
            reached += !is_seen[to];
            is_seen[to] = true;
            tally[to].paths += tally[arc->from].paths;
        }
    }
    bool is_finite = true;
    for (int32_t i = 0; i < reached; i++) {
        s->paths[i] = tally[queue[i]].paths;
        is_finite &= s->paths[i] < 1e300;
        tally[queue[i]].paths = job->mass[queue[i]] / s->paths[i];
    }
    if (!is_finite)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "two nodes have over 1e300 shortest paths, too many for betweenness");
    for (; end > s->onward; end--)
        tally[end[-1].from].beyond += tally[end[-1].to].paths + tally[end[-1].to].beyond;
    tally[source].beyond = 0;
    for (int32_t i = 0; i < reached; i++) {
        s->sum[queue[i]] += job->mass[source] * (s->paths[i] * tally[queue[i]].beyond);
        tally[queue[i]] = (struct tally){0};
        is_seen[queue[i]] = false;
    }
    return ng_poll(ctx);
}

static netgrow_status search_some(netgrow_context *ctx, void *data, int64_t task, int worker)
{
    const struct searches *job = data;
    const struct scratch *s = &job->scratch[worker];
    for (int64_t i = task; i < job->source_count; i += job->tasks)
        NG_PASS(search_from(ctx, job, s, job->sources[i]));
    for (int32_t i = 0; i < job->source_count; i++) {
        double *sum = &s->sum[job->sources[i]];
        s->total[i] += *sum > 0 ? (ng_uint128)(*sum / UNIT) : 0;
        *sum = 0;
    }
    return NETGROW_OK;
}

static netgrow_status make_scratch(netgrow_context *ctx, struct ng_pool *pool,
                                   const struct searches *job, struct scratch *s)
{
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, s->tally, job->nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, s->is_seen, job->nodes));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->queue, job->nodes + 1));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->onward, job->start[job->nodes] + COPIED));
    NG_PASS(NG_POOL_ALLOC(ctx, pool, s->paths, job->nodes));
    NG_PASS(NG_POOL_ZALLOC(ctx, pool, s->sum, job->nodes));
    return NG_POOL_ZALLOC(ctx, pool, s->total, job->source_count);
}

netgrow_status ng_betweenness(netgrow_context *ctx, const netgrow_graph *graph, double *betweenness)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct searches job = {.nodes = graph->nodes};
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.mass, job.nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.sources, job.nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, job.start, job.nodes + 1));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, job.arcs, graph->out.start[job.nodes] + COPIED));
    for (int32_t v = 0; v < job.nodes; v++) {
        job.mass[v] = 1;
        betweenness[v] = 0;
    }
    if (!graph->directed)
        NG_TRY(fold_trees(ctx, graph, job.mass, betweenness));
    NG_TRY(list_arcs(ctx, &graph->out, &job));

    job.tasks = NG_MIN(job.source_count / LEAST_SOURCES + 1, MOST_TASKS);
    int workers = ng_worker_count(ctx, job.tasks);
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, job.scratch, workers));
    for (int i = 0; i < workers; i++)
        NG_TRY(make_scratch(ctx, &pool, &job, &job.scratch[i]));
    NG_TRY(ng_parallel(ctx, "betweenness", job.tasks, search_some, &job));
    for (int32_t i = 0; i < job.source_count; i++) {
        ng_uint128 total = 0;
        for (int worker = 0; worker < workers; worker++)
            total += job.scratch[worker].total[i];
        betweenness[job.sources[i]] += (double)total * UNIT / (graph->directed ? 1 : 2);
    }
done:
    ng_pool_free(&pool);
    return status;
}
