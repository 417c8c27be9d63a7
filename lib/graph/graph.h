/* The inside of a graph. Whoever makes one may fill it in until it is handed out. */
#ifndef NG_GRAPH_GRAPH_H
#define NG_GRAPH_GRAPH_H

#include "core/file_id.h"
#include "graph/adjacency.h"
#include "graph/attributes.h"
#include "graph/events.h"
#include "graph/names.h"

#include <netgrow/graph.h>

#include <math.h>

#define NG_MAX_NODES (INT32_MAX - 1)

/* In an origin, this stands before the seed of a relabelling. */
#define NG_RELABELLED "relabelled="

/* And this between the stages of a growth. */
#define NG_NEXT_STAGE "; then "

/* What a file says of an edge's direction. A pair that it lists in both manners has both bits. */
enum ng_way {
    NG_WAY_UNSTATED = 0,
    NG_ONE_WAY = 1,
    NG_TWO_WAY = 2
};

/* What edges carry, an array each; NULL while no edge has any. */
struct ng_edge_data {
    int8_t *sign;
    double *weight;
    int32_t *repeats; /* the multiplicity less one */
    int8_t *way;      /* in a graph, only if it is directed and its file also had two-way edges */
};

struct netgrow_graph {
    atomic_int references;
    bool directed;
    bool needs_filter;      /* it was read from a weighted list of nearly all pairs */
    bool direction_assumed; /* neither its file nor its reader said whether it is directed */
    int32_t nodes;
    int64_t edges; /* without self-loops */

    /* Ascending rows without self-loops or repeats. If undirected, the two share their arrays. */
    struct ng_adjacency out, in;

    int64_t cut_edges, cut_loops; /* that netgrow_graph_acyclic has taken from it */

    int32_t loops;
    int32_t *loop_node; /* ascending */

    /* Indexed in the order of ng_next_edge; for a directed edge that is its place in `out`. */
    struct ng_edge_data data;

    struct ng_names names; /* empty if they are n0, n1, ... */
    char *origin;
    struct ng_file_id file; /* that it, or the graph that it was made from, was read from */
    struct ng_node_attributes attributes;
    struct ng_events events; /* of its growth, if they were recorded; nothing copies them */
};

struct ng_edge {
    int32_t source, target;
    int8_t sign, way;
    int32_t repeats;
    double weight; /* NaN for none */
};

/* A graph without adjacency yet, to complete with ng_graph_set_edges. */
netgrow_status ng_graph_new(netgrow_context *ctx, bool directed, int32_t nodes,
                            netgrow_graph **graph);

/* Takes over `rows`, leaving them zeroed on success: the targets of each node if the graph is
 * directed, or else its lower neighbours; ascending, without self-loops or repeats. */
netgrow_status ng_graph_set_edges(netgrow_context *ctx, netgrow_graph *graph,
                                  struct ng_adjacency *rows);

/* Ends a function that built `graph`: hands it over if `status` is good, or else frees it. */
netgrow_status ng_graph_finish(netgrow_status status, netgrow_graph *graph, netgrow_graph **out);

/* Another reference, to release with netgrow_graph_free. NULL gives NULL. */
netgrow_graph *ng_graph_share(const netgrow_graph *graph);

/* Gives `graph` the names, origin, attributes and history of one with the same nodes. */
netgrow_status ng_graph_copy_node_data(netgrow_context *ctx, const netgrow_graph *from,
                                       netgrow_graph *graph);

/* Gives a part what its nodes have in the graph, where they have these numbers. */
netgrow_status ng_graph_take_node_data(netgrow_context *ctx, const netgrow_graph *graph,
                                       const int32_t *nodes, bool with_names, netgrow_graph *part);

struct ng_name_buffer {
    char text[16];
};

/* The name may live in `buffer`. */
const char *ng_graph_name(const netgrow_graph *graph, int32_t v, struct ng_name_buffer *buffer);

static inline bool ng_is_tf(const netgrow_graph *graph, int32_t v)
{
    return ng_degree(&graph->out, v) > 0;
}

/* Of an edge that is there, and is no self-loop, in a graph with signs. */
static inline int8_t ng_sign_between(const netgrow_graph *graph, int32_t source, int32_t target)
{
    return graph->data.sign[ng_adjacency_find(&graph->out, source, target)];
}

/* Whether the graph has edges, and the reverse of each. */
bool ng_has_both_ways(const netgrow_graph *graph);

/* Fails with a message that `job` needs a directed network. */
netgrow_status ng_require_directed(netgrow_context *ctx, const netgrow_graph *graph,
                                   const char *job);

/* Statistics ignore weights, so they would say nothing about a ranking of nearly all pairs. Every
 * public function that measures a graph calls this first. */
netgrow_status ng_require_measurable(netgrow_context *ctx, const netgrow_graph *graph);

/* The undirected simple adjacency. It is the graph's own, or else is built in `spare`, which the
 * caller zeroes before and frees afterwards. */
netgrow_status ng_graph_neighbors(netgrow_context *ctx, const netgrow_graph *graph,
                                  struct ng_adjacency *spare, const struct ng_adjacency **result);

/* Zeroed, it stands before the first edge. `index` counts the edges given so far. */
struct ng_edge_cursor {
    int32_t row;
    int64_t place, index;
};

/* Gives each edge once and then the self-loops. Directed edges come by source; undirected ones by
 * their higher end, which is the target. */
bool ng_next_edge(const netgrow_graph *graph, struct ng_edge_cursor *cursor, struct ng_edge *edge);

/* Gives `edge` what entry `index` carries, and leaves its ends alone. */
static inline void ng_edge_data_get(const struct ng_edge_data *data, int64_t index,
                                    struct ng_edge *edge)
{
    edge->sign = (int8_t)(data->sign ? data->sign[index] : NETGROW_SIGN_UNKNOWN);
    edge->way = (int8_t)(data->way ? data->way[index] : NG_WAY_UNSTATED);
    edge->weight = data->weight ? data->weight[index] : NAN;
    edge->repeats = data->repeats ? data->repeats[index] : 0;
}

void ng_edge_data_free(struct ng_edge_data *data);

#endif
