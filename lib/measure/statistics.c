#include "measure/statistics.h"

#include "measure/user_statistics.h"
#include "stats/cores.h"
#include "stats/powerlaw/powerlaw.h"

#include <netgrow/stats.h>

#include <string.h>

static netgrow_status exponent(const struct ng_workspace *w, int which, struct ng_cell *value)
{
    *value = NG_REAL(NAN);
    return ng_powerlaw_exponent(w->ctx, w->nodes, w->node_values[which], w->xmin, &value->real);
}

static netgrow_status leaf_share(const struct ng_workspace *w, int unused, struct ng_cell *value)
{
    (void)unused;
    int64_t leaves = 0;
    for (int64_t i = 0; i < NG_MIN(w->spectra.count, 2); i++)
        leaves += w->spectra.classes[i].degree == 1 ? w->spectra.classes[i].nodes : 0;
    *value = NG_REAL(w->nodes > 0 ? (double)leaves / (double)w->nodes : NAN);
    return NETGROW_OK;
}

static netgrow_status core_transitivity(const struct ng_workspace *w, int unused,
                                        struct ng_cell *value)
{
    (void)unused;
    struct ng_core_paths paths;
    NG_PASS(ng_core_paths(w->ctx, w->neighbors, w->core, w->max_core, NULL, &paths));
    *value = NG_REAL(paths.all > 0 ? paths.closed / paths.all : NAN);
    return NETGROW_OK;
}

enum {
    OF_CLUSTERING,
    OF_KNN,
    SLOPE_BINS_PER_OCTAVE = 2 /* single degrees would let the many lone hubs decide */
};

static netgrow_status slope(const struct ng_workspace *w, int which, struct ng_cell *value)
{
    netgrow_table *spectrum;
    *value = NG_REAL(NAN);
    NG_PASS(ng_spectra_table(w->ctx, &w->spectra, SLOPE_BINS_PER_OCTAVE, &spectrum));
    netgrow_status status = netgrow_spectrum_slope(
        w->ctx, spectrum, which == OF_KNN ? "knn" : "clustering", 1, INFINITY, &value->real);
    netgrow_table_free(spectrum);
    return status;
}

static netgrow_status ffls_of_type(const struct ng_workspace *w, int type, struct ng_cell *value)
{
    *value = NG_REAL(w->graph->data.sign ? (double)w->signed_ffls[type] : NAN);
    return NETGROW_OK;
}

static netgrow_status activation_of(const struct ng_workspace *w, int size, struct ng_cell *value)
{
    double known = (double)w->tf_sizes.signed_edges[size];
    *value = NG_REAL(known > 0 ? (double)w->tf_sizes.activating[size] / known : NAN);
    return NETGROW_OK;
}

static netgrow_status balance(const struct ng_workspace *w, int of_triangles, struct ng_cell *value)
{
    const struct ng_balance *b = &w->balance;
    double known = (double)(of_triangles ? b->signed_triangles : b->signed_edges);
    *value = NG_REAL(known > 0 ? (double)(of_triangles ? b->balanced : b->positive) / known : NAN);
    return NETGROW_OK;
}

/* Short names, so that a row fits on three lines. */
#define ANY NG_OF_ANY
#define DIRECTED NG_OF_DIRECTED
#define UNDIRECTED NG_OF_UNDIRECTED
#define NEEDS(part) NG_NEEDS_##part
#define VALUES(which) NG_NEEDS_NODE_VALUE(NG_##which)
#define SUMMARY NG_IN_SUMMARY
#define COMPARISON NG_IN_COMPARISON
#define USUAL (SUMMARY | COMPARISON)
#define UNDIRECTED_FIT NG_IN_UNDIRECTED_FIT
#define FIT (NG_IN_UNDIRECTED_FIT | NG_IN_DIRECTED_FIT)
#define HELD_OUT NG_CHECKS_A_FIT
#define SET NG_SET_IN_LOOK_ALIKES
#define HELD NG_HELD_IN_REWIRING
#define COUNT NG_COUNT_SCALE
#define SHARE NG_SHARE_SCALE
#define CORRELATION NG_CORRELATION_SCALE
#define DISTRIBUTION NG_DISTRIBUTION_SCALE
#define AS_IT_IS NG_KEPT_AS_IT_IS
#define WHEN_LARGER NG_KEPT_WHEN_LARGER
#define BY_NODE NG_KEPT_BY_NODE
#define TFS NG_VARIES_WITH_TFS
#define CAP NG_VARIES_WITH_CAP
#define CYCLES NG_RESTS_ON_CYCLES
#define CORE NG_VARIES_WITH_CORE
#define INPUTS NG_BOUNDED_BY_INPUTS
#define OF_TFS NG_COUNTS_TFS

