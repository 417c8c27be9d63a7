/*
 * netgrow's own edge list, which keeps all of a network but its modules, operons and inborn
 * fitness. Every later release must read format 1 as it stands; docs/formats.md defines it. All but
 * the edges is in comments, so that other tools see a plain list. Named nodes are listed last, so
 * that the edges show at the top.
 */
#include "io/load/attributes.h"
#include "io/load/where.h"
#include "io/registry.h"
#include "io/text/relations.h"
#include "io/text/words.h"

#include <inttypes.h>

enum {
    FORMAT = 1,
    NAMES_PER_LINE = 16,
    ESCAPE_LENGTH = 4 /* \xHH */
};

/* Writing */

/* Escapes what other tools take for a comment, a quote, padding, a formula or broken UTF-8, and
 * what a terminal would obey. */
static void put_escaped_text(struct ng_output *out, const char *text, const char *special)
{
    struct ng_span all = ng_span_of(text), core = ng_span_trim(all);
    bool utf8 = ng_is_utf8(text);
    const char *hex_digits = "0123456789ABCDEF";
    int pending = ng_is_formula(text);
    for (const char *at = text; *at; at++) {
        unsigned char c = (unsigned char)*at;
        bool padding = at < core.text || at >= core.text + core.length;
        pending = NG_MAX(pending, ng_control_length(at, utf8));
        if (pending-- > 0 || (c > 0x7F && !utf8) || padding || strchr(special, c))
            ng_put(out, (char[]){'\\', 'x', hex_digits[c >> 4], hex_digits[c & 15], '\0'});
        else
            ng_put_char(out, *at);
    }
}

static void put_escaped(struct ng_output *out, const char *name)
{
    const char *end = name;
    while (*end > '#' && *end < 0x7F && *end != '\\')
        end++;
    if (*end || (name[0] <= '@' && ng_is_formula(name)))
        put_escaped_text(out, name, "\\#\"");
    else
        ng_put_span(out, ng_span_between(name, end));
}

static void put_origin(struct ng_output *out, const char *origin)
{
    put_escaped_text(out, origin, "\\");
}

/* An integer or a real for each node, or else its name. */
static void write_list(struct ng_output *out, const netgrow_graph *graph, const char *start,
                       bool is_there, const int32_t *integers, const double *reals)
{
    for (int32_t v = 0; is_there && ng_node_to_write(out, graph, v); v++) {
        ng_put(out, v % NAMES_PER_LINE == 0 ? start : "\t");
        if (integers)
            ng_put_integer(out, integers[v]);
        else if (reals)
            ng_put_real(out, reals[v]);
        else
            put_escaped(out, ng_names_at(&graph->names, v));
        if ((v + 1) % NAMES_PER_LINE == 0 || v + 1 == graph->nodes)
            ng_put_char(out, '\n');
    }
}

static void write_lists(struct ng_output *out, const netgrow_graph *graph)
{
    write_list(out, graph, "# names:\t", graph->names.count > 0, NULL, NULL);
    const int32_t *births = netgrow_graph_births(graph);
    const double *fitness = ng_gained_fitness(graph);
    write_list(out, graph, "# " NG_BIRTH ":\t", births, births, NULL);
    write_list(out, graph, "# " NG_FITNESS ":\t", fitness, NULL, fitness);
}

const struct ng_style ng_native_style = {
    .head = NG_NATIVE_MARK
    " 1\n{Origin?# origin: {origin}\n}# direction: {Directed!un}directed\n"
    "# nodes: {count} {Named?named}{Named!numbered}\n# rows: {rows}\n"
    "# columns: source target{Signs? sign}{Weights? weight}{Multiplicities? multiplicity}\n",
    .edge = "{name}\t{target}{Signs?\t{plus_or_minus}}{Weights?\t{Valued?{weight}}{Valued!NaN}}"
            "{Multiplicities?\t{multiplicity}}\n",
    .write_more = write_lists,
    .put_name = put_escaped,
    .put_origin = put_origin,
};

/* Reading */

