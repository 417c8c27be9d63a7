#include "stats/cover.h"

#include "core/pool.h"

enum {
    SETTLED = -1
};

/* The nodes that wait for their turn, sorted by their open neighbours. */
struct line {
    struct ng_adjacency by_degree;
    int32_t *degree, *place; /* by node; a degree is SETTLED once its node is bait or prey */
    int32_t next;
};

/* The node changes places with the first waiting one of its degree, and the border moves past it.
 */
static void lower_degree(struct line *line, int32_t v)
{
    int64_t *border = &line->by_degree.start[line->degree[v]--];
    int32_t first = (int32_t)NG_MAX(*border, line->next), other = line->by_degree.node[first];
    line->by_degree.node[line->place[other] = line->place[v]] = other;
    line->by_degree.node[line->place[v] = first] = v;
    *border = first + 1;
}

netgrow_status ng_vertex_cover(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                               bool *is_prey, int64_t *baits)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    struct line line = {0};
    const int32_t nodes = neighbors->rows;
    int64_t work = 0;
    *baits = 0;
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, line.degree, nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, line.place, nodes));
    for (int32_t v = 0; v < nodes; v++)
        line.degree[v] = ng_degree(neighbors, v);
    NG_TRY(ng_adjacency_of_groups(ctx, nodes, nodes, line.degree, &line.by_degree));
    for (int32_t i = 0; i < nodes; i++)
        line.place[line.by_degree.node[i]] = i;
    while (line.next < nodes) {
        int32_t v = line.by_degree.node[line.next++];
        if (is_prey)
            is_prey[v] = line.degree[v] != SETTLED;
        if (line.degree[v] == SETTLED)
            continue;
        line.degree[v] = SETTLED;
        for (const int32_t *bait = ng_row(neighbors, v); bait < ng_row(neighbors, v + 1); bait++) {
            if (line.degree[*bait] == SETTLED)
                continue;
            line.degree[*bait] = SETTLED;
            ++*baits;
            NG_TRY(ng_poll_after(ctx, &work, ng_degree(neighbors, *bait)));
            for (const int32_t *u = ng_row(neighbors, *bait); u < ng_row(neighbors, *bait + 1); u++)
                if (line.degree[*u] != SETTLED)
                    lower_degree(&line, *u);
        }
    }
done:
    ng_adjacency_free(&line.by_degree);
    ng_pool_free(&pool);
    return status;
}
