/* Reading signs. What a dash, a letter or a number means is told by all of them together. */
#ifndef NG_IO_LOAD_SIGNS_H
#define NG_IO_LOAD_SIGNS_H

#include "io/load/load.h"

enum ng_trust {
    NG_MAY_BE_SIGNS,  /* such as a column "type": a value that is no sign says something else */
    NG_MEANT_AS_SIGNS /* a code that is not understood is a reason to refuse the file */
};

/* The sign of a cell, which is 0 or less for none. It is provisional until ng_settle_signs. */
int8_t ng_read_sign(struct ng_load *load, struct ng_span text, enum ng_trust trust);

/* ng_way_of, but quick for a word that was met before. */
enum ng_way ng_read_way(struct ng_load *load, struct ng_span text);

/* As ng_read_sign, for the end of an arrow, as in struct ng_arrow. */
int8_t ng_read_arrowhead(struct ng_load *load, char head);

/* For a flushed load: makes the signs final, or refuses codes that it cannot tell. */
netgrow_status ng_settle_signs(struct ng_load *load);

#endif
