/* Reading a network: the options, and the steps that all formats share. */
#include <netgrow/io.h>

#include "core/options.h"
#include "graph/without.h"
#include "io/load/settle.h"
#include "io/load/where.h"
#include "io/registry.h"
#include "io/text/relations.h"

enum {
    FORMAT,
    SEPARATOR,
    DECIMAL,
    HEADER,
    SOURCE_COLUMN,
    TARGET_COLUMN,
    SIGN_COLUMN,
    WEIGHT_COLUMN,
    DIRECTION,
    MERGE_CASE,
    ZEROS,
    TRANSPOSE,
    SIGN_CODES,
    NA,
    TARGET_LISTS,
    WHERE,
    MIN_WEIGHT,
    TOP,
    KEEP_ALL,
    DROP,
    RECIPE,
    CURRENCY,
    COMPARTMENTS,
    BIOMASS
};

/* Choices of three are in the order of enum ng_answer, ng_decimal or ng_reaction_recipe. */
static const char *const answers[] = {"auto", "yes", "no", NULL};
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
    [FORMAT] = {"format", NG_PARAMETER_CHOICE, "the format of the input",
                .choices = ng_readable_formats},
    [SEPARATOR] = {"separator", NG_PARAMETER_CHOICE, "what separates the cells of a row",
                   .choices = separators},
    [DECIMAL] = {"decimal", NG_PARAMETER_CHOICE, "the decimal mark of weights",
                 .choices = decimals},
    [HEADER] = {"header", NG_PARAMETER_CHOICE, "whether a header stands above the rows",
                .choices = answers},
    [SOURCE_COLUMN] = {"source_column", NG_PARAMETER_TEXT,
                       .help = "the column of regulators, by name or by number from 1"},
    [TARGET_COLUMN] = {"target_column", NG_PARAMETER_TEXT,
                       .help = "the column of targets, by name or by number from 1"},
    [SIGN_COLUMN] = {"sign_column", NG_PARAMETER_TEXT, .help = "the column of signs, or none"},
    [WEIGHT_COLUMN] = {"weight_column", NG_PARAMETER_TEXT,
                       .help = "the column of weights, or none"},
    [DIRECTION] = {"direction", NG_PARAMETER_CHOICE,
                   "whether edges have a direction; auto goes by what the file says, or else by "
                   "what its edges show",
                   .choices = directions},
    [MERGE_CASE] = {"merge_case", NG_PARAMETER_CHOICE,
                    "whether names that differ only in letter case are one node",
                    .choices = answers},
    [ZEROS] = {"zeros", NG_PARAMETER_CHOICE,
               "whether pairs with the value 0 are absent, as in a gold standard, or are edges",
               .choices = zeros},
    [TRANSPOSE] = {"transpose", NG_PARAMETER_FLAG,
                   .help =
                       "reverse every edge, as for a matrix with its regulators on the other side"},
    [SIGN_CODES] = {"sign_codes", NG_PARAMETER_TEXT,
                    .help = "what the codes of signs mean, as in 1=+,2=-,3=+-"},
    [NA] = {"na", NG_PARAMETER_CHOICE,
            "whether NA, NaN, NULL and None are missing values or names; auto takes a great hub as "
            "missing",
            .choices = gaps},
    [TARGET_LISTS] = {"target_lists", NG_PARAMETER_CHOICE,
                      "whether a cell may list several targets, between commas, semicolons or bars",
                      .choices = answers},
    [WHERE] = {"where", NG_PARAMETER_TEXT,
               .help = "keep only the rows with COLUMN=VALUE; also COLUMN=A,B for either value, "
                       "and COLUMN!=VALUE"},
    [MIN_WEIGHT] = {"min_weight", NG_PARAMETER_REAL,
                    "keep only the edges whose weight is at least this large, whatever its sign",
                    NAN, 0, INFINITY, NULL},
    [TOP] = {"top", NG_PARAMETER_INTEGER, "keep only so many edges, those with the largest weights",
             NAN, 1, INFINITY, NULL},
    [KEEP_ALL] = {"keep_all", NG_PARAMETER_FLAG,
                  .help = "measure a weighted list of nearly all pairs with every pair as an edge"},
    [DROP] = {"drop", NG_PARAMETER_TEXT,
              .help = "leave out the nodes of these names, with commas or one a line"},
    [RECIPE] = {"recipe", NG_PARAMETER_CHOICE, "which metabolites of an SBML reaction are linked",
                .choices = recipes},
    [CURRENCY] = {"currency", NG_PARAMETER_CHOICE,
                  "what becomes of water, ATP and the like in SBML", .choices = fates},
    [COMPARTMENTS] = {"compartments", NG_PARAMETER_CHOICE,
                      "whether an SBML metabolite is one node in all compartments",
                      .choices = mergers},
    [BIOMASS] = {"biomass", NG_PARAMETER_CHOICE, "what becomes of lumped reactions in SBML",
                 .choices = fates},
};

static const struct ng_parameter_table table = {"reading", parameters, NG_LENGTH(parameters)};

