/* Numbers for how a directed network behaves. Like all statistics they ignore weights. The seed
 * gives the default kinetics and the unknown signs, as it does in a simulation. A mean without
 * cases is NaN. */
#ifndef NG_DYNAMICS_READ_OUTS_H
#define NG_DYNAMICS_READ_OUTS_H

#include "dynamics/kinetics.h"

/* A gene responds to a knockout if its log2 level changes by at least this, which is 7%. */
#define NG_LEAST_RESPONSE 0.1

/* The graph must have a node. */
netgrow_status ng_read_out_kinetics(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                                    netgrow_kinetics **kinetics);

/* The caller zeroes this before, and frees `effect` afterwards. */
struct ng_knockouts {
    int32_t *effect;      /* by gene: the other genes that respond to its knockout */
    double mean_effect;   /* over the TFs */
    double response_time; /* over all responses: until the gene is first halfway to its new level */
};

/* Without `is_timed`, the response time is NaN. */
netgrow_status ng_knock_out_each(netgrow_context *ctx, const netgrow_kinetics *k, bool is_timed,
                                 struct ng_knockouts *knockouts);

/* The mean over genes of the standard deviation of the level among cells, over its mean. */
netgrow_status ng_expression_noise(netgrow_context *ctx, const netgrow_kinetics *k, uint64_t seed,
                                   double *noise);

/* The mean number of genes whose next state changes when one gene of a random state is flipped. A
 * gene is on if some activator is, or it has none, and no repressor is. */
netgrow_status ng_boolean_sensitivity(netgrow_context *ctx, const netgrow_graph *graph,
                                      uint64_t seed, double *sensitivity);

#endif
