/* Reading DOT, as in digraph { a -> { b c } [value="+"] }. */
#include "core/bytes.h"
#include "core/memory.h"
#include "io/load/attributes.h"
#include "io/load/labels.h"
#include "io/load/signs.h"
#include "io/registry.h"

/* Any other token is its character. */
enum {
    END = 0,
    WORD = 'w',
    STRING = 's',
    ARROW = '>'
};

/* What the attributes of an edge say, or those of all that follow "edge [...]". */
struct style {
    struct ng_open_edge open;
    char head; /* as in struct ng_arrow */
    bool backward, hidden;
};

struct reader {
    struct ng_load *load;
    const char *at; /* in the present line; NULL at the end of the file */
    int64_t tokens;
    int token;
    netgrow_bytes *text, *key; /* of the present token, and of the one before */

    /* The nodes of the open statements. Each end of an edge is a run of them, closed by -1. */
    int32_t *nodes;
    int64_t count, capacity;
};

static struct ng_span span_of(const netgrow_bytes *bytes)
{
    return (struct ng_span){bytes->size > 0 ? bytes->data : "", (size_t)bytes->size};
}

static netgrow_status next_line(struct reader *reader)
{
    struct ng_span line;
    NG_PASS(ng_lines_next(&reader->load->lines, &line));
    reader->at = line.text;
    return line.text && reader->tokens <= 1 && ng_span_starts(line, "// origin: ")
               ? ng_load_origin(reader->load, ng_span_after(line, strlen("// origin: ")))
               : NETGROW_OK;
}

static netgrow_status skip_blanks(struct reader *reader)
{
    for (bool in_comment = false; reader->at;) {
        const char *close = in_comment ? strstr(reader->at, "*/") : NULL;
        in_comment &= !close;
        reader->at = close ? close + 2 : reader->at;
        reader->at += strspn(reader->at, " \t\f\v");
        if (in_comment || !*reader->at || *reader->at == '#' || strncmp(reader->at, "//", 2) == 0)
            NG_PASS(next_line(reader));
        else if ((in_comment = strncmp(reader->at, "/*", 2) == 0))
            reader->at += 2;
        else
            break;
    }
    return NETGROW_OK;
}

/* Between quotes, or between angle brackets that nest. */
static netgrow_status read_string(struct reader *reader)
{
    struct ng_lines *lines = &reader->load->lines;
    int64_t line = lines->number;
    bool quoted = *reader->at++ == '"';
    for (int64_t depth = 1; reader->at && reader->text->size <= NG_MAX_LINE;) {
        size_t length = strcspn(reader->at, quoted ? "\"\\" : "<>");
        const char *stop = reader->at + length;
        depth += *stop == '<' ? 1 : *stop == '>' || *stop == '"' ? -1 : 0;
        bool escapes = *stop == '\\' && (!stop[1] || stop[1] == '"');
        NG_PASS(ng_poll_at(lines->ctx, ++reader->tokens));
        NG_PASS(ng_bytes_add(lines->ctx, reader->text, reader->at, (int64_t)length));
        reader->at = stop + (*stop != '\0');
        if (depth == 0)
            return NETGROW_OK;
        if (!escapes || stop[1])
            NG_PASS(ng_bytes_add(lines->ctx, reader->text, *stop ? stop + escapes : "\n", 1));
        if (*stop == '\\' && stop[1] == '\\')
            NG_PASS(ng_bytes_add(lines->ctx, reader->text, reader->at++, 1));
        reader->at += escapes && stop[1];
        if (!*stop || (escapes && !stop[1]))
            NG_PASS(next_line(reader));
    }
    return NG_FAIL_AT(lines, line, NETGROW_ERROR_FORMAT, "a string is never closed");
}

static netgrow_status next_token(struct reader *reader)
{
    netgrow_bytes *older = reader->key;
    reader->key = reader->text;
    reader->text = older;
    older->size = 0;
    NG_PASS(ng_poll_at(reader->load->ctx, ++reader->tokens));
    NG_PASS(skip_blanks(reader));
    const char *at = reader->at;
    reader->token = !at ? END : *at == '"' || *at == '<' ? STRING : WORD;
    if (reader->token != WORD)
        return at ? read_string(reader) : NETGROW_OK;
    bool arrow = at[0] == '-' && (at[1] == '>' || at[1] == '-');
    size_t length = 0;
    while (!arrow && !strchr(" \t{}[]=;,:\"<>/", at[length]) &&
           !(at[length] == '-' && (at[length + 1] == '>' || at[length + 1] == '-')))
        length++;
    reader->token = arrow ? ARROW : length > 0 ? WORD : *at == '>' ? '/' : *at;
    reader->at += arrow ? 2 : NG_MAX(length, 1);
    return ng_bytes_add(reader->load->ctx, reader->text, at, reader->at - at);
}

