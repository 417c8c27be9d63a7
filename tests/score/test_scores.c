/* The scores, against the twin and against known values. */
#include "twin.h"

#include "core/memory.h"
#include "core/random.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_GENES = 30,
    MOST_ROWS = 2 * MOST_GENES * MOST_GENES
};

struct ranking {
    char text[MOST_GENES][16];
    const char *genes[MOST_GENES];
    int32_t source[MOST_ROWS], target[MOST_ROWS];
    double value[MOST_ROWS], best[MOST_GENES * MOST_GENES];
    int count;
};

/* Few values give many ties, and values of many magnitudes try the index of the levels. */
static double draw_value(struct ng_random *random, int style)
{
    double unit = ng_random_unit(random);
    const double extremes[] = {0, -0.0, INFINITY, -INFINITY, NAN, 1e-320};
    return style == 0   ? floor(4 * unit) - 1
           : style == 1 ? unit
           : unit < 0.2 ? extremes[ng_random_below(random, NG_LENGTH(extremes))]
                        : pow(10, 40 * unit - 20) * (ng_random_below(random, 2) ? 1 : -1);
}

/* Pairs repeat, and some are self-pairs. */
static void draw_ranking(struct ng_random *random, int n, int order, struct ranking *r)
{
    int style = (int)ng_random_below(random, 3);
    r->count = (int)ng_random_below(random, (int64_t)2 * n * n);
    for (int v = 0; v < n; v++) {
        ng_format(r->text[v], sizeof r->text[v], "n%d", n - 1 - v);
        r->genes[v] = r->text[v];
    }
    for (int i = 0; i < n * n; i++)
        r->best[i] = -INFINITY;
    for (int i = 0; i < r->count; i++) {
        r->source[i] = (int32_t)ng_random_below(random, n);
        r->target[i] = (int32_t)ng_random_below(random, n);
        double value = r->value[i] = draw_value(random, style);
        double merit = order == 0 ? fabs(value) : order == 1 ? value : order == 2 ? -value : -i;
        double *best = &r->best[(n - 1 - r->source[i]) * n + n - 1 - r->target[i]];
        if (!isnan(merit))
            *best = fmax(*best, fmax(merit, -1e300));
    }
}

START_TEST(scores_agree_with_the_twin)
{
    static const char *const orders[] = {"size", "largest", "smallest", "order"};
    static struct ranking r;
    struct ng_random *random;
    netgrow_options *reading;
    OK(ng_random_new(ctx, 1, 0, &random));
    OK(netgrow_read_options_new(ctx, &reading));
    OK(netgrow_options_set_text(ctx, reading, "direction", "directed"));
    for (int trial = 0; trial < 120; trial++) {
        int n = 2 + (int)ng_random_below(random, MOST_GENES - 1), order = trial / 2 % 4;
        bool all = trial % 2;
        netgrow_graph *truth =
            random_graph(true, n, 8 + ng_random_below(random, (int64_t)3 * n), trial);
        netgrow_options *options = score_options(all, orders[order]);
        netgrow_scorer *scorer;
        draw_ranking(random, n, order, &r);
        OK(netgrow_scorer_new(ctx, truth, options, &scorer));
        OK(netgrow_scorer_add_pairs(ctx, scorer, "drawn", n, r.genes, r.count, r.source, r.target,
                                    r.value, NULL, NULL, reading));
        struct results results = results_of(scorer, NULL);
        assert_scores_as_twin(&results, "drawn", truth, all, r.best);

        bool *edge = adjacency_matrix(truth);
        for (int i = 0; i < n * n; i++)
            r.best[i] = -INFINITY;
        assert_scores_as_twin(&results, "chance", truth, all, r.best);
        for (int i = 0; i < n * n; i++) {
            r.best[i] = 0;
            for (int v = 0; v < n; v++)
                r.best[i] += edge[i - i % n + v];
        }
        assert_scores_as_twin(&results, "out-degree", truth, all, r.best);
        free(edge);
        free_results(&results);
        netgrow_options_free(options);
        netgrow_graph_free(truth);
    }
    netgrow_options_free(reading);
    ng_free(random);
}
END_TEST

