#include "motifs/tally.h"

#include "core/memory.h"

enum {
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    FIRST_CAPACITY = 256
};

static netgrow_status sort_by_digit(netgrow_context *ctx, struct ng_tally *tally, int shift)
{
    struct ng_tally_entry *from = tally->entries, *to = tally->spare;
    int64_t next[DIGITS + 1] = {0}, size = tally->size;
    for (int64_t i = 0; i < size; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        next[(from[i].key >> shift & (DIGITS - 1)) + 1]++;
    }
    for (int digit = 0; digit < DIGITS; digit++)
        next[digit + 1] += next[digit];
    for (int64_t i = 0; i < size; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        to[next[from[i].key >> shift & (DIGITS - 1)]++] = from[i];
    }
    tally->entries = to;
    tally->spare = from;
    return NETGROW_OK;
}

netgrow_status ng_tally_settle(netgrow_context *ctx, struct ng_tally *tally)
{
    int64_t varying = 0, kept = 0;
    for (int64_t i = 0; i < tally->size; i++)
        varying |= tally->entries[i].key ^ tally->entries[0].key;
    for (int shift = 0; shift < 64; shift += DIGIT_BITS)
        if (varying >> shift & (DIGITS - 1))
            NG_PASS(sort_by_digit(ctx, tally, shift));
    for (int64_t i = 0; i < tally->size;) {
        struct ng_tally_entry total = tally->entries[i++];
        while (i < tally->size && tally->entries[i].key == total.key)
            total.count += tally->entries[i++].count;
        if (total.count != 0)
            tally->entries[kept++] = total;
    }
    tally->size = kept;
    return NETGROW_OK;
}

netgrow_status ng_tally_add(netgrow_context *ctx, struct ng_tally *tally, int64_t key,
                            int64_t count)
{
    if (tally->size == tally->capacity) {
        NG_PASS(ng_tally_settle(ctx, tally));
        int64_t capacity = NG_MAX(3 * tally->size, FIRST_CAPACITY);
        if (capacity > tally->capacity) {
            NG_PASS(NG_RESIZE(ctx, tally->entries, capacity));
            NG_PASS(NG_RESIZE(ctx, tally->spare, capacity));
            tally->capacity = capacity;
        }
    }
    tally->entries[tally->size++] = (struct ng_tally_entry){key, count};
    return NETGROW_OK;
}

netgrow_status ng_tally_table(netgrow_context *ctx, struct ng_tally *tally, const char *key_name,
                              const char *count_name, netgrow_table **table)
{
    int64_t *keys, *counts;
    NG_PASS(ng_tally_settle(ctx, tally));
    NG_PASS(ng_table_new(ctx, tally->size, table));
    NG_PASS(ng_table_add_integers(ctx, *table, key_name, &keys));
    NG_PASS(ng_table_add_integers(ctx, *table, count_name, &counts));
    for (int64_t i = 0; i < tally->size; i++) {
        NG_PASS(ng_poll_at(ctx, i));
        keys[i] = tally->entries[i].key;
        counts[i] = tally->entries[i].count;
    }
    return NETGROW_OK;
}

void ng_tally_free(struct ng_tally *tally)
{
    ng_free(tally->entries);
    ng_free(tally->spare);
    *tally = (struct ng_tally){0};
}
