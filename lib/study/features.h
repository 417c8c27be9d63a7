/* The numbers that a fit matches. Each is scaled so that a miss of 1 is a modest one. */
#ifndef NG_STUDY_FEATURES_H
#define NG_STUDY_FEATURES_H

#include "study/profile.h"

enum {
    NG_MAX_FEATURES = 40
};

struct ng_features {
    int count;
    struct ng_feature {
        bool is_share;
        int which;         /* an ng_statistic, or the ng_node_value of a share */
        int64_t threshold; /* a share is of the values up to this */
        double knee;       /* a statistic is taken as log(x + knee), or as it is if this is 0 */
        double observed, unit;
        double worth; /* the shares of one distribution overlap, so each counts as less than one */
    } of[NG_MAX_FEATURES];
};

void ng_features_choose(const struct ng_profile *observed, bool directed,
                        struct ng_features *features);

/* How far a network is from the observed one in each feature. */
void ng_features_misses(const struct ng_features *features, const struct ng_profile *profile,
                        double *miss);

bool ng_statistic_is_fitted(enum ng_statistic statistic, bool directed);

#endif
