/* Which species are one metabolite in several compartments. SBML has no way to say so, and each
 * family of models has a habit of its own. */
#ifndef NG_METABOLISM_COMPARTMENTS_H
#define NG_METABOLISM_COMPARTMENTS_H

#include "metabolism/chemistry.h"
#include "metabolism/reactions.h"

struct ng_metabolite {
    struct ng_formula formula;
    bool is_currency;
};

/* Zeroed, it is empty. */
struct ng_metabolites {
    struct ng_names names;
    int32_t *of_species;
    struct ng_metabolite *about;
    bool by_name; /* else species were merged by their ids */
};

/* Without `merge` each species is a metabolite, with the id that COBRApy gives it. The caller frees
 * the result whether this succeeds or not. */
netgrow_status ng_find_metabolites(netgrow_context *ctx, const struct ng_reactions *model,
                                   bool merge, struct ng_metabolites *metabolites);
void ng_metabolites_free(struct ng_metabolites *metabolites);

#endif
