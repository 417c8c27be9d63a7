/* The record of all that an export changes in a network. */
#ifndef NG_EXPORT_CHANGES_H
#define NG_EXPORT_CHANGES_H

#include "bundle/bundle.h"
#include "graph/graph.h"

#define NG_CHANGES_FILE "changes.tsv"

enum ng_export_change {
    NG_CYCLE_EDGE_CUT,
    NG_SELF_LOOP_CUT,
    NG_EXCESS_EDGE_CUT,
    NG_SIGN_DRAWN,
    NG_SIGN_FROM_WEIGHT,
    NG_WEIGHT_FILLED,
    NG_SELF_LOOP_ADDED,
    NG_NODE_ADDED,
    NG_NODE_DROPPED,
    NG_CHANGES
};

struct ng_changes {
    netgrow_table *list; /* a row for each */
    int64_t count[NG_CHANGES];
};

/* The list becomes a part of the bundle. */
netgrow_status ng_changes_new(netgrow_context *ctx, netgrow_bundle *bundle,
                              struct ng_changes *changes);

/* Of a node, if the target is NULL. */
netgrow_status ng_note_change(netgrow_context *ctx, struct ng_changes *changes,
                              enum ng_export_change change, const char *source, const char *target,
                              int sign);

struct ng_adaptation;

/* Fills in the record that netgrow_export() gives. */
netgrow_status ng_summarize_changes(netgrow_context *ctx, const struct ng_adaptation *adaptation,
                                    const netgrow_graph *graph, const netgrow_graph *adapted,
                                    netgrow_table *record);

#endif
