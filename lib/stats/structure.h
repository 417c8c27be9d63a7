/* The statistics of the undirected simple graph that are one number each. */
#ifndef NG_STATS_STRUCTURE_H
#define NG_STATS_STRUCTURE_H

#include "stats/spectra.h"

struct ng_structure {
    int32_t max_degree;
    double degree_entropy, mean_clustering, transitivity, assortativity;
};

netgrow_status ng_measure_structure(netgrow_context *ctx, const netgrow_graph *graph,
                                    struct ng_structure *structure);

/* The same from a graph's spectra, for a caller who needs both. */
struct ng_structure ng_structure_of(const struct ng_spectra *spectra);

#endif
