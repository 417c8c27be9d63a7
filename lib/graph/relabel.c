/* New names in a random order, so that neither tells anything about the wiring. */
#include "core/bytes.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/table.h"
#include "graph/graph.h"

#include <inttypes.h>

enum {
    RELABELLING = 0x6E616D65 /* a stage of the seed that growth does not use */
};

/* Of a graph that still has its old names. */
static netgrow_status list_names(netgrow_context *ctx, const netgrow_graph *shuffled,
                                 netgrow_table **table)
{
    static const netgrow_graph unnamed;
    NG_PASS(ng_table_new(ctx, 0, table));
    NG_PASS(ng_table_add_columns(ctx, *table, "name:t original:t"));
    for (int32_t v = 0; v < shuffled->nodes; v++) {
        struct ng_name_buffer name, original;
        NG_PASS(ng_poll_at(ctx, v));
        NG_PASS(NG_ADD_ROW(ctx, *table, NG_TEXT(ng_graph_name(&unnamed, v, &name)),
                           NG_TEXT(ng_graph_name(shuffled, v, &original))));
    }
    return NETGROW_OK;
}

static netgrow_status extend_origin(netgrow_context *ctx, const char *origin, uint64_t seed,
                                    netgrow_graph *graph)
{
    netgrow_status status;
    netgrow_bytes *line = NULL;
    NG_TRY(ng_bytes_new(ctx, &line));
    NG_TRY(ng_bytes_format(ctx, line, "%s " NG_RELABELLED "%" PRIu64, origin, seed));
    NG_TRY(NG_COPY_TEXT(ctx, graph->origin, line->data));
done:
    netgrow_bytes_free(line);
    return status;
}

netgrow_status netgrow_graph_relabel(netgrow_context *ctx, const netgrow_graph *graph,
                                     uint64_t seed, netgrow_graph **relabelled,
                                     netgrow_table **names)
{
    NG_CLEAR(relabelled);
    NG_CLEAR(names);
    NG_ENTER(ctx, graph, relabelled);
    netgrow_status status;
    netgrow_graph *shuffled = NULL;
    netgrow_table *table = NULL;
    int32_t *order = NULL;
    struct ng_random *random = NULL;
    NG_TRY(NG_ALLOC(ctx, order, graph->nodes));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, RELABELLING), 0, &random));
    NG_TRY(ng_random_order(ctx, random, graph->nodes, order));
    NG_TRY(netgrow_graph_subgraph(ctx, graph, graph->nodes, order, &shuffled));
    if (names)
        NG_TRY(list_names(ctx, shuffled, &table));
    ng_names_free(&shuffled->names);
    shuffled->cut_edges = graph->cut_edges;
    shuffled->cut_loops = graph->cut_loops;
    if (graph->origin)
        NG_TRY(extend_origin(ctx, graph->origin, seed, shuffled));
done:
    ng_free(order);
    ng_free(random);
    if (names)
        ng_table_finish(status, table, names);
    return ng_graph_finish(status, shuffled, relabelled);
}
