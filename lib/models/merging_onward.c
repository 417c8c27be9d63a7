/* The nodes of a given network have any degree and fitness, so the two kinds of ticket that serve
 * the model's own start do not. A tree of sums draws by weight, however unequal the weights are. */
#include "models/merging_onward.h"

#include "graph/births.h"
#include "models/growth.h"

/* No sum over all nodes overflows. */
#define GREATEST_WEIGHT 1e298

struct merging {
    struct ng_sketch sketch;
    int32_t a, m, *module;
    double xi, *fitness;
    double *degree; /* with repeated edges */
    double *sums;   /* of node v at leaves + v, and of the places 2i and 2i + 1 at i */
    int64_t leaves;
};

static void set_weight(const struct merging *g, int32_t v, double weight)
{
    g->sums[g->leaves + v] = fmin(weight, GREATEST_WEIGHT);
    for (int64_t i = (g->leaves + v) / 2; i > 0; i /= 2)
        g->sums[i] = g->sums[2 * i] + g->sums[2 * i + 1];
}

/* Rounding never leads into a branch without weight. */
static int32_t draw_by_weight(const struct merging *g)
{
    double point = ng_random_unit(g->sketch.growth->random) * g->sums[1];
    int64_t i = 1;
    while (i < g->leaves) {
        bool is_right = point >= g->sums[2 * i] && g->sums[2 * i + 1] > 0;
        point -= is_right ? g->sums[2 * i] : 0;
        i = 2 * i + is_right;
    }
    return (int32_t)(i - g->leaves);
}

static void pick_distinct_hosts(const struct merging *g)
{
    for (int32_t i = 0; i < g->m; i++) {
        g->module[i] = draw_by_weight(g);
        g->fitness[g->module[i]] += g->xi;
        set_weight(g, g->module[i], 0);
    }
}

static netgrow_status merge_module(struct merging *g)
{
    NG_PASS(ng_sketch_next_step(&g->sketch));
    pick_distinct_hosts(g);
    for (int32_t i = g->m; i < g->a; i++) {
        g->module[i] = ng_sketch_add_node(&g->sketch);
        NG_PASS(ng_sketch_descends(&g->sketch, g->module[i], NG_FROM_MODULE));
    }
    for (int32_t i = 0; i < g->a; i++) {
        int32_t v = g->module[i];
        for (int32_t j = 0; j < i; j++)
            NG_PASS(ng_sketch_link(&g->sketch, g->module[j], v));
        g->degree[v] += g->a - 1;
        set_weight(g, v, g->degree[v] + g->fitness[v]);
    }
    return NETGROW_OK;
}

static netgrow_status weigh_substrate(struct merging *g)
{
    const struct ng_growth *growth = g->sketch.growth;
    const double *fitness = ng_gained_fitness(growth->substrate);
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0};
         at.index < growth->substrate->edges && ng_next_edge(growth->substrate, &at, &edge);) {
        NG_PASS(ng_poll_at(growth->ctx, at.index));
        g->degree[edge.source] += 1.0 + edge.repeats;
        g->degree[edge.target] += 1.0 + edge.repeats;
    }
    for (int32_t v = 0; v < growth->substrate->nodes; v++) {
        NG_PASS(ng_poll_at(growth->ctx, v));
        g->fitness[v] = fitness ? fitness[v] : 0;
        set_weight(g, v, g->degree[v] + g->fitness[v]);
    }
    return NETGROW_OK;
}

netgrow_status ng_merge_onward(const struct ng_growth *growth, int32_t a, int32_t m, double xi,
                               netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_context *ctx = growth->ctx;
    struct merging g = {.a = a, .m = m, .xi = xi, .leaves = growth->nodes};
    NG_TRY(ng_sketch_start(&g.sketch, growth, NULL));
    g.sketch.has_own_forecast = true;
    NG_TRY(ng_add_real_attribute(ctx, &g.sketch.attributes, NG_FITNESS, growth->nodes, &g.fitness));
    NG_TRY(NG_ALLOC(ctx, g.module, a));
    NG_TRY(NG_ZALLOC(ctx, g.degree, growth->nodes));
    NG_TRY(NG_ZALLOC(ctx, g.sums, 2 * g.leaves));
    NG_TRY(weigh_substrate(&g));
    while (g.sketch.nodes < growth->nodes)
        NG_TRY(merge_module(&g));
done:
    ng_free(g.module);
    ng_free(g.degree);
    ng_free(g.sums);
    return ng_sketch_finish(status, &g.sketch, graph);
}

netgrow_status ng_check_hosts(netgrow_context *ctx, const netgrow_graph *substrate, int32_t m)
{
    const double *fitness = ng_gained_fitness(substrate);
    int32_t hosts = 0;
    for (int32_t v = 0; v < substrate->nodes; v++) {
        if (fitness && !(fitness[v] >= 0))
            return NG_FAIL(
                ctx, NETGROW_ERROR_DATA,
                "mm-fitness: a node of the substrate has the fitness %g, and it must be 0 or more",
                fitness[v]);
        hosts += ng_degree(&substrate->out, v) > 0;
    }
    if (hosts < m)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "mm-fitness: m is %d, and only %d nodes of the substrate have an edge", m,
                       hosts);
    return NETGROW_OK;
}
