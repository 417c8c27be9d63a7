#include "graph/names.h"

#include "core/memory.h"
#include "core/platform.h"
#include "core/random.h"

#include <string.h>

enum {
    SHORT_NAME = 12, /* bytes that fit in a slot */
    ENDING = 11,     /* bytes after a stem that do, with a mark */
    BUCKET = 4,      /* slots that fill a cache line */
    QUEUE_LENGTH = 256,
    QUEUE_TEXT = 4 * NG_MAX_NAME
};

/* A short name is its own slot, padded with zeros, so finding it costs one visit to memory. For a
 * long one `head` is (its place in the text + 1) * 256, which no name spells, and `tail` its hash.
 * One with the index's stem is short too: its ending is the slot, with a 0 as the second byte.
 */
struct ng_name_slot {
    uint64_t head;
    uint32_t tail;
    int32_t after; /* the name's number plus one; 0 in an empty slot */
};

/* A name that is ready to look up. */
struct key {
    uint64_t head;
    uint32_t tail, hash;
    const char *text; /* of a long name */
    size_t length;    /* SHORT_NAME if it has the stem */
};

struct ng_name_queue {
    struct ng_names *names;
    struct ng_name_index *index;
    int count;
    size_t text_size;
    struct key key[QUEUE_LENGTH];
    int32_t *answer[QUEUE_LENGTH];
    char text[QUEUE_TEXT];
};

static netgrow_status check_length(netgrow_context *ctx, const char *name, size_t length)
{
    if (length <= NG_MAX_NAME)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                   "the name '%.40s...' has %zu bytes, and the limit is %d", name, length,
                   NG_MAX_NAME);
}

netgrow_status ng_names_add(netgrow_context *ctx, struct ng_names *names, const char *name,
                            size_t length)
{
    NG_PASS(check_length(ctx, name, length));
    if (names->count == INT32_MAX - 1)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "a network can have at most %d nodes",
                       names->count);
    int64_t size = names->text_size + (int64_t)length + 1;
    NG_PASS(NG_RESERVE(ctx, names->text, names->text_capacity, size));
    NG_PASS(NG_RESERVE(ctx, names->start, names->start_capacity, names->count + 1));
    memcpy(names->text + names->text_size, name, length);
    names->text[size - 1] = '\0';
    names->start[names->count++] = names->text_size;
    names->text_size = size;
    return NETGROW_OK;
}

netgrow_status ng_names_copy(netgrow_context *ctx, const struct ng_names *names,
                             struct ng_names *copy)
{
    NG_PASS(NG_COPY(ctx, copy->text, names->text, names->text_size));
    NG_PASS(NG_COPY(ctx, copy->start, names->start, names->count));
    copy->start_capacity = copy->count = names->count;
    copy->text_capacity = copy->text_size = names->text_size;
    return NETGROW_OK;
}

void ng_names_free(struct ng_names *names)
{
    ng_free(names->text);
    ng_free(names->start);
    *names = (struct ng_names){0};
}

static inline uint64_t four_bytes(const char *at)
{
    uint32_t word;
    memcpy(&word, at, sizeof word);
    return NG_LITTLE_ENDIAN(32, word);
}

static inline uint64_t eight_bytes(const char *at)
{
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return NG_LITTLE_ENDIAN(64, word);
}

