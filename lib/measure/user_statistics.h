/* The statistics that a user has given to a context. */
#ifndef NG_MEASURE_USER_STATISTICS_H
#define NG_MEASURE_USER_STATISTICS_H

#include "measure/statistics.h"

enum {
    NG_STATISTIC_NAME_SIZE = 64
};

/* A row with the room for its name. */
struct ng_user_statistic {
    struct ng_statistic row;
    char name[NG_STATISTIC_NAME_SIZE];
};

void ng_user_statistic_copy(const struct ng_statistic *row, struct ng_user_statistic *copy);

/* Those of the context, or of the nearest one above it that has any. */
int ng_user_statistic_count(const netgrow_context *ctx);
const struct ng_statistic *ng_user_statistic(const netgrow_context *ctx, int index);

/* NULL if there is none. */
const struct ng_statistic *ng_user_statistic_named(const netgrow_context *ctx, struct ng_span name);

/* For values that were measured elsewhere: gives the context a row without a value for each name in
 * a list with commas that is not built in. */
netgrow_status ng_declare_statistics(netgrow_context *ctx, const char *list);

netgrow_status ng_call_statistic(netgrow_context *ctx, const struct ng_statistic *statistic,
                                 const netgrow_graph *graph, double *value);

#endif
