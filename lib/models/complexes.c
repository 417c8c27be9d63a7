/*
 * netgrow's model of protein and metabolic networks. Nodes are born with a fitness. At each step a
 * complex or reaction joins new nodes and old ones in a near clique, or a new node copies an old
 * one, or a new node recruits partners. Then old nodes find further partners.
 */
#include "models/growing_lists.h"
#include "models/growth.h"
#include "models/variety.h"

enum {
    PARTNERS,
    PARTNER_SPREAD,
    PATHWAYS,
    OLD_LINKS,
    FITNESS_SPREAD,
    FITNESS_CAP,
    SENIORITY,
    TRIANGLES,
    SQUARES,
    COHESION,
    MODULE_SIZE,
    MERGING,
    NEWCOMERS,
    HOSTS,
    SIZE_SPREAD,
    DENSITY,
    COPYING,
    RETENTION,
    PARENT_LINK,
    SELF_BINDING
};

static const struct ng_parameter parameters[] = {
    [PARTNERS] = NG_REAL_PARAMETER("partners", 1.5, 1, 500, "mean partners that a new node seeks"),
    [PARTNER_SPREAD] = NG_REAL_PARAMETER("partner_spread", 1, 0, 4, "how much that number varies"),
    [PATHWAYS] = NG_REAL_PARAMETER("pathways", 0.1, 0, 1,
                                   "chance that its first partner is the last new node"),
    [OLD_LINKS] =
        NG_REAL_PARAMETER("old_links", 0.2, 0, 500, "new links between old nodes, for each node"),
    [FITNESS_SPREAD] =
        NG_REAL_PARAMETER("fitness_spread", 1.1, 0, 6, "sd of the log fitness: high gives hubs"),
    [FITNESS_CAP] = NG_REAL_PARAMETER("fitness_cap", 3, -2, 6,
                                      "sds above the median at which fitness levels off"),
    [SENIORITY] = NG_REAL_PARAMETER("seniority", 0, -1, 1,
                                    "above 0, the fittest nodes tend to be the oldest"),
    [TRIANGLES] =
        NG_REAL_PARAMETER("triangles", 0.2, 0, 1, "chance to recruit a partner's partner"),
    [SQUARES] =
        NG_REAL_PARAMETER("squares", 0.2, 0, 1, "else, chance to recruit one a step further"),
    [COHESION] =
        NG_REAL_PARAMETER("cohesion", 0.7, 0, 1, "else, chance to recruit within the module"),
    [MODULE_SIZE] = NG_REAL_PARAMETER("module_size", 60, 1, 1e6, "nodes of a full module"),
    [MERGING] = NG_REAL_PARAMETER("merging", 0.08, 0, 1, "chance that a step brings a complex"),
    [NEWCOMERS] = NG_REAL_PARAMETER("newcomers", 2, 1, 30, "mean new nodes of a complex"),
    [HOSTS] = NG_REAL_PARAMETER("hosts", 2, 1, 30, "mean old nodes of a complex"),
    [SIZE_SPREAD] = NG_REAL_PARAMETER("size_spread", 0.7, 0, 4, "how much those two numbers vary"),
    [DENSITY] =
        NG_REAL_PARAMETER("density", 0.95, 0, 1, "chance that two of its members are linked"),
    [COPYING] = NG_REAL_PARAMETER("copying", 0.15, 0, 0.6,
                                  "else, chance that a new node copies an old one"),
    [RETENTION] = NG_REAL_PARAMETER("retention", 0.4, 0, 0.8, "chance that the copy keeps a link"),
    [PARENT_LINK] =
        NG_REAL_PARAMETER("parent_link", 0.2, 0, 1, "chance that it links to the original"),
    [SELF_BINDING] = NG_REAL_PARAMETER("self_binding", 0, 0, 1, "share of nodes with a self-loop"),
    NG_OBSERVATION_PARAMETERS,
};

