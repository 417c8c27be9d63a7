/*
 * Times one work of works.c: driver work=NAME [SETTING=VALUE]...
 *
 *   runs, patience              how to run it
 *   model, model.NAME, nodes    a model, its parameters and a size
 *   grown=1                     the input is a network grown from them
 *   edges                       or is in this file of int32: directed, nodes, sources, targets
 *   path                        the file to read or write
 *   values                      a file of doubles
 *   option.NAME                 an option of the work
 *   save_edges                  a file that gets the graph made, in the form of `edges`
 *   save_columns                a folder that gets the doubles of each real column by node
 */
#include "measure.h"
#include "works.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PRINTED_ROWS = 1000
};

static void check(const struct job *job, netgrow_status status)
{
    if (status != NETGROW_OK)
        give_up(job->work->name, netgrow_context_error(job->ctx));
}

static void apply_parameters(struct job *job, char **settings)
{
    for (; *settings; settings++) {
        char owner[16], name[64];
        int value = 0;
        if (sscanf(*settings, "%15[a-z].%63[^=]=%n", owner, name, &value) < 2 || value == 0)
            continue;
        check(job, strcmp(owner, "model") == 0
                       ? netgrow_model_set_text(job->ctx, job->model, name, *settings + value)
                       : netgrow_options_set_text(job->ctx, job->options, name, *settings + value));
    }
}

static void load_edges(struct job *job, const char *path)
{
    size_t size;
    int32_t *words = load_file(path, &size);
    int64_t count = (int64_t)(size / (2 * sizeof *words)) - 1;
    if (count < 0)
        give_up(path, "it has no header");
    check(job, netgrow_graph_new(job->ctx, words[0], words[1], count, words + 2, words + 2 + count,
                                 &job->graph));
    free(words);
}

static void prepare(struct job *job, char **settings)
{
    const char *model = text_setting(settings, "model"), *edges = text_setting(settings, "edges");
    const char *values = text_setting(settings, "values");
    job->path = text_setting(settings, "path");
    job->statistics = text_setting(settings, "statistics");
    job->nodes = (int32_t)number_setting(settings, "nodes", 0);
    check(job, netgrow_context_set_threads(job->ctx, 1));
    if (model)
        check(job, netgrow_model_new(job->ctx, model, &job->model));
    if (job->work->new_options)
        check(job, job->work->new_options(job->ctx, &job->options));
    apply_parameters(job, settings);
    if (text_setting(settings, "grown"))
        check(job, netgrow_grow(job->ctx, job->model, job->nodes, 1, &job->graph));
    if (edges)
        load_edges(job, edges);
    if (values) {
        size_t size;
        job->values = load_file(values, &size);
        job->value_count = (int64_t)(size / sizeof *job->values);
    }
}

static void run(void *job)
{
    check(job, do_work(job));
}

static void drop_results(void *data)
{
    struct job *job = data;
    netgrow_graph_free(job->made);
    netgrow_table_free(job->table);
    netgrow_table_free(job->by_node);
    netgrow_fit_free(job->fit);
}

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        give_up(path, strerror(errno));
    return file;
}

static void finish(FILE *file, const char *path)
{
    if (ferror(file) || fclose(file) != 0)
        give_up(path, strerror(errno));
}

static void put_word(FILE *file, int64_t value)
{
    int32_t word = (int32_t)value;
    fwrite(&word, sizeof word, 1, file);
}

static void save_edges(const struct job *job, const char *path)
{
    netgrow_table *edges;
    check(job, netgrow_graph_edges(job->ctx, job->made, &edges));
    FILE *file = create(path);
    put_word(file, netgrow_graph_is_directed(job->made));
    put_word(file, netgrow_graph_node_count(job->made));
    for (int side = 0; side < 2; side++) {
        const int64_t *ends = netgrow_table_integers(edges, side ? "target" : "source");
        for (int64_t i = 0, count = netgrow_graph_edge_count(job->made); i < count; i++)
            put_word(file, ends[i]);
    }
    finish(file, path);
    netgrow_table_free(edges);
}

