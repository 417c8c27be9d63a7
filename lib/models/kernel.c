/* Node-by-node attachment (Mayo et al. 2012). A new node makes a geometric number of sweeps. In
 * each, every old node regulates it with probability A(i) and is its target with B(i). */
#include "core/memory.h"
#include "models/growth.h"
#include "models/regulation.h"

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
    NG_OBSERVATION_PARAMETERS,
};

/* f and m0 act only through one ratio, so a fit leaves m0 alone. */
static const struct ng_search_range search[] = {
    {KERNEL, LINEAR, SIGMOID, 0}, {EXPONENT, 0, 1.4, 0}, {F, 0, 0.9, 0}};

static const int32_t cycle[] = {0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 0, -1};

enum {
    BATCH = 32,
    TABULATED = 256 /* weights of degrees below this */
};

/* Old nodes as regulators, by out-degree, or as targets, by in-degree. */
struct side {
    bool regulates;
    struct {
        int32_t degree;
        int32_t chosen_by; /* the last new node that took it; 0 is never new */
    } * node;
    int32_t heaviest;
    double total_weight;

    /* The ends of uniform ones of the first `batch_edges` edges, fetched from memory together. */
    int32_t batch[BATCH];
    int left;
    int64_t batch_edges;
};

struct attachment {
    struct ng_sketch sketch;
    struct ng_random *random;
    double exponent, ratio;
    double scale;  /* the sum of the chances in one sweep of one side */
    int64_t edges; /* before the new node */
    double weights[TABULATED];
    struct side regulators, targets;
};

static double weight_of(const struct attachment *g, int32_t degree)
{
    if (g->exponent == 1)
        return degree;
    return degree < TABULATED ? g->weights[degree] : pow(degree, g->exponent);
}

static void raise_degree(const struct attachment *g, struct side *side, int32_t v)
{
    int32_t degree = ++side->node[v].degree;
    side->total_weight += weight_of(g, degree) - weight_of(g, degree - 1);
    if (degree > side->node[side->heaviest].degree)
        side->heaviest = v;
}

static netgrow_status count_new_edges(struct attachment *g)
{
    for (const struct ng_draft *edges = &g->sketch.edges; g->edges < edges->count; g->edges++) {
        NG_PASS(ng_poll_at(g->sketch.growth->ctx, g->edges));
        raise_degree(g, &g->regulators, edges->source[g->edges]);
        raise_degree(g, &g->targets, edges->target[g->edges]);
    }
    return NETGROW_OK;
}

/* The end of a uniform edge. Where that is an edge which the batch knows, the batch stands in. */
static int32_t draw_by_degree(const struct attachment *g, struct side *side)
{
    const int32_t *ends = side->regulates ? g->sketch.edges.source : g->sketch.edges.target;
    if (side->left == 0) {
        int64_t drawn[BATCH];
        for (int i = 0; i < BATCH; i++)
            __builtin_prefetch(&ends[drawn[i] = ng_random_below(g->random, g->edges)]);
        for (int i = 0; i < BATCH; i++)
            __builtin_prefetch(&side->node[side->batch[i] = ends[drawn[i]]]);
        side->left = BATCH;
        side->batch_edges = g->edges;
    }
    int64_t edge = ng_random_below(g->random, g->edges);
    int32_t fetched = side->batch[--side->left];
    return edge < side->batch_edges ? fetched : ends[edge];
}

static netgrow_status choose(struct attachment *g, struct side *side, int32_t old, int32_t new)
{
    if (side->node[old].chosen_by == new)
        return NETGROW_OK;
    side->node[old].chosen_by = new;
    return side->regulates ? ng_sketch_link(&g->sketch, old, new)
                           : ng_sketch_link(&g->sketch, new, old);
}

/* A chance p in each sweep is the same as Poisson hits at the rate p times this. */
static double rate_per_chance(double p)
{
    return -log1p(-p) / p;
}

/*
 * All the sweeps of one side at once, by thinning: each edge sends hits to its end at the greatest
 * rate that any node needs for an edge, and a hit is kept in the ratio of its node's need to that.
 * One node can have a chance above 1/2, where the rate has no bound; it gets a draw of its own.
 */
static netgrow_status sweep(struct attachment *g, struct side *side, int sweeps, int32_t new)
{
    int32_t top_degree = side->node[side->heaviest].degree;
    double per_weight = g->scale / side->total_weight, top_weight = weight_of(g, top_degree);
    double greatest = top_weight * per_weight;
    bool dominant = greatest > 0.5;
    if (dominant && !ng_random_chance(g->random, pow(1 - NG_MIN(greatest, 1), sweeps)))
        NG_PASS(choose(g, side, side->heaviest, new));

    /* The greatest weight of an edge, times a bound on rate_per_chance of every other node. */
    double bound = NG_MAX(1, top_weight / top_degree) * (1 + NG_MIN(greatest, 0.5));
    double time = sweeps * per_weight * bound * (double)g->edges;
    for (int64_t hit = 1; (time += log(1 - ng_random_unit(g->random))) > 0; hit++) {
        NG_PASS(ng_poll_at(g->sketch.growth->ctx, hit));
        int32_t old = draw_by_degree(g, side), degree = side->node[old].degree;
        double level = ng_random_unit(g->random) * bound * degree, weight = weight_of(g, degree);
        if (dominant && old == side->heaviest)
            continue;
        if (level < weight || level < weight * rate_per_chance(weight * per_weight))
            NG_PASS(choose(g, side, old, new));
    }
    return NETGROW_OK;
}

static netgrow_status attach_node(struct attachment *g)
{
    NG_PASS(ng_sketch_next_step(&g->sketch));
    int32_t new = ng_sketch_add_node(&g->sketch);
    while (g->sketch.edges.count == g->edges) {
        int sweeps = 1;
        while (ng_random_chance(g->random, g->ratio))
            sweeps++;
        NG_PASS(sweep(g, &g->regulators, sweeps, new));
        NG_PASS(sweep(g, &g->targets, sweeps, new));
    }
    return count_new_edges(g);
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct attachment g = {.random = growth->random,
                           .exponent = p[KERNEL] == POWER ? p[EXPONENT] : 1,
                           .ratio = pow(p[F], 1 / (p[M0] - 1)),
                           .scale = p[KERNEL] == SIGMOID ? 0.5 : 1,
                           .regulators.regulates = true};
    for (int degree = 1; g.exponent != 1 && degree < TABULATED; degree++)
        g.weights[degree] = pow(degree, g.exponent);
    double links = NG_MIN(2 * g.scale / (1 - g.ratio), growth->nodes / 4.0);
    netgrow_status status;
    NG_TRY(ng_growth_expect(growth, links * growth->nodes, 20, 20));
    NG_TRY(ng_sketch_start(&g.sketch, growth, cycle));
    NG_TRY(NG_ZALLOC(growth->ctx, g.regulators.node, growth->nodes));
    NG_TRY(NG_ZALLOC(growth->ctx, g.targets.node, growth->nodes));
    NG_TRY(count_new_edges(&g));
    while (g.sketch.nodes < growth->nodes)
        NG_TRY(attach_node(&g));
done:
    ng_free(g.regulators.node);
    ng_free(g.targets.node);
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