/* With copying times retention below a half, the mean degree stays bounded. */
static const struct ng_search_range search[] = {
    {PARTNERS, 1, 30, 0.01},   {PARTNER_SPREAD, 0, 2.5, 0},  {PATHWAYS, 0, 0.9, 0},
    {OLD_LINKS, 0, 30, 0.2},   {FITNESS_SPREAD, 0, 3, 0},    {FITNESS_CAP, 0.5, 4.5, 0},
    {SENIORITY, -0.9, 0.9, 0}, {TRIANGLES, 0, 1, 0},         {SQUARES, 0, 1, 0},
    {COHESION, 0, 1, 0},       {MODULE_SIZE, 10, 400, 0.01}, {MERGING, 0, 1, 0.02},
    {NEWCOMERS, 1, 10, 0.01},  {HOSTS, 1, 10, 0.01},         {SIZE_SPREAD, 0, 1.5, 0},
    {DENSITY, 0.3, 1, 0},      {COPYING, 0, 0.6, 0},         {RETENTION, 0, 0.8, 0},
    {PARENT_LINK, 0, 1, 0},
};

enum {
    TRIES_A_PARTNER = 6, /* a few nodes may hold nearly all the fitness, so a node gives up */
    TICKETS_A_NODE = 4,
    MOST_OF_A_KIND = 100 /* new or old members of a complex: the whole ribosome has 80 */
};

static const int32_t first_edge[] = {0, 1, -1};

struct interactome {
    struct ng_sketch sketch;
    netgrow_context *ctx;
    struct ng_random *random;
    const double *p;
    struct ng_count_law partners, newcomers, hosts;
    struct ng_pool pool;
    struct ng_drum by_fitness;
    struct ng_lists neighbors, members; /* by node, and by module */
    int32_t *module, modules;
    int32_t *offshoot; /* by module; itself until it is full */
};

static netgrow_status link_nodes(struct interactome *g, int32_t a, int32_t b)
{
    NG_PASS(ng_list_push(g->ctx, &g->neighbors, a, b));
    NG_PASS(ng_list_push(g->ctx, &g->neighbors, b, a));
    return ng_sketch_link(&g->sketch, a, b);
}

static netgrow_status link_unless_linked(struct interactome *g, int32_t a, int32_t b)
{
    bool a_has_fewer = ng_list_length(&g->neighbors, a) < ng_list_length(&g->neighbors, b);
    if (a == b || ng_list_find(&g->neighbors, a_has_fewer ? a : b, a_has_fewer ? b : a) >= 0)
        return NETGROW_OK;
    return link_nodes(g, a, b);
}

/* A new node joins the module of the old one that it comes from. A full module sends it on to its
 * latest offshoot, and founds another when that is full too. */
static netgrow_status add_node(struct interactome *g, int32_t origin, int32_t *v)
{
    int32_t *offshoot = &g->offshoot[g->module[origin]];
    if (ng_list_length(&g->members, *offshoot) + ng_random_word(g->random) * 0x1p-32 >=
        g->p[MODULE_SIZE]) {
        *offshoot = g->modules++;
        g->offshoot[*offshoot] = *offshoot;
    }
    *v = ng_sketch_add_node(&g->sketch);
    g->module[*v] = *offshoot;
    return ng_list_push(g->ctx, &g->members, g->module[*v], *v);
}

static int32_t draw_by_fitness(const struct interactome *g)
{
    int32_t v = ng_drum_draw(&g->by_fitness, g->random, 0, g->sketch.nodes);
    return v >= 0 ? v : (int32_t)ng_random_below(g->random, g->sketch.nodes);
}

static int32_t any_neighbor(const struct interactome *g, int32_t v)
{
    return ng_list_any(&g->neighbors, v, g->random);
}

/* A further partner, for a node or a complex of this module that has the partner `known`. */
static int32_t draw_partner(const struct interactome *g, int32_t module, int32_t known)
{
    if (ng_random_chance(g->random, g->p[TRIANGLES]))
        return any_neighbor(g, known);
    if (ng_random_chance(g->random, g->p[SQUARES]))
        return any_neighbor(g, any_neighbor(g, known));
    if (ng_random_chance(g->random, g->p[COHESION]))
        return ng_list_any(&g->members, module, g->random);
    return draw_by_fitness(g);
}

