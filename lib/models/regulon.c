/*
 * netgrow's own model of transcriptional networks. Nodes arrive one by one. A TF is born with a
 * reach, its lasting power to attract targets. A gene joins the last operon or brings a promoter of
 * its own, which recruits regulators by their reach and by their ties to those it already has.
 */
#include "core/memory.h"
#include "models/growing_lists.h"
#include "models/growth.h"
#include "models/regulation.h"

#include <gsl/gsl_randist.h>

enum {
    TF_SHARE = NG_REGULATION_COUNT,
    GENE_INPUTS,
    TF_INPUTS,
    INPUT_SPREAD,
    REACH_SPREAD,
    NOVELTY,
    SOLO_REACH,
    OPERON,
    FEEDFORWARD,
    COREGULATION,
    FEEDBACK
};

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [TF_SHARE] = NG_REAL_PARAMETER("tf_share", 0.1, 0, 1, "share of nodes that are TFs"),
    [GENE_INPUTS] =
        NG_REAL_PARAMETER("gene_inputs", 2.4, 1, 500, "mean regulators that a new gene seeks"),
    [TF_INPUTS] = NG_REAL_PARAMETER("tf_inputs", 2, 0, 500, "mean regulators that a new TF seeks"),
    [INPUT_SPREAD] =
        NG_REAL_PARAMETER("input_spread", 1, 0, 10, "how much promoters vary in that number"),
    [REACH_SPREAD] =
        NG_REAL_PARAMETER("reach_spread", 3, 0, 6, "sd of the log reach: high gives global TFs"),
    [NOVELTY] =
        NG_REAL_PARAMETER("novelty", 1, -2, 10, "above 0 favours young TFs, and below 0 old ones"),
    [SOLO_REACH] =
        NG_REAL_PARAMETER("solo_reach", 0.1, 0, 4, "below 1, sole regulators tend to be local TFs"),
    [OPERON] =
        NG_REAL_PARAMETER("operon", 0.3, 0, 1, "chance that a gene shares the last promoter"),
    [FEEDFORWARD] =
        NG_REAL_PARAMETER("feedforward", 0.3, 0, 1, "chance to recruit a regulator's regulator"),
    [COREGULATION] = NG_REAL_PARAMETER("coregulation", 0.3, 0, 1,
                                       "else, chance to recruit a regulator's partner"),
    [FEEDBACK] =
        NG_REAL_PARAMETER("feedback", 0.05, 0, 1, "chance that a new TF regulates its regulator"),
    NG_OBSERVATION_PARAMETERS,
};

static const struct ng_search_range search[] = {
    {TF_SHARE, 0.002, 1, 0.01}, {GENE_INPUTS, 1, 100, 0.01}, {TF_INPUTS, 0, 100, 0.5},
    {INPUT_SPREAD, 0, 5, 1},    {REACH_SPREAD, 0, 4, 0},     {NOVELTY, -1.2, 6, 2},
    {SOLO_REACH, 0, 3, 1},      {OPERON, 0, 0.9, 0},         {FEEDFORWARD, 0, 1, 0},
    {COREGULATION, 0, 1, 0},    {FEEDBACK, 0, 0.8, 0.05},
};

static const int32_t first_edge[] = {0, 1, -1};

/* A negative binomial law: Poisson, at a rate whose coefficient of variation is input_spread.
 * P(k + 1) = P(k) (rise + ratio k) / (k + 1). */
struct input_law {
    int least;
    double zero, rise, ratio;
};

static struct input_law input_law(int least, double mean, double spread)
{
    double rate = mean - least, excess = rate * spread * spread;
    double log_zero = excess > 0 ? -rate * log1p(excess) / excess : -rate;
    return (struct input_law){least, exp(log_zero), rate / (1 + excess), excess / (1 + excess)};
}

enum {
    BATCH = 16
};

/* Drawing TFs in proportion to a weight that each is born with. */
struct lottery {
    double *sums; /* of the weights of the TFs before each */

    /* Winners among the first `batch_tfs` TFs, fetched from memory together. */
    int32_t batch[BATCH];
    int left;
    int32_t batch_tfs;
};

