/* Statistics of modules, hierarchy and signs against their definitions, on dense matrices. */
#include "support/support.h"

#include "graph/graph.h"
#include "stats/cover.h"
#include "stats/paths/distances.h"
#include "stats/regulators.h"

#include <stdlib.h>
#include <string.h>

enum {
    N = 70, /* more than one batch of sources */
    FAR = 1000
};

static struct twin {
    netgrow_graph *graph;
    netgrow_table *record, *nodes;
    int sign[N][N];
    bool arc[N][N], link[N][N];
    int out[N], in[N];
} t;

static void set_up(bool directed, int seed)
{
    t = (struct twin){.graph = signed_graph(directed, N, 50 + 45 * seed, seed)};
    int *sign = sign_matrix(t.graph);
    memcpy(t.sign, sign, sizeof t.sign);
    free(sign);
    for (int u = 0; u < N; u++) {
        for (int v = 0; v < N; v++) {
            t.arc[u][v] = u != v && t.sign[u][v] >= 0;
            t.link[u][v] = u != v && (t.sign[u][v] >= 0 || t.sign[v][u] >= 0);
            t.out[u] += t.arc[u][v];
            t.in[v] += t.arc[u][v];
        }
    }
    OK(netgrow_measure(ctx, t.graph, "all", 0, &t.record));
    OK(netgrow_node_statistics(ctx, t.graph, &t.nodes));
}

static void tear_down(void)
{
    netgrow_table_free(t.record);
    netgrow_table_free(t.nodes);
    netgrow_graph_free(t.graph);
}

static void expect(const char *name, double value)
{
    double found = number_at(t.record, name, 0);
    ck_assert_msg(fabs(found - value) < 1e-12 || (isnan(found) && isnan(value)), "%s is %g, not %g",
                  name, found, value);
}

static void shortest_paths(bool edge[N][N], int distance[N][N])
{
    for (int i = 0; i < N * N; i++)
        distance[i / N][i % N] = i / N == i % N ? 0 : edge[i / N][i % N] ? 1 : FAR;
    for (int via = 0; via < N; via++)
        for (int u = 0; u < N; u++)
            for (int v = 0; v < N; v++)
                distance[u][v] = NG_MIN(distance[u][v], distance[u][via] + distance[via][v]);
}

START_TEST(distances_leaves_and_cores)
{
    set_up(_i % 2, _i);
    int distance[N][N], core[N] = {0}, greatest = 0;
    double length = 0, pairs = 0, leaves = 0;
    shortest_paths(t.link, distance);
    for (int u = 0; u < N; u++) {
        int degree = 0;
        for (int v = 0; v < N; v++) {
            degree += t.link[u][v];
            pairs += u != v && distance[u][v] < FAR;
            length += distance[u][v] < FAR ? distance[u][v] : 0;
        }
        leaves += degree == 1;
    }
    for (int k = 1; k <= greatest + 1; k++) {
        for (int v = 0; v < N; v++)
            core[v] += core[v] == k - 1;
        for (int i = 0; i < N * N; i++) {
            int v = i % N, degree = 0;
            for (int w = 0; w < N; w++)
                degree += t.link[v][w] && core[w] == k;
            core[v] -= core[v] == k && degree < k;
        }
        for (int v = 0; v < N; v++)
            greatest = NG_MAX(greatest, core[v]);
    }
    for (int v = 0; v < N; v++)
        ck_assert(number_at(t.nodes, "core", v) == core[v]);
    double paths = 0, closed = 0;
    for (int i = 0; i < N * N * N; i++) {
        int u = i / N / N, v = i / N % N, w = i % N;
        bool is_path =
            u < w && t.link[u][v] && t.link[v][w] && core[u] + core[v] + core[w] == 3 * greatest;
        paths += is_path;
        closed += is_path && t.link[u][w];
    }
    if (!t.graph->directed)
        expect("core_transitivity", closed / paths);
    expect("max_core", greatest);
    expect("mean_distance", length / pairs);
    expect("mean_distance_error", 0);
    expect("leaf_share", leaves / N);
    tear_down();
}
END_TEST

