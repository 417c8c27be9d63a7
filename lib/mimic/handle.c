/* What a set of look-alikes gives out, and its folder. */
#include "core/memory.h"
#include "io/stream/folder.h"
#include "mimic/mimic.h"

#include <netgrow/io.h>

int32_t netgrow_mimic_count(const netgrow_mimic *mimic)
{
    return mimic ? mimic->count : 0;
}

netgrow_status netgrow_mimic_network(netgrow_context *ctx, const netgrow_mimic *mimic,
                                     int32_t index, netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, mimic, graph);
    if (index < 0 || index >= mimic->count)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "there are the look-alikes 0 to %d, not %d",
                       mimic->count - 1, index);
    *graph = ng_graph_share(mimic->networks[index]);
    return NETGROW_OK;
}

netgrow_status netgrow_mimic_model(netgrow_context *ctx, const netgrow_mimic *mimic,
                                   netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, mimic, model);
    return netgrow_model_copy(ctx, mimic->model, model);
}

const netgrow_table *netgrow_mimic_realism(const netgrow_mimic *mimic)
{
    return mimic ? mimic->realism : NULL;
}

const char *netgrow_mimic_verdict(const netgrow_mimic *mimic)
{
    return mimic ? mimic->verdict->data : NULL;
}

struct name {
    char text[32];
};

static struct name numbered(const char *stem, int32_t index)
{
    struct name name;
    ng_format(name.text, sizeof name.text, "%s_%d.tsv", stem, index + 1);
    return name;
}

static netgrow_status add_network(struct ng_folder *folder, const netgrow_mimic *mimic,
                                  int32_t index)
{
    netgrow_table *nodes;
    NG_PASS(ng_folder_file(folder, numbered("network", index).text));
    NG_PASS(netgrow_graph_write(folder->ctx, mimic->networks[index], folder->file, NULL));
    if (!mimic->node_tables)
        return NETGROW_OK;
    NG_PASS(netgrow_graph_nodes(folder->ctx, mimic->networks[index], &nodes));
    netgrow_status status = ng_folder_add_table(folder, numbered("nodes", index).text, nodes);
    netgrow_table_free(nodes);
    return status;
}

netgrow_status netgrow_mimic_write(netgrow_context *ctx, const netgrow_mimic *mimic,
                                   const char *folder)
{
    NG_ENTER(ctx, mimic, folder);
    netgrow_status status;
    struct ng_folder files;
    NG_TRY(ng_folder_open(ctx, folder, &files));
    NG_TRY(ng_folder_refuse(&files, numbered("network", mimic->count).text));
    NG_TRY(ng_folder_refuse(&files, numbered("nodes", mimic->node_tables ? mimic->count : 0).text));
    for (int32_t i = 0; i < mimic->count; i++)
        NG_TRY(add_network(&files, mimic, i));
    NG_TRY(ng_folder_file(&files, "fit.model"));
    NG_TRY(netgrow_model_write(ctx, mimic->model, files.file));
    NG_TRY(ng_folder_add_table(&files, "realism.tsv", mimic->realism));
done:
    return ng_folder_close(&files, status);
}

void netgrow_mimic_free(netgrow_mimic *mimic)
{
    if (!mimic)
        return;
    for (int32_t i = 0; i < mimic->count; i++)
        netgrow_graph_free(mimic->networks[i]);
    ng_free(mimic->networks);
    netgrow_model_free(mimic->model);
    netgrow_table_free(mimic->realism);
    netgrow_bytes_free(mimic->verdict);
    ng_free(mimic);
}
