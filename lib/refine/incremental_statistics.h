/* The statistics of a wiring, kept up to date as edges come and go at the cost of their ends'
 * neighbours. measure/running.h defines the sums, and a statistic's row says how it comes from
 * them. */
#ifndef NG_REFINE_INCREMENTAL_STATISTICS_H
#define NG_REFINE_INCREMENTAL_STATISTICS_H

#include "refine/goals.h"
#include "refine/multiset.h"
#include "refine/partners.h"
#include "refine/survey.h"

/* What the two ends of an edge have around them. The common neighbours are in the wiring's queue.
 */
struct ng_surroundings {
    int32_t common;
    int64_t ffls;
    struct ng_end {
        int64_t degrees, greater; /* of its neighbours: their sum, and how many exceed its own */
        double reciprocals;
    } end[2];
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_incremental {
    struct ng_wiring wiring;
    unsigned upkeep; /* of enum ng_upkeep */
    struct ng_running running;
    struct ng_running_sums before; /* the move that is being tried */
    bool undoing;                  /* so the sums will be put back, and need no upkeep */

    /* Each change of that move is undone on the very wiring that it was counted on, so what was
     * seen there serves again. The common neighbours of all changes follow one another. */
    struct ng_surroundings seen[NG_MOST_CHANGES];
    int32_t *commons;
    int64_t common_count, common_capacity;

    int32_t *tf_targets;       /* by TF: its targets that are TFs */
    double *reciprocal;        /* by degree */
    int64_t *triangles;        /* by node */
    int32_t *leaves;           /* by node: among its neighbours */
    uint64_t *code, *key;      /* by node: its own, and the sum over its regulators or neighbours */
    struct ng_multiset equals; /* of promoters, or of open and closed neighbourhoods */
    uint64_t *link_key;        /* the same with directions, but over its neighbours, */
    struct ng_multiset twins;  /* and their open and closed sets */
    struct ng_tf_pairs pairs;
    struct ng_running_partition partition;
    struct ng_survey survey;
    struct ng_adjacency targets; /* scratch for the cascades */
    int64_t capacity;
};

/* Of the graph's edges. If it is directed, its TFs are the first `tfs` nodes. */
netgrow_status ng_incremental_init(netgrow_context *ctx, const netgrow_graph *graph, int32_t tfs,
                                   unsigned upkeep, struct ng_incremental *statistics);
void ng_incremental_free(struct ng_incremental *statistics);

/* Makes a move, which one of the next two must then settle. The cascades stay as they were, and the
 * overlap of partners may be too low. */
netgrow_status ng_incremental_try(struct ng_incremental *statistics, const struct ng_move *move);
void ng_incremental_keep(struct ng_incremental *statistics);
netgrow_status ng_incremental_undo(struct ng_incremental *statistics, const struct ng_move *move);

/* Measures the cascades anew, at the cost of the whole network. */
netgrow_status ng_incremental_cascades(struct ng_incremental *statistics);

/* Between moves: follows these communities from now on. They are below the number of nodes. */
netgrow_status ng_incremental_partition(struct ng_incremental *statistics,
                                        const int32_t *community);

/* Between moves: makes all values exact, but for those that take a survey. */
netgrow_status ng_incremental_refresh(struct ng_incremental *statistics);

/* Sets the value of each goal. */
void ng_incremental_read(struct ng_incremental *statistics, struct ng_goals *goals);

#endif
