#include "refine/multiset.h"

netgrow_status ng_multiset_init(netgrow_context *ctx, struct ng_pool *pool, int64_t most,
                                struct ng_multiset *set)
{
    int64_t slots = 4;
    while (slots < 2 * most)
        slots *= 2;
    *set = (struct ng_multiset){.mask = (uint64_t)slots - 1};
    return NG_POOL_ZALLOC(ctx, pool, set->slot, slots);
}

static uint64_t place_of(const struct ng_multiset *set, uint64_t key)
{
    uint64_t place = key & set->mask;
    while (set->slot[place].count > 0 && set->slot[place].key != key)
        place = (place + 1) & set->mask;
    return place;
}

int64_t ng_multiset_add(struct ng_multiset *set, uint64_t key)
{
    struct ng_multiset_slot *slot = &set->slot[place_of(set, key)];
    set->distinct += slot->count == 0;
    set->repeated += (slot->count >= 1) + (slot->count == 1);
    *slot = (struct ng_multiset_slot){key, slot->count + 1};
    return slot->count - 1;
}

int64_t ng_multiset_count(const struct ng_multiset *set, uint64_t key)
{
    return set->slot[place_of(set, key)].count;
}

/* Moves later keys back over a hole, where a search for them would otherwise stop. */
static void close_hole(struct ng_multiset *set, uint64_t hole)
{
    for (uint64_t at = (hole + 1) & set->mask; set->slot[at].count > 0; at = (at + 1) & set->mask) {
        if (((at - set->slot[at].key) & set->mask) < ((at - hole) & set->mask))
            continue;
        set->slot[hole] = set->slot[at];
        set->slot[hole = at].count = 0;
    }
}

struct ng_equals ng_multiset_change(struct ng_multiset *set, uint64_t from, uint64_t to)
{
    uint64_t place = place_of(set, from);
    int64_t left = --set->slot[place].count;
    NG_CHECK(left >= 0);
    set->distinct -= left == 0;
    set->repeated -= (left >= 1) + (left == 1);
    if (left == 0)
        close_hole(set, place);
    return (struct ng_equals){left, ng_multiset_add(set, to)};
}
