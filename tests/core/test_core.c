#include "support/support.h"

START_TEST(a_graph_counts_against_the_memory_limit)
{
    netgrow_graph *graph = random_graph(true, 50, 300, 1);
    ck_assert_int_gt(netgrow_context_memory_used(ctx), 0);
    netgrow_graph_free(graph);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_graph_counts_against_the_memory_limit);
}
