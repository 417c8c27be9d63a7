#include "stats/regulators.h"

#include "core/memory.h"
#include "stats/degrees.h"
#include "stats/twins.h"

static double share_of(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : NAN;
}

struct signs {
    int64_t repressing, known;
};

static struct signs count_signs(const int8_t *sign, int64_t first, int64_t end)
{
    struct signs signs = {0};
    for (int64_t i = first; sign && i < end; i++) {
        signs.repressing += sign[i] == NETGROW_SIGN_REPRESSION;
        signs.known += sign[i] == NETGROW_SIGN_REPRESSION || sign[i] == NETGROW_SIGN_ACTIVATION;
    }
    return signs;
}

double ng_activation_share(const netgrow_graph *graph, int64_t *known)
{
    struct signs all = count_signs(graph->data.sign, 0, graph->edges + graph->loops);
    *known = all.known;
    return share_of(all.known - all.repressing, all.known);
}

netgrow_status ng_regulators(netgrow_context *ctx, const netgrow_graph *graph,
                             struct ng_regulators *regulators)
{
    int64_t tfs = 0, roots = 0, edges_to_tfs = 0, judged = 0, pure = 0, large = 0, known;
    for (int32_t v = 0; v < graph->nodes; v++) {
        NG_PASS(ng_poll_at(ctx, v));
        if (!ng_is_tf(graph, v))
            continue;
        tfs++;
        roots += ng_degree(&graph->in, v) == 0;
        edges_to_tfs += ng_degree(&graph->in, v);
        struct signs s =
            count_signs(graph->data.sign, graph->out.start[v], graph->out.start[v + 1]);
        judged += s.known >= NG_LEAST_SIGNED_TARGETS;
        large += ng_degree(&graph->out, v) >= NG_LEAST_SIGNED_TARGETS;
        pure += ng_is_pure(s.repressing, s.known);
    }
    struct signs loops = count_signs(graph->data.sign, graph->edges, graph->edges + graph->loops);
    double activation = ng_activation_share(graph, &known);
    *regulators =
        (struct ng_regulators){.root_tf_share = share_of(roots, tfs),
                               .tf_edge_share = share_of(edges_to_tfs, graph->edges),
                               .activation_share = activation,
                               .pure_tf_share = share_of(pure, judged),
                               .repressing_loop_share = share_of(loops.repressing, loops.known),
                               .signed_edges = known,
                               .signed_tfs = judged,
                               .signed_loops = loops.known,
                               .large_tfs = large};
    return NETGROW_OK;
}

netgrow_status ng_promoters(netgrow_context *ctx, const netgrow_graph *graph,
                            struct ng_promoters *promoters)
{
    netgrow_status status;
    int32_t *first, distinct = 0;
    double uplinks = 0, repeated = 0;
    NG_TRY(NG_ALLOC(ctx, first, graph->nodes));
    NG_TRY(ng_first_twins(ctx, &graph->in, false, first));
    for (int32_t v = 0; v < graph->nodes; v++) {
        double own = (double)ng_pairs_of(ng_degree(&graph->in, v));
        distinct += first[v] == v;
        uplinks += own;
        repeated += first[v] == v ? 0 : own;
    }
    *promoters = (struct ng_promoters){share_of(distinct, graph->nodes),
                                       uplinks > 0 ? repeated / uplinks : NAN};
done:
    ng_free(first);
    return status;
}
