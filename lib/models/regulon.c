/* netgrow's own model of transcriptional networks. */
#include "core/memory.h"
#include "models/growth.h"
#include "models/lists.h"
#include "models/regulation.h"

#include <gsl/gsl_randist.h>

enum {
    TF_SHARE = NG_REGULATION_COUNT,
    GENE_INPUTS,
    TF_INPUTS,
    INPUT_SPREAD,
    REACH_SPREAD,
    NOVELTY,
    OPERON,
    COREGULATION,
    FEEDFORWARD,
    FEEDBACK,
    GLOBAL
};

#define REAL(name, help, preset, min, max)                                                         \
    {                                                                                              \
        name, NG_PARAMETER_REAL, help, preset, min, max, NULL                                      \
    }

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [TF_SHARE] = REAL("tf_share", "share of new nodes that are TFs", 0.1, 0, 1),
    [GENE_INPUTS] = REAL("gene_inputs", "mean number of regulators of a gene", 2.3, 1, 1000),
    [TF_INPUTS] = REAL("tf_inputs", "mean number of regulators of a TF", 1.5, 0, 1000),
    [INPUT_SPREAD] = REAL("input_spread", "", 0.7, 0, 3),
    [REACH_SPREAD] = REAL("reach_spread", "", 1, 0, 4),
    [NOVELTY] = REAL("novelty", "", 0, -1, 10),
    [OPERON] = REAL("operon", "", 0.5, 0, 0.99),
    [COREGULATION] = REAL("coregulation", "", 0.2, 0, 1),
    [FEEDFORWARD] = REAL("feedforward", "", 0.2, 0, 1),
    [FEEDBACK] = REAL("feedback", "", 0.05, 0, 1),
    [GLOBAL] = REAL("global", "", 1, 0, 3),
};

static const struct ng_search search[] = {
    {TF_SHARE, 0.002, 0.8, 0.01}, {GENE_INPUTS, 1, 60, 0.01}, {TF_INPUTS, 0, 60, 0.5},
    {INPUT_SPREAD, 0, 2, 0},      {REACH_SPREAD, 0, 3, 0},    {NOVELTY, -0.9, 6, 1.5},
    {OPERON, 0, 0.9, 0},          {COREGULATION, 0, 1, 0},    {FEEDFORWARD, 0, 1, 0},
    {FEEDBACK, 0, 0.6, 0.05},     {GLOBAL, 0, 2, 0},
};

static const int32_t first_tf[] = {0, 1, -1};

struct regulon {
    struct ng_sketch sketch;
    netgrow_context *ctx;
    struct ng_random *random;
    const double *p;
    struct ng_lists regulators, targets;
    int32_t *tf;
    double *reach[2]; /* cumulative */
    int32_t tfs;
    int32_t *mark;
};

static int32_t pick(struct regulon *g, const struct ng_lists *lists, int32_t v)
{
    int32_t count = ng_list_length(lists, v);
    return count ? ng_list_items(lists, v)[ng_random_below(g->random, count)] : -1;
}

static netgrow_status regulate(struct regulon *g, int32_t tf, int32_t target)
{
    NG_PASS(ng_list_push(g->ctx, &g->regulators, target, tf));
    NG_PASS(ng_list_push(g->ctx, &g->targets, tf, target));
    return ng_sketch_link(&g->sketch, tf, target);
}

static void become_tf(struct regulon *g, int32_t v)
{
    double z = gsl_ran_gaussian_ziggurat(&g->random->gsl, g->p[REACH_SPREAD]);
    double reach = exp(z) * pow(g->tfs + 1, g->p[NOVELTY]);
    g->reach[0][g->tfs] = reach + (g->tfs ? g->reach[0][g->tfs - 1] : 0);
    reach = exp(z * g->p[GLOBAL]) * pow(g->tfs + 1, g->p[NOVELTY]);
    g->reach[1][g->tfs] = reach + (g->tfs ? g->reach[1][g->tfs - 1] : 0);
    g->tf[g->tfs++] = v;
}

static int32_t draw_tf(struct regulon *g, int which)
{
    const double *reach = g->reach[which];
    double point = ng_random_unit(g->random) * reach[g->tfs - 1];
    int32_t first = 0;
    for (int32_t count = g->tfs, half; (half = count / 2) > 0; count -= half)
        first += reach[first + half - 1] <= point ? half : 0;
    return g->tf[first];
}

