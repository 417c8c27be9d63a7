/* Character references such as &#34; and &amp;, by which GML and Pajek hold awkward names. */
#ifndef NG_IO_TEXT_ENTITIES_H
#define NG_IO_TEXT_ENTITIES_H

#include "io/stream/output.h"

/* Writes UTF-8 text with a reference by name for each character of `named`, and one by number for
 * those of `numbered`, for control characters, and if `ascii` for all that is not ASCII. */
void ng_put_with_entities(struct ng_output *out, const char *text, const char *named,
                          const char *numbered, bool ascii);

/* Replaces the references in `text` where it stands, and gives its new length. What is no
 * reference stays as it is. */
size_t ng_decode_entities(char *text, size_t length);

/* Takes the first character off text that is UTF-8. */
uint32_t ng_take_character(const char **text);

const char *ng_utf8_name_fault(const char *name);

#endif
