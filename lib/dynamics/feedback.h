/*
 * The guard on cycles, and the proof that kinetics have one steady state.
 *
 * A gene's gain g is the steepest slope of its signal against its input, whatever the basal rate.
 * A gene that represses itself with the weight w passes on at most g / (1 + |w| g), so that loop
 * needs no guard. Let M hold gain_i |weight_ij| for the other edges of a strong component. If
 * M r < r for some positive r, then the map from signals to signals contracts in the norm
 * max |s_i| / r_i. It has one fixed point under any shifts and with any genes held, and since the
 * range in which each level ends up contracts in the same way, the dynamics reach it.
 */
#ifndef NG_DYNAMICS_FEEDBACK_H
#define NG_DYNAMICS_FEEDBACK_H

#include "dynamics/kinetics.h"

/* Sets `kept` to the shares of the weights with which every component contracts, and whose product
 * is about the greatest. It leaves the weights to the caller. */
netgrow_status ng_guard_feedback(netgrow_context *ctx, netgrow_kinetics *k);

/* Sets the fields that kinetics.h lists for it. */
netgrow_status ng_judge_feedback(netgrow_context *ctx, netgrow_kinetics *k);

#endif
