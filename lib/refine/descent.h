/* Bringing a network nearer to its goals by as few moves as will do. No component is cut in two,
 * and every TF keeps a target. */
#ifndef NG_REFINE_DESCENT_H
#define NG_REFINE_DESCENT_H

#include "refine/incremental_statistics.h"
#include "refine/moves.h"

/* `kinds` ends with a NULL `draw`. Leaves the exact values in the goals. */
netgrow_status ng_descend(struct ng_incremental *statistics, struct ng_move_sampler *sampler,
                          const struct ng_move_kind *kinds, struct ng_goals *goals);

#endif
