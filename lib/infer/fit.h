/* The inside of a fit. */
#ifndef NG_INFER_FIT_H
#define NG_INFER_FIT_H

#include "infer/estimate.h"

#include <netgrow/fit.h>

/* Below these, most statistics are undefined or 0. */
enum {
    NG_LEAST_FITTED_NODES = 20,
    NG_LEAST_FITTED_EDGES = 10
};

struct netgrow_fit {
    int count;
    struct ng_estimate
        *estimates;          /* some may be empty; in the end none is, and the best is first */
    netgrow_bytes *left_out; /* a sentence for each model that could not be fitted */
    double effort;           /* that the budget allowed each search, against what it is worth */
    bool finished;
    netgrow_table *ranking, *parameters, *statistics, *summary;
    netgrow_bytes *verdict;
};

/* Makes the tables and the verdict of ranked estimates. */
netgrow_status ng_fit_report(netgrow_context *ctx, const netgrow_graph *graph,
                             enum ng_observation observation, netgrow_fit *fit);

#endif
