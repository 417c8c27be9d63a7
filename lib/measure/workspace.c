#include "measure/workspace.h"

#include "core/memory.h"
#include "motifs/quads/census.h"
#include "stats/cores.h"
#include "stats/cover.h"
#include "stats/degrees.h"

static netgrow_status count_components(struct ng_workspace *w)
{
    return netgrow_component_count(w->ctx, w->graph, &w->components);
}

static netgrow_status count_motifs(struct ng_workspace *w)
{
    enum ng_count_depth depth = w->needs.has[NG_NEEDS_BIFANS]  ? NG_TO_BIFANS
                                : w->needs.has[NG_NEEDS_FFLS]  ? NG_TO_TRIANGLES
                                : w->needs.has[NG_NEEDS_DYADS] ? NG_TO_DYADS
                                                               : NG_TO_DEGREES;
    return ng_count_motifs(w->ctx, w->graph, depth, &w->motifs);
}

static netgrow_status find_neighbors(struct ng_workspace *w)
{
    return w->neighbors ? NETGROW_OK
                        : ng_graph_neighbors(w->ctx, w->graph, &w->spare, &w->neighbors);
}

static double clustering_of_tfs(const netgrow_graph *graph, const struct ng_locals *locals)
{
    double sum = 0, tfs = 0;
    for (int32_t v = 0; graph->directed && locals->triangles && v < graph->nodes; v++) {
        if (!ng_is_tf(graph, v))
            continue;
        sum += (double)locals->triangles[v] / (double)NG_MAX(ng_pairs_of(locals->degree[v]), 1);
        tfs++;
    }
    return tfs > 0 ? sum / tfs : NAN;
}

static netgrow_status measure_structure(struct ng_workspace *w)
{
    netgrow_status status;
    struct ng_locals locals = {0};
    const bool *has = w->needs.has;
    enum ng_local_parts parts =
        (has[NG_NEEDS_SPECTRA] || has[NG_NEEDS_TRIANGLES] ? NG_TRIANGLES : 0) |
        (has[NG_NEEDS_SPECTRA] || has[NG_NEEDS_NEIGHBOR_DEGREES] ? NG_NEIGHBOR_DEGREES : 0);
    NG_TRY(find_neighbors(w));
    NG_TRY(ng_measure_locals_among(w->ctx, w->neighbors, parts, &locals));
    NG_TRY(ng_spectra_add_locals(w->ctx, &w->spectra, &locals));
    w->structure = ng_structure_of(&w->spectra);
    w->tf_clustering = clustering_of_tfs(w->graph, &locals);
done:
    ng_locals_free(&locals);
    return status;
}

static netgrow_status list_node_values(struct ng_workspace *w)
{
    for (enum ng_node_value which = 0; which < NG_NODE_VALUES; which++) {
        if (!w->needs.has[NG_NEEDS_NODE_VALUE(which)])
            continue;
        NG_PASS(NG_ALLOC(w->ctx, w->node_values[which], w->graph->nodes));
        NG_PASS(ng_node_values(w->ctx, w->graph, which, w->node_values[which]));
    }
    return NETGROW_OK;
}

static netgrow_status list_lesser_degrees(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    NG_PASS(NG_ALLOC(w->ctx, w->lesser_degrees, w->edges));
    const struct ng_adjacency *a = w->neighbors;
    for (int32_t v = 0; v < a->rows; v++) {
        NG_PASS(ng_poll_at(w->ctx, v));
        for (const int32_t *u = ng_row(a, v); u < ng_row(a, v + 1) && *u < v; u++)
            w->lesser_degrees[w->links++] = NG_MIN(ng_degree(a, v), ng_degree(a, *u));
    }
    return NETGROW_OK;
}

static netgrow_status describe_fringe(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    return ng_fringe(w->ctx, w->neighbors, &w->fringe);
}

static netgrow_status find_cores(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    NG_PASS(NG_ALLOC(w->ctx, w->core, w->nodes));
    return ng_cores(w->ctx, w->neighbors, w->core, &w->max_core);
}

static netgrow_status find_cover(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    return ng_vertex_cover(w->ctx, w->neighbors, NULL, &w->vertex_cover);
}

static netgrow_status find_communities(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    NG_PASS(NG_ALLOC(w->ctx, w->community, w->nodes));
    return ng_communities(w->ctx, w->neighbors, w->seed, w->community, &w->partition);
}

static netgrow_status measure_distances(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    return ng_distances(w->ctx, w->neighbors, NG_EXACT_DISTANCE_NODES, w->seed, &w->distances);
}

static netgrow_status find_twins(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    return ng_twins(w->ctx, w->neighbors, &w->twins);
}

static netgrow_status count_quads(struct ng_workspace *w)
{
    struct ng_quad_classes classes;
    ng_quad_classes_init(&classes, false);
    return ng_quad_census(w->ctx, w->graph, &classes, w->quads);
}

