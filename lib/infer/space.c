#include "infer/space.h"

#include "core/memory.h"

#include <string.h>

enum {
    /* Only a few subspaces get candidates, so among more values a slope finds the best sooner. */
    MOST_LISTED_VALUES = 8,

    SHOWN_DIGITS = 4
};

/* Counts follow a power of the coverage, so it is searched on a log scale. Below a fifth, and with
 * more false edges than true ones, little is left of any mechanism. */
netgrow_status ng_search_ranges(netgrow_context *ctx, const netgrow_model *model,
                                struct ng_search_range **ranges)
{
    const int own = model->kind->search_count, first = ng_first_of_observation(model);
    NG_PASS(NG_ALLOC(ctx, *ranges, ng_range_count(model)));
    memcpy(*ranges, model->kind->search, own * sizeof **ranges);
    (*ranges)[own] = (struct ng_search_range){first + NG_EDGE_COVERAGE, 0.2, 1, 0.01};
    (*ranges)[own + 1] = (struct ng_search_range){first + NG_FALSE_EDGES, 0, 0.5, 0.05};
    return NETGROW_OK;
}

static double axis_value(const struct ng_search_range *axis, double coordinate)
{
    if (coordinate < NG_AT_AN_END || coordinate > 1 - NG_AT_AN_END)
        return coordinate < NG_AT_AN_END ? axis->low : axis->high;
    double low = axis->low + axis->offset, high = axis->high + axis->offset;
    double value = axis->offset > 0 ? low * pow(high / low, coordinate) - axis->offset
                                    : low + coordinate * (high - low);
    return fmin(axis->high, fmax(axis->low, value));
}

double ng_rounded_within(const struct ng_search_range *range, double value)
{
    double hidden = log(fmax(1, fabs(value) / (range->high - range->low) / 10)) / log(10);
    struct ng_number_text digits;
    ng_format(digits.text, sizeof digits.text, "%.*g", SHOWN_DIGITS + (int)ceil(hidden), value);
    ng_parse_real(digits.text, &value);
    return fmin(range->high, fmax(range->low, value));
}

double ng_coordinate_of(const struct ng_search_range *axis, double value)
{
    double low = axis->low + axis->offset, high = axis->high + axis->offset;
    return axis->offset > 0 ? log((value + axis->offset) / low) / log(high / low)
                            : (value - low) / (high - low);
}

void ng_subspace_values(const struct ng_subspace *subspace, const double *at, double *values)
{
    memcpy(values, subspace->model.parameters.number,
           ng_parameter_count(&subspace->model) * sizeof *values);
    for (int i = 0; i < subspace->dimensions; i++) {
        int p = subspace->axis[i].parameter;
        values[p] = axis_value(&subspace->axis[i], at[i]);
        if (ng_parameter_of(&subspace->model, p)->type == NG_PARAMETER_INTEGER)
            values[p] = rint(values[p]);
    }
}

static bool is_axis(const netgrow_model *model, const struct ng_search_range *range)
{
    return ng_parameter_of(model, range->parameter)->type == NG_PARAMETER_REAL ||
           (model->kind->custom && range->high - range->low >= MOST_LISTED_VALUES);
}

static int choices_of(const netgrow_model *model, const struct ng_search_range *range)
{
    return is_axis(model, range) ? 1 : (int)(range->high - range->low) + 1;
}

double ng_space_combinations(const netgrow_model *model, const struct ng_search_range *ranges,
                             const bool *fixed)
{
    double combinations = 1;
    for (int i = 0; i < ng_range_count(model); i++)
        combinations *= fixed[ranges[i].parameter] ? 1 : choices_of(model, &ranges[i]);
    return combinations;
}

