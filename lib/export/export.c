/* The folder for a tool, and the record of what was changed for it. */
#include "bundle/bundle.h"
#include "core/memory.h"
#include "core/options.h"
#include "core/table.h"
#include "export/adapt.h"
#include "models/regulation.h"

#include <netgrow/export.h>

#include <inttypes.h>

#define GOLD_STANDARD "gold_standard.tsv"
#define NAMES "names.tsv"

enum {
    ACTIVATION,
    MAX_REGULATORS,
    CELL_TYPES
};

enum {
    USUAL_CELL_TYPES = 9, /* as in SERGIO's own data sets */
    KINETICS_STAGE = 3
};

static const struct ng_parameter parameters[] = {
    [ACTIVATION] = {"activation", NG_PARAMETER_REAL,
                    "chance that an unknown or dual sign becomes +; none is the network's share, "
                    "or else a half",
                    NAN, 0, 1, NULL},
    [MAX_REGULATORS] =
        {"max_regulators", NG_PARAMETER_INTEGER,
         "most regulators of one gene, beyond which some are cut; none is 10 for boolode", NAN, 1,
         NG_MAX_NODES, NULL},
    [CELL_TYPES] = {"cell_types", NG_PARAMETER_INTEGER, "how many sergio simulates; none is 9", NAN,
                    1, 10000, NULL},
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
        ng_append(files, sizeof files, GOLD_STANDARD " " NAMES);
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
    int64_t signed_edges;
    NG_PASS(find_tool(ctx, tool, &a->tool));
    if (!a->tool->has_cell_types && !isnan(ng_option(options, CELL_TYPES)))
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "cell_types has no effect for %s",
                       a->tool->name);
    NG_PASS(ng_require_measurable(ctx, graph));
    NG_PASS(ng_require_directed(ctx, graph, a->tool->name));
    if (graph->edges == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the network has no edge between two genes");
    double share = ng_activation_share(graph, &signed_edges);
    a->activation = ng_option_or(options, ACTIVATION, signed_edges > 0 ? share : 0.5);
    a->most_regulators = (int32_t)ng_option_or(
        options, MAX_REGULATORS, a->tool->most_regulators ? a->tool->most_regulators : INT32_MAX);
    return NETGROW_OK;
}

static netgrow_status add_file(netgrow_context *ctx, netgrow_bundle *bundle, struct ng_tool_file file,
                               const struct ng_shipment *shipment)
{
    struct ng_output *out;
    struct ng_sink sink = {0};
    NG_PASS(ng_bytes_new(ctx, &sink.bytes));
    NG_PASS(ng_bundle_add(ctx, bundle, file.name, &ng_text_part, sink.bytes));
    NG_PASS(ng_output_open(ctx, &sink, false, &out));
    file.write(out, shipment);
    return ng_output_close(out);
}

static netgrow_status add_files(netgrow_context *ctx, netgrow_bundle *bundle,
                                const struct ng_tool *tool, const struct ng_shipment *shipment)
{
    for (const struct ng_tool_file *file = tool->files; file->name; file++)
        NG_PASS(add_file(ctx, bundle, *file, shipment));
    return add_file(ctx, bundle, (struct ng_tool_file){GOLD_STANDARD, ng_write_signed_edges}, shipment);
}

static netgrow_status write_notes(netgrow_context *ctx, const struct ng_adaptation *a,
                                  netgrow_bytes *notes)
{
    char capped[100], drawn[100];
    ng_format(capped, sizeof capped, "cut at random, to cap the regulators of a gene at %d",
              a->most_regulators);
    ng_format(drawn, sizeof drawn, "drawn, with a chance of %.2g for +", a->activation);
    const struct {
        int64_t count;
        const char *what, *how;
    } changes[] = {
        {a->cycle_edges, "edge", "cut, to leave no cycle"},
        {a->cycle_loops, "self-loop", "cut"},
        {a->excess_edges, "edge", capped},
        {a->drawn_signs, "unknown or dual sign", drawn},
        {a->added_loops, "activating self-loop", "added, since each gene needs a regulator"},
        {a->dropped_nodes, "node", "left out for lack of an edge"},
    };
    for (int i = 0; i < NG_LENGTH(changes); i++)
        if (changes[i].count > 0)
            NG_PASS(ng_bytes_format(ctx, notes, "%" PRId64 " %s%s %s. ", changes[i].count,
                                    changes[i].what, changes[i].count == 1 ? " was" : "s were",
                                    changes[i].how));
    return ng_bytes_add_text(ctx, notes,
                             notes->size > 0 ? "The gold standard has these changes."
                                             : "Only the names were changed.");
}

