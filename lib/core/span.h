/* Pieces of text that need not end in a NUL. */
#ifndef NG_CORE_SPAN_H
#define NG_CORE_SPAN_H

#include "core/text.h"

#include <string.h>

struct ng_span {
    const char *text;
    size_t length;
};

static inline struct ng_span ng_span_of(const char *text)
{
    return (struct ng_span){text, strlen(text)};
}

static inline struct ng_span ng_span_between(const char *begin, const char *end)
{
    return (struct ng_span){begin, (size_t)(end - begin)};
}

static inline struct ng_span ng_span_after(struct ng_span span, size_t skipped)
{
    return (struct ng_span){span.text + skipped, span.length - skipped};
}

static inline bool ng_span_equal(struct ng_span a, struct ng_span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static inline bool ng_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ng_is_letter(char c)
{
    return ng_lower(c) >= 'a' && ng_lower(c) <= 'z';
}

/* -1 if `c` is no hexadecimal digit. */
static inline int ng_hex_value(char c)
{
    if (ng_is_digit(c))
        return c - '0';
    return ng_is_letter(c) && ng_lower(c) <= 'f' ? ng_lower(c) - 'a' + 10 : -1;
}

/* Whether the text begins with a lower-case `prefix`, in any letter case. */
bool ng_span_starts(struct ng_span span, const char *prefix);

/* Whether the text is, in any letter case, one of a list of lower-case words separated by spaces.
 * A word that ends in * stands for all that begin so. */
bool ng_span_among(struct ng_span span, const char *words);

/* Whether the text plainly needs no trimming. */
static inline bool ng_is_trimmed(struct ng_span span)
{
    return span.length > 0 && (signed char)span.text[0] > ' ' &&
           (signed char)span.text[span.length - 1] > ' ';
}

struct ng_span ng_span_trim_slowly(struct ng_span span);

/* Without white space, no-break spaces and byte-order marks at either end. */
static inline struct ng_span ng_span_trim(struct ng_span span)
{
    return ng_is_trimmed(span) ? span : ng_span_trim_slowly(span);
}

/* Takes the first word off `rest`; it is empty when none is left. */
struct ng_span ng_span_take_word(struct ng_span *rest);

/* Takes what stands before the first `mark` off `rest`, and trims it. After the last part, the text
 * of `rest` is NULL. */
struct ng_span ng_span_take_part(struct ng_span *rest, char mark);

/* Whether all of the text is a whole number from 0 to `max`. */
bool ng_span_count(struct ng_span span, int64_t max, int64_t *count);

/* The start of a text from a file, as UTF-8 without control characters, to quote in a message. */
struct ng_excerpt {
    char text[64];
};

struct ng_excerpt ng_excerpt(struct ng_span span);

/* The first `c` of a text, or else its end. */
static inline char *ng_find_or_end(const char *text, char c)
{
    const char *found = strchr(text, c);
    return (char *)(found ? found : text + strlen(text));
}

#endif
