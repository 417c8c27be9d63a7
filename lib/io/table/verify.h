/* The one validator of rows, for edge lists, SIF, GMT and adjacency lists alike. */
#ifndef NG_IO_TABLE_VERIFY_H
#define NG_IO_TABLE_VERIFY_H

#include "io/table/layout.h"

enum {
    NG_CHECKED_COLUMNS = 64
};

/* What the cells of a table hold, as learnt from its rows. */
struct ng_shape {
    int source, target;
    bool lists;
    int rows, width;
    struct ng_column_profile column[NG_CHECKED_COLUMNS];
};

enum ng_fit {
    NG_FITS,
    NG_IS_ODD,      /* it is a footer, or follows a gap and is unlike the rows above */
    NG_HEADS_TABLE, /* it is the header of another table */
    NG_HEADS_EDGES, /* that of another table of edges */
    NG_MISFITS      /* a cell holds what no end can */
};

/* Of the preview, from the first row of data on. */
void ng_learn_shape(const struct ng_table_layout *layout, struct ng_shape *shape);

/* Judges the cells of a row, and gives the one that misfits. */
enum ng_fit ng_fit_row(const struct ng_shape *shape, const struct ng_span *cells, int count,
                       bool after_break, int *culprit);

/* Whether no row of the preview misfits the layout. */
bool ng_survives(const struct ng_table_layout *layout);

/* Drops from the preview what follows the end of its first table. */
void ng_cut_preview(struct ng_table_layout *layout);

/* For a flushed load: what only all the names together give away. */
netgrow_status ng_verify_names(struct ng_load *load, const struct ng_table_layout *layout);

#endif
