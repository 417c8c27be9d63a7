/* The parser of SBML. It takes the species, the reactions and the bounds of their fluxes, in any
 * order, and passes over all else. */
#include "core/bytes.h"
#include "core/memory.h"
#include "io/text/xml.h"
#include "metabolism/reactions.h"

#include <math.h>

enum {
    MOST_NOTES = 1 << 14 /* bytes of a species' notes that are searched for its formula */
};

#define SBO_BIOMASS "SBO:0000629"

enum element {
    FOREIGN, /* anything else, and all that lies within it */
    DOCUMENT,
    ROOT,
    MODEL,
    LIST, /* of the model */
    COMPARTMENT,
    SPECIES,
    NOTES, /* of a species, and all that lies within them */
    PARAMETER,
    FLUX_BOUND,
    SUBMODEL,
    REACTION,
    SUBSTRATES,
    SUBSTRATE,
    PRODUCTS,
    PRODUCT,
    LAW, /* and its list of parameters */
    LAW_PARAMETER
};

/* Level 1 spells two of them without the s. */
static const struct {
    enum element parent, element;
    const char *name;
} grammar[] = {
    {DOCUMENT, ROOT, "sbml"},
    {ROOT, MODEL, "model"},
    {MODEL, LIST, "listOfCompartments"},
    {MODEL, LIST, "listOfSpecies"},
    {MODEL, LIST, "listOfParameters"},
    {MODEL, LIST, "listOfFluxBounds"},
    {MODEL, LIST, "listOfSubmodels"},
    {MODEL, LIST, "listOfReactions"},
    {LIST, COMPARTMENT, "compartment"},
    {LIST, SPECIES, "species"},
    {LIST, SPECIES, "specie"},
    {LIST, PARAMETER, "parameter"},
    {LIST, FLUX_BOUND, "fluxBound"},
    {LIST, SUBMODEL, "submodel"},
    {LIST, REACTION, "reaction"},
    {SPECIES, NOTES, "notes"},
    {REACTION, SUBSTRATES, "listOfReactants"},
    {REACTION, PRODUCTS, "listOfProducts"},
    {REACTION, LAW, "kineticLaw"},
    {SUBSTRATES, SUBSTRATE, "speciesReference"},
    {SUBSTRATES, SUBSTRATE, "specieReference"},
    {PRODUCTS, PRODUCT, "speciesReference"},
    {PRODUCTS, PRODUCT, "specieReference"},
    {LAW, LAW, "listOfParameters"},
    {LAW, LAW, "listOfLocalParameters"},
    {LAW, LAW_PARAMETER, "parameter"},
    {LAW, LAW_PARAMETER, "localParameter"},
};

/* What the file says under one id of a parameter or a reaction, which share a name space. A bound
 * may be given before or after its reaction, so they meet only at the end. */
struct bounds {
    double lower, upper;                      /* both are the value of a parameter */
    int32_t lower_parameter, upper_parameter; /* or the id's own number */
};

struct parser {
    netgrow_context *ctx;
    struct ng_lines *lines;
    struct ng_reactions *model;
    enum element open[NG_MAX_NESTING + 1];
    struct ng_name_index compartment_index, species_index, bound_index;
    int64_t compartment_room, species_room, reaction_room, participant_room, bound_room;
    struct ng_names bound_ids;
    struct bounds *bounds;
    int32_t species; /* that is open */
    netgrow_bytes *notes;
};

static const char *either(const char **attributes, const char *name, const char *other)
{
    const char *value = ng_xml_attribute(attributes, name);
    return *value ? value : ng_xml_attribute(attributes, other);
}

/* In level 1 the name is the id. */
static const char *id_of(const char **attributes)
{
    return either(attributes, "id", "name");
}

static bool is_true(const char *value, bool if_absent)
{
    return *value ? ng_span_among(ng_span_trim(ng_span_of(value)), "true 1") : if_absent;
}

/* NaN if there is none, or it is no number. */
static double number_of(const char **attributes, const char *name, const char *other)
{
    struct ng_span text = ng_span_trim(ng_span_of(either(attributes, name, other)));
    struct ng_number_text copy = {""};
    double value;
    memcpy(copy.text, text.text, NG_MIN(text.length, sizeof copy.text - 1));
    bool is_whole = text.length < sizeof copy.text;
    return ng_parse_real(is_whole ? copy.text : text.text, &value) ? value : NAN;
}

