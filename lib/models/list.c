/* The list of models. */
#include "models/model.h"

extern const struct ng_model_kind ng_mm_fitness, ng_downlink, ng_kernel, ng_duplication, ng_regulon;

const struct ng_model_kind *const ng_model_kinds[] = {
    &ng_mm_fitness, &ng_downlink, &ng_kernel, &ng_duplication, &ng_regulon, NULL,
};
