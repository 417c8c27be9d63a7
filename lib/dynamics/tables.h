/* Kinetics as the two tables that users see and edit. */
#ifndef NG_DYNAMICS_TABLES_H
#define NG_DYNAMICS_TABLES_H

#include "dynamics/kinetics.h"

#define NG_GENES_FILE "genes.tsv"
#define NG_EDGES_FILE "edges.tsv"
#define NG_TYPE_COLUMN "type_" /* and its number from 2 */

/* A number of struct ng_gene. */
struct ng_gene_field {
    const char *name;
    size_t offset;
    double least;
    double preset; /* for a table without the column; NaN if it is needed */
};

enum {
    NG_GENE_FIELDS = 8
};

extern const struct ng_gene_field ng_gene_fields[NG_GENE_FIELDS];

/* By is_linear, and by ng_sign_source. Each ends with NULL. */
extern const char *const ng_response_words[], *const ng_sign_source_words[];

static inline double *ng_field_of(struct ng_gene *gene, int field)
{
    return (double *)((char *)gene + ng_gene_fields[field].offset);
}

/* Each fills a table that is new and has no rows. */
netgrow_status ng_list_genes(netgrow_context *ctx, const netgrow_kinetics *k, netgrow_table *table);
netgrow_status ng_list_edges(netgrow_context *ctx, const netgrow_kinetics *k, netgrow_table *table);

#endif
