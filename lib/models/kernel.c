/* Node-by-node attachment (Mayo et al. 2012). A new node makes a geometric number of sweeps. In
 * each, every old node regulates it with probability A(i) and is its target with B(i). */
#include "core/memory.h"
#include "models/growth.h"
#include "models/regulation.h"
#include "models/urn.h"

enum {
    KERNEL = NG_REGULATION_COUNT,
    EXPONENT,
    F,
    M0
};

enum {
    LINEAR,
    POWER,
    SIGMOID
};

static const char *const kernels[] = {"linear", "power", "sigmoid", NULL};

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [KERNEL] = {"kernel", NG_PARAMETER_CHOICE, "how the chance of a link follows the degree",
                LINEAR, 0, 0, kernels},
    [EXPONENT] = {"exponent", NG_PARAMETER_REAL, "of the degree, for kernel=power", 0.8, 0, 2,
                  NULL},
    [F] = {"f", NG_PARAMETER_REAL, "share of new nodes that make at least m0 sweeps", 0.25, 0, 0.95,
           NULL},
    [M0] = {"m0", NG_PARAMETER_INTEGER, "sweeps that a share f of the new nodes reach", 2, 2, 50,
            NULL},
};

/* f and m0 act only through one ratio, so a fit leaves m0 alone. */
static const struct ng_search search[] = {
    {KERNEL, LINEAR, SIGMOID, 0}, {EXPONENT, 0, 1.4, 0}, {F, 0, 0.9, 0}};

static const int32_t cycle[] = {0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 0, -1};

/* The urn holds integers, so powers of degrees are kept in units of 2^-20. */
#define POWER_UNIT 0x1p20

/* Old nodes as regulators, by out-degree, or as targets, by in-degree. */
struct side {
    struct ng_urn urn;
    struct {
        int32_t degree;
        int32_t chosen_by; /* the last new node that took it; 0 is never new */
    } * node;
    int32_t heaviest;
};

struct attachment {
    struct ng_sketch sketch;
    struct ng_random *random;
    int kernel;
    double exponent, ratio;
    struct side regulators, targets;
};

static netgrow_status raise_degree(const struct attachment *g, struct side *side, int32_t v)
{
    int32_t degree = ++side->node[v].degree;
    double weight = g->kernel == POWER ? pow(degree, g->exponent) * POWER_UNIT + 0.5 : degree;
    if (degree > side->node[side->heaviest].degree)
        side->heaviest = v;
    return ng_urn_set(g->sketch.growth->ctx, &side->urn, v, (int64_t)NG_MIN(weight, 0x1p62));
}

static netgrow_status count_edges_from(struct attachment *g, int64_t first)
{
    const struct ng_draft *edges = &g->sketch.edges;
    for (int64_t e = first; e < edges->count; e++) {
        NG_PASS(ng_poll_at(g->sketch.growth->ctx, e));
        NG_PASS(raise_degree(g, &g->regulators, edges->source[e]));
        NG_PASS(raise_degree(g, &g->targets, edges->target[e]));
    }
    return NETGROW_OK;
}

static netgrow_status choose(struct attachment *g, struct side *side, int32_t old, int32_t new)
{
    if (side->node[old].chosen_by == new)
        return NETGROW_OK;
    side->node[old].chosen_by = new;
    return side == &g->regulators ? ng_sketch_link(&g->sketch, old, new)
                                  : ng_sketch_link(&g->sketch, new, old);
}

/* A chance p in each sweep is the same as Poisson hits at the rate p times this. */
static double rate_per_chance(double p)
{
    return -log1p(-p) / p;
}

/*
 * All the sweeps of one side at once, by thinning: hits come at the rate that suits the greatest
 * chance, and each is kept in the ratio of its node's rate to that. One node can have a chance
 * above 1/2, where the rate has no bound; it gets a draw of its own.
 */
static netgrow_status sweep(struct attachment *g, struct side *side, int sweeps, int32_t new)
{
    double scale = g->kernel == SIGMOID ? 0.5 : 1;
    double per_weight = scale / (double)side->urn.total;
    double greatest = (double)side->urn.item[side->heaviest].weight * per_weight;
    bool dominant = greatest > 0.5;
    if (dominant && !ng_random_chance(g->random, pow(1 - NG_MIN(greatest, 1), sweeps)))
        NG_PASS(choose(g, side, side->heaviest, new));

    double bound = 1 + NG_MIN(greatest, 0.5); /* not below rate_per_chance of any other node */
    for (double time = sweeps * scale * bound; (time += log(1 - ng_random_unit(g->random))) > 0;) {
        int32_t old = ng_urn_draw(&side->urn, g->random);
        double level = ng_random_unit(g->random) * bound;
        if (dominant && old == side->heaviest)
            continue;
        if (level < 1 || level < rate_per_chance((double)side->urn.item[old].weight * per_weight))
            NG_PASS(choose(g, side, old, new));
    }
    return NETGROW_OK;
}

static netgrow_status attach_node(struct attachment *g)
{
    NG_PASS(ng_sketch_next_step(&g->sketch));
    int32_t new = ng_sketch_add_node(&g->sketch);
    int64_t first = g->sketch.edges.count;
    while (g->sketch.edges.count == first) {
        int sweeps = 1;
        while (ng_random_chance(g->random, g->ratio))
            sweeps++;
        NG_PASS(sweep(g, &g->regulators, sweeps, new));
        NG_PASS(sweep(g, &g->targets, sweeps, new));
    }
    return count_edges_from(g, first);
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct attachment g = {.random = growth->random,
                           .kernel = (int)p[KERNEL],
                           .exponent = p[EXPONENT],
                           .ratio = pow(p[F], 1 / (p[M0] - 1))};
    struct side *sides[] = {&g.regulators, &g.targets};
    double links = NG_MIN((g.kernel == SIGMOID ? 1 : 2) / (1 - g.ratio), growth->nodes / 4.0);
    netgrow_status status;
    NG_TRY(ng_growth_expect(growth, links * growth->nodes, 52, 20));
    NG_TRY(ng_sketch_start(&g.sketch, growth, cycle));
    for (int s = 0; s < 2; s++) {
        NG_TRY(ng_urn_init(growth->ctx, &sides[s]->urn, growth->nodes));
        NG_TRY(NG_ZALLOC(growth->ctx, sides[s]->node, growth->nodes));
    }
    NG_TRY(count_edges_from(&g, 0));
    while (g.sketch.nodes < growth->nodes)
        NG_TRY(attach_node(&g));
done:
    for (int s = 0; s < 2; s++) {
        ng_urn_free(&sides[s]->urn);
        ng_free(sides[s]->node);
    }
    return ng_sketch_finish(status, &g.sketch, graph);
}

static const char *needs(const netgrow_model *model, int parameter)
{
    return parameter == EXPONENT && model->parameters.number[KERNEL] != POWER ? "kernel=power"
                                                                              : NULL;
}

const struct ng_model_kind ng_kernel = {
    .parameters = {"kernel", parameters, NG_LENGTH(parameters)},
    .summary = "nodes attach one by one through a kernel of the degrees (Mayo et al.)",
    .networks = NG_DIRECTED,
    .substrate = NG_OPTIONAL_SUBSTRATE,
    .start_nodes = 8,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
    .needs = needs,
};
