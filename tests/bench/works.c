#include "works.h"

#include "own_model.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

enum {
    SEED = 1
};

static netgrow_status grow(struct job *j)
{
    return netgrow_grow(j->ctx, j->model, j->nodes, SEED, &j->made);
}

static netgrow_status read_graph(struct job *j)
{
    return netgrow_graph_read(j->ctx, j->path, j->options, &j->made, NULL);
}

static netgrow_status write_graph(struct job *j)
{
    return netgrow_graph_write(j->ctx, j->graph, j->path, j->options);
}

static netgrow_status largest_component(struct job *j)
{
    return netgrow_graph_largest_component(j->ctx, j->graph, &j->made);
}

static netgrow_status undirected(struct job *j)
{
    return netgrow_graph_undirected(j->ctx, j->graph, &j->made);
}

static netgrow_status extract(struct job *j)
{
    int32_t tenth = netgrow_graph_node_count(j->graph) / 10;
    return netgrow_extract(j->ctx, j->graph, tenth, NULL, SEED, &j->made);
}

static netgrow_status structure(struct job *j)
{
    return netgrow_structure(j->ctx, j->graph, &j->table, &j->by_node);
}

static netgrow_status clustering(struct job *j)
{
    return netgrow_local_clustering(j->ctx, j->graph, &j->by_node);
}

static netgrow_status spectrum(struct job *j)
{
    return netgrow_spectrum(j->ctx, j->graph, NULL, &j->table);
}

static netgrow_status induced_bifans(struct job *j)
{
    return netgrow_induced_bifan_count(j->ctx, j->graph, &j->count);
}

static netgrow_status motifs(struct job *j)
{
    return netgrow_motifs(j->ctx, j->graph, j->options, SEED, &j->table);
}

static netgrow_status null_graph(struct job *j)
{
    return netgrow_null_graph(j->ctx, j->graph, j->options, SEED, 0, &j->made);
}

static netgrow_status powerlaw(struct job *j)
{
    return netgrow_powerlaw_fit(j->ctx, j->value_count, j->values, j->options, SEED, &j->table);
}

static netgrow_status ensemble(struct job *j)
{
    netgrow_sweep *sweep = NULL;
    netgrow_ensemble *measured = NULL;
    netgrow_status status = netgrow_sweep_new(j->ctx, j->model, j->nodes, &sweep);
    if (status == NETGROW_OK)
        status = netgrow_sweep_run(j->ctx, sweep, j->options, SEED, &measured);
    if (status == NETGROW_OK)
        status = netgrow_ensemble_summary(j->ctx, measured, &j->table);
    netgrow_ensemble_free(measured);
    netgrow_sweep_free(sweep);
    return status;
}

static netgrow_status compare(struct job *j)
{
    return netgrow_compare(j->ctx, j->graph, j->model, j->options, SEED, &j->table, NULL);
}

static netgrow_status fit(struct job *j)
{
    return netgrow_fit_run(j->ctx, j->graph, j->model, j->options, SEED, &j->fit);
}

static netgrow_status measure(struct job *j)
{
    return netgrow_measure(j->ctx, j->graph, j->statistics ? j->statistics : "all", SEED,
                           &j->table);
}

static netgrow_status fit_own(struct job *j)
{
    netgrow_model *model = NULL;
    netgrow_status status = own_model_new(j->ctx, &model);
    if (status == NETGROW_OK)
        status = netgrow_fit_run(j->ctx, j->graph, model, NULL, SEED, &j->fit);
    netgrow_model_free(model);
    return status;
}

static netgrow_status attack(struct job *j)
{
    return netgrow_robustness_curve(j->ctx, j->graph, "attack", SEED, &j->by_node);
}

static netgrow_status node_table(struct job *j)
{
    return netgrow_node_table(j->ctx, j->graph, j->statistics, SEED, &j->by_node);
}

static netgrow_status acyclic(struct job *j)
{
    netgrow_status status = netgrow_graph_acyclic(j->ctx, j->graph, &j->made);
    j->count = netgrow_graph_edge_count(j->made);
    return status;
}

static netgrow_status relabel(struct job *j)
{
    return netgrow_graph_relabel(j->ctx, j->graph, SEED, &j->made, NULL);
}

static netgrow_status score(struct job *j)
{
    netgrow_scorer *scorer;
    netgrow_status status = netgrow_scorer_new(j->ctx, j->graph, NULL, &scorer);
    if (status == NETGROW_OK)
        status = netgrow_scorer_add_file(j->ctx, scorer, "ranking", j->path, NULL);
    if (status == NETGROW_OK)
        status = netgrow_scorer_results(j->ctx, scorer, NULL, &j->table, NULL, NULL, NULL);
    netgrow_scorer_free(scorer);
    return status;
}

