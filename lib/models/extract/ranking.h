/* Draws from the best of a changing population, whose gains all fall as the set grows. */
#ifndef NG_MODELS_EXTRACT_RANKING_H
#define NG_MODELS_EXTRACT_RANKING_H

#include "core/random.h"

/* Nodes of one degree and one number of links into the set have the same gain. */
struct ng_gain_group {
    int64_t id;
    int32_t degree, links, size;
    enum {
        NG_SURELY_BEST,
        NG_BORDERLINE,
        NG_SURELY_NOT_BEST
    } zone;
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_gain_ranking {
    double arcs, links, fraction; /* M and U of the formula, and the share that is best */
    int64_t nodes;
    int32_t *slot; /* by id: 1 + the place in `groups`, or 0 */
    struct ng_gain_group *groups;
    int64_t count, capacity;

    /* The zones hold for a period, while the set's sum of degrees goes from `start` to `end`. */
    int64_t start, end, length;
    double high, low; /* the gains that part them */
    int64_t sure_nodes;
    int32_t *sure_in_block; /* of neighbouring places in `groups` */
    struct ng_gain_entry {
        double gain;
        int32_t place, size;
    } * borderline;
    int64_t borderline_count, block_capacity, borderline_capacity;
    int64_t work; /* borderline groups that the draws of this period have ranked */
};

/* Groups are numbered below `ids`. */
netgrow_status ng_gain_ranking_init(netgrow_context *ctx, struct ng_gain_ranking *r, int64_t ids,
                                    double arcs, double links, double fraction);
void ng_gain_ranking_free(struct ng_gain_ranking *r);
void ng_gain_ranking_clear(struct ng_gain_ranking *r);

/* One node joins or leaves a group. The zones rely on this being a node that moves into the set, or
 * a neighbour of it that gains a link. */
netgrow_status ng_gain_ranking_add(netgrow_context *ctx, struct ng_gain_ranking *r, int64_t id,
                                   int32_t degree, int32_t links);
void ng_gain_ranking_remove(struct ng_gain_ranking *r, int64_t id);

/* The group of a uniform one of the best nodes, with ties broken at random. There must be a node.
 */
int64_t ng_gain_ranking_draw(struct ng_gain_ranking *r, struct ng_random *random,
                             int64_t degree_sum);

#endif
