/* The statistics that are followed edge by edge, against those that are measured anew. */
#include "support/models.h"

#include "graph/components.h"
#include "mimic/ledger.h"
#include "ensemble/results.h"

enum {
    NODES = 40,
    TFS = 12,
    THRESHOLDS = 8
};

/* Makes a goal of every statistic that can be one. */
static void follow_all(bool directed, struct ng_goals *goals, struct ng_selection **selection)
{
    static struct ng_profile profile;
    profile.count = 0;
    for (const struct ng_statistic *s = ng_statistics; s->name; s++) {
        double value = s == ng_statistics ? NODES : TFS; /* which asks for no other size or share */
        for (int k = 0; k < (ng_is_distribution(s) ? THRESHOLDS : 1); k++)
            OK(ng_profile_add(ctx, &profile, (struct ng_profile_row){s, 1 + k, value}));
    }
    ng_goals_choose(
        &profile, &(struct ng_order){NODES, directed ? TFS : 0, INT32_MAX, directed, false}, goals);
    OK(ng_selection_new(ctx, selection));
    for (int i = 0; i < goals->count; i++)
        ng_selection_add(*selection, goals->of[i].statistic);
    ck_assert_int_eq(ng_selection_size(*selection), directed ? 30 : 17);
}

static void assert_agrees(struct ng_ledger *ledger, struct ng_goals *goals,
                          const struct ng_selection *selection)
{
    netgrow_graph *graph;
    struct ng_results measured = {0};
    if (ledger->follow & NG_FOLLOW_TF_PAIRS)
        ng_tf_pairs_refresh(&ledger->wiring, &ledger->pairs);
    OK(ng_ledger_cascades(ledger));
    ng_ledger_read(ledger, goals);
    OK(ng_wiring_build(&ledger->wiring, &graph));
    OK(ng_results_observe(ctx, selection, graph, 0, &measured));
    for (const struct ng_goal *g = goals->of; g < goals->of + goals->count; g++) {
        double value =
            ng_measured(selection, ng_results_row(&measured, 0), g->statistic, g->threshold);
        ck_assert_msg(fabs(g->value - value) < 1e-6, "%s is %g, not %g", g->statistic->name,
                      g->value, value);
    }
    ng_results_free(&measured);
    netgrow_graph_free(graph);
}

START_TEST(it_agrees_with_the_registry_as_edges_come_and_go)
{
    static struct ng_goals goals;
    bool directed = _i % 2;
    netgrow_graph *graph = grown(directed ? "hierarchy tf_share=0.3" : "complexes", NODES, _i);
    struct ng_selection *selection;
    struct ng_ledger ledger = {0};
    struct ng_random *random;
    follow_all(directed, &goals, &selection);
    OK(ng_random_new(ctx, _i, 0, &random));
    OK(ng_ledger_init(ctx, graph, directed ? TFS : 0, goals.follow, &ledger));
    for (int step = 0; step < 3000; step++) {
        int32_t a = (int32_t)ng_random_below(random, directed ? TFS : NODES),
                b = (int32_t)ng_random_below(random, NODES);
        bool there = ng_wiring_link(&ledger.wiring, a, b) & NG_LINK_OUT;
        if (step % 100 == 0)
            assert_agrees(&ledger, &goals, selection);
        if (a != b && (there ? !directed || ledger.wiring.targets[a] > 1
                             : ng_random_chance(random, 0.03 + 0.05 * _i)))
            OK(ng_ledger_change(&ledger, a, b, there ? -1 : 1));
    }
    ng_free(random);
    ng_free(selection);
    ng_ledger_free(&ledger);
    netgrow_graph_free(graph);
}
END_TEST

START_TEST(a_search_from_both_ends_finds_the_components)
{
    netgrow_graph *graph = random_graph(false, NODES, 20 + 5 * _i, _i);
    struct ng_components components = {0};
    struct ng_ledger ledger = {0};
    OK(ng_components_find(ctx, graph, &components));
    OK(ng_ledger_init(ctx, graph, 0, 0, &ledger));
    for (int32_t a = 0; a < NODES; a++)
        for (int32_t b = 0; b < a; b++)
            ck_assert(ng_wiring_joins(&ledger.wiring, a, b) ==
                      (components.lowest[a] == components.lowest[b]));
    ng_components_free(&components);
    ng_ledger_free(&ledger);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_the_registry_as_edges_come_and_go, 0, 10);
    tcase_add_loop_test(tests, a_search_from_both_ends_finds_the_components, 0, 6);
}