static bool is_name(const struct reader *reader)
{
    return reader->token == WORD || reader->token == STRING;
}

static bool is_keyword(const struct reader *reader, const char *words)
{
    return reader->token == WORD && ng_span_among(span_of(reader->text), words);
}

/* Passes over a token of this kind, where WORD stands for any name. */
static netgrow_status expect(struct reader *reader, int token)
{
    if (token == WORD ? is_name(reader) : reader->token == token)
        return next_token(reader);
    if (reader->token == END)
        return NG_LINE_FAIL(&reader->load->lines, "the file ends before its }; is it cut short?");
    return NG_LINE_FAIL(&reader->load->lines, "DOT cannot go on with '%s' here",
                        ng_excerpt(span_of(reader->text)).text);
}

/* Graphviz's own `weight` is a rule of layout, but NetworkX and igraph keep weights there. */
static netgrow_status set_style(struct ng_load *load, struct ng_span key, struct ng_span value,
                                struct style *style)
{
    if (ng_span_among(key, "arrowhead"))
        style->head = ng_span_among(value, "tee* ltee rtee")    ? '|'
                      : ng_span_among(value, "normal vee open") ? '>'
                                                                : '\0';
    style->hidden |= ng_span_among(key, "style") && ng_span_starts(value, "invis");
    if (!ng_span_among(key, "dir"))
        return ng_read_attribute(load, ng_meaning_of(load, key), value, &style->open);
    style->backward = ng_span_among(value, "back");
    style->open.edge.way = ng_span_among(value, "none both") ? NG_TWO_WAY : NG_ONE_WAY;
    return NETGROW_OK;
}

/* `style` is optional. Programs that number their nodes put the name in an attribute of `node`. */
static netgrow_status read_attributes(struct reader *reader, struct style *style, int32_t node)
{
    struct ng_load *load = reader->load;
    struct ng_excerpt id = node >= 0 ? ng_load_name(load, node) : (struct ng_excerpt){""};
    int64_t number;
    bool is_number = ng_span_count(ng_span_of(id.text), INT64_MAX, &number);
    while (reader->token == '[') {
        NG_PASS(next_token(reader));
        while (reader->token != ']') {
            struct ng_excerpt key = ng_excerpt(span_of(reader->text));
            NG_PASS(expect(reader, WORD));
            NG_PASS(expect(reader, '='));
            NG_PASS(expect(reader, WORD));
            struct ng_span value = span_of(reader->key);
            if (style)
                NG_PASS(set_style(load, ng_span_of(key.text), value, style));
            if (is_number && ng_span_among(ng_span_of(key.text), "name label") &&
                !memchr(value.text, '\\', value.length)) {
                NG_PASS(ng_declare_labelled(load, ng_span_of(id.text), value));
                is_number = false;
            }
            if (reader->token == ',' || reader->token == ';')
                NG_PASS(next_token(reader));
        }
        NG_PASS(next_token(reader));
    }
    return NETGROW_OK;
}

static netgrow_status push(struct reader *reader, int32_t node)
{
    NG_PASS(NG_RESERVE(reader->load->ctx, reader->nodes, reader->capacity, reader->count + 1));
    reader->nodes[reader->count++] = node;
    return NETGROW_OK;
}

/* Links each run of nodes from `start` on to the next. */
static netgrow_status add_edges(struct reader *reader, int64_t start, const struct style *style)
{
    struct ng_load *load = reader->load;
    const int32_t *end = reader->nodes + reader->count, *next = reader->nodes + start;
    for (const int32_t *tail = next; tail < end; tail++) {
        while (next < end && (next <= tail || next[-1] >= 0))
            next++;
        for (const int32_t *head = next; *tail >= 0 && head < end && *head >= 0; head++) {
            struct ng_open_edge open = style->open;
            open.edge.source = style->backward ? *head : *tail;
            open.edge.target = style->backward ? *tail : *head;
            if (open.edge.sign <= NETGROW_SIGN_UNKNOWN && !load->request.sign_column &&
                style->head && load->way == NG_ONE_WAY && open.edge.way != NG_TWO_WAY)
                open.edge.sign = ng_read_arrowhead(load, style->head);
            NG_PASS(ng_poll_at(load->ctx, ++reader->tokens));
            if (style->hidden)
                ng_report_skip(&load->report, load->lines.number, "has an invisible edge");
            else if (ng_admit_edge(load, &open))
                NG_PASS(ng_load_numbered_edge(load, &open.edge));
        }
    }
    return NETGROW_OK;
}

