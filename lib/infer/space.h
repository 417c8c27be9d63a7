/* The parameters that a fit may move. A subspace fixes the integers and choices, and its reals are
 * the coordinates of a unit cube. So is a user's integer of many values, which is then rounded. */
#ifndef NG_INFER_SPACE_H
#define NG_INFER_SPACE_H

#include "core/pool.h"
#include "models/model.h"

enum {
    /* Each takes some hundred simulations, so the default budget could not search more. */
    NG_MAX_SUBSPACES = 1000
};

/* A fit looks where the model's kind says, and for the coverage of edges and the false ones. */
static inline int ng_range_count(const netgrow_model *model)
{
    return model->kind->search_count + 2;
}

/* The caller frees them. */
netgrow_status ng_search_ranges(netgrow_context *ctx, const netgrow_model *model,
                                struct ng_search_range **ranges);

/* A coordinate this near to an end gives that very end. */
#define NG_AT_AN_END 1e-4

struct ng_subspace {
    netgrow_model model; /* a view, with values of its own */
    int dimensions;
    struct ng_search_range *axis;
};

/* NG_EDGE_COVERAGE or NG_FALSE_EDGES, or below 0 for an axis of the model's own. */
static inline int ng_damage_along(const struct ng_subspace *subspace,
                                  const struct ng_search_range *axis)
{
    return axis->parameter - ng_first_of_observation(&subspace->model);
}

/* The caller zeroes this before and frees it afterwards. */
struct ng_space {
    bool *searched; /* by parameter */
    int count, max_dimensions;
    struct ng_subspace *subspaces;
    double *guess; /* by parameter; NULL if the model has none */
    struct ng_pool pool;
};

/* Of the values of the integers and choices that are not fixed. */
double ng_space_combinations(const netgrow_model *model, const struct ng_search_range *ranges,
                             const bool *fixed);

/* Lists the subspaces in which the model can grow to the size of `graph` and every fixed parameter
 * applies. `fixed` goes by parameter. */
netgrow_status ng_space_list(netgrow_context *ctx, const netgrow_model *model,
                             const struct ng_search_range *ranges, const bool *fixed,
                             const netgrow_graph *graph, struct ng_space *space);
void ng_space_free(struct ng_space *space);

/* To the digits that a model file shows, and to more where the range is narrow. */
double ng_rounded_within(const struct ng_search_range *range, double value);

double ng_coordinate_of(const struct ng_search_range *axis, double value);

/* Writes the value of every parameter at a point of the cube. */
void ng_subspace_values(const struct ng_subspace *subspace, const double *at, double *values);

#endif
