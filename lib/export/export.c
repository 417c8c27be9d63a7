/* The options of an export, and the folder for a tool. */
#include "bundle/folder.h"
#include "core/memory.h"
#include "core/options.h"
#include "core/table.h"
#include "dynamics/draw.h"
#include "export/adapt.h"
#include "graph/draft.h"

#include <netgrow/export.h>

#define GOLD_STANDARD "gold_standard.tsv"
#define NAMES "names.tsv"

enum {
    ACTIVATION,
    MAX_REGULATORS,
    CELL_TYPES
};

static const struct ng_parameter parameters[] = {
    [ACTIVATION] = {"activation", NG_PARAMETER_REAL,
                    "chance that an unknown or dual sign becomes +; none follows the known signs, "
                    "or is a half if there are few",
                    NAN, 0, 1, NULL},
    [MAX_REGULATORS] =
        {"max_regulators", NG_PARAMETER_INTEGER,
         "most regulators of one gene, beyond which some are cut; none is 10 for boolode", NAN, 1,
         NG_MAX_NODES, NULL},
    [CELL_TYPES] = {"cell_types", NG_PARAMETER_INTEGER,
                    "how many sergio simulates; none is 9, or those of saved kinetics", NAN, 1,
                    NG_MOST_CELL_TYPES, NULL},
};

static const struct ng_parameter_table export_options = {"an export", parameters,
                                                         NG_LENGTH(parameters)};

netgrow_status netgrow_export_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &export_options, options);
}

netgrow_status netgrow_export_tools(netgrow_context *ctx, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    netgrow_status status;
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, "name:t files:t help:t"));
    for (const struct ng_tool *tool = ng_tools; tool->name; tool++) {
        char files[200] = "";
        for (const struct ng_tool_file *file = tool->files; file->name; file++)
            ng_append(files, sizeof files, "%s ", file->name);
        ng_append(files, sizeof files, GOLD_STANDARD " " NAMES " " NG_CHANGES_FILE);
        NG_TRY(NG_ADD_ROW(ctx, rows, NG_TEXT(tool->name), NG_TEXT(files), NG_TEXT(tool->help)));
    }
done:
    return ng_table_finish(status, rows, table);
}

static netgrow_status find_tool(netgrow_context *ctx, const char *name, const struct ng_tool **tool)
{
    char names[NG_MESSAGE_SIZE] = "";
    for (*tool = ng_tools; (*tool)->name; ++*tool) {
        if (ng_same_word((*tool)->name, name))
            return NETGROW_OK;
        ng_append(names, sizeof names, "%s%s", *names ? ", " : "", (*tool)->name);
    }
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there is no tool '%.80s'; the tools are %s", name,
                   names);
}

static netgrow_status plan(netgrow_context *ctx, const netgrow_graph *graph, const char *tool,
                           const netgrow_options *options, struct ng_adaptation *a)
{
    NG_PASS(find_tool(ctx, tool, &a->tool));
    if (!a->tool->has_cell_types && !isnan(ng_option(options, CELL_TYPES)))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "cell_types has no effect for %s",
                       a->tool->name);
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_require_directed(ctx, graph, a->tool->name));
    if (graph->edges == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the network has no edge between two genes");
    a->activation = ng_option(options, ACTIVATION);
    a->most_regulators = (int32_t)ng_option_or(
        options, MAX_REGULATORS, a->tool->most_regulators ? a->tool->most_regulators : INT32_MAX);
    return NETGROW_OK;
}

static netgrow_status add_file(netgrow_context *ctx, netgrow_bundle *bundle,
                               struct ng_tool_file file, const struct ng_tool_input *input)
{
    struct ng_output *out;
    struct ng_sink sink = {0};
    NG_PASS(ng_bytes_new(ctx, &sink.bytes));
    NG_PASS(ng_bundle_add(ctx, bundle, file.name, &ng_text_part, sink.bytes));
    NG_PASS(ng_output_open(ctx, &sink, false, &out));
    file.write(out, input);
    return ng_output_close(out);
}

static netgrow_status add_files(netgrow_context *ctx, netgrow_bundle *bundle,
                                const struct ng_tool *tool, const struct ng_tool_input *input)
{
    for (const struct ng_tool_file *file = tool->files; file->name; file++)
        NG_PASS(add_file(ctx, bundle, *file, input));
    return add_file(ctx, bundle, (struct ng_tool_file){GOLD_STANDARD, ng_write_signed_edges},
                    input);
}

