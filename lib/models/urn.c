#include "models/urn.h"

#include "core/memory.h"

/* Rounding up at most doubles the total, which then still fits. */
#define MAX_TOTAL (INT64_C(1) << 61)

netgrow_status ng_urn_init(netgrow_context *ctx, struct ng_urn *urn, int32_t count)
{
    NG_PASS(NG_ZALLOC(ctx, urn->item, count));
    return ng_lists_init(ctx, &urn->shelves, NG_URN_SHELVES);
}

static int highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

static int shelf_of(int64_t weight)
{
    return weight == 0 ? -1 : highest_bit(2 * (uint64_t)weight - 1);
}

static void take_off(struct ng_urn *urn, int32_t item, int shelf)
{
    int32_t *items = ng_list_items(&urn->shelves, shelf);
    int32_t last = items[--urn->shelves.list[shelf].length];
    urn->item[last].place = urn->item[item].place;
    items[urn->item[item].place] = last;
    urn->rounded_total -= INT64_C(1) << shelf;
    if (ng_list_length(&urn->shelves, shelf) == 0)
        urn->occupied &= ~(UINT64_C(1) << shelf);
}

netgrow_status ng_urn_set(netgrow_context *ctx, struct ng_urn *urn, int32_t item, int64_t weight)
{
    int64_t old = urn->item[item].weight;
    if (weight - old > MAX_TOTAL - urn->total)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT,
                       "the weights of attachment pass 2^61; grow fewer nodes");
    urn->item[item].weight = weight;
    urn->total += weight - old;
    int from = shelf_of(old), to = shelf_of(weight);
    if (from == to)
        return NETGROW_OK;
    if (from >= 0)
        take_off(urn, item, from);
    if (to < 0)
        return NETGROW_OK;
    urn->item[item].place = ng_list_length(&urn->shelves, to);
    urn->rounded_total += INT64_C(1) << to;
    urn->occupied |= UINT64_C(1) << to;
    return ng_list_push(ctx, &urn->shelves, to, item);
}

/* One item often has most of the weight. Alone on the top shelf, it counts for just what it has. */
int32_t ng_urn_draw(const struct ng_urn *urn, struct ng_random *random, int64_t *within)
{
    int top = highest_bit(urn->occupied);
    int32_t giant = ng_list_items(&urn->shelves, top)[0];
    bool alone = ng_list_length(&urn->shelves, top) == 1;
    int64_t own = alone ? urn->item[giant].weight : 0, skipped = (int64_t)alone << top;
    for (;;) {
        int64_t point = *within = ng_random_below(random, urn->rounded_total - skipped + own);
        if (point < own)
            return giant;
        point -= own;
        int shelf;
        for (uint64_t rest = urn->occupied ^ skipped;; rest ^= UINT64_C(1) << shelf) {
            shelf = highest_bit(rest);
            int64_t span = (int64_t)ng_list_length(&urn->shelves, shelf) << shelf;
            if (point < span)
                break;
            point -= span;
        }
        int32_t item = ng_list_items(&urn->shelves, shelf)[point >> shelf];
        *within = point & ((INT64_C(1) << shelf) - 1);
        if (*within < urn->item[item].weight)
            return item;
    }
}

void ng_urn_free(struct ng_urn *urn)
{
    ng_free(urn->item);
    ng_lists_free(&urn->shelves);
}
