/* Published work cites seeds of the five models of 0.1.0. Each hash is what that release gave, so
 * a failure here means that the code must change, and not the hash. */
#include "support/models.h"

#include <inttypes.h>

static const struct pinned {
    const char *model;
    uint64_t hash;
} pinned[] = {
    {"mm-fitness", 0xdb06b9f0730090b4},
    {"mm-fitness a=4 m=3 xi=0", 0x442eb7207e751bf0},
    {"mm-fitness a=9 m=1 xi=2.5", 0x4959fd0848b43f21},
    {"downlink", 0x7ed83622163ea8bd},
    {"downlink attachment=target ttg=0.5 ttt=0.2 sharing_2=0.3 sharing_3=0.1", 0x095e91753fef3812},
    {"downlink activation=0.6 autoregulation=0.2", 0x59e364730a8213e2},
    {"kernel", 0x1c24e9d18f487739},
    {"kernel kernel=power f=0.5 m0=3", 0xed3e3b1b0869202d},
    {"kernel kernel=sigmoid", 0x04b2e8cbfc1b61fc},
    {"duplication", 0xa1aa9db5fb44f9ad},
    {"duplication rule=chung", 0x72cbab63099f7e61},
    {"duplication directed=yes activation=0.5", 0x0fd64b3200be45eb},
    {"duplication rule=chung directed=yes p_in=0.3 p_out=0.5", 0x5d2d9b7ceeaa5634},
    {"regulon", 0x32924c783e0308c2},
    {"regulon tf_share=0.3 feedback=0.4 novelty=-1 activation=0.6 autoregulation=0.5",
     0xb05d87fc96af594f},
};

/* FNV-1a, over the ends and the sign of each edge. */
static uint64_t add_to_hash(uint64_t hash, const netgrow_graph *graph)
{
    static const char *const columns[] = {"source", "target", "sign"};
    netgrow_table *edges;
    OK(netgrow_graph_edges(ctx, graph, &edges));
    for (int c = 0; c < NG_LENGTH(columns); c++) {
        const int64_t *values = netgrow_table_integers(edges, columns[c]);
        for (int64_t row = 0; values && row < netgrow_table_row_count(edges); row++)
            hash = (hash ^ (uint64_t)values[row]) * UINT64_C(1099511628211);
    }
    netgrow_table_free(edges);
    return hash;
}

START_TEST(a_seed_grows_what_it_grew_in_the_first_release)
{
    netgrow_model *model = model_of(pinned[_i].model);
    netgrow_graph *small, *large;
    OK(netgrow_grow(ctx, model, 100, 1, &small));
    OK(netgrow_grow_replicate(ctx, model, 2000, UINT64_MAX, 7, &large));
    uint64_t hash = add_to_hash(add_to_hash(UINT64_C(14695981039346656037), small), large);
    ck_assert_msg(hash == pinned[_i].hash, "%s gives 0x%016" PRIx64, pinned[_i].model, hash);
    netgrow_graph_free(small);
    netgrow_graph_free(large);
    netgrow_model_free(model);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_seed_grows_what_it_grew_in_the_first_release, 0,
                        NG_LENGTH(pinned));
}
