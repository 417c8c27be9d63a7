/* Changing a network as a tool demands. */
#ifndef NG_EXPORT_ADAPT_H
#define NG_EXPORT_ADAPT_H

#include "export/changes.h"
#include "export/tools.h"

struct ng_adaptation {
    const struct ng_tool *tool;
    double activation; /* the chance of + for a sign that is drawn; NaN to follow the network */
    int32_t most_regulators;
    uint64_t seed;
    struct ng_changes changes;
};

/* The result keeps the names. Each of its edges is + or -, and each of its nodes has an edge. If
 * the tool needs strengths, or takes them and the graph has weights, each edge has a positive
 * weight. Free the result even on failure. */
netgrow_status ng_adapt(netgrow_context *ctx, const netgrow_graph *graph,
                        struct ng_adaptation *adaptation, netgrow_graph **adapted);

#endif
