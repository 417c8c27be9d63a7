#include "bundle/bundle.h"

#include "bundle/matrix_file.h"
#include "core/memory.h"

#include <netgrow/graph.h>
#include <netgrow/io.h>

#include <string.h>

static netgrow_status write_table(netgrow_context *ctx, const void *part, const char *path)
{
    netgrow_bytes *text;
    NG_PASS(netgrow_table_format(ctx, part, "tsv", &text));
    netgrow_status status = netgrow_bytes_write(ctx, text, path);
    netgrow_bytes_free(text);
    return status;
}

static netgrow_status write_matrix(netgrow_context *ctx, const void *part, const char *path)
{
    return ng_matrix_write(ctx, part, path);
}

static netgrow_status write_graph(netgrow_context *ctx, const void *part, const char *path)
{
    return netgrow_graph_write(ctx, part, path, NULL);
}

static netgrow_status write_text(netgrow_context *ctx, const void *part, const char *path)
{
    return netgrow_bytes_write(ctx, part, path);
}

static void free_table(void *part)
{
    netgrow_table_free(part);
}

static void free_matrix(void *part)
{
    netgrow_matrix_free(part);
}

static void free_graph(void *part)
{
    netgrow_graph_free(part);
}

static void free_text(void *part)
{
    netgrow_bytes_free(part);
}

const struct ng_part_kind ng_table_part = {"table", write_table, free_table},
                          ng_matrix_part = {"matrix", write_matrix, free_matrix},
                          ng_graph_part = {"graph", write_graph, free_graph},
                          ng_text_part = {"text", write_text, free_text};

/* Numbers stay numbers, and "none" becomes NaN. */
static netgrow_status record_options(netgrow_context *ctx, const netgrow_options *options,
                                     netgrow_table *record)
{
    for (int i = 0; i < options->table->count; i++) {
        const struct ng_parameter *p = &options->table->parameters[i];
        struct ng_number_text scratch;
        bool is_number = p->type == NG_PARAMETER_INTEGER || p->type == NG_PARAMETER_REAL;
        NG_PASS(ng_table_add_field(ctx, record, p->name,
                                   is_number ? NG_REAL(ng_option(options, i))
                                             : NG_TEXT(ng_option_as_typed(options, i, &scratch))));
    }
    return NETGROW_OK;
}

netgrow_status ng_bundle_start_contents(netgrow_context *ctx, netgrow_bundle *bundle)
{
    NG_PASS(ng_table_new(ctx, 0, &bundle->contents));
    return ng_table_add_columns(ctx, bundle->contents, "name:t kind:t");
}

netgrow_status ng_bundle_new(netgrow_context *ctx, const char *job, uint64_t seed,
                             const netgrow_options *options, netgrow_bundle **bundle)
{
    NG_PASS(NG_ZALLOC(ctx, *bundle, 1));
    netgrow_bundle *made = *bundle;
    made->job = job;
    made->seed = seed;
    NG_PASS(ng_table_new(ctx, 1, &made->options));
    NG_PASS(record_options(ctx, options, made->options));
    NG_PASS(ng_table_new(ctx, 1, &made->summary));
    return ng_bundle_start_contents(ctx, made);
}

netgrow_status ng_bundle_add(netgrow_context *ctx, netgrow_bundle *bundle, const char *name,
                             const struct ng_part_kind *kind, void *part)
{
    netgrow_status status;
    int64_t count = bundle->contents->rows;
    NG_TRY(NG_RESERVE(ctx, bundle->parts, bundle->capacity, count + 1));
    NG_TRY(NG_ADD_ROW(ctx, bundle->contents, NG_TEXT(name), NG_TEXT(kind->name)));
    bundle->parts[count] = (struct ng_part){kind, part};
done:
    if (status != NETGROW_OK)
        kind->free(part);
    return status;
}

const void *ng_bundle_part(const netgrow_bundle *bundle, const char *name,
                           const struct ng_part_kind *kind)
{
    for (int64_t i = 0; bundle && name && i < bundle->contents->rows; i++)
        if (bundle->parts[i].kind == kind && strcmp(ng_part_name(bundle, i), name) == 0)
            return bundle->parts[i].handle;
    return NULL;
}

const netgrow_table *netgrow_bundle_contents(const netgrow_bundle *bundle)
{
    return bundle ? bundle->contents : NULL;
}

const netgrow_table *netgrow_bundle_summary(const netgrow_bundle *bundle)
{
    return bundle ? bundle->summary : NULL;
}

const netgrow_table *netgrow_bundle_table(const netgrow_bundle *bundle, const char *name)
{
    return ng_bundle_part(bundle, name, &ng_table_part);
}

const netgrow_matrix *netgrow_bundle_matrix(const netgrow_bundle *bundle, const char *name)
{
    return ng_bundle_part(bundle, name, &ng_matrix_part);
}

const netgrow_graph *netgrow_bundle_graph(const netgrow_bundle *bundle, const char *name)
{
    return ng_bundle_part(bundle, name, &ng_graph_part);
}

const netgrow_bytes *netgrow_bundle_text(const netgrow_bundle *bundle, const char *name)
{
    return ng_bundle_part(bundle, name, &ng_text_part);
}

void netgrow_bundle_free(netgrow_bundle *bundle)
{
    if (!bundle)
        return;
    for (int64_t i = 0; i < netgrow_table_row_count(bundle->contents); i++)
        bundle->parts[i].kind->free(bundle->parts[i].handle);
    ng_free(bundle->parts);
    netgrow_table_free(bundle->contents);
    netgrow_table_free(bundle->summary);
    netgrow_table_free(bundle->options);
    netgrow_table_free(bundle->texts);
    ng_free(bundle);
}
