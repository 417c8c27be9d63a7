#include "infer/entry.h"

#include "core/memory.h"
#include "infer/damage_fit.h"
#include "models/regulation.h"

#include <string.h>

netgrow_status ng_leave_out_if_unsuited(netgrow_context *ctx, const struct ng_entry_rules *rules,
                                        netgrow_status status, netgrow_fit *fit,
                                        struct ng_estimate *e)
{
    if (status != NETGROW_ERROR_DATA || rules->alone)
        return status;
    NG_PASS(ng_bytes_format(ctx, fit->left_out, " %s was left out (%s).", e->name, ctx->message));
    ng_estimate_free(e);
    return NETGROW_OK;
}

/* A model that is given again, as with other fixed values, is "NAME (2)". */
static netgrow_status name_estimate(netgrow_context *ctx, const netgrow_fit *fit,
                                    struct ng_estimate *e)
{
    const char *name = netgrow_model_name(e->model);
    int number = 1;
    for (const struct ng_estimate *earlier = fit->estimates; earlier < e; earlier++) {
        number += earlier->model->kind == e->model->kind;
        if (earlier->model->kind != e->model->kind && strcmp(earlier->name, name) == 0)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "two different models are named %s", name);
    }
    char numbered[80];
    ng_format(numbered, sizeof numbered, "%s (%d)", name, number);
    return ng_allocated(e->name = ng_duplicate_text(ctx, number > 1 ? numbered : name));
}

/* With the defaults of its kind, if `model` is NULL. */
static netgrow_status add_estimate(netgrow_context *ctx, const struct ng_model_kind *kind,
                                   const netgrow_model *model, netgrow_fit *fit)
{
    NG_PASS(NG_RESIZE(ctx, fit->estimates, fit->count + 2));
    struct ng_estimate *e = &fit->estimates[fit->count++];
    e[0] = e[1] = (struct ng_estimate){0};
    NG_PASS(model ? netgrow_model_copy(ctx, model, &e->model) : ng_model_new(ctx, kind, &e->model));
    NG_PASS(NG_ZALLOC(ctx, e->fixed, ng_parameter_count(e->model)));
    NG_PASS(ng_search_ranges(ctx, e->model, &e->ranges));
    return name_estimate(ctx, fit, e);
}

/* Each name of the list is fixed in all of these estimates that have it, and one must. */
static netgrow_status fix_parameters(netgrow_context *ctx, const char *list,
                                     struct ng_estimate *estimates, int count)
{
    while (list && *(list += strspn(list, ", "))) {
        char name[80];
        size_t length = strcspn(list, ", ");
        ng_format(name, sizeof name, "%.*s", (int)NG_MIN(length, sizeof name - 1), list);
        list += length;
        bool found = false;
        for (int i = 0, index; i < count; i++)
            if (ng_options_find(ctx, &estimates[i].model->parameters, name, &index) == NETGROW_OK)
                found = estimates[i].fixed[index] = true;
        if (!found && count > 1)
            ng_set_message(ctx, "none of the models has a parameter '%s' to fix", name);
        if (!found)
            return NETGROW_ERROR_ARGUMENT;
    }
    return NETGROW_OK;
}

static netgrow_status prepare(netgrow_context *ctx, const struct ng_entry_rules *rules,
                              struct ng_estimate *e)
{
    const netgrow_graph *graph = rules->setting->part;
    netgrow_model *model = e->model;
    double *p = model->parameters.number;
    model->caveat = NG_NO_CAVEAT;
    ng_free(model->profile); /* which is another network's */
    model->profile = NULL;
    if (model->kind->networks == NG_BOTH && isnan(p[NG_DIRECTED_FLAG]))
        p[NG_DIRECTED_FLAG] = model->substrate ? model->substrate->directed : graph->directed;
    if (ng_model_is_directed(model))
        NG_PASS(ng_require_directed(ctx, graph, netgrow_model_name(model)));
    ng_state_damage(rules->damage, e->fixed, model);
    ng_model_observation(model)[NG_SEEN_PART] = rules->setting->observation;
    if (model->kind->substrate == NG_EXTRACTED_SUBSTRATE && !model->substrate)
        NG_PASS(netgrow_extract(
            ctx, graph, NG_MIN(rules->substrate_nodes, NG_MAX(graph->nodes / 2, 3)), NULL,
            ng_derive_seed(rules->setting->seed, NG_EXTRACTION_STAGE), &model->substrate));
    return ng_estimate_prepare(ctx, rules->setting, rules->statistics, e);
}

