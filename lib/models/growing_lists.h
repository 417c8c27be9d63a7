/* Many growing lists of int32_t in one pool. */
#ifndef NG_MODELS_GROWING_LISTS_H
#define NG_MODELS_GROWING_LISTS_H

#include "core/random.h"

struct ng_list {
    int64_t start;
    int32_t length, room;
};

/* Zeroed, it may be freed. */
struct ng_lists {
    struct ng_list *list;
    int32_t *pool;
    int64_t used, capacity;
};

netgrow_status ng_lists_init(netgrow_context *ctx, struct ng_lists *lists, int64_t count);
netgrow_status ng_lists_enlarge(netgrow_context *ctx, struct ng_lists *lists, int64_t which);
void ng_lists_free(struct ng_lists *lists);

static inline int32_t ng_list_length(const struct ng_lists *lists, int64_t which)
{
    return lists->list[which].length;
}

/* Valid until the next push on any of the lists. */
static inline int32_t *ng_list_items(const struct ng_lists *lists, int64_t which)
{
    return lists->pool + lists->list[which].start;
}

static inline netgrow_status ng_list_push(netgrow_context *ctx, struct ng_lists *lists,
                                          int64_t which, int32_t item)
{
    struct ng_list *list = &lists->list[which];
    if (list->length == list->room)
        NG_PASS(ng_lists_enlarge(ctx, lists, which));
    lists->pool[list->start + list->length++] = item;
    return NETGROW_OK;
}

/* A uniform item of a list, or -1 if it is empty. */
static inline int32_t ng_list_any(const struct ng_lists *lists, int64_t which,
                                  struct ng_random *random)
{
    int32_t count = ng_list_length(lists, which);
    return count > 0 ? ng_list_items(lists, which)[count > 1 ? ng_random_below(random, count) : 0]
                     : -1;
}

/* The first place of an item, or -1. */
static inline int32_t ng_list_find(const struct ng_lists *lists, int64_t which, int32_t item)
{
    const int32_t *items = ng_list_items(lists, which);
    for (int32_t i = 0; i < ng_list_length(lists, which); i++)
        if (items[i] == item)
            return i;
    return -1;
}

#endif
