/* The truth from a file, or from the folder of a simulation or an export. */
#include "score/scorer.h"

#include "bundle/manifest.h"
#include "core/memory.h"
#include "io/text/rows.h"
#include "io/text/words.h"

#include <netgrow/io.h>

#include <sys/stat.h>

#define GOLD_STANDARD "gold_standard.tsv"

/* The first column lists every gene, also those without an edge, in the order of the data. */
static netgrow_status read_genes(netgrow_context *ctx, const char *path, struct ng_truth *truth)
{
    netgrow_status status;
    struct ng_lines lines;
    struct ng_rows rows = {&lines, .separator = '\t'};
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &lines));
    NG_TRY(ng_rows_next(&rows));
    truth->has_order = ng_span_among(ng_rows_cell(&rows, 0), "gene name");
    while (truth->has_order && (status = ng_rows_next(&rows)) == NETGROW_OK && rows.count > 0) {
        struct ng_span name = rows.cell[0];
        int32_t gene;
        if (name.length == 0 || name.length > NG_MAX_NAME)
            NG_TRY(NG_LINE_FAIL(&lines, "expected the name of a gene"));
        name = ng_span_after(name, ng_is_guarded_formula(name));
        NG_TRY(ng_names_intern(ctx, &truth->genes, &truth->index, name.text, name.length, &gene));
    }
done:
    ng_rows_free(&rows);
    ng_lines_close(&lines);
    return status;
}

/* netgrow's own gold standard leaves nothing to guess, whatever its genes are called. */
static netgrow_status read_literally(netgrow_context *ctx, netgrow_options *options)
{
    static const char *const settings[][2] = {
        {"format", "edgelist"},    {"separator", "tab"},   {"header", "no"},
        {"source_column", "1"},    {"target_column", "2"}, {"sign_column", "3"},
        {"direction", "directed"}, {"merge_case", "no"},   {"na", "name"},
        {"target_lists", "no"}};
    for (int i = 0; i < NG_LENGTH(settings); i++)
        NG_PASS(netgrow_options_set_text(ctx, options, settings[i][0], settings[i][1]));
    return NETGROW_OK;
}

/* The reader judges from the edges whether a plain list is directed, and may take one without
 * mutual pairs as undirected, or refuse it. A truth is directed unless it says otherwise, so such a
 * file is read again. A pipe cannot be. */
static netgrow_status read_as_directed(netgrow_context *ctx, netgrow_scorer *scorer,
                                       netgrow_options *options, netgrow_graph **graph,
                                       netgrow_table **report)
{
    struct stat file;
    const char *path = scorer->network_path;
    netgrow_status status = netgrow_graph_read(ctx, path, options, graph, report);
    bool in_doubt =
        status == NETGROW_OK
            ? !(*graph)->directed &&
                  !strcmp(netgrow_table_texts(*report, "direction_basis")[0], "inferred")
            : status == NETGROW_ERROR_FORMAT;
    if (!in_doubt || stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return status;
    netgrow_graph_free(*graph);
    netgrow_table_free(*report);
    *graph = NULL;
    *report = NULL;
    NG_PASS(netgrow_options_set_text(ctx, options, "direction", "directed"));
    NG_PASS(netgrow_graph_read(ctx, path, options, graph, report));
    return ng_add_note(ctx, scorer->truth_notes, "", true,
                       "the truth's edges look as if they might have no direction; each is taken "
                       "to lead from its first gene to its second");
}

static netgrow_status read_network(netgrow_context *ctx, bool is_own, netgrow_scorer *scorer)
{
    netgrow_status status;
    netgrow_options *options = NULL;
    netgrow_graph *graph = NULL;
    netgrow_table *report = NULL;
    NG_TRY(netgrow_read_options_new(ctx, &options));
    if (is_own)
        NG_TRY(read_literally(ctx, options));
    status = read_as_directed(ctx, scorer, options, &graph, &report);
    if (status == NETGROW_OK && !graph->directed)
        status = NG_FAIL(ctx, NETGROW_ERROR_DATA,
                         "%s reads as an undirected network, and scoring needs a directed one",
                         scorer->network_path);
    if (status == NETGROW_ERROR_FORMAT || status == NETGROW_ERROR_DATA)
        ng_set_message(ctx,
                       "%s (the options of reading apply to predictions, so convert the truth "
                       "with them first)",
                       ctx->message);
    NG_TRY(status);
    if (!is_own)
        NG_TRY(ng_add_warnings(ctx, scorer->truth_notes, "",
                               netgrow_table_texts(report, "warnings")[0]));
    NG_TRY(ng_truth_set(ctx, graph, scorer->all_pairs, &scorer->truth));
done:
    netgrow_options_free(options);
    netgrow_graph_free(graph);
    netgrow_table_free(report);
    return status;
}

netgrow_status ng_read_truth(netgrow_context *ctx, const char *path, netgrow_scorer *scorer)
{
    struct stat file;
    scorer->is_folder = stat(path, &file) == 0 && S_ISDIR(file.st_mode);
    if (!scorer->is_folder) {
        NG_PASS(ng_allocated(scorer->network_path = ng_duplicate_text(ctx, path)));
        return read_network(ctx, false, scorer);
    }
    NG_PASS(ng_find_file(ctx, path, GOLD_STANDARD " " GOLD_STANDARD ".gz", &scorer->network_path));
    if (!scorer->network_path)
        return NG_FAIL(ctx, NETGROW_ERROR_IO,
                       "the folder %s has no " GOLD_STANDARD
                       "; name the file of the true network, or the folder of a simulation",
                       path);
    NG_PASS(ng_find_file(ctx, path, "genes.tsv names.tsv", &scorer->genes_path));
    if (scorer->genes_path)
        NG_PASS(read_genes(ctx, scorer->genes_path, &scorer->truth));
    char *manifest;
    NG_PASS(ng_find_file(ctx, path, NG_MANIFEST, &manifest));
    bool is_own = manifest != NULL;
    ng_free(manifest);
    NG_PASS(read_network(ctx, is_own, scorer));
    return ng_find_expression(ctx, path, &scorer->expression_files);
}
