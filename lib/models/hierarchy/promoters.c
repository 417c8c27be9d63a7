/*
 * The wiring of `hierarchy`. TFs have ranks, reaches and modules. First each TF, and then each
 * operon, has a promoter that recruits regulators. Promoters 0 to tfs - 1 are those of the TFs.
 */
#include "graph/components.h"
#include "models/growing_lists.h"
#include "models/growth.h"
#include "models/hierarchy/hierarchy.h"
#include "models/variety.h"

enum {
    TRIES_A_REGULATOR = 6, /* a few TFs may hold nearly all the reach, so a promoter gives up */
    TICKETS_A_TF = 8       /* besides one for each node: so few that they stay in the cache */
};

struct genome {
    struct ng_sketch sketch;
    netgrow_context *ctx;
    struct ng_random *random;
    const double *p;
    int32_t tfs, promoters, most_regulators;
    double feedback, mutual;
    struct ng_count_law inputs;
    struct ng_pool pool;

    int32_t *module, *operon;    /* by node; an operon goes by its promoter */
    struct ng_lists regulators;  /* by promoter */
    struct ng_lists targets;     /* by TF: promoters */
    double *reach, *scratch;     /* by TF */
    int32_t *recruited_by;       /* by TF: one more than the last promoter that took it */
    struct ng_adjacency members; /* of each module */
    struct ng_drum by_reach, as_first, as_master; /* with the TFs in the order of `members` */
};

static int32_t inputs_of(const struct genome *g, int32_t promoter)
{
    return ng_list_length(&g->regulators, promoter);
}

static netgrow_status regulate(struct genome *g, int32_t tf, int32_t promoter)
{
    NG_PASS(ng_list_push(g->ctx, &g->regulators, promoter, tf));
    return ng_list_push(g->ctx, &g->targets, tf, promoter);
}

/* By the reach to this power. */
static netgrow_status fill_drum(struct genome *g, double power, struct ng_drum *drum)
{
    for (int32_t tf = 0; tf < g->tfs; tf++)
        g->scratch[tf] = pow(g->reach[tf], power);
    return ng_drum_fill(g->ctx, &g->pool, g->tfs, g->members.node, g->scratch,
                        TICKETS_A_TF * (int64_t)g->tfs + g->sketch.growth->nodes, drum);
}

static netgrow_status make_tfs(struct genome *g)
{
    double modules = fmax(1, g->tfs / g->p[NG_MODULE_SIZE]);
    NG_PASS(NG_POOL_ALLOC(g->ctx, &g->pool, g->reach, g->tfs));
    NG_PASS(NG_POOL_ALLOC(g->ctx, &g->pool, g->scratch, g->tfs));
    for (int32_t tf = 0; tf < g->tfs; tf++) {
        NG_PASS(ng_sketch_next_step(&g->sketch));
        g->operon[tf] = ng_sketch_add_node(&g->sketch);
        g->module[tf] = (int32_t)(ng_random_word(g->random) * 0x1p-32 * modules);
        g->reach[tf] = ng_strength(ng_score_of((tf + 0.5) / g->tfs), g->p[NG_REACH_SPREAD],
                                   g->p[NG_REACH_CAP]);
    }
    g->promoters = g->tfs;
    NG_PASS(ng_adjacency_of_groups(g->ctx, (int32_t)modules + 1, g->tfs, g->module, &g->members));
    NG_PASS(fill_drum(g, 1, &g->by_reach));
    NG_PASS(fill_drum(g, g->p[NG_SOLO_REACH], &g->as_first));
    return fill_drum(g, g->p[NG_MASTER_REACH], &g->as_master);
}

static const struct ng_drum *drum_for(const struct genome *g, int32_t promoter)
{
    return promoter < g->tfs ? &g->as_master : &g->by_reach;
}

/* Modules nest: four make a larger one, and so on. A draw goes up each level with an even chance.
 * Only within the smallest do all TFs count alike, as the parts of one switch.
 */
static int32_t draw_near(const struct genome *g, int32_t promoter, int32_t module)
{
    int levels = __builtin_ctz(ng_random_word(g->random) | UINT32_C(1) << 15);
    if (levels == 0)
        return ng_row(&g->members,
                      module)[ng_random_below(g->random, ng_degree(&g->members, module))];
    int64_t span = INT64_C(1) << 2 * levels, first = module / span * span;
    return ng_drum_draw(drum_for(g, promoter), g->random, g->members.start[first],
                        g->members.start[NG_MIN(first + span, g->members.rows)]);
}

