/* The nodes are put back in the reverse order, so that components only merge, and one pass of
 * union-find gives the whole curve (Newman and Ziff 2000). */
#include "stats/paths/percolation.h"

#include "core/pool.h"
#include "core/random.h"
#include "core/table.h"
#include "graph/components.h"
#include "graph/prefetch.h"
#include "stats/degrees.h"

#include <netgrow/stats.h>

#include <string.h>

/* One random order gives R to about 0.5 / sqrt(nodes), so this many removals give it to 0.001. */
enum {
    RANDOM_REMOVALS = 1 << 18,
    MOST_ORDERS = 1024,
    REMOVAL_STAGE = 40
};

struct percolation {
    netgrow_context *ctx;
    const struct ng_adjacency *neighbors;
    struct ng_random *random;
    int32_t *order;   /* in which the nodes are put back */
    int32_t *parent;  /* -1 for a node that is not back yet */
    int32_t *size;    /* by root */
    int32_t *present; /* the parents of the neighbours of one node that are back */
    int64_t work;
};

/* The ranking keeps the order of equal degrees. */
static netgrow_status put_hubs_last(struct percolation *p)
{
    netgrow_status status;
    struct ng_ranking ranking = {0};
    int32_t nodes = p->neighbors->rows, *degree = p->size, *shuffled = p->parent;
    for (int32_t i = 0; i < nodes; i++)
        degree[i] = ng_degree(p->neighbors, shuffled[i] = p->order[i]);
    NG_TRY(ng_rank_by_degree(p->ctx, nodes, degree, &ranking));
    for (int32_t i = 0; i < nodes; i++)
        p->order[nodes - 1 - i] = shuffled[ranking.node[i]];
done:
    ng_ranking_free(&ranking);
    return status;
}

/* Gives the size of the node's component. */
static int32_t put_back(const struct percolation *p, int32_t v)
{
    int32_t root = v, *parent = p->parent, *size = p->size;
    parent[v] = v;
    size[v] = 1;
    /* No processor foresees which neighbours are back, so they are listed without a branch. */
    int32_t *end = p->present;
    for (const int32_t *w = ng_row(p->neighbors, v), *last = ng_row(p->neighbors, v + 1); w < last;
         w++) {
        *end = parent[*w];
        end += *end >= 0;
    }
    for (const int32_t *w = p->present; w < end; w++) {
        if (*w == root)
            continue;
        int32_t other = ng_find_root(parent, *w);
        if (other == root)
            continue;
        int32_t larger = size[other] > size[root] ? other : root;
        size[larger] = size[root] + size[other];
        root = parent[root] = parent[other] = larger;
    }
    return size[root];
}

static netgrow_status add_sizes(struct percolation *p, double *sizes)
{
    int32_t nodes = p->neighbors->rows, largest = 0;
    memset(p->parent, -1, (size_t)nodes * sizeof *p->parent);
    for (int32_t i = 0; i < nodes; i++) {
        ng_fetch_rows_ahead(p->neighbors, p->order + i, nodes - i);
        int32_t v = p->order[i], size = put_back(p, v);
        largest = NG_MAX(largest, size);
        sizes[nodes - 1 - i] += largest;
        NG_PASS(ng_poll_after(p->ctx, &p->work, 1 + ng_degree(p->neighbors, v)));
    }
    return NETGROW_OK;
}

netgrow_status ng_removal_curve(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                                enum ng_removal removal, uint64_t seed, double *curve)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct percolation p = {.ctx = ctx, .neighbors = neighbors};
    int64_t nodes = neighbors->rows;
    int64_t orders = removal == NG_ATTACK ? 1 : NG_MIN(RANDOM_REMOVALS / nodes + 1, MOST_ORDERS);
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.order, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.parent, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.size, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, p.present, nodes));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, REMOVAL_STAGE), removal, &p.random));
    memset(curve, 0, (size_t)(nodes + 1) * sizeof *curve);
    for (int64_t i = 0; i < orders; i++) {
        NG_TRY(ng_random_order(ctx, p.random, neighbors->rows, p.order));
        if (removal == NG_ATTACK)
            NG_TRY(put_hubs_last(&p));
        NG_TRY(add_sizes(&p, curve));
    }
    for (int64_t removed = 0; removed < nodes; removed++)
        curve[removed] /= (double)(orders * nodes);
done:
    ng_free(p.random);
    ng_pool_free(&pool);
    return status;
}

netgrow_status ng_robustness(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                             enum ng_removal removal, uint64_t seed, double *robustness)
{
    *robustness = NAN;
    if (neighbors->rows == 0)
        return NETGROW_OK;
    netgrow_status status;
    double *curve, sum = 0;
    NG_TRY(NG_ALLOC(ctx, curve, neighbors->rows + 1));
    NG_TRY(ng_removal_curve(ctx, neighbors, removal, seed, curve));
    for (int32_t removed = neighbors->rows; removed > 0; removed--)
        sum += curve[removed];
    *robustness = sum / neighbors->rows;
done:
    ng_free(curve);
    return status;
}

netgrow_status netgrow_robustness_curve(netgrow_context *ctx, const netgrow_graph *graph,
                                        const char *removal, uint64_t seed, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, graph, removal, table);
    NG_PASS(ng_require_measurable(ctx, graph));
    bool is_attack = strcmp(removal, "attack") == 0;
    if (!is_attack && strcmp(removal, "failure") != 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "nodes are removed by attack or failure, not '%.80s'", removal);
    netgrow_status status;
    netgrow_table *rows = NULL;
    struct ng_adjacency spare = {0};
    const struct ng_adjacency *neighbors;
    int64_t *removed;
    double *share, *curve;
    NG_TRY(ng_graph_neighbors(ctx, graph, &spare, &neighbors));
    NG_TRY(ng_table_new(ctx, graph->nodes > 0 ? graph->nodes + 1 : 0, &rows));
    NG_TRY(ng_table_add_integers(ctx, rows, "removed", &removed));
    NG_TRY(ng_table_add_reals(ctx, rows, "removed_share", &share));
    NG_TRY(ng_table_add_reals(ctx, rows, "largest_share", &curve));
    for (int64_t i = 0; i < rows->rows; i++) {
        removed[i] = i;
        share[i] = (double)i / graph->nodes;
    }
    if (graph->nodes > 0)
        NG_TRY(ng_removal_curve(ctx, neighbors, is_attack ? NG_ATTACK : NG_FAILURE, seed, curve));
done:
    ng_adjacency_free(&spare);
    return ng_table_finish(status, rows, table);
}
