/* Pajek's .net: numbered vertices, then sections of arcs, which are directed, and of edges. */
#include "io/load/settle.h"
#include "io/registry.h"
#include "io/text/entities.h"
#include "io/text/relations.h"

enum section {
    PREAMBLE,
    VERTICES,
    PAIRS,
    LISTS,
    MATRIX,
    OTHER /* such as the partitions and vectors of a project file */
};

struct reader {
    struct ng_load *load;
    enum section section;
    bool has_vertices;
    int64_t nodes;
    int64_t first_mode;     /* in a two-mode network, the vertices that are rows of its matrix */
    int64_t cell, cells;    /* of a matrix: those that are read, and all */
    int8_t sign, signs[64]; /* that the name of the present relation gives, and those of all */
};

/* A word, or all that stands between quotes. igraph puts a backslash before a quote within. */
static struct ng_span take_token(struct ng_span *rest)
{
    *rest = ng_span_trim(*rest);
    if (!ng_span_starts(*rest, "\""))
        return ng_span_take_word(rest);
    size_t end = 1;
    while (end < rest->length &&
           !(rest->text[end] == '"' && (end + 1 == rest->length || rest->text[end + 1] == ' ' ||
                                        rest->text[end + 1] == '\t')))
        end++;
    struct ng_span token = {rest->text + 1, end - 1};
    *rest = ng_span_after(*rest, NG_MIN(end + 1, rest->length));
    return token;
}

static netgrow_status parse_vertex(const struct reader *reader, struct ng_span word, int32_t *v)
{
    int64_t number;
    if (!ng_span_count(word, reader->nodes, &number) || number == 0)
        return NG_LINE_FAIL(&reader->load->lines, "'%s' is no vertex: they are numbered 1 to %d",
                            ng_excerpt(word).text, (int)reader->nodes);
    *v = (int32_t)number - 1;
    return NETGROW_OK;
}

#define UNFINISHED "the matrix ends before its last row is full"

static netgrow_status start_section(struct reader *reader, struct ng_span rest)
{
    struct ng_lines *lines = &reader->load->lines;
    struct ng_span name = ng_span_after(ng_span_take_word(&rest), 1);
    bool links = ng_span_among(name, "arcs edges arcslist edgeslist matrix");
    bool of_vertices = ng_span_among(name, "vertices");
    if (reader->cell < reader->cells)
        return NG_LINE_FAIL(lines, UNFINISHED);
    if (ng_span_among(name, "partition vector permutation cluster hierarchy") ||
        (of_vertices && reader->section == OTHER)) {
        reader->section = OTHER;
        return NETGROW_OK;
    }
    if (ng_span_among(name, "network vertices") && reader->has_vertices)
        return NG_LINE_FAIL(lines, NG_SECOND_NETWORK);
    reader->section = of_vertices ? VERTICES : PREAMBLE;
    if (ng_span_among(name, "network description"))
        return NETGROW_OK;
    if (of_vertices) {
        reader->has_vertices = true;
        if (!ng_span_count(ng_span_take_word(&rest), NG_MAX_NODES, &reader->nodes))
            return NG_LINE_FAIL(lines, "*Vertices must be followed by their number, up to %d",
                                NG_MAX_NODES);
        ng_span_count(ng_span_take_word(&rest), reader->nodes - 1, &reader->first_mode);
        return ng_load_numbered_nodes(reader->load, "", 1, reader->nodes);
    }
    if (!links || !reader->has_vertices)
        return NG_LINE_FAIL(lines,
                            "*%s cannot stand here: *Vertices comes first, and then *Arcs, *Edges, "
                            "*Arcslist, *Edgeslist or *Matrix",
                            ng_excerpt(name).text);
    bool two_way =
        ng_span_starts(name, "edges") || (ng_span_among(name, "matrix") && reader->first_mode > 0);
    reader->load->way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    int64_t rows = reader->first_mode ? reader->first_mode : reader->nodes;
    reader->cells = ng_span_among(name, "matrix") ? rows * (reader->nodes - reader->first_mode) : 0;
    reader->cell = 0;
    int64_t relation = 0;
    if (ng_span_starts(rest = ng_span_trim(rest), ":") &&
        (rest = ng_span_after(rest, 1)).length > 0 &&
        ng_span_count(ng_span_take_word(&rest), NG_LENGTH(reader->signs) - 1, &relation))
        ng_parse_sign(take_token(&rest), &reader->signs[relation]);
    reader->sign = reader->signs[relation];
    reader->section = ng_span_among(name, "matrix")       ? MATRIX
                      : ng_span_among(name, "arcs edges") ? PAIRS
                                                          : LISTS;
    return NETGROW_OK;
}

static netgrow_status read_vertex(struct reader *reader, struct ng_span rest)
{
    int32_t v;
    NG_PASS(parse_vertex(reader, ng_span_take_word(&rest), &v));
    struct ng_span label = take_token(&rest);
    char *text = (char *)label.text; /* the line is ours, and the label only shrinks */
    size_t length = 0;
    for (size_t i = 0; i < label.length; i++)
        if (!(label.text[i] == '\\' && i + 1 < label.length && label.text[i + 1] == '"'))
            text[length++] = label.text[i];
    label.length = ng_decode_entities(text, length);
    return ng_declare_labelled(reader->load, ng_span_of(ng_count_text((ng_uint128)v + 1).text),
                               label);
}