/* clang-format off */
#define TYPE_OF(member)                                                                            \
    _Generic(((struct ng_workspace *)NULL)->member, int64_t: NETGROW_COLUMN_INTEGER,               \
             double: NETGROW_COLUMN_REAL, ng_uint128: NETGROW_COLUMN_BIG_INTEGER)
#define FIELD(member) .recipe = {.type = TYPE_OF(member), .offset = offsetof(struct ng_workspace, member)}
#define POINTS(which) .recipe = {.variant = NG_##which}
#define FUNCTION(function, argument) .recipe = {.compute = (function), .variant = (argument)}
#define SUM(member, upkeep) .incremental = {true, NG_UPKEEP_##upkeep, offsetof(struct ng_running_sums, member), NULL}
#define FORMULA(name, upkeep) .incremental = {true, NG_UPKEEP_##upkeep, 0, ng_running_##name}
#define TF_SIZE(size) DIRECTED, NEEDS(TF_SIZES), SET, SHARE, 0.08, FUNCTION(activation_of, NG_##size), .traits = AS_IT_IS
#define FFL_TYPE(type) DIRECTED, NEEDS(COHERENCE), SET, COUNT, 0.25, FUNCTION(ffls_of_type, type), .of_signs = NG_OF_ONE_FFL_TYPE, .traits = BY_NODE | INPUTS

/* Tolerances are about how much a statistic differs between networks of one model: 1.5% for what
 * sums over all nodes, and 8% for what hubs sway. They are wider for what rests on few cases, and for
 * finer traits that a model should not meet at the cost of its density and motifs. */
