/* GeneNetWeaver's two formats: a bare list of edges, and the DREAM gold standard of all pairs. */
#include "io/registry.h"
#include "io/text/rows.h"

enum {
    MAX_DREAM_NODES = 20000 /* whose pairs fill some 6 GB */
};

const char *ng_bare_name_fault(const char *name)
{
    struct ng_span span = ng_span_of(name);
    if (strpbrk(name, "\t\r\n"))
        return "it has a tab or a line break";
    if (ng_span_trim(span).length != span.length)
        return "it starts or ends with a space";
    if (ng_is_comment(span, false) || name[0] == '"')
        return "it starts like a comment or a quotation";
    return NULL;
}

const struct ng_style ng_gnw_style = {
    .edge = "{name}\t{target}{Signs?\t{plus_or_minus}}\n",
    .name_fault = ng_bare_name_fault,
    .put_name = ng_put,
};

/* Every ordered pair of two nodes, in an order that does not depend on the edges. */
static void write_all_pairs(struct ng_output *out, const netgrow_graph *graph)
{
    if (graph->nodes > MAX_DREAM_NODES) {
        out->status = NG_FAIL(out->ctx, NETGROW_ERROR_LIMIT,
                              "a gold standard lists every pair of nodes, so it is limited to %d "
                              "nodes, and this network has %d; {format=gnw} lists only the edges",
                              MAX_DREAM_NODES, graph->nodes);
        return;
    }
    for (int32_t u = 0; ng_node_to_write(out, graph, u); u++) {
        for (int32_t v = 0; v < graph->nodes; v++)
            if (u != v)
                ng_put_pair(out, graph, u, "\t", v,
                            ng_adjacent(&graph->out, u, v) ? "\t1\n" : "\t0\n");
        if (out->status == NETGROW_OK)
            out->status = ng_progress(out->ctx, "writing", u + 1, graph->nodes);
    }
}

const struct ng_style ng_dream_style = {.write_more = write_all_pairs,
                                        .name_fault = ng_bare_name_fault};

/* The format says what would otherwise be guessed. */
netgrow_status ng_read_gnw(struct ng_load *load)
{
    struct ng_request *request = &load->request;
    request->separator = request->separator ? request->separator : '\t';
    request->header = request->header == NG_AUTO ? NG_NO : request->header;
    request->zeros_absent = request->zeros_absent == NG_AUTO ? NG_YES : request->zeros_absent;
    ng_take_names_literally(request);
    load->way = NG_ONE_WAY;
    if (!ng_asks_for_ends(request)) {
        request->source_column = "1";
        request->target_column = "2";
    }
    return ng_read_delimited(load);
}