START_TEST(neighbours_degrees_and_weighted_clustering)
{
    set_up(_i % 2, _i);
    double degree[N] = {0}, knn = 0, weighted = 0, ends = 0;
    for (int u = 0; u < N; u++)
        for (int v = 0; v < N; v++)
            degree[u] += t.link[u][v];
    for (int i = 0; i < N * N; i++) {
        int u = i / N, v = i % N;
        knn += t.link[u][v] ? degree[v] / degree[u] : 0;
        ends += t.link[u][v];
        for (int w = 0; w < N; w++)
            weighted += t.link[u][v] && t.link[u][w] && t.link[v][w] ? 1 / (degree[u] - 1) : 0;
    }
    expect("mean_knn", knn / N);
    expect("weighted_clustering", weighted / ends);
    tear_down();
}
END_TEST

START_TEST(the_fringe_and_the_clustering_of_tfs)
{
    set_up(_i % 2, _i / 2);
    double degree[N] = {0}, leaves[N] = {0}, all_leaves = 0, crowding = 0, linked = 0, inverses = 0;
    double tfs = 0, clustering = 0;
    for (int u = 0; u < N; u++)
        for (int v = 0; v < N; v++)
            degree[u] += t.link[u][v];
    for (int u = 0; u < N; u++)
        for (int v = 0; v < N; v++)
            leaves[u] += t.link[u][v] && degree[v] == 1;
    for (int u = 0; u < N; u++) {
        linked += degree[u] > 0;
        all_leaves += degree[u] == 1;
        tfs += t.out[u] > 0;
        clustering += t.out[u] > 0 ? number_at(t.nodes, "clustering", u) : 0;
        for (int v = 0; v < N; v++) {
            crowding += t.link[u][v] && degree[u] == 1 ? leaves[v] / degree[v] : 0;
            inverses += t.link[u][v] ? 1 / degree[v] / degree[u] : 0;
        }
    }
    expect("leaf_crowding", crowding / all_leaves);
    expect("harmonic_knn", linked / inverses);
    if (t.graph->directed)
        expect("tf_clustering", clustering / tfs);
    tear_down();
}
END_TEST

/* Whether the greedy search could have given these prey: until all are settled, one of them has the
 * fewest open neighbours. Ties leave a choice, and a wrong one may lead astray. */
static bool could_be_greedy(const bool *is_prey, const bool *was_settled)
{
    int open[N] = {0}, fewest = N;
    for (int u = 0; u < N; u++) {
        for (int v = 0; v < N; v++)
            open[u] += t.link[u][v] && !was_settled[v];
        fewest = was_settled[u] ? fewest : NG_MIN(fewest, open[u]);
    }
    for (int u = 0; u < N; u++) {
        bool settled[N];
        if (was_settled[u] || !is_prey[u] || open[u] > fewest)
            continue;
        for (int v = 0; v < N; v++)
            settled[v] = was_settled[v] || v == u || t.link[u][v];
        if (could_be_greedy(is_prey, settled))
            return true;
        if (fewest <= 1) /* the order of such nodes makes no difference */
            return false;
    }
    return fewest == N;
}

START_TEST(a_cover_touches_every_edge_and_is_found_greedily)
{
    set_up(false, _i);
    bool is_prey[N], settled[N] = {0};
    int64_t baits, prey = 0;
    OK(ng_vertex_cover(ctx, &t.graph->out, is_prey, &baits));
    for (int u = 0; u < N; u++) {
        prey += is_prey[u];
        for (int v = 0; v < N; v++)
            ck_assert(!(t.link[u][v] && is_prey[u] && is_prey[v]));
    }
    ck_assert(could_be_greedy(is_prey, settled));
    expect("vertex_cover", (double)(N - prey));
    tear_down();
}
END_TEST

