/* Reading a network: the options, and the steps that all formats share. */
#include <netgrow/io.h>

#include "core/options.h"
#include "graph/without.h"
#include "io/load/settle.h"
#include "io/load/where.h"
#include "io/registry.h"
#include "io/text/relations.h"

/* Choices of three are in the order of enum ng_answer, ng_decimal or ng_reaction_recipe. */
const char *const ng_answers[] = {"auto", "yes", "no", NULL};
static const char *const directions[] = {"auto", "directed", "undirected", NULL};
static const char *const zeros[] = {"auto", "absent", "edges", NULL};
static const char *const gaps[] = {"auto", "missing", "name", NULL};
static const char *const decimals[] = {"auto", "point", "comma", NULL};
static const char *const separators[] = {"auto", "tab", "comma", "semicolon", "space", "bar", NULL};
static const char *const recipes[] = {"pairs", "main-pairs", "cliques", NULL};
static const char *const fates[] = {"drop", "keep", NULL};
static const char *const mergers[] = {"merge", "keep", NULL};
static const char separator_marks[] = "\0\t,; |";

static const struct ng_parameter parameters[] = {
    {"format", NG_PARAMETER_CHOICE, "the format of the input", .choices = ng_readable_formats},
    {"separator", NG_PARAMETER_CHOICE, "what separates the cells of a row", .choices = separators},
    {"decimal", NG_PARAMETER_CHOICE, "the decimal mark of weights", .choices = decimals},
    {"header", NG_PARAMETER_CHOICE, "whether a header stands above the rows",
     .choices = ng_answers},
    {"source_column", NG_PARAMETER_TEXT,
     .help = "the column of regulators, by name or by number from 1"},
    {"target_column", NG_PARAMETER_TEXT,
     .help = "the column of targets, by name or by number from 1"},
    {"sign_column", NG_PARAMETER_TEXT, .help = "the column of signs, or none"},
    {"weight_column", NG_PARAMETER_TEXT, .help = "the column of weights, or none"},
    {"direction", NG_PARAMETER_CHOICE,
     "whether edges have a direction; auto goes by what the file says, or else by "
     "what its edges show",
     .choices = directions},
    {"merge_case", NG_PARAMETER_CHOICE,
     "whether names that differ only in letter case are one node", .choices = ng_answers},
    {"zeros", NG_PARAMETER_CHOICE,
     "whether pairs with the value 0 are absent, as in a gold standard, or are edges",
     .choices = zeros},
    {"transpose", NG_PARAMETER_FLAG,
     .help = "reverse every edge, as for a matrix with its regulators on the other side"},
    {"sign_codes", NG_PARAMETER_TEXT, .help = "what the codes of signs mean, as in 1=+,2=-,3=+-"},
    {"na", NG_PARAMETER_CHOICE,
     "whether NA, NaN, NULL and None are missing values or names; auto takes a great hub as "
     "missing",
     .choices = gaps},
    {"target_lists", NG_PARAMETER_CHOICE,
     "whether a cell may list several targets, between commas, semicolons or bars",
     .choices = ng_answers},
    {"where", NG_PARAMETER_TEXT,
     .help = "keep only the rows with COLUMN=VALUE; also COLUMN=A,B for either value, "
             "and COLUMN!=VALUE"},
    {"min_weight", NG_PARAMETER_REAL,
     "keep only the edges whose weight is at least this large, whatever its sign", NAN, 0, INFINITY,
     NULL},
    {"top", NG_PARAMETER_INTEGER, "keep only so many edges, those with the largest weights", NAN, 1,
     INFINITY, NULL},
    {"keep_all", NG_PARAMETER_FLAG,
     .help = "measure a weighted list of nearly all pairs with every pair as an edge"},
    {"drop", NG_PARAMETER_TEXT,
     .help = "leave out the nodes of these names, with commas or one a line"},
    {"recipe", NG_PARAMETER_CHOICE, "which metabolites of an SBML reaction are linked",
     .choices = recipes},
    {"currency", NG_PARAMETER_CHOICE, "what becomes of water, ATP and the like in SBML",
     .choices = fates},
    {"compartments", NG_PARAMETER_CHOICE,
     "whether an SBML metabolite is one node in all compartments", .choices = mergers},
    {"biomass", NG_PARAMETER_CHOICE, "what becomes of lumped reactions in SBML", .choices = fates},
};

static const struct ng_parameter_table table = {"reading", parameters, NG_LENGTH(parameters)};

netgrow_status netgrow_read_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &table, options);
}

static int index_of(const char *name)
{
    int i = 0;
    while (strcmp(parameters[i].name, name) != 0)
        i++;
    return i;
}

#define NUMBER(name) ng_option(options, index_of(name))
#define TEXT(name) ng_text_option(options, index_of(name))

