/* The currency metabolites. They are a fixed list, and not the hubs of the model in hand, so that
 * the networks of two organisms lose the same nodes, and real hubs such as pyruvate stay. */
#include "metabolism/chemistry.h"

enum {
    LONGEST_ALIAS = 64,
    LONGEST_ABBREVIATION = 5
};

/* For each, its ids in BiGG, KEGG and ModelSEED and its usual names, in small letters and digits.
 */
static const char *const aliases[] = {
    "h c00080 cpd00067 proton hplus",
    "h2o c00001 cpd00001 water",
    "o2 c00007 cpd00007 oxygen dioxygen oxygenmolecule",
    "h2o2 c00027 cpd00025 hydrogenperoxide",
    "co2 c00011 cpd00011 carbondioxide",
    "hco3 c00288 cpd00242 bicarbonate hydrogencarbonate",
    "nh4 nh3 c00014 c01342 cpd00013 ammonium ammonia",
    "pi c00009 cpd00009 phosphate orthophosphate hydrogenphosphate",
    "ppi c00013 cpd00012 diphosphate pyrophosphate",
    "na1 c01330 cpd00971 sodium",
    "atp c00002 cpd00002",
    "adp c00008 cpd00008",
    "amp c00020 cpd00018",
    "gtp c00044 cpd00038",
    "gdp c00035 cpd00031",
    "utp c00075 cpd00062",
    "udp c00015 cpd00014",
    "ctp c00063 cpd00052",
    "cdp c00112 cpd00096",
    "cmp c00055 cpd00046",
    "nad c00003 cpd00003 nicotinamideadeninedinucleotide",
    "nadh c00004 cpd00004 nicotinamideadeninedinucleotidereduced",
    "nadp c00006 cpd00006 nicotinamideadeninedinucleotidephosphate",
    "nadph c00005 cpd00005 nicotinamideadeninedinucleotidephosphatereduced",
    "fad c00016 cpd00015",
    "fadh2 c01352 cpd00982",
    "coa c00010 cpd00010 coenzymea",
    "acp c00229 cpd11493 acylcarrierprotein",
};

/* For ids and names that say nothing. A larger formula has isomers: that of ATP is dGTP's too. */
#define SMALL_FORMULAS "h h2o h2o2 h3n h4n nh3 nh4 cho3 ho4p h3o4p ho7p2 h4o7p2"

/* Only letters and digits count, so that NAD(+), NAD+ and nad are one. But an abbreviation is one
 * word: ac-p is acetyl phosphate. And Co2+ is cobalt. */
static bool is_alias(struct ng_span text)
{
    char plain[LONGEST_ALIAS];
    size_t length = 0;
    bool has_gap = false, is_one_word = true;
    for (size_t i = 0; i < text.length && length < sizeof plain; i++) {
        bool counts = ng_is_letter(text.text[i]) || ng_is_digit(text.text[i]) ||
                      (unsigned char)text.text[i] >= 0x80;
        has_gap |= !counts && length > 0;
        is_one_word &= !(counts && has_gap);
        if (counts)
            plain[length++] = text.text[i];
    }
    if (length == 0 || (!is_one_word && length <= LONGEST_ABBREVIATION) ||
        memmem(plain, length, "Co2", 3))
        return false;
    for (int i = 0; i < NG_LENGTH(aliases); i++)
        if (ng_span_among((struct ng_span){plain, length}, aliases[i]))
            return true;
    return false;
}

static bool is_named(struct ng_span name)
{
    if (name.length > 2 && memcmp(name.text, "M_", 2) == 0)
        name = ng_span_after(name, 2);
    return is_alias(name) || (ng_take_formula(&name).is_known && is_alias(name));
}

/* A short alias can mean something else, as PI does for phosphatidylinositol, which its formula
 * then gives away: no currency metabolite has more carbon than FAD. */
bool ng_is_currency(struct ng_span id, struct ng_span name, struct ng_span formula)
{
    const double most_carbon = 27;
    if (ng_parse_formula(formula).atoms[NG_CARBON] > most_carbon)
        return false;
    return is_named(id) || is_named(name) || ng_span_among(formula, SMALL_FORMULAS);
}
