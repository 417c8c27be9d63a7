/* The statistics of a wiring, followed as edges come and go at the cost of their ends' neighbours.
 */
#ifndef NG_MIMIC_LEDGER_H
#define NG_MIMIC_LEDGER_H

#include "mimic/goals.h"
#include "mimic/multiset.h"
#include "mimic/partners.h"

struct ng_degree_counts {
    int32_t *above; /* by degree: the nodes that have more */
    int32_t most;
};

/* Those without directions count each subgraph whatever further edges it has. */
struct ng_sums {
    double edges, links, squares, cubes, products; /* the last three of degrees, by node or link */
    double triangles, clustering, tailed_triangles, chorded_cycles, cycles, cliques;
    double knn, weighted_clustering;
    double downlinks, downlinks_ttg, downlinks_ttt, uplinks, through_nodes, ffls, at_tfs,
        regulated_tfs;
};

/* The caller zeroes this before and frees it afterwards. */
struct ng_ledger {
    struct ng_wiring wiring;
    unsigned follow;
    bool undoing; /* the caller will put the sums back, so they need not be followed */
    struct ng_sums sums;
    struct ng_degree_counts total, in, out;
    int64_t *links_above;      /* by degree: the links whose ends both have more */
    int32_t *tf_targets;       /* by TF: its targets that are TFs */
    double *reciprocal;        /* by degree */
    int64_t *triangles;        /* by node */
    uint64_t *code, *key;      /* by node: its own, and the sum over its regulators or neighbours */
    struct ng_multiset equals; /* of promoters, or of open and closed neighbourhoods */
    struct ng_tf_pairs pairs;

    struct ng_cascades {
        double largest_scc, depth, mean_reach;
    } cascades; /* as of the last ng_ledger_cascades */
    struct ng_adjacency targets;
    int64_t capacity;
};

/* Of the graph's edges. If it is directed, its TFs are the first `tfs` nodes. */
netgrow_status ng_ledger_init(netgrow_context *ctx, const netgrow_graph *graph, int32_t tfs,
                              unsigned follow, struct ng_ledger *ledger);
void ng_ledger_free(struct ng_ledger *ledger);

/* Adds an edge that is missing (1), or removes one that is there (-1). */
netgrow_status ng_ledger_change(struct ng_ledger *ledger, int32_t source, int32_t target,
                                int change);

/* These are measured anew, at the cost of the whole network. */
netgrow_status ng_ledger_cascades(struct ng_ledger *ledger);

/* Sets the value of each goal. */
void ng_ledger_read(const struct ng_ledger *ledger, struct ng_goals *goals);

#endif
