/* Chemical formulas. */
#include "metabolism/chemistry.h"

enum {
    MOST_DIGITS = 9
};

/* A symbol is a capital and at most one small letter, so that words such as "None" are none. */
struct ng_formula ng_parse_formula(struct ng_span text)
{
    static const char counted[] = "CNOPS";
    _Static_assert(sizeof counted - 1 == NG_OTHER_ELEMENT, "a letter for each element");
    struct ng_formula formula = {.is_known =
                                     text.length > 0 && !ng_span_among(text, "na null none")};
    for (const char *at = text.text, *end = at + text.length; at < end;) {
        char symbol = *at++;
        if (symbol < 'A' || symbol > 'Z')
            return (struct ng_formula){0};
        bool is_long = at < end && *at >= 'a' && *at <= 'z';
        if (!is_long && strchr("ADEGJLMQT", symbol)) /* no element, nor a usual residue */
            return (struct ng_formula){0};
        const char *digits = at += is_long, *known = is_long ? NULL : strchr(counted, symbol);
        double count = 0;
        while (at < end && ng_is_digit(*at) && at - digits < MOST_DIGITS)
            count = 10 * count + (*at++ - '0');
        if (symbol != 'H' || is_long)
            formula.atoms[known ? known - counted : NG_OTHER_ELEMENT] += at > digits ? count : 1;
    }
    return formula;
}

struct ng_formula ng_take_formula(struct ng_span *name)
{
    size_t start = name->length;
    while (start > 0 && name->text[start - 1] != '_')
        start--;
    struct ng_formula formula = ng_parse_formula(ng_span_after(*name, start));
    if (start <= 1)
        return (struct ng_formula){0};
    if (formula.is_known)
        name->length = start - 1;
    return formula;
}
