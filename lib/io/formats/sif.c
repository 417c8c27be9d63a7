/* Writing Cytoscape's simple interaction format. It is read as any other table is. */
#include "io/registry.h"
#include "io/text/words.h"

static const char *name_fault(const char *name)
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

static void write_rows(struct ng_output *out, const netgrow_graph *graph)
{
    static const char *const relations[] = {"\tpd\t", "\tactivates\t", "\trepresses\t", "\tdual\t"};
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0}; ng_next_edge_to_write(out, graph, &at, &edge);) {
        bool two_way = !graph->directed || is_two_way(graph, &edge);
        if (two_way && edge.source <= edge.target)
            ng_put_pair(out, graph, edge.source, "\tpp\t", edge.target, "\n");
        if (graph->directed &&
            (!two_way || edge.way & NG_ONE_WAY || edge.sign != NETGROW_SIGN_UNKNOWN))
            ng_put_pair(out, graph, edge.source, relations[edge.sign], edge.target, "\n");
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

const struct ng_style ng_sif_style = {.write_more = write_rows, .name_fault = name_fault};
