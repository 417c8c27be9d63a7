/*
 * Let D(S) be the number of downlinks that contain the nodes S, and N1, N2 and N3 the numbers of
 * pairs of downlinks that share so many nodes. The sum of C(D(S), 2) is N1 + 2 N2 + 3 N3 over
 * single nodes, N2 + 3 N3 over pairs, and N3 over triples.
 *
 * For a pair, D = L + R, where L downlinks have one of the two as their root and R have both as
 * leaves. So C(D, 2) = C(L, 2) + L R + C(R, 2): a sum over edges, one over triangles, and bifans.
 */
#include "motifs/vmn/vmn.h"

#include "core/memory.h"
#include "motifs/bifans.h"
#include "motifs/downlinks.h"

struct sums {
    const netgrow_graph *graph;
    netgrow_downlink_type type;
    struct ng_targets *targets;
    ng_uint128 over_nodes, over_pairs, over_triples;
};

static ng_uint128 wide_pairs_of(int64_t count)
{
    return count < 2 ? 0 : (ng_uint128)count * (uint64_t)(count - 1) / 2;
}

static netgrow_status add_nodes(netgrow_context *ctx, struct sums *s)
{
    netgrow_status status;
    int64_t *participation = NULL;
    NG_TRY(NG_ALLOC(ctx, participation, s->graph->nodes));
    NG_TRY(ng_downlink_participation(ctx, s->graph, s->type, participation));
    for (int32_t v = 0; v < s->graph->nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        s->over_nodes += wide_pairs_of(participation[v]);
    }
done:
    ng_free(participation);
    return status;
}

/* L of a pair. */
static int64_t rooted_in_pair(const struct sums *s, int32_t u, int32_t v, unsigned ways)
{
    return ng_rooted_in_pair(s->graph, s->targets, s->type, u, v, ways);
}

static netgrow_status add_linked_pairs(netgrow_context *ctx, struct sums *s,
                                       const struct ng_dyads *dyads)
{
    const struct ng_adjacency *rows = &dyads->superiors;
    for (int32_t u = 0; u < rows->rows; u++) {
        NG_PASS(ng_poll_at(ctx, u));
        for (int64_t i = rows->start[u]; i < rows->start[u + 1]; i++) {
            NG_PASS(ng_poll_at(ctx, i));
            s->over_pairs += wide_pairs_of(rooted_in_pair(s, u, rows->node[i], dyads->ways[i]));
        }
    }
    return NETGROW_OK;
}

static netgrow_status add_triangle(netgrow_context *ctx, void *sums, const struct ng_triangle *t)
{
    (void)ctx;
    struct sums *s = sums;
    int downlinks = 0;
    for (int root = 0; root < 3; root++) {
        int next = (root + 1) % 3;
        int32_t u = t->node[next], v = t->node[(root + 2) % 3];
        if (ng_is_root(t->pattern, root) &&
            ng_type_admits(s->type, ng_is_tf(s->graph, u) + ng_is_tf(s->graph, v))) {
            downlinks++;
            s->over_pairs += (uint64_t)rooted_in_pair(s, u, v, t->pattern >> 2 * next & NG_MUTUAL);
        }
    }
    s->over_triples += wide_pairs_of(downlinks);
    return NETGROW_OK;
}

netgrow_status ng_vmn_pairs(netgrow_context *ctx, const netgrow_graph *graph,
                            netgrow_downlink_type type, ng_uint128 pairs[3])
{
    netgrow_status status;
    struct sums s = {.graph = graph, .type = type};
    struct ng_dyads dyads = {0};
    int64_t bifans;
    NG_TRY(add_nodes(ctx, &s));
    NG_TRY(ng_count_targets(ctx, graph, &s.targets));
    NG_TRY(ng_dyads_build(ctx, graph, &dyads));
    NG_TRY(add_linked_pairs(ctx, &s, &dyads));
    NG_TRY(ng_visit_triangles(ctx, &dyads, add_triangle, &s));
    NG_TRY(ng_count_bifans(ctx, graph, type, &bifans));
    pairs[2] = s.over_triples;
    pairs[1] = s.over_pairs + (uint64_t)bifans - 3 * pairs[2];
    pairs[0] = s.over_nodes - 2 * pairs[1] - 3 * pairs[2];
done:
    ng_free(s.targets);
    ng_dyads_free(&dyads);
    return status;
}

/* A downlink's strength is the sum of D - 1 over its nodes. Of a root with k targets, each target
 * is a leaf of k - 1 downlinks, one with each of the others. */
netgrow_status ng_add_vmn_strengths(netgrow_context *ctx, const netgrow_graph *graph,
                                    const int64_t *participation, double *strength)
{
    const struct ng_adjacency *out = &graph->out;
    int64_t work = 0;
    for (int32_t root = 0; root < graph->nodes; root++) {
        double k = ng_degree(out, root), of_root = (double)participation[root] - 1, of_leaves = 0;
        NG_PASS(ng_poll_after(ctx, &work, 1 + ng_degree(out, root)));
        if (k < 2)
            continue;
        for (const int32_t *leaf = ng_row(out, root); leaf < ng_row(out, root + 1); leaf++)
            of_leaves += (double)participation[*leaf] - 1;
        strength[root] += (k - 1) * (k / 2 * of_root + of_leaves);
        for (const int32_t *leaf = ng_row(out, root); leaf < ng_row(out, root + 1); leaf++)
            strength[*leaf] +=
                (k - 1) * of_root + (k - 2) * ((double)participation[*leaf] - 1) + of_leaves;
    }
    return NETGROW_OK;
}
