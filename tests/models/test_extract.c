#include "support/models.h"

#include "core/memory.h"
#include "models/extract/frontier.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_NODES = 700
};

/* The set, and what the formula needs of it, kept the plain way. */
struct naive_set {
    const netgrow_graph *graph;
    bool *matrix, inside[MOST_NODES];
    double degree[MOST_NODES], into[MOST_NODES], links, arcs, degree_sum;
};

static bool is_linked(const struct naive_set *set, int u, int v)
{
    return set->matrix[u * set->graph->nodes + v] || set->matrix[v * set->graph->nodes + u];
}

static void start_set(struct naive_set *set, const netgrow_graph *graph)
{
    *set = (struct naive_set){.graph = graph, .matrix = adjacency_matrix(graph)};
    for (int u = 0; u < graph->nodes; u++) {
        for (int v = 0; v < graph->nodes; v++) {
            set->arcs += set->matrix[u * graph->nodes + v];
            set->links += is_linked(set, u, v) / 2.0;
            set->degree[u] += is_linked(set, u, v);
        }
    }
}

static void add_to_set(struct naive_set *set, int v)
{
    set->inside[v] = true;
    set->degree_sum += set->degree[v];
    for (int u = 0; u < set->graph->nodes; u++)
        set->into[u] += is_linked(set, u, v);
}

static int descending(const void *a, const void *b)
{
    return (*(const double *)a < *(const double *)b) - (*(const double *)a > *(const double *)b);
}

/* The chance of each node at the next draw, among the TFs (role 1), the others (0) or all (-1).
 * False if no node takes part. */
static bool naive_chances(const struct naive_set *set, double fraction, int role, double *chance)
{
    double gain[MOST_NODES], sorted[MOST_NODES], better = 0, tied = 0;
    int nodes = set->graph->nodes, count = 0;
    for (int v = 0; v < nodes; v++) {
        double k = set->degree[v], e = set->into[v], m = set->arcs;
        gain[v] = -INFINITY;
        if (!set->inside[v] && e > 0 && (role < 0 || ng_is_tf(set->graph, v) == role))
            sorted[count++] = gain[v] =
                (2 * e - k + k * (2 * set->links - 2 * set->degree_sum - k) / (2 * m)) / m;
    }
    if (count == 0)
        return false;
    qsort(sorted, count, sizeof *sorted, descending);
    double best = fmax(1, round(fraction * count)), cut = sorted[(int)best - 1];
    for (int v = 0; v < nodes; v++) {
        better += gain[v] > cut + 1e-13;
        tied += fabs(gain[v] - cut) <= 1e-13;
    }
    for (int v = 0; v < nodes; v++)
        chance[v] = (gain[v] > cut + 1e-13    ? 1
                     : gain[v] >= cut - 1e-13 ? (best - better) / tied
                                              : 0) /
                    best;
    return true;
}

/* Small networks show the chances of single steps. In the larger ones, most groups are not ranked
 * at each step. */
static const struct walk {
    int nodes, edges, steps, draws;
    double fraction;
    bool directed, tfs_apart;
} walks[] = {
    {60, 150, 25, 4000, 0.1, false, false},  {60, 150, 25, 4000, 0.3, true, false},
    {60, 150, 25, 4000, 0.7, true, true},    {700, 2500, 500, 1, 0, true, false},
    {700, 2500, 500, 1, 0.1, false, false},  {700, 5000, 500, 1, 0.5, false, false},
    {700, 1500, 400, 100, 0.5, true, false}, {700, 2500, 500, 100, 0.3, true, true},
    {700, 2500, 500, 100, 1, false, false},
};

/* Whether the ranking is right to pass over the groups that are not borderline. */
static bool zones_are_true(const struct ng_frontier_pool *pool, const double *chance)
{
    const struct ng_gain_ranking *r = &pool->ranking;
    double full = 1 / fmax(1, round(r->fraction * (double)r->nodes));
    for (const struct ng_gain_group *g = r->groups; g < r->groups + r->count; g++)
        if (g->size > 0 && g->zone != NG_BORDERLINE &&
            chance[*ng_list_items(&pool->members, g->id)] != (g->zone == NG_SURELY_BEST) * full)
            return false;
    return true;
}

START_TEST(each_step_draws_as_the_formula_says)
{
    const struct walk *w = &walks[_i];
    netgrow_graph *graph = random_graph(w->directed, w->nodes, w->edges, _i);
    struct ng_frontier frontier;
    struct ng_random *random;
    struct naive_set set;
    double chance[MOST_NODES] = {0}, expected[MOST_NODES] = {0}, drawn[MOST_NODES] = {0};
    int faults = 0;
    start_set(&set, graph);
    OK(ng_random_new(ctx, 1, 0, &random));
    OK(ng_frontier_init(&frontier, ctx, graph, w->fraction, w->tfs_apart));
    OK(ng_frontier_take(&frontier, 1));
    ng_frontier_draw(&frontier, random, false);
    ng_frontier_reset(&frontier, 1, (int32_t[]){1});
    for (int32_t taken = 0, next = 0; taken < w->steps; taken++) {
        OK(ng_frontier_take(&frontier, next));
        add_to_set(&set, next);
        bool prefer_tfs = w->tfs_apart && taken % 7 < 5;
        int role = w->tfs_apart ? prefer_tfs : -1;
        if (!naive_chances(&set, w->fraction, role, chance))
            ck_assert(naive_chances(&set, w->fraction, role = !role, chance));
        for (int i = 0; i < w->draws; i++) {
            drawn[next = ng_frontier_draw(&frontier, random, prefer_tfs)]++;
            faults += chance[next] == 0;
        }
        faults += !zones_are_true(&frontier.pools[role == 1], chance);
        for (int v = 0; v < w->nodes; v++) {
            expected[v] += w->draws * chance[v];
            faults += fabs(drawn[v] - expected[v]) > 5 * sqrt(expected[v]) + 3;
        }
    }
    ck_assert_int_eq(faults, 0);
    free(set.matrix);
    ng_frontier_free(&frontier);
    ng_free(random);
    netgrow_graph_free(graph);
}

