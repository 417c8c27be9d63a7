/* GML: nested lists of keys and values, as in graph [ node [ id 0 label "crp" ] edge [ ... ] ]. */
#include "core/bytes.h"
#include "core/text.h"
#include "io/formats/emit.h"
#include "io/load/attributes.h"
#include "io/load/labels.h"
#include "io/registry.h"
#include "io/text/entities.h"
#include "io/text/relations.h"

#include <inttypes.h>

enum token {
    END,
    OPEN,
    CLOSE,
    WORD,
    STRING
};

/* The texts that are kept of the node or edge in hand. */
enum field {
    ID,
    LABEL,
    SOURCE,
    TARGET,
    TOKEN, /* the latest string */
    FIELDS
};

struct reader {
    struct ng_load *load;
    const char *at; /* in the present line; NULL at the end of the file */
    int64_t tokens;
    enum token token;
    struct ng_span text; /* of a word or string */
    struct ng_heading key;
    netgrow_bytes *field[FIELDS];
    bool has_direction;
    int64_t nodes_without_id;
};

static netgrow_status next_line(struct reader *reader)
{
    struct ng_span line;
    NG_PASS(ng_lines_next(&reader->load->lines, &line));
    reader->at = line.text;
    return NETGROW_OK;
}

static netgrow_status read_string(struct reader *reader)
{
    struct ng_lines *lines = &reader->load->lines;
    netgrow_bytes *string = reader->field[TOKEN];
    int64_t first_line = lines->number;
    string->size = 0;
    for (reader->at++; reader->at && string->size <= NG_MAX_LINE;) {
        const char *end = ng_find_or_end(reader->at, '"');
        NG_PASS(ng_bytes_add(lines->ctx, string, reader->at, end - reader->at));
        if (*end) {
            reader->at = end + 1;
            reader->text =
                (struct ng_span){string->data, ng_decode_entities(string->data, string->size)};
            return NETGROW_OK;
        }
        NG_PASS(ng_bytes_add_text(lines->ctx, string, "\n"));
        NG_PASS(next_line(reader));
    }
    return NG_FAIL_AT(lines, first_line, NETGROW_ERROR_FORMAT, "a string is never closed");
}

static netgrow_status next_token(struct reader *reader)
{
    NG_PASS(ng_poll_at(reader->load->ctx, ++reader->tokens));
    while (reader->at) {
        reader->at += strspn(reader->at, " \t\f\v");
        if (*reader->at != '\0' && *reader->at != '#')
            break;
        NG_PASS(next_line(reader));
    }
    if (!reader->at) {
        reader->token = END;
        return NETGROW_OK;
    }
    char first = *reader->at;
    reader->token = first == '"' ? STRING : first == '[' ? OPEN : first == ']' ? CLOSE : WORD;
    if (reader->token == STRING)
        return read_string(reader);
    reader->text = (struct ng_span){reader->at,
                                    reader->token == WORD ? strcspn(reader->at, " \t\f\v[]\"") : 1};
    reader->at += reader->text.length;
    return NETGROW_OK;
}

/* Reads a key and the first token of its value, or else the token that ends the list. */
static netgrow_status next_pair(struct reader *reader, enum token ending, bool *found)
{
    struct ng_lines *lines = &reader->load->lines;
    NG_PASS(next_token(reader));
    *found = reader->token != ending;
    if (!*found)
        return NETGROW_OK;
    if (reader->token == END)
        return NG_LINE_FAIL(lines, "the file ends before every [ has its ]; is it cut short?");
    if (reader->token != WORD || !(ng_is_letter(reader->text.text[0]) || *reader->text.text == '_'))
        return NG_LINE_FAIL(lines, "GML needs a key here, and not '%s'",
                            ng_excerpt(reader->text).text);
    reader->key = ng_heading(reader->text);
    NG_PASS(next_token(reader));
    if (reader->token == END || reader->token == CLOSE)
        return NG_LINE_FAIL(lines, "the key '%s' has no value", reader->key.text);
    return NETGROW_OK;
}

static bool key_is(const struct reader *reader, const char *key)
{
    return strcmp(reader->key.text, key) == 0;
}

/* Passes over the value that has begun, which lies within `depth` lists. */
static netgrow_status skip_value(struct reader *reader, int depth)
{
    for (int open = reader->token == OPEN; open > 0;) {
        bool found;
        if (depth + open > NG_MAX_NESTING)
            return NG_FAIL_AT(&reader->load->lines, reader->load->lines.number, NETGROW_ERROR_LIMIT,
                              "lists are nested deeper than the limit of %d", NG_MAX_NESTING);
        NG_PASS(next_pair(reader, CLOSE, &found));
        open += found ? reader->token == OPEN : -1;
    }
    return NETGROW_OK;
}

