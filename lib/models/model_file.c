/*
 * Model files:
 *
 *     netgrow model 1
 *     model = kernel
 *     f = 0.3          # a comment
 *     [real network]
 *     edges = 3578
 *     [end]
 *     [substrate]
 *     ...the rest is a network file
 *
 * A user's model has "custom model = NAME", and is read only for one who has its function.
 */
#include "core/bytes.h"
#include "core/memory.h"
#include "io/stream/lines.h"
#include "models/model.h"
#include "models/profile.h"

#include <netgrow/io.h>

#include <string.h>

#define SIGNATURE "netgrow model"
#define FORMAT_VERSION "1"
#define SUBSTRATE_MARK "[substrate]"
#define BLANKS " \t"
#define CUSTOM_KEY "custom model"

/* They are comments to earlier releases, and are read back so that a copy says the same. */
static const char *const caveats[] = {
    [NG_UNFINISHED] = "# Unfinished: this is the best so far of a fit that was cancelled.",
    [NG_DOES_NOT_FIT] = "# Does not fit: the fit rejected this model, and gave only its best "
                        "compromise."};

static netgrow_status write_model(netgrow_context *ctx, const netgrow_model *model,
                                  netgrow_bytes *text)
{
    NG_PASS(ng_bytes_format(ctx, text, SIGNATURE " " FORMAT_VERSION "\n%s = %s\n\n",
                            model->kind->custom ? CUSTOM_KEY : "model", netgrow_model_name(model)));
    if (model->caveat != NG_NO_CAVEAT)
        NG_PASS(ng_bytes_format(ctx, text, "%s\n\n", caveats[model->caveat]));
    for (int i = 0; i < model->kind->parameters.count; i++) {
        const struct ng_parameter *p = &model->kind->parameters.parameters[i];
        double value = model->parameters.number[i];
        bool is_optional = !ng_model_applies(model, i) || i >= ng_first_of_observation(model);
        if (is_optional && (isnan(value) || value == p->preset))
            continue;
        struct ng_number_text scratch;
        NG_PASS(ng_bytes_format(ctx, text, "%s = %-*s # %s\n", p->name, 22 - (int)strlen(p->name),
                                ng_option_as_typed(&model->parameters, i, &scratch), p->help));
    }
    if (model->profile)
        NG_PASS(ng_profile_write(ctx, model->profile, text));
    if (!model->substrate)
        return NETGROW_OK;

    netgrow_status status;
    netgrow_bytes *network;
    NG_TRY(netgrow_graph_write_memory(ctx, model->substrate, NULL, &network));
    NG_TRY(ng_bytes_add_text(ctx, text, "\n" SUBSTRATE_MARK "\n"));
    NG_TRY(ng_bytes_add(ctx, text, network->data, network->size));
done:
    netgrow_bytes_free(network);
    return status;
}

netgrow_status netgrow_model_write_memory(netgrow_context *ctx, const netgrow_model *model,
                                          netgrow_bytes **text)
{
    NG_CLEAR(text);
    NG_ENTER(ctx, model, text);
    netgrow_bytes *out;
    NG_PASS(ng_bytes_new(ctx, &out));
    return ng_bytes_finish(write_model(ctx, model, out), out, text);
}

netgrow_status netgrow_model_write(netgrow_context *ctx, const netgrow_model *model,
                                   const char *path)
{
    NG_ENTER(ctx, model, path);
    netgrow_bytes *text;
    NG_PASS(netgrow_model_write_memory(ctx, model, &text));
    netgrow_status status = netgrow_bytes_write(ctx, text, path);
    netgrow_bytes_free(text);
    return status;
}

struct reader {
    struct ng_lines lines;
    netgrow_bytes *line;      /* a copy to cut up */
    const netgrow_model *own; /* the caller's model, which the file may name; optional */
    netgrow_model *model;
    bool *given; /* by parameter */
};

