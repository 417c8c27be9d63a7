/* Counting equal sets of nodes as they change. A set goes by the sum of its members' codes. */
#ifndef NG_REFINE_MULTISET_H
#define NG_REFINE_MULTISET_H

#include "core/pool.h"

struct ng_multiset {
    struct ng_multiset_slot {
        uint64_t key;
        int64_t count; /* 0 if the slot is free */
    } * slot;
    uint64_t mask;
    int64_t distinct, repeated; /* keys, and items whose key is another's too */
};

/* For up to `most` items at a time. */
netgrow_status ng_multiset_init(netgrow_context *ctx, struct ng_pool *pool, int64_t most,
                                struct ng_multiset *set);

/* Gives how many items had the key already. */
int64_t ng_multiset_add(struct ng_multiset *set, uint64_t key);

int64_t ng_multiset_count(const struct ng_multiset *set, uint64_t key);

/* How many other items have the old key, and the new one. */
struct ng_equals {
    int64_t left, joined;
};

/* Turns one item that has the key `from` into one with `to`. */
struct ng_equals ng_multiset_change(struct ng_multiset *set, uint64_t from, uint64_t to);

#endif
