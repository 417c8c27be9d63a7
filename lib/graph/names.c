#include "graph/names.h"

#include "core/memory.h"
#include "core/random.h"

#include <string.h>

struct ng_name_slot {
    uint32_t hash;
    int32_t after; /* the name's number plus one; 0 in an empty slot */
};

netgrow_status ng_names_add(netgrow_context *ctx, struct ng_names *names, const char *name,
                            size_t length)
{
    if (length > NG_MAX_NAME)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "the name '%.40s...' has %zu bytes, and the limit is %d", name, length,
                       NG_MAX_NAME);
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

static uint32_t hash_name(uint64_t key, const char *name, size_t length)
{
    for (size_t at = 0; at < length; at += sizeof key) {
        uint64_t word = 0;
        memcpy(&word, name + at, NG_MIN(sizeof word, length - at));
        key = ng_derive_seed(key, word);
    }
    return (uint32_t)key;
}

/* The slot that holds the name, or the empty one where it belongs. */
static struct ng_name_slot *probe(const struct ng_names *names, const struct ng_name_index *index,
                                  uint32_t hash, const char *name, size_t length)
{
    for (int64_t at = hash;; at++) {
        struct ng_name_slot *slot = &index->slots[at & (index->capacity - 1)];
        if (slot->after == 0)
            return slot;
        if (slot->hash == hash) {
            const char *known = ng_names_at(names, slot->after - 1);
            if (strncmp(known, name, length) == 0 && known[length] == '\0')
                return slot;
        }
    }
}

static netgrow_status enlarge(netgrow_context *ctx, struct ng_name_index *index)
{
    int64_t capacity = NG_MAX(2 * index->capacity, 64);
    struct ng_name_slot *slots;
    NG_PASS(NG_ZALLOC(ctx, slots, capacity));
    /* No result depends on the key, and a file cannot be made to collide under an unknown one. */
    if (!index->slots)
        index->key = (uintptr_t)slots;
    for (int64_t i = 0; index->slots && i < index->capacity; i++) {
        if (index->slots[i].after == 0)
            continue;
        int64_t at = index->slots[i].hash;
        while (slots[at & (capacity - 1)].after != 0)
            at++;
        slots[at & (capacity - 1)] = index->slots[i];
    }
    ng_free(index->slots);
    index->slots = slots;
    index->capacity = capacity;
    return NETGROW_OK;
}

netgrow_status ng_names_intern(netgrow_context *ctx, struct ng_names *names,
                               struct ng_name_index *index, const char *name, size_t length,
                               int32_t *v)
{
    if (names->count >= index->capacity / 2)
        NG_PASS(enlarge(ctx, index));
    uint32_t hash = hash_name(index->key, name, length);
    struct ng_name_slot *slot = probe(names, index, hash, name, length);
    if (slot->after == 0) {
        NG_PASS(ng_names_add(ctx, names, name, length));
        *slot = (struct ng_name_slot){hash, names->count};
    }
    *v = slot->after - 1;
    return NETGROW_OK;
}

int32_t ng_names_find(const struct ng_names *names, const struct ng_name_index *index,
                      const char *name, size_t length)
{
    if (!index->slots)
        return -1;
    return probe(names, index, hash_name(index->key, name, length), name, length)->after - 1;
}

void ng_name_index_free(struct ng_name_index *index)
{
    ng_free(index->slots);
    *index = (struct ng_name_index){0};
}
