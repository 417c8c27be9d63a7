/* A user's model, in every job that takes one. */
#include "support/models.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_LINKS = 40
};

struct script {
    atomic_int calls;
    int fail_at, cancel_at; /* calls, from 1 */
    netgrow_status failure;
    double least_rewired; /* below which there is no network */
    const netgrow_graph *ready;
};

/* A ring in which each node links to the next `links`, or with the chance `rewired` to any. */
static netgrow_status grow_ring(netgrow_context *own, void *user, int32_t nodes,
                                const double *values, netgrow_random *random, netgrow_graph **graph)
{
    struct script *script = user;
    int call = ++script->calls, links = (int)values[0];
    if (values[0] != links || links < 1 || links > MOST_LINKS || values[1] < 0 || values[1] > 1)
        return netgrow_context_fail(own, NETGROW_ERROR_CALLBACK, "a value is out of its range");
    if (call == script->cancel_at)
        netgrow_context_cancel(netgrow_context_caller(own));
    if (values[1] < script->least_rewired)
        return netgrow_context_fail(own, NETGROW_ERROR_LIMIT, "too regular");
    if (script->ready)
        return netgrow_graph_copy(own, script->ready, graph);
    int64_t edges = (int64_t)nodes * links;
    int32_t *ends = malloc(2 * edges * sizeof *ends);
    for (int64_t e = 0; e < edges; e++) {
        ends[e] = (int32_t)(e / links);
        int64_t step = netgrow_random_real(random) < values[1]
                           ? netgrow_random_below(random, nodes - 1)
                           : e % links;
        ends[edges + e] = (int32_t)((ends[e] + 1 + step) % nodes);
    }
    netgrow_status status = netgrow_graph_new(own, 0, nodes, edges, ends, ends + edges, graph);
    free(ends);
    return call == script->fail_at ? netgrow_context_fail(own, script->failure, "no luck") : status;
}

static netgrow_model *ring_of(struct script *script, bool directed, double most_links,
                              double most_rewired)
{
    netgrow_model *model;
    OK(netgrow_model_new_custom(ctx, "ring", directed, 2, (const char *[]){"links", "rewired"},
                                (double[]){1, 0}, (double[]){most_links, most_rewired},
                                (int8_t[]){1, 0}, grow_ring, script, &model));
    return model;
}

static netgrow_graph *ring_graph(int links, double rewired, int32_t nodes)
{
    struct script script = {0};
    netgrow_model *model = ring_of(&script, false, MOST_LINKS, 1);
    netgrow_graph *graph;
    OK(netgrow_model_set_integer(ctx, model, "links", links));
    OK(netgrow_model_set_real(ctx, model, "rewired", rewired));
    OK(netgrow_grow(ctx, model, nodes, 7, &graph));
    netgrow_model_free(model);
    return graph;
}

/* Frees the graph and the models. */
static netgrow_status try_fit(netgrow_graph *graph, int count, netgrow_model **models,
                              const char *settings, netgrow_fit **fit)
{
    netgrow_options *options = options_of(netgrow_fit_options_new, settings);
    OK(netgrow_options_set_integer(ctx, options, "complete", 1));
    netgrow_status status = netgrow_fit_run_models(
        ctx, graph, count, (const netgrow_model *const *)models, NULL, options, 1, fit);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
    for (int i = 0; i < count; i++)
        netgrow_model_free(models[i]);
    return status;
}

static double reported(const netgrow_fit *fit, const char *parameter, const char *column)
{
    const netgrow_table *table = netgrow_fit_parameters(fit);
    return number_at(table, column, row_of(table, "parameter", parameter));
}

#define QUICK "budget=1500 statistics=edges,transitivity,max_degree"