static netgrow_status add_text(struct parser *p, struct ng_span text, int32_t *number)
{
    text = ng_span_trim(text);
    *number = text.length > 0 ? p->model->texts.count : 0;
    return text.length > 0 ? ng_names_add(p->ctx, &p->model->texts, text.text, text.length)
                           : NETGROW_OK;
}

static netgrow_status find_compartment(struct parser *p, const char *id, int32_t *c)
{
    struct ng_reactions *model = p->model;
    int32_t known = model->compartment_ids.count;
    NG_PASS(NG_RESERVE(p->ctx, model->compartment_name, p->compartment_room, known + 1));
    model->compartment_name[known] = 0;
    return ng_names_intern(p->ctx, &model->compartment_ids, &p->compartment_index, id, strlen(id),
                           c);
}

static netgrow_status find_species(struct parser *p, const char *id, int32_t *s)
{
    struct ng_reactions *model = p->model;
    int32_t known = model->species_ids.count;
    if (!*id)
        return NG_LINE_FAIL(p->lines, "a species, or a reference to one, has no id");
    if (strlen(id) > NG_MAX_NAME)
        return NG_FAIL_AT(p->lines, p->lines->number, NETGROW_ERROR_LIMIT,
                          "the id of a species is longer than the limit of %d bytes", NG_MAX_NAME);
    NG_PASS(NG_RESERVE(p->ctx, model->species, p->species_room, known + 1));
    model->species[known] = (struct ng_species){0};
    return ng_names_intern(p->ctx, &model->species_ids, &p->species_index, id, strlen(id), s);
}

static netgrow_status find_bounds(struct parser *p, const char *id, int32_t *b)
{
    int32_t known = p->bound_ids.count;
    NG_PASS(NG_RESERVE(p->ctx, p->bounds, p->bound_room, known + 1));
    p->bounds[known] = (struct bounds){NAN, NAN, known, known};
    return ng_names_intern(p->ctx, &p->bound_ids, &p->bound_index, id, strlen(id), b);
}

static netgrow_status start_compartment(struct parser *p, const char **attributes)
{
    int32_t c;
    NG_PASS(find_compartment(p, id_of(attributes), &c));
    return add_text(p, ng_span_of(ng_xml_attribute(attributes, "name")),
                    &p->model->compartment_name[c]);
}

static netgrow_status start_species(struct parser *p, const char **attributes)
{
    NG_PASS(find_species(p, id_of(attributes), &p->species));
    struct ng_species *species = &p->model->species[p->species];
    if (species->is_declared)
        return NG_LINE_FAIL(p->lines, "two species have the id '%s'",
                            ng_excerpt(ng_span_of(id_of(attributes))).text);
    species->is_declared = true;
    species->is_boundary = is_true(ng_xml_attribute(attributes, "boundaryCondition"), false);
    p->notes->size = 0;
    NG_PASS(
        find_compartment(p, ng_xml_attribute(attributes, "compartment"), &species->compartment));
    NG_PASS(add_text(p, ng_span_of(ng_xml_attribute(attributes, "name")), &species->name));
    return add_text(p, ng_span_of(ng_xml_attribute(attributes, ":chemicalFormula")),
                    &species->formula);
}

/* Before the fbc package, the COBRA Toolbox wrote a paragraph such as "FORMULA: C6H12O6". */
static netgrow_status end_species(struct parser *p)
{
    struct ng_species *species = &p->model->species[p->species];
    for (struct ng_span rest = {p->notes->data, (size_t)p->notes->size};
         rest.text && !species->formula;) {
        struct ng_span value = ng_span_take_part(&rest, '\n'), key = ng_span_take_part(&value, ':');
        if (value.text && ng_span_among(key, "formula"))
            NG_PASS(add_text(p, value, &species->formula));
    }
    return NETGROW_OK;
}

static netgrow_status start_parameter(struct parser *p, const char **attributes)
{
    int32_t b;
    NG_PASS(find_bounds(p, id_of(attributes), &b));
    p->bounds[b].lower = p->bounds[b].upper = number_of(attributes, "value", "");
    return NETGROW_OK;
}