static netgrow_status simulate(struct job *j)
{
    netgrow_kinetics *kinetics;
    netgrow_bundle *result = NULL;
    netgrow_status status = netgrow_kinetics_draw(j->ctx, j->graph, j->options, SEED, &kinetics);
    if (status == NETGROW_OK)
        status = netgrow_simulate(j->ctx, kinetics, j->options, SEED, NULL, &result);
    netgrow_bundle_free(result);
    netgrow_kinetics_free(kinetics);
    return status;
}

static netgrow_status export_sergio(struct job *j)
{
    char folder[4096];
    snprintf(folder, sizeof folder, "%s.sergio", j->path);
    return netgrow_export(j->ctx, j->graph, "sergio", folder, NULL, SEED, &j->table);
}

/* Of the input graph, or else again from the model file at `path`. */
static netgrow_status mimic(struct job *j)
{
    netgrow_mimic *made = NULL;
    netgrow_model *model = NULL;
    netgrow_status status = j->graph ? netgrow_mimic_run(j->ctx, j->graph, j->options, SEED, &made)
                                     : netgrow_model_read(j->ctx, j->path, &model);
    if (model)
        status = netgrow_mimic_again(j->ctx, model, j->options, SEED, &made);
    if (status == NETGROW_OK)
        status = netgrow_mimic_network(j->ctx, made, 0, &j->made);
    netgrow_mimic_free(made);
    netgrow_model_free(model);
    return status;
}

static const struct work works[] = {
    {"grow", .run = grow},
    {"read", .run = read_graph, .new_options = netgrow_read_options_new},
    {"write", .run = write_graph, .new_options = netgrow_write_options_new},
    {"largest_component", .run = largest_component},
    {"undirected", .run = undirected},
    {"extract", .run = extract},
    {"summary", .of_graph = netgrow_summary},
    {"structure", .run = structure},
    {"clustering", .run = clustering},
    {"spectrum", .run = spectrum},
    {"node_statistics", .of_graph = netgrow_node_statistics},
    {"census", .of_graph = netgrow_triad_census},
    {"induced_bifans", .run = induced_bifans},
    {"edge_shares", .of_graph = netgrow_motif_edge_shares},
    {"ffls", .of_graph = netgrow_ffls},
    {"motifs", .run = motifs, .new_options = netgrow_motif_options_new},
    {"null_graph", .run = null_graph, .new_options = netgrow_motif_options_new},
    {"vmn_summary", .of_vmn = netgrow_vmn_summary},
    {"vmn_strengths", .of_vmn = netgrow_vmn_strength_distribution},
    {"vmn_degrees", .of_vmn = netgrow_vmn_degree_distribution},
    {"powerlaw", .run = powerlaw, .new_options = netgrow_powerlaw_options_new},
    {"ensemble", .run = ensemble, .new_options = netgrow_ensemble_options_new},
    {"compare", .run = compare, .new_options = netgrow_compare_options_new},
    {"fit", .run = fit, .new_options = netgrow_fit_options_new},
    {"measure", .run = measure},
    {"fit_own", .run = fit_own},
    {"orbits", .of_graph = netgrow_orbits},
    {"attack", .run = attack},
    {"node_table", .run = node_table},
    {"acyclic", .run = acyclic},
    {"relabel", .run = relabel},
    {"score", .run = score},
    {"simulate", .run = simulate, .new_options = netgrow_simulate_options_new},
    {"export", .run = export_sergio},
    {"mimic", .run = mimic, .new_options = netgrow_mimic_options_new},
};

const struct work *find_work(const char *name)
{
    for (size_t i = 0; i < sizeof works / sizeof works[0]; i++)
        if (strcmp(works[i].name, name) == 0)
            return &works[i];
    return NULL;
}

netgrow_status do_work(struct job *j)
{
    if (j->work->run)
        return j->work->run(j);
    if (j->work->of_graph)
        return j->work->of_graph(j->ctx, j->graph, &j->table);
    netgrow_vmn *vmn;
    netgrow_status status = netgrow_vmn_new(j->ctx, j->graph, NETGROW_DOWNLINK_ALL, &vmn);
    if (status == NETGROW_OK)
        status = j->work->of_vmn(j->ctx, vmn, &j->table);
    netgrow_vmn_free(vmn);
    return status;
}