netgrow_status netgrow_read_options_new(netgrow_context *ctx, netgrow_options **options)
{
    NG_CLEAR(options);
    NG_ENTER(ctx, options);
    return ng_options_new(ctx, &table, options);
}

static struct ng_request request_of(const netgrow_options *options)
{
    return (struct ng_request){
        .format = ng_format_named(ng_readable_formats[(int)ng_option(options, FORMAT)]),
        .separator = separator_marks[(int)ng_option(options, SEPARATOR)],
        .decimal = (enum ng_decimal)ng_option(options, DECIMAL),
        .header = (enum ng_answer)ng_option(options, HEADER),
        .directed = (enum ng_answer)ng_option(options, DIRECTION),
        .merge_case = (enum ng_answer)ng_option(options, MERGE_CASE),
        .zeros_absent = (enum ng_answer)ng_option(options, ZEROS),
        .source_column = ng_text_option(options, SOURCE_COLUMN),
        .target_column = ng_text_option(options, TARGET_COLUMN),
        .sign_column = ng_text_option(options, SIGN_COLUMN),
        .weight_column = ng_text_option(options, WEIGHT_COLUMN),
        .transpose = ng_option(options, TRANSPOSE) != 0,
        .na_missing = (enum ng_answer)ng_option(options, NA),
        .target_lists = (enum ng_answer)ng_option(options, TARGET_LISTS),
        .min_weight = ng_option(options, MIN_WEIGHT),
        .top = (int64_t)ng_option_or(options, TOP, 0),
        .keep_all = ng_option(options, KEEP_ALL) != 0,
        .recipe = (enum ng_reaction_recipe)ng_option(options, RECIPE),
        .keeps_currency = ng_option(options, CURRENCY) != 0,
        .keeps_compartments = ng_option(options, COMPARTMENTS) != 0,
        .keeps_biomass = ng_option(options, BIOMASS) != 0,
        .drop = ng_text_option(options, DROP),
    };
}

/* A line each. */
static netgrow_status parse_conditions(netgrow_context *ctx, const char *text,
                                       struct ng_request *request)
{
    for (struct ng_span rest = {text, text ? strlen(text) : 0}; rest.text;) {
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
    for (struct ng_span rest = {text, text ? strlen(text) : 0}; rest.text;) {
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
    static const int particular[] = {SEPARATOR,     DECIMAL,      HEADER,        SOURCE_COLUMN,
                                     TARGET_COLUMN, SIGN_COLUMN,  WEIGHT_COLUMN, ZEROS,
                                     SIGN_CODES,    NA,           TARGET_LISTS,  RECIPE,
                                     CURRENCY,      COMPARTMENTS, BIOMASS};
    struct ng_report *report = &load->report;
    for (int i = 0; i < NG_LENGTH(particular); i++) {
        const char *name = parameters[particular[i]].name;
        bool given =
            ng_text_option(options, particular[i]) || ng_option(options, particular[i]) != 0;
        if (given && !ng_span_among(ng_span_of(name), ng_format_named(report->format)->options))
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

/* Without `births` it reads a ranking, which makes no graph. Close the load even on failure. */
static netgrow_status load_source(netgrow_context *ctx, const struct ng_source *source,
                                  const netgrow_options *options, struct ng_listed_births *births,
                                  struct ng_load *load)
{
    netgrow_options view;
    *load = (struct ng_load){.ctx = ctx};
    NG_PASS(ng_options_resolve(ctx, &table, options, &view));
    struct ng_request request = request_of(&view);
    request.births = births;
    request.is_ranking = !births;
    NG_PASS(parse_conditions(ctx, ng_text_option(&view, WHERE), &request));
    NG_PASS(parse_sign_codes(ctx, ng_text_option(&view, SIGN_CODES), &request));
    NG_PASS(ng_load_open(ctx, source, &request, load));
    NG_PASS(read_rows(load));
    list_unused_options(load, &view);
    return NETGROW_OK;
}

netgrow_status ng_read_ranking(netgrow_context *ctx, const struct ng_source *source,
                               const netgrow_options *reading, struct ng_load *load)
{
    return load_source(ctx, source, reading, NULL, load);
}

static netgrow_status attach_births(struct ng_load *load, netgrow_graph *graph)
{
    bool is_whole;
    NG_PASS(ng_attach_births(load->ctx, load->request.births,
                             load->declared_count == graph->nodes ? load->declared : NULL, graph,
                             &is_whole));
    if (!is_whole && graph->origin)
        ng_report_warn(&load->report,
                       "births or fitness are left out, since the file lacks those of some node");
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
    struct ng_load load;
    struct ng_listed_births births = {0};
    NG_TRY(load_source(ctx, source, options, &births, &load));
    NG_TRY(ng_load_build(&load, &read));
    NG_TRY(attach_births(&load, read));
    if (load.request.drop)
        NG_TRY(drop_nodes(&load, &read));
    read->file = ng_source_file(source);
    if (report)
        NG_TRY(ng_report_record(ctx, &load.report, read, report));
done:
    if (status == NETGROW_ERROR_MEMORY)
        ng_estimate_need(&load);
    ng_load_close(&load);
    ng_listed_births_free(&births);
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
