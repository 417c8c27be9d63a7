#include "core/text.h"

#include "core/platform.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The C locale is a static object in glibc and musl, so this neither allocates nor fails. */
static locale_t enter_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void leave_c_locale(locale_t previous)
{
    freelocale(uselocale(previous));
}

int ng_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    locale_t previous = enter_c_locale();
    int length = vsnprintf(buffer, size, format, arguments);
    leave_c_locale(previous);
    return length;
}

int ng_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = ng_vformat(buffer, size, format, arguments);
    va_end(arguments);
    return length;
}

void ng_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    ng_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

/* digits / 10^decimals, without zeros at the end of its fraction. */
static struct ng_number_text decimal_text(bool is_negative, uint64_t digits, int decimals)
{
    struct ng_number_text number = {""};
    char reversed[sizeof number.text], *next = number.text;
    int length = 0;
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    for (; digits > 0 || length <= decimals; digits /= 10)
        reversed[length++] = (char)('0' + digits % 10);
    if (is_negative)
        *next++ = '-';
    while (length > 0) {
        if (length == decimals)
            *next++ = '.';
        *next++ = reversed[--length];
    }
    return number;
}

/*
 * What ng_real_text gets from printf and strtod, for the sizes that have no exponent, in integers.
 * The value is m 2^e, so 10^k times it is m 5^k / 2^shift exactly, and the next double is 5^k away
 * in those units. Digits read back if they are nearer than half of that. The gap below a power of
 * two is smaller, but all of those in this range have 15 digits or fewer.
 */
static struct ng_number_text plain_real_text(double value)
{
    static const double powers[] = {1e14, 1e13, 1e12, 1e11, 1e10, 1e9,  1e8,  1e7,  1e6, 1e5,
                                    1e4,  1e3,  1e2,  1e1,  1,    1e-1, 1e-2, 1e-3, 1e-4};
    int exponent, k = 2; /* the decimals of 17 digits */
    uint64_t mantissa = (uint64_t)(frexp(fabs(value), &exponent) * 0x1p53), gap = 25;
    for (; fabs(value) < powers[k - 2]; k++)
        gap *= 5;
    int shift = 53 - exponent - k;
    ng_uint128 exact = (ng_uint128)mantissa * gap;
    for (uint64_t dropped = 100, decimals = k - 2;; dropped /= 10, decimals++) {
        uint64_t digits = (uint64_t)(exact >> shift) / dropped, unit = dropped << shift;
        uint64_t rest = (uint64_t)(exact - (ng_uint128)digits * unit);
        bool rounds_up = 2 * rest + digits % 2 > unit;
        if (dropped == 1 || 2 * (rounds_up ? unit - rest : rest) < gap)
            return decimal_text(value < 0, digits + rounds_up, (int)decimals);
    }
}

struct ng_number_text ng_real_text(double value)
{
    if (fabs(value) >= 1e-4 && fabs(value) < 1e15)
        return plain_real_text(value);
    struct ng_number_text number = {"nan"};
    double read_back = NAN;
    for (int digits = 15; digits <= 17 && !isnan(value) && read_back != value; digits++) {
        ng_format(number.text, sizeof number.text, "%.*g", digits, value);
        ng_parse_real(number.text, &read_back);
    }
    return number;
}

struct ng_number_text ng_count_text(ng_uint128 count)
{
    struct ng_number_text number;
    char *first = number.text + sizeof number.text;
    *--first = '\0';
    do {
        *--first = (char)('0' + (int)(count % 10));
        count /= 10;
    } while (count > 0);
    memmove(number.text, first, strlen(first) + 1);
    return number;
}

bool ng_parse_real(const char *text, double *value)
{
    /* strtod would also take leading blanks, hexadecimal and nan(...). */
    if (text[0] == '\0' || strpbrk(text, " \t\n\v\f\rxX("))
        return false;
    char *end;
    locale_t previous = enter_c_locale();
    double parsed = strtod(text, &end);
    leave_c_locale(previous);
    if (*end != '\0')
        return false;
    *value = parsed;
    return true;
}

bool ng_same_word(const char *a, const char *b)
{
    for (; ng_lower(*a) == ng_lower(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

bool ng_is_utf8(const char *text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)text;
    while (*at) {
        uint32_t code = *at++;
        if (code < 0x80)
            continue;
        if (code < 0xC0 || code >= 0xF8)
            return false;
        int following = 1 + (code >= 0xE0) + (code >= 0xF0);
        code &= 0x3FU >> following;
        for (int i = 0; i < following; i++) {
            if ((*at & 0xC0) != 0x80)
                return false;
            code = code << 6 | (*at++ & 0x3F);
        }
        if (code < smallest[following] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
            return false;
    }
    return true;
}

void ng_make_printable(char *text)
{
    for (bool is_utf8 = ng_is_utf8(text); *text; text++)
        memset(text, '?', (size_t)ng_control_length(text, is_utf8));
}

bool ng_is_formula(const char *text)
{
    double number;
    if (text[0] == '+' || text[0] == '-')
        return text[strspn(text, "+-")] != '\0' &&
               !(ng_parse_real(text, &number) && isfinite(number));
    return text[0] != '\0' && strchr("=@\t\r", text[0]);
}
