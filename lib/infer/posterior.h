/* Which coordinates grew the observed network, by an emulator's synthetic likelihood (Wood 2010)?
 *
 * No model is true of a real network, so each feature may be off by a discrepancy. Their common
 * size is estimated, and their law has long tails. If the model is true they vanish. If it is not,
 * they decide the compromise: by the tolerances, and without regard to a feature that the model
 * cannot meet. */
#ifndef NG_INFER_POSTERIOR_H
#define NG_INFER_POSTERIOR_H

#include "infer/emulator.h"

/* Keeps a feature that never varies, or that repeats another, from counting without limit. It is a
 * tenth of a modest residual. */
#define NG_LEAST_DISCREPANCY 0.1

struct ng_posterior {
    int64_t count;
    double *draws;
    struct ng_normal moments; /* of the draws */
    bool misfit;              /* chance does not explain the residuals */
    double log_evidence;      /* up to a constant, under a uniform prior on the cube */
};

/* With room for `count` draws. It lasts as long as the simulator. */
netgrow_status ng_posterior_init(struct ng_simulator *simulator, int dimensions, int64_t count,
                                 struct ng_posterior *posterior);

/* Makes posterior->count draws. The emulator is trusted as far as the region with its covariance
 * times `trust`. */
netgrow_status ng_posterior_draw(const struct ng_simulator *simulator,
                                 const struct ng_subspace *subspace,
                                 const struct ng_emulator *emulator, const struct ng_normal *region,
                                 double trust, struct ng_posterior *posterior);

/* The log of the share of the cube that a posterior fills: the price of its parameters. */
netgrow_status ng_posterior_log_volume(netgrow_context *ctx, const struct ng_posterior *posterior,
                                       double *volume);

#endif
