/* Writing CSV for spreadsheets, R, pandas and Gephi. It is read as any other edge list is. */
#include "io/registry.h"
#include "io/text/words.h"

static const char *name_fault(const char *name)
{
    return strpbrk(name, "\r\n") ? "it has a line break" : NULL;
}

static void put_cell(struct ng_output *out, const char *name)
{
    struct ng_span span = ng_span_of(name);
    bool quoted = strpbrk(name, ",;|\" \t#([{") || ng_span_trim(span).length != span.length;
    ng_put(out, quoted ? "\"" : "");
    ng_put(out, ng_needs_guard(name) ? "'" : "");
    ng_put_escaping_quotes(out, name, '"');
    ng_put(out, quoted ? "\"" : "");
}

/* Without the column "type", a reader takes some names for missing values or lists, a list of both
 * ways as undirected, and weights of only 0, 1 and -1 as a gold standard or as signs. */
static bool needs_type(const netgrow_graph *graph)
{
    bool needed = !graph->directed || ng_has_both_ways(graph),
         only_units = graph->data.weight != NULL;
    for (int32_t v = 0; !needed && v < graph->nodes; v++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, v, &buffer);
        needed = ng_is_isolated(graph, v) || ng_is_missing(ng_span_of(name)) ||
                 ng_is_gap_mark(ng_span_of(name)) || strpbrk(name, ",;|") ||
                 strcmp(name, "source") == 0;
    }
    for (int64_t i = 0; only_units && i < graph->edges + graph->loops; i++)
        only_units = !(fabs(graph->data.weight[i]) > 0) || fabs(graph->data.weight[i]) == 1;
    return needed || only_units;
}

/* An isolated node has the type "node", to tell it from a row that lost its target. */
const struct ng_style ng_csv_style = {
    .head = "source,target{Signs?,sign}{Weights?,weight}{Multiplicities?,multiplicity}"
            "{Extra?,type}\n",
    .edge = "{name},{target}{Signs?,{sign}}{Weights?,}{Valued?{weight}}"
            "{Multiplicities?,{multiplicity}}{Extra?,{Directed!un}directed}\n",
    .last_node = "{Isolated?{name},{Signs?,}{Weights?,}{Multiplicities?,},node\n}",
    .name_fault = name_fault,
    .put_name = put_cell,
    .needs_extra = needs_type,
};
