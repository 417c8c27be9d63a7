/* For formats whose nodes and edges carry named attributes. */
#ifndef NG_IO_LOAD_ATTRIBUTES_H
#define NG_IO_LOAD_ATTRIBUTES_H

#include "io/load/load.h"
#include "io/text/headings.h"

netgrow_status ng_read_multiplicity(struct ng_load *load, struct ng_span text,
                                    struct ng_edge *edge);

enum ng_owner {
    NG_OF_EDGES,
    NG_OF_NODES
};

/* What the attributes of one name are for, in view of the caller's options. */
struct ng_field {
    enum ng_attribute attribute;
    uint32_t conditions;
    int label_rank;              /* how well it names a node, from 2; 1 is for a drawn label */
    bool is_seen[2], is_used[2]; /* by its owner */

    /* As the id of a key in GraphML: the fields that it stands for, and a bit for each default. */
    int32_t stands_for[2];
    bool is_key;
    uint64_t defaults;
};

/* The place in load->fields. */
netgrow_status ng_find_field(struct ng_load *load, struct ng_span name, int32_t *field);

/* An edge whose attributes are being read. */
struct ng_open_edge {
    struct ng_edge edge;
    uint32_t tested, met; /* conditions */
    enum ng_way relation_way;
    int32_t weight_field;
};

#define NG_OPEN_EDGE ((struct ng_open_edge){.edge = NG_BARE_EDGE})

/* Gives an edge what one of its attributes says. A value that says nothing is passed over. */
netgrow_status ng_read_attribute(struct ng_load *load, int32_t field, struct ng_span value,
                                 struct ng_open_edge *open);

/* Whether the edge meets the caller's conditions. */
bool ng_admit_edge(struct ng_load *load, struct ng_open_edge *open);

/* The node or edge in hand. Its texts are cut where they are too long for a name. */
struct ng_item {
    struct ng_item_text {
        struct ng_span span;
        char room[NG_MAX_NAME + 1];
    } id, target, label; /* the id of an edge is its source */
    int label_rank;
    int32_t label_field;
    struct ng_open_edge open;
};

void ng_open_item(struct ng_item *item, struct ng_span id, struct ng_span target);
void ng_keep_text(struct ng_item_text *kept, struct ng_span text);

/* Takes the value as the node's label, unless it has one of this rank already. */
void ng_offer_label(struct ng_load *load, int32_t field, int rank, struct ng_span value,
                    struct ng_item *node);

/* Declares the node, or adds the edge if it meets the conditions. */
netgrow_status ng_close_item(struct ng_load *load, enum ng_owner owner, struct ng_item *item);

/* Ends the reading of such a format, and flushes the load. */
netgrow_status ng_settle_attributes(struct ng_load *load);

#endif
