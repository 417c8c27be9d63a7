/* Each read-out against a naive twin or a closed form. */
#include "stats/samples.h"

#include "dynamics/read_outs.h"

#include <stdlib.h>

enum {
    N = 8
};

/* Among the nodes of a set. */
static int largest_component(const bool *arc, unsigned present)
{
    int largest = 0;
    for (int first = 0; first < N; first++) {
        unsigned reached = present & 1U << first;
        for (unsigned before = 0; reached != before;) {
            before = reached;
            for (int i = 0; i < N * N; i++)
                if (arc[i] && reached & (1U << i / N | 1U << i % N))
                    reached |= present & (1U << i / N | 1U << i % N);
        }
        largest = NG_MAX(largest, __builtin_popcount(reached));
    }
    return largest;
}

/* An attack leaves one of the sets whose degrees are the least, and a failure any set alike. */
START_TEST(curves_are_those_of_all_sets_of_nodes)
{
    netgrow_graph *graph = random_graph(_i % 2, N, 6 + 3 * _i, _i);
    bool *arc = adjacency_matrix(graph), is_possible[N + 1][N + 1] = {{false}};
    double total[N + 1] = {0}, sets[N + 1] = {0}, areas[2] = {0};
    int degree[N] = {0};
    for (int i = 0; i < N * N; i++)
        degree[i / N] += arc[i] || arc[i % N * N + i / N];
    for (unsigned present = 0; present < 1U << N; present++) {
        int removed = N - __builtin_popcount(present), largest = largest_component(arc, present);
        bool is_attack = true;
        for (int i = 0; i < N * N; i++)
            is_attack &=
                !(present >> i / N & ~present >> i % N & 1) || degree[i / N] <= degree[i % N];
        is_possible[removed][largest] |= is_attack;
        total[removed] += largest;
        sets[removed]++;
    }
    netgrow_table *attack, *failure;
    OK(netgrow_robustness_curve(ctx, graph, "attack", 5, &attack));
    OK(netgrow_robustness_curve(ctx, graph, "failure", 5, &failure));
    ck_assert_int_eq(netgrow_table_row_count(attack), N + 1);
    for (int removed = 0; removed <= N; removed++) {
        double shares[] = {number_at(attack, "largest_share", removed),
                           number_at(failure, "largest_share", removed)};
        SAME(number_at(attack, "removed_share", removed), (double)removed / N);
        ck_assert(is_possible[removed][lround(shares[0] * N)]);
        ck_assert_double_eq_tol(shares[1], total[removed] / sets[removed] / N, 0.02);
        for (int i = 0; removed > 0 && i < 2; i++)
            areas[i] += shares[i] / N;
    }
    SAME(statistic_of(graph, "attack_robustness", 5), areas[0]);
    SAME(statistic_of(graph, "failure_robustness", 5), areas[1]);
    netgrow_table_free(attack);
    netgrow_table_free(failure);
    FAILS(netgrow_robustness_curve(ctx, graph, "hubs", 5, &attack), NETGROW_ERROR_ARGUMENT,
          "'hubs'");
    free(arc);
    netgrow_graph_free(graph);
}
END_TEST

/* In the order of their numbers, the nodes of a ring would leave one path, with R near a half. */
START_TEST(an_attack_takes_equal_degrees_at_random)
{
    netgrow_graph *ring = small_graph(false, 16, "01 12 23 34 45 56 67 78 89 9a ab bc cd de ef f0");
    ck_assert_double_lt(statistic_of(ring, "attack_robustness", _i), 0.4);
    netgrow_graph_free(ring);
}
END_TEST

static bool is_on(const netgrow_kinetics *k, int gene, unsigned state)
{
    bool has_activator = false, is_activated = false, is_repressed = false;
    for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++) {
        has_activator |= k->weight[e] > 0;
        *(k->weight[e] > 0 ? &is_activated : &is_repressed) |= state >> k->inputs.node[e] & 1;
    }
    return (is_activated || !has_activator) && !is_repressed;
}

/* The signs that are drawn are those of the kinetics. */
START_TEST(sensitivity_is_that_of_all_states)
{
    netgrow_graph *graph = (_i % 2 ? signed_graph : random_graph)(true, N, 8 + 8 * _i, _i);
    netgrow_kinetics *k;
    double changes = 0;
    OK(ng_read_out_kinetics(ctx, graph, 7, &k));
    for (unsigned state = 0; state < 1U << N; state++)
        for (int i = 0; i < N * N; i++)
            changes += is_on(k, i / N, state) != is_on(k, i / N, state ^ 1U << i % N);
    SAME(statistic_of(graph, "boolean_sensitivity", 7), changes / N / (1 << N));
    netgrow_kinetics_free(k);
    netgrow_graph_free(graph);
}
END_TEST

enum {
    GENES = 36
};

static double goal_of(const netgrow_kinetics *k, int gene, const double *level)
{
    double input = k->genes[gene].basal;
    for (int64_t e = k->inputs.start[gene]; e < k->inputs.start[gene + 1]; e++) {
        double square = level[k->inputs.node[e]] * level[k->inputs.node[e]];
        input += k->weight[e] * square / (1 + square);
    }
    return k->genes[gene].maximum / (1 + exp(-input));
}

static void euler_step(const netgrow_kinetics *k, int knocked_out, double step, double *level)
{
    double goal[GENES];
    for (int gene = 0; gene < GENES; gene++)
        goal[gene] = gene == knocked_out ? 0 : goal_of(k, gene, level);
    for (int gene = 0; gene < GENES; gene++)
        level[gene] += step * k->genes[gene].decay * (goal[gene] - level[gene]);
}