static netgrow_status keep(struct reader *reader, enum field field)
{
    reader->field[field]->size = 0;
    return ng_bytes_add(reader->load->ctx, reader->field[field], reader->text.text,
                        (int64_t)reader->text.length);
}

static struct ng_span kept(const struct reader *reader, enum field field)
{
    return (struct ng_span){reader->field[field]->data, (size_t)reader->field[field]->size};
}

/* Reads on to the next pair of a node or edge whose value is no list. */
static netgrow_status next_attribute(struct reader *reader, bool *found)
{
    for (;;) {
        NG_PASS(next_pair(reader, CLOSE, found));
        if (reader->token != OPEN)
            return NETGROW_OK;
        NG_PASS(skip_value(reader, 2));
    }
}

/* A node that no edge ends at needs no id. It gets one that no whole number equals. */
static netgrow_status declare_node(struct reader *reader)
{
    if (reader->field[ID]->size == 0)
        NG_PASS(ng_bytes_format(reader->load->ctx, reader->field[ID], "unnumbered %" PRId64,
                                ++reader->nodes_without_id));
    return ng_declare_labelled(reader->load, kept(reader, ID), kept(reader, LABEL));
}

static netgrow_status read_node(struct reader *reader)
{
    reader->field[ID]->size = reader->field[LABEL]->size = 0;
    for (int best = 0;;) {
        bool found;
        NG_PASS(next_attribute(reader, &found));
        if (!found)
            return declare_node(reader);
        int rank = reader->text.length > 0 ? ng_label_rank(&reader->key) : 0;
        if (key_is(reader, "id") && reader->field[ID]->size == 0)
            NG_PASS(keep(reader, ID));
        if (rank > best)
            NG_PASS(keep(reader, LABEL));
        best = NG_MAX(best, rank);
    }
}

static netgrow_status read_edge(struct reader *reader)
{
    struct ng_open_edge edge = NG_OPEN_EDGE;
    reader->field[SOURCE]->size = reader->field[TARGET]->size = 0;
    for (;;) {
        bool found;
        NG_PASS(next_attribute(reader, &found));
        if (!found)
            return ng_close_edge(reader->load, kept(reader, SOURCE), kept(reader, TARGET), &edge);
        enum field end = key_is(reader, "source") ? SOURCE : TARGET;
        if (end == TARGET && !key_is(reader, "target"))
            NG_PASS(ng_read_attribute(reader->load,
                                      ng_meaning_of(reader->load, ng_span_of(reader->key.text)),
                                      reader->text, &edge));
        else if (reader->field[end]->size == 0)
            NG_PASS(keep(reader, end));
    }
}

static netgrow_status read_graph(struct reader *reader)
{
    struct ng_load *load = reader->load;
    for (;;) {
        bool found;
        NG_PASS(next_pair(reader, CLOSE, &found));
        if (!found)
            return NETGROW_OK;
        if (reader->token == OPEN) {
            NG_PASS(key_is(reader, "node")   ? read_node(reader)
                    : key_is(reader, "edge") ? read_edge(reader)
                                             : skip_value(reader, 1));
        } else if (key_is(reader, "directed")) {
            reader->has_direction = true;
            load->way = ng_span_among(reader->text, "1 true") ? NG_ONE_WAY : NG_TWO_WAY;
        } else if (key_is(reader, "netgroworigin")) {
            NG_PASS(ng_load_origin(load, reader->text));
        }
    }
}

static netgrow_status read_file(struct reader *reader)
{
    struct ng_load *load = reader->load;
    NG_PASS(next_line(reader));
    for (bool has_graph = false, found;;) {
        NG_PASS(next_pair(reader, END, &found));
        if (!found)
            break;
        bool is_graph = key_is(reader, "graph") && reader->token == OPEN;
        if (is_graph && has_graph)
            return NG_LINE_FAIL(&load->lines,
                                "a second network starts here; a file may hold only one");
        has_graph |= is_graph;
        NG_PASS(is_graph ? read_graph(reader) : skip_value(reader, 0));
    }
    if (!reader->has_direction && load->request.directed == NG_AUTO && !load->draft.data.way)
        ng_report_warn(&load->report, "the file does not say that it is directed, which in GML "
                                      "means that it is not; if it is, give {direction=directed}");
    NG_PASS(ng_apply_labels(load, true));
    return ng_settle_attributes(load);
}

netgrow_status ng_read_gml(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {.load = load};
    load->report.description = "GML";
    load->way = NG_TWO_WAY;
    ng_lines_rewind(&load->lines, false);
    for (int i = 0; i < FIELDS; i++)
        NG_TRY(ng_bytes_new(load->ctx, &reader.field[i]));
    NG_TRY(read_file(&reader));
done:
    for (int i = 0; i < FIELDS; i++)
        netgrow_bytes_free(reader.field[i]);
    return status;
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