/* TFs go by their rank in order of birth, which keeps what is known of them close together. */
struct regulon {
    struct ng_sketch sketch;
    netgrow_context *ctx;
    struct ng_random *random;
    const double *p;
    struct input_law gene_law, tf_law;
    struct ng_lists regulators; /* for each node, ranks */
    struct ng_lists targets;    /* for each rank, nodes */
    int32_t operon_head;

    int32_t tf_count;
    struct tf {
        int32_t node;
        int32_t recruited_by; /* the last node that took it */
    } * tfs;
    struct lottery by_reach, as_sole;
};

static int32_t draw_inputs(const struct regulon *g, const struct input_law *law)
{
    double point = ng_random_unit(g->random), mass = law->zero;
    int32_t k = 0;
    for (; point >= mass && mass > 0 && law->least + k < g->tf_count; k++) {
        point -= mass;
        mass *= (law->rise + law->ratio * k) / (k + 1);
    }
    return law->least + k;
}

static netgrow_status regulate(struct regulon *g, int32_t tf, int32_t target)
{
    NG_PASS(ng_list_push(g->ctx, &g->regulators, target, tf));
    NG_PASS(ng_list_push(g->ctx, &g->targets, tf, target));
    return ng_sketch_link(&g->sketch, g->tfs[tf].node, target);
}

static int32_t make_tf(struct regulon *g, int32_t node)
{
    int32_t tf = g->tf_count++;
    double own = gsl_ran_gaussian_ziggurat(&g->random->gsl, g->p[REACH_SPREAD]);
    double youth = g->p[NOVELTY] * log(tf + 1.0);
    g->tfs[tf] = (struct tf){.node = node};
    g->by_reach.sums[tf + 1] = g->by_reach.sums[tf] + exp(youth + own);
    g->as_sole.sums[tf + 1] = g->as_sole.sums[tf] + exp(youth + g->p[SOLO_REACH] * own);
    return tf;
}

/* Binary searches side by side, among the TFs from `first` on. */
static void draw_winners(const struct regulon *g, const double *sums, int32_t first, int count,
                         int32_t *winners)
{
    double points[BATCH];
    for (int i = 0; i < count; i++) {
        points[i] = sums[first] + ng_random_unit(g->random) * (sums[g->tf_count] - sums[first]);
        winners[i] = first;
    }
    for (int32_t length = g->tf_count - first, half; (half = length / 2) > 0; length -= half)
        for (int i = 0; i < count; i++)
            winners[i] += half * (sums[winners[i] + half] <= points[i]);
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(&g->tfs[winners[i]]);
        __builtin_prefetch(ng_list_items(&g->targets, winners[i]) +
                           ng_list_length(&g->targets, winners[i]));
    }
}

/* The batch stands in, unless the draw falls among the TFs that were born since. */
static int32_t draw_from(const struct regulon *g, struct lottery *lottery)
{
    if (lottery->left == 0) {
        draw_winners(g, lottery->sums, 0, BATCH, lottery->batch);
        lottery->left = BATCH;
        lottery->batch_tfs = g->tf_count;
    }
    int32_t winner = lottery->batch[--lottery->left];
    if (!ng_random_chance(g->random,
                          lottery->sums[lottery->batch_tfs] / lottery->sums[g->tf_count]))
        draw_winners(g, lottery->sums, lottery->batch_tfs, 1, &winner);
    return winner;
}

/* A TF tied to one that v already has: its regulator, or its partner at another target. Or -1. */
static int32_t draw_by_ties(const struct regulon *g, int32_t v)
{
    struct ng_random *random = g->random;
    if (ng_list_length(&g->regulators, v) == 0)
        return -1;
    bool upward = ng_random_chance(random, g->p[FEEDFORWARD]);
    if (!upward && !ng_random_chance(random, g->p[COREGULATION]))
        return -1;
    int32_t known = ng_list_any(&g->regulators, v, random);
    return ng_list_any(&g->regulators,
                       upward ? g->tfs[known].node : ng_list_any(&g->targets, known, random),
                       random);
}