const struct ng_statistic ng_statistics[] = {
    {"nodes", "nodes, also those without an edge",
     ANY, NEEDS(NOTHING), SUMMARY | SET, COUNT, 0.015, FIELD(nodes),
     .traits = BY_NODE},
    {"edges", "edges between two different nodes, each counted once",
     ANY, NEEDS(NOTHING), USUAL | FIT, COUNT, 0.015, FIELD(edges),
     SUM(edges, NONE), .traits = BY_NODE | INPUTS},
    {"self_loops", "nodes with an edge to themselves",
     ANY, NEEDS(NOTHING), SUMMARY | SET, COUNT, 0.08, FIELD(self_loops),
     .traits = BY_NODE | TFS | CAP | CYCLES},
    {"components", "parts of the network that no edge joins",
     ANY, NEEDS(COMPONENTS), USUAL | SET | HELD, COUNT, 0.08, FIELD(components),
     .traits = AS_IT_IS | TFS},
    {"max_degree", "the most neighbours of one node",
     ANY, NEEDS(DEGREES), USUAL | UNDIRECTED_FIT, COUNT, 0.15, FIELD(structure.max_degree),
     FORMULA(max_degree, NONE), .traits = TFS},
    {"degree_entropy", "the entropy of the distribution of degrees, in nats",
     ANY, NEEDS(DEGREES), USUAL, COUNT, 0.015, FIELD(structure.degree_entropy),
     .follows_from = "ks_total_degree", .traits = TFS | INPUTS},
    {"mean_clustering", "the mean share of a node's pairs of neighbours that are linked",
     ANY, NEEDS(TRIANGLES), USUAL | FIT | HELD, SHARE, 0.08, FIELD(structure.mean_clustering),
     FORMULA(mean_clustering, NONE), .traits = AS_IT_IS | INPUTS},
    {"transitivity", "the share of paths of two edges that a third edge closes",
     ANY, NEEDS(TRIANGLES), USUAL | UNDIRECTED_FIT | HELD, SHARE, 0.15, FIELD(structure.transitivity),
     FORMULA(transitivity, NONE), .traits = TFS | INPUTS},
    {"assortativity", "the correlation between the degrees at the two ends of an edge",
     ANY, NEEDS(NEIGHBOR_DEGREES), USUAL | FIT | HELD, CORRELATION, 0.08, FIELD(structure.assortativity),
     FORMULA(assortativity, NONE), .traits = TFS},
    {"tfs", "nodes that regulate another",
     DIRECTED, NEEDS(TARGETS), USUAL | FIT | SET, COUNT, 0.015, FIELD(motifs.tfs),
     .traits = BY_NODE | TFS},
    {"max_out_degree", "the most targets of one TF",
     DIRECTED, NEEDS(TARGETS), USUAL | FIT, COUNT, 0.15, FIELD(motifs.max_out_degree),
     FORMULA(max_out_degree, NONE), .traits = TFS},
    {"max_in_degree", "the most regulators of one node",
     DIRECTED, NEEDS(TARGETS), USUAL, COUNT, 0.15, FIELD(motifs.max_in_degree),
     FORMULA(max_in_degree, NONE), .traits = TFS | CAP},
    {"mutual_pairs", "pairs of nodes that regulate each other",
     DIRECTED, NEEDS(DYADS), USUAL | FIT | HELD, COUNT, 0.25, FIELD(motifs.mutual_pairs),
     FORMULA(mutual_pairs, NONE), .traits = TFS | CYCLES},
    {"downlinks", "ways to take a TF and two of its targets",
     DIRECTED, NEEDS(TARGETS), USUAL | FIT, COUNT, 0.08, FIELD(motifs.downlinks[NETGROW_DOWNLINK_ALL]),
     SUM(downlinks, NONE), .traits = TFS | INPUTS},
    {"downlinks_tgg", "downlinks to two genes",
     DIRECTED, NEEDS(TARGETS), USUAL, COUNT, 0.08, FIELD(motifs.downlinks[NETGROW_DOWNLINK_TGG]),
     .follows_from = "downlinks downlinks_ttg downlinks_ttt", .traits = TFS | INPUTS},
    {"downlinks_ttg", "downlinks to a TF and a gene",
     DIRECTED, NEEDS(TARGETS), USUAL, COUNT, 0.15, FIELD(motifs.downlinks[NETGROW_DOWNLINK_TTG]),
     SUM(downlinks_ttg, NONE), .traits = TFS | INPUTS},
    {"downlinks_ttt", "downlinks to two TFs",
     DIRECTED, NEEDS(TARGETS), USUAL, COUNT, 0.25, FIELD(motifs.downlinks[NETGROW_DOWNLINK_TTT]),
     SUM(downlinks_ttt, NONE), .traits = TFS | INPUTS},
    {"uplinks", "ways to take a node and two of its regulators",
     DIRECTED, NEEDS(TARGETS), USUAL | FIT, COUNT, 0.08, FIELD(motifs.uplinks),
     SUM(uplinks, NONE), .traits = CAP | INPUTS},
    {"three_chains", "paths a -> b -> c through three nodes",
     DIRECTED, NEEDS(DYADS), USUAL, COUNT, 0.15, FIELD(motifs.three_chains),
     FORMULA(three_chains, NONE), .traits = TFS | CAP},
    {"ffls", "feed-forward loops, whatever further edges they have",
     DIRECTED, NEEDS(FFLS), USUAL | FIT | HELD, COUNT, 0.08, FIELD(motifs.ffls),
     SUM(ffls, NONE), .traits = BY_NODE | INPUTS},
    {"bifans", "ways to take two TFs and two of their common targets",
     DIRECTED, NEEDS(BIFANS), USUAL | FIT | HELD, COUNT, 0.08, FIELD(motifs.bifans),
     SUM(bifans, TF_PAIRS), .traits = TFS | CAP},

    {"leaf_share", "the share of nodes with one neighbour",
     ANY, NEEDS(DEGREES), FIT, SHARE, 0.15, FUNCTION(leaf_share, 0),
     FORMULA(leaf_share, NONE), .traits = AS_IT_IS | INPUTS},
    {"fringe_stars", "nodes with five or more neighbours, of which four in five have no other",
     ANY, NEEDS(FRINGE), NG_ON_REQUEST, COUNT, 0.25, FIELD(fringe.stars),
     SUM(fringe_stars, NONE), .traits = TFS | INPUTS},
    {"leaf_crowding", "the mean over leaves of the share of leaves among their neighbour's neighbours",
     ANY, NEEDS(FRINGE), NG_ON_REQUEST, SHARE, 0.15, FIELD(fringe.crowding),
     FORMULA(leaf_crowding, NONE), .traits = TFS | INPUTS},
    {"max_core", "the greatest k for which some nodes all have k neighbours among them",
     ANY, NEEDS(CORES), HELD_OUT, COUNT, 0.15, FIELD(max_core),
     SUM(max_core, CORE), .traits = WHEN_LARGER | INPUTS},
    {"modularity", "Newman's Q of the best communities found",
     ANY, NEEDS(COMMUNITIES), HELD_OUT | HELD, SHARE, 0.02, FIELD(partition.modularity),
     FORMULA(modularity, PARTITION), .traits = WHEN_LARGER},
    {"communities", "how many those communities are",
     ANY, NEEDS(COMMUNITIES), NG_ON_REQUEST, COUNT, 0.15, FIELD(partition.communities),
     .follows_from = "effective_communities"},
    {"effective_communities", "the number of equal communities that would have the same entropy",
     ANY, NEEDS(COMMUNITIES), NG_ON_REQUEST, COUNT, 0.15, FIELD(partition.effective),
     FORMULA(effective_communities, PARTITION)},
    {"conductance", "the mean over nodes of the share of their community's links that lead out",
     ANY, NEEDS(COMMUNITIES), NG_ON_REQUEST, SHARE, 0.08, FIELD(partition.conductance),
     FORMULA(conductance, PARTITION)},
    {"mean_distance", "the mean length of shortest paths, without directions",
     ANY, NEEDS(DISTANCES), HELD_OUT, COUNT, 0.04, FIELD(distances.mean),
     SUM(mean_distance, DISTANCES)},
    {"mean_distance_error", "its standard error where it is sampled, and else 0",
     ANY, NEEDS(DISTANCES), NG_ON_REQUEST, COUNT, 0.25, FIELD(distances.error)},
    {"weighted_clustering", "the mean clustering, in which a node counts once for each neighbour",
     ANY, NEEDS(TRIANGLES), NG_ON_REQUEST, SHARE, 0.15, FIELD(structure.weighted_clustering),
     FORMULA(weighted_clustering, NONE), .traits = INPUTS},
    {"mean_knn", "the mean over nodes of the mean degree of their neighbours",
     ANY, NEEDS(NEIGHBOR_DEGREES), NG_ON_REQUEST | HELD, COUNT, 0.08, FIELD(structure.mean_knn),
     FORMULA(mean_knn, NONE), .traits = TFS},
    {"harmonic_knn", "the same with harmonic means, so that the neighbours of few links decide",
     ANY, NEEDS(FRINGE), NG_ON_REQUEST, COUNT, 0.04, FIELD(fringe.harmonic_knn),
     FORMULA(harmonic_knn, NONE), .traits = AS_IT_IS | TFS | INPUTS},
    {"twin_class", "the mean number of nodes with a node's neighbours, over those with two or more",
     ANY, NEEDS(TWINS), NG_ON_REQUEST, COUNT, 0.08, FIELD(twins.class_size),
     FORMULA(twin_class, TWINS), .traits = WHEN_LARGER | TFS | INPUTS},
    {"clustering_slope", "the slope of C(k) on logarithmic axes",
     ANY, NEEDS(TRIANGLES), NG_ON_REQUEST, CORRELATION, 0.15, FUNCTION(slope, OF_CLUSTERING)},
    {"knn_slope", "the slope of knn(k) on logarithmic axes",
     ANY, NEEDS(NEIGHBOR_DEGREES), NG_ON_REQUEST, CORRELATION, 0.15, FUNCTION(slope, OF_KNN)},

    {"largest_scc", "nodes in the largest set whose members all reach each other",
     DIRECTED, NEEDS(HIERARCHY), FIT | HELD, COUNT, 0.25, FIELD(hierarchy.largest_scc),
     SUM(largest_scc, CASCADES), .traits = TFS | CYCLES},
    {"depth", "edges on the longest cascade, with each such set as one node",
     DIRECTED, NEEDS(HIERARCHY), FIT | HELD, COUNT, 0.25, FIELD(hierarchy.depth),
     SUM(depth, CASCADES), .traits = TFS | CORE},
    {"root_tf_share", "the share of TFs that have no regulator",
     DIRECTED, NEEDS(REGULATORS), FIT, SHARE, 0.15, FIELD(regulators.root_tf_share),
     FORMULA(root_tf_share, NONE), .traits = AS_IT_IS | OF_TFS},
    {"mean_reach", "the mean number of other nodes downstream of a TF",
     DIRECTED, NEEDS(REACH), FIT | HELD, COUNT, 0.25, FIELD(mean_reach),
     SUM(mean_reach, CASCADES), .traits = TFS | CORE},
    {"typical_reach", "the geometric mean of that number",
     DIRECTED, NEEDS(REACH), NG_ON_REQUEST, COUNT, 0.25, FIELD(typical_reach),
     SUM(typical_reach, CASCADES), .traits = TFS | CORE},
    {"tf_edge_share", "the share of edges that end at a TF",
     DIRECTED, NEEDS(REGULATORS), FIT, SHARE, 0.15, FIELD(regulators.tf_edge_share),
     FORMULA(tf_edge_share, NONE), .traits = AS_IT_IS | TFS},
    {"tf_clustering", "the mean clustering of the TFs; high if their regulators share their targets",
     DIRECTED, NEEDS(TRIANGLES), NG_ON_REQUEST, SHARE, 0.15, FIELD(tf_clustering),
     FORMULA(tf_clustering, NONE), .traits = AS_IT_IS | TFS | INPUTS},
    {"promoter_share", "distinct sets of regulators, over the nodes",
     DIRECTED, NEEDS(PROMOTERS), FIT | HELD, SHARE, 0.25, FIELD(promoters.share),
     FORMULA(promoter_share, NONE), .traits = AS_IT_IS | TFS | INPUTS},
    {"twin_uplink_share", "the share of uplinks at nodes that repeat another's set of regulators",
     DIRECTED, NEEDS(PROMOTERS), NG_ON_REQUEST, SHARE, 0.08, FIELD(promoters.twin_uplink_share),
     FORMULA(twin_uplink_share, NONE), .traits = AS_IT_IS | TFS | CAP | INPUTS},
    {"coregulating_pairs", "pairs of TFs that share a target",
     DIRECTED, NEEDS(PARTNERS), FIT | HELD, COUNT, 0.25, FIELD(partners.coregulating_pairs),
     SUM(coregulating_pairs, TF_PAIRS), .traits = TFS | CAP},
    {"partner_overlap", "the mean of a TF's greatest Jaccard index with the targets of another",
     DIRECTED, NEEDS(PARTNERS), FIT | HELD, SHARE, 0.25, FIELD(partners.overlap),
     FORMULA(partner_overlap, OVERLAPS), .traits = TFS | INPUTS},
    {"regulon_overlap", "the same, in which a TF counts once for each target",
     DIRECTED, NEEDS(PARTNERS), NG_ON_REQUEST | HELD, SHARE, 0.08, FIELD(partners.regulon_overlap),
     FORMULA(regulon_overlap, OVERLAPS), .traits = AS_IT_IS | TFS | INPUTS},
    {"hub_overlap", "the same, in which the few greatest TFs decide",
     DIRECTED, NEEDS(PARTNERS), NG_ON_REQUEST, SHARE, 0.25, FIELD(partners.hub_overlap),
     FORMULA(hub_overlap, OVERLAPS), .traits = TFS | INPUTS},
    {"activation_share", "of edges and self-loops with a sign, those that activate",
     DIRECTED, NEEDS(REGULATORS), SET | HELD, SHARE, 0.04, FIELD(regulators.activation_share),
     .of_signs = NG_OF_ACTIVATING_EDGES, .traits = AS_IT_IS},
    {"pure_tf_share", "of TFs with 5 signed targets or more, those with 90% of one sign",
     DIRECTED, NEEDS(REGULATORS), FIT | SET | HELD, SHARE, 0.15, FIELD(regulators.pure_tf_share),
     .of_signs = NG_OF_PURE_TFS, .traits = AS_IT_IS | OF_TFS},
    {"coherent_ffl_share", "of FFLs with three signs, those whose two paths agree",
     DIRECTED, NEEDS(COHERENCE), FIT | SET | HELD, SHARE, 0.15, FIELD(coherent_ffl_share),
     .of_signs = NG_OF_COHERENT_FFLS, .traits = AS_IT_IS | INPUTS},
    {"repressing_loop_share", "of self-loops with a sign, those that repress",
     DIRECTED, NEEDS(REGULATORS), FIT | SET, SHARE, 0.08, FIELD(regulators.repressing_loop_share),
     .traits = AS_IT_IS | CYCLES},
    {"top_tf_activation", "of the signed edges of the TF with most targets, those that activate", TF_SIZE(TOP_TF)},
    {"large_tf_activation", "the same for the next TFs, which have a third of the other edges", TF_SIZE(LARGE_TFS)},
    {"medium_tf_activation", "the same for the TFs that have the second third", TF_SIZE(MEDIUM_TFS)},
    {"small_tf_activation", "the same for the smallest TFs, which have the last third", TF_SIZE(SMALL_TFS)},
    {"ffl_c1", "coherent FFLs of type 1: a->b b->c a->c", FFL_TYPE(0)},
    {"ffl_c2", "coherent FFLs of type 2: a-|b b->c a-|c", FFL_TYPE(1)},
    {"ffl_c3", "coherent FFLs of type 3: a->b b-|c a-|c", FFL_TYPE(2)},
    {"ffl_c4", "coherent FFLs of type 4: a-|b b-|c a->c", FFL_TYPE(3)},
    {"ffl_i1", "incoherent FFLs of type 1: a->b b-|c a->c", FFL_TYPE(4)},
    {"ffl_i2", "incoherent FFLs of type 2: a-|b b-|c a-|c", FFL_TYPE(5)},
    {"ffl_i3", "incoherent FFLs of type 3: a->b b->c a-|c", FFL_TYPE(6)},
    {"ffl_i4", "incoherent FFLs of type 4: a-|b b->c a->c", FFL_TYPE(7)},

    {"paths4", "sets of four nodes that form a path",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.08, FIELD(quads[NG_PATHS4]),
     FORMULA(paths4, QUADS)},
    {"stars4", "sets of four nodes that form a star",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.15, FIELD(quads[NG_STARS4]),
     FORMULA(stars4, QUADS)},
    {"cycles4", "sets of four nodes that form a square",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.15, FIELD(quads[NG_CYCLES4]),
     FORMULA(cycles4, QUADS)},
    {"paws", "sets of four nodes that form a triangle with a tail",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.15, FIELD(quads[NG_PAWS]),
     FORMULA(paws, QUADS)},
    {"diamonds", "sets of four nodes that form two triangles on one edge",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.15, FIELD(quads[NG_DIAMONDS]),
     FORMULA(diamonds, QUADS)},
    {"cliques4", "sets of four nodes that are all linked",
     UNDIRECTED, NEEDS(QUADS), FIT, COUNT, 0.15, FIELD(quads[NG_CLIQUES4]),
     SUM(cliques, QUADS)},
    {"twin_share", "the share of nodes that have the same neighbours as another",
     UNDIRECTED, NEEDS(TWINS), FIT, SHARE, 0.08, FIELD(twins.share),
     FORMULA(twin_share, NONE), .traits = AS_IT_IS},
    {"core_transitivity", "the transitivity of the deepest core: 1 for a clique, 0 for a bipartite family",
     UNDIRECTED, NEEDS(CORES), NG_ON_REQUEST, SHARE, 0.25, FUNCTION(core_transitivity, 0),
     FORMULA(core_transitivity, CORE_PATHS)},
    {"vertex_cover", "nodes that touch every edge, as few as a greedy search finds",
     UNDIRECTED, NEEDS(COVER), NG_ON_REQUEST, COUNT, 0.015, FIELD(vertex_cover),
     SUM(vertex_cover, COVER), .traits = BY_NODE},
    {"positive_share", "of edges and self-loops with a sign, those that are +",
     UNDIRECTED, NEEDS(BALANCE), SET, SHARE, 0.04, FUNCTION(balance, false),
     .traits = AS_IT_IS},
    {"balanced_share", "of triangles with three signs, those whose product is +",
     UNDIRECTED, NEEDS(BALANCE), SET, SHARE, 0.04, FUNCTION(balance, true),
     .traits = AS_IT_IS},

    {"median_weight", "the median of the absolute weights",
     ANY, NEEDS(WEIGHTS), SET, NG_REAL_SCALE, 0.04, FIELD(weights.median),
     .traits = AS_IT_IS},
    {"weight_by_degrees", "the rank correlation of absolute weights with the product of their ends' degrees",
     ANY, NEEDS(WEIGHTS), SET, CORRELATION, 0.08, FIELD(weights.correlation[NG_BY_DEGREES]),
     .traits = AS_IT_IS},
    {"weight_by_triangles", "the rank correlation of absolute weights with the triangles on their edges",
     ANY, NEEDS(WEIGHTS), SET, CORRELATION, 0.08, FIELD(weights.correlation[NG_BY_TRIANGLES]),
     .traits = AS_IT_IS},

    {"knockout_effects", "the mean number of other genes that the knockout of a TF changes by 7% or more",
     DIRECTED, NEEDS(KNOCKOUTS), NG_READ_OUT, COUNT, 0.08, FIELD(knockouts.mean_effect)},
    {"response_time", "the mean time that those genes take to get halfway, in lifetimes",
     DIRECTED, NEEDS(RESPONSES), NG_READ_OUT, SHARE, 0.04, FIELD(knockouts.response_time)},
    {"expression_noise", "the mean coefficient of variation of a gene's level among cells",
     DIRECTED, NEEDS(NOISE), NG_READ_OUT, SHARE, 0.015, FIELD(expression_noise)},
    {"boolean_sensitivity", "the mean number of genes that flipping one changes in the next step",
     DIRECTED, NEEDS(BOOLEAN), NG_READ_OUT, SHARE, 0.015, FIELD(boolean_sensitivity)},
    {"attack_robustness", "the mean share of nodes in the largest component as hubs are removed first",
     ANY, NEEDS(ATTACK), NG_READ_OUT, SHARE, 0.08, FIELD(robustness[NG_ATTACK])},
    {"failure_robustness", "the mean share of nodes in the largest component as they are removed at random",
     ANY, NEEDS(FAILURE), NG_READ_OUT, SHARE, 0.015, FIELD(robustness[NG_FAILURE])},

    {"alpha_in", "the exponent of a power law fitted to the in-degrees",
     DIRECTED, VALUES(IN_DEGREE), COMPARISON, COUNT, 0.015, FUNCTION(exponent, NG_IN_DEGREE),
     .follows_from = "ks_in_degree", .traits = INPUTS},
    {"alpha_out", "the exponent of a power law fitted to the out-degrees",
     DIRECTED, VALUES(OUT_DEGREE), COMPARISON, COUNT, 0.015, FUNCTION(exponent, NG_OUT_DEGREE),
     .follows_from = "ks_out_degree", .traits = TFS},
    {"alpha_total", "the exponent of a power law fitted to the degrees",
     ANY, VALUES(TOTAL_DEGREE), COMPARISON, COUNT, 0.015, FUNCTION(exponent, NG_TOTAL_DEGREE),
     .follows_from = "ks_total_degree", .traits = TFS | INPUTS},
    {"alpha_downlinks", "the exponent of a power law fitted to the nodes' numbers of downlinks",
     DIRECTED, VALUES(DOWNLINK_PARTICIPATION), COMPARISON, COUNT, 0.015, FUNCTION(exponent, NG_DOWNLINK_PARTICIPATION),
     .follows_from = "ks_downlinks"},

    {"ks_in_degree", "the distribution of the in-degrees, against that of another network",
     DIRECTED, VALUES(IN_DEGREE), COMPARISON | FIT, DISTRIBUTION, 0.015, POINTS(IN_DEGREE),
     FORMULA(in_degrees, NONE), .traits = AS_IT_IS | INPUTS},
    {"ks_out_degree", "the distribution of the TFs' out-degrees, against that of another network",
     DIRECTED, VALUES(OUT_DEGREE), COMPARISON | FIT, DISTRIBUTION, 0.025, POINTS(OUT_DEGREE),
     FORMULA(out_degrees, NONE), .traits = TFS | OF_TFS},
    {"ks_total_degree", "the distribution of the degrees, against that of another network",
     ANY, VALUES(TOTAL_DEGREE), COMPARISON | UNDIRECTED_FIT, DISTRIBUTION, 0.015, POINTS(TOTAL_DEGREE),
     FORMULA(total_degrees, NONE), .traits = AS_IT_IS | TFS | INPUTS},
    {"ks_downlinks", "the distribution of the nodes' numbers of downlinks, against that of another network",
     DIRECTED, VALUES(DOWNLINK_PARTICIPATION), COMPARISON, DISTRIBUTION, 0.05, POINTS(DOWNLINK_PARTICIPATION),
     .traits = TFS},
    {"ks_ffls", "the distribution of the nodes' numbers of FFLs, against that of another network",
     DIRECTED, VALUES(FFL_PARTICIPATION), COMPARISON, DISTRIBUTION, 0.025, POINTS(FFL_PARTICIPATION),
     .traits = INPUTS},
    {"ks_rich_club", "the distribution over edges of the lesser degree of their ends, against that of another network",
     ANY, NEEDS(LESSER_DEGREES), NG_ON_REQUEST, DISTRIBUTION, 0.01, POINTS(LESSER_DEGREE),
     FORMULA(lesser_degrees, NONE), .traits = TFS | CAP},
    {0},
};
/* clang-format on */

