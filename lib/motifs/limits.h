/* What a graph must be for its motifs to be counted. */
#ifndef NG_MOTIFS_LIMITS_H
#define NG_MOTIFS_LIMITS_H

#include "graph/graph.h"

#include <netgrow/motifs.h>

enum {
    NG_DOWNLINK_TYPES = 3
};

/* Fails unless the graph is small enough for counts of 64 bits. */
netgrow_status ng_require_countable(netgrow_context *ctx, const netgrow_graph *graph);

/* Fails unless it is also directed. */
netgrow_status ng_require_motifs(netgrow_context *ctx, const netgrow_graph *graph, const char *job);

#endif
