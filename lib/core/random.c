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
