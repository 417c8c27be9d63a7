#include "io/registry.h"

#include "core/table.h"

#include <netgrow/io.h>

#define LOOPS "names, self-loops"
#define LISTED LOOPS ", isolated nodes"
#define WHOLE LISTED ", node order, direction, signs, weights, multiplicities, origin"

static const struct ng_format formats[] = {
    {"tsv", NULL, ".tsv", WHOLE ", births", "", ng_read_delimited, &ng_native_style},
    {"csv", NULL, ".csv", LISTED ", direction, signs, weights, multiplicities", NG_TABLE_OPTIONS,
     ng_read_delimited, &ng_csv_style},
    {"edgelist", NULL, "", LOOPS ", signs, weights", NG_TABLE_OPTIONS, ng_read_delimited, NULL},
    {"matrix", NULL, "", LISTED ", signs, weights", "separator decimal header", ng_read_delimited,
     NULL},
    {"sif", NULL, ".sif", LISTED ", direction, two-way edges, signs if directed",
     "separator header sign_column sign_codes na target_lists", ng_read_delimited, &ng_sif_style},
    {"graphml", "GraphML", ".graphml .xml", WHOLE ", types, births", NG_VALUE_OPTIONS,
     ng_read_graphml, &ng_graphml_style},
    {"gml", "GML", ".gml", WHOLE ", types", NG_VALUE_OPTIONS, ng_read_gml, &ng_gml_style},
    {"pajek", "Pajek", ".net .paj .pajek",
     LISTED ", node order, direction, signs, weights, origin, types", "zeros", ng_read_pajek,
     &ng_pajek_style},
    {"dot", "DOT", ".dot .gv", WHOLE ", types", NG_VALUE_OPTIONS, ng_read_dot, &ng_dot_style},
    {"gnw", NULL, "", LOOPS ", signs", NG_TABLE_OPTIONS, ng_read_gnw, &ng_gnw_style},
    {"dream", NULL, "", "names, isolated nodes", NG_TABLE_OPTIONS, ng_read_gnw, &ng_dream_style},
    {"adjlist", NULL, ".adjlist", LISTED, "separator header na", ng_read_delimited, NULL},
    {"gmt", NULL, ".gmt", LOOPS, "separator header na zeros", ng_read_delimited, NULL},
    {"mtx", "Matrix Market", ".mtx", LISTED ", direction, signs, weights", "",
     ng_read_matrix_market, NULL},
    {"networkx", "NetworkX's edge list", "", LOOPS ", signs, weights", NG_VALUE_OPTIONS " na",
     ng_read_networkx, NULL},
    {"boolnet", "Boolean rules", ".bnet .bn .boolnet .booleannet", LISTED ", signs", "",
     ng_read_boolnet, NULL},
    {"sbml", "SBML", ".sbml", "names", NG_SBML_OPTIONS, ng_read_sbml, NULL},
};

const char *const ng_readable_formats[] = {
    "auto",  "tsv",     "csv", "edgelist", "matrix",   "sif", "graphml", "gml",  "pajek", "gnw",
    "dream", "adjlist", "gmt", "mtx",      "networkx", "dot", "boolnet", "sbml", NULL};
const char *const ng_writable_formats[] = {"auto",  "tsv", "csv", "sif",   "graphml", "gml",
                                           "pajek", "dot", "gnw", "dream", NULL};

const struct ng_format *ng_format_named(const char *name)
{
    for (int i = 0; i < NG_LENGTH(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}

struct ng_span ng_extension(const char *path)
{
    size_t length = strlen(path) - (ng_is_gzip_path(path) ? strlen(".gz") : 0);
    size_t after_dot = length;
    while (after_dot > 0 && path[after_dot - 1] != '.')
        after_dot--;
    return ng_span_between(path + (after_dot > 0 ? after_dot - 1 : length), path + length);
}

bool ng_is_foreign_path(const char *path)
{
    return ng_span_among(
        ng_extension(path),
        ".xlsx .xlsm .xls .ods .numbers .docx .parquet .feather .h5 .h5ad .rds .rdata .pkl .npy "
        ".npz .mat "
        ".cx .cx2 .cyjs .gexf .xgmml .html .png .jpg .svg .pdf .zip .tar .bz2 .xz .zst");
}

const struct ng_format *ng_format_of_path(const char *path)
{
    for (int i = 0; i < NG_LENGTH(formats); i++)
        if (ng_span_among(ng_extension(path), formats[i].extensions))
            return &formats[i];
    return NULL;
}

netgrow_status netgrow_formats(netgrow_context *ctx, netgrow_table **table)
{
    NG_CLEAR(table);
    NG_ENTER(ctx, table);
    netgrow_status status;
    netgrow_table *list = NULL;
    NG_TRY(ng_table_new(ctx, 0, &list));
    NG_TRY(ng_table_add_columns(ctx, list, "name:t extensions:t read:i write:i keeps:t"));
    for (const struct ng_format *f = formats; f < formats + NG_LENGTH(formats); f++)
        NG_TRY(NG_ADD_ROW(ctx, list, NG_TEXT(f->name), NG_TEXT(f->extensions),
                          NG_INTEGER(f->read != NULL), NG_INTEGER(f->style != NULL),
                          NG_TEXT(f->keeps)));
done:
    return ng_table_finish(status, list, table);
}
