/* The columns of the node table that single out nodes, and the motifs of one, against naive twins.
 */
#include "stats/samples.h"

#include "core/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    N = 40
};

/* paths[u][v] shortest paths of length[u][v] lead from u to v, or none. */
static void count_paths(int n, const bool *arc, int length[N][N], double paths[N][N])
{
    for (int u = 0; u < n; u++) {
        for (int v = 0; v < n; v++) {
            length[u][v] = u == v ? 0 : N;
            paths[u][v] = u == v;
        }
        for (int step = 1; step < n; step++) {
            for (int i = 0; i < n * n; i++) {
                if (arc[i] && length[u][i / n] == step - 1 && length[u][i % n] >= step) {
                    length[u][i % n] = step;
                    paths[u][i % n] += paths[u][i / n];
                }
            }
        }
    }
}

START_TEST(betweenness_and_reach)
{
    bool directed = _i % 2;
    netgrow_graph *graph =
        _i < 12 ? random_graph(directed, N, 20 + 8 * _i, _i) : sample_graph(directed, _i - 12, 20);
    int n = netgrow_graph_node_count(graph), length[N][N];
    bool *arc = adjacency_matrix(graph);
    double paths[N][N];
    netgrow_table *table;
    count_paths(n, arc, length, paths);
    OK(netgrow_node_table(ctx, graph, directed ? "reach,betweenness" : "readouts", 0, &table));
    for (int v = 0; v < n; v++) {
        double through = 0, reach = 0;
        for (int s = 0; s < n; s++) {
            reach += s != v && paths[v][s] > 0;
            for (int t = 0; t < n; t++)
                if (s != v && t != v && paths[s][t] > 0 &&
                    length[s][v] + length[v][t] == length[s][t])
                    through += paths[s][v] * paths[v][t] / paths[s][t];
        }
        SAME(number_at(table, "betweenness", v), directed ? through : through / 2);
        if (directed)
            SAME(number_at(table, "reach", v), reach);
    }
    free(arc);
    netgrow_table_free(table);
    netgrow_graph_free(graph);
}
END_TEST

static netgrow_graph *graph_of(bool directed, int32_t nodes, int64_t count, const int32_t *sources,
                               const int32_t *targets)
{
    netgrow_graph *graph;
    OK(netgrow_graph_new(ctx, directed, nodes, count, sources, targets, &graph));
    return graph;
}

