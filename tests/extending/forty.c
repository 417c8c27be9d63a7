/* A throw-away model with 40 parameters: new node v takes a second link with the chance p(v % 40).
 */
#include "models/growth.h"

/* clang-format off */
#define TEN(ROW, t) ROW(t##0) ROW(t##1) ROW(t##2) ROW(t##3) ROW(t##4) ROW(t##5) ROW(t##6) ROW(t##7) ROW(t##8) ROW(t##9)
#define FORTY(ROW) TEN(ROW, ) TEN(ROW, 1) TEN(ROW, 2) TEN(ROW, 3)
/* clang-format on */
#define PARAMETER(i) {"p" #i, NG_PARAMETER_REAL, "chance of a second link", 0.5, 0, 1, NULL},
#define RANGE(i) {(i), 0, 1, 0},

static const struct ng_parameter parameters[] = {
    FORTY(PARAMETER) NG_OBSERVATION_PARAMETERS,
};
static const struct ng_search_range search[] = {FORTY(RANGE)};

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    static const int32_t start[] = {0, 1, -1};
    netgrow_status status;
    struct ng_sketch sketch;
    int32_t *module;
    NG_TRY(ng_sketch_start(&sketch, growth, start));
    NG_TRY(ng_add_integer_attribute(growth->ctx, &sketch.attributes, "module", growth->nodes,
                                    &module));
    while (sketch.nodes < growth->nodes) {
        NG_TRY(ng_sketch_next_step(&sketch));
        int32_t v = ng_sketch_add_node(&sketch);
        module[v] = v % NG_LENGTH(search);
        NG_TRY(ng_sketch_link(&sketch, v - 1, v));
        if (ng_random_chance(growth->random, growth->parameter[module[v]]))
            NG_TRY(ng_sketch_link(&sketch, v - 2, v));
    }
done:
    return ng_sketch_finish(status, &sketch, graph);
}

const struct ng_model_kind ng_forty = {
    .parameters = {"forty", parameters, NG_LENGTH(parameters)},
    .summary = "a chain with shortcuts",
    .networks = NG_UNDIRECTED,
    .start_nodes = 2,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
};
