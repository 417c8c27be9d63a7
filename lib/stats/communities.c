#include "stats/communities.h"

#include "core/pool.h"
#include "core/sort.h"
#include "stats/leiden.h"

#include <math.h>
#include <string.h>

/* Each pass of a run starts from the last one's communities. A large network gets one run of two,
 * because its many communities average out their luck. A small one gets more passes, and the best
 * of several runs, which cost it little. */
enum {
    LEAST_PASSES = 2,
    MOST_PASSES = 4,
    MOST_RUNS = 4,
    EDGES_OF_ALL_PASSES = 100000
};

/* Splits any community that is not connected, which can only raise the modularity. Afterwards each
 * goes by one of its nodes. */
static netgrow_status split(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                            int32_t *community, int32_t *queue, int32_t *first)
{
    int64_t work = 0;
    memset(first, -1, neighbors->rows * sizeof *first);
    for (int32_t start = 0; start < neighbors->rows; start++) {
        if (first[start] >= 0)
            continue;
        queue[0] = first[start] = start;
        for (int32_t next = 0, count = 1; next < count; next++) {
            int32_t v = queue[next];
            NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(neighbors, v)));
            for (const int32_t *w = ng_row(neighbors, v); w < ng_row(neighbors, v + 1); w++) {
                if (first[*w] < 0 && community[*w] == community[v]) {
                    first[*w] = start;
                    queue[count++] = *w;
                }
            }
        }
    }
    memcpy(community, first, neighbors->rows * sizeof *first);
    return NETGROW_OK;
}

static netgrow_status number_by_size(netgrow_context *ctx, int32_t nodes, int32_t *community,
                                     int32_t *scratch, int64_t *count)
{
    netgrow_status status;
    struct ng_keyed *order;
    memset(scratch, 0, nodes * sizeof *scratch);
    *count = 0;
    for (int32_t v = 0; v < nodes; v++)
        *count += scratch[community[v]]++ == 0;
    NG_TRY(NG_ALLOC(ctx, order, *count));
    for (int32_t c = 0, i = 0; c < nodes; c++)
        if (scratch[c] > 0)
            order[i++] = (struct ng_keyed){nodes - scratch[c], c};
    NG_TRY(ng_sort_keyed(ctx, *count, order, NULL));
    for (int32_t i = 0; i < *count; i++)
        scratch[order[i].value] = i;
    for (int32_t v = 0; v < nodes; v++)
        community[v] = scratch[community[v]];
done:
    ng_free(order);
    return status;
}

static netgrow_status measure_partition(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                                        const int32_t *community, struct ng_partition *partition)
{
    netgrow_status status;
    struct {
        int64_t size, volume, inside;
    } * of;
    int64_t inside = 0, squares = 0, work = 0, ends = neighbors->start[neighbors->rows];
    double entropy = 0, conductance = 0;
    NG_TRY(NG_ZALLOC(ctx, of, partition->communities));
    for (int32_t v = 0; v < neighbors->rows; v++) {
        int64_t own = 0;
        NG_TRY(ng_poll_after(ctx, &work, 1 + ng_degree(neighbors, v)));
        for (const int32_t *w = ng_row(neighbors, v); w < ng_row(neighbors, v + 1); w++)
            own += community[*w] == community[v];
        of[community[v]].size++;
        of[community[v]].volume += ng_degree(neighbors, v);
        of[community[v]].inside += own;
    }
    for (int64_t c = 0; c < partition->communities; c++) {
        double share = (double)of[c].size / neighbors->rows;
        inside += of[c].inside;
        squares += of[c].volume * of[c].volume;
        entropy -= share * log(share);
        conductance +=
            share * (double)(of[c].volume - of[c].inside) / (double)NG_MAX(of[c].volume, 1);
    }
    partition->modularity =
        ends > 0 ? (double)(inside * ends - squares) / (double)(ends * ends) : NAN;
    partition->effective = neighbors->rows > 0 ? exp(entropy) : NAN;
    partition->conductance = ends > 0 ? conductance : NAN;
done:
    ng_free(of);
    return status;
}

/* `scratch` has room for two values a node. */
static netgrow_status run_once(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                               int64_t passes, struct ng_random *random, int32_t *scratch,
                               int32_t *community, struct ng_partition *partition)
{
    for (int32_t v = 0; v < neighbors->rows; v++)
        community[v] = v;
    /* At the end, single nodes may leave what was moved in bulk. */
    for (int64_t pass = 0; pass <= passes; pass++) {
        NG_PASS(ng_progress(ctx, "communities", pass, passes));
        NG_PASS(ng_leiden_pass(ctx, neighbors, random, pass == passes, community));
    }
    NG_PASS(split(ctx, neighbors, community, scratch, scratch + neighbors->rows));
    NG_PASS(number_by_size(ctx, neighbors->rows, community, scratch, &partition->communities));
    return measure_partition(ctx, neighbors, community, partition);
}

netgrow_status ng_communities(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                              uint64_t seed, int32_t *community, struct ng_partition *partition)
{
    int64_t edges = neighbors->start[neighbors->rows] / 2;
    if (edges > NG_LEIDEN_EDGES)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "communities are found for at most 2^30 edges");
    netgrow_status status;
    struct ng_pool pool = {0};
    struct ng_random *random = NULL;
    int32_t *scratch, *found;
    int64_t affordable = NG_MAX(LEAST_PASSES, EDGES_OF_ALL_PASSES / (edges + neighbors->rows + 1));
    int64_t passes = NG_MIN(MOST_PASSES, affordable), runs = NG_MIN(MOST_RUNS, affordable / passes);
    NG_TRY(ng_random_new(ctx, seed, 0, &random));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, scratch, 2 * (int64_t)neighbors->rows));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, found, neighbors->rows));
    for (int64_t run = 0; run < runs; run++) {
        struct ng_partition own;
        NG_TRY(run_once(ctx, neighbors, passes, random, scratch, found, &own));
        if (run == 0 || own.modularity > partition->modularity) {
            *partition = own;
            memcpy(community, found, neighbors->rows * sizeof *found);
        }
    }
done:
    ng_free(random);
    ng_pool_free(&pool);
    return status;
}
