/* Reading DOT, as in digraph { a -> { b c } [value="+"] }. */
#include "io/formats/tokens.h"
#include "io/load/signs.h"
#include "io/registry.h"

/* What the attributes of an edge say, or those of all that follow "edge [...]". */
struct style {
    struct ng_open_edge open;
    char head; /* as in struct ng_arrow */
    bool backward, hidden;
};

struct reader {
    struct ng_tokens tokens;
    struct ng_item node;
    int64_t pairs;

    /* The nodes of the open statements. Each end of an edge is a run of them, closed by -1. */
    int32_t *nodes;
    int64_t count, capacity;
};

static bool is_name(const struct reader *reader)
{
    return reader->tokens.kind == NG_WORD || reader->tokens.kind == NG_STRING;
}

static bool is_keyword(const struct reader *reader, const char *words)
{
    return reader->tokens.kind == NG_WORD && ng_span_among(reader->tokens.text, words);
}

/* Passes over a token of this kind, where NG_WORD stands for any name. */
static netgrow_status expect(struct reader *reader, int token)
{
    if (token == NG_WORD ? is_name(reader) : reader->tokens.kind == token)
        return ng_next_token(&reader->tokens);
    if (reader->tokens.kind == NG_END)
        return NG_LINE_FAIL(&reader->tokens.load->lines,
                            "the file ends before its }; is it cut short?");
    return NG_LINE_FAIL(&reader->tokens.load->lines, "DOT cannot go on with '%s' here",
                        ng_excerpt(reader->tokens.text).text);
}

/* Graphviz's own `weight` is a rule of layout, but NetworkX and igraph keep weights there. */
static netgrow_status set_style(struct ng_load *load, int32_t field, struct ng_span value,
                                struct style *style)
{
    struct ng_span key = ng_span_of(ng_names_at(&load->field_names, field));
    if (ng_span_among(key, "arrowhead")) {
        style->head = ng_span_among(value, "tee* ltee rtee")    ? '|'
                      : ng_span_among(value, "normal vee open") ? '>'
                                                                : '\0';
    } else if (ng_span_among(key, "dir")) {
        style->backward = ng_span_among(value, "back");
        style->open.edge.way = ng_span_among(value, "none both") ? NG_TWO_WAY : NG_ONE_WAY;
    } else if (ng_span_among(key, "style") && ng_span_starts(value, "invis")) {
        style->hidden = true;
    } else {
        return ng_read_attribute(load, field, value, &style->open);
    }
    return NETGROW_OK;
}

/* Of edges if `style` is given, or else of nodes if `id` is, or else of the graph. Programs that
 * number their nodes put the name in an attribute. */
static netgrow_status read_attributes(struct reader *reader, struct style *style, const char *id)
{
    struct ng_load *load = reader->tokens.load;
    ng_open_item(&reader->node, ng_span_of(id ? id : ""), ng_span_of(""));
    bool is_number = ng_span_count(reader->node.id.span, INT64_MAX, &(int64_t){0});
    while (reader->tokens.kind == '[') {
        NG_PASS(ng_next_token(&reader->tokens));
        while (reader->tokens.kind != ']') {
            int32_t field;
            NG_PASS(ng_find_field(load, reader->tokens.text, &field));
            NG_PASS(expect(reader, NG_WORD));
            NG_PASS(expect(reader, '='));
            NG_PASS(expect(reader, NG_WORD));
            struct ng_span value = reader->tokens.previous;
            bool names = is_number && !memchr(value.text, '\\', value.length);
            if (style)
                NG_PASS(set_style(load, field, value, style));
            else if (id)
                ng_offer_label(load, field, names * load->fields[field].label_rank, value,
                               &reader->node);
            if (reader->tokens.kind == ',' || reader->tokens.kind == ';')
                NG_PASS(ng_next_token(&reader->tokens));
        }
        NG_PASS(ng_next_token(&reader->tokens));
    }
    return reader->node.label_rank > 0 ? ng_close_item(load, NG_OF_NODES, &reader->node)
                                       : NETGROW_OK;
}