START_TEST(the_truth_scores_1_and_nothing_scores_as_chance)
{
    netgrow_graph *truth = signed_graph(true, 40, 120, 1), *empty = small_graph(true, 40, "");
    netgrow_scorer *scorer;
    OK(netgrow_scorer_new(ctx, truth, NULL, &scorer));
    OK(netgrow_scorer_add_graph(ctx, scorer, "itself", truth, NULL));
    OK(netgrow_scorer_add_graph(ctx, scorer, "empty", empty, NULL));
    FAILS(netgrow_scorer_add_graph(ctx, scorer, "empty", empty, NULL), NETGROW_ERROR_ARGUMENT,
          "two predictions are named");
    FAILS(netgrow_scorer_add_graph(ctx, scorer, "chance", empty, NULL), NETGROW_ERROR_ARGUMENT,
          "no baseline has");
    struct results r = results_of(scorer, NULL);
    ck_assert_int_eq(netgrow_table_row_count(r.rows), 4);
    const char *const perfect[] = {"aupr", "auroc", "early_precision", "sign_accuracy"};
    for (int i = 0; i < NG_LENGTH(perfect); i++)
        ck_assert_double_eq(number_at(r.rows, perfect[i], 0), 1);
    for (int row = 1; row <= 2; row++) {
        ck_assert_double_eq_tol(number_at(r.rows, "aupr_ratio", row), 1, 1e-12);
        ck_assert_double_eq_tol(number_at(r.rows, "early_precision_ratio", row), 1, 1e-12);
        ck_assert_double_eq(number_at(r.rows, "auroc", row), 0.5);
    }
    ck_assert_double_nan(number_at(r.rows, "sign_accuracy", 1));
    ck_assert(has_note(&r, true, "ranks none"));
    free_results(&r);
    netgrow_graph_free(truth);
    netgrow_graph_free(empty);
}
END_TEST

/* A trapezoid from the first point of the curve would give 0.509. */
START_TEST(nothing_has_the_density_of_dream4_for_its_aupr)
{
    netgrow_scorer *scorer;
    netgrow_options *options = score_options(true, "auto");
    OK(netgrow_scorer_read(ctx, reference_file("dream4_gold_size100_1.tsv"), options, &scorer));
    struct results r = results_of(scorer, NULL);
    ck_assert_double_eq_tol(number_at(r.rows, "aupr", 0), 176.0 / 9900, 1e-12);
    free_results(&r);
    netgrow_options_free(options);
}
END_TEST

/* These 10^10 pairs could not be listed. */
START_TEST(unranked_pairs_cost_nothing)
{
    netgrow_graph *truth = small_graph(true, 100000, "01 12"), *half = small_graph(true, 3, "01");
    netgrow_options *options = score_options(true, "auto");
    netgrow_scorer *scorer;
    OK(netgrow_scorer_new(ctx, truth, options, &scorer));
    OK(netgrow_scorer_add_graph(ctx, scorer, "half", half, NULL));
    struct results r = results_of(scorer, NULL);
    ck_assert_double_eq(number_at(r.rows, "auroc", 0), 0.75);
    ck_assert_double_eq_tol(number_at(r.rows, "aupr", 0), 0.5, 1e-8);
    ck_assert_double_eq(number_at(r.motifs, "pairs", 3), 1e5 * 99999 - 5);
    free_results(&r);
    netgrow_options_free(options);
    netgrow_graph_free(truth);
    netgrow_graph_free(half);
}
END_TEST

static netgrow_status add_one_pair(netgrow_scorer *scorer, int32_t genes, int64_t count,
                                   int8_t sign)
{
    return netgrow_scorer_add_pairs(ctx, scorer, "pair", genes, (const char *[]){"n0", "n1", NULL},
                                    count, (int32_t[]){0}, (int32_t[]){1}, NULL, &sign, NULL, NULL);
}

START_TEST(refuses_what_cannot_be_scored)
{
    netgrow_graph *undirected = small_graph(false, 3, "01"), *loops = small_graph(true, 3, "00"),
                  *truth = small_graph(true, 3, "01");
    netgrow_scorer *scorer;
    FAILS(netgrow_scorer_new(ctx, undirected, NULL, &scorer), NETGROW_ERROR_DATA, "directed");
    FAILS(netgrow_scorer_new(ctx, loops, NULL, &scorer), NETGROW_ERROR_DATA, "no edge");
    OK(netgrow_scorer_new(ctx, truth, NULL, &scorer));
    FAILS(add_one_pair(scorer, 1, 1, 0), NETGROW_ERROR_ARGUMENT, "none of the 1 genes");
    FAILS(add_one_pair(scorer, 3, 1, 0), NETGROW_ERROR_ARGUMENT, "NULL");
    FAILS(add_one_pair(scorer, 2, -1, 0), NETGROW_ERROR_ARGUMENT, "negative");
    FAILS(add_one_pair(scorer, 2, 1, -1), NETGROW_ERROR_ARGUMENT, "sign -1");
    OK(add_one_pair(scorer, 2, 1, 0));
    struct results r = results_of(scorer, NULL);
    ck_assert_int_eq(netgrow_table_row_count(r.rows), 3);
    free_results(&r);
    netgrow_graph_free(undirected);
    netgrow_graph_free(loops);
    netgrow_graph_free(truth);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, scores_agree_with_the_twin);
    tcase_add_test(tests, the_truth_scores_1_and_nothing_scores_as_chance);
    tcase_add_test(tests, unranked_pairs_cost_nothing);
    tcase_add_test(tests, refuses_what_cannot_be_scored);
    if (have_reference_data())
        tcase_add_test(tests, nothing_has_the_density_of_dream4_for_its_aupr);
}
