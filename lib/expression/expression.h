/* Expression data, from a table as people save it or from the files of 10x Genomics. */
#ifndef NG_EXPRESSION_EXPRESSION_H
#define NG_EXPRESSION_EXPRESSION_H

#include "core/matrix.h"
#include "core/span.h"
#include "graph/names.h"

/* A table, or with `features` the matrix of 10x. Without a `path` there is no data. */
struct ng_expression_files {
    char *path, *features;
};

/* The path of the first of these names, with spaces between them, that a folder has; or NULL. */
netgrow_status ng_find_file(netgrow_context *ctx, const char *folder, const char *names,
                            char **path);

/* Looks for the usual names. Free the paths even on failure. */
netgrow_status ng_find_expression(netgrow_context *ctx, const char *folder,
                                  struct ng_expression_files *files);

/* For genes by samples that are in memory already, set `matrix` and zero the rest. */
struct ng_expression {
    const netgrow_matrix *matrix; /* NaN is a gap */
    netgrow_matrix *own;          /* the same, if it was read */
    bool genes_in_columns;        /* never of a sparse matrix */
    bool is_bare;                 /* the file has only numbers, so all names are empty */
    netgrow_table *symbols;       /* optional: a second name of each gene, in one column */
};

/* Free it even on failure. */
netgrow_status ng_read_expression(netgrow_context *ctx, const struct ng_expression_files *files,
                                  struct ng_expression *data);
void ng_expression_free(struct ng_expression *data);

static inline int32_t ng_expression_genes(const struct ng_expression *data)
{
    return data->genes_in_columns ? data->matrix->columns.count : data->matrix->columns.rows;
}

static inline int32_t ng_expression_samples(const struct ng_expression *data)
{
    return data->genes_in_columns ? data->matrix->columns.rows : data->matrix->columns.count;
}

/* Value i is value[i * stride]. It is that of gene[i], or of gene i if `gene` is NULL. The genes
 * that are left out have 0. */
struct ng_sample_values {
    const double *value;
    const int32_t *gene;
    int64_t count, stride;
};

struct ng_sample_values ng_expression_sample(const struct ng_expression *data, int32_t sample);

/* Gives each gene of the data its number in a list of genes, or -1, and turns the data round if
 * its other side has more of them. Bare data must have the whole list, in its order. Free
 * `*number` even on failure. */
netgrow_status ng_match_expression(netgrow_context *ctx, struct ng_expression *data,
                                   const struct ng_names *genes, const struct ng_name_index *index,
                                   int32_t **number);

/* If the data holds only counts, `*factor` gets for each sample what scales it to the median
 * library; else it is NULL. */
netgrow_status ng_library_factors(netgrow_context *ctx, const struct ng_expression *data,
                                  double **factor);

/* Replaces each library size by what scales it to the median of those above 0, or else by 0. */
netgrow_status ng_scale_to_median(netgrow_context *ctx, int32_t samples, double *library);

/* The two readers, which fill in an empty `own`, and how they add a name to one of its sides. */
netgrow_status ng_read_expression_table(netgrow_context *ctx, const char *path,
                                        struct ng_expression *data);
netgrow_status ng_read_10x(netgrow_context *ctx, const struct ng_expression_files *files,
                           struct ng_expression *data);
netgrow_status ng_add_label(netgrow_context *ctx, netgrow_table *side, struct ng_span name);

#endif
