/* The weights of a look-alike have the real distribution, and are dealt out by a score that mixes
 * chance with the ranks of each edge by its degrees and its triangles. */
#include "core/sort.h"
#include "mimic/mimic.h"
#include "models/variety.h"
#include "stats/weights.h"

#include <gsl/gsl_randist.h>

enum {
    ADJUSTMENTS = 8 /* of the mixture, each of which takes away most of the error that is left */
};

/* Keeps the mixture finite where degrees and triangles go hand in hand. */
#define MOST_OVERLAP 0.95

/* Without signs, those of an undirected look-alike are drawn all the same, for its weights. */
static bool represses(const netgrow_graph *graph, int64_t i)
{
    return graph->data.sign ? graph->data.sign[i] == NETGROW_SIGN_REPRESSION
                            : !graph->directed && graph->data.weight[i] < 0;
}

netgrow_status ng_learn_weights(netgrow_context *ctx, const netgrow_graph *graph,
                                struct ng_weight_law *law)
{
    if (!graph->data.weight)
        return NETGROW_OK;
    netgrow_status status;
    const int64_t all = graph->edges + graph->loops;
    double *sizes, weighted[2] = {0};
    NG_TRY(NG_ALLOC(ctx, sizes, all));
    for (int negative = 0; negative < 2; negative++) {
        int64_t count = 0;
        for (int64_t i = 0; i < all; i++) {
            if (!isfinite(graph->data.weight[i]) || (graph->data.weight[i] < 0) != negative)
                continue;
            sizes[count++] = fabs(graph->data.weight[i]);
            weighted[represses(graph, i)]++;
            law->negative[represses(graph, i)] += negative;
        }
        NG_TRY(ng_sort_reals(ctx, count, sizes, NULL));
        for (int point = 0; count > 0 && point < NG_WEIGHT_POINTS; point++)
            law->sizes[negative][point] =
                sizes[NG_MIN((int64_t)(ng_weight_share(point) * (double)count), count - 1)];
    }
    law->share = (weighted[0] + weighted[1]) / (double)all;
    for (int i = 0; i < 2; i++)
        law->negative[i] /= fmax(weighted[i], 1);
done:
    ng_free(sizes);
    return status;
}

/* Between two points, a size is taken in proportion. But a value that stands at several points is a
 * level that many edges have, with nothing between it and the next; and whole numbers stay whole.
 */
static double size_at(const double *sizes, double share)
{
    double place =
        atan2(2 * sqrt(share * (1 - share)), 1 - 2 * share) / M_PI * (NG_WEIGHT_POINTS - 1);
    int low = NG_MIN((int)place, NG_WEIGHT_POINTS - 2), high = low + 1;
    if ((low > 0 && sizes[low - 1] == sizes[low]) ||
        (high + 1 < NG_WEIGHT_POINTS && sizes[high + 1] == sizes[high]))
        return sizes[place - low < 0.5 ? low : high];
    double size = sizes[low] + (place - low) * (sizes[high] - sizes[low]);
    const double *middle = sizes + NG_WEIGHT_POINTS / 2;
    bool is_whole = *middle == rint(*middle) && middle[1] == rint(middle[1]);
    return is_whole && sizes[low] == rint(sizes[low]) && sizes[high] == rint(sizes[high])
               ? rint(size)
               : size;
}

/* Which edges have a weight, and a negative one. Self-loops get their sizes at once. */
static netgrow_status mark_edges(netgrow_context *ctx, const struct ng_weight_law *law,
                                 struct ng_random *random, netgrow_graph *graph)
{
    const int64_t all = graph->edges + graph->loops;
    struct ng_quota weighted = {(int64_t)rint(law->share * (double)all), all};
    NG_PASS(NG_ZALLOC(ctx, graph->data.weight, all));
    for (int64_t i = 0; i < all; i++) {
        bool negative = ng_random_chance(random, law->negative[represses(graph, i)]);
        double size = size_at(law->sizes[negative], ng_random_unit(random));
        NG_PASS(ng_poll_at(ctx, i));
        graph->data.weight[i] = !ng_quota_takes(&weighted, random) ? NAN : negative ? -size : size;
    }
    return NETGROW_OK;
}

static netgrow_status deal_out(netgrow_context *ctx, const struct ng_weight_law *law,
                               const struct ng_weighted_edges *edges, const double *luck,
                               const double *mixture, double chance, double *weight)
{
    double dealt[2] = {0}, count[2] = {0};
    for (int64_t i = 0; i < edges->count; i++) {
        double score = chance * luck[i];
        for (int trait = 0; trait < NG_EDGE_TRAITS; trait++)
            score += mixture[trait] * edges->rank[trait][i];
        edges->order[i] = (struct ng_keyed){ng_key_of_real(score), edges->index[i]};
        count[weight[edges->index[i]] < 0]++;
    }
    NG_PASS(ng_sort_keyed(ctx, edges->count, edges->order, NULL));
    for (int64_t i = 0; i < edges->count; i++) {
        double *own = &weight[edges->order[i].value];
        bool negative = *own < 0;
        double size = size_at(law->sizes[negative], (dealt[negative]++ + 0.5) / count[negative]);
        *own = negative ? -size : size;
    }
    return NETGROW_OK;
}

/* Two correlations r and s with traits that correlate by c take the mixture (r - c s, s - c r) over
 * 1 - c^2. Ties and ranks bend that, so what is still missing is added in the same way. */
netgrow_status ng_draw_weights(netgrow_context *ctx, const struct ng_profile *profile,
                               struct ng_random *random, netgrow_graph *graph)
{
    static const char *const names[NG_EDGE_TRAITS] = {"weight_by_degrees", "weight_by_triangles"};
    if (profile->weights.share == 0)
        return NETGROW_OK;
    netgrow_status status;
    struct ng_weighted_edges edges = {0};
    struct ng_weights reached = {0};
    double *luck, overlap = 0, mixture[NG_EDGE_TRAITS] = {0};
    NG_TRY(mark_edges(ctx, &profile->weights, random, graph));
    NG_TRY(ng_weighted_edges(ctx, graph, &edges));
    NG_TRY(NG_POOL_ALLOC(ctx, &edges.pool, luck, edges.count));
    for (int64_t i = 0; i < edges.count; i++) {
        luck[i] = gsl_ran_gaussian_ziggurat(&random->gsl, 1);
        overlap += edges.rank[0][i] * edges.rank[1][i] / (double)edges.count;
    }
    overlap = fmin(fmax(overlap, -MOST_OVERLAP), MOST_OVERLAP);
    for (int turn = 0; turn < ADJUSTMENTS; turn++) {
        double gap[NG_EDGE_TRAITS];
        for (int i = 0; i < NG_EDGE_TRAITS; i++) {
            gap[i] =
                ng_profile_value(&profile->of[NG_WHOLE_NETWORK], names[i]) - reached.correlation[i];
            gap[i] = isnan(gap[i]) ? 0 : fmin(fmax(gap[i], -2), 2);
        }
        for (int i = 0; i < NG_EDGE_TRAITS; i++)
            mixture[i] += (gap[i] - overlap * gap[!i]) / (1 - overlap * overlap);
        double explained = mixture[0] * mixture[0] + mixture[1] * mixture[1] +
                           2 * overlap * mixture[0] * mixture[1];
        NG_TRY(deal_out(ctx, &profile->weights, &edges, luck, mixture,
                        sqrt(fmax(1 - explained, 1e-4)), graph->data.weight));
        NG_TRY(ng_describe_weights(ctx, graph, &edges, &reached));
    }
done:
    ng_pool_free(&edges.pool);
    return status;
}
