/* The file formats. A new one is a file with its functions, and a row of the table in registry.c.
 */
#ifndef NG_IO_REGISTRY_H
#define NG_IO_REGISTRY_H

#include "io/formats/emit.h"
#include "io/load/load.h"

#define NG_VALUE_OPTIONS "sign_column weight_column sign_codes zeros"
#define NG_TABLE_OPTIONS                                                                           \
    NG_VALUE_OPTIONS " separator decimal header source_column target_column na target_lists"
#define NG_SBML_OPTIONS "recipe currency compartments biomass"

struct ng_format {
    const char *name;
    const char *description; /* for the report, unless the reader has to tell */
    const char *extensions;  /* separated by spaces */
    const char *keeps;       /* in words, between commas */
    const char *options; /* of reading that have an effect on it, beside those for all formats */

    /* It gets the lines at their start, and may hold them again to look ahead. */
    netgrow_status (*read)(struct ng_load *load);

    const struct ng_style *style; /* optional: how it is written */
};

/* The choices of the two format options, and those of enum ng_answer. Each starts with "auto". */
extern const char *const ng_readable_formats[], *const ng_writable_formats[], *const ng_answers[];

/* With its dot, and before any final .gz. */
struct ng_span ng_extension(const char *path);

/* Whether a name ends as files do that are no plain text of netgrow's, such as .xlsx. */
bool ng_is_foreign_path(const char *path);

/* These give NULL if there is none. */
const struct ng_format *ng_format_named(const char *name);
const struct ng_format *ng_format_of_path(const char *path);

/* The format of held lines, by their start, by `asked` if that is not NULL, and by their name. */
netgrow_status ng_detect_format(struct ng_lines *lines, const struct ng_format *asked,
                                const struct ng_format **format);

netgrow_status ng_read_as(struct ng_load *load, const struct ng_format *format);

/* How netgrow's own edge list begins, before the number of its format. */
#define NG_NATIVE_MARK "# netgrow edge list"

/* With a number, the id of a node whose name cannot be one. */
#define NG_GRAPHML_ID_PREFIX "_node"

/* For formats of tab-separated cells without quotes. */
const char *ng_bare_name_fault(const char *name);

/* Whether held lines start as Boolean rules do. It rewinds them. */
netgrow_status ng_holds_rules(struct ng_lines *lines, bool *holds);

netgrow_status ng_read_boolnet(struct ng_load *load);
netgrow_status ng_read_delimited(struct ng_load *load);
netgrow_status ng_read_dot(struct ng_load *load);
netgrow_status ng_read_gml(struct ng_load *load);
netgrow_status ng_read_gnw(struct ng_load *load);
netgrow_status ng_read_graphml(struct ng_load *load);
netgrow_status ng_read_matrix_market(struct ng_load *load);
netgrow_status ng_read_native(struct ng_load *load);
netgrow_status ng_read_networkx(struct ng_load *load);
netgrow_status ng_read_pajek(struct ng_load *load);
netgrow_status ng_read_sbml(struct ng_load *load); /* in lib/metabolism */

extern const struct ng_style ng_csv_style, ng_dot_style, ng_dream_style, ng_gml_style, ng_gnw_style,
    ng_graphml_style, ng_native_style, ng_pajek_style, ng_sif_style;

#endif
