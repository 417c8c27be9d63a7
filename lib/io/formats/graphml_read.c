/* GraphML, read with expat. Nested graphs, such as yEd's groups, are flattened. */
#include "core/memory.h"
#include "io/load/attributes.h"
#include "io/load/labels.h"
#include "io/registry.h"
#include "io/text/entities.h"

#include <expat.h>
#include <iconv.h>

enum {
    MAX_TAG = 4 << 20, /* bytes */
    MAX_DEFAULTS = 64  /* of keys that mean something for edges */
};

enum element {
    FOREIGN, /* anything else, and all that lies within it */
    ROOT,
    KEY,
    DEFAULT,
    GRAPH,
    NODE,
    EDGE,
    DATA,
    DRAWING, /* yEd's elements within a datum */
    DRAWN_LABEL
};

/* What the data of one key id mean. Some writers use an id for nodes and again for edges. */
struct key {
    int label_rank;
    struct ng_meaning meaning;
    uint64_t defaults; /* a bit for each of the reader's that it stands for */
    bool is_origin;
};

enum field {
    ID, /* of the node in hand, or the source of the edge */
    TARGET,
    LABEL,
    TEXT,
    FIELDS
};

struct reader {
    struct ng_load *load;
    XML_Parser parser;
    netgrow_status status;
    int64_t events;
    int depth;
    enum element open[NG_MAX_NESTING + 1];
    bool two_way_by_default[NG_MAX_NESTING + 1];
    bool has_graph;

    struct ng_names key_ids;
    struct ng_name_index key_index;
    struct key *keys, key; /* `key` is that of the datum in hand */
    int64_t key_capacity;

    enum element pending; /* a node or edge that is open and not yet added, or FOREIGN */
    int label_rank;
    struct ng_open_edge edge;

    /* The defaults of keys, and a bit for each that the edge in hand has overruled. */
    struct ng_names default_values;
    struct ng_meaning default_meanings[MAX_DEFAULTS];
    uint64_t overruled;
    int32_t open_key;
    netgrow_bytes *field[FIELDS];
};

