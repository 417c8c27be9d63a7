#include "support/models.h"

#include "infer/ages/boosting.h"
#include "infer/ages/clues.h"

#include <stdlib.h>
#include <string.h>

struct ages {
    netgrow_table *rows, *summary;
};

static struct ages ages_of(const netgrow_graph *graph, const char *model_text, const char *settings)
{
    struct ages ages;
    netgrow_model *model = model_of(model_text);
    netgrow_options *options = options_of(netgrow_ages_options_new, settings);
    OK(netgrow_ages(ctx, graph, model, options, 1, &ages.rows, &ages.summary));
    netgrow_options_free(options);
    netgrow_model_free(model);
    return ages;
}

static void free_ages(struct ages ages)
{
    netgrow_table_free(ages.rows);
    netgrow_table_free(ages.summary);
}

static bool says(struct ages ages, const char *words)
{
    return strstr(netgrow_table_texts(ages.summary, "verdict")[0], words) != NULL;
}

/* The naive twin: all nodes with at most k neighbours left go at once, and k rises when none can.
 */
START_TEST(onion_layers_agree_with_their_definition)
{
    enum {
        NODES = 50
    };
    netgrow_graph *graph = random_graph(_i % 2, NODES, 40 + INT64_C(60) * _i, _i);
    bool *link = adjacency_matrix(graph);
    struct ng_clues clues = {0};
    int layer[NODES] = {0};
    OK(ng_find_clues(ctx, graph, &clues));
    for (int k = 0, next = 1, left = NODES; left > 0;) {
        int before = left;
        for (int v = 0; v < NODES; v++) {
            int degree = 0;
            for (int w = 0; w < NODES; w++)
                degree += (link[v * NODES + w] || link[w * NODES + v]) &&
                          (layer[w] == 0 || layer[w] == next);
            if (layer[v] == 0 && degree <= k) {
                ck_assert_int_eq(clues.of[v][NG_CLUE_LAYER], layer[v] = next);
                left--;
            }
        }
        *(left < before ? &next : &k) += 1;
    }
    free(link);
    ng_clues_free(&clues);
    netgrow_graph_free(graph);
}

START_TEST(boosting_finds_an_interaction_among_idle_features)
{
    enum {
        COUNT = 8000,
        WIDTH = 4
    };
    static int32_t features[COUNT][WIDTH];
    static float target[COUNT];
    static struct ng_forest forest;
    for (uint32_t i = 0, state = 1; i < COUNT; i++) {
        for (int f = 0; f < WIDTH; f++)
            features[i][f] = (int32_t)((state = state * 1664525 + 1013904223) >> 29);
        target[i] =
            (float)(features[i][1] > 2 && features[i][3] <= 4) + 0.1F * (float)features[i][2];
    }
    OK(ng_boost(ctx, &(struct ng_examples){COUNT, WIDTH, features[0], target}, &forest));
    for (int i = 0; i < 200; i++)
        ck_assert_float_eq_tol(ng_predict(&forest, features[i]), target[i], 0.08F);
}

/* Nodes are numbered as they are born, which is the true order but for ties. */
START_TEST(the_ranks_beat_degree_and_are_as_good_as_stated)
{
    netgrow_graph *graph = grown("mm-fitness", 500, 1);
    struct ages ages = ages_of(graph, "mm-fitness", "replicates=60");
    double squares = 0, covered = 0, last = 0;
    for (int i = 0; i < 500; i++) {
        double truth = number_at(ages.rows, "node", i) + 1, rank = number_at(ages.rows, "rank", i);
        double low = number_at(ages.rows, "low", i), high = number_at(ages.rows, "high", i);
        ck_assert(last <= rank && 1 <= low && low <= rank && rank <= high && high <= 500);
        last = rank;
        squares += (rank - truth) * (rank - truth);
        covered += (low <= truth && truth <= high) / 500.0;
    }
    double expected = number_at(ages.summary, "expected_correlation", 0);
    ck_assert_double_eq_tol(1 - 6 * squares / (500 * (500.0 * 500 - 1)), expected, 0.1);
    ck_assert_double_gt(expected, 0.6);
    ck_assert_double_eq_tol(number_at(ages.summary, "degree_correlation", 0), 0.41, 0.05);
    ck_assert_double_eq_tol(covered, 0.95, 0.04);
    ck_assert_double_lt(number_at(ages.rows, "high", 0), 200);
    ck_assert(number_at(ages.summary, "model_fits", 0) == 1 && !says(ages, "cannot be recovered") &&
              !says(ages, "unlike"));
    free_ages(ages);
    netgrow_graph_free(graph);
}

