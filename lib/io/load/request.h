/* What the caller of a read asked for. */
#ifndef NG_IO_LOAD_REQUEST_H
#define NG_IO_LOAD_REQUEST_H

#include "graph/births.h"
#include "io/text/numbers.h"

enum {
    NG_MOST_CONDITIONS = 16,
    NG_MOST_SIGN_CODES = 16
};

enum ng_answer {
    NG_AUTO,
    NG_YES,
    NG_NO
};

/* How reactions become edges. */
enum ng_reaction_recipe {
    NG_PAIRS,
    NG_MAIN_PAIRS,
    NG_CLIQUES
};

/* COLUMN=VALUE, or COLUMN!=VALUE if negated. */
struct ng_condition {
    struct ng_span column, value;
    bool negated;
};

struct ng_sign_code {
    struct ng_span text;
    int8_t sign;
};

/* Texts are NULL, and the separator and `top` are 0, where nothing was asked. */
struct ng_request {
    const struct ng_format *format;
    char separator;
    enum ng_decimal decimal;
    enum ng_answer header, directed, merge_case, zeros_absent, na_missing, target_lists;
    const char *source_column, *target_column, *sign_column, *weight_column, *drop;
    enum ng_reaction_recipe recipe;
    bool transpose, keep_all, keeps_currency, keeps_compartments, keeps_biomass;
    bool literal_names; /* a format has said so: even - and N/A are names */
    bool is_ranking;    /* every value is a weight, 0 and 1 too, and every row needs one */
    double min_weight;  /* NaN for none */
    int64_t top;
    int condition_count, sign_code_count;
    struct ng_condition conditions[NG_MOST_CONDITIONS];
    struct ng_sign_code sign_codes[NG_MOST_SIGN_CODES];
};

static inline bool ng_asks_for_ends(const struct ng_request *request)
{
    return request->source_column || request->target_column;
}

/* For files that a program has written, in which each cell is just what it seems. */
static inline void ng_take_names_literally(struct ng_request *request)
{
    request->literal_names = true;
    request->na_missing = request->na_missing == NG_AUTO ? NG_NO : request->na_missing;
    request->target_lists = request->target_lists == NG_AUTO ? NG_NO : request->target_lists;
}

/* Of an option of text, which may be NULL. */
#define NG_ASKED(text) ((struct ng_span){text, (text) ? strlen(text) : 0})

/* Whether an option such as sign_column is "none". */
static inline bool ng_asks_for_none(const char *column)
{
    return column && strcmp(column, "none") == 0;
}

#endif