static char *trimmed(char *text)
{
    text += strspn(text, BLANKS);
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* The next line that says something, without its comment; NULL at the end. */
static netgrow_status next_statement(struct reader *r, char **statement)
{
    do {
        struct ng_span line;
        *statement = NULL;
        NG_PASS(ng_lines_next(&r->lines, &line));
        if (!line.text)
            break;
        for (int caveat = NG_UNFINISHED; r->model && caveat < NG_LENGTH(caveats); caveat++)
            if (strcmp(line.text, caveats[caveat]) == 0)
                r->model->caveat = (enum ng_caveat)caveat;
        r->line->size = 0;
        NG_PASS(ng_bytes_add(r->lines.ctx, r->line, line.text, (int64_t)strcspn(line.text, "#")));
        *statement = trimmed(r->line->data);
    } while (**statement == '\0');
    return NETGROW_OK;
}

static bool is_signature(const char *statement)
{
    return statement && strncmp(statement, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static netgrow_status read_signature(struct reader *r)
{
    char *statement;
    NG_PASS(next_statement(r, &statement));
    if (!is_signature(statement))
        return NG_LINE_FAIL(&r->lines,
                            "a model file begins with the line '" SIGNATURE " " FORMAT_VERSION "'");
    const char *version = trimmed(statement + strlen(SIGNATURE));
    if (strcmp(version, FORMAT_VERSION) != 0)
        return NG_LINE_FAIL(&r->lines,
                            "netgrow %s reads model files of version " FORMAT_VERSION
                            ", not '%.20s'; a later release may",
                            netgrow_version(), version);
    return NETGROW_OK;
}

static netgrow_status start_custom(netgrow_context *ctx, struct reader *r, const char *name)
{
    if (r->own && r->own->kind->custom && strcmp(netgrow_model_name(r->own), name) == 0)
        return ng_model_new(ctx, r->own->kind, &r->model);
    return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                   "%.80s is a custom model, of which a file has only the values; to read them, a "
                   "program must define a model of that name and give it to the reader",
                   name);
}

static netgrow_status apply(netgrow_context *ctx, struct reader *r, const char *name, char *value)
{
    if (r->model && r->model->profile)
        return ng_profile_read(ctx, name, value, r->model->profile);
    bool is_custom = strcmp(name, CUSTOM_KEY) == 0;
    if (!r->model && (is_custom || strcmp(name, "model") == 0)) {
        NG_PASS(is_custom ? start_custom(ctx, r, value) : netgrow_model_new(ctx, value, &r->model));
        return NG_ZALLOC(ctx, r->given, ng_parameter_count(r->model));
    }
    if (!r->model)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "'model = NAME' must come before '%.80s'",
                       name);
    int index;
    NG_PASS(ng_options_find(ctx, &r->model->parameters, name, &index));
    if (r->given[index])
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "%s is set twice", name);
    r->given[index] = true;
    return netgrow_model_set_text(ctx, r->model, name, value);
}

/* What would be a caller's mistake is here the file's. */
static netgrow_status blame_line(const struct reader *r, int64_t number, netgrow_status status)
{
    if (status != NETGROW_ERROR_ARGUMENT && status != NETGROW_ERROR_FORMAT)
        return status;
    ng_lines_locate(&r->lines, number);
    return NETGROW_ERROR_FORMAT;
}

static netgrow_status read_setting(struct reader *r, char *statement)
{
    if (r->model && !r->model->profile && strcmp(statement, NG_PROFILE_MARK) == 0)
        return NG_ZALLOC(r->lines.ctx, r->model->profile, 1);
    if (r->model && r->model->profile && strcmp(statement, NG_PROFILE_END) == 0) {
        r->model->profile->has_end = true;
        return NETGROW_OK;
    }
    char *value = strpbrk(statement, "=:");
    if (!value)
        return NG_LINE_FAIL(&r->lines, "'%.80s' is not of the form name = value", statement);
    *value++ = '\0';
    return blame_line(r, r->lines.number,
                      apply(r->lines.ctx, r, trimmed(statement), trimmed(value)));
}

static bool is_cut(const struct reader *r)
{
    if (!r->model || !r->model->profile)
        return false;
    int given = 0;
    for (int i = 0; i < ng_parameter_count(r->model); i++)
        given += r->given[i];
    return ng_profile_is_cut(r->model->profile, 2 * given > ng_first_of_observation(r->model));
}

