/* Holding a network against an ensemble of a model. */
#ifndef NG_INFER_COMPARE_H
#define NG_INFER_COMPARE_H

#include "core/bytes.h"
#include "ensemble/observation.h"
#include "ensemble/results.h"
#include "models/model.h"

struct ng_comparison_row {
    const struct ng_statistic *statistic;
    double observed, median, low, high, p, difference, difference_sd;
    bool misfit;
};

struct ng_comparison_plan {
    const char *statistics;            /* as for ng_select */
    const struct ng_selection *fitted; /* of a fit, whose checks are then compared too; else NULL */
    enum ng_observation observation;
    int64_t replicates, xmin;
    uint64_t seed;
    double excess;                  /* as for a ng_growth_request */
    netgrow_graph *const *networks; /* in place of a model: the replicates, cut like the real one */
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_comparison {
    const char *model; /* its name; NULL for ready networks */
    struct ng_selection *selection;
    struct ng_results observed, grown;
    int row_count;
    struct ng_comparison_row *rows;
};

/* The network as a model can be held against it: the undirected view for an undirected model. */
netgrow_status ng_view_for_model(netgrow_context *ctx, const netgrow_graph *graph,
                                 const netgrow_model *model, netgrow_graph **view);

/* `graph` is the part that the plan's observation leaves, in the view for the model. */
netgrow_status ng_compare(netgrow_context *ctx, const netgrow_graph *graph,
                          const netgrow_model *model, const struct ng_comparison_plan *plan,
                          struct ng_comparison *comparison);
void ng_comparison_free(struct ng_comparison *comparison);

#define NG_COMPARISON_COLUMNS                                                                      \
    "statistic:t observed:r median:r low:r high:r p:r difference:r difference_sd:r verdict:t"

enum {
    NG_COMPARISON_CELLS = 9
};

void ng_comparison_cells(const struct ng_comparison_row *row, struct ng_cell *cells);

/* Appends the sentences that say where the model does not fit. */
netgrow_status ng_comparison_verdict(netgrow_context *ctx, const struct ng_comparison *comparison,
                                     netgrow_bytes *text);

#endif
