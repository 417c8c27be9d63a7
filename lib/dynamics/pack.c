/* Packed kinetics are their two tables as text, and what no table says of where they came from. */
#include "bundle/wire.h"
#include "dynamics/kinetics.h"

#include <netgrow/pack.h>
#include <netgrow/table.h>

#include <string.h>

static void pack_text_of(struct ng_packer *out, const netgrow_table *table)
{
    netgrow_bytes *text = NULL;
    if (out->status == NETGROW_OK)
        out->status = netgrow_table_format(out->ctx, table, "tsv", &text);
    ng_pack_text(out, text ? text->data : NULL);
    netgrow_bytes_free(text);
}

netgrow_status netgrow_kinetics_pack(netgrow_context *ctx, const netgrow_kinetics *kinetics,
                                     netgrow_bytes **packed)
{
    NG_CLEAR(packed);
    NG_ENTER(ctx, kinetics, packed);
    netgrow_table *genes, *edges;
    NG_PASS(netgrow_kinetics_tables(ctx, kinetics, &genes, &edges));
    struct ng_packer out = ng_pack_start(ctx, "kinetics");
    pack_text_of(&out, genes);
    pack_text_of(&out, edges);
    ng_pack_integer(&out, kinetics->was_drawn);
    ng_pack_array(&out, kinetics->files, 1, sizeof kinetics->files);
    netgrow_table_free(genes);
    netgrow_table_free(edges);
    return ng_pack_finish(&out, packed);
}

netgrow_status netgrow_kinetics_unpack(netgrow_context *ctx, const void *data, int64_t size,
                                       netgrow_kinetics **kinetics)
{
    NG_CLEAR(kinetics);
    NG_ENTER(ctx, data, kinetics);
    netgrow_kinetics *made = NULL;
    struct ng_unpacker in = ng_unpack_start(ctx, "kinetics", data, size);
    const char *genes = ng_unpack_text(&in);
    const char *edges = ng_unpack_text(&in);
    bool was_drawn = ng_unpack_integer(&in, 0, 1);
    const void *files = ng_unpack_array(&in, 1, sizeof made->files);
    netgrow_status status = NETGROW_ERROR_FORMAT;
    if (ng_unpack_holds(&in, files != NULL))
        status = netgrow_kinetics_parse(ctx, genes, edges, &made);
    if (made && files) {
        made->was_drawn = was_drawn;
        memcpy(made->files, files, sizeof made->files);
    }
    return ng_kinetics_finish(ng_unpack_finish(&in, status), made, kinetics);
}
