#include "core/spelling.h"

#include <netgrow/options.h>

#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"

/* Where the command and Python differ by more than the rule. */
static const struct irregular {
    const char *name, *value; /* the value is NULL for any */
    const char *flag, *keyword;
} irregulars[] = {
    {"direction", "directed", "--directed", "direction='directed'"},
    {"direction", "undirected", "--undirected", "direction='undirected'"},
    {"input_format", NULL, "--input-format", "format"},
    {"largest_component", NULL, "--largest-component", "largest_component()"},
    {"undirected", NULL, "--undirected", "undirected()"},
};

netgrow_status netgrow_context_set_spelling(netgrow_context *ctx, const char *spelling)
{
    NG_ENTER(ctx, spelling);
    bool keywords = strcmp(spelling, "keywords") == 0;
    if (!keywords && strcmp(spelling, "flags") != 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                       "the spelling must be flags or keywords, not '%.80s'", spelling);
    ctx->spells_keywords = keywords;
    return NETGROW_OK;
}

/* A number, a conversion that prints one, or a letter that stands for one. */
static bool needs_no_quotes(const char *value)
{
    double number;
    if (value[0] == '%')
        return value[strlen(value) - 1] != 's';
    return ng_parse_real(value, &number) || (value[0] >= 'A' && value[0] <= 'Z' && !value[1]);
}

static const struct irregular *find_irregular(const char *name, const char *value)
{
    for (const struct irregular *i = irregulars; i < irregulars + NG_LENGTH(irregulars); i++)
        if (strcmp(i->name, name) == 0 && (!i->value || strcmp(i->value, value) == 0))
            return i;
    return NULL;
}

/* `value` is empty if there is none. */
static void add_option(const netgrow_context *ctx, const char *name, const char *value,
                       struct ng_spelled *out)
{
    const size_t size = sizeof out->text;
    const struct irregular *irregular = find_irregular(name, value);
    bool on = strcmp(value, "true") == 0, off = strcmp(value, "false") == 0;
    if (irregular) {
        ng_append(out->text, size, "%s",
                  ctx->spells_keywords ? irregular->keyword : irregular->flag);
    } else if (ctx->spells_keywords) {
        ng_append(out->text, size, "%s", name);
    } else {
        char *flag = out->text + strlen(out->text);
        ng_append(out->text, size, "--%s%s", off ? "no-" : "", name);
        while ((flag = strchr(flag, '_')))
            *flag = '-';
    }

    if (!*value || (irregular && irregular->value))
        return;
    if (on || off)
        ng_append(out->text, size, "%s", !ctx->spells_keywords ? "" : on ? "=True" : "=False");
    else if (!ctx->spells_keywords)
        ng_append(out->text, size, " %s", value);
    else
        ng_append(out->text, size, needs_no_quotes(value) ? "=%s" : "='%s'", value);
}

struct ng_spelled ng_spell_option(const netgrow_context *ctx, const char *name)
{
    struct ng_spelled out = {""};
    add_option(ctx, name, "", &out);
    return out;
}

struct ng_spelled ng_spell(const netgrow_context *ctx, const char *text)
{
    struct ng_spelled out = {""};
    for (const char *open; (open = strchr(text, '{'));) {
        const char *end = open + 1 + strspn(open + 1, NAME_LETTERS), *close = strchr(end, '}');
        bool is_option = end > open + 1 && close && (close == end || *end == '=');
        ng_append(out.text, sizeof out.text, "%.*s", (int)(open - text) + !is_option, text);
        text = is_option ? close + 1 : open + 1;
        if (!is_option)
            continue;
        char name[64], value[128];
        ng_format(name, sizeof name, "%.*s", (int)(end - open - 1), open + 1);
        end += *end == '=';
        ng_format(value, sizeof value, "%.*s", (int)(close - end), end);
        add_option(ctx, name, value, &out);
    }
    ng_append(out.text, sizeof out.text, "%s", text);
    return out;
}

struct ng_spelled ng_vspelled(const netgrow_context *ctx, const char *format, va_list arguments)
{
    struct ng_spelled out;
    /* Spelling keeps the conversions of the format, which the compiler has checked. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    ng_vformat(out.text, sizeof out.text, ng_spell(ctx, format).text, arguments);
#pragma GCC diagnostic pop
    return out;
}

struct ng_spelled ng_spelled(const netgrow_context *ctx, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    struct ng_spelled out = ng_vspelled(ctx, format, arguments);
    va_end(arguments);
    return out;
}