START_TEST(it_is_recovered_and_ranked_on_any_number_of_threads)
{
    struct script script = {0};
    netgrow_fit *fit[2];
    for (int i = 0; i < 2; i++) {
        OK(netgrow_context_set_threads(ctx, 1 + 2 * i));
        netgrow_model *models[] = {model_of("mm-fitness"), ring_of(&script, false, 5, 1)};
        OK(try_fit(ring_graph(3, 0.2, 100), 2, models, QUICK, &fit[i]));
    }
    assert_same_table(netgrow_fit_ranking(fit[0]), netgrow_fit_ranking(fit[1]));
    assert_same_table(netgrow_fit_parameters(fit[0]), netgrow_fit_parameters(fit[1]));
    ck_assert_ptr_nonnull(strstr(netgrow_fit_verdict(*fit), "ring explains it best, clearly"));
    ck_assert_double_eq(reported(*fit, "links", "value_number"), 3);
    ck_assert_double_eq_tol(reported(*fit, "rewired", "value_number"), 0.2, 0.06);

    netgrow_model *best;
    netgrow_graph *graph;
    OK(netgrow_fit_model(ctx, *fit, 0, &best));
    netgrow_fit_free(fit[0]);
    netgrow_fit_free(fit[1]);
    OK(netgrow_grow(ctx, best, 50, 1, &graph));
    ck_assert_ptr_nonnull(strstr(netgrow_graph_origin(graph), "model=ring links=3 rewired=0."));
    netgrow_graph_free(graph);
    netgrow_model_free(best);
}

START_TEST(an_integer_of_many_values_is_found_along_an_axis)
{
    struct script script = {0};
    netgrow_model *model = ring_of(&script, false, MOST_LINKS, 1);
    netgrow_fit *fit;
    OK(try_fit(ring_graph(7, 0.3, 60), 1, &model, QUICK, &fit));
    ck_assert_double_eq(reported(fit, "links", "value_number"), 7);
    ck_assert_double_le(reported(fit, "links", "high_number"), 9);
    netgrow_fit_free(fit);
}

START_TEST(a_real_at_the_edge_of_its_range_is_not_determined)
{
    struct script script = {0};
    netgrow_model *model = ring_of(&script, false, 5, 0.12345);
    netgrow_fit *fit;
    OK(try_fit(ring_graph(3, _i ? 0 : 0.16, 150), 1, &model, QUICK, &fit));
    ck_assert_double_eq(reported(fit, "rewired", "at_edge"), !_i); /* nothing lies below 0 */
    ck_assert_double_eq(reported(fit, "rewired", "determined"), _i);
    ck_assert_double_le(reported(fit, "rewired", "high_number"), 0.12345);
    ck_assert_int_eq(strstr(netgrow_fit_verdict(fit), "rewired is at the edge") != NULL, !_i);
    netgrow_fit_free(fit);
}

START_TEST(a_fit_passes_over_values_that_give_no_network)
{
    struct script script = {.least_rewired = 0.1};
    netgrow_model *model = ring_of(&script, false, 5, 1);
    netgrow_graph *graph;
    netgrow_fit *fit;
    OK(netgrow_model_set_real(ctx, model, "rewired", 0));
    FAILS(netgrow_grow(ctx, model, 20, 1, &graph), NETGROW_ERROR_LIMIT, "ring failed: too regular");
    OK(try_fit(ring_graph(3, 0.3, 100), 1, &model, QUICK, &fit));
    ck_assert_double_eq_tol(reported(fit, "rewired", "value_number"), 0.3, 0.08);
    netgrow_fit_free(fit);
}

/* An error of the data would only leave a model of netgrow's out. */
START_TEST(its_failure_or_a_cancel_ends_a_fit)
{
    static const netgrow_status given[] = {NETGROW_ERROR_DATA, NETGROW_ERROR_MEMORY, NETGROW_OK},
                                seen[] = {NETGROW_ERROR_CALLBACK, NETGROW_ERROR_MEMORY,
                                          NETGROW_ERROR_CANCELLED};
    struct script script = {.fail_at = 30, .failure = given[_i], .cancel_at = given[_i] ? 0 : 30};
    netgrow_model *models[] = {ring_of(&script, false, 5, 1), model_of("mm-fitness")};
    netgrow_fit *fit;
    OK(netgrow_context_set_threads(ctx, 2));
    FAILS(try_fit(ring_graph(2, 0.3, 40), 2, models, QUICK, &fit), seen[_i],
          given[_i] ? "the model ring failed: no luck" : "cancelled");
    ck_assert_int_lt(script.calls, 300);
}

