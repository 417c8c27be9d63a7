/* The options of look-alikes, and the making of a set. */
#include "mimic/mimic.h"

#include "core/parallel.h"
#include "infer/fit.h"
#include "io/stream/input.h"
#include "refine/wiring.h"

enum {
    NODES,
    COUNT,
    TFS,
    MAX_REGULATORS,
    ACYCLIC,
    NODE_TABLES,
    BUDGET,
    SETTINGS
};

/* Shares of the time, for the overall progress: of a whole run, and of what follows the fit. */
#define FIT_SHARE 0.5
#define PLANNING_SHARE 0.05
#define MAKING_SHARE 0.9

static const struct ng_parameter parameters[] = {
    [NODES] = {"nodes", NG_PARAMETER_INTEGER, "size of each look-alike; none is the real one", NAN,
               NG_LEAST_LOOK_ALIKE_NODES, NG_MOST_WIRED_NODES, NULL},
    [COUNT] = {"count", NG_PARAMETER_INTEGER, "how many look-alikes to make", 1, 1, 10000, NULL},
    [TFS] = {"tfs", NG_PARAMETER_INTEGER, "exact number of TFs; none is the real share", NAN, 1,
             NG_MOST_WIRED_NODES, NULL},
    [MAX_REGULATORS] = {"max_regulators", NG_PARAMETER_INTEGER,
                        "most regulators of one node, itself included", NAN, 1, NG_MAX_NODES, NULL},
    [ACYCLIC] = {"acyclic", NG_PARAMETER_FLAG, "leave no cycle and no self-loop", 0, 0, 1, NULL},
    [NODE_TABLES] = {"node_tables", NG_PARAMETER_FLAG,
                     "also write each node's module and operon, as nodes_1.tsv and so on", 0, 0, 1,
                     NULL},
    [BUDGET] = {"budget", NG_PARAMETER_INTEGER,
                "most simulations of the fit; none is 160 to 800, by the size", NAN, 100, 1e5,
                NULL},
    [SETTINGS] = NG_PLAN_PARAMETERS,
};

static const struct ng_parameter_table mimic_options = {"look-alikes", parameters,
                                                        NG_LENGTH(parameters)};

netgrow_status netgrow_mimic_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &mimic_options, options);
}

netgrow_status netgrow_mimic_check_folder(netgrow_context *ctx, const netgrow_options *options,
                                          const char *input, const char *folder)
{
    NG_ENTER(ctx, folder);
    netgrow_status status;
    netgrow_options view;
    netgrow_bundle *bundle = NULL;
    NG_TRY(ng_options_resolve(ctx, &mimic_options, options, &view));
    NG_TRY(ng_bundle_new(ctx, "mimic", 0, &view, &bundle));
    if (input)
        bundle->inputs[0] = ng_source_file(&(struct ng_source){.path = input});
    NG_TRY(ng_check_look_alike_folder(
        ctx, bundle, (int32_t)ng_option(&view, COUNT), ng_option(&view, NODE_TABLES) != 0,
        ng_text_option(&view, SETTINGS + NG_SET_OPTION) != NULL, folder));
done:
    netgrow_bundle_free(bundle);
    return status;
}

static netgrow_status check_constraints(netgrow_context *ctx, const netgrow_options *options,
                                        bool directed, double real_nodes)
{
    double nodes = ng_option_or(options, NODES, real_nodes), tfs = ng_option(options, TFS);
    for (int i = TFS; !directed && i <= ACYCLIC; i++)
        if (ng_option(options, i) > 0)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "%s is for directed networks, and this one is undirected",
                           parameters[i].name);
    if (tfs >= nodes)
        return NG_FAIL(
            ctx, NETGROW_ERROR_ARGUMENT,
            "%.0f nodes cannot hold %.0f TFs, since at least one must be a gene; ask for "
            "fewer TFs or more nodes",
            nodes, tfs);
    /* So that a slip in these is not found only after the fit. */
    struct ng_rewiring_plan plan = {0};
    netgrow_status status = ng_read_look_alike_settings(ctx, options, SETTINGS, directed,
                                                        ng_option(options, ACYCLIC) != 0, &plan);
    ng_plan_free(&plan);
    return status;
}

struct batch {
    netgrow_mimic *mimic;
    uint64_t seed;
};

static netgrow_status make_one(netgrow_context *ctx, void *data, int64_t index, int worker)
{
    (void)worker;
    const struct batch *b = data;
    return ng_make_look_alike(ctx, &b->mimic->plan, b->seed, (int32_t)index,
                              &b->mimic->networks[index]);
}

