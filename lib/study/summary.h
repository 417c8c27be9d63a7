/* The statistics of netgrow_summary, by number. */
#ifndef NG_STUDY_SUMMARY_H
#define NG_STUDY_SUMMARY_H

#include "core/table.h"
#include "stats/spectra.h"

enum ng_statistic {
    NG_NODES,
    NG_EDGES,
    NG_SELF_LOOPS,
    NG_COMPONENTS,
    NG_MAX_DEGREE,
    NG_DEGREE_ENTROPY,
    NG_MEAN_CLUSTERING,
    NG_TRANSITIVITY,
    NG_ASSORTATIVITY,
    NG_TFS, /* from here on, of directed networks only */
    NG_MAX_OUT_DEGREE,
    NG_MAX_IN_DEGREE,
    NG_MUTUAL_PAIRS,
    NG_DOWNLINKS,
    NG_DOWNLINKS_TGG,
    NG_DOWNLINKS_TTG,
    NG_DOWNLINKS_TTT,
    NG_UPLINKS,
    NG_THREE_CHAINS,
    NG_FFLS,
    NG_BIFANS,
    NG_STATISTICS
};

extern const char *const ng_statistic_names[NG_STATISTICS];

static inline int ng_statistic_count(bool directed)
{
    return directed ? NG_STATISTICS : NG_TFS;
}

/* Those that do not apply are NaN. `spectra` starts empty and gets the graph's; the caller frees
 * it whether this succeeds or not. */
netgrow_status ng_summarize(netgrow_context *ctx, const netgrow_graph *graph,
                            struct ng_spectra *spectra, double value[NG_STATISTICS]);

enum ng_node_value {
    NG_IN_DEGREE,
    NG_OUT_DEGREE,
    NG_TOTAL_DEGREE,
    NG_DOWNLINK_PARTICIPATION,
    NG_FFL_PARTICIPATION,
    NG_NODE_VALUES
};

/* Writes one for each node. */
netgrow_status ng_node_values(netgrow_context *ctx, const netgrow_graph *graph,
                              enum ng_node_value which, int64_t *values);

#endif
