/* What is known of a metabolite beside its reactions: its atoms, and whether it is currency. */
#ifndef NG_METABOLISM_CHEMISTRY_H
#define NG_METABOLISM_CHEMISTRY_H

#include "core/span.h"

/* Hydrogen is not counted, since files differ in how far they protonate a metabolite. */
enum ng_element {
    NG_CARBON,
    NG_NITROGEN,
    NG_OXYGEN,
    NG_PHOSPHORUS,
    NG_SULFUR,
    NG_OTHER_ELEMENT, /* also a residue such as R or X */
    NG_ELEMENTS
};

/* Zeroed, it is unknown. */
struct ng_formula {
    bool is_known;
    double atoms[NG_ELEMENTS];
};

/* Of a text such as C6H12O6, and unknown for any other. */
struct ng_formula ng_parse_formula(struct ng_span text);

/* Takes the formula off a name such as Pyruvate_C3H3O3, as older models have them. */
struct ng_formula ng_take_formula(struct ng_span *name);

/* Whether a metabolite is one of those that carry energy, electrons or small groups between all
 * pathways. Neither `id` nor `name` holds the compartment, and `formula` is as the file has it. */
bool ng_is_currency(struct ng_span id, struct ng_span name, struct ng_span formula);

/* A metabolite on one side of a reaction. */
struct ng_reactant {
    int32_t metabolite;
    double amount; /* positive */
    const struct ng_formula *formula;
    double left[NG_ELEMENTS]; /* for ng_find_main_pairs */
};

struct ng_reaction_sides {
    struct ng_reactant *substrates, *products;
    int32_t substrate_count, product_count;
};

/* Sets is_main[s * product_count + p] for each substrate s and product p, whose formulas are known,
 * to whether carbon passes between them. */
netgrow_status ng_find_main_pairs(netgrow_context *ctx, const struct ng_reaction_sides *sides,
                                  bool *is_main);

#endif
