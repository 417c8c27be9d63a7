#include "graph/draft.h"

#include "core/memory.h"

#include <math.h>

enum {
    AHEAD = 32,      /* edges */
    SPARSE = 1 << 13 /* with one repeat in so many edges, most pages of counts stay untouched */
};

netgrow_status ng_draft_reserve(netgrow_context *ctx, struct ng_draft *draft, int64_t total)
{
    if (total <= draft->capacity)
        return NETGROW_OK;
    int64_t capacity = NG_MAX(total, 2 * draft->capacity + 64);
    NG_PASS(NG_RESIZE(ctx, draft->source, capacity));
    NG_PASS(NG_RESIZE(ctx, draft->target, capacity));
    if (draft->data.sign)
        NG_PASS(NG_RESIZE(ctx, draft->data.sign, capacity));
    if (draft->data.weight)
        NG_PASS(NG_RESIZE(ctx, draft->data.weight, capacity));
    if (draft->data.repeats)
        NG_PASS(NG_RESIZE(ctx, draft->data.repeats, capacity));
    if (draft->data.way)
        NG_PASS(NG_RESIZE(ctx, draft->data.way, capacity));
    draft->capacity = capacity;
    return NETGROW_OK;
}

static netgrow_status make_weights(netgrow_context *ctx, int64_t count, double **weight)
{
    NG_PASS(NG_ALLOC(ctx, *weight, count));
    for (int64_t i = 0; i < count; i++)
        (*weight)[i] = NAN;
    return NETGROW_OK;
}

netgrow_status ng_draft_add(netgrow_context *ctx, struct ng_draft *draft,
                            const struct ng_edge *edge)
{
    struct ng_edge_data *data = &draft->data;
    if (draft->count == draft->capacity)
        NG_PASS(ng_draft_reserve(ctx, draft, draft->count + 1));
    if (!data->sign && edge->sign != NETGROW_SIGN_UNKNOWN)
        NG_PASS(NG_ZALLOC(ctx, data->sign, draft->capacity));
    if (!data->weight && !isnan(edge->weight))
        NG_PASS(make_weights(ctx, draft->capacity, &data->weight));
    if (!data->repeats && edge->repeats > 0)
        NG_PASS(NG_ZALLOC(ctx, data->repeats, draft->capacity));
    if (!data->way && edge->way != NG_WAY_UNSTATED)
        NG_PASS(NG_ZALLOC(ctx, data->way, draft->capacity));
    ng_draft_set(draft, draft->count++, edge);
    return NETGROW_OK;
}

void ng_draft_free(struct ng_draft *draft)
{
    ng_free(draft->source);
    ng_free(draft->target);
    ng_edge_data_free(&draft->data);
    *draft = (struct ng_draft){0};
}

/* The row of edge i in the high half, and its column in the low one. */
static inline int64_t place_of(const struct ng_draft *draft, const netgrow_graph *graph, int64_t i)
{
    int32_t u = draft->source[i], v = draft->target[i];
    return (int64_t)ng_row_of_edge(graph->nodes, graph->directed, u, v) << 32 |
           ng_column_of_edge(graph->directed, u, v);
}

/* The rows of edges that are in order already, as they are in netgrow's own files. */
static netgrow_status take_sorted(netgrow_context *ctx, const struct ng_draft *draft,
                                  const netgrow_graph *graph, bool tagged,
                                  struct ng_adjacency *rows)
{
    rows->rows = graph->nodes + 1;
    NG_PASS(NG_ALLOC(ctx, rows->start, (int64_t)rows->rows + 1));
    NG_PASS(NG_ALLOC(ctx, rows->node, draft->count));
    if (tagged)
        NG_PASS(NG_ALLOC(ctx, rows->tag, draft->count));
    int32_t r = 0;
    for (int64_t i = 0; i < draft->count; i++) {
        int64_t place = place_of(draft, graph, i);
        NG_PASS(ng_poll_at(ctx, i));
        while (r <= place >> 32)
            rows->start[r++] = i;
        rows->node[i] = (int32_t)(place & INT32_MAX);
        if (tagged)
            rows->tag[i] = i;
    }
    for (int64_t rest = r; rest <= rows->rows; rest++)
        rows->start[rest] = draft->count;
    return NETGROW_OK;
}

