/* Random numbers: GSL's MT19937, read a block of words at a time. */
#ifndef NG_CORE_RANDOM_H
#define NG_CORE_RANDOM_H

#include "core/text.h"

#include <gsl/gsl_rng.h>

enum {
    NG_RANDOM_BLOCK = 208
};

/* Streams from 0 up to this differ from one another under any one seed. */
#define NG_MAX_STREAM INT64_C(4294967290)

struct ng_random {
    gsl_rng gsl; /* for gsl_ran_* functions, once their arguments are checked */
    int next;
    uint32_t block[NG_RANDOM_BLOCK];
    max_align_t state[]; /* ours, because gsl_rng_alloc aborts without memory */
};

/* Refuses the number of a replicate that has no stream of its own. */
netgrow_status ng_check_replicate(netgrow_context *ctx, int64_t replicate);

/* Release with ng_free. */
netgrow_status ng_random_new(netgrow_context *ctx, uint64_t seed, int64_t stream,
                             struct ng_random **random);
void ng_random_restart(struct ng_random *random, uint64_t seed, int64_t stream);
void ng_random_refill(struct ng_random *random);

/* Values that are each exactly uniform on 0 .. bound - 1, for fewer words than ng_random_below
 * takes. `values` must have room for NG_SPARE_VALUES more than `count`. */
enum {
    NG_SPARE_VALUES = 2
};

void ng_random_fill_below(struct ng_random *random, int64_t bound, int count, int64_t *values);

/* Fills `order` with 0 .. count - 1, each arrangement being as likely. */
netgrow_status ng_random_order(netgrow_context *ctx, struct ng_random *random, int32_t count,
                               int32_t *order);

/* An unrelated seed for another stage of the same job. */
uint64_t ng_derive_seed(uint64_t seed, uint64_t stage);

static inline uint32_t ng_random_word(struct ng_random *random)
{
    if (__builtin_expect(random->next == NG_RANDOM_BLOCK, 0))
        ng_random_refill(random);
    return random->block[random->next++];
}

static inline uint64_t ng_random_two_words(struct ng_random *random)
{
    uint64_t high = ng_random_word(random);
    return high << 32 | ng_random_word(random);
}

/* Exactly uniform on 0 .. bound - 1, for bound >= 1 (Lemire's multiply and reject). */
static inline int64_t ng_random_below(struct ng_random *random, int64_t bound)
{
    NG_CHECK(bound >= 1);
    if (__builtin_expect(bound <= UINT32_MAX, 1)) {
        uint32_t narrow = (uint32_t)bound;
        for (;;) {
            uint64_t product = (uint64_t)ng_random_word(random) * narrow;
            if ((uint32_t)product >= narrow || (uint32_t)product >= -narrow % narrow)
                return (int64_t)(product >> 32);
        }
    }
    for (uint64_t wide = (uint64_t)bound;;) {
        ng_uint128 product = (ng_uint128)ng_random_two_words(random) * wide;
        if ((uint64_t)product >= wide || (uint64_t)product >= -wide % wide)
            return (int64_t)(product >> 64);
    }
}

/* Uniform on [0, 1), with 53 random bits. */
static inline double ng_random_unit(struct ng_random *random)
{
    return (double)(int64_t)(ng_random_two_words(random) >> 11) * 0x1p-53;
}

/* True with probability p. The first word decides, unless p falls within its 2^-32 slice. */
static inline bool ng_random_chance(struct ng_random *random, double p)
{
    double excess = p * 0x1p32 - ng_random_word(random);
    if (__builtin_expect(excess * (1 - excess) > 0, 0))
        return ng_random_unit(random) < excess;
    return excess >= 1;
}

#endif
