/* Each kind of part has a function that packs it, and beside it one that unpacks the same items in
 * the same order. The second checks all that other code relies on, mostly by going through the
 * public constructors. Its result is to be freed even on failure. */
#include "bundle/manifest.h"
#include "bundle/wire.h"
#include "core/matrix.h"
#include "core/span.h"
#include "graph/graph.h"

#include <netgrow/pack.h>

enum {
    MOST_DIGITS = 15, /* that a matrix is rounded to */
    LONGEST_FILE_NAME = 63
};

/* Returns if the condition or an earlier read has failed. ng_unpack_finish gives the true status.
 */
#define EXPECT(in, condition)                                                                      \
    do {                                                                                           \
        bool sound_ = (condition);                                                                 \
        if (!ng_unpack_holds(in, sound_) || !sound_)                                               \
            return NETGROW_ERROR_FORMAT;                                                           \
    } while (0)

static void pack_table(struct ng_packer *out, const void *part)
{
    const netgrow_table *table = part;
    ng_pack_integer(out, table->rows);
    ng_pack_integer(out, table->column_count);
    for (int32_t i = 0; i < table->column_count; i++) {
        const struct ng_column *c = &table->columns[i];
        ng_pack_text(out, c->name);
        ng_pack_integer(out, c->type);
        if (c->texts)
            ng_pack_texts(out, c->texts, table->rows);
        else
            ng_pack_array(out, c->integers ? (void *)c->integers : (void *)c->reals, table->rows,
                          sizeof(double));
    }
}

static netgrow_status unpack_table(struct ng_unpacker *in, netgrow_table **table)
{
    int64_t rows = ng_unpack_integer(in, 0, in->left);
    int32_t count = (int32_t)ng_unpack_integer(in, 0, NG_MIN(in->left, INT32_MAX)), *types;
    const char **names;
    const void **columns;
    NG_PASS(in->status);
    NG_PASS(NG_POOL_ALLOC(in->ctx, &in->pool, names, count));
    NG_PASS(NG_POOL_ALLOC(in->ctx, &in->pool, types, count));
    NG_PASS(NG_POOL_ALLOC(in->ctx, &in->pool, columns, count));
    for (int32_t i = 0; i < count; i++) {
        names[i] = ng_unpack_text(in);
        types[i] = (int32_t)ng_unpack_integer(in, 0, NETGROW_COLUMN_BIG_INTEGER);
        columns[i] = types[i] >= NETGROW_COLUMN_TEXT ? ng_unpack_texts(in, rows)
                                                     : ng_unpack_array(in, rows, sizeof(double));
    }
    NG_PASS(in->status);
    return netgrow_table_new(in->ctx, rows, count, names, types, columns, table);
}

static void pack_matrix(struct ng_packer *out, const void *part)
{
    const netgrow_matrix *matrix = part;
    const struct ng_columns *all = &matrix->columns;
    int64_t stored = ng_column_start(all, all->count);
    ng_pack_integer(out, all->rows);
    ng_pack_integer(out, all->count);
    ng_pack_integer(out, all->sparse);
    ng_pack_texts(out, netgrow_matrix_row_names(matrix), all->rows);
    ng_pack_texts(out, netgrow_matrix_column_names(matrix), all->count);
    ng_pack_text(out, matrix->corner);
    ng_pack_integer(out, matrix->digits);
    ng_pack_integer(out, matrix->has_counts);
    ng_pack_integer(out, stored);
    ng_pack_array(out, all->values, stored, sizeof *all->values);
    ng_pack_array(out, all->start, all->count + 1LL, sizeof *all->start);
    ng_pack_array(out, all->row, stored, sizeof *all->row);
}

static bool ascends(const struct ng_columns *sparse, int64_t stored)
{
    for (int32_t c = 0; c < sparse->count; c++) {
        int64_t begin = sparse->start[c], end = sparse->start[c + 1];
        if (begin < 0 || end < begin || end > stored)
            return false;
        for (int64_t i = begin; i < end; i++)
            if (sparse->row[i] <= (i > begin ? sparse->row[i - 1] : -1) ||
                sparse->row[i] >= sparse->rows)
                return false;
    }
    return sparse->start[0] == 0 && sparse->start[sparse->count] == stored;
}

