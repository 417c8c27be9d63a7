/* The statistics that are followed edge by edge, against those that are measured anew. */
#include "support/models.h"

#include "ensemble/results.h"
#include "graph/components.h"
#include "refine/descent.h"
#include "refine/refine.h"

enum {
    NODES = 40,
    TFS = 12,
    THRESHOLDS = 8
};

/* A grown network, with a goal for every statistic that can be one. */
static struct {
    netgrow_graph *grown;
    struct ng_constraints constraints;
    struct ng_goals goals;
    struct ng_selection *selection;
    struct ng_incremental statistics;
    struct ng_move_sampler sampler;
    int draws;
} t;

static const char *model_for(bool directed)
{
    return directed ? "hierarchy tf_share=0.3" : "complexes";
}

static void measure_anew(const netgrow_graph *graph, struct ng_goals *goals)
{
    struct ng_results measured = {0};
    OK(ng_results_observe(ctx, t.selection, graph, 0, &measured));
    ng_goals_read(goals, t.selection, ng_results_row(&measured, 0));
    ng_results_free(&measured);
}

/* The targets are the values of another network of the model. */
static void set_up(bool directed, uint64_t seed, bool with_surveyed)
{
    static struct ng_goals other;
    netgrow_graph *graph = grown(model_for(directed), NODES, 100 + seed);
    memset(&t, 0, sizeof t);
    t.grown = grown(model_for(directed), NODES, seed);
    t.constraints =
        (struct ng_constraints){NODES, directed ? TFS : 0, INT32_MAX, .directed = directed};
    OK(ng_selection_new(ctx, &t.selection));
    other.count = 0;
    for (const struct ng_statistic *s = ng_statistics; s->name; s++) {
        if (!s->incremental.exists || (ng_is_surveyed(s) && !with_surveyed) ||
            !(s->suits & ng_network_kind(directed)))
            continue;
        ng_selection_add(t.selection, s);
        for (int k = 0; k < (ng_is_distribution(s) ? THRESHOLDS : 1); k++)
            other.of[other.count++] = (struct ng_goal){.statistic = s, .threshold = 1 + k};
    }
    ck_assert_int_eq(ng_selection_size(t.selection),
                     (directed ? 39 : 21) + (directed ? 5 : 7) * with_surveyed);
    measure_anew(graph, &other);
    netgrow_graph_free(graph);
    for (struct ng_goal *goal = other.of; goal < other.of + other.count; goal++) {
        goal->target = goal->value;
        ng_goals_add(&t.goals, *goal, 0, &t.constraints);
    }
    t.sampler =
        (struct ng_move_sampler){.wiring = &t.statistics.wiring, .constraints = &t.constraints};
    OK(ng_random_new(ctx, seed, 0, &t.sampler.random));
    OK(ng_incremental_init(ctx, t.grown, t.constraints.tfs, t.goals.upkeep, &t.statistics));
    OK(ng_move_sampler_init(t.grown, &t.sampler));
}

static void tear_down(void)
{
    ng_free(t.sampler.random);
    ng_move_sampler_free(&t.sampler);
    ng_incremental_free(&t.statistics);
    ng_free(t.selection);
    netgrow_graph_free(t.grown);
}

/* Without a refresh, the overlap of partners is only a lower bound. */
static void assert_agrees(bool refreshed)
{
    static struct ng_goals followed, measured;
    netgrow_graph *graph;
    followed = measured = t.goals;
    ng_incremental_read(&t.statistics, &followed);
    OK(ng_wiring_build(&t.statistics.wiring, &graph));
    measure_anew(graph, &measured);
    netgrow_graph_free(graph);
    for (int i = 0; i < measured.count; i++) {
        const struct ng_statistic *s = measured.of[i].statistic;
        double excess = followed.of[i].value - measured.of[i].value;
        bool is_bound = !refreshed && s->incremental.upkeep == NG_UPKEEP_OVERLAPS;
        if (isnan(followed.of[i].value) && isnan(measured.of[i].value))
            continue;
        if (!((is_bound ? excess : fabs(excess)) < 1e-6))
            ck_abort_msg("%s is %g, not %g", s->name, followed.of[i].value, measured.of[i].value);
    }
}