static netgrow_status push(struct reader *reader, int32_t node)
{
    NG_PASS(
        NG_RESERVE(reader->tokens.load->ctx, reader->nodes, reader->capacity, reader->count + 1));
    reader->nodes[reader->count++] = node;
    return NETGROW_OK;
}

/* Links each run of nodes from `start` on to the next. */
static netgrow_status add_edges(struct reader *reader, int64_t start, const struct style *style)
{
    struct ng_load *load = reader->tokens.load;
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
            NG_PASS(ng_poll_at(load->ctx, ++reader->pairs));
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
    if (is_keyword(reader, "subgraph") || reader->tokens.kind == '{') {
        for (int words = 0; words < 2 && is_name(reader); words++)
            NG_PASS(ng_next_token(&reader->tokens));
        return read_block(reader, *style, depth + 1);
    }
    NG_PASS(expect(reader, NG_WORD));
    if (reader->tokens.kind != '=') {
        int32_t node;
        NG_PASS(ng_load_node_now(reader->tokens.load, reader->tokens.previous, &node));
        NG_PASS(push(reader, node));
    }
    while (reader->tokens.kind == ':' || reader->tokens.kind == '=') {
        NG_PASS(ng_next_token(&reader->tokens));
        NG_PASS(expect(reader, NG_WORD));
    }
    return NETGROW_OK;
}

/* It leaves the nodes that it names, for the subgraph that it stands in. */
static netgrow_status read_statement(struct reader *reader, struct style *defaults, int depth)
{
    if (is_keyword(reader, "graph node edge")) {
        bool of_edges = is_keyword(reader, "edge"), of_nodes = is_keyword(reader, "node");
        NG_PASS(ng_next_token(&reader->tokens));
        return read_attributes(reader, of_edges ? defaults : NULL, of_nodes ? "" : NULL);
    }
    struct style style = *defaults;
    int64_t start = reader->count;
    bool linked = false;
    NG_PASS(read_end(reader, &style, depth));
    while (reader->tokens.kind == NG_ARROW || reader->tokens.kind == ',') {
        linked |= reader->tokens.kind == NG_ARROW;
        NG_PASS(reader->tokens.kind == NG_ARROW ? push(reader, -1) : NETGROW_OK);
        NG_PASS(ng_next_token(&reader->tokens));
        NG_PASS(read_end(reader, &style, depth));
    }
    NG_PASS(read_attributes(reader, linked ? &style : NULL,
                            !linked && reader->count == start + 1
                                ? ng_names_at(&reader->tokens.load->names, reader->nodes[start])
                                : ""));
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
        return NG_LIMIT_FAIL(&reader->tokens.load->lines, NG_TOO_DEEP);
    NG_PASS(expect(reader, '{'));
    while (reader->tokens.kind != '}')
        NG_PASS(reader->tokens.kind == ';' ? ng_next_token(&reader->tokens)
                                           : read_statement(reader, &style, depth));
    return ng_next_token(&reader->tokens);
}

netgrow_status ng_read_dot(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {.tokens = {load, true, .at = ""}};
    NG_TRY(ng_next_token(&reader.tokens));
    load->ignores_repeats = is_keyword(&reader, "strict");
    NG_TRY(load->ignores_repeats ? ng_next_token(&reader.tokens) : NETGROW_OK);
    load->way = is_keyword(&reader, "digraph") ? NG_ONE_WAY : NG_TWO_WAY;
    NG_TRY(expect(&reader, is_keyword(&reader, "graph digraph") ? NG_WORD : '{'));
    NG_TRY(is_name(&reader) ? ng_next_token(&reader.tokens) : NETGROW_OK);
    NG_TRY(read_block(&reader, (struct style){.open = NG_OPEN_EDGE, .head = '>'}, 0));
    if (reader.tokens.kind != NG_END)
        NG_TRY(NG_LINE_FAIL(&load->lines, NG_SECOND_NETWORK));
    NG_TRY(ng_apply_labels(load, false));
    NG_TRY(ng_settle_attributes(load));
done:
    ng_free(reader.nodes);
    return status;
}
