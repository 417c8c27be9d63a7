/* The communities of a wiring, followed as links come and go. */
#ifndef NG_REFINE_PARTITION_H
#define NG_REFINE_PARTITION_H

#include "measure/running.h"
#include "refine/wiring.h"

struct ng_running_partition {
    int32_t *community; /* by node; NULL until there is a partition */
    struct ng_community {
        int64_t volume, inner_ends; /* the ends of links at its nodes, and those that stay inside */
        int32_t size;

        /* A community that should become part of another. Once it has gained `needed` links to that
         * one, modularity would join the two, and the entropy of the sizes would lose `worth`. */
        int32_t host; /* or -1 */
        double gained, needed, worth;
    } * of;

    bool settles; /* after a move, a node of few links goes to the community that suits it best */
    int moved;
    struct {
        int32_t node, from;
    } history[2 * NG_MOST_CHANGES];
};

/* Takes a copy of `community`, whose values are below the number of nodes, and sets the sums. The
 * memory is the wiring's. */
netgrow_status ng_partition_set(struct ng_wiring *wiring, const int32_t *community,
                                struct ng_running_partition *partition,
                                struct ng_running_sums *sums);

/* Chooses the hosts that would bring the effective number of communities down to `wanted` by the
 * fewest links. The communities must be numbered from the largest down. */
netgrow_status ng_partition_choose_hosts(const struct ng_wiring *wiring, int32_t communities,
                                         double wanted, struct ng_running_partition *partition,
                                         const struct ng_running_sums *sums);

/* The community of the two that should join the other, or NULL. */
static inline struct ng_community *ng_guest_of(const struct ng_running_partition *partition,
                                               int32_t c, int32_t d)
{
    struct ng_community *guest = &partition->of[NG_MAX(c, d)];
    return guest->host == NG_MIN(c, d) ? guest : NULL;
}

/* For a link that comes (1) or goes (-1). */
void ng_partition_count(struct ng_running_partition *partition, int32_t a, int32_t b, int change,
                        struct ng_running_sums *sums);

/* After a move has been made; and to take that back, before the move is undone. */
void ng_partition_settle(const struct ng_wiring *wiring, const struct ng_move *move,
                         struct ng_running_partition *partition, struct ng_running_sums *sums);
void ng_partition_unsettle(const struct ng_wiring *wiring, struct ng_running_partition *partition,
                           struct ng_running_sums *sums);

#endif
