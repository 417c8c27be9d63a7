/* How nodes differ in the models that imitate real networks. Their traits are spread evenly over a
 * law and not drawn from it, since a few lucky hubs would make each network unlike the next. */
#ifndef NG_MODELS_VARIETY_H
#define NG_MODELS_VARIETY_H

#include "core/pool.h"
#include "core/random.h"

#include <math.h>

/* The next of a sequence that covers (0, 1) evenly at every length, by steps of the golden ratio.
 */
static inline double ng_next_share(uint32_t *state)
{
    *state += UINT32_C(0x9E3779B9);
    return (*state + 0.5) * 0x1p-32;
}

/* The standard normal score that this share of the law lies above. It must be within (0, 1). */
double ng_score_of(double share);

/* Lognormal in the score, and levelling off at the score `cap`, so that hubs stay bounded. */
static inline double ng_strength(double score, double spread, double cap)
{
    return 1 / (1 + exp(spread * (cap - score)));
}

/* Counts from 0 up with a mean of 1: Weibull's law. A spread of 0 gives a constant, 1 a geometric
 * law, and more a heavier tail. */
struct ng_count_law {
    double spread, scale;
    uint32_t state;
};

struct ng_count_law ng_count_law(double spread, struct ng_random *random);

/* A count of this mean, rounded at random and then cut to `most`. */
int32_t ng_draw_count(struct ng_count_law *law, struct ng_random *random, double mean,
                      int32_t most);

/* Takes exactly so many of so many items, which come one by one, with every choice equally likely.
 */
struct ng_quota {
    int64_t wanted, left;
};

static inline bool ng_quota_takes(struct ng_quota *quota, struct ng_random *random)
{
    bool taken = ng_random_below(random, quota->left--) < quota->wanted;
    quota->wanted -= taken;
    return taken;
}

/* Draws items in proportion to fixed weights in constant time: each holds a number of tickets. */
struct ng_drum {
    int32_t *ticket;
    int64_t *first; /* by place, and one more */
};

/* Place i is the item order[i], or i if `order` is NULL. The weights go by item, and are positive.
 */
netgrow_status ng_drum_fill(netgrow_context *ctx, struct ng_pool *pool, int32_t count,
                            const int32_t *order, const double *weight, int64_t tickets,
                            struct ng_drum *drum);

/* Among the places from `from` to before `to`; -1 if those hold no ticket. */
static inline int32_t ng_drum_draw(const struct ng_drum *drum, struct ng_random *random,
                                   int64_t from, int64_t to)
{
    int64_t tickets = drum->first[to] - drum->first[from];
    return tickets > 0 ? drum->ticket[drum->first[from] + ng_random_below(random, tickets)] : -1;
}

#endif
