/**
 * Networks: making them from arrays, looking inside, and taking parts.
 *
 * A graph is directed or undirected, with nodes numbered from 0. It keeps names, signs, weights,
 * multiplicities and self-loops, all of which the statistics ignore. In a directed graph a TF is a
 * node with an edge to another node, and a gene is any other. Graphs are immutable, so threads may
 * share them.
 */
#ifndef NETGROW_GRAPH_H
#define NETGROW_GRAPH_H

#include <netgrow/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Collects nodes and edges for a graph. It serves one thread at a time. */
typedef struct netgrow_builder netgrow_builder;

/** The effect of a regulator. Dual is activation and repression or-ed together. */
typedef enum netgrow_sign {
    NETGROW_SIGN_UNKNOWN = 0,
    NETGROW_SIGN_ACTIVATION = 1,
    NETGROW_SIGN_REPRESSION = 2,
    NETGROW_SIGN_DUAL = 3
} netgrow_sign;

/** Which edges of a node are meant. In an undirected graph all three are the same. */
typedef enum netgrow_direction {
    NETGROW_DIRECTION_OUT = 0,
    NETGROW_DIRECTION_IN = 1,
    NETGROW_DIRECTION_TOTAL = 2
} netgrow_direction;

/**
 * Makes a graph whose nodes are named n0, n1, ..., from edges sources[i] -> targets[i]. A repeated
 * edge is kept once, with its multiplicity. The arrays are optional when there is no edge. For
 * names, signs and weights use a builder.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative count or an end that is no node.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_new(netgrow_context *ctx, int32_t directed,
                                             int32_t node_count, int64_t edge_count,
                                             const int32_t *sources, const int32_t *targets,
                                             netgrow_graph **graph);

/**
 * Another handle of the same graph, by which a callback can keep one that it has only borrowed.
 *
 * Result: the caller's graph.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_graph_copy(netgrow_context *ctx, const netgrow_graph *graph,
                                              netgrow_graph **copy);

/**
 * Releases a graph, or does nothing with NULL. Handles that were made from it stay valid.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_graph_free(netgrow_graph *graph);

/**
 * Starts a graph of `node_count` nodes. `names` is optional; without it they are n0, n1, ....
 *
 * Result: the caller's builder.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative count, or a name that is NULL, empty or repeated;
 * NETGROW_ERROR_LIMIT for a name of more than 4096 bytes.
 * Cost: linear in the names.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_builder_new(netgrow_context *ctx, int32_t directed,
                                               int32_t node_count, const char *const *names,
                                               netgrow_builder **builder);

/**
 * Adds edges. `signs` (netgrow_sign values), `weights` (NaN for none) and `multiplicities` are each
 * optional. Repeats of an edge add up their multiplicities, or their signs together, and keep the
 * weight of greatest magnitude.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for a negative count, an end that is no node, an unknown sign, an
 * infinite weight or a multiplicity below 1.
 * Cost: linear in `count`.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_builder_add_edges(netgrow_context *ctx, netgrow_builder *builder,
                                                     int64_t count, const int32_t *sources,
                                                     const int32_t *targets, const int8_t *signs,
                                                     const double *weights,
                                                     const int32_t *multiplicities);

/**
 * Sets what netgrow_graph_origin(), netgrow_graph_births() and netgrow_graph_fitness() will give,
 * so that a grown graph can be copied whole. Each is optional.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT for an origin with a control character.
 * Cost: O(n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_builder_set_history(netgrow_context *ctx,
                                                       netgrow_builder *builder, const char *origin,
                                                       const int32_t *births,
                                                       const double *fitness);

/**
 * Likewise sets the columns module and operon of netgrow_graph_nodes(). `operons` is optional. Call
 * it after netgrow_builder_set_history(), which clears them.
 *
 * Result: none.
 * Errors: NETGROW_ERROR_ARGUMENT if they are set already.
 * Cost: O(n).
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_builder_set_groups(netgrow_context *ctx,
                                                      netgrow_builder *builder,
                                                      const int32_t *modules,
                                                      const int32_t *operons);

/**
 * Makes the graph of what has been added so far. The builder is unchanged.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_LIMIT for a multiplicity past 2^31 - 1.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_builder_build(netgrow_context *ctx,
                                                 const netgrow_builder *builder,
                                                 netgrow_graph **graph);

/**
 * Releases a builder, or does nothing with NULL.
 *
 * Result: none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API void netgrow_builder_free(netgrow_builder *builder);

/**
 * Whether edges have a direction.
 *
 * Result: 1 or 0.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int32_t netgrow_graph_is_directed(const netgrow_graph *graph);

/**
 * The number of nodes.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int32_t netgrow_graph_node_count(const netgrow_graph *graph);

/**
 * The number of edges, without self-loops and repeats.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_graph_edge_count(const netgrow_graph *graph);

/**
 * The number of nodes with a self-loop.
 *
 * Result: the count.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API int64_t netgrow_graph_self_loop_count(const netgrow_graph *graph);

/**
 * Where a grown graph came from: its model, parameters, seed and library version, on one line. If
 * it grew from a network with an origin, that comes first, and "; then" after it.
 *
 * Result: borrowed from the graph; NULL if it was not grown.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const char *netgrow_graph_origin(const netgrow_graph *graph);

/**
 * The growth step that added each node; 0 for the nodes that growth started from, unless they had
 * births, from the last of which the steps then go on. netgrow's edge list and GraphML keep them.
 *
 * Result: one value a node, borrowed from the graph; NULL if it has none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const int32_t *netgrow_graph_births(const netgrow_graph *graph);

/**
 * The fitness of each node when growth ended.
 *
 * Result: one value a node, borrowed from the graph; NULL if it has none.
 * Errors: none.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API const double *netgrow_graph_fitness(const netgrow_graph *graph);

/**
 * The compressed adjacency arrays: the neighbours of node v, ascending and without v itself, are
 * neighbors[offsets[v]] up to but not including neighbors[offsets[v + 1]].
 *
 * Result: both arrays are borrowed from the graph.
 * Errors: NETGROW_ERROR_ARGUMENT for NETGROW_DIRECTION_TOTAL in a directed graph; use its
 * undirected view.
 * Cost: constant.
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_adjacency(netgrow_context *ctx, const netgrow_graph *graph,
                                                   netgrow_direction direction,
                                                   const int64_t **offsets,
                                                   const int32_t **neighbors);

/**
 * Finds a node by its name. To look up many, use netgrow_graph_nodes().
 *
 * Result: the node's number.
 * Errors: NETGROW_ERROR_ARGUMENT if no node has that name.
 * Cost: O(n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_find_node(netgrow_context *ctx, const netgrow_graph *graph,
                                                   const char *name, int32_t *node);

/**
 * Lists the nodes in order. Columns: name; type ("TF" or "gene") if directed; birth, fitness,
 * module and operon if the graph has them.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: O(n).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_nodes(netgrow_context *ctx, const netgrow_graph *graph,
                                               netgrow_table **table);

/**
 * Lists the edges, self-loops last. Columns: source and target (node numbers); sign (netgrow_sign
 * values), weight and multiplicity if the graph has them.
 *
 * Result: the caller's table.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_edges(netgrow_context *ctx, const netgrow_graph *graph,
                                               netgrow_table **table);

/**
 * Counts the weakly connected components.
 *
 * Result: the count.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_component_count(netgrow_context *ctx, const netgrow_graph *graph,
                                                   int64_t *count);

/**
 * The largest weakly connected component; of equal ones, that with the lowest node. Nodes keep
 * their names and order.
 *
 * Result: the caller's graph.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_largest_component(netgrow_context *ctx,
                                                           const netgrow_graph *graph,
                                                           netgrow_graph **component);

/**
 * The subgraph induced by `nodes`, numbered in the order given and with their names.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_ARGUMENT for a node that is repeated or not in the graph.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_subgraph(netgrow_context *ctx, const netgrow_graph *graph,
                                                  int32_t count, const int32_t *nodes,
                                                  netgrow_graph **subgraph);

/**
 * The graph without the nodes of these names and their edges. The other nodes keep their names and
 * order, even if they are left without an edge. `names` is optional when `count` is 0.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_ARGUMENT for a name that no node has.
 * Cost: O(n + e).
 * Since: 0.3
 */
