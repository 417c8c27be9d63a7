/* From reactions to a network of metabolites, and the account of what that left out. */
#include "core/memory.h"
#include "io/registry.h"
#include "metabolism/compartments.h"

enum {
    /* An enzyme has a dozen substrates and products at the most. A reaction with more than this
     * lumps many, as does one that makes "protein" of twenty amino acids. */
    MOST_OF_AN_ENZYME = 20,

    LISTED_CURRENCY = 40, /* more than there are of them */
    LISTED_EXAMPLES = 3,
    GENOME_SCALE = 100 /* reactions, at which a model is sure to have water and ATP */
};

/* Things of one kind that were left out, and the names of the first. */
struct tally {
    int32_t count;
    char names[600];
};

struct conversion {
    netgrow_context *ctx;
    struct ng_load *load;
    const struct ng_request *request;
    struct ng_reactions model;
    struct ng_metabolites metabolites;
    double *net; /* of each metabolite in the reaction in hand; zeros between reactions */
    struct ng_reaction_sides sides;
    bool *is_main;
    int64_t main_room;
    struct ng_draft links;
    struct tally biomass, currency, unlinked, without_formulas;
    int32_t one_sided;
};

static void add_to_tally(struct tally *tally, int listed, const char *name)
{
    if (tally->count <= listed)
        ng_append(tally->names, sizeof tally->names, "%s%s", tally->count > 0 ? ", " : "",
                  tally->count < listed ? ng_excerpt(ng_span_of(name)).text : "...");
    tally->count++;
}

/* Only the net change counts. So an amino acid that a pump carries across a membrane is not made
 * of the pump's ATP. Gives whether all the formulas are known. */
static bool find_sides(struct conversion *c, const struct ng_reaction *reaction)
{
    const double rounding = 1e-12;
    const struct ng_participant *parts = c->model.participants;
    struct ng_reaction_sides *sides = &c->sides;
    bool has_formulas = true;
    sides->substrate_count = sides->product_count = 0;
    for (int64_t i = reaction->first; i < reaction->first + reaction->count; i++)
        c->net[c->metabolites.of_species[parts[i].species]] += parts[i].amount;
    for (int64_t i = reaction->first; i < reaction->first + reaction->count; i++) {
        int32_t m = c->metabolites.of_species[parts[i].species];
        struct ng_reactant reactant = {.metabolite = m,
                                       .amount = fabs(c->net[m]),
                                       .formula = &c->metabolites.about[m].formula};
        if (reactant.amount > rounding * fabs(parts[i].amount)) {
            *(c->net[m] < 0 ? &sides->substrates[sides->substrate_count++]
                            : &sides->products[sides->product_count++]) = reactant;
            has_formulas &= reactant.formula->is_known;
        }
        c->net[m] = 0;
    }
    return has_formulas;
}

static bool is_dropped(const struct conversion *c, int32_t m)
{
    return c->metabolites.about[m].is_currency && !c->request->keeps_currency;
}

/* The bounds of the flux outrank the attribute, as in COBRApy, unless they shut the reaction. */
static netgrow_status link_pair(struct conversion *c, const struct ng_reaction *reaction,
                                int32_t from, int32_t to)
{
    bool forward = !(reaction->upper <= 0),
         backward = isnan(reaction->lower) ? reaction->is_reversible : reaction->lower < 0;
    if (!forward && !backward) {
        forward = true;
        backward = reaction->is_reversible;
    }
    if (is_dropped(c, from) || is_dropped(c, to))
        return NETGROW_OK;
    NG_PASS(ng_poll_at(c->ctx, c->links.count));
    if (forward)
        NG_PASS(ng_draft_link(c->ctx, &c->links, from, to));
    return backward ? ng_draft_link(c->ctx, &c->links, to, from) : NETGROW_OK;
}

static netgrow_status link_within(struct conversion *c, const struct ng_reaction *reaction,
                                  const struct ng_reactant *side, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        for (int32_t j = 0; j < i; j++)
            NG_PASS(link_pair(c, reaction, side[j].metabolite, side[i].metabolite));
    return NETGROW_OK;
}

