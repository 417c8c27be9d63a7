#include "io/text/words.h"

#include "graph/names.h"
#include "io/text/numbers.h"

#include <math.h>

bool ng_span_has(struct ng_span text, const char *words)
{
    for (struct ng_span rest = ng_span_of(words), word; (word = ng_span_take_word(&rest)).length;)
        if (memmem(text.text, text.length, word.text, word.length))
            return true;
    return false;
}

struct ng_span ng_span_before(struct ng_span text, const char *marks)
{
    size_t length = 0;
    while (length < text.length && !strchr(marks, text.text[length]))
        length++;
    return (struct ng_span){text.text, length};
}

size_t ng_spreadsheet_error_length(struct ng_span text)
{
    /* Excel's errors, and its #N/A in German, Dutch, Spanish and Italian. */
    struct ng_span cell = ng_span_before(text, "\t,;| ");
    return cell.length *
           ng_span_among(cell,
                         "#n/a #ref! #value! #name? #div/0! #num! #null! #spill! #nv #n/b #n/d");
}

bool ng_is_gap_mark_slowly(struct ng_span text)
{
    return text.text[0] == '#' ? ng_spreadsheet_error_length(text) == text.length
                               : ng_span_among(text, "- -- --- ? . n/a <na> \\n");
}

bool ng_is_missing(struct ng_span text)
{
    if (ng_is_gap_mark(text))
        return text.length != 1 || !strchr("-?", text.text[0]);
    return ng_lower(text.text[0]) == 'n' && ng_span_among(text, "na nan null none nd");
}

bool ng_is_total(struct ng_span text)
{
    return ng_span_among(text, "total totals sum") || ng_span_starts(text, "grand total");
}

bool ng_parse_named_number(struct ng_span text, bool infinite, double *value)
{
    char first = (char)(text.length > 2 ? ng_lower(text.text[0]) : '0');
    bool is_truth = first == 't' || first == 'f',
         may = is_truth || (infinite && (first == 'i' || first < '0'));
    if (!may || !ng_span_among(text, "true false inf +inf -inf infinity +infinity -infinity"))
        return false;
    *value = is_truth ? (double)(first == 't') : first == '-' ? -INFINITY : INFINITY;
    return true;
}

bool ng_parse_flag(struct ng_span text, bool *value)
{
    double number;
    if (ng_plain_number(text, &number)) {
        *value = number == 1;
        return number == 1 || number == 0;
    }
    *value = ng_span_among(text, "true t yes y");
    return *value || ng_span_among(text, "false f no n");
}

/* A name that already has apostrophes before a formula gets one more, so that the reader can
 * always take one off. */
bool ng_needs_guard(const char *name)
{
    return ng_is_formula(name + strspn(name, "'"));
}

bool ng_is_guarded_formula(struct ng_span cell)
{
    char name[NG_MAX_NAME + 1];
    if (cell.length > sizeof name || cell.text[0] != '\'')
        return false;
    memcpy(name, cell.text + 1, cell.length - 1);
    name[cell.length - 1] = '\0';
    return ng_needs_guard(name);
}

/* Commas between digits and within brackets belong to a name, as in 1,2-diol; and so does the
 * semicolon of CDKB1;1. */
struct ng_span ng_take_listed(struct ng_span *rest)
{
    int depth = 0;
    for (size_t i = 0; i < rest->length; i++) {
        char c = rest->text[i];
        bool in_number =
            c == ',' && i > 0 && i + 1 < rest->length && ng_is_digit(rest->text[i + 1]) &&
            (rest->text[i - 1] == '\'' ||
             (ng_is_digit(rest->text[i - 1]) && (i == 1 || strchr("-(", rest->text[i - 2]))));
        in_number |= c == ';' && i + 2 == rest->length && ng_is_digit(rest->text[i + 1]) &&
                     ng_is_letter(rest->text[0]);
        depth += (c == '(' || c == '[') - (c == ')' || c == ']');
        if (depth <= 0 && !in_number && (c == ',' || c == ';' || c == '|')) {
            struct ng_span name = {rest->text, i};
            *rest = ng_span_after(*rest, i + 1);
            return ng_span_trim(name);
        }
    }
    struct ng_span last = *rest;
    *rest = (struct ng_span){0};
    return ng_span_trim(last);
}

bool ng_is_wordlike(struct ng_span text)
{
    size_t letters = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (ng_is_digit(text.text[i]) && (i + 1 < text.length || text.text[i] > '2'))
            return false;
        letters += ng_is_letter(text.text[i]) || text.text[i] & 0x80;
    }
    return letters >= 2;
}

int ng_pattern_of(struct ng_span text)
{
    int pattern = 0;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.text[i];
        int letter = c == ng_lower(c) ? 4 : i == 0 ? 8 : 16;
        pattern |= ng_is_digit(c) ? NG_HAS_DIGIT : ng_is_letter(c) ? letter : 2;
    }
    return pattern;
}
