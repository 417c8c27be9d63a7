#include "samples.h"

#include "mimic/mimic.h"

#include <string.h>

const char regulatory[] = "netgrow model 1\nmodel = hierarchy\ntf_share = 0.15\n"
                          "activation = 0.6\nautoregulation = 0.4\n"
                          "[real network]\nnodes = 200\ntfs = 30\nedges = 420\nffls = 150\n"
                          "mean_clustering = 0.2\nbifans = 900\nmax_in_degree = 8\n"
                          "largest_scc = 4\npure_tf_share = 0.5\ncoherent_ffl_share = 0.7\n"
                          "ks_in_degree = 1:0.45 2:0.7\n";

netgrow_status again(const char *text, const char *settings, netgrow_mimic **mimic)
{
    netgrow_model *model;
    *mimic = NULL;
    netgrow_options *options = options_of(netgrow_mimic_options_new, settings);
    netgrow_status status = netgrow_model_read_memory(ctx, text, (int64_t)strlen(text), &model);
    if (status == NETGROW_OK)
        status = netgrow_mimic_again(ctx, model, options, 1, mimic);
    netgrow_model_free(model);
    netgrow_options_free(options);
    return status;
}

double statistic(const netgrow_graph *graph, const char *name)
{
    return statistic_of(graph, name, 0);
}

netgrow_graph *network_of(const netgrow_mimic *mimic, int32_t index)
{
    netgrow_graph *graph;
    OK(netgrow_mimic_network(ctx, mimic, index, &graph));
    return graph;
}

netgrow_mimic *imitate(const netgrow_graph *real)
{
    netgrow_mimic *mimic;
    netgrow_options *options = options_of(netgrow_mimic_options_new, "budget=100");
    OK(netgrow_mimic_run(ctx, real, options, 1, &mimic));
    netgrow_options_free(options);
    return mimic;
}

netgrow_mimic *further(const netgrow_mimic *first, const char *settings)
{
    netgrow_bytes *text;
    netgrow_mimic *second;
    OK(netgrow_model_write_memory(ctx, first->model, &text));
    OK(again(netgrow_bytes_data(text), settings, &second));
    netgrow_bytes_free(text);
    return second;
}
