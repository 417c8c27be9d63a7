#include "study/sweep.h"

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
    const netgrow_sweep plan = {.model = (netgrow_model *)model, .nodes = nodes, .points = 1};
    return ng_sweep_copy(ctx, &plan, sweep);
}

netgrow_status ng_sweep_copy(netgrow_context *ctx, const netgrow_sweep *sweep, netgrow_sweep **copy)
{
    netgrow_status status;
    netgrow_sweep *made;
    NG_PASS(NG_ALLOC(ctx, made, 1));
    *made = (netgrow_sweep){.nodes = sweep->nodes, .points = sweep->points};
    NG_TRY(netgrow_model_copy(ctx, sweep->model, &made->model));
    for (const struct ng_axis *axis = sweep->axes; axis < sweep->axes + sweep->axis_count; axis++) {
        struct ng_axis *twin = &made->axes[made->axis_count++];
        *twin = *axis;
        NG_TRY(NG_COPY(ctx, twin->values, axis->values, axis->count));
    }
    *copy = made;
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
    netgrow_model_free(sweep->model);
    ng_free(sweep);
}

static netgrow_status parse_values(netgrow_context *ctx, const netgrow_sweep *sweep,
                                   const char *name, char *list, struct ng_axis *axis)
{
    static const struct ng_parameter size = {"nodes", NG_PARAMETER_INTEGER, "",  1,
                                             1,       NG_MAX_NODES,         NULL};
    static const struct ng_parameter_table sizes = {"a sweep", &size, 1};
    bool is_size = axis->parameter == NG_SIZE_AXIS;
    netgrow_options checker = is_size ? ng_options_defaults(&sizes) : sweep->model->parameters;
    for (int64_t i = 0; i < axis->count; i++) {
        char *word = strsep(&list, ",");
        word += strspn(word, " ");
        for (size_t length = strlen(word); length > 0 && word[length - 1] == ' ';)
            word[--length] = '\0';
        NG_PASS(netgrow_options_set_text(ctx, &checker, name, word));
        axis->values[i] = checker.number[is_size ? 0 : axis->parameter];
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

static struct ng_point point_as_given(const netgrow_sweep *sweep, int64_t index)
{
    struct ng_point point = {*sweep->model, sweep->nodes};
    for (int i = sweep->axis_count - 1; i >= 0; index /= sweep->axes[i--].count) {
        const struct ng_axis *axis = &sweep->axes[i];
        if (axis->parameter == NG_SIZE_AXIS)
            point.nodes = (int32_t)axis->values[index % axis->count];
        else
            point.model.parameters.number[axis->parameter] = axis->values[index % axis->count];
    }
    return point;
}

struct ng_point ng_sweep_point(const netgrow_sweep *sweep, int64_t index)
{
    struct ng_point point = point_as_given(sweep, index);
    ng_model_reset_unused(&point.model);
    return point;
}

/* A parameter may be idle at some points, but one that is idle at all of them is a mistake. */
netgrow_status ng_sweep_check(netgrow_context *ctx, const netgrow_sweep *sweep, uint32_t *shown)
{
    const struct ng_parameter_table *table = &sweep->model->kind->parameters;
    *shown = 0;
    for (int64_t index = 0; index < sweep->points; index++) {
        struct ng_point point = point_as_given(sweep, index);
        NG_PASS(ng_poll(ctx));
        for (int i = 0; i < table->count; i++)
            if (ng_model_applies(&point.model, i) && !isnan(point.model.parameters.number[i]))
                *shown |= 1U << i;
    }
    for (int64_t index = 0; index < sweep->points; index++) {
        struct ng_point point = point_as_given(sweep, index), used = ng_sweep_point(sweep, index);
        NG_PASS(ng_poll(ctx));
        for (int i = 0; i < table->count; i++)
            if (*shown >> i & 1)
                point.model.parameters.number[i] = used.model.parameters.number[i];
        NG_PASS(ng_model_check(ctx, &point.model, point.nodes));
    }
    return NETGROW_OK;
}

static struct ng_cell parameter_cell(const netgrow_model *model, int i)
{
    const struct ng_parameter *p = &model->kind->parameters.parameters[i];
    double value = ng_model_applies(model, i) ? model->parameters.number[i] : NAN;
    if (p->type == NG_PARAMETER_REAL)
        return NG_REAL(value);
    if (p->type == NG_PARAMETER_INTEGER)
        return NG_INTEGER((int64_t)model->parameters.number[i]);
    struct ng_number_text unused; /* words are static */
    return NG_TEXT(ng_options_text(&model->parameters, i, &unused));
}

netgrow_status ng_sweep_table(netgrow_context *ctx, const netgrow_sweep *sweep, uint32_t shown,
                              netgrow_table **table)
{
    const struct ng_parameter_table *parameters = &sweep->model->kind->parameters;
    NG_PASS(ng_table_new(ctx, 0, table));
    for (int i = 0; i < parameters->count; i++)
        if (shown >> i & 1)
            NG_PASS(ng_table_add_column(ctx, *table, parameters->parameters[i].name,
                                        parameter_cell(sweep->model, i).type));
    return ng_table_add_columns(ctx, *table, "size:i");
}

int ng_point_cells(const struct ng_point *point, uint32_t shown, struct ng_cell *cells)
{
    int count = 0;
    for (int i = 0; i < point->model.kind->parameters.count; i++)
        if (shown >> i & 1)
            cells[count++] = parameter_cell(&point->model, i);
    cells[count++] = NG_INTEGER(point->nodes);
    return count;
}
