/* Duplication and divergence (Vazquez et al. 2003; Chung et al. 2003): each step copies a uniform
 * node, and some of the doubled edges are lost. */
#include "core/memory.h"
#include "models/growing_lists.h"
#include "models/growth.h"
#include "models/regulation.h"

enum {
    RULE = NG_DIRECTED_FLAG + 1,
    P,
    Q,
    P_IN,
    P_OUT
};

enum {
    VAZQUEZ,
    CHUNG
};

static const char *const rules[] = {"vazquez", "chung", NULL};

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [NG_DIRECTED_FLAG] = {"directed", NG_PARAMETER_FLAG,
                          "grow a directed network; with none, only from a directed substrate", NAN,
                          0, 1, NULL},
    [RULE] = {"rule", NG_PARAMETER_CHOICE, "whether both twins lose edges, or only the copy",
              VAZQUEZ, 0, 0, rules},
    [P] = {"p", NG_PARAMETER_REAL,
           "chance that the twins are linked (vazquez), or that the copy keeps an edge (chung)",
           0.4, 0, 1, NULL},
    [Q] = {"q", NG_PARAMETER_REAL, "chance that one twin loses a shared neighbour (vazquez)", 0.7,
           0, 1, NULL},
    [P_IN] = {"p_in", NG_PARAMETER_REAL, "in place of p for incoming edges (directed chung)", NAN,
              0, 1, NULL},
    [P_OUT] = {"p_out", NG_PARAMETER_REAL, "in place of p for outgoing edges (directed chung)", NAN,
               0, 1, NULL},
    NG_OBSERVATION_PARAMETERS,
};

static const struct ng_search_range search[] = {
    {RULE, VAZQUEZ, CHUNG, 0}, {P, 0, 1, 0}, {Q, 0.2, 1, 0}, {P_IN, 0, 1, 0}, {P_OUT, 0, 1, 0}};

static const int32_t one_edge[] = {0, 1, -1};

enum {
    FIRST_FORECAST = 512, /* nodes; by then chance has had most of its say in the density */
    BATCH = 32,
    FETCHED_EDGES = 6, /* of each original */
    BYTES_PER_NODE = 40,
    BYTES_PER_EDGE = 36 /* two entries of lists, the draft, and its sorting */
};

struct duplication {
    struct ng_sketch sketch;
    struct ng_random *random;
    bool vazquez;
    double p, q, keep_in, keep_out;
    struct ng_lists touching; /* for each node, the numbers of its edges */
};

static netgrow_status register_edge(struct duplication *g, int64_t e)
{
    netgrow_context *ctx = g->sketch.growth->ctx;
    if (e >= INT32_MAX)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "duplication can grow at most %d edges",
                       INT32_MAX);
    NG_PASS(ng_poll_at(ctx, e));
    NG_PASS(ng_list_push(ctx, &g->touching, g->sketch.edges.source[e], (int32_t)e));
    return ng_list_push(ctx, &g->touching, g->sketch.edges.target[e], (int32_t)e);
}

static netgrow_status add_edge(struct duplication *g, int32_t source, int32_t target)
{
    NG_PASS(ng_sketch_link(&g->sketch, source, target));
    return register_edge(g, g->sketch.edges.count - 1);
}

enum fate {
    BOTH_KEEP,
    ORIGINAL_KEEPS,
    COPY_KEEPS
};

static enum fate draw_fate(const struct duplication *g, bool outgoing)
{
    if (!g->vazquez)
        return ng_random_chance(g->random, outgoing ? g->keep_out : g->keep_in) ? BOTH_KEEP
                                                                                : ORIGINAL_KEEPS;
    if (!ng_random_chance(g->random, g->q))
        return BOTH_KEEP;
    return ng_random_chance(g->random, 0.5) ? ORIGINAL_KEEPS : COPY_KEEPS;
}

/* An edge that only the copy keeps is moved to it, so the neighbour's list stays as it is. */
static netgrow_status divide_edges(struct duplication *g, int32_t original, int32_t copy)
{
    struct ng_draft *edges = &g->sketch.edges;
    int32_t kept = 0;
    for (int32_t i = 0; i < ng_list_length(&g->touching, original); i++) {
        int32_t e = ng_list_items(&g->touching, original)[i];
        bool outgoing = edges->source[e] == original;
        enum fate fate = draw_fate(g, outgoing);
        if (fate == COPY_KEEPS) {
            NG_PASS(outgoing ? ng_sketch_move(&g->sketch, e, copy, edges->target[e])
                             : ng_sketch_move(&g->sketch, e, edges->source[e], copy));
            NG_PASS(ng_list_push(g->sketch.growth->ctx, &g->touching, copy, e));
            continue;
        }
        ng_list_items(&g->touching, original)[kept++] = e;
        if (fate == BOTH_KEEP)
            NG_PASS(outgoing ? add_edge(g, copy, edges->target[e])
                             : add_edge(g, edges->source[e], copy));
    }
    g->touching.list[original].length = kept;
    return NETGROW_OK;
}

