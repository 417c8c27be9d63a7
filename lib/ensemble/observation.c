#include "ensemble/observation.h"

#include "core/memory.h"

#include <inttypes.h>

const char *const ng_observation_names[] = {"whole", "linked", "largest", "auto", NULL};

enum {
    MOST_TRIES = 5, /* sizes of one network */

    /* Networks, of which in a useful model a good share reach the size. A search, which abandons
     * dense networks, meets many useless models and gives up sooner. */
    MOST_DRAWS = 40,
    MOST_DRAWS_IN_A_SEARCH = 5,

    MOST_EXCESS = 20 /* times the nodes of the part; a model that needs more is no explanation */
};

/* Of the log of the size: well below how much the edges of such networks vary. */
#define NEAR_ENOUGH 0.03

/* A part that misses by more is another kind of network, and would make the model look vague. */
#define TOO_FAR 0.25

static bool is_linked(const netgrow_graph *graph, int32_t v)
{
    return ng_degree(&graph->out, v) > 0 || ng_degree(&graph->in, v) > 0;
}

static netgrow_status keep_linked(netgrow_context *ctx, const netgrow_graph *graph,
                                  netgrow_graph **part)
{
    netgrow_status status = NETGROW_OK;
    int32_t *nodes, count = 0;
    NG_PASS(NG_ALLOC(ctx, nodes, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++)
        if (is_linked(graph, v))
            nodes[count++] = v;
    if (count == graph->nodes || count == 0)
        *part = ng_graph_share(graph);
    else
        status = netgrow_graph_subgraph(ctx, graph, count, nodes, part);
    ng_free(nodes);
    return status;
}

static netgrow_status cut(netgrow_context *ctx, const netgrow_graph *graph,
                          enum ng_observation observation, netgrow_graph **part)
{
    if (observation != NG_WHOLE)
        return observation == NG_LINKED_NODES ? keep_linked(ctx, graph, part)
                                              : netgrow_graph_largest_component(ctx, graph, part);
    *part = ng_graph_share(graph);
    return NETGROW_OK;
}

netgrow_status ng_observe_real(netgrow_context *ctx, const netgrow_graph *graph,
                               enum ng_observation *observation, netgrow_graph **part)
{
    if (*observation == NG_AUTOMATIC) {
        int64_t linked = 0;
        for (int32_t v = 0; v < graph->nodes; v++)
            linked += is_linked(graph, v);
        NG_PASS(cut(ctx, graph, *observation = NG_LARGEST_COMPONENT, part));
        if (2 * (int64_t)(*part)->nodes >= linked)
            return NETGROW_OK;
        netgrow_graph_free(*part);
        *part = NULL;
        *observation = NG_LINKED_NODES;
    }
    return cut(ctx, graph, *observation, part);
}

/* The same stream grows nearly the same network on to a greater size, so each try corrects the last
 * in proportion. The nearest counts. */
static netgrow_status grow_to_size(netgrow_context *ctx, const netgrow_model *model,
                                   enum ng_observation observation, int32_t nodes, uint64_t seed,
                                   int64_t stream, double max_edges, netgrow_graph **part)
{
    netgrow_status status;
    netgrow_graph *grown = NULL, *latest = NULL, *nearest = NULL;
    double size = nodes, most = fmin((double)MOST_EXCESS * nodes, NG_MAX_NODES),
           least_miss = INFINITY;
    for (int tries = 0; tries < MOST_TRIES && size <= most && least_miss > NEAR_ENOUGH; tries++) {
        NG_TRY(ng_model_simulate(ctx, model, (int32_t)size, seed, stream, max_edges * size / nodes,
                                 &grown));
        NG_TRY(cut(ctx, grown, observation, &latest));
        double ratio = (double)nodes / latest->nodes, miss = latest == grown ? 0 : fabs(log(ratio));
        if (miss < least_miss) {
            netgrow_graph_free(nearest);
            nearest = ng_graph_share(latest);
            least_miss = miss;
        }
        size = fmax(nodes, size * ratio);
        netgrow_graph_free(grown);
        netgrow_graph_free(latest);
        grown = latest = NULL;
    }
    status = NETGROW_OK;
done:
    netgrow_graph_free(grown);
    netgrow_graph_free(latest);
    return ng_graph_finish(status, nearest, part);
}

/* The real network has its size, so one that never gets there is drawn again. */
netgrow_status ng_observe_growth(netgrow_context *ctx, const netgrow_model *model,
                                 enum ng_observation observation, int32_t nodes, uint64_t seed,
                                 int64_t stream, double max_edges, netgrow_graph **part)
{
    int most = isinf(max_edges) ? MOST_DRAWS : MOST_DRAWS_IN_A_SEARCH;
    for (int draw = 1;; draw++) {
        NG_PASS(grow_to_size(ctx, model, observation, nodes, seed, stream, max_edges, part));
        if (draw == most || log((double)nodes / (*part)->nodes) <= TOO_FAR)
            return NETGROW_OK;
        netgrow_graph_free(*part);
        *part = NULL;
        seed = ng_derive_seed(seed, draw);
    }
}

netgrow_status ng_describe_observation(netgrow_context *ctx, const netgrow_graph *graph,
                                       enum ng_observation observation, const netgrow_graph *part,
                                       const char *others, netgrow_bytes *text)
{
    static const char *const parts[] = {"whole network", "nodes that have an edge",
                                        "largest component"};
    const char *direction = !part->directed ? "without directions"
                            : graph->direction_assumed
                                ? "as directed, which was assumed and not stated"
                                : "as directed, as was stated";
    return ng_bytes_format(ctx, text,
                           " This rests on the %s, of the real and the %s networks alike: %" PRId32
                           " of %" PRId32 " nodes and %" PRId64 " edges, taken %s.",
                           parts[observation], others, part->nodes, graph->nodes, part->edges,
                           direction);
}