/* Networks of regulon differ widely in it. */
START_TEST(the_stated_accuracy_follows_what_a_network_gives_away)
{
    enum {
        NETWORKS = 6,
        NODES = 150
    };
    double stated = 0, found = 0, product = 0;
    for (int seed = 0; seed < NETWORKS; seed++) {
        netgrow_graph *graph = grown("regulon", NODES, seed);
        struct ages ages = ages_of(graph, "regulon", "replicates=75");
        double expected = number_at(ages.summary, "expected_correlation", 0), agreement = 0;
        for (int i = 0; i < NODES; i++)
            agreement += 12 * (number_at(ages.rows, "rank", i) / NODES - 0.5) *
                         (number_at(ages.rows, "node", i) / NODES - 0.5) / NODES;
        stated += expected / NETWORKS;
        found += agreement / NETWORKS;
        product += expected * agreement / NETWORKS;
        free_ages(ages);
        netgrow_graph_free(graph);
    }
    ck_assert_double_gt(product - stated * found, 0.001);
}

START_TEST(neither_the_order_of_the_nodes_nor_the_threads_matter)
{
    const char *model = _i ? "downlink" : "complexes";
    netgrow_graph *graph = grown(model, 80, 2), *shuffled;
    netgrow_table *names;
    OK(netgrow_graph_relabel(ctx, graph, 1, &shuffled, &names));
    OK(netgrow_context_set_threads(ctx, 1));
    struct ages first = ages_of(graph, model, "replicates=60");
    OK(netgrow_context_set_threads(ctx, 3));
    struct ages second = ages_of(shuffled, model, "replicates=60");
    assert_same_table(first.summary, second.summary);
    for (int i = 0; i < 80; i++) {
        const char *original =
            netgrow_table_texts(names, "original")[(int)number_at(second.rows, "node", i)];
        ck_assert_double_eq(number_at(first.rows, "rank", row_of(first.rows, "name", original)),
                            number_at(second.rows, "rank", i));
    }
    free_ages(first);
    free_ages(second);
    netgrow_table_free(names);
    netgrow_graph_free(graph);
    netgrow_graph_free(shuffled);
}

START_TEST(it_says_when_the_ranks_are_worth_little)
{
    netgrow_graph *graph = grown("duplication", 300, 1);
    struct ages own = ages_of(graph, "duplication", "replicates=30"),
                other = ages_of(graph, "mm-fitness", "replicates=9");
    ck_assert(number_at(own.summary, "recoverable", 0) == 0 && says(own, "cannot be recovered"));
    ck_assert(number_at(own.summary, "model_fits", 0) == 1 &&
              netgrow_table_row_count(own.rows) == 300);
    ck_assert(number_at(other.summary, "model_fits", 0) == 0 &&
              says(other, "unlike those of mm-fitness"));
    free_ages(own);
    free_ages(other);
    netgrow_graph_free(graph);
}

START_TEST(what_has_no_ages_is_refused)
{
    netgrow_graph *graph = grown("regulon", 40, 1), *tiny = small_graph(true, 3, "01 12");
    netgrow_model *model = model_of("hierarchy");
    struct ages ages;
    FAILS(netgrow_ages(ctx, graph, model, NULL, 1, &ages.rows, &ages.summary),
          NETGROW_ERROR_ARGUMENT, "no true history");
    FAILS(netgrow_ages(ctx, tiny, NULL, NULL, 1, &ages.rows, &ages.summary), NETGROW_ERROR_DATA,
          "at least 20 nodes");
    netgrow_graph_free(graph);
    netgrow_graph_free(tiny);
    netgrow_model_free(model);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, onion_layers_agree_with_their_definition, 0, 6);
    tcase_add_test(tests, boosting_finds_an_interaction_among_idle_features);
    tcase_add_test(tests, the_ranks_beat_degree_and_are_as_good_as_stated);
    tcase_add_loop_test(tests, neither_the_order_of_the_nodes_nor_the_threads_matter, 0, 2);
    tcase_add_test(tests, the_stated_accuracy_follows_what_a_network_gives_away);
    tcase_add_test(tests, it_says_when_the_ranks_are_worth_little);
    tcase_add_test(tests, what_has_no_ages_is_refused);
}