const struct ng_statistic *ng_statistic_named(struct ng_span name)
{
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        if (ng_span_equal(name, ng_span_of(s->name)))
            return s;
    return NULL;
}

/* A fit weighs many networks by their scatter, which the tolerance is. One network can be brought
 * nearer than that, to half of it; the limits keep what rests on few cases from being lax, and
 * refinement from going on for a gain that no use would notice. A match is what 99 in 100 networks
 * of the true model would reach, but never more than a fifth off.
 *
 * Of a distribution, a fit sees the typical point, and the other uses the worst of a dozen. */
double ng_tolerance(const struct ng_statistic *statistic, enum ng_tolerance_use use)
{
    static const struct multiple {
        double times, least, most;
    } of_numbers[] = {[NG_TO_FIT] = {1, 0, INFINITY},
                      [NG_TO_REFINE] = {0.5, 0.012, 0.08},
                      [NG_TO_MATCH] = {2.5, 0.05, 0.2}},
      of_distributions[] = {[NG_TO_FIT] = {1, 0, INFINITY},
                            [NG_TO_REFINE] = {1.3, 0, 0.08},
                            [NG_TO_MATCH] = {7, 0, 0.1}};
    const struct multiple *m =
        &(ng_is_distribution(statistic) ? of_distributions : of_numbers)[use];
    return fmin(fmax(m->times * statistic->tolerance, m->least), m->most);
}