static netgrow_status unpack_matrix(struct ng_unpacker *in, netgrow_matrix **matrix)
{
    struct ng_columns all = {.rows = (int32_t)ng_unpack_integer(in, 0, INT32_MAX)};
    all.count = (int32_t)ng_unpack_integer(in, 0, INT32_MAX);
    all.sparse = ng_unpack_integer(in, 0, 1);
    const char **rows = ng_unpack_texts(in, all.rows);
    const char **columns = ng_unpack_texts(in, all.count);
    const char *corner = ng_unpack_text(in);
    EXPECT(in, corner != NULL);
    NG_PASS(ng_matrix_new(in->ctx, all.rows, all.count, rows, columns, all.sparse, matrix));
    ng_format((*matrix)->corner, sizeof(*matrix)->corner, "%s", corner);
    (*matrix)->digits = (int)ng_unpack_integer(in, 0, MOST_DIGITS);
    (*matrix)->has_counts = ng_unpack_integer(in, 0, 1);
    int64_t stored = ng_unpack_integer(in, 0, in->left);
    all.values = (double *)ng_unpack_array(in, stored, sizeof *all.values);
    all.start = (int64_t *)ng_unpack_array(in, all.count + 1LL, sizeof *all.start);
    all.row = (int32_t *)ng_unpack_array(in, stored, sizeof *all.row);
    EXPECT(in, all.values && (all.sparse ? all.start && all.row && ascends(&all, stored)
                                         : stored == (int64_t)all.rows * all.count));
    return all.sparse ? ng_columns_append(in->ctx, &(*matrix)->columns, &all)
                      : ng_columns_add(in->ctx, &(*matrix)->columns, all.count, all.values);
}

static const struct {
    const char *name;
    bool is_real;
} attributes[] = {{NG_BIRTH, false}, {NG_FITNESS, true}, {NG_MODULE, false}, {NG_OPERON, false}};

static void pack_attributes(struct ng_packer *out, const netgrow_graph *graph)
{
    ng_pack_integer(out, graph->attributes.count);
    for (int i = 0; i < graph->attributes.count; i++) {
        const struct ng_node_attribute *a = &graph->attributes.of[i];
        ng_pack_text(out, a->name);
        ng_pack_array(out, a->integers, graph->nodes, sizeof *a->integers);
        ng_pack_array(out, a->reals, graph->nodes, sizeof *a->reals);
    }
}

static netgrow_status unpack_attributes(struct ng_unpacker *in, netgrow_graph *graph)
{
    for (int64_t left = ng_unpack_integer(in, 0, NG_LENGTH(attributes)); left > 0; left--) {
        const char *name = ng_unpack_text(in);
        struct ng_node_attribute a = {0};
        a.integers = (int32_t *)ng_unpack_array(in, graph->nodes, sizeof *a.integers);
        a.reals = (double *)ng_unpack_array(in, graph->nodes, sizeof *a.reals);
        for (int i = 0; name && i < NG_LENGTH(attributes); i++)
            if (strcmp(name, attributes[i].name) == 0 && attributes[i].is_real == !a.integers)
                a.name = attributes[i].name;
        EXPECT(in, a.name && !a.integers != !a.reals &&
                       !ng_attribute_named(&graph->attributes, a.name)->name);
        NG_PASS(ng_attributes_copy(in->ctx, &(struct ng_node_attributes){1, &a}, graph->nodes, NULL,
                                   &graph->attributes));
    }
    return in->status;
}

