/* Whether a network is called hierarchical or disassortative. */
#include "support/models.h"

#include <string.h>

/* The C(k) of the last one falls, but so does that of its null networks. */
static const struct {
    const char *model, *hierarchy, *mixing;
} verdicts[] = {
    {"mm-fitness a=4 m=2", "clustering is hierarchical", "degrees explain the assortativity"},
    {"duplication rule=chung", "not linked to each other clearly more", "is disassortative"},
    {"duplication", "is clustered: ", "is assortative"},
};

START_TEST(a_verdict_rests_on_the_null_networks)
{
    netgrow_graph *graph = grown(verdicts[_i].model, 400, 1);
    netgrow_options *options =
        options_of(netgrow_null_test_options_new, "nulls=99 statistics=edges");
    netgrow_table *test;
    netgrow_bytes *verdict;
    OK(netgrow_null_test(ctx, graph, options, 1, &test, &verdict));
    const char *words = netgrow_bytes_data(verdict);
    ck_assert_msg(strstr(words, verdicts[_i].hierarchy) && strstr(words, verdicts[_i].mixing), "%s",
                  words);
    netgrow_bytes_free(verdict);
    netgrow_table_free(test);
    netgrow_options_free(options);
    netgrow_graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_verdict_rests_on_the_null_networks, 0, NG_LENGTH(verdicts));
}
