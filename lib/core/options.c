#include "core/options.h"

#include "core/memory.h"
#include "core/table.h"

#include <math.h>
#include <string.h>

/* Up to here a double holds every integer. */
#define LARGEST_INTEGER 0x1p53

const char *const ng_automatic[] = {"auto", NULL};

netgrow_status ng_options_new(netgrow_context *ctx, const struct ng_parameter_table *table,
                              netgrow_options **options)
{
    netgrow_status status;
    netgrow_options *made;
    NG_PASS(NG_ZALLOC(ctx, made, 1));
    made->table = table;
    NG_TRY(NG_ALLOC(ctx, made->number, table->count));
    NG_TRY(NG_ZALLOC(ctx, made->text, table->count));
    for (int i = 0; i < table->count; i++)
        made->number[i] = table->parameters[i].preset;
    *options = made;
    made = NULL;
done:
    netgrow_options_free(made);
    return status;
}

void netgrow_options_free(netgrow_options *options)
{
    if (!options)
        return;
    for (int i = 0; options->text && i < options->table->count; i++)
        ng_free(options->text[i]);
    ng_free(options->text);
    ng_free(options->number);
    ng_free(options);
}

netgrow_status ng_options_resolve(netgrow_context *ctx, const struct ng_parameter_table *table,
                                  const netgrow_options *given, netgrow_options *view)
{
    if (given && given->table != table)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "these are options for %s, not for %s",
                       given->table->owner, table->owner);
    *view = given ? *given : (netgrow_options){.table = table};
    return NETGROW_OK;
}

netgrow_status ng_options_find(netgrow_context *ctx, const netgrow_options *options,
                               const char *name, int *index)
{
    const struct ng_parameter_table *table = options->table;
    for (*index = 0; *index < table->count; ++*index)
        if (strcmp(table->parameters[*index].name, name) == 0)
            return NETGROW_OK;

    char names[NG_MESSAGE_SIZE] = "";
    for (int i = 0; i < table->count; i++)
        ng_append(names, sizeof names, "%s%s", i ? ", " : "", table->parameters[i].name);
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s has no parameter '%.80s'; it has %s",
                   table->owner, name, table->count ? names : "none");
}

/* NULL if the option must have a value. */
static const char *word_for_nan(const struct ng_parameter *p)
{
    return p->choices == ng_automatic ? ng_automatic[0] : isnan(p->preset) ? "none" : NULL;
}

struct phrase {
    char text[256];
};

static struct phrase allowed_values(const struct ng_parameter *p)
{
    struct phrase allowed = {""};
    const size_t size = sizeof allowed.text;
    if (p->type == NG_PARAMETER_TEXT)
        return (struct phrase){"any text"};
    if (p->type == NG_PARAMETER_FLAG)
        return isnan(p->preset) ? (struct phrase){"yes, no or none"} : (struct phrase){"yes or no"};
    if (p->type == NG_PARAMETER_CHOICE) {
        for (int i = 0; p->choices[i]; i++) {
            const char *joint = i == 0 ? "" : p->choices[i + 1] ? ", " : " or ";
            ng_append(allowed.text, size, "%s%s", joint, p->choices[i]);
        }
    } else {
        ng_append(allowed.text, size, p->type == NG_PARAMETER_REAL ? "a number" : "an integer");
        if (isfinite(p->max))
            ng_append(allowed.text, size, " from %.15g to %.15g", p->min, p->max);
        else if (isfinite(p->min))
            ng_append(allowed.text, size, " >= %.15g", p->min);
    }
    if (word_for_nan(p))
        ng_append(allowed.text, size, ", or %s", word_for_nan(p));
    return allowed;
}

static netgrow_status refuse(netgrow_context *ctx, const netgrow_options *options, int index,
                             const char *value)
{
    const struct ng_parameter *p = &options->table->parameters[index];
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s: %s must be %s, not '%.80s'",
                   options->table->owner, p->name, allowed_values(p).text, value);
}

static bool allows_number(const struct ng_parameter *p, double value)
{
    bool in_range = isfinite(value) && value >= p->min && value <= p->max;
    switch (p->type) {
    case NG_PARAMETER_REAL:
        return in_range;
    case NG_PARAMETER_INTEGER:
        return in_range && value == floor(value) && fabs(value) < LARGEST_INTEGER;
    case NG_PARAMETER_FLAG:
        return value == 0 || value == 1;
    default:
        return false;
    }
}

static netgrow_status set_number(netgrow_context *ctx, netgrow_options *options, const char *name,
                                 double value)
{
    int index;
    NG_PASS(ng_options_find(ctx, options, name, &index));
    if (!allows_number(&options->table->parameters[index], value))
        return refuse(ctx, options, index, ng_real_text(value).text);
    options->number[index] = value;
    return NETGROW_OK;
}