static netgrow_status open_folder(netgrow_context *ctx, const char *path,
                                  const netgrow_bundle *bundle, const struct ng_tool *tool,
                                  struct ng_folder **folder)
{
    NG_PASS(ng_folder_open(ctx, path, bundle, folder));
    NG_PASS(ng_folder_expect(*folder, NG_CHANGES_FILE));
    NG_PASS(ng_folder_expect(*folder, NAMES));
    for (const struct ng_tool_file *file = tool->files; file->name; file++)
        NG_PASS(ng_folder_expect(*folder, file->name));
    NG_PASS(ng_folder_expect(*folder, GOLD_STANDARD));
    return ng_folder_check(*folder);
}

static bool has_sergios_form(const netgrow_kinetics *k)
{
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++)
        if (!k->genes[gene].is_linear)
            return false;
    return true;
}

/* `kinetics` is optional, and is what the graph was made from. */
static netgrow_status write_folder(netgrow_context *ctx, const netgrow_graph *graph,
                                   const netgrow_kinetics *kinetics, const char *tool,
                                   const char *folder, const netgrow_options *options,
                                   uint64_t seed, netgrow_table **changes)
{
    netgrow_status status;
    netgrow_options view;
    netgrow_graph *adapted = NULL, *relabelled = NULL;
    netgrow_table *names;
    netgrow_bundle *bundle = NULL;
    struct ng_folder *opened = NULL;
    struct ng_adaptation a = {.seed = seed};
    struct ng_tool_input input = {
        .seed = seed, .kinetics = kinetics && has_sergios_form(kinetics) ? kinetics : NULL};
    NG_TRY(ng_options_resolve(ctx, &export_options, options, &view));
    NG_TRY(plan(ctx, graph, tool, &view, &a));
    NG_TRY(ng_bundle_new(ctx, "export", seed, &view, &bundle));
    bundle->inputs[0] = graph->file;
    if (kinetics)
        memcpy(bundle->inputs, kinetics->files, sizeof kinetics->files);
    bundle->products = a.tool->products;
    NG_TRY(open_folder(ctx, folder, bundle, a.tool, &opened));
    NG_TRY(ng_changes_new(ctx, bundle, &a.changes));
    NG_TRY(ng_adapt(ctx, graph, &a, &adapted));
    NG_TRY(netgrow_graph_relabel(ctx, adapted, seed, &relabelled, &names));
    NG_TRY(ng_bundle_add(ctx, bundle, NAMES, &ng_table_part, names));
    for (int32_t v = 0; a.tool->numbers_genes && v < relabelled->nodes; v++)
        NG_TRY(ng_table_set(ctx, names, v, 0, NG_TEXT(ng_count_text((ng_uint128)v).text)));
    NG_TRY(ng_summarize_changes(ctx, &a, graph, adapted, bundle->summary));
    input.graph = relabelled;
    input.prefix = a.tool->numbers_genes ? "" : "n";
    input.cell_types = (int32_t)ng_option_or(
        &view, CELL_TYPES, input.kinetics ? kinetics->types : NG_SERGIO_CELL_TYPES);
    NG_TRY(add_files(ctx, bundle, a.tool, &input));
    NG_TRY(ng_folder_commit(opened));
    if (changes) {
        *changes = bundle->summary;
        bundle->summary = NULL;
    }
done:
    ng_folder_close(opened);
    netgrow_bundle_free(bundle);
    netgrow_graph_free(relabelled);
    netgrow_graph_free(adapted);
    return status;
}

netgrow_status netgrow_export(netgrow_context *ctx, const netgrow_graph *graph, const char *tool,
                              const char *folder, const netgrow_options *options, uint64_t seed,
                              netgrow_table **changes)
{
    NG_CLEAR(changes);
    NG_ENTER(ctx, graph, tool, folder);
    return write_folder(ctx, graph, NULL, tool, folder, options, seed, changes);
}

/* In SERGIO's form a strength is a rate of production. */
netgrow_status netgrow_export_kinetics(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                       const char *tool, const char *folder,
                                       const netgrow_options *options, uint64_t seed,
                                       netgrow_table **changes)
{
    NG_CLEAR(changes);
    NG_ENTER(ctx, kinetics, tool, folder);
    netgrow_status status;
    netgrow_graph *weighted = NULL;
    struct ng_draft draft = {0};
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(kinetics->graph, &at, &edge);) {
        const struct ng_gene *target = &kinetics->genes[edge.target];
        edge.weight =
            kinetics->weight[ng_adjacency_find(&kinetics->inputs, edge.target, edge.source)] *
            (target->is_linear ? ng_production(target) : 1);
        NG_TRY(ng_draft_add(ctx, &draft, &edge));
    }
    NG_TRY(ng_draft_build(ctx, &draft, true, ng_gene_count(kinetics), &weighted));
    NG_TRY(ng_graph_copy_node_data(ctx, kinetics->graph, weighted));
    NG_TRY(write_folder(ctx, weighted, kinetics, tool, folder, options, seed, changes));
done:
    ng_draft_free(&draft);
    netgrow_graph_free(weighted);
    return status;
}
