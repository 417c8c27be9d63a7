#include "io/text/entities.h"

enum {
    LONGEST_REFERENCE = 12
};

/* GML takes the names of ISO 8859-1, and NetworkX those of Greek letters too. Each list gives the
 * names of consecutive characters. */
static const struct {
    uint32_t first;
    const char *names;
} runs[] = {
    {'"', "quot"},
    {'&', "amp apos"},
    {'<', "lt"},
    {'>', "gt"},
    {0xA0, "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
           "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
           "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
           "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
           "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring "
           "aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
           "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml"},
    {0x391,
     "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho"},
    {0x3A3, "Sigma Tau Upsilon Phi Chi Psi Omega"},
    {0x3B1, "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi "
            "rho sigmaf sigma tau upsilon phi chi psi omega"},
    {0x2013, "ndash mdash"},
    {0x2032, "prime Prime"},
};

const char *ng_utf8_name_fault(const char *name)
{
    return ng_is_utf8(name) ? NULL : "it is not UTF-8";
}

uint32_t ng_take_character(const char **text)
{
    uint32_t code = (unsigned char)*(*text)++;
    int following = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    if (following > 0)
        code &= 0x3FU >> following;
    for (; following > 0 && **text; following--)
        code = code << 6 | (*(*text)++ & 0x3F);
    return code;
}

void ng_put_with_entities(struct ng_output *out, const char *text, const char *named,
                          const char *numbered, bool ascii)
{
    for (unsigned char c; (c = (unsigned char)*text);) {
        bool may_be_special = !ng_is_letter(*text) && !ng_is_digit(*text);
        if (may_be_special && strchr(named, c)) {
            ng_put(out, c == '&' ? "&amp;" : c == '"' ? "&quot;" : c == '<' ? "&lt;" : "&gt;");
            text++;
        } else if (may_be_special && (c < ' ' || (ascii && c >= 0x7F) || strchr(numbered, c))) {
            ng_put(out, "&#");
            ng_put_integer(out, ng_take_character(&text));
            ng_put_char(out, ';');
        } else {
            ng_put_char(out, *text++);
        }
    }
}

/* The character that stands between & and ;, or 0. */
static uint32_t code_of(struct ng_span name)
{
    for (int i = 0; name.text[0] != '#' && i < NG_LENGTH(runs); i++) {
        struct ng_span rest = ng_span_of(runs[i].names);
        for (uint32_t code = runs[i].first; rest.length > 0; code++)
            if (ng_span_equal(ng_span_take_word(&rest), name))
                return code;
    }
    bool hex = ng_span_starts(name, "#x");
    int64_t code = 0, base = hex ? 16 : 10;
    for (size_t i = hex ? 2 : 1; name.text[0] == '#' && i < name.length; i++) {
        int digit = ng_hex_value(name.text[i]);
        if (digit < 0 || digit >= base)
            return 0;
        code = base * code + digit;
    }
    return code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : (uint32_t)code;
}

static char *put_utf8(char *at, uint32_t code)
{
    static const uint8_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *at++ = (char)(lead[following] | code >> 6 * following);
    while (following-- > 0)
        *at++ = (char)(0x80 | (code >> 6 * following & 0x3F));
    return at;
}

size_t ng_decode_entities(char *text, size_t length)
{
    char *to = text;
    for (const char *at = text, *end = text + length; at < end;) {
        const char *stop =
            *at == '&' ? memchr(at, ';', (size_t)NG_MIN(end - at, LONGEST_REFERENCE)) : NULL;
        uint32_t code = stop ? code_of(ng_span_between(at + 1, stop)) : 0;
        if (code == 0) {
            *to++ = *at++;
        } else {
            to = put_utf8(to, code);
            at = stop + 1;
        }
    }
    return (size_t)(to - text);
}
