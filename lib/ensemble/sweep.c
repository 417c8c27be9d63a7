#include "ensemble/sweep.h"

#include "core/memory.h"

#include <string.h>

enum {
    MAX_POINTS = 1000000
};

netgrow_status netgrow_sweep_new(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
                                 netgrow_sweep **sweep)
{
    NG_CLEAR(sweep);
    NG_ENTER(ctx, model, sweep);
    netgrow_status status;
    netgrow_sweep *made;
    NG_PASS(NG_ALLOC(ctx, made, 1));
    *made = (netgrow_sweep){.nodes = nodes, .points = 1};
    NG_TRY(netgrow_model_copy(ctx, model, &made->model));
    NG_TRY(NG_ALLOC(ctx, made->axes, ng_parameter_count(model) + 1));
    *sweep = made;
    made = NULL;
done:
    netgrow_sweep_free(made);
    return status;
}

void netgrow_sweep_free(netgrow_sweep *sweep)
{
    if (!sweep)
        return;
    for (int i = 0; i < sweep->axis_count; i++)
        ng_free(sweep->axes[i].values);
    ng_free(sweep->axes);
    netgrow_model_free(sweep->model);
    ng_free(sweep);
}

static netgrow_status parse_values(netgrow_context *ctx, const netgrow_sweep *sweep,
                                   const char *name, char *list, struct ng_axis *axis)
{
    static const struct ng_parameter size = {"nodes", NG_PARAMETER_INTEGER, "",  1,
                                             1,       NG_MAX_NODES,         NULL};
    /* The value is checked as an option of its own, so that the model stays as it is. */
    bool is_size = axis->parameter == NG_SIZE_AXIS;
    const struct ng_parameter_table table = {
        is_size ? "a sweep" : netgrow_model_name(sweep->model),
        is_size ? &size : ng_parameter_of(sweep->model, axis->parameter), 1};
    for (int64_t i = 0; i < axis->count; i++) {
        char *word = strsep(&list, ",");
        word += strspn(word, " ");
        for (size_t length = strlen(word); length > 0 && word[length - 1] == ' ';)
            word[--length] = '\0';
        netgrow_options value = {&table, &axis->values[i], NULL};
        NG_PASS(netgrow_options_set_text(ctx, &value, name, word));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_sweep_vary(netgrow_context *ctx, netgrow_sweep *sweep, const char *name,
                                  const char *values)
{
    NG_ENTER(ctx, sweep, name, values);
    struct ng_axis axis = {.parameter = NG_SIZE_AXIS, .count = 1};
    if (strcmp(name, "nodes") != 0)
        NG_PASS(ng_options_find(ctx, &sweep->model->parameters, name, &axis.parameter));
    for (int i = 0; i < sweep->axis_count; i++)
        if (sweep->axes[i].parameter == axis.parameter)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s is given twice; list its values once",
                           name);
    for (const char *c = values; *c; c++)
        axis.count += *c == ',';
    if (axis.count > MAX_POINTS / sweep->points)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "a sweep can have at most %d points", MAX_POINTS);

    netgrow_status status;
    char *list = NULL;
    NG_TRY(ng_allocated(list = ng_duplicate_text(ctx, values)));
    NG_TRY(NG_ALLOC(ctx, axis.values, axis.count));
    NG_TRY(parse_values(ctx, sweep, name, list, &axis));
    sweep->axes[sweep->axis_count++] = axis;
    sweep->points *= axis.count;
    axis.values = NULL;
done:
    ng_free(axis.values);
    ng_free(list);
    return status;
}

/* Writes the values that the user gave for a point, and gives its size. */
static int32_t point_as_given(const netgrow_sweep *sweep, int64_t index, double *values)
{
    int32_t nodes = sweep->nodes;
    memcpy(values, sweep->model->parameters.number,
           ng_parameter_count(sweep->model) * sizeof *values);
    for (int i = sweep->axis_count - 1; i >= 0; index /= sweep->axes[i--].count) {
        const struct ng_axis *axis = &sweep->axes[i];
        if (axis->parameter == NG_SIZE_AXIS)
            nodes = (int32_t)axis->values[index % axis->count];
        else
            values[axis->parameter] = axis->values[index % axis->count];
    }
    return nodes;
}

netgrow_status ng_sweep_lay_out(netgrow_context *ctx, const netgrow_sweep *sweep,
                                struct ng_results *results)
{
    for (int64_t point = 0; point < sweep->points; point++) {
        netgrow_model model = ng_model_at(sweep->model, ng_results_parameters(results, point));
        NG_PASS(ng_poll_at(ctx, point));
        results->nodes[point] = point_as_given(sweep, point, model.parameters.number);
        ng_model_reset_unused(&model);
    }
    return NETGROW_OK;
}

/* A parameter may be idle at some points, but one that is idle at all of them is a mistake. So only
 * those that are shown go back to their defaults before the check. */
netgrow_status ng_sweep_check(netgrow_context *ctx, const netgrow_sweep *sweep, bool *shown,
                              unsigned *networks)
{
    netgrow_status status;
    int count = ng_parameter_count(sweep->model);
    double *values;
    NG_TRY(NG_ALLOC(ctx, values, count));
    netgrow_model model = ng_model_at(sweep->model, values);
    *networks = 0;
    for (int64_t point = 0; point < sweep->points; point++) {
        NG_TRY(ng_poll(ctx));
        point_as_given(sweep, point, values);
        *networks |= ng_network_kind(ng_model_is_directed(&model));
        for (int i = 0; i < count; i++)
            shown[i] |= ng_model_applies(&model, i) && !isnan(values[i]);
    }
    for (int64_t point = 0; point < sweep->points; point++) {
        NG_TRY(ng_poll(ctx));
        int32_t nodes = point_as_given(sweep, point, values);
        for (int i = 0; i < count; i++)
            if (shown[i] && !ng_model_applies(&model, i))
                values[i] = ng_parameter_of(&model, i)->preset;
        NG_TRY(ng_model_check(ctx, &model, nodes));
    }
done:
    ng_free(values);
    return status;
}