/* Below these, a correlation or a share is as good as 0, and its ratio to another means nothing. */
#define SLIGHT_CORRELATION 0.15
#define SLIGHT_SHARE 0.005

double ng_ratio_offset(const struct ng_statistic *statistic)
{
    return statistic->scale == COUNT ? 1 : statistic->scale == SHARE ? SLIGHT_SHARE : 0;
}

double ng_magnitude(const struct ng_statistic *statistic, double real)
{
    if (statistic->scale == NG_REAL_SCALE)
        return real != 0 ? fabs(real) : 1;
    return statistic->scale == CORRELATION ? fmax(fabs(real), SLIGHT_CORRELATION) : 1;
}

netgrow_status ng_statistic_value(const struct ng_statistic *statistic,
                                  const struct ng_workspace *workspace, struct ng_cell *value)
{
    const struct ng_recipe *recipe = &statistic->recipe;
    NG_CHECK(!ng_is_distribution(statistic));
    *value = NG_REAL(NAN);
    if (!(statistic->suits & ng_network_kind(workspace->graph->directed)) ||
        !workspace->needs.has[statistic->needs])
        return NETGROW_OK;
    if (recipe->callback)
        return ng_call_statistic(workspace->ctx, statistic, workspace->graph, &value->real);
    if (recipe->compute)
        return recipe->compute(workspace, recipe->variant, value);
    const void *field = (const char *)workspace + recipe->offset;
    *value = recipe->type == NETGROW_COLUMN_INTEGER ? NG_INTEGER(*(const int64_t *)field)
             : recipe->type == NETGROW_COLUMN_REAL  ? NG_REAL(*(const double *)field)
                                                    : NG_BIG(*(const ng_uint128 *)field);
    return NETGROW_OK;
}