START_TEST(communities_are_connected_and_have_their_modularity)
{
    set_up(_i % 2, _i);
    const int64_t *community = netgrow_table_integers(t.nodes, "community");
    bool inner[N][N];
    int distance[N][N], size[N + 1] = {0};
    double degree[N] = {0}, ends = 0, q = 0;
    for (int i = 0; i < N * N; i++) {
        int u = i / N, v = i % N;
        inner[u][v] = t.link[u][v] && community[u] == community[v];
        degree[u] += t.link[u][v];
        ends += t.link[u][v];
    }
    shortest_paths(inner, distance);
    for (int u = 0; u < N; u++) {
        size[community[u]]++;
        for (int v = 0; v < N; v++) {
            ck_assert((distance[u][v] < FAR) == (community[u] == community[v]));
            q += community[u] == community[v] ? (t.link[u][v] - degree[u] * degree[v] / ends) / ends
                                              : 0;
        }
    }
    for (int c = 0; c < N; c++)
        ck_assert(size[c] >= size[c + 1] &&
                  (size[c] > 0) == (c < number_at(t.record, "communities", 0)));
    expect("modularity", q);
    tear_down();
}
END_TEST

START_TEST(hierarchy_and_reach)
{
    set_up(true, _i);
    int distance[N][N], level[N] = {0}, depth = 0, largest = 0;
    double tfs = 0, roots = 0, reached = 0, to_tfs = 0;
    shortest_paths(t.arc, distance);
    for (int round = 0; round < N; round++)
        for (int u = 0; u < N; u++)
            for (int v = 0; v < N; v++)
                if (t.arc[u][v])
                    level[v] = NG_MAX(level[v], level[u] + (distance[v][u] == FAR));
    for (int u = 0; u < N; u++) {
        int mutual = 0;
        for (int v = 0; v < N; v++) {
            mutual += distance[u][v] < FAR && distance[v][u] < FAR;
            reached += u != v && distance[u][v] < FAR;
        }
        largest = NG_MAX(largest, mutual);
        depth = NG_MAX(depth, level[u]);
        tfs += t.out[u] > 0;
        roots += t.out[u] > 0 && t.in[u] == 0;
        to_tfs += t.out[u] > 0 ? t.in[u] : 0;
        ck_assert(number_at(t.nodes, "level", u) == level[u]);
    }
    expect("largest_scc", largest);
    expect("depth", depth);
    expect("mean_reach", reached / tfs);
    expect("root_tf_share", roots / tfs);
    expect("tf_edge_share", to_tfs / (double)t.graph->edges);
    tear_down();
}
END_TEST

