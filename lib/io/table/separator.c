/* Telling what separates the cells of a delimited file. */
#include "io/table/preview.h"

#include "io/text/numbers.h"
#include "io/text/relations.h"

enum {
    VOTERS = 200,       /* lines */
    LOOKED_AT = 1 << 12 /* bytes of each */
};

static const char separators[] = "\t;,| ";

const char *ng_separator_name(char separator)
{
    static const char *const names[] = {"tab", "semicolon", "comma", "bar", "space"};
    return names[strchr(separators, separator) - separators];
}

/* How often each separator stands in a line outside quotes, and which first parts it plainly. */
struct marks {
    uint16_t count[128]; /* by character */
    int between_digits;  /* commas */
    const char *first_plain;
};

/* A comma between digits may be a decimal one, and what is in brackets may be a list. */
static struct marks find_marks(struct ng_span line)
{
    struct marks marks = {0};
    const char *end = line.text + line.length;
    int depth = 0;
    char previous = ' ';
    for (const char *at = line.text; at < end; previous = *at++) {
        const char *kind = strchr(separators, *at), *closing;
        if (*at == '"' && strchr(separators, previous)) {
            while (at < end && *at == '"' && (closing = memchr(at + 1, '"', end - at - 1)))
                at = closing + 1;
            at -= at == end || *at != '"';
        } else if (!kind) {
            depth += (strchr("([{", *at) != NULL) - (depth > 0 && strchr(")]}", *at));
        } else if (*at != ' ' || previous != ' ') {
            marks.count[(int)*at]++;
            bool decimal =
                *at == ',' && ng_is_digit(previous) && at + 1 < end && ng_is_digit(at[1]);
            marks.between_digits += decimal && depth == 0;
            if (!marks.first_plain && (*at == ',' || *at == ';') && !decimal && depth == 0)
                marks.first_plain = at;
        }
    }
    return marks;
}

/* As in "crp araC + ref1,ref2": three cells, the last a value, are complete before the comma. */
static bool spaces_come_first(struct ng_span before)
{
    double number;
    int8_t sign;
    ng_span_take_word(&before);
    ng_span_take_word(&before);
    struct ng_span third = ng_span_take_word(&before);
    return ng_span_trim(before).length > 0 &&
           (ng_any_number(third, &number) || ng_parse_sign(third, &sign));
}

static char choose(struct ng_span line, const struct marks *marks)
{
    if (marks->first_plain && !spaces_come_first(ng_span_between(line.text, marks->first_plain))) {
        /* A tab next to a comma is padding. */
        bool padded = *marks->first_plain == ',' &&
                      marks->first_plain + 1 < line.text + line.length &&
                      marks->first_plain[1] == '\t' && marks->count['\t'] == marks->count[','];
        if (padded || marks->count['\t'] == 0)
            return *marks->first_plain;
    }
    /* Between spaces, each word can have one decimal comma. */
    bool many_commas = marks->between_digits > marks->count[' '] && !marks->first_plain;
    for (const char *c = many_commas ? "\t," : "\t ,|"; *c; c++)
        if (marks->count[(int)*c] > 0)
            return *c;
    return 0;
}

char ng_separator_of(struct ng_span line, int *cells)
{
    line = ng_span_trim((struct ng_span){line.text, NG_MIN(line.length, LOOKED_AT)});
    struct marks marks = find_marks(line);
    char separator = choose(line, &marks);
    if (separator == ' ' && marks.count['|'] > 0 && memmem(line.text, line.length, " | ", 3))
        separator = '|';
    *cells = separator ? marks.count[(int)separator] + 1 : 1;
    return separator;
}

/* Titles and footers have spaces and commas too, but do not agree on how many. Names with spaces
 * are common and tabs in names are not, so a tab counts whatever the number of cells. */
netgrow_status ng_guess_separator(struct ng_lines *lines, char *separator)
{
    struct {
        char separator;
        int cells, support;
    } candidates[VOTERS] = {0};
    *separator = '\t';
    for (int64_t seen = 0, voters = 0, best = 0; voters < VOTERS && seen < NG_MAX_LINE / 2;) {
        struct ng_span line;
        NG_PASS(ng_lines_next(lines, &line));
        if (!line.text)
            break;
        if (ng_is_comment(line, voters > 0) || line.text[strspn(line.text, separators)] == '\0')
            continue;
        seen += (int64_t)line.length;
        voters++;
        int cells, i = 0;
        char vote = ng_separator_of(line, &cells);
        while (candidates[i].support > 0 &&
               (candidates[i].separator != vote || (candidates[i].cells != cells && vote != '\t')))
            i++;
        candidates[i].separator = vote;
        candidates[i].cells = cells;
        candidates[i].support += vote == ' ' ? 1 : 2;
        *separator = (char)(vote && candidates[i].support >= best ? vote : *separator);
        best = vote ? NG_MAX(best, candidates[i].support) : best;
    }
    ng_lines_rewind(lines, true);
    return NETGROW_OK;
}
