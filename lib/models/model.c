/* The model handle: its parameters, its substrate, and the checks before growth. */
#include "models/model.h"

#include "core/memory.h"
#include "core/table.h"
#include "models/custom.h"
#include "models/profile.h"
#include "models/regulation.h"

#include <string.h>

const char *const ng_part_names[] = {"whole", "linked", "largest", NULL};

netgrow_status netgrow_models(netgrow_context *ctx, netgrow_table **table)
{
    static const char *const networks[] = {"undirected", "directed", "both"};
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, "name:t networks:t summary:t"));
    for (const struct ng_model_kind *const *kind = ng_model_kinds; *kind; kind++)
        NG_TRY(NG_ADD_ROW(ctx, rows, NG_TEXT((*kind)->parameters.owner),
                          NG_TEXT(networks[(*kind)->networks]), NG_TEXT((*kind)->summary)));
done:
    return ng_table_finish(status, rows, table);
}

netgrow_status ng_model_new(netgrow_context *ctx, const struct ng_model_kind *kind,
                            netgrow_model **model)
{
    const struct ng_parameter_table *table = &kind->parameters;
    NG_CHECK(table->parameters[table->count - 1].choices == ng_part_names);
    /* The values follow the handle in one block. */
    size_t size = sizeof **model + table->count * sizeof(double);
    NG_PASS(ng_allocated(*model = ng_allocate(ctx, 1, size, false)));
    **model = (netgrow_model){.kind = kind, .parameters = {table, (double *)(*model + 1), NULL}};
    ng_custom_share(kind->custom);
    for (int i = 0; i < table->count; i++) {
        NG_CHECK(table->parameters[i].type != NG_PARAMETER_TEXT);
        (*model)->parameters.number[i] = table->parameters[i].preset;
    }
    return NETGROW_OK;
}

netgrow_status netgrow_model_new(netgrow_context *ctx, const char *name, netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, name, model);
    if (ng_find_model_kind(name))
        return ng_model_new(ctx, ng_find_model_kind(name), model);
    char names[NG_MESSAGE_SIZE] = "";
    for (const struct ng_model_kind *const *kind = ng_model_kinds; *kind; kind++)
        ng_append(names, sizeof names, "%s%s", *names ? ", " : "", (*kind)->parameters.owner);
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there is no model '%.80s'; the models are %s",
                   name, names);
}

netgrow_status netgrow_model_copy(netgrow_context *ctx, const netgrow_model *model,
                                  netgrow_model **copy)
{
    NG_CLEAR(copy);
    NG_ENTER_GETTER(ctx, model, copy);
    struct ng_profile *profile = NULL;
    NG_PASS(NG_COPY(ctx, profile, model->profile, 1));
    netgrow_status status = ng_model_new(ctx, model->kind, copy);
    if (status != NETGROW_OK) {
        ng_free(profile);
        return status;
    }
    (*copy)->profile = profile;
    memcpy((*copy)->parameters.number, model->parameters.number,
           ng_parameter_count(model) * sizeof(double));
    (*copy)->file = model->file;
    (*copy)->caveat = model->caveat;
    (*copy)->substrate = ng_graph_share(model->substrate);
    return NETGROW_OK;
}

void netgrow_model_free(netgrow_model *model)
{
    if (!model)
        return;
    netgrow_graph_free(model->substrate);
    ng_free(model->profile);
    ng_custom_release(model->kind->custom);
    ng_free(model);
}

const char *netgrow_model_name(const netgrow_model *model)
{
    return model ? model->kind->parameters.owner : NULL;
}

netgrow_status netgrow_model_set_integer(netgrow_context *ctx, netgrow_model *model,
                                         const char *name, int64_t value)
{
    NG_ENTER(ctx, model, name);
    return netgrow_options_set_integer(ctx, &model->parameters, name, value);
}

netgrow_status netgrow_model_set_real(netgrow_context *ctx, netgrow_model *model, const char *name,
                                      double value)
{
    NG_ENTER(ctx, model, name);
    return netgrow_options_set_real(ctx, &model->parameters, name, value);
}

netgrow_status netgrow_model_set_text(netgrow_context *ctx, netgrow_model *model, const char *name,
                                      const char *value)
{
    NG_ENTER(ctx, model, name, value);
    return netgrow_options_set_text(ctx, &model->parameters, name, value);
}

netgrow_status netgrow_model_get_real(netgrow_context *ctx, const netgrow_model *model,
                                      const char *name, double *value)
{
    NG_ENTER_GETTER(ctx, model, name, value);
    return netgrow_options_get_real(ctx, &model->parameters, name, value);
}

