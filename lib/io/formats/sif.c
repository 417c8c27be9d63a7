/* Writing Cytoscape's simple interaction format. It is read as any other table is. */
#include "io/formats/emit.h"
#include "io/registry.h"
#include "io/text/words.h"

const char *ng_sif_name_fault(const char *name)
{
    return ng_is_gap_mark(ng_span_of(name)) ? "it is the mark of a missing value"
                                            : ng_bare_name_fault(name);
}

/* Whether an edge is one of the two that a row without direction gave. */
static bool is_two_way(const netgrow_graph *graph, const struct ng_edge *edge)
{
    if (!(edge->way & NG_TWO_WAY) || edge->source == edge->target)
        return edge->way & NG_TWO_WAY;
    int64_t back = ng_adjacency_find(&graph->out, edge->target, edge->source);
    return back >= 0 && graph->data.way[back] & NG_TWO_WAY;
}

static void put_row(struct ng_output *out, const netgrow_graph *graph, const struct ng_edge *edge,
                    const char *relation)
{
    ng_put_ends(out, graph, edge, relation, ng_put);
    ng_put_char(out, '\n');
}

void ng_write_sif(struct ng_output *out, const netgrow_graph *graph)
{
    static const char *const relations[] = {"\tpd\t", "\tactivates\t", "\trepresses\t", "\tdual\t"};
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, graph, &at, &edge);) {
        bool two_way = !graph->directed || is_two_way(graph, &edge);
        if (two_way && edge.source <= edge.target)
            put_row(out, graph, &edge, "\tpp\t");
        if (graph->directed &&
            (!two_way || edge.way & NG_ONE_WAY || edge.sign != NETGROW_SIGN_UNKNOWN))
            put_row(out, graph, &edge, relations[edge.sign]);
    }
    for (int32_t v = 0; ng_node_to_write(out, graph, v); v++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, v, &buffer);
        if (ng_is_isolated(graph, v)) {
            ng_put(out, name);
            ng_put(out, strchr(name, ' ') ? "\t\n" : "\n");
        }
    }
}
