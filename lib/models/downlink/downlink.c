/* Downlink attachment (Abdelzaher et al. 2015): each step lays an incoming downlink on one that
 * the network has, so that they share one, two or three nodes. */
#include "models/downlink/index.h"
#include "models/downlink/patterns.h"
#include "models/growth.h"
#include "models/regulation.h"
#include "motifs/vmn/vmn.h"

enum {
    ATTACHMENT = NG_REGULATION_COUNT,
    TGG,
    TTG,
    TTT,
    SHARING_1,
    SHARING_2,
    SHARING_3
};

enum {
    BY_SUBSTRATE,
    BY_TARGET
};

static const char *const attachments[] = {"substrate", "target", NULL};

#define WEIGHT(name, help, preset) NG_REAL_PARAMETER(name, preset, 0, 1e100, help)

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [ATTACHMENT] = {"attachment", NG_PARAMETER_CHOICE,
                    "follow the growing network's proportions, or the fixed ones below",
                    BY_SUBSTRATE, 0, 0, attachments},
    [TGG] = WEIGHT("tgg", "weight of candidates with two gene leaves", 1),
    [TTG] = WEIGHT("ttg", "weight of candidates with one TF leaf", 0),
    [TTT] = WEIGHT("ttt", "weight of candidates with two TF leaves", 0),
    [SHARING_1] = WEIGHT("sharing_1", "weight of steps that share one node", 1),
    [SHARING_2] = WEIGHT("sharing_2", "weight of steps that share two nodes", 0),
    [SHARING_3] = WEIGHT("sharing_3", "weight of steps that share three nodes", 0),
    NG_OBSERVATION_PARAMETERS,
};

static const struct ng_search_range search[] = {{ATTACHMENT, BY_SUBSTRATE, BY_TARGET, 0},
                                                {TTG, 0, 20, 0.05},
                                                {TTT, 0, 20, 0.05},
                                                {SHARING_2, 0, 50, 0.02},
                                                {SHARING_3, 0, 5, 0.02}};

static const int32_t one_downlink[] = {0, 1, 0, 2, -1};

/* After this many draws without a new node, the proportions count as allowing none. */
enum {
    PATIENCE = 1000
};

struct attachment {
    struct ng_sketch sketch;
    struct ng_random *random;
    const double *target_types, *target_sharing; /* NULL in substrate attachment */
    struct ng_downlink_index index;
    struct ng_patterns patterns;
};

/* An index from 0 to 2. Some weight must be positive. */
static int draw_of_three(struct ng_random *random, const double *weight)
{
    if (ng_random_chance(random, weight[0] / (weight[0] + weight[1] + weight[2])))
        return 0;
    return ng_random_chance(random, weight[1] / (weight[1] + weight[2])) ? 1 : 2;
}

static int draw_candidate_type(const struct attachment *g)
{
    double own[3], target[3];
    for (int type = 0; type < 3; type++) {
        own[type] = (double)ng_downlink_count(&g->index, type);
        target[type] = g->target_types && own[type] > 0 ? g->target_types[type] : 0;
    }
    return draw_of_three(g->random, target[0] + target[1] + target[2] > 0 ? target : own);
}

static netgrow_status count_sharing(netgrow_context *ctx, const netgrow_graph *graph, double *pairs)
{
    ng_uint128 exact[3];
    NG_PASS(ng_vmn_pairs(ctx, graph, NETGROW_DOWNLINK_ALL, exact));
    for (int i = 0; i < 3; i++)
        pairs[i] = (double)exact[i];
    return NETGROW_OK;
}

/* Overlaps below `least` add more nodes than are still wanted. */
static int draw_overlap_from(const struct attachment *g, const double *sharing, int least)
{
    const double fitting[] = {least == 1 ? sharing[0] : 0, sharing[1], sharing[2]};
    return fitting[0] + fitting[1] > 0 ? 1 + draw_of_three(g->random, fitting) : least;
}

/*
 * The first of uniform pairs of downlinks that overlaps is a draw from N1, N2 and N3. A draw of 3
 * stands only once some overlap that adds a node is known to exist. The trials stop when they have
 * cost as much as the closed forms will.
 */
static netgrow_status draw_own_overlap(const struct attachment *g, int least, int *overlap)
{
    netgrow_context *ctx = g->sketch.growth->ctx;
    int first = 0;
    for (int64_t trial = 1; trial <= 16 + g->index.edges; trial++) {
        NG_PASS(ng_poll_at(ctx, trial));
        int shared = ng_draw_overlap(&g->index);
        if (shared < least)
            continue;
        *overlap = first = first ? first : shared;
        if (shared < 3)
            return NETGROW_OK;
    }

    netgrow_status status;
    netgrow_graph *graph = NULL;
    double sharing[3];
    NG_TRY(ng_draft_build(ctx, &g->sketch.edges, true, g->sketch.nodes, &graph));
    NG_TRY(count_sharing(ctx, graph, sharing));
    if (!first || sharing[1] + (least == 1 ? sharing[0] : 0) == 0)
        *overlap = draw_overlap_from(g, sharing, least);
done:
    netgrow_graph_free(graph);
    return status;
}

