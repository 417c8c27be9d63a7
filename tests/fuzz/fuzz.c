#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    MEMORY_LIMIT = 16 << 20,
    SMALL_NETWORK = 300 /* nodes: writing larger ones only slows the search */
};

void fuzz_require(netgrow_context *ctx, bool holds, const char *condition, const char *file,
                  int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: %s is false; the last error was: %s\n", file, line, condition,
            netgrow_context_error(ctx));
    abort();
}

bool fuzz_accepted(netgrow_context *ctx, netgrow_status status)
{
    REQUIRE(ctx, status == NETGROW_OK || netgrow_context_error(ctx)[0] != '\0');
    return status == NETGROW_OK;
}

int fuzz_descriptor(netgrow_context *ctx, const char *data, size_t size)
{
    int fd = memfd_create("input", MFD_CLOEXEC);
    REQUIRE(ctx, fd >= 0 && pwrite(fd, data, size, 0) == (ssize_t)size);
    return fd;
}

static netgrow_bytes *written(netgrow_context *ctx, const netgrow_graph *graph, const char *format)
{
    netgrow_options *options;
    netgrow_bytes *bytes;
    REQUIRE(ctx, netgrow_write_options_new(ctx, &options) == NETGROW_OK);
    REQUIRE(ctx, netgrow_options_set_text(ctx, options, "format", format) == NETGROW_OK);
    netgrow_status status = netgrow_graph_write_memory(ctx, graph, options, &bytes);
    REQUIRE(ctx,
            status == NETGROW_OK || (status == NETGROW_ERROR_FORMAT && strcmp(format, "tsv") != 0));
    netgrow_options_free(options);
    return bytes;
}

/* These formats keep every node and edge, and tsv all else too. */
static void check_round_trip(netgrow_context *ctx, const netgrow_graph *graph, const char *format)
{
    netgrow_graph *copy;
    netgrow_bytes *first = written(ctx, graph, format);
    if (!first)
        return;
    REQUIRE(ctx,
            netgrow_graph_read_memory(ctx, netgrow_bytes_data(first), netgrow_bytes_size(first),
                                      NULL, &copy, NULL) == NETGROW_OK);
    REQUIRE(ctx, netgrow_graph_node_count(copy) == netgrow_graph_node_count(graph));
    REQUIRE(ctx, netgrow_graph_edge_count(copy) == netgrow_graph_edge_count(graph));
    REQUIRE(ctx, netgrow_graph_self_loop_count(copy) == netgrow_graph_self_loop_count(graph));
    if (strcmp(format, "tsv") == 0) {
        netgrow_bytes *second = written(ctx, copy, format);
        REQUIRE(ctx, strcmp(netgrow_bytes_data(first), netgrow_bytes_data(second)) == 0);
        netgrow_bytes_free(second);
    }
    netgrow_graph_free(copy);
    netgrow_bytes_free(first);
}

void fuzz_network(netgrow_context *ctx, const char *data, size_t size, const char *const *settings)
{
    static const char *const formats[] = {"tsv", "graphml", "gml", "pajek"};
    netgrow_options *options;
    netgrow_graph *graph;
    netgrow_table *report;
    REQUIRE(ctx, netgrow_read_options_new(ctx, &options) == NETGROW_OK);
    for (; *settings; settings += 2)
        REQUIRE(ctx,
                netgrow_options_set_text(ctx, options, settings[0], settings[1]) == NETGROW_OK);
    netgrow_status status =
        netgrow_graph_read_memory(ctx, data, (int64_t)size, options, &graph, &report);
    int32_t nodes = netgrow_graph_node_count(graph);
    if (fuzz_accepted(ctx, status) && nodes > 0 && nodes <= SMALL_NETWORK)
        check_round_trip(ctx, graph, formats[size % 4]);
    netgrow_table_free(report);
    netgrow_graph_free(graph);
    netgrow_options_free(options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    netgrow_context *ctx = netgrow_context_new();
    REQUIRE(ctx, netgrow_context_set_memory_limit(ctx, MEMORY_LIMIT) == NETGROW_OK);
    fuzz_one(ctx, size > 0 ? (const char *)data : "", size);
    REQUIRE(ctx, netgrow_context_memory_used(ctx) == 0);
    netgrow_context_free(ctx);
    return 0;
}
