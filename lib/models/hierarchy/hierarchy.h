/* The parameters of the model `hierarchy`, and its two stages. */
#ifndef NG_MODELS_HIERARCHY_HIERARCHY_H
#define NG_MODELS_HIERARCHY_HIERARCHY_H

#include "models/regulation.h"

enum {
    NG_PURITY = NG_REGULATION_COUNT,
    NG_COHERENCE,
    NG_LOOP_REPRESSION,
    NG_MAX_REGULATORS,
    NG_TF_SHARE,
    NG_GENE_INPUTS,
    NG_TF_INPUTS,
    NG_INPUT_SPREAD,
    NG_ROOTS,
    NG_HUB_INPUTS,
    NG_REACH_SPREAD,
    NG_REACH_CAP,
    NG_SOLO_REACH,
    NG_MASTER_REACH,
    NG_OPERON_CHANCE,
    NG_OPERON_TREND,
    NG_MODULE_SIZE,
    NG_COHESION,
    NG_FEEDFORWARD,
    NG_COREGULATION,
    NG_FEEDBACK,
    NG_RECIPROCITY
};

extern const struct ng_model_kind ng_hierarchy_model;

/* The TFs are the first nodes, by falling reach. There is always one of them, and one gene. */
static inline int32_t ng_hierarchy_tfs(const double *parameter, int32_t nodes)
{
    return (int32_t)fmin(fmax(rint(parameter[NG_TF_SHARE] * nodes), 1), nodes - 1);
}

static inline int32_t ng_most_regulators(const double *parameter)
{
    return isnan(parameter[NG_MAX_REGULATORS]) ? INT32_MAX : (int32_t)parameter[NG_MAX_REGULATORS];
}

/* A connected network, with the attributes module and operon. */
netgrow_status ng_grow_promoters(const struct ng_growth *growth, netgrow_graph **graph);

/* Gives such a network its self-loops and signs. */
netgrow_status ng_assign_signs(const struct ng_growth *growth, netgrow_graph *graph);

#endif
