/* The files of a simulation. */
#include "experiment/experiment.h"

#include "bundle/folder.h"
#include "dynamics/tables.h"
#include "io/stream/input.h"
#include "io/text/relations.h"

#define REPEATS_OF_10X "10x/matrix.mtx.gz 10x/features.tsv.gz 10x/barcodes.tsv.gz"

static const struct {
    const char *file, *corner;
    bool is_sparse;
    const char *other_files;
} layouts[] = {
    [NG_TSV_LAYOUT] = {"expression.tsv", "gene", false, ""},
    [NG_10X_LAYOUT] = {"matrix.mtx.gz", "", true,
                       "features.tsv.gz barcodes.tsv.gz " REPEATS_OF_10X},
    [NG_BEELINE_LAYOUT] = {"ExpressionData.csv", "", false,
                           "GroundTruthNetwork.csv PseudoTime.csv"},
    [NG_EFFECTS_LAYOUT] = {"effects.mtx.gz", "", true, ""},
};

const char *ng_matrix_file(const struct ng_run *run)
{
    return layouts[run->protocol.layout].file;
}

static const char *const *sample_names(const struct ng_run *run)
{
    return run->samples->columns[0].texts;
}

/* Exact levels get the digits that a steady state has, and noisy ones more than they mean. */
netgrow_status ng_frame_matrix(netgrow_context *ctx, const struct ng_run *run,
                               netgrow_matrix **matrix)
{
    const struct ng_protocol *r = &run->protocol;
    const char **genes;
    NG_PASS(NG_ALLOC(ctx, genes, ng_gene_count(&run->k)));
    for (int32_t gene = 0; gene < ng_gene_count(&run->k); gene++)
        genes[gene] = ng_gene_name(&run->k, gene);
    netgrow_status status =
        ng_matrix_new(ctx, ng_gene_count(&run->k), (int32_t)run->samples->rows, genes,
                      sample_names(run), layouts[r->layout].is_sparse, matrix);
    ng_free(genes);
    NG_PASS(status);
    bool of_cells = r->experiment == NG_SINGLE_CELLS;
    ng_format((*matrix)->corner, sizeof(*matrix)->corner, "%s", layouts[r->layout].corner);
    (*matrix)->digits = r->is_measured || of_cells || r->layout == NG_EFFECTS_LAYOUT ? 6 : 10;
    (*matrix)->has_counts = r->is_measured && of_cells;
    return NETGROW_OK;
}

/* Texts */

struct writing {
    netgrow_context *ctx;
    const struct ng_run *run;
    netgrow_bundle *bundle;
    netgrow_bytes *text; /* that was begun last */
    char separator;
};

static netgrow_status begin(struct writing *w, const char *file, char separator, const char *header)
{
    w->separator = separator;
    NG_PASS(ng_bytes_new(w->ctx, &w->text));
    NG_PASS(ng_bundle_add(w->ctx, w->bundle, file, &ng_text_part, w->text));
    return ng_bytes_add_text(w->ctx, w->text, header);
}

static netgrow_status add_line(struct writing *w, const char *const *cells)
{
    for (; *cells; cells++) {
        NG_PASS(ng_bytes_add_field(w->ctx, w->text, *cells, w->separator));
        NG_PASS(ng_bytes_add(w->ctx, w->text, cells[1] ? &w->separator : "\n", 1));
    }
    return ng_poll(w->ctx);
}

#define ADD_LINE(w, ...) add_line(w, (const char *[]){__VA_ARGS__, NULL})

static netgrow_status add_edges(struct writing *w)
{
    const netgrow_kinetics *k = &w->run->k;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(k->graph, &at, &edge);)
        NG_PASS(ADD_LINE(w, ng_gene_name(k, edge.source), ng_gene_name(k, edge.target),
                         ng_sign_symbols[edge.sign]));
    return NETGROW_OK;
}

/* scanpy takes a folder that has a genes.tsv for one of 10x's older format, and then finds no
 * matrix. So the three files also stand in a folder by themselves. */
static netgrow_status add_10x_files(struct writing *w)
{
    const netgrow_kinetics *k = &w->run->k;
    w->bundle->repeats = REPEATS_OF_10X;
    NG_PASS(begin(w, "features.tsv.gz", '\t', ""));
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++)
        NG_PASS(ADD_LINE(w, ng_gene_name(k, gene), ng_gene_name(k, gene), "Gene Expression"));
    NG_PASS(begin(w, "barcodes.tsv.gz", '\t', ""));
    for (int64_t row = 0; row < w->run->samples->rows; row++)
        NG_PASS(ADD_LINE(w, sample_names(w->run)[row]));
    return NETGROW_OK;
}

static netgrow_status add_beeline_files(struct writing *w)
{
    const double *times = netgrow_table_reals(w->run->samples, "time");
    NG_PASS(begin(w, "GroundTruthNetwork.csv", ',', "Gene1,Gene2,Type\n"));
    NG_PASS(add_edges(w));
    NG_PASS(begin(w, "PseudoTime.csv", ',', ",PseudoTime\n"));
    for (int64_t row = 0; row < w->run->samples->rows; row++)
        NG_PASS(ADD_LINE(w, sample_names(w->run)[row], ng_real_text(times ? times[row] : 0).text));
    return NETGROW_OK;
}