static netgrow_status link_reaction(struct conversion *c, int32_t r)
{
    const struct ng_reaction *reaction = &c->model.reactions[r];
    const struct ng_reaction_sides *sides = &c->sides;
    const char *id = ng_names_at(&c->model.reaction_ids, r);
    bool has_formulas = find_sides(c, reaction), only_main = c->request->recipe == NG_MAIN_PAIRS;
    int32_t pairs = sides->substrate_count * sides->product_count;
    if (pairs == 0) {
        c->one_sided++;
        return NETGROW_OK;
    }
    if (!c->request->keeps_biomass &&
        (reaction->is_called_biomass ||
         sides->substrate_count + sides->product_count > MOST_OF_AN_ENZYME)) {
        add_to_tally(&c->biomass, LISTED_EXAMPLES, id);
        return NETGROW_OK;
    }
    if (only_main && has_formulas) {
        NG_PASS(NG_RESERVE(c->ctx, c->is_main, c->main_room, pairs));
        NG_PASS(ng_find_main_pairs(c->ctx, sides, c->is_main));
    } else if (only_main) {
        add_to_tally(&c->without_formulas, LISTED_EXAMPLES, id);
    }
    for (int32_t i = 0; i < pairs; i++)
        if (!only_main || !has_formulas || c->is_main[i])
            NG_PASS(link_pair(c, reaction, sides->substrates[i / sides->product_count].metabolite,
                              sides->products[i % sides->product_count].metabolite));
    if (c->request->recipe != NG_CLIQUES)
        return NETGROW_OK;
    NG_PASS(link_within(c, reaction, sides->substrates, sides->substrate_count));
    return link_within(c, reaction, sides->products, sides->product_count);
}

static netgrow_status link_reactions(struct conversion *c)
{
    int32_t count = c->model.reaction_ids.count;
    NG_PASS(NG_ZALLOC(c->ctx, c->net, c->metabolites.names.count));
    NG_PASS(NG_ALLOC(c->ctx, c->sides.substrates, NG_MOST_PARTICIPANTS));
    NG_PASS(NG_ALLOC(c->ctx, c->sides.products, NG_MOST_PARTICIPANTS));
    for (int32_t r = 0; r < count; r++) {
        NG_PASS(ng_poll_at(c->ctx, r));
        NG_PASS(link_reaction(c, r));
    }
    if (c->without_formulas.count > (count - c->one_sided - c->biomass.count) / 2)
        return NG_FILE_FAIL(&c->load->lines,
                            "{recipe=main-pairs} needs chemical formulas, and most reactions of "
                            "this model have a metabolite without one");
    if (c->links.count == 0)
        return NG_FILE_FAIL(
            &c->load->lines,
            "none of the %d reactions links two metabolites, without biomass and currency; "
            "{biomass=keep}, {currency=keep} and {compartments=keep} leave out less",
            count);
    return NETGROW_OK;
}

static int32_t links_of(const netgrow_graph *graph, int32_t m)
{
    return ng_degree(&graph->out, m) + (graph->directed ? ng_degree(&graph->in, m) : 0);
}

/* Hands over each edge once, and the metabolites that have one, in the order of the file. */
static netgrow_status hand_over(struct conversion *c, const netgrow_graph *graph)
{
    const struct ng_names *names = &c->metabolites.names;
    struct ng_edge edge;
    for (int32_t m = 0; m < graph->nodes; m++) {
        NG_PASS(ng_poll_at(c->ctx, m));
        if (links_of(graph, m) > 0)
            NG_PASS(ng_load_node(c->load, ng_span_of(ng_names_at(names, m))));
        else if (is_dropped(c, m))
            add_to_tally(&c->currency, LISTED_CURRENCY, ng_names_at(names, m));
        else
            add_to_tally(&c->unlinked, LISTED_EXAMPLES, ng_names_at(names, m));
    }
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        NG_PASS(ng_poll_at(c->ctx, at.index));
        NG_PASS(ng_load_edge(c->load, ng_span_of(ng_names_at(names, edge.source)),
                             ng_span_of(ng_names_at(names, edge.target)), &NG_BARE_EDGE));
    }
    return ng_load_flush(c->load);
}

/* Currency that was not recognized stands out among them. */
static void note_hubs(const struct conversion *c, const netgrow_graph *graph)
{
    struct tally hubs = {0};
    for (int64_t below = INT64_MAX; hubs.count < LISTED_EXAMPLES;) {
        int64_t best = 0; /* the degree, and then the earlier node */
        for (int32_t m = 0; m < graph->nodes; m++) {
            int64_t key = (int64_t)links_of(graph, m) << 32 | (INT32_MAX - m);
            best = key < below && key > best ? key : best;
        }
        if (best >> 32 == 0)
            break;
        add_to_tally(&hubs, LISTED_EXAMPLES,
                     ng_names_at(&c->metabolites.names, INT32_MAX - (int32_t)(best & INT32_MAX)));
        ng_append(hubs.names, sizeof hubs.names, " (%d)", (int)(best >> 32));
        below = best;
    }
    ng_report_note(
        &c->load->report,
        "the metabolites with the most edges are %s; {drop} leaves out those that you name",
        hubs.names);
}

static void note_compartments(const struct conversion *c)
{
    int32_t species = c->model.species_ids.count, metabolites = c->metabolites.names.count,
            compartments = c->model.compartment_ids.count;
    if (c->request->keeps_compartments)
        ng_report_note(&c->load->report,
                       "compartments: kept the %d species of %d compartment%s apart", species,
                       compartments, ng_plural(compartments));
    else if (metabolites < species)
        ng_report_note(&c->load->report,
                       "compartments: merged %d species into %d metabolites by their %s; "
                       "{compartments=keep} keeps them apart",
                       species, metabolites, c->metabolites.by_name ? "names" : "ids");
    else if (compartments > 1)
        ng_report_warn(&c->load->report,
                       "compartments: there are %d, but no ids or names show one metabolite in two "
                       "of them, so none was merged",
                       compartments);
    else
        ng_report_note(&c->load->report, "compartments: there is only one");
}

