/*
 * A look at a swap before it is made. Most swaps are refused, and to make and undo one takes some
 * microseconds, for the neighbours of its hubs. Since a swap keeps the degrees, what it would do to
 * the commonest sums can be told from its small ends, twenty times faster.
 *
 * A forecast only spares hopeless trials. The values that count are those of
 * refine/incremental_statistics.h, so it may leave a sum out, or be a little off near mutual pairs.
 */
#ifndef NG_REWIRE_FORECAST_H
#define NG_REWIRE_FORECAST_H

#include "refine/incremental_statistics.h"
#include "rewire/arcs.h"
#include "rewire/steering.h"

enum ng_forecast_sum {
    NG_FORECAST_FFLS,
    NG_FORECAST_TRIANGLES,
    NG_FORECAST_CLUSTERING,
    NG_FORECAST_WEIGHTED_CLUSTERING,
    NG_FORECAST_PRODUCTS,
    NG_FORECAST_KNN,
    NG_FORECAST_INSIDE_LINKS,
    NG_FORECAST_BIFANS,
    NG_FORECAST_COREGULATING_PAIRS,
    NG_FORECAST_DISTINCT_SETS,
    NG_FORECAST_SUMS
};

struct ng_forecast {
    const struct ng_arcs *arcs;
    struct ng_incremental *statistics;

    /* With the degrees fixed, each of these aims is a straight line in one sum. */
    int count;
    struct ng_forecast_line {
        struct ng_aim *aim;
        enum ng_forecast_sum sum;
        double slope;
    } lines[NG_FORECAST_SUMS];
    unsigned sums; /* a bit for each that a line has */
};

/* Finds the lines of these aims, which have incremental recipes. */
void ng_forecast_prepare(struct ng_forecast *forecast, int count, struct ng_aim *const *aims);

/* What the swap of two arcs would add to each sum that has a line. */
void ng_forecast_changes(const struct ng_forecast *forecast, int32_t p, int32_t q,
                         double change[NG_FORECAST_SUMS]);

struct ng_cost_of_move ng_forecast_cost(const struct ng_forecast *forecast, int32_t p, int32_t q);

#endif
