#include "io/text/headings.h"

struct ng_heading ng_heading(struct ng_span name)
{
    struct ng_heading heading = {""};
    size_t length = 0;
    for (size_t i = 0; i < name.length; i++) {
        char c = name.text[i];
        if (length + 1 == sizeof heading.text)
            return (struct ng_heading){""};
        if (ng_is_letter(c) || (ng_is_digit(c) && length > 0))
            heading.text[length++] = ng_lower(c);
    }
    return heading;
}

bool ng_same_heading(struct ng_span a, struct ng_span b)
{
    struct ng_heading first = ng_heading(a), second = ng_heading(b);
    return ng_span_equal(a, b) || (first.text[0] && strcmp(first.text, second.text) == 0);
}

/* Takes one of `words` off either end of the text, if more than that is left. */
static bool strip_one(struct ng_span *text, const char *words)
{
    struct ng_span rest = ng_span_of(words);
    for (struct ng_span word; (word = ng_span_take_word(&rest)).length > 0;) {
        if (word.length >= text->length)
            continue;
        size_t left = text->length - word.length;
        bool in_front = memcmp(text->text, word.text, word.length) == 0;
        if (in_front || memcmp(text->text + left, word.text, word.length) == 0) {
            *text = (struct ng_span){text->text + (in_front ? word.length : 0), left};
            return true;
        }
    }
    return false;
}

#define NAME_WORDS "names name symbols symbol label"
#define ID_WORDS                                                                                   \
    "identifier ids id uid accession locustag locus orf index entrez ensembl uniprotkb uniprot "   \
    "ncbi refseq string biogrid"

/* A heading is a role, such as "target", among qualifiers, such as "gene" and "symbol". `roles`
 * lists the weakest first. */
static struct ng_end_heading parse_end(struct ng_span text, const char *const roles[NG_SUREST_RANK])
{
    if (strpbrk(text.text, "0123456789")) /* as most names have, and none of these words */
        return (struct ng_end_heading){0};
    for (struct ng_end_heading end = {.scheme = NG_SCHEME_PLAIN};; end.qualifiers++) {
        for (end.rank = NG_SUREST_RANK; end.rank > 0; end.rank--)
            if (ng_span_among(text, roles[end.rank - 1]))
                return end;
        if (strip_one(&text, NAME_WORDS))
            end.scheme = end.scheme == NG_SCHEME_ID ? NG_SCHEME_ID : NG_SCHEME_NAME;
        else if (strip_one(&text, ID_WORDS))
            end.scheme = NG_SCHEME_ID;
        else if (!strip_one(&text, "genes gene nodes node protein vertex official standard "
                                   "systematic common preferred approved hgnc"))
            return (struct ng_end_heading){0};
    }
}

/* "Source" ranks low because it also heads a column of databases or papers. */
struct ng_end_heading ng_as_end(struct ng_heading heading, enum ng_edge_end side)
{
    static const char *const roles[][NG_SUREST_RANK] = {
        {"origin parent tail cause bait ligand kinase enzyme sigma sigmafactor mirna srna factor",
         "source src",
         "from tf tfs transcriptionfactor regulator regulators regulatory regulating reg upstream"},
        {"gene genes operon tu", "child head sink prey receptor substrate",
         "to target targets tg tgt trg dst dest destination regulated regulatee downstream"}};
    return parse_end(ng_span_of(heading.text), roles[side]);
}

#define NOUNS "node gene protein interactor vertex entity participant partner"

/* The heading without the 1 or the A at `mark`. A noun among unknown words, as in "Taxid interactor
 * A", ranks lowest. */
static struct ng_end_heading parse_numbered(struct ng_heading heading, size_t mark)
{
    static const char *const roles[] = {
        "", "", NOUNS " v x tf col column var item " NAME_WORDS " " ID_WORDS};
    struct ng_heading rest = heading;
    memmove(rest.text + mark, rest.text + mark + 1, sizeof rest.text - mark - 1);
    struct ng_end_heading end = parse_end(ng_span_of(rest.text), roles);
    bool last = rest.text[mark] == '\0';
    if (end.rank == 0 && last && ng_heading_has(rest, NOUNS " symbol name"))
        end.rank = 1;
    end.scheme = ng_heading_has(rest, "name symbol")                              ? NG_SCHEME_NAME
                 : end.scheme == NG_SCHEME_ID || ng_heading_among(rest, ID_WORDS) ? NG_SCHEME_ID
                                                                                  : NG_SCHEME_PLAIN;
    return end;
}

struct ng_end_heading ng_as_first_of_pair(struct ng_heading heading, struct ng_heading *second)
{
    struct ng_end_heading best = {0};
    for (size_t mark = 1; heading.text[0] && heading.text[mark]; mark++) {
        if (heading.text[mark] != '1' && heading.text[mark] != 'a')
            continue;
        struct ng_end_heading end = parse_numbered(heading, mark);
        if (end.rank > best.rank) {
            best = end;
            *second = heading;
            second->text[mark]++;
        }
    }
    return best;
}

enum ng_attribute ng_attribute_of(struct ng_heading heading)
{
    static const char *const words[] = {
        [NG_ATTRIBUTE_OTHER] = "",
        [NG_ATTRIBUTE_SIGN] = ("sign signs edgesign interactionsign regulationsign effect "
                               "regulatoryeffect regulationeffect mor modeofregulation polarity"),
        [NG_ATTRIBUTE_DIRECTED] = "directed isdirected directional isdirectional",
        [NG_ATTRIBUTE_DIRECTION] = "direction directionality edgedirection",
        [NG_ATTRIBUTE_MODE] = ("function rifunction regulatoryfunction mode modeofaction moa "
                               "tfmode regulation* typeofregulation action"),
        [NG_ATTRIBUTE_KIND] = ("type interaction interactiontype* relation* sharedinteraction "
                               "edgetype role label edgelabel associationtype"),
        [NG_ATTRIBUTE_WEIGHT] = "weight weights edgeweight combinedscore",
        [NG_ATTRIBUTE_SCORE] =
            "score importance strength confidence likelihood mi correlation coefficient",
        [NG_ATTRIBUTE_VALUE] = "value",
        [NG_ATTRIBUTE_MULTIPLICITY] = "multiplicity",
    };
    for (int i = 0; i < NG_LENGTH(words); i++)
        if (ng_heading_among(heading, words[i]))
            return (enum ng_attribute)i;
    bool names_both_signs =
        ng_heading_has(heading, "activat") && ng_heading_has(heading, "repress inhibit");
    return names_both_signs ? NG_ATTRIBUTE_SIGN : NG_ATTRIBUTE_OTHER;
}

bool ng_is_no_value(struct ng_heading heading)
{
    return ng_heading_has(heading, "strand orientation time year pubmed") ||
           ng_heading_among(heading, "t id pmid* is* date* day* hour*");
}

bool ng_is_heading_word(struct ng_span text)
{
    struct ng_heading heading = ng_heading(text), second;
    struct ng_span word = ng_span_of(heading.text);
    bool stripped = strip_one(&word, NAME_WORDS " " ID_WORDS " type class");
    return ng_span_among(word, NOUNS " " NAME_WORDS
                                     " id nodes genes description annotation class category") ||
           (text.length > 3 + (size_t)stripped &&
            (ng_as_end(heading, NG_SOURCE).rank > 0 || ng_as_end(heading, NG_TARGET).rank > 0 ||
             ng_as_first_of_pair(heading, &second).rank > 1 || ng_attribute_of(heading)));
}
