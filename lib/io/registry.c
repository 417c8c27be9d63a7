#include "io/registry.h"

#include "core/table.h"

#include <netgrow/io.h>

enum {
    LISTED = NG_KEEPS_LOOPS | NG_KEEPS_ISOLATED,
    VALUES = NG_KEEPS_SIGNS | NG_KEEPS_WEIGHTS,
    WHOLE =
        LISTED | VALUES | NG_KEEPS_ORDER | NG_KEEPS_DIRECTION | NG_KEEPS_REPEATS | NG_KEEPS_ORIGIN
};

#define ATTRIBUTES "sign_column weight_column sign_codes zeros"
#define TABLE ATTRIBUTES " separator decimal header source_column target_column na target_lists"

static const struct ng_format formats[] = {
    {"tsv", NULL, ".tsv", WHOLE | NG_KEEPS_BIRTHS, "", ng_read_delimited, &ng_native_style},
    {"csv", NULL, ".csv", WHOLE & ~(NG_KEEPS_ORDER | NG_KEEPS_ORIGIN), TABLE, ng_read_delimited,
     &ng_csv_style},
    {"edgelist", NULL, "", NG_KEEPS_LOOPS | VALUES, TABLE, ng_read_delimited, NULL},
    {"matrix", NULL, "", LISTED | VALUES, "separator decimal header", ng_read_delimited, NULL},
    {"sif", NULL, ".sif", LISTED | NG_KEEPS_DIRECTION | NG_KEEPS_TWO_WAY | NG_KEEPS_DIRECTED_SIGNS,
     "separator header sign_column sign_codes na target_lists", ng_read_delimited, &ng_sif_style},
    {"graphml", "GraphML", ".graphml .xml", WHOLE | NG_KEEPS_TYPES | NG_KEEPS_BIRTHS, ATTRIBUTES,
     ng_read_graphml, &ng_graphml_style},
    {"gml", "GML", ".gml", WHOLE | NG_KEEPS_TYPES, ATTRIBUTES, ng_read_gml, &ng_gml_style},
    {"pajek", "Pajek", ".net .paj .pajek", (WHOLE | NG_KEEPS_TYPES) & ~NG_KEEPS_REPEATS, "zeros",
     ng_read_pajek, &ng_pajek_style},
    {"dot", "DOT", ".dot .gv", WHOLE | NG_KEEPS_TYPES, ATTRIBUTES, ng_read_dot, &ng_dot_style},
    {"gnw", NULL, "", NG_KEEPS_LOOPS | NG_KEEPS_SIGNS, TABLE, ng_read_gnw, &ng_gnw_style},
    {"dream", NULL, "", NG_KEEPS_ISOLATED, TABLE, ng_read_gnw, &ng_dream_style},
    {"adjlist", NULL, ".adjlist", LISTED, "separator header na", ng_read_delimited, NULL},
    {"gmt", NULL, ".gmt", NG_KEEPS_LOOPS, "separator header na zeros", ng_read_delimited, NULL},
    {"mtx", "Matrix Market", ".mtx", LISTED | NG_KEEPS_DIRECTION | VALUES, "",
     ng_read_matrix_market, NULL},
    {"networkx", "NetworkX's edge list", "", NG_KEEPS_LOOPS | VALUES, ATTRIBUTES " na",
     ng_read_networkx, NULL},
    {"boolnet", "Boolean rules", ".bnet .bn .boolnet .booleannet", LISTED | NG_KEEPS_SIGNS, "",
     ng_read_boolnet, NULL},
    {"sbml", "SBML", ".sbml", 0, "recipe currency compartments biomass", ng_read_sbml, NULL},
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

struct phrase {
    char text[256];
};

static struct phrase in_words(int keeps)
{
    static const char *const words[] = {"self-loops",
                                        "isolated nodes",
                                        "node order",
                                        "direction",
                                        "two-way edges",
                                        "signs",
                                        "signs if directed",
                                        "weights",
                                        "multiplicities",
                                        "origin",
                                        "types",
                                        "births"};
    _Static_assert(1 << (NG_LENGTH(words) - 1) == NG_KEEPS_BIRTHS, "a word for each bit");
    struct phrase list = {"names"};
    for (int bit = 0; bit < NG_LENGTH(words); bit++)
        if (keeps >> bit & 1)
            ng_append(list.text, sizeof list.text, ", %s", words[bit]);
    return list;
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
                          NG_TEXT(in_words(f->keeps).text)));
done:
    return ng_table_finish(status, list, table);
}