static struct ng_request request_of(const netgrow_options *options)
{
    return (struct ng_request){
        .format = ng_format_named(ng_readable_formats[(int)NUMBER("format")]),
        .separator = separator_marks[(int)NUMBER("separator")],
        .decimal = (enum ng_decimal)NUMBER("decimal"),
        .header = (enum ng_answer)NUMBER("header"),
        .directed = (enum ng_answer)NUMBER("direction"),
        .merge_case = (enum ng_answer)NUMBER("merge_case"),
        .zeros_absent = (enum ng_answer)NUMBER("zeros"),
        .source_column = TEXT("source_column"),
        .target_column = TEXT("target_column"),
        .sign_column = TEXT("sign_column"),
        .weight_column = TEXT("weight_column"),
        .transpose = NUMBER("transpose") != 0,
        .na_missing = (enum ng_answer)NUMBER("na"),
        .target_lists = (enum ng_answer)NUMBER("target_lists"),
        .min_weight = NUMBER("min_weight"),
        .top = (int64_t)ng_option_or(options, index_of("top"), 0),
        .keep_all = NUMBER("keep_all") != 0,
        .recipe = (enum ng_reaction_recipe)NUMBER("recipe"),
        .keeps_currency = NUMBER("currency") != 0,
        .keeps_compartments = NUMBER("compartments") != 0,
        .keeps_biomass = NUMBER("biomass") != 0,
        .drop = TEXT("drop"),
    };
}

/* A line each. */
static netgrow_status parse_conditions(netgrow_context *ctx, const char *text,
                                       struct ng_request *request)
{
    for (struct ng_span rest = NG_ASKED(text); rest.text;) {
        struct ng_span line = ng_span_take_part(&rest, '\n'), value = line,
                       column = ng_span_take_part(&value, '=');
        bool negated = column.length > 0 && column.text[column.length - 1] == '!';
        column = ng_span_trim((struct ng_span){column.text, column.length - negated});
        if (!value.text || column.length == 0 || request->condition_count == NG_MOST_CONDITIONS)
            return NG_FAIL(
                ctx, NETGROW_ERROR_ARGUMENT,
                "{where} takes up to %d conditions of the form COLUMN=VALUE, and not '%s'",
                NG_MOST_CONDITIONS, ng_excerpt(line).text);
        request->conditions[request->condition_count++] =
            (struct ng_condition){column, ng_span_trim(value), negated};
    }
    return NETGROW_OK;
}

static netgrow_status parse_sign_codes(netgrow_context *ctx, const char *text,
                                       struct ng_request *request)
{
    for (struct ng_span rest = NG_ASKED(text); rest.text;) {
        struct ng_span item = ng_span_take_part(&rest, ','), sign = item;
        struct ng_sign_code code = {.text = ng_span_take_part(&sign, '=')};
        if (!sign.text || !ng_parse_sign(ng_span_trim(sign), &code.sign) ||
            request->sign_code_count == NG_MOST_SIGN_CODES)
            return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT,
                           "{sign_codes} takes up to %d codes, each with +, -, +- or ? as in "
                           "1=+,2=-, and not '%s'",
                           NG_MOST_SIGN_CODES, ng_excerpt(item).text);
        request->sign_codes[request->sign_code_count++] = code;
    }
    return NETGROW_OK;
}

/* One set of options may serve several files, so one that does not apply is for the caller to
 * judge. */
static void list_unused_options(struct ng_load *load, const netgrow_options *options)
{
    struct ng_report *report = &load->report;
    for (int i = 0; i < NG_LENGTH(parameters); i++) {
        const char *name = parameters[i].name;
        bool given = ng_text_option(options, i) || ng_option(options, i) != 0;
        if (given && ng_span_among(ng_span_of(name), NG_TABLE_OPTIONS " " NG_SBML_OPTIONS) &&
            !ng_span_among(ng_span_of(name), ng_format_named(report->format)->options))
            ng_append(report->unused_options, sizeof report->unused_options, "%s%s",
                      report->unused_options[0] ? " " : "", name);
    }
    if (report->unused_options[0])
        ng_report_warn(report, "these options were not used, since the format settles them: %s",
                       report->unused_options);
}

netgrow_status ng_read_as(struct ng_load *load, const struct ng_format *format)
{
    load->report.format = format->name;
    load->report.description = format->description;
    ng_lines_rewind(&load->lines, false);
    return format->read(load);
}

static netgrow_status read_rows(struct ng_load *load)
{
    const struct ng_format *format;
    NG_PASS(ng_detect_format(&load->lines, load->request.format, &format));
    bool native = format->read == ng_read_native;
    NG_PASS(ng_read_as(load, format));
    NG_PASS(ng_settle_conditions(load));
    if (load->names.count == 0 && !native)
        return NG_FILE_FAIL(&load->lines, "read as %s, the file holds no node",
                            load->report.description);
    if (native && load->way == NG_TWO_WAY && load->request.directed == NG_YES)
        return NG_OPTION_FAIL(&load->lines,
                              "the network is undirected, so {direction=directed} cannot apply");
    if (load->request.transpose)
        ng_load_reverse(load);
    NG_PASS(ng_settle_direction(load));
    bool merges = load->from_columns && !load->request.literal_names;
    return merges || load->request.merge_case == NG_YES ? ng_settle_case(load) : NETGROW_OK;
}