static void save_columns(const netgrow_table *table, const char *folder)
{
    for (int32_t column = 0; column < netgrow_table_column_count(table); column++) {
        const char *name = netgrow_table_column_name(table, column);
        const double *values = netgrow_table_reals(table, name);
        if (!values)
            continue;
        char path[4096];
        snprintf(path, sizeof path, "%s/%s", folder, name);
        FILE *file = create(path);
        fwrite(values, sizeof *values, (size_t)netgrow_table_row_count(table), file);
        finish(file, path);
    }
}

static int64_t count_leaves(const struct job *job, const netgrow_graph *graph)
{
    const int64_t *offsets;
    const int32_t *neighbors;
    int64_t leaves = 0;
    check(job,
          netgrow_graph_adjacency(job->ctx, graph, NETGROW_DIRECTION_OUT, &offsets, &neighbors));
    for (int32_t v = 0, nodes = netgrow_graph_node_count(graph); v < nodes; v++)
        leaves += offsets[v + 1] - offsets[v] == 1;
    return leaves;
}

/* The edges of the graph made that the input graph has too. Both have ascending rows. */
static int64_t count_kept(const struct job *job)
{
    const int64_t *start[2];
    const int32_t *row[2];
    int64_t kept = 0;
    for (int i = 0; i < 2; i++)
        check(job, netgrow_graph_adjacency(job->ctx, i ? job->made : job->graph,
                                           NETGROW_DIRECTION_OUT, &start[i], &row[i]));
    for (int32_t v = 0; v < netgrow_graph_node_count(job->made); v++) {
        for (int64_t a = start[0][v], b = start[1][v];
             a < start[0][v + 1] && b < start[1][v + 1];) {
            int32_t first = row[0][a], second = row[1][b];
            kept += first == second;
            a += first <= second;
            b += second <= first;
        }
    }
    return kept;
}

static int64_t count_corners(const netgrow_table *by_node)
{
    const int64_t *triangles = netgrow_table_integers(by_node, "triangles");
    int64_t corners = 0;
    for (int64_t v = 0; triangles && v < netgrow_table_row_count(by_node); v++)
        corners += triangles[v];
    return corners;
}

/* Closes the JSON object. The sizes are those of the input graph, or else of the graph made. */
static void print_answer(const struct job *job)
{
    const netgrow_graph *graph = job->graph ? job->graph : job->made;
    const netgrow_table *table = job->fit ? netgrow_fit_parameters(job->fit) : job->table;
    printf(", \"held_bytes\": %" PRId64 ", \"count\": %" PRId64,
           netgrow_context_memory_used(job->ctx), job->count);
    if (graph)
        printf(", \"nodes\": %d, \"edges\": %" PRId64 ", \"leaves\": %" PRId64,
               netgrow_graph_node_count(graph), netgrow_graph_edge_count(graph),
               count_leaves(job, graph));
    if (strcmp(job->work->name, "null_graph") == 0)
        printf(", \"kept\": %" PRId64, count_kept(job));
    if (job->by_node)
        printf(", \"triangles\": %" PRId64, count_corners(job->by_node));
    if (table && netgrow_table_row_count(table) <= MAX_PRINTED_ROWS) {
        netgrow_bytes *json;
        check(job, netgrow_table_format(job->ctx, table, "json", &json));
        printf(", \"rows\": %s", netgrow_bytes_data(json));
        netgrow_bytes_free(json);
    }
    puts("}");
}

int main(int argc, char **argv)
{
    const char *name = argc > 0 ? text_setting(argv, "work") : NULL;
    struct job job = {.work = name ? find_work(name) : NULL};
    if (!job.work)
        give_up("usage", "driver work=NAME [SETTING=VALUE]...; see driver.c and works.c");
    job.ctx = netgrow_context_new();
    prepare(&job, argv);
    measure(argv, run, drop_results, &job);
    print_answer(&job);
    if (text_setting(argv, "save_edges"))
        save_edges(&job, text_setting(argv, "save_edges"));
    if (text_setting(argv, "save_columns"))
        save_columns(job.by_node, text_setting(argv, "save_columns"));

    drop_results(&job);
    free(job.values);
    netgrow_options_free(job.options);
    netgrow_graph_free(job.graph);
    netgrow_model_free(job.model);
    netgrow_context_free(job.ctx);
    return 0;
}
