/* The inside of a bundle. The job that makes one may fill it in until it is handed out. */
#ifndef NG_BUNDLE_BUNDLE_H
#define NG_BUNDLE_BUNDLE_H

#include "core/bytes.h"
#include "core/file_id.h"
#include "core/options.h"
#include "core/table.h"

#include <netgrow/bundle.h>

enum {
    NG_MOST_INPUTS = 4
};

struct ng_part_kind {
    const char *name;
    netgrow_status (*write)(netgrow_context *ctx, const void *part, const char *path);
    void (*free)(void *part);
};

/* Of a netgrow_table, a netgrow_matrix, a netgrow_graph and a netgrow_bytes. */
extern const struct ng_part_kind ng_table_part, ng_matrix_part, ng_graph_part, ng_text_part;

struct netgrow_bundle {
    const char *job; /* static */
    uint64_t seed;
    netgrow_table *options, *summary; /* records */

    /* The files that the job read, which writing must not replace. */
    struct ng_file_id inputs[NG_MOST_INPUTS];

    /* Optional and static: shell patterns, with spaces between them, for the files that other
     * programs make from the folder. One that is already there was made from something else. */
    const char *products;

    /* Optional and static: names in a subfolder, with spaces between them. Each is a second place
     * for the file of that name in the folder itself. */
    const char *repeats;

    netgrow_table *texts; /* in an unpacked bundle, it holds the three that are else static */

    netgrow_table *contents;
    struct ng_part {
        const struct ng_part_kind *kind;
        void *handle;
    } * parts; /* one for each row of the contents */
    int64_t capacity;
};

/* A bundle without parts, and with a summary to add fields to. Free it even on failure. */
netgrow_status ng_bundle_new(netgrow_context *ctx, const char *job, uint64_t seed,
                             const netgrow_options *options, netgrow_bundle **bundle);

/* The last step of that, for a bundle whose other fields are filled in by hand. */
netgrow_status ng_bundle_start_contents(netgrow_context *ctx, netgrow_bundle *bundle);

/* Takes over `part`, also on failure. The name may begin with the name of one subfolder. */
netgrow_status ng_bundle_add(netgrow_context *ctx, netgrow_bundle *bundle, const char *name,
                             const struct ng_part_kind *kind, void *part);

static inline const char *ng_part_name(const netgrow_bundle *bundle, int64_t part)
{
    return bundle->contents->columns[0].texts[part];
}

/* NULL if there is no such part of that kind. */
const void *ng_bundle_part(const netgrow_bundle *bundle, const char *name,
                           const struct ng_part_kind *kind);

#endif
