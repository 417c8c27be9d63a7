/* Writing GraphML. A name is a datum, which Cytoscape and igraph go by. It is also the id, which
 * NetworkX goes by, if the schema allows it as one. */
#include "io/formats/emit.h"
#include "io/registry.h"
#include "io/text/entities.h"
#include "io/text/relations.h"

const char *ng_xml_name_fault(const char *name)
{
    for (const char *c = name; *c; c++)
        if ((unsigned char)*c < ' ' && !strchr("\t\n\r", *c))
            return "it has a control character";
    if (strstr(name, "\xEF\xBF\xBE") || strstr(name, "\xEF\xBF\xBF"))
        return "it has a code that is no character";
    return ng_utf8_name_fault(name);
}

static void put_text(struct ng_output *out, const char *text)
{
    ng_put_with_entities(out, text, "&<>\"", false);
}

/* The schema wants an NMTOKEN. Of the letters beyond ASCII that it allows, these are the Latin,
 * Greek, Cyrillic and Chinese ones. */
static bool can_be_id(const char *name)
{
    static const uint32_t ranges[][2] = {{'a', 'z'},     {'A', 'Z'},     {'0', ':'},
                                         {'-', '.'},     {'_', '_'},     {0xC0, 0xD6},
                                         {0xD8, 0xF6},   {0xF8, 0xFF},   {0x391, 0x3A1},
                                         {0x3A3, 0x3CE}, {0x410, 0x44F}, {0x4E00, 0x9FA5}};
    if (ng_span_starts(ng_span_of(name), NG_GRAPHML_ID_PREFIX))
        return false;
    while (*name) {
        uint32_t code = ng_take_character(&name);
        int i = 0;
        while (i < NG_LENGTH(ranges) && (code < ranges[i][0] || code > ranges[i][1]))
            i++;
        if (i == NG_LENGTH(ranges))
            return false;
    }
    return true;
}

static void put_id(struct ng_output *out, const netgrow_graph *graph, int32_t v)
{
    struct ng_name_buffer buffer;
    const char *name = ng_graph_name(graph, v, &buffer);
    if (can_be_id(name)) {
        ng_put(out, name);
    } else {
        ng_put(out, NG_GRAPHML_ID_PREFIX);
        ng_put_integer(out, v);
    }
}

static void declare_key(struct ng_output *out, const char *name, const char *domain,
                        const char *type)
{
    const char *const parts[] = {"  <key id=\"",    name, "\" for=\"",       domain,
                                 "\" attr.name=\"", name, "\" attr.type=\"", type,
                                 "\"/>\n"};
    for (int i = 0; i < NG_LENGTH(parts); i++)
        ng_put(out, parts[i]);
}

static void write_start(struct ng_output *out, const netgrow_graph *graph)
{
    bool has_origin = graph->origin && !ng_xml_name_fault(graph->origin);
    ng_put(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    if (has_origin)
        declare_key(out, "netgrow_origin", "graph", "string");
    declare_key(out, "name", "node", "string");
    if (graph->directed)
        declare_key(out, "type", "node", "string");
    if (netgrow_graph_births(graph))
        declare_key(out, NG_BIRTH, "node", "int");
    if (ng_gained_fitness(graph))
        declare_key(out, NG_FITNESS, "node", "double");
    if (graph->data.sign)
        declare_key(out, "sign", "edge", "string");
    if (graph->data.weight)
        declare_key(out, "weight", "edge", "double");
    if (graph->data.repeats)
        declare_key(out, "multiplicity", "edge", "int");
    ng_put(out, graph->directed ? "  <graph edgedefault=\"directed\">\n"
                                : "  <graph edgedefault=\"undirected\">\n");
    if (has_origin) {
        ng_put(out, "    <data key=\"netgrow_origin\">");
        put_text(out, graph->origin);
        ng_put(out, "</data>\n");
    }
}

static void write_node(struct ng_output *out, const netgrow_graph *graph, int32_t v)
{
    ng_put(out, "    <node id=\"");
    put_id(out, graph, v);
    ng_put(out, "\"><data key=\"name\">");
    ng_put_name(out, graph, v, put_text);
    if (graph->directed) {
        ng_put(out, "</data><data key=\"type\">");
        ng_put(out, ng_node_type(graph, v));
    }
    if (netgrow_graph_births(graph)) {
        ng_put(out, "</data><data key=\"" NG_BIRTH "\">");
        ng_put_integer(out, netgrow_graph_births(graph)[v]);
    }
    if (ng_gained_fitness(graph)) {
        ng_put(out, "</data><data key=\"" NG_FITNESS "\">");
        ng_put_real(out, ng_gained_fitness(graph)[v]);
    }
    ng_put(out, "</data></node>\n");
}

static void write_edge(struct ng_output *out, const netgrow_graph *graph,
                       const struct ng_edge *edge)
{
    ng_put(out, "    <edge source=\"");
    put_id(out, graph, edge->source);
    ng_put(out, "\" target=\"");
    put_id(out, graph, edge->target);
    ng_put(out, "\">");
    if (graph->data.sign) {
        ng_put(out, "<data key=\"sign\">");
        ng_put(out, ng_sign_word(edge->sign));
        ng_put(out, "</data>");
    }
    if (!isnan(edge->weight)) {
        ng_put(out, "<data key=\"weight\">");
        ng_put_real(out, edge->weight);
        ng_put(out, "</data>");
    }
    if (graph->data.repeats) {
        ng_put(out, "<data key=\"multiplicity\">");
        ng_put_integer(out, (int64_t)edge->repeats + 1);
        ng_put(out, "</data>");
    }
    ng_put(out, "</edge>\n");
}

void ng_write_graphml(struct ng_output *out, const netgrow_graph *graph)
{
    write_start(out, graph);
    for (int32_t v = 0; ng_node_to_write(out, graph, v); v++)
        write_node(out, graph, v);
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, graph, &at, &edge);)
        write_edge(out, graph, &edge);
    ng_put(out, "  </graph>\n</graphml>\n");
}
