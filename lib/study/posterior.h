/*
 * Which parameters grew this very network, if the model is true?
 *
 * The median network is a poor guide where chance decides much: under duplication the first few
 * steps set the density. So this simulates around the search's result, keeps the trials that came
 * nearest, and regresses their parameters on their misses (approximate Bayesian computation:
 * Beaumont, Zhang and Balding 2002).
 */
#ifndef NG_STUDY_POSTERIOR_H
#define NG_STUDY_POSTERIOR_H

#include "study/simulator.h"

enum {
    NG_POSTERIOR_BATCH = 800, /* it takes one or two */
    NG_POSTERIOR_DRAWS = 300,
    NG_POSTERIOR_DIMENSIONS = 4, /* with more, no trial comes near */
    NG_POSTERIOR_CELLS = 3
};

struct ng_posterior {
    const struct ng_cell_space *cell;
    bool plausible; /* the observed network lies among the trials; if not, the rest means nothing */
    double log_evidence;
    double at[NG_MAX_DIMENSIONS];
    double draws[NG_POSTERIOR_DRAWS][NG_POSTERIOR_DIMENSIONS];
};

netgrow_status ng_posterior_near(struct ng_simulator *simulator, const struct ng_cell_space *cell,
                                 const double *at, struct ng_posterior *posterior);

#endif