static const char *networks_in_words(unsigned kinds)
{
    static const char *const words[] = {"none", "undirected", "directed", "both"};
    return words[kinds];
}

static netgrow_status list_row(netgrow_context *ctx, const struct ng_statistic *s,
                               netgrow_table *rows)
{
    static const char *const costs[] = {
        [NG_LINEAR] = "e", [NG_SUPERLINEAR] = "e^1.5", [NG_QUADRATIC] = "n e"};
    unsigned fitted = (s->default_in & NG_IN_UNDIRECTED_FIT ? NG_OF_UNDIRECTED : 0) |
                      (s->default_in & NG_IN_DIRECTED_FIT ? NG_OF_DIRECTED : 0);
    return NG_ADD_ROW(
        ctx, rows, NG_TEXT(s->name), NG_TEXT(ng_is_distribution(s) ? "distribution" : "number"),
        NG_TEXT(networks_in_words(s->suits)),
        NG_TEXT(s->recipe.callback ? "unknown" : costs[ng_cost_of(s->needs)]),
        NG_INTEGER((s->default_in & SUMMARY) != 0), NG_INTEGER((s->default_in & COMPARISON) != 0),
        NG_TEXT(networks_in_words(fitted & s->suits)),
        NG_INTEGER((s->default_in & NG_READ_OUT) != 0), NG_REAL(s->tolerance), NG_TEXT(s->help));
}

netgrow_status netgrow_statistics(netgrow_context *ctx, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows,
                                "name:t kind:t networks:t cost:t summary:i compared:i fitted:t "
                                "readout:i tolerance:r help:t"));
    for (const struct ng_statistic *s = ng_statistics; s->name; s++)
        NG_TRY(list_row(ctx, s, rows));
    for (int i = 0; i < ng_user_statistic_count(ctx); i++)
        NG_TRY(list_row(ctx, ng_user_statistic(ctx, i), rows));
done:
    return ng_table_finish(status, rows, table);
}
