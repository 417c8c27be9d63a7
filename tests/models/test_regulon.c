#include "support/models.h"

#include "graph/graph.h"

#include <gsl/gsl_randist.h>
#include <math.h>

/* The manual's description, on a matrix, with GSL's own gamma and Poisson draws. */
struct naive {
    struct twin *twin;
    int nodes, tfs, rank[TWIN_NODES]; /* from 1; 0 for a gene */
    double log_reach[TWIN_NODES];
};

static bool happens(const struct naive *n, const char *parameter)
{
    return ng_random_unit(n->twin->random) < twin_parameter(n->twin, parameter);
}

/* A uniform regulator or target of v, or -1. */
static int any_linked(const struct naive *n, int v, bool regulator)
{
    int chosen = -1;
    for (int w = 0, seen = 0; v >= 0 && w < n->nodes; w++)
        if ((regulator ? n->twin->link[w][v] : n->twin->link[v][w]) &&
            ng_random_below(n->twin->random, ++seen) == 0)
            chosen = w;
    return chosen;
}

static int by_reach(const struct naive *n, double power)
{
    double total = 0, novelty = twin_parameter(n->twin, "novelty");
    int chosen = 0;
    for (int v = 0; v < n->nodes; v++) {
        double weight = n->rank[v] ? exp(power * n->log_reach[v]) * pow(n->rank[v], novelty) : 0;
        if (ng_random_unit(n->twin->random) * (total += weight) < weight)
            chosen = v;
    }
    return chosen;
}

static void recruit(const struct naive *n, int v, int least, const char *mean)
{
    gsl_rng *gsl = &n->twin->random->gsl;
    double variance = pow(twin_parameter(n->twin, "input_spread"), 2);
    double rate =
        (twin_parameter(n->twin, mean) - least) * gsl_ran_gamma(gsl, 1 / variance, variance);
    int wanted = (int)fmin(n->tfs, least + gsl_ran_poisson(gsl, rate));
    for (int tries = 0, have = 0; tries < 4 * wanted && have < wanted; tries++) {
        int known = any_linked(n, v, true), tf = -1;
        if (happens(n, "feedforward"))
            tf = any_linked(n, known, true);
        else if (happens(n, "coregulation"))
            tf = any_linked(n, any_linked(n, known, false), true);
        if (tf < 0 || n->twin->link[tf][v])
            tf = by_reach(n, wanted == 1 ? twin_parameter(n->twin, "solo_reach") : 1);
        have += !n->twin->link[tf][v];
        n->twin->link[tf][v] = true;
    }
}

static void make_tf(struct naive *n, int v)
{
    n->rank[v] = ++n->tfs;
    n->log_reach[v] =
        gsl_ran_gaussian(&n->twin->random->gsl, twin_parameter(n->twin, "reach_spread"));
}

static void grow_naively(struct twin *twin)
{
    struct naive n = {.twin = twin};
    twin->link[0][1] = true;
    make_tf(&n, 0);
    for (int v = 2, head = 1; v < TWIN_NODES; v++) {
        n.nodes = v + 1;
        if (happens(&n, "tf_share")) {
            recruit(&n, v, 0, "tf_inputs");
            for (int w = 0; w < v; w++)
                twin->link[v][w] = twin->link[w][v] && happens(&n, "feedback");
            if (any_linked(&n, v, false) < 0)
                twin->link[v][ng_random_below(twin->random, v)] = true;
            make_tf(&n, v);
        } else if (happens(&n, "operon")) {
            for (int w = 0; w < v; w++)
                twin->link[w][v] = twin->link[w][head];
        } else {
            recruit(&n, head = v, 1, "gene_inputs");
        }
    }
}

static const char *const settings[] = {
    "regulon tf_share=0.25",
    "regulon tf_share=0.4 gene_inputs=4 tf_inputs=3 input_spread=0.3 reach_spread=1 novelty=-1 "
    "solo_reach=2 operon=0.1 feedforward=0.2 coregulation=0.8 feedback=0.3"};

START_TEST(it_agrees_with_its_naive_twin)
{
    assert_agrees_with_twin(settings[_i], grow_naively);
}

static const char *const extremes[] = {
    "regulon", "regulon tf_share=0 operon=1", "regulon tf_share=1 tf_inputs=0",
    "regulon gene_inputs=500 tf_inputs=500 input_spread=0 feedback=1 feedforward=1",
    "regulon input_spread=10 reach_spread=6 solo_reach=4 novelty=10 coregulation=1"};

START_TEST(it_is_connected_and_simple_at_any_setting)
{
    netgrow_graph *graph = grown(extremes[_i], 1500, 1);
    int64_t components;
    OK(netgrow_component_count(ctx, graph, &components));
    ck_assert_int_eq(components, 1);
    ck_assert_int_eq(graph->nodes, 1500);
    ck_assert_int_eq(graph->loops, 0);
    ck_assert_ptr_null(graph->data.repeats);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_its_naive_twin, 0, NG_LENGTH(settings));
    tcase_add_loop_test(tests, it_is_connected_and_simple_at_any_setting, 0, NG_LENGTH(extremes));
}