/* More TFs than one batch holds, on each side of the core. */
START_TEST(reach_agrees_with_a_search_from_each_tf)
{
    enum {
        MANY = 1500
    };
    netgrow_graph *graph = random_graph(true, MANY, 1200 + 500 * _i, _i);
    netgrow_table *record;
    double tfs = 0, reached = 0;
    for (int32_t tf = 0; tf < MANY; tf++) {
        int32_t queue[MANY] = {tf}, count = 1;
        bool seen[MANY] = {0};
        seen[tf] = true;
        for (int32_t i = 0; i < count; i++)
            for (int32_t k = 0; k < ng_degree(&graph->out, queue[i]); k++)
                if (!seen[ng_row(&graph->out, queue[i])[k]])
                    seen[queue[count++] = ng_row(&graph->out, queue[i])[k]] = true;
        tfs += count > 1;
        reached += count - 1;
    }
    OK(netgrow_measure(ctx, graph, "mean_reach", 0, &record));
    ck_assert_double_eq(number_at(record, "mean_reach", 0), reached / tfs);
    netgrow_table_free(record);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(promoters_and_partners)
{
    set_up(true, _i);
    double promoters = 0, pairs = 0, overlap = 0, tfs = 0;
    double by_edge = 0, by_hub = 0, hubs = 0, uplinks = 0, repeated = 0;
    for (int u = 0; u < N; u++) {
        bool is_new = true;
        double best = 0;
        for (int v = 0; v < N; v++) {
            double shared = 0, differing = 0;
            for (int w = 0; w < N; w++) {
                shared += u != v && t.arc[u][w] && t.arc[v][w];
                differing += t.arc[w][u] != t.arc[w][v];
            }
            is_new &= v >= u || differing > 0;
            pairs += v < u && shared > 0;
            best = fmax(best, shared / (t.out[u] + t.out[v] - shared));
        }
        promoters += is_new;
        overlap += best;
        by_edge += best * t.out[u];
        by_hub += best * pow(t.out[u], 4);
        hubs += pow(t.out[u], 4);
        uplinks += t.in[u] * (t.in[u] - 1);
        repeated += is_new ? 0 : t.in[u] * (t.in[u] - 1);
        tfs += t.out[u] > 0;
    }
    expect("promoter_share", promoters / N);
    expect("coregulating_pairs", pairs);
    expect("partner_overlap", overlap / tfs);
    expect("regulon_overlap", by_edge / (double)t.graph->edges);
    expect("hub_overlap", by_hub / hubs);
    expect("twin_uplink_share", repeated / uplinks);
    tear_down();
}
END_TEST

START_TEST(shares_of_signs)
{
    set_up(true, 4 + 2 * _i);
    double judged = 0, pure = 0, loops = 0, repressing = 0, ups = 0, downs = 0;
    int large = 0;
    for (int u = 0; u < N; u++) {
        double up = 0, down = 0, targets = 0;
        for (int v = 0; v < N; v++) {
            targets += u != v && t.sign[u][v] >= 0;
            ups += t.sign[u][v] == NETGROW_SIGN_ACTIVATION;
            downs += t.sign[u][v] == NETGROW_SIGN_REPRESSION;
            up += u != v && t.sign[u][v] == NETGROW_SIGN_ACTIVATION;
            down += u != v && t.sign[u][v] == NETGROW_SIGN_REPRESSION;
        }
        large += targets >= 5;
        judged += up + down >= 5;
        pure += up + down >= 5 && fmax(up, down) / (up + down) > 0.8999;
        repressing += t.sign[u][u] == NETGROW_SIGN_REPRESSION;
        loops += t.sign[u][u] == NETGROW_SIGN_REPRESSION || t.sign[u][u] == NETGROW_SIGN_ACTIVATION;
    }
    expect("pure_tf_share", pure / judged);
    expect("repressing_loop_share", repressing / loops);
    expect("activation_share", ups / (ups + downs));
    struct ng_regulators cases;
    OK(ng_regulators(ctx, t.graph, &cases));
    ck_assert(cases.large_tfs == large && (double)cases.signed_tfs == judged);
    ck_assert((double)cases.signed_edges == ups + downs && (double)cases.signed_loops == loops);
    tear_down();
}
END_TEST

START_TEST(open_and_closed_twins)
{
    set_up(false, _i);
    double twins = 0;
    for (int u = 0; u < N; u++) {
        bool has_twin = false;
        for (int v = 0; v < N; v++) {
            int differing = 0;
            for (int w = 0; w < N; w++)
                differing += w != u && w != v && t.link[u][w] != t.link[v][w];
            has_twin |= u != v && differing == 0;
        }
        twins += has_twin;
    }
    expect("twin_share", twins / N);
    tear_down();
}
END_TEST

START_TEST(communities_of_more_nodes_than_the_cache_holds)
{
    enum {
        NODES = 100011 /* visited in runs, and some left over */
    };
    static int32_t sources[NODES], targets[NODES];
    for (int v = 0; v < NODES; v++) {
        sources[v] = v;
        targets[v] = v - v % 3 + (v + 1) % 3;
    }
    netgrow_graph *triangles;
    netgrow_table *record;
    OK(netgrow_graph_new(ctx, false, NODES, NODES, sources, targets, &triangles));
    OK(netgrow_measure(ctx, triangles, "modularity", 0, &record));
    ck_assert_double_eq_tol(number_at(record, "modularity", 0), 1 - 3.0 / NODES, 1e-12);
    netgrow_table_free(record);
    netgrow_graph_free(triangles);
}
END_TEST

/* Long paths, where frontiers stay small, lead to a dense part, where they are large. */
START_TEST(distances_of_several_searches_are_those_of_single_ones)
{
    enum {
        NODES = 600,
        EDGES = NODES + 400
    };
    int32_t sources[EDGES], targets[EDGES], queue[NODES];
    for (int i = 0; i < EDGES; i++) {
        sources[i] = i < NODES ? i : i * 7 % 97;
        targets[i] = i < NODES ? i - (i % 150 > 0) : i * i % (101 + 200 * _i);
    }
    netgrow_graph *graph;
    OK(netgrow_graph_new(ctx, false, NODES, EDGES, sources, targets, &graph));
    double length = 0, pairs = 0;
    for (int32_t source = 0; source < NODES; source++) {
        int steps[NODES] = {0}, count = 1; /* one more than the distance */
        steps[queue[0] = source] = 1;
        for (const int32_t *v = queue; v < queue + count; v++)
            for (const int32_t *w = ng_row(&graph->out, *v); w < ng_row(&graph->out, *v + 1); w++)
                if (!steps[*w])
                    length += (steps[queue[count++] = *w] = steps[*v] + 1) - 1;
        pairs += count - 1;
    }
    struct ng_distances found;
    OK(ng_distances(ctx, &graph->out, NODES, 0, &found));
    ck_assert_double_eq(found.mean, length / pairs);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_sampled_distance_has_an_honest_error_on_any_number_of_threads)
{
    netgrow_graph *graph = random_graph(false, 1500, 2000, 1);
    struct ng_distances exact, sampled, threaded;
    double squares = 0;
    OK(ng_distances(ctx, &graph->out, 1500, 0, &exact));
    for (int seed = 0; seed < 30; seed++) {
        OK(ng_distances(ctx, &graph->out, 1000, seed, &sampled));
        squares += pow((sampled.mean - exact.mean) / sampled.error, 2) / 30;
    }
    ck_assert_msg(squares > 0.5 && squares < 2.2, "the mean square of z is %g", squares);
    OK(netgrow_context_set_threads(ctx, 3));
    OK(ng_distances(ctx, &graph->out, 1000, 29, &threaded));
    ck_assert(threaded.mean == sampled.mean && threaded.error == sampled.error);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(tiny_graphs_have_every_statistic)
{
    netgrow_graph *graph = small_graph(_i % 2, _i / 2, _i / 2 > 2 ? "01" : "");
    netgrow_table *record, *orbits;
    OK(netgrow_measure(ctx, graph, "all", 0, &record));
    OK(netgrow_orbits(ctx, graph, &orbits));
    ck_assert(number_at(record, "max_core", 0) == (double)graph->edges);
    ck_assert(isnan(number_at(record, "modularity", 0)) == (graph->edges == 0));
    netgrow_table_free(record);
    netgrow_table_free(orbits);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, distances_leaves_and_cores, 0, 8);
    tcase_add_loop_test(tests, the_fringe_and_the_clustering_of_tfs, 0, 4);
    tcase_add_loop_test(tests, a_cover_touches_every_edge_and_is_found_greedily, 0, 6);
    tcase_add_loop_test(tests, communities_are_connected_and_have_their_modularity, 0, 8);
    tcase_add_loop_test(tests, neighbours_degrees_and_weighted_clustering, 0, 4);
    tcase_add_loop_test(tests, hierarchy_and_reach, 0, 6);
    tcase_add_loop_test(tests, reach_agrees_with_a_search_from_each_tf, 0, 5);
    tcase_add_loop_test(tests, promoters_and_partners, 0, 6);
    tcase_add_loop_test(tests, shares_of_signs, 0, 4);
    tcase_add_loop_test(tests, open_and_closed_twins, 0, 4);
    tcase_add_loop_test(tests, distances_of_several_searches_are_those_of_single_ones, 0, 3);
    tcase_add_test(tests, communities_of_more_nodes_than_the_cache_holds);
    tcase_add_test(tests, a_sampled_distance_has_an_honest_error_on_any_number_of_threads);
    tcase_add_loop_test(tests, tiny_graphs_have_every_statistic, 0, 8);
}