/* Sorts the edges into the order of ng_next_edge: the self-loops form one extra row at the end. */
static netgrow_status sort_edges(netgrow_context *ctx, const struct ng_draft *draft,
                                 const netgrow_graph *graph, struct ng_adjacency *rows)
{
    bool tagged = draft->data.sign || draft->data.weight || draft->data.repeats || graph->data.way;
    for (int64_t i = 0, previous = 0, place; i < draft->count; i++, previous = place) {
        NG_PASS(ng_poll_at(ctx, i));
        if ((place = place_of(draft, graph, i)) < previous)
            return ng_adjacency_from_edges(ctx, graph->nodes, graph->directed, draft->count,
                                           draft->source, draft->target, tagged, rows);
    }
    return take_sorted(ctx, draft, graph, tagged, rows);
}

double ng_stronger_weight(double a, double b)
{
    return isnan(a) || fabs(b) > fabs(a) || (b == -a && b > 0) ? b : a;
}

/* Folds what draft edge `from` carries into edge `into` of the graph. */
static void merge_data(const struct ng_draft *draft, int64_t from, struct ng_edge_data *data,
                       int64_t into)
{
    if (draft->data.sign)
        data->sign[into] = (int8_t)(data->sign[into] | draft->data.sign[from]);
    if (data->way)
        data->way[into] = (int8_t)(data->way[into] | draft->data.way[from]);
    if (draft->data.weight)
        data->weight[into] = ng_stronger_weight(data->weight[into], draft->data.weight[from]);
}

/* The draft is visited in the order of the graph, so all over memory. */
static NG_INLINE void prefetch_data(const struct ng_draft *draft, int64_t i)
{
    if (draft->data.sign)
        __builtin_prefetch(&draft->data.sign[i]);
    if (draft->data.weight)
        __builtin_prefetch(&draft->data.weight[i]);
}

static netgrow_status add_repeats(netgrow_context *ctx, const struct ng_draft *draft,
                                  struct ng_edge_data *data, int64_t into, int64_t repeats)
{
    if (!data->repeats)
        NG_PASS(NG_ZALLOC(ctx, data->repeats, draft->count));
    if (data->repeats[into] + repeats >= INT32_MAX)
        return NG_FAIL(ctx, NETGROW_ERROR_LIMIT, "an edge's multiplicity can be at most %d",
                       INT32_MAX);
    data->repeats[into] += (int32_t)repeats;
    return NETGROW_OK;
}