static netgrow_status pack_lists(struct ng_packer *out, const netgrow_graph *graph,
                                 struct ng_pool *pool)
{
    const int64_t count = graph->edges + graph->loops;
    const char **names;
    int32_t *source, *target, *multiplicity;
    NG_PASS(out->status);
    NG_PASS(NG_POOL_ALLOC(out->ctx, pool, names, graph->names.count));
    NG_PASS(NG_POOL_ALLOC(out->ctx, pool, source, count));
    NG_PASS(NG_POOL_ALLOC(out->ctx, pool, target, count));
    NG_PASS(NG_POOL_ALLOC(out->ctx, pool, multiplicity, count));
    for (int32_t v = 0; v < graph->names.count; v++)
        names[v] = ng_names_at(&graph->names, v);
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge);) {
        NG_PASS(ng_poll_at(out->ctx, at.index));
        source[at.index - 1] = edge.source;
        target[at.index - 1] = edge.target;
        multiplicity[at.index - 1] = edge.repeats + 1;
    }
    ng_pack_integer(out, graph->directed);
    ng_pack_integer(out, graph->nodes);
    ng_pack_integer(out, graph->names.count > 0);
    ng_pack_texts(out, names, graph->names.count);
    ng_pack_text(out, graph->origin);
    ng_pack_integer(out, count);
    ng_pack_array(out, source, count, sizeof *source);
    ng_pack_array(out, target, count, sizeof *target);
    ng_pack_array(out, graph->data.sign, count, sizeof *graph->data.sign);
    ng_pack_array(out, graph->data.weight, count, sizeof *graph->data.weight);
    ng_pack_array(out, graph->data.repeats ? multiplicity : NULL, count, sizeof *multiplicity);
    return out->status;
}

static netgrow_status unpack_lists(struct ng_unpacker *in, netgrow_graph **graph)
{
    int32_t directed = (int32_t)ng_unpack_integer(in, 0, 1);
    int32_t nodes = (int32_t)ng_unpack_integer(in, 0, NG_MAX_NODES);
    const char **names = ng_unpack_integer(in, 0, 1) ? ng_unpack_texts(in, nodes) : NULL;
    const char *origin = ng_unpack_text(in);
    int64_t count = ng_unpack_integer(in, 0, in->left);
    const int32_t *source = ng_unpack_array(in, count, sizeof *source);
    const int32_t *target = ng_unpack_array(in, count, sizeof *target);
    const int8_t *sign = ng_unpack_array(in, count, sizeof *sign);
    const double *weight = ng_unpack_array(in, count, sizeof *weight);
    const int32_t *multiplicity = ng_unpack_array(in, count, sizeof *multiplicity);
    netgrow_builder *builder = NULL;
    netgrow_status status;
    NG_TRY(in->status);
    NG_TRY(netgrow_builder_new(in->ctx, directed, nodes, names, &builder));
    NG_TRY(netgrow_builder_set_history(in->ctx, builder, origin, NULL, NULL));
    NG_TRY(netgrow_builder_add_edges(in->ctx, builder, count, source, target, sign, weight,
                                     multiplicity));
    NG_TRY(netgrow_builder_build(in->ctx, builder, graph));
done:
    netgrow_builder_free(builder);
    return status;
}

static void pack_graph(struct ng_packer *out, const void *part)
{
    const netgrow_graph *graph = part;
    struct ng_pool pool = {0};
    out->status = pack_lists(out, graph, &pool);
    ng_pool_free(&pool);
    ng_pack_array(out, graph->data.way, graph->edges + graph->loops, sizeof *graph->data.way);
    ng_pack_integer(out, graph->needs_filter);
    ng_pack_integer(out, graph->direction_assumed);
    ng_pack_integer(out, graph->cut_edges);
    ng_pack_integer(out, graph->cut_loops);
    ng_pack_array(out, &graph->file, 1, sizeof graph->file);
    pack_attributes(out, graph);
}

static netgrow_status unpack_graph(struct ng_unpacker *in, netgrow_graph **graph)
{
    NG_PASS(unpack_lists(in, graph));
    netgrow_graph *g = *graph;
    const int8_t *way = ng_unpack_array(in, g->edges + g->loops, sizeof *way);
    g->needs_filter = ng_unpack_integer(in, 0, 1);
    g->direction_assumed = ng_unpack_integer(in, 0, 1);
    g->cut_edges = ng_unpack_integer(in, 0, INT64_MAX / 2);
    g->cut_loops = ng_unpack_integer(in, 0, INT64_MAX / 2);
    const struct ng_file_id *file = ng_unpack_array(in, 1, sizeof *file);
    EXPECT(in, file && (g->directed || !way));
    g->file = *file;
    NG_PASS(NG_COPY(in->ctx, g->data.way, way, g->edges + g->loops));
    return unpack_attributes(in, g);
}