static inline uint64_t folded_product(uint64_t a, uint64_t b)
{
    ng_uint128 product = (ng_uint128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint32_t hash_words(uint64_t secret, uint64_t a, uint64_t b)
{
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    return (uint32_t)folded_product(folded_product(a ^ secret, b ^ golden), golden);
}

static uint32_t hash_long_name(uint64_t secret, const char *name, size_t length)
{
    uint64_t state = length;
    for (size_t at = 0; at + 8 < length; at += 8)
        state = folded_product(eight_bytes(name + at) ^ secret, state ^ ~secret);
    return hash_words(secret, eight_bytes(name + length - 8), state);
}

static inline void offer_stem(struct ng_name_index *index, const char *name, size_t length)
{
    if (index->stem_length == 0 && length > SHORT_NAME && length <= NG_LONGEST_STEM + ENDING)
        memcpy(index->stem, name, index->stem_length = length - ENDING);
}

/* Of a name that is not short. */
static inline bool has_stem(const struct ng_name_index *index, const char *name, size_t length)
{
    size_t stem = index->stem_length, last = NG_MAX(stem, 8) - 8;
    if (length != stem + ENDING)
        return false;
    uint64_t differing = (eight_bytes(name) ^ eight_bytes(index->stem)) |
                         (eight_bytes(name + last) ^ eight_bytes(index->stem + last));
    return differing << 8 * (8 - NG_MIN(stem, 8)) == 0;
}

static NG_INLINE struct key key_of(const struct ng_name_index *index, const char *name,
                                   size_t length)
{
    struct key key = {.text = name, .length = length};
    if (length > SHORT_NAME && !has_stem(index, name, length)) {
        key.hash = key.tail = hash_long_name(index->secret, name, length);
        return key;
    }
    if (length > SHORT_NAME) {
        uint64_t first = eight_bytes(name + length - ENDING);
        key.head = (first & 255) | first >> 8 << 16;
        key.tail = (uint32_t)four_bytes(name + length - 4);
        key.length = SHORT_NAME;
    } else if (length >= 4) {
        /* Overlapping loads stay within the name and need no branch on its length. */
        size_t last = length - 4, middle = NG_MIN(last, 4);
        key.head = four_bytes(name) | four_bytes(name + middle) << 8 * middle;
        key.tail = (uint32_t)(four_bytes(name + last) >> 8 * NG_MIN(8 - last, 4));
    } else {
        for (size_t i = 0; i < length; i++)
            key.head |= (uint64_t)(unsigned char)name[i] << 8 * i;
    }
    key.hash = hash_words(index->secret, key.head, key.tail);
    return key;
}

static inline bool holds_long_name(const struct ng_name_slot *slot)
{
    return slot->head != 0 && slot->head % 256 == 0;
}

static inline const char *long_name(const struct ng_names *names, const struct ng_name_slot *slot)
{
    return names->text + slot->head / 256 - 1;
}

/* The high bits pick the bucket, so that enlarging the index fills it in order. */
static inline int64_t home_of(const struct ng_name_index *index, uint32_t hash)
{
    return (int64_t)(hash >> index->shift) & -BUCKET;
}

static inline bool spells(const struct ng_name_slot *slot, const struct key *key)
{
    return ((slot->head ^ key->head) | (slot->tail ^ key->tail)) == 0;
}

static inline bool matches(const struct ng_names *names, const struct ng_name_slot *slot,
                           const struct key *key)
{
    if (key->length <= SHORT_NAME)
        return spells(slot, key);
    return slot->tail == key->tail && holds_long_name(slot) &&
           strncmp(long_name(names, slot), key->text, key->length) == 0 &&
           long_name(names, slot)[key->length] == '\0';
}

/* The slot that holds the name, or the empty one where it belongs. */
static inline struct ng_name_slot *probe(const struct ng_names *names,
                                         const struct ng_name_index *index, const struct key *key)
{
    for (int64_t at = home_of(index, key->hash);; at++) {
        struct ng_name_slot *slot = &index->slots[at & (index->capacity - 1)];
        if (matches(names, slot, key) || slot->after == 0)
            return slot;
    }
}

static void move_slot(const struct ng_name_slot *slot, struct ng_name_index *to)
{
    int64_t at = home_of(
        to, holds_long_name(slot) ? slot->tail : hash_words(to->secret, slot->head, slot->tail));
    while (to->slots[at & (to->capacity - 1)].after != 0)
        at++;
    to->slots[at & (to->capacity - 1)] = *slot;
}

static netgrow_status enlarge(netgrow_context *ctx, struct ng_name_index *index)
{
    netgrow_status status;
    struct ng_name_index larger = *index;
    larger.shift = index->slots ? index->shift - 1 : 26;
    larger.capacity = INT64_C(1) << (32 - larger.shift);
    NG_TRY(NG_ZALLOC(ctx, larger.block, larger.capacity + BUCKET));
    larger.slots = larger.block + -((uintptr_t)larger.block / sizeof *larger.block) % BUCKET;
    /* No result depends on the secret, and a file cannot be made to collide under an unknown one.
     */
    larger.secret = index->slots ? index->secret : ng_derive_seed((uintptr_t)larger.slots, 0);
    for (int64_t i = 0; index->slots && i < index->capacity; i++) {
        NG_TRY(ng_poll_at(ctx, i + 1));
        if (index->slots[i].after != 0)
            move_slot(&index->slots[i], &larger);
    }
    ng_free(index->block);
    *index = larger;
    larger.block = NULL;
done:
    ng_free(larger.block);
    return status;
}

static netgrow_status insert(netgrow_context *ctx, struct ng_names *names,
                             struct ng_name_index *index, const struct key *key)
{
    if (names->count >= index->capacity / 8 * 5)
        NG_PASS(enlarge(ctx, index));
    struct ng_name_slot *slot = probe(names, index, key);
    bool is_short = key->length <= SHORT_NAME;
    uint64_t spelled[] = {NG_LITTLE_ENDIAN(64, key->head), NG_LITTLE_ENDIAN(64, key->tail)};
    uint64_t head = is_short ? key->head : (uint64_t)(names->text_size + 1) * 256;
    const char *text = is_short ? (const char *)spelled : key->text;
    bool is_ending = is_short && text[1] == 0 && text[2] != 0;
    char whole[NG_LONGEST_STEM + ENDING];
    if (is_ending) {
        memcpy(whole, index->stem, index->stem_length);
        whole[index->stem_length] = text[0];
        memcpy(whole + index->stem_length + 1, text + 2, ENDING - 1);
    }
    NG_PASS(is_ending ? ng_names_add(ctx, names, whole, index->stem_length + ENDING)
                      : ng_names_add(ctx, names, text, key->length));
    *slot = (struct ng_name_slot){head, key->tail, names->count};
    return NETGROW_OK;
}

static NG_INLINE netgrow_status intern(netgrow_context *ctx, struct ng_names *names,
                                       struct ng_name_index *index, const struct key *key,
                                       int32_t *v)
{
    /* Nearly every short name is in its home bucket, which is searched without a branch. */
    const struct ng_name_slot *bucket = &index->slots[home_of(index, key->hash)];
    int32_t after = 0;
    if (key->length <= SHORT_NAME) {
#pragma GCC unroll 4
        for (int i = 0; i < BUCKET; i++)
            after |= bucket[i].after & -(int32_t)spells(&bucket[i], key);
    }
    if (after == 0)
        after = probe(names, index, key)->after;
    if (after == 0) {
        NG_PASS(insert(ctx, names, index, key));
        after = names->count;
    }
    *v = after - 1;
    return NETGROW_OK;
}

netgrow_status ng_names_intern(netgrow_context *ctx, struct ng_names *names,
                               struct ng_name_index *index, const char *name, size_t length,
                               int32_t *v)
{
    if (!index->slots)
        NG_PASS(enlarge(ctx, index));
    offer_stem(index, name, length);
    struct key key = key_of(index, name, length);
    return intern(ctx, names, index, &key, v);
}

int32_t ng_names_find(const struct ng_names *names, const struct ng_name_index *index,
                      const char *name, size_t length)
{
    if (!index->slots)
        return -1;
    struct key key = key_of(index, name, length);
    return probe(names, index, &key)->after - 1;
}

void ng_name_index_free(struct ng_name_index *index)
{
    ng_free(index->block);
    *index = (struct ng_name_index){0};
}

netgrow_status ng_name_queue_new(netgrow_context *ctx, struct ng_names *names,
                                 struct ng_name_index *index, struct ng_name_queue **queue)
{
    if (!index->slots)
        NG_PASS(enlarge(ctx, index));
    NG_PASS(NG_ZALLOC(ctx, *queue, 1));
    (*queue)->names = names;
    (*queue)->index = index;
    return NETGROW_OK;
}

netgrow_status ng_name_queue_add(netgrow_context *ctx, struct ng_name_queue *queue,
                                 const char *name, size_t length, int32_t *v)
{
    if (queue->count == QUEUE_LENGTH || queue->text_size + length > QUEUE_TEXT)
        NG_PASS(ng_name_queue_flush(ctx, queue));
    if (length > SHORT_NAME) {
        NG_PASS(check_length(ctx, name, length));
        offer_stem(queue->index, name, length);
    }
    struct key *key = &queue->key[queue->count];
    *key = key_of(queue->index, name, length);
    if (key->length > SHORT_NAME) {
        key->text = memcpy(queue->text + queue->text_size, name, length);
        queue->text_size += length;
    }
    queue->answer[queue->count++] = v;
    return NETGROW_OK;
}

netgrow_status ng_name_queue_flush(netgrow_context *ctx, struct ng_name_queue *queue)
{
    /* In a loop of their own, the processor looks up several of these pages at once. */
    for (int i = 0; i < queue->count; i++)
        __builtin_prefetch(&queue->index->slots[home_of(queue->index, queue->key[i].hash)]);
    /* Long names are compared with their text, which is a second wait. */
    for (int i = 0; queue->text_size > 0 && i < queue->count; i++) {
        const struct key *key = &queue->key[i];
        const struct ng_name_slot *bucket = &queue->index->slots[home_of(queue->index, key->hash)];
        const struct ng_name_slot *slot = bucket;
        for (int k = 1; k < BUCKET; k++)
            slot = bucket[k].tail == key->tail ? &bucket[k] : slot;
        if (slot->tail == key->tail && holds_long_name(slot)) {
            __builtin_prefetch(long_name(queue->names, slot));
            __builtin_prefetch(long_name(queue->names, slot) + key->length);
        }
    }
    for (int i = 0; i < queue->count; i++)
        NG_PASS(intern(ctx, queue->names, queue->index, &queue->key[i], queue->answer[i]));
    queue->count = 0;
    queue->text_size = 0;
    return NETGROW_OK;
}
