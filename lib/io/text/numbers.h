/* Numbers as people and spreadsheets write them: with a decimal point or comma, and perhaps with
 * marks between the thousands. */
#ifndef NG_IO_TEXT_NUMBERS_H
#define NG_IO_TEXT_NUMBERS_H

#include "io/stream/lines.h"

enum ng_decimal {
    NG_DECIMAL_AUTO,
    NG_DECIMAL_POINT,
    NG_DECIMAL_COMMA
};

/* All that a double holds exactly. */
extern const double ng_powers_of_ten[23];

/* The numbers of one column. Unless `mark` is set, a lone mark is taken as the decimal one, and
 * what the numbers prove is kept for ng_numbers_check. Arrays are indexed by ng_decimal. */
struct ng_numbers {
    enum ng_decimal mark;
    bool proven[3];
    int64_t doubt_line[3]; /* of the first number, such as 1,234, that reads both ways */
    struct ng_excerpt doubt[3];
};

/* Whether the text, which stands on `line`, is a finite number. */
bool ng_numbers_parse(struct ng_numbers *numbers, struct ng_span text, int64_t line, double *value);

/* Fails, and ends the message with `remedy`, if a number may have been taken the wrong way. */
#define NG_DECIMAL_ADVICE "give {decimal=comma} or {decimal=point}"
netgrow_status ng_numbers_check(const struct ng_numbers *numbers, const struct ng_lines *lines,
                                const char *remedy);

/* Whether the text is a finite number with a decimal point, as programs write it. */
bool ng_plain_number(struct ng_span text, double *value);

/* Whether the text is a finite number of any spelling. */
bool ng_any_number(struct ng_span text, double *value);

#endif