struct reader {
    struct ng_load *load;
    struct ng_rows rows;
    int64_t nodes, row_count; /* as the file states them */
    int columns;              /* 0 until the preamble has ended */
    int sign, weight, multiplicity;
    int conditions[NG_MOST_CONDITIONS];
    bool has_named_nodes;
};

/* The text shrinks where it stands, since the lines are no longer held. */
static netgrow_status take_escapes(struct reader *reader, struct ng_span *span)
{
    struct ng_excerpt before = ng_excerpt(*span);
    char *end = (char *)span->text;
    for (size_t i = 0; i < span->length; i++) {
        const char *at = span->text + i;
        if (*at != '\\') {
            *end++ = *at;
            continue;
        }
        bool whole = span->length - i >= ESCAPE_LENGTH && at[1] == 'x' &&
                     ng_hex_value(at[2]) >= 0 && ng_hex_value(at[3]) >= 0;
        int byte = whole ? 16 * ng_hex_value(at[2]) + ng_hex_value(at[3]) : 0;
        if (byte == 0)
            return NG_LINE_FAIL(&reader->load->lines,
                                "in '%s', a backslash must start an escape from \\x01 to \\xFF",
                                before.text);
        *end++ = (char)byte;
        i += ESCAPE_LENGTH - 1;
    }
    *span = ng_span_between(span->text, end);
    return NETGROW_OK;
}

static inline netgrow_status unescape(struct reader *reader, struct ng_span *span)
{
    return memchr(span->text, '\\', span->length) ? take_escapes(reader, span) : NETGROW_OK;
}

#define AS_PLAIN_LIST "; without its first line the file is read as a plain edge list"

static netgrow_status read_columns(struct reader *reader, struct ng_span list)
{
    struct ng_load *load = reader->load;
    for (struct ng_span word;
         (word = ng_span_take_word(&list)).length > 0 || reader->columns < 2;) {
        int column = reader->columns++;
        uint32_t conditions = ng_conditions_on(load, word) |
                              ng_conditions_on(load, ng_span_of(ng_count_text(column + 1).text));
        if (column < 2 && !ng_span_among(word, column ? "target" : "source"))
            return NG_LINE_FAIL(&load->lines, "the columns must start with source and target");
        reader->sign = ng_span_among(word, "sign") ? column : reader->sign;
        reader->weight = ng_span_among(word, "weight") ? column : reader->weight;
        reader->multiplicity = ng_span_among(word, "multiplicity") ? column : reader->multiplicity;
        for (int i = 0; i < load->request.condition_count; i++)
            reader->conditions[i] = conditions >> i & 1 ? column
                                    : column            ? reader->conditions[i]
                                                        : -1;
    }
    return NETGROW_OK;
}

/* Other comments are the user's. */
static netgrow_status read_setting(struct reader *reader, struct ng_span line)
{
    struct ng_load *load = reader->load;
    ng_span_take_word(&line);
    struct ng_span key = ng_span_take_word(&line), value = ng_span_trim(line);
    bool understood = true;
    if (ng_span_among(key, "columns:"))
        return read_columns(reader, value);
    if (ng_span_among(key, "origin:")) {
        NG_PASS(unescape(reader, &value));
        return ng_load_origin(load, value);
    }
    if (ng_span_among(key, "direction:")) {
        load->way = ng_way_of(value);
        understood = ng_span_among(value, "directed undirected");
    } else if (ng_span_among(key, "rows:")) {
        understood = ng_span_count(value, INT64_MAX, &reader->row_count);
    } else if (ng_span_among(key, "nodes:")) {
        understood = ng_span_count(ng_span_take_word(&line), NG_MAX_NODES, &reader->nodes) &&
                     ng_span_among(ng_span_trim(line), "named numbered");
        reader->has_named_nodes = ng_span_among(ng_span_trim(line), "named");
        load->numbered_nodes = reader->has_named_nodes ? 0 : (int32_t)reader->nodes;
    }
    if (understood)
        return NETGROW_OK;
    return NG_LINE_FAIL(&load->lines, "'%s' cannot follow '%s'" AS_PLAIN_LIST,
                        ng_excerpt(value).text, ng_excerpt(key).text);
}

