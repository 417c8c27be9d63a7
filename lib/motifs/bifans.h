/* Bifans, found as pairs of wedges with the same two ends. */
#ifndef NG_MOTIFS_BIFANS_H
#define NG_MOTIFS_BIFANS_H

#include "motifs/dyads.h"

#include <netgrow/motifs.h>

/* Counts those whose two targets are the leaves of a downlink of the type. */
netgrow_status ng_count_bifans(netgrow_context *ctx, const netgrow_graph *graph,
                               netgrow_downlink_type type, int64_t *bifans);

netgrow_status ng_count_induced_bifans(netgrow_context *ctx, const netgrow_graph *graph,
                                       const struct ng_dyads *dyads, int64_t *bifans);

/* Sets marks[i] for each edge that lies in a bifan, where i is its place in graph->out. */
netgrow_status ng_mark_bifan_edges(netgrow_context *ctx, const netgrow_graph *graph, bool *marks);

#endif
