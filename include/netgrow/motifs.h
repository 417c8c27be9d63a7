/**
 * Network motifs, null networks, and tests of one against the other.
 *
 * A downlink is a root with an unordered pair of its targets, and an uplink a node with a pair of
 * its regulators. A three-chain is a -> b -> c with a != c. A feed-forward loop (FFL) is a -> b, a
 * -> c and b -> c. A bifan is a pair of regulators with a pair of common targets (Abdelzaher et al.
 * 2015). These counts are not induced: further edges among the nodes do not matter. The triad
 * census and the counts named induced admit no further edge. Self-loops and multiplicities are
 * ignored.
 *
 * So that counts fit in 64 bits, each function here gives NETGROW_ERROR_LIMIT for a graph of more
 * than 2^31 - 1 edges. In costs, t is the search for triangles or for cycles of four: O(n + e) on
 * graphs of bounded arboricity, and O(e^1.5) at worst (Chiba and Nishizeki 1985).
 */
#ifndef NETGROW_MOTIFS_H
#define NETGROW_MOTIFS_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The types of downlink. The value of the first three is the number of leaves that are TFs. */
typedef enum netgrow_downlink_type {
    NETGROW_DOWNLINK_TGG = 0,
    NETGROW_DOWNLINK_TTG = 1,
    NETGROW_DOWNLINK_TTT = 2,
    NETGROW_DOWNLINK_ALL = 3
} netgrow_downlink_type;

