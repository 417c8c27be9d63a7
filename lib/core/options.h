/* Tables of parameters: the one source of their names, types, defaults, ranges and help. */
#ifndef NG_CORE_OPTIONS_H
#define NG_CORE_OPTIONS_H

#include "core/text.h"

#include <netgrow/options.h>

#include <math.h>

enum ng_parameter_type {
    NG_PARAMETER_INTEGER,
    NG_PARAMETER_REAL,
    NG_PARAMETER_FLAG,
    NG_PARAMETER_CHOICE,
    NG_PARAMETER_TEXT
};

struct ng_parameter {
    const char *name;
    enum ng_parameter_type type;
    const char *help;
    double preset;              /* the default: a choice's index; NAN for "none"; text is empty */
    double min, max;            /* of an integer or a real, both allowed; max may be INFINITY */
    const char *const *choices; /* ends with NULL; of a number, ng_automatic or NULL */
};

/* As the choices of an integer or a real, this lets it be "auto", which reads as NAN. */
extern const char *const ng_automatic[];

/* A job indexes its parameters by an enum of its own. */
struct ng_parameter_table {
    const char *owner; /* for messages: "reading", "mm-fitness" */
    const struct ng_parameter *parameters;
    int count;
};

/* Without the two arrays it has the defaults, and can only be read. */
struct netgrow_options {
    const struct ng_parameter_table *table;
    double *number; /* of every type but text */
    char **text;    /* an entry is NULL while empty */
};

static inline double ng_option(const netgrow_options *options, int index)
{
    NG_CHECK(index >= 0 && index < options->table->count);
    return options->number ? options->number[index] : options->table->parameters[index].preset;
}

/* Of an option that may be "none". */
static inline double ng_option_or(const netgrow_options *options, int index, double otherwise)
{
    return isnan(ng_option(options, index)) ? otherwise : ng_option(options, index);
}

/* Of an option of the type text; NULL while it is empty. */
static inline const char *ng_text_option(const netgrow_options *options, int index)
{
    return options->text ? options->text[index] : NULL;
}

netgrow_status ng_options_new(netgrow_context *ctx, const struct ng_parameter_table *table,
                              netgrow_options **options);

/* What a job runs with: a view of the caller's options, which must be of `table`, or the defaults
 * for NULL. The view needs no cleanup. */
netgrow_status ng_options_resolve(netgrow_context *ctx, const struct ng_parameter_table *table,
                                  const netgrow_options *given, netgrow_options *view);

netgrow_status ng_options_find(netgrow_context *ctx, const netgrow_options *options,
                               const char *name, int *index);

/* A value as a user would type it; it may live in `scratch`. */
const char *ng_option_as_typed(const netgrow_options *options, int index,
                               struct ng_number_text *scratch);
const char *ng_number_as_typed(const struct ng_parameter *parameter, double value,
                               struct ng_number_text *scratch);

#endif