/* Version 1 of the fbc package lists the bounds apart from the reactions. */
static netgrow_status start_flux_bound(struct parser *p, const char **attributes)
{
    struct ng_span operation = ng_span_of(either(attributes, ":operation", "operation"));
    double value = number_of(attributes, ":value", "value");
    int32_t b;
    NG_PASS(find_bounds(p, either(attributes, ":reaction", "reaction"), &b));
    if (ng_span_among(operation, "greater* equal"))
        p->bounds[b].lower = value;
    if (ng_span_among(operation, "less* equal"))
        p->bounds[b].upper = value;
    return NETGROW_OK;
}

static bool mentions_biomass(const char *text)
{
    for (struct ng_span rest = ng_span_of(text); rest.length > 0; rest = ng_span_after(rest, 1))
        if (ng_span_starts(rest, "biomass") || ng_span_starts(rest, "pseudoreaction"))
            return true;
    return false;
}

/* Version 2 of the fbc package has each reaction name the parameters that are its bounds. */
static netgrow_status link_bounds(struct parser *p, const char **attributes)
{
    const char *lower_id = ng_xml_attribute(attributes, ":lowerFluxBound"),
               *upper_id = ng_xml_attribute(attributes, ":upperFluxBound");
    int32_t b, lower, upper;
    NG_PASS(find_bounds(p, id_of(attributes), &b));
    NG_PASS(find_bounds(p, *lower_id ? lower_id : id_of(attributes), &lower));
    NG_PASS(find_bounds(p, *upper_id ? upper_id : id_of(attributes), &upper));
    p->bounds[b].lower_parameter = lower;
    p->bounds[b].upper_parameter = upper;
    return NETGROW_OK;
}

static netgrow_status start_reaction(struct parser *p, const char **attributes)
{
    struct ng_reactions *model = p->model;
    const char *id = id_of(attributes);
    int32_t r = model->reaction_ids.count;
    NG_PASS(NG_RESERVE(p->ctx, model->reactions, p->reaction_room, r + 1));
    model->reactions[r] = (struct ng_reaction){
        .first = model->participant_count,
        .is_reversible = is_true(ng_xml_attribute(attributes, "reversible"), true),
        .is_called_biomass = strcmp(ng_xml_attribute(attributes, "sboTerm"), SBO_BIOMASS) == 0 ||
                             mentions_biomass(id) ||
                             mentions_biomass(ng_xml_attribute(attributes, "name")),
        .lower = NAN,
        .upper = NAN};
    NG_PASS(ng_names_add(p->ctx, &model->reaction_ids, id, strlen(id)));
    return link_bounds(p, attributes);
}

static struct ng_reaction *open_reaction(const struct parser *p)
{
    return &p->model->reactions[p->model->reaction_ids.count - 1];
}

/* An amount that is left out, or is given by a rule, counts as 1. */
static netgrow_status add_participant(struct parser *p, const char **attributes, double side)
{
    struct ng_reactions *model = p->model;
    struct ng_span given = ng_span_trim(ng_span_of(ng_xml_attribute(attributes, "stoichiometry")));
    double amount = given.length == 0 || ng_span_among(given, "nan")
                        ? 1
                        : number_of(attributes, "stoichiometry", "");
    int32_t s;
    if (!isfinite(amount))
        return NG_LINE_FAIL(p->lines, "the stoichiometry '%s' is no finite number",
                            ng_excerpt(given).text);
    if (open_reaction(p)->count == NG_MOST_PARTICIPANTS)
        return NG_FAIL_AT(p->lines, p->lines->number, NETGROW_ERROR_LIMIT,
                          "a reaction has more than the limit of %d substrates and products",
                          NG_MOST_PARTICIPANTS);
    NG_PASS(find_species(p, either(attributes, "species", "specie"), &s));
    NG_PASS(
        NG_RESERVE(p->ctx, model->participants, p->participant_room, model->participant_count + 1));
    model->participants[model->participant_count++] = (struct ng_participant){s, side * amount};
    open_reaction(p)->count++;
    return NETGROW_OK;
}

/* Before the fbc package, the COBRA Toolbox kept the bounds in the kinetic law. */
static netgrow_status start_law_parameter(struct parser *p, const char **attributes)
{
    if (strcmp(id_of(attributes), "LOWER_BOUND") == 0)
        open_reaction(p)->lower = number_of(attributes, "value", "");
    if (strcmp(id_of(attributes), "UPPER_BOUND") == 0)
        open_reaction(p)->upper = number_of(attributes, "value", "");
    return NETGROW_OK;
}

