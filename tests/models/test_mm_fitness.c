#include "support/models.h"

#include "core/sample.h"
#include "graph/graph.h"

#include <math.h>
#include <stdio.h>

/* The paper's procedure, with explicit degrees and fitnesses. */
static void merge_naively(struct twin *twin)
{
    int a = (int)twin_parameter(twin, "a"), m = (int)twin_parameter(twin, "m");
    double xi = twin_parameter(twin, "xi"), weight[TWIN_NODES] = {0};
    for (int nodes = 0; nodes < TWIN_NODES;) {
        int module[TWIN_NODES] = {0}, members = 0;
        bool taken[TWIN_NODES] = {false};
        for (; nodes > 0 && members < m; members++) {
            double total = 0;
            for (int v = 0; v < nodes; v++)
                if (!taken[v] && ng_random_unit(twin->random) * (total += weight[v]) < weight[v])
                    module[members] = v;
            taken[module[members]] = true;
        }
        for (int i = 0; i < members; i++)
            weight[module[i]] += xi;
        while (members < a)
            module[members++] = nodes++;
        for (int i = 0; i < a; i++) {
            weight[module[i]] += a - 1;
            for (int j = 0; j < i; j++)
                twin->link[module[i]][module[j]] = true;
        }
    }
}

/* Each reaches TWIN_NODES exactly. */
static const char *const settings[] = {"mm-fitness a=2 m=1 xi=0", "mm-fitness a=4 m=2 xi=0.5",
                                       "mm-fitness a=5 m=4 xi=15", "mm-fitness a=4 m=3 xi=1000"};

START_TEST(it_agrees_with_its_naive_twin)
{
    assert_agrees_with_twin(settings[_i], merge_naively);
}

START_TEST(ensembles_agree_with_the_reference)
{
    FILE *file = fopen(test_file("models/reference/mm_fitness.tsv"), "r");
    char a[8], m[8], xi[8], statistic[32], text[64];
    int nodes, replicates, rows = 0;
    double mean, sd;
    netgrow_table *summary = NULL;
    ck_assert_int_eq(fscanf(file, "%*[^\n]"), 0);
    for (; fscanf(file, "%7s %7s %7s %d %d %31s %lf %lf", a, m, xi, &nodes, &replicates, statistic,
                  &mean, &sd) == 8;
         rows++) {
        if (ng_same_word(statistic, "nodes")) {
            snprintf(text, sizeof text, "mm-fitness a=%s m=%s xi=%s", a, m, xi);
            netgrow_model *model = model_of(text);
            netgrow_table_free(summary);
            summary = ensemble_summary(model, nodes, 25);
            netgrow_model_free(model);
        }
        assert_mean(summary, statistic, mean, sd, replicates);
    }
    ck_assert_int_eq(rows, 144);
    netgrow_table_free(summary);
    fclose(file);
}

/* Takes over the substrate. */
static netgrow_graph *grown_onward(const char *text, netgrow_graph *substrate, int32_t nodes,
                                   uint64_t seed)
{
    netgrow_model *model = model_of(text);
    netgrow_graph *graph;
    OK(netgrow_model_set_substrate(ctx, model, substrate));
    OK(netgrow_grow(ctx, model, nodes, seed, &graph));
    netgrow_graph_free(substrate);
    netgrow_model_free(model);
    return graph;
}

START_TEST(growth_in_two_halves_is_like_growth_in_one)
{
    enum {
        REPLICATES = 300
    };
    static const char *const names[] = {"edges", "max_degree", "mean_clustering"};
    double values[3][REPLICATES];
    for (int r = 0; r < REPLICATES; r++) {
        netgrow_graph *graph =
            grown_onward(settings[_i], grown(settings[_i], 12, r), TWIN_NODES, REPLICATES + r);
        netgrow_table *record;
        OK(netgrow_measure(ctx, graph, "edges,max_degree,mean_clustering", 0, &record));
        for (int s = 0; s < 3; s++)
            values[s][r] = number_at(record, names[s], 0);
        netgrow_table_free(record);
        netgrow_graph_free(graph);
    }
    netgrow_model *model = model_of(settings[_i]);
    netgrow_table *summary = ensemble_summary(model, TWIN_NODES, REPLICATES);
    for (int s = 0; s < 3; s++) {
        struct ng_sample sample = ng_sample_of(values[s], REPLICATES);
        assert_mean(summary, names[s], sample.mean, sample.sd, REPLICATES);
    }
    netgrow_table_free(summary);
    netgrow_model_free(model);
}

START_TEST(a_substrate_needs_hosts_and_those_without_an_edge_are_none)
{
    netgrow_graph *substrate = small_graph(false, 4, "13"), *graph;
    netgrow_model *model = model_of("mm-fitness m=3");
    OK(netgrow_model_set_substrate(ctx, model, substrate));
    FAILS(netgrow_grow(ctx, model, 20, 1, &graph), NETGROW_ERROR_DATA, "only 2 nodes");
    graph = grown_onward("mm-fitness a=3 m=2 xi=1e308", substrate, 50, 1);
    ck_assert(ng_degree(&graph->out, 0) == 0 && ng_degree(&graph->out, 1) == 47 &&
              graph->edges == 93);
    netgrow_graph_free(graph);
    netgrow_model_free(model);
}

/* Also if growth has stopped on the way. */
START_TEST(fitness_birth_and_multiplicity_tell_one_story)
{
    enum {
        A = 5,
        M = 3,
        NODES = 2001
    };
    const char *model = "mm-fitness a=5 m=3 xi=2.5";
    netgrow_graph *graph =
        _i ? grown_onward(model, grown(model, _i == 1 ? A : 300, 1), NODES - 1, 2)
           : grown(model, NODES - 1, 1);
    ck_assert_int_eq(netgrow_graph_node_count(graph), NODES);
    int degree[NODES] = {0}, repeated = 0;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        degree[edge.source] += 1 + edge.repeats;
        degree[edge.target] += 1 + edge.repeats;
        repeated += edge.repeats;
    }
    ck_assert_int_gt(repeated, 0);
    for (int v = 0; v < NODES; v++) {
        ck_assert_double_eq(degree[v], (A - 1) * (1 + netgrow_graph_fitness(graph)[v] / 2.5));
        ck_assert_int_eq(netgrow_graph_births(graph)[v], v < A ? 0 : 1 + (v - A) / (A - M));
    }
    netgrow_graph_free(graph);
}

START_TEST(extreme_fitness_gives_every_pick_to_the_first_hosts)
{
    netgrow_graph *graph = grown("mm-fitness a=5 m=4 xi=1e300", 1000, 1);
    int32_t greatest;
    OK(netgrow_max_degree(ctx, graph, NETGROW_DIRECTION_TOTAL, &greatest));
    ck_assert_int_eq(greatest, 999);
    ck_assert_int_eq(netgrow_graph_edge_count(graph), 6 + 4 * 996);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_its_naive_twin, 0, NG_LENGTH(settings));
    tcase_add_test(tests, ensembles_agree_with_the_reference);
    tcase_add_loop_test(tests, growth_in_two_halves_is_like_growth_in_one, 0, NG_LENGTH(settings));
    tcase_add_test(tests, a_substrate_needs_hosts_and_those_without_an_edge_are_none);
    tcase_add_loop_test(tests, fitness_birth_and_multiplicity_tell_one_story, 0, 3);
    tcase_add_test(tests, extreme_fitness_gives_every_pick_to_the_first_hosts);
}