START_TEST(a_replicate_of_a_sweep_can_be_grown_again)
{
    struct script script = {0};
    netgrow_model *model = ring_of(&script, false, 5, 1);
    netgrow_options *options =
        options_of(netgrow_ensemble_options_new, "replicates=3 statistics=paws");
    netgrow_sweep *sweep;
    netgrow_ensemble *ensemble;
    netgrow_table *rows, *again;
    OK(netgrow_sweep_new(ctx, model, 200, &sweep));
    FAILS(netgrow_sweep_vary(ctx, sweep, "links", "2,6"), NETGROW_ERROR_ARGUMENT, "from 1 to 5");
    OK(netgrow_sweep_vary(ctx, sweep, "links", "2,3"));
    OK(netgrow_sweep_run(ctx, sweep, options, 5, &ensemble));
    OK(netgrow_ensemble_replicates(ctx, ensemble, &rows));
    ck_assert(number_at(rows, "paws", 4) != number_at(rows, "paws", 5));
    netgrow_graph *graph;
    OK(netgrow_grow_replicate(ctx, model, 200, 5, 2, &graph));
    OK(netgrow_measure(ctx, graph, "paws", 1, &again));
    ck_assert_double_eq(number_at(again, "paws", 0), number_at(rows, "paws", 5));
    netgrow_graph_free(graph);
    netgrow_table_free(again);
    netgrow_table_free(rows);
    netgrow_ensemble_free(ensemble);
    netgrow_sweep_free(sweep);
    netgrow_options_free(options);
    netgrow_model_free(model);
}

START_TEST(its_own_signs_stay_and_a_shared_graph_is_left_alone)
{
    const char *text = "a\tb\t-\na\tc\t?\nc\tc\t-\nc\td\t?\n";
    netgrow_graph *ready, *graph, *expected;
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), NULL, &ready, NULL));
    struct script script = {.ready = ready};
    netgrow_model *model = ring_of(&script, true, 5, 1), *wrong = ring_of(&script, false, 5, 1);
    FAILS(netgrow_grow(ctx, wrong, 4, 1, &graph), NETGROW_ERROR_CALLBACK, "declared undirected");
    OK(netgrow_grow(ctx, model, 4, 1, &graph));
    ck_assert(netgrow_graph_origin(graph) && !netgrow_graph_origin(ready));
    netgrow_graph_free(graph);

    OK(netgrow_model_set_real(ctx, model, "activation", 1));
    OK(netgrow_model_set_real(ctx, model, "autoregulation", 1));
    OK(netgrow_grow(ctx, model, 4, 1, &graph));
    text = "a\tb\t-\na\tc\t+\nc\tc\t-\nc\td\t+\n";
    OK(netgrow_graph_read_memory(ctx, text, (int64_t)strlen(text), NULL, &expected, NULL));
    assert_same_graph(graph, expected);
    netgrow_graph_free(expected);
    netgrow_graph_free(graph);
    netgrow_graph_free(ready);
    netgrow_model_free(wrong);
    netgrow_model_free(model);
}

static const struct {
    const char *model, *parameter;
    double low, high;
    const char *words;
} declarations[] = {
    {"kernel", "x", 0, 1, "has a model kernel of its own"},
    {"my model", "x", 0, 1, "the name of a model"},
    {"a2345678901234567890123456789012345678901", "x", 0, 1, "up to 39"},
    {"mine", "x#", 0, 1, "the name of a parameter"},
    {"mine", NULL, 0, 1, "the name of a parameter"},
    {"mine", "activation", 0, 1, "has activation already"},
    {"mine", "nodes", 0, 1, "has nodes already"},
    {"mine", "x", 1, 1, "low end below its high end"},
    {"mine", "x", 0, INFINITY, "low end below its high end"},
    {"mine", "x", NAN, 1, "low end below its high end"},
    {"mine", "x", 0, 1.5, "is an integer"},
};

START_TEST(bad_declarations_are_refused)
{
    netgrow_model *model;
    FAILS(netgrow_model_new_custom(ctx, declarations[_i].model, 1, 1, &declarations[_i].parameter,
                                   &declarations[_i].low, &declarations[_i].high, (int8_t[]){1},
                                   grow_ring, NULL, &model),
          NETGROW_ERROR_ARGUMENT, declarations[_i].words);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_is_recovered_and_ranked_on_any_number_of_threads);
    tcase_add_test(tests, an_integer_of_many_values_is_found_along_an_axis);
    tcase_add_loop_test(tests, a_real_at_the_edge_of_its_range_is_not_determined, 0, 2);
    tcase_add_test(tests, a_fit_passes_over_values_that_give_no_network);
    tcase_add_loop_test(tests, its_failure_or_a_cancel_ends_a_fit, 0, 3);
    tcase_add_test(tests, a_replicate_of_a_sweep_can_be_grown_again);
    tcase_add_test(tests, its_own_signs_stay_and_a_shared_graph_is_left_alone);
    tcase_add_loop_test(tests, bad_declarations_are_refused, 0, NG_LENGTH(declarations));
}