static netgrow_status add_partners(struct interactome *g, int32_t v, int32_t count)
{
    int64_t wanted = (int64_t)ng_list_length(&g->neighbors, v) + count;
    for (int64_t tries = TRIES_A_PARTNER * (int64_t)count;
         tries > 0 && ng_list_length(&g->neighbors, v) < wanted; tries--)
        NG_PASS(link_unless_linked(g, v, draw_partner(g, g->module[v], any_neighbor(g, v))));
    return NETGROW_OK;
}

static netgrow_status recruit(struct interactome *g)
{
    int32_t v, first = ng_random_chance(g->random, g->p[PATHWAYS]) ? g->sketch.nodes - 1
                                                                   : draw_by_fitness(g);
    NG_PASS(add_node(g, first, &v));
    NG_PASS(link_nodes(g, v, first));
    return add_partners(g, v, ng_draw_count(&g->partners, g->random, g->p[PARTNERS] - 1, v - 1));
}

static netgrow_status copy(struct interactome *g)
{
    int32_t original = (int32_t)ng_random_below(g->random, g->sketch.nodes), v;
    NG_PASS(add_node(g, original, &v));
    NG_PASS(ng_sketch_descends(&g->sketch, v, original));
    for (int32_t i = 0; i < ng_list_length(&g->neighbors, original); i++)
        if (ng_random_chance(g->random, g->p[RETENTION]))
            NG_PASS(link_nodes(g, v, ng_list_items(&g->neighbors, original)[i]));
    if (ng_list_length(&g->neighbors, v) == 0)
        NG_PASS(link_nodes(g, v, any_neighbor(g, original)));
    return ng_random_chance(g->random, g->p[PARENT_LINK]) ? link_nodes(g, v, original) : NETGROW_OK;
}

/* Each newcomer links to at least one earlier member, which keeps the network connected. */
static netgrow_status merge(struct interactome *g, int32_t room)
{
    int32_t member[2 * MOST_OF_A_KIND] = {draw_by_fitness(g)};
    int32_t hosts = 1 + ng_draw_count(&g->hosts, g->random, g->p[HOSTS] - 1, MOST_OF_A_KIND - 1),
            size = hosts + 1 +
                   ng_draw_count(&g->newcomers, g->random, g->p[NEWCOMERS] - 1,
                                 NG_MIN(room, MOST_OF_A_KIND) - 1);
    for (int32_t i = 1; i < size; i++) {
        int32_t earlier = member[ng_random_below(g->random, i)];
        if (i < hosts) {
            member[i] = draw_partner(g, g->offshoot[g->module[earlier]], earlier);
        } else {
            NG_PASS(add_node(g, earlier, &member[i]));
            NG_PASS(ng_sketch_descends(&g->sketch, member[i], NG_FROM_MODULE));
            NG_PASS(link_nodes(g, member[i], earlier));
        }
        for (int32_t j = 0; j < i; j++)
            if (ng_random_chance(g->random, g->p[DENSITY]))
                NG_PASS(link_unless_linked(g, member[i], member[j]));
    }
    return NETGROW_OK;
}

/* A score is normal, in part by the order of birth and in part without regard to it. */
static netgrow_status assign_fitness(struct interactome *g, int32_t nodes)
{
    double *fitness, seniority = g->p[SENIORITY], rest = sqrt(1 - seniority * seniority);
    uint32_t state = ng_random_word(g->random);
    NG_PASS(ng_add_real_attribute(g->ctx, &g->sketch.attributes, NG_FITNESS, nodes, &fitness));
    for (int32_t v = 0; v < nodes; v++) {
        NG_PASS(ng_poll_at(g->ctx, v));
        double score =
            seniority * ng_score_of((v + 0.5) / nodes) + rest * ng_score_of(ng_next_share(&state));
        fitness[v] = ng_strength(score, g->p[FITNESS_SPREAD], g->p[FITNESS_CAP]);
    }
    return ng_drum_fill(g->ctx, &g->pool, nodes, NULL, fitness, TICKETS_A_NODE * (int64_t)nodes,
                        &g->by_fitness);
}

