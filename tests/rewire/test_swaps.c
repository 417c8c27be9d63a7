/* Swaps and their forecasts, against a matrix and against the sums after a swap is really made. */
#include "support/support.h"

#include "rewire/forecast.h"

#include <stdlib.h>

enum {
    NODES = 30
};

static struct {
    netgrow_graph *graph;
    struct ng_arcs arcs;
    struct ng_random *random;
} t;

static void set_up(bool directed, bool keep_mutual, uint64_t seed)
{
    memset(&t, 0, sizeof t);
    t.graph = signed_graph(directed, NODES, 70 + 10 * (int64_t)seed, seed);
    OK(ng_arcs_init(ctx, t.graph, keep_mutual, &t.arcs));
    OK(ng_random_new(ctx, seed, 0, &t.random));
}

static void tear_down(void)
{
    ng_free(t.random);
    ng_arcs_free(&t.arcs);
    netgrow_graph_free(t.graph);
}

static void draw(int32_t *p, int32_t *q)
{
    enum ng_swap_kind kind;
    do {
        kind = t.graph->directed && ng_random_chance(t.random, 0.7) ? NG_SWAP_TFS : NG_SWAP_GENES;
        ng_draw_swap(&t.arcs, kind, t.random, p, q);
    } while (!ng_can_swap(&t.arcs, kind, *p, *q));
}

/* A node has its self-loop, its degrees and, if directed, the signs of its targets. */
struct census {
    int loop[NODES], in[NODES], out[NODES], mutual[NODES], signs[NODES][4];
};

static struct census census_of(const netgrow_graph *graph, bool with_mutual)
{
    struct census census = {0};
    int *sign = sign_matrix(graph);
    for (int32_t i = 0; i < graph->loops; i++)
        census.loop[graph->loop_node[i]] = 1 + graph->data.sign[graph->edges + i];
    for (int u = 0; u < NODES; u++) {
        for (int v = 0; v < NODES; v++) {
            if (u == v || sign[u * NODES + v] < 0)
                continue;
            census.out[u]++;
            census.in[v]++;
            census.mutual[u] += with_mutual && sign[v * NODES + u] >= 0;
            census.signs[graph->directed ? u : 0][sign[u * NODES + v]]++;
        }
    }
    free(sign);
    return census;
}

START_TEST(swaps_keep_what_each_node_has_and_can_be_undone)
{
    enum {
        SWAPS = 300
    };
    bool keep_mutual = _i % 3 == 2;
    int32_t p[SWAPS], q[SWAPS];
    netgrow_graph *built;
    set_up(_i % 3 > 0, keep_mutual, _i);
    struct census before = census_of(t.graph, keep_mutual);
    for (int i = 0; i < SWAPS; i++) {
        draw(&p[i], &q[i]);
        ng_swap_arcs(&t.arcs, p[i], q[i]);
    }
    OK(ng_arcs_build(ctx, &t.arcs, &built));
    struct census after = census_of(built, keep_mutual);
    ck_assert_mem_eq(&before, &after, sizeof before);
    ck_assert_mem_ne(built->out.node, t.graph->out.node, built->edges * sizeof(int32_t));
    netgrow_graph_free(built);
    for (int i = SWAPS - 1; i >= 0; i--)
        ng_swap_arcs(&t.arcs, p[i], q[i]);
    OK(ng_arcs_build(ctx, &t.arcs, &built));
    assert_same_graph(built, t.graph);
    netgrow_graph_free(built);
    tear_down();
}
END_TEST

static void make_swap(struct ng_incremental *statistics, int32_t p, int32_t q)
{
    int32_t a = t.arcs.tail[p], b = t.arcs.head[p], c = t.arcs.tail[q], d = t.arcs.head[q];
    OK(ng_incremental_try(
        statistics,
        &(struct ng_move){.count = 4, .of = {{a, b, -1}, {c, d, -1}, {a, d, 1}, {c, b, 1}}}));
    ng_incremental_keep(statistics);
    ng_swap_arcs(&t.arcs, p, q);
}

START_TEST(a_forecast_tells_what_the_swap_then_does)
{
    static const char *const names[] = {"transitivity",  "mean_clustering", "weighted_clustering",
                                        "assortativity", "mean_knn",        "modularity",
                                        "ffls",          "bifans",          "coregulating_pairs",
                                        "promoter_share"};
    static struct ng_goals goals;
    struct ng_aim aims[NG_LENGTH(names)], *listed[NG_LENGTH(names)];
    struct ng_incremental statistics = {0};
    struct ng_forecast forecast = {.arcs = &t.arcs, .statistics = &statistics};
    int32_t community[NODES], p, q, changed[NG_LENGTH(names)] = {0};
    bool directed = _i % 2;
    set_up(directed, true, _i);
    goals.count = directed ? NG_LENGTH(names) : 6;
    for (int i = 0; i < goals.count; i++) {
        goals.of[i].statistic = aims[i].statistic = ng_statistic_named(ng_span_of(names[i]));
        listed[i] = &aims[i];
    }
    for (int32_t v = 0; v < NODES; v++)
        community[v] = v % 3;
    OK(ng_incremental_init(ctx, t.arcs.graph, t.arcs.tfs, directed ? NG_UPKEEP_TF_PAIRS : 0,
                           &statistics));
    OK(ng_incremental_partition(&statistics, community));
    ng_incremental_read(&statistics, &goals);
    ng_forecast_prepare(&forecast, goals.count, listed);
    ck_assert_int_eq(forecast.count, goals.count);
    for (int step = 0; step < 400; step++) {
        double change[NG_FORECAST_SUMS];
        draw(&p, &q);
        if (directed && t.arcs.twin[p] >= 0)
            continue;
        for (int i = 0; i < goals.count; i++)
            aims[i].value = goals.of[i].value;
        ng_forecast_changes(&forecast, p, q, change);
        make_swap(&statistics, p, q);
        ng_incremental_read(&statistics, &goals);
        for (const struct ng_forecast_line *line = forecast.lines;
             line < forecast.lines + forecast.count; line++) {
            double real = goals.of[line->aim - aims].value - line->aim->value;
            if (!(fabs(line->slope * change[line->sum] - real) < 1e-9))
                ck_abort_msg("%s changed by %g", line->aim->statistic->name, real);
            changed[line->aim - aims] += fabs(real) > 1e-9;
        }
    }
    for (int i = 0; i < goals.count; i++)
        ck_assert_msg(changed[i] > 0, "%s never changed", names[i]);
    ng_incremental_free(&statistics);
    tear_down();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, swaps_keep_what_each_node_has_and_can_be_undone, 0, 9);
    tcase_add_loop_test(tests, a_forecast_tells_what_the_swap_then_does, 0, 6);
}
