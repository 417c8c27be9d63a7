/* GraphML, read with expat. Nested graphs, such as yEd's groups, are flattened. */
#include "io/load/attributes.h"
#include "io/registry.h"
#include "io/text/xml.h"

enum {
    MAX_DEFAULTS = 64 /* of keys that mean something for edges */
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

struct reader {
    struct ng_load *load;
    netgrow_bytes *text; /* of the datum in hand */
    enum element open[NG_MAX_NESTING + 1];
    bool two_way_by_default[NG_MAX_NESTING + 1];
    int32_t key; /* of the datum or default in hand, as a field */
    bool is_for_edges;

    enum element pending; /* a node or edge that is open and not yet added, or FOREIGN */
    struct ng_item item;

    /* The defaults of keys, and a bit for each that the edge in hand has overruled. */
    struct ng_names default_values;
    int32_t default_fields[MAX_DEFAULTS];
    uint64_t overruled;
};

static struct ng_span attribute(const char **attributes, const char *name)
{
    return ng_span_of(ng_xml_attribute(attributes, name));
}

/* Some writers use an id for nodes and again for edges. */
static netgrow_status start_key(struct reader *reader, const char **attributes)
{
    struct ng_span id = attribute(attributes, "id"), name = attribute(attributes, "attr.name"),
                   domain = attribute(attributes, "for");
    int32_t field;
    NG_PASS(ng_find_field(reader->load, id, &reader->key));
    NG_PASS(ng_find_field(reader->load, name.length > 0 ? name : id, &field));
    struct ng_field *key = &reader->load->fields[reader->key];
    for (int owner = NG_OF_EDGES; owner <= NG_OF_NODES; owner++)
        if (!key->is_key || ng_span_among(domain, owner == NG_OF_NODES ? "node" : "edge"))
            key->stands_for[owner] = field;
    key->is_key = true;
    reader->is_for_edges = domain.length == 0 || ng_span_among(domain, "edge all");
    return NETGROW_OK;
}

static netgrow_status end_default(struct reader *reader, struct ng_span value)
{
    struct ng_field *fields = reader->load->fields;
    int32_t count = reader->default_values.count,
            field = fields[reader->key].stands_for[NG_OF_EDGES];
    if (!reader->is_for_edges || (!fields[field].attribute && !fields[field].conditions))
        return NETGROW_OK;
    if (count == MAX_DEFAULTS)
        return NG_LIMIT_FAIL(
            &reader->load->lines,
            "more than the limit of %d keys give defaults for signs, weights and the like",
            MAX_DEFAULTS);
    reader->default_fields[count] = field;
    fields[reader->key].defaults |= UINT64_C(1) << count;
    return ng_names_add(reader->load->ctx, &reader->default_values, value.text, value.length);
}

static netgrow_status add_pending(struct reader *reader)
{
    enum element pending = reader->pending;
    reader->pending = FOREIGN;
    /* A default fills in for its own key, and outranks none of the edge's data. */
    for (int32_t i = 0; pending == EDGE && i < reader->default_values.count; i++) {
        struct ng_open_edge own = reader->item.open, *open = &reader->item.open;
        if (reader->overruled >> i & 1)
            continue;
        NG_PASS(ng_read_attribute(reader->load, reader->default_fields[i],
                                  ng_span_of(ng_names_at(&reader->default_values, i)), open));
        open->edge.sign = own.edge.sign > NETGROW_SIGN_UNKNOWN ? own.edge.sign : open->edge.sign;
        open->edge.weight = isnan(own.edge.weight) ? open->edge.weight : own.edge.weight;
        open->weight_field = isnan(own.edge.weight) ? open->weight_field : own.weight_field;
    }
    return pending == FOREIGN
               ? NETGROW_OK
               : ng_close_item(reader->load, pending == NODE ? NG_OF_NODES : NG_OF_EDGES,
                               &reader->item);
}

static netgrow_status start_graph(struct reader *reader, int depth, const char **attributes)
{
    bool two_way = strcmp(ng_xml_attribute(attributes, "edgedefault"), "undirected") == 0;
    reader->two_way_by_default[depth] = two_way;
    if (reader->open[depth - 1] != ROOT)
        return add_pending(reader);
    if (reader->load->way != NG_WAY_UNSTATED)
        return NG_LINE_FAIL(&reader->load->lines, NG_SECOND_NETWORK);
    reader->load->way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    return NETGROW_OK;
}

static netgrow_status start_item(struct reader *reader, int depth, const char **attributes)
{
    struct ng_span directed = attribute(attributes, "directed");
    reader->pending = reader->open[depth];
    reader->overruled = 0;
    ng_open_item(&reader->item, attribute(attributes, reader->pending == NODE ? "id" : "source"),
                 attribute(attributes, "target"));
    bool two_way = directed.length > 0 ? ng_span_among(directed, "false 0")
                                       : reader->two_way_by_default[depth - 1];
    if (two_way != (reader->load->way == NG_TWO_WAY))
        reader->item.open.edge.way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    return NETGROW_OK;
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

static netgrow_status start_element(void *user, int depth, const char *name,
                                    const char **attributes)
{
    struct reader *reader = user;
    struct ng_lines *lines = &reader->load->lines;
    enum element parent = reader->open[depth - 1];
    if (depth == 1 && strcmp(name, "graphml") != 0)
        return NG_LINE_FAIL(lines,
                            "this is XML of the kind <%s>, and not GraphML; export the network as "
                            "GraphML or as a table",
                            ng_excerpt(ng_span_of(name)).text);
    if (parent == GRAPH && strcmp(name, "hyperedge") == 0)
        return NG_LINE_FAIL(lines, "a hyperedge cannot be read: each edge must join two nodes");
    enum element element = depth == 1 ? ROOT : classify(parent, name);
    reader->open[depth] = element;
    if (element == DATA || element == DEFAULT || element == DRAWN_LABEL)
        reader->text->size = 0;
    return element == DATA ? ng_find_field(reader->load, attribute(attributes, "key"), &reader->key)
           : element == KEY                     ? start_key(reader, attributes)
           : element == GRAPH                   ? start_graph(reader, depth, attributes)
           : element == NODE || element == EDGE ? start_item(reader, depth, attributes)
                                                : NETGROW_OK;
}

static netgrow_status end_datum(struct reader *reader, bool drawn, struct ng_span text)
{
    struct ng_load *load = reader->load;
    struct ng_span id = reader->item.id.span;
    int32_t field = load->fields[reader->key].stands_for[reader->pending == NODE];
    reader->overruled |= load->fields[reader->key].defaults;
    reader->text->size = 0;
    NG_PASS(drawn ? ng_find_field(load, ng_span_of("label"), &field) : NETGROW_OK);
    if (reader->pending == EDGE)
        return ng_read_attribute(load, field, text, &reader->item.open);
    struct ng_span name = ng_span_of(ng_names_at(&load->field_names, field));
    if (reader->pending != NODE)
        return ng_same_heading(name, ng_span_of("netgrow_origin")) ? ng_load_origin(load, text)
                                                                   : NETGROW_OK;
    if (ng_birth_column(name))
        return ng_list_birth(load->ctx, &load->births, ng_birth_column(name), load->declared_count,
                             text);
    /* Space round a label is layout, unless the id has it too, or netgrow wrote the node. */
    if (!ng_span_equal(text, id) && !ng_span_starts(id, NG_GRAPHML_ID_PREFIX))
        text = ng_span_trim(text);
    ng_offer_label(load, field, drawn ? 1 : load->fields[field].label_rank, text, &reader->item);
    return NETGROW_OK;
}

static netgrow_status end_element(void *user, int depth)
{
    struct reader *reader = user;
    struct ng_span text = {reader->text->data, (size_t)reader->text->size};
    enum element element = reader->open[depth];
    if (element == DEFAULT)
        return end_default(reader, text);
    if (element == DATA || element == DRAWN_LABEL)
        return end_datum(reader, element == DRAWN_LABEL, text);
    return element == NODE || element == EDGE ? add_pending(reader) : NETGROW_OK;
}

/* Only the start of a long text is kept: that is enough to refuse it as a name. */
static netgrow_status add_text(void *user, int depth, struct ng_span text)
{
    struct reader *reader = user;
    enum element element = reader->open[depth];
    if ((element != DATA && element != DEFAULT && element != DRAWN_LABEL) ||
        reader->text->size > NG_MAX_LINE)
        return NETGROW_OK;
    return ng_bytes_add(reader->load->ctx, reader->text, text.text, (int64_t)text.length);
}

netgrow_status ng_read_graphml(struct ng_load *load)
{
    static const struct ng_xml_handlers handlers = {start_element, end_element, add_text};
    struct reader reader = {load, .text = load->texts};
    NG_PASS(ng_bytes_add_text(load->ctx, reader.text, ""));
    netgrow_status status = ng_xml_parse(&load->lines, &handlers, &reader);
    ng_names_free(&reader.default_values);
    NG_PASS(status);
    NG_PASS(ng_apply_labels(load, true));
    return ng_settle_attributes(load);
}
