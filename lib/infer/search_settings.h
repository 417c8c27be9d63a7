/* The tuned numbers of the search, each with its reason. examples/calibrate.py shows what a change
 * does to the coverage of intervals and to the ranking. */
#ifndef NG_INFER_SEARCH_SETTINGS_H
#define NG_INFER_SEARCH_SETTINGS_H

/* clang-format off */

/* How many trials and rounds a space is worth. */
static const struct {
    int base_trials, trials_a_subspace, trials_a_dimension, trials_a_squared_dimension;
    int trials_a_further_candidate;
    int base_rounds, percent_of_dimensions_after_a_guess;
    double exploring_share, most_exploring_share, final_share;
    double precise_edges, least_trial_share;
} effort = {
    .base_trials = 800,               /* for the covariance of some forty features */
    .trials_a_subspace = 25,          /* to tell whether its integers and choices are any good */
    .trials_a_dimension = 200,        /* a regression needs trials for each of its slopes, */
    .trials_a_squared_dimension = 15, /* and each dimension also adds a round */
    .trials_a_further_candidate = 100, /* for the few rounds in which it is given a chance */
    .base_rounds = 6,                 /* to shrink the first region to a posterior */
    .percent_of_dimensions_after_a_guess = 70, /* a good start spares the first rounds */

    .exploring_share = 0.12,     /* of the budget: uniform trials only have to find the basins */
    .most_exploring_share = 0.5, /* many subspaces need more, but must leave room for rounds */
    .final_share = 0.25,         /* for the last steps, which give the value itself */

    /* The larger the networks of one model, the less they differ, so a step toward the tolerances
     * needs fewer trials. Beyond this many edges, over all models of a fit, it gets fewer. Steps that
     * infer, on which intervals rest, keep all. */
    .precise_edges = 7000,
    .least_trial_share = 0.25, /* a regression still needs more trials than it has slopes */
};

/* How many optima are followed, and when one is dropped. */
static const struct {
    int at_first, dimensions_for_one_more, subspaces_for_one_more, most_further, at_last;
    double narrowing_share, most_lag, further_lag_at_first, same_optimum_margin;
} candidates = {
    .at_first = 4,                /* few, since they share the trials of a round */
    .dimensions_for_one_more = 4, /* more dimensions hide more optima */
    .subspaces_for_one_more = 4,  /* and so do many subspaces, */
    .most_further = 24,           /* of which only a few can come near */
    .at_last = 2,                 /* a rival stays, so that intervals can span two optima */
    .narrowing_share = 0.5,       /* of the rounds, so that the last two get the later trials */
    .most_lag = 16,               /* in log evidence, whose estimates are off by a few units, */
    .further_lag_at_first = 4,    /* and by this many times more while the regions are wide */
    .same_optimum_margin = 2,     /* a typical point lies at a squared distance of n, or a bit more */
};

/* Standard deviations and distances, as shares of a parameter's range. */
static const struct {
    double first_region, between_starts, around_a_guess, prior, held, pressing;
} spread = {
    .first_region = 0.15,  /* two of them on either side span most of the range */
    .between_starts = 0.3, /* two of those: a nearer start would find the same optimum */
    .around_a_guess = 0.3, /* so that the uniform trials fill the guess's first region */
    .prior = 0.25,         /* weak: it decides only what the statistics leave open */
    .held = 1e-6,          /* so that all steps together stay within NG_AT_AN_END */
    .pressing = 1.5,       /* in its own standard deviations: half a normal law has its mean at 1.3 */
};

/* Factors of a region's covariance. */
static const struct {
    double trusted_in_a_round, widening, trusted_at_last, final_narrowing;
} covariance = {
    .trusted_in_a_round = 3, /* a linear emulator holds somewhat beyond the trials behind it */
    .widening = 2.4,         /* with that trust, a region settles at twice the posterior's */
    .trusted_at_last = 12,   /* intervals should hardly feel the region at all */
    .final_narrowing = 4,    /* the last steps keep to half the spread, and may go as far as all */
};

static const struct {
    int inferring_rounds, draws_a_round, draws_at_last, base_final_steps, averaged_final_steps;
} counts = {
    /* Earlier rounds, which only many dimensions have, go by the tolerances. Far from an optimum a
     * likelihood would favour whichever region is noisiest. */
    .inferring_rounds = 10,
    .draws_a_round = 300,      /* give a covariance to within a tenth */
    .draws_at_last = 2000,     /* leave fifty beyond each end of an interval */
    .base_final_steps = 3,     /* and one for each dimension, along which a ridge may bend */
    .averaged_final_steps = 3, /* the estimate is their mean, which lessens their noise */
};

/* When a whole model is given up. A true model that is merely noisy is safe, since chance explains
 * its errors. */
static const struct {
    double error_ratio;
    int misfit_rounds;
} giving_up = {
    .error_ratio = 1.5, /* to the least error of any model: more than later rounds make up */
    .misfit_rounds = 3, /* in a row, since one or two also happen on the way to an optimum */
};

/* clang-format on */

#endif
