/* Walks a vertex-based motif network from its first downlink, always to the strongest neighbour,
 * until none is stronger. */
#include <netgrow/netgrow.h>

#include <inttypes.h>
#include <stdio.h>

static netgrow_status climb(netgrow_context *ctx, const netgrow_vmn *vmn, int64_t *downlink,
                            int64_t *strength)
{
    netgrow_table *neighbors;
    netgrow_status status = netgrow_vmn_neighbors(ctx, vmn, *downlink, &neighbors);
    const int64_t *others = netgrow_table_integers(neighbors, "downlink");
    for (int64_t i = 0; status == NETGROW_OK && i < netgrow_table_row_count(neighbors); i++) {
        int64_t other_strength;
        status = netgrow_vmn_strength(ctx, vmn, others[i], &other_strength);
        if (status == NETGROW_OK && other_strength > *strength) {
            *downlink = others[i];
            *strength = other_strength;
        }
    }
    netgrow_table_free(neighbors);
    return status;
}

int main(void)
{
    static const int32_t sources[] = {0, 0, 1, 1, 1, 2, 2, 2, 2};
    static const int32_t targets[] = {1, 3, 2, 4, 5, 4, 5, 6, 7};
    netgrow_context *ctx = netgrow_context_new();
    netgrow_graph *graph = NULL;
    netgrow_vmn *vmn = NULL;
    int64_t downlink = 0, strength;

    int failed = netgrow_graph_new(ctx, 1, 8, 9, sources, targets, &graph) ||
                 netgrow_vmn_new(ctx, graph, NETGROW_DOWNLINK_ALL, &vmn) ||
                 netgrow_vmn_strength(ctx, vmn, downlink, &strength);
    for (int64_t previous = -1; !failed && downlink != previous;) {
        printf("downlink %" PRId64 " has strength %" PRId64 "\n", downlink, strength);
        previous = downlink;
        failed = climb(ctx, vmn, &downlink, &strength) != NETGROW_OK;
    }
    if (failed)
        fprintf(stderr, "%s\n", netgrow_context_error(ctx));

    netgrow_vmn_free(vmn);
    netgrow_graph_free(graph);
    netgrow_context_free(ctx);
    return failed;
}
