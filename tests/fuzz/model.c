/* The reader of model files. What it accepts must be written and read again unchanged, and grow. */
#include "fuzz.h"

#include <string.h>

static netgrow_bytes *rewritten(netgrow_context *ctx, const char *data, int64_t size)
{
    netgrow_model *model;
    netgrow_graph *graph = NULL;
    netgrow_bytes *text = NULL;
    if (fuzz_accepted(ctx, netgrow_model_read_memory(ctx, data, size, &model))) {
        REQUIRE(ctx, netgrow_model_write_memory(ctx, model, &text) == NETGROW_OK);
        if (fuzz_accepted(ctx, netgrow_grow(ctx, model, 40, 1, &graph)))
            REQUIRE(ctx, netgrow_graph_node_count(graph) >= 40);
    }
    netgrow_graph_free(graph);
    netgrow_model_free(model);
    return text;
}

void fuzz_one(netgrow_context *ctx, const char *data, size_t size)
{
    netgrow_bytes *once = rewritten(ctx, data, (int64_t)size);
    if (!once)
        return;
    netgrow_bytes *twice = rewritten(ctx, netgrow_bytes_data(once), netgrow_bytes_size(once));
    REQUIRE(ctx, twice && strcmp(netgrow_bytes_data(once), netgrow_bytes_data(twice)) == 0);
    netgrow_bytes_free(once);
    netgrow_bytes_free(twice);
}
