/* Subnetwork extraction as in GeneNetWeaver, which gives the models substrates and targets. */
#include "core/memory.h"
#include "core/options.h"
#include "graph/components.h"
#include "models/extract/frontier.h"

#include <netgrow/model.h>

enum {
    START,
    FRACTION,
    REGULATORS,
    DOWNLINK
};

static const struct ng_parameter parameters[] = {
    [START] = {"start", NG_PARAMETER_TEXT, "name of the first node; a uniform one if empty", 0, 0,
               0, NULL},
    [FRACTION] = {"fraction", NG_PARAMETER_REAL,
                  "each node is drawn from this best share of the neighbours", 0.1, 0, 1, NULL},
    [REGULATORS] =
        {"regulators", NG_PARAMETER_INTEGER,
         "take this many TFs of the whole network first, and then other nodes; 0 prefers neither",
         0, 0, NG_MAX_NODES, NULL},
    [DOWNLINK] = {"downlink", NG_PARAMETER_FLAG,
                  "draw again until there is a downlink, where the network and size allow one", 1,
                  0, 1, NULL},
};

static const struct ng_parameter_table extract_options = {"extraction", parameters,
                                                          NG_LENGTH(parameters)};

enum {
    ATTEMPTS = 100
};

struct extraction {
    struct ng_frontier frontier;
    struct ng_random *random;
    int32_t size, wanted_tfs;
    int32_t *starts, start_count;
    int32_t *chosen;
    int32_t *inner_targets; /* of each node of the set, until one has two */
    bool needs_downlink;
    int32_t tfs; /* of the whole network, in the set, if any are wanted */
};

netgrow_status netgrow_extract_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &extract_options, options);
}

static netgrow_status list_starts(netgrow_context *ctx, const netgrow_graph *graph,
                                  const char *name, struct extraction *x)
{
    netgrow_status status;
    struct ng_components components = {0};
    int32_t first = 0, largest = 0;
    if (name)
        NG_TRY(netgrow_graph_find_node(ctx, graph, name, &first));
    NG_TRY(ng_components_find(ctx, graph, &components));
    NG_TRY(NG_ALLOC(ctx, x->starts, graph->nodes));
    for (int32_t v = first; v < (name ? first + 1 : graph->nodes); v++) {
        int32_t size = components.size[components.lowest[v]];
        largest = NG_MAX(largest, size);
        if (size >= x->size && (name || x->wanted_tfs == 0 || ng_is_tf(graph, v)))
            x->starts[x->start_count++] = v;
    }
    if (x->start_count == 0)
        status =
            NG_FAIL(ctx, NETGROW_ERROR_DATA, "cannot extract %d nodes: %s has %d", x->size,
                    name ? "the component of the start node" : "the largest component", largest);
done:
    ng_components_free(&components);
    return status;
}

static void count_inner_target(struct extraction *x, int32_t v)
{
    x->needs_downlink &= ++x->inner_targets[v] < 2;
}

static void look_for_downlink(struct extraction *x, int32_t v)
{
    const netgrow_graph *graph = x->frontier.graph;
    x->inner_targets[v] = 0;
    for (int32_t i = 0; i < ng_degree(&graph->out, v); i++)
        if (ng_is_inside(&x->frontier, ng_row(&graph->out, v)[i]))
            count_inner_target(x, v);
    for (int32_t i = 0; i < ng_degree(&graph->in, v); i++)
        if (ng_is_inside(&x->frontier, ng_row(&graph->in, v)[i]))
            count_inner_target(x, ng_row(&graph->in, v)[i]);
}

static netgrow_status take(struct extraction *x, int32_t place, int32_t v)
{
    x->chosen[place] = v;
    x->tfs += x->frontier.node[v].apart;
    if (x->needs_downlink)
        look_for_downlink(x, v);
    return ng_frontier_take(&x->frontier, v);
}

static netgrow_status draw_subnetwork(netgrow_context *ctx, struct extraction *x)
{
    x->tfs = 0;
    NG_PASS(take(x, 0, x->starts[ng_random_below(x->random, x->start_count)]));
    for (int32_t place = 1; place < x->size; place++) {
        NG_PASS(place % 256 ? ng_poll(ctx) : ng_progress(ctx, "extracting", place, x->size));
        NG_PASS(take(x, place, ng_frontier_draw(&x->frontier, x->random, x->tfs < x->wanted_tfs)));
    }
    return NETGROW_OK;
}

static netgrow_status draw_until_suitable(netgrow_context *ctx, struct extraction *x,
                                          bool with_downlink)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        x->needs_downlink = with_downlink;
        NG_PASS(draw_subnetwork(ctx, x));
        if (x->tfs >= x->wanted_tfs && !x->needs_downlink)
            return NETGROW_OK;
        ng_frontier_reset(&x->frontier, x->size, x->chosen);
    }
    if (x->tfs < x->wanted_tfs)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "%d draws gave no subnetwork of %d nodes with %d regulators; ask for fewer",
                       ATTEMPTS, x->size, x->wanted_tfs);
    return NG_FAIL(
        ctx, NETGROW_ERROR_DATA,
        "%d draws gave no subnetwork of %d nodes with a downlink; ask for more nodes, or "
        "set downlink to no",
        ATTEMPTS, x->size);
}

static bool could_have_downlink(const netgrow_graph *graph, int32_t size)
{
    for (int32_t v = 0; graph->directed && size >= 3 && v < graph->nodes; v++)
        if (ng_degree(&graph->out, v) >= 2)
            return true;
    return false;
}

netgrow_status netgrow_extract(netgrow_context *ctx, const netgrow_graph *graph, int32_t nodes,
                               const netgrow_options *options, uint64_t seed,
                               netgrow_graph **subnetwork)
{
    NG_CLEAR(subnetwork);
    NG_ENTER(ctx, graph, subnetwork);
    NG_PASS(ng_require_measurable(ctx, graph));
    netgrow_options o;
    NG_PASS(ng_options_resolve(ctx, &extract_options, options, &o));
    struct extraction x = {.size = nodes, .wanted_tfs = (int32_t)ng_option(&o, REGULATORS)};
    if (nodes < NG_MAX(1, x.wanted_tfs))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the number of nodes must be at least %d%s, not %d", NG_MAX(1, x.wanted_tfs),
                       x.wanted_tfs ? " (the regulators)" : "", nodes);
    if (x.wanted_tfs > 0)
        NG_PASS(ng_require_directed(ctx, graph, "asking for regulators"));

    netgrow_status status;
    NG_TRY(list_starts(ctx, graph, ng_text_option(&o, START), &x));
    NG_TRY(NG_ALLOC(ctx, x.chosen, nodes));
    NG_TRY(NG_ALLOC(ctx, x.inner_targets, graph->nodes));
    NG_TRY(ng_random_new(ctx, seed, 0, &x.random));
    NG_TRY(ng_frontier_init(&x.frontier, ctx, graph, ng_option(&o, FRACTION), x.wanted_tfs > 0));
    NG_TRY(draw_until_suitable(ctx, &x,
                               ng_option(&o, DOWNLINK) != 0 && could_have_downlink(graph, nodes)));
    NG_TRY(netgrow_graph_subgraph(ctx, graph, nodes, x.chosen, subnetwork));
done:
    ng_frontier_free(&x.frontier);
    ng_free(x.random);
    ng_free(x.starts);
    ng_free(x.chosen);
    ng_free(x.inner_targets);
    return status;
}
