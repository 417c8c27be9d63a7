#include "infer/ages/clues.h"

#include "core/pool.h"
#include "core/sort.h"
#include "stats/cores.h"
#include "stats/triangles.h"

enum {
    UNIT = 256 /* of clues that are fractions */
};

static int32_t saturated(int64_t value)
{
    return (int32_t)NG_MIN(value, INT32_MAX);
}

static void describe_node(const struct ng_clues *clues, int32_t v, const int32_t *degree,
                          int64_t triangles)
{
    int32_t *clue = clues->of[v], least = INT32_MAX, most = 0;
    int64_t sum = 0, k = degree[v];
    for (const int32_t *w = ng_row(clues->neighbors, v); w < ng_row(clues->neighbors, v + 1); w++) {
        least = NG_MIN(least, degree[*w]);
        most = NG_MAX(most, degree[*w]);
        sum += degree[*w];
    }
    clue[NG_CLUE_DEGREE] = degree[v];
    clue[NG_CLUE_OUT_DEGREE] = ng_degree(&clues->graph->out, v);
    clue[NG_CLUE_IN_DEGREE] = ng_degree(&clues->graph->in, v);
    clue[NG_CLUE_TRIANGLES] = saturated(triangles);
    clue[NG_CLUE_CLUSTERING] = k > 1 ? (int32_t)(triangles * 2 * UNIT / (k * (k - 1))) : 0;
    clue[NG_CLUE_LEAST_NEIGHBOR_DEGREE] = least;
    clue[NG_CLUE_MEAN_NEIGHBOR_DEGREE] = k > 0 ? saturated(sum * UNIT / k) : 0;
    clue[NG_CLUE_MOST_NEIGHBOR_DEGREE] = most;
}

/* Inner layers seem older, and within a layer the nodes with more neighbours. */
static int32_t first_guess(int32_t layer, int32_t degree)
{
    return NG_LATEST - NG_MIN(layer, UNIT - 1) * UNIT - NG_MIN(degree, UNIT - 1);
}

netgrow_status ng_find_clues(netgrow_context *ctx, const netgrow_graph *graph,
                             struct ng_clues *clues)
{
    netgrow_status status;
    struct ng_pool pool = {0};
    int32_t *degree, *core, *layer;
    int64_t *triangles, max_core;
    clues->graph = ng_graph_share(graph);
    NG_TRY(ng_graph_neighbors(ctx, graph, &clues->spare, &clues->neighbors));
    NG_TRY(NG_ALLOC(ctx, clues->of, graph->nodes));
    NG_TRY(NG_ALLOC(ctx, clues->time, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, degree, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, core, graph->nodes));
    NG_TRY(NG_POOL_ALLOC(ctx, &pool, layer, graph->nodes));
    NG_TRY(NG_POOL_ZALLOC(ctx, &pool, triangles, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++)
        degree[v] = ng_degree(clues->neighbors, v);
    NG_TRY(ng_count_triangles(ctx, clues->neighbors, degree, triangles));
    NG_TRY(ng_cores(ctx, clues->neighbors, core, &max_core));
    NG_TRY(ng_onion_layers(ctx, clues->neighbors, core, layer));
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        describe_node(clues, v, degree, triangles[v]);
        clues->of[v][NG_CLUE_CORE] = core[v];
        clues->of[v][NG_CLUE_LAYER] = layer[v];
        clues->time[v] = first_guess(layer[v], degree[v]);
    }
    NG_TRY(ng_follow_guess(ctx, clues));
done:
    ng_pool_free(&pool);
    return status;
}

static void look_at_neighbors(const struct ng_clues *clues, int32_t v)
{
    const int32_t *time = clues->time, own = time[v], degree = ng_degree(clues->neighbors, v);
    int32_t *clue = clues->of[v], first = NG_LATEST, second = NG_LATEST, third = NG_LATEST,
            last = 0;
    int32_t elders = 0, juniors = 0, last_elder = 0, first_junior = NG_LATEST;
    int64_t sum = 0;
    for (const int32_t *w = ng_row(clues->neighbors, v); w < ng_row(clues->neighbors, v + 1); w++) {
        int32_t t = time[*w];
        third = NG_MIN(third, NG_MAX(second, t));
        second = NG_MIN(second, NG_MAX(first, t));
        first = NG_MIN(first, t);
        last = NG_MAX(last, t);
        sum += t;
        elders += t < own;
        juniors += t > own;
        last_elder = NG_MAX(last_elder, t < own ? t : 0);
        first_junior = NG_MIN(first_junior, t > own ? t : NG_LATEST);
    }
    clue[NG_CLUE_TIME] = own;
    clue[NG_CLUE_ELDERS] = elders;
    clue[NG_CLUE_PEERS] = degree - elders - juniors;
    clue[NG_CLUE_JUNIORS] = juniors;
    clue[NG_CLUE_FIRST_NEIGHBOR] = first;
    clue[NG_CLUE_SECOND_NEIGHBOR] = second;
    clue[NG_CLUE_THIRD_NEIGHBOR] = third;
    clue[NG_CLUE_LAST_NEIGHBOR] = last;
    clue[NG_CLUE_MEAN_NEIGHBOR] = degree > 0 ? (int32_t)(sum / degree) : 0;
    clue[NG_CLUE_LAST_ELDER] = last_elder;
    clue[NG_CLUE_FIRST_JUNIOR] = first_junior;
}

