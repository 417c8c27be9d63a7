/*
 * A table holds the number of common targets of every pair of TFs. Two common targets make a bifan,
 * and one makes an FFL with each edge between the pair.
 */
#include "motifs/tf_pairs.h"

#include "core/memory.h"
#include "stats/degrees.h"

/* Within these the table is linear in the edges to clear and to fill, and about fits the cache. */
enum {
    MAX_TFS = 2048,
    PAIRS_AN_EDGE = 128,
    UPLINKS_AN_EDGE = 32
};

bool ng_tf_pairs_suit(const netgrow_graph *graph, const struct ng_motif_counts *counts)
{
    return counts->tfs <= MAX_TFS && counts->max_out_degree <= UINT16_MAX &&
           ng_pairs_of(counts->tfs) <= PAIRS_AN_EDGE * graph->edges &&
           counts->uplinks <= UPLINKS_AN_EDGE * graph->edges;
}

/* TFs are numbered in the order of the nodes, and the pair a < b is at C(b, 2) + a. */
static netgrow_status count_common_targets(netgrow_context *ctx, const struct ng_adjacency *in,
                                           const uint16_t *number, uint16_t *common,
                                           int64_t *bifans)
{
    uint32_t regulators[MAX_TFS];
    int64_t total = 0, work = 0;
    for (int32_t v = 0; v < in->rows; v++) {
        const int32_t *row = ng_row(in, v);
        int64_t count = ng_degree(in, v);
        NG_PASS(ng_poll_after(ctx, &work, 1 + count * count));
        for (int64_t i = 0; i < count; i++) {
            uint16_t *with = common + ng_pairs_of(regulators[i] = number[row[i]]);
            for (int64_t j = 0; j < i; j++)
                total += with[regulators[j]]++;
        }
    }
    *bifans = total;
    return NETGROW_OK;
}

netgrow_status ng_count_by_tf_pairs(netgrow_context *ctx, const netgrow_graph *graph,
                                    struct ng_motif_counts *counts)
{
    netgrow_status status;
    uint16_t *number = NULL, *common = NULL, tfs = 0;
    int32_t node[MAX_TFS + 1];
    NG_TRY(NG_ALLOC(ctx, number, graph->nodes));
    NG_TRY(NG_ZALLOC(ctx, common, ng_pairs_of(counts->tfs)));
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_TRY(ng_poll_at(ctx, v));
        node[number[v] = tfs] = v;
        tfs += ng_is_tf(graph, v);
    }
    NG_TRY(count_common_targets(ctx, &graph->in, number, common, &counts->bifans));
    for (int b = 0; b < tfs; b++) {
        for (int64_t i = graph->in.start[node[b]]; i < graph->in.start[node[b] + 1]; i++) {
            int a = number[graph->in.node[i]];
            counts->ffls += common[ng_pairs_of(NG_MAX(a, b)) + NG_MIN(a, b)];
            counts->mutual_pairs += a < b && ng_adjacent(&graph->in, node[a], node[b]);
        }
    }
    counts->three_chains -= 2 * counts->mutual_pairs;
done:
    ng_free(number);
    ng_free(common);
    return status;
}