/* A TF that is tied to a regulator of the promoter or to its module, or -1. */
static int32_t draw_by_ties(const struct genome *g, int32_t promoter, int32_t module)
{
    struct ng_random *random = g->random;
    int32_t known = ng_list_any(&g->regulators, promoter, random);
    if (known >= 0 && ng_random_chance(random, g->p[NG_FEEDFORWARD]))
        return ng_list_any(&g->regulators, known, random);
    if (known >= 0 && ng_random_chance(random, g->p[NG_COREGULATION]))
        return ng_list_any(&g->regulators, ng_list_any(&g->targets, known, random), random);
    if (ng_random_chance(random, g->p[NG_COHESION]))
        return draw_near(g, promoter, module);
    return -1;
}

/* An edge from below never fills a promoter, so the top TF of any part has room to be joined. */
static bool has_room_for_feedback(const struct genome *g, int32_t tf)
{
    return inputs_of(g, tf) + 1 < g->most_regulators;
}

static bool accepts(const struct genome *g, int32_t promoter, int32_t tf)
{
    if (tf == promoter || g->recruited_by[tf] == promoter + 1)
        return false;
    return tf < promoter ||
           (has_room_for_feedback(g, promoter) && ng_random_chance(g->random, g->feedback));
}

static netgrow_status recruit(struct genome *g, int32_t promoter, int32_t module, double mean)
{
    int32_t wanted =
        1 + ng_draw_count(&g->inputs, g->random, mean - 1, NG_MIN(g->most_regulators, g->tfs) - 1);
    for (int32_t i = 0; i < inputs_of(g, promoter); i++)
        g->recruited_by[ng_list_items(&g->regulators, promoter)[i]] = promoter + 1;
    for (int64_t tries = TRIES_A_REGULATOR * (int64_t)wanted;
         tries > 0 && inputs_of(g, promoter) < wanted; tries--) {
        int32_t tf = draw_by_ties(g, promoter, module);
        if (tf < 0 || g->recruited_by[tf] == promoter + 1)
            tf = ng_drum_draw(drum_for(g, promoter), g->random, 0, g->tfs);
        if (!accepts(g, promoter, tf))
            continue;
        g->recruited_by[tf] = promoter + 1;
        NG_PASS(regulate(g, tf, promoter));
    }
    return NETGROW_OK;
}

static netgrow_status answer_regulators(struct genome *g, int32_t tf)
{
    for (int32_t i = 0; i < inputs_of(g, tf); i++) {
        int32_t above = ng_list_items(&g->regulators, tf)[i];
        if (above < tf && ng_random_chance(g->random, g->mutual) &&
            has_room_for_feedback(g, above) && ng_list_find(&g->regulators, above, tf) < 0)
            NG_PASS(regulate(g, tf, above));
    }
    return NETGROW_OK;
}

static netgrow_status wire_tfs(struct genome *g, int32_t genes)
{
    double total = 0;
    uint32_t state = ng_random_word(g->random);
    /* Each TF needs a target. Where the genes are too few for that, the top TFs get other TFs. */
    for (int32_t tf = 0; tf < g->tfs - genes; tf++)
        NG_PASS(regulate(g, tf, tf + genes));
    for (int32_t tf = 0; tf < g->tfs; tf++)
        total += g->scratch[tf] = pow(g->reach[tf], g->p[NG_HUB_INPUTS]);
    for (int32_t tf = 0; tf < g->tfs; tf++) {
        double demand = g->scratch[tf] * g->tfs / total;
        NG_PASS(ng_sketch_next_step(&g->sketch));
        if (ng_next_share(&state) < pow(g->p[NG_ROOTS], demand))
            continue;
        NG_PASS(recruit(g, tf, g->module[tf], 1 + (g->p[NG_TF_INPUTS] - 1) * demand));
        NG_PASS(answer_regulators(g, tf));
    }
    return NETGROW_OK;
}

/* Its first regulator gives it its module. It has no more than `room` genes. */
static netgrow_status add_operon(struct genome *g, int32_t first, int32_t room)
{
    int32_t promoter = g->promoters++;
    NG_PASS(ng_sketch_next_step(&g->sketch));
    NG_PASS(regulate(g, first, promoter));
    NG_PASS(recruit(g, promoter, g->module[first], g->p[NG_GENE_INPUTS]));
    double further =
        pow(g->p[NG_OPERON_CHANCE], pow(inputs_of(g, promoter), -g->p[NG_OPERON_TREND]));
    do {
        int32_t gene = ng_sketch_add_node(&g->sketch);
        g->sketch.deferred_edges += inputs_of(g, promoter);
        g->operon[gene] = promoter;
        g->module[gene] = g->module[first];
    } while (--room > 0 && ng_random_chance(g->random, further));
    return NETGROW_OK;
}