netgrow_status netgrow_options_set_integer(netgrow_context *ctx, netgrow_options *options,
                                           const char *name, int64_t value)
{
    NG_ENTER(ctx, options, name);
    return set_number(ctx, options, name, (double)value);
}

netgrow_status netgrow_options_set_real(netgrow_context *ctx, netgrow_options *options,
                                        const char *name, double value)
{
    NG_ENTER(ctx, options, name);
    return set_number(ctx, options, name, value);
}

static bool parse_value(const struct ng_parameter *p, const char *text, double *value)
{
    static const char *const flags[] = {"no", "yes", "false", "true", NULL};
    if (word_for_nan(p) && ng_same_word(text, word_for_nan(p))) {
        *value = NAN;
        return true;
    }
    bool flag = p->type == NG_PARAMETER_FLAG;
    const char *const *words = flag ? flags : p->choices;
    for (int i = 0; words && words[i]; i++) {
        if (ng_same_word(words[i], text)) {
            *value = flag ? i % 2 : i;
            return true;
        }
    }
    return ng_parse_real(text, value) && allows_number(p, *value);
}

netgrow_status netgrow_options_set_text(netgrow_context *ctx, netgrow_options *options,
                                        const char *name, const char *value)
{
    NG_ENTER(ctx, options, name, value);
    int index;
    NG_PASS(ng_options_find(ctx, options, name, &index));
    const struct ng_parameter *p = &options->table->parameters[index];
    if (p->type == NG_PARAMETER_TEXT) {
        char *copy = NULL;
        if (*value)
            NG_PASS(ng_allocated(copy = ng_duplicate_text(ctx, value)));
        ng_free(options->text[index]);
        options->text[index] = copy;
        return NETGROW_OK;
    }
    double number;
    if (!parse_value(p, value, &number))
        return refuse(ctx, options, index, value);
    options->number[index] = number;
    return NETGROW_OK;
}

netgrow_status netgrow_options_get_real(netgrow_context *ctx, const netgrow_options *options,
                                        const char *name, double *value)
{
    NG_ENTER_GETTER(ctx, options, name, value);
    int index;
    NG_PASS(ng_options_find(ctx, options, name, &index));
    enum ng_parameter_type type = options->table->parameters[index].type;
    if (type == NG_PARAMETER_CHOICE || type == NG_PARAMETER_TEXT)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "%s is not a number; its description has its value", name);
    *value = options->number[index];
    return NETGROW_OK;
}

const char *ng_number_as_typed(const struct ng_parameter *parameter, double value,
                               struct ng_number_text *scratch)
{
    if (isnan(value))
        return parameter->choices == ng_automatic ? ng_automatic[0] : "none";
    if (parameter->type == NG_PARAMETER_CHOICE)
        return parameter->choices[(int)value];
    if (parameter->type == NG_PARAMETER_FLAG)
        return value != 0 ? "yes" : "no";
    *scratch = ng_real_text(value);
    return scratch->text;
}

const char *ng_option_as_typed(const netgrow_options *options, int index,
                               struct ng_number_text *scratch)
{
    const struct ng_parameter *p = &options->table->parameters[index];
    if (p->type != NG_PARAMETER_TEXT)
        return ng_number_as_typed(p, ng_option(options, index), scratch);
    return ng_text_option(options, index) ? ng_text_option(options, index) : "";
}

netgrow_status netgrow_options_describe(netgrow_context *ctx, const netgrow_options *options,
                                        netgrow_table **table)
{
    static const char *const type_names[] = {"integer", "real", "flag", "choice", "text"};
    NG_CLEAR(table);
    NG_ENTER_GETTER(ctx, options, table);
    netgrow_status status;
    netgrow_options defaults = {.table = options->table};
    netgrow_table *rows = NULL;
    NG_TRY(ng_table_new(ctx, 0, &rows));
    NG_TRY(ng_table_add_columns(ctx, rows, "name:t type:t value:t default:t allowed:t help:t"));
    for (int i = 0; i < options->table->count; i++) {
        const struct ng_parameter *p = &options->table->parameters[i];
        struct ng_number_text value, preset;
        struct phrase allowed = allowed_values(p);
        NG_TRY(NG_ADD_ROW(ctx, rows, NG_TEXT(p->name), NG_TEXT(type_names[p->type]),
                          NG_TEXT(ng_option_as_typed(options, i, &value)),
                          NG_TEXT(ng_option_as_typed(&defaults, i, &preset)), NG_TEXT(allowed.text),
                          NG_TEXT(p->help)));
    }
done:
    return ng_table_finish(status, rows, table);
}
