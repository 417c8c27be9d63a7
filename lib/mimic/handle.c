/* What a set of look-alikes gives out. */
#include "core/memory.h"
#include "mimic/mimic.h"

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

const netgrow_bundle *netgrow_mimic_bundle(const netgrow_mimic *mimic)
{
    return mimic ? mimic->bundle : NULL;
}

netgrow_status netgrow_mimic_write(netgrow_context *ctx, const netgrow_mimic *mimic,
                                   const char *folder)
{
    NG_ENTER(ctx, mimic, folder);
    return netgrow_bundle_write(ctx, mimic->bundle, folder);
}

void netgrow_mimic_free(netgrow_mimic *mimic)
{
    if (!mimic)
        return;
    for (int32_t i = 0; i < mimic->count; i++)
        netgrow_graph_free(mimic->networks[i]);
    ng_free(mimic->networks);
    netgrow_model_free(mimic->model);
    netgrow_model_free(mimic->plan.model);
    netgrow_table_free(mimic->realism);
    netgrow_bytes_free(mimic->verdict);
    netgrow_bundle_free(mimic->bundle);
    ng_plan_free(&mimic->rewiring);
    ng_free(mimic);
}