static netgrow_status extract(const netgrow_graph *graph, int32_t nodes, const char *settings,
                              uint64_t seed, netgrow_table **summary)
{
    netgrow_options *options = options_of(netgrow_extract_options_new, settings);
    netgrow_graph *part;
    netgrow_status status = netgrow_extract(ctx, graph, nodes, options, seed, &part);
    if (status == NETGROW_OK)
        OK(netgrow_summary(ctx, part, summary));
    netgrow_graph_free(part);
    netgrow_options_free(options);
    return status;
}

START_TEST(a_subnetwork_is_connected_and_has_what_was_asked_for)
{
    netgrow_graph *graph = grown("regulon", 800, 1);
    netgrow_table *small = NULL, *rich = NULL;
    OK(extract(graph, 3, "", _i, &small));
    ck_assert_double_ge(number_at(small, "downlinks", 0), 1);
    OK(extract(graph, 40, "regulators=25", _i, &rich));
    ck_assert_double_eq(number_at(rich, "nodes", 0), 40);
    ck_assert_double_eq(number_at(rich, "components", 0), 1);
    netgrow_table_free(small);
    netgrow_table_free(rich);
    netgrow_graph_free(graph);
}

START_TEST(regulators_come_first_and_other_nodes_after_them)
{
    netgrow_graph *graph = grown("regulon", 800, 1), *part;
    netgrow_options *options = options_of(netgrow_extract_options_new, "regulators=10");
    OK(netgrow_extract(ctx, graph, 25, options, _i, &part));
    for (int32_t v = 0, whole; v < part->nodes; v++) {
        OK(netgrow_graph_find_node(ctx, graph, ng_names_at(&part->names, v), &whole));
        ck_assert_int_eq(ng_is_tf(graph, whole), v < 10);
    }
    netgrow_options_free(options);
    netgrow_graph_free(part);
    netgrow_graph_free(graph);
}

/* GeneNetWeaver's extractions of 100 genes with 20 regulators have 176 edges on average. */
START_TEST(e_coli_gives_as_many_edges_as_genenetweaver)
{
    enum {
        DRAWS = 200
    };
    netgrow_graph *graph;
    double sum = 0;
    OK(netgrow_graph_read(ctx, reference_file("gnw_ecoli_regulondb_6_7.tsv"), NULL, &graph, NULL));
    for (int seed = 0; seed < DRAWS; seed++) {
        netgrow_table *summary = NULL;
        OK(extract(graph, 100, "regulators=20", seed, &summary));
        sum += number_at(summary, "edges", 0);
        netgrow_table_free(summary);
    }
    ck_assert_double_eq_tol(sum / DRAWS, 176, 12);
    netgrow_graph_free(graph);
}

START_TEST(impossible_requests_are_refused)
{
    netgrow_graph *graph = small_graph(true, 9, "01 02 03 04 56 67 78");
    netgrow_table *summary = NULL;
    FAILS(extract(graph, 6, "", 1, &summary), NETGROW_ERROR_DATA, "the largest component has 5");
    FAILS(extract(graph, 5, "start=n6", 1, &summary), NETGROW_ERROR_DATA, "start node has 4");
    FAILS(extract(graph, 5, "regulators=2", 1, &summary), NETGROW_ERROR_DATA, "with 2 regulators");
    FAILS(extract(graph, 4, "start=n6", 1, &summary), NETGROW_ERROR_DATA, "with a downlink");
    FAILS(extract(graph, 2, "start=x", 1, &summary), NETGROW_ERROR_ARGUMENT, "no node named 'x'");
    FAILS(extract(graph, 0, "", 1, &summary), NETGROW_ERROR_ARGUMENT, "at least 1");
    OK(extract(graph, 4, "start=n6 downlink=no", 1, &summary));
    ck_assert_double_eq(number_at(summary, "three_chains", 0), 2);
    netgrow_table_free(summary);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_step_draws_as_the_formula_says, 0, NG_LENGTH(walks));
    tcase_add_loop_test(tests, a_subnetwork_is_connected_and_has_what_was_asked_for, 0, 20);
    tcase_add_loop_test(tests, regulators_come_first_and_other_nodes_after_them, 0, 5);
    if (have_reference_data())
        tcase_add_test(tests, e_coli_gives_as_many_edges_as_genenetweaver);
    tcase_add_test(tests, impossible_requests_are_refused);
}
