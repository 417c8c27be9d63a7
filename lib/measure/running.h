/* Sums that lib/refine keeps up to date as single edges come and go, and the formulas that turn
 * them into statistics. A link is an edge without its direction, so a mutual pair is one link. k is
 * a node's number of links and T its triangles; `in` and `out` count its regulators and targets. */
#ifndef NG_MEASURE_RUNNING_H
#define NG_MEASURE_RUNNING_H

#include "stats/cores.h"

/* The sums that cost more than the neighbours of an edge, and are kept up only on demand. */
enum ng_upkeep {
    NG_UPKEEP_NONE = 0,
    NG_UPKEEP_QUADS = 1,
    NG_UPKEEP_TF_PAIRS = 2,
    NG_UPKEEP_CASCADES = 4,
    NG_UPKEEP_OVERLAPS = 64 | NG_UPKEEP_TF_PAIRS,
    NG_UPKEEP_TWINS = 128, /* with directions; without, they always are */

    /* These are exact only at a survey; see refine/survey.h. */
    NG_UPKEEP_PARTITION = 8,
    NG_UPKEEP_CORE = 16,
    NG_UPKEEP_DISTANCES = 32,
    NG_UPKEEP_COVER = 256,
    NG_UPKEEP_CORE_PATHS = 512 | NG_UPKEEP_CORE,
    NG_UPKEEP_SURVEYED =
        NG_UPKEEP_PARTITION | NG_UPKEEP_CORE_PATHS | NG_UPKEEP_DISTANCES | NG_UPKEEP_COVER
};

/* Of each TF's greatest Jaccard index: over the TFs, over their edges, and by ng_hub_weight. */
struct ng_overlap_sums {
    double by_tf, by_edge, by_hub, hub_weights;
};

/* Plain numbers, so that a copy is all it takes to go back. A count of subgraphs includes those
 * that have further edges among their nodes. */
struct ng_running_sums {
    double edges, links;
    double squares, cubes;      /* of k, over the nodes */
    double products;            /* of the k at the two ends, over the links */
    double reciprocal_products; /* one over that product, over the links */
    double triangles;
    double clustering, weighted_clustering; /* over the nodes: C = T / (k choose 2), and k C */
    double tf_clustering;                   /* C over the TFs */
    double knn;                             /* over the nodes: the mean k of their neighbours */
    double tailed_triangles;                /* over the nodes: T (k - 2) */
    double cycles, chorded_cycles, cliques; /* of four nodes; these three with NG_UPKEEP_QUADS */

    double downlinks, downlinks_ttg, downlinks_ttt, uplinks, ffls;
    double two_steps; /* over the nodes: in times out */
    double edges_at_tfs, regulated_tfs;

    double distinct_sets, repeated_sets; /* of regulators, or else of neighbours */
    double twin_uplinks;                 /* at all but the first node of each set of regulators */
    double fringe_stars, crowding;       /* see stats/fringe.h */
    double twin_pairs;                   /* among the nodes of two or more links */
    double bifans, coregulating_pairs;   /* with NG_UPKEEP_TF_PAIRS */
    struct ng_overlap_sums overlaps;     /* with NG_UPKEEP_OVERLAPS */
    double largest_scc, depth, mean_reach, typical_reach; /* with NG_UPKEEP_CASCADES */

    /* Over the communities of a partition, whose volume is the sum of their k. */
    double inside_links, squared_volumes;
    double cut_shares;         /* size times the share of the volume that leads out */
    double weighted_log_sizes; /* size times its log */
    double joined_entropy;     /* what the entropy of the sizes is about to lose */

    double max_core, mean_distance, vertex_cover;
    struct ng_core_paths core_paths; /* among the nodes of the deepest core */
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
    ng_running_lesser_degrees, ng_running_twin_class, ng_running_regulon_overlap,
    ng_running_harmonic_knn, ng_running_leaf_crowding, ng_running_tf_clustering,
    ng_running_twin_uplink_share, ng_running_core_transitivity, ng_running_hub_overlap,
    ng_running_modularity, ng_running_conductance, ng_running_effective_communities;

#endif