START_TEST(it_agrees_with_the_registry_as_edges_come_and_go)
{
    bool directed = _i % 2;
    set_up(directed, _i, false);
    const struct ng_wiring *w = &t.statistics.wiring;
    for (int step = 0; step < 3000; step++) {
        int32_t a = (int32_t)ng_random_below(t.sampler.random, directed ? TFS : NODES),
                b = (int32_t)ng_random_below(t.sampler.random, NODES);
        bool there = ng_wiring_link(w, a, b) & NG_LINK_OUT;
        if (step % 100 == 0) {
            OK(ng_incremental_refresh(&t.statistics));
            assert_agrees(true);
        }
        if (a == b || (there ? directed && w->targets[a] == 1
                             : !ng_random_chance(t.sampler.random, 0.03 + 0.05 * _i)))
            continue;
        OK(ng_incremental_try(&t.statistics,
                              &(struct ng_move){.count = 1, .of = {{a, b, there ? -1 : 1}}}));
        ng_incremental_keep(&t.statistics);
    }
    tear_down();
}
END_TEST

START_TEST(an_undone_move_leaves_every_value_as_it_was)
{
    set_up(_i % 2, _i, false);
    OK(ng_incremental_refresh(&t.statistics));
    const struct ng_move_kind *kinds = _i % 2 ? ng_promoter_moves : ng_link_moves;
    for (const struct ng_move_kind *kind = kinds; kind->draw; kind++) {
        for (int step = 0; step < 150; step++) {
            struct ng_move move;
            if (!kind->draw(&t.sampler, &move))
                continue;
            OK(ng_incremental_try(&t.statistics, &move));
            OK(ng_incremental_cascades(&t.statistics));
            OK(ng_incremental_undo(&t.statistics, &move));
            assert_agrees(true);
        }
    }
    tear_down();
}
END_TEST

/* Sees the state in which the descent has left each of its first moves, kept or undone. */
static bool draw_and_check(const struct ng_move_sampler *sampler, struct ng_move *move)
{
    if (t.draws++ >= 1000)
        return false;
    assert_agrees(false);
    return (t.constraints.directed ? ng_promoter_moves : ng_link_moves)->draw(sampler, move);
}

START_TEST(a_descent_decides_each_move_on_true_values)
{
    set_up(_i % 2, _i, false);
    const struct ng_move_kind kinds[] = {{draw_and_check, 0.25, _i % 2}, {0}};
    OK(ng_descend(&t.statistics, &t.sampler, kinds, &t.goals));
    ck_assert_int_ge(t.draws, 1000);
    tear_down();
}
END_TEST

START_TEST(a_descent_lowers_the_loss_and_keeps_the_network_whole)
{
    netgrow_graph *refined;
    int64_t components;
    set_up(_i % 2, _i, false);
    measure_anew(t.grown, &t.goals);
    double before = ng_goals_loss(&t.goals);
    OK(ng_refine_wiring(ctx, t.grown, &t.constraints, &t.goals, t.sampler.random, &refined));
    double stated = ng_goals_loss(&t.goals);
    measure_anew(refined, &t.goals);
    ck_assert_double_eq_tol(ng_goals_loss(&t.goals), stated, 1e-3);
    ck_assert_double_lt(stated, before / 10);
    OK(netgrow_component_count(ctx, refined, &components));
    ck_assert_int_eq(components, 1);
    for (int32_t v = 0; refined->directed && v < NODES; v++)
        ck_assert(ng_is_tf(refined, v) == (v < TFS));
    netgrow_graph_free(refined);
    tear_down();
}
END_TEST

