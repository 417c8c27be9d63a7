#include "inputs.h"

#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct inputs in = {
    .files = {"a.tsv",      "a.csv.gz", "a.sif",      "a.graphml", "a.gml",
              "a.net",      "case.txt", "matrix.csv", "gold.txt",  "ids.csv",
              "mixed.sif",  "a.mtx",    "a.gmt",      "dicts.txt", "defaults.graphml",
              "lonely.txt", "a.dot",    "a.bnet",     "words.csv", "pairs.txt"},
    .network_fd = -1,
    .sample_fd = -1,
    .ranking_fd = -1,
    .output_fd = -1};

enum {
    WRITTEN_FILES = 6
};

static netgrow_context *ctx;
static char folder[] = "/tmp/netgrow-calls-XXXXXX";

static void must(bool holds)
{
    if (!holds) {
        fprintf(stderr, "cannot make the inputs: %s\n", netgrow_context_error(ctx));
        exit(EXIT_FAILURE);
    }
}

#define MUST(call) must((call) == NETGROW_OK)

static netgrow_options *with(netgrow_status (*make)(netgrow_context *, netgrow_options **),
                             const char *name, const char *value)
{
    netgrow_options *options;
    MUST(make(ctx, &options));
    MUST(netgrow_options_set_text(ctx, options, name, value));
    return options;
}