static netgrow_status record_changes(netgrow_context *ctx, const struct ng_adaptation *a,
                                     const netgrow_graph *graph, netgrow_table *record)
{
    netgrow_status status;
    netgrow_bytes *notes = NULL;
    NG_TRY(ng_bytes_new(ctx, &notes));
    NG_TRY(write_notes(ctx, a, notes));
    record->rows = 0;
    NG_TRY(ng_table_add_columns(ctx, record,
                                "tool:t nodes:i edges:i self_loops:i drawn_signs:i cut_edges:i "
                                "cut_self_loops:i added_self_loops:i dropped_nodes:i notes:t"));
    NG_TRY(NG_ADD_ROW(ctx, record, NG_TEXT(a->tool->name), NG_INTEGER(graph->nodes),
                      NG_INTEGER(graph->edges), NG_INTEGER(graph->loops),
                      NG_INTEGER(a->drawn_signs), NG_INTEGER(a->cycle_edges + a->excess_edges),
                      NG_INTEGER(a->cycle_loops), NG_INTEGER(a->added_loops),
                      NG_INTEGER(a->dropped_nodes), NG_TEXT(notes->data)));
done:
    netgrow_bytes_free(notes);
    return status;
}

netgrow_status netgrow_export(netgrow_context *ctx, const netgrow_graph *graph, const char *tool,
                              const char *folder, const netgrow_options *options, uint64_t seed,
                              netgrow_table **changes)
{
    NG_CLEAR(changes);
    NG_ENTER(ctx, graph, tool, folder);
    netgrow_status status;
    netgrow_options view;
    netgrow_graph *adapted = NULL, *relabelled = NULL;
    netgrow_table *names;
    netgrow_bundle *bundle = NULL;
    struct ng_adaptation a = {.seed = seed};
    struct ng_shipment shipment = {.seed = seed};
    NG_TRY(ng_options_resolve(ctx, &export_options, options, &view));
    NG_TRY(plan(ctx, graph, tool, &view, &a));
    NG_TRY(ng_bundle_new(ctx, "export", seed, &view, &bundle));
    bundle->inputs[0] = graph->file;
    bundle->products = "expression.tsv";
    NG_TRY(ng_adapt(ctx, graph, &a, &adapted));
    NG_TRY(netgrow_graph_relabel(ctx, adapted, seed, &relabelled, &names));
    NG_TRY(ng_bundle_add(ctx, bundle, NAMES, &ng_table_part, names));
    for (int32_t v = 0; a.tool->numbers_genes && v < relabelled->nodes; v++)
        NG_TRY(ng_table_set(ctx, names, v, 0, NG_TEXT(ng_count_text((ng_uint128)v).text)));
    NG_TRY(record_changes(ctx, &a, relabelled, bundle->summary));
    NG_TRY(ng_random_new(ctx, ng_derive_seed(seed, KINETICS_STAGE), 0, &shipment.random));
    shipment.graph = relabelled;
    shipment.prefix = a.tool->numbers_genes ? "" : "n";
    shipment.cell_types = (int32_t)ng_option_or(&view, CELL_TYPES, USUAL_CELL_TYPES);
    NG_TRY(add_files(ctx, bundle, a.tool, &shipment));
    NG_TRY(netgrow_bundle_write(ctx, bundle, folder));
    if (changes) {
        *changes = bundle->summary;
        bundle->summary = NULL;
    }
done:
    ng_free(shipment.random);
    netgrow_bundle_free(bundle);
    netgrow_graph_free(relabelled);
    netgrow_graph_free(adapted);
    return status;
}
