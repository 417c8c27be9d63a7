/* Making the graph of a network that has been read. */
#include "io/load/settle.h"

#include <inttypes.h>

enum {
    TELLING_COUNT = 10 /* fewer regulators than this say little about a file */
};

static netgrow_status rebuild(struct ng_load *load, bool directed, netgrow_graph **graph)
{
    int64_t returns = 0;
    int32_t nodes = ng_load_node_count(load);
    netgrow_graph_free(*graph);
    *graph = NULL;
    ng_pool_free(&load->scratch);
    NG_PASS(directed ? ng_draft_build(load->ctx, &load->draft, true, nodes, graph)
                     : ng_draft_build_pairs(load->ctx, &load->draft, nodes, &returns, graph));
    load->report.repeats = ng_load_rows(load) - (*graph)->edges - (*graph)->loops - returns;
    return NETGROW_OK;
}

/* A two-way edge that the file lists from both ends needs none. */
static netgrow_status add_return_edges(struct ng_load *load, const netgrow_graph *listed)
{
    int64_t two_way = 0;
    for (int64_t i = 0, count = load->draft.count; i < count; i++) {
        struct ng_edge edge = ng_draft_edge(&load->draft, i), back = edge;
        NG_PASS(ng_poll_at(load->ctx, i));
        if (edge.way != NG_TWO_WAY || edge.source == edge.target)
            continue;
        two_way += ng_rows_of_edge(load, i);
        back.source = edge.target;
        back.target = edge.source;
        int64_t place = ng_adjacency_find(&listed->out, back.source, back.target);
        if (place < 0 || !(listed->data.way[place] & NG_TWO_WAY))
            NG_PASS(ng_draft_add(load->ctx, &load->draft, &back));
    }
    ng_report_warn(&load->report,
                   "the file mixes directed edges with %" PRId64 " undirected, each read as two; "
                   "{where} can choose one kind, and {direction=undirected} drops all directions",
                   two_way);
    return NETGROW_OK;
}

/* The shape of a network from two columns may show them to be reversed, or to spell names apart. */
static netgrow_status check_sides(struct ng_load *load, const netgrow_graph *graph)
{
    const struct ng_request *request = &load->request;
    struct ng_report *report = &load->report;
    struct ng_roles roles = ng_count_roles(graph);
    report->looks_reversed = roles.sources >= TELLING_COUNT && roles.sources / 2 >= roles.targets;
    if (report->looks_reversed)
        ng_report_warn(report,
                       "%d regulators act on only %d target%s, so the columns may be reversed; if "
                       "they are, give {transpose=true}, or {source_column} and {target_column}",
                       roles.sources, roles.targets, ng_plural(roles.targets));
    if (roles.sources >= TELLING_COUNT && roles.both + graph->loops == 0)
        ng_report_warn(report, "no regulator is also a target; if the file names them in different "
                               "ways, such as by symbol and by id, all chains and loops are lost");
    if (report->looks_reversed && ng_same_word(report->format, "matrix") && !request->format &&
        !request->transpose && request->directed == NG_AUTO && !load->is_curated)
        return NG_FILE_FAIL(
            &load->lines,
            "far more rows than columns of this matrix have an edge; give "
            "{transpose=true} if its columns regulate its rows, or else {input_format=matrix}");
    return NETGROW_OK;
}

netgrow_status ng_load_build(struct ng_load *load, netgrow_graph **graph)
{
    bool filters = load->request.top > 0 || !isnan(load->request.min_weight);
    ng_name_index_free(&load->index);
    NG_PASS(ng_judge_order(load));
    NG_PASS(rebuild(load, load->directed || filters, graph));
    NG_PASS(ng_judge_pairs(load, *graph));
    NG_PASS(filters ? ng_keep_strongest(load, *graph) : NETGROW_OK);
    if (filters || load->directed != (*graph)->directed)
        NG_PASS(rebuild(load, load->directed, graph));
    int64_t repeats = load->report.repeats;
    if (load->draft.data.way) {
        NG_PASS(add_return_edges(load, *graph));
        NG_PASS(rebuild(load, true, graph));
    }
    load->report.repeats = load->ignores_repeats ? 0 : repeats;
    if (load->ignores_repeats) {
        ng_free((*graph)->data.repeats);
        (*graph)->data.repeats = NULL;
    }
    bool chosen = load->is_curated || load->request.keep_all || filters;
    (*graph)->needs_filter = !chosen && ng_weighs_all_pairs(*graph);
    (*graph)->names = load->names;
    (*graph)->origin = load->origin;
    load->names = (struct ng_names){0};
    load->origin = NULL;
    return load->from_columns && load->directed ? check_sides(load, *graph) : NETGROW_OK;
}