/* Leaves `statement` at the mark of the substrate, or NULL. */
static netgrow_status read_settings(struct reader *r, char **statement)
{
    netgrow_status status = NETGROW_OK;
    NG_PASS(next_statement(r, statement));
    while (status == NETGROW_OK && *statement && strcmp(*statement, SUBSTRATE_MARK) != 0) {
        status = read_setting(r, *statement);
        /* A fault in the last line may come from a cut, which is then the cause to name. */
        if (status == NETGROW_OK || (status == NETGROW_ERROR_FORMAT && is_cut(r)))
            NG_PASS(next_statement(r, statement));
    }
    if (!*statement && is_cut(r))
        return NG_FILE_FAIL(&r->lines,
                            "the file is cut short, within the statistics under " NG_PROFILE_MARK
                            "; copy it again, or if you meant to drop the rest, end it with the "
                            "line " NG_PROFILE_END);
    return status;
}

static netgrow_status read_substrate(struct reader *r)
{
    netgrow_context *ctx = r->lines.ctx;
    int64_t mark = r->lines.number;
    r->line->size = 0;
    for (struct ng_span line;;) {
        NG_PASS(ng_lines_next(&r->lines, &line));
        if (!line.text)
            break;
        NG_PASS(ng_bytes_format(ctx, r->line, "%s\n", line.text));
    }
    netgrow_graph *substrate;
    netgrow_status status =
        netgrow_graph_read_memory(ctx, r->line->data, r->line->size, NULL, &substrate, NULL);
    if (status == NETGROW_ERROR_FORMAT)
        ng_set_message(ctx, "in the substrate after this line: %s", ctx->message);
    if (status == NETGROW_OK)
        status = netgrow_model_set_substrate(ctx, r->model, substrate);
    netgrow_graph_free(substrate);
    return blame_line(r, mark, status);
}

static netgrow_status read_model(netgrow_context *ctx, const struct ng_source *source,
                                 const netgrow_model *own, netgrow_model **model)
{
    netgrow_status status;
    struct reader r = {.own = own};
    char *statement;
    NG_TRY(ng_lines_open(ctx, source, &r.lines));
    NG_TRY(ng_bytes_new(ctx, &r.line));
    NG_TRY(read_signature(&r));
    NG_TRY(read_settings(&r, &statement));
    if (!r.model)
        NG_TRY(NG_FILE_FAIL(&r.lines, "the line 'model = NAME' is missing"));
    if (statement)
        NG_TRY(read_substrate(&r));
    r.model->file = ng_source_file(source);
    *model = r.model;
    r.model = NULL;
done:
    ng_free(r.given);
    netgrow_model_free(r.model);
    netgrow_bytes_free(r.line);
    ng_lines_close(&r.lines);
    return status;
}

netgrow_status netgrow_model_read(netgrow_context *ctx, const char *path, netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, path, model);
    return read_model(ctx, &(struct ng_source){.path = path}, NULL, model);
}

netgrow_status netgrow_model_read_custom(netgrow_context *ctx, const char *path,
                                         const netgrow_model *custom, netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, path, custom, model);
    return read_model(ctx, &(struct ng_source){.path = path}, custom, model);
}

netgrow_status netgrow_model_read_memory(netgrow_context *ctx, const char *data, int64_t size,
                                         netgrow_model **model)
{
    NG_CLEAR(model);
    NG_ENTER(ctx, data, model);
    return read_model(ctx, &(struct ng_source){.data = data, .size = size}, NULL, model);
}

netgrow_status netgrow_model_is_file(netgrow_context *ctx, const char *path, int32_t *is_model)
{
    NG_ENTER(ctx, path, is_model);
    netgrow_status status;
    struct reader r = {0};
    char *statement = NULL;
    NG_TRY(ng_lines_open(ctx, &(struct ng_source){.path = path}, &r.lines));
    NG_TRY(ng_bytes_new(ctx, &r.line));
    NG_TRY(next_statement(&r, &statement));
done:
    if (status == NETGROW_OK || status == NETGROW_ERROR_FORMAT)
        *is_model = status == NETGROW_OK && is_signature(statement);
    netgrow_bytes_free(r.line);
    ng_lines_close(&r.lines);
    return status == NETGROW_ERROR_FORMAT ? NETGROW_OK : status;
}
