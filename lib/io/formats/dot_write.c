/* Writing DOT, for drawing with Graphviz. */
#include "io/formats/emit.h"
#include "io/registry.h"
#include "io/text/entities.h"
#include "io/text/relations.h"

/* DOT has an escape for a quote but none for a backslash, which it reads as one in labels. */
const char *ng_dot_name_fault(const char *name)
{
    return strpbrk(name, "\\\r") ? "it has a backslash or a carriage return"
                                 : ng_utf8_name_fault(name);
}

static void put_quoted(struct ng_output *out, const char *text)
{
    ng_put_char(out, '"');
    for (; *text; text++) {
        ng_put(out, *text == '"' ? "\\" : "");
        ng_put_char(out, *text);
    }
    ng_put_char(out, '"');
}

/* GeneNetWeaver takes the sign from `value`, and only one list of attributes. A weight is written
 * as `strength`, since Graphviz takes its own `weight` as a rule of layout. */
static void write_attributes(struct ng_output *out, const netgrow_graph *graph,
                             const struct ng_edge *edge)
{
    static const char *const arrowheads[] = {"odot", "normal", "tee", "diamond"};
    const char *joint = " [";
    if (graph->data.sign) {
        ng_put(out, " [sign=");
        ng_put(out, ng_sign_word(edge->sign));
        ng_put(out, ", value=");
        put_quoted(out, ng_sign_symbol(edge->sign));
        ng_put(out, graph->directed ? ", arrowhead=" : "");
        ng_put(out, graph->directed ? arrowheads[edge->sign] : "");
        joint = ", ";
    }
    if (!isnan(edge->weight)) {
        ng_put(out, joint);
        ng_put(out, "strength=\"");
        ng_put_real(out, edge->weight);
        ng_put_char(out, '"');
        joint = ", ";
    }
    if (edge->repeats > 0) {
        ng_put(out, joint);
        ng_put(out, "multiplicity=");
        ng_put_integer(out, (int64_t)edge->repeats + 1);
        joint = ", ";
    }
    ng_put(out, joint[0] == ',' ? "]" : "");
}

void ng_write_dot(struct ng_output *out, const netgrow_graph *graph)
{
    ng_put_origin_comment(out, graph, "//");
    ng_put(out, graph->directed ? "digraph network {\n" : "graph network {\n");
    for (int32_t v = 0; ng_node_to_write(out, graph, v); v++) {
        ng_put(out, "  ");
        ng_put_name(out, graph, v, put_quoted);
        if (graph->directed)
            ng_put(out, ng_is_tf(graph, v) ? " [type=TF, shape=box]" : " [type=gene]");
        ng_put(out, ";\n");
    }
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, graph, &at, &edge);) {
        ng_put(out, "  ");
        ng_put_ends(out, graph, &edge, graph->directed ? " -> " : " -- ", put_quoted);
        write_attributes(out, graph, &edge);
        ng_put(out, ";\n");
    }
    ng_put(out, "}\n");
}