static void note_omissions(const struct conversion *c)
{
    if (c->request->keeps_biomass)
        ng_report_note(&c->load->report, "biomass: kept");
    else if (c->biomass.count == 0)
        ng_report_note(&c->load->report, "biomass: no such reaction was found");
    else
        ng_report_note(&c->load->report,
                       "biomass: left out %d lumped reaction%s (%s); {biomass=keep} keeps them",
                       c->biomass.count, ng_plural(c->biomass.count), c->biomass.names);
    if (c->request->keeps_currency)
        ng_report_note(&c->load->report, "currency: kept");
    else if (c->currency.count > 0)
        ng_report_note(&c->load->report,
                       "currency: left out %d metabolite%s (%s); {currency=keep} keeps them",
                       c->currency.count, ng_plural(c->currency.count), c->currency.names);
    else if (c->model.reaction_ids.count < GENOME_SCALE)
        ng_report_note(&c->load->report, "currency: no such metabolite was found");
    else
        ng_report_warn(&c->load->report,
                       "currency: not even water or ATP was recognized, so they may still be hubs; "
                       "{drop} leaves out those that you name");
    if (c->unlinked.count > 0)
        ng_report_note(&c->load->report, "left out %d metabolite%s that had no edge (%s)",
                       c->unlinked.count, ng_plural(c->unlinked.count), c->unlinked.names);
    if (c->without_formulas.count > 0)
        ng_report_warn(&c->load->report,
                       "linked all substrates with all products in %d reaction%s where a formula "
                       "is missing (%s)",
                       c->without_formulas.count, ng_plural(c->without_formulas.count),
                       c->without_formulas.names);
}

static void note_undeclared(const struct conversion *c)
{
    struct tally undeclared = {0};
    for (int32_t s = 0; s < c->model.species_ids.count; s++)
        if (!c->model.species[s].is_declared)
            add_to_tally(&undeclared, LISTED_EXAMPLES, ng_names_at(&c->model.species_ids, s));
    if (undeclared.count > 0)
        ng_report_warn(&c->load->report,
                       "reactions take %d species that the file does not declare (%s); they count "
                       "as metabolites",
                       undeclared.count, undeclared.names);
}

static void note_recipe(const struct conversion *c)
{
    static const char *const linked[] = {
        [NG_PAIRS] = "each substrate with each product",
        [NG_MAIN_PAIRS] = "each substrate with the products that get its carbon",
        [NG_CLIQUES] = "all substrates and products with each other"};
    int32_t count = c->model.reaction_ids.count;
    ng_report_note(&c->load->report,
                   "linked %s in %d of %d reactions (%d others only carry or exchange "
                   "metabolites); {recipe} chooses another way",
                   linked[c->request->recipe], count - c->one_sided - c->biomass.count, count,
                   c->one_sided);
    c->load->report.rows = count;
}

netgrow_status ng_read_sbml(struct ng_load *load)
{
    netgrow_status status;
    netgrow_graph *graph = NULL;
    struct conversion c = {.ctx = load->ctx, .load = load, .request = &load->request};
    bool directed = load->request.directed == NG_YES;
    load->way = directed ? NG_ONE_WAY : NG_TWO_WAY;
    if (directed && load->request.recipe == NG_CLIQUES)
        return NG_FAIL_AT(&load->lines, 0, NETGROW_ERROR_ARGUMENT,
                          "the edges of {recipe=cliques} have no direction");
    NG_TRY(ng_parse_sbml(&load->lines, &c.model));
    if (c.model.reaction_ids.count == 0)
        NG_TRY(NG_FILE_FAIL(&load->lines, "the SBML model has no reactions; one of rules or of "
                                          "logic, such as SBML-qual, cannot be read"));
    NG_TRY(ng_find_metabolites(c.ctx, &c.model, !c.request->keeps_compartments, &c.metabolites));
    NG_TRY(link_reactions(&c));
    NG_TRY(ng_draft_build(c.ctx, &c.links, directed, c.metabolites.names.count, &graph));
    NG_TRY(hand_over(&c, graph));
    note_recipe(&c);
    note_undeclared(&c);
    note_compartments(&c);
    note_omissions(&c);
    note_hubs(&c, graph);
done:
    netgrow_graph_free(graph);
    ng_reactions_free(&c.model);
    ng_metabolites_free(&c.metabolites);
    ng_draft_free(&c.links);
    ng_free(c.net);
    ng_free(c.sides.substrates);
    ng_free(c.sides.products);
    ng_free(c.is_main);
    return status;
}
