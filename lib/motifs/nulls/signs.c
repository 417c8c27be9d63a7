/*
 * Null networks with the real wiring. Only activation and repression trade places, among the edges
 * of one regulator. An edge with a dual or unknown sign keeps it: if those moved too, every signed
 * motif would seem enriched wherever the edges in motifs are the better studied ones.
 */
#include "core/memory.h"
#include "core/random.h"
#include "graph/draft.h"
#include "motifs/nulls/shuffle.h"

struct sign_counts {
    int32_t activating, repressing;
};

static struct sign_counts signs_sent(const netgrow_graph *graph, int32_t v)
{
    struct sign_counts sent = {0};
    for (int64_t i = graph->out.start[v]; i < graph->out.start[v + 1]; i++) {
        sent.activating += graph->data.sign[i] == NETGROW_SIGN_ACTIVATION;
        sent.repressing += graph->data.sign[i] == NETGROW_SIGN_REPRESSION;
    }
    return sent;
}

bool ng_can_shuffle_signs(const netgrow_graph *graph)
{
    for (int32_t v = 0; v < graph->nodes; v++) {
        struct sign_counts sent = signs_sent(graph, v);
        if (sent.activating > 0 && sent.repressing > 0)
            return true;
    }
    return false;
}

/* Drawing without replacement makes each order of a regulator's signs equally likely. */
static int8_t draw_sign(struct ng_random *random, struct sign_counts *left)
{
    bool activates =
        ng_random_below(random, left->activating + left->repressing) < left->activating;
    left->activating -= activates;
    left->repressing -= !activates;
    return activates ? NETGROW_SIGN_ACTIVATION : NETGROW_SIGN_REPRESSION;
}

netgrow_status ng_shuffle_signs(netgrow_context *ctx, const netgrow_graph *graph, uint64_t seed,
                                int64_t replicate, netgrow_graph **shuffled)
{
    netgrow_status status;
    struct ng_random *random = NULL;
    struct ng_draft draft = {0};
    struct sign_counts left = {0};
    struct ng_edge edge;
    NG_TRY(ng_random_new(ctx, seed, replicate, &random));
    NG_TRY(ng_draft_reserve(ctx, &draft, graph->edges + graph->loops));
    NG_TRY(NG_ALLOC(ctx, draft.data.sign, draft.capacity));
    for (struct ng_edge_cursor at = {0}; ng_next_edge(graph, &at, &edge); draft.count++) {
        NG_TRY(ng_poll_at(ctx, draft.count));
        if (draft.count == graph->out.start[edge.source])
            left = signs_sent(graph, edge.source);
        if (edge.source != edge.target &&
            (edge.sign == NETGROW_SIGN_ACTIVATION || edge.sign == NETGROW_SIGN_REPRESSION))
            edge.sign = draw_sign(random, &left);
        ng_draft_set(&draft, draft.count, &edge);
    }
    NG_TRY(ng_draft_build(ctx, &draft, true, graph->nodes, shuffled));
done:
    ng_free(random);
    ng_draft_free(&draft);
    return status;
}
