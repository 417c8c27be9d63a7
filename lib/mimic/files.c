/* The files of a set of look-alikes. */
#include "bundle/folder.h"
#include "mimic/mimic.h"

#define MODEL "fit.model"
#define REALISM "realism.tsv"

struct name {
    char text[32];
};

static struct name numbered(const char *stem, int32_t index)
{
    struct name name;
    ng_format(name.text, sizeof name.text, "%s_%d.tsv", stem, index + 1);
    return name;
}

netgrow_status ng_bundle_look_alikes(netgrow_context *ctx, netgrow_mimic *mimic, bool node_tables)
{
    netgrow_bundle *bundle = mimic->bundle;
    netgrow_table *table;
    netgrow_bytes *model;
    for (int32_t i = 0; i < mimic->count; i++) {
        NG_PASS(ng_bundle_add(ctx, bundle, numbered("network", i).text, &ng_graph_part,
                              ng_graph_share(mimic->networks[i])));
        if (!node_tables)
            continue;
        NG_PASS(netgrow_graph_nodes(ctx, mimic->networks[i], &table));
        NG_PASS(ng_bundle_add(ctx, bundle, numbered("nodes", i).text, &ng_table_part, table));
    }
    NG_PASS(netgrow_model_write_memory(ctx, mimic->model, &model));
    NG_PASS(ng_bundle_add(ctx, bundle, MODEL, &ng_text_part, model));
    NG_PASS(ng_table_copy(ctx, mimic->realism, &table));
    return ng_bundle_add(ctx, bundle, REALISM, &ng_table_part, table);
}

netgrow_status ng_check_look_alike_folder(netgrow_context *ctx, const netgrow_bundle *bundle,
                                          int32_t count, bool node_tables, bool changes,
                                          const char *path)
{
    netgrow_status status;
    struct ng_folder *folder = NULL;
    NG_TRY(ng_folder_open(ctx, path, bundle, &folder));
    for (int32_t i = 0; i < count; i++) {
        NG_TRY(ng_folder_expect(folder, numbered("network", i).text));
        if (node_tables)
            NG_TRY(ng_folder_expect(folder, numbered("nodes", i).text));
    }
    NG_TRY(ng_folder_expect(folder, MODEL));
    NG_TRY(ng_folder_expect(folder, REALISM));
    if (changes)
        NG_TRY(ng_folder_expect(folder, NG_CHANGES_FILE));
    NG_TRY(ng_folder_check(folder));
done:
    ng_folder_close(folder);
    return status;
}
