/* Sums that lib/refine keeps up to date as single edges come and go, and the formulas that turn
 * them into statistics. A link is an edge without its direction, so a mutual pair is one link. k is
 * a node's number of links and T its triangles; `in` and `out` count its regulators and targets. */
#ifndef NG_MEASURE_RUNNING_H
#define NG_MEASURE_RUNNING_H

#include <stdint.h>

/* The sums that cost more than the neighbours of an edge, and are kept up only on demand. */
enum ng_upkeep {
    NG_UPKEEP_NONE = 0,
    NG_UPKEEP_QUADS = 1,
    NG_UPKEEP_TF_PAIRS = 2,
    NG_UPKEEP_CASCADES = 4
};

/* Plain numbers, so that a copy is all it takes to go back. A count of subgraphs includes those
 * that have further edges among their nodes. */
struct ng_running_sums {
    double edges, links;
    double squares, cubes; /* of k, over the nodes */
    double products;       /* of the k at the two ends, over the links */
    double triangles;
    double clustering, weighted_clustering; /* over the nodes: C = T / (k choose 2), and k C */
    double knn;                             /* over the nodes: the mean k of their neighbours */
    double tailed_triangles;                /* over the nodes: T (k - 2) */
    double cycles, chorded_cycles, cliques; /* of four nodes; these three with NG_UPKEEP_QUADS */

    double downlinks, downlinks_ttg, downlinks_ttt, uplinks, ffls;
    double two_steps; /* over the nodes: in times out */
    double edges_at_tfs, regulated_tfs;

    double distinct_sets, repeated_sets;         /* of regulators, or else of neighbours */
    double bifans, coregulating_pairs, overlaps; /* with NG_UPKEEP_TF_PAIRS */
    double largest_scc, depth, mean_reach;       /* with NG_UPKEEP_CASCADES */
};

struct ng_degree_counts {
    int32_t *above; /* by degree: the nodes that have more */
    int32_t most;
};

struct ng_running {
    double nodes, tfs;
    struct ng_running_sums sums;
    struct ng_degree_counts total, in, out;
    int64_t *links_above; /* by degree: the links whose ends both have more */
};

/* Of a distribution, the share up to the threshold, which is below the number of nodes. */
typedef double ng_running_formula(const struct ng_running *running, int64_t threshold);

ng_running_formula ng_running_max_degree, ng_running_mean_clustering, ng_running_transitivity,
    ng_running_assortativity, ng_running_leaf_share, ng_running_weighted_clustering,
    ng_running_mean_knn, ng_running_paths4, ng_running_stars4, ng_running_cycles4, ng_running_paws,
    ng_running_diamonds, ng_running_twin_share, ng_running_max_out_degree, ng_running_max_in_degree,
    ng_running_mutual_pairs, ng_running_three_chains, ng_running_root_tf_share,
    ng_running_tf_edge_share, ng_running_promoter_share, ng_running_partner_overlap,
    ng_running_total_degrees, ng_running_in_degrees, ng_running_out_degrees,
    ng_running_lesser_degrees;

#endif
