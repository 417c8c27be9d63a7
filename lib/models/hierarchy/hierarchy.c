/*
 * netgrow's model of regulatory networks with levels, modules, operons and signs: its parameters,
 * and where a fit looks for them.
 */
#include "models/hierarchy/hierarchy.h"

#include "stats/regulators.h"

static const struct ng_parameter parameters[] = {
    NG_REGULATION_PARAMETERS,
    [NG_PURITY] = NG_REAL_PARAMETER("purity", 0.5, 0, 1, "share of TFs that keep to one sign"),
    [NG_COHERENCE] = NG_REAL_PARAMETER(
        "coherence", 0, -1, 1, "how the other TFs favour coherent FFLs, or incoherent ones"),
    [NG_LOOP_REPRESSION] =
        NG_REAL_PARAMETER("loop_repression", 0.7, 0, 1, "share of self-loops that repress"),
    [NG_MAX_REGULATORS] = {"max_regulators", NG_PARAMETER_INTEGER,
                           "most regulators of one node, itself included", NAN, 1, NG_MAX_NODES,
                           NULL},
    [NG_TF_SHARE] = NG_REAL_PARAMETER("tf_share", 0.1, 0, 1, "share of nodes that are TFs"),
    [NG_GENE_INPUTS] =
        NG_REAL_PARAMETER("gene_inputs", 2.4, 1, 500, "mean regulators that an operon seeks"),
    [NG_TF_INPUTS] =
        NG_REAL_PARAMETER("tf_inputs", 2.2, 1, 500, "mean regulators that a regulated TF seeks"),
    [NG_INPUT_SPREAD] =
        NG_REAL_PARAMETER("input_spread", 1.2, 0, 4, "how much promoters vary in that number"),
    [NG_ROOTS] =
        NG_REAL_PARAMETER("roots", 0.4, 0, 1, "chance that a typical TF seeks no regulator"),
    [NG_HUB_INPUTS] = NG_REAL_PARAMETER("hub_inputs", 0.2, -2, 2,
                                        "above 0, TFs of wide reach are regulated more"),
    [NG_REACH_SPREAD] =
        NG_REAL_PARAMETER("reach_spread", 2, 0, 6, "sd of the log reach: high gives global TFs"),
    [NG_REACH_CAP] = NG_REAL_PARAMETER("reach_cap", 2.5, -2, 6,
                                       "sds above the median at which reach levels off"),
    [NG_SOLO_REACH] = NG_REAL_PARAMETER("solo_reach", 0.8, 0, 4,
                                        "below 1, first regulators tend to be local TFs"),
    [NG_MASTER_REACH] = NG_REAL_PARAMETER("master_reach", 1, 0, 4,
                                          "above 1, the regulators of TFs tend to be global TFs"),
    [NG_OPERON_CHANCE] =
        NG_REAL_PARAMETER("operon", 0.5, 0, 0.99, "chance that an operon has a further gene"),
    [NG_OPERON_TREND] = NG_REAL_PARAMETER("operon_trend", -0.2, -3, 3,
                                          "above 0, operons with more regulators are longer"),
    [NG_MODULE_SIZE] = NG_REAL_PARAMETER("module_size", 4, 1, 1e6, "mean TFs of a module"),
    [NG_COHESION] =
        NG_REAL_PARAMETER("cohesion", 0.6, 0, 1, "else, chance to recruit within the module"),
    [NG_FEEDFORWARD] =
        NG_REAL_PARAMETER("feedforward", 0.25, 0, 1, "chance to recruit a regulator's regulator"),
    [NG_COREGULATION] = NG_REAL_PARAMETER("coregulation", 0.3, 0, 1,
                                          "else, chance to recruit a regulator's partner"),
    [NG_FEEDBACK] = NG_REAL_PARAMETER("feedback", 0.2, 0, 1,
                                      "chance that a TF accepts a regulator of less reach"),
    [NG_RECIPROCITY] =
        NG_REAL_PARAMETER("mutual", 0.02, 0, 1, "chance that a TF regulates its regulator"),
    NG_OBSERVATION_PARAMETERS,
};

static const struct ng_search_range search[] = {
    {NG_PURITY, 0, 1, 0},
    {NG_COHERENCE, -1, 1, 0},
    {NG_LOOP_REPRESSION, 0, 1, 0},
    {NG_TF_SHARE, 0.002, 1, 0.01},
    {NG_GENE_INPUTS, 1, 60, 0.01},
    {NG_TF_INPUTS, 1, 60, 0.01},
    {NG_INPUT_SPREAD, 0, 2.5, 0},
    {NG_ROOTS, 0, 1, 0},
    {NG_HUB_INPUTS, -0.5, 1.2, 0},
    {NG_REACH_SPREAD, 0, 4.5, 0},
    {NG_REACH_CAP, 0, 4, 0},
    {NG_SOLO_REACH, 0, 2, 0},
    {NG_MASTER_REACH, 0, 2, 0},
    {NG_OPERON_CHANCE, 0, 0.9, 0},
    {NG_OPERON_TREND, -1.5, 0.7, 0},
    {NG_MODULE_SIZE, 1.5, 30, 0.01},
    {NG_COHESION, 0, 1, 0},
    {NG_FEEDFORWARD, 0, 1, 0},
    {NG_COREGULATION, 0, 1, 0},
    {NG_FEEDBACK, 0, 1, 0.05},
    {NG_RECIPROCITY, 0, 0.5, 0.02},
};

static const char *needs(const netgrow_model *model, int parameter)
{
    const double *p = model->parameters.number;
    if (parameter < NG_PURITY || parameter > NG_LOOP_REPRESSION)
        return NULL;
    if (isnan(p[NG_ACTIVATION]))
        return "a value of activation";
    return parameter == NG_LOOP_REPRESSION && p[NG_AUTOREGULATION] == 0 ? "autoregulation above 0"
                                                                        : NULL;
}

static netgrow_status guess(netgrow_context *ctx, const netgrow_graph *graph, double *p)
{
    struct ng_regulators r;
    int64_t tfs;
    NG_PASS(ng_regulators(ctx, graph, &r));
    ng_autoregulation_share(graph, &tfs);
    double edges = (double)graph->edges, at_tfs = r.tf_edge_share * edges;
    p[NG_TF_SHARE] = (double)tfs / graph->nodes;
    p[NG_GENE_INPUTS] = (edges - at_tfs) / fmax((double)(graph->nodes - tfs), 1);
    p[NG_TF_INPUTS] = at_tfs / fmax((double)tfs * (1 - r.root_tf_share), 1);
    p[NG_ROOTS] = r.root_tf_share;
    if (!isnan(r.pure_tf_share))
        p[NG_PURITY] = r.pure_tf_share;
    if (!isnan(r.repressing_loop_share))
        p[NG_LOOP_REPRESSION] = r.repressing_loop_share;
    return NETGROW_OK;
}

const struct ng_model_kind ng_hierarchy_model = {
    .parameters = {"hierarchy", parameters, NG_LENGTH(parameters)},
    .summary = "operons recruit ranked TFs in modules; made to imitate regulatory networks",
    .networks = NG_DIRECTED,
    .start_nodes = 2,
    .is_timeless = true,
    .search = search,
    .search_count = NG_LENGTH(search),
    .grow = ng_grow_promoters,
    .dress = ng_assign_signs,
    .needs = needs,
    .guess = guess,
    .most_regulators = ng_most_regulators,
};
