/* Writing a network or other bytes: the options, and the steps that all formats share. */
#include <netgrow/io.h>

#include "core/options.h"
#include "io/registry.h"

#include <unistd.h>

enum {
    FORMAT,
    COMPRESS
};

static const struct ng_parameter parameters[] = {
    [FORMAT] = {"format", NG_PARAMETER_CHOICE,
                "the format of the output; auto goes by the extension, or else is tsv",
                .choices = ng_writable_formats},
    [COMPRESS] = {"compress", NG_PARAMETER_CHOICE,
                  "whether to compress with gzip; auto does if the name ends in .gz",
                  .choices = ng_answers},
};

static const struct ng_parameter_table table = {"writing", parameters, NG_LENGTH(parameters)};

netgrow_status netgrow_write_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &table, options);
}

/* A TSV under the name of some other format would mislead whoever opens it. `path` is optional. */
static netgrow_status choose_format(netgrow_context *ctx, const char *path,
                                    const netgrow_options *options, const struct ng_format **format,
                                    bool *gzipped)
{
    netgrow_options view;
    NG_PASS(ng_options_resolve(ctx, &table, options, &view));
    enum ng_answer compress = (enum ng_answer)ng_option(&view, COMPRESS);
    *gzipped = compress == NG_AUTO ? path && ng_is_gzip_path(path) : compress == NG_YES;
    *format = ng_format_named(ng_writable_formats[(int)ng_option(&view, FORMAT)]);
    if (*format)
        return NETGROW_OK;
    *format = path ? ng_format_of_path(path) : NULL;
    if (*format ? !(*format)->style
                : path && (ng_is_foreign_path(path) || ng_span_among(ng_extension(path), ".json")))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "netgrow does not write %s files; end the name in .tsv, .csv, .sif, "
                       ".graphml, .gml, .net or .dot, or give {format}",
                       ng_excerpt(ng_extension(path)).text);
    *format = *format ? *format : ng_format_named("tsv");
    return NETGROW_OK;
}

/* A gold standard names its nodes only in pairs. */
static netgrow_status check_nodes(netgrow_context *ctx, const netgrow_graph *graph,
                                  const struct ng_format *format)
{
    bool loses_nodes = !strstr(format->keeps, "isolated nodes");
    int32_t lost = format->style == &ng_dream_style && graph->nodes == 1;
    for (int32_t v = 0; loses_nodes && v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        lost += ng_is_isolated(graph, v);
    }
    if (lost == 0)
        return NETGROW_OK;
    return NG_FAIL(
        ctx, NETGROW_ERROR_FORMAT,
        "the format %s cannot hold a node without an edge, and %d of the %d nodes have none; "
        "give {largest_component}, or choose a format such as tsv or gml",
        format->name, lost, graph->nodes);
}

static netgrow_status check_names(netgrow_context *ctx, const netgrow_graph *graph,
                                  const struct ng_format *format, bool on_terminal)
{
    for (int32_t v = 0; format->style->name_fault && v < graph->names.count; v++) {
        const char *name = ng_names_at(&graph->names, v), *fault = format->style->name_fault(name);
        bool is_utf8 = on_terminal && ng_is_utf8(name);
        NG_PASS(ng_poll_at(ctx, v));
        for (const char *at = name; !fault && on_terminal && *at; at++)
            if (ng_control_length(at, is_utf8) > 0)
                fault = "it has a control character, which the terminal would obey";
        if (fault)
            return NG_FAIL(ctx, NETGROW_ERROR_FORMAT,
                           "the format %s cannot hold the name '%s': %s; {format=tsv} holds any",
                           format->name, ng_excerpt(ng_span_of(name)).text, fault);
    }
    return NETGROW_OK;
}

static netgrow_status write_graph(netgrow_context *ctx, const netgrow_graph *graph,
                                  const struct ng_sink *sink, const netgrow_options *options)
{
    const struct ng_format *format;
    bool gzipped;
    NG_PASS(choose_format(ctx, sink->path, options, &format, &gzipped));
    NG_PASS(check_names(ctx, graph, format, !sink->path && !sink->bytes && isatty(sink->fd)));
    NG_PASS(check_nodes(ctx, graph, format));
    struct ng_output *out;
    NG_PASS(ng_output_open(ctx, sink, gzipped, &out));
    ng_write_in_style(out, graph, format->style);
    return ng_output_close(out);
}

netgrow_status netgrow_graph_write(netgrow_context *ctx, const netgrow_graph *graph,
                                   const char *path, const netgrow_options *options)
{
    NG_ENTER(ctx, graph, path);
    return write_graph(ctx, graph, &(struct ng_sink){.path = path}, options);
}