/**
 * Counts the nodes with an edge to another node.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: O(n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_tf_count(netgrow_context *ctx, const netgrow_graph *graph,
                                            int64_t *count);

/**
 * Counts the pairs of nodes that regulate each other.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_mutual_pair_count(netgrow_context *ctx,
                                                     const netgrow_graph *graph, int64_t *count);

/**
 * Counts the downlinks of a type.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph; NETGROW_ERROR_ARGUMENT for an unknown type.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_downlink_count(netgrow_context *ctx, const netgrow_graph *graph,
                                                  netgrow_downlink_type type, int64_t *count);

/**
 * Counts the uplinks.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_uplink_count(netgrow_context *ctx, const netgrow_graph *graph,
                                                int64_t *count);

/**
 * Counts the three-chains.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_three_chain_count(netgrow_context *ctx,
                                                     const netgrow_graph *graph, int64_t *count);

/**
 * Counts the FFLs. The induced ones are the triads 030T of the census.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_ffl_count(netgrow_context *ctx, const netgrow_graph *graph,
                                             int64_t *count);

/**
 * Counts the bifans.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_bifan_count(netgrow_context *ctx, const netgrow_graph *graph,
                                               int64_t *count);

/**
 * Counts the sets of four nodes whose only edges are those of a bifan.
 *
 * Result: the count.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t, and for each pair of unlinked regulators, the edges among their common targets.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_induced_bifan_count(netgrow_context *ctx,
                                                       const netgrow_graph *graph, int64_t *count);

/**
 * Sorts all sets of three nodes into the 16 classes of Davis and Leinhardt (1972), in their order.
 * An undirected graph has the four classes whose pairs are all mutual or absent. Columns: motif,
 * such as "triad_030T"; name, in plain words; count, a big integer.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_triad_census(netgrow_context *ctx, const netgrow_graph *graph,
                                                netgrow_table **table);

/**
 * How many edges lie in at least one downlink, uplink, three-chain, FFL and bifan, a row each.
 * Columns: motif; edges; share, from 0 to 1, of all edges but self-loops.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_motif_edge_shares(netgrow_context *ctx,
                                                     const netgrow_graph *graph,
                                                     netgrow_table **table);

/**
 * For each node in order, how many downlinks and FFLs contain it. Columns: downlinks, ffls.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_motif_participation(netgrow_context *ctx,
                                                       const netgrow_graph *graph,
                                                       netgrow_table **table);

/**
 * A row for each node, in order. Columns: those of netgrow_graph_nodes(); degree, clustering
 * and knn; community, as netgrow_communities() gives it with seed 0; and core, the greatest k whose
 * k-core has the node. A directed graph also has in_degree, out_degree, downlinks and ffls; level,
 * the edges on the longest cascade that leads to the node once each strong component is one node;
 * ffl_regulator, ffl_intermediate and ffl_target, the FFLs in which it has that role; and
 * vmn_strength, the sum of the strengths of its downlinks in the VMN of all downlinks.
 *
 * Result: the caller's table.
 * Errors: those of netgrow_communities().
 * Cost: t, and that of netgrow_communities().
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_node_statistics(netgrow_context *ctx, const netgrow_graph *graph,
                                                   netgrow_table **table);

/**
 * Chosen columns for each node, after those of netgrow_graph_nodes(). `columns` has names with
 * commas between them. "default" stands for those of netgrow_node_statistics(), and "readouts" for
 * those of these three that suit the graph: reach, the other nodes downstream; betweenness, the
 * shortest paths between other nodes that lead through it, where k equally short ones count 1/k
 * each; and knockout_effect, the other genes whose log2 level its knockout changes by at least 0.1.
 * Only betweenness suits an undirected graph. The seed serves community and knockout_effect.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for an unknown name; NETGROW_ERROR_DATA for a column that needs
 * directions; NETGROW_ERROR_LIMIT for betweenness if two nodes have over 1e300 shortest paths.
 * Cost: that of the costliest column; O(n e) for each of the three.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_node_table(netgrow_context *ctx, const netgrow_graph *graph,
                                              const char *columns, uint64_t seed,
                                              netgrow_table **table);

/**
 * Lists the motifs that contain the node with this name, whatever further edges they have. Columns:
 * motif ("self_loop", "mutual_pair", "cycle" for a -> b -> c -> a, "ffl" and "bifan"; if the graph
 * is undirected, "self_loop" and "triangle"); role, that of the node ("regulator", "intermediate",
 * "target" or "member"); a, b and c, the names of the members, or ""; type (of an FFL as in
 * netgrow_ffls(); of a feedback "positive", "negative" or "unknown"; else ""); count. One row
 * stands for all the bifans with the TFs a and b that contain the node, and any other row for one
 * motif.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT if there is no such node.
 * Cost: O(n), and O(e) for the node and for each of its regulators.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_node_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                                               const char *name, netgrow_table **table);

/**
 * Lists the FFLs, ordered by their members. Columns: regulator, intermediate and target, which are
 * names; induced, 1 if no further edge joins them; if the graph has signs, coherence ("coherent" if
 * the direct and the indirect path have one sign, "incoherent" if not, "unknown" if an edge is dual
 * or has no sign) and type ("c1" to "c4", "i1" to "i4", or "unknown"); regulator_node,
 * intermediate_node and target_node, which are numbers.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: t, and sorting the rows.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_ffls(netgrow_context *ctx, const netgrow_graph *graph,
                                        netgrow_table **table);

/**
 * Makes the options of netgrow_motifs() and netgrow_null_graph(): nulls, the number of null
 * networks; swaps, the trials for each edge; keep_mutual, whether each node also keeps its number
 * of mutual pairs; keep_signs, whether it keeps how many edges of each sign it sends and receives;
 * classes, "all", "triads", "quads" or "signed".
 *
 * With nulls "auto", a test draws 200, and 1000 if a row is then near the level of 0.05. It goes on
 * while a row that no null network has reached cannot pass the correction. Unless keep_signs is
 * set, the null networks of the signed classes keep the wiring, and shuffle activation and
 * repression among the edges of each regulator.
 *
 * Result: the caller's options.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_motif_options_new(netgrow_context *ctx,
                                                     netgrow_options **options);

/**
 * Counts motifs and compares them with null networks (Milo et al. 2002). `options` is optional. The
 * rows of a directed graph are downlinks, downlinks_tgg, downlinks_ttg, downlinks_ttt, uplinks,
 * three_chains, ffls, bifans, induced_bifans and the triad census; those of an undirected one are
 * its census. With the classes "quads" they are the 199 connected, induced subgraphs of four nodes,
 * or 6 without directions. With "signed" they are the FFL types ffl_c1 to ffl_c4 and ffl_i1 to
 * ffl_i4.
 *
 * Columns: motif; name; count, a big integer; edges, as in "a->b a-|c" or "a-b". With nulls also
 * null_mean; null_sd; z, NaN if all nulls have one count; p, which is (1 + the nulls with at least
 * the count) / (1 + nulls); p_fewer, the same for at most the count; p_adjusted and
 * p_fewer_adjusted, by Benjamini and Hochberg for the number of rows that vary; nulls, how many
 * were drawn; and profile, which is scaled to length 1 over the connected classes. It is their z,
 * or for quads (count - null_mean) / (count + null_mean + 4), as in Milo et al. (2004).
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for the options of another job; NETGROW_ERROR_DATA for the signed
 * classes or keep_signs without signs.
 * Cost: t, and for each null network t + swaps e.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_motifs(netgrow_context *ctx, const netgrow_graph *graph,
                                          const netgrow_options *options, uint64_t seed,
                                          netgrow_table **table);

/**
 * Shuffles the edges so that each node keeps its in- and out-degree. The result is null network
 * number `replicate`, counted from 0, of netgrow_motifs() with the same options and seed. It keeps
 * names, self-loops and signs, but no weights or multiplicities. Without keep_signs, each sign
 * stays with its regulator. `options` is optional.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_ARGUMENT for the options of another job, or a replicate outside 0 to
 * 4294967290.
 * Cost: O(n + swaps e) expected, even if no swap is possible.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_null_graph(netgrow_context *ctx, const netgrow_graph *graph,
                                              const netgrow_options *options, uint64_t seed,
                                              int64_t replicate, netgrow_graph **shuffled);

/**
 * States what the z and p of netgrow_motifs() with these arguments rest on, as a record. `options`
 * is optional. Columns: null_model, what the shuffle keeps; nulls; swaps; seed, a big integer;
 * notes, which is empty unless no shuffle can change the network; description, a sentence with all
 * of these.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for the options of another job.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_null_describe(netgrow_context *ctx, const netgrow_graph *graph,
                                                 const netgrow_options *options, uint64_t seed,
                                                 netgrow_table **record);

/**
 * As netgrow_null_describe(), for the table `test` that netgrow_motifs(), netgrow_null_test() or
 * netgrow_null_spectrum() made from the same arguments. It gives the number of null networks that
 * were drawn, and its notes also say if those were too few to show a row significant.
 *
 * Result: the caller's table.
 * Errors: NETGROW_ERROR_ARGUMENT for the options of another job.
 * Cost: O(n + e).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_null_describe_test(netgrow_context *ctx,
                                                      const netgrow_graph *graph,
                                                      const netgrow_options *options, uint64_t seed,
                                                      const netgrow_table *test,
                                                      netgrow_table **record);

/**
 * How often each node takes each of the 15 places in an induced, connected subgraph of two to four
 * nodes, without directions. Columns: name, and orbit_0 to orbit_14 in the usual numbering.
 * orbit_7, the centre of a star, is a big integer.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: O(e^1.5), and the listing of the cliques of four.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_orbits(netgrow_context *ctx, const netgrow_graph *graph,
                                          netgrow_table **table);

#ifdef __cplusplus
}
#endif

#endif
