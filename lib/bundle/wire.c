#include "bundle/wire.h"

#include "core/text.h"

#include <string.h>
#include <zlib.h>

enum {
    VERSION = 1,
    WORD = sizeof(int64_t),
    PIECE = 1 << 24 /* bytes between two polls */
};

struct title {
    char text[3 * WORD];
};

static struct title title_of(const char *kind)
{
    struct title title = {""};
    ng_format(title.text, sizeof title.text, "netgrow %s", kind);
    return title;
}

static netgrow_status checksum(netgrow_context *ctx, const char *data, int64_t size, int64_t *sum)
{
    *sum = 0;
    for (int64_t at = 0; at < size; at += PIECE) {
        NG_PASS(ng_poll(ctx));
        *sum =
            (int64_t)crc32((uLong)*sum, (const Bytef *)data + at, (uInt)NG_MIN(PIECE, size - at));
    }
    return NETGROW_OK;
}

static void put(struct ng_packer *out, const void *data, size_t size)
{
    if (out->status == NETGROW_OK)
        out->status = ng_bytes_add(out->ctx, out->bytes, data, (int64_t)size);
}

static void pad(struct ng_packer *out)
{
    if (out->status == NETGROW_OK)
        put(out, &(int64_t){0}, -(size_t)out->bytes->size % WORD);
}

struct ng_packer ng_pack_start(netgrow_context *ctx, const char *kind)
{
    struct ng_packer out = {.ctx = ctx};
    out.status = ng_bytes_new(ctx, &out.bytes);
    put(&out, title_of(kind).text, sizeof(struct title));
    ng_pack_integer(&out, VERSION);
    return out;
}

void ng_pack_integer(struct ng_packer *out, int64_t value)
{
    put(out, &value, WORD);
}

void ng_pack_array(struct ng_packer *out, const void *items, int64_t count, size_t size)
{
    ng_pack_integer(out, items != NULL);
    if (items)
        put(out, items, (size_t)count * size);
    pad(out);
}

void ng_pack_texts(struct ng_packer *out, const char *const *texts, int64_t count)
{
    for (int64_t i = 0; i < count; i++)
        put(out, texts[i], strlen(texts[i]) + 1);
    pad(out);
}

void ng_pack_text(struct ng_packer *out, const char *text)
{
    ng_pack_integer(out, text != NULL);
    ng_pack_texts(out, &text, text != NULL);
}

netgrow_status ng_pack_finish(struct ng_packer *out, netgrow_bytes **packed)
{
    int64_t sum = 0;
    if (out->status == NETGROW_OK)
        out->status = checksum(out->ctx, out->bytes->data, out->bytes->size, &sum);
    ng_pack_integer(out, sum);
    return ng_bytes_finish(out->status, out->bytes, packed);
}

static netgrow_status damaged(const struct ng_unpacker *in)
{
    return NG_FAIL(in->ctx, NETGROW_ERROR_FORMAT, "the bytes are not a whole packed %s", in->kind);
}

bool ng_unpack_holds(struct ng_unpacker *in, bool sound)
{
    if (in->status == NETGROW_OK && !sound)
        in->status = damaged(in);
    return in->status == NETGROW_OK;
}

/* `left` is a multiple of a word, so padding is there whenever the items are. */
static const char *take(struct ng_unpacker *in, int64_t count, size_t size)
{
    if (!ng_unpack_holds(in, count <= in->left / (int64_t)size))
        return NULL;
    const char *items = in->next;
    int64_t padded = (count * (int64_t)size + WORD - 1) / WORD * WORD;
    in->next += padded;
    in->left -= padded;
    return items;
}

static netgrow_status open_bytes(struct ng_unpacker *in)
{
    int64_t expected;
    if (in->left < (int64_t)sizeof(struct title) + 2LL * WORD || in->left % WORD != 0 ||
        memcmp(in->next, title_of(in->kind).text, sizeof(struct title)) != 0)
        return damaged(in);
    if ((uintptr_t)in->next % WORD != 0) {
        char *aligned;
        NG_PASS(NG_POOL_ALLOC(in->ctx, &in->pool, aligned, in->left));
        in->next = memcpy(aligned, in->next, (size_t)in->left);
    }
    in->left -= WORD;
    NG_PASS(checksum(in->ctx, in->next, in->left, &expected));
    if (memcmp(in->next + in->left, &expected, WORD) != 0)
        return damaged(in);
    take(in, 1, sizeof(struct title));
    if (ng_unpack_integer(in, 1, INT64_MAX) > VERSION)
        return NG_FAIL(in->ctx, NETGROW_ERROR_FORMAT, "a later release of netgrow packed this %s",
                       in->kind);
    return in->status;
}

struct ng_unpacker ng_unpack_start(netgrow_context *ctx, const char *kind, const void *data,
                                   int64_t size)
{
    struct ng_unpacker in = {.ctx = ctx, .kind = kind, .next = data, .left = size};
    in.status = open_bytes(&in);
    return in;
}

int64_t ng_unpack_integer(struct ng_unpacker *in, int64_t least, int64_t most)
{
    int64_t value = least;
    const char *word = take(in, 1, WORD);
    if (word)
        memcpy(&value, word, WORD);
    return ng_unpack_holds(in, value >= least && value <= most) ? value : least;
}

const void *ng_unpack_array(struct ng_unpacker *in, int64_t count, size_t size)
{
    return ng_unpack_integer(in, 0, 1) ? take(in, count, size) : NULL;
}

const char **ng_unpack_texts(struct ng_unpacker *in, int64_t count)
{
    const char **texts, *at = in->next;
    if (!ng_unpack_holds(in, count <= in->left) ||
        (in->status = NG_POOL_ALLOC(in->ctx, &in->pool, texts, count)) != NETGROW_OK)
        return NULL;
    for (int64_t i = 0; i < count; i++) {
        const char *end = memchr(at, '\0', (size_t)(in->next + in->left - at));
        if (!end) {
            in->status = damaged(in);
            return NULL;
        }
        texts[i] = at;
        at = end + 1;
    }
    take(in, at - in->next, 1);
    return texts;
}

const char *ng_unpack_text(struct ng_unpacker *in)
{
    const char **text = ng_unpack_integer(in, 0, 1) ? ng_unpack_texts(in, 1) : NULL;
    return text ? *text : NULL;
}

netgrow_status ng_unpack_finish(struct ng_unpacker *in, netgrow_status status)
{
    ng_pool_free(&in->pool);
    if (in->status != NETGROW_OK)
        return in->status;
    bool is_refused = status == NETGROW_ERROR_ARGUMENT || status == NETGROW_ERROR_LIMIT;
    return is_refused || (status == NETGROW_OK && in->left > 0) ? damaged(in) : status;
}