/* The partition is the one that is followed, and its sums are counted anew. */
static void assert_partition_agrees(void)
{
    const struct ng_wiring *w = &t.statistics.wiring;
    const int32_t *community = t.statistics.partition.community;
    double size[NODES] = {0}, volume[NODES] = {0}, inner[NODES] = {0}, ends = 0;
    double modularity = 0, conductance = 0, entropy = 0;
    for (int32_t a = 0; a < NODES; a++) {
        size[community[a]]++;
        for (int32_t b = 0; b < NODES; b++) {
            bool linked = a != b && ng_wiring_link(w, a, b);
            ends += linked;
            volume[community[a]] += linked;
            inner[community[a]] += linked && community[a] == community[b];
        }
    }
    for (int c = 0; c < NODES; c++) {
        modularity += inner[c] / ends - pow(volume[c] / ends, 2);
        conductance += volume[c] > 0 ? size[c] / NODES * (1 - inner[c] / volume[c]) : 0;
        entropy -= size[c] > 0 ? size[c] / NODES * log(size[c] / NODES) : 0;
    }
    const struct ng_running *r = &t.statistics.running;
    ck_assert_double_eq_tol(ng_running_modularity(r, 0), modularity, 1e-9);
    ck_assert_double_eq_tol(ng_running_conductance(r, 0), conductance, 1e-9);
    ck_assert_double_eq_tol(ng_running_effective_communities(r, 0),
                            exp(entropy - r->sums.joined_entropy), 1e-9);
}

START_TEST(a_partition_is_followed_through_moves_that_are_kept_and_undone)
{
    struct ng_incremental *x = &t.statistics;
    int32_t before[NODES];
    int relocated = 0;
    set_up(_i % 2, _i, true);
    OK(ng_survey(&x->wiring, &t.goals, t.sampler.random, &x->survey, &x->partition,
                 &x->running.sums));
    for (int step = 0; step < 200; step++) {
        struct ng_move move;
        if (!(_i % 2 ? ng_promoter_moves + 1 : ng_link_moves)->draw(&t.sampler, &move))
            continue;
        memcpy(before, x->partition.community, sizeof before);
        OK(ng_incremental_try(x, &move));
        assert_partition_agrees();
        relocated += memcmp(before, x->partition.community, sizeof before) != 0;
        bool keeps = step % 4 == 0;
        for (int i = 0; i < move.count; i++)
            keeps &= ng_wiring_joins(&x->wiring, move.of[i].source, move.of[i].target);
        if (keeps) {
            ng_incremental_keep(x);
            ng_move_sampler_follow(&t.sampler, &move);
            continue;
        }
        OK(ng_incremental_undo(x, &move));
        ck_assert_mem_eq(before, x->partition.community, sizeof before);
        assert_partition_agrees();
    }
    ck_assert_int_gt(relocated, 0);
    tear_down();
}
END_TEST

/* The core and the prey are those of the survey, and their sums are counted anew. */
START_TEST(the_core_and_the_cover_are_followed_between_surveys)
{
    struct ng_incremental *x = &t.statistics;
    const struct ng_survey *s = &x->survey;
    set_up(false, _i, true);
    OK(ng_survey(&x->wiring, &t.goals, t.sampler.random, &x->survey, &x->partition,
                 &x->running.sums));
    for (int step = 0; step < 60; step++) {
        struct ng_move move;
        double paths = 0, closed = 0, cover = 0;
        if (!ng_link_moves->draw(&t.sampler, &move))
            continue;
        OK(ng_incremental_try(x, &move));
        if (step % 2 || move.of[0].change < 0)
            OK(ng_incremental_undo(x, &move));
        for (int32_t v = 0; v < NODES; v++) {
            int prey = 0;
            for (int32_t u = 0; u < NODES; u++) {
                if (u == v || !ng_wiring_link(&x->wiring, u, v))
                    continue;
                prey += s->is_prey[u];
                for (int32_t w = 0; w < u; w++) {
                    bool is_path = s->core[u] + s->core[v] + s->core[w] == 3 * s->deepest &&
                                   w != v && ng_wiring_link(&x->wiring, v, w);
                    paths += is_path;
                    closed += is_path && ng_wiring_link(&x->wiring, u, w);
                }
            }
            cover += s->is_prey[v] ? prey / 2.0 : prey > 0;
        }
        ck_assert(x->running.sums.core_paths.all == paths);
        ck_assert(x->running.sums.core_paths.closed == closed);
        ck_assert(x->running.sums.vertex_cover == cover);
    }
    tear_down();
}
END_TEST