/* Without the `real` network, the model is the input. */
static netgrow_status make_all(netgrow_context *ctx, const netgrow_graph *real,
                               const netgrow_model *model, const netgrow_options *options,
                               uint64_t seed, netgrow_mimic **mimic)
{
    netgrow_status status;
    struct batch b = {.seed = seed};
    NG_TRY(NG_ZALLOC(ctx, b.mimic, 1));
    NG_TRY(netgrow_model_copy(ctx, model, &b.mimic->model));
    struct ng_mimic_request request = {
        ng_option_or(options, NODES,
                     ng_profile_value(&model->profile->of[NG_WHOLE_NETWORK], "nodes")),
        ng_option(options, TFS), ng_option(options, MAX_REGULATORS),
        ng_option(options, ACYCLIC) != 0};
    NG_TRY(NG_AS_PART(ctx, "fitting", 0, PLANNING_SHARE,
                      ng_make_plan(ctx, model, request, seed, &b.mimic->plan)));
    b.mimic->tfs_are_chosen = !isnan(ng_option(options, TFS));
    b.mimic->direction_assumed = real && real->directed && real->direction_assumed;
    NG_TRY(NG_ZALLOC(ctx, b.mimic->networks, (int64_t)ng_option(options, COUNT)));
    b.mimic->count = (int32_t)ng_option(options, COUNT);
    NG_TRY(ng_progress(ctx, "look-alikes", 0, b.mimic->count));
    NG_TRY(NG_AS_PART(ctx, "look-alikes", PLANNING_SHARE, MAKING_SHARE,
                      ng_parallel(ctx, "look-alikes", b.mimic->count, make_one, &b)));
    NG_TRY(ng_bundle_new(ctx, "mimic", seed, options, &b.mimic->bundle));
    b.mimic->bundle->inputs[0] = real ? real->file : model->file;
    NG_TRY(ng_read_look_alike_settings(ctx, options, SETTINGS, b.mimic->plan.all.directed,
                                       b.mimic->plan.all.acyclic, &b.mimic->rewiring));
    NG_TRY(ng_set_look_alikes(ctx, seed, b.mimic));
    NG_TRY(NG_AS_PART(ctx, "measuring", MAKING_SHARE, 1, ng_judge_look_alikes(ctx, b.mimic)));
    NG_TRY(ng_bundle_look_alikes(ctx, b.mimic, ng_option(options, NODE_TABLES) != 0));
    *mimic = b.mimic;
    b.mimic = NULL;
done:
    netgrow_mimic_free(b.mimic);
    return status;
}

/* Before the fit, so that a size beyond the memory is not found only after it. */
static netgrow_status check_memory(netgrow_context *ctx, const netgrow_options *options,
                                   double real_nodes, double real_edges)
{
    double nodes = ng_option_or(options, NODES, real_nodes),
           edges = real_edges * nodes / real_nodes;
    return ng_require_memory(
        ctx, 200 * nodes + 30 * edges + ng_option(options, COUNT) * (28 * nodes + 8 * edges),
        "making these look-alikes");
}

netgrow_status netgrow_mimic_run(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_options *options, uint64_t seed,
                                 netgrow_mimic **mimic)
{
    NG_CLEAR(mimic);
    NG_ENTER(ctx, graph, mimic);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_status status;
    netgrow_options view;
    netgrow_model *model = NULL;
    NG_TRY(ng_options_resolve(ctx, &mimic_options, options, &view));
    if (graph->nodes < NG_LEAST_FITTED_NODES)
        NG_TRY(NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "imitating a network takes at least %d nodes, and this has %d",
                       NG_LEAST_FITTED_NODES, graph->nodes));
    NG_TRY(check_constraints(ctx, &view, graph->directed, graph->nodes));
    NG_TRY(check_memory(ctx, &view, graph->nodes, (double)graph->edges));
    NG_TRY(NG_AS_PART(ctx, NULL, 0, FIT_SHARE,
                      ng_learn_network(ctx, graph, ng_option(&view, BUDGET), seed, &model)));
    NG_TRY(NG_AS_PART(ctx, NULL, FIT_SHARE, 1, make_all(ctx, graph, model, &view, seed, mimic)));
done:
    netgrow_model_free(model);
    return status;
}

netgrow_status netgrow_mimic_again(netgrow_context *ctx, const netgrow_model *model,
                                   const netgrow_options *options, uint64_t seed,
                                   netgrow_mimic **mimic)
{
    NG_CLEAR(mimic);
    NG_ENTER(ctx, model, mimic);
    netgrow_options view;
    NG_PASS(ng_options_resolve(ctx, &mimic_options, options, &view));
    NG_PASS(ng_check_profile(ctx, model));
    if (!isnan(ng_option(&view, BUDGET)))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "budget has no effect with a model, which needs no fit");
    const struct ng_profile_values *whole = &model->profile->of[NG_WHOLE_NETWORK];
    double nodes = ng_profile_value(whole, "nodes");
    NG_PASS(check_constraints(ctx, &view, ng_model_is_directed(model), nodes));
    NG_PASS(check_memory(ctx, &view, nodes, ng_profile_value(whole, "edges")));
    return NG_AS_PART(ctx, NULL, 0, 1, make_all(ctx, NULL, model, &view, seed, mimic));
}
