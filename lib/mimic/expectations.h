/* What the statistics of a look-alike should be, at its size and under its constraints. */
#ifndef NG_MIMIC_EXPECTATIONS_H
#define NG_MIMIC_EXPECTATIONS_H

#include "models/profile.h"
#include "refine/goals.h"

/* The look-alikes' nodes over the real ones. */
double ng_size_ratio(const struct ng_profile_values *real,
                     const struct ng_constraints *constraints);

/* The real share of signs, completed if few signs are known; NaN if the profile lacks it. */
double ng_sign_target(const struct ng_profile_values *real, const char *name);

/* Of the wiring, but for those with an upkeep that is `left_out`. */
void ng_choose_goals(const struct ng_profile_values *real, const struct ng_constraints *constraints,
                     unsigned left_out, struct ng_goals *goals);

struct ng_expectation {
    double
        value; /* NaN if one network cannot tell it at this size; of a distribution's distance, 0 */
    double gap; /* up to which a look-alike matches */
};

struct ng_expectation ng_expectation_of(const struct ng_profile_values *real,
                                        const struct ng_profile_row *row, double size_ratio);

/* Whether a constraint changes something that the statistic rests on. The number of TFs is a
 * constraint only if it was chosen. */
bool ng_is_constrained(const struct ng_statistic *statistic, const struct ng_profile_values *real,
                       const struct ng_constraints *constraints, bool tfs_are_chosen);

#endif
