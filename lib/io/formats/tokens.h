/* The words, strings and punctuation of GML and DOT, between blanks and comments. */
#ifndef NG_IO_FORMATS_TOKENS_H
#define NG_IO_FORMATS_TOKENS_H

#include "io/load/attributes.h"

/* Any other token is its character. */
enum {
    NG_END = 0,
    NG_WORD = 'w',
    NG_STRING = 's',
    NG_ARROW = '>'
};

/* Set `load` and `is_dot`, start `at` as "", and zero the rest. */
struct ng_tokens {
    struct ng_load *load;
    bool is_dot;
    const char *at; /* in the present line; NULL at the end of the file */
    int64_t count;
    int kind;
    struct ng_span text, previous;
};

netgrow_status ng_next_token(struct ng_tokens *tokens);

#endif