START_TEST(knockouts_are_those_of_small_euler_steps)
{
    const double step = 0.005;
    netgrow_graph *graph = signed_graph(true, GENES, 50 + 30 * _i, _i);
    netgrow_kinetics *k;
    netgrow_table *nodes;
    double tfs = 0, responses = 0, time = 0;
    OK(ng_read_out_kinetics(ctx, graph, 2, &k));
    OK(netgrow_node_table(ctx, graph, "knockout_effect", 2, &nodes));
    for (int tf = 0; tf < GENES; tf++) {
        double end[GENES], level[GENES];
        bool waits[GENES];
        int waiting = 0;
        for (int gene = 0; gene < GENES; gene++)
            end[gene] = level[gene] = gene != tf;
        for (int i = 0; i < 300; i++)
            euler_step(k, tf, 0.25, end);
        for (int gene = 0; gene < GENES; gene++)
            waiting += waits[gene] = gene != tf && fabs(log2(end[gene])) >= 0.1;
        SAME(number_at(nodes, "knockout_effect", tf), waiting);
        tfs += ng_is_tf(graph, tf);
        responses += waiting;
        for (int i = 0; waiting > 0; i++) {
            euler_step(k, tf, step, level);
            for (int gene = 0; gene < GENES; gene++) {
                if (waits[gene] && (level[gene] - 1) / (end[gene] - 1) > 0.5) {
                    time += (i + 0.5) * step;
                    waits[gene] = false;
                    waiting--;
                }
            }
        }
    }
    ck_assert_double_gt(tfs, 16);
    SAME(statistic_of(graph, "knockout_effects", 2), responses / tfs);
    ck_assert_double_eq_tol(statistic_of(graph, "response_time", 2) / (time / responses), 1, 0.01);
    netgrow_table_free(nodes);
    netgrow_kinetics_free(k);
    netgrow_graph_free(graph);
}
END_TEST

/* At small noise the covariance S follows dS/dt = J S + S J' + D, with D = 2 decay noise^2. */
START_TEST(noise_is_that_of_the_linear_approximation)
{
    netgrow_graph *graph = signed_graph(true, GENES, _i ? 60 : 0, _i);
    netgrow_kinetics *k;
    double s[GENES][GENES] = {{0}}, js[GENES][GENES], expected = 0, noise = 0, one;
    OK(ng_read_out_kinetics(ctx, graph, 0, &k));
    for (int step = 0; step < 200; step++) {
        for (int i = 0; i < GENES * GENES; i++) {
            const int a = i / GENES, b = i % GENES;
            double input = 0;
            for (int64_t e = k->inputs.start[a]; e < k->inputs.start[a + 1]; e++)
                input += k->weight[e] / 2 * s[k->inputs.node[e]][b];
            js[a][b] = k->genes[a].decay *
                       ((1 - 1 / k->genes[a].maximum) * input - s[a][b] + (a == b) * 0.02 * 0.02);
        }
        for (int i = 0; i < GENES * GENES; i++)
            s[i / GENES][i % GENES] += 0.1 * (js[i / GENES][i % GENES] + js[i % GENES][i / GENES]);
    }
    for (int gene = 0; gene < GENES; gene++) {
        expected += sqrt(s[gene][gene]) / GENES;
        k->genes[gene].noise = 0.02;
    }
    for (int seed = 0; seed < 4; seed++) {
        OK(ng_expression_noise(ctx, k, seed, &one));
        noise += one / 4;
    }
    ck_assert_double_eq_tol(noise / expected, 1, 0.02);
    if (graph->edges == 0)
        ck_assert_double_eq_tol(statistic_of(graph, "expression_noise", 0), 0.2, 0.005);
    netgrow_kinetics_free(k);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(read_outs_are_left_out_of_all_and_take_any_network)
{
    netgrow_graph *graph = small_graph(_i < 3, (int[]){0, 1, 3, 3}[_i], _i < 2 ? "" : "01 12 11");
    netgrow_table *all, *read_outs;
    OK(netgrow_measure(ctx, graph, "all", 0, &all));
    OK(netgrow_measure(ctx, graph, "readouts", 0, &read_outs));
    ck_assert_int_eq(netgrow_table_column_count(read_outs), _i < 3 ? 6 : 2);
    for (int i = 0; i < netgrow_table_column_count(read_outs); i++) {
        const char *name = netgrow_table_column_name(read_outs, i);
        ck_assert_int_eq(netgrow_table_column_type(all, name), NETGROW_COLUMN_NONE);
        SAME(statistic_of(graph, name, 0), number_at(read_outs, name, 0));
        ck_assert_msg(!isnan(number_at(read_outs, name, 0)) == (_i > 1 || (_i == 1 && i > 1)), "%s",
                      name);
    }
    netgrow_table_free(all);
    netgrow_table_free(read_outs);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, curves_are_those_of_all_sets_of_nodes, 0, 6);
    tcase_add_loop_test(tests, an_attack_takes_equal_degrees_at_random, 0, 3);
    tcase_add_loop_test(tests, sensitivity_is_that_of_all_states, 0, 4);
    tcase_add_loop_test(tests, knockouts_are_those_of_small_euler_steps, 0, 2);
    tcase_add_loop_test(tests, noise_is_that_of_the_linear_approximation, 0, 2);
    tcase_add_loop_test(tests, read_outs_are_left_out_of_all_and_take_any_network, 0, 4);
}