static netgrow_status read_preamble(struct reader *reader)
{
    struct ng_lines *lines = &reader->load->lines;
    struct ng_span line;
    int64_t format;
    NG_PASS(ng_lines_next_filled(lines, "", &line));
    line = ng_span_trim(ng_span_after(line, strlen(NG_NATIVE_MARK)));
    if (!ng_span_count(line, FORMAT, &format) || format == 0)
        return NG_LINE_FAIL(lines,
                            "this edge list has the format '%s', and netgrow %s reads up to format "
                            "%d; use a later release",
                            ng_excerpt(line).text, netgrow_version(), FORMAT);
    while (reader->columns == 0) {
        NG_PASS(ng_lines_next_filled(lines, "", &line));
        if (!line.text || !ng_is_comment(line, true))
            return NG_LINE_FAIL(lines, "the comments end before '# columns:'" AS_PLAIN_LIST);
        NG_PASS(read_setting(reader, line));
    }
    /* Only the nodes decide a refusal, since rows may repeat or have been removed. */
    double nodes = (double)reader->load->numbered_nodes;
    return ng_has_memory(lines->ctx, 16 * nodes)
               ? NETGROW_OK
               : ng_refuse_memory(lines->ctx, 24 * (nodes + (double)reader->row_count),
                                  "this network");
}

static inline bool parse_numbered(struct ng_span name, int32_t nodes, int32_t *v)
{
    int64_t number;
    if (name.length < 2 || name.text[0] != 'n' || (name.text[1] == '0' && name.length > 2) ||
        !ng_span_count(ng_span_after(name, 1), nodes - 1, &number))
        return false;
    *v = (int32_t)number;
    return true;
}

/* Someone has added a node to a file of numbered ones, which now need their names. */
static netgrow_status name_numbered_nodes(struct ng_load *load)
{
    NG_PASS(ng_load_numbered_nodes(load, "n", 0, load->numbered_nodes));
    load->numbered_nodes = 0;
    return NETGROW_OK;
}

static netgrow_status read_values(struct reader *reader, struct ng_edge *edge)
{
    const struct ng_span *cell = reader->rows.cell;
    if (reader->sign && !ng_parse_sign(cell[reader->sign], &edge->sign))
        return NG_LINE_FAIL(&reader->load->lines, "a sign must be +, -, +- or ?, not '%s'",
                            ng_excerpt(cell[reader->sign]).text);
    if (reader->weight && !ng_plain_number(cell[reader->weight], &edge->weight) &&
        !ng_is_missing(cell[reader->weight]))
        return NG_LINE_FAIL(&reader->load->lines,
                            "a weight must be NaN or a number with a decimal point, not '%s'",
                            ng_excerpt(cell[reader->weight]).text);
    return reader->multiplicity
               ? ng_read_multiplicity(reader->load, cell[reader->multiplicity], edge)
               : NETGROW_OK;
}

static netgrow_status read_edge(struct reader *reader)
{
    struct ng_load *load = reader->load;
    const struct ng_rows *rows = &reader->rows;
    int count = rows->count;
    while (count > reader->columns && rows->cell[count - 1].length == 0)
        count--;
    if (count != reader->columns)
        return NG_LINE_FAIL(&load->lines,
                            "this row has %d tab-separated cell%s, and '# columns:' lists %d" //
                            AS_PLAIN_LIST,
                            count, ng_plural(count), reader->columns);
    if (load->request.condition_count > 0 && !ng_admit_row(load, reader->conditions, rows))
        return NETGROW_OK;
    struct ng_span source = rows->cell[0], target = rows->cell[1];
    struct ng_edge edge = NG_BARE_EDGE;
    if (count > 2)
        NG_PASS(read_values(reader, &edge));
    if (load->numbered_nodes > 0) {
        if (parse_numbered(source, load->numbered_nodes, &edge.source) &&
            parse_numbered(target, load->numbered_nodes, &edge.target))
            return ng_load_numbered_edge(load, &edge);
        NG_PASS(name_numbered_nodes(load));
    }
    NG_PASS(unescape(reader, &source));
    NG_PASS(unescape(reader, &target));
    return ng_load_edge(load, source, target, &edge);
}

