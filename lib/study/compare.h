/* Holding a network against an ensemble of a model. */
#ifndef NG_STUDY_COMPARE_H
#define NG_STUDY_COMPARE_H

#include "core/bytes.h"
#include "study/profile.h"

enum ng_row_kind {
    NG_ROW_STATISTIC,
    NG_ROW_EXPONENT,
    NG_ROW_DISTANCE
};

struct ng_comparison_row {
    enum ng_row_kind kind;
    int which; /* an ng_statistic, or else an ng_node_value */
    const char *name;
    double observed, median, low, high, p, difference, difference_sd;
    bool misfit;
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_comparison {
    const char *model;
    bool directed;
    int64_t replicates;
    struct ng_profile *profiles; /* those of the replicates, and then the observed one */
    int row_count;
    struct ng_comparison_row rows[NG_STATISTICS + 2 * NG_NODE_VALUES];
};

netgrow_status ng_compare(netgrow_context *ctx, const netgrow_graph *graph,
                          const netgrow_model *model, int64_t replicates, int64_t xmin,
                          uint64_t seed, struct ng_comparison *comparison);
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
