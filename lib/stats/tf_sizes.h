/* TFs by their number of targets, and the signs of each size. */
#ifndef NG_STATS_TF_SIZES_H
#define NG_STATS_TF_SIZES_H

#include "graph/graph.h"

/* The top TF has the most targets. The others, by falling size, have a third of the remaining edges
 * each. TFs of one size are never parted. */
enum ng_tf_size {
    NG_TOP_TF,
    NG_LARGE_TFS,
    NG_MEDIUM_TFS,
    NG_SMALL_TFS,
    NG_TF_SIZES
};

/* The caller zeroes this. Self-loops do not count. */
struct ng_tf_sizes {
    int32_t least_targets[NG_TF_SIZES];
    int64_t edges[NG_TF_SIZES], signed_edges[NG_TF_SIZES], activating[NG_TF_SIZES];
};

netgrow_status ng_tf_sizes(netgrow_context *ctx, const netgrow_graph *graph,
                           struct ng_tf_sizes *sizes);

static inline enum ng_tf_size ng_size_of_tf(const struct ng_tf_sizes *sizes, int32_t targets)
{
    enum ng_tf_size size = NG_TOP_TF;
    while (size < NG_SMALL_TFS && targets < sizes->least_targets[size])
        size++;
    return size;
}

#endif