NETGROW_API netgrow_status netgrow_graph_without(netgrow_context *ctx, const netgrow_graph *graph,
                                                 int32_t count, const char *const *names,
                                                 netgrow_graph **rest);

/**
 * The graph without directions. A mutual pair becomes one edge with both signs, the larger
 * multiplicity and the weight of greater magnitude.
 *
 * Result: the caller's graph.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.1
 */
NETGROW_API netgrow_status netgrow_graph_undirected(netgrow_context *ctx,
                                                    const netgrow_graph *graph,
                                                    netgrow_graph **undirected);

/**
 * The graph without self-loops and without a few edges, so that it has no cycle. The nodes are
 * ordered by the method of Eades, Lin and Smyth (1993) and then moved one by one while that helps,
 * and those that then run backwards are cut. No component falls apart. Each edge that stays cut
 * would close a cycle if it were put back, unless over 30,000 nodes lie on cycles: then an edge
 * goes back only if a short search shows that it closes none.
 *
 * Result: the caller's graph.
 * Errors: NETGROW_ERROR_DATA for an undirected graph.
 * Cost: O(e log n), and for each cut edge a search among at most 30,000 nodes.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_graph_acyclic(netgrow_context *ctx, const netgrow_graph *graph,
                                                 netgrow_graph **acyclic);

/**
 * What netgrow_graph_acyclic(), or a model's parameter acyclic, has taken from this graph. Fields:
 * cut_edges and cut_self_loops.
 *
 * Result: the caller's record.
 * Errors: only the common ones.
 * Cost: constant.
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_graph_cut(netgrow_context *ctx, const netgrow_graph *graph,
                                             netgrow_table **record);

/**
 * The graph with its nodes in a random order and named n0, n1, ..., so that neither names nor the
 * order of written rows tell anything about the wiring. In a grown graph most edges run from a
 * lower to a higher number, which would give away the answer of a benchmark. `names` is optional,
 * and gets the columns name and original.
 *
 * Result: the caller's graph and table.
 * Errors: only the common ones.
 * Cost: O(n + e).
 * Since: 0.2
 */
NETGROW_API netgrow_status netgrow_graph_relabel(netgrow_context *ctx, const netgrow_graph *graph,
                                                 uint64_t seed, netgrow_graph **relabelled,
                                                 netgrow_table **names);

#ifdef __cplusplus
}
#endif

#endif
