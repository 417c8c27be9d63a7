/* GraphML, read with expat. Nested graphs, such as yEd's groups, are flattened. */
#include "core/memory.h"
#include "io/load/attributes.h"
#include "io/load/labels.h"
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

/* What the data of one key id mean. Some writers use an id for nodes and again for edges. */
struct key {
    int label_rank;
    struct ng_meaning meaning;
    uint64_t defaults; /* a bit for each of the reader's that it stands for */
    bool is_origin;
    int birth_column; /* from 1, or 0 */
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
    int depth; /* of the element that has started last */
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
                        ng_heading_among(&heading, "netgroworigin"),
                        ng_birth_column(ng_span_of(name))};
}

static netgrow_status start_key(struct reader *reader, const char **attributes)
{
    const char *id = ng_xml_attribute(attributes, "id"),
               *name = ng_xml_attribute(attributes, "attr.name");
    const char *domain = ng_xml_attribute(attributes, "for");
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
        strcmp(ng_xml_attribute(attributes, "edgedefault"), "undirected") == 0;
    if (top)
        reader->load->way = reader->two_way_by_default[reader->depth] ? NG_TWO_WAY : NG_ONE_WAY;
    return add_pending(reader);
}

static netgrow_status start_node(struct reader *reader, const char **attributes)
{
    reader->pending = NODE;
    reader->label_rank = -1;
    reader->field[LABEL]->size = 0;
    return keep(reader, ID, ng_span_of(ng_xml_attribute(attributes, "id")));
}

static netgrow_status start_edge(struct reader *reader, const char **attributes)
{
    struct ng_span directed = ng_span_of(ng_xml_attribute(attributes, "directed"));
    reader->pending = EDGE;
    reader->edge = NG_OPEN_EDGE;
    reader->overruled = 0;
    bool two_way = directed.length > 0 ? ng_span_among(directed, "false 0")
                                       : reader->two_way_by_default[reader->depth - 1];
    if (two_way != (reader->load->way == NG_TWO_WAY))
        reader->edge.edge.way = two_way ? NG_TWO_WAY : NG_ONE_WAY;
    NG_PASS(keep(reader, ID, ng_span_of(ng_xml_attribute(attributes, "source"))));
    return keep(reader, TARGET, ng_span_of(ng_xml_attribute(attributes, "target")));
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
    reader->open[reader->depth = depth] = element;
    if (element == DATA || element == DEFAULT || element == DRAWN_LABEL)
        reader->field[TEXT]->size = 0;
    if (element == DATA)
        start_data(reader, ng_xml_attribute(attributes, "key"));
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
    else if (reader->pending == NODE && key->birth_column && reader->load->request.births)
        status = ng_list_birth(reader->load->ctx, reader->load->request.births, key->birth_column,
                               reader->load->declared_count, kept(reader, TEXT));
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

static netgrow_status end_element(void *user, int depth)
{
    struct reader *reader = user;
    enum element element = reader->open[depth];
    if (element == DEFAULT)
        return end_default(reader);
    if (element == DATA || element == DRAWN_LABEL)
        return end_datum(reader, element == DRAWN_LABEL);
    return element == NODE || element == EDGE ? add_pending(reader) : NETGROW_OK;
}

/* Only the start of a long text is kept: that is enough to refuse it as a name. */
static netgrow_status add_text(void *user, int depth, struct ng_span text)
{
    struct reader *reader = user;
    enum element element = reader->open[depth];
    if ((element != DATA && element != DEFAULT && element != DRAWN_LABEL) ||
        reader->field[TEXT]->size > NG_MAX_LINE)
        return NETGROW_OK;
    return ng_bytes_add(reader->load->ctx, reader->field[TEXT], text.text, (int64_t)text.length);
}

netgrow_status ng_read_graphml(struct ng_load *load)
{
    static const struct ng_xml_handlers handlers = {start_element, end_element, add_text};
    netgrow_status status;
    struct reader reader = {.load = load};
    load->report.description = "GraphML";

    for (int i = 0; i < FIELDS; i++)
        NG_TRY(ng_bytes_new(load->ctx, &reader.field[i]));
    NG_TRY(ng_xml_parse(&load->lines, &handlers, &reader));
    NG_TRY(ng_apply_labels(load, true));
    NG_TRY(ng_settle_attributes(load));
done:
    for (int i = 0; i < FIELDS; i++)
        netgrow_bytes_free(reader.field[i]);
    ng_names_free(&reader.key_ids);
    ng_names_free(&reader.default_values);
    ng_name_index_free(&reader.key_index);
    ng_free(reader.keys);
    return status;
}
