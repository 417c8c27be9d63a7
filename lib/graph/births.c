#include "graph/births.h"

#include "core/memory.h"

const double *ng_gained_fitness(const netgrow_graph *graph)
{
    return ng_attribute_named(&graph->attributes, NG_MODULE)->name ? NULL
                                                                   : netgrow_graph_fitness(graph);
}

int ng_birth_column(struct ng_span name)
{
    return ng_span_among(name, NG_BIRTH) ? 1 : ng_span_among(name, NG_FITNESS) ? 2 : 0;
}

static double number_in(struct ng_span text)
{
    struct ng_number_text copy = {""};
    int64_t whole;
    double real;
    if (ng_span_count(text, INT32_MAX, &whole))
        return (double)whole;
    if (text.length < sizeof copy.text)
        memcpy(copy.text, text.text, text.length);
    return ng_parse_real(copy.text, &real) ? real : NAN;
}

netgrow_status ng_list_birth(netgrow_context *ctx, struct ng_listed_births *listed, int column,
                             int64_t place, struct ng_span text)
{
    struct ng_listed_values *list = &listed->of[column - 1];
    NG_PASS(NG_RESERVE(ctx, list->values, list->capacity, place + 1));
    while (list->count <= place)
        list->values[list->count++] = NAN;
    list->values[place] = number_in(ng_span_trim(text));
    return NETGROW_OK;
}

static bool is_complete(const struct ng_listed_values *list, int32_t nodes, bool are_steps)
{
    bool complete = list->count == nodes && nodes > 0;
    for (int32_t i = 0; complete && i < nodes; i++) {
        double value = list->values[i];
        complete =
            are_steps ? value >= 0 && value < INT32_MAX && value == floor(value) : !isnan(value);
    }
    return complete;
}

netgrow_status ng_attach_births(netgrow_context *ctx, const struct ng_listed_births *listed,
                                const int32_t *nodes, netgrow_graph *graph, bool *is_whole)
{
    int32_t *births;
    double *fitness = NULL;
    bool has_births = is_complete(&listed->of[0], graph->nodes, true);
    *is_whole = has_births || listed->of[0].count == 0;
    if (!has_births)
        return NETGROW_OK;
    NG_PASS(ng_add_integer_attribute(ctx, &graph->attributes, NG_BIRTH, graph->nodes, &births));
    if (is_complete(&listed->of[1], graph->nodes, false))
        NG_PASS(ng_add_real_attribute(ctx, &graph->attributes, NG_FITNESS, graph->nodes, &fitness));
    *is_whole = fitness || listed->of[1].count == 0;
    for (int32_t i = 0; i < graph->nodes; i++) {
        births[nodes ? nodes[i] : i] = (int32_t)listed->of[0].values[i];
        if (fitness)
            fitness[nodes ? nodes[i] : i] = listed->of[1].values[i];
    }
    return NETGROW_OK;
}

void ng_listed_births_free(struct ng_listed_births *listed)
{
    for (int i = 0; i < NG_LENGTH(listed->of); i++)
        ng_free(listed->of[i].values);
}
