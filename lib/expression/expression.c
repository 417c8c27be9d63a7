#include "expression/expression.h"

#include "core/memory.h"
#include "core/sample.h"
#include "core/sort.h"
#include "io/text/words.h"

#include <math.h>
#include <sys/stat.h>

netgrow_status ng_find_file(netgrow_context *ctx, const char *folder, const char *names,
                            char **path)
{
    struct stat file;
    size_t length = strlen(folder), size = length + strlen(names) + 2;
    const char *slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    NG_PASS(NG_ALLOC(ctx, *path, (int64_t)size));
    for (struct ng_span rest = ng_span_of(names), name; (name = ng_span_take_word(&rest)).length;) {
        ng_format(*path, size, "%s%s%.*s", folder, slash, (int)name.length, name.text);
        if (stat(*path, &file) == 0)
            return NETGROW_OK;
    }
    ng_free(*path);
    *path = NULL;
    return NETGROW_OK;
}

netgrow_status ng_find_expression(netgrow_context *ctx, const char *folder,
                                  struct ng_expression_files *files)
{
    *files = (struct ng_expression_files){0};
    NG_PASS(ng_find_file(ctx, folder,
                         "expression.tsv expression.tsv.gz expression.csv expression.csv.gz "
                         "ExpressionData.csv",
                         &files->path));
    if (!files->path)
        NG_PASS(ng_find_file(ctx, folder, "features.tsv.gz features.tsv genes.tsv.gz genes.tsv",
                             &files->features));
    return files->features ? ng_find_file(ctx, folder, "matrix.mtx.gz matrix.mtx", &files->path)
                           : NETGROW_OK;
}

netgrow_status ng_add_label(netgrow_context *ctx, netgrow_table *side, struct ng_span name)
{
    /* A longer name is cut to a length that still matches no gene. */
    char text[NG_MAX_NAME + 2];
    size_t length = NG_MIN(name.length, sizeof text - 1);
    memcpy(text, name.text, length);
    text[length] = '\0';
    return NG_ADD_ROW(ctx, side, NG_TEXT(text));
}

netgrow_status ng_read_expression(netgrow_context *ctx, const struct ng_expression_files *files,
                                  struct ng_expression *data)
{
    *data = (struct ng_expression){0};
    NG_PASS(ng_matrix_new(ctx, 0, 0, NULL, NULL, files->features != NULL, &data->own));
    data->matrix = data->own;
    return files->features ? ng_read_10x(ctx, files, data)
                           : ng_read_expression_table(ctx, files->path, data);
}

void ng_expression_free(struct ng_expression *data)
{
    netgrow_matrix_free(data->own);
    netgrow_table_free(data->symbols);
}

struct ng_sample_values ng_expression_sample(const struct ng_expression *data, int32_t sample)
{
    const struct ng_columns *columns = &data->matrix->columns;
    if (data->genes_in_columns)
        return (struct ng_sample_values){columns->values + sample, NULL, columns->count,
                                         columns->rows};
    int64_t start = ng_column_start(columns, sample);
    return (struct ng_sample_values){columns->values + start,
                                     columns->sparse ? columns->row + start : NULL,
                                     ng_column_start(columns, sample + 1) - start, 1};
}

static int32_t find_gene(const struct ng_names *genes, const struct ng_name_index *index,
                         const char *text)
{
    struct ng_span name = ng_span_of(text);
    int32_t gene = ng_names_find(genes, index, text, name.length);
    return gene < 0 && ng_is_guarded_formula(name)
               ? ng_names_find(genes, index, text + 1, name.length - 1)
               : gene;
}

struct match {
    int32_t genes;    /* different ones that were found */
    int32_t repeated; /* one of them, or -1 */
};

