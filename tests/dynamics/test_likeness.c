#include "support/support.h"

#include "expression/conventions.h"
#include "score/spectrum.h"

#include <math.h>

/* Genes that are waves of distinct frequencies are orthogonal, so k copies are one component. */
START_TEST(components_are_the_groups_of_equal_genes)
{
    enum {
        SAMPLES = 37,
        GROUPS = 12,
        GENES = GROUPS * (GROUPS + 1) / 2 + 1
    };
    double values[SAMPLES][GENES] = {{0}}, share[NG_COMPONENTS], explained[GENES];
    int32_t number[GENES] = {0};
    for (int size = 1, gene = 1; size <= GROUPS; size++) {
        for (int copy = 1; copy <= size; copy++, gene++) {
            number[gene] = gene;
            for (int s = 0; s < SAMPLES; s++)
                values[s][gene] = 50 + copy * cos(2 * M_PI * size * s / SAMPLES);
        }
    }
    netgrow_matrix matrix = {.columns = {GENES, SAMPLES, .values = values[0]}};
    struct ng_pool pool = {0};
    struct ng_standard_scores z;
    OK(ng_standardize(ctx, &(struct ng_expression){.matrix = &matrix}, number, true, &pool, &z));
    OK(ng_find_components(ctx, &z, share, explained));
    for (int i = 0; i < NG_COMPONENTS; i++)
        ck_assert_double_eq_tol(share[i], NG_MAX(GROUPS - i, 0) / (GENES - 1.0), 1e-5);
    for (int gene = 0; gene < GENES; gene++)
        ck_assert_double_eq_tol(explained[gene], gene > 3, 1e-3);
    ck_assert_double_eq_tol(z.sd[3], sqrt(2), 1e-9);
    ng_pool_free(&pool);
}
END_TEST

START_TEST(a_scale_is_named_only_if_the_values_leave_no_doubt)
{
    static const struct {
        double usual, last;
        enum ng_value_scale scale;
    } cases[] = {{7.5, NAN, NG_LOG_SCALE},    {0.5, -3, NG_LOG_SCALE},
                 {0, 1e6, NG_COUNT_SCALE},    {2.5, 4000, NG_LINEAR_SCALE},
                 {2.5, 60, NG_UNKNOWN_SCALE}, {-3, 4000, NG_UNKNOWN_SCALE},
                 {0.5, 30, NG_UNKNOWN_SCALE}};
    for (int c = 0; c < NG_LENGTH(cases); c++) {
        double values[40];
        struct ng_value_survey survey;
        for (int i = 0; i < NG_LENGTH(values); i++)
            values[i] = i < NG_LENGTH(values) - 1 ? cases[c].usual + i % 3 : cases[c].last;
        OK(ng_survey_values(ctx, &(struct ng_columns){8, 5, .values = values}, &survey));
        ck_assert_msg(survey.scale == cases[c].scale, "case %d has the scale %d", c, survey.scale);
    }
}
END_TEST

static const netgrow_matrix *matrix_of(const netgrow_bundle *bundle)
{
    return netgrow_bundle_matrix(bundle, "expression.tsv");
}

START_TEST(a_fit_depends_on_neither_the_threads_nor_the_part_of_the_run)
{
    enum {
        GENES = 24
    };
    netgrow_graph *graph = signed_graph(true, GENES, 60, 4);
    netgrow_options *options;
    netgrow_kinetics *kinetics;
    netgrow_bundle *real, *whole, *part;
    OK(netgrow_simulate_options_new(ctx, &options));
    OK(netgrow_options_set_text(ctx, options, "experiment", _i ? "cells" : "samples"));
    OK(netgrow_options_set_text(ctx, options, "layout", "tsv"));
    OK(netgrow_options_set_text(ctx, options, "samples", "12"));
    OK(netgrow_options_set_text(ctx, options, "depth", "2000")); /* so that no gene is left out */
    OK(netgrow_kinetics_draw(ctx, graph, options, 1, &kinetics));
    OK(netgrow_simulate(ctx, kinetics, options, 2, NULL, &real));
    OK(netgrow_simulate_like(ctx, kinetics, matrix_of(real), options, 3, NULL, &whole));
    OK(netgrow_context_set_threads(ctx, 3));
    OK(netgrow_options_set_text(ctx, options, "first", "8"));
    OK(netgrow_options_set_text(ctx, options, "samples", "5"));
    OK(netgrow_simulate_like(ctx, kinetics, matrix_of(real), options, 3, NULL, &part));
    ck_assert_mem_eq(netgrow_matrix_values(matrix_of(whole)) + (size_t)7 * GENES,
                     netgrow_matrix_values(matrix_of(part)), sizeof(double) * 5 * GENES);
    const netgrow_table *own = netgrow_bundle_table(real, "diagnostics.tsv"),
                        *seen = netgrow_bundle_table(whole, "diagnostics.tsv");
    ck_assert_double_eq_tol(number_at(seen, "real", row_of(seen, "figure", "level")),
                            number_at(own, "simulated", row_of(own, "figure", "level")), 1e-9);
    netgrow_bundle_free(real);
    netgrow_bundle_free(whole);
    netgrow_bundle_free(part);
    netgrow_kinetics_free(kinetics);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, components_are_the_groups_of_equal_genes);
    tcase_add_test(tests, a_scale_is_named_only_if_the_values_leave_no_doubt);
    tcase_add_loop_test(tests, a_fit_depends_on_neither_the_threads_nor_the_part_of_the_run, 0, 2);
}