static void save(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    must(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void make_models(void)
{
    static const char *const names[MODELS] = {"regulon",   "mm-fitness",  "downlink",
                                              "kernel",    "duplication", "downlink",
                                              "hierarchy", "complexes",   "regulon"};
    for (int i = 0; i < MODELS; i++)
        MUST(netgrow_model_new(ctx, names[i], &in.models[i]));
    MUST(netgrow_model_set_real(ctx, in.models[0], "activation", 0.5));
    MUST(netgrow_model_set_real(ctx, in.models[0], "autoregulation", 0.5));
    MUST(netgrow_model_set_real(ctx, in.models[0], "tf_share", 0.3));
    MUST(netgrow_model_set_integer(ctx, in.models[3], "acyclic", 1));
    MUST(netgrow_model_set_real(ctx, in.models[6], "activation", 0.5));
    MUST(netgrow_model_set_real(ctx, in.models[6], "autoregulation", 0.5));
    MUST(netgrow_model_set_real(ctx, in.models[7], "self_binding", 0.2));
    MUST(netgrow_model_set_integer(ctx, in.models[8], "acyclic", 1));
    MUST(netgrow_model_set_real(ctx, in.models[8], "edge_coverage", 0.5));
    MUST(netgrow_model_set_real(ctx, in.models[8], "false_edges", 0.2));
    MUST(netgrow_model_set_text(ctx, in.models[8], "seen_part", "largest"));
    MUST(netgrow_grow(ctx, in.models[0], 40, 1, &in.directed));
    MUST(netgrow_grow(ctx, in.models[1], 200, 1, &in.undirected));
    MUST(netgrow_grow(ctx, in.models[4], 25, 2, &in.small));
    const int64_t *offsets;
    MUST(netgrow_graph_adjacency(ctx, in.directed, NETGROW_DIRECTION_OUT, &offsets, &in.leaves));

    save("substrate.txt", "a b 0.5\na c -1.5\nd e 2.5\nd f 1\n");
    MUST(netgrow_graph_read(ctx, "substrate.txt", NULL, &in.scattered, NULL));
    MUST(netgrow_model_set_substrate(ctx, in.models[5], in.scattered));
    MUST(netgrow_model_new_custom(ctx, "own", 0, 0, NULL, NULL, NULL, NULL, grow_own, in.small,
                                  &in.custom));
    MUST(netgrow_model_write(ctx, in.custom, "own.model"));
}

static void make_files(void)
{
    for (int i = 0; i < WRITTEN_FILES; i++)
        MUST(netgrow_graph_write(ctx, in.directed, in.files[i], NULL));
    save("case.txt",
         "Links\n\nTF;Target;Weight\nCRP;araC;0,5\nAraC;crp;1,5\nAraC;;1\nCRP;araC;2\n");
    save("matrix.csv", ",a,b,c\na,0,1.5,0\nb,0,0,-1\nc,0,0,0\n");
    save("gold.txt", "a b 1\na c 0\nb a 0\nb c 0\n");
    save("ids.csv", "tf_id,tf_name,target_id,target_name,score\n1,a,2,b,3\n2,b,NA,NA,2\n1,a,NA,NA,"
                    "1\n3,c,NA,NA,1\n2,b,3,c,4\n");
    save("mixed.sif", "a pp b\nb pd c\n");
    save("a.mtx", "%%MatrixMarket matrix coordinate real skew-symmetric\n2 2 1\n2 1 3\n");
    save("a.gmt", "a\tx\tb\tc\n");
    save("dicts.txt", "a b {'weight': 2}\n");
    save("defaults.graphml", "<graphml><key id='sign'><default>+</default></key><graph><node "
                             "id='a'/><edge source='a' target='a'/></graph></graphml>");
    save("lonely.txt", "crp fis\nlexA recA\nrecA lexA\n");
    save("a.dot", "digraph { 0 [label=x]; 0 -> { b \"c\" } }");
    save("a.bnet", "a, b & !c\n");
    save("words.csv", "from,to,sign\na,b,+\na,c,other\nb,c,+\n\nnode,type\n");
    char pairs[256] = "1 2\n";
    for (int i = 1; i <= 30; i++)
        snprintf(pairs + strlen(pairs), sizeof pairs - strlen(pairs), "%d %d\n", i, i + 1);
    save("pairs.txt", pairs);
    save("mimic.model",
         "netgrow model 1\nmodel = complexes\n[real network]\nnodes = 18\nedges = 24\n"
         "positive_share = 0.5\nweight_by_degrees = 0.3\nweights.share = 1\nlargest.nodes = 12\n"
         "largest.edges = 20\nlargest.paws = 40\nlargest.ks_total_degree = 1:0.2\n"
         "others.nodes = 6\nothers.edges = 4\n"
         "other_components = 2 of 3 nodes 4 edges 0 tfs 1 self_loops\n");
    save("sample.txt", "size\n1.5\n2\n8e1\n");
    MUST(netgrow_model_write(ctx, in.models[5], "a.model"));
    MUST(netgrow_model_write_memory(ctx, in.models[5], &in.model_text));
    MUST(netgrow_graph_write_memory(ctx, in.directed, NULL, &in.network_text));
}

static void make_benchmarks(void)
{
    static const char *const genes[] = {"a", "b"};
    must(mkdir("samples", 0700) == 0 && mkdir("cells", 0700) == 0);
    save("samples/gold_standard.tsv", "TF target\na b\na c\nd e\nd f\n");
    save("samples/expression.tsv", "gene s t\na 1 2\nb 2 0\n");
    save("cells/manifest.json", "");
    save("cells/gold_standard.tsv", "a\tb\t+\n");
    save("cells/genes.tsv", "gene\nb\na\n");
    save("cells/features.tsv", "a\nb\n");
    save("cells/matrix.mtx",
         "%%MatrixMarket matrix coordinate integer general\n2 2 2\n2 2 1\n1 1 3\n");
    MUST(netgrow_scorer_read(ctx, "cells", NULL, &in.cell_scorer));
    MUST(netgrow_matrix_new(ctx, 2, 2, genes, genes, (double[]){0, 1, 2, 0}, &in.levels));
}

static void make_histories(void)
{
    save("events.tsv", EVENTS);
    save("model.xml",
         "<sbml><model><listOfSpecies><species id='a' compartment='c' name='x' "
         "f:chemicalFormula='C'/><species id='b' compartment='e' name='x'/><species "
         "id='c'><notes>FORMULA: CO</notes></species></listOfSpecies><listOfReactions><reaction "
         "id='r'><listOfReactants><speciesReference "
         "species='a'/></listOfReactants><listOfProducts><speciesReference "
         "species='c'/></listOfProducts></reaction></listOfReactions></model></sbml>");
    MUST(netgrow_history_read(ctx, "events.tsv", -1, &in.recorded));
    MUST(netgrow_model_new(ctx, "mm-fitness", &in.onward));
    MUST(netgrow_model_set_substrate(ctx, in.onward, in.recorded));
    MUST(netgrow_model_new_custom(ctx, "own", 0, 0, NULL, NULL, NULL, NULL, grow_own, in.recorded,
                                  &in.retelling));
    in.few_points = with(netgrow_series_options_new, "statistics", "max_degree");
    in.few_replicates = with(netgrow_ages_options_new, "replicates", "9");
    in.main_pairs = with(netgrow_read_options_new, "recipe", "main-pairs");
    MUST(netgrow_options_set_text(ctx, in.main_pairs, "drop", "x"));
}

/* The least that can be fitted with its network. */
static void make_star(void)
{
    char genes[512] = "gene basal maximum decay\n", edges[512] = "source target weight\n";
    for (int i = 0; i <= 20; i++) {
        snprintf(genes + strlen(genes), sizeof genes - strlen(genes), "g%d 0 2 1\n", i);
        snprintf(edges + strlen(edges), sizeof edges - strlen(edges), "g0 g%d %d\n", i, i > 0);
    }
    MUST(netgrow_kinetics_parse(ctx, genes, edges, &in.star));
    netgrow_options *options = with(netgrow_simulate_options_new, "samples", "5");
    MUST(netgrow_simulate(ctx, in.star, options, 1, NULL, &in.of_star));
    MUST(netgrow_bundle_write(ctx, in.of_star, "star"));
    MUST(netgrow_graph_pack(ctx, in.recorded, &in.packed_graph));
    MUST(netgrow_matrix_pack(ctx, netgrow_bundle_matrix(in.of_star, "expression.tsv"),
                             &in.packed_matrix));
    MUST(netgrow_bundle_pack(ctx, in.of_star, &in.packed_bundle));
    MUST(netgrow_kinetics_pack(ctx, in.kinetics, &in.packed_kinetics));
    MUST(netgrow_options_set_text(ctx, options, "like", "star"));
    netgrow_bundle *fitted;
    MUST(netgrow_simulate(ctx, in.star, options, 1, "fitted", &fitted));
    free_results(&(struct results){.bundle = fitted, .options = options});
    in.like_fit = with(netgrow_simulate_options_new, "like", "fitted");
    MUST(netgrow_options_set_text(ctx, in.like_fit, "refit", "no"));
}

static void make_experiments(void)
{
    static const char *const settings[EXPERIMENTS][4][2] = {
        {{"experiment", "cells"}, {"samples", "33"}, {"genes", "a+b"}, {"cell_types", "3"}},
        {{"experiment", "time-series"},
         {"samples", "1"},
         {"duration", "0.1"},
         {"layout", "beeline"}},
        {{"experiment", "knockouts"}, {"genes", "all"}, {"layout", "effects"}, {"controls", "1"}}};
    for (int i = 0; i < EXPERIMENTS; i++) {
        in.experiments[i] = with(netgrow_simulate_options_new, "time_points", "2");
        for (int j = 0; j < 4; j++)
            MUST(netgrow_options_set_text(ctx, in.experiments[i], settings[i][j][0],
                                          settings[i][j][1]));
    }
    in.rewiring = with(netgrow_rewire_options_new, "set", "ffls=1x");
    MUST(netgrow_options_set_text(ctx, in.rewiring, "hold", "default,max_core"));
    MUST(netgrow_options_set_text(ctx, in.rewiring, "statistics", "edges"));
    MUST(netgrow_options_set_text(ctx, in.rewiring, "swaps", "0.03"));
    in.setting = with(netgrow_mimic_options_new, "set", "edges=1x");
    MUST(netgrow_options_set_text(ctx, in.setting, "nodes", "12"));
    in.sergio = with(netgrow_simulate_options_new, "kinetics", "sergio");
    save("genes.tsv", "gene basal maximum decay type_2 original\na 0 2 1 1 x\nb 0 2 1 0 y\n");
    save("edges.tsv", "source target weight\na b 4\nb a -4\n");
    MUST(netgrow_kinetics_read(ctx, ".", &in.kinetics));
    make_star();
}

void set_up_inputs(void)
{
    ctx = netgrow_context_new();
    must(ctx && mkdtemp(folder) && chdir(folder) == 0);
    make_models();
    make_files();
    make_histories();
    make_experiments();
    make_benchmarks();
    for (int i = 0; i < SAMPLE_SIZE; i++)
        in.degrees[i] = (int64_t)(in.sample[i] = floor(pow((i + 0.5) / SAMPLE_SIZE, -0.8)));
    in.nulls = with(netgrow_motif_options_new, "nulls", "3");
    in.bootstrap = with(netgrow_powerlaw_options_new, "bootstrap", "3");
    in.continuous = with(netgrow_powerlaw_options_new, "kind", "continuous");
    in.replicates = with(netgrow_ensemble_options_new, "replicates", "2");
    in.null_testing = with(netgrow_null_test_options_new, "nulls", "2");
    MUST(netgrow_options_set_text(ctx, in.null_testing, "statistics", "all"));
    in.quads = with(netgrow_motif_options_new, "classes", "quads");
    in.signed_nulls = with(netgrow_motif_options_new, "classes", "signed");
    MUST(netgrow_options_set_integer(ctx, in.quads, "nulls", 2));
    MUST(netgrow_options_set_integer(ctx, in.signed_nulls, "nulls", 2));
    in.comparing = with(netgrow_compare_options_new, "replicates", "2");
    in.allowing = with(netgrow_compare_options_new, "replicates", "40");
    in.damaging = with(netgrow_damage_options_new, "false_edges", "0.2");
    MUST(netgrow_options_set_real(ctx, in.damaging, "node_coverage", 0.8));
    in.fitting = with(netgrow_fit_options_new, "budget", "2500");
    in.short_fit = with(netgrow_fit_options_new, "budget", "1000");
    in.top = with(netgrow_read_options_new, "top", "1");
    in.dream = with(netgrow_write_options_new, "format", "dream");
    MUST(netgrow_options_set_text(ctx, in.continuous, "bootstrap", "2"));
    MUST(netgrow_options_set_text(ctx, in.replicates, "spectra", "yes"));
    reset_inputs();
    MUST(netgrow_vmn_new(ctx, in.directed, NETGROW_DOWNLINK_ALL, &in.vmn));
    MUST(netgrow_sweep_run(ctx, in.sweep, in.replicates, 1, &in.ensemble));
    MUST(netgrow_ensemble_pack(ctx, in.ensemble, &in.packed));
    in.part = netgrow_bytes_data(in.packed);
    in.part_size = netgrow_bytes_size(in.packed);
    MUST(netgrow_fit_run(ctx, in.directed, in.models[3], in.fitting, 1, &in.fit));
    in.mimicking = with(netgrow_mimic_options_new, "budget", "100");
    MUST(netgrow_options_set_text(ctx, in.mimicking, "node_tables", "yes"));
    MUST(netgrow_mimic_run(ctx, in.directed, in.mimicking, 1, &in.mimic));
    MUST(netgrow_model_read(ctx, "mimic.model", &in.imitator));
    MUST(netgrow_node_statistics(ctx, in.directed, &in.table));
    MUST(netgrow_spectrum(ctx, in.undirected, NULL, &in.spectrum));
    MUST(netgrow_powerlaw_fit(ctx, SAMPLE_SIZE, in.sample, NULL, 1, &in.powerlaw));
}

static void free_renewed(void)
{
    netgrow_builder_free(in.builder);
    netgrow_model_free(in.own_model);
    netgrow_options_free(in.own_options);
    netgrow_scorer_free(in.scorer);
    netgrow_scorer_free(in.grown_scorer);
    netgrow_sweep_free(in.sweep);
    close(in.network_fd);
    close(in.sample_fd);
    close(in.ranking_fd);
    close(in.output_fd);
}

void reset_inputs(void)
{
    free_renewed();
    MUST(netgrow_builder_new(ctx, 1, 2, (const char *[]){"a", "b"}, &in.builder));
    MUST(netgrow_builder_add_edges(ctx, in.builder, 2, (int32_t[]){0, 0}, (int32_t[]){1, 1}, NULL,
                                   NULL, NULL));
    MUST(netgrow_model_new(ctx, "downlink", &in.own_model));
    MUST(netgrow_read_options_new(ctx, &in.own_options));
    MUST(netgrow_sweep_new(ctx, in.models[3], 20, &in.sweep));
    MUST(netgrow_sweep_vary(ctx, in.sweep, "f", "0.25,0.5"));
    in.network_fd = open("a.tsv", O_RDONLY);
    in.sample_fd = open("sample.txt", O_RDONLY);
    MUST(netgrow_scorer_read(ctx, "samples", NULL, &in.scorer));
    MUST(netgrow_scorer_new(ctx, in.directed, NULL, &in.grown_scorer));
    in.ranking_fd = open("gold.txt", O_RDONLY);
    in.output_fd = open("/dev/null", O_WRONLY);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void tear_down_inputs(void)
{
    free_renewed();
    free_results(&(struct results){.graph = in.directed,
                                   .vmn = in.vmn,
                                   .ensemble = in.ensemble,
                                   .fit = in.fit,
                                   .table = in.table,
                                   .second_table = in.spectrum,
                                   .bytes = in.packed});
    free_results(
        &(struct results){.graph = in.undirected, .table = in.powerlaw, .bytes = in.model_text});
    free_results(&(struct results){.graph = in.small,
                                   .bytes = in.network_text,
                                   .mimic = in.mimic,
                                   .model = in.imitator,
                                   .options = in.mimicking});
    netgrow_model_free(in.custom);
    netgrow_options_free(in.rewiring);
    netgrow_options_free(in.setting);
    free_results(&(struct results){.kinetics = in.star, .bundle = in.of_star});
    netgrow_bytes_free(in.packed_graph);
    netgrow_bytes_free(in.packed_matrix);
    netgrow_bytes_free(in.packed_bundle);
    netgrow_bytes_free(in.packed_kinetics);
    netgrow_options_free(in.like_fit);
    free_results(&(struct results){.kinetics = in.kinetics, .options = in.sergio});
    for (int i = 0; i < EXPERIMENTS; i++)
        netgrow_options_free(in.experiments[i]);
    free_results(
        &(struct results){.graph = in.recorded, .model = in.onward, .options = in.few_points});
    free_results(&(struct results){.model = in.retelling, .options = in.few_replicates});
    netgrow_options_free(in.main_pairs);
    free_results(
        &(struct results){.graph = in.scattered, .scorer = in.cell_scorer, .matrix = in.levels});
    netgrow_options *options[] = {in.nulls,     in.bootstrap,   in.continuous, in.replicates,
                                  in.comparing, in.allowing,    in.damaging,   in.fitting,
                                  in.short_fit, in.dream,       in.top,        in.null_testing,
                                  in.quads,     in.signed_nulls};
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        netgrow_options_free(options[i]);
    for (int i = 0; i < MODELS; i++)
        netgrow_model_free(in.models[i]);
    must(nftw(folder, remove_entry, 4, FTW_DEPTH) == 0);
    netgrow_context_free(ctx);
}

netgrow_status grow_own(netgrow_context *own, void *user, int32_t nodes, const double *values,
                        netgrow_random *random, netgrow_graph **graph)
{
    (void)nodes, (void)values, (void)random;
    return netgrow_graph_copy(own, user, graph);
}

static netgrow_status own_statistic(netgrow_context *own, void *user, const netgrow_graph *graph,
                                    double *value)
{
    (void)user;
    return netgrow_assortativity(own, graph, value);
}

netgrow_status use_own_statistic(netgrow_context *own, const char *name, netgrow_ensemble **joined)
{
    netgrow_options *options = NULL;
    netgrow_ensemble *part = NULL;
    netgrow_bytes *packed = NULL;
    netgrow_status status = netgrow_context_add_statistic(own, name, NULL, 0, own_statistic, NULL);
    status = status ? status : netgrow_ensemble_options_new(own, &options);
    status = status ? status : netgrow_options_set_text(own, options, "statistics", name);
    status = status ? status : netgrow_options_set_integer(own, options, "replicates", 1);
    status = status ? status : netgrow_sweep_run(own, in.sweep, options, 1, &part);
    status = status ? status : netgrow_ensemble_pack(own, part, &packed);
    netgrow_context_clear_statistics(own);
    const void *data = netgrow_bytes_data(packed);
    int64_t size = netgrow_bytes_size(packed);
    status = status ? status : netgrow_ensemble_join(own, in.sweep, 1, &data, &size, joined);
    netgrow_bytes_free(packed);
    netgrow_ensemble_free(part);
    netgrow_options_free(options);
    return status;
}
