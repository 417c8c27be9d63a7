/* The arithmetic of downlinks by type. */
#ifndef NG_MOTIFS_DOWNLINKS_H
#define NG_MOTIFS_DOWNLINKS_H

#include "motifs/dyads.h"
#include "motifs/limits.h"
#include "stats/degrees.h"

/* The targets of one root. */
struct ng_targets {
    int32_t tfs, genes;
};

netgrow_status ng_require_downlink_type(netgrow_context *ctx, netgrow_downlink_type type);

/* Makes an array by root, which the caller frees whether the call succeeds or not. */
netgrow_status ng_count_targets(netgrow_context *ctx, const netgrow_graph *graph,
                                struct ng_targets **targets);

/* Whether a downlink with this many TF leaves is of the type. */
static inline bool ng_type_admits(netgrow_downlink_type type, int tf_leaves)
{
    return type == NETGROW_DOWNLINK_ALL || (int)type == tf_leaves;
}

/* The downlinks of the type that have this root. */
static inline int64_t ng_rooted_downlinks(struct ng_targets root, netgrow_downlink_type type)
{
    return ng_type_admits(type, 0) * ng_pairs_of(root.genes) +
           ng_type_admits(type, 1) * (int64_t)root.genes * root.tfs +
           ng_type_admits(type, 2) * ng_pairs_of(root.tfs);
}

/* The downlinks of the type that have this root and one given target of it as a leaf. */
static inline int64_t ng_leaf_downlinks(struct ng_targets root, bool leaf_is_tf,
                                        netgrow_downlink_type type)
{
    return ng_type_admits(type, leaf_is_tf) * (root.genes - !leaf_is_tf) +
           ng_type_admits(type, leaf_is_tf + 1) * (root.tfs - leaf_is_tf);
}

/* The downlinks of the type that have one of u and v as their root and the other as a leaf, given
 * the ways from u to v. */
static inline int64_t ng_rooted_in_pair(const netgrow_graph *graph,
                                        const struct ng_targets *targets,
                                        netgrow_downlink_type type, int32_t u, int32_t v,
                                        unsigned ways)
{
    int64_t count = 0;
    if (ways & NG_FORTH)
        count += ng_leaf_downlinks(targets[u], ng_is_tf(graph, v), type);
    if (ways & NG_BACK)
        count += ng_leaf_downlinks(targets[v], ng_is_tf(graph, u), type);
    return count;
}

/* Writes, for every node, how many downlinks of the type contain it. */
netgrow_status ng_downlink_participation(netgrow_context *ctx, const netgrow_graph *graph,
                                         netgrow_downlink_type type, int64_t *participation);

#endif
