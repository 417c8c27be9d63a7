/* The registry of models. */
#include "models/model.h"

#include <string.h>

/* clang-format off */
#define MODELS(ROW) \
    ROW(ng_mm_fitness) \
    ROW(ng_downlink) \
    ROW(ng_kernel) \
    ROW(ng_duplication) \
    ROW(ng_regulon) \
    ROW(ng_hierarchy_model) \
    ROW(ng_complexes)
/* clang-format on */

#define DECLARATION(kind) extern const struct ng_model_kind kind;
#define ADDRESS(kind) &(kind),

MODELS(DECLARATION)

const struct ng_model_kind *const ng_model_kinds[] = {MODELS(ADDRESS) NULL};

const struct ng_model_kind *ng_find_model_kind(const char *name)
{
    const struct ng_model_kind *const *kind = ng_model_kinds;
    while (*kind && strcmp((*kind)->parameters.owner, name) != 0)
        kind++;
    return *kind;
}
