#include "study/space.h"

#include "core/memory.h"

double ng_axis_value(const struct ng_search *axis, double coordinate)
{
    double low = axis->low + axis->knee, high = axis->high + axis->knee;
    double value = axis->knee > 0 ? low * pow(high / low, coordinate) - axis->knee
                                  : low + coordinate * (high - low);
    return fmin(axis->high, fmax(axis->low, value));
}

netgrow_model ng_cell_model(const struct ng_cell_space *cell, const double *at)
{
    netgrow_model model = cell->model;
    for (int i = 0; i < cell->dimensions; i++)
        model.parameters.number[cell->axis[i]->parameter] = ng_axis_value(cell->axis[i], at[i]);
    return model;
}

static bool is_real(const netgrow_model *model, const struct ng_search *axis)
{
    return model->kind->parameters.parameters[axis->parameter].type == NG_PARAMETER_REAL;
}

/* Cell `number` of all combinations of the free integers and choices; false past the last. */
static bool make_cell(const netgrow_model *model, uint32_t free, int number,
                      struct ng_cell_space *cell)
{
    const struct ng_search *first = model->kind->search, *end = first + model->kind->search_count;
    *cell = (struct ng_cell_space){.model = *model};
    for (const struct ng_search *axis = first; axis < end; axis++) {
        double *value = &cell->model.parameters.number[axis->parameter];
        int choices = (int)(axis->high - axis->low) + 1;
        if (!(free >> axis->parameter & 1))
            continue;
        *value = is_real(model, axis) ? ng_axis_value(axis, 0.5) : axis->low + number % choices;
        number /= is_real(model, axis) ? 1 : choices;
    }
    for (const struct ng_search *axis = first; axis < end; axis++)
        if (free >> axis->parameter & 1 && is_real(model, axis) &&
            ng_model_applies(&cell->model, axis->parameter))
            cell->axis[cell->dimensions++] = axis;
    return number == 0;
}

/* The message of an unsuitable cell stays in the context, in case no cell suits. */
static netgrow_status check_cell(netgrow_context *ctx, struct ng_cell_space *cell, uint32_t fixed,
                                 int32_t nodes)
{
    netgrow_model given = cell->model;
    ng_model_reset_unused(&cell->model);
    for (int i = 0; i < given.kind->parameters.count; i++)
        if (fixed >> i & 1)
            cell->model.parameters.number[i] = given.parameters.number[i];
    return ng_model_check(ctx, &cell->model, nodes);
}

netgrow_status ng_space_list(netgrow_context *ctx, const netgrow_model *model, uint32_t fixed,
                             int32_t nodes, struct ng_space *space)
{
    for (int i = 0; i < model->kind->search_count; i++)
        space->free |= 1U << model->kind->search[i].parameter & ~fixed;
    netgrow_status refusal = NETGROW_OK;
    struct ng_cell_space cell;
    for (int number = 0; make_cell(model, space->free, number, &cell); number++) {
        refusal = check_cell(ctx, &cell, fixed, nodes);
        if (refusal != NETGROW_OK)
            continue;
        NG_PASS(NG_RESIZE(ctx, space->cells, space->count + 1));
        space->cells[space->count++] = cell;
        space->max_dimensions = NG_MAX(space->max_dimensions, cell.dimensions);
    }
    return space->count > 0 ? NETGROW_OK : refusal;
}
