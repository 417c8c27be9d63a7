/* The field's words and symbols for what an edge does: its sign, and whether it has a direction. */
#ifndef NG_IO_TEXT_RELATIONS_H
#define NG_IO_TEXT_RELATIONS_H

#include "core/span.h"
#include "graph/graph.h"

/* Whether the text is a sign in symbols or in words, such as +-, "activator" or "indirect negative
 * regulation". "?" and "unknown" are signs too. */
bool ng_parse_sign(struct ng_span text, int8_t *sign);

/* Whether the text is A, R, I or D, which are signs only in a column that is known to hold such. */
bool ng_parse_sign_letter(struct ng_span text, int8_t *sign);

/* Each netgrow_sign as + - +- ?, and as a word. */
extern const char *const ng_sign_symbols[], *const ng_sign_words[];

/* What a word such as "undirected", pp or pd says of an edge's direction. */
enum ng_way ng_way_of(struct ng_span text);

/* Relations that give neither a sign nor a direction. */
#define NG_PLAIN_RELATIONS "interaction binds"

/* Whether the text would suit the middle column of a SIF file. */
bool ng_is_relation(struct ng_span text);

/* The two ends of an arrow such as ->, |- or <-|: each is '>' for a point, '|' for a bar, or 0. */
struct ng_arrow {
    char at_source, at_target;
};

bool ng_parse_arrow(struct ng_span text, struct ng_arrow *arrow);

#endif
