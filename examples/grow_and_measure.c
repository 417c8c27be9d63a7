/* Grows a network by module merging and measures it. */
#include <netgrow/netgrow.h>

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    netgrow_context *ctx = netgrow_context_new();
    netgrow_model *model = NULL;
    netgrow_graph *graph = NULL;
    double clustering, assortativity;
    const uint64_t seed = 1;

    /* NETGROW_OK is 0, so the first call that fails ends the chain. */
    int failed = netgrow_model_new(ctx, "mm-fitness", &model) ||
                 netgrow_model_set_real(ctx, model, "xi", 7.0) ||
                 netgrow_grow(ctx, model, 50000, seed, &graph) ||
                 netgrow_mean_clustering(ctx, graph, &clustering) ||
                 netgrow_assortativity(ctx, graph, &assortativity);
    if (failed)
        fprintf(stderr, "%s\n", netgrow_context_error(ctx));
    else
        printf("%" PRId64 " edges, clustering %.3f, assortativity %.3f\n",
               netgrow_graph_edge_count(graph), clustering, assortativity);

    netgrow_graph_free(graph);
    netgrow_model_free(model);
    netgrow_context_free(ctx);
    return failed;
}
