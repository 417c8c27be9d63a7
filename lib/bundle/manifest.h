/* manifest.json, by which a later run knows the files of an earlier one. */
#ifndef NG_BUNDLE_MANIFEST_H
#define NG_BUNDLE_MANIFEST_H

#include "bundle/bundle.h"
#include "graph/names.h"

#define NG_MANIFEST "manifest.json"

struct ng_checksum {
    int64_t bytes;
    uint32_t crc;
};

/* Zeroed, it is empty. */
struct ng_file_list {
    struct ng_names names;
    struct ng_name_index index;
    struct ng_checksum *checksums;
    int64_t capacity;
};

/* A name that is listed already keeps its place, and gets the new checksum. */
netgrow_status ng_file_list_add(netgrow_context *ctx, struct ng_file_list *list, const char *name,
                                struct ng_checksum checksum);

/* NULL if the name is not listed. */
const struct ng_checksum *ng_file_list_find(const struct ng_file_list *list, const char *name);
void ng_file_list_free(struct ng_file_list *list);

/* Whether it stays within the folder, and is one that a job could have chosen. */
bool ng_is_plain_name(const char *name);

netgrow_status ng_checksum_file(netgrow_context *ctx, const char *path,
                                struct ng_checksum *checksum);

static inline bool ng_same_checksum(struct ng_checksum a, struct ng_checksum b)
{
    return a.bytes == b.bytes && a.crc == b.crc;
}

netgrow_status ng_manifest_write(netgrow_context *ctx, const char *path,
                                 const netgrow_bundle *bundle, const struct ng_file_list *files);

/* Lists nothing if there is no such file, or if it is not a manifest of netgrow. */
netgrow_status ng_manifest_read(netgrow_context *ctx, const char *path, struct ng_file_list *files);

#endif
