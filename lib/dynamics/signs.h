/* The sign of each edge, and the size of its weight, for all that simulates a network. */
#ifndef NG_DYNAMICS_SIGNS_H
#define NG_DYNAMICS_SIGNS_H

#include "graph/graph.h"

enum ng_sign_source {
    NG_GIVEN_SIGN,
    NG_SIGN_OF_WEIGHT,
    NG_DRAWN_SIGN
};

struct ng_edge_survey {
    uint64_t seed;
    double activation;       /* the chance of + for a sign that is drawn */
    bool weights_have_signs; /* weights that are all positive say nothing of signs */
    double mean_weight;      /* of the sizes other than 0; NaN if the graph has no weights */
};

/* An `activation` of NaN follows the signs that are known. */
struct ng_edge_survey ng_survey_edges(const netgrow_graph *graph, double activation, uint64_t seed);

/* Activation or repression: the edge's own, or else that of its weight, or else a drawn one. */
int8_t ng_definite_sign(const struct ng_edge_survey *survey, const struct ng_edge *edge,
                        enum ng_sign_source *source);

/* Uniform between 0 and 1, both left out. It depends on the two numbers, such as the ends of an
 * edge, and on nothing that was drawn before, so every job gets the same value for them. */
double ng_keyed_unit(uint64_t seed, int stage, int32_t first, int32_t second);

#endif
