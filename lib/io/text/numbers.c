#include "io/text/numbers.h"

#include "core/spelling.h"

#include <math.h>

enum {
    LONGEST = 400,    /* the largest double, written out, has 309 digits */
    MOST_DIGITS = 19, /* fit in 64 bits */
    MOST_PLACES = 27  /* so does 5 to this power */
};

const double ng_powers_of_ten[] = {1,    1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static double power_of_two(int exponent)
{
    uint64_t bits = (uint64_t)(1023 + exponent) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

/* digits / 10^places, rounded as strtod rounds it. A quotient of two exact doubles is. Otherwise
 * the quotient is taken to 62 bits, of which the last tells whether anything remains. */
static double scale_down(uint64_t digits, int places)
{
    const int exact = NG_MIN(places, NG_LENGTH(ng_powers_of_ten) - 1);
    if (digits == 0 || (digits >> 53 == 0 && places == exact))
        return (double)(int64_t)digits / ng_powers_of_ten[exact];
    uint64_t five = (uint64_t)(int64_t)(ng_powers_of_ten[exact] * power_of_two(-exact));
    for (int i = exact; i < places; i++)
        five *= 5;
    int up = __builtin_clzll(digits), down = __builtin_clzll(five);
    ng_uint128 dividend = (ng_uint128)(digits << up) << 62;
    uint64_t quotient = (uint64_t)(dividend / (five << down));
    quotient |= (ng_uint128)quotient * (five << down) != dividend;
    return (double)(int64_t)quotient * power_of_two(down - up - 62 - places);
}

/* Appends a run of digits to a number, which wraps if there are too many. */
static inline const char *take_digits(const char *at, const char *end, uint64_t *number)
{
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    const uint64_t each = UINT64_C(0x0101010101010101);
    for (uint64_t x; end - at >= 8; at += 8) {
        memcpy(&x, at, sizeof x);
        x ^= '0' * each;
        if ((x | (x + 6 * each)) & 0xF0 * each)
            break;
        x = (10 * x + (x >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
        x = (100 * x + (x >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
        *number = 100000000 * *number + (uint32_t)(10000 * x + (x >> 32));
    }
#endif
    for (; at < end && ng_is_digit(*at); at++)
        *number = 10 * *number + (uint64_t)(*at - '0');
    return at;
}

static int64_t leading_zeros(struct ng_span number)
{
    int64_t zeros = 0;
    for (size_t i = 0; i < number.length && (number.text[i] == '0' || number.text[i] == '.'); i++)
        zeros += number.text[i] == '0';
    return zeros;
}

/* Takes nearly all that programs write, several times as fast as strtod. */
static bool parse_usual(struct ng_span text, double *value)
{
    const char *end = text.text + text.length, *first = text.text + (text.text[0] == '-');
    uint64_t digits = 0, exponent = 0;
    const char *point = take_digits(first, end, &digits), *at = point;
    if (at < end && *at == '.')
        at = take_digits(at + 1, end, &digits);
    int64_t places = at > point ? at - point - 1 : 0, count = point - first + places;
    if (count == 0 || (text.length > MOST_DIGITS &&
                       count - leading_zeros(ng_span_between(first, at)) > MOST_DIGITS))
        return false;
    if (end - at >= 3 && end - at <= 5 && ng_lower(*at) == 'e' && (at[1] == '-' || at[1] == '+')) {
        bool is_small = at[1] == '-';
        at = take_digits(at + 2, end, &exponent);
        places += is_small ? (int64_t)exponent : -(int64_t)exponent;
    }
    if (at < end || places < 0 || places > MOST_PLACES)
        return false;
    double size = scale_down(digits, (int)places);
    *value = text.text[0] == '-' ? -size : size;
    return true;
}

bool ng_plain_number(struct ng_span text, double *value)
{
    if (text.length == 0 || text.length >= LONGEST)
        return false;
    if (parse_usual(text, value))
        return true;
    if (ng_is_letter(text.text[0]))
        return false;
    char copy[LONGEST];
    memcpy(copy, text.text, text.length);
    copy[text.length] = '\0';
    double parsed;
    if (!ng_parse_real(copy, &parsed) || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}

static size_t count_digits(struct ng_span text)
{
    size_t count = 0;
    while (count < text.length && ng_is_digit(text.text[count]))
        count++;
    return count;
}

/* The length of the mark before a group of thousands, if the text starts with both. */
static size_t thousands_mark(struct ng_span text, enum ng_decimal decimal)
{
    const char *const marks[] = {decimal == NG_DECIMAL_COMMA ? "." : ",", " ", "'", "\xC2\xA0",
                                 "\xE2\x80\xAF"};
    for (int i = 0; i < NG_LENGTH(marks); i++)
        if (ng_span_starts(text, marks[i]) &&
            count_digits(ng_span_after(text, strlen(marks[i]))) == 3)
            return strlen(marks[i]);
    return 0;
}

/* Respells the number as a program would, and parses that. */
static bool parse_with(struct ng_span text, enum ng_decimal decimal, double *value)
{
    char plain[LONGEST];
    size_t length = 0;
    if (text.length == 0 || text.length >= LONGEST || text.text[text.length - 1] == ',')
        return false;
    /* Spreadsheets also write -0.2 as (0.2) and as 0.2-. */
    char first = text.text[0], last = text.text[text.length - 1];
    bool closed =
        text.length > 1 && (first == '(' ? last == ')' : last == '-' && ng_is_digit(first));
    size_t lead = ng_span_starts(text, "\xE2\x88\x92")
                      ? 3
                      : first == '-' || first == '+' || (first == '(' && closed);
    text = (struct ng_span){text.text + lead, text.length - lead - closed};
    if (lead > 0 || closed)
        plain[length++] = first == '+' ? '+' : '-';
    size_t digits = count_digits(text), mark;
    bool grouped = digits >= 1 && digits <= 3 && text.text[0] != '0';
    do {
        memcpy(plain + length, text.text, digits);
        length += digits;
        text = ng_span_after(text, digits);
        mark = grouped ? thousands_mark(text, decimal) : 0;
        text = ng_span_after(text, mark);
        digits = 3;
    } while (mark > 0);

    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] == (decimal == NG_DECIMAL_COMMA ? '.' : ','))
            return false;
        plain[length++] = (char)(text.text[i] == ',' ? '.' : text.text[i]);
    }
    return ng_plain_number((struct ng_span){plain, length}, value);
}

bool ng_numbers_parse(struct ng_numbers *numbers, struct ng_span text, int64_t line, double *value)
{
    if (numbers->mark != NG_DECIMAL_AUTO)
        return parse_with(text, numbers->mark, value);
    bool plain = ng_plain_number(text, value);
    if (plain && (numbers->proven[NG_DECIMAL_POINT] || !memchr(text.text, '.', text.length)))
        return true;

    double by_point = 0, by_comma = 0;
    bool point = parse_with(text, NG_DECIMAL_POINT, &by_point);
    bool comma = parse_with(text, NG_DECIMAL_COMMA, &by_comma);
    if (!point && !comma)
        return false;
    enum ng_decimal taken = plain || !comma ? NG_DECIMAL_POINT : NG_DECIMAL_COMMA;
    *value = taken == NG_DECIMAL_POINT ? by_point : by_comma;
    if (point != comma) {
        numbers->proven[taken] = true;
    } else if (by_point != by_comma && numbers->doubt_line[taken] == 0) {
        numbers->doubt_line[taken] = line;
        numbers->doubt[taken] = ng_excerpt(text);
    }
    return true;
}

netgrow_status ng_numbers_check(const struct ng_numbers *numbers, const struct ng_lines *lines,
                                const char *remedy)
{
    bool commas = numbers->proven[NG_DECIMAL_COMMA] && !numbers->proven[NG_DECIMAL_POINT];
    enum ng_decimal suspect = commas ? NG_DECIMAL_POINT : NG_DECIMAL_COMMA;
    if (numbers->doubt_line[suspect] == 0)
        return NETGROW_OK;
    return NG_FAIL_AT(lines, numbers->doubt_line[suspect], NETGROW_ERROR_FORMAT,
                      "'%s' is ambiguous: its %s may mark decimals or thousands; %s",
                      numbers->doubt[suspect].text, commas ? "point" : "comma",
                      ng_spell(lines->ctx, remedy).text);
}

bool ng_any_number(struct ng_span text, double *value)
{
    return ng_plain_number(text, value) || parse_with(text, NG_DECIMAL_COMMA, value) ||
           parse_with(text, NG_DECIMAL_POINT, value);
}
