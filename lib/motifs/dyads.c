#include "motifs/dyads.h"

#include "core/memory.h"
#include "graph/prefetch.h"

/* Orders nodes by their number of edges, which is below 2^32, and then by their own. */
static netgrow_status find_standings(netgrow_context *ctx, const netgrow_graph *graph,
                                     uint64_t *standing)
{
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        uint64_t edges = (uint64_t)ng_degree(&graph->out, v) + ng_degree(&graph->in, v);
        standing[v] = edges << 32 | (uint32_t)v;
    }
    return NETGROW_OK;
}

/* Merges the targets and the regulators of v into its row, which ascends. */
static void list_superiors(const netgrow_graph *graph, const uint64_t *standing, int32_t v,
                           struct ng_dyads *dyads)
{
    const int32_t *out = ng_row(&graph->out, v), *out_end = ng_row(&graph->out, v + 1);
    const int32_t *in = ng_row(&graph->in, v), *in_end = ng_row(&graph->in, v + 1);
    int32_t *superior = dyads->superiors.node, mutual = 0;
    uint8_t *ways = dyads->ways;
    int64_t place = dyads->superiors.start[v];
    uint64_t own = standing[v];
    while (out < out_end && in < in_end) {
        int32_t w = NG_MIN(*out, *in);
        bool forth = *out == w, back = *in == w;
        out += forth;
        in += back;
        mutual += forth & back;
        superior[place] = w;
        ways[place] = (uint8_t)(forth * NG_FORTH + back * NG_BACK);
        place += standing[w] > own;
    }
    bool forth = out < out_end;
    for (const int32_t *w = forth ? out : in, *end = forth ? out_end : in_end; w < end; w++) {
        superior[place] = *w;
        ways[place] = forth ? NG_FORTH : NG_BACK;
        place += standing[*w] > own;
    }
    dyads->superiors.start[v + 1] = place;
    dyads->mutual[v] = mutual;
}

netgrow_status ng_dyads_build(netgrow_context *ctx, const netgrow_graph *graph,
                              struct ng_dyads *dyads)
{
    netgrow_status status;
    uint64_t *standing = NULL;
    int64_t work = 0, mutual_ends = 0;
    NG_TRY(NG_ALLOC(ctx, standing, graph->nodes));
    NG_TRY(find_standings(ctx, graph, standing));
    NG_TRY(NG_ALLOC(ctx, dyads->superiors.start, graph->nodes + INT64_C(1)));
    NG_TRY(NG_ALLOC(ctx, dyads->superiors.node, graph->edges + 1));
    NG_TRY(NG_ALLOC(ctx, dyads->ways, graph->edges + 1));
    NG_TRY(NG_ALLOC(ctx, dyads->mutual, graph->nodes));
    dyads->superiors.rows = graph->nodes;
    dyads->superiors.start[0] = 0;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_TRY(ng_poll_after(ctx, &work, 1 + (int64_t)(standing[v] >> 32)));
        list_superiors(graph, standing, v, dyads);
        mutual_ends += dyads->mutual[v];
    }
    dyads->mutual_pairs = mutual_ends / 2;
done:
    ng_free(standing);
    return status;
}

void ng_dyads_free(struct ng_dyads *dyads)
{
    ng_adjacency_free(&dyads->superiors);
    ng_free(dyads->ways);
    ng_free(dyads->mutual);
    *dyads = (struct ng_dyads){0};
}

int ng_ffls_in(unsigned pattern)
{
    int ffls = 0;
    for (int regulator = 0; regulator < 3; regulator++)
        for (int intermediate = 0; intermediate < 3; intermediate++)
            ffls += ng_is_ffl(pattern, regulator, intermediate);
    return ffls;
}

/* A triangle is a node u, a superior v of it, and a superior of both. `to_u` is zero but for the
 * ways from each superior of u back to it. It is inlined so that a known visitor is too. */
static NG_INLINE netgrow_status walk(netgrow_context *ctx, const struct ng_dyads *dyads,
                                     ng_triangle_visitor visit, void *data)
{
    netgrow_status status;
    const int64_t *start = dyads->superiors.start;
    const int32_t *superior = dyads->superiors.node;
    const uint8_t *ways = dyads->ways;
    uint8_t *to_u = NULL;
    int64_t entries = start[dyads->superiors.rows], work = 0;
    NG_TRY(NG_ZALLOC(ctx, to_u, dyads->superiors.rows));
    for (int32_t u = 0; u < dyads->superiors.rows; u++) {
        int64_t first = start[u], end = start[u + 1];
        NG_TRY(ng_poll_after(ctx, &work, 1));
        if (end - first < 2)
            continue;
        for (int64_t i = first; i < end; i++)
            to_u[superior[i]] = ng_reversed(ways[i]);
        for (int64_t i = first; i < end; i++) {
            int32_t v = superior[i];
            ng_fetch_rows_ahead(&dyads->superiors, superior + i, entries - i);
            NG_TRY(ng_poll_after(ctx, &work, 1 + start[v + 1] - start[v]));
            for (int64_t j = start[v], stop = start[v + 1]; j < stop; j++) {
                int32_t w = superior[j];
                if (to_u[w])
                    NG_TRY(visit(
                        ctx, data,
                        &(struct ng_triangle){{u, v, w}, ng_pattern(ways[i], ways[j], to_u[w])}));
            }
        }
        for (int64_t i = first; i < end; i++)
            to_u[superior[i]] = 0;
    }
done:
    ng_free(to_u);
    return status;
}

netgrow_status ng_visit_triangles(netgrow_context *ctx, const struct ng_dyads *dyads,
                                  ng_triangle_visitor visit, void *data)
{
    return walk(ctx, dyads, visit, data);
}

netgrow_status ng_visit_triangles_of(netgrow_context *ctx, const netgrow_graph *graph,
                                     ng_triangle_visitor visit, void *data)
{
    netgrow_status status;
    struct ng_dyads dyads = {0};
    NG_TRY(ng_dyads_build(ctx, graph, &dyads));
    NG_TRY(ng_visit_triangles(ctx, &dyads, visit, data));
done:
    ng_dyads_free(&dyads);
    return status;
}

static netgrow_status count_pattern(netgrow_context *ctx, void *triangles,
                                    const struct ng_triangle *triangle)
{
    (void)ctx;
    ((int64_t *)triangles)[triangle->pattern]++;
    return NETGROW_OK;
}

netgrow_status ng_count_patterns(netgrow_context *ctx, const struct ng_dyads *dyads,
                                 int64_t triangles[NG_PATTERNS])
{
    return walk(ctx, dyads, count_pattern, triangles);
}