netgrow_status netgrow_graph_write_fd(netgrow_context *ctx, const netgrow_graph *graph, int32_t fd,
                                      const netgrow_options *options)
{
    NG_ENTER(ctx, graph);
    return write_graph(ctx, graph, &(struct ng_sink){.fd = fd}, options);
}

netgrow_status netgrow_graph_write_memory(netgrow_context *ctx, const netgrow_graph *graph,
                                          const netgrow_options *options, netgrow_bytes **bytes)
{
    NG_CLEAR(bytes);
    NG_ENTER(ctx, graph, bytes);
    struct ng_sink sink = {0};
    NG_PASS(ng_bytes_new(ctx, &sink.bytes));
    return ng_bytes_finish(write_graph(ctx, graph, &sink, options), sink.bytes, bytes);
}

static bool keeps(const struct ng_format *format, const char *part)
{
    const char *found = strstr(format->keeps, part);
    return found && found[strlen(part)] != ' ';
}

netgrow_status netgrow_graph_omissions(netgrow_context *ctx, const netgrow_graph *graph,
                                       const char *path, const netgrow_options *options,
                                       netgrow_bytes **text)
{
    NG_CLEAR(text);
    NG_ENTER(ctx, graph, text);
    const struct ng_format *format;
    NG_PASS(choose_format(ctx, path, options, &format, &(bool){false}));
    bool has_repeats = false;
    for (int64_t i = 0; graph->data.repeats && !has_repeats && i < graph->edges + graph->loops; i++)
        has_repeats = graph->data.repeats[i] > 0;
    const struct {
        bool present;
        const char *part, *what;
    } parts[] = {
        {graph->loops > 0, "self-loops", "the self-loops"},
        {!graph->directed, "direction", "that the network is undirected"},
        {graph->data.way, "two-way edges", "which pairs of edges were one without direction"},
        {graph->data.sign && !(graph->directed && keeps(format, "signs if directed")), "signs",
         "the signs"},
        {graph->data.weight, "weights", "the weights"},
        {has_repeats, "multiplicities", "the multiplicities"},
    };
    char sentence[NG_MESSAGE_SIZE] = "";
    for (int i = 0; i < NG_LENGTH(parts); i++)
        if (parts[i].present && !keeps(format, parts[i].part) && sentence[0])
            ng_append(sentence, sizeof sentence, ", and %s", parts[i].what);
        else if (parts[i].present && !keeps(format, parts[i].part))
            ng_append(sentence, sizeof sentence, "the format %s leaves out %s", format->name,
                      parts[i].what);
    bool for_simulators = format->read == ng_read_gnw;
    const char *last_stage = graph->origin;
    while (last_stage && strstr(last_stage, NG_NEXT_STAGE))
        last_stage = strstr(last_stage, NG_NEXT_STAGE) + 1;
    if (for_simulators && last_stage && !strstr(last_stage, NG_RELABELLED))
        ng_append(sentence, sizeof sentence,
                  "%sthe names follow the order of growth, which gives away the "
                  "edges; for a benchmark, relabel the network",
                  sentence[0] ? "; " : "");
    return netgrow_bytes_new(ctx, sentence, (int64_t)strlen(sentence), text);
}

netgrow_status netgrow_table_format_of_path(netgrow_context *ctx, const char *path,
                                            netgrow_bytes **format)
{
    NG_CLEAR(format);
    NG_ENTER(ctx, path, format);
    struct ng_span extension = ng_extension(path);
    if (ng_is_foreign_path(path) ||
        (ng_format_of_path(path) && !ng_span_among(extension, ".tsv .csv")))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "netgrow does not save a table as %s; end the name in .tsv, .csv or .json",
                       ng_excerpt(extension).text);
    const char *name = ng_span_among(extension, ".csv")    ? "csv"
                       : ng_span_among(extension, ".json") ? "json"
                                                           : "tsv";
    return netgrow_bytes_new(ctx, name, (int64_t)strlen(name), format);
}

netgrow_status netgrow_bytes_write(netgrow_context *ctx, const netgrow_bytes *bytes,
                                   const char *path)
{
    NG_ENTER(ctx, bytes, path);
    struct ng_output *out;
    NG_PASS(ng_output_open(ctx, &(struct ng_sink){.path = path}, ng_is_gzip_path(path), &out));
    ng_put_span(out, (struct ng_span){bytes->data, (size_t)bytes->size});
    return ng_output_close(out);
}