static netgrow_status find_hierarchy(struct ng_workspace *w)
{
    NG_PASS(ng_hierarchy(w->ctx, w->graph, &w->hierarchy));
    return w->needs.has[NG_NEEDS_REACH] ? ng_typical_reach(w->ctx, w->graph, &w->hierarchy,
                                                           &w->mean_reach, &w->typical_reach)
                                        : NETGROW_OK;
}

static netgrow_status describe_regulators(struct ng_workspace *w)
{
    return ng_regulators(w->ctx, w->graph, &w->regulators);
}

static netgrow_status count_promoters(struct ng_workspace *w)
{
    return ng_promoters(w->ctx, w->graph, &w->promoters);
}

static netgrow_status find_partners(struct ng_workspace *w)
{
    return ng_partners(w->ctx, w->graph, &w->partners);
}

static netgrow_status sort_tfs(struct ng_workspace *w)
{
    return ng_tf_sizes(w->ctx, w->graph, &w->tf_sizes);
}

static netgrow_status measure_balance(struct ng_workspace *w)
{
    return ng_balance(w->ctx, w->graph, &w->balance);
}

static netgrow_status describe_weights(struct ng_workspace *w)
{
    netgrow_status status;
    struct ng_weighted_edges edges = {0};
    NG_TRY(ng_weighted_edges(w->ctx, w->graph, &edges));
    NG_TRY(ng_describe_weights(w->ctx, w->graph, &edges, &w->weights));
done:
    ng_pool_free(&edges.pool);
    return status;
}

static netgrow_status measure_coherence(struct ng_workspace *w)
{
    int64_t *count = w->signed_ffls, coherent = 0, all = 0;
    NG_PASS(ng_count_signed_ffls(w->ctx, w->graph, count));
    for (int type = 0; type < NG_FFL_TYPES; type++) {
        coherent += type < NG_COHERENT_TYPES ? count[type] : 0;
        all += count[type];
    }
    w->coherent_ffl_share = all > 0 ? (double)coherent / (double)all : NAN;
    return NETGROW_OK;
}

static netgrow_status remove_nodes(struct ng_workspace *w)
{
    NG_PASS(find_neighbors(w));
    for (enum ng_removal how = 0; how < NG_REMOVALS; how++)
        if (w->needs.has[how == NG_ATTACK ? NG_NEEDS_ATTACK : NG_NEEDS_FAILURE])
            NG_PASS(ng_robustness(w->ctx, w->neighbors, how, w->seed, &w->robustness[how]));
    return NETGROW_OK;
}

static netgrow_status flip_genes(struct ng_workspace *w)
{
    return ng_boolean_sensitivity(w->ctx, w->graph, w->seed, &w->boolean_sensitivity);
}

static netgrow_status simulate(struct ng_workspace *w)
{
    w->expression_noise = w->knockouts.mean_effect = w->knockouts.response_time = NAN;
    if (w->nodes == 0)
        return NETGROW_OK;
    netgrow_status status;
    netgrow_kinetics *k = NULL;
    const bool *has = w->needs.has;
    NG_TRY(ng_read_out_kinetics(w->ctx, w->graph, w->seed, &k));
    if (has[NG_NEEDS_KNOCKOUTS] || has[NG_NEEDS_RESPONSES])
        NG_TRY(ng_knock_out_each(w->ctx, k, has[NG_NEEDS_RESPONSES], &w->knockouts));
    if (has[NG_NEEDS_NOISE])
        NG_TRY(ng_expression_noise(w->ctx, k, w->seed, &w->expression_noise));
done:
    netgrow_kinetics_free(k);
    return status;
}

/* Those that keep no memory come first. The rows of one function follow one another, and it runs
 * once for all of them. The bytes are what it takes at its peak. */
