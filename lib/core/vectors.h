/*
 * Vector code that is written once and compiled for up to three widths: 16 bytes, which every
 * processor has; the 32 of AVX2 where NG_WIDE is defined before this header; and the 64 of AVX-512
 * where NG_WIDEST is. All do the same operations of IEEE 754 on each lane, so they give the same
 * bits. Take the wider code if ng_has_wide_vectors() or ng_has_widest_vectors().
 */
#ifndef NG_CORE_VECTORS_H
#define NG_CORE_VECTORS_H

#include "core/context.h"

#include <math.h>

#if defined(NG_WIDEST) && defined(__x86_64__)
#include <immintrin.h>
#define NG_VECTOR_BYTES 64
#define NG_VECTORIZED __attribute__((target("avx512f,avx512dq")))
#elif defined(NG_WIDE) && defined(__x86_64__)
#define NG_VECTOR_BYTES 32
#define NG_VECTORIZED __attribute__((target("avx2")))
#else
#define NG_VECTOR_BYTES 16
#define NG_VECTORIZED
#endif

/* For a copy of plain code that may use the instructions of ng_has_wide_vectors(). */
#ifdef __x86_64__
#define NG_WITH_WIDE_VECTORS __attribute__((target("avx2,popcnt")))
#else
#define NG_WITH_WIDE_VECTORS
#endif

static inline bool ng_has_wide_vectors(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

static inline bool ng_has_widest_vectors(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq");
#else
    return false;
#endif
}

#define NG_VECTOR_INLINE static NG_INLINE NG_VECTORIZED
#define NG_UNROLLED _Pragma("GCC unroll 8")

/* They may stand anywhere in an array of their elements. */
#define NG_VECTOR __attribute__((vector_size(NG_VECTOR_BYTES), aligned(4), may_alias))
typedef double ng_doubles NG_VECTOR;
typedef float ng_floats NG_VECTOR;
typedef uint32_t ng_words NG_VECTOR;
typedef int32_t ng_integers NG_VECTOR;
typedef uint64_t ng_long_words NG_VECTOR;

enum {
    NG_DOUBLES = NG_VECTOR_BYTES / sizeof(double),
    NG_FLOATS = NG_VECTOR_BYTES / sizeof(float)
};

/* Of a mask from a comparison: `a` in the lanes where it holds, and `b` in the others. */
#define NG_CHOOSE(type, mask, a, b)                                                                \
    ((type)(((ng_words)(mask) & (ng_words)(a)) | (~(ng_words)(mask) & (ng_words)(b))))

NG_VECTOR_INLINE ng_doubles ng_all_doubles(double value)
{
    return value - (ng_doubles){0};
}

NG_VECTOR_INLINE ng_floats ng_all_floats(float value)
{
    return value - (ng_floats){0};
}

NG_VECTOR_INLINE ng_doubles ng_abs_doubles(ng_doubles a)
{
    return (ng_doubles)((ng_long_words)a & INT64_MAX);
}

NG_VECTOR_INLINE ng_floats ng_abs_floats(ng_floats a)
{
    return (ng_floats)((ng_words)a & INT32_MAX);
}

/* C has no operator for these, and compilers do not find the instructions by themselves. */
#if NG_VECTOR_BYTES == 32
#define NG_X86(operation) __builtin_ia32_##operation##256
#elif defined(__x86_64__)
#define NG_X86(operation) __builtin_ia32_##operation
#endif

#if NG_VECTOR_BYTES == 64
#define ng_min_doubles _mm512_min_pd
#define ng_max_doubles _mm512_max_pd
#define ng_min_floats _mm512_min_ps
#define ng_max_floats _mm512_max_ps
#define ng_sqrt_floats _mm512_sqrt_ps
#define ng_any_lane(mask) (_mm512_movepi32_mask((__m512i)(mask)) != 0)
#elif defined(NG_X86)
#define ng_any_lane(mask) (NG_X86(movmskps)((ng_floats)(mask)) != 0)
#define ng_min_doubles NG_X86(minpd)
#define ng_max_doubles NG_X86(maxpd)
#define ng_min_floats NG_X86(minps)
#define ng_max_floats NG_X86(maxps)
#define ng_sqrt_floats NG_X86(sqrtps)
#else
#define ng_min_doubles(a, b) NG_CHOOSE(ng_doubles, (a) < (b), a, b)
#define ng_max_doubles(a, b) NG_CHOOSE(ng_doubles, (a) > (b), a, b)
#define ng_min_floats(a, b) NG_CHOOSE(ng_floats, (a) < (b), a, b)
#define ng_max_floats(a, b) NG_CHOOSE(ng_floats, (a) > (b), a, b)

NG_VECTOR_INLINE bool ng_any_lane(ng_words mask)
{
    return (((ng_long_words)mask)[0] | ((ng_long_words)mask)[1]) != 0;
}

NG_VECTOR_INLINE ng_floats ng_sqrt_floats(ng_floats a)
{
#ifdef __aarch64__
    __asm__("fsqrt %0.4s, %0.4s" : "+w"(a));
#else
    for (int i = 0; i < NG_FLOATS; i++)
        a[i] = sqrtf(a[i]);
#endif
    return a;
}
#endif

/*
 * e^x as the fraction above / below, which leaves the one division to the caller. With x = k ln 2 +
 * r, it is 2^k times a Pade approximant of e^r, (even + odd) / (even - odd). Adding 1.5 times a
 * large power of two rounds to a whole k, and leaves k in the low bits.
 */

/* For |x| <= 600, to 2e-15. */
NG_VECTOR_INLINE ng_doubles ng_exp_doubles(ng_doubles x, ng_doubles *below)
{
    ng_doubles rounded = x * M_LOG2E + 0x1.8p52, k = rounded - 0x1.8p52;
    ng_doubles r = x - k * 0x1.62e42feep-1 - k * 0x1.a39ef35793c76p-33, square = r * r;
    ng_doubles even = 30240 + square * (3360 + square * 30);
    ng_doubles odd = r * (15120 + square * (420 + square));
    *below = even - odd;
    return (ng_doubles)((ng_long_words)(even + odd) + ((ng_long_words)rounded << 52));
}

/* For |x| <= 70, to 1e-7 (1 + |x|). */
NG_VECTOR_INLINE ng_floats ng_exp_floats(ng_floats x, ng_floats *below)
{
    ng_floats rounded = x * (float)M_LOG2E + 0x1.8p23F;
    ng_floats r = x - (rounded - 0x1.8p23F) * (float)M_LN2, square = r * r;
    ng_floats even = 120 + square * 12, odd = r * (60 + square);
    *below = even - odd;
    return (ng_floats)((ng_words)(even + odd) + ((ng_words)rounded << 23));
}

#endif
