/* Fitting one model: its parameters with their uncertainty, and its agreement on fresh simulations.
 */
#ifndef NG_INFER_ESTIMATE_H
#define NG_INFER_ESTIMATE_H

#include "infer/compare.h"
#include "infer/search.h"
#include "infer/synthetic_likelihood.h"

struct ng_interval {
    bool fitted, determined;
    double error, low, high;
    bool at_edge; /* it would be determined, but the truth may lie beyond the searched range */
    bool is_confounded_with[NG_DAMAGE_COUNT];
};

/* The caller zeroes this before and frees it afterwards. It must not move once it has started. */
struct ng_estimate {
    netgrow_model *model;           /* where the search starts, and then where it ends */
    char *name;                     /* which no other estimate of the fit has */
    bool *fixed;                    /* by parameter: whether to leave it alone */
    struct ng_search_range *ranges; /* those of the model's kind, unless they were widened */
    struct ng_selection *fitted;
    struct ng_space space;

    netgrow_graph *view;
    struct ng_features features;
    struct ng_simulator simulator;
    struct ng_search search;

    struct ng_interval *interval; /* by parameter */
    int fitted_count, optima;
    bool abandoned;
    int64_t simulations;             /* those of the simulator count once it is freed */
    struct ng_comparison comparison; /* empty, and `agreement` has only its error, if unfinished */
    struct ng_agreement agreement;
    double log_volume; /* of the posterior, among all that was searched */
    double score;
};

/* Each stage of a fit derives a seed of its own. */
enum {
    NG_SEARCH_STAGE,
    NG_FRESH_STAGE,
    NG_EXTRACTION_STAGE
};

/* What all models of a fit share. */
struct ng_fit_setting {
    const netgrow_graph *part;
    enum ng_observation observation;
    uint64_t seed;
    int models;
    struct ng_fit_progress progress;
};

/* `model`, `name`, `fixed` and `ranges` must be set. `statistics` is as for ng_select. It simulates
 * nothing. */
netgrow_status ng_estimate_prepare(netgrow_context *ctx, const struct ng_fit_setting *setting,
                                   const char *statistics, struct ng_estimate *estimate);

netgrow_status ng_estimate_start(netgrow_context *ctx, struct ng_fit_setting *setting,
                                 int64_t budget, struct ng_estimate *estimate);

/* After the rounds of the search: all that takes further simulations. */
netgrow_status ng_estimate_finish(netgrow_context *ctx, const struct ng_fit_setting *setting,
                                  int64_t replicates, struct ng_estimate *estimate);

/* In its place, for a search that has started and was cancelled. `ctx` must not be. */
netgrow_status ng_estimate_conclude_unfinished(netgrow_context *ctx, struct ng_estimate *estimate);

/* Frees what only the search needed, after which the estimate may move. */
void ng_estimate_free_search(struct ng_estimate *estimate);
void ng_estimate_free(struct ng_estimate *estimate);

/* Whether the observed network could be one of the model's, in all fitted statistics together. */
bool ng_estimate_fits(const struct ng_estimate *estimate);

#endif
