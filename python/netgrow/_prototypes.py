"""The functions of the C library. scripts/symbols.py writes this from the headers."""

PROTOTYPES = """
const char *netgrow_version(void);
const char *netgrow_status_name(netgrow_status status);
const netgrow_table *netgrow_bundle_contents(const netgrow_bundle *bundle);
const netgrow_table *netgrow_bundle_summary(const netgrow_bundle *bundle);
const netgrow_table *netgrow_bundle_table(const netgrow_bundle *bundle, const char *name);
const netgrow_matrix *netgrow_bundle_matrix(const netgrow_bundle *bundle, const char *name);
const netgrow_graph *netgrow_bundle_graph(const netgrow_bundle *bundle, const char *name);
const netgrow_bytes *netgrow_bundle_text(const netgrow_bundle *bundle, const char *name);
netgrow_status netgrow_bundle_write(netgrow_context *ctx, const netgrow_bundle *bundle, const char
    *folder);
void netgrow_bundle_free(netgrow_bundle *bundle);
const char *netgrow_bytes_data(const netgrow_bytes *bytes);
int64_t netgrow_bytes_size(const netgrow_bytes *bytes);
void netgrow_bytes_free(netgrow_bytes *bytes);
netgrow_status netgrow_bytes_new(netgrow_context *ctx, const char *data, int64_t size, netgrow_bytes
    **bytes);
netgrow_context *netgrow_context_new(void);
void netgrow_context_free(netgrow_context *ctx);
const char *netgrow_context_error(const netgrow_context *ctx);
netgrow_status netgrow_context_set_threads(netgrow_context *ctx, int32_t threads);
int32_t netgrow_context_threads(const netgrow_context *ctx);
netgrow_status netgrow_context_set_memory_limit(netgrow_context *ctx, int64_t bytes);
int64_t netgrow_context_memory_limit(const netgrow_context *ctx);
int64_t netgrow_context_memory_used(const netgrow_context *ctx);
void netgrow_context_set_progress(netgrow_context *ctx, netgrow_progress_fn callback, void *user);
double netgrow_context_overall_progress(const netgrow_context *ctx);
void netgrow_context_cancel(netgrow_context *ctx);
void netgrow_context_clear_cancel(netgrow_context *ctx);
int32_t netgrow_context_is_cancelled(const netgrow_context *ctx);
netgrow_status netgrow_context_fail(netgrow_context *ctx, netgrow_status status, const char
    *message);
netgrow_context *netgrow_context_caller(netgrow_context *ctx);
netgrow_status netgrow_damage_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_damage(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_graph **damaged, netgrow_table **counts);
netgrow_status netgrow_sweep_new(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
    netgrow_sweep **sweep);
netgrow_status netgrow_sweep_vary(netgrow_context *ctx, netgrow_sweep *sweep, const char *name,
    const char *values);
void netgrow_sweep_free(netgrow_sweep *sweep);
netgrow_status netgrow_ensemble_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_sweep_run(netgrow_context *ctx, const netgrow_sweep *sweep, const
    netgrow_options *options, uint64_t seed, netgrow_ensemble **ensemble);
netgrow_status netgrow_ensemble_summary(netgrow_context *ctx, const netgrow_ensemble *ensemble,
    netgrow_table **table);
netgrow_status netgrow_ensemble_replicates(netgrow_context *ctx, const netgrow_ensemble *ensemble,
    netgrow_table **table);
netgrow_status netgrow_ensemble_spectra(netgrow_context *ctx, const netgrow_ensemble *ensemble,
    netgrow_table **table);
netgrow_status netgrow_ensemble_pack(netgrow_context *ctx, const netgrow_ensemble *ensemble,
    netgrow_bytes **packed);
netgrow_status netgrow_ensemble_join(netgrow_context *ctx, const netgrow_sweep *sweep, int32_t
    count, const void *const *parts, const int64_t *sizes, netgrow_ensemble **ensemble);
void netgrow_ensemble_free(netgrow_ensemble *ensemble);
netgrow_status netgrow_export_tools(netgrow_context *ctx, netgrow_table **table);
netgrow_status netgrow_export_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_export(netgrow_context *ctx, const netgrow_graph *graph, const char *tool,
    const char *folder, const netgrow_options *options, uint64_t seed, netgrow_table **changes);
netgrow_status netgrow_export_kinetics(netgrow_context *ctx, const netgrow_kinetics *kinetics, const
    char *tool, const char *folder, const netgrow_options *options, uint64_t seed, netgrow_table
    **changes);
netgrow_status netgrow_compare_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_compare(netgrow_context *ctx, const netgrow_graph *graph, const netgrow_model
    *model, const netgrow_options *options, uint64_t seed, netgrow_table **table, netgrow_bytes
    **verdict);
netgrow_status netgrow_compare_set(netgrow_context *ctx, const netgrow_graph *graph, int32_t count,
    const netgrow_graph *const *networks, const netgrow_options *options, uint64_t seed,
    netgrow_table **table, netgrow_bytes **verdict);
netgrow_status netgrow_fit_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_fit_run(netgrow_context *ctx, const netgrow_graph *graph, const netgrow_model
    *model, const netgrow_options *options, uint64_t seed, netgrow_fit **fit);
netgrow_status netgrow_fit_run_models(netgrow_context *ctx, const netgrow_graph *graph, int32_t
    count, const netgrow_model *const *models, const char *const *fixed, const netgrow_options
    *options, uint64_t seed, netgrow_fit **fit);
const netgrow_table *netgrow_fit_ranking(const netgrow_fit *fit);
const netgrow_table *netgrow_fit_parameters(const netgrow_fit *fit);
const netgrow_table *netgrow_fit_statistics(const netgrow_fit *fit);
const char *netgrow_fit_verdict(const netgrow_fit *fit);
netgrow_status netgrow_fit_model(netgrow_context *ctx, const netgrow_fit *fit, int32_t row,
    netgrow_model **model);
void netgrow_fit_free(netgrow_fit *fit);
netgrow_status netgrow_compare_networks(netgrow_context *ctx, const netgrow_graph *first, const
    netgrow_graph *second, const char *statistics, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_compare_motifs(netgrow_context *ctx, const netgrow_graph *first, const
    netgrow_graph *second, const netgrow_options *options, uint64_t seed, netgrow_table **table,
    double *similarity);
netgrow_status netgrow_pair_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_compare_pair(netgrow_context *ctx, const netgrow_graph *first, const
    netgrow_graph *second, const char *statistics, const netgrow_options *options, uint64_t seed,
    netgrow_table **table, netgrow_table **motifs, double *similarity, netgrow_bytes **note);
const netgrow_table *netgrow_fit_summary(const netgrow_fit *fit);
netgrow_status netgrow_graph_new(netgrow_context *ctx, int32_t directed, int32_t node_count, int64_t
    edge_count, const int32_t *sources, const int32_t *targets, netgrow_graph **graph);
netgrow_status netgrow_graph_copy(netgrow_context *ctx, const netgrow_graph *graph, netgrow_graph
    **copy);
void netgrow_graph_free(netgrow_graph *graph);
netgrow_status netgrow_builder_new(netgrow_context *ctx, int32_t directed, int32_t node_count, const
    char *const *names, netgrow_builder **builder);
netgrow_status netgrow_builder_add_edges(netgrow_context *ctx, netgrow_builder *builder, int64_t
    count, const int32_t *sources, const int32_t *targets, const int8_t *signs, const double
    *weights, const int32_t *multiplicities);
netgrow_status netgrow_builder_set_history(netgrow_context *ctx, netgrow_builder *builder, const
    char *origin, const int32_t *births, const double *fitness);
netgrow_status netgrow_builder_set_groups(netgrow_context *ctx, netgrow_builder *builder, const
    int32_t *modules, const int32_t *operons);
netgrow_status netgrow_builder_build(netgrow_context *ctx, const netgrow_builder *builder,
    netgrow_graph **graph);
void netgrow_builder_free(netgrow_builder *builder);
int32_t netgrow_graph_is_directed(const netgrow_graph *graph);
int32_t netgrow_graph_node_count(const netgrow_graph *graph);
int64_t netgrow_graph_edge_count(const netgrow_graph *graph);
int64_t netgrow_graph_self_loop_count(const netgrow_graph *graph);
const char *netgrow_graph_origin(const netgrow_graph *graph);
const int32_t *netgrow_graph_births(const netgrow_graph *graph);
const double *netgrow_graph_fitness(const netgrow_graph *graph);
netgrow_status netgrow_graph_adjacency(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_direction direction, const int64_t **offsets, const int32_t **neighbors);
netgrow_status netgrow_graph_find_node(netgrow_context *ctx, const netgrow_graph *graph, const char
    *name, int32_t *node);
netgrow_status netgrow_graph_nodes(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **table);
netgrow_status netgrow_graph_edges(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **table);
netgrow_status netgrow_component_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_graph_largest_component(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_graph **component);
netgrow_status netgrow_graph_subgraph(netgrow_context *ctx, const netgrow_graph *graph, int32_t
    count, const int32_t *nodes, netgrow_graph **subgraph);
netgrow_status netgrow_graph_without(netgrow_context *ctx, const netgrow_graph *graph, int32_t
    count, const char *const *names, netgrow_graph **rest);
netgrow_status netgrow_graph_undirected(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_graph **undirected);
netgrow_status netgrow_graph_acyclic(netgrow_context *ctx, const netgrow_graph *graph, netgrow_graph
    **acyclic);
netgrow_status netgrow_graph_cut(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **record);
netgrow_status netgrow_graph_relabel(netgrow_context *ctx, const netgrow_graph *graph, uint64_t
    seed, netgrow_graph **relabelled, netgrow_table **names);
netgrow_status netgrow_grow_history(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
    uint64_t seed, int64_t replicate, netgrow_graph **graph, netgrow_bytes **note);
netgrow_status netgrow_history_events(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_table **table);
netgrow_status netgrow_history_read(netgrow_context *ctx, const char *path, int32_t directed,
    netgrow_graph **graph);
netgrow_status netgrow_history_read_memory(netgrow_context *ctx, const char *data, int64_t size,
    int32_t directed, netgrow_graph **graph);
netgrow_status netgrow_history_at(netgrow_context *ctx, const netgrow_graph *graph, int32_t step,
    netgrow_graph **earlier);
netgrow_status netgrow_series_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_history_series(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_ages_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_ages(netgrow_context *ctx, const netgrow_graph *graph, const netgrow_model
    *model, const netgrow_options *options, uint64_t seed, netgrow_table **rows, netgrow_table
    **summary);
netgrow_status netgrow_read_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_graph_read(netgrow_context *ctx, const char *path, const netgrow_options
    *options, netgrow_graph **graph, netgrow_table **report);
netgrow_status netgrow_graph_read_fd(netgrow_context *ctx, int32_t fd, const char *name, const
    netgrow_options *options, netgrow_graph **graph, netgrow_table **report);
netgrow_status netgrow_graph_read_memory(netgrow_context *ctx, const char *data, int64_t size, const
    netgrow_options *options, netgrow_graph **graph, netgrow_table **report);
netgrow_status netgrow_write_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_graph_write(netgrow_context *ctx, const netgrow_graph *graph, const char
    *path, const netgrow_options *options);
netgrow_status netgrow_graph_write_fd(netgrow_context *ctx, const netgrow_graph *graph, int32_t fd,
    const netgrow_options *options);
netgrow_status netgrow_graph_write_memory(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, netgrow_bytes **bytes);
netgrow_status netgrow_formats(netgrow_context *ctx, netgrow_table **table);
netgrow_status netgrow_bytes_write(netgrow_context *ctx, const netgrow_bytes *bytes, const char
    *path);
netgrow_status netgrow_sample_read(netgrow_context *ctx, const char *path, netgrow_table **table);
netgrow_status netgrow_sample_read_fd(netgrow_context *ctx, int32_t fd, const char *name,
    netgrow_table **table);
netgrow_status netgrow_graph_omissions(netgrow_context *ctx, const netgrow_graph *graph, const char
    *path, const netgrow_options *options, netgrow_bytes **text);
netgrow_status netgrow_table_format_of_path(netgrow_context *ctx, const char *path, netgrow_bytes
    **format);
netgrow_status netgrow_matrix_new(netgrow_context *ctx, int32_t rows, int32_t columns, const char
    *const *row_names, const char *const *column_names, const double *values, netgrow_matrix
    **matrix);
int32_t netgrow_matrix_row_count(const netgrow_matrix *matrix);
int32_t netgrow_matrix_column_count(const netgrow_matrix *matrix);
const char *const *netgrow_matrix_row_names(const netgrow_matrix *matrix);
const char *const *netgrow_matrix_column_names(const netgrow_matrix *matrix);
const double *netgrow_matrix_values(const netgrow_matrix *matrix);
const int64_t *netgrow_matrix_column_starts(const netgrow_matrix *matrix);
const int32_t *netgrow_matrix_value_rows(const netgrow_matrix *matrix);
void netgrow_matrix_free(netgrow_matrix *matrix);
netgrow_status netgrow_mimic_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_mimic_run(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_mimic **mimic);
netgrow_status netgrow_mimic_again(netgrow_context *ctx, const netgrow_model *model, const
    netgrow_options *options, uint64_t seed, netgrow_mimic **mimic);
int32_t netgrow_mimic_count(const netgrow_mimic *mimic);
netgrow_status netgrow_mimic_network(netgrow_context *ctx, const netgrow_mimic *mimic, int32_t
    index, netgrow_graph **graph);
netgrow_status netgrow_mimic_model(netgrow_context *ctx, const netgrow_mimic *mimic, netgrow_model
    **model);
const netgrow_table *netgrow_mimic_realism(const netgrow_mimic *mimic);
const char *netgrow_mimic_verdict(const netgrow_mimic *mimic);
const netgrow_bundle *netgrow_mimic_bundle(const netgrow_mimic *mimic);
netgrow_status netgrow_mimic_check_folder(netgrow_context *ctx, const netgrow_options *options,
    const char *input, const char *folder);
netgrow_status netgrow_mimic_write(netgrow_context *ctx, const netgrow_mimic *mimic, const char
    *folder);
void netgrow_mimic_free(netgrow_mimic *mimic);
netgrow_status netgrow_models(netgrow_context *ctx, netgrow_table **table);
netgrow_status netgrow_model_new(netgrow_context *ctx, const char *name, netgrow_model **model);
netgrow_status netgrow_model_new_custom(netgrow_context *ctx, const char *name, int32_t directed,
    int32_t count, const char *const *names, const double *lows, const double *highs, const int8_t
    *is_integer, netgrow_grow_fn grow, void *user, netgrow_model **model);
double netgrow_random_real(netgrow_random *random);
int64_t netgrow_random_below(netgrow_random *random, int64_t bound);
uint64_t netgrow_random_bits(netgrow_random *random);
netgrow_status netgrow_model_copy(netgrow_context *ctx, const netgrow_model *model, netgrow_model
    **copy);
void netgrow_model_free(netgrow_model *model);
const char *netgrow_model_name(const netgrow_model *model);
netgrow_status netgrow_model_set_integer(netgrow_context *ctx, netgrow_model *model, const char
    *name, int64_t value);
netgrow_status netgrow_model_set_real(netgrow_context *ctx, netgrow_model *model, const char *name,
    double value);
netgrow_status netgrow_model_set_text(netgrow_context *ctx, netgrow_model *model, const char *name,
    const char *value);
netgrow_status netgrow_model_get_real(netgrow_context *ctx, const netgrow_model *model, const char
    *name, double *value);
netgrow_status netgrow_model_describe(netgrow_context *ctx, const netgrow_model *model,
    netgrow_table **table);
netgrow_status netgrow_model_set_substrate(netgrow_context *ctx, netgrow_model *model, const
    netgrow_graph *substrate);
netgrow_status netgrow_model_set_target(netgrow_context *ctx, netgrow_model *model, const
    netgrow_graph *target);
void netgrow_model_clear_observation(netgrow_model *model);
netgrow_status netgrow_grow(netgrow_context *ctx, const netgrow_model *model, int32_t nodes,
    uint64_t seed, netgrow_graph **graph);
netgrow_status netgrow_grow_replicate(netgrow_context *ctx, const netgrow_model *model, int32_t
    nodes, uint64_t seed, int64_t replicate, netgrow_graph **graph);
netgrow_status netgrow_model_read(netgrow_context *ctx, const char *path, netgrow_model **model);
netgrow_status netgrow_model_read_custom(netgrow_context *ctx, const char *path, const netgrow_model
    *custom, netgrow_model **model);
netgrow_status netgrow_model_read_memory(netgrow_context *ctx, const char *data, int64_t size,
    netgrow_model **model);
netgrow_status netgrow_model_write(netgrow_context *ctx, const netgrow_model *model, const char
    *path);
netgrow_status netgrow_model_write_memory(netgrow_context *ctx, const netgrow_model *model,
    netgrow_bytes **text);
netgrow_status netgrow_extract_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_extract(netgrow_context *ctx, const netgrow_graph *graph, int32_t nodes,
    const netgrow_options *options, uint64_t seed, netgrow_graph **subnetwork);
netgrow_status netgrow_model_is_file(netgrow_context *ctx, const char *path, int32_t *is_model);
netgrow_status netgrow_tf_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t *count);
netgrow_status netgrow_mutual_pair_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_downlink_count(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_downlink_type type, int64_t *count);
netgrow_status netgrow_uplink_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_three_chain_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_ffl_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t *count);
netgrow_status netgrow_bifan_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_induced_bifan_count(netgrow_context *ctx, const netgrow_graph *graph, int64_t
    *count);
netgrow_status netgrow_triad_census(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **table);
netgrow_status netgrow_motif_edge_shares(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_table **table);
netgrow_status netgrow_motif_participation(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_table **table);
netgrow_status netgrow_node_statistics(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_table **table);
netgrow_status netgrow_node_table(netgrow_context *ctx, const netgrow_graph *graph, const char
    *columns, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_node_motifs(netgrow_context *ctx, const netgrow_graph *graph, const char
    *name, netgrow_table **table);
netgrow_status netgrow_ffls(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **table);
netgrow_status netgrow_motif_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_motifs(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_null_graph(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, int64_t replicate, netgrow_graph **shuffled);
netgrow_status netgrow_null_describe(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_table **record);
netgrow_status netgrow_null_describe_test(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, const netgrow_table *test, netgrow_table **record);
netgrow_status netgrow_orbits(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **table);
netgrow_status netgrow_options_set_integer(netgrow_context *ctx, netgrow_options *options, const
    char *name, int64_t value);
netgrow_status netgrow_options_set_real(netgrow_context *ctx, netgrow_options *options, const char
    *name, double value);
netgrow_status netgrow_options_set_text(netgrow_context *ctx, netgrow_options *options, const char
    *name, const char *value);
netgrow_status netgrow_options_get_real(netgrow_context *ctx, const netgrow_options *options, const
    char *name, double *value);
netgrow_status netgrow_options_describe(netgrow_context *ctx, const netgrow_options *options,
    netgrow_table **table);
netgrow_status netgrow_options_check(netgrow_context *ctx, const char *job, int32_t count, const
    char *const *names, const char *const *values);
netgrow_status netgrow_context_set_spelling(netgrow_context *ctx, const char *spelling);
void netgrow_options_free(netgrow_options *options);
netgrow_status netgrow_findings(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_bundle **bundle);
netgrow_status netgrow_side_by_side(netgrow_context *ctx, int32_t count, const netgrow_graph *const
    *networks, const char *const *names, const char *statistics, const netgrow_options *options,
    uint64_t seed, netgrow_bundle **bundle);
netgrow_status netgrow_graph_pack(netgrow_context *ctx, const netgrow_graph *graph, netgrow_bytes
    **packed);
netgrow_status netgrow_graph_unpack(netgrow_context *ctx, const void *data, int64_t size,
    netgrow_graph **graph);
netgrow_status netgrow_matrix_pack(netgrow_context *ctx, const netgrow_matrix *matrix, netgrow_bytes
    **packed);
netgrow_status netgrow_matrix_unpack(netgrow_context *ctx, const void *data, int64_t size,
    netgrow_matrix **matrix);
netgrow_status netgrow_bundle_pack(netgrow_context *ctx, const netgrow_bundle *bundle, netgrow_bytes
    **packed);
netgrow_status netgrow_bundle_unpack(netgrow_context *ctx, const void *data, int64_t size,
    netgrow_bundle **bundle);
netgrow_status netgrow_kinetics_pack(netgrow_context *ctx, const netgrow_kinetics *kinetics,
    netgrow_bytes **packed);
netgrow_status netgrow_kinetics_unpack(netgrow_context *ctx, const void *data, int64_t size,
    netgrow_kinetics **kinetics);
netgrow_status netgrow_powerlaw_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_powerlaw_fit(netgrow_context *ctx, int64_t count, const double *values, const
    netgrow_options *options, uint64_t seed, netgrow_table **record);
netgrow_status netgrow_powerlaw_curve(netgrow_context *ctx, int64_t count, const double *values,
    const netgrow_table *fit, netgrow_table **table);
netgrow_status netgrow_rewire_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_rewire(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, const char *folder, netgrow_bundle **result);
netgrow_status netgrow_score_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_scorer_new(netgrow_context *ctx, const netgrow_graph *truth, const
    netgrow_options *options, netgrow_scorer **scorer);
netgrow_status netgrow_scorer_read(netgrow_context *ctx, const char *path, const netgrow_options
    *options, netgrow_scorer **scorer);
netgrow_status netgrow_scorer_genes(netgrow_context *ctx, const netgrow_scorer *scorer,
    netgrow_table **table);
netgrow_status netgrow_scorer_files(netgrow_context *ctx, const netgrow_scorer *scorer,
    netgrow_table **table);
netgrow_status netgrow_scorer_add_file(netgrow_context *ctx, netgrow_scorer *scorer, const char
    *name, const char *path, const netgrow_options *reading);
netgrow_status netgrow_scorer_add_fd(netgrow_context *ctx, netgrow_scorer *scorer, const char *name,
    int32_t fd, const netgrow_options *reading);
netgrow_status netgrow_scorer_add_graph(netgrow_context *ctx, netgrow_scorer *scorer, const char
    *name, const netgrow_graph *graph, const netgrow_options *reading);
netgrow_status netgrow_scorer_add_pairs( netgrow_context *ctx, netgrow_scorer *scorer, const char
    *name, int32_t gene_count, const char *const *genes, int64_t count, const int32_t *sources,
    const int32_t *targets, const double *scores, const int8_t *signs, const char *heading, const
    netgrow_options *reading);
netgrow_status netgrow_scorer_add_matrix(netgrow_context *ctx, netgrow_scorer *scorer, const char
    *name, const netgrow_matrix *matrix, const netgrow_options *reading);
netgrow_status netgrow_scorer_results(netgrow_context *ctx, const netgrow_scorer *scorer, const
    netgrow_matrix *expression, netgrow_table **rows, netgrow_table **curves, netgrow_table
    **motifs, netgrow_table **notes);
void netgrow_scorer_free(netgrow_scorer *scorer);
netgrow_status netgrow_simulate_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_kinetics_draw(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_kinetics **kinetics);
netgrow_status netgrow_kinetics_read(netgrow_context *ctx, const char *folder, netgrow_kinetics
    **kinetics);
netgrow_status netgrow_kinetics_parse(netgrow_context *ctx, const char *genes, const char *edges,
    netgrow_kinetics **kinetics);
netgrow_status netgrow_kinetics_tables(netgrow_context *ctx, const netgrow_kinetics *kinetics,
    netgrow_table **genes, netgrow_table **edges);
const netgrow_graph *netgrow_kinetics_graph(const netgrow_kinetics *kinetics);
void netgrow_kinetics_free(netgrow_kinetics *kinetics);
netgrow_status netgrow_simulate(netgrow_context *ctx, const netgrow_kinetics *kinetics, const
    netgrow_options *options, uint64_t seed, const char *folder, netgrow_bundle **result);
netgrow_status netgrow_simulate_like(netgrow_context *ctx, const netgrow_kinetics *kinetics, const
    netgrow_matrix *real, const netgrow_options *options, uint64_t seed, const char *folder,
    netgrow_bundle **result);
netgrow_status netgrow_degrees(netgrow_context *ctx, const netgrow_graph *graph, netgrow_direction
    direction, netgrow_table **table);
netgrow_status netgrow_degree_distribution(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_direction direction, netgrow_table **table);
netgrow_status netgrow_max_degree(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_direction direction, int32_t *degree);
netgrow_status netgrow_degree_entropy(netgrow_context *ctx, const netgrow_graph *graph, double
    *entropy);
netgrow_status netgrow_local_clustering(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_table **table);
netgrow_status netgrow_mean_clustering(netgrow_context *ctx, const netgrow_graph *graph, double
    *clustering);
netgrow_status netgrow_transitivity(netgrow_context *ctx, const netgrow_graph *graph, double
    *transitivity);
netgrow_status netgrow_knn(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table **table);
netgrow_status netgrow_assortativity(netgrow_context *ctx, const netgrow_graph *graph, double
    *assortativity);
netgrow_status netgrow_structure(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **record, netgrow_table **nodes);
netgrow_status netgrow_spectrum_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_spectrum(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, netgrow_table **table);
netgrow_status netgrow_spectrum_slope(netgrow_context *ctx, const netgrow_table *spectrum, const
    char *column, double min_degree, double max_degree, double *slope);
netgrow_status netgrow_communities(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
    netgrow_table **table);
netgrow_status netgrow_robustness_curve(netgrow_context *ctx, const netgrow_graph *graph, const char
    *removal, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_summary(netgrow_context *ctx, const netgrow_graph *graph, netgrow_table
    **record);
netgrow_status netgrow_node_values(netgrow_context *ctx, const netgrow_graph *graph, const char *of,
    netgrow_table **table);
netgrow_status netgrow_statistics(netgrow_context *ctx, netgrow_table **table);
netgrow_status netgrow_measure(netgrow_context *ctx, const netgrow_graph *graph, const char
    *statistics, uint64_t seed, netgrow_table **record);
netgrow_status netgrow_context_add_statistic(netgrow_context *ctx, const char *name, const char
    *scale, double tolerance, netgrow_statistic_fn function, void *user);
void netgrow_context_clear_statistics(netgrow_context *ctx);
netgrow_status netgrow_null_test_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_null_test(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_table **table, netgrow_bytes **verdict);
netgrow_status netgrow_null_spectrum(netgrow_context *ctx, const netgrow_graph *graph, const
    netgrow_options *options, uint64_t seed, netgrow_table **table);
netgrow_status netgrow_table_new(netgrow_context *ctx, int64_t rows, int32_t count, const char
    *const *names, const int32_t *types, const void *const *columns, netgrow_table **table);
int64_t netgrow_table_row_count(const netgrow_table *table);
int32_t netgrow_table_column_count(const netgrow_table *table);
const char *netgrow_table_column_name(const netgrow_table *table, int32_t column);
netgrow_column_type netgrow_table_column_type(const netgrow_table *table, const char *name);
const int64_t *netgrow_table_integers(const netgrow_table *table, const char *name);
const double *netgrow_table_reals(const netgrow_table *table, const char *name);
const char *const *netgrow_table_texts(const netgrow_table *table, const char *name);
netgrow_status netgrow_table_where(netgrow_context *ctx, const netgrow_table *table, const char
    *name, const char *value, netgrow_table **rows);
netgrow_status netgrow_table_sorted(netgrow_context *ctx, const netgrow_table *table, const char
    *name, int32_t reverse, int64_t top, netgrow_table **sorted);
netgrow_status netgrow_table_stack(netgrow_context *ctx, int32_t count, const netgrow_table *const
    *tables, const char *const *names, netgrow_table **stacked);
netgrow_status netgrow_table_format(netgrow_context *ctx, const netgrow_table *table, const char
    *format, netgrow_bytes **text);
void netgrow_table_free(netgrow_table *table);
netgrow_status netgrow_table_get_integers(netgrow_context *ctx, const netgrow_table *table, const
    char *name, const int64_t **values);
netgrow_status netgrow_table_get_reals(netgrow_context *ctx, const netgrow_table *table, const char
    *name, const double **values);
netgrow_status netgrow_table_get_number(netgrow_context *ctx, const netgrow_table *table, const char
    *name, int64_t row, double *value);
netgrow_status netgrow_table_get_texts(netgrow_context *ctx, const netgrow_table *table, const char
    *name, const char *const **values);
netgrow_status netgrow_theory_exponent(netgrow_context *ctx, int32_t a, int32_t m, double xi, double
    *gamma);
netgrow_status netgrow_theory_degrees(netgrow_context *ctx, int32_t a, int32_t m, double xi, int32_t
    max_degree, netgrow_table **table);
netgrow_status netgrow_theory_clustering(netgrow_context *ctx, int32_t a, double degree, double
    *clustering);
netgrow_status netgrow_waring_fit(netgrow_context *ctx, int64_t count, const int64_t *degrees,
    int32_t a, netgrow_table **record);
netgrow_status netgrow_waring_fit_graph(netgrow_context *ctx, const netgrow_graph *graph, int32_t a,
    netgrow_table **record);
netgrow_status netgrow_vmn_new(netgrow_context *ctx, const netgrow_graph *graph,
    netgrow_downlink_type type, netgrow_vmn **vmn);
void netgrow_vmn_free(netgrow_vmn *vmn);
int64_t netgrow_vmn_downlink_count(const netgrow_vmn *vmn);
netgrow_status netgrow_vmn_summary(netgrow_context *ctx, const netgrow_vmn *vmn, netgrow_table
    **record);
netgrow_status netgrow_vmn_downlinks(netgrow_context *ctx, const netgrow_vmn *vmn, int64_t first,
    int64_t count, netgrow_table **table);
netgrow_status netgrow_vmn_find(netgrow_context *ctx, const netgrow_vmn *vmn, int32_t root, int32_t
    leaf_1, int32_t leaf_2, int64_t *downlink);
netgrow_status netgrow_vmn_strength(netgrow_context *ctx, const netgrow_vmn *vmn, int64_t downlink,
    int64_t *strength);
netgrow_status netgrow_vmn_degree(netgrow_context *ctx, const netgrow_vmn *vmn, int64_t downlink,
    int64_t *degree);
netgrow_status netgrow_vmn_neighbors(netgrow_context *ctx, const netgrow_vmn *vmn, int64_t downlink,
    netgrow_table **table);
netgrow_status netgrow_vmn_strength_distribution(netgrow_context *ctx, const netgrow_vmn *vmn,
    netgrow_table **table);
netgrow_status netgrow_vmn_degree_distribution(netgrow_context *ctx, const netgrow_vmn *vmn,
    netgrow_table **table);
netgrow_status netgrow_vmn_options_new(netgrow_context *ctx, netgrow_options **options);
netgrow_status netgrow_vmn_graph(netgrow_context *ctx, const netgrow_vmn *vmn, const netgrow_options
    *options, netgrow_graph **graph);
"""