/* Scores can be compared only if they rest on the same statistics of the same network. */
static netgrow_status check_directions(netgrow_context *ctx, const netgrow_fit *fit)
{
    const char *directed = NULL, *undirected = NULL;
    for (const struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++)
        if (e->model)
            *(e->view->directed ? &directed : &undirected) = e->name;
    if (!directed || !undirected)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                   "%s grows directed networks and %s undirected ones, so they cannot be ranked "
                   "together; fit them apart, or drop the network's directions",
                   directed, undirected);
}

netgrow_status ng_enter_models(netgrow_context *ctx, const struct ng_entry_rules *rules,
                               int32_t count, const netgrow_model *const *models,
                               const char *const *fixed, netgrow_fit *fit)
{
    if (!models && rules->fixed)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "to fix parameters, name the model");
    enum ng_networks unsuited = rules->setting->part->directed ? NG_UNDIRECTED : NG_DIRECTED;
    for (const struct ng_model_kind *const *kind = ng_model_kinds; !models && *kind; kind++)
        if ((*kind)->networks != unsuited)
            NG_PASS(add_estimate(ctx, *kind, NULL, fit));
    for (int32_t i = 0; models && i < count; i++) {
        NG_PASS(add_estimate(ctx, models[i]->kind, models[i], fit));
        NG_PASS(fix_parameters(ctx, fixed ? fixed[i] : NULL, &fit->estimates[i], 1));
    }
    NG_PASS(fix_parameters(ctx, rules->fixed, fit->estimates, fit->count));
    for (struct ng_estimate *e = fit->estimates; e < fit->estimates + fit->count; e++)
        NG_PASS(ng_leave_out_if_unsuited(ctx, rules, prepare(ctx, rules, e), fit, e));
    fit->count++;
    return check_directions(ctx, fit);
}

netgrow_status ng_enter_wider(netgrow_context *ctx, const struct ng_entry_rules *rules,
                              const struct ng_estimate *e, struct ng_estimate *wider)
{
    const double *best = e->space.subspaces[e->search.candidates->subspace].model.parameters.number;
    bool widened = false;
    NG_PASS(NG_COPY(ctx, wider->ranges, e->ranges, ng_range_count(e->model)));
    for (int i = 0; i < ng_range_count(e->model); i++) {
        struct ng_search_range *range = &wider->ranges[i];
        const struct ng_parameter *p = ng_parameter_of(e->model, range->parameter);
        if (p->type != NG_PARAMETER_INTEGER || e->fixed[range->parameter] ||
            best[range->parameter] < range->high || range->high == p->max)
            continue;
        range->high = fmin(2 * range->high - range->low + 1, p->max);
        widened = true;
    }
    if (!widened || ng_space_combinations(e->model, wider->ranges, e->fixed) > NG_MAX_SUBSPACES) {
        ng_estimate_free(wider);
        return NETGROW_OK;
    }
    NG_PASS(netgrow_model_copy(ctx, e->model, &wider->model));
    NG_PASS(NG_COPY(ctx, wider->fixed, e->fixed, ng_parameter_count(e->model)));
    NG_PASS(NG_COPY_TEXT(ctx, wider->name, e->name));
    return prepare(ctx, rules, wider);
}
