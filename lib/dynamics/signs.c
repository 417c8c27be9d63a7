#include "dynamics/signs.h"

#include "core/random.h"
#include "stats/shares.h"

enum {
    SIGN_STAGE = 1
};

double ng_keyed_unit(uint64_t seed, int stage, int32_t first, int32_t second)
{
    uint64_t word = ng_derive_seed(ng_derive_seed(seed, (uint64_t)stage),
                                   (uint64_t)first << 32 | (uint64_t)second);
    return ((double)(word >> 12) + 0.5) * 0x1p-52;
}

static bool is_definite(int sign)
{
    return sign == NETGROW_SIGN_ACTIVATION || sign == NETGROW_SIGN_REPRESSION;
}

static int8_t known_sign(const struct ng_edge_survey *survey, const struct ng_edge *edge)
{
    if (is_definite(edge->sign) || !survey->weights_have_signs || !(fabs(edge->weight) > 0))
        return edge->sign;
    return edge->weight > 0 ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
}

struct ng_edge_survey ng_survey_edges(const netgrow_graph *graph, double activation, uint64_t seed)
{
    struct ng_edge_survey survey = {seed, activation, false, NAN};
    double weighted = 0, mean = 0, signs[NETGROW_SIGN_DUAL + 1] = {0};
    struct ng_edge edge;
    for (int64_t i = 0; graph->data.weight && i < graph->edges + graph->loops; i++) {
        survey.weights_have_signs |= graph->data.weight[i] < 0;
        if (fabs(graph->data.weight[i]) > 0)
            mean += (fabs(graph->data.weight[i]) - mean) / ++weighted;
    }
    if (graph->data.weight)
        survey.mean_weight = weighted > 0 ? mean : 1;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);)
        signs[known_sign(&survey, &edge)]++;
    double known = signs[NETGROW_SIGN_ACTIVATION] + signs[NETGROW_SIGN_REPRESSION];
    if (isnan(activation))
        survey.activation = ng_likely_activation(signs[NETGROW_SIGN_ACTIVATION] / known, known);
    return survey;
}

int8_t ng_definite_sign(const struct ng_edge_survey *survey, const struct ng_edge *edge,
                        enum ng_sign_source *source)
{
    int8_t sign = known_sign(survey, edge);
    *source = is_definite(edge->sign) ? NG_GIVEN_SIGN
              : is_definite(sign)     ? NG_SIGN_OF_WEIGHT
                                      : NG_DRAWN_SIGN;
    if (is_definite(sign))
        return sign;
    return ng_keyed_unit(survey->seed, SIGN_STAGE, edge->source, edge->target) < survey->activation
               ? NETGROW_SIGN_ACTIVATION
               : NETGROW_SIGN_REPRESSION;
}
