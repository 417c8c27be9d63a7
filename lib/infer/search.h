/* Finding all the parameters that could have grown the observed network.
 *
 * Uniform trials give several starts. In each round a candidate simulates within its region, fits
 * an emulator to all trials there, and moves its region to the posterior, somewhat widened. The
 * region thus shrinks only as fast as the trials justify. Candidates that fall far behind, or that
 * meet a better one, stop. Those that are left are the separate optima. */
#ifndef NG_INFER_SEARCH_H
#define NG_INFER_SEARCH_H

#include "infer/posterior.h"

struct ng_candidate {
    int subspace;
    struct ng_normal region;
    struct ng_emulator emulator;
    struct ng_posterior posterior;
    double error; /* the mean ng_features_error of its latest trials */
};

/* The caller zeroes this. Its memory is the simulator's. */
struct ng_search {
    struct ng_simulator *simulator;
    int64_t budget;
    double trial_share; /* the share of their trials that steps by the tolerances take */
    int round, rounds;
    bool misspecified; /* the model is not true, so the search seeks its best compromise */
    int misfit_rounds; /* in a row, up to the last */
    bool abandoned;    /* another model is far ahead, so this one gets no further simulations */
    int started, count;
    struct ng_candidate *candidates; /* those that go on, the best first */
    double *estimate; /* the best point so far, in the subspace of the best candidate */
};

/* How many simulations a search of this space can put to good use. */
int64_t ng_search_effort(const struct ng_space *space);

/* Fails with NETGROW_ERROR_DATA if every point that it tried was too dense. */
netgrow_status ng_search_start(struct ng_simulator *simulator, int64_t budget,
                               struct ng_search *search);

/* One round, of search->rounds. After a failure the candidates can still be used. */
netgrow_status ng_search_advance(struct ng_search *search);

/* Whether a search that is under way cannot catch up with a model that has this error. */
bool ng_search_is_far_behind(const struct ng_search *search, double least_error);

/* Gives each candidate its whole posterior. It simulates nothing. */
netgrow_status ng_search_conclude(struct ng_search *search);

/* Moves the estimate so that the networks at that very point resemble the observed one. */
netgrow_status ng_search_refine_estimate(struct ng_search *search);

#endif
