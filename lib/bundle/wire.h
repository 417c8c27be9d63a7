/*
 * Numbers, arrays and texts as packed bytes: a title and a version, the items, and a CRC-32. Each
 * item is padded to eight bytes, so that arrays are read where they lie.
 *
 * Both sides keep their first failure in `status`, and then do nothing more. A reader that has
 * failed gives NULL, or the least number allowed.
 */
#ifndef NG_BUNDLE_WIRE_H
#define NG_BUNDLE_WIRE_H

#include "core/bytes.h"
#include "core/pool.h"

struct ng_packer {
    netgrow_context *ctx;
    netgrow_status status;
    netgrow_bytes *bytes;
};

/* `kind` is a word such as "graph". */
struct ng_packer ng_pack_start(netgrow_context *ctx, const char *kind);
void ng_pack_integer(struct ng_packer *out, int64_t value);

/* `items` and `text` are optional. */
void ng_pack_array(struct ng_packer *out, const void *items, int64_t count, size_t size);
void ng_pack_text(struct ng_packer *out, const char *text);

void ng_pack_texts(struct ng_packer *out, const char *const *texts, int64_t count);
netgrow_status ng_pack_finish(struct ng_packer *out, netgrow_bytes **packed);

struct ng_unpacker {
    netgrow_context *ctx;
    netgrow_status status;
    const char *kind, *next;
    int64_t left;
    struct ng_pool pool;
};

/* All that is read from it lives until ng_unpack_finish. */
struct ng_unpacker ng_unpack_start(netgrow_context *ctx, const char *kind, const void *data,
                                   int64_t size);

/* Takes the bytes as damaged unless `sound`. It tells whether all is still well. */
bool ng_unpack_holds(struct ng_unpacker *in, bool sound);

int64_t ng_unpack_integer(struct ng_unpacker *in, int64_t least, int64_t most);
const void *ng_unpack_array(struct ng_unpacker *in, int64_t count, size_t size);
const char *ng_unpack_text(struct ng_unpacker *in);
const char **ng_unpack_texts(struct ng_unpacker *in, int64_t count);

/* `status` is that of what was made of the items. If they were refused, they are damaged. */
netgrow_status ng_unpack_finish(struct ng_unpacker *in, netgrow_status status);

#endif
