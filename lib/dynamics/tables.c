#include "dynamics/tables.h"

#include "core/table.h"

#define FIELD(name) #name, offsetof(struct ng_gene, name)

const struct ng_gene_field ng_gene_fields[NG_GENE_FIELDS] = {
    {FIELD(basal), -INFINITY, NAN},
    {FIELD(maximum), 1 / NG_LARGEST_PARAMETER, NAN},
    {FIELD(decay), 1 / NG_LARGEST_PARAMETER, NAN},
    {FIELD(noise), 0, 0.2},
    {FIELD(threshold), 1 / NG_LARGEST_PARAMETER, 1},
    {FIELD(hill), 0, 2},
    {FIELD(initial), 0, 1},
    {FIELD(abundance), 0, 1},
};

const char *const ng_response_words[] = {"logistic", "linear", NULL};
const char *const ng_sign_source_words[] = {"given", "weight", "drawn", NULL};

static netgrow_status add_names(netgrow_context *ctx, netgrow_table *table, const char *heading,
                                const struct ng_names *names)
{
    NG_PASS(ng_table_add_column(ctx, table, heading, NETGROW_COLUMN_TEXT));
    for (int32_t i = 0; i < names->count; i++)
        NG_PASS(
            ng_table_set(ctx, table, i, table->column_count - 1, NG_TEXT(ng_names_at(names, i))));
    return ng_poll(ctx);
}

netgrow_status ng_list_genes(netgrow_context *ctx, const netgrow_kinetics *k, netgrow_table *table)
{
    double *values;
    table->rows = table->row_capacity = ng_gene_count(k);
    NG_PASS(add_names(ctx, table, "gene", &k->graph->names));
    for (int field = 0; field < NG_GENE_FIELDS; field++) {
        NG_PASS(ng_table_add_reals(ctx, table, ng_gene_fields[field].name, &values));
        for (int32_t i = 0; i < table->rows; i++)
            values[i] = *ng_field_of(&k->genes[i], field);
    }
    NG_PASS(ng_table_add_column(ctx, table, "response", NETGROW_COLUMN_TEXT));
    for (int32_t i = 0; i < table->rows; i++)
        NG_PASS(ng_table_set(ctx, table, i, table->column_count - 1,
                             NG_TEXT(ng_response_words[k->genes[i].is_linear])));
    for (int32_t type = 1; type < k->types; type++) {
        char name[24];
        ng_format(name, sizeof name, NG_TYPE_COLUMN "%d", type + 1);
        NG_PASS(ng_table_add_reals(ctx, table, name, &values));
        for (int32_t i = 0; i < table->rows; i++)
            values[i] = ng_type_shift(k, type, i);
    }
    return k->originals.count > 0 ? add_names(ctx, table, "original", &k->originals) : NETGROW_OK;
}

netgrow_status ng_list_edges(netgrow_context *ctx, const netgrow_kinetics *k, netgrow_table *table)
{
    struct ng_edge edge;
    NG_PASS(ng_table_add_columns(ctx, table,
                                 "source:t target:t weight:r sign_from:t feedback:i kept:r"));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(k->graph, &at, &edge);) {
        int64_t e = ng_adjacency_find(&k->inputs, edge.target, edge.source);
        NG_PASS(ng_poll_at(ctx, at.index));
        NG_PASS(NG_ADD_ROW(ctx, table, NG_TEXT(ng_gene_name(k, edge.source)),
                           NG_TEXT(ng_gene_name(k, edge.target)), NG_REAL(k->weight[e]),
                           NG_TEXT(ng_sign_source_words[k->sign_source[e]]),
                           NG_INTEGER(ng_is_feedback(k, edge.target, e)), NG_REAL(k->kept[e])));
    }
    return NETGROW_OK;
}

netgrow_status netgrow_kinetics_tables(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                       netgrow_table **genes, netgrow_table **edges)
{
    NG_CLEAR(genes);
    NG_CLEAR(edges);
    NG_ENTER(ctx, kinetics, genes, edges);
    netgrow_status status;
    netgrow_table *of_genes = NULL, *of_edges = NULL;
    NG_TRY(ng_table_new(ctx, 0, &of_genes));
    NG_TRY(ng_table_new(ctx, 0, &of_edges));
    NG_TRY(ng_list_genes(ctx, kinetics, of_genes));
    NG_TRY(ng_list_edges(ctx, kinetics, of_edges));
done:
    ng_table_finish(status, of_genes, genes);
    return ng_table_finish(status, of_edges, edges);
}