static netgrow_status read_block(struct reader *reader, struct style style, int depth);

/* A node, or a subgraph for all its nodes; or else a setting of the graph, as in rankdir=LR. */
static netgrow_status read_end(struct reader *reader, const struct style *style, int depth)
{
    struct ng_load *load = reader->load;
    if (is_keyword(reader, "subgraph") || reader->token == '{') {
        for (int words = 0; words < 2 && is_name(reader); words++)
            NG_PASS(next_token(reader));
        return read_block(reader, *style, depth + 1);
    }
    NG_PASS(expect(reader, WORD));
    if (reader->token != '=') {
        struct ng_span name = span_of(reader->key);
        int32_t node;
        NG_PASS(ng_load_check_name(load, name));
        NG_PASS(
            ng_names_intern(load->ctx, &load->names, &load->index, name.text, name.length, &node));
        NG_PASS(push(reader, node));
    }
    while (reader->token == ':' || reader->token == '=') {
        NG_PASS(next_token(reader));
        NG_PASS(expect(reader, WORD));
    }
    return NETGROW_OK;
}

/* It leaves the nodes that it names, for the subgraph that it stands in. */
static netgrow_status read_statement(struct reader *reader, struct style *defaults, int depth)
{
    if (is_keyword(reader, "graph node edge")) {
        bool of_edges = is_keyword(reader, "edge");
        NG_PASS(next_token(reader));
        return read_attributes(reader, of_edges ? defaults : NULL, -1);
    }
    struct style style = *defaults;
    int64_t start = reader->count;
    bool linked = false;
    NG_PASS(read_end(reader, &style, depth));
    while (reader->token == ARROW || reader->token == ',') {
        linked |= reader->token == ARROW;
        NG_PASS(reader->token == ARROW ? push(reader, -1) : NETGROW_OK);
        NG_PASS(next_token(reader));
        NG_PASS(read_end(reader, &style, depth));
    }
    NG_PASS(read_attributes(reader, linked ? &style : NULL,
                            !linked && reader->count == start + 1 ? reader->nodes[start] : -1));
    NG_PASS(linked ? add_edges(reader, start, &style) : NETGROW_OK);
    int64_t kept = start;
    for (int64_t i = start; depth > 0 && i < reader->count; i++)
        if (reader->nodes[i] >= 0)
            reader->nodes[kept++] = reader->nodes[i];
    reader->count = kept;
    return NETGROW_OK;
}

static netgrow_status read_block(struct reader *reader, struct style style, int depth)
{
    if (depth >= NG_MAX_NESTING)
        return NG_FAIL_AT(&reader->load->lines, reader->load->lines.number, NETGROW_ERROR_LIMIT,
                          "subgraphs are nested deeper than the limit of %d", NG_MAX_NESTING);
    NG_PASS(expect(reader, '{'));
    while (reader->token != '}')
        NG_PASS(reader->token == ';' ? next_token(reader) : read_statement(reader, &style, depth));
    return next_token(reader);
}

netgrow_status ng_read_dot(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {.load = load, .at = ""};
    load->report.description = "DOT";
    ng_lines_rewind(&load->lines, false);
    NG_TRY(ng_bytes_new(load->ctx, &reader.text));
    NG_TRY(ng_bytes_new(load->ctx, &reader.key));
    NG_TRY(next_token(&reader));
    load->ignores_repeats = is_keyword(&reader, "strict");
    NG_TRY(load->ignores_repeats ? next_token(&reader) : NETGROW_OK);
    load->way = is_keyword(&reader, "digraph") ? NG_ONE_WAY : NG_TWO_WAY;
    NG_TRY(expect(&reader, is_keyword(&reader, "graph digraph") ? WORD : '{'));
    NG_TRY(is_name(&reader) ? next_token(&reader) : NETGROW_OK);
    NG_TRY(read_block(&reader, (struct style){.open = NG_OPEN_EDGE, .head = '>'}, 0));
    if (reader.token != END)
        NG_TRY(
            NG_LINE_FAIL(&load->lines, "a second network starts here; a file may hold only one"));
    NG_TRY(ng_apply_labels(load, false));
    NG_TRY(ng_settle_attributes(load));
done:
    netgrow_bytes_free(reader.text);
    netgrow_bytes_free(reader.key);
    ng_free(reader.nodes);
    return status;
}