static const struct part {
    enum ng_need serves;
    enum ng_cost cost;
    netgrow_status (*prepare)(struct ng_workspace *);
    double bytes_a_node, bytes_an_edge;
} parts[] = {
    {NG_NEEDS_COMPONENTS, NG_LINEAR, count_components, 8, 0},
    {NG_NEEDS_TARGETS, NG_LINEAR, count_motifs, 40, 10},
    {NG_NEEDS_DYADS, NG_LINEAR, count_motifs, 40, 10},
    {NG_NEEDS_FFLS, NG_SUPERLINEAR, count_motifs, 40, 10},
    {NG_NEEDS_BIFANS, NG_SUPERLINEAR, count_motifs, 40, 10},
    {NG_NEEDS_QUADS, NG_SUPERLINEAR, count_quads, 80, 10},
    {NG_NEEDS_REGULATORS, NG_LINEAR, describe_regulators, 0, 0},
    {NG_NEEDS_PROMOTERS, NG_LINEAR, count_promoters, 36, 0},
    {NG_NEEDS_PARTNERS, NG_QUADRATIC, find_partners, 40, 4},
    {NG_NEEDS_COHERENCE, NG_SUPERLINEAR, measure_coherence, 20, 5},
    {NG_NEEDS_BOOLEAN, NG_LINEAR, flip_genes, 8, 0},
    {NG_NEEDS_KNOCKOUTS, NG_QUADRATIC, simulate, 550, 80},
    {NG_NEEDS_RESPONSES, NG_QUADRATIC, simulate, 1800, 80},
    {NG_NEEDS_NOISE, NG_QUADRATIC, simulate, 1800, 80},
    {NG_NEEDS_TF_SIZES, NG_LINEAR, sort_tfs, 4, 0},
    {NG_NEEDS_WEIGHTS, NG_SUPERLINEAR, describe_weights, 8, 72},
    {NG_NEEDS_BALANCE, NG_SUPERLINEAR, measure_balance, 8, 1},
    {NG_NEEDS_DEGREES, NG_LINEAR, measure_structure, 56, 12},
    {NG_NEEDS_NEIGHBOR_DEGREES, NG_LINEAR, measure_structure, 56, 12},
    {NG_NEEDS_TRIANGLES, NG_SUPERLINEAR, measure_structure, 56, 12},
    {NG_NEEDS_SPECTRA, NG_SUPERLINEAR, measure_structure, 56, 12},
    {NG_NEEDS_TWINS, NG_LINEAR, find_twins, 45, 8},
    {NG_NEEDS_FRINGE, NG_LINEAR, describe_fringe, 8, 8},
    {NG_NEEDS_COVER, NG_LINEAR, find_cover, 28, 8},
    {NG_NEEDS_ATTACK, NG_LINEAR, remove_nodes, 36, 8},
    {NG_NEEDS_FAILURE, NG_LINEAR, remove_nodes, 36, 8},
    {NG_NEEDS_DISTANCES, NG_QUADRATIC, measure_distances, 100, 8},
    {NG_NEEDS_COMMUNITIES, NG_SUPERLINEAR, find_communities, 100, 36},
    {NG_NEEDS_CORES, NG_LINEAR, find_cores, 24, 8},
    {NG_NEEDS_HIERARCHY, NG_LINEAR, find_hierarchy, 60, 0},
    {NG_NEEDS_REACH, NG_QUADRATIC, find_hierarchy, 60, 0},
    {NG_NEEDS_LESSER_DEGREES, NG_LINEAR, list_lesser_degrees, 8, 16},
    {NG_NEEDS_NODE_VALUE(NG_IN_DEGREE), NG_LINEAR, list_node_values, 60, 14},
    {NG_NEEDS_NODE_VALUE(NG_OUT_DEGREE), NG_LINEAR, list_node_values, 60, 14},
    {NG_NEEDS_NODE_VALUE(NG_TOTAL_DEGREE), NG_LINEAR, list_node_values, 60, 14},
    {NG_NEEDS_NODE_VALUE(NG_DOWNLINK_PARTICIPATION), NG_LINEAR, list_node_values, 60, 14},
    {NG_NEEDS_NODE_VALUE(NG_FFL_PARTICIPATION), NG_SUPERLINEAR, list_node_values, 60, 14},
};

_Static_assert(NG_LENGTH(parts) == NG_NEED_COUNT - 1, "each need but the empty one has a row");

enum ng_cost ng_cost_of(enum ng_need need)
{
    for (const struct part *part = parts; part < parts + NG_LENGTH(parts); part++)
        if (part->serves == need)
            return part->cost;
    return NG_LINEAR;
}

/* Replaces the message of one failed allocation by the need of the whole job. */
static void state_need(struct ng_workspace *w)
{
    double bytes = 0;
    for (const struct part *part = parts; part < parts + NG_LENGTH(parts); part++)
        if (w->needs.has[part->serves])
            bytes = fmax(bytes, part->bytes_a_node * (double)w->nodes +
                                    part->bytes_an_edge * (double)w->edges);
    ng_workspace_free(w);
    ng_require_memory(w->ctx, bytes, "measuring this network");
}

netgrow_status ng_workspace_prepare(struct ng_workspace *workspace, struct ng_needs needs)
{
    netgrow_status status = NETGROW_OK;
    workspace->needs = needs;
    workspace->needs.has[NG_NEEDS_NOTHING] = true;
    workspace->nodes = workspace->graph->nodes;
    workspace->edges = workspace->graph->edges;
    workspace->self_loops = workspace->graph->loops;
    for (const struct part *part = parts, *last = NULL; part < parts + NG_LENGTH(parts); part++) {
        if (!needs.has[part->serves] || (last && last->prepare == part->prepare))
            continue;
        NG_TRY(part->prepare(workspace));
        last = part;
    }
done:
    if (status == NETGROW_ERROR_MEMORY)
        state_need(workspace);
    return status;
}

void ng_workspace_free(struct ng_workspace *workspace)
{
    ng_spectra_free(&workspace->spectra);
    ng_adjacency_free(&workspace->spare);
    ng_hierarchy_free(&workspace->hierarchy);
    ng_balance_free(&workspace->balance);
    ng_free(workspace->lesser_degrees);
    ng_free(workspace->core);
    ng_free(workspace->knockouts.effect);
    ng_free(workspace->community);
    for (int which = 0; which < NG_NODE_VALUES; which++)
        ng_free(workspace->node_values[which]);
    *workspace = (struct ng_workspace){.ctx = workspace->ctx, .graph = workspace->graph};
}