/* Subspace `number` of all combinations of the searched integers and choices. */
static netgrow_status make_subspace(netgrow_context *ctx, const netgrow_model *model,
                                    const struct ng_search_range *ranges, int number,
                                    struct ng_space *space, struct ng_subspace *subspace)
{
    double *values;
    *subspace = (struct ng_subspace){0};
    NG_PASS(NG_POOL_ALLOC(ctx, &space->pool, subspace->axis, ng_range_count(model)));
    NG_PASS(NG_POOL_ALLOC(ctx, &space->pool, values, ng_parameter_count(model)));
    memcpy(values, model->parameters.number, ng_parameter_count(model) * sizeof *values);
    subspace->model = ng_model_at(model, values);
    for (int i = 0; i < ng_range_count(model); i++) {
        if (!space->searched[ranges[i].parameter])
            continue;
        int choices = choices_of(model, &ranges[i]);
        values[ranges[i].parameter] = is_axis(model, &ranges[i]) ? axis_value(&ranges[i], 0.5)
                                                                 : ranges[i].low + number % choices;
        number /= choices;
    }
    for (int i = 0; i < ng_range_count(model); i++)
        if (space->searched[ranges[i].parameter] && is_axis(model, &ranges[i]) &&
            ng_model_applies(&subspace->model, ranges[i].parameter))
            subspace->axis[subspace->dimensions++] = ranges[i];
    return NETGROW_OK;
}

static netgrow_status make_guess(netgrow_context *ctx, const netgrow_model *model,
                                 const netgrow_graph *graph, struct ng_space *space)
{
    if (!model->kind->guess || graph->edges == 0)
        return NETGROW_OK;
    NG_PASS(NG_POOL_ALLOC(ctx, &space->pool, space->guess, ng_parameter_count(model)));
    for (int i = 0; i < ng_parameter_count(model); i++)
        space->guess[i] = ng_parameter_of(model, i)->preset;
    space->guess[ng_first_of_observation(model) + NG_EDGE_COVERAGE] = 1;
    space->guess[ng_first_of_observation(model) + NG_FALSE_EDGES] = 0;
    return model->kind->guess(ctx, graph, space->guess);
}

netgrow_status ng_space_list(netgrow_context *ctx, const netgrow_model *model,
                             const struct ng_search_range *ranges, const bool *fixed,
                             const netgrow_graph *graph, struct ng_space *space)
{
    double combinations = ng_space_combinations(model, ranges, fixed);
    NG_PASS(make_guess(ctx, model, graph, space));
    NG_PASS(NG_POOL_ZALLOC(ctx, &space->pool, space->searched, ng_parameter_count(model)));
    for (int i = 0; i < ng_range_count(model); i++)
        space->searched[ranges[i].parameter] = !fixed[ranges[i].parameter];
    if (combinations > NG_MAX_SUBSPACES)
        return NG_FAIL(
            ctx, NETGROW_ERROR_LIMIT,
            "%s has %.0f combinations of integers and choices, and a fit can search %d; fix some",
            netgrow_model_name(model), combinations, NG_MAX_SUBSPACES);
    NG_PASS(NG_POOL_ALLOC(ctx, &space->pool, space->subspaces, (int64_t)combinations));

    /* The message of an unsuitable subspace stays in the context, in case none suits. */
    netgrow_status refusal = NETGROW_OK;
    for (int number = 0; number < combinations; number++) {
        struct ng_subspace *subspace = &space->subspaces[space->count];
        NG_PASS(make_subspace(ctx, model, ranges, number, space, subspace));
        for (int i = 0; i < ng_parameter_count(model); i++)
            if (!fixed[i] && !ng_model_applies(&subspace->model, i))
                subspace->model.parameters.number[i] = ng_parameter_of(model, i)->preset;
        refusal = ng_model_check(ctx, &subspace->model, graph->nodes);
        if (refusal != NETGROW_OK)
            continue;
        space->count++;
        space->max_dimensions = NG_MAX(space->max_dimensions, subspace->dimensions);
    }
    return space->count > 0 ? NETGROW_OK : refusal;
}

void ng_space_free(struct ng_space *space)
{
    ng_pool_free(&space->pool);
    *space = (struct ng_space){0};
}
