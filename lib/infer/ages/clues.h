/* What the wiring says about the age of each node. Every clue is an integer from 0, so that it is
 * exactly the same in whatever order the nodes come: in a grown network that order is the answer.
 */
#ifndef NG_INFER_AGES_CLUES_H
#define NG_INFER_AGES_CLUES_H

#include "graph/graph.h"

/* A time of arrival runs from 0 for the first node to this for the last. */
#define NG_LATEST 65535

enum ng_clue {
    NG_CLUE_DEGREE,
    NG_CLUE_LAYER,
    NG_CLUE_OUT_DEGREE,
    NG_CLUE_IN_DEGREE,
    NG_CLUE_TRIANGLES,
    NG_CLUE_CLUSTERING,
    NG_CLUE_CORE,
    NG_CLUE_LEAST_NEIGHBOR_DEGREE,
    NG_CLUE_MEAN_NEIGHBOR_DEGREE,
    NG_CLUE_MOST_NEIGHBOR_DEGREE,

    /* The rest follow from a guess at every node's time. A node's elders are the neighbours that
     * seem older than it, its juniors those that seem younger, and its peers the others. */
    NG_CLUE_TIME,
    NG_CLUE_ELDERS,
    NG_CLUE_PEERS,
    NG_CLUE_JUNIORS,
    NG_CLUE_FIRST_NEIGHBOR,
    NG_CLUE_SECOND_NEIGHBOR,
    NG_CLUE_THIRD_NEIGHBOR,
    NG_CLUE_LAST_NEIGHBOR,
    NG_CLUE_MEAN_NEIGHBOR,
    NG_CLUE_LAST_ELDER,
    NG_CLUE_FIRST_JUNIOR,
    NG_CLUE_LAST_REGULATOR,
    NG_CLUE_FIRST_TARGET,
    NG_CLUE_OFFSPRING, /* the nodes that hang on it, through juniors and theirs */
    NG_CLUE_LEAST_ELDER_OFFSPRING,
    NG_CLUE_LAST_ELDER_DEGREE,
    NG_CLUE_EXPECTED_TIME, /* if it came after its elders and before its offspring */
    NG_CLUES
};

/* Zeroed, it may be freed. It must not move. */
struct ng_clues {
    netgrow_graph *graph;
    const struct ng_adjacency *neighbors;
    struct ng_adjacency spare;
    int32_t (*of)[NG_CLUES]; /* by node */
    int32_t *time;           /* the guess in hand */
};

/* Shares the graph, and makes a first guess from the onion layers. */
netgrow_status ng_find_clues(netgrow_context *ctx, const netgrow_graph *graph,
                             struct ng_clues *clues);

/* Brings the clues up to date with `time`. */
netgrow_status ng_follow_guess(netgrow_context *ctx, struct ng_clues *clues);

void ng_clues_free(struct ng_clues *clues);

#endif