static netgrow_status duplicate_node(struct duplication *g, int32_t original)
{
    NG_PASS(ng_sketch_next_step(&g->sketch));
    int32_t copy = ng_sketch_add_node(&g->sketch);
    NG_PASS(ng_sketch_descends(&g->sketch, copy, original));
    NG_PASS(divide_edges(g, original, copy));
    if (!g->vazquez || !ng_random_chance(g->random, g->p))
        return NETGROW_OK;
    return ng_random_chance(g->random, 0.5) ? add_edge(g, original, copy)
                                            : add_edge(g, copy, original);
}

/* A step follows a chain of pointers through memory: to the original's list, its edges, and its
 * neighbours' lists. This fetches one link of the chain at a time for a whole batch of originals.
 */
static NG_INLINE void fetch_surroundings(const struct duplication *g, const int32_t *originals,
                                         int count)
{
    const struct ng_lists *lists = &g->touching;
    const struct ng_draft *edges = &g->sketch.edges;
    int32_t edge[BATCH * FETCHED_EDGES], end[BATCH * FETCHED_EDGES], found = 0;
    for (int i = 0; i < count; i++)
        __builtin_prefetch(ng_list_items(lists, originals[i]));
    for (int i = 0; i < count; i++) {
        for (int32_t k = 0; k < NG_MIN(FETCHED_EDGES, ng_list_length(lists, originals[i])); k++) {
            edge[found] = ng_list_items(lists, originals[i])[k];
            end[found++] = originals[i];
        }
    }
    for (int i = 0; i < found; i++)
        end[i] ^= edges->source[edge[i]] ^ edges->target[edge[i]];
    for (int i = 0; i < found; i++)
        __builtin_prefetch(ng_list_items(lists, end[i]) + ng_list_length(lists, end[i]));
}

static netgrow_status duplicate_batch(struct duplication *g)
{
    int32_t originals[BATCH];
    int count = NG_MIN(BATCH, g->sketch.growth->nodes - g->sketch.nodes);
    for (int i = 0; i < count; i++)
        originals[i] = (int32_t)ng_random_below(g->random, g->sketch.nodes + i);
    fetch_surroundings(g, originals, count);
    for (int i = 0; i < count; i++)
        NG_PASS(duplicate_node(g, originals[i]));
    return NETGROW_OK;
}

/* Each edge has descendants in proportion to n^gain, so the end can be seen from afar. */
static netgrow_status refuse_runaway(const struct duplication *g)
{
    const struct ng_growth *growth = g->sketch.growth;
    double gain = g->vazquez ? 2 * (1 - g->q) : g->keep_in + g->keep_out;
    double now = (double)g->sketch.edges.count;
    double to_come = now * (pow((double)growth->nodes / g->sketch.nodes, gain) - 1);
    return ng_growth_expect(growth, to_come, 0, BYTES_PER_EDGE);
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    const double *p = growth->parameter;
    struct duplication g = {.random = growth->random,
                            .vazquez = p[RULE] == VAZQUEZ,
                            .p = p[P],
                            .q = p[Q],
                            .keep_in = isnan(p[P_IN]) ? p[P] : p[P_IN],
                            .keep_out = isnan(p[P_OUT]) ? p[P] : p[P_OUT]};
    netgrow_status status;
    NG_TRY(ng_growth_expect(growth, g.vazquez ? g.p * growth->nodes : 1, BYTES_PER_NODE,
                            BYTES_PER_EDGE));
    NG_TRY(ng_sketch_start(&g.sketch, growth, one_edge));
    g.sketch.has_own_forecast = true;
    NG_TRY(ng_lists_init(growth->ctx, &g.touching, growth->nodes));
    for (int64_t e = 0; e < g.sketch.edges.count; e++)
        NG_TRY(register_edge(&g, e));
    for (int64_t forecast = FIRST_FORECAST; g.sketch.nodes < growth->nodes;) {
        if (g.sketch.nodes >= forecast) {
            NG_TRY(refuse_runaway(&g));
            forecast = INT64_C(2) * g.sketch.nodes;
        }
        NG_TRY(duplicate_batch(&g));
    }
done:
    ng_lists_free(&g.touching);
    return ng_sketch_finish(status, &g.sketch, graph);
}

static const char *needs(const netgrow_model *model, int parameter)
{
    const double *p = model->parameters.number;
    bool by_direction = p[RULE] == CHUNG && ng_model_is_directed(model);
    if (parameter == Q && p[RULE] != VAZQUEZ)
        return "rule=vazquez";
    if ((parameter == P_IN || parameter == P_OUT) && !by_direction)
        return "rule=chung and directed=yes";
    if (parameter == P && by_direction && !isnan(p[P_IN]) && !isnan(p[P_OUT]))
        return "p_in=none or p_out=none";
    return NULL;
}

const struct ng_model_kind ng_duplication = {
    .parameters = {"duplication", parameters, NG_LENGTH(parameters)},
    .summary = "nodes are copied and the twins diverge (Vazquez et al.; Chung et al.)",
    .networks = NG_BOTH,
    .substrate = NG_OPTIONAL_SUBSTRATE,
    .start_nodes = 2,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
    .needs = needs,
};
