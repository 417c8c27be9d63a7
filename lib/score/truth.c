#include "score/truth.h"

#include "core/memory.h"
#include "graph/draft.h"
#include "io/text/words.h"

static int32_t mark_row(const struct ng_adjacency *edges, int32_t w, int64_t first,
                        enum ng_pair_kind kind, int64_t *marks)
{
    int32_t fresh = 0;
    for (const int32_t *v = ng_row(edges, w), *end = ng_row(edges, w + 1); v < end; v++) {
        bool is_fresh = marks[*v] < first;
        marks[*v] = is_fresh ? first + kind : marks[*v];
        fresh += is_fresh;
    }
    return fresh;
}

netgrow_status ng_mark_kinds(netgrow_context *ctx, const netgrow_graph *graph, int32_t u,
                             int64_t *marks, int32_t count[NG_PAIR_KINDS])
{
    int64_t first = ng_first_mark(u), work = 0;
    marks[u] = first + NG_UNRELATED; /* so that no path back to u is counted */
    count[NG_TRUE_EDGE] = mark_row(&graph->out, u, first, NG_TRUE_EDGE, marks);
    count[NG_REVERSED] = mark_row(&graph->in, u, first, NG_REVERSED, marks);
    count[NG_UNRELATED] = graph->nodes - 1 - count[NG_TRUE_EDGE] - count[NG_REVERSED];
    for (enum ng_pair_kind kind = NG_INDIRECT; kind <= NG_SIBLINGS; kind++) {
        const struct ng_adjacency *step = kind == NG_INDIRECT ? &graph->out : &graph->in;
        count[kind] = 0;
        for (const int32_t *w = ng_row(step, u); w < ng_row(step, u + 1); w++) {
            NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(&graph->out, *w)));
            count[kind] += mark_row(&graph->out, *w, first, kind, marks);
        }
        count[NG_UNRELATED] -= count[kind];
    }
    return NETGROW_OK;
}

/* A negative weight is a repression where no sign is stated, and only then is a positive weight an
 * activation. A dual edge has no sign that a prediction could miss. */
static netgrow_status copy_edges(netgrow_context *ctx, const netgrow_graph *graph,
                                 const int32_t *number, struct ng_draft *draft)
{
    bool has_negatives = false;
    for (int64_t i = 0; graph->data.weight && i < graph->edges; i++)
        has_negatives |= graph->data.weight[i] < 0;
    struct ng_edge edge;
    for (struct ng_edge_cursor at = {0};
         at.index < graph->edges && ng_next_edge(graph, &at, &edge);) {
        struct ng_edge copy = {number[edge.source], number[edge.target], .weight = NAN};
        if (edge.sign == NETGROW_SIGN_UNKNOWN && has_negatives)
            copy.sign = ng_sign_of_value(edge.weight);
        else if (edge.sign != NETGROW_SIGN_DUAL)
            copy.sign = edge.sign;
        NG_PASS(ng_poll_at(ctx, at.index));
        NG_PASS(ng_draft_add(ctx, draft, &copy));
    }
    return NETGROW_OK;
}

static netgrow_status copy_network(netgrow_context *ctx, const netgrow_graph *graph,
                                   struct ng_truth *truth)
{
    netgrow_status status;
    struct ng_draft draft = {0};
    int32_t *number;
    NG_TRY(NG_ALLOC(ctx, number, graph->nodes));
    for (int32_t v = 0; v < graph->nodes; v++) {
        struct ng_name_buffer buffer;
        const char *name = ng_graph_name(graph, v, &buffer);
        NG_TRY(ng_poll_at(ctx, v));
        /* A gold standard of netgrow's keeps formulas from a spreadsheet, as its other tables do.
         */
        name += truth->has_order && ng_is_guarded_formula(ng_span_of(name));
        NG_TRY(ng_names_intern(ctx, &truth->genes, &truth->index, name, strlen(name), &number[v]));
    }
    NG_TRY(copy_edges(ctx, graph, number, &draft));
    NG_TRY(ng_draft_build(ctx, &draft, true, truth->genes.count, &truth->graph));
done:
    ng_free(number);
    ng_draft_free(&draft);
    return status;
}

static netgrow_status count_kinds(netgrow_context *ctx, struct ng_truth *truth)
{
    netgrow_status status;
    int64_t *marks;
    NG_TRY(NG_ZALLOC(ctx, marks, truth->graph->nodes));
    NG_TRY(NG_ALLOC(ctx, truth->kind_count, truth->source_count));
    for (int32_t s = 0; s < truth->source_count; s++) {
        NG_TRY(ng_poll_at(ctx, (int64_t)s * NG_SOURCE_STEPS));
        NG_TRY(ng_mark_kinds(ctx, truth->graph, truth->sources[s], marks, truth->kind_count[s]));
    }
done:
    ng_free(marks);
    return status;
}

netgrow_status ng_truth_set(netgrow_context *ctx, const netgrow_graph *graph, bool all_pairs,
                            struct ng_truth *truth)
{
    if (graph->needs_filter)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA,
                       "the truth gives a weight to nearly every pair, as a prediction does; the "
                       "true network comes first, and the predictions after it");
    NG_PASS(ng_require_directed(ctx, graph, "scoring"));
    if (graph->edges == 0)
        return NG_FAIL(ctx, NETGROW_ERROR_DATA, "the truth has no edge between two genes");
    NG_PASS(copy_network(ctx, graph, truth));
    NG_PASS(NG_ALLOC(ctx, truth->sources, truth->genes.count));
    NG_PASS(NG_ALLOC(ctx, truth->source_of, truth->genes.count));
    for (int32_t v = 0; v < truth->genes.count; v++) {
        bool starts_pairs = all_pairs || ng_is_tf(truth->graph, v);
        truth->source_of[v] = starts_pairs ? truth->source_count : -1;
        if (starts_pairs)
            truth->sources[truth->source_count++] = v;
    }
    return count_kinds(ctx, truth);
}

void ng_truth_free(struct ng_truth *truth)
{
    netgrow_graph_free(truth->graph);
    ng_names_free(&truth->genes);
    ng_name_index_free(&truth->index);
    ng_free(truth->sources);
    ng_free(truth->source_of);
    ng_free(truth->kind_count);
}
