/* Shares: those of a distribution of whole numbers, and the likely one of activation. */
#ifndef NG_STATS_SHARES_H
#define NG_STATS_SHARES_H

#include "core/table.h"

/* Completes a table whose second column counts the items that have each of the ascending values
 * in its first: adds the columns probability and at_least. */
netgrow_status ng_add_shares(netgrow_context *ctx, netgrow_table *distribution);

/* Before any sign is seen, activation is taken to be as likely as repression, with the weight of
 * ten known signs. One repression then gives 5/11, and a hundred signs have nine tenths of the say.
 */
#define NG_PRIOR_ACTIVATION 0.5
#define NG_PRIOR_SIGNS 10.0

/* The chance that an edge of unknown sign activates, given what ng_activation_share found: the mean
 * of the beta posterior. */
double ng_likely_activation(double share, double known);

#endif