START_TEST(a_search_from_both_ends_finds_the_components)
{
    netgrow_graph *graph = random_graph(false, NODES, 20 + 5 * _i, _i);
    struct ng_components components = {0};
    struct ng_incremental statistics = {0};
    OK(ng_components_find(ctx, graph, &components));
    OK(ng_incremental_init(ctx, graph, 0, 0, &statistics));
    for (int32_t a = 0; a < NODES; a++)
        for (int32_t b = 0; b < a; b++)
            ck_assert(ng_wiring_joins(&statistics.wiring, a, b) ==
                      (components.lowest[a] == components.lowest[b]));
    ng_components_free(&components);
    ng_incremental_free(&statistics);
    netgrow_graph_free(graph);
}
END_TEST

/* The twin gives each gene a label, and a new one when it leaves its operon alone. */
START_TEST(operons_follow_the_genes_that_leave_and_join)
{
    int32_t label[NODES], fresh = NODES, joins = 0;
    netgrow_graph *graph;
    set_up(true, _i, false);
    memcpy(label, ng_attribute_named(&t.grown->attributes, NG_OPERON)->integers, sizeof label);
    for (int step = 0; step < 60; step++) {
        struct ng_move move;
        if (!ng_promoter_moves[1].draw(&t.sampler, &move) || move.of[move.count - 1].change < 0)
            continue;
        OK(ng_incremental_try(&t.statistics, &move));
        ng_incremental_keep(&t.statistics);
        ng_move_sampler_follow(&t.sampler, &move);
        if (move.leaver >= 0)
            label[move.leaver] = move.host >= 0 ? label[move.host] : fresh++;
        joins += move.host >= 0;
    }
    ck_assert_int_gt(joins, 3);
    OK(ng_wiring_build(&t.statistics.wiring, &graph));
    OK(ng_attributes_copy(ctx, &t.grown->attributes, NODES, NULL, &graph->attributes));
    ng_move_sampler_label(&t.sampler, graph);
    const int32_t *operon = ng_attribute_named(&graph->attributes, NG_OPERON)->integers;
    for (int32_t a = 0; a < NODES; a++)
        for (int32_t b = 0; b < a; b++)
            ck_assert((operon[a] == operon[b]) == (label[a] == label[b]));
    netgrow_graph_free(graph);
    tear_down();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_the_registry_as_edges_come_and_go, 0, 10);
    tcase_add_loop_test(tests, an_undone_move_leaves_every_value_as_it_was, 0, 4);
    tcase_add_loop_test(tests, a_descent_decides_each_move_on_true_values, 0, 4);
    tcase_add_loop_test(tests, a_descent_lowers_the_loss_and_keeps_the_network_whole, 0, 4);
    tcase_add_loop_test(tests, a_partition_is_followed_through_moves_that_are_kept_and_undone, 0,
                        4);
    tcase_add_loop_test(tests, the_core_and_the_cover_are_followed_between_surveys, 0, 4);
    tcase_add_loop_test(tests, a_search_from_both_ends_finds_the_components, 0, 6);
    tcase_add_loop_test(tests, operons_follow_the_genes_that_leave_and_join, 0, 3);
}
