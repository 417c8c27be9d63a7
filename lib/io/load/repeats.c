/* Merging identical rows while a file is read, so that memory follows its distinct edges. */
#include "io/load/load.h"

enum {
    SAMPLE_BITS = 12,
    SAMPLED = 512 /* of the rows of a draft, if all are distinct */
};

static uint64_t hash_of(const struct ng_draft *draft, int64_t i)
{
    uint64_t weight = 0, ends = (uint64_t)draft->source[i] << 32 | (uint32_t)draft->target[i];
    if (draft->data.weight)
        memcpy(&weight, &draft->data.weight[i], sizeof weight);
    ng_uint128 product = (ng_uint128)(ends ^ UINT64_C(0xD6E8FEB86659FD93)) *
                         (UINT64_C(0x9E3779B97F4A7C15) ^ weight << 1);
    return ((uint64_t)product ^ (uint64_t)(product >> 64)) * UINT64_C(0x9E3779B97F4A7C15);
}

/* Rows are sampled by their hash, so the copies of one are all in the sample or all out of it. */
static bool is_mostly_repeats(const struct ng_draft *draft)
{
    bool seen[1 << SAMPLE_BITS] = {false};
    uint64_t threshold = UINT64_MAX / (uint64_t)draft->count * SAMPLED;
    int distinct = 0;
    for (int64_t i = 0; i < draft->count && 2 * distinct < SAMPLED; i++) {
        uint64_t hash = hash_of(draft, i);
        if (hash < threshold) {
            bool *slot = &seen[hash >> 16 & (NG_LENGTH(seen) - 1)];
            distinct += !*slot;
            *slot = true;
        }
    }
    return 2 * distinct < SAMPLED;
}

/* `slots` holds one more than the place of each kept row, and has an empty one for certain. */
static netgrow_status merge(struct ng_load *load, int64_t *slots, int64_t slot_count)
{
    struct ng_draft *draft = &load->draft;
    int64_t kept = 0;
    for (int64_t i = 0; i < draft->count; i++) {
        struct ng_edge edge = ng_draft_edge(draft, i);
        int64_t at = (int64_t)((ng_uint128)hash_of(draft, i) * (uint64_t)slot_count >> 64);
        NG_PASS(ng_poll_at(load->ctx, i));
        for (; slots[at]; at = (at + 1) % slot_count) {
            struct ng_edge earlier = ng_draft_edge(draft, slots[at] - 1);
            if (earlier.source == edge.source && earlier.target == edge.target &&
                ng_have_same_values(&earlier, &edge) &&
                (int64_t)earlier.repeats + edge.repeats < INT32_MAX - 1)
                break;
        }
        if (slots[at]) {
            draft->data.repeats[slots[at] - 1] += edge.repeats + 1;
        } else {
            ng_draft_set(draft, kept, &edge);
            slots[at] = ++kept;
        }
    }
    load->merged_rows += draft->count - kept;
    draft->count = kept;
    return NETGROW_OK;
}

netgrow_status ng_merge_repeated_rows(struct ng_load *load)
{
    const int64_t fewest_rows = 1 << 16; /* fewer take too little memory to matter */
    struct ng_draft *draft = &load->draft;
    if (draft->count < fewest_rows || !is_mostly_repeats(draft))
        return NETGROW_OK;
    netgrow_status status;
    int64_t *slots, slot_count = draft->count + draft->count / 4;
    NG_TRY(NG_ZALLOC(load->ctx, slots, slot_count));
    if (!draft->data.repeats)
        NG_TRY(NG_ZALLOC(load->ctx, draft->data.repeats, draft->capacity));
    NG_TRY(merge(load, slots, slot_count));
    /* Room for half as many again keeps the merging linear. */
    NG_TRY(ng_draft_reserve(load->ctx, draft, draft->count + draft->count / 2));
done:
    ng_free(slots);
    return status;
}
