/* The species and reactions of a metabolic model, as its file gives them. */
#ifndef NG_METABOLISM_REACTIONS_H
#define NG_METABOLISM_REACTIONS_H

#include "graph/names.h"
#include "io/stream/lines.h"

enum {
    NG_MOST_PARTICIPANTS = 1000 /* of a reaction; the largest biomass has a few hundred */
};

struct ng_species {
    int32_t name, formula; /* numbers among the model's texts */
    int32_t compartment;
    bool is_boundary;
    bool
        is_declared; /* else only reactions name it, as in some published models; it is all zeros */
};

struct ng_participant {
    int32_t species;
    double amount; /* negative for a substrate */
};

struct ng_reaction {
    int64_t first; /* of its participants */
    int32_t count;
    bool is_reversible, is_called_biomass;
    double lower, upper; /* of its flux; NaN where the file gives none */
};

/* Zeroed, it is empty. Each list of ids numbers its things, and counts them. */
struct ng_reactions {
    struct ng_names texts; /* the first is empty */
    struct ng_names compartment_ids, species_ids, reaction_ids;
    int32_t *compartment_name; /* among the texts */
    struct ng_species *species;
    struct ng_reaction *reactions;
    struct ng_participant *participants;
    int64_t participant_count;
};

/* Reads held lines. The caller frees the model whether this succeeds or not. */
netgrow_status ng_parse_sbml(struct ng_lines *lines, struct ng_reactions *model);
void ng_reactions_free(struct ng_reactions *model);

static inline struct ng_span ng_model_text(const struct ng_reactions *model, int32_t number)
{
    return ng_span_of(ng_names_at(&model->texts, number));
}

#endif
