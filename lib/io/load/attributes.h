/* For formats whose edges carry named attributes. */
#ifndef NG_IO_LOAD_ATTRIBUTES_H
#define NG_IO_LOAD_ATTRIBUTES_H

#include "io/load/load.h"
#include "io/text/headings.h"

netgrow_status ng_read_multiplicity(struct ng_load *load, struct ng_span text,
                                    struct ng_edge *edge);

/* What an attribute of some name is used for, in view of the caller's options. */
struct ng_meaning {
    enum ng_attribute attribute;
    uint32_t conditions;
};

struct ng_meaning ng_meaning_of(const struct ng_load *load, struct ng_span name);

/* An edge whose attributes are being read. */
struct ng_open_edge {
    struct ng_edge edge;
    uint32_t tested, met; /* conditions */
    enum ng_way relation_way;
};

#define NG_OPEN_EDGE ((struct ng_open_edge){.edge = NG_BARE_EDGE})

/* Gives an edge what one of its attributes says. A value that says nothing is passed over. */
netgrow_status ng_read_attribute(struct ng_load *load, struct ng_meaning meaning,
                                 struct ng_span value, struct ng_open_edge *open);

/* Whether the edge meets the caller's conditions. The second also adds it then. */
bool ng_admit_edge(struct ng_load *load, struct ng_open_edge *open);
netgrow_status ng_close_edge(struct ng_load *load, struct ng_span source, struct ng_span target,
                             struct ng_open_edge *open);

/* Ends the reading of such a format, and flushes the load. */
netgrow_status ng_settle_attributes(struct ng_load *load);

#endif