static int32_t draw_regulator(struct regulon *g, int32_t v, bool sole)
{
    int32_t known = pick(g, &g->regulators, v), found = -1;
    if (known >= 0 && ng_random_chance(g->random, g->p[FEEDFORWARD]))
        found = pick(g, &g->regulators, known);
    else if (known >= 0 && ng_random_chance(g->random, g->p[COREGULATION])) {
        int32_t sibling = pick(g, &g->targets, known);
        found = pick(g, &g->regulators, sibling);
    }
    return found >= 0 && g->mark[found] != v ? found : draw_tf(g, sole);
}

static netgrow_status recruit(struct regulon *g, int32_t v, int least, double mean)
{
    double s = g->p[INPUT_SPREAD];
    double rate = (mean - least) * exp(gsl_ran_gaussian_ziggurat(&g->random->gsl, s) - s * s / 2);
    int32_t wanted = least + (int32_t)gsl_ran_poisson(&g->random->gsl, NG_MIN(rate, g->tfs));
    wanted = NG_MIN(wanted, g->tfs);
    for (int tries = 4 * wanted; tries > 0 && ng_list_length(&g->regulators, v) < wanted; tries--) {
        int32_t tf = draw_regulator(g, v, wanted == 1);
        if (g->mark[tf] == v)
            continue;
        g->mark[tf] = v;
        NG_PASS(regulate(g, tf, v));
    }
    return NETGROW_OK;
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_context *ctx = growth->ctx;
    const double *p = growth->parameter;
    struct regulon g = {.ctx = ctx, .random = growth->random, .p = p};
    netgrow_status status;
    NG_TRY(ng_sketch_start(&g.sketch, growth, first_tf));
    NG_TRY(ng_lists_init(ctx, &g.regulators, growth->nodes));
    NG_TRY(ng_lists_init(ctx, &g.targets, growth->nodes));
    NG_TRY(NG_ALLOC(ctx, g.tf, growth->nodes));
    NG_TRY(NG_ALLOC(ctx, g.reach[0], growth->nodes));
    NG_TRY(NG_ALLOC(ctx, g.reach[1], growth->nodes));
    NG_TRY(NG_ZALLOC(ctx, g.mark, growth->nodes));
    NG_TRY(ng_list_push(ctx, &g.regulators, 1, 0));
    NG_TRY(ng_list_push(ctx, &g.targets, 0, 1));
    become_tf(&g, 0);
    for (int32_t gene = 1; g.sketch.nodes < growth->nodes;) {
        NG_TRY(ng_sketch_next_step(&g.sketch));
        int32_t v = ng_sketch_add_node(&g.sketch);
        g.mark[v] = v;
        if (ng_random_chance(g.random, p[TF_SHARE])) {
            NG_TRY(recruit(&g, v, 0, p[TF_INPUTS]));
            for (int32_t i = 0; i < ng_list_length(&g.regulators, v); i++)
                if (ng_random_chance(g.random, p[FEEDBACK]))
                    NG_TRY(regulate(&g, v, ng_list_items(&g.regulators, v)[i]));
            if (ng_list_length(&g.targets, v) == 0)
                NG_TRY(regulate(&g, v, (int32_t)ng_random_below(g.random, v)));
            become_tf(&g, v);
        } else if (ng_random_chance(g.random, p[OPERON])) {
            for (int32_t i = 0; i < ng_list_length(&g.regulators, gene); i++)
                NG_TRY(regulate(&g, ng_list_items(&g.regulators, gene)[i], v));
        } else {
            NG_TRY(recruit(&g, gene = v, 1, p[GENE_INPUTS]));
        }
    }
done:
    ng_lists_free(&g.regulators);
    ng_lists_free(&g.targets);
    ng_free(g.tf);
    ng_free(g.reach[0]);
    ng_free(g.reach[1]);
    ng_free(g.mark);
    return ng_sketch_finish(status, &g.sketch, graph);
}

const struct ng_model_kind ng_regulon = {
    .parameters = {"regulon", parameters, NG_LENGTH(parameters)},
    .summary = "TFs of varied reach, operons and feed-forward wiring; fits real networks",
    .networks = NG_DIRECTED,
    .start_nodes = 2,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
};
