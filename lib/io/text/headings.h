/* What the name of a column or an attribute means in the field's words. */
#ifndef NG_IO_TEXT_HEADINGS_H
#define NG_IO_TEXT_HEADINGS_H

#include "io/text/words.h"

/* A name as lower-case letters and digits, without numbering such as "2)". It is empty if the name
 * is too long to be one of the field's words. */
struct ng_heading {
    char text[64];
};

struct ng_heading ng_heading(struct ng_span name);

/* Whether two names are equal, or else their headings are. */
bool ng_same_heading(struct ng_span a, struct ng_span b);

/* Whether a heading is among `words`, as for ng_span_among; and whether it contains one. */
#define ng_heading_among(heading, words) ng_span_among(ng_span_of((heading).text), words)
#define ng_heading_has(heading, words) ng_span_has(ng_span_of((heading).text), words)

/* How a column spells its nodes, from the least to the most dependable. */
enum ng_scheme {
    NG_SCHEME_UNKNOWN, /* its heading is none of the field's */
    NG_SCHEME_NAME,
    NG_SCHEME_PLAIN,
    NG_SCHEME_ID
};

/* A heading as the name of an edge's end, such as "target_gene_symbol". */
struct ng_end_heading {
    int rank; /* how surely it names that end: from 1 to NG_SUREST_RANK, or 0 for not at all */
    enum ng_scheme scheme;
    int qualifiers; /* the words beside the role */
};

enum {
    NG_SUREST_RANK = 3
};

enum ng_edge_end {
    NG_SOURCE,
    NG_TARGET
};

struct ng_end_heading ng_as_end(struct ng_heading heading, enum ng_edge_end side);

/* As the first of two such as node1 and node2, or protein_A_name and protein_B_name. It gives the
 * second. */
struct ng_end_heading ng_as_first_of_pair(struct ng_heading heading, struct ng_heading *second);

/* What a column or attribute of edges may hold, to judge by its name. */
enum ng_attribute {
    NG_ATTRIBUTE_OTHER,
    NG_ATTRIBUTE_SIGN,
    NG_ATTRIBUTE_DIRECTED,  /* yes or no */
    NG_ATTRIBUTE_DIRECTION, /* that, or arrows, or else signs */
    NG_ATTRIBUTE_MODE,      /* signs if it holds codes, or else as a kind */
    NG_ATTRIBUTE_KIND,      /* signs and directions, where its words are such */
    NG_ATTRIBUTE_WEIGHT,
    NG_ATTRIBUTE_SCORE, /* a weight, if there is no other */
    NG_ATTRIBUTE_VALUE, /* a score, or a sign */
    NG_ATTRIBUTE_MULTIPLICITY
};

enum ng_attribute ng_attribute_of(struct ng_heading heading);

/* Whether a column holds strands, times, references or the like, which are no signs or weights. */
bool ng_is_no_value(struct ng_heading heading);

/* Whether a cell is a word of headers, and too long for the symbol of a gene. */
bool ng_is_heading_word(struct ng_span text);

/* A quick test that most names fail, and the usual headings of nodes pass. */
static inline bool ng_may_head(struct ng_span text)
{
    if (text.length < 2 || !ng_is_letter(text.text[1]) || ng_is_digit(text.text[text.length - 2]))
        return false;
    char start[] = {ng_lower(text.text[0]), ng_lower(text.text[1]), ' ', '\0'};
    start[2] = (char)(text.length > 2 ? ng_lower(text.text[2]) : ' ');
    return strstr(
        "id gen nod nam pro par sym sou tar reg typ des int ver ent lab ann fun fro cla cat",
        start);
}

#endif
