/* Making the graph of a network that has been read. */
#include "io/load/settle.h"

#include "core/memory.h"

#include <inttypes.h>

static netgrow_status rebuild(struct ng_load *load, bool directed, netgrow_graph **graph)
{
    int64_t returns = 0;
    int32_t nodes = ng_load_node_count(load);
    netgrow_graph_free(*graph);
    *graph = NULL;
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

static netgrow_status build(struct ng_load *load, netgrow_graph **graph)
{
    bool filters = ng_filters_weights(&load->request);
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
    return NETGROW_OK;
}

netgrow_status ng_load_build(struct ng_load *load, netgrow_graph **graph)
{
    const struct ng_request *request = &load->request;
    netgrow_graph *built = NULL;
    ng_name_index_free(&load->index);
    netgrow_status status = build(load, &built);
    if (status == NETGROW_OK) {
        bool chosen = load->is_curated || request->keep_all || ng_filters_weights(request);
        built->needs_filter = !chosen && ng_weighs_all_pairs(built);

        built->names = load->names;
        built->origin = load->origin;
        load->names = (struct ng_names){0};
        load->origin = NULL;
    }
    return ng_graph_finish(status, built, graph);
}