static netgrow_status add_link(const struct reader *reader, struct ng_edge *edge)
{
    edge->way = (int8_t)reader->load->way;
    edge->sign = edge->sign ? edge->sign : reader->sign;
    return ng_load_numbered_edge(reader->load, edge);
}

/* After the ends come a value and then named settings, of which the label may give a sign. */
static netgrow_status read_pair(const struct reader *reader, struct ng_span rest)
{
    struct ng_edge edge = NG_BARE_EDGE;
    struct ng_span word = ng_span_take_word(&rest);
    int64_t relation;
    if (word.text[word.length - 1] == ':') {
        if (ng_span_count(ng_span_take_part(&word, ':'), NG_LENGTH(reader->signs) - 1, &relation))
            edge.sign = reader->signs[relation];
        word = ng_span_take_word(&rest);
    }
    NG_PASS(parse_vertex(reader, word, &edge.source));
    NG_PASS(parse_vertex(reader, ng_span_take_word(&rest), &edge.target));
    word = take_token(&rest);
    if (ng_any_number(word, &edge.weight))
        word = take_token(&rest);
    for (; word.length > 0; word = take_token(&rest)) {
        struct ng_span value = take_token(&rest);
        if (ng_span_among(word, "l sign"))
            ng_parse_sign(value, &edge.sign);
    }
    return add_link(reader, &edge);
}

/* Pajek ignores the sign of a number in a list. */
static netgrow_status read_list(const struct reader *reader, struct ng_span rest)
{
    struct ng_edge edge = NG_BARE_EDGE;
    int32_t *end = &edge.source;
    for (struct ng_span word; (word = ng_span_take_word(&rest)).length > 0; end = &edge.target) {
        NG_PASS(ng_poll_at(reader->load->ctx, reader->load->draft.count));
        NG_PASS(parse_vertex(reader, ng_span_after(word, word.text[0] == '-'), end));
        NG_PASS(end == &edge.target ? add_link(reader, &edge) : NETGROW_OK);
    }
    return NETGROW_OK;
}

static netgrow_status read_matrix_cells(struct reader *reader, struct ng_span rest)
{
    struct ng_edge edge = NG_BARE_EDGE;
    for (struct ng_span word; (word = ng_span_take_word(&rest)).length > 0;) {
        int64_t cell = reader->cell++, columns = reader->nodes - reader->first_mode;
        NG_PASS(ng_poll_at(reader->load->ctx, cell));
        if (cell >= reader->cells || !ng_any_number(word, &edge.weight))
            return NG_LINE_FAIL(&reader->load->lines, "'%s' is %s", ng_excerpt(word).text,
                                cell < reader->cells ? "no number" : "beyond the matrix");
        edge.source = (int32_t)(cell / columns);
        edge.target = (int32_t)(cell % columns + reader->first_mode);
        if (edge.weight != 0)
            NG_PASS(add_link(reader, &edge));
    }
    return NETGROW_OK;
}

static netgrow_status read_line(struct reader *reader, struct ng_span line)
{
    if (reader->section == PREAMBLE && ng_span_starts(line, "% origin: "))
        return ng_load_origin(reader->load, ng_span_after(line, strlen("% origin: ")));
    line = ng_span_trim(line);
    if (line.length == 0 || line.text[0] == '%' || line.text[0] == '#')
        return NETGROW_OK;
    return line.text[0] == '*'           ? start_section(reader, line)
           : reader->section == VERTICES ? read_vertex(reader, line)
           : reader->section == PAIRS    ? read_pair(reader, line)
           : reader->section == LISTS    ? read_list(reader, line)
           : reader->section == MATRIX   ? read_matrix_cells(reader, line)
                                         : NETGROW_OK;
}

netgrow_status ng_read_pajek(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {.load = load};
    struct ng_span line;
    load->way = NG_ONE_WAY;
    while ((status = ng_lines_next(&load->lines, &line)) == NETGROW_OK && line.text)
        NG_PASS(read_line(&reader, line));
    NG_PASS(status);
    if (reader.cell < reader.cells)
        return NG_LINE_FAIL(&load->lines, UNFINISHED);
    NG_PASS(ng_apply_labels(load, false));
    return ng_settle_values(load, NG_VALUES_LINKS);
}

/* Other readers take a backslash as an escape, and know references only by number. */
static void put_label(struct ng_output *out, const char *name)
{
    ng_put_with_entities(out, name, "", strchr(name, ';') ? "\"\\&" : "\"\\", false);
}

static void put_vertex(struct ng_output *out, const netgrow_graph *graph, int32_t v)
{
    (void)graph;
    ng_put_integer(out, v + 1);
}

const struct ng_style ng_pajek_style = {
    .head = "{Origin?% origin: {origin}\n}*Vertices {count}\n",
    .node = "{id} \"{name}\"{Directed?{Tf? box}{Tf! ellipse}}\n",
    .middle = "{Directed?*Arcs}{Directed!*Edges}\n",
    .edge = "{id} {end_id}{Valued? {weight}}{Known_sign? l \"{sign}\"}\n",
    .name_fault = ng_utf8_name_fault,
    .put_name = put_label,
    .put_origin = ng_put,
    .put_id = put_vertex,
};