static netgrow_status lay_downlink(struct attachment *g, const struct ng_triple *candidate,
                                   const struct ng_placement *placement)
{
    int32_t node[3];
    for (int i = 0; i < 3; i++) {
        bool is_new = placement->on[i] == NG_NEW_NODE;
        node[i] = is_new ? ng_sketch_add_node(&g->sketch) : candidate->node[placement->on[i]];
        if (is_new)
            NG_PASS(ng_sketch_descends(&g->sketch, node[i], NG_FROM_MODULE));
    }
    for (int leaf = 1; leaf <= 2; leaf++) {
        if (ng_downlink_index_has(&g->index, node[0], node[leaf]))
            continue;
        NG_PASS(ng_sketch_link(&g->sketch, node[0], node[leaf]));
        NG_PASS(ng_downlink_index_add(&g->index, node[0], node[leaf]));
    }
    return NETGROW_OK;
}

/* The paper's five draws, with the candidate last because an empty cell makes it needless. */
static netgrow_status attach_downlink(struct attachment *g, bool impatient)
{
    int candidate_type = draw_candidate_type(g);
    int incoming_type = (int)ng_random_below(g->random, 3);
    int least = g->sketch.growth->nodes - g->sketch.nodes > 1 ? 1 : 2, overlap = least;
    if (!impatient && g->target_sharing)
        overlap = draw_overlap_from(g, g->target_sharing, least);
    else if (!impatient)
        NG_PASS(draw_own_overlap(g, least, &overlap));
    const struct ng_placement *placement =
        ng_draw_placement(&g->patterns, g->random, candidate_type, incoming_type, overlap);
    if (!placement)
        return NETGROW_OK;

    struct ng_triple candidate;
    NG_PASS(ng_sketch_next_step(&g->sketch));
    NG_PASS(ng_draw_by_strength(&g->index, candidate_type, &candidate));
    return lay_downlink(g, &candidate, placement);
}

static netgrow_status grow(const struct ng_growth *growth, netgrow_graph **graph)
{
    netgrow_status status;
    struct attachment g = {.random = growth->random};
    if (growth->parameter[ATTACHMENT] == BY_TARGET) {
        g.target_types = &growth->parameter[TGG];
        g.target_sharing = &growth->parameter[SHARING_1];
    }
    ng_patterns_init(&g.patterns);
    NG_TRY(ng_growth_expect(growth, growth->nodes, 88, 20));
    NG_TRY(ng_sketch_start(&g.sketch, growth, one_downlink));
    NG_TRY(ng_downlink_index_init(&g.index, growth->ctx, growth->random, growth->nodes));
    for (int64_t e = 0; e < g.sketch.edges.count; e++) {
        NG_TRY(ng_poll_at(growth->ctx, e));
        NG_TRY(ng_downlink_index_add(&g.index, g.sketch.edges.source[e], g.sketch.edges.target[e]));
    }
    for (int idle = 0; g.sketch.nodes < growth->nodes;) {
        int32_t before = g.sketch.nodes;
        NG_TRY(attach_downlink(&g, idle >= PATIENCE));
        idle = g.sketch.nodes > before ? 0 : idle + 1;
    }
done:
    ng_downlink_index_free(&g.index);
    return ng_sketch_finish(status, &g.sketch, graph);
}

static netgrow_status require_downlink(netgrow_context *ctx, const netgrow_graph *graph,
                                       const char *role)
{
    for (int32_t v = 0; v < graph->nodes; v++)
        if (ng_degree(&graph->out, v) >= 2)
            return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                   "downlink: the %s has no downlink; some node must regulate two others", role);
}

static netgrow_status check(netgrow_context *ctx, const netgrow_model *model)
{
    return model->substrate ? require_downlink(ctx, model->substrate, "substrate") : NETGROW_OK;
}

static const char *needs(const netgrow_model *model, int parameter)
{
    return parameter >= TGG && model->parameters.number[ATTACHMENT] != BY_TARGET
               ? "attachment=target"
               : NULL;
}

static netgrow_status take_target(netgrow_context *ctx, const netgrow_graph *target,
                                  double *parameter)
{
    struct ng_motif_counts counts;
    NG_PASS(ng_require_directed(ctx, target, "the target of downlink attachment"));
    NG_PASS(require_downlink(ctx, target, "target"));
    NG_PASS(ng_count_motifs(ctx, target, NG_TO_BIFANS, &counts));
    NG_PASS(count_sharing(ctx, target, &parameter[SHARING_1]));
    for (int type = 0; type < 3; type++)
        parameter[TGG + type] = (double)counts.downlinks[type];
    parameter[ATTACHMENT] = BY_TARGET;
    return NETGROW_OK;
}

const struct ng_model_kind ng_downlink = {
    .parameters = {"downlink", parameters, NG_LENGTH(parameters)},
    .summary = "whole downlinks attach to downlinks, by motif strength (Abdelzaher et al.)",
    .networks = NG_DIRECTED,
    .substrate = NG_EXTRACTED_SUBSTRATE,
    .start_nodes = 3,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = grow,
    .check = check,
    .needs = needs,
    .take_target = take_target,
};
