/* The statistics of the undirected simple graph that are one number each. */
#ifndef NG_STATS_STRUCTURE_H
#define NG_STATS_STRUCTURE_H

#include "stats/spectra.h"

struct ng_structure {
    int64_t max_degree;
    double degree_entropy, mean_clustering, transitivity, assortativity, mean_knn,
        weighted_clustering;
};

/* Only the statistics that the measured parts of the spectra suffice for are meaningful. */
struct ng_structure ng_structure_of(const struct ng_spectra *spectra);

#endif