/* Of the side that is taken for the genes. */
static netgrow_status match_side(netgrow_context *ctx, const struct ng_expression *data,
                                 const struct ng_names *genes, const struct ng_name_index *index,
                                 int32_t *number, struct match *match)
{
    netgrow_status status;
    const char *const *names = data->genes_in_columns ? netgrow_matrix_column_names(data->matrix)
                                                      : netgrow_matrix_row_names(data->matrix);
    int32_t count = ng_expression_genes(data);
    bool *seen;
    *match = (struct match){0, -1};
    NG_TRY(NG_ZALLOC(ctx, seen, genes->count));
    for (int32_t i = 0; i < count; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        number[i] = data->is_bare && count == genes->count ? i : find_gene(genes, index, names[i]);
        if (number[i] < 0 && data->symbols) {
            /* 10x gives a few symbols to two features, of which the first counts. */
            int32_t gene = find_gene(genes, index, data->symbols->columns->texts[i]);
            number[i] = gene >= 0 && !seen[gene] ? gene : -1;
        }
        if (number[i] < 0)
            continue;
        match->genes += !seen[number[i]];
        match->repeated = seen[number[i]] ? number[i] : match->repeated;
        seen[number[i]] = true;
    }
done:
    ng_free(seen);
    return status;
}

netgrow_status ng_match_expression(netgrow_context *ctx, struct ng_expression *data,
                                   const struct ng_names *genes, const struct ng_name_index *index,
                                   int32_t **number)
{
    const struct ng_columns *columns = &data->matrix->columns;
    struct match match, other = {0};
    struct ng_expression turned = *data;
    turned.genes_in_columns = !data->genes_in_columns;
    NG_PASS(NG_ALLOC(ctx, *number, NG_MAX(columns->rows, columns->count)));
    if (!columns->sparse)
        NG_PASS(match_side(ctx, &turned, genes, index, *number, &other));
    NG_PASS(match_side(ctx, data, genes, index, *number, &match));
    if (other.genes > match.genes) {
        *data = turned;
        NG_PASS(match_side(ctx, data, genes, index, *number, &match));
    }
    return match.repeated < 0
               ? NETGROW_OK
               : NG_FAIL(ctx, NETGROW_ERROR_FORMAT, "the expression data has the gene '%s' twice",
                         ng_excerpt(ng_span_of(ng_names_at(genes, match.repeated))).text);
}

/* NaN unless all values but gaps are counts. */
static double library_of(struct ng_sample_values sample)
{
    double library = 0;
    for (int64_t i = 0; i < sample.count; i++) {
        double x = sample.value[i * sample.stride];
        if (x >= 0 && x < 0x1p53 && (double)(int64_t)x == x)
            library += x;
        else if (!isnan(x))
            return NAN;
    }
    return library;
}

netgrow_status ng_scale_to_median(netgrow_context *ctx, int32_t samples, double *library)
{
    netgrow_status status;
    int64_t filled = 0;
    double *sorted;
    NG_TRY(NG_ALLOC(ctx, sorted, samples));
    for (int32_t s = 0; s < samples; s++)
        if (library[s] > 0)
            sorted[filled++] = library[s];
    NG_TRY(ng_sort_reals(ctx, filled, sorted, NULL));
    double median = filled > 0 ? ng_quantile(&(struct ng_sample){sorted, filled, 0, 0}, 0.5) : 0;
    for (int32_t s = 0; s < samples; s++)
        library[s] = library[s] > 0 ? median / library[s] : 0;
done:
    ng_free(sorted);
    return status;
}

netgrow_status ng_library_factors(netgrow_context *ctx, const struct ng_expression *data,
                                  double **factor)
{
    netgrow_status status;
    int32_t samples = ng_expression_samples(data);
    int64_t work = 0;
    double *library = NULL;
    *factor = NULL;
    NG_TRY(NG_ALLOC(ctx, library, samples));
    for (int32_t s = 0; s < samples; s++) {
        struct ng_sample_values sample = ng_expression_sample(data, s);
        NG_TRY(ng_poll_after(ctx, &work, 1 + sample.count));
        library[s] = library_of(sample);
        if (isnan(library[s]))
            goto done;
    }
    NG_TRY(ng_scale_to_median(ctx, samples, library));
    *factor = library;
    library = NULL;
done:
    ng_free(library);
    return status;
}