/* A few TFs may hold nearly all the reach, so a promoter gives up after four tries a regulator. */
static netgrow_status recruit_regulators(struct regulon *g, int32_t v, const struct input_law *law)
{
    int32_t wanted = draw_inputs(g, law);
    for (int64_t tries = INT64_C(4) * wanted;
         tries > 0 && ng_list_length(&g->regulators, v) < wanted; tries--) {
        int32_t tf = draw_by_ties(g, v);
        if (tf < 0 || g->tfs[tf].recruited_by == v)
            tf = draw_from(g, wanted == 1 ? &g->as_sole : &g->by_reach);
        if (g->tfs[tf].recruited_by == v)
            continue;
        g->tfs[tf].recruited_by = v;
        NG_PASS(regulate(g, tf, v));
    }
    return NETGROW_OK;
}

/* It starts with a target, which makes it a TF and keeps the network connected. */
static netgrow_status add_tf(struct regulon *g, int32_t node)
{
    NG_PASS(recruit_regulators(g, node, &g->tf_law));
    int32_t tf = make_tf(g, node);
    for (int32_t i = 0; i < ng_list_length(&g->regulators, node); i++)
        if (ng_random_chance(g->random, g->p[FEEDBACK]))
            NG_PASS(regulate(g, tf, g->tfs[ng_list_items(&g->regulators, node)[i]].node));
    if (ng_list_length(&g->targets, tf) > 0)
        return NETGROW_OK;
    return regulate(g, tf, (int32_t)ng_random_below(g->random, node));
}

static netgrow_status add_gene(struct regulon *g, int32_t gene)
{
    if (!ng_random_chance(g->random, g->p[OPERON])) {
        g->operon_head = gene;
        return recruit_regulators(g, gene, &g->gene_law);
    }
    NG_PASS(ng_sketch_descends(&g->sketch, gene, g->operon_head));
    for (int32_t i = 0; i < ng_list_length(&g->regulators, g->operon_head); i++)
        NG_PASS(regulate(g, ng_list_items(&g->regulators, g->operon_head)[i], gene));
    return NETGROW_OK;
}

static netgrow_status start(struct regulon *g, const struct ng_growth *growth)
{
    const double *p = g->p;
    double inputs = p[TF_SHARE] * p[TF_INPUTS] + (1 - p[TF_SHARE]) * p[GENE_INPUTS];
    double available = 1 + p[TF_SHARE] * growth->nodes / 4;
    NG_PASS(ng_growth_expect(growth, fmin(inputs, available) * growth->nodes, 60, 20));
    NG_PASS(ng_sketch_start(&g->sketch, growth, first_edge));
    NG_PASS(ng_lists_init(g->ctx, &g->regulators, growth->nodes));
    NG_PASS(ng_lists_init(g->ctx, &g->targets, growth->nodes));
    NG_PASS(NG_ALLOC(g->ctx, g->tfs, growth->nodes));
    NG_PASS(NG_ALLOC(g->ctx, g->by_reach.sums, growth->nodes));
    NG_PASS(NG_ALLOC(g->ctx, g->as_sole.sums, growth->nodes));
    g->by_reach.sums[0] = g->as_sole.sums[0] = 0;
    make_tf(g, 0);
    g->operon_head = 1;
    NG_PASS(ng_list_push(g->ctx, &g->regulators, 1, 0));
    return ng_list_push(g->ctx, &g->targets, 0, 1);
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct regulon g = {.ctx = growth->ctx,
                        .random = growth->random,
                        .p = p,
                        .gene_law = input_law(1, p[GENE_INPUTS], p[INPUT_SPREAD]),
                        .tf_law = input_law(0, p[TF_INPUTS], p[INPUT_SPREAD])};
    netgrow_status status;
    NG_TRY(start(&g, growth));
    while (g.sketch.nodes < growth->nodes) {
        NG_TRY(ng_sketch_next_step(&g.sketch));
        int32_t v = ng_sketch_add_node(&g.sketch);
        NG_TRY(ng_random_chance(g.random, p[TF_SHARE]) ? add_tf(&g, v) : add_gene(&g, v));
    }
done:
    ng_lists_free(&g.regulators);
    ng_lists_free(&g.targets);
    ng_free(g.tfs);
    ng_free(g.by_reach.sums);
    ng_free(g.as_sole.sums);
    return ng_sketch_finish(status, &g.sketch, graph);
}

const struct ng_model_kind ng_regulon = {
    .parameters = {"regulon", parameters, NG_LENGTH(parameters)},
    .summary = "promoters recruit TFs of varied reach; made to fit real regulatory networks",
    .networks = NG_DIRECTED,
    .start_nodes = 2,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
};