static void pack_bytes(struct ng_packer *out, const void *part)
{
    const netgrow_bytes *bytes = part;
    ng_pack_integer(out, bytes->size);
    ng_pack_array(out, bytes->data, bytes->size, 1);
}

static netgrow_status unpack_bytes(struct ng_unpacker *in, netgrow_bytes **bytes)
{
    int64_t size = ng_unpack_integer(in, 0, in->left);
    const char *data = ng_unpack_array(in, size, 1);
    EXPECT(in, data != NULL);
    return netgrow_bytes_new(in->ctx, data, size, bytes);
}

enum {
    TABLE,
    MATRIX,
    GRAPH,
    TEXT
};

static const struct {
    const struct ng_part_kind *kind;
    void (*pack)(struct ng_packer *out, const void *part);
} parts[] = {[TABLE] = {&ng_table_part, pack_table},
             [MATRIX] = {&ng_matrix_part, pack_matrix},
             [GRAPH] = {&ng_graph_part, pack_graph},
             [TEXT] = {&ng_text_part, pack_bytes}};

static void pack_bundle(struct ng_packer *out, const void *whole)
{
    const netgrow_bundle *bundle = whole;
    const char *texts[] = {bundle->job, bundle->products ? bundle->products : "",
                           bundle->repeats ? bundle->repeats : ""};
    ng_pack_texts(out, texts, NG_LENGTH(texts));
    ng_pack_integer(out, (int64_t)bundle->seed);
    ng_pack_integer(out, NG_MOST_INPUTS);
    ng_pack_array(out, bundle->inputs, NG_MOST_INPUTS, sizeof *bundle->inputs);
    pack_table(out, bundle->options);
    pack_table(out, bundle->summary);
    ng_pack_integer(out, bundle->contents->rows);
    for (int64_t i = 0; i < bundle->contents->rows; i++) {
        int kind = TABLE;
        while (parts[kind].kind != bundle->parts[i].kind)
            kind++;
        ng_pack_text(out, ng_part_name(bundle, i));
        ng_pack_integer(out, kind);
        parts[kind].pack(out, bundle->parts[i].handle);
    }
}

static netgrow_status unpack_part(struct ng_unpacker *in, netgrow_bundle *bundle)
{
    const char *name = ng_unpack_text(in);
    int64_t kind = ng_unpack_integer(in, TABLE, TEXT);
    EXPECT(in, name && ng_is_plain_name(name) && strlen(name) <= LONGEST_FILE_NAME);
    netgrow_table *table = NULL;
    netgrow_matrix *matrix = NULL;
    netgrow_graph *graph = NULL;
    netgrow_bytes *text = NULL;
    netgrow_status status = kind == TABLE    ? unpack_table(in, &table)
                            : kind == MATRIX ? unpack_matrix(in, &matrix)
                            : kind == GRAPH  ? unpack_graph(in, &graph)
                                             : unpack_bytes(in, &text);
    void *made[] = {[TABLE] = table, [MATRIX] = matrix, [GRAPH] = graph, [TEXT] = text};
    if (status == NETGROW_OK)
        return ng_bundle_add(in->ctx, bundle, name, parts[kind].kind, made[kind]);
    parts[kind].kind->free(made[kind]);
    return status;
}

static bool are_in_subfolders(const char *names)
{
    for (struct ng_span rest = ng_span_of(names); rest.length > 0;) {
        struct ng_excerpt name = ng_excerpt(ng_span_take_word(&rest));
        if (!ng_is_plain_name(name.text) || !strchr(name.text, '/'))
            return false;
    }
    return true;
}

