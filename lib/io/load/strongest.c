/* Choosing edges by the size of their weights, and telling when a list needs that. */
#include "io/load/settle.h"

#include "core/memory.h"

#include <inttypes.h>

enum {
    DIGIT_BITS = 8,
    /* In smaller lists, every pair may well be linked. */
    FEWEST_REGULATORS = 3,
    FEWEST_EDGES = 30
};

/* Rankings leave out the pairs of weight 0, and known networks stay far below this share. */
#define NEARLY_ALL 0.75

/* Sizes are in the order of their bits. */
static uint64_t bits_of(double size)
{
    uint64_t bits;
    memcpy(&bits, &size, sizeof bits);
    return bits;
}

/* Finds the `*rank`-th greatest of the sizes a digit at a time, and leaves in `*rank` its place
 * among its equals. */
static netgrow_status select_size(netgrow_context *ctx, const double *size, int64_t count,
                                  int64_t *rank, double *found)
{
    uint64_t prefix = 0, mask = 0;
    for (int shift = 64 - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
        int64_t tally[1 << DIGIT_BITS] = {0};
        uint64_t last = NG_LENGTH(tally) - 1, digit = last;
        for (int64_t i = 0; i < count; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            tally[bits_of(size[i]) >> shift & last] += (bits_of(size[i]) & mask) == prefix;
        }
        for (; tally[digit] < *rank; digit--)
            *rank -= tally[digit];
        prefix |= digit << shift;
        mask |= last << shift;
    }
    memcpy(found, &prefix, sizeof *found);
    return NETGROW_OK;
}

/* The place in `listed` that stands for an edge, which without directions is that of its pair. */
static int64_t place_of(const struct ng_load *load, const netgrow_graph *listed, int32_t u,
                        int32_t v)
{
    int64_t back = !load->directed && u > v ? ng_adjacency_find(&listed->out, v, u) : -1;
    return back >= 0 ? back : ng_adjacency_find(&listed->out, u, v);
}

/* The edges of the top are those above `cutoff`, and the first `ties` of those that equal it. */
struct top {
    double *size; /* by place_of */
    double cutoff;
    int64_t ties;
    bool splits_ties;
};

static netgrow_status find_top(struct ng_load *load, const netgrow_graph *listed, struct top *top)
{
    struct ng_edge edge;
    NG_PASS(NG_ZALLOC(load->ctx, top->size, listed->edges));
    for (struct ng_edge_cursor at = {0};
         at.index < listed->edges && ng_next_edge(listed, &at, &edge);) {
        double *size = &top->size[place_of(load, listed, edge.source, edge.target)];
        NG_PASS(ng_poll_at(load->ctx, at.index));
        *size = fmax(*size, fabs(edge.weight));
    }
    top->ties = load->request.top;
    return top->ties < listed->edges
               ? select_size(load->ctx, top->size, listed->edges, &top->ties, &top->cutoff)
               : NETGROW_OK;
}

/* Self-loops take no place in the top, since statistics ignore them. */
static bool is_in_top(const struct ng_load *load, const netgrow_graph *listed, struct top *top,
                      const struct ng_edge *edge)
{
    if (edge->source == edge->target)
        return fabs(edge->weight) >= top->cutoff;
    double *size = &top->size[place_of(load, listed, edge->source, edge->target)];
    if (*size == top->cutoff && top->ties > 0) {
        top->ties--;
        *size = INFINITY;
    }
    top->splits_ties |= *size == top->cutoff;
    return *size > top->cutoff;
}

netgrow_status ng_keep_strongest(struct ng_load *load, const netgrow_graph *listed)
{
    const struct ng_request *request = &load->request;
    if (!listed->data.weight)
        return NG_FAIL_AT(&load->lines, 0, NETGROW_ERROR_ARGUMENT,
                          "{top} and {min_weight} need weights, and none were found; name their "
                          "column with {weight_column}");
    netgrow_status status;
    struct top top = {0};
    int64_t before = ng_load_rows(load);
    bool *keep = NULL, has_negatives = false;
    NG_TRY(NG_ALLOC(load->ctx, keep, load->draft.count));
    if (request->top > 0)
        NG_TRY(find_top(load, listed, &top));
    for (int64_t i = 0; i < load->draft.count; i++) {
        struct ng_edge edge = ng_draft_edge(&load->draft, i);
        NG_TRY(ng_poll_at(load->ctx, i));
        keep[i] = fabs(edge.weight) >= fmax(request->min_weight, 0) &&
                  (!top.size || is_in_top(load, listed, &top, &edge));
        has_negatives |= edge.weight < 0;
    }
    NG_TRY(ng_load_keep_edges(load, keep, !load->lists_nodes));
    if (load->draft.count == 0)
        NG_TRY(
            NG_FAIL_AT(&load->lines, 0, NETGROW_ERROR_ARGUMENT, "no weight reaches {min_weight}"));
    int64_t dropped = before - ng_load_rows(load);
    load->report.filtered_rows += dropped;
    load->report.rows -= NG_MIN(dropped, load->report.rows);
    ng_report_note(&load->report, "left out %" PRId64 " row%s of lesser weight%s", dropped,
                   ng_plural(dropped),
                   has_negatives ? ", going by size whether a weight is positive or negative" : "");
    if (top.splits_ties)
        ng_report_warn(&load->report,
                       "{top} ends among edges of equal weight %s, of which it kept the first",
                       ng_real_text(top.cutoff).text);
done:
    ng_free(top.size);
    ng_free(keep);
    return status;
}

/* Each regulator against each target; or else each pair of nodes, in either order. */
static bool covers_all_pairs(const netgrow_graph *graph)
{
    double regulators = 0, targets = 0, both = 0, edges = (double)graph->edges;
    for (int32_t v = 0; v < graph->nodes; v++) {
        bool regulates = ng_is_tf(graph, v), regulated = ng_degree(&graph->in, v) > 0;
        regulators += regulates;
        targets += regulated;
        both += regulates && regulated;
    }
    if (fmin(regulators, targets) >= FEWEST_REGULATORS &&
        edges >= NEARLY_ALL * (regulators * targets - both))
        return true;
    double linked = regulators + targets - both, needed = NEARLY_ALL * linked * (linked - 1) / 2;
    for (int32_t u = 0; graph->directed && edges >= needed && u < graph->nodes; u++)
        for (const int32_t *v = ng_row(&graph->out, u); v < ng_row(&graph->out, u + 1) && *v < u;
             v++)
            edges -= ng_adjacent(&graph->in, u, *v);
    return edges >= needed;
}

bool ng_weighs_all_pairs(const netgrow_graph *graph)
{
    const double *weight = graph->data.weight;
    int64_t equal = 1;
    while (weight && equal < graph->edges && weight[equal] == weight[0])
        equal++;
    return weight && equal < graph->edges && graph->edges >= FEWEST_EDGES &&
           covers_all_pairs(graph);
}
