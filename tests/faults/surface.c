/*
 * Prints what programs can depend on besides symbols: the columns of each table, each option with
 * its type and default, and a hash of each seeded network. With --values it prints every result
 * instead, in the locale of the environment.
 */
#include "calls.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static netgrow_context *ctx;
static bool with_values;

static void must(netgrow_status status)
{
    if (status != NETGROW_OK) {
        fprintf(stderr, "%s\n", netgrow_context_error(ctx));
        exit(EXIT_FAILURE);
    }
}

static void print_bytes(const netgrow_bytes *bytes)
{
    if (bytes && with_values)
        fwrite(netgrow_bytes_data(bytes), 1, (size_t)netgrow_bytes_size(bytes), stdout);
}

static void print_table(const char *owner, const netgrow_table *table)
{
    static const char *const types[] = {"none", "integer", "real", "text", "big-integer"};
    for (int32_t column = 0; column < netgrow_table_column_count(table); column++) {
        const char *name = netgrow_table_column_name(table, column);
        printf("column %s %s %s\n", owner, name, types[netgrow_table_column_type(table, name)]);
    }
    netgrow_bytes *text = NULL;
    if (table)
        must(netgrow_table_format(ctx, table, "json", &text));
    print_bytes(text);
    netgrow_bytes_free(text);
}

/* Frees the description. */
static void print_options(const char *owner, netgrow_table *description)
{
    for (int64_t row = 0; row < netgrow_table_row_count(description); row++)
        printf("option %s %s %s default=%s\n", owner, netgrow_table_texts(description, "name")[row],
               netgrow_table_texts(description, "type")[row],
               netgrow_table_texts(description, "default")[row]);
    netgrow_table_free(description);
}

/* FNV-1a, over each edge's ends and sign. */
static void print_network(const struct call *call)
{
    static const char *const columns[] = {"source", "target", "sign"};
    netgrow_table *edges;
    uint64_t hash = UINT64_C(14695981039346656037);
    must(netgrow_graph_edges(ctx, call->made.graph, &edges));
    for (int c = 0; c < 3; c++) {
        const int64_t *values = netgrow_table_integers(edges, columns[c]);
        for (int64_t row = 0; values && row < netgrow_table_row_count(edges); row++)
            hash = (hash ^ (uint64_t)values[row]) * UINT64_C(1099511628211);
    }
    netgrow_table_free(edges);
    printf("network %s(%s) %016" PRIx64 "\n", call->function, call->arguments, hash);
}

static bool is_seeded(const char *function)
{
    return strstr(function, "netgrow_grow") == function ||
           strcmp(function, "netgrow_extract") == 0 || strcmp(function, "netgrow_null_graph") == 0;
}

static void print_results(const struct call *call)
{
    const struct results *made = &call->made;
    netgrow_table *description;
    netgrow_bytes *text = NULL;
    print_table(call->function, made->table);
    print_table(call->function, made->second_table);
    print_table("netgrow_fit_ranking", netgrow_fit_ranking(made->fit));
    print_table("netgrow_fit_parameters", netgrow_fit_parameters(made->fit));
    print_table("netgrow_fit_statistics", netgrow_fit_statistics(made->fit));
    print_table("netgrow_mimic_realism", netgrow_mimic_realism(made->mimic));
    print_bytes(made->bytes);
    if (made->options) {
        must(netgrow_options_describe(ctx, made->options, &description));
        print_options(call->function, description);
    }
    if (made->model) {
        must(netgrow_model_describe(ctx, made->model, &description));
        print_options(netgrow_model_name(made->model), description);
        must(netgrow_model_write_memory(ctx, made->model, &text));
    }
    if (made->graph && is_seeded(call->function))
        print_network(call);
    if (made->graph)
        must(netgrow_graph_write_memory(ctx, made->graph, NULL, &text));
    print_bytes(text);
    netgrow_bytes_free(text);
}

int main(int argc, char **argv)
{
    with_values = argc > 1 && strcmp(argv[1], "--values") == 0;
    if (with_values && !setlocale(LC_ALL, ""))
        return EXIT_FAILURE;
    if (with_values)
        fprintf(stderr, "%.1f\n", 0.5);
    set_up_inputs();
    ctx = netgrow_context_new();
    for (struct call call = {0};; call.number++) {
        reset_inputs();
        must(netgrow_context_set_threads(ctx, 2));
        must(make_call(ctx, &call));
        if (!call.function)
            break;
        print_results(&call);
        free_results(&call.made);
    }
    netgrow_context_free(ctx);
    tear_down_inputs();
    return EXIT_SUCCESS;
}
