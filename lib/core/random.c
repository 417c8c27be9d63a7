#include "core/random.h"

#include "core/memory.h"

#include <inttypes.h>

netgrow_status ng_check_replicate(netgrow_context *ctx, int64_t replicate)
{
    if (replicate >= 0 && replicate <= NG_MAX_STREAM)
        return NETGROW_OK;
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "the replicate is %" PRId64 ", and must be from 0 to %" PRId64, replicate,
                   NG_MAX_STREAM);
}

netgrow_status ng_random_new(netgrow_context *ctx, uint64_t seed, int64_t stream,
                             struct ng_random **random)
{
    struct ng_random *made = ng_allocate(ctx, 1, sizeof *made + gsl_rng_mt19937->size, false);
    NG_PASS(ng_allocated(made));
    made->gsl = (gsl_rng){gsl_rng_mt19937, made->state};
    ng_random_restart(made, seed, stream);
    *random = made;
    return NETGROW_OK;
}

/* The output function of SplitMix64: a bijection that spreads every bit over all the others. */
static uint64_t scramble(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    x = (x ^ x >> 27) * UINT64_C(0x94D049BB133111EB);
    return x ^ x >> 31;
}

uint64_t ng_derive_seed(uint64_t seed, uint64_t stage)
{
    return scramble(scramble(seed) + (stage + 1) * UINT64_C(0x9E3779B97F4A7C15));
}

/* GSL keeps 32 bits of a seed and treats 0 as 4357. The seed picks a line modulo a prime, which
 * sends distinct streams to distinct values from 1 to that prime. */
void ng_random_restart(struct ng_random *random, uint64_t seed, int64_t stream)
{
    const uint64_t prime = NG_MAX_STREAM + 1;
    uint64_t slope = 1 + ng_derive_seed(seed, 0) % (prime - 1);
    uint64_t intercept = ng_derive_seed(seed, 1) % prime;
    gsl_rng_set(&random->gsl, 1 + (slope * ((uint64_t)stream % prime) + intercept) % prime);
    random->next = NG_RANDOM_BLOCK;
}

void ng_random_refill(struct ng_random *random)
{
    unsigned long (*get)(void *) = random->gsl.type->get;
    for (int i = 0; i < NG_RANDOM_BLOCK; i++)
        random->block[i] = (uint32_t)get(random->state);
    random->next = 0;
}

/* Words are costly, so a small bound gets two values from one, and a middling one three from two.
 * They are the digits of one value below bound^2 or bound^3, drawn by Lemire's multiply and reject.
 * At these limits, a quarter and a sixteenth of the draws are rejected at most. */
enum {
    TWO_A_WORD = 1 << 15,
    THREE_IN_TWO_WORDS = 1 << 20
};

static void fill_in_twos(struct ng_random *random, uint32_t bound, int count, int64_t *values)
{
    uint32_t range = bound * bound, surplus = -range % range;
    for (int i = 0; i < count;) {
        uint64_t first = (uint64_t)ng_random_word(random) * bound;
        uint64_t second = (first & UINT32_MAX) * bound;
        values[i] = (int64_t)(first >> 32);
        values[i + 1] = (int64_t)(second >> 32);
        i += (uint32_t)second >= surplus ? 2 : 0;
    }
}

static void fill_in_threes(struct ng_random *random, uint64_t bound, int count, int64_t *values)
{
    uint64_t range = bound * bound * bound, surplus = -range % range;
    for (int i = 0; i < count;) {
        uint64_t rest = ng_random_two_words(random);
        for (int digit = 0; digit < 3; digit++) {
            ng_uint128 product = (ng_uint128)rest * bound;
            values[i + digit] = (int64_t)(product >> 64);
            rest = (uint64_t)product;
        }
        i += rest >= surplus ? 3 : 0;
    }
}

void ng_random_fill_below(struct ng_random *random, int64_t bound, int count, int64_t *values)
{
    NG_CHECK(bound >= 1);
    if (bound <= TWO_A_WORD)
        fill_in_twos(random, (uint32_t)bound, count, values);
    else if (bound <= THREE_IN_TWO_WORDS)
        fill_in_threes(random, bound, count, values);
    else
        for (int i = 0; i < count; i++)
            values[i] = ng_random_below(random, bound);
}

netgrow_status ng_random_order(netgrow_context *ctx, struct ng_random *random, int32_t count,
                               int32_t *order)
{
    for (int32_t i = 0; i < count; i++) {
        NG_PASS(ng_poll_at(ctx, i + 1));
        int64_t place = ng_random_below(random, i + 1);
        order[i] = place < i ? order[place] : i;
        order[place] = i;
    }
    return NETGROW_OK;
}
