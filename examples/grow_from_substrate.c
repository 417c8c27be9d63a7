/* Grows a network from a file to 4000 nodes by downlink attachment, and writes the result. */
#include <netgrow/netgrow.h>

#include <inttypes.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: %s SUBSTRATE OUTPUT\n", argv[0]);
        return 2;
    }
    netgrow_context *ctx = netgrow_context_new();
    netgrow_graph *whole = NULL, *substrate = NULL, *grown = NULL;
    netgrow_model *model = NULL;
    int64_t before, after;
    const uint64_t seed = 1;

    int failed = netgrow_graph_read(ctx, argv[1], NULL, &whole, NULL) ||
                 netgrow_graph_largest_component(ctx, whole, &substrate) ||
                 netgrow_model_new(ctx, "downlink", &model) ||
                 netgrow_model_set_substrate(ctx, model, substrate) ||
                 netgrow_grow(ctx, model, 4000, seed, &grown) ||
                 netgrow_downlink_count(ctx, substrate, NETGROW_DOWNLINK_ALL, &before) ||
                 netgrow_downlink_count(ctx, grown, NETGROW_DOWNLINK_ALL, &after) ||
                 netgrow_graph_write(ctx, grown, argv[2], NULL);
    if (failed)
        fprintf(stderr, "%s\n", netgrow_context_error(ctx));
    else
        printf("%" PRId64 " downlinks grew to %" PRId64 "\n", before, after);

    netgrow_graph_free(grown);
    netgrow_model_free(model);
    netgrow_graph_free(substrate);
    netgrow_graph_free(whole);
    netgrow_context_free(ctx);
    return failed;
}