netgrow_status netgrow_model_describe(netgrow_context *ctx, const netgrow_model *model,
                                      netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER_GETTER(ctx, model, table);
    struct ng_parameter_table listed = model->kind->parameters;
    bool is_observed = false;
    for (int i = 0; i < NG_OBSERVATION_COUNT; i++)
        is_observed |= !isnan(ng_model_observation(model)[i]);
    listed.count -= is_observed ? 0 : NG_OBSERVATION_COUNT;
    return netgrow_options_describe(
        ctx, &(netgrow_options){&listed, model->parameters.number, NULL}, table);
}

netgrow_status netgrow_model_set_substrate(netgrow_context *ctx, netgrow_model *model,
                                           const netgrow_graph *substrate)
{
    NG_ENTER(ctx, model);
    if (substrate)
        NG_PASS(ng_require_measurable(ctx, substrate));
    if (substrate && model->kind->substrate == NG_NO_SUBSTRATE)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s does not grow from a substrate",
                       netgrow_model_name(model));
    netgrow_graph *old = model->substrate;
    model->substrate = ng_graph_share(substrate);
    netgrow_graph_free(old);
    return NETGROW_OK;
}

netgrow_status netgrow_model_set_target(netgrow_context *ctx, netgrow_model *model,
                                        const netgrow_graph *target)
{
    NG_ENTER(ctx, model, target);
    NG_PASS(ng_require_measurable(ctx, target));
    if (!model->kind->take_target)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s takes no target network",
                       netgrow_model_name(model));
    return model->kind->take_target(ctx, target, model->parameters.number);
}

void netgrow_model_clear_observation(netgrow_model *model)
{
    for (int i = 0; model && i < NG_OBSERVATION_COUNT; i++)
        ng_model_observation(model)[i] = NAN;
}

struct ng_damage ng_model_damage(const netgrow_model *model)
{
    struct ng_damage damage = ng_damage_of(ng_model_observation(model));
    if (model->kind->most_regulators)
        damage.most_regulators = model->kind->most_regulators(model->parameters.number);
    return damage;
}

enum ng_observation ng_model_part(const netgrow_model *model)
{
    double part = ng_model_observation(model)[NG_SEEN_PART];
    return isnan(part) ? NG_WHOLE : (enum ng_observation)part;
}

bool ng_model_is_directed(const netgrow_model *model)
{
    if (model->kind->networks != NG_BOTH)
        return model->kind->networks == NG_DIRECTED;
    double chosen = model->parameters.number[NG_DIRECTED_FLAG];
    return isnan(chosen) ? model->substrate && model->substrate->directed : chosen != 0;
}

static const char *missing_setting(const netgrow_model *model, int parameter)
{
    if (model->kind->networks != NG_UNDIRECTED && parameter < NG_REGULATION_COUNT)
        return ng_model_is_directed(model) ? NULL : "directed=yes";
    int of_observation = parameter - ng_first_of_observation(model);
    if (of_observation == NG_FALSE_SOURCES && !ng_model_is_directed(model))
        return "directions";
    return of_observation < 0 && model->kind->needs ? model->kind->needs(model, parameter) : NULL;
}

bool ng_model_applies(const netgrow_model *model, int parameter)
{
    return !missing_setting(model, parameter);
}

void ng_model_reset_unused(netgrow_model *model)
{
    for (int i = 0; i < model->kind->parameters.count; i++)
        if (!ng_model_applies(model, i))
            model->parameters.number[i] = model->kind->parameters.parameters[i].preset;
}

static netgrow_status check_parameters_apply(netgrow_context *ctx, const netgrow_model *model)
{
    for (int i = 0; i < model->kind->parameters.count; i++) {
        const struct ng_parameter *p = &model->kind->parameters.parameters[i];
        double value = model->parameters.number[i];
        const char *setting = missing_setting(model, i);
        if (setting && !isnan(value) && value != p->preset)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s: %s has no effect without %s",
                           netgrow_model_name(model), p->name, setting);
    }
    return NETGROW_OK;
}

netgrow_status ng_model_check(netgrow_context *ctx, const netgrow_model *model, int32_t nodes)
{
    const char *name = netgrow_model_name(model);
    const netgrow_graph *substrate = model->substrate;
    NG_PASS(check_parameters_apply(ctx, model));
    if (substrate && substrate->directed != ng_model_is_directed(model))
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "%s needs %s substrate here, and this one is %s",
                       name, substrate->directed ? "an undirected" : "a directed",
                       substrate->directed ? "directed" : "undirected");
    if (substrate && substrate->edges == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "%s cannot grow from a substrate without an edge",
                       name);
    if (model->kind->check)
        NG_PASS(model->kind->check(ctx, model));

    int32_t least = substrate ? substrate->nodes : model->kind->start_nodes;
    if (nodes < least || nodes > NG_MAX_NODES)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "%s: the number of nodes must be from %d%s to %d, not %d", name, least,
                       substrate ? " (the substrate's)" : "", NG_MAX_NODES, nodes);
    return NETGROW_OK;
}
