/* Writing GraphML. A name is a datum, which Cytoscape and igraph go by. It is also the id, which
 * NetworkX goes by, if the schema allows it as one. */
#include "io/registry.h"
#include "io/text/entities.h"

static const char *name_fault(const char *name)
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
    ng_put_with_entities(out, text, "&<>\"", "", false);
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
        uint32_t code = *name & 0x80 ? ng_take_character(&name) : (uint32_t)*name++;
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

#define KEY(name, domain, type)                                                                    \
    "  <key id=\"" name "\" for=\"" domain "\" attr.name=\"" name "\" attr.type=\"" type "\"/>\n"

// clang-format off
const struct ng_style ng_graphml_style = {
    .head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
            "{Origin?" KEY("netgrow_origin", "graph", "string") "}"
            KEY("name", "node", "string")
            "{Directed?" KEY("type", "node", "string") "}"
            "{Births?" KEY(NG_BIRTH, "node", "int") "}"
            "{Fitness?" KEY(NG_FITNESS, "node", "double") "}"
            "{Signs?" KEY("sign", "edge", "string") "}"
            "{Weights?" KEY("weight", "edge", "double") "}"
            "{Multiplicities?" KEY("multiplicity", "edge", "int") "}"
            "  <graph edgedefault=\"{Directed!un}directed\">\n"
            "{Origin?    <data key=\"netgrow_origin\">{origin}</data>\n}",
    // clang-format on
    .node = "    <node id=\"{id}\"><data key=\"name\">{name}</data>"
            "{Directed?<data key=\"type\">{Tf?TF}{Tf!gene}</data>}"
            "{Births?<data key=\"" NG_BIRTH "\">{birth}</data>}"
            "{Fitness?<data key=\"" NG_FITNESS "\">{fitness}</data>}</node>\n",
    .edge = "    <edge source=\"{id}\" target=\"{end_id}\">"
            "{Signs?<data key=\"sign\">{sign}</data>}{Valued?<data key=\"weight\">{weight}</data>}"
            "{Multiplicities?<data key=\"multiplicity\">{multiplicity}</data>}</edge>\n",
    .tail = "  </graph>\n</graphml>\n",
    .name_fault = name_fault,
    .put_name = put_text,
    .put_id = put_id,
};
