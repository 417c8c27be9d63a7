#include "stats/fringe.h"

#include <math.h>

netgrow_status ng_fringe(netgrow_context *ctx, const struct ng_adjacency *neighbors,
                         struct ng_fringe *fringe)
{
    int64_t stars = 0, all_leaves = 0, linked = 0, work = 0;
    double crowding = 0, reciprocals = 0;
    for (int32_t v = 0; v < neighbors->rows; v++) {
        int64_t degree = ng_degree(neighbors, v), leaves = 0;
        double own = 0;
        NG_PASS(ng_poll_after(ctx, &work, 1 + degree));
        if (degree == 0)
            continue;
        for (const int32_t *u = ng_row(neighbors, v); u < ng_row(neighbors, v + 1); u++) {
            leaves += ng_degree(neighbors, *u) == 1;
            own += 1.0 / ng_degree(neighbors, *u);
        }
        linked++;
        all_leaves += leaves;
        stars += ng_is_fringe_star(leaves, degree);
        crowding += ng_crowding(leaves, degree);
        reciprocals += own / (double)degree;
    }
    *fringe = (struct ng_fringe){stars, all_leaves > 0 ? crowding / (double)all_leaves : NAN,
                                 linked > 0 ? (double)linked / reciprocals : NAN};
    return NETGROW_OK;
}
