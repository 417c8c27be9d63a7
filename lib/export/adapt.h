/* Changing a network as a tool demands. */
#ifndef NG_EXPORT_ADAPT_H
#define NG_EXPORT_ADAPT_H

#include "export/tools.h"

struct ng_adaptation {
    const struct ng_tool *tool;
    double activation; /* the chance of + for a sign that is drawn */
    int32_t most_regulators;
    uint64_t seed;

    /* The caller zeroes these. */
    int64_t drawn_signs, cycle_edges, cycle_loops, excess_edges, added_loops, dropped_nodes;
};

/* The result keeps the names. Each of its edges is + or -, and each of its nodes has an edge. */
netgrow_status ng_adapt(netgrow_context *ctx, const netgrow_graph *graph,
                        struct ng_adaptation *adaptation, netgrow_graph **adapted);

#endif