static netgrow_status read_comment(struct reader *reader)
{
    const struct ng_rows *rows = &reader->rows;
    if (ng_span_starts(rows->cell[0], &NG_NATIVE_MARK[strlen("# ")]))
        return NG_LINE_FAIL(rows->lines, NG_SECOND_NETWORK);
    struct ng_listed_births *births = &reader->load->births;
    int column =
        ng_span_among(rows->cell[0], NG_BIRTH ": " NG_FITNESS ":")
            ? ng_birth_column((struct ng_span){rows->cell[0].text, rows->cell[0].length - 1})
            : 0;
    for (int i = 1; column && i < rows->count; i++)
        if (rows->cell[i].length > 0)
            NG_PASS(ng_list_birth(rows->lines->ctx, births, column, births->of[column - 1].count,
                                  rows->cell[i]));
    if (!ng_span_among(rows->cell[0], "names:"))
        return NETGROW_OK;
    NG_PASS(name_numbered_nodes(reader->load));
    for (int i = 1; i < rows->count; i++) {
        struct ng_span name = rows->cell[i];
        NG_PASS(unescape(reader, &name));
        if (name.length > 0)
            NG_PASS(ng_load_declare(reader->load, name));
    }
    return NETGROW_OK;
}

/* The listed nodes come in the order of their list, and then any that someone has added. */
static netgrow_status restore_order(struct ng_load *load)
{
    int32_t *place, placed = 0;
    NG_PASS(NG_SCRATCH(load, place, load->names.count));
    for (int64_t i = 0; i < load->declared_count; i++)
        if (place[load->declared[i]] == 0)
            place[load->declared[i]] = ++placed;
    load->declared_count = 0; /* those numbers are no more */
    return ng_load_renumber(load, place, placed);
}

static netgrow_status conclude(struct reader *reader)
{
    struct ng_load *load = reader->load;
    NG_PASS(ng_load_flush(load));
    int32_t nodes = ng_load_node_count(load);
    int64_t row_count = ng_load_rows(load) + load->report.filtered_rows;
    load->report.rows = ng_load_rows(load);
    if (row_count < reader->row_count && reader->has_named_nodes && load->declared_count == 0)
        return NG_LINE_FAIL(&load->lines,
                            "the file is cut short: it has %" PRId64 " of its %" PRId64
                            " rows, and lacks the names that close it; copy it again, or remove "
                            "its first line if it was shortened on purpose",
                            row_count, reader->row_count);
    if (row_count < reader->row_count && !strchr("\r\n", load->lines.last_byte))
        return NG_LINE_FAIL(
            &load->lines,
            "the file is cut short: it ends within this line, and was written with %" PRId64
            " rows",
            reader->row_count);
    if (row_count != reader->row_count || nodes != reader->nodes)
        ng_report_warn(&load->report,
                       "the file was written with %" PRId64 " rows and %" PRId64
                       " nodes, so it has been edited or cut short",
                       reader->row_count, reader->nodes);
    return load->names.count > 0 ? restore_order(load) : NETGROW_OK;
}

netgrow_status ng_read_native(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {
        .load = load,
        .rows = {.lines = &load->lines, .separator = '\t', .with_comments = true, .started = true},
    };
    load->way = NG_ONE_WAY;
    load->lists_nodes = load->has_fields = true;
    NG_TRY(read_preamble(&reader));
    if (load->request.is_ranking) /* no graph is made that would know the numbered names */
        NG_TRY(name_numbered_nodes(load));
    while ((status = ng_rows_next(&reader.rows)) == NETGROW_OK && reader.rows.count > 0)
        NG_TRY(reader.rows.is_comment ? read_comment(&reader) : read_edge(&reader));
    NG_TRY(status);
    NG_TRY(conclude(&reader));
done:
    ng_rows_free(&reader.rows);
    return status;
}
