/* What tables write for a missing value, a total, a list, and yes or no. */
#ifndef NG_IO_TEXT_WORDS_H
#define NG_IO_TEXT_WORDS_H

#include "core/span.h"

/* Whether the text contains one of a list of words, as they are written. */
bool ng_span_has(struct ng_span text, const char *words);

/* Up to the first of some characters, or else all. */
struct ng_span ng_span_before(struct ng_span text, const char *marks);

/* The length of an error such as #N/A or #REF! at the start of the text, or 0. */
size_t ng_spreadsheet_error_length(struct ng_span text);

bool ng_is_gap_mark_slowly(struct ng_span text);

/* Whether the text can only mark a gap and never name a node: empty, -, N/A, #N/A and the like. */
static inline bool ng_is_gap_mark(struct ng_span text)
{
    if (text.length == 0)
        return true;
    bool plain_start = ng_is_letter(text.text[0]) || ng_is_digit(text.text[0]);
    return (!plain_start || (text.length == 3 && text.text[1] == '/')) &&
           ng_is_gap_mark_slowly(text);
}

/* What R, pandas and databases write for a missing value. These may be names too: NA is the
 * neuraminidase of influenza, and nan a gene of the fly. */
#define NG_GAP_WORDS "NA NaN nan NULL null None"

/* Whether the text stands for a value that is not there. A lone - may be a sign, and is left out.
 */
bool ng_is_missing(struct ng_span text);

static inline bool ng_is_dash(struct ng_span text)
{
    return text.length == 1 && text.text[0] == '-';
}

/* Whether a name gets an apostrophe in CSV, which keeps a spreadsheet from running it; and whether
 * a cell is such a name with its apostrophe. */
bool ng_needs_guard(const char *name);
bool ng_is_guarded_formula(struct ng_span cell);

/* Whether the text labels the sums that a spreadsheet adds to a table. */
bool ng_is_total(struct ng_span text);

/* Whether the text is TRUE or FALSE, which count as 1 and 0; or if `infinite`, Inf or -Inf. */
bool ng_parse_named_number(struct ng_span text, bool infinite, double *value);

/* Whether the text is any spelling of yes or no, such as 1, t or False. */
bool ng_parse_flag(struct ng_span text, bool *value);

static inline bool ng_is_yes(struct ng_span text)
{
    bool value;
    return ng_parse_flag(text, &value) && value;
}

/* Takes the first name off a cell that lists several, as ng_span_take_part does. */
struct ng_span ng_take_listed(struct ng_span *rest);

/* Whether a cell could be a word of a header, to judge by its letters. */
bool ng_is_wordlike(struct ng_span text);

/* Below 32: a bit for each kind of character in the text. A first capital is a kind of its own. */
#define NG_HAS_DIGIT 1
int ng_pattern_of(struct ng_span text);

#endif
