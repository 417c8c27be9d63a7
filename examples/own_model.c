/* Adds a model that netgrow lacks, and ranks it beside two of netgrow's.
 *
 *     cc own_model.c $(pkg-config --cflags --libs netgrow) && ./a.out proteins.tsv
 *
 * Without a file, a network of the model itself stands in for a real one. */
#include <netgrow/netgrow.h>

#include <stdio.h>
#include <stdlib.h>

/* After Holme and Kim: a new node makes `links` links. Each goes to a node picked by degree or,
 * with the chance `triads`, to the node to which its last partner first linked, closing a triangle.
 */
static netgrow_status grow_triads(netgrow_context *ctx, void *user, int32_t nodes,
                                  const double *values, netgrow_random *random,
                                  netgrow_graph **graph)
{
    (void)user;
    const int64_t links = (int64_t)values[0];
    const double triads = values[1];
    int32_t *from = calloc(2 * (size_t)(nodes * links), sizeof *from);
    if (!from)
        return netgrow_context_fail(ctx, NETGROW_ERROR_MEMORY, "no room for the edges");
    int32_t *to = from + nodes * links;
    int64_t edges = 0;
    for (int32_t v = 1; v < nodes; v++) {
        for (int64_t link = 0, old = edges; link < links; link++, edges++) {
            int64_t end = netgrow_random_below(random, 2 * old);
            from[edges] = v;
            if (link > 0 && to[edges - 1] > 0 && netgrow_random_real(random) < triads)
                to[edges] = to[(to[edges - 1] - 1) * links];
            else if (old > 0)
                to[edges] = end % 2 ? from[end / 2] : to[end / 2];
        }
    }
    netgrow_status status = netgrow_graph_new(ctx, 0, nodes, edges, from, to, graph);
    free(from);
    return status;
}

static netgrow_context *ctx;

static void check(netgrow_status status)
{
    if (status == NETGROW_OK)
        return;
    fprintf(stderr, "%s: %s\n", netgrow_status_name(status), netgrow_context_error(ctx));
    exit(1);
}

int main(int argc, char **argv)
{
    static const char *const names[] = {"links", "triads"};
    static const double lows[] = {1, 0}, highs[] = {6, 1};
    static const int8_t is_integer[] = {1, 0};
    netgrow_model *models[3];
    netgrow_graph *given, *graph;
    netgrow_fit *fit;
    ctx = netgrow_context_new();
    check(netgrow_context_set_threads(ctx, 0));
    check(netgrow_model_new_custom(ctx, "triads", 0, 2, names, lows, highs, is_integer, grow_triads,
                                   NULL, &models[0]));
    check(netgrow_model_new(ctx, "mm-fitness", &models[1]));
    check(netgrow_model_new(ctx, "duplication", &models[2]));
    check(argc > 1 ? netgrow_graph_read(ctx, argv[1], NULL, &given, NULL)
                   : netgrow_grow(ctx, models[0], 200, 1, &given));
    check(netgrow_graph_undirected(ctx, given, &graph));

    check(netgrow_fit_run_models(ctx, graph, 3, (const netgrow_model *const *)models, NULL, NULL, 1,
                                 &fit));
    puts(netgrow_fit_verdict(fit));

    netgrow_fit_free(fit);
    netgrow_graph_free(graph);
    netgrow_graph_free(given);
    for (int i = 0; i < 3; i++)
        netgrow_model_free(models[i]);
    netgrow_context_free(ctx);
    return 0;
}
