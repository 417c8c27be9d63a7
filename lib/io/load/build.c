/* Making the graph of a network that has been read. */
#include "io/load/settle.h"

#include "core/memory.h"

#include <inttypes.h>

static netgrow_status build_as_listed(struct ng_load *load, netgrow_graph **listed)
{
    netgrow_graph_free(*listed);
    *listed = NULL;
    NG_PASS(ng_draft_build(load->ctx, &load->draft, true, ng_load_node_count(load), listed));
    load->report.repeats = ng_load_rows(load) - (*listed)->edges - (*listed)->loops;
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

/* An edge that an undirected list gives both ways is no repeat, so a list in which some pair recurs
 * is built as directed first. */
static netgrow_status build(struct ng_load *load, netgrow_graph **graph)
{
    bool filters = ng_filters_weights(&load->request);
    if (!load->directed && !filters) {
        NG_PASS(ng_draft_build(load->ctx, &load->draft, false, ng_load_node_count(load), graph));
        if ((*graph)->edges + (*graph)->loops == ng_load_rows(load))
            return NETGROW_OK;
    }
    NG_PASS(build_as_listed(load, graph));
    NG_PASS(ng_infer_direction(load, *graph));
    if (filters) {
        NG_PASS(ng_keep_strongest(load, *graph));
        NG_PASS(build_as_listed(load, graph));
    }
    if (load->draft.data.way) {
        int64_t repeats = load->report.repeats;
        NG_PASS(add_return_edges(load, *graph));
        NG_PASS(build_as_listed(load, graph));
        load->report.repeats = repeats;
    }
    if (load->directed)
        return NETGROW_OK;
    netgrow_graph *listed = *graph;
    netgrow_status status = netgrow_graph_undirected(load->ctx, listed, graph);
    netgrow_graph_free(listed);
    return status;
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
        if (load->ignores_repeats) {
            ng_free(built->data.repeats);
            built->data.repeats = NULL;
            load->report.repeats = 0;
        }
        built->names = load->names;
        built->origin = load->origin;
        load->names = (struct ng_names){0};
        load->origin = NULL;
    }
    return ng_graph_finish(status, built, graph);
}