netgrow_status ng_load_source(netgrow_context *ctx, const struct ng_source *source,
                              const netgrow_options *options, bool is_ranking, struct ng_load *load)
{
    netgrow_options view;
    *load = (struct ng_load){.ctx = ctx, .report.ctx = ctx};
    NG_PASS(ng_options_resolve(ctx, &table, options, &view));
    load->request = request_of(&view);
    load->request.is_ranking = is_ranking;
    NG_PASS(parse_conditions(ctx, ng_text_option(&view, index_of("where")), &load->request));
    NG_PASS(parse_sign_codes(ctx, ng_text_option(&view, index_of("sign_codes")), &load->request));
    NG_PASS(ng_lines_open(ctx, source, &load->lines));
    ng_lines_hold(&load->lines);
    NG_PASS(ng_name_queue_new(ctx, &load->names, &load->index, &load->queue));
    NG_PASS(read_rows(load));
    list_unused_options(load, &view);
    return NETGROW_OK;
}

/* One list may serve several files, so a name that this one lacks is no error. */
static netgrow_status drop_nodes(struct ng_load *load, netgrow_graph **graph)
{
    struct ng_strangers strangers;
    netgrow_graph *rest;
    NG_PASS(ng_graph_without(load->ctx, *graph, load->request.drop, &strangers, &rest));
    int32_t dropped = (*graph)->nodes - rest->nodes;
    netgrow_graph_free(*graph);
    *graph = rest;
    ng_report_note(&load->report, "{drop} left out %d node%s", dropped, ng_plural(dropped));
    if (strangers.count > 0)
        ng_report_warn(&load->report, "no node is named '%s'; {drop} has %d such name%s",
                       strangers.first.text, (int)strangers.count, ng_plural(strangers.count));
    return NETGROW_OK;
}

static netgrow_status read_source(netgrow_context *ctx, const struct ng_source *source,
                                  const netgrow_options *options, netgrow_graph **graph,
                                  netgrow_table **report)
{
    netgrow_status status;
    netgrow_graph *read = NULL;
    bool has_all_births;
    struct ng_load load;
    NG_TRY(ng_load_source(ctx, source, options, false, &load));
    NG_TRY(ng_load_build(&load, &read));
    NG_TRY(ng_attach_births(ctx, &load.births,
                            load.declared_count == read->nodes ? load.declared : NULL, read,
                            &has_all_births));
    if (!has_all_births && read->origin)
        ng_report_warn(&load.report,
                       "births or fitness are left out, since the file lacks those of some node");
    if (load.request.drop)
        NG_TRY(drop_nodes(&load, &read));
    read->file = ng_source_file(source);
    read->direction_assumed =
        read->directed &&
        ng_span_among(ng_span_of(load.report.direction_basis), "assumed inferred");
    if (report)
        NG_TRY(ng_report_record(ctx, &load.report, read, report));
done:
    if (status == NETGROW_ERROR_MEMORY)
        ng_estimate_need(&load);
    ng_load_close(&load);
    return ng_graph_finish(status, read, graph);
}

netgrow_status netgrow_graph_read(netgrow_context *ctx, const char *path,
                                  const netgrow_options *options, netgrow_graph **graph,
                                  netgrow_table **report)
{
    NG_CLEAR(graph);
    NG_CLEAR(report);
    NG_ENTER(ctx, path, graph);
    return read_source(ctx, &(struct ng_source){.path = path}, options, graph, report);
}

netgrow_status netgrow_graph_read_fd(netgrow_context *ctx, int32_t fd, const char *name,
                                     const netgrow_options *options, netgrow_graph **graph,
                                     netgrow_table **report)
{
    NG_CLEAR(graph);
    NG_CLEAR(report);
    NG_ENTER(ctx, graph);
    return read_source(ctx, &(struct ng_source){.fd = fd, .name = name}, options, graph, report);
}

netgrow_status netgrow_graph_read_memory(netgrow_context *ctx, const char *data, int64_t size,
                                         const netgrow_options *options, netgrow_graph **graph,
                                         netgrow_table **report)
{
    NG_CLEAR(graph);
    NG_CLEAR(report);
    NG_ENTER(ctx, data, graph);
    if (size < 0)
        return NG_FAIL(ctx, NETGROW_ERROR_ARGUMENT, "the size of the data must not be negative");
    return read_source(ctx, &(struct ng_source){.data = data, .size = size}, options, graph,
                       report);
}
