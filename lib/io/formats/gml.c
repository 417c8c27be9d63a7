/* GML: nested lists of keys and values, as in graph [ node [ id 0 label "crp" ] edge [ ... ] ]. */
#include "io/formats/tokens.h"
#include "io/registry.h"
#include "io/text/entities.h"

#include <inttypes.h>

enum list {
    EDGE = NG_OF_EDGES,
    NODE = NG_OF_NODES,
    GRAPH,
    WHOLE_FILE,
    OTHER
};

struct reader {
    struct ng_tokens tokens;
    struct ng_item item;
    bool has_graph, has_direction;
    int64_t nodes_without_id;
};

/* The value of a list is its opening bracket. */
static netgrow_status take_value(struct reader *reader, enum list list, const char *key)
{
    struct ng_load *load = reader->tokens.load;
    struct ng_item *item = &reader->item;
    struct ng_span value = reader->tokens.kind == '[' ? ng_span_of("") : reader->tokens.text;
    int32_t field;
    if (list == GRAPH && strcmp(key, "directed") == 0) {
        reader->has_direction = true;
        load->way = ng_span_among(value, "1 true") ? NG_ONE_WAY : NG_TWO_WAY;
    }
    if (list > NODE)
        return list == GRAPH && strcmp(key, "netgroworigin") == 0 ? ng_load_origin(load, value)
                                                                  : NETGROW_OK;
    struct ng_item_text *end = strcmp(key, list == NODE ? "id" : "source") == 0 ? &item->id
                               : list == EDGE && strcmp(key, "target") == 0     ? &item->target
                                                                                : NULL;
    if (end && end->span.length == 0) {
        ng_keep_text(end, value);
        return NETGROW_OK;
    }
    NG_PASS(ng_find_field(load, reader->tokens.previous, &field));
    if (list == EDGE)
        return ng_read_attribute(load, field, value, &item->open);
    ng_offer_label(load, field, load->fields[field].label_rank, value, item);
    return NETGROW_OK;
}

static netgrow_status read_list(struct reader *reader, enum list list, int depth)
{
    struct ng_tokens *tokens = &reader->tokens;
    struct ng_lines *lines = &tokens->load->lines;
    if (depth > NG_MAX_NESTING)
        return NG_LIMIT_FAIL(lines, NG_TOO_DEEP);
    if (list == GRAPH && reader->has_graph)
        return NG_LINE_FAIL(lines, NG_SECOND_NETWORK);
    reader->has_graph |= list == GRAPH;
    if (list <= NODE)
        ng_open_item(&reader->item, ng_span_of(""), ng_span_of(""));
    for (;;) {
        NG_PASS(ng_next_token(tokens));
        if (tokens->kind == (depth > 0 ? ']' : NG_END))
            break;
        if (tokens->kind == NG_END)
            return NG_LINE_FAIL(lines, "the file ends before every [ has its ]; is it cut short?");
        if (tokens->kind != NG_WORD ||
            !(ng_is_letter(*tokens->text.text) || *tokens->text.text == '_'))
            return NG_LINE_FAIL(lines, "GML needs a key here, and not '%s'",
                                ng_excerpt(tokens->text).text);
        struct ng_heading key = ng_heading(tokens->text);
        NG_PASS(ng_next_token(tokens));
        if (tokens->kind == NG_END || tokens->kind == ']')
            return NG_LINE_FAIL(lines, "the key '%s' has no value", key.text);
        NG_PASS(take_value(reader, list, key.text));
        if (tokens->kind == '[')
            NG_PASS(read_list(reader,
                              list == WHOLE_FILE && strcmp(key.text, "graph") == 0 ? GRAPH
                              : list == GRAPH && strcmp(key.text, "node") == 0     ? NODE
                              : list == GRAPH && strcmp(key.text, "edge") == 0     ? EDGE
                                                                                   : OTHER,
                              depth + 1));
    }
    /* A node that no edge ends at needs no id. It gets one that no whole number equals. */
    struct ng_item_text *id = &reader->item.id;
    if (list == NODE && id->span.length == 0)
        id->span.length = (size_t)ng_format(id->room, sizeof id->room, "unnumbered %" PRId64,
                                            ++reader->nodes_without_id);
    return list <= NODE ? ng_close_item(tokens->load, (enum ng_owner)list, &reader->item)
                        : NETGROW_OK;
}

netgrow_status ng_read_gml(struct ng_load *load)
{
    struct reader reader = {.tokens = {load, .at = ""}};
    load->way = NG_TWO_WAY;
    NG_PASS(read_list(&reader, WHOLE_FILE, 0));
    if (!reader.has_direction && load->request.directed == NG_AUTO && !load->draft.data.way)
        ng_report_warn(&load->report, "the file does not say that it is directed, which in GML "
                                      "means that it is not; if it is, give {direction=directed}");
    NG_PASS(ng_apply_labels(load, true));
    return ng_settle_attributes(load);
}

static void put_text(struct ng_output *out, const char *text)
{
    ng_put_with_entities(out, text, "&\"", "", true);
}

/* A real needs its point in GML, even before an exponent. */
static void put_weight(struct ng_output *out, double weight)
{
    struct ng_number_text number = ng_real_text(weight);
    size_t digits = strcspn(number.text, ".e");
    ng_put_span(out, (struct ng_span){number.text, digits});
    ng_put(out, number.text[digits] == '.' ? "" : ".0");
    ng_put(out, number.text + digits);
}

/* GeneNetWeaver looks for the sign in `value`. */
const struct ng_style ng_gml_style = {
    .head = "graph [\n  directed {Directed?1}{Directed!0}\n{Origin?  netgrowOrigin \"{origin}\"\n}",
    .node = "  node [ id {id} label \"{name}\"{Directed? type \"{Tf?TF}{Tf!gene}\"} ]\n",
    .edge = "  edge [ source {id} target {end_id}{Signs? sign \"{sign}\" value \"{plus_or_minus}\"}"
            "{Valued? weight {weight}}{Multiplicities? multiplicity {multiplicity}} ]\n",
    .tail = "]\n",
    .name_fault = ng_utf8_name_fault,
    .put_name = put_text,
    .put_weight = put_weight,
};
