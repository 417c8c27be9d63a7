/* How the TFs of a directed network work: who regulates them, with whom they share targets, and
 * with which signs. A share without cases is NaN. */
#ifndef NG_STATS_REGULATORS_H
#define NG_STATS_REGULATORS_H

#include "graph/graph.h"

/* A TF is pure if nine in ten of its signed targets have one sign, and it takes five to tell. */
enum {
    NG_LEAST_SIGNED_TARGETS = 5
};

static inline bool ng_is_pure(int64_t of_one_sign, int64_t signed_targets)
{
    return signed_targets >= NG_LEAST_SIGNED_TARGETS &&
           10 * NG_MAX(of_one_sign, signed_targets - of_one_sign) >= 9 * signed_targets;
}

/* Over the edges and self-loops that are + or -, which are `known`. */
double ng_activation_share(const netgrow_graph *graph, int64_t *known);

struct ng_regulators {
    double root_tf_share, tf_edge_share;
    double activation_share, pure_tf_share, repressing_loop_share;
    int64_t signed_edges, signed_tfs, signed_loops; /* the cases of those three */
    int64_t large_tfs; /* those that would be cases if all signs were known */
};

netgrow_status ng_regulators(netgrow_context *ctx, const netgrow_graph *graph,
                             struct ng_regulators *regulators);

/* A promoter is a set of regulators. */
struct ng_promoters {
    double share;             /* the distinct ones, over the nodes */
    double twin_uplink_share; /* of the uplinks, those lost if each had only one node */
};

netgrow_status ng_promoters(netgrow_context *ctx, const netgrow_graph *graph,
                            struct ng_promoters *promoters);

struct ng_partners {
    int64_t coregulating_pairs;
    double overlap, regulon_overlap; /* the mean over TFs, and over their edges */
    double hub_overlap;              /* and by ng_hub_weight */
};

/* A TF of half the targets counts a sixteenth, so the greatest few outweigh all others. */
static inline double ng_hub_weight(double targets)
{
    return targets * targets * targets * targets;
}

netgrow_status ng_partners(netgrow_context *ctx, const netgrow_graph *graph,
                           struct ng_partners *partners);

#endif