/* The first are founded by the TFs that have no target yet. */
static netgrow_status add_operons(struct genome *g, int32_t nodes)
{
    int32_t idle = 0;
    for (int32_t tf = 0; tf < g->tfs; tf++)
        idle += ng_list_length(&g->targets, tf) == 0;
    for (int32_t tf = g->tfs - 1; tf >= 0; tf--)
        if (ng_list_length(&g->targets, tf) == 0)
            NG_PASS(add_operon(g, tf, nodes - g->sketch.nodes - --idle));
    while (g->sketch.nodes < nodes)
        NG_PASS(add_operon(g, ng_drum_draw(&g->as_first, g->random, 0, g->tfs),
                           nodes - g->sketch.nodes));
    return NETGROW_OK;
}

/* A part that is cut off gets one regulator from above its top TF, at an operon if one has room. */
static netgrow_status join_parts(struct genome *g)
{
    int32_t *top;
    NG_PASS(NG_POOL_ALLOC(g->ctx, &g->pool, top, g->promoters));
    for (int32_t promoter = 0; promoter < g->promoters; promoter++)
        top[promoter] = promoter;
    for (int32_t promoter = 0; promoter < g->promoters; promoter++) {
        NG_PASS(ng_poll_at(g->ctx, promoter));
        for (int32_t i = 0; i < inputs_of(g, promoter); i++) {
            int32_t a = ng_find_root(top, promoter),
                    b = ng_find_root(top, ng_list_items(&g->regulators, promoter)[i]);
            top[NG_MAX(a, b)] = NG_MIN(a, b);
        }
    }
    for (int32_t tf = 1; tf < g->tfs; tf++) {
        if (top[tf] != tf)
            continue;
        int32_t promoter = ng_list_any(&g->targets, tf, g->random),
                above = ng_drum_draw(&g->by_reach, g->random, 0, g->tfs);
        NG_PASS(regulate(g, above < tf ? above : (int32_t)ng_random_below(g->random, tf),
                         inputs_of(g, promoter) < g->most_regulators ? promoter : tf));
    }
    return NETGROW_OK;
}

static netgrow_status link_nodes(struct genome *g)
{
    for (int32_t v = 0; v < g->sketch.nodes; v++) {
        NG_PASS(ng_poll_at(g->ctx, v));
        for (int32_t i = 0; i < inputs_of(g, g->operon[v]); i++)
            NG_PASS(ng_sketch_link(&g->sketch, ng_list_items(&g->regulators, g->operon[v])[i], v));
    }
    return NETGROW_OK;
}

static netgrow_status start(struct genome *g, const struct ng_growth *growth)
{
    static const int32_t no_edges[] = {-1};
    struct ng_node_attributes *attributes = &g->sketch.attributes;
    double most = fmin(g->most_regulators, 1 + g->tfs / 4.0);
    NG_PASS(ng_growth_expect(growth,
                             fmin(g->p[NG_GENE_INPUTS], most) * (growth->nodes - g->tfs) +
                                 fmin(g->p[NG_TF_INPUTS], most) * (1 - g->p[NG_ROOTS]) * g->tfs / 2,
                             70, 20));
    NG_PASS(ng_sketch_start(&g->sketch, growth, no_edges));
    NG_PASS(ng_add_integer_attribute(g->ctx, attributes, NG_MODULE, growth->nodes, &g->module));
    NG_PASS(ng_add_integer_attribute(g->ctx, attributes, NG_OPERON, growth->nodes, &g->operon));
    NG_PASS(ng_lists_init(g->ctx, &g->regulators, growth->nodes));
    NG_PASS(ng_lists_init(g->ctx, &g->targets, g->tfs));
    return NG_POOL_ZALLOC(g->ctx, &g->pool, g->recruited_by, g->tfs);
}

netgrow_status ng_grow_promoters(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct genome g = {.ctx = growth->ctx,
                       .random = growth->random,
                       .p = p,
                       .tfs = ng_hierarchy_tfs(p, growth->nodes),
                       .most_regulators = ng_most_regulators(p),
                       .feedback = p[NG_ACYCLIC] != 0 ? 0 : p[NG_FEEDBACK],
                       .mutual = p[NG_ACYCLIC] != 0 ? 0 : p[NG_RECIPROCITY],
                       .inputs = ng_count_law(p[NG_INPUT_SPREAD], growth->random)};
    netgrow_status status;
    NG_TRY(start(&g, growth));
    NG_TRY(make_tfs(&g));
    NG_TRY(wire_tfs(&g, growth->nodes - g.tfs));
    NG_TRY(add_operons(&g, growth->nodes));
    NG_TRY(join_parts(&g));
    NG_TRY(link_nodes(&g));
done:
    ng_lists_free(&g.regulators);
    ng_lists_free(&g.targets);
    ng_adjacency_free(&g.members);
    ng_pool_free(&g.pool);
    return ng_sketch_finish(status, &g.sketch, graph);
}
