/* The reader of events, and all that is made of them. */
#include "fuzz.h"

void fuzz_one(netgrow_context *ctx, const char *data, size_t size)
{
    netgrow_graph *graph, *last = NULL;
    netgrow_table *events = NULL;
    if (!fuzz_accepted(ctx, netgrow_history_read_memory(ctx, data, (int64_t)size,
                                                        (int32_t)(size % 3) - 1, &graph)))
        return;
    if (fuzz_accepted(ctx, netgrow_history_events(ctx, graph, &events))) {
        int64_t step = netgrow_table_integers(events, "step")[netgrow_table_row_count(events) - 1];
        if (fuzz_accepted(ctx, netgrow_history_at(ctx, graph, (int32_t)step, &last)))
            REQUIRE(ctx, netgrow_graph_edge_count(last) == netgrow_graph_edge_count(graph) &&
                             netgrow_graph_node_count(last) == netgrow_graph_node_count(graph));
    }
    netgrow_table_free(events);
    netgrow_graph_free(last);
    netgrow_graph_free(graph);
}