/* Each diamond doubles the shortest paths. */
START_TEST(a_chain_of_diamonds_has_exact_reach_and_too_many_paths)
{
    enum {
        DIAMONDS = 1010,
        NODES = 3 * DIAMONDS + 1
    };
    static int32_t sources[4 * DIAMONDS], targets[4 * DIAMONDS];
    for (int i = 0; i < 4 * DIAMONDS; i++) {
        sources[i] = i / 4 * 3 + (int[]){0, 0, 1, 2}[i % 4];
        targets[i] = i / 4 * 3 + (int[]){1, 2, 3, 3}[i % 4];
    }
    netgrow_graph *graph = graph_of(true, NODES, NG_LENGTH(sources), sources, targets);
    netgrow_table *table;
    OK(netgrow_node_table(ctx, graph, "reach", 0, &table));
    for (int v = 0; v < NODES; v++)
        SAME(netgrow_table_integers(table, "reach")[v], NODES - 1 - v - (v % 3 == 1));
    netgrow_table_free(table);
    FAILS(netgrow_node_table(ctx, graph, "betweenness", 0, &table), NETGROW_ERROR_LIMIT, "1e300");
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(no_column_depends_on_threads)
{
    netgrow_graph *graph = signed_graph(true, 200, 500, 1);
    netgrow_table *tables[2];
    for (int i = 0; i < 2; i++) {
        OK(netgrow_context_set_threads(ctx, 1 + 2 * i));
        OK(netgrow_node_table(ctx, graph, "readouts", 3, &tables[i]));
    }
    for (int v = 0; v < 200; v++)
        for (int i = 2; i < 5; i++)
            ck_assert(number_at(tables[0], tables[0]->columns[i].name, v) ==
                      number_at(tables[1], tables[0]->columns[i].name, v));
    netgrow_table_free(tables[0]);
    netgrow_table_free(tables[1]);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(strength_is_that_of_the_downlinks_in_the_vmn)
{
    netgrow_graph *graph = random_graph(true, 20, 30 + 30 * _i, _i);
    bool *arc = adjacency_matrix(graph);
    double strength[20] = {0};
    netgrow_vmn *vmn;
    netgrow_table *table;
    OK(netgrow_vmn_new(ctx, graph, NETGROW_DOWNLINK_ALL, &vmn));
    for (int i = 0; i < 20 * 20 * 20; i++) {
        int root = i / 400, a = i / 20 % 20, b = i % 20;
        int64_t downlink, own;
        if (a >= b || !arc[root * 20 + a] || !arc[root * 20 + b])
            continue;
        OK(netgrow_vmn_find(ctx, vmn, root, a, b, &downlink));
        OK(netgrow_vmn_strength(ctx, vmn, downlink, &own));
        strength[root] += (double)own;
        strength[a] += (double)own;
        strength[b] += (double)own;
    }
    OK(netgrow_node_statistics(ctx, graph, &table));
    for (int v = 0; v < 20; v++)
        SAME(number_at(table, "vmn_strength", v), strength[v]);
    free(arc);
    netgrow_table_free(table);
    netgrow_vmn_free(vmn);
    netgrow_graph_free(graph);
}
END_TEST

static double count_of(const netgrow_table *listed, const char *motif, const char *role)
{
    double count = 0;
    for (int64_t row = 0; row < listed->rows; row++)
        if (strcmp(netgrow_table_texts(listed, "motif")[row], motif) == 0 &&
            strcmp(netgrow_table_texts(listed, "role")[row], role) == 0)
            count += number_at(listed, "count", row);
    return count;
}

START_TEST(roles_and_listed_motifs_are_those_of_all_tuples)
{
    enum {
        M = 12
    };
    bool directed = _i > 0;
    netgrow_graph *graph = signed_graph(directed, M, 30 + 25 * _i, _i);
    bool *matrix = adjacency_matrix(graph), (*arc)[M] = (bool(*)[M])matrix;
    netgrow_table *nodes, *listed;
    OK(netgrow_node_statistics(ctx, graph, &nodes));
    for (int v = 0; v < M; v++) {
        double mutual = 0, cycles = 0, as[3] = {0}, fans_out = 0, fans_in = 0;
        for (int i = 0; i < M * M; i++) {
            int a = i / M, b = i % M;
            mutual += a == b && arc[v][a] && arc[a][v];
            cycles += arc[v][a] && arc[a][b] && arc[b][v];
            as[0] += arc[v][a] && arc[a][b] && arc[v][b];
            as[1] += arc[a][v] && arc[v][b] && arc[a][b];
            as[2] += arc[a][b] && arc[b][v] && arc[a][v];
            for (int c = 0; a < b && c < M; c++) {
                fans_out += c != v && arc[v][a] && arc[v][b] && arc[c][a] && arc[c][b];
                fans_in += c != v && arc[a][v] && arc[b][v] && arc[a][c] && arc[b][c];
            }
        }
        OK(netgrow_node_motifs(ctx, graph, netgrow_table_texts(nodes, "name")[v], &listed));
        SAME(count_of(listed, directed ? "cycle" : "triangle", "member"),
             directed ? cycles : cycles / 2);
        SAME(count_of(listed, "mutual_pair", "member"), directed * mutual);
        SAME(count_of(listed, "bifan", "regulator"), directed * fans_out);
        SAME(count_of(listed, "bifan", "target"), directed * fans_in);
        for (int role = 0; directed && role < 3; role++) {
            const char *column =
                (const char *[]){"ffl_regulator", "ffl_intermediate", "ffl_target"}[role];
            SAME(number_at(nodes, column, v), as[role]);
            SAME(count_of(listed, "ffl", column + strlen("ffl_")), as[role]);
        }
        netgrow_table_free(listed);
    }
    FAILS(netgrow_node_motifs(ctx, graph, "crp", &listed), NETGROW_ERROR_ARGUMENT, "'crp'");
    free(matrix);
    netgrow_table_free(nodes);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(columns_come_as_named_and_read_outs_only_then)
{
    netgrow_graph *graph = small_graph(true, 3, "01 12"), *plain = small_graph(false, 3, "01 12");
    netgrow_table *table;
    OK(netgrow_node_table(ctx, graph, "ffl_target, reach,name,,ffls reach", 0, &table));
    ck_assert_int_eq(table->column_count, 5);
    for (int i = 0; i < 5; i++)
        ck_assert_str_eq(table->columns[i].name,
                         ((const char *[]){"name", "type", "ffl_target", "reach", "ffls"})[i]);
    netgrow_table_free(table);
    OK(netgrow_node_statistics(ctx, graph, &table));
    ck_assert_int_eq(netgrow_table_column_type(table, "betweenness"), NETGROW_COLUMN_NONE);
    netgrow_table_free(table);
    FAILS(netgrow_node_table(ctx, graph, "between", 0, &table), NETGROW_ERROR_ARGUMENT,
          "betweenness");
    FAILS(netgrow_node_table(ctx, plain, "reach", 0, &table), NETGROW_ERROR_DATA, "directed");
    netgrow_graph_free(graph);
    netgrow_graph_free(plain);
}
END_TEST

START_TEST(tables_are_sorted_stably_with_nan_last)
{
    static const struct {
        const char *column;
        int reverse, top;
        const char *rows;
    } cases[] = {{"real", 0, -1, "30412"}, {"real", 1, 9, "10432"}, {"text", 0, -1, "24130"},
                 {"text", 1, 3, "013"},    {"big", 0, -1, "21043"}, {"row", 0, 2, "43"},
                 {NULL, 0, 2, "01"},       {"big", 1, 0, ""}};
    const double reals[] = {-0.0, -INFINITY, NAN, 2.5, 0};
    const char *const texts[] = {"Zur", "crp", "", "CRP", "araC"};
    const ng_uint128 huge = (ng_uint128)1 << 100, bigs[] = {10, huge, huge + 1, 0, 9};
    netgrow_table *table, *sorted;
    OK(ng_table_new(ctx, 0, &table));
    OK(ng_table_add_columns(ctx, table, "row:i real:r text:t big:b"));
    for (int i = 0; i < 5; i++)
        OK(NG_ADD_ROW(ctx, table, NG_INTEGER(i), NG_REAL(reals[i]), NG_TEXT(texts[i]),
                      NG_BIG(bigs[i])));
    for (int i = 0; i < NG_LENGTH(cases); i++) {
        char rows[6] = "";
        OK(netgrow_table_sorted(ctx, table, cases[i].column, cases[i].reverse, cases[i].top,
                                &sorted));
        for (int64_t row = 0; row < sorted->rows; row++)
            rows[row] = (char)('0' + netgrow_table_integers(sorted, "row")[row]);
        ck_assert_str_eq(rows, cases[i].rows);
        netgrow_table_free(sorted);
    }
    FAILS(netgrow_table_sorted(ctx, table, "rows", 0, 1, &sorted), NETGROW_ERROR_ARGUMENT,
          "it has row, real");
    netgrow_table_free(table);
}
END_TEST

/* The first few targets have about half of the TFs or more, and the last of the runs also give
 * some of them the regulators of the target before. */
START_TEST(partners_with_popular_targets)
{
    enum {
        TFS = 150,
        TARGETS = 60
    };
    static int32_t sources[TFS * TARGETS], targets[TFS * TARGETS];
    uint64_t has[TFS] = {0}, state = _i;
    int count = 0;
    for (int i = 0; i < TFS * TARGETS; i++) {
        int tf = i / TARGETS, target = i % TARGETS;
        state = state * 6364136223846793005U + 1442695040888963407U;
        bool copies = _i >= 4 && target <= 3 * _i && target % 4 > 1;
        bool is_drawn = (state >> 33) % 100 < (target <= 3 * _i ? 95U - 12 * (target % 5) : 1);
        if ((copies ? has[tf] >> (target - 1) & 1 : is_drawn) ||
            (target == TARGETS - 1 && !has[tf])) {
            has[tf] |= UINT64_C(1) << target;
            sources[count] = tf;
            targets[count++] = TFS + target;
        }
    }
    double pairs = 0, overlap = 0;
    for (int a = 0; a < TFS; a++) {
        double best = 0;
        for (int b = 0; b < TFS; b++) {
            double shared = a == b ? 0 : __builtin_popcountll(has[a] & has[b]);
            pairs += a < b && shared > 0;
            best = fmax(best, shared / __builtin_popcountll(has[a] | has[b]));
        }
        overlap += best / TFS;
    }
    netgrow_graph *graph = graph_of(true, TFS + TARGETS, count, sources, targets);
    netgrow_table *record;
    OK(netgrow_measure(ctx, graph, "coregulating_pairs partner_overlap", 0, &record));
    SAME(number_at(record, "coregulating_pairs", 0), pairs);
    SAME(number_at(record, "partner_overlap", 0), overlap);
    netgrow_table_free(record);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, betweenness_and_reach, 0, 24);
    tcase_add_test(tests, a_chain_of_diamonds_has_exact_reach_and_too_many_paths);
    tcase_add_test(tests, no_column_depends_on_threads);
    tcase_add_loop_test(tests, strength_is_that_of_the_downlinks_in_the_vmn, 0, 3);
    tcase_add_loop_test(tests, roles_and_listed_motifs_are_those_of_all_tuples, 0, 4);
    tcase_add_test(tests, columns_come_as_named_and_read_outs_only_then);
    tcase_add_test(tests, tables_are_sorted_stably_with_nan_last);
    tcase_add_loop_test(tests, partners_with_popular_targets, 0, 7);
}