/* Leaves one entry for each distinct edge in `rows`, and gathers its data. */
static netgrow_status merge_repeats(netgrow_context *ctx, const struct ng_draft *draft,
                                    struct ng_adjacency *rows, struct ng_edge_data *data)
{
    if (draft->data.sign)
        NG_PASS(NG_ZALLOC(ctx, data->sign, draft->count));
    if (draft->data.weight)
        NG_PASS(make_weights(ctx, draft->count, &data->weight));
    int64_t kept = 0, i = 0;
    for (int32_t r = 0; r < rows->rows; r++) {
        for (int32_t previous = -1; i < rows->start[r + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            int64_t repeats = rows->node[i] == previous;
            if (!repeats)
                previous = rows->node[kept++] = rows->node[i];
            if (rows->tag) {
                prefetch_data(draft, rows->tag[NG_MIN(i + AHEAD, draft->count - 1)]);
                merge_data(draft, rows->tag[i], data, kept - 1);
                repeats += draft->data.repeats ? draft->data.repeats[rows->tag[i]] : 0;
            }
            if (repeats > 0)
                NG_PASS(add_repeats(ctx, draft, data, kept - 1, repeats));
        }
        rows->start[r + 1] = kept;
    }
    ng_free(rows->tag);
    rows->tag = NULL;
    return NETGROW_OK;
}

/* A reader may have dropped the only edges of a draft that had a sign or a weight. */
static void drop_empty_data(struct ng_edge_data *data, int64_t count)
{
    int64_t unsigned_edges = 0, unweighted = 0;
    while (data->sign && unsigned_edges < count &&
           data->sign[unsigned_edges] == NETGROW_SIGN_UNKNOWN)
        unsigned_edges++;
    while (data->weight && unweighted < count && isnan(data->weight[unweighted]))
        unweighted++;
    if (unsigned_edges == count) {
        ng_free(data->sign);
        data->sign = NULL;
    }
    if (unweighted == count) {
        ng_free(data->weight);
        data->weight = NULL;
    }
}

/* Leaves each pair in `rows` the repeats of the side from which the draft lists it more often. */
static netgrow_status discount_returns(netgrow_context *ctx, const struct ng_draft *draft,
                                       const struct ng_adjacency *rows, struct ng_edge_data *data,
                                       int64_t *returns)
{
    netgrow_status status;
    int32_t nodes = rows->rows - 1, *downward = NULL, any = 0;
    int64_t repeated = 0;
    bool *has_repeats = NULL; /* of each row, to spare most edges the search */
    NG_TRY(NG_ZALLOC(ctx, has_repeats, nodes));
    NG_TRY(NG_ZALLOC(ctx, downward, rows->start[nodes]));
    for (int64_t i = 0, v = 0; i < rows->start[nodes]; i++) {
        NG_TRY(ng_poll_at(ctx, i));
        if (data->repeats[i] == 0)
            continue;
        while (rows->start[v + 1] <= i)
            v++;
        has_repeats[v] = true;
        repeated++;
    }
    if (repeated < rows->start[nodes] / SPARSE)
        ng_expect_sparse(downward);
    for (int64_t i = 0; i < draft->count; i++) {
        int32_t u = draft->source[i], v = draft->target[i];
        NG_TRY(ng_poll_at(ctx, i));
        if (has_repeats[u] & (u > v)) /* one branch, which is seldom taken */
            downward[ng_adjacency_find(rows, u, v)] +=
                1 + (draft->data.repeats ? draft->data.repeats[i] : 0);
    }
    for (int32_t v = 0; v < nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        for (int64_t i = rows->start[v]; has_repeats[v] && i < rows->start[v + 1]; i++) {
            *returns += downward[i] > 0 && downward[i] <= data->repeats[i];
            data->repeats[i] = NG_MAX(downward[i] - 1, data->repeats[i] - downward[i]);
            any |= data->repeats[i];
        }
    }
    for (int64_t i = rows->start[nodes]; i < rows->start[nodes + 1]; i++)
        any |= data->repeats[i];
    if (!any) {
        ng_free(data->repeats);
        data->repeats = NULL;
    }
done:
    ng_free(has_repeats);
    ng_free(downward);
    return status;
}

/* `returns` is optional. */
static netgrow_status build(netgrow_context *ctx, const struct ng_draft *draft, bool directed,
                            int32_t nodes, int64_t *returns, netgrow_graph **graph)
{
    netgrow_status status;
    netgrow_graph *built = NULL;
    struct ng_adjacency rows = {0};
    NG_TRY(ng_require_memory(ctx, 16.0 * nodes + 12.0 * (double)draft->count, "this network"));
    NG_TRY(ng_graph_new(ctx, directed, nodes, &built));
    if (directed && draft->data.way)
        NG_TRY(NG_ZALLOC(ctx, built->data.way, draft->count));
    NG_TRY(sort_edges(ctx, draft, built, &rows));
    NG_TRY(merge_repeats(ctx, draft, &rows, &built->data));
    if (returns && built->data.repeats)
        NG_TRY(discount_returns(ctx, draft, &rows, &built->data, returns));
    drop_empty_data(&built->data, rows.start[nodes + 1]);
    built->loops = ng_degree(&rows, nodes);
    NG_TRY(NG_COPY(ctx, built->loop_node, ng_row(&rows, nodes), built->loops));
    rows.rows = nodes;
    NG_TRY(ng_graph_set_edges(ctx, built, &rows));
done:
    ng_adjacency_free(&rows);
    return ng_graph_finish(status, built, graph);
}

netgrow_status ng_draft_build(netgrow_context *ctx, const struct ng_draft *draft, bool directed,
                              int32_t nodes, netgrow_graph **graph)
{
    return build(ctx, draft, directed, nodes, NULL, graph);
}

netgrow_status ng_draft_build_pairs(netgrow_context *ctx, const struct ng_draft *draft,
                                    int32_t nodes, int64_t *returns, netgrow_graph **graph)
{
    *returns = 0;
    return build(ctx, draft, false, nodes, returns, graph);
}
