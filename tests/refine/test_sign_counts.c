/* The statistics that are followed sign by sign, against those that are measured anew. */
#include "support/support.h"

#include "refine/sign_counts.h"

static void assert_agrees(const struct ng_sign_counts *counts)
{
    int rows = 0;
    for (const struct ng_statistic *s = ng_statistics; s->name; s++) {
        netgrow_table *record;
        double cases;
        if (!s->of_signs)
            continue;
        OK(netgrow_measure(ctx, counts->graph, s->name, 0, &record));
        ck_assert_double_eq(ng_sign_value(counts, s, &cases), number_at(record, s->name, 0));
        netgrow_table_free(record);
        rows++;
    }
    ck_assert_int_eq(rows, 3 + NG_FFL_TYPES);
}

START_TEST(the_counts_agree_with_the_registry_as_signs_turn)
{
    netgrow_graph *graph = signed_graph(true, 20, 120 + 40 * _i, _i);
    struct ng_sign_counts counts = {0};
    OK(ng_sign_counts_init(ctx, graph, &counts));
    for (int32_t tf = 0; tf < graph->nodes; tf++) {
        assert_agrees(&counts);
        /* Every other TF ends up pure. */
        for (int64_t edge = graph->out.start[tf]; edge < graph->out.start[tf + 1]; edge++)
            if (tf % 2 ? ng_is_signed(graph->data.sign[edge])
                       : graph->data.sign[edge] == NETGROW_SIGN_REPRESSION)
                ng_turn_sign(&counts, tf, edge);
    }
    assert_agrees(&counts);
    ck_assert_int_gt(counts.pure_tfs, 0);
    ng_sign_counts_free(&counts);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_counts_agree_with_the_registry_as_signs_turn, 0, 4);
}