static void look_along_edges(const struct ng_clues *clues, int32_t v)
{
    const struct ng_adjacency *in = &clues->graph->in, *out = &clues->graph->out;
    int32_t last = 0, first = NG_LATEST;
    for (const int32_t *w = ng_row(in, v); clues->graph->directed && w < ng_row(in, v + 1); w++)
        last = NG_MAX(last, clues->time[*w]);
    for (const int32_t *w = ng_row(out, v); clues->graph->directed && w < ng_row(out, v + 1); w++)
        first = NG_MIN(first, clues->time[*w]);
    clues->of[v][NG_CLUE_LAST_REGULATOR] = last;
    clues->of[v][NG_CLUE_FIRST_TARGET] = first;
}

/* A node shares itself and its offspring out among its elders. Its juniors have done so before. */
static void pass_offspring_up(const struct ng_clues *clues, int32_t v, int64_t *offspring)
{
    int64_t share = (UNIT + offspring[v]) / NG_MAX(clues->of[v][NG_CLUE_ELDERS], 1);
    clues->of[v][NG_CLUE_OFFSPRING] = saturated(offspring[v]);
    for (const int32_t *w = ng_row(clues->neighbors, v); w < ng_row(clues->neighbors, v + 1); w++)
        offspring[*w] += clues->time[*w] < clues->time[v] ? share : 0;
}

/* The first of s + 1 uniform arrivals comes after 1 / (s + 2) of the time that is left. */
static void pass_time_down(const struct ng_clues *clues, int32_t v)
{
    int32_t *clue = clues->of[v], start = 0, offspring = INT32_MAX, degree = INT32_MAX;
    for (const int32_t *w = ng_row(clues->neighbors, v); w < ng_row(clues->neighbors, v + 1); w++) {
        if (clues->time[*w] >= clues->time[v])
            continue;
        start = NG_MAX(start, clues->of[*w][NG_CLUE_EXPECTED_TIME]);
        offspring = NG_MIN(offspring, clues->of[*w][NG_CLUE_OFFSPRING]);
        if (clues->time[*w] == clue[NG_CLUE_LAST_ELDER])
            degree = NG_MIN(degree, clues->of[*w][NG_CLUE_DEGREE]);
    }
    clue[NG_CLUE_LEAST_ELDER_OFFSPRING] = offspring;
    clue[NG_CLUE_LAST_ELDER_DEGREE] = degree;
    clue[NG_CLUE_EXPECTED_TIME] = start + (int32_t)((int64_t)(NG_LATEST - start) * UNIT /
                                                    (INT64_C(2) * UNIT + clue[NG_CLUE_OFFSPRING]));
}

netgrow_status ng_follow_guess(netgrow_context *ctx, struct ng_clues *clues)
{
    netgrow_status status;
    const int32_t nodes = clues->graph->nodes;
    struct ng_keyed *by_time;
    int64_t *offspring = NULL;
    NG_TRY(NG_ALLOC(ctx, by_time, nodes));
    NG_TRY(NG_ZALLOC(ctx, offspring, nodes));
    for (int32_t v = 0; v < nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        look_at_neighbors(clues, v);
        look_along_edges(clues, v);
        by_time[v] = (struct ng_keyed){clues->time[v], v};
    }
    NG_TRY(ng_sort_keyed(ctx, nodes, by_time, NULL));
    for (int32_t i = nodes - 1; i >= 0; i--) {
        NG_TRY(ng_poll_at(ctx, i));
        pass_offspring_up(clues, (int32_t)by_time[i].value, offspring);
    }
    for (int32_t i = 0; i < nodes; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        pass_time_down(clues, (int32_t)by_time[i].value);
    }
done:
    ng_free(by_time);
    ng_free(offspring);
    return status;
}

void ng_clues_free(struct ng_clues *clues)
{
    netgrow_graph_free(clues->graph);
    ng_adjacency_free(&clues->spare);
    ng_free(clues->of);
    ng_free(clues->time);
}
