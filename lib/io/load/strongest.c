/* Choosing edges by the size of their weights, and telling when a list needs that. */
#include "io/load/settle.h"

#include <inttypes.h>

enum {
    /* In smaller lists, every pair may well be linked. */
    FEWEST_REGULATORS = 3,
    FEWEST_EDGES = 30
};

/* Rankings leave out the pairs of weight 0, and known networks stay far below this share. */
#define NEARLY_ALL 0.75

/* The edges of the top are those above `cutoff`, and the first `ties` of those that equal it. */
struct top {
    const struct ng_load *load;
    const netgrow_graph *listed;
    double *size; /* of each edge of `listed`, or NULL if only {min_weight} is asked for */
    double cutoff;
    int64_t ties;
    bool splits_ties, has_negatives;
};

/* Without directions, one place stands for both edges of a pair. */
static double *size_of(const struct top *top, int32_t u, int32_t v)
{
    int64_t back = !top->load->directed && u > v ? ng_adjacency_find(&top->listed->out, v, u) : -1;
    return &top->size[back >= 0 ? back : ng_adjacency_find(&top->listed->out, u, v)];
}

/* Sizes have the order of their bits, so the cutoff is found a byte at a time, without a sort. */
static netgrow_status find_cutoff(netgrow_context *ctx, struct top *top)
{
    uint64_t prefix = 0, mask = 0, bits;
    for (int shift = 56; shift >= 0; mask |= UINT64_C(255) << shift, shift -= 8) {
        int64_t tally[256] = {0}, byte = 255;
        for (int64_t i = 0; i < top->listed->edges; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            memcpy(&bits, &top->size[i], sizeof bits);
            tally[bits >> shift & 255] += (bits & mask) == prefix;
        }
        for (; tally[byte] < top->ties; byte--)
            top->ties -= tally[byte];
        prefix |= (uint64_t)byte << shift;
    }
    memcpy(&top->cutoff, &prefix, sizeof prefix);
    return NETGROW_OK;
}

static netgrow_status find_top(struct ng_load *load, const netgrow_graph *listed, struct top *top)
{
    struct ng_edge edge;
    NG_PASS(NG_SCRATCH(load, top->size, listed->edges));
    for (struct ng_edge_cursor at = {0};
         at.index < listed->edges && ng_next_edge(listed, &at, &edge);) {
        double *size = size_of(top, edge.source, edge.target);
        NG_PASS(ng_poll_at(load->ctx, at.index));
        *size = fmax(*size, fabs(edge.weight));
    }
    return top->ties < listed->edges ? find_cutoff(load->ctx, top) : NETGROW_OK;
}

/* Self-loops take no place in the top, since statistics ignore them. */
static bool is_strong(const struct ng_edge *edge, void *user)
{
    struct top *top = user;
    bool reaches = fabs(edge->weight) >= fmax(top->load->request.min_weight, 0);
    top->has_negatives |= edge->weight < 0;
    if (!reaches || !top->size || edge->source == edge->target)
        return reaches && fabs(edge->weight) >= top->cutoff;
    double *size = size_of(top, edge->source, edge->target);
    if (*size == top->cutoff && top->ties > 0) {
        top->ties--;
        *size = INFINITY;
    }
    top->splits_ties |= *size == top->cutoff;
    return *size > top->cutoff;
}

netgrow_status ng_keep_strongest(struct ng_load *load, const netgrow_graph *listed)
{
    struct top top = {load, listed, .ties = load->request.top};
    int64_t dropped;
    if (!listed->data.weight)
        return NG_OPTION_FAIL(
            &load->lines, "{top} and {min_weight} need weights, and none were found; name their "
                          "column with {weight_column}");
    NG_PASS(top.ties > 0 ? find_top(load, listed, &top) : NETGROW_OK);
    NG_PASS(ng_load_filter(load, is_strong, &top, !load->lists_nodes, &dropped));
    if (load->draft.count == 0)
        return NG_OPTION_FAIL(&load->lines, "no weight reaches {min_weight}");
    load->report.filtered_rows += dropped;
    load->report.rows -= NG_MIN(dropped, load->report.rows);
    ng_report_note(
        &load->report, "left out %" PRId64 " row%s of lesser weight%s", dropped, ng_plural(dropped),
        top.has_negatives ? ", going by size whether a weight is positive or negative" : "");
    if (top.splits_ties)
        ng_report_warn(&load->report,
                       "{top} ends among edges of equal weight %s, of which it kept the first",
                       ng_real_text(top.cutoff).text);
    return NETGROW_OK;
}

/* Each regulator against each target; or else each pair of nodes, in either order. */
bool ng_weighs_all_pairs(const netgrow_graph *graph)
{
    const double *weight = graph->data.weight;
    int64_t equal = 1;
    while (weight && equal < graph->edges && weight[equal] == weight[0])
        equal++;
    if (!weight || equal >= graph->edges || graph->edges < FEWEST_EDGES)
        return false;
    struct ng_roles roles = ng_count_roles(graph);
    double regulators = roles.sources, targets = roles.targets, both = roles.both,
           edges = (double)graph->edges;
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