static netgrow_status start(struct interactome *g, const struct ng_growth *growth)
{
    double links = 1 + (1 - g->p[MERGING]) * (1 - g->p[COPYING]) * (g->p[PARTNERS] - 1) / 2;
    NG_PASS(ng_growth_expect(growth, fmin(links, growth->nodes / 8.0) * growth->nodes, 90, 24));
    NG_PASS(ng_sketch_start(&g->sketch, growth, first_edge));
    NG_PASS(assign_fitness(g, growth->nodes));
    NG_PASS(ng_add_integer_attribute(g->ctx, &g->sketch.attributes, NG_MODULE, growth->nodes,
                                     &g->module));
    NG_PASS(ng_lists_init(g->ctx, &g->neighbors, growth->nodes));
    NG_PASS(ng_lists_init(g->ctx, &g->members, growth->nodes));
    NG_PASS(NG_POOL_ZALLOC(g->ctx, &g->pool, g->offshoot, growth->nodes));
    for (int32_t v = 0; v < 2; v++) {
        NG_PASS(ng_list_push(g->ctx, &g->neighbors, v, 1 - v));
        NG_PASS(ng_list_push(g->ctx, &g->members, 0, v));
    }
    return NETGROW_OK;
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct interactome g = {.ctx = growth->ctx, .random = growth->random, .p = p, .modules = 1};
    g.partners = ng_count_law(p[PARTNER_SPREAD], g.random);
    g.newcomers = ng_count_law(p[SIZE_SPREAD], g.random);
    g.hosts = ng_count_law(p[SIZE_SPREAD], g.random);
    netgrow_status status;
    NG_TRY(start(&g, growth));
    for (int64_t old_links = 0; g.sketch.nodes < growth->nodes;) {
        NG_TRY(ng_sketch_next_step(&g.sketch));
        if (ng_random_chance(g.random, p[MERGING]))
            NG_TRY(merge(&g, growth->nodes - g.sketch.nodes));
        else
            NG_TRY(ng_random_chance(g.random, p[COPYING]) ? copy(&g) : recruit(&g));
        for (; (double)old_links < p[OLD_LINKS] * (g.sketch.nodes - 2); old_links++)
            NG_TRY(add_partners(&g, draw_by_fitness(&g), 1));
    }
done:
    ng_lists_free(&g.neighbors);
    ng_lists_free(&g.members);
    ng_pool_free(&g.pool);
    return ng_sketch_finish(status, &g.sketch, graph);
}

static netgrow_status add_loops(const struct ng_growth *growth, netgrow_graph *graph)
{
    struct ng_quota loops = {(int64_t)rint(growth->parameter[SELF_BINDING] * graph->nodes),
                             graph->nodes};
    if (loops.wanted > 0)
        NG_PASS(NG_RESIZE(growth->ctx, graph->loop_node, loops.wanted));
    for (int32_t v = 0; loops.wanted > 0; v++)
        if (ng_quota_takes(&loops, growth->random))
            graph->loop_node[graph->loops++] = v;
    return NETGROW_OK;
}

/* The edges beyond a tree are shared out between new nodes and old ones. */
static netgrow_status guess(netgrow_context *ctx, const netgrow_graph *graph, double *p)
{
    (void)ctx;
    double further = fmax((double)graph->edges / graph->nodes - 1, 0);
    p[PARTNERS] = 1 + further / 3;
    p[OLD_LINKS] = further / 5;
    return NETGROW_OK;
}

const struct ng_model_kind ng_complexes = {
    .parameters = {"complexes", parameters, NG_LENGTH(parameters)},
    .summary = "nodes merge in complexes, copy and recruit; made to imitate protein and metabolic "
               "networks",
    .networks = NG_UNDIRECTED,
    .start_nodes = 2,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
    .dress = add_loops,
    .guess = guess,
};
