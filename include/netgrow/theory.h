/**
 * What mm-fitness networks tend to as they grow, after Takemoto and Oosawa, "Modeling for evolving
 * biological networks with scale-free connectivity, hierarchical modularity, and disassortativity".
 *
 * The parameters are the model's: a >= 2, 1 <= m < a and xi >= 0. A degree here counts repeated
 * edges, so a node that was picked S times has degree (a - 1)(S + 1).
 */
#ifndef NETGROW_THEORY_H
#define NETGROW_THEORY_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The degree exponent, gamma = 1 + (a(a - 1) + m xi) / (m(a - 1 + xi)): the paper's Eq. 11.
 *
 * Result: the exponent.
 * Errors: NETGROW_ERROR_ARGUMENT for parameters that the model does not allow.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_theory_exponent(netgrow_context *ctx, int32_t a, int32_t m,
                                                   double xi, double *gamma);

/**
 * The exact limit of the degree distribution, the Waring law P(S) = B(S + d, gamma) / B(d, gamma -
 * 1) with d = (a - 1) / (a - 1 + xi). It has a row for each possible degree up to `max_degree`.
 * Columns: degree; probability; survival (the chance of at least that degree).
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for parameters that the model does not allow, or a negative
 * `max_degree`.
 * Cost: linear in the rows.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_theory_degrees(netgrow_context *ctx, int32_t a, int32_t m,
                                                  double xi, int32_t max_degree,
                                                  netgrow_table **table);

/**
 * The clustering of a node, C(k) = (a - 2) / (k - 1). It is exact when m is 1; otherwise modules
 * overlap and it is an approximation.
 *
 * Result: the coefficient; 0 for a degree below 2, and NaN for any other below a - 1.
 * Errors: NETGROW_ERROR_ARGUMENT for an `a` below 2, or a degree that is negative or NaN.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_theory_clustering(netgrow_context *ctx, int32_t a, double degree,
                                                     double *clustering);

/**
 * Estimates the degree exponent by the maximum likelihood of a Waring law, which has none of the
 * bias that a power law has on these degrees. `a` is the module size, or 0 for the smallest degree
 * plus 1. Fields: a; nodes; gamma; gamma_error (its standard error for independent degrees); d; ks
 * (the Kolmogorov-Smirnov distance).
 *
 * Result: the caller's record.
 * Errors: NETGROW_ERROR_ARGUMENT for an `a` that is 1 or negative; NETGROW_ERROR_DATA for a degree
 * that is not a positive multiple of a - 1, or a tail too light for a Waring law.
 * Cost: O(count), plus the distinct degrees for each step of the search.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_waring_fit(netgrow_context *ctx, int64_t count,
                                              const int64_t *degrees, int32_t a,
                                              netgrow_table **record);

/**
 * netgrow_waring_fit() on the degrees of a graph, each edge counted with its multiplicity and
 * self-loops left out.
 *
 * Result: the caller's record.
 * Errors: as for netgrow_waring_fit().
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_waring_fit_graph(netgrow_context *ctx,
                                                    const netgrow_graph *graph, int32_t a,
                                                    netgrow_table **record);

#ifdef __cplusplus
}
#endif

#endif
