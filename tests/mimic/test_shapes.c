/* Shapes that the models do not grow, and that refinement has to make. */
#include "samples.h"

#include "mimic/mimic.h"

#include <stdio.h>

static netgrow_mimic *made_from(const char *model, const char *real)
{
    char text[1024];
    netgrow_mimic *mimic;
    snprintf(text, sizeof text, "netgrow model 1\nmodel = %s\n[real network]\n%s\n", model, real);
    OK(again(text, "", &mimic));
    return mimic;
}

static void assert_has(const netgrow_mimic *mimic, const char *name, double value, double gap)
{
    double found = statistic(mimic->networks[0], name);
    ck_assert_msg(fabs(found - value) <= gap, "%s is %g, not %g", name, found, value);
}

/* The model leaves many nodes far below the least degree, and no one link brings them over it. */
START_TEST(a_dense_network_without_hubs_gets_its_edges_and_its_least_degree)
{
    netgrow_mimic *mimic = made_from(
        "complexes\npartners = 14\npartner_spread = 2",
        "nodes = 50\nedges = 500\nmax_degree = 26\nks_total_degree = 15:0 19:0.45 23:0.9");
    assert_has(mimic, "edges", 500, 12);
    int small = 0;
    for (int32_t v = 0; v < 50; v++)
        small += ng_degree(&mimic->networks[0]->out, v) <= 15;
    ck_assert_int_le(small, 3);
    netgrow_mimic_free(mimic);
}
END_TEST

START_TEST(the_core_becomes_a_bipartite_family_or_a_complex)
{
    netgrow_mimic *mimic =
        made_from("complexes\npartners = 3",
                  _i ? "nodes = 80\nedges = 220\nmax_core = 5\ncore_transitivity = 0.9"
                     : "nodes = 80\nedges = 220\nmax_core = 5\ncore_transitivity = 0.03");
    assert_has(mimic, "max_core", 5, 1);
    assert_has(mimic, "core_transitivity", _i ? 0.9 : 0.03, _i ? 0.2 : 0.03);
    netgrow_mimic_free(mimic);
}
END_TEST

START_TEST(few_baits_or_many_touch_every_edge)
{
    netgrow_mimic *mimic =
        made_from("complexes\npartners = 3", _i ? "nodes = 100\nedges = 250\nvertex_cover = 59"
                                                : "nodes = 100\nedges = 250\nvertex_cover = 43");
    assert_has(mimic, "vertex_cover", _i ? 59 : 43, 2);
    netgrow_mimic_free(mimic);
}
END_TEST

/* A mean is no whole number, and may not be off by one. */
START_TEST(means_are_met_as_closely_as_counts)
{
    netgrow_mimic *mimic = made_from(
        "complexes\npartners = 2", "nodes = 150\nedges = 300\ntwin_class = 1.6\nmean_distance = 4");
    assert_has(mimic, "twin_class", 1.6, 0.16);
    assert_has(mimic, "mean_distance", 4, 0.2);
    netgrow_mimic_free(mimic);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dense_network_without_hubs_gets_its_edges_and_its_least_degree);
    tcase_add_loop_test(tests, the_core_becomes_a_bipartite_family_or_a_complex, 0, 2);
    tcase_add_loop_test(tests, few_baits_or_many_touch_every_edge, 0, 2);
    tcase_add_test(tests, means_are_met_as_closely_as_counts);
}