static const char *local_name(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

static netgrow_status keep(struct reader *reader, enum field field, struct ng_span text)
{
    reader->field[field]->size = 0;
    return ng_bytes_add(reader->load->ctx, reader->field[field], text.text, (int64_t)text.length);
}

static struct ng_span kept(const struct reader *reader, enum field field)
{
    return (struct ng_span){reader->field[field]->data, (size_t)reader->field[field]->size};
}

static struct key key_named(const struct reader *reader, const char *name)
{
    struct ng_heading heading = ng_heading(ng_span_of(name));
    return (struct key){ng_label_rank(&heading), ng_meaning_of(reader->load, ng_span_of(name)), 0,
                        ng_heading_among(&heading, "netgroworigin")};
}

static netgrow_status start_key(struct reader *reader, const char **attributes)
{
    const char *id = attribute(attributes, "id"), *name = attribute(attributes, "attr.name");
    const char *domain = attribute(attributes, "for");
    int32_t known = reader->key_ids.count, k;
    NG_PASS(NG_RESERVE(reader->load->ctx, reader->keys, reader->key_capacity, known + 1));
    NG_PASS(ng_names_intern(reader->load->ctx, &reader->key_ids, &reader->key_index, id, strlen(id),
                            &k));
    reader->key = key_named(reader, *name ? name : id);
    if (k == known)
        reader->keys[k] = reader->key;
    else if (strcmp(domain, "node") == 0)
        reader->keys[k].label_rank = reader->key.label_rank;
    else if (strcmp(domain, "edge") == 0)
        reader->keys[k].meaning = reader->key.meaning;
    reader->open_key = k;
    if (*domain && !ng_span_among(ng_span_of(domain), "edge all"))
        reader->key.meaning = (struct ng_meaning){0}; /* so that its default stays off the edges */
    return NETGROW_OK;
}

static netgrow_status end_default(struct reader *reader)
{
    struct ng_meaning meaning = reader->key.meaning;
    struct ng_span value = kept(reader, TEXT);
    int32_t count = reader->default_values.count;
    if (meaning.attribute == NG_ATTRIBUTE_OTHER && !meaning.conditions)
        return NETGROW_OK;
    if (count == MAX_DEFAULTS)
        return NG_FAIL_AT(
            &reader->load->lines, reader->load->lines.number, NETGROW_ERROR_LIMIT,
            "more than the limit of %d keys give defaults for signs, weights and the like",
            MAX_DEFAULTS);
    reader->default_meanings[count] = meaning;
    reader->keys[reader->open_key].defaults |= UINT64_C(1) << count;
    return ng_names_add(reader->load->ctx, &reader->default_values, value.text, value.length);
}

static void start_data(struct reader *reader, const char *id)
{
    int32_t k = ng_names_find(&reader->key_ids, &reader->key_index, id, strlen(id));
    reader->key = k >= 0 ? reader->keys[k] : key_named(reader, id);
}

static netgrow_status add_pending(struct reader *reader)
{
    enum element pending = reader->pending;
    reader->pending = FOREIGN;
    if (pending == NODE)
        return ng_declare_labelled(reader->load, kept(reader, ID), kept(reader, LABEL));
    if (pending != EDGE)
        return NETGROW_OK;
    /* A default fills in for its own key, and outranks none of the edge's data. */
    for (int32_t i = 0; i < reader->default_values.count; i++) {
        struct ng_edge own = reader->edge.edge, *edge = &reader->edge.edge;
        if (reader->overruled >> i & 1)
            continue;
        NG_PASS(ng_read_attribute(reader->load, reader->default_meanings[i],
                                  ng_span_of(ng_names_at(&reader->default_values, i)),
                                  &reader->edge));
        edge->sign = own.sign > NETGROW_SIGN_UNKNOWN ? own.sign : edge->sign;
        edge->weight = !isnan(own.weight) ? own.weight : edge->weight;
    }
    return ng_close_edge(reader->load, kept(reader, ID), kept(reader, TARGET), &reader->edge);
}

static netgrow_status start_graph(struct reader *reader, const char **attributes)
{
    bool top = reader->open[reader->depth - 1] == ROOT;
    if (top && reader->has_graph)
        return NG_LINE_FAIL(&reader->load->lines,
                            "a second network starts here; a file may hold only one");
    reader->has_graph = true;
    reader->two_way_by_default[reader->depth] =
        strcmp(attribute(attributes, "edgedefault"), "undirected") == 0;
    if (top)
        reader->load->way = reader->two_way_by_default[reader->depth] ? NG_TWO_WAY : NG_ONE_WAY;
    return add_pending(reader);
}

static netgrow_status start_node(struct reader *reader, const char **attributes)
{
    reader->pending = NODE;
    reader->label_rank = -1;
    reader->field[LABEL]->size = 0;
    return keep(reader, ID, ng_span_of(attribute(attributes, "id")));
}

static netgrow_status start_edge(struct reader *reader, const char **attributes)
{
    struct ng_span directed = ng_span_of(attribute(attributes, "directed"));
    reader->pending = EDGE;
    reader->edge = NG_OPEN_EDGE;
    reader->overruled = 0;
    bool two_way = directed.length > 0 ? ng_span_among(directed, "false 0")
                                       : reader->two_way_by_default[reader->depth - 1];
    if (two_way != (reader->load->way == NG_TWO_WAY))
        reader->edge.edge.way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    NG_PASS(keep(reader, ID, ng_span_of(attribute(attributes, "source"))));
    return keep(reader, TARGET, ng_span_of(attribute(attributes, "target")));
}

static enum element classify(enum element parent, const char *name)
{
    static const struct {
        enum element parent;
        enum element element;
        const char *name;
    } grammar[] = {
        {NODE, DATA, "data"},      {EDGE, DATA, "data"},   {GRAPH, NODE, "node"},
        {GRAPH, EDGE, "edge"},     {GRAPH, DATA, "data"},  {ROOT, KEY, "key"},
        {ROOT, GRAPH, "graph"},    {NODE, GRAPH, "graph"}, {EDGE, GRAPH, "graph"},
        {KEY, DEFAULT, "default"},
    };
    if (parent == DATA || parent == DRAWING)
        return strcmp(name, "NodeLabel") == 0 || strcmp(name, "EdgeLabel") == 0 ? DRAWN_LABEL
                                                                                : DRAWING;
    for (int i = 0; i < NG_LENGTH(grammar); i++)
        if (grammar[i].parent == parent && strcmp(grammar[i].name, name) == 0)
            return grammar[i].element;
    return FOREIGN;
}

static netgrow_status start_element(struct reader *reader, const char *name,
                                    const char **attributes)
{
    struct ng_lines *lines = &reader->load->lines;
    enum element parent = reader->open[reader->depth];
    if (reader->depth == NG_MAX_NESTING)
        return NG_FAIL_AT(lines, lines->number, NETGROW_ERROR_LIMIT,
                          "elements are nested deeper than the limit of %d", NG_MAX_NESTING);
    if (reader->depth == 0 && strcmp(name, "graphml") != 0)
        return NG_LINE_FAIL(lines,
                            "this is XML of the kind <%s>, and not GraphML; export the network as "
                            "GraphML or as a table",
                            ng_excerpt(ng_span_of(name)).text);
    if (parent == GRAPH && strcmp(name, "hyperedge") == 0)
        return NG_LINE_FAIL(lines, "a hyperedge cannot be read: each edge must join two nodes");
    enum element element = reader->depth == 0 ? ROOT : classify(parent, name);
    reader->open[++reader->depth] = element;
    if (element == DATA || element == DEFAULT || element == DRAWN_LABEL)
        reader->field[TEXT]->size = 0;
    if (element == DATA)
        start_data(reader, attribute(attributes, "key"));
    return element == KEY     ? start_key(reader, attributes)
           : element == GRAPH ? start_graph(reader, attributes)
           : element == NODE  ? start_node(reader, attributes)
           : element == EDGE  ? start_edge(reader, attributes)
                              : NETGROW_OK;
}

/* Space round a label is layout, unless the id has it too, or netgrow wrote the node. */
static netgrow_status offer_label(struct reader *reader, int rank)
{
    struct ng_span label = kept(reader, TEXT);
    if (!ng_span_equal(label, kept(reader, ID)) &&
        !ng_span_starts(kept(reader, ID), NG_GRAPHML_ID_PREFIX))
        label = ng_span_trim(label);
    if (rank <= reader->label_rank || label.length == 0)
        return NETGROW_OK;
    reader->label_rank = rank;
    return keep(reader, LABEL, label);
}

static netgrow_status end_datum(struct reader *reader, bool drawn)
{
    const struct key *key = &reader->key;
    netgrow_status status = NETGROW_OK;
    if (reader->pending == NODE && (drawn || key->label_rank > 0))
        status = offer_label(reader, drawn ? 0 : key->label_rank);
    else if (reader->pending == EDGE)
        status = ng_read_attribute(
            reader->load, drawn ? ng_meaning_of(reader->load, ng_span_of("label")) : key->meaning,
            kept(reader, TEXT), &reader->edge);
    else if (reader->pending == FOREIGN && key->is_origin)
        status = ng_load_origin(reader->load, kept(reader, TEXT));
    reader->overruled |= key->defaults;
    reader->field[TEXT]->size = 0;
    return status;
}

static netgrow_status end_element(struct reader *reader)
{
    enum element element = reader->open[reader->depth--];
    if (element == DEFAULT)
        return end_default(reader);
    if (element == DATA || element == DRAWN_LABEL)
        return end_datum(reader, element == DRAWN_LABEL);
    return element == NODE || element == EDGE ? add_pending(reader) : NETGROW_OK;
}

/* Only the start of a long text is kept: that is enough to refuse it as a name. */
static netgrow_status add_text(struct reader *reader, const char *text, int length)
{
    enum element element = reader->open[reader->depth];
    if ((element != DATA && element != DEFAULT && element != DRAWN_LABEL) ||
        reader->field[TEXT]->size > NG_MAX_LINE)
        return NETGROW_OK;
    return ng_bytes_add(reader->load->ctx, reader->field[TEXT], text, length);
}

/* Whether a callback may act: expat can call again after it has been stopped. */
static bool enter(struct reader *reader)
{
    reader->events++;
    reader->load->lines.number = (int64_t)XML_GetCurrentLineNumber(reader->parser);
    return reader->status == NETGROW_OK;
}

static void leave(struct reader *reader, netgrow_status status)
{
    reader->status = status;
    if (status != NETGROW_OK)
        XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *reader, const char *name, const char **attributes)
{
    if (enter(reader))
        leave(reader, start_element(reader, local_name(name), attributes));
}

static void on_end(void *reader, const char *name)
{
    (void)name;
    if (enter(reader))
        leave(reader, end_element(reader));
}

static void on_text(void *reader, const char *text, int length)
{
    if (enter(reader))
        leave(reader, add_text(reader, text, length));
}

/* Entities are declared within a document type, and could expand without bound or read files. */
static void on_document_type(void *data, const char *name, const char *system, const char *public,
                             int has_declarations)
{
    struct reader *reader = data;
    (void)name, (void)system, (void)public;
    if (enter(reader) && has_declarations)
        leave(reader, NG_LINE_FAIL(&reader->load->lines,
                                   "the DOCTYPE has declarations, but XML entities are not "
                                   "expanded; write their text out and remove it"));
}

/* expat knows UTF-8 and ISO 8859-1, and takes a table for any other encoding of single bytes. */
static int on_encoding(void *data, const char *name, XML_Encoding *encoding)
{
    iconv_t converter = iconv_open("UTF-8", name);
    (void)data;
    if ((intptr_t)converter == -1)
        return XML_STATUS_ERROR;
    for (int code = 0; code < NG_LENGTH(encoding->map); code++) {
        char byte = (char)code, utf8[8] = "", *in = &byte, *out = utf8;
        size_t left = 1, room = sizeof utf8 - 1;
        bool known = iconv(converter, &in, &left, &out, &room) != (size_t)-1 && out > utf8;
        encoding->map[code] = known ? (int)ng_take_character(&(const char *){utf8}) : -1;
    }
    iconv_close(converter);
    return XML_STATUS_OK;
}

static netgrow_status explain_failure(const struct reader *reader)
{
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    if (reader->status != NETGROW_OK)
        return reader->status;
    if (error == XML_ERROR_NO_MEMORY)
        return NG_FAIL(reader->load->ctx, NETGROW_ERROR_MEMORY, "out of memory while parsing XML");
    if (error == XML_ERROR_UNKNOWN_ENCODING)
        return NG_FILE_FAIL(
            &reader->load->lines,
            "the XML declares an encoding that cannot be read here; save it as UTF-8");
    bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    return NG_FAIL_AT(&reader->load->lines, (int64_t)XML_GetCurrentLineNumber(reader->parser),
                      NETGROW_ERROR_FORMAT, "the XML is malformed: %s",
                      cut_short ? "it ends too early; is it cut short?" : XML_ErrorString(error));
}

/* expat holds a whole tag, and scans it again with each block, so its length needs a limit. */
static netgrow_status parse(struct reader *reader)
{
    struct ng_lines *lines = &reader->load->lines;
    struct ng_span block;
    size_t since_event = 0;
    bool started = false;
    do {
        int64_t events = reader->events;
        NG_PASS(ng_lines_next_block(lines, &block));
        struct ng_span text = block;
        while (!started && text.length > 0 && strchr(" \t\r\n", text.text[0]))
            text = ng_span_after(text, 1);
        started |= text.length > 0;
        if (XML_Parse(reader->parser, text.text, (int)text.length, block.length == 0) !=
            XML_STATUS_OK)
            return explain_failure(reader);
        since_event = reader->events == events ? since_event + block.length : 0;
        if (since_event > MAX_TAG)
            return NG_FAIL_AT(lines, lines->number, NETGROW_ERROR_LIMIT,
                              "a tag or comment is longer than the limit of %d MiB", MAX_TAG >> 20);
    } while (block.length > 0);
    return NETGROW_OK;
}

netgrow_status ng_read_graphml(struct ng_load *load)
{
    netgrow_status status;
    struct reader reader = {.load = load};
    load->report.description = "GraphML";
    ng_lines_rewind(&load->lines, false);
    for (int i = 0; i < FIELDS; i++)
        NG_TRY(ng_bytes_new(load->ctx, &reader.field[i]));
    reader.parser = XML_ParserCreate(NULL);
    if (!reader.parser)
        NG_TRY(NG_FAIL(load->ctx, NETGROW_ERROR_MEMORY, "out of memory while parsing XML"));
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_document_type);
    XML_SetUnknownEncodingHandler(reader.parser, on_encoding, NULL);
    NG_TRY(parse(&reader));
    NG_TRY(ng_apply_labels(load, true));
    NG_TRY(ng_settle_attributes(load));
done:
    XML_ParserFree(reader.parser);
    for (int i = 0; i < FIELDS; i++)
        netgrow_bytes_free(reader.field[i]);
    ng_names_free(&reader.key_ids);
    ng_names_free(&reader.default_values);
    ng_name_index_free(&reader.key_index);
    ng_free(reader.keys);
    return status;
}
