#include "io/text/relations.h"

static bool parse_sign_symbols(struct ng_span text, int *sign)
{
    /* The minus sign, the en dash that word processors make of it, and plus-minus. PARADIGM's
     * arrows have a letter for the mechanism. */
    bool is_arrow = text.length >= 2 && text.length <= 5 && strchr("-=", text.text[0]) &&
                    !ng_span_among(text, "=>");
    char head = (char)(is_arrow ? text.text[text.length - 1] : '\0');
    if (head == '|' || ng_span_equal(text, ng_span_of("\xE2\x88\x92")) ||
        ng_span_equal(text, ng_span_of("\xE2\x80\x93")))
        text = ng_span_of("-");
    else if (head == '>' || ng_span_equal(text, ng_span_of("\xC2\xB1")))
        text = ng_span_of(head == '>' ? "+" : "+-");
    for (size_t i = 0; i < text.length; i++) {
        char c = text.text[i];
        if (c == '+')
            *sign |= NETGROW_SIGN_ACTIVATION;
        else if (c == '-')
            *sign |= NETGROW_SIGN_REPRESSION;
        else if (c != '?' && (i == 0 || !strchr("/,; ", c)))
            return false;
    }
    return true;
}

enum {
    NO_SIGN = -1
};

/* The endings are listed, since "suppressible" and "inducible" describe the target. */
static int sign_of_word(struct ng_span word)
{
    static const char *const stems[] = {
        [NETGROW_SIGN_UNKNOWN] = "unknown unsigned undefined undetermined",
        [NETGROW_SIGN_ACTIVATION] =
            "activat induc stimulat positive pos promotes up upregulat increas transactivat",
        [NETGROW_SIGN_REPRESSION] =
            "repress inhibit suppress negative neg down downregulat decreas inactivat deactivat",
        [NETGROW_SIGN_DUAL] = "dual both mixed ambiguous",
    };
    if (word.length > strlen("auto") && ng_span_starts(word, "auto"))
        word = ng_span_after(word, strlen("auto"));
    for (int sign = 0; sign < NG_LENGTH(stems); sign++) {
        for (const char *stem = stems[sign]; *stem; stem += *stem == ' ') {
            size_t length = 0;
            while (length < word.length && stem[length] == ng_lower(word.text[length]))
                length++;
            /* Short words take no ending: "pose" and "ups" are no signs. */
            if (stem[length] <= ' ' &&
                (length == word.length ||
                 (length > 4 && ng_span_among(ng_span_after(word, length),
                                              "e es ed er s or ors ory ion ions tion ing ive ly"))))
                return sign;
            stem = ng_find_or_end(stem + length, ' ');
        }
    }
    return NO_SIGN;
}

/* A phrase is words of signs among harmless others. Any further word, as in "anti-activation" or
 * "plasminogen activator", may change its meaning. Two signs are dual only where a list joins
 * them, unlike "inhibition of activation". What follows "by" is a mechanism. */
static bool parse_sign_phrase(struct ng_span text, int *sign)
{
    int found = 0;
    bool joined = true;
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && ng_is_letter(text.text[end]))
            end++;
        struct ng_span word = {text.text + start, end - start};
        if (end < text.length && !strchr(" -_;,/|&()\xC2\xA0", text.text[end]))
            return false;
        int own = word.length > 0 ? sign_of_word(word) : NO_SIGN;
        if (own != NO_SIGN) {
            if (!joined && own != *sign)
                return false;
            *sign |= own;
            joined = false;
            found++;
        } else if (found > 0 && ng_span_among(word, "by")) {
            break;
        } else if (ng_span_among(word, "and or")) {
            joined = true;
        } else if (word.length > 0 &&
                   !ng_span_among(word,
                                  "transcription* translation* post auto autoregulat* self direct* "
                                  "indirect* regulat* activity quantity expression effect control "
                                  "feedback strong* weak* putative predicted")) {
            return false;
        }
        joined |= end < text.length && strchr(";,/|&", text.text[end]);
    }
    return found > 0;
}

bool ng_parse_sign(struct ng_span text, int8_t *sign)
{
    /* A spreadsheet keeps "+" from being a formula with an apostrophe. */
    if (text.length > 1 && text.text[0] == '\'')
        text = ng_span_after(text, 1);
    if (text.length == 0 || ng_is_digit(text.text[text.length - 1]))
        return false;
    int parsed = 0;
    bool known = ng_is_letter(text.text[0]) ? parse_sign_phrase(text, &parsed)
                                            : parse_sign_symbols(text, &parsed);
    if (known)
        *sign = (int8_t)parsed;
    return known;
}

bool ng_parse_sign_letter(struct ng_span text, int8_t *sign)
{
    if (text.length != 1 || !ng_span_among(text, "a r i d"))
        return false;
    char letter = ng_lower(text.text[0]);
    *sign = letter == 'a'   ? NETGROW_SIGN_ACTIVATION
            : letter == 'd' ? NETGROW_SIGN_DUAL
                            : NETGROW_SIGN_REPRESSION;
    return true;
}

const char *const ng_sign_symbols[] = {"?", "+", "-", "+-"};
const char *const ng_sign_words[] = {"unknown", "activation", "repression", "dual"};

/* The short relations are Cytoscape's, and those with hyphens Pathway Commons'. */
enum ng_way ng_way_of(struct ng_span text)
{
    text = ng_span_after(
        text, ng_span_starts(text, "ppi ") || ng_span_starts(text, "ppi_") ? strlen("ppi ") : 0);
    if (ng_span_among(text, "pd directed pr rc cr pm mp controls-* catalysis-precedes "
                            "used-to-produce consumption-controlled-by chemical-affects regulates "
                            "targets => phosphorylat* dephosphorylat* component> member>"))
        return NG_ONE_WAY;
    bool two_way =
        ng_span_starts(text, "physical association") ||
        ng_span_starts(text, "physical interaction") ||
        ng_span_among(text, "pp undirected bidirectional ppi gl interacts* in-complex-with "
                            "neighbor-of reacts-with protein-protein* coexpress* co-express* <->");
    return two_way ? NG_TWO_WAY : NG_WAY_UNSTATED;
}

bool ng_is_relation(struct ng_span text)
{
    int8_t sign;
    return ng_way_of(text) != NG_WAY_UNSTATED || ng_parse_sign(text, &sign) ||
           ng_span_among(text, NG_PLAIN_RELATIONS);
}

bool ng_parse_arrow(struct ng_span text, struct ng_arrow *arrow)
{
    *arrow = (struct ng_arrow){0};
    if (text.length > 1 && (text.text[0] == '<' || text.text[0] == '|')) {
        arrow->at_source = text.text[0] == '<' ? '>' : '|';
        text = ng_span_after(text, 1);
    }
    if (text.length > 1 && strchr(">|", text.text[text.length - 1]))
        arrow->at_target = text.text[--text.length];
    return ng_span_among(text, "- -- ---");
}