static netgrow_status unpack_bundle(struct ng_unpacker *in, netgrow_bundle *bundle)
{
    const char **texts = ng_unpack_texts(in, 3);
    EXPECT(in, texts && ng_is_plain_name(texts[0]) && are_in_subfolders(texts[2]));
    NG_PASS(netgrow_table_new(in->ctx, 3, 1, (const char *[]){"text"},
                              (int32_t[]){NETGROW_COLUMN_TEXT}, (const void *[]){texts},
                              &bundle->texts));
    texts = bundle->texts->columns->texts;
    bundle->job = texts[0];
    bundle->products = texts[1];
    bundle->repeats = texts[2];
    bundle->seed = (uint64_t)ng_unpack_integer(in, INT64_MIN, INT64_MAX);
    int64_t count = ng_unpack_integer(in, 0, NG_MOST_INPUTS);
    const struct ng_file_id *inputs = ng_unpack_array(in, count, sizeof *inputs);
    EXPECT(in, inputs != NULL);
    memcpy(bundle->inputs, inputs, (size_t)count * sizeof *inputs);
    NG_PASS(unpack_table(in, &bundle->options));
    NG_PASS(unpack_table(in, &bundle->summary));
    EXPECT(in, bundle->options->rows == 1 && bundle->summary->rows == 1);
    NG_PASS(ng_bundle_start_contents(in->ctx, bundle));
    for (int64_t left = ng_unpack_integer(in, 0, in->left); left > 0; left--)
        NG_PASS(unpack_part(in, bundle));
    return NETGROW_OK;
}

static netgrow_status pack(netgrow_context *ctx, const char *kind,
                           void (*pack_items)(struct ng_packer *, const void *), const void *whole,
                           netgrow_bytes **packed)
{
    struct ng_packer out = ng_pack_start(ctx, kind);
    pack_items(&out, whole);
    return ng_pack_finish(&out, packed);
}

netgrow_status netgrow_graph_pack(netgrow_context *ctx, const netgrow_graph *graph,
                                  netgrow_bytes **packed)
{
    NG_CLEAR(packed);
    NG_ENTER(ctx, graph, packed);
    return pack(ctx, "graph", pack_graph, graph, packed);
}

netgrow_status netgrow_matrix_pack(netgrow_context *ctx, const netgrow_matrix *matrix,
                                   netgrow_bytes **packed)
{
    NG_CLEAR(packed);
    NG_ENTER(ctx, matrix, packed);
    return pack(ctx, "matrix", pack_matrix, matrix, packed);
}

netgrow_status netgrow_bundle_pack(netgrow_context *ctx, const netgrow_bundle *bundle,
                                   netgrow_bytes **packed)
{
    NG_CLEAR(packed);
    NG_ENTER(ctx, bundle, packed);
    return pack(ctx, "bundle", pack_bundle, bundle, packed);
}

netgrow_status netgrow_graph_unpack(netgrow_context *ctx, const void *data, int64_t size,
                                    netgrow_graph **graph)
{
    NG_CLEAR(graph);
    NG_ENTER(ctx, data, graph);
    netgrow_graph *made = NULL;
    struct ng_unpacker in = ng_unpack_start(ctx, "graph", data, size);
    netgrow_status status = ng_unpack_finish(&in, unpack_graph(&in, &made));
    return ng_graph_finish(status, made, graph);
}

netgrow_status netgrow_matrix_unpack(netgrow_context *ctx, const void *data, int64_t size,
                                     netgrow_matrix **matrix)
{
    NG_CLEAR(matrix);
    NG_ENTER(ctx, data, matrix);
    netgrow_matrix *made = NULL;
    struct ng_unpacker in = ng_unpack_start(ctx, "matrix", data, size);
    netgrow_status status = ng_unpack_finish(&in, unpack_matrix(&in, &made));
    if (status == NETGROW_OK)
        *matrix = made;
    else
        netgrow_matrix_free(made);
    return status;
}

netgrow_status netgrow_bundle_unpack(netgrow_context *ctx, const void *data, int64_t size,
                                     netgrow_bundle **bundle)
{
    NG_CLEAR(bundle);
    NG_ENTER(ctx, data, bundle);
    netgrow_bundle *made;
    NG_PASS(NG_ZALLOC(ctx, made, 1));
    struct ng_unpacker in = ng_unpack_start(ctx, "bundle", data, size);
    netgrow_status status = ng_unpack_finish(&in, unpack_bundle(&in, made));
    if (status == NETGROW_OK)
        *bundle = made;
    else
        netgrow_bundle_free(made);
    return status;
}