static enum element classify(enum element parent, const char *name)
{
    for (int i = 0; parent != FOREIGN && i < NG_LENGTH(grammar); i++)
        if (grammar[i].parent == parent && strcmp(grammar[i].name, name) == 0)
            return grammar[i].element;
    return parent == NOTES ? NOTES : FOREIGN;
}

static netgrow_status on_text(void *user, int depth, struct ng_span text)
{
    struct parser *p = user;
    if (p->open[depth] != NOTES || p->notes->size > MOST_NOTES)
        return NETGROW_OK;
    return ng_bytes_add(p->ctx, p->notes, text.text, (int64_t)text.length);
}

static netgrow_status on_start(void *user, int depth, const char *name, const char **attributes)
{
    struct parser *p = user;
    switch (p->open[depth] = classify(p->open[depth - 1], name)) {
    case COMPARTMENT:
        return start_compartment(p, attributes);
    case SPECIES:
        return start_species(p, attributes);
    case PARAMETER:
        return start_parameter(p, attributes);
    case FLUX_BOUND:
        return start_flux_bound(p, attributes);
    case REACTION:
        return start_reaction(p, attributes);
    case SUBSTRATE:
        return add_participant(p, attributes, -1);
    case PRODUCT:
        return add_participant(p, attributes, 1);
    case LAW_PARAMETER:
        return start_law_parameter(p, attributes);
    case SUBMODEL:
        return NG_LINE_FAIL(p->lines,
                            "the model is composed of submodels, whose reactions would be "
                            "missed; flatten it first, as libSBML can");
    default:
        return depth > 1 || p->open[depth] == ROOT
                   ? NETGROW_OK
                   : NG_LINE_FAIL(p->lines, "this is XML of the kind <%s>, and not SBML",
                                  ng_excerpt(ng_span_of(name)).text);
    }
}

static netgrow_status on_end(void *user, int depth)
{
    struct parser *p = user;
    return p->open[depth] == SPECIES ? end_species(p) : on_text(p, depth, ng_span_of("\n"));
}

static netgrow_status settle(struct parser *p)
{
    struct ng_reactions *model = p->model;
    if (model->compartment_ids.count == 0)
        NG_PASS(find_compartment(p, "", &(int32_t){0}));
    for (int32_t r = 0, b; r < model->reaction_ids.count; r++) {
        struct ng_reaction *reaction = &model->reactions[r];
        NG_PASS(ng_poll_at(p->ctx, r));
        NG_PASS(find_bounds(p, ng_names_at(&model->reaction_ids, r), &b));
        double lower = p->bounds[p->bounds[b].lower_parameter].lower,
               upper = p->bounds[p->bounds[b].upper_parameter].upper;
        reaction->lower = isnan(lower) ? reaction->lower : lower;
        reaction->upper = isnan(upper) ? reaction->upper : upper;
    }
    return NETGROW_OK;
}

netgrow_status ng_parse_sbml(struct ng_lines *lines, struct ng_reactions *model)
{
    static const struct ng_xml_handlers handlers = {on_start, on_end, on_text};
    netgrow_status status;
    struct parser p = {.ctx = lines->ctx, .lines = lines, .model = model, .open = {DOCUMENT}};
    NG_TRY(ng_bytes_new(p.ctx, &p.notes));
    NG_TRY(ng_names_add(p.ctx, &model->texts, "", 0));
    NG_TRY(ng_xml_parse(lines, &handlers, &p));
    NG_TRY(settle(&p));
done:
    netgrow_bytes_free(p.notes);
    ng_name_index_free(&p.compartment_index);
    ng_name_index_free(&p.species_index);
    ng_name_index_free(&p.bound_index);
    ng_names_free(&p.bound_ids);
    ng_free(p.bounds);
    return status;
}

void ng_reactions_free(struct ng_reactions *model)
{
    ng_names_free(&model->texts);
    ng_names_free(&model->compartment_ids);
    ng_names_free(&model->species_ids);
    ng_names_free(&model->reaction_ids);
    ng_free(model->compartment_name);
    ng_free(model->species);
    ng_free(model->reactions);
    ng_free(model->participants);
}
