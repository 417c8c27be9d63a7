/* From a model and a request to what the look-alikes of one run share. */
#include "mimic/mimic.h"
#include "models/hierarchy/hierarchy.h"
#include "refine/wiring.h"

#include <string.h>

/* It starts from the fit of the whole, and has less far to go. */
#define MODULE_SIMULATIONS 300

static netgrow_status check_values(netgrow_context *ctx, const netgrow_model *model, int part)
{
    const struct ng_profile_values *values = &model->profile->of[part];
    double nodes = ng_profile_value(values, "nodes"), tfs = ng_profile_value(values, "tfs");
    bool directed = ng_model_is_directed(model), is_module = part >= NG_FIRST_MODULES,
         is_connected = is_module || values == ng_largest_part(model->profile);
    if (is_connected && (!(nodes >= NG_LEAST_LOOK_ALIKE_NODES && nodes <= NG_MOST_WIRED_NODES &&
                           nodes == floor(nodes)) ||
                         !(ng_profile_value(values, "edges") >= nodes - 1)))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "under " NG_PROFILE_MARK ", the model needs the nodes and edges of a "
                       "connected network of at least %d nodes",
                       NG_LEAST_LOOK_ALIKE_NODES);
    if (is_module && (nodes != ng_module_sizes[part - NG_FIRST_MODULES] ||
                      (directed && !(tfs >= 1 && tfs <= nodes))))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "the modules of %d need that many nodes, and their TFs",
                       ng_module_sizes[part - NG_FIRST_MODULES]);
    for (int i = 0; i < values->count; i++)
        if (!(values->rows[i].statistic->suits & ng_network_kind(directed)))
            return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the networks of %s do not have %s",
                           netgrow_model_name(model), values->rows[i].statistic->name);
    return NETGROW_OK;
}

netgrow_status ng_check_profile(netgrow_context *ctx, const netgrow_model *model)
{
    const char *name = netgrow_model_name(model);
    const struct ng_profile *profile = model->profile;
    if (!profile || (strcmp(name, "hierarchy") != 0 && strcmp(name, "complexes") != 0))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "this model of %s does not come from mimic or was cut short, and so lacks "
                       "the statistics of a real network; give mimic the network, or grow from the "
                       "model",
                       name);
    for (int part = 0; part < NG_PARTS; part++)
        if (profile->of[part].count > 0 || &profile->of[part] == ng_largest_part(profile))
            NG_PASS(check_values(ctx, model, part));
    double nodes = ng_profile_value(ng_largest_part(profile), "nodes");
    for (int i = 0; i < profile->sizes; i++)
        nodes += (double)(profile->components[i].count * profile->components[i].nodes);
    if (nodes != ng_profile_value(&profile->of[NG_WHOLE_NETWORK], "nodes") ||
        nodes > NG_MOST_WIRED_NODES ||
        isnan(ng_profile_value(&profile->of[NG_WHOLE_NETWORK], "edges")))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "under " NG_PROFILE_MARK ", the components have %.0f nodes; the whole needs "
                       "as many, and its edges",
                       nodes);
    return NETGROW_OK;
}

static netgrow_status fit_module(netgrow_context *ctx, uint64_t seed, struct ng_plan *plan)
{
    const struct ng_profile_values *module = &plan->module;
    double loops = fmax(ng_profile_value(module, "self_loops"), 0);
    NG_PASS(ng_calibrate(ctx, module, MODULE_SIMULATIONS, seed, plan->model));
    if (!plan->all.directed)
        return netgrow_model_set_real(ctx, plan->model, "self_binding",
                                      fmin(loops / ng_profile_value(module, "nodes"), 1));
    plan->model->parameters.number[NG_AUTOREGULATION] =
        fmin(loops / ng_profile_value(module, "tfs"), 1);
    ng_model_reset_unused(plan->model);
    return NETGROW_OK;
}

/* The constraints go into the model, and those that a user has put there count too. */
netgrow_status ng_make_plan(netgrow_context *ctx, const netgrow_model *model,
                            struct ng_mimic_request request, uint64_t seed, struct ng_plan *plan)
{
    NG_PASS(netgrow_model_copy(ctx, model, &plan->model));
    netgrow_model_clear_observation(plan->model); /* the profile is of the network as seen */
    const struct ng_profile *profile = plan->model->profile;
    double *p = plan->model->parameters.number;
    plan->all = (struct ng_constraints){.nodes = (int32_t)request.nodes,
                                        .most_regulators = INT32_MAX,
                                        .directed = ng_model_is_directed(model)};
    plan->is_module = ng_module_values(profile, plan->all.nodes, &plan->module);
    plan->whole = plan->is_module ? &plan->module : &profile->of[NG_WHOLE_NETWORK];
    plan->of_largest = plan->is_module ? &plan->module : ng_largest_part(profile);
    if (plan->is_module)
        NG_PASS(fit_module(ctx, seed, plan));
    if (plan->all.directed) {
        if (!isnan(request.most_regulators))
            p[NG_MAX_REGULATORS] = request.most_regulators;
        p[NG_ACYCLIC] = fmax(p[NG_ACYCLIC], request.acyclic);
        plan->all.most_regulators = ng_most_regulators(p);
        plan->all.acyclic = p[NG_ACYCLIC] != 0;
    }
    ng_plan_components(profile, request.tfs, plan);
    if (!isnan(request.tfs))
        p[NG_TF_SHARE] = (request.tfs - plan->others.tfs) / plan->largest.nodes;
    if (plan->all.directed)
        plan->largest.tfs = ng_hierarchy_tfs(p, plan->largest.nodes);
    /* At the real size, the counts of motifs leave no room for a deeper one. */
    if (ng_size_ratio(plan->of_largest, &plan->largest) > 1)
        plan->largest.deepest_core =
            (int32_t)fmin(fmax(ng_profile_value(plan->of_largest, "max_core"), 0), INT32_MAX);
    plan->all.tfs = plan->largest.tfs + plan->others.tfs;
    return ng_model_check(ctx, plan->model, plan->largest.nodes);
}