static netgrow_status add_texts(struct writing *w)
{
    const netgrow_kinetics *k = &w->run->k;
    NG_PASS(begin(w, "gold_standard.tsv", '\t', ""));
    NG_PASS(add_edges(w));
    NG_PASS(begin(w, "regulators.txt", '\t', ""));
    for (int32_t gene = 0; gene < ng_gene_count(k); gene++)
        if (ng_is_tf(k->graph, gene))
            NG_PASS(ADD_LINE(w, ng_gene_name(k, gene)));
    if (k->originals.count > 0)
        NG_PASS(begin(w, "names.tsv", '\t', "name\toriginal\n"));
    for (int32_t gene = 0; gene < k->originals.count; gene++)
        NG_PASS(ADD_LINE(w, ng_gene_name(k, gene), ng_names_at(&k->originals, gene)));
    if (w->run->protocol.layout == NG_10X_LAYOUT)
        return add_10x_files(w);
    return w->run->protocol.layout == NG_BEELINE_LAYOUT ? add_beeline_files(w) : NETGROW_OK;
}

/* Tables */

static netgrow_status add_table(netgrow_context *ctx, netgrow_bundle *bundle, const char *file,
                                int64_t rows, netgrow_table **table)
{
    NG_PASS(ng_table_new(ctx, rows, table));
    return ng_bundle_add(ctx, bundle, file, &ng_table_part, *table);
}

static netgrow_status add_conditions(netgrow_context *ctx, const struct ng_run *run,
                                     netgrow_bundle *bundle)
{
    netgrow_table *table;
    int64_t genes = ng_gene_count(&run->k), conditions = run->protocol.conditions;
    NG_PASS(add_table(ctx, bundle, "conditions.tsv", 0, &table));
    NG_PASS(ng_table_add_columns(ctx, table, "condition:i gene:t shift:r"));
    for (int64_t i = 0; i < conditions * genes; i++) {
        double shift = run->loadings[i % genes * conditions + i / genes];
        NG_PASS(ng_poll_at(ctx, i));
        if (shift != 0)
            NG_PASS(NG_ADD_ROW(ctx, table, NG_INTEGER(i / genes + 1),
                               NG_TEXT(ng_gene_name(&run->k, (int32_t)(i % genes))),
                               NG_REAL(shift)));
    }
    return NETGROW_OK;
}

netgrow_status ng_add_truth(netgrow_context *ctx, const struct ng_run *run, netgrow_bundle *bundle)
{
    netgrow_table *table;
    double *levels;
    NG_PASS(add_table(ctx, bundle, NG_GENES_FILE, 0, &table));
    NG_PASS(ng_list_genes(ctx, &run->k, table));
    NG_PASS(ng_table_add_reals(ctx, table, "wild_type", &levels));
    for (int32_t gene = 0; gene < table->rows; gene++)
        levels[gene] = run->states->is_unsettled[gene] ? NAN : run->states->level[gene];
    NG_PASS(add_table(ctx, bundle, NG_EDGES_FILE, 0, &table));
    NG_PASS(ng_list_edges(ctx, &run->k, table));
    if (run->protocol.conditions > 0)
        NG_PASS(add_conditions(ctx, run, bundle));
    NG_PASS(ng_add_calibration(ctx, run, bundle));
    if (run->diagnostics.likeness) {
        struct writing w = {ctx, run, .bundle = bundle};
        NG_PASS(begin(&w, NG_FIT_FILE, '\t', ""));
        NG_PASS(ng_format_fit(ctx, run->diagnostics.likeness, w.text));
    }
    return add_texts(&(struct writing){ctx, run, .bundle = bundle});
}

netgrow_status ng_check_folder_before_fit(netgrow_context *ctx, const struct ng_run *run,
                                          const char *path)
{
    const char *const lists[] = {
        ng_matrix_file(run),
        layouts[run->protocol.layout].other_files,
        NG_GENES_FILE " " NG_EDGES_FILE " " NG_FIT_FILE,
        "samples.tsv gold_standard.tsv regulators.txt conditions.tsv calibration.tsv",
        run->k.originals.count > 0 ? "names.tsv" : "",
        run->protocol.has_diagnostics ? "diagnostics.tsv distributions.tsv" : "",
    };
    netgrow_status status;
    netgrow_bundle *bundle = NULL;
    struct ng_folder *folder = NULL;
    NG_TRY(ng_bundle_new(ctx, "simulate", run->seed, &run->protocol.options, &bundle));
    memcpy(bundle->inputs, run->k.files, sizeof run->k.files);
    if (run->protocol.like)
        bundle->inputs[NG_LENGTH(run->k.files)] =
            ng_source_file(&(struct ng_source){.path = run->protocol.like});
    NG_TRY(ng_folder_open(ctx, path, bundle, &folder));
    for (int i = 0; i < NG_LENGTH(lists); i++)
        for (struct ng_span rest = ng_span_of(lists[i]); rest.length > 0;)
            NG_TRY(ng_folder_expect(folder, ng_excerpt(ng_span_take_word(&rest)).text));
    NG_TRY(ng_folder_check(folder));
done:
    ng_folder_close(folder);
    netgrow_bundle_free(bundle);
    return status;
}
