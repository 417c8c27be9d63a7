/* The layout of a database's or a tool's tables. A new one is a row in catalogue.c. */
#ifndef NG_IO_SOURCES_KNOWN_LAYOUT_H
#define NG_IO_SOURCES_KNOWN_LAYOUT_H

#include "io/table/layout.h"

/* A column is given by its heading, as ng_heading spells it, or by its number from 1. */
struct ng_known_layout {
    const char *name; /* completes "in the layout of ..."; optional */
    enum ng_way way;
    bool na_is_name;      /* it has another mark for an empty cell */
    bool rule_names_ends; /* so its rule gives way to the caller's choice of columns */

    /* A file has the layout if it passes all of these that are not NULL. */
    const char *headings; /* separated by spaces: its header has each */
    bool (*fits_row)(const struct ng_preview *preview, int row); /* its first row of data */
    bool (*fits_comments)(const char *comments);

    /* Sources and their targets: first by name, and then by ids, which serve where the names have
     * gaps or merge nodes. The file must have one pair. Without any, they are found as in other
     * tables. */
    const char *ends;

    /* The first that the file has, or "none". Without any, the headings tell. */
    const char *sign[2], *weight[2];

    ng_row_rule rule;
    const char *rule_columns;

    netgrow_status (*prepare)(struct ng_load *load, struct ng_table_layout *layout); /* optional */
};

extern const struct ng_known_layout ng_known_layouts[];
extern const int ng_known_layout_count;

/* The known layout of a preview, or NULL. It places the header where the layout tells of one. */
const struct ng_known_layout *ng_recognize_layout(struct ng_load *load,
                                                  struct ng_table_layout *layout, bool *placed);

/* Says what it knows of the columns. If that includes the ends, the layout is then `declared`. */
netgrow_status ng_apply_layout(struct ng_load *load, const struct ng_known_layout *known,
                               struct ng_table_layout *layout);

#endif
