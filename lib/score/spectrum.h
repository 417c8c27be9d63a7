/* The first principal components of genes that are scaled alike. */
#ifndef NG_SCORE_SPECTRUM_H
#define NG_SCORE_SPECTRUM_H

#include "score/correlation.h"

enum {
    NG_MAIN_COMPONENTS = 10,
    NG_COMPONENTS = 25
};

/* Gives each component's share of the variance, and for each gene the share of its own that the
 * main ones explain. A component that does not stand out from the later ones comes out a little
 * low. */
netgrow_status ng_find_components(netgrow_context *ctx, const struct ng_standard_scores *z,
                                  double share[NG_COMPONENTS], double *explained);

#endif
